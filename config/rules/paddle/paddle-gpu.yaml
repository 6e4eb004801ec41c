# PaddlePaddle builds that do not fit the GPU, CUDA or TensorRT.

- id: paddle-inference-cpu-build
  match:
    - 'Please compile with gpu to EnableGpu()'
    - 'Please use PaddlePaddle with GPU version'
  unless_regex: 'Please NOTE: device: \d|Segmentation fault|SIGSEGV|\b(?:npu|xpu|mlu|dcu)\b|昇腾'
  certainty: hint
  fallback: true
  advice:
    en: >-
      The CPU build of Paddle is loaded, so inference falls back to the CPU; if that is fine, set
      `use_gpu=False` or the device to `cpu`. For an NVIDIA GPU, run `python -m pip uninstall
      paddlepaddle paddlepaddle-gpu` and install only `paddlepaddle-gpu`. In C++, use the GPU
      inference library, and replace any copy beside the program.
    zh: >-
      当前加载的是 CPU 版 Paddle，推理会退回到 CPU；如果本来就用 CPU，设置 `use_gpu=False` 或把设备设为 `cpu` 即可。要使用 NVIDIA 显卡，请执行 `python -m pip uninstall paddlepaddle paddlepaddle-gpu`，再只安装 `paddlepaddle-gpu`。C++ 请换用 GPU 版预测库，程序目录下的库文件也要一并替换。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/794
    - https://github.com/PaddlePaddle/PaddleX/issues/1361
    - https://github.com/PaddlePaddle/PaddleOCR/issues/5654
  examples:
    - 'E0101 10:00:00.000000 41 analysis_config.cc:91] Please compile with gpu to EnableGpu()'
    - 'E0101 10:00:00.000000 41 analysis_config.cc:125] Please use PaddlePaddle with GPU version.'
  near_misses: "E0101 10:00:00.000000 41 analysis_config.cc:91] Please compile with gpu to EnableGpu()\nTraceback (most recent call last):\n  File \"run.py\", line 9, in <module>\nKeyError: 'boxes'"

- id: paddle-blackwell
  regex: 'PaddlePaddle package was compiled for [\d ]+, ?but your current GPU is 120\b'
  certainty: fix
  advice:
    en: >-
      This Paddle build has no code for RTX 50 cards. They need `paddlepaddle-gpu` 3.2 or later,
      built for CUDA 12.9; some 3.1 builds for 12.9 lack it too. Uninstall the current one, then
      install with the CUDA 12.9 command from Paddle's install page (its index ends in `cu129`).
    zh: >-
      当前的 Paddle 安装包不支持 RTX 50 系列显卡。这类显卡需要基于 CUDA 12.9 的 `paddlepaddle-gpu` 3.2 及以上版本，部分 3.1 的 CUDA 12.9 安装包同样不支持。请先卸载现有版本，再用飞桨官网安装页上 CUDA 12.9 对应的命令安装（源地址以 `cu129` 结尾）。
  outranks: [gpu-arch-mismatch]
  source: https://github.com/PaddlePaddle/Paddle/issues/76037
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/75016
    - https://github.com/PaddlePaddle/PaddleX/issues/4473
  examples: "E0101 10:00:00.000000 41 gpu_resources.cc:98] Mismatched GPU Architecture: The installed PaddlePaddle package was compiled for 70 75 80 86 ,but your current GPU is 120\nRuntimeError: Unsupported GPU architecture"
  near_misses: "E0101 10:00:00.000000 41 gpu_resources.cc:98] Mismatched GPU Architecture: The installed PaddlePaddle package was compiled for 75 80 86 ,but your current GPU is 61"

- id: paddle-cublas-version
  regex: 'CUBLAS error(?:\(7\)|, .?CUBLAS_STATUS_INVALID_VALUE)'
  context_regex: '\(at \S*paddle\S*(?:gpu_context\.cc|cuda_helper\.h):\d'
  when: {platform: [linux]}
  certainty: hint
  speculative: true
  advice:
    en: >-
      This failed while cuBLAS was being set up, so Paddle probably loaded it from another CUDA
      version. Look for several copies with `find / -name 'libcublas.so*'`, and put the folder of
      the CUDA that your wheel was built for first on `LD_LIBRARY_PATH`; it must hold a plain
      `libcublas.so`. Test with `paddle.utils.run_check()`.
    zh: >-
      错误发生在初始化 cuBLAS 时，很可能是 Paddle 加载了另一个 CUDA 版本的 cuBLAS。请用 `find / -name 'libcublas.so*'` 查看是否有多份，把与 Paddle 安装包对应的 CUDA 库目录放到 `LD_LIBRARY_PATH` 最前面，该目录里要有不带版本号的 `libcublas.so`。然后用 `paddle.utils.run_check()` 验证。
  provenance:
    - https://github.com/PaddlePaddle/PaddleDetection/issues/5071
    - https://github.com/PaddlePaddle/PaddleNLP/issues/2253
  examples: "OSError: (External) CUBLAS error(7).\n  [Hint: 'CUBLAS_STATUS_INVALID_VALUE'. ] (at /paddle/paddle/phi/backends/gpu/gpu_context.cc:500)"
  near_misses: "OSError: (External) CUBLAS error(7).\n  [Hint: 'CUBLAS_STATUS_INVALID_VALUE'. ] (at /paddle/paddle/phi/kernels/funcs/blas/blas_impl.cu.h:50)"

- id: paddle-built-without-tensorrt
  match: 'Pass tensorrt_subgraph_pass has not been registered'
  unless: 'WITH_TENSORRT=ON'
  certainty: fix
  advice:
    en: >-
      This Paddle was built without TensorRT, so installing TensorRT alone does not help. Take a
      wheel or C++ library with TensorRT from the Paddle Inference download page, matching your
      CUDA, cuDNN and TensorRT, or build with `-DWITH_TENSORRT=ON` and `-DTENSORRT_ROOT`. Or turn
      off `use_tensorrt`, `use_trt` or the `trt_*` run mode.
    zh: >-
      当前的 Paddle 编译时没有带 TensorRT，只安装 TensorRT 并不能解决。请到 Paddle Inference 下载页选择带 TensorRT、且与本机 CUDA、cuDNN、TensorRT 版本一致的 whl 包或 C++ 预测库，或加上 `-DWITH_TENSORRT=ON` 和 `-DTENSORRT_ROOT` 自行编译。也可以关闭 `use_tensorrt`、`use_trt`，或不使用 `trt_*` 运行模式。
  source: https://github.com/PaddlePaddle/Paddle/issues/34689
  provenance:
    - https://github.com/PaddlePaddle/Paddle/pull/27544
    - https://github.com/PaddlePaddle/PaddleClas/issues/133
  examples: 'ValueError: (InvalidArgument) Pass tensorrt_subgraph_pass has not been registered.'
  near_misses: "cmake .. -DWITH_TENSORRT=ON\nValueError: (InvalidArgument) Pass tensorrt_subgraph_pass has not been registered."

- id: paddle-tensorrt-not-loaded
  regex: 'Load tensorrt (?:api|plugin) \w+ failed'
  certainty: hint
  advice:
    en: >-
      This Paddle supports TensorRT but does not bundle it, and could not load it. Install the
      TensorRT version that the build is for (see its download name or `version.txt`), for the same
      CUDA and cuDNN. Add its `lib` folder to `LD_LIBRARY_PATH` (`PATH` on Windows) before you start
      the program.
    zh: >-
      当前的 Paddle 支持 TensorRT，但不自带它的库，而且没能加载到。请安装与安装包对应的 TensorRT 版本（见下载时的名称或 `version.txt`），CUDA 和 cuDNN 版本也要一致，并在启动程序前把它的 `lib` 目录加入 `LD_LIBRARY_PATH`（Windows 上是 `PATH`）。
  outranks: [paddle-tensorrt-missing]
  source: https://github.com/PaddlePaddle/Paddle/pull/22470
  provenance: https://github.com/PaddlePaddle/PaddleClas/issues/1215
  examples:
    - 'RuntimeError: (Unavailable) Load tensorrt api getInferLibVersion failed'
    - 'UnavailableError: Load tensorrt plugin initLibNvInferPlugins failed'

- id: paddle-target-garbage
  regex:
    - 'Target -?\d{10,} is out of (?:upper|lower) bound'
    - 'Target \d+ is out of lower bound'
  when: {paddle: '>=2.3,<2.5'}
  certainty: hint
  advice:
    en: >-
      This value makes no sense as an out-of-range label, so the data is probably fine. Some GPU
      builds of Paddle 2.3 and 2.4 compute wrong results in the loss's label check. Install another
      release that matches your CUDA; reporters got past it with 2.2.2. To confirm, run a few steps
      on the CPU.
    zh: >-
      这个数值不像是真正越界的标签，数据很可能没有问题。Paddle 2.3 和 2.4 的部分 GPU 版本在 loss 检查标签时会算出错误的结果。请换装与本机 CUDA 匹配的其他版本，有用户改用 2.2.2 后恢复正常。可以先用 CPU 训练几步来确认。
  source: https://github.com/PaddlePaddle/Paddle/issues/43001
  provenance:
    - https://github.com/ChuXiaokai/WSDMCUP_BaiduPLM_Paddle/issues/7
    - https://github.com/PaddlePaddle/PaddleVideo/issues/527
    - https://github.com/PaddlePaddle/PaddleClas/issues/2772
  examples:
    - 'ValueError: Target -4800000000000000000 is out of lower bound.'
    - 'ValueError: Target 0 is out of lower bound.'
  near_misses:
    - 'ValueError: Target -1 is out of lower bound.'
    - 'ValueError: Target 12 is out of upper bound.'

- id: paddledet-windows-target
  regex: 'Target \S+ is out of (?:upper|lower) bound'
  context_regex: 'ppdet\\(?:engine|modeling)|(?s:\bwin(?:dows|1[01]).*(?:ppdet|ppyoloe|fairmot))'
  when: {paddle: '>=2.3,<2.5', platform: [windows]}
  certainty: hint
  advice:
    en: >-
      On Windows, GPU builds of Paddle 2.3 have a known bug in `masked_select` that gives this error
      in PaddleDetection even with correct labels. If training works with `-o use_gpu=false`, that
      is the cause: install `paddlepaddle-gpu` 2.2.2, as the maintainers advise, try a recent
      release, or train on Linux.
    zh: >-
      Windows 上的 GPU 版 Paddle 2.3 的 `masked_select` 有已知问题，即使标签正确，PaddleDetection 也会报这个错。如果加上 `-o use_gpu=false` 能正常训练，就是这个原因：请按维护者的建议安装 `paddlepaddle-gpu` 2.2.2，或试试较新的版本，或改在 Linux 上训练。
  outranks: [paddle-target-garbage, paddle-label-range]
  source: https://github.com/PaddlePaddle/PaddleDetection/issues/6723
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/53603
    - https://github.com/PaddlePaddle/PaddleDetection/issues/7371
  examples: "  File \"D:\\work\\ppdet\\engine\\trainer.py\", line 450, in train\nValueError: Target 300 is out of upper bound."
  near_misses: "  File \"/work/ppdet/engine/trainer.py\", line 450, in train\nValueError: Target 300 is out of upper bound."
