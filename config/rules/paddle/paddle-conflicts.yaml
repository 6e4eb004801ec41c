# PaddlePaddle beside other native libraries, and in packaged applications.

- id: paddle-zlib-crash
  regex: 'Segmentation fault\W+is detected by the operating system'
  context_regex: '\b0\s+inflateReset2'
  when: {paddle: '>=2.6,<3'}
  certainty: fix
  advice:
    en: >-
      A crash in zlib's `inflateReset2` is a known problem of the Paddle 2.6 wheels for Linux,
      typically while PaddleOCR unpacks a model. Install Paddle 2.5.2 instead: `python -m pip
      install paddlepaddle==2.5.2`, or the same release of `paddlepaddle-gpu`.
    zh: >-
      在 zlib 的 `inflateReset2` 中崩溃是 Linux 版 Paddle 2.6 的已知问题，常发生在 PaddleOCR 解压模型时。请改装 Paddle 2.5.2：`python -m pip install paddlepaddle==2.5.2`，GPU 版请安装同版本的 `paddlepaddle-gpu`。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/13127
    - https://github.com/PaddlePaddle/PaddleOCR/issues/12075
    - https://github.com/PaddlePaddle/PaddleOCR/issues/11530
  examples: "C++ Traceback (most recent call last):\n0   inflateReset2\nFatalError: `Segmentation fault` is detected by the operating system."
  near_misses: "paddlepaddle 2.5.2\n0   inflateReset2\nFatalError: `Segmentation fault` is detected by the operating system."

- id: paddle-torch-types
  regex: 'generic_type: type "_(?:gpu|Cuda)DeviceProperties" is already registered'
  context: 'paddle'
  certainty: fix
  advice:
    en: >-
      The GPU builds of Paddle and PyTorch register the same type, so they cannot be imported into
      one process, in either order. Run them in separate processes, importing each only in its own,
      or use the CPU build `paddlepaddle`. Users also report that `paddlepaddle-gpu` 2.4.2 has no
      such clash; it needs Python 3.10 or older.
    zh: >-
      GPU 版的 Paddle 和 PyTorch 注册了同一个类型，无论谁先导入，都不能在同一个进程里共存。请把它们放在不同的进程里并各自导入，或改用 CPU 版 `paddlepaddle`。也有用户反馈 `paddlepaddle-gpu` 2.4.2 没有这个冲突，该版本要求 Python 3.10 或更低。
  source: https://github.com/PaddlePaddle/Paddle/issues/56812
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/10265
    - https://github.com/PaddlePaddle/PaddleOCR/issues/10558
    - https://github.com/PaddlePaddle/Paddle/issues/68570
  examples: "import torch, paddle\nImportError: generic_type: type \"_gpuDeviceProperties\" is already registered!"
  near_misses: "import torch\nRuntimeError: generic_type: type \"_CudaDeviceProperties\" is already registered!"

- id: paddle-torch-dll
  regex: 'WinError 127\].*Error loading .*torch.{1,2}lib.{1,2}shm\.dll'
  context: 'paddle'
  certainty: fix
  advice:
    en: >-
      On Windows, PyTorch can fail to load after Paddle, and PaddleOCR's dependencies import it
      whenever it is installed. Put `import torch` before any Paddle import, or run `pip uninstall
      torch` if you do not need it.
    zh: >-
      在 Windows 上，先加载 Paddle 可能导致 PyTorch 加载失败，而只要装了 PyTorch，PaddleOCR 的依赖就会导入它。请把 `import torch` 放在所有 Paddle 相关的导入之前；如果用不到它，也可以执行 `pip uninstall torch`。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/14979
    - https://github.com/pytorch/pytorch/issues/147274
  examples: "from paddleocr import PaddleOCR\nOSError: [WinError 127] The specified procedure could not be found. Error loading \"C:\\env\\torch\\lib\\shm.dll\" or one of its dependencies."

- id: paddlex-packaged
  regex:
    - 'requires additional dependencies\. To install them, run .pip install "paddlex'
    - 'A dependency error occurred during pipeline creation'
    - 'No such file or directory: .*paddlex[\\/]+\.version'
  context_regex: 'pyinstaller|auto-py-to-exe|nuitka|_MEI\d|pyimod0\d|打包|File "paddlex[\\/]utils[\\/]deps\.py'
  unless: 'copy-metadata'
  certainty: fix
  advice:
    en: >-
      PaddleX needs its data files and finds its dependencies by their package metadata, and a
      packaged program has neither by default. Run PyInstaller with `--collect-data paddlex
      --collect-binaries paddle` and a `--copy-metadata` for each installed PaddleX dependency; the
      script in PaddleOCR's packaging guide builds that command. Nuitka is not supported.
    zh: >-
      PaddleX 需要自带的数据文件，并通过包的元数据检查依赖，而打包时默认不会带上它们。请给 PyInstaller 加上 `--collect-data paddlex --collect-binaries paddle`，并为每个已安装的 PaddleX 依赖加上 `--copy-metadata`；PaddleOCR 打包文档里的脚本可以生成这条命令。Nuitka 目前不受支持。
  source: https://github.com/PaddlePaddle/PaddleX/issues/4264
  provenance: https://github.com/PaddlePaddle/PaddleOCR/blob/09a41dddddd3489a71cf8ace459aa80918c10cdb/docs/version3.x/deployment/packaging.en.md
  examples:
    - "Built with PyInstaller:\nRuntimeError: `OCR` requires additional dependencies. To install them, run `pip install \"paddlex[ocr]\"`"
    - "FileNotFoundError: [Errno 2] No such file or directory: '/tmp/_MEI1234/paddlex/.version'"
    - "  File \"paddlex\\utils\\deps.py\", line 194, in require_extra\nRuntimeError: A dependency error occurred during pipeline creation."
  near_misses: 'RuntimeError: A dependency error occurred during pipeline creation.'

- id: paddle-packaged-mkl
  regex: 'dynamic library \((?:mklml\.dll|libmklml_intel\.so)\) that Paddle depends on'
  context_regex: 'pyinstaller|auto-py-to-exe|_MEI\d|pyimod0\d'
  unless: 'collect-binaries'
  certainty: fix
  advice:
    en: >-
      This library ships in `paddle/libs` and is loaded at run time, so PyInstaller misses it.
      Package again with `--collect-binaries paddle`. Use Paddle's own copy rather than a separate
      MKL download.
    zh: >-
      这个库随飞桨放在 `paddle/libs` 下，运行时才加载，所以 PyInstaller 没有收集到它。请加上 `--collect-binaries paddle` 重新打包。请使用飞桨自带的这份库，不要另外下载 MKL。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/blob/09a41dddddd3489a71cf8ace459aa80918c10cdb/docs/version3.x/deployment/packaging.en.md
    - https://github.com/PaddlePaddle/PaddleOCR/issues/13323
    - https://github.com/PaddlePaddle/PaddleOCR/issues/13121
  examples: "Built with PyInstaller:\nRuntimeError: (PreconditionNotMet) The third-party dynamic library (mklml.dll) that Paddle depends on is not configured correctly. (error code is 126)"
  near_misses: 'RuntimeError: (PreconditionNotMet) The third-party dynamic library (mklml.dll) that Paddle depends on is not configured correctly. (error code is 182)'

- id: paddle-cudnn-dll-clash
  regex: 'WinError 127\].*Error loading .*paddle[\\/]+\.\.[\\/]+nvidia[\\/]+(?:cudnn|cublas)[\\/]'
  certainty: hint
  advice:
    en: >-
      This DLL exists, but probably clashes with another version of the same NVIDIA library, from
      PyTorch or a system-wide install. Try `paddlepaddle-gpu` in a fresh environment without
      PyTorch; if you need both, keep them apart or use the CPU build of Paddle. For a cuDNN file,
      others got past it by renaming `site-packages\nvidia\cudnn\bin`, which leaves only the other
      copy to load.
    zh: >-
      这个 DLL 是存在的，但很可能与 PyTorch 自带或系统里安装的另一个版本的 NVIDIA 库冲突。请在没有 PyTorch 的新环境里试试 `paddlepaddle-gpu`；如果两者都要用，请分开安装，或改用 CPU 版 Paddle。如果报错的是 cuDNN 的文件，也有用户把 `site-packages\nvidia\cudnn\bin` 改名，只加载另一份 cuDNN，从而绕过了问题。
  source: https://github.com/PaddlePaddle/Paddle/issues/75939
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/14904
  examples: 'OSError: [WinError 127] The specified procedure could not be found. Error loading "C:\env\site-packages\paddle\..\nvidia\cudnn\bin\cudnn_cnn64_9.dll" or one of its dependencies.'
  near_misses: 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\site-packages\paddle\..\nvidia\cudnn\bin\cudnn_cnn64_9.dll" or one of its dependencies.'

- id: paddleocr-tools-shadowed
  match: "No module named 'tools.infer'"
  context_regex: 'paddleocr\.py|from paddleocr import'
  unless_regex: 'pyinstaller|_MEI\d|pyimod0\d|nuitka'
  certainty: fix
  advice:
    en: >-
      PaddleOCR 2.x imports its own `tools` folder by that bare name, and another `tools` is found
      first. Upgrade with `pip install "paddleocr>=2.10,<3"`, or find the other one with `python -c
      "import tools; print(tools)"`: rename it if it is yours, or uninstall the package that brought
      it (such as `tools` or `detectron2`).
    zh: >-
      PaddleOCR 2.x 直接用 `tools` 这个名字导入自己的目录，而 Python 先找到了另一个 `tools`。请执行 `pip install "paddleocr>=2.10,<3"` 升级，或用 `python -c "import tools; print(tools)"` 找到它：如果是自己的代码就改名，如果来自其他包（如 `tools`、`detectron2`）就卸载该包。
  source: https://github.com/PaddlePaddle/PaddleOCR/issues/1024
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/pull/13348
    - https://github.com/PaddlePaddle/PaddleOCR/issues/4744
  examples: "from paddleocr import PaddleOCR\nModuleNotFoundError: No module named 'tools.infer'"
  near_misses:
    - "python demo/run.py\nModuleNotFoundError: No module named 'tools.infer'"
    - "Built with PyInstaller:\nfrom paddleocr import PaddleOCR\nModuleNotFoundError: No module named 'tools.infer'"

- id: paddleocr-packaged
  regex:
    - 'No module named ''(?:tools|tools\.infer|ppocr|ppstructure)'''
    - 'No such file or directory: .*paddleocr[\\/]+tools[\\/]+__init__\.py'
  context_regex: '(?s)(?:pyinstaller|auto-py-to-exe|_MEI\d|pyimod0\d).*paddleocr|paddleocr.*(?:pyinstaller|auto-py-to-exe|_MEI\d|pyimod0\d)'
  unless_regex: 'collect.all\W+paddleocr|nuitka'
  certainty: hint
  advice:
    en: >-
      PaddleOCR 2.x loads `tools` and `ppocr` from its own folder at run time, so PyInstaller leaves
      them out. Package again with `--collect-all paddleocr --collect-binaries paddle`. Their
      imports are missed too: add a `--hidden-import` for each module that is then reported, such as
      `shapely`, `pyclipper` or `imghdr`.
    zh: >-
      PaddleOCR 2.x 在运行时才从自己的目录加载 `tools` 和 `ppocr`，所以 PyInstaller 没有收集它们。请加上 `--collect-all paddleocr --collect-binaries paddle` 重新打包。它们依赖的模块也可能被漏掉：之后提示缺少哪个（如 `shapely`、`pyclipper`、`imghdr`），就用 `--hidden-import` 补上。
  source: https://github.com/PaddlePaddle/PaddleOCR/pull/10502
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/3740
  examples:
    - "Built with PyInstaller:\n  File \"paddleocr\\paddleocr.py\", line 30, in <module>\nModuleNotFoundError: No module named 'tools'"
    - "FileNotFoundError: [Errno 2] No such file or directory: '/tmp/_MEI1234/paddleocr/tools/__init__.py'"
  near_misses: "from paddleocr import PaddleOCR\nModuleNotFoundError: No module named 'ppocr'"

- id: paddle-packaged-proto
  match: "No module named 'framework_pb2'"
  context_regex: 'pyinstaller|auto-py-to-exe|pyimod0\d|打包|File "paddle[\\/]fluid[\\/]proto'
  certainty: hint
  advice:
    en: >-
      Paddle's `pass_desc_pb2.py` imports its neighbour by a bare name, which fails once the program
      is packaged. In `site-packages/paddle/fluid/proto/pass_desc_pb2.py`, change that line to `from
      . import framework_pb2 as framework__pb2`, then package again with `--clean`.
    zh: >-
      Paddle 的 `pass_desc_pb2.py` 直接按模块名导入同目录下的文件，打包后就找不到了。请把 `site-packages/paddle/fluid/proto/pass_desc_pb2.py` 里的这一行改成 `from . import framework_pb2 as framework__pb2`，再加上 `--clean` 重新打包。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/4640
    - https://github.com/PaddlePaddle/PaddleOCR/issues/5326
  examples: "Built with PyInstaller:\nModuleNotFoundError: No module named 'framework_pb2'"
  near_misses: "ModuleNotFoundError: No module named 'framework_pb2'"
