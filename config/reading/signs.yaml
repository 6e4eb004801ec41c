# Yes-or-no facts that decide what is asked for. A profile's `required_if` can name any of them.

# Looked for in the title and the reporter's own words. `\A[^\n]*` keeps a pattern to the title.
words:
  # An error, a crash, a hang, or a build or an install that stops.
  failure:
    in_title: {regex: '\A[^\n]*(?:\b(?:error|exception|fail(?:s|ed|ure|ing)?|abort(?:s|ed)?|crashing)\b|[a-z](?-i:Error))', example: Export fails}
    crash_in_title: {regex: '\A[^\n]*\b(?:crash|segfaults?|segmentation fault|core dumped|hangs?|freezes?)\b', example: Crash on start}
    told_error:
      regex: '\b(?:get|got|getting|following|this|these|below|throws|gives|shows|with) (?:an? |the |some )?(?:errors?|exception)\b'
      example: I got an error
    told_crash: {regex: '\b(?:crash(?:es|ed)|hangs|freezes)\b', example: It crashed}
    will_not_build: {regex: '\A[^\n]*\b(?:can.?t|cannot|unable to|won.?t|does ?n.?t) (?:build|compile|install)\b', example: Cannot install}
    chinese_error:
      regex: '(?:^|[^不没有无未会])(?:报错|报了?.{0,6}错|出错)|(?:出现|抛出|提示|遇到|如下|以下|这个|下面).{0,8}(?:错误|异常)'
      example: 运行时报错
    chinese_in_title: {regex: '\A[^\n]*失败', example: 保存失败}
    chinese_crash: {regex: '崩溃|闪退|卡死|挂了|挂掉|跑不[通起了]', example: 启动后闪退}
    chinese_step:
      regex: '(?:安装|编译|运行|执行|启动|导入|加载|转换|导出|部署|下载|调用).{0,3}(?:失败|错误)|无法(?:运行|启动|安装|导入|编译|加载)'
      example: 编译失败
  no_failure:
    english: {regex: '\b(?:no|without(?: any)?) errors?\b', example: There is no error}
    chinese: {regex: '(?:没有?|不|无|未)(?:任何)?(?:报错|错误(?:信息|提示))', example: 没有报错}
  shows_output:
    trouble: {regex: '\b(?:(?:this|following) (?:issue|problem)|went wrong|exception|errors?|fail\w*)\b', example: It went wrong}
    output: {regex: '\b(?:logs?|terminal|console|this (?:message|output))\b', example: See the console}
    chinese:
      regex: '(?:如下|以下|下面|下图|这个|这样)的?问题|问题如下|出现问题|异常|不存在|找不到|失败|错误|提示|日志'
      example: 问题如下
  works:
    english: {regex: '\b(?:works now|now works|solved it|fixed it|is working now)\b', example: It works now}
    chinese: {regex: '正常工作|已经?解决|解决了|[改修弄]好了', example: 已经解决}
  # The reporter names the cause or the remedy, or offers the patch.
  knows_fix:
    cause:
      regex: '\b(?:the|root) (?:cause|culprit) (?:is|was|seems)\b|\b(?:is|was|it.s) caused by\b|\b(?:happens|fails|crashes) because\b'
      example: The cause is a typo
    traced:
      regex: '\b(?:traced|tracked|narrowed) (?:it|this) (?:down|to)\b|\bbisected\b|\bthe (?:problem|bug) is (?:that|in)\b'
      example: I traced it to the parser
    remedy:
      regex: '\b(?:(?:fixed|solved|resolved) (?:it |this )?by|(?:fixes|solves) (?:it|this|the \w+)|(?:the|my|a simple) (?:fix|solution) (?:is|was|would))\b'
      example: Waiting fixes it
    correction: {regex: '\bshould be (?:changed|replaced|updated)\b|应该?(?:修?改|换)[为成]', example: It should be changed to 2}
    patch:
      regex: '\b(?:send|submit|open|opened|make|prepare|attach|attached|have|here is|here.s) (?:an? |the )(?:\w+ )?(?:pr|pull request|patch)\b'
      example: I can send a patch
    chinese_cause:
      regex: '原因(?:是|在于)[^什啥]|根因|定位到|是(?:因为|由于)[^什啥\n]{2,40}(?:导致|引起|造成)'
      example: 原因是少了判空
    chinese_remedy:
      regex: '(?:就|即可)(?:编译?通?过|好|可以|正常|成功|解决|没问题)了|即可解决|已经?解决|提交?了?一?个? ?(?:pr|补丁)'
      example: 我可以提个 PR
  proposes:
    any: {regex: '\b(?:should|pr|pull request|patch)\b|建议|希望|修复', example: It should wait}
  warning:
    any: {regex: '警告|告警|提示|\bwarnings?\b|\bmessages?\b', example: A warning appears}
  documentation:
    wrong_page:
      regex: '\A[^\n]*\b(?:docs?|documentation|readme|links?)\b[^\n]*\b(?:broken|dead|wrong|incorrect|outdated|missing|404)\b'
      example: The docs are wrong
    typo_or_tag: {regex: '\A[^\n]*(?:\btypos?\b|\b(?:broken|dead) links?\b|\[docs?\]|\[documentation\]|\bdocstrings?\b)', example: Typo in the guide}
    chinese:
      regex: '\A[^\n]*(?:(?:文档|链接|官网)[^\n]*(?:失效|错误|有误|打不开|不一致)|错别字|死链|写错)'
      example: 文档链接失效
  # A contributor's note to the project, not a report from a user's machine.
  own_task:
    title: {regex: '\A\W*(?:(?:bug ?)?fix|tracker|tracking|todo)\b', example: Fix the reader}
  # The system may bear on it.
  setup:
    english:
      regex: '\b(?:install\w*|build\w*|compil\w+|link\w+|import\w*|paths?|encoding|docker|crash\w*|segfault|segmentation|hangs?|gpus?)\b'
      example: Install fails
    chinese: {regex: '安装|编译|构建|导入|路径|编码|崩溃|闪退|卡[死住]|段错误', example: 安装失败}
  gpu:
    any: {regex: '(?:^|[^a-z_])(?:gpus?|cuda|cudnn)(?:[^a-z_]|$)|显卡|显存', example: On the GPU}
  # These only weigh in the kind.
  tried:
    any: {regex: '\b(?:i|we)(?:''ve| have| had)?(?: also| already)? tried\b|\btried (?:to|with|using)|尝试|试过|试了', example: I tried twice}
  persists:
    english:
      regex: '\b(?:still (?:get|fail|the same|see|show|no|does|happen|occur)|same (?:error|issue|problem|result)|no luck|persists)'
      example: It still fails
    chinese:
      regex: '(?:还是|仍然?)(?:会|报|不|没|一样|出|提示|失败|无法|有)|依[然旧]|[也都]不行|(?:同样|一样|相同)的?(?:错|问题|报错)'
      example: 还是不行
  changed:
    any:
      regex: '解决了|解决方[案法]|改成|改为|修改|注释掉|\bworkaround|\bi (?:changed|modified|found|fixed|checked)'
      example: I changed it
  explains:
    any:
      regex: '\b(?:seems?|i think|i believe|i guess|suspect|caused by|because|due to|the reason)\b|发现|导致|因为|应该是'
      example: It seems so
  compares:
    any: {regex: '\b(?:works|worked|working) (?:fine|well|with|on|in|when|if)\b|没有?问题|(?:可以|能)正常', example: It works on Linux}

# Looked for in the whole text.
text:
  picture:
    markdown_or_html: {regex: '!\[[^\]\n]*\]\(|<img\s|\]\(https?://[^\s)]+\.(?:png|jpe?g)\)', example: '![](a.png)'}
  pictured_error:
    english: {regex: '\berror(?: (?:information|message|log))?[^\n]{0,6}\s*(?:!\[|<img )', example: 'The error: ![](a.png)'}
    chinese:
      regex: '(?:报错|错误|[时就却会后](?:显示|提示|出现)|(?:遇到|出现)[^\n]{0,6}问题[^\n]{0,10})[^\n]{0,6}\s*(?:!\[|<img )'
      example: '报错如下: ![](a.png)'
  cites_source:
    forge_link: {regex: '/pull/\d|/commit/[0-9a-f]{7}|/blob/\S+#L\d', example: 'https://example.com/a/b/pull/1'}
  # A file or a paste.
  attachment:
    log_file: {regex: 'https?://[^\s)]+\.(?:log|txt|out)\b', example: '[run.log](https://example.com/run.log)'}
    paste_site:
      regex: 'https?://(?:[\w-]+\.)*(?:gist|\w*paste\w*|\w+bin|privatebin|bpa|0x0|mclo|sprunge)\.\w+[\w.]*/\w'
      example: 'https://paste.example.com/a1'
    link_called_a_log:
      regex: '(?:\b(?:logs?|output|trace|traceback|dump)\b|日志)[^\n.。!]{0,20}https?://'
      example: 'Log is at https://example.com/a1'
  log:
    python_traceback: {regex: '^\s*traceback \(most|file "[^"\n]+", line \d', example: 'File "a.py", line 1'}
    stack_frame: {regex: '^\s+at [\w$.<>]+ ?\(|^#\d+ +0x', example: '  at a.B.c(B.java:1)'}
    dated_line:
      regex: '(?-i:^[IWEF]\d{4} \d\d:)|^\W?(?:\d{4}[-/])?\d\d[-/]\d\d[ T]\d\d:\d\d|^\[\d\d:\d\d:\d\d'
      example: '[2024-01-02 10:00] started'
    log_level: {regex: '(?-i)^\W{0,2}(?:INFO|WARN|WARNING|ERROR|DEBUG|FATAL)\b|^[IWEF][ /][\w.]+(?:\( *\d+\))?: ', example: 'E Loader: gone'}
    compiler_message: {regex: '^\S+\.\w+:\d+(?::\d+)?: \w', example: 'a.c:1: here'}
    exception: {regex: '(?-i)\b[A-Z]\w+(?:Error|Exception)\]? ?: \S', example: 'KeyError: 1'}
    introduced_as_the_error:
      regex: '(?:(?:报错|错误)[^\n!-~]{0,8}|\berror(?: message| is)?):[\s`]*[a-z][\w=.-]+(?: [!-~]|: |[ \t]*$)'
      example: '报错: queue gone'
  # Three words in quotes may be the message, in no known shape.
  quotation:
    three_words: {regex: '(?:^|[\s:])["`''][a-z][^\s"`'']* [^\s"`'']+ [^"`\n]+["`'']', example: 'It says "no such gear"'}
  # Its "CUDA Version" is only the driver's limit, but reporters take it to be the answer.
  nvidia_smi:
    header: {regex: 'driver version: [\d.]+ +cuda version: \d', example: 'Driver Version: 535.98  CUDA Version: 12.2'}
  # An answer to a question about the system, though it names none.
  any_system:
    answer: {regex: '(?:os platform[a-z ]*|operating system|系统平台)[ *】]*(?::[ *]*|\n\s*)(?:any|all)\s*$', example: 'Operating system: any'}
  code_block:
    fenced: {regex: '```[^\n`]*\n\s*[^`\s][^`]*```', example: "```\ngone\n```"}
  steps:
    numbered: {regex: '^\s*[12][.、)] ?[^\d\s]\S', example: 1. Open it}
    prompt: {regex: '^\s*(?:\$|>>>) \S|(?:^|\s)\./\w', example: $ make}
    command:
      regex: '(?-i)(?:^|[`:])\s*(?:python3?|pip3?|npm|npx|yarn|cargo|go|make|cmake|bazel|docker|git|bash|sh|java|node) +[a-z./-]'
      example: npm test
    code: {regex: '^\s*(?:import \w|from \S+ import )|\w\([^()\n]*=[^()\n]*[,)]', example: import os}
  other_accelerator:
    chip:
      regex: '(?:^|[^a-z])(?:npu|xpu|dcu|mlu|tpu|rocm|ascend|kunlun\w*|mps|mali|opencl|rknn|radeon|mi[23]\d0x?)(?:[^a-z:]|$)|昇腾|昆仑|寒武纪|海光'
      example: On an NPU
    none:
      regex: 'cpu ?(?:only|版)|(?:使|只|仅)用 ?cpu|with_gpu=off|(?:no|without(?: a)?) gpu|(?:没有?|未)(?:使?用)? ?(?:gpu|显卡)'
      example: CPU only
