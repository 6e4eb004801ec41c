# NVIDIA GPUs: the driver, which CUDA suits which card, and nvcc.
- id: gpu-arch-mismatch
  regex:
    - 'no kernel image is available for execution'
    - 'cudaErrorNoKernelImageForDevice'
    - 'CUDA capability sm_(?P<sm>\d+) is not compatible with the current PyTorch'
    - 'which is not compatible with Paddle installation with arch'
  unless_said:
    - 'TORCH_CUDA_ARCH_LIST'
  advice:
    en: >-
      This build holds no code for your GPU's architecture. Look up the card's compute capability
      (`nvidia-smi --query-gpu=compute_cap --format=csv`) and install a build that lists it, or
      compile for it (for PyTorch and its extensions, list every card in `TORCH_CUDA_ARCH_LIST`,
      such as `"8.0;8.6"`). A recent card needs a build for a newer CUDA, whereas an old card needs
      an earlier release.
    zh: >-
      当前安装包不含适用于这块 GPU 架构的代码。请查看显卡的计算能力（`nvidia-smi --query-gpu=compute_cap --format=csv`），安装支持它的版本，或针对它自行编译（PyTorch 及其扩展可在 `TORCH_CUDA_ARCH_LIST` 中列出所有显卡，如 `"8.0;8.6"`）。新显卡需要基于更高 CUDA 的版本，旧显卡则需要较早的版本。
  variants:
    - when: {sm: '^[356]\d$'}
      advice: &card-too-old
        en: >-
          This card is older than the architectures that the build was compiled for, so upgrading
          will not help. Install an earlier release or a build for an older CUDA that still covers
          it, compile from source for its compute capability, or run on the CPU.
        zh: >-
          这块显卡的架构比当前安装包支持的更旧，升级无法解决。请安装仍支持它的较早版本或基于较低 CUDA 的版本，或针对它的计算能力从源码编译，也可以改用 CPU。
      examples:
        - 'Quadro card with CUDA capability sm_52 is not compatible with the current PyTorch installation.'
    - when: {device: 'GTX.?(?:[679]\d0|10[5-8]0)|^10[5-8]0|\b[KMP]\d{1,4}[a-z]?\b|titan ?x|geforce (?:gt |mx ?[123]|[6-9]\d\d)'}
      advice: *card-too-old
      examples:
        - "GPU: GTX 1060\nRuntimeError: CUDA error: no kernel image is available for execution on the device"
    - when: {device: 'V100|titan ?v', cuda: '>=13'}
      advice: *card-too-old
      examples:
        - "V100, CUDA 13.0\nRuntimeError: CUDA error: no kernel image is available for execution on the device"
    - when: {device: '30[5-9]0|A[456]000|A10G?$', cuda: '<11.1'}
      advice: &needs-cuda-11-1
        en: >-
          This card (compute capability 8.6, as in the RTX 30 series) needs CUDA 11.1 or later, and
          the report shows CUDA `{{ cuda }}`. Install a build of the framework made for CUDA 11.1 or
          later, with the matching cuDNN; a newer driver alone is not enough.
        zh: >-
          这块显卡（计算能力 8.6，如 RTX 30 系列）需要 CUDA 11.1 或更高版本，而当前是 CUDA `{{ cuda }}`。请安装基于 CUDA 11.1 及以上编译的框架和配套的 cuDNN，只升级驱动是不够的。
      examples:
        - "RTX 3060, CUDA 10.2\nRuntimeError: CUDA error: no kernel image is available for execution on the device"
    - when: {device: 'A100|A800', cuda: '<11'}
      advice: &needs-cuda-11-0
        en: >-
          This card (compute capability 8.0) needs CUDA 11.0 or later, and the report shows CUDA `{{
          cuda }}`. Install a build of the framework made for CUDA 11.0 or later, with the matching
          cuDNN.
        zh: >-
          这块显卡（计算能力 8.0）需要 CUDA 11.0 或更高版本，而当前是 CUDA `{{ cuda }}`。请安装基于 CUDA 11.0 及以上编译的框架和配套的 cuDNN。
      examples:
        - "A100, CUDA 10.1\nRuntimeError: CUDA error: no kernel image is available for execution on the device"
    - when: {device: '40[5-9]0|H100|H800|H20|L4|L20', cuda: '<11.8'}
      advice: &needs-cuda-11-8
        en: >-
          This card (compute capability 8.9 or 9.0, as in the RTX 40 series and H100) is supported
          from CUDA 11.8 on, and the report shows CUDA `{{ cuda }}`. Install a build of the
          framework made for CUDA 11.8 or later, with the matching cuDNN.
        zh: >-
          这块显卡（计算能力 8.9 或 9.0，如 RTX 40 系列、H100）从 CUDA 11.8 起才受支持，而当前是 CUDA `{{ cuda }}`。请安装基于 CUDA 11.8 及以上编译的框架和配套的 cuDNN。
      examples:
        - "RTX 4090, CUDA 11.2\nRuntimeError: CUDA error: no kernel image is available for execution on the device"
    - when: {device: '50[5-9]0'}
      advice: &needs-cuda-12-8
        en: >-
          Cards of compute capability 12.0 (the RTX 50 series) need code built with CUDA 12.8 or
          later, whichever toolkit the system has. Install such a build of the framework (for
          PyTorch, 2.7 or later with `cu128` or newer) and of every compiled extension.
        zh: >-
          计算能力 12.0 的显卡（RTX 50 系列）需要用 CUDA 12.8 或更高版本编译的代码，与系统装了哪个工具包无关。请安装这样的框架版本（PyTorch 为 2.7 及以上的 `cu128` 或更新版本），各个编译型扩展也要一并更换。
      examples:
        - "RTX 5080\nRuntimeError: CUDA error: no kernel image is available for execution on the device"
    - when: {sm: '^120$'}
      advice: *needs-cuda-12-8
      examples:
        - 'The card with CUDA capability sm_120 is not compatible with the current PyTorch installation.'
  outranks: [gpu-newer-than-cuda, paddle-gpu-newer-than-cuda]
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/29520
    - https://github.com/PaddlePaddle/Paddle/issues/56908
    - https://github.com/pytorch/pytorch.github.io/pull/1989
    - https://pytorch.org/docs/1.10/cpp_extension.html
  examples: ['RuntimeError: CUDA error: no kernel image is available for execution on the device']
  near_misses:
    - "I did set TORCH_CUDA_ARCH_LIST.\nRuntimeError: CUDA error: no kernel image is available for execution on the device"

- id: gpu-newer-than-cuda
  regex:
    - 'CU(?:DNN|BLAS)_STATUS_(?:EXECUTION_FAILED|ARCH_MISMATCH|NOT_SUPPORTED|MAPPING_ERROR)'
    - 'Blas \w+ launch failed'
    - 'invalid device function'
    - 'Value ''sm_\d+'' is not defined for option ''gpu-name'''
  when: {device: '[345]0[5-9]0|[AH][18]00|A[456]000', cuda: '<11'}
  needs: [device, cuda]
  advice: *needs-cuda-11-1
  variants:
    - when: {device: 'A100|A800'}
      advice: *needs-cuda-11-0
      examples: ["A100, CUDA 10.2\nRuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"]
    - when: {device: '40[5-9]0|H100|H800'}
      advice: *needs-cuda-11-8
      examples: ["RTX 4070, CUDA 10.2\nRuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"]
    - when: {device: '50[5-9]0'}
      advice: *needs-cuda-12-8
      examples: ["RTX 5070, CUDA 10.2\nRuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"]
  outranks: [tf-cudnn-init]
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/29520
    - https://github.com/zzhang1987/Factor-Graph-Neural-Network/issues/4
    - https://gitlab.com/gromacs/gromacs/-/merge_requests/3180
  examples: ["RTX 3060, CUDA 10.2\nRuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"]
  near_misses:
    - "RTX 3060, CUDA 11.7\nRuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"
    - "RTX 2060, CUDA 10.2\nRuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"

- id: paddle-gpu-newer-than-cuda
  regex:
    - 'Capability: (?:8\.?[069]|9\.?0), Driver API Version: [\d.]+, Runtime API Version: (?P<runtime>(?:9|10)\.\d)'
  certainty: hint
  advice:
    en: >-
      The log shows a Paddle build for CUDA `{{ runtime }}` on a card that is too new for it, which
      can hang or give wrong results. Install a build for CUDA 11.1 or later (11.8 or later for the
      RTX 40 series and H100), with the matching cuDNN.
    zh: >-
      日志显示当前 Paddle 基于 CUDA `{{ runtime }}` 编译，不支持这块较新的显卡，可能卡住或得到错误的结果。请安装 CUDA 11.1 及以上（RTX 40 系列和 H100 为 11.8 及以上）的版本和配套的 cuDNN。
  source: https://github.com/PaddlePaddle/Paddle/issues/29520
  examples:
    - "Training hangs.\nGPU Compute Capability: 8.6, Driver API Version: 11.6, Runtime API Version: 10.2"
  near_misses:
    - "Training hangs.\nGPU Compute Capability: 7.5, Driver API Version: 11.6, Runtime API Version: 10.2"

- id: nvcc-arch
  regex: 'Unsupported gpu architecture ''(?:compute|sm)_(?P<sm>\d+)'
  unless_said:
    - 'CUDA ?[\d.]+ (?:does not|doesn''t|不) ?(?:support|支持)'
  advice:
    en: >-
      This `nvcc` does not know architecture `{{ sm }}`. Compute capability 8.0 needs CUDA 11.0, 8.6
      needs 11.1, 8.9 and 9.0 need 11.8, and 10.0 and 12.0 need 12.8. Check which toolkit `nvcc
      --version` reports and upgrade it, or take that architecture off the build's list.
    zh: >-
      当前的 `nvcc` 不认识架构 `{{ sm }}`。计算能力 8.0 需要 CUDA 11.0，8.6 需要 11.1，8.9 和 9.0 需要 11.8，10.0 和 12.0 需要 12.8。请用 `nvcc --version` 确认实际使用的工具包并升级，或从编译的架构列表中去掉它。
  variants:
    - when: {sm: '^(?:[2356]\d|7[02])$'}
      advice:
        en: >-
          Architecture `{{ sm }}` is an old one, and toolkits drop those: CUDA 11 dropped 3.0, CUDA
          12 dropped 3.5 and 3.7, and CUDA 13 everything below 7.5. Take it off the build's list
          (`CMAKE_CUDA_ARCHITECTURES` or the `-gencode` flags), or use an older toolkit if your card
          needs it.
        zh: >-
          架构 `{{ sm }}` 较旧，新版工具包已不再支持：CUDA 11 移除了 3.0，CUDA 12 移除了 3.5 和 3.7，CUDA 13 移除了 7.5 以下的全部架构。请从编译的架构列表（`CMAKE_CUDA_ARCHITECTURES` 或 `-gencode` 选项）中去掉它；如果显卡确实需要，请改用较旧的工具包。
      examples: ['nvcc fatal   : Unsupported gpu architecture ''compute_35''']
  provenance:
    - https://github.com/NVlabs/tiny-cuda-nn/issues/239
    - https://arnon.dk/matching-sm-architectures-arch-and-gencode-for-various-nvidia-cards/
  examples: ['nvcc fatal   : Unsupported gpu architecture ''compute_89''']
  near_misses:
    - "CUDA 11.2 does not support this card.\nnvcc fatal   : Unsupported gpu architecture 'compute_89'"

- id: nvcc-host-compiler
  regex: 'unsupported GNU version! gcc versions later than (?P<newest>\d+(?:\.\d)?)'
  advice:
    en: >-
      This CUDA toolkit accepts GCC up to `{{ newest }}`. Install `g++-{{ newest }}` beside your
      compiler and select it (`CUDAHOSTCXX=g++-{{ newest }}` for CMake in an empty build folder, or
      `nvcc -ccbin g++-{{ newest }}`), or move to a newer toolkit.
    zh: >-
      当前的 CUDA 工具包最高支持 GCC `{{ newest }}`。请另外安装 `g++-{{ newest }}` 并指定使用它（CMake 清空构建目录后设置 `CUDAHOSTCXX=g++-{{ newest }}`，或用 `nvcc -ccbin g++-{{ newest }}`），也可以升级工具包。
  provenance: https://github.com/castano/nvidia-texture-tools/issues/307
  examples:
    - 'host_config.h:140:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!'

- id: nvcc-missing
  regex:
    - 'No CMAKE_CUDA_COMPILER could be found'
    - 'Failed to find nvcc'
    - 'No such file or directory: ''(?P<path>\S*bin/nvcc)'''
    - '\bnvcc''?: (?:(?:command )?not found|No such file)'
  certainty: hint
  advice:
    en: >-
      The build cannot find `nvcc`, which comes with the full CUDA Toolkit, not with the driver or
      `runtime` images. Install the toolkit (or use a `devel` image), add its `bin` folder to
      `PATH`, and set `CUDA_HOME` to its root and `CUDACXX` to the path of `nvcc`.
    zh: >-
      构建时找不到 `nvcc`。它属于完整的 CUDA Toolkit，驱动和 `runtime` 镜像里都没有。请安装工具包（或使用 `devel` 镜像），把它的 `bin` 目录加入 `PATH`，并把 `CUDA_HOME` 设为其根目录、`CUDACXX` 设为 `nvcc` 的路径。
  fallback: true
  variants:
    - when: {path: '^:|/[^:]*:'}
      advice:
        en: >-
          The path `{{ path }}` has a colon in it, so `CUDA_HOME` was probably appended to like
          `PATH`. It must name a single folder, as in `export CUDA_HOME=/usr/local/cuda`; correct it
          in `~/.bashrc` too.
        zh: >-
          路径 `{{ path }}` 中多了冒号，很可能是把 `CUDA_HOME` 像 `PATH` 那样追加了。它只能是单个目录，例如 `export CUDA_HOME=/usr/local/cuda`；`~/.bashrc` 中的写法也请一并改正。
      examples:
        - "error: [Errno 2] No such file or directory: ':/usr/local/cuda/bin/nvcc'"
  provenance:
    - https://github.com/NVIDIA/VideoProcessingFramework/issues/16
    - https://github.com/IDEA-Research/GroundingDINO/issues/165
  examples:
    - "CMake Error at CMakeLists.txt:4 (project):\n  No CMAKE_CUDA_COMPILER could be found."
    - '/bin/sh: 1: nvcc: not found'

- id: driver-too-old
  match:
    - 'CUDA driver version is insufficient for CUDA runtime version'
    - 'The NVIDIA driver on your system is too old'
    - 'cudaErrorInsufficientDriver'
  unless_regex: 'use_gpu ?= ?False'
  unless_said:
    - '用的是 ?CPU|\b(?:using|on) (?:the )?CPU only|\bno (?:NVIDIA )?GPU\b|没有 ?(?:GPU|显卡)'
  advice:
    en: >-
      The NVIDIA driver is older than this CUDA build needs, or is not visible to the process.
      Upgrade it (at least 450 for CUDA 11, 525 for CUDA 12, 580 for CUDA 13), or install a build
      for a CUDA no newer than the one `nvidia-smi` shows. Start containers with `--gpus all`.
    zh: >-
      NVIDIA 驱动低于当前 CUDA 版本的要求，或进程访问不到驱动。请升级驱动（CUDA 11 至少 450，CUDA 12 至少 525，CUDA 13 至少 580），或改装 CUDA 版本不高于 `nvidia-smi` 所示的安装包。容器启动时需加上 `--gpus all`。
  variants:
    - when: {cuda: '>=9,<11'}
      advice:
        en: >-
          The NVIDIA driver is older than this CUDA build needs, or is not visible to the process.
          On Linux, CUDA 10.2 needs driver 440.33, 10.1 needs 418.39, 10.0 needs 410.48 and 9.0
          needs 384.81. Upgrade the driver or install a build for an older CUDA, and start
          containers with `--gpus all`.
        zh: >-
          NVIDIA 驱动低于当前 CUDA 版本的要求，或进程访问不到驱动。Linux 上 CUDA 10.2 需要驱动 440.33，10.1 需要 418.39，10.0 需要 410.48，9.0 需要 384.81。请升级驱动或改装基于较低 CUDA 的版本；容器启动时需加上 `--gpus all`。
      examples:
        - "CUDA 10.2\nRuntimeError: CUDA driver version is insufficient for CUDA runtime version"
  outranks: [no-cuda-device]
  provenance:
    - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
    - https://blog.csdn.net/wangleiwavesharp/article/details/108768309
  examples: ['RuntimeError: CUDA driver version is insufficient for CUDA runtime version']
  near_misses:
    - "This laptop has no GPU.\nRuntimeError: CUDA driver version is insufficient for CUDA runtime version"

- id: ptx-newer-than-driver
  match:
    - 'the provided PTX was compiled with an unsupported toolchain'
    - 'CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
  advice:
    en: >-
      The GPU code was built with a newer CUDA than the driver can compile. Upgrade the NVIDIA
      driver, or use a build whose CUDA version is no newer than the one in the header of
      `nvidia-smi`.
    zh: >-
      这段 GPU 代码所用的 CUDA 版本高于驱动能编译的版本。请升级 NVIDIA 驱动，或改用 CUDA 版本不高于 `nvidia-smi` 表头所示的安装包。
  provenance: https://docs.rs/crseo-sys/latest/aarch64-unknown-linux-gnu/constant.cudaError_cudaErrorUnsupportedPtxVersion.html
  examples: ['RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.']

- id: nvml-mismatch
  match: 'Driver/library version mismatch'
  certainty: hint
  advice:
    en: >-
      The NVIDIA driver was probably updated while the old kernel module stayed loaded. Reboot the
      host; if the error stays, remove all NVIDIA driver packages and install a single version.
    zh: >-
      很可能是 NVIDIA 驱动已更新，而旧的内核模块仍在运行。请重启宿主机；如果仍然报错，请卸载所有 NVIDIA 驱动包，只安装一个版本。
  outranks: [no-cuda-device, cuda-driver-mismatch]
  provenance:
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/394
    - https://github.com/NVIDIA/deepops/issues/1186
  examples: ['Failed to initialize NVML: Driver/library version mismatch']

- id: cuda-driver-mismatch
  match:
    - 'forward compatibility was attempted on non supported HW'
    - 'system has unsupported display driver / cuda driver combination'
  certainty: hint
  advice:
    en: >-
      The `libcuda` that was loaded does not match the running driver. After a driver update,
      reboot. In a container, upgrade the host driver or use an image for a CUDA no newer than the
      host's `nvidia-smi` shows, and keep `/usr/local/cuda/compat` off `LD_LIBRARY_PATH`.
    zh: >-
      加载的 `libcuda` 与正在运行的驱动不匹配。刚更新过驱动的话请重启。在容器中，请升级宿主机驱动，或使用 CUDA 版本不高于宿主机 `nvidia-smi` 所示的镜像，并从 `LD_LIBRARY_PATH` 中去掉 `/usr/local/cuda/compat`。
  outranks: [no-cuda-device]
  provenance:
    - https://github.com/microsoft/onnxruntime/issues/21435
    - https://github.com/Haidra-Org/horde-worker-reGen/issues/349
  examples: ['RuntimeError: Error 804: forward compatibility was attempted on non supported HW']

- id: cuda-fabric-manager
  regex:
    - '(?:802\)? ?|CUDA[^\n]*): system not yet initialized|system not yet initialized \(error 802'
    - 'cudaErrorSystemNotReady|CUDA_ERROR_SYSTEM_NOT_READY'
  unless_regex: '\bGeForce|\b[GR]TX ?\d'
  certainty: hint
  advice:
    en: >-
      On servers with NVSwitch (HGX and DGX), CUDA starts only once Fabric Manager is running.
      Install `nvidia-fabricmanager` on the host, in exactly the driver's version, and run `sudo
      systemctl enable --now nvidia-fabricmanager`.
    zh: >-
      带 NVSwitch 的服务器（HGX、DGX）必须先运行 Fabric Manager，CUDA 才能初始化。请在宿主机上安装与驱动版本完全一致的 `nvidia-fabricmanager`，并执行 `sudo systemctl enable --now nvidia-fabricmanager`。
  provenance:
    - https://github.com/gpustack/gpustack/issues/4154
    - https://github.com/NVIDIA/gpu-operator/issues/544
  near_misses: "GPU: GTX 1050\nRuntimeError: Error 802: system not yet initialized"
  examples:
    - 'RuntimeError: Error 802: system not yet initialized'
    - 'ggml_cuda_init: failed to initialize CUDA: system not yet initialized'

- id: libcuda-missing
  regex: '(?:Error|libraries): libcuda\.so(?:\.1)?: cannot open shared object file'
  unless_regex: 'dso_loader|rocm env|[+-]rocm|rocm/|\bMI[23]\d0'
  certainty: hint
  advice:
    en: >-
      `libcuda.so.1` comes with the NVIDIA driver, not with the CUDA Toolkit. Check that
      `nvidia-smi` works where the program runs: a container needs `--gpus all`, and `docker build`
      has no driver at all. On a machine without an NVIDIA GPU, use the CPU build.
    zh: >-
      `libcuda.so.1` 由 NVIDIA 驱动提供，不属于 CUDA Toolkit。请确认在程序运行的环境里 `nvidia-smi` 可用：容器需要加 `--gpus all`，而 `docker build` 阶段没有驱动。没有 NVIDIA GPU 的机器请使用 CPU 版。
  provenance:
    - https://github.com/leejet/stable-diffusion.cpp/issues/1352
    - https://github.com/NVIDIA/nvidia-docker/issues/539
  examples: ['ImportError: libcuda.so.1: cannot open shared object file: No such file or directory']

- id: no-cuda-device
  match:
    - 'no CUDA-capable device is detected'
    - 'You are using GPU version Paddle, but your CUDA device is not set properly'
    - 'No CUDA GPUs are available'
    - 'Found no NVIDIA driver on your system'
  unless_regex:
    - 'CUDA_VISIBLE_DEVICES\W+-1|failed call to cuInit|\bray\b|RayWorker|kuberay|kubernetes|\bk8s\b'
    - 'NVIDIA-SMI \d'
  certainty: hint
  advice:
    en: >-
      The process sees no GPU. Check that `nvidia-smi` lists one in the same shell or container
      (started with `--gpus all`), and that `CUDA_VISIBLE_DEVICES` is not empty or set to an index
      that does not exist. On a machine without an NVIDIA GPU, select the CPU.
    zh: >-
      进程看不到任何 GPU。请确认在同一个终端或容器（启动时加 `--gpus all`）里 `nvidia-smi` 能列出显卡，并且 `CUDA_VISIBLE_DEVICES` 不是空值或不存在的编号。没有 NVIDIA GPU 的机器请改用 CPU。
  fallback: true
  provenance:
    - https://github.com/PaddlePaddle/PaddleClas/issues/1725
    - https://github.com/PaddlePaddle/docs/blob/1d37f737fdc52e4533673420c639131c61c166fe/docs/faq/install_cn.md
  examples: ['RuntimeError: CUDA error: no CUDA-capable device is detected']
  near_misses:
    - 'E cuda_driver.cc:200] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected'
    - "NVIDIA-SMI 535.54\nRuntimeError: No CUDA GPUs are available"

- id: cuda-device-ordinal
  regex: 'invalid device ordinal'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The program asked for a GPU index that it cannot see. Visible GPUs are numbered from 0, so
      with `CUDA_VISIBLE_DEVICES=2,3` only 0 and 1 exist. Check the device id, and that the number
      of processes or the parallel size per node does not exceed the visible GPUs.
    zh: >-
      程序使用了一个不可见的 GPU 编号。可见的 GPU 总是从 0 开始重新编号，例如 `CUDA_VISIBLE_DEVICES=2,3` 时只有 0 和 1。请检查设备编号，并确认每个节点的进程数或并行度不超过可见的 GPU 数量。
  source: https://docs.nvidia.com/deploy/topics/topic_5_2_1.html
  provenance: https://blog.gitcode.com/06d3aef67be6d6a6ca3b5d324a933c4f.html
  examples: ['RuntimeError: CUDA error: invalid device ordinal']

- id: cuda-after-fork
  regex:
    - 'CUDA error(?:\(3\),|:) initialization error'
    - 'CUDA_ERROR_NOT_INITIALIZED: initialization error'
    - 'cudaErrorInitializationError'
  certainty: hint
  advice:
    en: >-
      This usually means that a process was forked after CUDA had been initialized. Import the
      framework and load the model inside each worker, not in the parent, or use
      `multiprocessing.set_start_method("spawn")`. Data loader workers should create no GPU tensors.
    zh: >-
      这通常是因为在 CUDA 初始化之后 fork 了子进程。请在每个子进程内部导入框架并加载模型，不要放在父进程里，或使用 `multiprocessing.set_start_method("spawn")`。数据加载的子进程中不要创建 GPU 张量。
  fallback: true
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/31371
    - https://github.com/inducer/pycuda/issues/137
  examples: ['OSError: (External) CUDA error(3), initialization error.']

- id: cuda-ecc
  match: 'uncorrectable ECC error encountered'
  certainty: hint
  advice:
    en: >-
      This usually means a fault in the GPU's memory, not in the software. Find the card with
      `nvidia-smi -q -d ECC`, then reset it or reboot. If the error returns, leave that card out
      with `CUDA_VISIBLE_DEVICES` and have it checked.
    zh: >-
      这通常是显存的硬件故障，而不是软件问题。请用 `nvidia-smi -q -d ECC` 找出对应的显卡，重置它或重启机器。如果再次出现，请用 `CUDA_VISIBLE_DEVICES` 排除这块卡并送检。
  outranks: [nccl-timeout, nccl-error]
  provenance: https://github.com/vllm-project/vllm/issues/5222
  examples: ['RuntimeError: CUDA error: uncorrectable ECC error encountered']

- id: cuda-illegal-access
  match: 'an illegal memory access was encountered'
  unless_regex:
    - 'CUDA_LAUNCH_BLOCKING|compute-sanitizer|cuda-memcheck'
    - '\b(?:vllm|sglang)\b'
  certainty: hint
  speculative: true
  advice:
    en: >-
      A GPU kernel read or wrote out of bounds, and the error often surfaces in a later, unrelated
      call. Rerun with `CUDA_LAUNCH_BLOCKING=1`, or under `compute-sanitizer`, to find the kernel.
      With your own data, check that labels and indices are within range; a run on the CPU often
      reports those plainly.
    zh: >-
      某个 GPU kernel 发生了越界读写，而错误往往在之后无关的调用中才暴露。请设置 `CUDA_LAUNCH_BLOCKING=1` 或用 `compute-sanitizer` 重跑，找出出错的 kernel。如果使用自己的数据，请检查标签和索引是否越界；改在 CPU 上运行通常能得到明确的报错。
  fallback: true
  source: https://docs.nvidia.com/compute-sanitizer/ComputeSanitizer
  examples: 'RuntimeError: cudaStreamSynchronize failed: an illegal memory access was encountered'

- id: nvcc-standard-unknown
  match:
    - 'Value ''c++17'' is not defined for option ''std'''
  advice:
    en: >-
      The `nvcc` in use predates CUDA 11, which added C++17. Check `which nvcc` and `nvcc
      --version`, since an old `/usr/bin/nvcc` can hide a newer toolkit. Put the `bin` folder of
      CUDA 11 or later first on `PATH`, set `CUDA_HOME` to match, and build from clean. If you have
      to stay on the old CUDA, build an earlier release of the project that does not need C++17.
    zh: >-
      当前使用的 `nvcc` 低于 CUDA 11，不支持 C++17。请用 `which nvcc` 和 `nvcc --version` 确认，旧的 `/usr/bin/nvcc` 可能挡住了新版工具包。把 CUDA 11 及以上版本的 `bin` 目录放到 `PATH` 最前面，相应地设置 `CUDA_HOME`，再清理后重新编译。如果必须使用旧版 CUDA，请改为编译该项目不要求 C++17 的早期版本。
  provenance:
    - https://github.com/tensorflow/tensorflow/pull/54409
    - https://github.com/RTKConsortium/RTK/pull/312
  examples:
    - 'nvcc fatal   : Value ''c++17'' is not defined for option ''std'''

- id: nvcc-gcc11
  regex: 'c\+\+/11[\d.]*/bits/std_function\.h:\d+:\d+: error: parameter packs not expanded'
  advice:
    en: >-
      The `nvcc` of CUDA 11.5, which Ubuntu 22.04 packages as `/usr/bin/nvcc`, cannot compile GCC
      11's standard headers. Use a newer toolkit and make sure that `which nvcc` finds it, or
      install `g++-10` and select it (`CUDAHOSTCXX=g++-10` for CMake, or `nvcc -ccbin g++-10`).
    zh: >-
      CUDA 11.5 的 `nvcc`（即 Ubuntu 22.04 软件源中的 `/usr/bin/nvcc`）无法编译 GCC 11 的标准库头文件。请换用更新的工具包，并确认 `which nvcc` 指向它；或安装 `g++-10` 并指定使用（CMake 设置 `CUDAHOSTCXX=g++-10`，或用 `nvcc -ccbin g++-10`）。
  provenance:
    - https://github.com/brucefan1983/GPUMD/issues/738
    - https://github.com/NVIDIA/nccl/issues/102
  examples:
    - '/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ''...'':'
  near_misses:
    - 'pool.h:12:9: error: parameter packs not expanded with ''...'':'

- id: nvidia-module-not-loaded
  match:
    - 'NVIDIA-SMI has failed because it couldn''t communicate with the NVIDIA driver'
  unless_regex: 'colab|kaggle|AI ?Studio|\bWSL|jetson|tf_env|\bCPU.only|docker run|\bcontainer\b|容器'
  when: {platform: linux}
  certainty: hint
  advice:
    en: >-
      NVIDIA's kernel module is not loaded, typically after a kernel update or because Secure Boot
      rejects it. If `dkms status` shows no build for `uname -r`, install that kernel's headers,
      reinstall the driver and reboot. If `mokutil --sb-state` shows Secure Boot on, sign the module
      or turn it off.
    zh: >-
      NVIDIA 内核模块没有加载，通常是因为内核升级，或被 Secure Boot 拒绝。如果 `dkms status` 中没有对应 `uname -r` 的模块，请安装该内核的头文件，重装驱动并重启。如果 `mokutil --sb-state` 显示 Secure Boot 已开启，请为模块签名或将其关闭。
  provenance:
    - https://github.com/GoogleCloudPlatform/compute-gpu-installation/pull/18
    - https://github.com/gridhead/nvidia-auto-installer-for-fedora-linux/issues/75
  examples:
    - 'NVIDIA-SMI has failed because it couldn''t communicate with the NVIDIA driver.'
  near_misses:
    - "On Colab:\nNVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
    - "After docker run:\nNVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."

- id: cuda-repository-key
  match:
    - 'NO_PUBKEY A4B469963BF863CC'
  unless:
    - '3bf863cc.pub'
    - 'cuda-keyring'
  advice:
    en: >-
      NVIDIA changed the signing key of its CUDA repository in April 2022, and this system or base
      image has only the old one. Pull a rebuilt image, or before `apt-get update` import
      `3bf863cc.pub` from the repository address in the error with `apt-key adv --fetch-keys`.
    zh: >-
      NVIDIA 在 2022 年 4 月更换了 CUDA 软件源的签名密钥，而当前系统或基础镜像里只有旧密钥。请拉取更新后的镜像，或在 `apt-get update` 之前用 `apt-key adv --fetch-keys` 导入报错中软件源地址下的 `3bf863cc.pub`。
  provenance:
    - https://github.com/NVIDIA/nvidia-docker/issues/1631
    - https://github.com/pytorch/xla/pull/3538
  examples:
    - 'E: The following signatures couldn''t be verified because the public key is not available: NO_PUBKEY A4B469963BF863CC'
  near_misses:
    - 'E: The public key is not available: NO_PUBKEY 0123456789ABCDEF'

- id: cuda-no-toolset
  match: "No CUDA toolset found"
  unless_said: 'MSBuildExtensions|BuildCustomizations|visual.studio.integration'
  certainty: hint
  advice:
    en: >-
      CMake's Visual Studio generator needs CUDA's MSBuild integration; having `nvcc` on `PATH` is
      not enough. Copy the files in the toolkit's `extras\visual_studio_integration\MSBuildExtensions`
      to `MSBuild\Microsoft\VC\v170\BuildCustomizations` (`v160` for 2019) under the Visual Studio or
      Build Tools that CMake uses, or run the CUDA installer again with Visual Studio Integration
      selected. Then configure in an empty build folder.
    zh: >-
      CMake 的 Visual Studio 生成器需要 CUDA 的 MSBuild 集成文件，只把 `nvcc` 加入 `PATH` 是不够的。请把 CUDA 目录下 `extras\visual_studio_integration\MSBuildExtensions` 里的文件，复制到 CMake 所用的 Visual Studio 或 Build Tools 的 `MSBuild\Microsoft\VC\v170\BuildCustomizations`（2019 为 `v160`）；也可以重新运行 CUDA 安装程序并勾选 Visual Studio Integration。之后清空构建目录重新配置。
  provenance:
    - https://github.com/NVlabs/instant-ngp/issues/18
    - https://github.com/wang-xinyu/tensorrtx/issues/768
  examples: ["CMake Error at CMakeDetermineCompilerId.cmake:491 (message):\n  No CUDA toolset found."]
  near_misses:
    - "I copied the files to BuildCustomizations.\n\nCMake Error at CMakeDetermineCompilerId.cmake:491 (message):\n  No CUDA toolset found."

- id: nvcc-msvc-version
  match: "unsupported Microsoft Visual Studio version"
  context_regex: 'host_config\.h|nvcc'
  advice:
    en: >-
      This CUDA toolkit does not accept your MSVC compiler. The check goes by the compiler's exact
      version, so an update can fail it even when the message lists your year: Visual Studio 2022
      17.10 (MSVC 14.40) and later need CUDA 12.4 or newer. Upgrade CUDA, or add a supported MSVC
      toolset in the Visual Studio Installer and select it in an empty build folder, as with `cmake
      -T version=14.39`.
    zh: >-
      当前的 CUDA 工具包不支持这个 MSVC 编译器。它检查的是编译器的具体版本，所以即使报错里列出了你的年份，Visual Studio 更新后也可能通不过：2022 的 17.10（MSVC 14.40）及以上需要 CUDA 12.4 或更新版本。请升级 CUDA，或在 Visual Studio Installer 中加装受支持的 MSVC 工具集，清空构建目录后指定使用它，例如 `cmake -T version=14.39`。
  provenance:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/pull/1276
    - https://github.com/actions/runner-images/issues/3485
  examples:
    - "crt/host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!"
  near_misses: ["setup.exe stops.\nError: unsupported Microsoft Visual Studio version"]
