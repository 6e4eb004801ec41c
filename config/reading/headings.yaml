# What the headings, names and labels of issue templates mean. In each group, the first match counts.

# What a heading asks for. `nothing` keeps a heading from a later topic.
topics:
  kind:
    issue_type: {regex: '^\W*(?:issue |问题|issue ?的?)?(?:type|kind|category|类型|类别)\W*$|type of issue', example: Issue type}
    bug_or_feature: {regex: '\bbug\b.* or .*\bfeature|\bfeature\b.* or .*\bbug', example: Is this a bug report or a feature request?}
  nothing:
    yes_or_no: {regex: '^\W*(?:have|has|did|does|do|is|are|can|will|would) |是否', example: Have you reproduced it in the latest version?}
    expectation: {regex: '^\W*(?:describe (?:the |what you )?|what (?:did )?you )?expect|^\W*(?:预期|期望)', example: Expected output}
  cudnn:
    cudnn: {regex: '^\W*cudnn', example: cuDNN version}
  cuda:
    cuda: {regex: '^\W*cuda', example: CUDA/cuDNN version}
  cann:
    cann: {regex: '^\W*cann\b', example: CANN 版本}
  cmake:
    cmake: {regex: '^\W*cmake\W*(?:version|版本|$)', example: CMake version}
  python:
    python: {regex: '\bpython\W*(?:version|版本|$)|version of python', example: Python version}
  os:
    operating_system: {regex: '\bos\b|operating system|^\W*(?:platforms?|distribution|distro)\W*$', example: OS platform and distribution}
    in_chinese: {regex: '操作系统|^\W*系统(?:平台|版本|类型)?$', example: 系统平台}
  gcc:
    compiler: {regex: '^\W*(?:gcc\b|compiler(?: version)?$|编译器)', example: GCC/compiler version}
  driver:
    gpu_driver: {regex: '^\W*(?:gpu |nvidia |graphics )?driver(?: version)?$|驱动版本', example: GPU driver version}
  device:
    accelerator: {regex: '^\W*(?:(?:gpu|npu)s?(?: model.*| type)?$|graphics card|显卡)', example: GPU model and memory}
  environment:
    environment: {regex: '\benvironment(?:$| [^v])|环境(?:信息)?(?:$|[ /])|環境|окружение', example: Tell us your environment}
    system_information:
      regex: '\b(?:system|device|platform) (?:info|details)|\byour (?:device|system|setup)$|(?:系统|设备)信息'
      example: System Info
    bare: {regex: '^[^\pL]*(?:versions|specifications|specs|setup|system)$', example: Versions}
  reproduction:
    steps: {regex: '\bsteps\b|\breproduc(?:e|ing|tion|ible|er)\b|\brepro\b|minimal (?:\w+ )?example', example: Steps to reproduce}
    in_other_languages: {regex: '[复重]现|再現|재현|воспроизв|reproduzi|reproducir|reproduire', example: 复现步骤}
  log:
    log:
      regex: '\blogs?\b|\blogcat\b|stack ?trace|traceback|backtrace|(?:error|verbose|console|debug) (?:message|output)'
      example: Relevant log output
    in_other_languages: {regex: '日志|(?:报错|错误)信息|ログ|로그|^логи?$', example: 报错信息}
  version:
    version: {regex: '\bversions?\b|^\W*(?:release|commit)(?: id| hash| sha)?$', example: Which version do you run?}
    in_other_languages: {regex: 'versi[oó]ne?|versão|versie|wersja|верси[яи]|sürüm|版本|バージョン|버전', example: Версия}
  description:
    description:
      regex: '\bdescri(?:be|ption)\b|what (?:happened|went wrong)|(?:actual|current) behaviou?r|^\W*(?:problem|summary)$'
      example: What happened?
    in_chinese: {regex: '描述|问题现象', example: 问题描述}

# Words in a version's heading that do not say whose version it is.
version_filler:
  question: {regex: '\b(?:what|which|of|the|are|is|do|did|you|your|using|use|used|running|run|on|in|please|tested)\b', example: which}
  qualifier:
    regex: '\b(?:exact|current|installed|affected|number|info|information|output|or|and|commit|hash|sha|id|release|build)\b'
    example: affected
  any_product: {regex: '\b(?:app|application|software|program|product|package|library|plugin|extension|addon|module|mod|firmware)\b', example: app}
  the_word: {regex: 'versi[oó]n[es]?|versão|versie|wersja|верси[яи]|sürüm|版本号?|の?バージョン|버전', example: 版本号}
  in_chinese: {regex: '软件|应用|程序|当前|所?使用|信息|[你您的]', example: 软件}

# What products run on or are built with. Its version is the product's only in its own repository.
# Nor is the product's version at another time the one that is meant.
other_software:
  platform:
    regex: '\b(?:kubernetes|k8s|kubectl|helm|docker|kernel|linux|windows|macos|ubuntu|android|ios|database|mysql|postgres\w*)\b|内核|系统'
    example: kubernetes
  host: {regex: '\b(?:terminal|shell|browser|chrome|firefox|safari|editor|ide|xcode|driver)\b|浏览器', example: terminal}
  toolchain: {regex: '\b(?:python|node|nodejs|npm|yarn|java|jdk|go|php|ruby|rustc?|net|gcc|clang|cmake|bazel|gradle|maven|cuda)\b', example: node}
  another_time: {regex: '\b(?:last|previous|working|worked|regression|fixed|target)\b', example: last working}

# A line with a colon that asks for nothing.
aside:
  note: {regex: '^\W*(?:note|tip|hint|important|warning|(?:for )?example|e\.g|注意?|例如|示例|(?:温馨)?提示)\W*$', example: For example}

# A heading that not everybody has to answer.
optional:
  condition: {regex: '\bif\b|optional|(?:where|when) (?:applicable|relevant)|可选|选填|如[果有为]', example: Logs (if any)}

# The kind that a template's name or label speaks of.
kinds:
  bug:
    fault: {regex: '\bbugs?\b|crash|defect|regression|broken|缺陷|故障|报错|バグ|不具合|버그|ошибк', example: site-bug}
    setup: {regex: '\b(?:build|install\w*) (?:issue|problem|failure)|安装', example: Build/Installation Issue}
  feature:
    wish:
      regex: 'feature|enhancement|proposal|suggest|\bidea|\brfc\b|^\w+-request$|需求|建议|新功能|要望|предложен'
      example: New lint suggestion
  question:
    question: {regex: 'question|^\W*(?:usage|support)\b|\bhelp$|咨询|提问|質問|вопрос', example: Ask a question}

# The kind that a reporter chooses, with a box or as an answer. It must be all that the choice says.
choices:
  bug:
    bug:
      regex: '^\W*(?:(?:this is |report )?an? )?(?:bug(?: report)?|regression|build/install|缺陷|(?:报告|反馈)? ?bug ?(?:报告|反馈)?)\W*(?:$|[(:=])'
      example: a bug report
  feature:
    feature:
      regex: '^\W*(?:(?:this is |request )?an? )?(?:(?:new )?feature(?: request)?|enhancement|新?(?:功能)?(?:需求|建议)|新功能)\W*(?:$|[(:=])'
      example: Feature request
  question:
    question:
      regex: '^\W*(?:(?:this is |ask )?an? )?(?:question|support(?: request| question)?|使用问题|咨询|提问)\W*(?:$|[(:=])'
      example: Support request => use the forum
