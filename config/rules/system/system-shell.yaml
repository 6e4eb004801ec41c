# apt, shell scripts and make.

- id: apt-pkg-other-python
  regex: 'No module named ''?apt_pkg\b'
  unless:
    - 'apport_excepthook'
    - 'sys.excepthook'
    - '/usr/lib/command-not-found'
  certainty: hint
  advice:
    en: >-
      `apt_pkg` is built only for the distribution's own Python, and pip cannot supply it. If
      `/usr/bin/python3` was switched to another version, as with `update-alternatives`, switch it
      back and use the other one in a virtual environment. Otherwise reinstall `python3-apt` and run
      the program with `/usr/bin/python3`.
    zh: >-
      `apt_pkg` 只为发行版自带的 Python 编译，无法通过 pip 安装。如果曾用 `update-alternatives` 等方式把 `/usr/bin/python3` 换成别的版本，请改回去，其他版本放在虚拟环境里使用。否则请重装 `python3-apt`，并用 `/usr/bin/python3` 运行程序。
  provenance:
    - https://github.com/davidfoerster/aptsources-cleanup/issues/1
    - https://github.com/efroemling/ballistica/issues/31
  examples: "ModuleNotFoundError: No module named 'apt_pkg'"
  near_misses:
    - "Error in sys.excepthook:\nTraceback (most recent call last):\n  File \"/usr/lib/python3/dist-packages/apport_python_hook.py\", line 63, in apport_excepthook\nModuleNotFoundError: No module named 'apt_pkg'"
    - "  File \"/usr/lib/command-not-found\", line 28, in <module>\nModuleNotFoundError: No module named 'apt_pkg'"

- id: apt-lock-held
  regex: '\b(?:E|Error): Could not get lock /var/lib/dpkg/lock(?:-frontend)?(?:\. It is held| - open \(11)'
  unless_said: 'Lock::Timeout|unattended.upgrades'
  advice:
    en: >-
      Another package manager is running, often the automatic updates that start after boot. Let it
      finish and try again; do not delete the lock file. In a script, `apt-get -o
      DPkg::Lock::Timeout=600 install ...` waits for the lock (apt 2.0 or later).
    zh: >-
      另一个包管理进程正在运行，常见的是开机后的自动更新。请等它结束后重试，不要删除锁文件。在脚本中可用 `apt-get -o DPkg::Lock::Timeout=600 install ...` 等待锁释放（需要 apt 2.0 及以上）。
  provenance:
    - https://github.com/GoogleCloudPlatform/cluster-toolkit/pull/4136
    - https://github.com/mvo5/unattended-upgrades/issues/90
  examples:
    - 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 1234'
    - 'E: Could not get lock /var/lib/dpkg/lock - open (11: Resource temporarily unavailable)'
  near_misses: 'E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)'

- id: apt-key-missing
  regex: '\bNO_PUBKEY [0-9A-F]{16}\b'
  unless:
    - 'A4B469963BF863CC'
    - 'unsupported filetype'
  unless_said: 'signed-by|apt-key|keyring'
  certainty: hint
  advice:
    en: >-
      apt lacks the key that signs the repository named in the error, usually because its owner
      changed keys. Fetch the current key as that repository's instructions say, into the file named
      by `signed-by=` in its source entry, and make it world-readable. In Docker, try a newer base
      image. Remove a repository that you no longer use.
    zh: >-
      apt 缺少报错软件源的签名密钥，通常是维护方更换了密钥。请按该软件源的安装说明重新获取密钥，保存到源配置中 `signed-by=` 指定的文件，并确保所有用户可读。Docker 中可先换用较新的基础镜像。不再使用的软件源可直接删除。
  fallback: true
  provenance:
    - https://github.com/ConSol-Monitoring/omd/issues/223
    - https://github.com/yarnpkg/yarn/issues/4508
  examples:
    - "```\nW: GPG error: https://apt.example.com stable InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 0123456789ABCDEF\nE: The repository 'https://apt.example.com stable InRelease' is not signed.\n```"
    - "W: GPG error: https://apt.example.com stable InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 0123456789ABCDEF"
  near_misses:
    - 'E: The public key is not available: NO_PUBKEY A4B469963BF863CC'
    - "W: GPG error: https://apt.example.com stable InRelease: NO_PUBKEY 0123456789ABCDEF\nReading package lists... Done\nTypeError: 'NoneType' object is not iterable"

- id: apt-debian-archived
  regex: 'The repository ''https?://(?:[\w.]+\.debian\.\w+|mirrors\.[\w.-]+)(?:/debian(?:-security)?)?/? (?:jessie|stretch|buster)(?:[-/]updates|-backports)? Release'' (?:does not have|no longer has) a Release file'
  unless_said: 'archive\.debian'
  advice:
    en: >-
      This Debian release has left the regular mirrors. Move to a supported release, which in Docker
      means a newer base image tag. To stay on it, point `/etc/apt/sources.list` at Debian's archive
      of old releases (the `archive` subdomain) before `apt-get update`, and delete any line that
      still fails.
    zh: >-
      这个 Debian 版本已从常规镜像站下线。请换用仍在维护的版本，Docker 中即更换较新的基础镜像标签。如需继续使用，请在 `apt-get update` 之前把 `/etc/apt/sources.list` 中的 Debian 源地址改为存放旧版本的官方归档站（`archive` 子域名），并删去仍然报错的行。
  provenance:
    - https://github.com/thammegowda/nllb-serve/issues/33
    - https://github.com/VKCOM/kphp/pull/984
    - https://github.com/pkgxdev/pantry/pull/9927
  examples:
    - "E: The repository 'http://mirrors.example.com/debian buster Release' does not have a Release file."
    - "E: The repository 'http://security.debian.example/debian-security stretch/updates Release' no longer has a Release file."
  near_misses:
    - "E: The repository 'https://apt.example.com/debian buster Release' does not have a Release file."
    - "E: The repository 'http://mirrors.example.com/debian trixie Release' does not have a Release file."

- id: shell-bash-script-in-sh
  regex:
    - '\.sh: \d+: (?:\S+: )?(?:(?:source|\[\[|declare|pushd|shopt): not found|Bad substitution|set: Illegal option -o pipefail)'
    - '\.sh: (?:[2-9]|\d\d+): (?:\S+: )?Syntax error: (?:"\(" unexpected|redirection unexpected|Bad for loop variable)'
  unless_said: '\bdash\b|bashism|shebang|\bposix\b|(?:with|using|under|to) bash\b'
  unless_regex: 'Traceback \(most recent|(?-i:\b[A-Z]\w+(?:Error|Exception): )'
  advice:
    en: >-
      The script uses Bash features but was run by `sh`, which on Debian and Ubuntu is the smaller
      shell dash. Start it with `bash` in place of `sh`, and make sure that its first line is
      `#!/usr/bin/env bash`.
    zh: >-
      脚本用到了 Bash 的语法，却是由 `sh` 执行的，而 Debian 和 Ubuntu 上的 `sh` 是功能较少的 dash。请把启动命令中的 `sh` 换成 `bash`，并确认脚本第一行是 `#!/usr/bin/env bash`。
  provenance:
    - https://github.com/dikiaap/dotfiles/issues/13
    - https://github.com/devernay/osmesa-install/pull/4
    - https://github.com/aruhier/gnome-terminal-colors-solarized/issues/65
  examples:
    - 'install.sh: 5: Syntax error: "(" unexpected'
    - 'install.sh: 3: source: not found'
    - './run.sh: 12: ./run.sh: [[: not found'
    - 'build.sh: 2: set: Illegal option -o pipefail'
    - 'run.sh: 1: Bad substitution'
  near_misses:
    - './tool: 1: Syntax error: "(" unexpected'
    - '/bin/sh: 1: Syntax error: "(" unexpected'
    - 'install.sh: 1: Syntax error: redirection unexpected'
    - 'install.sh: 3: cmake: not found'
    - "install.sh: 3: source: not found\nIt works with bash."
    - "run.sh: 47: [[: not found\nTraceback (most recent call last):\n  File \"train.py\", line 9, in <module>\nValueError: shapes do not match"

- id: make-missing-separator
  regex: '\bMakefile:(?:[2-9]|\d\d+): \*\*\* missing separator\.'
  unless_regex: '\./configure|\bcmake\b|automake|autogen'
  unless_said: '\btabs?\b|制表符'
  certainty: hint
  advice:
    en: >-
      make cannot parse that line. Most often a command is indented with spaces, as happens when a
      Makefile is pasted or edited; it must start with a tab. If the file is unchanged and works for
      others, check `make --version`: it may need a newer GNU make (macOS ships 3.81), or be written
      for BSD make or `nmake`.
    zh: >-
      make 无法解析这一行。最常见的原因是粘贴或编辑 Makefile 后命令用了空格缩进，而命令行必须以制表符开头。如果文件没有改过且别人能用，请查看 `make --version`：它可能需要更新的 GNU make（macOS 自带的是 3.81），或是为 BSD make、`nmake` 编写的。
  provenance:
    - https://github.com/davidcallanan/os-series/issues/46
    - https://github.com/victorvde/jpeg2png/issues/2
    - https://github.com/tbvdm/sigbak/issues/4
  examples: 'Makefile:4: *** missing separator.  Stop.'
  near_misses:
    - 'Makefile:1: *** missing separator.  Stop.'
    - 'build/main.d:4: *** missing separator.  Stop.'
    - 'Makefile:4: *** missing separator (did you mean TAB instead of 8 spaces?).  Stop.'
