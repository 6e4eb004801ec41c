# Python imports: modules that are missing, hidden or no longer in the standard library.

- id: py-no-module
  regex: 'No module named [`''"]*(?P<module>\w+(?:\.\w+)*)'
  unless_regex:
    - 'pyinstaller|\bnuitka\b|cx_freeze|_MEI\d+|打包(?:后|成)'
    - 'pip-build-env-|\.runfiles/|Getting requirements to build|Failed to initialize NumPy'
  unless_said: '\b(?:poetry|pipenv)\b'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The interpreter that ran this cannot find `{{ module }}`. If it is a dependency, install it
      with that same interpreter (`python -m pip install`; `sys.executable` shows which), and
      restart the kernel in a notebook. If pip already lists it, `python -m pip show -f` on the
      package gives its location and real import name. If it is part of the project, build it if
      need be and add its parent folder to `PYTHONPATH`.
    zh: >-
      运行脚本的解释器找不到 `{{ module }}`。如果它是第三方依赖，请用同一个解释器（可打印 `sys.executable` 确认）执行 `python -m pip install` 安装，notebook 中装完需重启内核。如果 pip 显示已安装，可用 `python -m pip show -f` 加包名查看安装位置和实际的导入名。如果它是项目自带的模块，请确认已编译，并把它所在的目录加入 `PYTHONPATH`。
  variants:
    - when: {module: '(?-i:^(TensorFlow|Tensorflow|Keras|NumPy|Numpy|Pandas|Torch|PyTorch|pytorch)$)'}
      advice:
        en: >-
          Import names are case-sensitive and can differ from the product's name. Write
          `tensorflow`, `keras`, `numpy`, `pandas` or `torch`, all in lower case.
        zh: >-
          导入名区分大小写，而且可能与产品名不同。请使用全小写的 `tensorflow`、`keras`、`numpy`、`pandas` 或 `torch`。
      examples: 'ModuleNotFoundError: No module named ''Numpy'''
    - when: {module: '(^|\.)keras\.(model|layer|optimizer|callback|dataset|application|util|metric|loss)$'}
      advice:
        en: >-
          The modules of Keras have plural names, such as `models`, `layers`, `optimizers` and
          `losses`. Use the plural in place of `{{ module }}`.
        zh: >-
          Keras 的模块名是复数形式，如 `models`、`layers`、`optimizers`、`losses`。请把 `{{ module }}` 改成复数。
      examples: 'ModuleNotFoundError: No module named ''keras.layer'''
    - when: {module: '^cv2$'}
      advice:
        en: >-
          `cv2` comes from the package `opencv-python` (`opencv-python-headless` on a server;
          install only one). Run `python -m pip install opencv-python` with the interpreter that
          runs the script.
        zh: >-
          `cv2` 由 `opencv-python` 包提供（服务器上可用 `opencv-python-headless`，二者只装一个）。请用运行脚本的解释器执行 `python -m pip install opencv-python`。
      examples: "ModuleNotFoundError: No module named 'cv2'"
    - when: {module: '^PIL$'}
      advice:
        en: >-
          `PIL` comes from the package `Pillow`. Run `python -m pip install Pillow` with the
          interpreter that runs the script.
        zh: >-
          `PIL` 由 `Pillow` 包提供。请用运行脚本的解释器执行 `python -m pip install Pillow`。
      examples: "ModuleNotFoundError: No module named 'PIL'"
    - when: {module: '^yaml$'}
      advice:
        en: >-
          `yaml` comes from the package `PyYAML`. Run `python -m pip install PyYAML` with the
          interpreter that runs the script.
        zh: >-
          `yaml` 由 `PyYAML` 包提供。请用运行脚本的解释器执行 `python -m pip install PyYAML`。
      examples: "ImportError: No module named yaml"
    - when: {module: '^(sklearn|skimage)$'}
      advice:
        en: >-
          `sklearn` comes from the package `scikit-learn`, and `skimage` from `scikit-image`.
          Install it under that name with `python -m pip install`, using the interpreter that runs
          the script.
        zh: >-
          `sklearn` 的包名是 `scikit-learn`，`skimage` 的包名是 `scikit-image`。请用运行脚本的解释器执行 `python -m pip install`，按这个包名安装。
      examples: "ModuleNotFoundError: No module named 'sklearn'"
    - when: {module: '^google(\.protobuf)?$'}
      advice:
        en: >-
          `google.protobuf` comes from the package `protobuf`, not `google`. If that is the failing
          import, run `python -m pip install protobuf` with the interpreter that reports the error.
          If it is already installed there, reinstall that version with `--force-reinstall` and
          check that no other `google` folder on `sys.path` hides it.
        zh: >-
          `google.protobuf` 由 `protobuf` 包提供，而不是 `google` 包。如果失败的是这个导入，请用报错的那个解释器执行 `python -m pip install protobuf`。若已安装，请加 `--force-reinstall` 重装同一版本，并确认 `sys.path` 上没有别的 `google` 目录遮蔽它。
      examples: "ModuleNotFoundError: No module named 'google.protobuf'"
    - when: {module: '^(bs4|Crypto|dateutil|docx|dotenv|fitz|jwt|serial|win32api|win32com)$'}
      advice:
        en: >-
          The package that provides `{{ module }}` has another name; install that one with `python
          -m pip install`. The pairs are `bs4`: `beautifulsoup4`, `Crypto`: `pycryptodome`,
          `dateutil`: `python-dateutil`, `docx`: `python-docx`, `dotenv`: `python-dotenv`, `fitz`:
          `PyMuPDF`, `jwt`: `PyJWT`, `serial`: `pyserial`, `win32api` and `win32com`: `pywin32`
          (Windows only).
        zh: >-
          `{{ module }}` 的包名与导入名不同，请用 `python -m pip install` 安装对应的包：`bs4` 对应 `beautifulsoup4`，`Crypto` 对应 `pycryptodome`，`dateutil` 对应 `python-dateutil`，`docx` 对应 `python-docx`，`dotenv` 对应 `python-dotenv`，`fitz` 对应 `PyMuPDF`，`jwt` 对应 `PyJWT`，`serial` 对应 `pyserial`，`win32api` 和 `win32com` 对应 `pywin32`（仅限 Windows）。
      examples: "ModuleNotFoundError: No module named 'dotenv'"
    - when:
        module:
          - '^(numpy|scipy|pandas|matplotlib|pyarrow|shapely|h5py|onnx|onnxruntime|librosa|numba)$'
          - '^(torch|torchvision|tensorflow|keras|transformers|sentencepiece|jieba|labelme|nltk)$'
          - '^(requests|tqdm|six|packaging|filelock|psutil|setuptools|wheel|Cython|pybind11|flask)$'
          - '^(soundfile|pynput|seaborn|einops|openai|fastapi|uvicorn|gradio|tiktoken|accelerate)$'
          - '^(peft|safetensors|timm|lmdb|pyclipper|imgaug|visualdl|tensorboard|sympy)$'
          - '^tensorflow_(addons|hub|datasets|probability|text|io|model_optimization)$'
          - '^(paddle_serving_app|paddle2onnx|pycocotools|tensorboardX|easydict|yacs|pypinyin)$'
          - '^(diffusers|torchaudio|omegaconf|pydantic|aiohttp|httpx|lxml|openpyxl|imageio|joblib)$'
      advice:
        en: >-
          `{{ module }}` is not installed for the interpreter that ran this. Run `python -m pip
          install {{ module }}` with that interpreter. If pip says it is already there, two
          environments are in play: compare `sys.executable` in the failing program (IDE, notebook
          or build) with the path that `pip --version` prints. In a notebook, use `%pip install`
          and restart the kernel.
        zh: >-
          运行程序的解释器里没有安装 `{{ module }}`。请用这个解释器执行 `python -m pip install {{ module }}`。如果 pip 提示已安装，说明用到了两个不同的环境：请对比报错程序（IDE、notebook 或构建脚本）里的 `sys.executable` 和 `pip --version` 显示的路径。notebook 中请用 `%pip install` 安装并重启内核。
      examples: "ModuleNotFoundError: No module named 'shapely'"
    - when: {module: '^pip$'}
      advice:
        en: >-
          This environment has no pip. Restore it with `python -m ensurepip --upgrade`; for the
          system Python of Debian or Ubuntu, install `python3-pip` instead.
        zh: >-
          这个环境里没有 pip。请执行 `python -m ensurepip --upgrade` 恢复；如果是 Debian 或 Ubuntu 的系统 Python，请改为安装 `python3-pip`。
      examples: "/opt/env/bin/python: No module named pip"
    - when:
        module:
          - '(?-i:^(ConfigParser|Queue|SocketServer|StringIO|cStringIO|cPickle|Tkinter|HTMLParser)$)'
          - '^(urllib2|urlparse|httplib|BaseHTTPServer|SimpleHTTPServer|__builtin__)$'
      certainty: fix
      advice:
        en: >-
          `{{ module }}` is a Python 2 module, so pip cannot supply it. Use a Python 3 version of
          this code, or change the import: most names became lower case (`configparser`, `queue`,
          `socketserver`, `tkinter`), and the rest moved to `pickle`, `io`, `builtins`,
          `urllib.request`, `urllib.parse`, `html.parser`, `http.client` or `http.server`.
        zh: >-
          `{{ module }}` 是 Python 2 的模块，无法通过 pip 安装。请换用支持 Python 3 的代码，或修改导入：多数模块改成了小写（`configparser`、`queue`、`socketserver`、`tkinter`），其余的并入了 `pickle`、`io`、`builtins`、`urllib.request`、`urllib.parse`、`html.parser`、`http.client` 或 `http.server`。
      examples: "ModuleNotFoundError: No module named 'cPickle'"
    - when: {module: '^commands$'}
      advice:
        en: >-
          `commands` was a standard module of Python 2. Unless the project has its own module of
          that name, replace it with `subprocess`, which also has `getoutput` and `getstatusoutput`.
        zh: >-
          `commands` 是 Python 2 的标准库模块。如果项目里没有同名模块，请改用 `subprocess`，它同样提供 `getoutput` 和 `getstatusoutput`。
      examples: "ModuleNotFoundError: No module named 'commands'"
    - when: {module: '(?-i:^(builtins|configparser|queue|pathlib|enum)$)'}
      advice:
        en: >-
          `{{ module }}` is part of Python 3, so this was probably run by Python 2. Check what
          `python --version` prints, and make the script or build use `python3`.
        zh: >-
          `{{ module }}` 是 Python 3 的标准库模块，这段代码很可能是被 Python 2 执行的。请查看 `python --version` 的输出，并让脚本或构建过程使用 `python3`。
      examples: "ImportError: No module named builtins"
    - when: {module: '^(fcntl|termios|pwd|grp|resource)$'}
      advice:
        en: >-
          `{{ module }}` is a standard module that exists only on Unix, so pip cannot supply it on
          Windows. Run the code under WSL or Linux, or skip that import and its uses when
          `sys.platform == "win32"`.
        zh: >-
          `{{ module }}` 是仅在 Unix 上提供的标准库模块，Windows 上无法通过 pip 安装。请在 WSL 或 Linux 下运行，或在 `sys.platform == "win32"` 时跳过这个导入及相关调用。
      examples: "ModuleNotFoundError: No module named 'fcntl'"
    - when: {module: '(?-i:(^|\.)(_C|_\w+_C|_ext|_pywrap\w+|_multiarray_umath|core_avx|libpaddle|libs\.\w+)$)'}
      speculative: true
      advice:
        en: >-
          `{{ module }}` is a compiled extension, and no build of it for this Python was found. If
          you are running inside the package's source folder, move out of it, since it hides the
          installed copy. Otherwise reinstall a wheel made for your Python version and platform, or
          rebuild from source and check that the compile step succeeds.
        zh: >-
          `{{ module }}` 是编译生成的扩展模块，当前 Python 没有找到可用的编译产物。如果是在该包的源码目录下运行，请换到其他目录，以免源码遮蔽已安装的包。否则请重装与 Python 版本和平台匹配的 wheel，或从源码重新编译并确认编译成功。
      examples: "ModuleNotFoundError: No module named 'fastops._C'"
    - when: {module: '\.'}
      speculative: true
      advice:
        en: >-
          The package that Python found has no `{{ module }}`. Check the spelling against its
          documentation, and that you have the release this code was written for. If both are right,
          print the top-level package's `__path__`: a folder of your own may be hiding it, or the
          install is incomplete and needs repeating in a fresh environment.
        zh: >-
          Python 找到的包里没有 `{{ module }}`。请对照文档检查拼写，并确认安装的是与这段代码配套的版本。如果都没问题，请打印顶层包的 `__path__`：可能是同名目录遮蔽了它，也可能是安装不完整，需要在新环境中重装。
      examples: "ModuleNotFoundError: No module named 'toolkit.data.readers'"
  fallback: true
  source: https://github.com/python/cpython/blob/01c16a80a126478a38938d593be201aaa7c52763/Doc/library/sys_path_init.rst
  provenance: https://github.com/PaddlePaddle/docs/blob/1d37f737fdc52e4533673420c639131c61c166fe/docs/faq/install_cn.md
  examples: "ModuleNotFoundError: No module named 'nets'"
  near_misses:
    - "RuntimeWarning: Failed to read the build id:\nNo module named 'demo._version'"
    - "Failed to initialize NumPy: No module named 'numpy'"
    - "The program built with PyInstaller stops.\nModuleNotFoundError: No module named 'scipy'"
    - "Getting requirements to build wheel ... error\nModuleNotFoundError: No module named 'packaging'"

- id: py-not-a-package
  regex: 'No module named ''[\w.]+''; ''(?P<name>\w+)'' is not a package'
  certainty: hint
  advice:
    en: >-
      `{{ name }}` resolved to a single file instead of the package, usually because a script named
      `{{ name }}.py` sits next to yours or in the working directory. Rename that file; `{{ name
      }}.__file__` shows where it is.
    zh: >-
      `{{ name }}` 被解析成了单个文件而不是包，通常是脚本目录或当前目录下有一个名为 `{{ name }}.py` 的文件。请给它改名；`{{ name }}.__file__` 可以显示它的位置。
  source: https://github.com/python/cpython/blob/01c16a80a126478a38938d593be201aaa7c52763/Doc/library/sys_path_init.rst
  examples: "ModuleNotFoundError: No module named 'email.utils'; 'email' is not a package"

- id: py-relative-import
  match:
    - "attempted relative import with no known parent package"
    - "Attempted relative import in non-package"
    - "Parent module '' not loaded, cannot perform relative import"
  unless_regex: 'pyinstaller|\bnuitka\b|cx_freeze'
  advice:
    en: >-
      A file that uses relative imports was run as a script, so Python does not know its package.
      Run it as a module from the folder above the package, as in `python -m package.module`, or
      change the imports to absolute ones.
    zh: >-
      使用相对导入的文件被当作脚本直接运行，Python 无法确定它属于哪个包。请在包的上一级目录以模块方式运行，如 `python -m package.module`，或改用绝对导入。
  provenance: https://stackoverflow.com/questions/14132789/relative-imports-for-the-billionth-time
  examples:
    - "ImportError: attempted relative import with no known parent package"
    - "SystemError: Parent module '' not loaded, cannot perform relative import"
  near_misses:
    - "It fails only when built with PyInstaller.\nImportError: attempted relative import with no known parent package"

- id: py-distutils
  regex:
    - 'No module named ''?distutils(?:''|\s*$)'
    - 'No module named ''(?P<part>distutils\.(?:util|cmd|core))'''
    - 'module ''pkgutil'' has no attribute ''(?P<importer>ImpImporter)'''
  certainty: hint
  advice:
    en: >-
      Python 3.12 removed `distutils`, and new virtual environments no longer include `setuptools`,
      which supplies a copy. Try `python -m pip install -U setuptools`; if pip itself cannot start,
      run `python -m ensurepip --upgrade` first. If the error comes while pip builds an old pinned
      package, raise that pin or use Python 3.11.
    zh: >-
      Python 3.12 移除了 `distutils`，新建的虚拟环境也不再自带可替代它的 `setuptools`。可以先执行 `python -m pip install -U setuptools`；如果 pip 本身无法启动，请先执行 `python -m ensurepip --upgrade`。如果错误出现在 pip 编译某个旧版本依赖时，请提高该依赖的版本，或改用 Python 3.11。
  variants:
    - when: {importer: ImpImporter}
      advice:
        en: >-
          Python 3.12 removed `pkgutil.ImpImporter`, which old setuptools and pip still use. Try
          `python -m pip install -U pip setuptools`. If the error comes while pip builds an old
          pinned package (often NumPy before 1.26), raise that pin or use Python 3.11.
        zh: >-
          Python 3.12 移除了 `pkgutil.ImpImporter`，而旧版 setuptools 和 pip 仍在使用它。可以先执行 `python -m pip install -U pip setuptools`。如果错误出现在 pip 编译某个旧版本依赖时（常见于 1.26 之前的 NumPy），请提高该依赖的版本，或改用 Python 3.11。
      examples: "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?"
    - when: {part: distutils}
      advice:
        en: >-
          Debian and Ubuntu ship most of `distutils` separately for Python before 3.12. Install
          `python3-distutils`, or the package for your version, such as `python3.10-distutils`.
        zh: >-
          对 3.12 之前的 Python，Debian 和 Ubuntu 把 `distutils` 的大部分内容单独打包。请安装 `python3-distutils`，或与版本对应的包，如 `python3.10-distutils`。
      examples: "ModuleNotFoundError: No module named 'distutils.util'"
  source: https://github.com/python/cpython/pull/109768.patch
  provenance:
    - https://github.com/pypa/setuptools/issues/3661
    - https://github.com/pypa/get-pip/issues/43
  examples: "ModuleNotFoundError: No module named 'distutils'"

- id: py-pkg-resources
  regex: 'No module named ''?pkg_resources(?:''|\s*$)'
  advice:
    en: >-
      `pkg_resources` came with setuptools, which dropped it in version 82 and is absent from new
      environments since Python 3.12. Run `python -m pip install "setuptools<82"`, or upgrade the
      package that imports it. If the error comes while pip builds a package, also pass
      `--no-build-isolation`.
    zh: >-
      `pkg_resources` 由 setuptools 提供，但 setuptools 82 已将其移除，Python 3.12 起新建的环境也不再自带 setuptools。请执行 `python -m pip install "setuptools<82"`，或升级导入它的那个包。如果错误出现在 pip 编译某个包时，还需加上 `--no-build-isolation`。
  provenance:
    - https://github.com/pre-commit/pre-commit/issues/3621
    - https://github.com/conda-incubator/conda-project/issues/190
  examples: "ModuleNotFoundError: No module named 'pkg_resources'"

- id: py-stdlib-removed
  regex:
    - 'No module named ''(?P<module>imp|asyncore|asynchat|smtpd)'''
    - 'No module named ''(?P<module>aifc|audioop|pyaudioop|cgi|cgitb|imghdr|pipes|sndhdr|sunau|telnetlib)'''
  when: {python: ">=3.12"}
  advice:
    en: >-
      Python 3.13 removed several old standard modules, and this code still needs one of them.
      Upgrade the package that imports `{{ module }}`, or use Python 3.12. Backports also exist,
      such as `legacy-cgi` for `cgi` and `audioop-lts` for `audioop`.
    zh: >-
      Python 3.13 移除了一批旧的标准库模块，而这段代码仍依赖其中之一。请升级导入 `{{ module }}` 的那个包，或改用 Python 3.12。也可以安装移植包，如 `cgi` 对应 `legacy-cgi`，`audioop` 对应 `audioop-lts`。
  variants:
    - when: {module: '^(imp|asyncore|asynchat|smtpd)$'}
      advice:
        en: >-
          Python 3.12 removed `{{ module }}`. Upgrade the package that imports it, or use Python
          3.11. In your own code, `importlib` replaces `imp`, and `asyncio` replaces `asyncore` and
          `asynchat`.
        zh: >-
          Python 3.12 移除了 `{{ module }}`。请升级导入它的那个包，或改用 Python 3.11。自己的代码里可用 `importlib` 代替 `imp`，用 `asyncio` 代替 `asyncore` 和 `asynchat`。
      examples: "ModuleNotFoundError: No module named 'imp'"
  source: https://github.com/python/cpython/pull/126709/files
  provenance: https://github.com/python/cpython/issues/104773
  examples: "ModuleNotFoundError: No module named 'imghdr'"
  near_misses: "ModuleNotFoundError: No module named 'importer'"

- id: py-stdlib-not-built
  regex:
    - 'No module named ''?_(?:bz2|lzma|sqlite3|ctypes|ssl)\b'
    - 'ssl module in Python is not available'
    - 'HTTPS URL because the SSL module is not available'
  unless_regex: 'conda3?\\'
  when: {platform: [linux, macos]}
  certainty: hint
  advice:
    en: >-
      This Python was probably compiled without the system library behind that standard module,
      which pip cannot supply. Install the development package (on Debian or Ubuntu
      `libsqlite3-dev`, `libbz2-dev`, `liblzma-dev`, `libffi-dev` for ctypes, or `libssl-dev`) and
      build Python again, or use a prebuilt Python.
    zh: >-
      这个 Python 在编译时很可能缺少对应的系统库，该标准库模块无法通过 pip 补装。请先安装开发包（Debian 或 Ubuntu 上为 `libsqlite3-dev`、`libbz2-dev`、`liblzma-dev`、ctypes 所需的 `libffi-dev` 或 `libssl-dev`）再重新编译 Python，或改用预编译的 Python。
  outranks: [pip-no-distribution, pip-index-unreachable]
  source: https://github.com/python/cpython/issues/116224
  provenance: https://github.com/pyenv/pyenv/issues/2740
  examples: "ModuleNotFoundError: No module named '_lzma'"

- id: py-cannot-import-name
  regex:
    - 'cannot import name ''(?P<name>\w+)'' from ''[\w.]+'''
    - 'ImportError: cannot import name ''?(?P<name>\w+)''?[ \t\r]*$'
  unless: partially initialized module
  certainty: hint
  speculative: true
  advice:
    en: >-
      The copy of the package that was loaded has no `{{ name }}`, which usually means that the
      importing code was written for another version. Install the version that its requirements
      name, or check out the examples at the tag of your installed release. If both sides belong to
      one package, uninstall it, delete its leftover folder and install it again; also check that a
      source folder is not hiding it.
    zh: >-
      实际加载的包里没有 `{{ name }}`，通常是导入它的代码对应该包的另一个版本。请安装其 requirements 指定的版本，或把示例代码切换到与已安装版本一致的 tag。如果两边属于同一个包，请卸载并删除残留目录后重装，同时确认没有同名源码目录遮蔽它。
  variants:
    - when: {name: '_pb2(_grpc)?$'}
      advice:
        en: >-
          `{{ name }}` is generated from a `.proto` file, and the copy of the package that was
          loaded does not have it. If that is a released package, uninstall it, delete its leftover
          folder and install it again. In a source checkout, run the project's `protoc ...
          --python_out=.` step, then install the package again so that the generated files are
          included.
        zh: >-
          `{{ name }}` 由 `.proto` 文件生成，而实际加载的包里没有它。如果用的是正式发布的安装包，请卸载并删除残留目录后重装。如果用的是源码，请先执行项目的 `protoc ... --python_out=.` 步骤，再重新安装该包，使生成的文件包含在内。
      examples: 'ImportError: cannot import name ''shapes_pb2'' from ''demo.protos'''
  fallback: true
  source: https://github.com/python/cpython/blob/01c16a80a126478a38938d593be201aaa7c52763/Doc/library/sys_path_init.rst
  provenance: https://coderancher.us/2025/03/27/handling-import-conflicts-in-python-versions-3-7-to-3-13
  examples: 'ImportError: cannot import name ''load_plan'' from ''demo.utils'' (/opt/env/demo/utils.py)'

- id: py-shadowed-module
  regex:
    - 'partially initialized module ''(?P<name>\w+)'' \(most likely due to a circular import\) \(.*\w\.py\)'
    # This form gives no path, and RE2 cannot compare two names, so both come from one list.
    - 'File "(?:[^"\n]*[/\\])?(?P<name>torch|torchvision|numpy|pandas|scipy|sklearn|matplotlib|cv2|tensorflow|keras|paddle|paddleocr|transformers|vllm|gradio|streamlit|openai|whisper|requests|random|json|csv|turtle)\.py", line \d+.*\n.*\s+(?:[~^]+\s+)?AttributeError: partially initialized module ''(?:torch|torchvision|numpy|pandas|scipy|sklearn|matplotlib|cv2|tensorflow|keras|paddle|paddleocr|transformers|vllm|gradio|streamlit|openai|whisper|requests|random|json|csv|turtle)'' has no attribute'
  unless_regex:
    - 'circular import\) \(.*(?:-packages|__init__)'
    - '(?:-packages[/\\][^"\n]*|[/\\]lib[/\\](?:python[\d.]+/)?\w+)\.py", line \d+.*\n.*\s+(?:[~^]+\s+)?AttributeError: partially initialized'
  certainty: hint
  advice:
    en: >-
      A file named `{{ name }}.py` is being imported in place of the module of that name, or imports
      itself in a circle. If that file in the traceback is a script of yours, rename it and delete
      the `__pycache__` folder beside it.
    zh: >-
      名为 `{{ name }}.py` 的文件顶替了同名模块被导入，或者它自身存在循环导入。如果堆栈中的这个文件是你自己的脚本，请给它改名，并删除同目录下的 `__pycache__`。
  fallback: true
  source: https://github.com/python/cpython/blob/01c16a80a126478a38938d593be201aaa7c52763/Doc/library/sys_path_init.rst
  provenance: https://coderancher.us/2025/03/27/handling-import-conflicts-in-python-versions-3-7-to-3-13
  examples:
    - 'ImportError: cannot import name ''randint'' from partially initialized module ''random'' (most likely due to a circular import) (/srv/app/random.py)'
    - "  File \"/srv/app/torch.py\", line 2, in <module>\n    print(torch.rand(3))\nAttributeError: partially initialized module 'torch' has no attribute 'rand' (most likely due to a circular import)"
  near_misses:
    - "  File \"/opt/env/site-packages/demo/torch.py\", line 2, in <module>\n    Base = torch.nn.Module\nAttributeError: partially initialized module 'torch' has no attribute 'nn' (most likely due to a circular import)"
    - "  File \"/srv/demo/backends/torch.py\", line 2, in <module>\n    Base = demo.Backend\nAttributeError: partially initialized module 'demo' has no attribute 'Backend' (most likely due to a circular import)"
    - "  File \"/srv/app/train.py\", line 2, in <module>\n    print(torch.rand(3))\nAttributeError: partially initialized module 'torch' has no attribute 'rand' (most likely due to a circular import)"

- id: py-tkinter-missing
  regex: '(?-i:No module named ''_?tkinter''|No module named _tkinter\b)'
  unless_regex: 'pyinstaller|\bnuitka\b|cx_freeze|_MEI\d+'
  unless_said: 'python[\d.]*-tk'
  advice:
    en: >-
      This Python has no Tk support, and pip cannot add it. Install `python3-tk` on Debian or
      Ubuntu, `python3-tkinter` on Fedora, or Homebrew's `python-tk` for your Python version. For a
      Python built from source or by pyenv, install `tk-dev` (`tcl-tk` on macOS) and build it again.
      On Windows, modify the installation and tick "tcl/tk and IDLE"; the embeddable package has no
      Tk.
    zh: >-
      当前 Python 不带 Tk 支持，且无法通过 pip 补装。Debian 或 Ubuntu 请安装 `python3-tk`，Fedora 安装 `python3-tkinter`，Homebrew 安装与 Python 版本对应的 `python-tk`。源码编译或 pyenv 安装的 Python，需先安装 `tk-dev`（macOS 上为 `tcl-tk`）再重新编译。Windows 上请修改安装并勾选“tcl/tk and IDLE”；嵌入式版本不含 Tk。
  provenance:
    - https://github.com/Maxmad68/PyTouchBar/issues/11
    - https://github.com/AronChung/blog/issues/103
  examples:
    - "ModuleNotFoundError: No module named '_tkinter'"
    - "ModuleNotFoundError: No module named 'tkinter'"
  near_misses:
    - "ModuleNotFoundError: No module named 'Tkinter'"
    - "ImportError: No module named tkinter"
