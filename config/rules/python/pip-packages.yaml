# Packages installed under the wrong name, and installs that need a system package.

- id: pip-wrong-docx
  match: "No module named 'exceptions'"
  context:
    - 'docx'
    - 'import PendingDeprecationWarning'
  advice:
    en: >-
      The installed package is `docx`, an abandoned one for Python 2. The one to use is
      `python-docx`: run `python -m pip uninstall docx`, then `python -m pip install python-docx`.
      The import stays `import docx`.
    zh: >-
      当前安装的 `docx` 是早已停止维护的 Python 2 包，应当安装的是 `python-docx`。请先执行 `python -m pip uninstall docx`，再执行 `python -m pip install python-docx`。导入语句仍是 `import docx`。
  provenance:
    - https://github.com/python-openxml/python-docx/issues/1230
    - https://github.com/mikemaccana/python-docx/issues/83
  examples: "  File \"/opt/env/site-packages/docx.py\", line 30, in <module>\nModuleNotFoundError: No module named 'exceptions'"
  near_misses: "  File \"/srv/app/main.py\", line 3, in <module>\nModuleNotFoundError: No module named 'exceptions'"

- id: pip-wrong-fitz
  match:
    - "No module named 'frontend'"
    - "Directory 'static/' does not exist"
  context_regex: '\bfitz\b'
  unless_said: 'uninstall fitz'
  advice:
    en: >-
      `import fitz` is meant to load PyMuPDF, but an unrelated package named `fitz` is installed.
      Run `python -m pip uninstall fitz`, then `python -m pip install --force-reinstall pymupdf`.
      The `frontend` package is not needed.
    zh: >-
      `import fitz` 要导入的是 PyMuPDF，而当前安装的是一个无关的同名包 `fitz`。请先执行 `python -m pip uninstall fitz`，再执行 `python -m pip install --force-reinstall pymupdf`。不需要安装 `frontend` 包。
  provenance:
    - https://github.com/pymupdf/PyMuPDF/issues/266
    - https://github.com/rzinak/vibora/issues/57
  examples:
    - "    import fitz\nModuleNotFoundError: No module named 'frontend'"
    - "  File \"/opt/env/site-packages/fitz/__init__.py\", line 1, in <module>\nRuntimeError: Directory 'static/' does not exist"
  near_misses: "ModuleNotFoundError: No module named 'frontend'"

- id: pip-wrong-jwt
  regex: "module 'jwt' has no attribute '(?:en|de)code'"
  unless_said: 'uninstall\w* (?:py)?jwt'
  advice:
    en: >-
      This code expects PyJWT, but another module named `jwt` was loaded, usually from the package
      `jwt`. Run `python -m pip uninstall jwt PyJWT`, then install only `PyJWT`. If `jwt.__file__`
      points into your own project, rename that file or folder.
    zh: >-
      这段代码需要的是 PyJWT，而实际加载的是另一个同名模块，通常来自 `jwt` 包。请先执行 `python -m pip uninstall jwt PyJWT`，再只安装 `PyJWT`。如果 `jwt.__file__` 指向你自己的项目，请给那个文件或目录改名。
  provenance:
    - https://github.com/jpadilla/pyjwt/issues/374
    - https://github.com/jpadilla/pyjwt/issues/276
  examples: "AttributeError: module 'jwt' has no attribute 'encode'"
  near_misses: "AttributeError: module 'jwt' has no attribute 'ExpiredSignature'"

- id: pip-mysqlclient
  regex:
    - '(?:OS|Environment)Error: mysql_config not found'
    - 'Exception: Can not find valid pkg-config name'
  context: 'mysql'
  advice:
    en: >-
      pip is compiling the MySQL driver, which needs the client library's development files. On
      Debian or Ubuntu, install `default-libmysqlclient-dev pkg-config python3-dev build-essential`.
      On macOS, run `brew install mysql-client pkg-config` and add that client's `bin` to `PATH` and
      its `lib/pkgconfig` to `PKG_CONFIG_PATH`.
    zh: >-
      pip 正在编译 MySQL 驱动，需要客户端库的开发文件。Debian 或 Ubuntu 上请安装 `default-libmysqlclient-dev pkg-config python3-dev build-essential`。macOS 上请执行 `brew install mysql-client pkg-config`，并把该客户端的 `bin` 加入 `PATH`、`lib/pkgconfig` 加入 `PKG_CONFIG_PATH`。
  outranks: [pip-source-build]
  provenance:
    - https://github.com/PyMySQL/mysqlclient/issues/636
    - https://github.com/wong2/xiaohuangji/issues/15
    - https://github.com/openedx-unsupported/edx-analytics-dashboard/pull/1470
  examples:
    - 'OSError: mysql_config not found'
    - "Exception: Can not find valid pkg-config name.\nSpecify MYSQLCLIENT_CFLAGS and MYSQLCLIENT_LDFLAGS env vars manually"
  near_misses: 'configure: error: mysql_config not found'

- id: pip-stale-wrapper
  regex: 'ImportError: cannot import name ''?main\b'
  context_regex: 'bin/pip[\d.]*", line \d+, in\s+(?:<module>\s+)?from pip import main'
  unless_said: '-m pip'
  advice:
    en: >-
      pip was upgraded, but the `pip` command being run is still the script of the old version,
      usually the system's. Use `python3 -m pip` instead, with the Python that you mean; `hash -r`
      or a new terminal may also pick up the new script. Upgrade pip only inside a virtual
      environment from now on.
    zh: >-
      pip 已经升级，但实际运行的 `pip` 命令仍是旧版本（通常是系统自带）的启动脚本。请改用 `python3 -m pip`，解释器换成实际要用的那个；执行 `hash -r` 或重开终端也可能让新脚本生效。以后请只在虚拟环境里升级 pip。
  source: https://github.com/pypa/pip/issues/6530
  provenance: https://github.com/pypa/pip/issues/5240
  examples:
    - "  File \"/usr/bin/pip3\", line 9, in <module>\n    from pip import main\nImportError: cannot import name 'main'"
    - "  File \"/usr/bin/pip\", line 9, in <module>\n    from pip import main\nImportError: cannot import name main"
    - "  File \"/usr/bin/pip3\", line 9, in <module>\n    from pip import main\nImportError: cannot import name 'main' from 'pip'"
  near_misses: "  File \"setup.py\", line 4, in <module>\n    from pip import main\nImportError: cannot import name 'main' from 'pip'"
