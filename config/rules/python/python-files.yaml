# Paths, damaged files and programs that a Python script cannot find.

- id: py-json-file-empty
  match: 'JSONDecodeError: Expecting value: line 1 column 1 (char 0)'
  context_regex: '\bjson\.load\(.*\n(?:.*\n){0,14}.*JSONDecodeError'
  unless:
    - '.json()'
    - 'urlopen'
    - 'complexjson'
  certainty: hint
  advice:
    en: >-
      The JSON file opened just before `json.load` in the traceback is empty or is not JSON, often
      after an interrupted write or download. Restore it, or move it away if it is a config or cache
      file that the program writes itself.
    zh: >-
      调用栈中 `json.load` 读取的那个文件为空或不是 JSON，常见于写入或下载被中断之后。请恢复该文件；如果是程序自己生成的配置或缓存文件，移走后让它重新生成即可。
  outranks:
    - py-json-empty
  provenance: https://github.com/vladmandic/sdnext/issues/1680
  examples: "    settings = json.load(f)\njson.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)"
  near_misses: "    body = response.json()\njson.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)"

- id: py-tilde-path
  regex: '\[Errno 2\] [^:\n]+: u?''~/'
  unless_said: 'expanduser'
  advice:
    en: >-
      Python does not expand `~` in a path, so it looked for a folder literally named `~`. Give the
      full path, or pass it through `os.path.expanduser`.
    zh: >-
      Python 不会展开路径中的 `~`，而是去找一个名为 `~` 的目录。请写完整路径，或先用 `os.path.expanduser` 处理。
  provenance: https://github.com/pysam-developers/pysam/issues/837
  examples: "FileNotFoundError: [Errno 2] No such file or directory: '~/data/train.csv'"
  near_misses: "FileNotFoundError: [Errno 2] No such file or directory: '/srv/data/train.csv'"

- id: py-backslash-path
  regex:
    - '\(unicode error\) ''unicodeescape'' codec can''t decode'
    - '\[Errno 22\] Invalid argument: ''[a-z]:(?:[^''\n]*[^\\''\n])?\\x0[78bc]'
  advice:
    en: >-
      A backslash in a Windows path was read as an escape, such as `\U`, `\a` or `\t`. Write the
      path as a raw string (`r"C:\data\a.txt"`) or with forward slashes.
    zh: >-
      Windows 路径中的反斜杠被当成了转义符，如 `\U`、`\a`、`\t`。请把路径写成原始字符串（`r"C:\data\a.txt"`），或改用正斜杠。
  provenance: https://bobbyhadz.com/blog/python-unicode-error-unicodeescape-codec-cant-decode-bytes
  examples:
    - 'SyntaxError: (unicode error) ''unicodeescape'' codec can''t decode bytes in position 2-3: truncated \UXXXXXXXX escape'
    - 'OSError: [Errno 22] Invalid argument: ''D:\\sets\x08ird.png'''
  near_misses: 'OSError: [Errno 22] Invalid argument: ''D:\\sets\\x08.png'''

- id: py-source-encoding
  match: "SyntaxError: (unicode error) 'utf-8' codec can't decode"
  advice:
    en: >-
      The `.py` file named in the error was saved in a local encoding such as GBK, and Python reads
      source as UTF-8. Save the file again as UTF-8 in your editor.
    zh: >-
      报错中的 `.py` 文件是以 GBK 等本地编码保存的，而 Python 按 UTF-8 读取源码。请在编辑器中把它转换为 UTF-8 编码后保存。
  provenance: http://www.xdnf.cn/news/406243.html
  examples: "SyntaxError: (unicode error) 'utf-8' codec can't decode byte 0xd6 in position 4: invalid continuation byte"
  near_misses: "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xd6 in position 4"

- id: py-pickle-truncated
  match: 'UnpicklingError: pickle data was truncated'
  unless_regex: 'from_parent|pickle\.loads|\brecv|socket|zmq'
  certainty: hint
  advice:
    en: >-
      The file being loaded is incomplete, usually because its download or save was interrupted.
      Delete it, including any cached copy, and download or save it again.
    zh: >-
      正在加载的文件不完整，通常是下载或保存时被中断了。请删除它（包括缓存中的副本），再重新下载或保存。
  fallback: true
  provenance:
    - https://github.com/graphdeeplearning/benchmarking-gnns/issues/40
    - https://github.com/futscdav/Chunkmogrify/issues/3
  examples: "    table = pickle.load(f)\n_pickle.UnpicklingError: pickle data was truncated"
  near_misses: "    self = reduction.pickle.load(from_parent)\n_pickle.UnpicklingError: pickle data was truncated"

- id: py-ffmpeg-missing
  regex:
    - '\[Errno 2\] [^:\n]+: ''ff(?:mpeg|probe)'''
    - 'ffmpeg was not found but is required to load audio files'
    - 'whisper\\audio\.py", line \d+, in load_audio\s(?:.*\n){1,20}.*FileNotFoundError: \[WinError 2\]'
    - '\bffmpeg\\_(?:probe|run)\.py", line \d+, in (?:probe|run_async)\s(?:.*\n){1,20}.*FileNotFoundError: \[WinError 2\]'
  advice:
    en: >-
      The `ffmpeg` program is not on `PATH`; pip packages such as `ffmpeg-python` only wrap it.
      Install it with `apt install ffmpeg`, `brew install ffmpeg` or `conda install -c conda-forge
      ffmpeg`. On Windows, add its `bin` folder to `PATH` and open a new terminal.
    zh: >-
      `PATH` 中没有 `ffmpeg` 程序，`ffmpeg-python` 等 pip 包只是对它的封装。请执行 `apt install ffmpeg`、`brew install ffmpeg` 或 `conda install -c conda-forge ffmpeg` 安装。Windows 上请把它的 `bin` 目录加入 `PATH` 并重新打开终端。
  provenance:
    - https://github.com/kkroening/ffmpeg-python/issues/153
    - https://github.com/kkroening/ffmpeg-python/issues/251
  examples:
    - "FileNotFoundError: [Errno 2] No such file or directory: 'ffprobe'"
    - "ValueError: ffmpeg was not found but is required to load audio files from filename"
    - "  File \"C:\\env\\whisper\\audio.py\", line 58, in load_audio\n    out = run(cmd, capture_output=True, check=True).stdout\nFileNotFoundError: [WinError 2] 系统找不到指定的文件。"
    - "  File \"C:\\env\\ffmpeg\\_probe.py\", line 20, in probe\n    p = subprocess.Popen(args)\nFileNotFoundError: [WinError 2] The system cannot find the file specified"
  near_misses: "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg.log'"

- id: nltk-data-missing
  regex:
    - 'Resource (?:''|\S?\[93m)?(?P<name>\w+)(?:''|\S?\[0m)? not found\.\s+Please use the NLTK Downloader'
    - 'Resource\s+u?''(?:corpora|tokenizers|taggers|chunkers|sentiment)/(?P<name>\w+)[^''\s]*''\s+not\s+found\.\s+Please\s+use\s+the\s+NLTK'
  advice:
    en: >-
      NLTK's data is not installed with the package: run `python -m nltk.downloader {{ name }}`. If
      the download is blocked, get the zip from the `gh-pages` branch of `nltk/nltk_data` on GitHub
      and unpack it under a folder listed after `Searched in`, keeping its subfolder, such as
      `tokenizers` or `corpora`.
    zh: >-
      NLTK 的数据不随包安装，请执行 `python -m nltk.downloader {{ name }}`。如果无法联网下载，请从 GitHub 上 `nltk/nltk_data` 的 `gh-pages` 分支获取对应的压缩包，解压到 `Searched in` 所列的任一目录下，并保留 `tokenizers`、`corpora` 等子目录。
  provenance:
    - https://github.com/nltk/nltk/issues/3293
    - https://github.com/ljk99/ttcode/issues/24
  examples:
    - "LookupError:\n  Resource stopwords not found.\n  Please use the NLTK Downloader to obtain the resource:"
    - "LookupError:\n  Resource [93mpunkt[0m not found.\n  Please use the NLTK Downloader to obtain the resource:"
    - "LookupError:\n  Resource 'corpora/wordnet.zip/wordnet/' not found.  Please\n  use the NLTK Downloader to obtain the resource:"

- id: py-posix-path-pickle
  regex: 'cannot instantiate ''?(?P<kind>PosixPath|WindowsPath)''? on your system'
  context_regex: 'pickle|torch\.(?:hub\.)?load|load_learner|checkpoint|yolov5|\.(?:pth?|pkl|ckpt)\b'
  advice:
    en: >-
      The file was saved on Linux or macOS and holds `pathlib` paths that Windows cannot create.
      Just before loading it, run `import pathlib; pathlib.PosixPath = pathlib.WindowsPath`, and put
      the original back afterwards. To make such a file portable, store its paths as strings.
    zh: >-
      这个文件保存于 Linux 或 macOS，其中的 `pathlib` 路径对象无法在 Windows 上创建。请在加载前执行 `import pathlib; pathlib.PosixPath = pathlib.WindowsPath`，加载后再恢复原值。要让文件跨平台可用，保存时请把路径转成字符串。
  variants:
    - when: {kind: WindowsPath}
      certainty: hint
      advice:
        en: >-
          The file was probably saved on Windows, with `pathlib` paths that this system cannot
          create. Just before loading it, run `import pathlib; pathlib.WindowsPath =
          pathlib.PosixPath`. If the code has the opposite assignment, which is a workaround for
          Windows, remove that instead.
        zh: >-
          这个文件很可能保存于 Windows，其中的 `pathlib` 路径对象无法在当前系统上创建。请在加载前执行 `import pathlib; pathlib.WindowsPath = pathlib.PosixPath`。如果代码里已有方向相反的赋值（那是针对 Windows 的变通办法），则应把它删掉。
      examples: "    result = unpickler.load()\nNotImplementedError: cannot instantiate 'WindowsPath' on your system"
  provenance:
    - https://github.com/hwchase17/notion-qa/issues/12
    - https://github.com/ultralytics/yolov5/issues/10240
  examples: "    store = pickle.load(f)\nNotImplementedError: cannot instantiate 'PosixPath' on your system"
  near_misses: "    root = PosixPath('data')\nNotImplementedError: cannot instantiate 'PosixPath' on your system"

- id: py-tesseract-missing
  regex: '\btesseract(?:\.exe)? is not installed or it''s not in your path'
  unless_said: 'tesseract_cmd|tesseract is installed'
  advice:
    en: >-
      `pytesseract` only wraps the Tesseract program, which pip does not install. Run `apt install
      tesseract-ocr` or `brew install tesseract`. On Windows, run the Tesseract installer, then add
      its folder to `PATH` or set `pytesseract.pytesseract.tesseract_cmd` to the full path of
      `tesseract.exe`. If the code already sets that path, correct it for this machine.
    zh: >-
      `pytesseract` 只是对 Tesseract 程序的封装，pip 不会安装该程序。请执行 `apt install tesseract-ocr` 或 `brew install tesseract`。Windows 上请运行 Tesseract 安装包，再把安装目录加入 `PATH`，或把 `pytesseract.pytesseract.tesseract_cmd` 设为 `tesseract.exe` 的完整路径。如果代码里已写死这个路径，请改成本机的实际路径。
  provenance:
    - https://github.com/konstantint/PassportEye/issues/43
    - https://github.com/utkusen/shotlooter/issues/9
  examples: "pytesseract.pytesseract.TesseractNotFoundError: tesseract is not installed or it's not in your PATH."
  near_misses: "Tesseract is installed, yet one call in a thousand fails.\nTesseractNotFoundError: tesseract is not installed or it's not in your path"

- id: py-graphviz-missing
  match:
    - "make sure the Graphviz executables are on your systems' PATH"
    - "GraphViz's executables not found"
  unless_said: '(?:apt|apt-get|brew|conda) install .*graphviz'
  advice:
    en: >-
      The pip packages `graphviz` and `pydot` do not include Graphviz's `dot` program. Install it
      with `apt install graphviz`, `brew install graphviz` or `conda install -c conda-forge
      python-graphviz`. On Windows, run the Graphviz installer and add its `bin` folder to `PATH`.
      Check with `dot -V`, then restart the terminal, IDE or notebook server.
    zh: >-
      pip 安装的 `graphviz` 和 `pydot` 不包含 Graphviz 的 `dot` 程序。请执行 `apt install graphviz`、`brew install graphviz` 或 `conda install -c conda-forge python-graphviz`。Windows 上请运行 Graphviz 安装包，并把它的 `bin` 目录加入 `PATH`。用 `dot -V` 确认后，重启终端、IDE 或 notebook 服务。
  provenance:
    - https://github.com/xflr6/graphviz/issues/68
    - https://github.com/xflr6/graphviz/issues/162
  examples: "graphviz.backend.ExecutableNotFound: failed to execute ['dot', '-Tsvg'], make sure the Graphviz executables are on your systems' PATH"
  near_misses: "I ran brew install graphviz first.\nInvocationException: GraphViz's executables not found"

- id: py-libmagic-missing
  match: 'ImportError: failed to find libmagic'
  unless_said: 'libmagic1|install(?:ed)? libmagic|python-magic-bin'
  advice:
    en: >-
      `python-magic` needs the C library libmagic, which it does not include. Run `apt install
      libmagic1`, `brew install libmagic` or `conda install -c conda-forge libmagic`. On Windows,
      uninstall `python-magic` and install `python-magic-bin`, which has the DLLs.
    zh: >-
      `python-magic` 依赖 C 库 libmagic，但并不自带。请执行 `apt install libmagic1`、`brew install libmagic` 或 `conda install -c conda-forge libmagic`。Windows 上请卸载 `python-magic`，改装自带 DLL 的 `python-magic-bin`。
  provenance:
    - https://github.com/ahupp/python-magic/issues/313
    - https://github.com/YelpArchive/elastalert/issues/1927
  examples: 'ImportError: failed to find libmagic.  Check your installation'
  near_misses: "The image has libmagic1.\nImportError: failed to find libmagic.  Check your installation"

- id: spacy-model-missing
  regex: '\[E050\] Can''t find model ''(?P<name>[a-z]{2}_(?:core|ent|dep)_(?:web|news|wiki)_(?:sm|md|lg|trf))'''
  unless_regex: 'pyinstaller|\bnuitka\b|_MEI\d+'
  unless_said: 'spacy download'
  advice:
    en: >-
      spaCy's models are separate packages. Run `python -m spacy download {{ name }}` with the
      interpreter that runs the script, and restart the kernel in a notebook. If the download is
      blocked, get the wheel for your spaCy version from the releases of `explosion/spacy-models` on
      GitHub and install it with pip.
    zh: >-
      spaCy 的模型需要单独安装。请用运行脚本的解释器执行 `python -m spacy download {{ name }}`，notebook 中装完需重启内核。如果无法联网下载，请从 GitHub 上 `explosion/spacy-models` 的 Releases 获取与 spaCy 版本对应的 wheel，再用 pip 安装。
  provenance:
    - https://github.com/explosion/spaCy/issues/8820
    - https://github.com/DeepVAC/TorchPod/issues/57
  examples: "OSError: [E050] Can't find model 'en_core_web_sm'. It doesn't seem to be a Python package or a valid path to a data directory."
  near_misses: "OSError: [E050] Can't find model 'output/model-best'. It doesn't seem to be a Python package or a valid path to a data directory."
