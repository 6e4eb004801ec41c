# Setting up GPUs in TensorFlow, and ops that need one.

- id: tf-devices-initialized
  regex: '(?:Physical|Virtual|Visible) devices cannot be modified after being initialized'
  unless_said: 'TF_FORCE_GPU_ALLOW_GROWTH|restart'
  certainty: hint
  advice:
    en: >-
      TensorFlow had already started on the GPU, often because an imported module or an earlier
      notebook cell created a tensor. Restart Python and configure the devices straight after
      `import tensorflow`, before other imports. For memory growth, you can instead remove the call
      and set `TF_FORCE_GPU_ALLOW_GROWTH=true`.
    zh: >-
      TensorFlow 已经初始化了 GPU，常见原因是某个被导入的模块或之前的 notebook 单元格创建了张量。请重启 Python，在 `import tensorflow` 之后、其他导入之前立即配置设备。如果只是想按需分配显存，也可以删掉这个调用，改为设置 `TF_FORCE_GPU_ALLOW_GROWTH=true`。
  provenance:
    - https://github.com/hunglc007/tensorflow-yolov4-tflite/issues/171
    - https://github.com/tym-b/implicit-slam/issues/5
  examples: "RuntimeError: Physical devices cannot be modified after being initialized"

- id: tf-blas-init
  match: "perform BLAS operation using StreamExecutor without BLAS support"
  unless_regex:
    - 'Could not load (?:dynamic )?library ''?(?:lib)?cublas|rocm|rocblas'
    - 'XlaRuntimeError|\bjaxlib\b'
  unless_said: 'allow_growth|memory[ _]growth'
  certainty: hint
  outranks: [tf-blas-launch]
  advice:
    en: >-
      cuBLAS could not start, usually because no GPU memory was left for it: each TensorFlow process
      reserves nearly the whole card. Stop other GPU processes and notebook kernels (see
      `nvidia-smi`), and set `TF_FORCE_GPU_ALLOW_GROWTH=true` before importing TensorFlow.
    zh: >-
      cuBLAS 初始化失败，通常是因为没有剩余显存：每个 TensorFlow 进程默认都会占用几乎整张显卡。请结束其他 GPU 进程和 notebook 内核（用 `nvidia-smi` 查看），并在导入 TensorFlow 之前设置 `TF_FORCE_GPU_ALLOW_GROWTH=true`。
  provenance:
    - https://github.com/YoujiaZhang/AlphaGo-Zero-Gobang/issues/8
    - https://github.com/Jhsmit/PyHDX/issues/95
  examples:
    - "InternalError: Attempting to perform BLAS operation using StreamExecutor without BLAS support"
  near_misses:
    - "Memory growth is on.\nInternalError: Attempting to perform BLAS operation using StreamExecutor without BLAS support"
    - 'XlaRuntimeError: INTERNAL: Attempting to perform BLAS operation using StreamExecutor without BLAS support'

- id: tf-blas-launch
  regex: 'Blas [SDHx]?GEM[MV]\w* launch failed'
  unless_regex: 'fuzz|\braw_ops\.|rocm'
  unless_said: 'allow_growth|memory[ _]growth'
  when: {tensorflow: '<2.5'}
  certainty: hint
  fallback: true
  advice:
    en: >-
      This has two usual causes. If GPU memory is full, stop other GPU processes and notebook
      kernels, and set `TF_FORCE_GPU_ALLOW_GROWTH=true`. If the card is newer than your CUDA,
      upgrade: the RTX 20 series needs CUDA 10, and the RTX 30 series and later need CUDA 11, which
      means TensorFlow 2.4 or later.
    zh: >-
      常见原因有两个。一是显存已满：请结束其他 GPU 进程和 notebook 内核，并设置 `TF_FORCE_GPU_ALLOW_GROWTH=true`。二是显卡比 CUDA 新，需要升级：RTX 20 系列需要 CUDA 10，RTX 30 系列及之后的显卡需要 CUDA 11，也就是 TensorFlow 2.4 及以上。
  source: https://github.com/tensorflow/tensorflow/issues/25403
  provenance: https://github.com/tensorflow/tensorflow/issues/44832
  examples: "InternalError: Blas GEMM launch failed : a.shape=(100, 784), b.shape=(784, 10)"
  near_misses:
    - "RTX 3060, CUDA 10.0\nInternalError: Blas GEMM launch failed : a.shape=(100, 784), b.shape=(784, 10)"

- id: tf-cudnn-rnn-on-cpu
  regex: 'No OpKernel was registered to support Op ''CudnnRNN\w*'''
  unless_regex: 'Registered devices: \[CPU, ?GPU|directml|\bDML\b|tensorflow.metal'
  unless_said: '(?:on|without|only|no) (?:a |the )?(?:CPU|GPU).*\bLSTM\b'
  advice:
    en: >-
      The model has cuDNN recurrent layers, which run only on an NVIDIA GPU, and TensorFlow sees
      none. If you have one, install a GPU build with the matching CUDA and cuDNN. Otherwise replace
      `CuDNNLSTM` and `CuDNNGRU` with `LSTM` and `GRU`.
    zh: >-
      模型使用了 cuDNN 循环层，它们只能在 NVIDIA GPU 上运行，而 TensorFlow 没有检测到 GPU。如果有显卡，请安装 GPU 版 TensorFlow 及配套的 CUDA 和 cuDNN；否则请把 `CuDNNLSTM`、`CuDNNGRU` 换成 `LSTM`、`GRU`。
  provenance:
    - https://github.com/pushpendughosh/Stock-market-forecasting/issues/3
    - https://github.com/ningshixian/Keras-Tutorial/issues/1
  examples:
    - "InvalidArgumentError: No OpKernel was registered to support Op 'CudnnRNN' used by node lstm/CudnnRNN\nRegistered devices: [CPU, XLA_CPU]"
  near_misses:
    - "InvalidArgumentError: No OpKernel was registered to support Op 'CudnnRNN' used by node CudnnRNN\nRegistered devices: [CPU, GPU]"

- id: tf-nccl-missing
  match: "No OpKernel was registered to support Op 'NcclAllReduce'"
  unless_regex:
    - 'Registered devices: \[CPU(?:, ?XLA_[CG]PU)*\]'
    - 'tensorpack|tf_cnn_benchmarks'
  unless_said: 'HierarchicalCopy|ReductionToOneDevice'
  advice:
    en: >-
      `MirroredStrategy` uses NCCL by default, and this TensorFlow build has none, as is always so
      on Windows. Create the strategy with
      `tf.distribute.MirroredStrategy(cross_device_ops=tf.distribute.HierarchicalCopyAllReduce())`.
    zh: >-
      `MirroredStrategy` 默认使用 NCCL，而当前的 TensorFlow 不带 NCCL（Windows 版都是如此）。请改用 `tf.distribute.MirroredStrategy(cross_device_ops=tf.distribute.HierarchicalCopyAllReduce())` 创建策略。
  source: https://github.com/tensorflow/tensorflow/issues/44281
  provenance: https://github.com/tensorflow/tensorflow/issues/21470
  examples:
    - "InvalidArgumentError: No OpKernel was registered to support Op 'NcclAllReduce' used by node Adam/NcclAllReduce\nRegistered devices: [CPU, GPU]"
  near_misses:
    - "InvalidArgumentError: No OpKernel was registered to support Op 'NcclAllReduce' used by node Adam/NcclAllReduce\nRegistered devices: [CPU, XLA_CPU]"
    - "  File \"/env/tensorpack/train/base.py\", line 229, in initialize\nInvalidArgumentError: No OpKernel was registered to support Op 'NcclAllReduce' with these attrs."
