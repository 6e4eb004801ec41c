# TensorFlow: installing, removed APIs and running on a GPU.

- id: tf-v1-api
  regex:
    - 'module ''tensorflow'' has no attribute ''(?:(?:Interactive)?Session|placeholder\w*|ConfigProto|GPUOptions|GraphDef|GraphKeys|\w+_default_graph|get_variable|get_collection|(?:variable|op)_scope|\w+_variables_initializer|(?:global|trainable)_variables|set_random_seed|(?:random|truncated)_(?:normal|uniform)|truncated_normal_initializer|to_(?:float|int32|int64)|assign|log|logging|app|flags|layers|py_func|python_io|FixedLenFeature|read_file|enable_eager_execution)'''
    - 'module ''tensorflow(?:_core)?\._api\.v2\.(?:train|nn|image|summary)'' has no attribute ''(?:\w*Optimizer|Saver|rnn_cell|dynamic_rnn|resize_images|resize_bilinear|FileWriter)'''
    - 'module ''tensorflow'' has no attribute ''(?:Summary|RunOptions|\w+_initializer|sparse_to_dense|parse_single_example|div|ceil|lin_space|matrix_\w+|is_(?:nan|inf|finite))'''
  # TensorFlow's own environment script fails this way, whatever the report is about.
  unless: /tmp/check_tf.py
  when: {tensorflow: '>=2.0'}
  certainty: fix
  advice:
    en: >-
      This is a TensorFlow 1.x name, which 2.x keeps under `tf.compat.v1`. Replace the import with
      `import tensorflow.compat.v1 as tf` followed by `tf.disable_v2_behavior()`, or convert the
      code with `tf_upgrade_v2`. If the failing line is inside a library, upgrade that library.
    zh: >-
      这是 TensorFlow 1.x 的接口，2.x 把它移到了 `tf.compat.v1` 下。请把导入改为 `import tensorflow.compat.v1 as tf` 并调用 `tf.disable_v2_behavior()`，或用 `tf_upgrade_v2` 转换代码。如果出错的是第三方库，请升级该库。
  source: https://github.com/tensorflow/tensorflow/issues/34658
  provenance:
    - https://tensorflow.google.cn/guide/migrate/migrate_tf2
    - https://github.com/saeedkhaki92/CNN-RNN-Yield-Prediction/issues/3
  examples:
    - "AttributeError: module 'tensorflow' has no attribute 'Session'"
    - "AttributeError: module 'tensorflow._api.v2.train' has no attribute 'Saver'"
  near_misses:
    - "AttributeError: module 'tensorflow' has no attribute 'reduce_sum'"
    - "  File \"/tmp/check_tf.py\", line 4, in <module>\nAttributeError: module 'tensorflow' has no attribute 'Session'"

- id: tf-gfile
  match: "module 'tensorflow' has no attribute 'gfile'"
  when: {tensorflow: '>=2.0'}
  unless_said: 'tf\.io\.gfile'
  certainty: fix
  advice:
    en: >-
      TensorFlow 2 moved `tf.gfile` to `tf.io.gfile`, so use `tf.io.gfile.GFile`; the old names such
      as `FastGFile` remain under `tf.compat.v1.gfile`. Make the change in the last file of the
      traceback, which may be an installed library that needs upgrading, and restart the notebook
      kernel if you use one.
    zh: >-
      TensorFlow 2 把 `tf.gfile` 移到了 `tf.io.gfile`，请改用 `tf.io.gfile.GFile`；`FastGFile` 等旧名称仍在 `tf.compat.v1.gfile` 下。需要修改的是调用栈里的最后一个文件，它可能属于一个需要升级的库。在 notebook 中改完后请重启内核。
  provenance:
    - https://tensorflow.google.cn/guide/migrate/migrate_tf2
    - https://github.com/Summaw/Text-Captcha-Solver/issues/1
  examples: ["AttributeError: module 'tensorflow' has no attribute 'gfile'"]

- id: tf-contrib
  regex:
    # Python names the first part that is missing, so a longer name means that contrib is there.
    - 'No module named ''?tensorflow\.contrib\.?(?:[^.\w]|$)'
    - 'module ''tensorflow(?:[\w.]*\.v1)?'' has no attribute ''contrib'''
  certainty: fix
  advice:
    en: >-
      `tf.contrib` was removed in TensorFlow 2, and `tf.compat.v1` does not bring it back. Port the
      calls (`contrib.slim` and most of `contrib.layers` are in the `tf_slim` package, and
      `tf.keras.layers` has equivalents), or run the code on TensorFlow 1.15, which needs Python 3.7
      or older.
    zh: >-
      TensorFlow 2 删除了 `tf.contrib`，`tf.compat.v1` 里也没有。请迁移相关调用（`contrib.slim` 和大部分 `contrib.layers` 在 `tf_slim` 包里，`tf.keras.layers` 也有对应的层），或改用 TensorFlow 1.15（需要 Python 3.7 或更低版本）。
  source: https://github.com/tensorflow/tensorflow/issues/34658
  provenance: https://tensorflow.google.cn/guide/migrate/migrate_tf2
  examples:
    - "ModuleNotFoundError: No module named 'tensorflow.contrib'"
    - "AttributeError: module 'tensorflow.compat.v1' has no attribute 'contrib'"
  near_misses:
    - 'ModuleNotFoundError: No module named ''tensorflow.contrib.slimm'''

- id: tf-estimator-removed
  regex:
    - 'module ''tensorflow(?:[\w.]*\.v[12])?'' has no attribute ''estimator'''
    - 'cannot import name ''estimator'' from ''tensorflow'
    - 'No module named ''tensorflow\.(?:python\.)?estimator'''
  # Before 2.16, the same message means a broken install.
  unless_regex:
    - 'tensorflow_core|_api\.v1\.|\bpython ?3\.?[5-8]\b'
    - '\btensorflow(?:-gpu|-base)?[ =]+(?:1\.\d|2\.(?:\d|1[0-4])\b)'
  when: {tensorflow: '>=2.16'}
  certainty: fix
  advice:
    en: >-
      The Estimator API is gone from TensorFlow 2.16 on. Install `tensorflow==2.15.*` (Python 3.9 to
      3.11) to run this code unchanged, or port it to Keras.
    zh: >-
      TensorFlow 从 2.16 起移除了 Estimator API。想直接运行这份代码，请安装 `tensorflow==2.15.*`（Python 3.9 到 3.11）；否则需要迁移到 Keras。
  source: https://github.com/tensorflow/tensorflow/issues/76349
  provenance: https://github.com/tensorflow/models/issues/11252
  examples: ["AttributeError: module 'tensorflow' has no attribute 'estimator'"]
  near_misses:
    - "TensorFlow version: 1.13.1\nAttributeError: module 'tensorflow' has no attribute 'estimator'"
    - "tensorflow-base  2.1.0\nAttributeError: module 'tensorflow' has no attribute 'estimator'"

- id: tf-gpu-package-removed
  match: ["\"tensorflow-gpu\" package has been removed", "Failed building wheel for tensorflow-gpu"]
  regex:
    - 'tensorflow[-_]gpu-2\.12\.0\.tar\.gz[^\n]*\n(?:[^\n]*\n){0,3}[^\n]*(?:\.\.\. error|status .error.)'
  certainty: fix
  advice:
    en: >-
      `tensorflow-gpu` is now an empty package that fails on purpose. Replace it, in requirements
      files too, with `tensorflow`; on Linux or WSL2, `pip install "tensorflow[and-cuda]"` also
      brings the CUDA libraries. On native Windows, only `tensorflow<2.11` can use the GPU.
    zh: >-
      `tensorflow-gpu` 现在是一个故意安装失败的空包。请把它（包括 requirements 文件里的）换成 `tensorflow`；在 Linux 或 WSL2 上，`pip install "tensorflow[and-cuda]"` 会一并安装 CUDA 库。原生 Windows 上只有 `tensorflow<2.11` 能使用 GPU。
  outranks: [pip-source-build, pip-invalid-metadata]
  source: https://github.com/tensorflow/docs/blob/06798ba3737d595e8c5a7880b0f3fdc63053d0ff/site/en/install/pip.md
  provenance:
    - https://github.com/opendatahub-io/notebooks/issues/42
    - https://github.com/tensorflow/tensorflow/issues/60074
  examples:
    - "Exception:\nThe \"tensorflow-gpu\" package has been removed!"
    - "Collecting tensorflow-gpu\n  Using cached tensorflow-gpu-2.12.0.tar.gz (2.6 kB)\n  Preparing metadata (setup.py) ... error\n  error: subprocess-exited-with-error"

- id: tf-needs-avx
  regex: 'TensorFlow library was compiled to use (?:AVX|SSE4\.\d) instructions, but these aren'
  unless:
    - "bazel build"
    - "Do you wish to build TensorFlow"
  certainty: hint
  advice:
    en: >-
      The official x86 builds of TensorFlow need AVX, which older and low-end CPUs, some virtual
      machines and x86 emulation on Apple silicon lack. On Linux, check with `grep -m1 -o avx
      /proc/cpuinfo`, and without AVX build TensorFlow from source. On Apple silicon, use an arm64
      Python or container image.
    zh: >-
      官方的 x86 版 TensorFlow 需要 AVX 指令，而较老或低端的 CPU、部分虚拟机以及 Apple 芯片上的 x86 模拟都不支持。Linux 上可用 `grep -m1 -o avx /proc/cpuinfo` 检查，不支持时需要从源码编译。Apple 芯片上请使用 arm64 的 Python 或容器镜像。
  outranks: [illegal-instruction]
  source: https://github.com/tensorflow/docs/blob/06798ba3737d595e8c5a7880b0f3fdc63053d0ff/site/en/install/pip.md
  provenance: https://github.com/tensorflow/tensorflow/issues/46496
  examples:
    - "F tensorflow/core/platform/cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine."

- id: tf-mixed-install
  match:
    - "libtfkernel_sobol_op.so: undefined symbol"
    - "cannot import name 'LayerNormalization' from 'tensorflow.python.keras.layers.normalization'"
  certainty: hint
  advice:
    en: >-
      Files of two TensorFlow versions seem to be mixed in one folder, as happens after an upgrade
      in place or when pip and conda both installed it. Install TensorFlow into a new virtual
      environment, or uninstall every `tensorflow*` and `tf-nightly*` package, delete the
      `tensorflow` folder left in `site-packages`, and install again.
    zh: >-
      同一个目录里很可能混有两个版本的 TensorFlow 文件，常见于原地升级或 pip 与 conda 混装。请在新的虚拟环境中安装；或卸载所有 `tensorflow*` 和 `tf-nightly*` 包，删除 `site-packages` 里残留的 `tensorflow` 目录后重装。
  outranks: [tf-custom-op-abi]
  source: https://github.com/tensorflow/tensorflow/issues/54401
  provenance: https://github.com/tensorflow/tensorflow/issues/47794
  examples:
    - "NotFoundError: /opt/env/tensorflow/core/kernels/libtfkernel_sobol_op.so: undefined symbol: _ZN10tensorflow6StatusC1Ev"
    - "ImportError: cannot import name 'LayerNormalization' from 'tensorflow.python.keras.layers.normalization'"

- id: tf-custom-op-abi
  regex:
    - 'NotFoundError: (?:\S*/(?P<package>tensorflow_text)/)?\S+\.so: undefined symbol: _Z\w*(?:10tensorflow|3tsl|4absl)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      This op library was probably built against another TensorFlow version or C++ ABI. If it comes
      from a package such as `tensorflow-text` or `tensorflow-io`, install the release made for your
      TensorFlow version. If you compiled it, rebuild it in this environment with the flags from
      `tf.sysconfig.get_compile_flags()` and `tf.sysconfig.get_link_flags()`.
    zh: >-
      这个算子库很可能是针对另一个 TensorFlow 版本或 C++ ABI 编译的。如果它来自 `tensorflow-text`、`tensorflow-io` 等包，请安装与当前 TensorFlow 配套的版本；如果是自己编译的，请在当前环境中使用 `tf.sysconfig.get_compile_flags()` 和 `tf.sysconfig.get_link_flags()` 给出的参数重新编译。
  variants:
    - when: {package: 'tensorflow_text'}
      certainty: fix
      advice:
        en: >-
          `tensorflow-text` works only with the TensorFlow minor version that it was built for.
          Install both with pip, not conda, at the same minor version, as in `pip install
          "tensorflow==2.18.*" "tensorflow-text==2.18.*"`, and restart Python.
        zh: >-
          `tensorflow-text` 只能搭配编译它时所用的 TensorFlow 次版本。请用 pip（不要用 conda）安装次版本号相同的两个包，例如 `pip install "tensorflow==2.18.*" "tensorflow-text==2.18.*"`，然后重启 Python。
      examples:
        - 'NotFoundError: /opt/env/tensorflow_text/python/ops/_split_ops.so: undefined symbol: _ZN3tsl6StatusC1Ev'
  source: https://github.com/tensorflow/tensorflow/issues/13607
  provenance:
    - https://github.com/tensorflow/tensorflow/pull/13496
    - https://github.com/tensorflow/text/issues/961
    - https://github.com/tensorflow/text/issues/385
  examples:
    - "tensorflow.python.framework.errors_impl.NotFoundError: ./my_op.so: undefined symbol: _ZTIN10tensorflow8OpKernelE"

- id: tf-gast-version
  regex:
    - 'module ''gast'' has no attribute ''(?:Num|Str|Index)'''
    - 'Bad argument number for Name: 3, expecting 4'
  context: ["tensorflow", "autograph"]
  unless_regex: '\A[^\n]*(?:kernel|crash)'
  when: {tensorflow: '<2.5'}
  certainty: fix
  advice:
    en: >-
      The installed `gast` is newer than this TensorFlow supports, so AutoGraph cannot convert
      functions. Install the version that TensorFlow pins, which `pip check` shows: `gast==0.2.2` up
      to TensorFlow 2.1, `gast==0.3.3` for 2.2 to 2.4.
    zh: >-
      已安装的 `gast` 比当前 TensorFlow 支持的版本新，导致 AutoGraph 无法转换函数。请安装 TensorFlow 指定的版本（`pip check` 可以查看）：TensorFlow 2.1 及以前用 `gast==0.2.2`，2.2 到 2.4 用 `gast==0.3.3`。
  fallback: true
  source: https://github.com/tensorflow/tensorflow/issues/32319
  provenance: https://github.com/tensorflow/tensorflow/issues/44146
  examples:
    - "WARNING:tensorflow:AutoGraph could not transform <function step> and will run it as-is.\nCause: module 'gast' has no attribute 'Index'"

- id: tf-cloud-filesystem
  regex: 'File system scheme ''(?:s3|hdfs|viewfs)'' not implemented'
  unless: "import tensorflow_io"
  when: {tensorflow: '>=2.6'}
  certainty: fix
  advice:
    en: >-
      Since TensorFlow 2.6, the S3 and HDFS file systems live in `tensorflow-io`. Install the
      release that matches your TensorFlow, and add `import tensorflow_io` before the first use of
      such a path.
    zh: >-
      从 TensorFlow 2.6 起，S3 和 HDFS 文件系统移到了 `tensorflow-io`。请安装与当前 TensorFlow 配套的版本，并在首次访问这类路径之前加上 `import tensorflow_io`。
  provenance: https://github.com/tensorflow/tfx/issues/4537
  examples:
    - "UnimplementedError: File system scheme 's3' not implemented (file: 's3://bucket/logs')"
  near_misses:
    - "import tensorflow_io as tfio\nUnimplementedError: File system scheme 's3' not implemented"

- id: tf-oom
  match: "Ran out of GPU memory when allocating"
  regex:
    - 'OOM when allocating tensor (?:with|of) shape ?\[[\d, ]*\](?: and type \w+ on \S*GPU|(?: and type \w+)?\s*$)'
    - 'ResourceExhaustedError: [^\n]*failed to allocate memory \[Op:'
  unless_regex:
    - 'fuzz|\braw_ops\.'
    - 'tensor with shape ?\[[\d,]*\d{10}'
    - 'memory leak|\A[^\n]*(?:upgrad|regression|jacobian|(?:too much|a lot of|excessive)[\w ]* memory)'
  unless_said:
    - '\b(?:tried|reduc\w+|lower\w*|decreas\w+|smaller|high|large)\b[^\n.]*batch[ _]?size|mixed_float16|TF_FORCE_GPU_ALLOW_GROWTH'
  advice:
    en: >-
      The GPU ran out of memory. Lower the batch size or the input size, or train in
      `mixed_float16`. If the shape in the message starts with the size of the whole dataset, feed
      it in batches from a generator instead. Check `nvidia-smi` for other processes too: TensorFlow
      reserves nearly the whole card in each one unless `TF_FORCE_GPU_ALLOW_GROWTH=true` is set.
    zh: >-
      显存不足。请减小 batch size 或输入尺寸，或使用 `mixed_float16` 训练。如果报错中 shape 的第一维是整个数据集的大小，请改用生成器分批提供数据。同时用 `nvidia-smi` 查看是否有其他进程：未设置 `TF_FORCE_GPU_ALLOW_GROWTH=true` 时，每个 TensorFlow 进程都会占用几乎全部显存。
  source: https://github.com/tensorflow/tensorflow/issues/12352
  provenance:
    - https://github.com/davidsandberg/facenet/issues/342
    - https://github.com/tensorflow/tensorflow/issues/52086
  examples:
    - "ResourceExhaustedError: OOM when allocating tensor with shape[64,256,112,112] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc"
    - "ResourceExhaustedError: failed to allocate memory [Op:AddV2]"
  near_misses:
    - "ResourceExhaustedError: OOM when allocating tensor with shape[90000,512] and type float on /job:localhost/replica:0/task:0/device:CPU:0 by allocator cpu"
    - "I tried every batch size down to 1.\n\nResourceExhaustedError: OOM when allocating tensor with shape[64,256,112,112] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc"

- id: tf-dst-tensor
  match: "Dst tensor is not initialized"
  unless_regex: 'fuzz|\braw_ops\.'
  certainty: hint
  advice:
    en: >-
      This usually means that the GPU is out of memory. Close other processes that `nvidia-smi`
      lists, including notebook kernels, then try a smaller batch or model. If you give `fit` or
      `predict` a large NumPy array, Keras copies all of it to the GPU: use a `keras.utils.Sequence`
      or a generator, or create the `tf.data.Dataset` under `with tf.device("CPU"):`.
    zh: >-
      这通常表示显存不足。请先关闭 `nvidia-smi` 中列出的其他进程（包括 notebook 内核），再尝试减小 batch size 或模型。如果传给 `fit` 或 `predict` 的是很大的 NumPy 数组，Keras 会把它整个复制到 GPU：请改用 `keras.utils.Sequence` 或生成器，或在 `with tf.device("CPU"):` 下创建 `tf.data.Dataset`。
  outranks: [tf-oom]
  source: https://github.com/tensorflow/tensorflow/issues/7025
  provenance: https://github.com/tensorflow/tensorflow/issues/52086
  examples:
    - "InternalError: Failed copying input tensor from /device:CPU:0 to /device:GPU:0 in order to run _EagerConst: Dst tensor is not initialized."

- id: tf-cudnn-init
  match:
    - 'Failed to get convolution algorithm'
    - 'Fail to find the dnn implementation'
    - 'Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'
    - 'Could not create cudnn handle: CUDNN_STATUS_ALLOC_FAILED'
  regex:
    - 'DNN library (?P<failure>is not found|initialization failed)'
  unless: "Loaded runtime CuDNN library"
  unless_regex:
    - 'Could not load (?:dynamic )?library ''?(?:lib)?cudnn'
    - '\b(?:import|from) (?:jax|flax)\b'
  unless_said:
    - 'allow_growth|memory[ _]growth'
    - '\bcolab\b'
  certainty: hint
  advice:
    en: >-
      cuDNN could not start: usually no GPU memory was left for it, or its version does not fit this
      TensorFlow. On your own machine, stop other GPU processes and notebook kernels, and set
      `TF_FORCE_GPU_ALLOW_GROWTH=true` before importing TensorFlow; if it still fails, install the
      CUDA and cuDNN versions that your release was tested with (the `cuda_dnn.cc` lines above the
      error show a mismatch). On Colab, keep the preinstalled TensorFlow: a `pip install` that
      replaces it, even as a dependency, can cause the mismatch.
    zh: >-
      cuDNN 初始化失败，通常是没有剩余显存，或其版本与 TensorFlow 不配套。在自己的机器上，请结束其他 GPU 进程和 notebook 内核，并在导入 TensorFlow 之前设置 `TF_FORCE_GPU_ALLOW_GROWTH=true`；如果仍然失败，请安装配套的 CUDA 和 cuDNN（版本不符时，报错之前的 `cuda_dnn.cc` 日志会指出来）。在 Colab 上请保留预装的 TensorFlow：`pip install` 一旦替换了它（包括作为依赖被替换），就可能造成版本不符。
  variants:
    - when: {failure: 'not found'}
      advice:
        en: >-
          The cuDNN that gets loaded is usually older than this TensorFlow needs, as after changing
          the TensorFlow version on Colab. The log line `Loaded runtime CuDNN library` (on Colab, in
          the runtime logs) names both versions. Install the cuDNN that it asks for, or go back to
          the TensorFlow that came with the environment, then restart the runtime.
        zh: >-
          通常是加载到的 cuDNN 比当前 TensorFlow 要求的旧，例如在 Colab 上更换了 TensorFlow 版本之后。日志中的 `Loaded runtime CuDNN library` 一行（Colab 上在运行时日志里）给出了两个版本号。请安装它要求的 cuDNN，或换回环境自带的 TensorFlow，然后重启运行时。
      examples:
        - 'UnimplementedError: DNN library is not found.'
  source: https://github.com/tensorflow/tensorflow/issues/36025
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/41886
    - https://github.com/googlecolab/colabtools/issues/3058
    - https://github.com/tensorflow/text/issues/1167
    - https://github.com/googlecolab/colabtools/issues/2578
    - https://github.com/google-research/pathdreamer/issues/2
  examples:
    - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'
  near_misses:
    - "E cuda_dnn.cc:359] Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.\nUnimplementedError: DNN library is not found."
    - "Memory growth is already on.\n\nUnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize"

- id: tf-libdevice
  match: ["libdevice not found at", "Can't find libdevice directory"]
  certainty: fix
  advice:
    en: >-
      XLA cannot find CUDA's `libdevice.10.bc`. Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`, where
      `DIR` is the folder that contains `nvvm/libdevice`, such as the root of the CUDA toolkit. If
      there is no such folder, as with conda's `cudatoolkit` alone, install the full toolkit or the
      `cuda-nvcc` package.
    zh: >-
      XLA 找不到 CUDA 的 `libdevice.10.bc`。请设置 `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`，其中 `DIR` 是包含 `nvvm/libdevice` 的目录，例如 CUDA 工具包的根目录。如果没有这个目录（例如只装了 conda 的 `cudatoolkit`），请安装完整的工具包或 `cuda-nvcc` 包。
  source: https://github.com/tensorflow/tensorflow/issues/60790
  provenance: https://github.com/tensorflow/tensorflow/issues/58681
  examples:
    - "InternalError: libdevice not found at ./libdevice.10.bc"
    - "error: Can't find libdevice directory ${CUDA_DIR}/nvvm/libdevice"

- id: tf-windows-gpu
  regex:
    - 'Num GPUs Available: +0\b'
    - 'list_physical_devices\(''GPU''\)\)*\s+\[\]'
    - '(?:not|n''t|unable to) (?:detect|find|see|recogni[sz]e)(?:ing)? (?:the |my |any )?GPU'
    - '\bGPUs? (?:is |are )?not (?:being )?(?:detected|found|recogni[sz]ed)'
  context_regex: 'tensorflow|\btf\b'
  unless_regex: '\bWSL|docker|directml|ubuntu|\btorch|paddle'
  when: {platform: 'windows', tensorflow: '>=2.11'}
  needs: [platform, tensorflow]
  certainty: fix
  advice:
    en: >-
      TensorFlow 2.10 was the last release that can use a GPU on native Windows. Run it in WSL2 with
      `pip install "tensorflow[and-cuda]"`, or install `tensorflow<2.11` with Python 3.10 or older,
      CUDA 11.2 and cuDNN 8.1.
    zh: >-
      TensorFlow 2.10 是最后一个能在原生 Windows 上使用 GPU 的版本。请在 WSL2 中执行 `pip install "tensorflow[and-cuda]"`，或在 Python 3.10 及以下安装 `tensorflow<2.11`，配合 CUDA 11.2 和 cuDNN 8.1。
  source: https://github.com/tensorflow/docs/blob/06798ba3737d595e8c5a7880b0f3fdc63053d0ff/site/en/install/pip.md
  provenance: https://github.com/tensorflow/tensorflow/issues/60241
  examples:
    - "OS: Windows 11\nTensorFlow version: 2.15.0\nNum GPUs Available:  0"
    - "OS: Windows 10\nTensorFlow version: 2.13.0\nTensorFlow does not detect my GPU."
  near_misses:
    - "OS: Windows 11\nTensorFlow version: 2.10.0\nNum GPUs Available:  0"
    - "OS: Windows 11 with WSL2\nTensorFlow version: 2.15.0\nNum GPUs Available:  0"

- id: tf-nchw-on-cpu
  regex:
    - 'Default (?:Max|Avg)Pooling\w*Op only supports NHWC'
    - 'only supports the NHWC tensor format on the CPU'
    - 'Conv2DCustomBackprop(?:Input|Filter)Op only supports NHWC'
  unless_regex: ['fuzz|\braw_ops\.', '\A[^\n]*\bGPU']
  certainty: fix
  advice:
    en: >-
      The model uses channels-first (NCHW) layout, but this op ran on the CPU, whose kernel only
      handles channels-last. Build the model with `data_format="channels_last"` and transpose the
      input, or, if it was meant for a GPU, check that `tf.config.list_physical_devices("GPU")`
      finds one.
    zh: >-
      模型使用了 channels-first（NCHW）布局，但这个算子运行在 CPU 上，而 CPU 实现只支持 channels-last。请用 `data_format="channels_last"` 构建模型并相应转置输入；如果本应使用 GPU，请确认 `tf.config.list_physical_devices("GPU")` 能找到显卡。
  source: https://github.com/tensorflow/tensorflow/issues/2660
  provenance:
    - https://github.com/tensorflow/benchmarks/issues/82
    - https://github.com/JeremyCCHsu/vae-npvc/issues/3
  examples:
    - 'InvalidArgumentError: Default MaxPoolingOp only supports NHWC on device type CPU'
    - 'InvalidArgumentError: Conv2DCustomBackpropInputOp only supports NHWC.'

- id: tf-strategy-exit
  regex: 'Exception ignored in: <function Pool\.__del__[^\n]*\n(?:[^\n]*\n){0,14}?[^\n]*(?:Bad file descriptor|no attribute ''dumps'')'
  context: "MirroredStrategy"
  when: {tensorflow: '<2.10'}
  certainty: hint
  advice:
    en: >-
      This comes from the distribution strategy's thread pool being cleaned up while Python exits, a
      known fault around TensorFlow 2.5 to 2.9 on Python 3.8 and later. Python ignores the
      exception, and work finished before it is not affected. Try a later TensorFlow release to be
      rid of it.
    zh: >-
      这是 Python 退出时清理分布式策略的线程池引起的，是 TensorFlow 2.5 到 2.9 前后在 Python 3.8 及以上的已知问题。Python 会忽略这个异常，此前已完成的工作不受影响。可以尝试升级 TensorFlow 来消除它。
  source: https://github.com/tensorflow/tensorflow/issues/50487
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/56279
    - https://github.com/tensorflow/tensorflow/issues/52607
  examples:
    - "tf.distribute.MirroredStrategy()\nException ignored in: <function Pool.__del__ at 0x7f00>\nOSError: [Errno 9] Bad file descriptor"
