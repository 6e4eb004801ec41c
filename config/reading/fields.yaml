# How fields are found. A field is the `value` that follows one of its `names`, or else what the
# first of its `formats` captures. Several groups are joined with dots, so `cp310` gives 3.10.
# In a pattern, `<name>` stands for one of the lists or parts.

# Plain words. A space also stands for "-", "_" or nothing.
lists:
  distribution: [ubuntu, ubantu, centos, debian, fedora, red hat, rhel, rocky linux, alma linux, open suse, sles, arch linux, manjaro, gentoo,
    nixos, alpine, amazon linux, linux mint, pop os, pop! os, raspbian, raspberry pi os, kylin, openeuler, euler os, deepin, anolis, 麒麟, 统信, 欧拉]
  other_system: [mac os x, mac os, os x, android, 安卓, harmony os, 鸿蒙, freebsd, openbsd]
  mac_release: [catalina, big sur, monterey, ventura, sonoma, sequoia]
  os_label: [os, operating system, platform, system, distribution]
  # What products run on and are built with. Its version is not the product's.
  other_software: [os, system, platform, linux, kernel, windows, win, mac, darwin, ios, iphone, wsl, distribution, terminal, shell, bash, zsh, powershell,
    python, py, cpython, pip, conda, anaconda, numpy, node, node.js, npm, yarn, pnpm, typescript, electron, v8, java, jdk, openjdk, jre, maven, gradle,
    kotlin, go, golang, rust, rustc, cargo, ruby, php, perl, dart, .net, dotnet, runtime, gcc, g++, gnu, clang, llvm, msvc, compiler, cmake, bazel,
    make, libc, glibc, xcode, studio, ndk, git, docker, kubernetes, k8s, kubectl, helm, browser, chrome, chromium, firefox, safari, edge, mozilla,
    applewebkit, cuda, cudatoolkit, cudnn, nccl, nvcc, nvidia, smi, driver, rocm, opencl, opengl, tensorrt, jetpack, capability, api, mysql, mariadb,
    postgres, postgresql, sqlite, mongodb, redis, cassandra, elasticsearch, openssl, protobuf, ffmpeg, tls, http, xml, jsonrpc, license, assembly]
  other_chinese: [系统, 驱动, 浏览器, 内核, 编译器, 手机]
  # What may stand between a name and its value.
  link_word: [version, versions, ver, is, are, was, says, shows, prints, used, build, package, library, release, pinned at, pinned to, installed,
    channel, stable, number, info, commit, id]
  link_chinese: [版本, 安装的, 号, 的, 为, 是, 时, 使用, 用, 信息, 环境]
  # What may follow a name and leave it the same product.
  edition_word: [core, sdk, server, headless, nightly, gpu, cpu, xpu, npu, rocm]
  # A label made of these alone is about the product.
  plain_word: [version, versions, app, application, package, crate, library, software, program, product, core, server, release, build, affected, current,
    currently, installed, latest, stable, number, info, information, commit, hash, branch, tag, or, and, of, the, this, what, which, is, are, am,
    do, did, you, your, i, m, my, we, use, used, using, run, running, on, with, it, have, bug, v, s]
  plain_chinese: [版本, 号, 软件, 应用, 程序, 当前, 信息, 使用, 用, 的, 是, 为, 我, 你, 您]
  # Before a version, these say that it is not the one that fails.
  past_or_wanted: [last known, last working, last good, previous, previously, regression from, new version, downgrade, downgraded, downgrading, back to,
    upgraded from, upgrading from, updated from, updating from, migrating from, require, requires, required, minimum, at least, wanted, deprecated,
    removed in, added in, introduced in, included in, fixed in]
  past_or_wanted_chinese: [之前, 以前, 回退, 降级, 降到, 要求]
  unit: [s, ms, us, sec, seconds, min, minutes, h, hours, k, m, g, b, kb, mb, gb, tb, kib, mib, gib, hz, mhz, ghz, kh, mh, fps, px, times]

parts:
  start: {regex: '^|[^A-Za-z0-9_./\\-]|(?:^|\s)(?:--?|\d\.)|\d/', example: '环境:'}
  line_start: {regex: '^[ \t#*>|`-]*', example: '- **'}
  letter: {regex: '[a-z]|[^[:ascii:]]', example: я}
  number: {regex: '\d{1,4}\.\d{1,3}(?:\.\d{1,5}|\.x\b){0,2}', example: 2025.09.26}
  stage: {regex: '[.-]?(?:post|rc|dev|alpha|beta|a|b)\.?\d{1,10}|-?(?:rc|dev|alpha|beta|insider|nightly|canary|snapshot|preview)\b', example: -rc.2}
  suffix: {regex: '<stage>{0,2}(?:\+[\w.]+)?', example: .post1+cu121}
  version: {regex: '[vr]?(?:<number><suffix>|\d{1,3}\.x\b)', example: v2.4.0rc1}
  commit: {regex: '[0-9a-f]{7,40}\b', example: 3fa85f6}
  branch: {regex: '(?:develop|master|main|nightly|git head)\b', example: master}
  edition: {regex: '[ _-]?<edition_word>|[_-]python', example: -gpu}
  aside: {regex: '\([^()\n\d]*\)|:[a-z]+_[a-z]+:', example: (if built from source)}
  link: {regex: '[ \t*_`"''|:=@,【】\[\]()-]|=>|<link_word>|<link_chinese>|<aside>|\.__version', example: ':'}
  # envinfo's wanted range and the output of git describe, when the release follows them.
  preamble: {regex: '[\^~]?\d[\d.x]* => |v<number>[\w-]*-g<commit> +', example: '^5.0.0 => '}
  next_line: {regex: '\n\s*(?:```\w*\s+|[`*>''-]+ *)?(?:(?:version|installed): *)?', example: "\n  installed: "}
  gap: {regex: '(?:/|<link>*<next_line>?<preamble>?)', example: " version:\n\n"}
  version_gap: {regex: '[ \t*_的-]*(?:version|版本)<gap>', example: ' version (pip): '}
  version_label: {regex: '(?:version|版本)(?:<gap>|[^\n:?\d]*[:?]<gap>|[^\n\d]*\n<next_line>)', example: 'version do you use? '}
  labelled: {regex: '<version_label>(?:[a-z][\w.-]*[ @/-]+){0,2}?', example: "version\n\nQLL "}
  other: {regex: '(?:^|[^a-z])(?:<other_software>|<distribution>|<other_system>|<mac_release>)(?:\b|\d|_)|<other_chinese>', example: Kubernetes}
  up_to_its_value: {regex: '(?:(?:<link>|[\d./+>~^-])*|[a-z /]*(?::|version|版本)<gap>(?:[a-z]+ )?|\**\n\n[`* -]*)v?\z', example: ' version: '}
  # Lines under which a bare "Version:" is about something else: pip show, docker version, a browser, a Compose file.
  others_block: {regex: '^\W*(?:name:|browser|client:|server:|engine:|ya?ml$)[^\n]*\z', example: 'Name: requests'}
  # A flag, or a key in a manifest or deep in a listing, says nothing of what is installed.
  setting: {regex: '(?:--|["'']|^\s+)(?-i:version)\W*\z|^ {4,}version\W*\z|^(?-i:version) ?(?:=|: *["''])\W*\z', example: '"version": "'}
  wanted: {regex: '(?:<=?|[^=\n]>=?|!=|\be\.g\.?|例如) ?v?\z', example: 'widgets>='}
  cargo_dependency: {regex: '^\s*(?:compiling|checking|download(?:ing|ed)) \S+ v?\z', example: '   Compiling serde v'}
  no_trouble:
    regex: '\b(?:works|worked|fine|ok|no (?:problem|issue)s?|did ?n[o'']t (?:have|happen|occur))\b|正常|没有?(?:这个|此)?问题'
    example: did not happen
  not_current_before: {regex: '(?:\b<past_or_wanted>\b|<past_or_wanted_chinese>|<no_trouble>|e\.g\.?)(?:[^,;.。\d:()]|: )*\z', example: 'fine on gears '}
  or_later: {regex: 'or (?:later|newer|higher)|is (?:required|available)|及?以上|(?:to|->|升级到) ?v?\d', example: or later}
  # A size, "version 2.3 of something", or a .NET assembly.
  not_its_version: {regex: '[kmg]i?b\b|of [a-z]|, Culture=', example: ', Culture='}
  not_current_after: {regex: '\A[ `]*(?:版本)?(?:(?:[a-z]+ ){0,2}是?<no_trouble>|<or_later>|<not_its_version>)', example: ' it was fine'}
  upgrade: {regex: '(?:\b(?:upgrad|updat|bump|mov|switch)[a-z]* (?:\w+ )?to |(?:升级|更新)[到至为] ?)(?:\w+ )?v?\d+\.\d', example: updated to 3.1}
  measure: {regex: '\A(?: ?(?:<unit>\b|[%秒倍万])|\.?\d|e-\d)', example: ' GiB'}
  near: {regex: '[^\n\d,.;。]*(\d+\.\d+)|[ @_-]?(v\d+|[1-9]\d+)\b|[ @]([1-9])\b', example: 'SDK 0.10'}
  of_a_variant: {regex: '(?:[ -][a-z]+){1,2}<version_gap>(\d)', example: ' Android SDK version: 0'}
  os_release: {regex: '[ _:-]{0,2}(?:linux |release |server |gnu/linux |<mac_release> )?v?\d{1,4}(?:\.\d{1,4}){0,2}', example: ' Linux 9.3'}
  windows_release: {regex: 'win(?:dows?)?[ _-]?(?:server ?)?(?:7|8|10|11|20\d\d)', example: win10}
  system: {regex: '(?:<distribution>|<other_system>|\bios\b)<os_release>?|<windows_release>|wsl2?\b', example: Ubuntu 22.04}
  os_entry: {regex: '(?:\b<os_label>\b|系统|平台|环境:)[^\n.。]*?(?:\n\s*)?', example: 'OS: '}
  python_release: {regex: '[23]\.\d{1,2}(?:\.\d{1,2})?', example: 3.12.1}
  cuda_release: {regex: '(?:[7-9]|1[0-3])\.\d(?:\.\d{1,3})?', example: '12.1'}

fields:
  # Found by the product's name, or under a label that names nothing else; failing those, in these formats.
  version:
    formats:
      about-banner: {regex: '^\W*about +[a-z][\w-]*/(<version>)', example: ' * ABOUT   Gears/6.2.0 gcc/9.3.0'}
  os:
    formats:
      os-entry: {regex: '<line_start>(?:operating system|os)\b[a-z /]*(?::|=>)[ *]*(?:linux )?(<system>|windows)', example: 'OS: Fedora 40'}
      after-a-label: {regex: '<os_entry>(<system>|windows|darwin|<mac_release>)', example: 'Platform: Linux (Ubuntu 22.04)'}
      distribution: {regex: '<start>(<distribution><os_release>?)', example: on Debian 12}
      family-after-a-label: {regex: '<os_entry>\b(linux|mac|win|colab)\b', example: 'OS: mac'}
      other-system: {regex: '<start>(<system>)', example: on win10}
      # In lower case, and after most words, it is the plural.
      windows: {regex: '<start>((?-i:Windows))|(?:^|[^a-z -]|[^a-z] |\b(?:on|in|under|for|using|with) )(windows)', example: on windows}
      family: {regex: '<start>(linux|mac|macbook)\b', example: on my Mac}
      image-tag: {regex: '[-_:/]((?:ubuntu|centos|debian)-?\d{1,2}(?:\.\d{1,2})?)', example: 'base:12.1-ubuntu22.04'}
      unknown-system:
        regex: '(?:os platform[a-z ]*|operating system|操作系统)[ *]*(?::|\n\n)[ *]*([a-z ]*\d[\d.]*)$'
        example: 'Operating system: Haiku 1.4'
      windows-path: {regex: '(\b[c-h]:(?:\\\\?|/)(?:\w|<letter>)|\\site-packages\\)', means: Windows, example: 'C:\Users'}
      windows-binary: {regex: '(win[ _-](?:amd64|x64)|\bwin64\b|\.dll\b|WinError)', means: Windows, example: gears.dll}
      visual-studio: {regex: '\b((?:visual studio|vs|msvc) ?20\d\d)', means: Windows, example: VS2019}
      macos-path: {regex: '(<start>(?-i:/Users/)|/opt/homebrew/|macosx_\d|apple-darwin|\.dylib\b)', means: macOS, example: /Users/me}
      linux-target: {regex: '(linux\d*[_-](?:x86_64|x64|aarch64)|(?:x86_64|aarch64)-(?:pc-|unknown-)?linux)', means: Linux, example: x86_64-linux-gnu}
    # 系统信息 is "system information", though it holds a distribution's name.
    not_after: ['系\z']
  python:
    names: [python, python3, cpython, py]
    value: '<python_release>'
    formats:
      path: {regex: '(?:python@?|pyenv/versions|python\.framework/versions|-py)[/\\-]?(<python_release>)', example: /usr/lib/python3.9/os.py}
      wheel-tag: {regex: '(?:[-_.]cp|cpython-|[/\\]python|<start>py(?:thon)?)([23])(\d{1,2})\b', example: gears-1.0-cp310-none}
    not_after: ['```python\s*\z']
  cuda:
    names: [cuda, cuda toolkit, cuda runtime, cuda/cudnn]
    value: '<cuda_release>|(?:[89]|1[0-3])\b'
    formats:
      nvcc: {regex: 'cuda compilation tools, release (<cuda_release>)', example: 'Cuda compilation tools, release 11.8, V11.8.89'}
      path-or-image: {regex: '[/\\:._-]cuda[/\\:_-]?v?(<cuda_release>)', example: /usr/local/cuda-11.2/lib64}
      wheel-tag: {regex: '[+/_-]cu(1[0-3])([1-9])\b', example: 2.4.0+cu121}
    # nvidia-smi shows the newest CUDA that the driver could serve, not what is installed.
    not_after: ['driver version: [\d.]+ +cuda version: \z']
  cudnn:
    names: [cudnn, libcudnn]
    value: '[5-9](?:\.\d{1,2}){1,3}|(?:[789]\d{3,4}|[5-9])\b'
    formats:
      after-cuda: {regex: 'cuda ?/ ?cudnn<gap><cuda_release> ?[/,&] ?v?([5-9](?:\.\d{1,2}){0,3})\b', example: 'CUDA/cuDNN: 11.8/8.6'}
      pip-package: {regex: 'nvidia-cudnn-cu\d+[= ]+(<number>)', example: nvidia-cudnn-cu12==9.1.0.70}
      library: {regex: '^/\S+libcudnn\.so\.([5-9](?:\.\d{1,2}){0,2})', example: /usr/lib/libcudnn.so.8.6.0}
      image-tag: {regex: '[-_/]cudnn[-_]?v?([5-9](?:\.\d{1,2}){0,3})\b', example: 11.2-cudnn8-devel}
    not_after: ['cuda ?/ ?cudnn<gap>\z']
  driver:
    names: [driver, 驱动, nvidia-smi]
    value: '\d{3}(?:\.\d{1,3}){0,2}\b'
  device:
    formats:
      geforce: {regex: '(?:^|[^a-z])((?:rtx|gtx)[ -]?a?\d{3,4}m?(?: ?(?:ti|super|ada)\b)?|titan ?(?:rtx|xp?|v)\b)', example: RTX 3080 Ti}
      tesla: {regex: '((?:tesla|quadro) ?[a-z]{1,2}\d{1,4}[a-z]?\b)', example: Tesla T4}
      nvidia-data-centre: {regex: '(?:<start>|\dx)([avhp]100|[ah]800|h200?|(?-i:G?B200|L[24]0S?|A[134]0G?|A[456]000|[KMP][468]0|T4))s?\b', example: 8xA100}
      geforce-by-number: {regex: '(?:gpu|nvidia|显卡)[^\n]{0,24}?\b([1-5]0[5-9]0(?: ?ti)?)\b|\b([1-5]0[5-9]0 ?ti)\b', example: 'GPU: 3090'}
      amd: {regex: '\b(radeon (?:rx |pro )?\w*\d\w*|rx ?\d{3,4}(?: ?xtx?)?\b|mi[123]\d0x?\b)', example: Radeon RX 6800}
      npu: {regex: '((?:ascend|昇腾) ?[39]10[a-z]{0,3}\d?|\b910[abc]\d?\b)', example: Ascend 910B}
      board: {regex: '\b(jetson(?:[ _-]?(?:agx )?(?:nano|tx[12]|xavier|orin|nx))?|rk ?3\d{3}s?|rv1\d{3}|raspberry ?pi ?\d\w?)', example: Jetson Nano}
      phone-or-mac: {regex: '((?:snapdragon|骁龙|adreno) ?\d\w*|mali[ -]?[gt]\d{2,3}|apple m[1-5]\b(?: pro| max)?)', example: Apple M2 Pro}
      apple-chip: {regex: '\bmac(?:book|os)?[a-z\d. ]{0,16} \(?(m[1-5])\b', example: MacBook Air M1}
  gcc:
    names: [gcc, g++, gcc/compiler]
    value: '\d{1,2}(?:\.\d{1,2}){1,2}|(?:[4-9]|1[0-5])\b'
    formats:
      gcc-version: {regex: '(?:gcc|g\+\+)(?: version:)? \([^()\n]*\) (<number>)', example: gcc (Debian 10.2.1-6) 10.2.1}
      cmake-log: {regex: 'compiler identification is gnu (<number>)', example: The C compiler identification is GNU 9.4.0}
    # Python's banner names the compiler that built Python.
    not_after: ['\[gcc \z']
  cmake:
    names: [cmake]
    value: '[234]\.\d{1,2}(?:\.\d{1,2})?'
    formats:
      path: {regex: 'share/cmake-([234]\.\d{1,2})', example: /usr/share/cmake-3.22/Modules}
  cann:
    names: [cann, cann toolkit]
    value: '\d{1,2}\.\d(?:\.\d{1,2})?<stage>*'

# Versions that any condition can name. The profiles add their own.
packages:
  numpy: {names: [numpy], value: '[12]\.\d{1,2}(?:\.\d{1,2})?', not_after: ['(?:using|run in) numpy \z']}
  node: {names: [node, node.js, nodejs], value: 'v?\d{1,2}(?:\.\d{1,2}){0,2}\b'}

# The `platform` of conditions, by a word in the `os` field. The first that matches counts.
platforms:
  linux: [wsl, linux, ubuntu, ubantu, centos, debian, fedora, red hat, rhel, suse, sles, manjaro, gentoo, nixos, alpine, pop, raspb, kylin, euler, deepin,
    anolis, colab, 麒麟, 统信, 欧拉]
  macos: [mac, os x, darwin, catalina, big sur, monterey, ventura, sonoma, sequoia]
  windows: [win]
  android: [android, 安卓]
  ios: [ios]

# Enough to choose advice and not to ask, but too little to report as the system.
platform:
  formats:
    linux-path: {regex: '<start>(/(?:home|root|mnt|usr/lib(?:64)?|opt/conda|usr/local/(?:cuda|lib)))/', means: linux, example: /home/me}
    linux-library: {regex: '(\blib[\w+-]+\.so\b|manylinux|linux-64)', means: linux, example: libGL.so.1}
    linux-installer: {regex: '\b((?:apt|apt-get|yum) install)', means: linux, example: apt install gcc}
    linux-host: {regex: '\b(colab\b[^.]|kaggle notebook|ai ?studio|jetson|raspberry ?pi)', means: linux, example: in Colab today}
    bash-prompt: {regex: '(\w@[\w-]+:[~/][^\s$#]*[$#] )', means: linux, example: 'me@box:~$ ls'}
    windows-program: {regex: '(\w\.exe\b)', means: windows, example: gears.exe}

# What may be the product's version: too doubtful to report, too likely to ask for. None counts
# after the name of other software, in a wanted range, as an example, or before a unit.
hints:
  # In the title and the reporter's own sentences.
  words:
    three-part-number: {regex: '(?:^|[^\d.])(\d{1,4}\.\d{1,3}\.(?:\d{1,5}|x))', example: since gears-2.5.4.zip}
    two-part-number: {regex: '(?:^|[^\w.=-])v?([1-9]\d?\.(?:\d{1,2}|x))(?:[^\d.]|\.\D|\.?$)', example: Gadget 4.7 crashes}
    below-one: {regex: '(?:\A\W*|\b(?:in|on|since|with) |(?-i:[A-Z])\w+ | v)(0\.[1-9]\d?)', example: since 0.9}
    before-the-word: {regex: '(\d\.[\dx.]+|<commit>) ?(?:版|version|release|build)', example: 0.8.0.2版本}
    major-version: {regex: '(?:^|[ (])(v\d{1,3})\b|(?:version|build|版本) ?(\d+)', example: since v3}
    branch: {regex: '\b(?:current|latest|on|from) (<branch>)|\b(<branch>) ?(?:branch|分支|版本)', example: on current master}
    short-commit: {regex: '[ (:@](\d+[a-f]+\d[0-9a-f]{4,}|[a-f]+\d+[a-f][0-9a-f]{4,})(?:[ ).,]|$)', example: at 3fa85f6457}
  # Anywhere, pasted text included.
  text:
    under-a-heading: {regex: '^(?:#|\*\*)[^\n]*\s+[`*> -]*(v?<number>)', example: "## Версия\n\n1.26.0"}
    after-the-word: {regex: '(?:version|版本)<gap>(<version>|\d\d+[a-z]?\b|\d$|<branch>|<commit>)', example: 'Version: 22'}
    picture-under-the-word: {regex: '(?:version|版本)[^\n]{0,24}\s*(!\[|<img)', example: "Version:\n![](about.png)"}
    commit: {regex: '\b(?:commit|revision|rev|sha)<gap>(<commit>)', example: 'commit: 3fa85f6'}
    release-link: {regex: '/releases/(?:download|tag)/([^/\s]+)', example: /acme/gears/releases/tag/spring}
  # A package goes by a known name, and its output has no banner. Any other product's may.
  without_package:
    banner-or-entry: {regex: '^[[:punct:] ]*(?:<letter>(?:<letter>|[\d_.-])*[[:punct:] ]+){0,3}?v?(\d{1,4}\.\d{1,3}\.\d{1,5})', example: Starting Gadget v4.7.1}
    two-part-entry: {regex: '<line_start>(?:<letter>(?:<letter>| )*[:*]+ *)?v?([1-9]\d?\.\d{1,2})[ `]*$', example: 'Версия: 1.26'}
    answer-to-the-word: {regex: '<version_label>[^\n\d#]*(<number>)', example: "Version\n\nthe one from the store, 4.7"}
    picture-of-a-terminal:
      regex: '(?:\b(?:terminal|console|cmd|output|log)\b|终端|控制台|命令行)[^\n]{0,40}\s*(!\[|<img)'
      example: "Console:\n![](a.png)"
    archive: {regex: '[_-]v?(<number>)[\w.-]*\.(?:zip|tar|tgz|exe|msi|dmg|apk|deb|rpm|appimage)\b', example: gadget-4.7-win64.zip}
