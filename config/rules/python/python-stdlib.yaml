# Python's standard library: threads, signals, locales, JSON and what Windows lacks.

- id: py-module-called
  regex: '^(?:[^(\n]*[ =])?(?P<name>(?-i:tqdm|glob|pprint|datetime))\([^(\n]*\n(?:[ \t~^]*\n)*[ \t]*TypeError: ''module'' object is not callable'
  advice:
    en: >-
      `{{ name }}` here is the module, not the function or class of that name inside it. Change the
      import in the failing file to `from {{ name }} import {{ name }}`, or write the call as `{{
      name }}.{{ name }}(...)`.
    zh: >-
      这里的 `{{ name }}` 是模块本身，而不是模块里的同名函数或类。请把报错文件中的导入改为 `from {{ name }} import {{ name }}`，或把调用写成 `{{ name }}.{{ name }}(...)`。
  provenance:
    - https://github.com/rasbt/LLMs-from-scratch/issues/286
    - https://github.com/yukistavailable/FontCLIP/issues/2
  examples:
    - "    for row in tqdm(rows):\nTypeError: 'module' object is not callable"
    - "    files = glob(pattern)\n            ^^^^^^^^^^^^^\nTypeError: 'module' object is not callable"
  near_misses:
    - "    net = resnet(depth=50)\nTypeError: 'module' object is not callable"
    - "    for row in tqdm.tqdm(rows):\nTypeError: 'module' object is not callable"
    - "    for row in tqdm(loader(path)):\nTypeError: 'module' object is not callable"

- id: py-tabs-and-spaces
  match: 'TabError: inconsistent use of tabs and spaces'
  unless_said: '\b(?:has|uses|mixes|mixed|replac\w+|convert\w*) (?:\w+ ){0,2}tabs?\b|制表符|autopep8'
  speculative: true
  advice:
    en: >-
      The block mixes tabs and spaces, which look alike in an editor. Turn on its display of
      whitespace and indent the line in the traceback, and those around it, with spaces only. In old
      Python 2 code a tab stands for eight columns, so `expand -t 8` converts the file without
      changing its meaning.
    zh: >-
      这段代码的缩进混用了制表符和空格，在编辑器里看不出区别。请打开空白字符显示，把报错行及其前后各行统一改用空格缩进。如果是 Python 2 的旧代码，制表符按 8 列对齐，用 `expand -t 8` 转换不会改变代码含义。
  provenance: https://stackoverflow.com/questions/18225712/taberror-in-python-3
  examples: 'TabError: inconsistent use of tabs and spaces in indentation'
  near_misses: "Line 8 has a tab where the rest has spaces.\nTabError: inconsistent use of tabs and spaces in indentation"

- id: py-json-numpy
  regex: "Object of type '?(?P<type>(?-i:float(?:16|32)|u?int(?:8|16|32|64)|bool_|ndarray))'? is not JSON serializable"
  unless_said: '\.tolist\b|\.item\(|JSONEncoder'
  certainty: hint
  advice:
    en: >-
      `json` does not accept NumPy's `{{ type }}`. Convert the value before it is written: `.item()`
      gives a Python number, and `.tolist()` a list. For nested data, pass `default=lambda value:
      value.tolist()` to `json.dump` or `json.dumps`. If a library does the writing, check the
      values that you hand to it.
    zh: >-
      `json` 不支持 NumPy 的 `{{ type }}` 类型。请在写出之前转换：`.item()` 得到 Python 数值，`.tolist()` 得到列表。嵌套数据可给 `json.dump` 或 `json.dumps` 传入 `default=lambda value: value.tolist()`。如果是某个库在写 JSON，请检查传给它的值。
  provenance:
    - https://github.com/pallets/flask/issues/4012
    - https://github.com/mljar/mljar-supervised/issues/238
  examples:
    - 'TypeError: Object of type float32 is not JSON serializable'
    - "TypeError: Object of type 'ndarray' is not JSON serializable"
  near_misses: 'TypeError: Object of type Decimal is not JSON serializable'

- id: py-utf16-or-binary
  regex: "UnicodeDecodeError: 'utf-?8' codec can't decode byte 0xff in position 0:"
  unless_said: 'utf-?16|\bBOM\b'
  certainty: hint
  advice:
    en: >-
      What was read is not UTF-8: a first byte of `0xff` usually marks UTF-16 text or a JPEG image.
      Save a text file again as UTF-8 (`>` in Windows PowerShell writes UTF-16), or open it with
      `encoding="utf-16"`. For an image, open it with `"rb"`, and check that it was not given where
      a text file is expected.
    zh: >-
      读到的内容不是 UTF-8：首字节为 `0xff` 的通常是 UTF-16 文本或 JPEG 图片。文本文件请另存为 UTF-8（Windows PowerShell 的 `>` 写出的是 UTF-16），或用 `encoding="utf-16"` 打开。图片请用 `"rb"` 模式打开，并确认没有把它误传到需要文本文件的地方。
  provenance:
    - https://github.com/mqtt-tools/mqttwarn/issues/571
    - https://github.com/jrfonseca/gprof2dot/issues/88
    - https://github.com/nikos-glikis/nsfw-docker/issues/6
  examples: "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte"
  near_misses: "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 812: invalid start byte"

- id: py-sqlite-thread
  match: 'SQLite objects created in a thread can only be used in that same thread'
  unless_said: 'check_same_thread'
  certainty: hint
  advice:
    en: >-
      A SQLite connection was opened in one thread and used in another, as happens when web handlers
      or callbacks share a global one. Open a connection in each thread or request. To share one,
      pass `check_same_thread=False` to `sqlite3.connect` and guard its use with a lock.
    zh: >-
      SQLite 连接在一个线程里创建，却在另一个线程里使用，常见于 Web 请求或回调共用全局连接。请在每个线程或每次请求中单独建立连接。确需共用时，请给 `sqlite3.connect` 传入 `check_same_thread=False`，并加锁保护。
  source: https://github.com/python/cpython/issues/128697
  provenance: https://github.com/Ostorlab/oxo/pull/688
  examples: 'sqlite3.ProgrammingError: SQLite objects created in a thread can only be used in that same thread.'

- id: py-no-event-loop
  regex: "There is no current event loop in thread '(?:Thread|Dummy-|ScriptRunner|AnyIO|asyncio_|django-main)"
  unless_said: '(?:new|set)_event_loop'
  certainty: hint
  unless_regex: 'tornado[/\\](?:websocket|iostream)\.py'
  speculative: true
  advice:
    en: >-
      asyncio creates no event loop for a worker thread, which is where Streamlit and many web
      servers run your code. In that thread, call `asyncio.set_event_loop(asyncio.new_event_loop())`
      before the failing call or import. In your own code, `asyncio.run(...)` makes a loop itself.
    zh: >-
      asyncio 不会为子线程自动创建事件循环，而 Streamlit 和许多 Web 服务器正是在子线程里运行代码。请在该线程中、报错的调用或导入之前执行 `asyncio.set_event_loop(asyncio.new_event_loop())`。自己的代码可改用会自行创建循环的 `asyncio.run(...)`。
  provenance:
    - https://github.com/erdewit/ib_insync/issues/181
    - https://github.com/zengbin93/blog/issues/34
  examples: "RuntimeError: There is no current event loop in thread 'Thread-1'."
  near_misses:
    - 'RuntimeError: There is no current event loop in thread ''MainThread''.'
    - "  File \"/env/tornado/websocket.py\", line 262, in write_message\nRuntimeError: There is no current event loop in thread 'Thread-1'."

- id: py314-event-loop
  match: "There is no current event loop in thread 'MainThread'"
  context_regex: 'python(?:core-|[ @:/\\]*)3\.?1[4-9]\b'
  unless_said: '(?:new|set)_event_loop'
  advice:
    en: >-
      Since Python 3.14, `asyncio.get_event_loop()` no longer creates a loop. Upgrade the package
      that calls it, or use Python 3.13. In the code, use `asyncio.run(...)`, or call
      `asyncio.set_event_loop(asyncio.new_event_loop())` before the failing call or import.
    zh: >-
      从 Python 3.14 起，`asyncio.get_event_loop()` 不再自动创建事件循环。请升级调用它的那个包，或改用 Python 3.13。如果修改代码，可改用 `asyncio.run(...)`，或在报错的调用或导入之前执行 `asyncio.set_event_loop(asyncio.new_event_loop())`。
  provenance:
    - https://github.com/philipl/evdevremapkeys/issues/52
    - https://github.com/tencent-connect/botpy/issues/240
  examples: "  File \"/usr/lib/python3.14/asyncio/events.py\", line 715, in get_event_loop\nRuntimeError: There is no current event loop in thread 'MainThread'."
  near_misses: "  File \"/usr/lib/python3.10/asyncio/events.py\", line 656, in get_event_loop\nRuntimeError: There is no current event loop in thread 'MainThread'."

- id: py-signal-thread
  match: 'ValueError: signal only works in main thread'
  unless_said: '(?:background|worker|separate|non-main|another|child|sub).?thread|子线程|main_thread'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The traceback's last call sets a signal handler, which fails in the worker threads that
      Streamlit, Gradio and web servers use. Do that import or setup in the main thread, or run it
      in a separate process. In the code itself, skip the handler unless `threading.current_thread()
      is threading.main_thread()`.
    zh: >-
      调用栈末尾的代码在注册信号处理函数，而 Streamlit、Gradio 和 Web 服务器使用的子线程里不允许这样做。请把相应的导入或初始化放到主线程，或放到单独的进程中运行。如果修改代码，可只在 `threading.current_thread() is threading.main_thread()` 时注册。
  provenance:
    - https://github.com/apache/superset/pull/10677
    - https://github.com/glotzerlab/gsd/issues/257
  examples:
    - 'ValueError: signal only works in main thread of the main interpreter'
    - 'ValueError: signal only works in main thread'
  near_misses: "I start the engine in a background thread.\nValueError: signal only works in main thread"

- id: py-locale-missing
  match: 'locale.Error: unsupported locale setting'
  unless_regex: '\\locale\.py'
  unless_said: 'locale-gen|LC_ALL='
  when: {platform: [linux, macos]}
  certainty: hint
  advice:
    en: >-
      The locale being asked for is not installed. If the failing `setlocale` call names one,
      generate it: on Debian or Ubuntu, install `locales`, uncomment it in `/etc/locale.gen` and run
      `locale-gen`. Otherwise it comes from `LANG` or an `LC_` variable; set `LC_ALL` to a name that
      `locale -a` lists, such as `C.UTF-8`.
    zh: >-
      程序要用的 locale 没有安装。如果报错的 `setlocale` 调用指定了名称，请生成它：Debian 或 Ubuntu 上先安装 `locales`，在 `/etc/locale.gen` 中取消该行的注释，再执行 `locale-gen`。否则它来自 `LANG` 或 `LC_` 系列变量，请把 `LC_ALL` 设为 `locale -a` 列出的名称，如 `C.UTF-8`。
  provenance:
    - https://github.com/sc0tfree/mentalist/issues/4
    - https://github.com/bvanheu/pytoutv/issues/112
  examples: 'locale.Error: unsupported locale setting'
  near_misses: "  File \"C:\\Python311\\Lib\\locale.py\", line 626, in setlocale\nlocale.Error: unsupported locale setting"

- id: py-unix-signal
  regex: "module 'signal' has no attribute '(?P<name>SIG(?:ALRM|KILL|HUP|QUIT|USR[12]|PIPE|CHLD)|alarm|setitimer)'"
  unless_said: '\bunix\b|\bposix\b|\bWSL'
  when: {platform: windows}
  advice:
    en: >-
      Windows has no `{{ name }}`, so this code was written for Linux or macOS. Run it under WSL or
      in a Linux container, or see whether a newer release of the package supports Windows. In the
      code, send `SIGTERM` in place of `SIGKILL` and skip other signals on Windows; a timeout made
      with `SIGALRM` has to be rebuilt on a thread or a subprocess.
    zh: >-
      Windows 上没有 `{{ name }}`，这段代码是为 Linux 或 macOS 编写的。请在 WSL 或 Linux 容器中运行，或查看该包的新版本是否已支持 Windows。如果修改代码，可在 Windows 上用 `SIGTERM` 代替 `SIGKILL`，并跳过其他信号；基于 `SIGALRM` 的超时需要改用线程或子进程实现。
  provenance:
    - https://github.com/SWE-agent/SWE-agent/issues/75
    - https://github.com/AvalZ/WAF-A-MoLE/issues/3
  examples:
    - "AttributeError: module 'signal' has no attribute 'SIGALRM'"
    - "AttributeError: module 'signal' has no attribute 'SIGKILL'. Did you mean: 'SIGILL'?"
  near_misses:
    - "AttributeError: module 'signal' has no attribute 'SIGINT'"
    - "This is Unix-only.\nAttributeError: module 'signal' has no attribute 'SIGALRM'"

- id: py-winerror-193
  regex: '\[(?:Win)?Error 193\] '
  context:
    - '_dlopen'
    - 'Error loading "'
  unless:
    - '_execute_child'
    - 'CreateProcess'
  certainty: hint
  advice:
    en: >-
      Python tried to load a library that was not built for it: a 32-bit DLL in 64-bit Python, the
      reverse, or a Linux `.so`. Get or build the library for Windows and for the size that
      `platform.architecture()` shows. If the traceback mixes the folders of two Python
      installations, reinstall in a fresh environment.
    zh: >-
      Python 加载的动态库与它不匹配：64 位 Python 加载了 32 位 DLL（或相反），或者加载的是 Linux 的 `.so`。请获取或编译 Windows 版本的库，位数与 `platform.architecture()` 一致。如果调用栈里混有两套 Python 的目录，请在全新的环境中重装。
  provenance:
    - https://github.com/nneonneo/2048-ai/issues/79
    - https://github.com/rwth-i6/CharacTER/issues/4
    - https://github.com/10se1ucgo/cue_sdk/issues/7
  examples:
    - "    self._handle = _dlopen(self._name, mode)\nOSError: [WinError 193] %1 is not a valid Win32 application"
    - "    self._handle = _dlopen(self._name, mode)\nOSError: [WinError 193] %1 不是有效的 Win32 应用程序。"
  near_misses: "    hp, ht, pid, tid = _winapi.CreateProcess(executable, args,\nOSError: [WinError 193] %1 is not a valid Win32 application"

- id: py-winerror-193-process
  regex: '\[(?:Win)?Error 193\] '
  context:
    - '_execute_child'
    - 'CreateProcess'
  unless: '_dlopen'
  certainty: hint
  advice:
    en: >-
      The file that Python tried to start is not a Windows program; typically it is a script or a
      Linux binary. Put the interpreter first, as in `[sys.executable, "tool.py"]`, or point at the
      tool's Windows `.exe` (download it again if it is one already). A project that relies on `.sh`
      scripts needs WSL.
    zh: >-
      Python 要启动的文件不是 Windows 程序，通常是脚本或 Linux 可执行文件。请把解释器写在命令最前面，如 `[sys.executable, "tool.py"]`，或改为指向该工具 Windows 版的 `.exe`（如果已经是，请重新下载）。依赖 `.sh` 脚本的项目需要在 WSL 中运行。
  provenance:
    - https://github.com/pytorch/pytorch/issues/27693
    - https://github.com/neil-kulkarni/arvada/issues/5
  examples: "    hp, ht, pid, tid = _winapi.CreateProcess(executable, args,\nOSError: [WinError 193] %1 is not a valid Win32 application"
  near_misses: 'OSError: [WinError 193] %1 is not a valid Win32 application'
