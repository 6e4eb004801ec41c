# PaddlePaddle: installing, building, importing, and versions that do not fit.

- id: paddle-xpu-download
  regex: 'extern_xpu-download\] (?:Error|错误) ?\d+'
  certainty: hint
  advice:
    en: >-
      The build stopped while `wget` was fetching the Kunlun SDK archives (exit code 4 is a network
      failure, 8 an HTTP error), and its `-q` hides the reason. On the build machine, run
      `wget -S --spider` on the address in the last `wget` command of the log and post the output:
      it tells a broken link from a local network or proxy problem.
    zh: >-
      编译停在用 `wget` 下载昆仑 SDK 的步骤（退出码 4 表示网络错误，8 表示 HTTP 错误），脚本带了 `-q`，看不到具体原因。请在编译机上对日志里最后一条 `wget` 命令的地址执行 `wget -S --spider` 并贴出输出，以区分链接问题和本机的网络、代理问题。
  source: https://github.com/PaddlePaddle/Paddle/issues/56781
  provenance:
    - https://gnu.org/software/wget/manual/html_node/Exit-Status.html
    - https://github.com/PaddlePaddle/Paddle/issues/68926
  examples: 'make[2]: *** [CMakeFiles/extern_xpu.dir/build.make:88: xpu/src/extern_xpu-stamp/extern_xpu-download] Error 8'
  near_misses: 'make[2]: *** [CMakeFiles/extern_xpu.dir/build.make:70: xpu/src/extern_xpu-stamp/extern_xpu-install] Error 1'

- id: paddle-k200
  regex: '\bK200\b'
  context_regex: '\bhangs?\b|\bstuck\b|卡住|卡死'
  when: {paddle: '>=2.4'}
  needs: [paddle]
  certainty: hint
  advice:
    en: >-
      Paddle reportedly dropped the Kunlun K200 after 2.3, and training may hang on that card. Try a
      2.2 release, or a newer card such as the R200.
    zh: >-
      据反馈，Paddle 2.3 之后不再支持昆仑 K200，在这张卡上训练可能卡住。可以试试 2.2 版本，或换用 R200 等较新的卡。
  source: https://github.com/PaddlePaddle/Paddle/issues/56781
  provenance: https://github.com/PaddlePaddle/Paddle/issues/56661
  examples: "paddlepaddle 2.5.1\nTraining on a K200 hangs in the first step."
  near_misses: "paddlepaddle 2.2.2\nTraining on a K200 hangs in the first step."

- id: paddle-wheel-index
  regex: '(?:No matching distribution found for|satisfies the requirement) paddlepaddle[-_]gpu==(?:[02]\.[\w.]+\.post\d+|3\.)'
  unless_regex: 'Python3\d+-32\b'
  certainty: hint
  advice:
    en: >-
      GPU wheels with a `.postNNN` suffix, and those of 3.x, come from Paddle's own index, and only
      for 64-bit Python of certain versions (3.10 at most for Paddle 2.4). Check yours with `python
      -VV`, and use the `-f` or `-i` address that the install page on paddlepaddle.org.cn gives for
      your system and CUDA. If that page lists a matching `.whl`, you can also download it and
      install the file.
    zh: >-
      带 `.postNNN` 后缀的 GPU 包和 3.x 的 GPU 包由飞桨自己的源提供，且只支持特定版本的 64 位 Python（Paddle 2.4 最高支持 3.10）。请用 `python -VV` 确认，并使用 paddlepaddle.org.cn 安装页上与系统和 CUDA 对应的 `-f` 或 `-i` 地址。如果有匹配的 `.whl`，也可以直接下载后安装。
  outranks: [pip-no-distribution]
  source: https://github.com/PaddlePaddle/Paddle/issues/55671
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/54995
    - https://github.com/PaddlePaddle/Paddle/issues/44707
    - https://github.com/PaddlePaddle/Paddle/issues/68570
  examples:
    - 'ERROR: No matching distribution found for paddlepaddle-gpu==2.4.2.post117'
    - 'ERROR: Could not find a version that satisfies the requirement paddlepaddle-gpu==3.0.0 (from versions: 2.6.1, 2.6.2)'
  near_misses:
    - 'ERROR: No matching distribution found for paddleocr==9.9'
    - "C:\\Python38-32\\python.exe -m pip install paddlepaddle-gpu==2.4.2.post117\nERROR: No matching distribution found for paddlepaddle-gpu==2.4.2.post117"
    - 'ERROR: No matching distribution found for paddlepaddle-gpu==1.8.3.post107'

- id: paddle-wrong-package
  regex: 'No module named ''?(?:common|dual|tight|data|prox)\b'
  context: 'import common, dual, tight'
  certainty: fix
  advice:
    en: >-
      `paddle` is an unrelated package. The framework is called `paddlepaddle`: run
      `python -m pip install paddlepaddle` (or `paddlepaddle-gpu`), and do not install `common`,
      `dual` and the rest.
    zh: >-
      名为 `paddle` 的包与飞桨无关，飞桨的包名是 `paddlepaddle`。请执行 `python -m pip install paddlepaddle`（GPU 版为 `paddlepaddle-gpu`），不需要安装 `common`、`dual` 等包。
  source: https://github.com/PaddlePaddle/docs/blob/1d37f737fdc52e4533673420c639131c61c166fe/docs/faq/install_cn.md
  examples: "    import common, dual, tight, data, prox\nModuleNotFoundError: No module named 'common'"
  near_misses: "ModuleNotFoundError: No module named 'common'"

- id: paddle-not-installed
  regex: "No module named (?:'paddle'|paddle *$)"
  unless:
    - 'is not a package'
    - 'uwsgi'
    - 'pyinstaller'
  unless_regex: 'pip3? install paddlepaddle'
  certainty: fix
  advice:
    en: >-
      This interpreter has no PaddlePaddle, and toolkits such as PaddleHub, PaddleOCR or
      PaddleSpeech do not install it for you. Run `python -m pip install paddlepaddle` (or
      `paddlepaddle-gpu`; the package is not called `paddle`) with the same `python` that runs your
      code.
    zh: >-
      当前解释器里没有飞桨框架，PaddleHub、PaddleOCR、PaddleSpeech 等套件也不会自动安装它。请用运行代码的那个 `python` 执行 `python -m pip install paddlepaddle`（GPU 版为 `paddlepaddle-gpu`，注意包名不是 `paddle`）。
  source: https://github.com/PaddlePaddle/docs/blob/1d37f737fdc52e4533673420c639131c61c166fe/docs/faq/install_cn.md
  examples: "ModuleNotFoundError: No module named 'paddle'"
  near_misses: "ModuleNotFoundError: No module named 'paddle.nn'"

- id: paddle-shadowed
  regex:
    - 'module ''(?P<package>paddle)'' has no attribute ''(?:__version__|version)'''
    - 'run_check\(\)\s+\W*AttributeError: module ''(?P<package>paddle)'' has no attribute ''utils'''
    - 'module ''(?P<package>paddlehub)'' has no attribute ''Module'''
  certainty: hint
  advice:
    en: >-
      `import paddle` found something other than a whole PaddlePaddle, such as what is left after
      removing one of `paddlepaddle` and `paddlepaddle-gpu`, which share a folder. Run `python -m
      pip uninstall paddle paddlepaddle paddlepaddle-gpu`, install just one of the last two, and
      restart Python or the notebook kernel. Rename any `paddle.py` or `paddle` folder beside your
      script.
    zh: >-
      `import paddle` 导入的不是完整的飞桨，例如 `paddlepaddle` 和 `paddlepaddle-gpu` 共用一个目录，卸载其中一个就会破坏另一个。请执行 `python -m pip uninstall paddle paddlepaddle paddlepaddle-gpu`，只安装后两者之一，再重启 Python 或 notebook 内核。脚本目录下如有 `paddle.py` 或 `paddle` 文件夹，请改名。
  variants:
    - when: {package: 'paddlehub'}
      advice:
        en: >-
          A file or folder of your own is probably hiding a package. Rename any `paddlehub.py`,
          `paddle.py` or folder of those names beside your script, then restart Python or the
          notebook kernel. `print(paddlehub)` should show a path under `site-packages`.
        zh: >-
          很可能是自己的文件或文件夹与包重名了。请把脚本目录下的 `paddlehub.py`、`paddle.py` 或同名文件夹改名，再重启 Python 或 notebook 内核。`print(paddlehub)` 显示的路径应当在 `site-packages` 下。
      examples: "AttributeError: partially initialized module 'paddlehub' has no attribute 'Module'"
  provenance:
    - https://github.com/PaddlePaddle/PaddleFormers/issues/1233
    - https://github.com/PaddlePaddle/PaddleFormers/issues/2254
  examples:
    - "AttributeError: module 'paddle' has no attribute '__version__'"
    - "    paddle.utils.run_check()\nAttributeError: module 'paddle' has no attribute 'utils'"
  near_misses: "AttributeError: module 'paddle' has no attribute 'float8_e5m2'"

- id: paddle-needs-2
  regex:
    - 'module ''paddle'' has no attribute ''(?-i:Tensor|enable_static|disable_static|to_tensor|set_device|seed|nn|static|save|float32)'''
    - 'cannot import name ''Tensor'' from ''paddle'''
    - 'No module named ''paddle\.(?:nn|static|utils\.download)'''
  unless:
    - 'Did you mean: ''tensor'''
    - 'partially initialized module'
    - 'is not a package'
  when: {paddle: '<2.0'}
  certainty: hint
  advice:
    en: >-
      This API came with Paddle 2.0, so the interpreter is probably loading a 1.x release. Check
      with `python -c "import paddle; print(paddle.__version__)"`, then upgrade `paddlepaddle` (or
      `paddlepaddle-gpu`). To stay on 1.x, use a toolkit release or branch from that time, such as
      `paddlehub==1.8.3`.
    zh: >-
      这个接口从 Paddle 2.0 才开始提供，当前解释器加载的很可能是 1.x。请用 `python -c "import paddle; print(paddle.__version__)"` 确认，再升级 `paddlepaddle`（或 `paddlepaddle-gpu`）。如果要继续使用 1.x，请换用同期的套件版本或分支，例如 `paddlehub==1.8.3`。
  provenance:
    - https://github.com/PaddlePaddle/models/issues/5042
    - https://github.com/PaddlePaddle/PaddleDetection/issues/1683
    - https://github.com/PaddlePaddle/PaddleFormers/issues/1175
  examples:
    - "import paddlehub\nAttributeError: module 'paddle' has no attribute 'Tensor'"
    - 'AttributeError: module ''paddle'' has no attribute ''enable_static'''
    - "AttributeError: module 'paddle' has no attribute 'seed'"
  near_misses: "paddlehub with paddlepaddle 2.6.1\nAttributeError: module 'paddle' has no attribute 'Tensor'"

- id: paddle-fluid-removed
  match:
    - "No module named 'paddle.fluid'"
    - "module 'paddle' has no attribute 'fluid'"
    - "cannot import name 'fluid' from 'paddle'"
  unless:
    - 'is not a package'
    - "partially initialized module 'paddle'"
  when: {paddle: '>=2.6'}
  certainty: fix
  advice:
    en: >-
      `paddle.fluid` was removed in Paddle 2.6. Update the code or toolkit that imports it to the
      current APIs, or install an older Paddle: 2.5.2 is the last with `fluid`, and much of it, such
      as `fluid.layers.data`, needs 2.4.2 or older.
    zh: >-
      Paddle 2.6 移除了 `paddle.fluid`。请把用到它的代码或套件更新到新 API，或者安装旧版 Paddle：2.5.2 是最后一个带 `fluid` 的版本，而 `fluid.layers.data` 等很多接口需要 2.4.2 或更早的版本。
  source: https://github.com/PaddlePaddle/Paddle/issues/62967
  provenance: https://github.com/PaddlePaddle/PaddleRec/issues/970
  examples:
    - "ModuleNotFoundError: No module named 'paddle.fluid'"
    - "AttributeError: module 'paddle' has no attribute 'fluid'"
  near_misses: "ModuleNotFoundError: No module named 'paddle.fluid'; 'paddle' is not a package"

- id: paddle-fluid-api
  regex:
    - 'module ''paddle\.fluid(?:\.layers|\.io|\.dygraph)?'' has no attribute'
    - 'cannot import name ''\w+'' from ''paddle\.fluid\.(?:layers|dygraph|framework)'''
    - "AttributeError: 'module' object has no attribute"
  context_regex:
    - '''paddle\.fluid'
    - 'fluid\.layers\.\w+\(.*\s+AttributeError: ''module'''
  unless_regex: 'site-packages.paddle.(?:distribution|nn|tensor)\S+ line \d+, in <module>\s+from paddle\.fluid'
  unless_said: '(?:needs?|requires?) an? (?:new|old)(?:er)? paddle'
  certainty: hint
  advice:
    en: >-
      The code was written for another Paddle release: `fluid` gained APIs all through 1.x, and lost
      many in 2.5. Install the version that the project's README asks for, or check out the
      project's branch for your Paddle. For old `fluid` code on a recent Paddle, try 2.4.2.
    zh: >-
      代码与已安装的 Paddle 版本不配套：`fluid` 的接口在 1.x 期间不断增加，到 2.5 又被大量移除。请安装项目 README 要求的版本，或切换到与当前 Paddle 对应的项目分支。如果是在新版 Paddle 上运行旧的 `fluid` 代码，可以试试 2.4.2。
  variants:
    - when: {paddle: '>=2.5'}
      certainty: fix
      advice:
        en: >-
          Paddle 2.5 removed many `fluid` APIs, and 2.6 the rest. Update the code or toolkit that
          uses this one, or install Paddle 2.4.2.
        zh: >-
          Paddle 2.5 移除了大量 `fluid` 接口，2.6 移除了其余部分。请更新用到该接口的代码或套件，或者安装 Paddle 2.4.2。
      examples: "paddlepaddle 2.5.1\nImportError: cannot import name 'sequence_mask' from 'paddle.fluid.layers'"
    - when: {paddle: '<2.0'}
      advice:
        en: >-
          The code probably needs a newer Paddle than the one installed. Upgrade to the version that
          the project's README asks for, or check out the project's branch for your Paddle instead
          of `develop`.
        zh: >-
          这段代码很可能需要比当前更新的 Paddle。请升级到项目 README 要求的版本，或者不用 `develop`，改用与当前 Paddle 对应的项目分支。
      examples: "paddlepaddle 1.5.1\nAttributeError: module 'paddle.fluid.io' has no attribute 'batch'"
  provenance:
    - https://github.com/PaddlePaddle/models/issues/4380
    - https://github.com/PaddlePaddle/PaddleOCR/issues/10285
  examples: "AttributeError: module 'paddle.fluid.layers' has no attribute 'data'"
  near_misses:
    - 'ImportError: cannot import name ''libpaddle'' from ''paddle.fluid'''
    - "import paddle.fluid as fluid\nAttributeError: 'module' object has no attribute 'imread'"
    - "The example needs a newer Paddle than the released one.\nAttributeError: module 'paddle.fluid.layers' has no attribute 'gelu'"
    - "    out = paddle.layer.row_conv(x)\nAttributeError: 'module' object has no attribute 'row_conv'"

- id: paddle-libssl
  match: 'libssl.so.1.1: cannot open shared object file'
  context:
    - 'libpaddle'
    - 'import paddle'
  when: {paddle: '<2.5.2'}
  certainty: fix
  advice:
    en: >-
      This Paddle wheel links OpenSSL 1.1, which this system lacks. Upgrade to
      2.5.2 or later, or install your distribution's OpenSSL 1.1 compatibility package.
    zh: >-
      这个版本的 Paddle 安装包依赖 OpenSSL 1.1，而当前系统没有这个库。请升级到 2.5.2 或更高版本，或安装发行版提供的 OpenSSL 1.1 兼容包。
  source: https://github.com/PaddlePaddle/Paddle/issues/57493
  examples: "    from . import libpaddle\nImportError: libssl.so.1.1: cannot open shared object file: No such file or directory"
  near_misses: 'ImportError: libssl.so.1.1: cannot open shared object file: No such file or directory'

- id: paddle-libpython
  regex: 'libpython3[\w.]+: cannot open shared object file'
  context:
    - 'libpaddle'
    - 'paddle_serving'
  certainty: fix
  advice:
    en: >-
      Paddle's native library needs the shared `libpython` of your interpreter, and the loader
      cannot find it. Add its folder to `LD_LIBRARY_PATH`; under conda that is
      `export LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH`. If the file exists nowhere,
      install your distribution's `libpython` package for this Python version.
    zh: >-
      Paddle 的动态库依赖当前解释器的 `libpython`，但系统没有找到它。请把它所在的目录加入 `LD_LIBRARY_PATH`，conda 环境下可执行 `export LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH`。如果机器上没有这个文件，请安装对应 Python 版本的 `libpython` 系统包。
  source: https://github.com/PaddlePaddle/Paddle/issues/48904
  examples: "    from . import libpaddle\nImportError: libpython3.9.so.1.0: cannot open shared object file: No such file or directory"

- id: paddle-cpu-build
  match:
    - 'Cannot use GPU because you have installed CPU version'
    - 'You are using paddlepaddle cpu version'
    - 'Cannot use CUDAPlace in CPU only version'
    - 'since PaddlePaddle is not compiled with CUDA'
    - 'Cannot run operator on place CUDAPlace'
    - 'Unknown class type: cudnn_conv'
  regex: '(?:AssertionError|EnforceNotMet): Not compiled with CUDA(?: at | *$)'
  context: 'paddle'
  unless_regex: 'Please NOTE: device: \d'
  certainty: fix
  advice:
    en: >-
      The code asks for a GPU, but the CPU build of Paddle is loaded. To run on the CPU, set
      `use_gpu` or `use_cuda` to false, or the device to `cpu`. If you have an NVIDIA GPU on Linux
      or Windows, run `python -m pip uninstall paddlepaddle paddlepaddle-gpu`, then install only
      `paddlepaddle-gpu` for your CUDA version.
    zh: >-
      代码要求使用 GPU，但加载的是 CPU 版 Paddle。如果用 CPU 运行，请把 `use_gpu` 或 `use_cuda` 设为 false，或把设备设为 `cpu`。如果是带 NVIDIA 显卡的 Linux 或 Windows，请先执行 `python -m pip uninstall paddlepaddle paddlepaddle-gpu`，再只安装与 CUDA 版本对应的 `paddlepaddle-gpu`。
  variants:
    - when: {platform: [macos]}
      advice:
        en: >-
          Paddle has no GPU build for macOS, and this code asks for a GPU. Set `use_gpu` or
          `use_cuda` to false in the script or config that you run, or set the device to `cpu`.
        zh: >-
          Paddle 在 macOS 上没有 GPU 版，而这段代码要求使用 GPU。请在运行的脚本或配置里把 `use_gpu` 或 `use_cuda` 设为 false，或把设备设为 `cpu`。
      examples: "OS: macOS 13\nCannot use GPU because you have installed CPU version PaddlePaddle."
  source: https://github.com/PaddlePaddle/Paddle/issues/50873
  provenance:
    - https://github.com/PaddlePaddle/Paddle/pull/18343
    - https://github.com/yeyupiaoling/LearnPaddle/issues/2
  examples:
    - 'Cannot use GPU because you have installed CPU version PaddlePaddle.'
    - '2020-01-01 10:00:00 ERROR: You are using paddlepaddle cpu version!'
    - 'ERROR: Config use_gpu cannot be set as true while you are using paddlepaddle cpu version !'
    - "File \"paddle/fluid/framework.py\", line 400, in cuda_places\nAssertionError: Not compiled with CUDA"
    - 'paddle.fluid.core.EnforceNotMet: Cannot run operator on place CUDAPlace(0)'
  near_misses:
    - 'AssertionError: Torch not compiled with CUDA enabled'
    - "W0101 10:00:00.000000 41 device_context.cc:261] Please NOTE: device: 0, CUDA Capability: 61\npaddle.fluid.core.EnforceNotMet: Not compiled with CUDA"

- id: paddle-tensorrt-missing
  regex: 'TensorRT dynamic library \(\S+\) that Paddle depends on'
  unless_regex: 'use_(?:tensorrt|trt)\W+true|enable_?tensorrt'
  certainty: harmless
  advice:
    en: >-
      Paddle needs TensorRT only for inference with TensorRT switched on; training and ordinary
      inference are not affected. If you do want it, install the TensorRT version that your Paddle
      was built for and add its `lib` folder to `LD_LIBRARY_PATH` (`PATH` on Windows).
    zh: >-
      只有开启 TensorRT 推理时 Paddle 才需要这个库，训练和普通推理不受影响。如果确实要用，请安装与 Paddle 配套的 TensorRT，并把它的 `lib` 目录加入 `LD_LIBRARY_PATH`（Windows 上是 `PATH`）。
  source: https://github.com/PaddlePaddle/docs/blob/1d37f737fdc52e4533673420c639131c61c166fe/docs/faq/install_cn.md
  examples: "# What does \"TensorRT dynamic library (libnvinfer.so) that Paddle depends on is not configured correctly\" mean?\n\nTraining works. Can I ignore this warning?"

- id: paddle-warpctc
  regex: 'Failed to find dynamic library: \S*warpctc'
  unless: 'static TLS'
  certainty: hint
  advice:
    en: >-
      `libwarpctc` ships in the `paddle/libs` folder of the installed package. Check that it is
      there, and add that folder to `LD_LIBRARY_PATH` (`DYLD_LIBRARY_PATH` on macOS, `PATH` on
      Windows).
    zh: >-
      `libwarpctc` 随安装包放在 `paddle/libs` 目录下。请确认文件存在，并把该目录加入 `LD_LIBRARY_PATH`（macOS 上是 `DYLD_LIBRARY_PATH`，Windows 上是 `PATH`）。
  provenance: https://github.com/PaddlePaddle/PaddleSpeech/issues/409
  examples: 'Error: Failed to find dynamic library: libwarpctc.so ( libwarpctc.so: cannot open shared object file )'
  near_misses: 'Error: Failed to find dynamic library: libwarpctc.so ( dlopen: cannot load any more object with static TLS )'

- id: paddle-3-required
  match: "AnalysisConfig' object has no attribute 'set_optimization_level'"
  certainty: fix
  advice:
    en: >-
      PaddleOCR 3.x and PaddleX 3.x need PaddlePaddle 3.0 or later, and an older one is installed.
      Install 3.x with the command from the install page on paddlepaddle.org.cn: a plain
      `pip install paddlepaddle-gpu` gives 2.6. Or stay on 2.x with `pip install "paddleocr<3"`.
    zh: >-
      PaddleOCR 3.x 和 PaddleX 3.x 需要 PaddlePaddle 3.0 及以上版本，当前安装的是旧版。请用 paddlepaddle.org.cn 安装页给出的命令安装 3.x，直接 `pip install paddlepaddle-gpu` 装到的是 2.6。也可以用 `pip install "paddleocr<3"` 继续使用 2.x。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/15846
    - https://github.com/PaddlePaddle/PaddleOCR/issues/18269
  examples: "AttributeError: 'paddle.base.libpaddle.AnalysisConfig' object has no attribute 'set_optimization_level'"

- id: paddle-scalar-index
  match: 'too many indices for array: array is 0-dimensional, but 1 were indexed'
  context_regex: '(?s)paddle.*\.numpy\(\)\[0\]|\.numpy\(\)\[0\].*paddle'
  when: {paddle: '>=2.5'}
  certainty: fix
  advice:
    en: >-
      Recent Paddle releases return a loss or other scalar as a 0-D tensor, and this code was
      written for shape `[1]`. Replace `x.numpy()[0]` with `float(x)`, which works on old and new
      releases. If the line is in a toolkit, upgrade it or make the same edit there; PaddleSeg also
      needs `l[0]` changed to `float(l)` where it averages `avg_loss_list`.
    zh: >-
      新版 Paddle 的 loss 等标量是 0 维 Tensor，而这段代码是按 shape 为 `[1]` 写的。请把 `x.numpy()[0]` 改成 `float(x)`，新旧版本都适用。如果这一行在套件代码里，可以升级该套件或同样修改；PaddleSeg 还要把计算 `avg_loss_list` 处的 `l[0]` 改成 `float(l)`。
  provenance:
    - https://github.com/PaddlePaddle/Research/pull/298
    - https://github.com/PaddlePaddle/PaddleSeg/issues/3616
  examples: "  File \"paddleseg/core/train.py\", line 200, in train\n    total += loss.numpy()[0]\nIndexError: too many indices for array: array is 0-dimensional, but 1 were indexed"
  near_misses: "import paddle\nIndexError: too many indices for array: array is 0-dimensional, but 1 were indexed"

- id: paddle-cuda-link
  regex: '(?:third-party dynamic library \(|(?:Failed to find dynamic|Can not find) library: )(?P<library>lib(?:cublas|cublasLt|curand|cusolver|cusparse|cufft)\.so)(?:[) ]|\.?\s|\.?$)'
  context: 'paddle'
  unless_said: '\bln -s|symlink|软链|软连'
  certainty: hint
  advice:
    en: >-
      Paddle loads `{{ library }}` by that exact name, with no version suffix, and some CUDA installs
      have only the numbered file. Look with `find / -name '{{ library }}*'`, ignoring `stubs`
      folders. If the plain name is missing, create it beside the numbered file with `ln -s`; then
      add that folder to `LD_LIBRARY_PATH`. The library must come from the CUDA version that your
      Paddle was built for, so install that toolkit if there is none.
    zh: >-
      Paddle 按不带版本号的文件名加载 `{{ library }}`，而有些 CUDA 环境里只有带版本号的文件。请用 `find / -name '{{ library }}*'` 查找（忽略 `stubs` 目录）。如果没有不带版本号的，请在同一目录下用 `ln -s` 建立软链接，再把该目录加入 `LD_LIBRARY_PATH`。这个库必须来自与 Paddle 安装包一致的 CUDA 版本；如果找不到，请先安装对应的 CUDA Toolkit。
  outranks: [shared-library-missing]
  source: https://github.com/PaddlePaddle/Paddle/issues/25219
  provenance: https://github.com/PaddlePaddle/Paddle/issues/55786
  examples:
    - "RuntimeError: (PreconditionNotMet) The third-party dynamic library (libcublas.so) that Paddle depends on is not configured correctly. (error code is libcublas.so: cannot open shared object file: No such file or directory)"
  near_misses:
    - "RuntimeError: (PreconditionNotMet) The third-party dynamic library (libcublas.so.12) that Paddle depends on is not configured correctly."
