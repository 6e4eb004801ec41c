# CUDA libraries: the runtime, cuDNN, cuBLAS, NCCL, TensorRT and ONNX Runtime's GPU provider.
- id: cudnn-not-loadable
  regex:
    - 'Cannot load cudnn shared library'
    - 'Unable to load cuDNN DSO'
    - '(?:Couldn''t open CUDA library|Could not load dynamic library) ''?(?:lib)?cudnn'
    - 'third-party dynamic library \((?:lib)?cudnn'
    - 'libcudnn\w*\.so[\d.]*: cannot open shared object file'
    - 'Could not locate cudnn\w+\.dll'
    - 'Unable to load any of \{(?:lib)?cudnn'
  unless: [Ignore above cudart dlerror]
  # A real error, or a report about the GPU: TensorFlow also logs this in reports of other problems.
  context_regex:
    - 'Cannot load cudnn|cuDNN DSO|open CUDA library|third-party dynamic library|Could not locate cudnn|Unable to load any of'
    - '(?:^|(?-i:Error): |\berror: |libraries: |/)libcudnn\w*\.so[\d.]*: cannot open'
    - 'Failed to get convolution algorithm|dnn implementation|DNN library|CUDNN_STATUS_'
    - '\A.*(?:GPU|CUDA|cudnn|librar|\.dll|显卡)'
    - '(?:not|n''t|unable to) (?:detect|find|see|recogni[sz]e|us)\w* (?:my |the |any )?GPU|GPUs? (?:is |are )?not\b|list_physical_devices|is_gpu_available'
  unless_said:
    - 'RPATH|export LD_LIBRARY_PATH|\b(?:set|added|exported)\b.*LD_LIBRARY_PATH|\bfiles? (?:is|are) (?:present|there)'
  advice:
    en: >-
      cuDNN is missing, off the search path, or of another major version than this build expects; it
      is installed separately from CUDA. Install the cuDNN for this build and its CUDA version, and
      before starting add its library folder to `LD_LIBRARY_PATH` (on Windows, the folder with
      `cudnn64_*.dll` to `PATH`). If only an IDE or notebook fails, start it from the terminal that
      works, so that it inherits the path.
    zh: >-
      cuDNN 没有安装、不在搜索路径中，或主版本与当前安装包要求的不一致；它需要在 CUDA 之外单独安装。请安装与安装包及其 CUDA 版本匹配的 cuDNN，并在启动前把它的库目录加入 `LD_LIBRARY_PATH`（Windows 上把 `cudnn64_*.dll` 所在目录加入 `PATH`）。如果只在 IDE 或 notebook 中出错，请从能正常运行的终端启动它，让它继承这些路径。
  variants:
    - when: {platform: windows}
      advice:
        en: >-
          cuDNN is missing, off the search path, or of another major version than this build
          expects; it is installed separately from CUDA. Install the cuDNN for this build and its
          CUDA version, add the folder with `cudnn64_*.dll` to `PATH`, and open a new terminal.
        zh: >-
          cuDNN 没有安装、不在搜索路径中，或主版本与当前安装包要求的不一致；它需要在 CUDA 之外单独安装。请安装与安装包及其 CUDA 版本匹配的 cuDNN，把 `cudnn64_*.dll` 所在目录加入 `PATH`，然后重新打开终端。
      examples:
        - 'RuntimeError: The third-party dynamic library (cudnn64_8.dll) that Paddle depends on is not configured correctly.'
  outranks: [tf-cudnn-init]
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/300
    - https://github.com/PaddlePaddle/Paddle/issues/50588
    - https://github.com/tensorflow/tensorflow/issues/45200
    - https://github.com/tensorflow/tensorflow/issues/2940
  examples:
    - 'ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory'
    - "The GPU is not used.\nW dso_loader.cc:64] Could not load dynamic library 'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file"
  near_misses:
    - "The files are present.\nImportError: libcudnn.so.8: cannot open shared object file"
    - "My accuracy is too low.\nW dso_loader.cc:64] Could not load dynamic library 'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file"

- id: cuda-lib-missing
  regex:
    - '(?P<library>lib(?:cudart|cublas|cublasLt|cufft|curand|cusolver|cusparse|nvrtc)\.so\.[\d.]+): cannot open shared object file'
    - '(?P<library>(?:cudart|cublas|cublasLt|cufft|curand|cusolver|cusparse)64_\d+\.dll)(?: not found| is not found|\) that Paddle)'
    - 'Library (?P<library>libcublas\.so\.\d+) is not found'
  # A real error, or a title about the GPU: TensorFlow also logs this in reports of other problems.
  context_regex:
    - '(?:\bError|ImportError|OSError|libraries): lib|Library \S+ is not found|dynamic library(?: \(|: )'
    - '\A.*(?:[CG]PU|CUDA|[RG]TX|显卡|libcu|librar|\.dll)'
  unless_said:
    - '\b(?:set|added|exported)\b.*LD_LIBRARY_PATH'
    - '\bcpu.only\b|\bno (?:nvidia|gpu)\b|\b(?:set|export)\b.*\bpaths?\b'
  certainty: hint
  advice:
    en: >-
      Something in this process needs `{{ library }}`, and another major version cannot stand in. If
      `find / -name '{{ library }}*'` locates it, add its folder to `LD_LIBRARY_PATH`; otherwise
      install the CUDA release that has it, or switch to a build for the CUDA you have, compiling
      one if none is published. If the framework already matches your CUDA, check whether cuDNN or
      NCCL was made for another one.
    zh: >-
      进程中有组件需要 `{{ library }}`，其他主版本不能代替。如果 `find / -name '{{ library }}*'` 能找到它，请把所在目录加入 `LD_LIBRARY_PATH`；否则请安装包含它的 CUDA 版本，或改装与本机 CUDA 匹配的安装包（没有现成的就需要从源码编译）。如果框架与 CUDA 已经匹配，请检查 cuDNN 或 NCCL 是否对应另一个 CUDA 版本。
  variants:
    - when: {library: '\.dll'}
      advice:
        en: >-
          This build needs `{{ library }}`, and another major version of CUDA cannot stand in for
          it. Install the CUDA Toolkit that the build was made for and add its `bin` folder to
          `PATH`, or switch to the build for the CUDA you have.
        zh: >-
          当前安装包需要 `{{ library }}`，其他主版本的 CUDA 不能代替。请安装它对应的 CUDA Toolkit，并把其 `bin` 目录加入 `PATH`，或改装与本机 CUDA 匹配的版本。
      examples: ['RuntimeError: Library cublas64_12.dll is not found or cannot be loaded']
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/45930
    - https://github.com/PaddlePaddle/Serving/issues/427
  examples: ['ImportError: libcublas.so.11: cannot open shared object file: No such file or directory']
  near_misses:
    - "dlerror: cudart64_110.dll not found\nIgnore above cudart dlerror if you do not have a GPU set up on your machine."
    - 'ImportError: libcublas.so: cannot open shared object file'
    - "I added the folder to LD_LIBRARY_PATH.\nImportError: libcublas.so.11: cannot open shared object file"
    - "My loss is wrong.\nW dso_loader.cc:64] dlerror: libcufft.so.10: cannot open shared object file"

- id: cuda-libs-skipped
  match: 'Cannot dlopen some GPU libraries'
  context_regex:
    - 'GPUs? (?:is |are )?not (?:being )?(?:detected|found|recogni[sz]ed|used|available)'
    - '(?:not|n''t|cannot|unable to) (?:detect|find|see|recogni[sz]e|us)\w* (?:my |the |any )?GPU'
    - '(?:trying|want) to use (?:my |the )?GPU'
    - 'list_physical_devices|is_gpu_available|Num GPUs Available'
  unless_said:
    - 'LD_LIBRARY_PATH'
    - 'LD_LIBRARY_PATH'
  certainty: hint
  advice:
    en: >-
      TensorFlow skipped the GPU because it could not load some CUDA or cuDNN libraries; any `Could
      not load dynamic library` lines above name them. If they are on disk, add their folders to
      `LD_LIBRARY_PATH` (`PATH` on Windows), and start your IDE or notebook from that same shell.
      Otherwise install them from the CUDA and cuDNN versions that this release was built for
      (`tf.sysconfig.get_build_info()` names them).
    zh: >-
      TensorFlow 无法加载部分 CUDA 或 cuDNN 库，因此跳过了 GPU；上方如有 `Could not load dynamic library` 日志，其中会写明库名。如果本机已有这些库，请把所在目录加入 `LD_LIBRARY_PATH`（Windows 上是 `PATH`），IDE 或 notebook 也要从同一个终端启动。否则请按该版本对应的 CUDA 和 cuDNN 版本（可用 `tf.sysconfig.get_build_info()` 查看）补装。
  outranks: [cudnn-not-loadable, cuda-lib-missing]
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/45930
    - https://github.com/tensorflow/tensorflow/issues/2940
  examples: ["My GPU is not detected.\nCannot dlopen some GPU libraries."]
  near_misses:
    - "My GPU is not detected, though LD_LIBRARY_PATH is set.\n\n```\nCannot dlopen some GPU libraries.\n```"

- id: cudnn-zlib
  regex:
    - 'Could not locate zlibwapi\.dll'
    - 'Could not load library cudnn_cnn_infer64_8\.dll\. Error code 126'
    - 'Could not load library zlibwapi\.dll'
    - 'Loaded cuDNN version 8[3-9]\d\d\s+Process finished with exit code -1073740791'
  advice:
    en: >-
      Later cuDNN 8 builds for Windows depend on zlib. Install the 64-bit `zlibwapi.dll` as NVIDIA's
      cuDNN installation guide describes, and put its folder on `PATH`.
    zh: >-
      Windows 上较新的 cuDNN 8 依赖 zlib。请按 NVIDIA 的 cuDNN 安装指南安装 64 位的 `zlibwapi.dll`，并把所在目录加入 `PATH`。
  provenance: https://github.com/PaddlePaddle/FastDeploy/issues/362
  examples:
    - 'Could not locate zlibwapi.dll. Please make sure it is in your library path!'
    - "I cuda_dnn.cc:384] Loaded cuDNN version 8500\n\nProcess finished with exit code -1073740791 (0xC0000409)"
  near_misses:
    - "I cuda_dnn.cc:384] Loaded cuDNN version 8100\n\nProcess finished with exit code -1073740791 (0xC0000409)"

- id: cudnn-version-mismatch
  regex:
    - 'Loaded runtime CuDNN library: [^\n]*but source was compiled with:? (?P<wanted>\d+(?:\.\d+)*)'
    - 'cuDNN version incompatibility: PyTorch was compiled +against \((?P<wanted>[\d, ]+)\)'
  unless_said:
    - '\b(?:requires|needs) cuDNN v?\d'
  advice:
    en: >-
      The cuDNN that was loaded does not suit this build, which expects `{{ wanted }}` or a later
      release of the same major version. Install that one, and make sure no other copy (from conda,
      another package or the system) comes before it on `LD_LIBRARY_PATH` or `PATH`.
    zh: >-
      实际加载的 cuDNN 与当前安装包不匹配，需要 `{{ wanted }}` 或同一主版本中更高的版本。请安装对应版本，并确认 `LD_LIBRARY_PATH` 或 `PATH` 中没有排在它前面的其他副本（来自 conda、其他包或系统）。
  outranks: [tf-cudnn-init]
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/37606
    - https://github.com/pytorch/pytorch/pull/80877
  examples:
    - 'E cuda_dnn.cc:300] Loaded runtime CuDNN library: 8.2.1 but source was compiled with: 8.6.0.'
  near_misses:
    - "It needs cuDNN 8.6, which I cannot get.\nE cuda_dnn.cc:300] Loaded runtime CuDNN library: 8.2.1 but source was compiled with: 8.6.0."

- id: cublas-init
  regex:
    - 'CUBLAS_STATUS_(?:NOT_INITIALIZED|ALLOC_FAILED)'
    - 'CUBLAS: not initialized'
  certainty: hint
  speculative: true
  advice:
    en: >-
      cuBLAS most often fails to start because GPU memory is already full: check `nvidia-smi` for
      other processes and lower the batch size. If memory is free, an earlier GPU error such as an
      out-of-range index may be hidden behind it; rerun with `CUDA_LAUNCH_BLOCKING=1` or on the CPU
      to see it.
    zh: >-
      cuBLAS 初始化失败最常见的原因是显存已满：请用 `nvidia-smi` 查看是否有其他进程占用，并减小 batch size。如果显存充足，可能是更早的 GPU 错误（如索引越界）被掩盖了，可以设置 `CUDA_LAUNCH_BLOCKING=1` 或改用 CPU 重新运行来查看。
  fallback: true
  provenance:
    - https://github.com/EleutherAI/lm-evaluation-harness/issues/1689
    - https://github.com/tensorflow/tensorflow/issues/9489
  examples:
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`'

- id: nccl-missing
  regex: 'libnccl\.so(?:\.2)?: cannot open shared object file'
  certainty: hint
  advice:
    en: >-
      This build needs NCCL, which is not part of the CUDA Toolkit; some builds load it even for one
      GPU. Install NCCL 2 for your CUDA version (`libnccl2` and `libnccl-dev` on Ubuntu) and add its
      folder to `LD_LIBRARY_PATH`. If `import torch` is what fails, its `nvidia-nccl` package is
      probably missing or damaged: reinstall the same `torch` with `--force-reinstall`.
    zh: >-
      当前安装包需要 NCCL，它不属于 CUDA Toolkit，有些安装包即使单卡也会加载它。请安装与 CUDA 版本匹配的 NCCL 2（Ubuntu 上是 `libnccl2` 和 `libnccl-dev`），并把所在目录加入 `LD_LIBRARY_PATH`。如果是 `import torch` 报错，很可能是它依赖的 `nvidia-nccl` 包缺失或损坏，请加上 `--force-reinstall` 重装同一版本的 `torch`。
  provenance: https://github.com/PaddlePaddle/Paddle/issues/14969
  examples: ['ImportError: libnccl.so.2: cannot open shared object file: No such file or directory']
  near_misses:
    - 'NCCL INFO Plugin load returned 2 : libnccl-net.so: cannot open shared object file'

- id: nccl-shared-memory
  regex:
    - 'NCCL WARN Error: failed to extend /dev/shm/nccl'
    - 'Error while creating shared memory segment \S*nccl'
  unless_regex: 'medium: Memory|emptyDir'
  advice:
    en: >-
      NCCL ran out of shared memory in `/dev/shm`, which is only 64 MB in a default container. Start
      Docker with a larger one, such as `--shm-size=8g`; on Kubernetes, mount an `emptyDir` with
      `medium: Memory` at `/dev/shm`.
    zh: >-
      NCCL 用尽了 `/dev/shm` 的共享内存，容器默认只有 64 MB。请在启动 Docker 时调大，如 `--shm-size=8g`；Kubernetes 中请在 `/dev/shm` 挂载 `medium: Memory` 的 `emptyDir`。
  outranks: [nccl-error]
  source: https://docs.nvidia.com/deeplearning/sdk/nccl-archived/nccl_247/nccl-developer-guide/docs/troubleshooting.html
  provenance: https://github.com/pytorch/tutorials/pull/2475.patch
  examples: ['node:7:7 [0] NCCL WARN Error: failed to extend /dev/shm/nccl-abc to 4194660 bytes']

- id: nccl-error
  regex: 'NCCL error[^\n]*unhandled (?:system|cuda) error'
  unless: [NCCL WARN]
  unless_regex:
    - 'medium: Memory|emptyDir'
    - 'Failed to CUDA calloc|out of memory'
  certainty: hint
  speculative: true
  advice:
    en: >-
      NCCL hides the cause behind this message: rerun with `NCCL_DEBUG=INFO` and read the first
      `NCCL WARN` line. Common causes are a small `/dev/shm` in a container (`--shm-size`), the
      wrong network interface (`NCCL_SOCKET_IFNAME`), full GPU memory, and broken peer-to-peer
      access (test with `NCCL_P2P_DISABLE=1`).
    zh: >-
      这条信息没有给出真正的原因：请设置 `NCCL_DEBUG=INFO` 重新运行，查看第一条 `NCCL WARN`。常见原因有容器的 `/dev/shm` 太小（`--shm-size`）、选错了网卡（`NCCL_SOCKET_IFNAME`）、显存已满，以及 P2P 通信异常（可用 `NCCL_P2P_DISABLE=1` 验证）。
  source: https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2262/user-guide/docs/_sources/troubleshooting.rst.txt
  examples: ['RuntimeError: NCCL error in: comm.cpp:90, unhandled system error, NCCL version 2.20.5']
  near_misses:
    - "RuntimeError: NCCL error in: comm.cpp:90, unhandled cuda error\nFailed to CUDA calloc 1024 bytes"

- id: nccl-timeout
  match: 'Watchdog caught collective operation timeout'
  certainty: hint
  speculative: true
  advice:
    en: >-
      One rank probably never reached this collective because it crashed, stalled (on data loading
      or storage, say) or took another code path. Look for the earliest error in the logs of all
      ranks, with `NCCL_DEBUG=INFO`. If the very first collective hangs, check `NCCL_SOCKET_IFNAME`
      and test with `NCCL_P2P_DISABLE=1`.
    zh: >-
      很可能有某个 rank 没有执行到这次集合通信：它崩溃了、卡住了（如数据加载或存储），或走了不同的代码分支。请设置 `NCCL_DEBUG=INFO`，在所有 rank 的日志中查找最早的错误。如果第一次通信就卡住，请检查 `NCCL_SOCKET_IFNAME`，并用 `NCCL_P2P_DISABLE=1` 验证。
  fallback: true
  provenance: https://docs.coreweave.com/support/sunk/articles/what-do-nccl-errors-mean.md
  examples: ['RuntimeError: [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9)']

- id: tensorrt-missing
  regex:
    - '(?:ImportError|OSError|shared libraries): (?P<library>libnv(?:infer|onnxparser)\w*\.so[\d.]*): cannot open shared object file'
  advice:
    en: >-
      This build needs TensorRT's `{{ library }}`, which is installed separately from CUDA. Install
      that major version of TensorRT for your CUDA, and add its `lib` folder to `LD_LIBRARY_PATH`
      before starting.
    zh: >-
      当前安装包需要 TensorRT 的 `{{ library }}`，它要在 CUDA 之外单独安装。请安装主版本相同且与 CUDA 匹配的 TensorRT，并在启动前把其 `lib` 目录加入 `LD_LIBRARY_PATH`。
  fallback: true
  provenance: https://github.com/PaddlePaddle/docs/blob/1d37f737fdc52e4533673420c639131c61c166fe/docs/faq/install_cn.md
  examples:
    - './server: error while loading shared libraries: libnvinfer.so.8: cannot open shared object file'
  near_misses: ['W dso_loader.cc:64] dlerror: libnvinfer.so.7: cannot open shared object file']

- id: tensorrt-engine-mismatch
  regex:
    - 'The engine plan file is (?:not compatible with this version|generated on an incompatible device)'
    - 'Version tag does not match\. Note: Current Version'
    - 'magic ?tag (?:does not match|== kMAGIC_TAG failed)'
  certainty: hint
  advice:
    en: >-
      By default, a TensorRT engine loads only with the TensorRT version and the kind of GPU that
      built it. Delete the engine or cache file and build it again on this machine, with the same
      TensorRT that the program loads.
    zh: >-
      默认情况下，TensorRT 引擎只能在生成它的 TensorRT 版本和同类 GPU 上加载。请删除引擎或缓存文件，在本机用程序实际加载的那个 TensorRT 重新生成。
  source: https://docs.nvidia.com/deeplearning/tensorrt/latest/inference-library/advanced.html
  examples: ['[TensorRT] ERROR: The engine plan file is not compatible with this version of TensorRT']

- id: ort-cuda-provider
  regex:
    - 'Failed to create CUDAExecutionProvider'
    - 'Failed to load library \S*libonnxruntime_providers_cuda\.so'
    - 'LoadLibrary failed with error 126[^\n]*onnxruntime_providers_cuda\.dll'
    - 'Error loading "[^"\n]*onnxruntime_providers_cuda\.dll"[^\n]*which is missing'
  certainty: hint
  advice:
    en: >-
      `onnxruntime-gpu` could not load the CUDA and cuDNN major versions that it was built for, and
      newer ones cannot stand in. Install the pair that the log or its requirements table names
      (CUDA 12 and cuDNN 9 for 1.19, say) and put them on `LD_LIBRARY_PATH` (`PATH` on Windows). If
      they came from pip or with PyTorch, `import torch` first, or in recent releases call
      `onnxruntime.preload_dlls()`.
    zh: >-
      `onnxruntime-gpu` 没能加载它所需主版本的 CUDA 和 cuDNN，更高的主版本也不能代替。请按日志或官方对照表给出的版本安装（例如 1.19 需要 CUDA 12 和 cuDNN 9），并加入 `LD_LIBRARY_PATH`（Windows 上是 `PATH`）。如果它们是用 pip 或随 PyTorch 安装的，请先 `import torch`，较新的版本也可以调用 `onnxruntime.preload_dlls()`。
  outranks: [cudnn-not-loadable, cuda-lib-missing]
  source: https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider
  provenance:
    - https://github.com/microsoft/onnxruntime/issues/21684
    - https://github.com/deepbeepmeep/Wan2GP/issues/1513
  examples:
    - 'Failed to create CUDAExecutionProvider. Require cuDNN 9.* and CUDA 12.*'
    - '[ONNXRuntimeError] : 1 : FAIL : Error loading "C:\env\onnxruntime_providers_cuda.dll" which depends on "cublasLt64_12.dll" which is missing.'

- id: cudnn-execution-failed
  regex: 'CUDNN_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR)'
  unless_regex:
    - '\bXLA\b|jit_compile|torch\.compile|\bfuzz|raw_ops|illegal memory access|device-side assert'
    - 'paddle'
  certainty: hint
  speculative: true
  advice:
    en: >-
      cuDNN gives this status for several causes, most often too little free GPU memory or libraries
      that do not match. Check `nvidia-smi` for other processes and try a much smaller batch or
      input. If it still fails, make sure that the CUDA and cuDNN being loaded are the versions this
      build was made for, and new enough for the card.
    zh: >-
      cuDNN 的这个状态码有多种原因，最常见的是显存不足或库版本不匹配。请用 `nvidia-smi` 查看是否有其他进程占用显存，并大幅调小 batch 或输入尺寸再试。如果仍然失败，请确认实际加载的 CUDA 和 cuDNN 与当前安装包要求的版本一致，且支持这张显卡。
  fallback: true
  provenance:
    - https://github.com/obryanlouis/qa/issues/5
    - https://github.com/PaddlePaddle/Paddle/issues/15140
  examples: 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'

- id: nccl-too-old
  regex: 'libtorch_cuda\.so: undefined symbol: nccl\w+'
  advice:
    en: >-
      PyTorch is loading an older NCCL than it was built for. Look in `pip list | grep nccl`: the
      `cu11` and `cu12` packages overwrite each other, so uninstall them all and install the same
      PyTorch again, which brings the right one. Also take any other `libnccl.so.2` off
      `LD_LIBRARY_PATH`.
    zh: >-
      PyTorch 加载到的 NCCL 比它编译时所用的版本旧。请查看 `pip list | grep nccl`：`cu11` 和 `cu12` 的包会互相覆盖，请全部卸载后重新安装同一版本的 PyTorch，它会带上正确的 NCCL。同时从 `LD_LIBRARY_PATH` 中去掉其他的 `libnccl.so.2`。
  provenance:
    - https://github.com/pytorch/pytorch/issues/119932
    - https://github.com/rwth-i6/returnn/issues/1802
  examples:
    - 'ImportError: /opt/env/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister'

- id: triton-old-driver
  match:
    - 'Triton Error [CUDA]: device kernel image is invalid'
  unless_regex: 'Driver Version: 5[3-9]\d'
  certainty: hint
  advice:
    en: >-
      Triton compiles its kernels with a bundled `ptxas` that is probably newer than the NVIDIA
      driver supports. Upgrade the driver (525 or later for CUDA 12), or point `TRITON_PTXAS_PATH`
      at the `ptxas` of a toolkit that suits it, such as `/usr/local/cuda-11.8/bin/ptxas`.
    zh: >-
      Triton 用自带的 `ptxas` 编译 kernel，其版本很可能超出了 NVIDIA 驱动的支持范围。请升级驱动（CUDA 12 需要 525 及以上），或把 `TRITON_PTXAS_PATH` 指向与驱动匹配的工具包中的 `ptxas`，如 `/usr/local/cuda-11.8/bin/ptxas`。
  provenance:
    - https://github.com/pytorch/pytorch/issues/119054
    - https://github.com/triton-lang/triton/issues/3001
  examples:
    - 'RuntimeError: Triton Error [CUDA]: device kernel image is invalid'
  near_misses:
    - "Driver Version: 550.54\nRuntimeError: Triton Error [CUDA]: device kernel image is invalid"

- id: ort-model-too-new
  regex: 'Unsupported model IR version: \d+, max supported IR version: (?P<newest>\d+)'
  advice:
    en: >-
      The model was saved by a newer `onnx` than this ONNX Runtime can read. Upgrade `onnxruntime`
      (or `onnxruntime-gpu`). If you cannot, export with an older `onnx`, or load the model with
      `onnx.load`, set `model.ir_version = {{ newest }}` and save it again.
    zh: >-
      保存该模型的 `onnx` 版本较新，当前的 ONNX Runtime 无法读取。请升级 `onnxruntime`（或 `onnxruntime-gpu`）。无法升级时，可以用较旧的 `onnx` 重新导出，或用 `onnx.load` 加载模型，设置 `model.ir_version = {{ newest }}` 后重新保存。
  source: https://github.com/microsoft/onnxruntime/issues/20559
  provenance: https://github.com/notAI-tech/NudeNet/issues/156
  examples:
    - 'RuntimeError: Load model from net.onnx failed: Unsupported model IR version: 10, max supported IR version: 9'
