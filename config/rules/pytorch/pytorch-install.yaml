# Installing PyTorch and the packages that are compiled against it.

- id: torch-cpu-build
  match:
    - 'Torch not compiled with CUDA enabled'
    - "module 'torch._C' has no attribute '_cuda_setDevice'"
  unless_regex: 'torch[_-]npu|\bxpu\b'
  certainty: fix
  advice:
    en: >-
      The installed PyTorch is built without CUDA, and the code asks for it. With an NVIDIA GPU, run
      `pip uninstall torch torchvision torchaudio`, then the CUDA install command from pytorch.org;
      `torch.version.cuda` should no longer be `None`. Without one, replace `.cuda()` and `'cuda'`
      with the `cpu` device.
    zh: >-
      当前安装的 PyTorch 不含 CUDA 支持，而代码要求使用 CUDA。有 NVIDIA GPU 时，请先执行 `pip uninstall torch torchvision torchaudio`，再用 pytorch.org 给出的 CUDA 版命令安装，之后 `torch.version.cuda` 不应再是 `None`。没有 GPU 时，请把 `.cuda()` 和 `'cuda'` 改为 `cpu` 设备。
  variants:
    - when: {platform: 'macos'}
      advice:
        en: >-
          There is no CUDA on macOS. Replace `.cuda()` and `'cuda'` with the `mps` device on Apple
          silicon, or with `cpu`.
        zh: >-
          macOS 上没有 CUDA。请把 `.cuda()` 和 `'cuda'` 改为 `mps` 设备（Apple 芯片）或 `cpu`。
      examples: ["OS: macOS 14.4 (arm64)\nAssertionError: Torch not compiled with CUDA enabled"]
  provenance: https://github.com/X-PLUG/MobileAgent/issues/60
  examples:
    - 'AssertionError: Torch not compiled with CUDA enabled'
    - "AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'"

- id: torchvision-mismatch
  match:
    - 'operator torchvision::nms does not exist'
    - 'No such operator torchvision::nms'
    - "Couldn't load custom C++ ops"
    - "Could not run 'torchvision::nms' with arguments from the 'CUDA' backend"
    - 'PyTorch and torchvision were compiled with different CUDA'
  unless_regex: 'libtorch|pyinstaller'
  certainty: fix
  advice:
    en: >-
      `torchvision` cannot load its compiled operators, because it comes from another release or
      CUDA build than `torch`. Uninstall both and install a matching pair with one command from one
      index; in `pip list`, their suffixes (such as `+cu126` or `+cpu`) must agree.
    zh: >-
      `torchvision` 与 `torch` 的版本或 CUDA 构建不匹配，因此无法加载它的 C++ 算子。请把两者都卸载，再用一条命令从同一个源安装配套的版本；`pip list` 中两者的后缀（如 `+cu126`、`+cpu`）必须一致。
  provenance:
    - https://github.com/pytorch/vision/issues/8985
    - https://github.com/vllm-project/vllm-ascend/pull/479
  examples:
    - 'RuntimeError: operator torchvision::nms does not exist'
    - "RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions."

- id: torch-nvcc-mismatch
  regex:
    - 'The detected CUDA version \((?P<nvcc>[\d.]+)\) mismatches the version'
    - 'The detected CUDA version \(%s\) mismatches the version[^'']*'', ''(?P<nvcc>[\d.]+)'''
  certainty: fix
  advice:
    en: >-
      An extension must be compiled with the same major version of CUDA as PyTorch (some older
      releases insist on the minor version too), but `nvcc` here is `{{ nvcc }}`. Install the
      toolkit version in `torch.version.cuda` and point `CUDA_HOME` at it, or install a PyTorch
      build for your toolkit. With pip, add `--no-build-isolation` so that the build uses that
      PyTorch.
    zh: >-
      编译扩展所用的 CUDA 主版本号必须与 PyTorch 的一致（部分旧版还要求次版本号相同），而本机的 `nvcc` 是 `{{ nvcc }}`。请安装与 `torch.version.cuda` 版本相同的 CUDA Toolkit 并让 `CUDA_HOME` 指向它，或改装与本机 Toolkit 匹配的 PyTorch。使用 pip 时请加上 `--no-build-isolation`，让构建使用这份 PyTorch。
  provenance: https://github.com/vllm-project/vllm/issues/1453
  examples:
    - "RuntimeError: The detected CUDA version (11.8) mismatches the version that was used to compile\nPyTorch (12.1)."
    - "RuntimeError: ('The detected CUDA version (%s) mismatches the version that was used to compilePyTorch (%s).', '13.0', '12.8')"

- id: torch-extension-abi
  regex: '\.so: undefined symbol: _ZNK?(3c10|2at|5torch|6caffe2)'
  unless_regex:
    - 'torch(_npu)?/lib/lib\w+\.so: undefined symbol'
    - 'Failed to load image Python extension'
    - 'Skipping import of cpp extensions'
  certainty: fix
  advice:
    en: >-
      A compiled extension was built for another PyTorch version or C++ ABI than the installed one.
      Install the `torch` version that the package in the error's path requires, or that package's
      wheel for your `torch` and CUDA. To rebuild it instead, uninstall it and run `pip install
      --no-build-isolation --no-cache-dir` on its source.
    zh: >-
      这个已编译的扩展是针对另一个 PyTorch 版本或 C++ ABI 构建的。请安装报错路径中那个包所要求的 `torch` 版本，或换用与当前 `torch`、CUDA 匹配的 wheel。也可以卸载该包，再用 `pip install --no-build-isolation --no-cache-dir` 从源码重新编译。
  provenance:
    - https://github.com/Dao-AILab/flash-attention/issues/931
    - https://github.com/Dao-AILab/flash-attention/issues/853
  examples:
    - 'ImportError: /opt/env/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
  near_misses: ['ImportError: /opt/env/ops.so: undefined symbol: _ZN10tensorflow8OpKernelD2Ev']

- id: torch-mkl-ijit
  match: 'undefined symbol: iJIT_NotifyEvent'
  certainty: fix
  advice:
    en: >-
      This PyTorch build needs a symbol that MKL dropped in 2024.1. Run `conda install mkl=2024.0`,
      or replace the conda package of PyTorch with the pip wheel.
    zh: >-
      这个 PyTorch 构建依赖的符号已在 MKL 2024.1 中移除。请执行 `conda install mkl=2024.0`，或把 conda 版 PyTorch 换成 pip 的 wheel。
  source: https://github.com/pytorch/pytorch/issues/123097
  provenance: https://github.com/agentmorris/MegaDetector/issues/127
  examples:
    - 'ImportError: /opt/env/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'

- id: torch-nvjitlink
  match: 'undefined symbol: __nvJitLink'
  context: 'torch'
  certainty: fix
  advice:
    en: >-
      An older `libnvJitLink.so.12`, usually from a system CUDA on `LD_LIBRARY_PATH`, is loaded
      instead of the one installed with PyTorch. Run `unset LD_LIBRARY_PATH`, or put the
      environment's `site-packages/nvidia/nvjitlink/lib` first in it.
    zh: >-
      加载到的是较旧的 `libnvJitLink.so.12`（通常来自 `LD_LIBRARY_PATH` 中的系统 CUDA），而不是随 PyTorch 安装的那份。请执行 `unset LD_LIBRARY_PATH`，或把当前环境的 `site-packages/nvidia/nvjitlink/lib` 放到它的最前面。
  source: https://github.com/pytorch/pytorch/issues/111469
  examples:
    - 'ImportError: /opt/env/torch/lib/../../nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4'

- id: torch-six-removed
  match: ["No module named 'torch._six'", "module 'torch' has no attribute '_six'"]
  regex: 'cannot import name ''(?:container_abcs|int_classes)'' from ''torch\._six'
  certainty: fix
  advice:
    en: >-
      `torch._six` lost `container_abcs` and `int_classes` in PyTorch 1.9 and was removed in 2.0.
      Upgrade the package that imports it (often `timm` or `apex`), or edit the import: use `import
      collections.abc as container_abcs`, `from torch import inf`, `str` for `string_classes` and
      `int` for `int_classes`.
    zh: >-
      `torch._six` 在 PyTorch 1.9 中去掉了 `container_abcs` 和 `int_classes`，在 2.0 中被整个移除。请升级导入它的那个包（常见的是 `timm` 或 `apex`），或修改导入：改用 `import collections.abc as container_abcs` 和 `from torch import inf`，`string_classes` 改为 `str`，`int_classes` 改为 `int`。
  provenance:
    - https://github.com/NVIDIA/apex/issues/1724
    - https://github.com/InternLM/InternLM/issues/109
    - https://github.com/Megvii-BaseDetection/YOLOX/issues/167
  examples:
    - "ModuleNotFoundError: No module named 'torch._six'"
    - "ImportError: cannot import name 'container_abcs' from 'torch._six'"

- id: torchvision-functional-tensor
  match: "No module named 'torchvision.transforms.functional_tensor'"
  certainty: fix
  advice:
    en: >-
      torchvision 0.17 removed this module. If the import is of `rgb_to_grayscale`, as in
      `basicsr/data/degradations.py`, take it from `torchvision.transforms.functional`. Elsewhere,
      as in `pytorchvideo`, write `torchvision.transforms._functional_tensor`, the private module
      that holds the same functions.
    zh: >-
      torchvision 0.17 移除了这个模块。如果导入的是 `rgb_to_grayscale`（如 `basicsr/data/degradations.py`），请改从 `torchvision.transforms.functional` 导入。其他情况（如 `pytorchvideo`）请改为 `torchvision.transforms._functional_tensor`，原有的函数都在这个私有模块里。
  provenance:
    - https://github.com/XPixelGroup/BasicSR/issues/649
    - https://github.com/pytorch/vision/pull/7269
  examples:
    - "ModuleNotFoundError: No module named 'torchvision.transforms.functional_tensor'"

- id: torch-thc-removed
  regex: '\bTHC?/THC?\.h''?: ?(?:No such file|没有那个文件)'
  when: {torch: '>=1.11'}
  certainty: fix
  advice:
    en: >-
      PyTorch 1.11 removed the TH and THC headers that this extension includes. Use a newer version
      of the extension, or build it with PyTorch 1.10 or older. If it calls no THC function,
      deleting the `#include` and `extern THCState *state;` lines is enough.
    zh: >-
      PyTorch 1.11 移除了这个扩展引用的 TH 和 THC 头文件。请换用新版扩展，或用 PyTorch 1.10 及更早的版本编译。如果它没有调用 THC 函数，删除对应的 `#include` 和 `extern THCState *state;` 两行即可。
  provenance: https://github.com/open-mmlab/OpenPCDet/issues/900
  examples:
    - 'src/nms.cu:4:10: fatal error: THC/THC.h: No such file or directory'
    - 'src/nms.cpp:4:10: fatal error: THC/THC.h: 没有那个文件或目录'

- id: torch-compile-no-triton
  match: 'Cannot find a working triton installation'
  certainty: hint
  advice:
    en: >-
      `torch.compile` needs Triton on a GPU. On Linux, reinstall `torch` with its dependencies to
      get the matching `triton`; PyTorch for Windows comes without it, so use WSL2 or the community
      `triton-windows` package. `TORCHDYNAMO_DISABLE=1` runs the model without compiling.
    zh: >-
      `torch.compile` 在 GPU 上需要 Triton。在 Linux 上请连同依赖重新安装 `torch`，以获得配套的 `triton`；Windows 版 PyTorch 不带 Triton，可以使用 WSL2 或社区的 `triton-windows` 包。设置 `TORCHDYNAMO_DISABLE=1` 可以不编译直接运行。
  source: https://github.com/pytorch/pytorch/issues/90768
  provenance: https://github.com/woct0rdho/triton-windows/issues/3
  examples: ['RuntimeError: Cannot find a working triton installation.']

- id: torch-numpy-unavailable
  regex:
    - 'RuntimeError: Numpy is not available'
    - '^Numpy is not available\s*$'
  unless:
    - 'compiled using NumPy 1.x'
  when: {torch: '<2.4.1', python: '>=3.9'}
  certainty: fix
  advice:
    en: >-
      PyTorch could not load NumPy, usually because it predates NumPy 2, which needs PyTorch 2.3 or
      later (on Windows, later than 2.4.0). Run `pip install "numpy==1.26.4"` and restart Python, or
      upgrade `torch`.
    zh: >-
      PyTorch 无法加载 NumPy，通常是因为它早于 NumPy 2：后者需要 PyTorch 2.3 及以上（Windows 上需高于 2.4.0）。请执行 `pip install "numpy==1.26.4"` 后重启 Python，或升级 `torch`。
  source: https://github.com/pytorch/pytorch/issues/132179
  provenance:
    - https://github.com/pytorch/pytorch/issues/131668
    - https://github.com/idealo/imagededup/pull/218
  examples:
    - 'RuntimeError: Numpy is not available'
    - "Error occurred when executing SaveImage:\n\nNumpy is not available"
  near_misses:
    - "PyTorch version: 2.6.0\nRuntimeError: Numpy is not available"

- id: torch-cuda-home
  regex: 'Error: CUDA_HOME environment variable is not set'
  unless_regex: 'torch[_-]npu|\bxpu\b|\+rocm'
  unless_said: 'rocm|cpu.only|\b(?:no|without(?: a)?) gpu|没有 ?(?:gpu|显卡)'
  when: {platform: [linux, windows]}
  certainty: hint
  advice:
    en: >-
      A CUDA extension is being compiled, which takes both a CUDA build of PyTorch and the CUDA
      Toolkit. If `torch.version.cuda` is `None`, install a CUDA build first: recent CPU builds
      ignore `CUDA_HOME`. Otherwise install the toolkit of that major version (PyTorch's wheels and
      the driver have no `nvcc`), and set `CUDA_HOME` to the folder that holds `bin/nvcc`.
    zh: >-
      这里在编译 CUDA 扩展，需要同时具备 CUDA 版的 PyTorch 和 CUDA Toolkit。如果 `torch.version.cuda` 是 `None`，请先改装 CUDA 版，因为较新的 CPU 版会忽略 `CUDA_HOME`。否则请安装主版本号相同的 Toolkit（PyTorch 的 wheel 和驱动都不含 `nvcc`），并把 `CUDA_HOME` 设为包含 `bin/nvcc` 的目录。
  source: https://github.com/pytorch/pytorch/pull/106310
  provenance: https://github.com/CSAILVision/gandissect/issues/19
  examples: 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
  near_misses: "OS: macOS 14.4\nOSError: CUDA_HOME environment variable is not set."

- id: torch-too-old-for-library
  regex:
    - 'module ''torch\.utils\._pytree'' has no attribute ''(?P<name>register_pytree_node)'''
    - 'module ''torch\.library'' has no attribute ''(?P<name>register_fake)'''
    - 'module ''torch'' has no attribute ''(?P<name>float8_e4m3fn|float8_e5m2|xpu)'''
    - 'module ''torch\.nn\.functional'' has no attribute ''(?P<name>scaled_dot_product_attention)'''
  unless: 'partially initialized module'
  when: {torch: '<2.4'}
  certainty: fix
  advice:
    en: >-
      The PyTorch that was loaded predates `{{ name }}`; 2.4 and later have it. Upgrade `torch`
      together with `torchvision` and restart Python. If PyTorch must stay as it is, install a
      release from the same period of the package at the end of the traceback.
    zh: >-
      实际加载的 PyTorch 太旧，还没有 `{{ name }}`，2.4 及以上版本都有。请同时升级 `torch` 和 `torchvision`，然后重启 Python。如果 PyTorch 不能升级，请把调用栈末尾的那个包换成与它同期的版本。
  provenance:
    - https://github.com/lllyasviel/IC-Light/issues/77
    - https://github.com/norse/norse/pull/393
    - https://github.com/huggingface/transformers/issues/31563
  examples:
    - "AttributeError: module 'torch.utils._pytree' has no attribute 'register_pytree_node'"
    - "AttributeError: module 'torch.library' has no attribute 'register_fake'"
    - "AttributeError: module 'torch' has no attribute 'xpu'"
  near_misses: "AttributeError: module 'torch.utils._pytree' has no attribute '_register_pytree_node'"

- id: torch-fbgemm-dll
  regex: 'fbgemm\.dll"? or one of its dependencies'
  context: 'WinError 126'
  when: {torch: '>=2.3,<2.4.1'}
  certainty: hint
  advice:
    en: >-
      This is usually PyTorch 2.4.0 for Windows, whose `fbgemm.dll` needs `libomp140.x86_64.dll`, a
      file that the wheel does not include. Upgrade to 2.4.1 or later, with the matching
      `torchvision`; there is no need to fetch the DLL from a download site. With another version,
      install the latest Visual C++ Redistributable (x64).
    zh: >-
      这通常出现在 Windows 版 PyTorch 2.4.0 上：它的 `fbgemm.dll` 依赖 `libomp140.x86_64.dll`，而 wheel 里没有这个文件。请升级到 2.4.1 或更高版本，并安装配套的 `torchvision`，不必从下载站获取该 DLL。如果是其他版本，请安装最新的 Visual C++ 运行库（x64）。
  outranks: [dll-load]
  source: https://github.com/pytorch/pytorch/issues/131662
  provenance: https://github.com/openvinotoolkit/openvino.genai/issues/813
  examples:
    - 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\torch\lib\fbgemm.dll" or one of its dependencies.'
  near_misses:
    - 'OSError: [WinError 182] Error loading "C:\env\torch\lib\fbgemm.dll" or one of its dependencies.'

- id: torchvision-models-utils
  match: "No module named 'torchvision.models.utils'"
  certainty: fix
  advice:
    en: >-
      Newer torchvision releases no longer have this module. In the file that imports it, write
      `from torch.hub import load_state_dict_from_url`, which works with old releases too.
    zh: >-
      新版 torchvision 已经没有这个模块。请在导入它的文件中改写为 `from torch.hub import load_state_dict_from_url`，这种写法在旧版中同样可用。
  provenance:
    - https://github.com/Coloquinte/torchSR/issues/8
    - https://github.com/median-research-group/LibMTL/issues/62
  examples:
    - "ModuleNotFoundError: No module named 'torchvision.models.utils'"

- id: torchaudio-backends-removed
  regex: 'module ''torchaudio'' has no attribute ''(?P<name>list_audio_backends|AudioMetaData)'''
  unless: 'partially initialized module'
  when: {torch: '>=2.9'}
  certainty: fix
  advice:
    en: >-
      torchaudio 2.9 removed `{{ name }}` when it moved audio I/O to TorchCodec. Upgrade the package
      at the end of the traceback. If it has no fix yet, install `torchaudio==2.8.0` together with
      `torch==2.8.0`, since the two must match.
    zh: >-
      torchaudio 2.9 把音频读写交给了 TorchCodec，并移除了 `{{ name }}`。请升级调用栈末尾的那个包。如果它还没有修复，请同时安装 `torchaudio==2.8.0` 和 `torch==2.8.0`，两者的版本必须一致。
  provenance:
    - https://github.com/fishaudio/fish-speech/pull/1148
    - https://github.com/speechbrain/speechbrain/pull/2988
    - https://github.com/Rikorose/DeepFilterNet/pull/670
  examples:
    - "AttributeError: module 'torchaudio' has no attribute 'list_audio_backends'"
  near_misses:
    - "PyTorch version: 2.0.1\nAttributeError: module 'torchaudio' has no attribute 'AudioMetaData'"

- id: torch-at-check-removed
  regex: '''AT_CHECK'' was not declared|identifier "AT_CHECK" is undefined'
  certainty: fix
  advice:
    en: >-
      PyTorch 1.5 dropped the `AT_CHECK` macro that this extension uses. Replace it with
      `TORCH_CHECK`, which takes the same arguments, in all of the extension's `.cpp`, `.cu` and
      header files, then build again.
    zh: >-
      PyTorch 1.5 移除了这个扩展用到的 `AT_CHECK` 宏。请在扩展的所有 `.cpp`、`.cu` 和头文件中把它替换为参数相同的 `TORCH_CHECK`，再重新编译。
  source: https://github.com/pytorch/pytorch/issues/36581
  provenance: https://github.com/MhLiao/DB/issues/245
  examples:
    - 'src/nms_cuda.cpp:4:23: error: ‘AT_CHECK’ was not declared in this scope'

- id: torch-extension-no-gpu
  match: 'IndexError: list index out of range'
  context: "arch_list[-1] += '+PTX'"
  when: {platform: [linux, windows]}
  certainty: hint
  advice:
    en: >-
      PyTorch asks the GPU which architecture to compile this extension for, and it sees no GPU.
      Where none is expected, as in `docker build` or on a login node, name the target card's
      compute capability, for example `TORCH_CUDA_ARCH_LIST="8.6"`. Otherwise find out why
      `torch.cuda.is_available()` is false: check `nvidia-smi`, and that `torch.version.cuda` is not
      `None`.
    zh: >-
      PyTorch 要根据 GPU 确定扩展的目标架构，但它看不到任何 GPU。如果构建环境本来就没有 GPU（如 `docker build` 或集群登录节点），请指定目标显卡的计算能力，例如 `TORCH_CUDA_ARCH_LIST="8.6"`。否则请排查 `torch.cuda.is_available()` 为何是 False：检查 `nvidia-smi`，并确认 `torch.version.cuda` 不是 `None`。
  provenance:
    - https://github.com/qwopqwop200/GPTQ-for-LLaMa/issues/85
    - https://github.com/mchong6/JoJoGAN/issues/2
  examples:
    - "  File \"torch/utils/cpp_extension.py\", line 1773, in _get_cuda_arch_flags\n    arch_list[-1] += '+PTX'\nIndexError: list index out of range"
  near_misses:
    - "    first = devices[0]\nIndexError: list index out of range"

- id: torch-ninja-missing
  match: 'Ninja is required to load C++ extension'
  unless_said: '(?-i:\bPATH\b)|环境变量'
  certainty: fix
  advice:
    en: >-
      PyTorch compiles this extension at run time and cannot start `ninja`. Run `python -m pip
      install ninja`. If it is installed already, its folder is not on this process's `PATH`, as
      happens in an IDE or a portable Python: activate the environment, or add its `bin` (`Scripts`
      on Windows) folder.
    zh: >-
      PyTorch 需要在运行时编译这个扩展，但无法启动 `ninja`。请执行 `python -m pip install ninja`。如果已经安装，说明它所在的目录不在当前进程的 `PATH` 中（常见于 IDE 和便携版 Python）：请先激活环境，或把环境的 `bin`（Windows 上是 `Scripts`）目录加进去。
  provenance:
    - https://github.com/zhanghang1989/PyTorch-Encoding/issues/167
    - https://github.com/cozymantis/human-parser-comfyui-node/issues/3
  examples:
    - 'RuntimeError: Ninja is required to load C++ extensions'

- id: torch-companion-other-backend
  regex: '(?:Import|OS)Error: (?P<library>lib(?:torch|c10)_(?:hip|cuda)\w*\.so): cannot open shared object file'
  outranks: shared-library-missing
  certainty: hint
  advice:
    en: >-
      The package being imported was built for another PyTorch build than the one installed, which
      has no `{{ library }}`. Compare the versions and their suffixes (`+cpu`, `+cu121`, `+rocm`) in
      `pip list`. Reinstall the package to match `torch`, or compile it again against this `torch`.
    zh: >-
      正在导入的包是针对另一种 PyTorch 构建编译的，而当前安装的 PyTorch 没有 `{{ library }}`。请在 `pip list` 中对比版本号及其后缀（`+cpu`、`+cu121`、`+rocm`），重装与 `torch` 匹配的版本，或基于当前的 `torch` 重新编译。
  provenance:
    - https://github.com/TEAMuP-dev/audacitorch/issues/9
    - https://github.com/pytorch/audio/issues/1749
  examples: "ImportError: libtorch_hip.so: cannot open shared object file: No such file or directory"
  near_misses: "ImportError: libc10.so: cannot open shared object file: No such file or directory"
