# Running Python scripts: input files and code for another Python.

- id: py-notebook-arguments
  regex:
    - 'kernel_launcher(?:\.py)?: error: unrecognized arguments'
    - 'unrecognized arguments: -f \S+kernel-'
  advice:
    en: >-
      In a notebook, `argparse` reads the kernel's own command line. Use
      `parser.parse_args(args=[])` or `parser.parse_known_args()[0]`, or run the file as a script
      with `!python script.py`.
    zh: >-
      在 notebook 中，`argparse` 读到的是内核自己的命令行参数。请改用 `parser.parse_args(args=[])` 或 `parser.parse_known_args()[0]`，或用 `!python script.py` 以脚本方式运行。
  provenance:
    - https://github.com/pytorch/examples/issues/369
    - https://github.com/liujiawei2333/Compressed-sensing-CSNet/issues/6
  examples: 'ipykernel_launcher.py: error: unrecognized arguments: -f /tmp/kernel-1.json'

- id: py-json-empty
  regex: 'JSONDecodeError: Expecting value: line 1 column 1 \(char 0\)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The text being parsed is empty or not JSON at all, so the real failure came earlier. If the
      traceback goes through `.json()` on an HTTP response, look at its `status_code` and `text`,
      the server's log and any `http_proxy` setting. If it reads a file, that config or cache file
      is probably empty or damaged: restore it, or move it away so that it is written again.
    zh: >-
      被解析的内容为空或根本不是 JSON，真正的故障发生在更早的环节。如果堆栈经过 HTTP 响应的 `.json()`，请查看其 `status_code` 和 `text`、服务端日志以及 `http_proxy` 设置。如果是在读文件，多半是该配置或缓存文件为空或已损坏，请恢复它，或移走后让程序重新生成。
  fallback: true
  provenance:
    - https://github.com/vladmandic/sdnext/issues/1680
    - https://codekb.dev/issues/jsondecodeerror-truncated-api-response
  examples: 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'

- id: py3-syntax-on-py2
  regex: '(?:def \w+\((?:\w+, )*\w+: \w.*:|def \w+\(.*\) -> .*:|class \w+\(.*metaclass=\w.*:|\bprint\(f["''].*["''](?:, \w+=\w+)?\))\s+\^\s+SyntaxError: invalid syntax'
  unless_regex:
    - 'python2\.7/(?:site|dist)-packages/.*\n.*\n\s*\^'
  certainty: hint
  advice:
    en: >-
      That line is valid Python 3, so an older interpreter is running it, usually because `python`
      means Python 2 on this system. Check `python --version`, and use `python3` or activate a
      Python 3 environment. In a CMake build, pass `-DPYTHON_EXECUTABLE=$(which python3)` and
      configure in an empty folder.
    zh: >-
      这一行是合法的 Python 3 语法，说明运行它的是旧版解释器，通常是因为系统里的 `python` 指向 Python 2。请用 `python --version` 确认，并改用 `python3` 或激活 Python 3 环境。如果是 CMake 编译，请加上 `-DPYTHON_EXECUTABLE=$(which python3)` 并在空目录中重新配置。
  fallback: true
  provenance:
    - https://github.com/onnx/onnx/pull/2961
    - https://github.com/onnx/onnx-mlir/issues/2015
  examples: "  File \"gen.py\", line 3\n    def scale(x: int) -> int:\n               ^\nSyntaxError: invalid syntax"
  near_misses:
    - "  File \"gen.py\", line 3\n    class = 4\n          ^\nSyntaxError: invalid syntax"
    - "  File \"/usr/lib/python2.7/site-packages/gen.py\", line 3\n    def scale(x: int) -> int:\n               ^\nSyntaxError: invalid syntax"

- id: py-bytes-not-str
  match: 'a bytes-like object is required, not ''str'''
  certainty: hint
  advice:
    en: >-
      Bytes and text are being mixed, which Python 2 allowed and Python 3 does not. At the last line
      of the traceback, `.decode()` the bytes before splitting or searching them, or `.encode()` the
      text before writing or sending it. If the data is a text file, open it with `"r"` or `"w"` in
      place of `"rb"` or `"wb"`; pickle files need the binary modes.
    zh: >-
      代码混用了字节串和字符串，Python 2 允许这样做，Python 3 不允许。请在堆栈最后一行处，先对字节串 `.decode()` 再分割或查找，或先对字符串 `.encode()` 再写入或发送。文本文件请用 `"r"`、`"w"` 而不是 `"rb"`、`"wb"` 打开；pickle 文件则必须用二进制模式。
  fallback: true
  provenance:
    - https://tech.aaronteoh.com/b-not-b-opening-files-python-3/
    - https://pythonguides.com/python-3-pickle-typeerror-a-bytes-like-object-is-required-not-str/
  examples: 'TypeError: a bytes-like object is required, not ''str'''

- id: py-script-not-on-path
  regex:
    - '\b(?P<command>hub|x2paddle|paddle2onnx|paddleocr|paddlespeech|paddlex|visualdl|tensorboard|tflite_convert|saved_model_cli|torchrun|vllm|jupyter|streamlit|uvicorn|pytest|pipenv|poetry): (?:command not found|未找到命令)'
    - '''(?P<command>hub|x2paddle|paddle2onnx|paddleocr|paddlespeech|paddlex|visualdl|tensorboard|tflite_convert|saved_model_cli|torchrun|vllm|jupyter|streamlit|uvicorn|pytest|pipenv|poetry)'' ?(?:is not recognized as|不是内部或外部命令)'
    - '(?:zsh:(?:\d+:)? command not found: |无法将 ?")(?P<command>hub|x2paddle|paddle2onnx|paddleocr|paddlespeech|paddlex|visualdl|tensorboard|tflite_convert|saved_model_cli|torchrun|vllm|jupyter|streamlit|uvicorn|pytest|pipenv|poetry)(?:\s*$|" ?项识别为)'
    - 'ObjectNotFound: \((?P<command>hub|x2paddle|paddle2onnx|paddleocr|paddlespeech|paddlex|visualdl|tensorboard|tflite_convert|saved_model_cli|torchrun|vllm|jupyter|streamlit|uvicorn|pytest|pipenv|poetry):String\) \[\], CommandNotFoundException'
  certainty: hint
  advice:
    en: >-
      If pip installed `{{ command }}`, its scripts folder is probably not on `PATH`. Activate the
      environment that you installed into; `python -m pip show -f` with the package's name shows
      where the command went. After a user install, add `~/.local/bin` (on Windows, the `Scripts`
      folder under `%APPDATA%\Python`) to `PATH`.
    zh: >-
      如果 `{{ command }}` 是通过 pip 安装的，多半是它所在的目录不在 `PATH` 中。请激活安装时所用的环境；`python -m pip show -f` 加包名可以查看命令装到了哪里。如果是用户级安装，请把 `~/.local/bin`（Windows 上是 `%APPDATA%\Python` 下的 `Scripts` 目录）加入 `PATH`。
  fallback: true
  provenance: https://github.com/pypa/packaging.python.org/commit/66aa3a98af540cf379fa11cb281b27a5494f042d
  examples:
    - 'bash: tensorboard: command not found'
    - "zsh: command not found: jupyter"
    - "streamlit : 无法将“streamlit”项识别为 cmdlet、函数、脚本文件或可运行程序的名称。\n    + CategoryInfo : ObjectNotFound: (streamlit:String) [], CommandNotFoundException"
  near_misses:
    - "bash: huggingface-cli: command not found"
    - "zsh: command not found: jupyter-book"

- id: py-notebook-event-loop
  match:
    - 'asyncio.run() cannot be called from a running event loop'
    - 'RuntimeError: This event loop is already running'
  context:
    - 'Cell In'
    - 'ipython-input'
    - 'ipykernel'
    - 'jupyter'
    - 'colab'
    - '.ipynb'
    - 'spyder'
  unless: 'nest_asyncio'
  advice:
    en: >-
      A notebook already runs an event loop, so a second cannot start. In a cell, `await` the
      coroutine directly. If a library makes the call, install `nest_asyncio` and run
      `nest_asyncio.apply()` first, or run the code as a script.
    zh: >-
      notebook 本身已在运行事件循环，不能再启动一个。请在单元格中直接 `await` 该协程。如果调用发生在某个库里，请安装 `nest_asyncio` 并先执行 `nest_asyncio.apply()`，或改为以脚本方式运行。
  provenance: https://github.com/jupyter/notebook/issues/4312
  examples: "Cell In[3], line 1\nRuntimeError: asyncio.run() cannot be called from a running event loop"
  near_misses: 'RuntimeError: asyncio.run() cannot be called from a running event loop'

- id: py-venv-execution-policy
  regex:
    - 'Scripts\\activate\.ps1(?:\s+cannot\s+be\s+loaded\s+because\s+running|,\s*因为在此系统[上中]禁止)'
    - 'Scripts\\activate\.ps1\b.*(?:\n.*){0,2}about_Execution_Policies'
  advice:
    en: >-
      PowerShell's execution policy blocks the environment's activation script. Allow local scripts
      for your user with `Set-ExecutionPolicy RemoteSigned -Scope CurrentUser`, or skip activation
      and call `Scripts\python.exe` in the environment directly.
    zh: >-
      PowerShell 的执行策略禁止运行虚拟环境的激活脚本。请执行 `Set-ExecutionPolicy RemoteSigned -Scope CurrentUser`，允许当前用户运行本地脚本；也可以不激活，直接调用环境中的 `Scripts\python.exe`。
  provenance: https://www.python.org/pipermail/python-checkins/2020-April/165343.html
  examples:
    - 'File C:\app\venv\Scripts\Activate.ps1 cannot be loaded because running scripts is disabled on this system.'
    - '无法加载文件 D:\app\venv\Scripts\Activate.ps1，因为在此系统上禁止运行脚本。'
    - "No se puede cargar el archivo C:\\app\\venv\\Scripts\\Activate.ps1 porque la ejecución de scripts está\ndeshabilitada en este sistema. Para obtener más información, consulta el tema about_Execution_Policies"
  near_misses: 'File C:\app\build.ps1 cannot be loaded because running scripts is disabled on this system.'

- id: pip-broken-launcher
  match: 'Fatal error in launcher: Unable to create process using'
  certainty: hint
  advice:
    en: >-
      The `.exe` commands that pip installs hold the full path of their Python, and this one's no
      longer works, usually because Python or the environment was moved, renamed or removed. Create
      a moved virtual environment again. Otherwise run `python -m pip install --force-reinstall
      --no-deps` with the package that owns the command (`pip` for `pip.exe`), and use `where.exe`
      to check that an old copy does not come first on `PATH`.
    zh: >-
      pip 安装的 `.exe` 命令里写死了 Python 的完整路径，而这个路径已经失效，通常是 Python 或虚拟环境被移动、改名或删除了。虚拟环境移动过的话，请重新创建。否则请用 `python -m pip install --force-reinstall --no-deps` 重装提供该命令的包（`pip.exe` 对应 `pip`），并用 `where.exe` 确认 `PATH` 中没有排在前面的旧副本。
  source: https://github.com/pypa/pip/issues/9940
  provenance: https://github.com/pypa/pip/issues/5578
  examples: 'Fatal error in launcher: Unable to create process using ''"d:\old\python.exe" "E:\new\Scripts\pip.exe" list'''
  near_misses: 'Error: Unable to create process using the given token'

- id: conda-activate-not-set-up
  match:
    - "Run 'conda init' before 'conda activate'"
    - "Your shell has not been properly configured to use 'conda activate'"
    - "CondaError: Run conda init before conda activate"
  certainty: hint
  advice:
    en: >-
      `conda init` takes effect only in a newly opened interactive shell, so it does not help a
      script, a Dockerfile or a batch job. In a Bash script, put `eval "$(conda shell.bash hook)"`
      before `conda activate`; anywhere, `conda run -n NAME COMMAND` needs no activation. In a
      terminal, run `conda init` with your shell's name and open a new window; on Windows, the
      Anaconda Prompt needs no setup.
    zh: >-
      `conda init` 只对新打开的交互式 shell 生效，对脚本、Dockerfile 和批处理作业不起作用。在 Bash 脚本中，请在 `conda activate` 之前加上 `eval "$(conda shell.bash hook)"`；也可以改用无需激活的 `conda run -n 环境名 命令`。在终端里，请执行 `conda init` 加 shell 名称，然后重新打开窗口；Windows 上也可以直接使用 Anaconda Prompt。
  source: https://github.com/conda/conda/issues/7980
  provenance: https://github.com/conda/conda/issues/8072
  examples:
    - "CondaError: Run 'conda init' before 'conda activate'"
    - "CommandNotFoundError: Your shell has not been properly configured to use 'conda activate'."
  near_misses: "CondaError: Run 'conda init' before 'conda deactivate'"

- id: py-store-alias
  regex: 'Python was not found;? run without arguments to install from the Microsoft Store'
  advice:
    en: >-
      Windows ran its Microsoft Store placeholder, not a real Python. If Python is installed, try
      `py` (python.org's classic installer provides no `python3`), or add it to `PATH` and turn off
      `python.exe` and `python3.exe` under "App execution aliases" in Settings. Otherwise install it
      with "Add python.exe to PATH" ticked. Then open a new terminal.
    zh: >-
      Windows 运行的是 Microsoft Store 的占位程序，而不是真正的 Python。如果已安装 Python，可改用 `py`（python.org 的传统安装包不提供 `python3`），或把它加入 `PATH`，并在系统设置的“应用执行别名”中关闭 `python.exe` 和 `python3.exe`。如果尚未安装，请在安装时勾选“Add python.exe to PATH”。之后请重新打开终端。
  provenance:
    - https://github.com/mpcabete/bombcrypto-bot/issues/734
    - https://github.com/qllokirin/ATRI-plugin/issues/7
  examples: 'Python was not found; run without arguments to install from the Microsoft Store, or disable this shortcut from Settings > Manage App Execution Aliases.'
  near_misses: 'CMake Error: Python was not found'
