# PaddlePaddle: building networks, feeding data and training.

- id: paddle-gpu-oom
  regex:
    - 'Out of memory error on GPU \d'
    - 'Cannot allocate [\d.]+ ?[KMG]B in GPU \d'
    - 'ExternalError: CUDA error\(2\), out of memory'
    - 'hl_cuda_device\.cc.*Cuda Error: out of memory'
  unless_regex:
    - 'Cannot allocate [\d.]+[TPE]B'
    - 'memory leak|显存泄[漏露]|显存.{0,4}(?:增长|不释放|不回收)'
    - 'batch.?size.{0,12}小.{0,6}没有?用|(?:尝试|试过|已经?).{0,6}batch.?size|batch.?size ?(?:=|为|设为) ?1\b'
    - 'GetGPUDeviceCount'
  unless_said:
    - '切割|切分|最多只能|(?:调小|减小|改小)了|small(?:er)? batch|(?:reduced|lowered|decreased) (?:the |my )?batch'
    - 'batch|内存泄[漏露]'
  certainty: fix
  advice:
    en: >-
      In training, halve the batch size in the config (`batch_size`, or `batch_size_per_card` in
      PaddleOCR) until it fits. In inference, memory grows with the input and with each copy of the
      model: scale images down, split long audio or text, and run fewer workers. If `nvidia-smi`
      shows the card in use before you start (an old notebook kernel, say), free it or pick another
      with `CUDA_VISIBLE_DEVICES`.
    zh: >-
      训练时，请把配置里的 `batch_size`（PaddleOCR 中是 `batch_size_per_card`）逐次减半，直到显存够用。推理时，显存随输入大小和模型副本数增长：请缩小图片，切分长音频或长文本，并减少并发进程数。如果启动前 `nvidia-smi` 就显示显卡被占用（例如没关掉的 notebook 内核），请先释放，或用 `CUDA_VISIBLE_DEVICES` 换一张卡。
  outranks: [paddle-gpu-pool]
  source: https://github.com/PaddlePaddle/docs/blob/c4f4733292132ecde12d2d1c52978ae395c7917b/docs/faq/train_cn.md
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/1505
    - https://github.com/PaddlePaddle/PaddleOCR/issues/6588
  examples:
    - "ResourceExhaustedError:\n\nOut of memory error on GPU 0. Cannot allocate 512.000244MB memory on GPU 0"
    - 'F0101 08:00:00.000000 411 legacy_allocator.cc:201] Cannot allocate 64.000000MB in GPU 0, available 12.500000MB'
    - 'ExternalError: CUDA error(2), out of memory.'
  near_misses:
    - 'ResourceExhaustedError: OOM when allocating tensor with shape[64,512]'
    - "已经把 batch_size 调到最小\nOut of memory error on GPU 0. Cannot allocate 64.000000MB memory on GPU 0"
    - "0 phi::backends::gpu::GetGPUDeviceCount()\nExternalError: CUDA error(2), out of memory."
    - "It also fails with a smaller batch.\nOut of memory error on GPU 0. Cannot allocate 64.000000MB memory on GPU 0"

- id: paddle-gpu-pool
  regex: '(?:enforce|Expected) allocating <= available'
  unless_regex: 'FLAGS_fraction_of_gpu_memory_to_use ?= ?0(?:\.[0-3]|\s)'
  certainty: fix
  advice:
    en: >-
      This Paddle reserves most of the card's memory at start-up, and that much is not free. Stop
      other jobs on the card (see `nvidia-smi`), pick a free one with `CUDA_VISIBLE_DEVICES`, or
      reserve less with `export FLAGS_fraction_of_gpu_memory_to_use=0.1`.
    zh: >-
      这个版本的 Paddle 启动时会预占大部分显存，而当前空闲显存不够。请用 `nvidia-smi` 查看并结束占用显卡的其他任务，用 `CUDA_VISIBLE_DEVICES` 指定空闲的卡，或执行 `export FLAGS_fraction_of_gpu_memory_to_use=0.1` 减少预占。
  source: https://github.com/PaddlePaddle/docs/blob/c4f4733292132ecde12d2d1c52978ae395c7917b/docs/faq/train_cn.md
  examples: 'EnforceNotMet: enforce allocating <= available failed, 9000000000 > 1000000000'

- id: paddle-cuda-fork
  match: 'CUDA error(3), initialization error'
  context_regex: 'multiprocess|gunicorn|celery|uwsgi|serving|pipeline|LocalPredictor|\bfork|多进程'
  unless_said: 'use_multiprocess|\bspawn\b'
  certainty: hint
  advice:
    en: >-
      CUDA cannot be used in a process forked after it was initialised, and importing Paddle or
      PaddleNLP can be enough to initialise it. Move those imports and the model into the worker
      (`init_op` in a Serving pipeline), or start workers with
      `multiprocessing.set_start_method("spawn")`. For `hub serving` on a GPU, turn
      `use_multiprocess` off.
    zh: >-
      CUDA 初始化之后再 fork 出的子进程无法使用 GPU，而导入 Paddle 或 PaddleNLP 就可能触发初始化。请把这些导入和模型创建移到子进程里（Serving pipeline 中是 `init_op`），或用 `multiprocessing.set_start_method("spawn")` 启动子进程。在 GPU 上使用 `hub serving` 时，请关闭 `use_multiprocess`。
  source: https://github.com/PaddlePaddle/Paddle/issues/20169
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/64713
    - https://github.com/PaddlePaddle/Serving/issues/1860
    - https://github.com/PaddlePaddle/PaddleFormers/issues/2329
  examples: "Paddle under gunicorn:\nOSError: (External) CUDA error(3), initialization error."
  near_misses:
    - 'OSError: (External) CUDA error(3), initialization error.'
    - "It works once use_multiprocess is off.\nOSError: (External) CUDA error(3), initialization error."

- id: paddle-gpu-segfault
  regex: 'Segmentation fault\W+is detected by the operating system|SIGSEGV \(@0x0\) received by PID'
  context_regex: '(?s)(?:Please NOTE: device|paddlepaddle[-_]gpu|cudnn|use_gpu\W+true|CUDA_VISIBLE_DEVICES).*SIGSEGV \(@0x0\)|SIGSEGV \(@0x0\).*(?:cudnn|paddlepaddle[-_]gpu)'
  unless_regex: 'use_gpu\W+false|flateReset|paddle::operators::|phi::\w+Kernel|serving'
  certainty: hint
  advice:
    en: >-
      On the GPU, a crash at address `0x0` often means that cuDNN (or NCCL, with several cards) is
      missing or does not match this Paddle build. Install the CUDA and cuDNN versions listed for
      your wheel, and put their `lib` folders on `LD_LIBRARY_PATH`. `paddle.utils.run_check()` tests
      this apart from your own code.
    zh: >-
      使用 GPU 时在地址 `0x0` 崩溃，常见原因是 cuDNN（多卡时还有 NCCL）缺失或与当前 Paddle 不匹配。请安装与 Paddle 安装包对应的 CUDA 和 cuDNN，并把它们的 `lib` 目录加入 `LD_LIBRARY_PATH`。可以用 `paddle.utils.run_check()` 脱离自己的代码单独验证。
  fallback: true
  speculative: true
  source: https://github.com/PaddlePaddle/Paddle/issues/42564
  provenance:
    - https://github.com/PaddlePaddle/PaddleDetection/issues/2888
    - https://github.com/PaddlePaddle/Paddle/issues/11997
    - https://github.com/PaddlePaddle/PaddleOCR/issues/3133
  examples: "paddlepaddle-gpu on Linux\nFatalError: `Segmentation fault` is detected by the operating system.\n  [SignalInfo: *** SIGSEGV (@0x0) received by PID 41 (TID 0x7f00) from PID 0 ***]"
  near_misses:
    - "paddlepaddle-gpu on Linux\nFatalError: `Segmentation fault` is detected by the operating system.\n  [SignalInfo: *** SIGSEGV (@0x7f10) received by PID 41 (TID 0x7f00) from PID 0 ***]"

- id: paddle-cudnn-failed
  regex: 'CUDNN_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR)\W+at \S*paddle'
  certainty: hint
  advice:
    en: >-
      Check that the installed cuDNN and CUDA are the versions that this Paddle wheel was built for,
      and new enough for the card: RTX 20 cards need CUDA 10 or later, RTX 30 cards CUDA 11. If they
      are, rule out a shortage of GPU memory with a smaller batch on an idle card.
    zh: >-
      请确认安装的 cuDNN 和 CUDA 与 Paddle 安装包对应，并且支持这块显卡：RTX 20 系列需要 CUDA 10 及以上，RTX 30 系列需要 CUDA 11。版本无误的话，请在空闲的卡上调小 batch 再试，排除显存不足。
  fallback: true
  speculative: true
  provenance:
    - https://github.com/PaddlePaddle/PaddleSeg/issues/159
    - https://github.com/msracver/Deep-Image-Analogy/issues/3
  examples: 'ExternalError: Cudnn error, CUDNN_STATUS_EXECUTION_FAILED at (/paddle/paddle/fluid/operators/conv_cudnn_op.cu:200)'
  near_misses: 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'

- id: paddle-reader-killed
  regex: 'Error: (?:\(Fatal\) )?Blocking queue is killed because the data reader'
  unless_regex:
    - 'Exception in thread'
    - '^\W*(?:Key|Attribute|Type|Import|Name|Value|Index|Assertion|FileNotFound|Recursion)Error\b'
  certainty: hint
  speculative: true
  advice:
    en: >-
      This only says that the data reader died; the cause is the Python exception printed before it,
      under `Exception in thread`. If the log shows none, set `num_workers` to 0 or loop over the
      dataset directly. Please post that traceback with your Paddle and toolkit versions.
    zh: >-
      这条报错只说明数据读取线程退出了，真正的原因是它前面 `Exception in thread` 下打印的 Python 异常。如果日志里没有，请把 `num_workers` 设为 0，或直接遍历数据集。请贴出那段报错，以及 Paddle 和所用套件的版本。
  fallback: true
  provenance:
    - https://github.com/PaddlePaddle/PaddleDetection/issues/7341
    - https://github.com/PaddlePaddle/PaddleOCR/issues/3658
  examples: 'SystemError: (Fatal) Blocking queue is killed because the data reader raises an exception.'
  near_misses: "KeyError: 'token_type_ids'\nSystemError: (Fatal) Blocking queue is killed because the data reader raises an exception."

- id: paddle-tensor-dtype
  regex:
    - 'Tensor holds the wrong type, it holds (?P<types>int, but desires to be int64|double, but desires to be float)'
    - 'The type of data we are trying to retrieve (?:\(\w+\) )?does not match'
  unless_regex: 'paddle(?:hub|speech)|hub\.Module|\bdemo\b'
  unless_said: 'astype|paddle\.cast|(?:转|改).{0,4}类型|类型转换'
  certainty: hint
  advice:
    en: >-
      An operator got a tensor of the wrong dtype. Labels and ids usually have to be `int64` and
      features `float32`: set the dtype where the data is built, as in `np.array(x, dtype="int64")`,
      or convert it with `paddle.cast`.
    zh: >-
      算子收到的 Tensor 类型不对。标签和 id 通常要求 `int64`，特征通常要求 `float32`：请在构造数据时指定类型，例如 `np.array(x, dtype="int64")`，或用 `paddle.cast` 转换。
  variants:
    - when: {types: '^int', platform: [windows]}
      advice:
        en: >-
          On Windows, NumPy 1.x makes integer arrays `int32`, so code written on Linux feeds `int32`
          where Paddle wants `int64`. Add `dtype="int64"` where the labels and ids are built
          (`np.array`, `Pad` or `Stack` in the reader or collate function), in the example's own
          code too.
        zh: >-
          在 Windows 上 NumPy 1.x 的整数数组默认是 `int32`，在 Linux 上写的代码因此会把 `int32` 传给要求 `int64` 的算子。请在构造标签和 id 的地方（reader 或 collate 函数里的 `np.array`、`Pad`、`Stack`）加上 `dtype="int64"`，示例自带的代码也一样。
      examples: "OS: Windows 10\nValueError: (InvalidArgument) Tensor holds the wrong type, it holds int, but desires to be int64_t."
  speculative: true
  source: https://github.com/PaddlePaddle/Paddle/issues/20732
  provenance: https://github.com/PaddlePaddle/PaddleNLP/issues/322
  examples:
    - 'ValueError: (InvalidArgument) Tensor holds the wrong type, it holds double, but desires to be float.'
    - 'InvalidArgumentError: The type of data we are trying to retrieve (float32) does not match the type of data (int64) currently contained in the container.'
  near_misses:
    - "import paddlehub\nValueError: (InvalidArgument) Tensor holds the wrong type, it holds int, but desires to be int64_t."
    - "Calling astype made no difference.\nValueError: (InvalidArgument) Tensor holds the wrong type, it holds int, but desires to be int64_t."

- id: paddle-kernel-dtype
  regex:
    - 'The kernel with key \(\w+,\s+\S+\s+(?:b?float16|u?int\d+|bool|float64)\)\s+of\s+kernel'
    - 'does not have kernel for \{?data_type\[(?:u?int|bool|double|\S*float16)'
  # These operators have no input to cast.
  unless_regex: '(?:(?:gaussian|uniform)_random|fill_constant) does not have kernel'
  unless_said: '不支持.{0,3}(?:u?int|b?float|fp|bool)|(?:not|n.t) support (?:u?int|b?float|fp|bool)'
  certainty: hint
  advice:
    en: >-
      The operator has no kernel for this dtype on this device. Cast its input to a supported type,
      usually with `x.astype("float32")`; on the CPU, turn `float16` and `bfloat16` off.
    zh: >-
      该算子在当前设备上不支持这种数据类型。请把输入转换成支持的类型，通常是 `x.astype("float32")`；在 CPU 上请不要使用 `float16` 和 `bfloat16`。
  source: https://github.com/PaddlePaddle/Paddle/issues/50212
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/44691
    - https://github.com/PaddlePaddle/PaddleNLP/issues/8686
  examples:
    - 'RuntimeError: (NotFound) The kernel with key (CPU, NCHW, float16) of kernel `matmul` is not registered.'
    - 'RuntimeError: (NotFound) Operator conv2d does not have kernel for data_type[uint8_t]:data_layout[ANY_LAYOUT]'
  near_misses:
    - 'RuntimeError: (NotFound) The kernel with key (XPU, NCHW, float32) of kernel `erfinv` is not registered.'
    - "matmul does not support float16 here; please add it.\nRuntimeError: (NotFound) The kernel with key (CPU, NCHW, float16) of kernel `matmul` is not registered."
    - 'RuntimeError: (NotFound) Operator fill_constant does not have kernel for data_type[int8_t]'

- id: paddle-embedding-range
  regex:
    - 'of OP\([\w.]+\.embedding\) expected >= 0 and < \d+, but got (?P<value>-?\d+)'
    - 'Expected ids\[i\] < row_number'
    - 'Check failed: \(?ids_data\[i\] < row_number\)?(?:: (?P<value>\d+))?'
  unless_regex: '多个?线程|multi-?thread'
  certainty: hint
  advice:
    en: >-
      An id lies outside the embedding table. Print the smallest and largest id and keep them in
      `[0, num_embeddings)`: the vocabulary must be the model's own, and the sequence no longer than
      its maximum length.
    zh: >-
      有 id 超出了 embedding 表的范围。请打印 id 的最小值和最大值，确保它们在 `[0, num_embeddings)` 之内：词表要与模型配套，序列长度也不能超过模型的上限。
  variants:
    - when: {value: '\d{12}'}
      advice:
        en: >-
          An id lies far outside the embedding table. A value as large as `{{ value }}` suggests
          that data of another type is being read as `int64`, or that an input was never filled. Set
          every input of the model, and check their dtypes and order.
        zh: >-
          有 id 远远超出了 embedding 表的范围。出现 `{{ value }}` 这么大的值，很可能是其他类型的数据被当成了 `int64`，或者有输入没有赋值。请为模型的每个输入赋值，并检查数据类型和顺序。
      examples: 'ValueError: (InvalidArgument) Variable value (input) of OP(fluid.layers.embedding) expected >= 0 and < 512, but got 4500000000000000000.'
  source: https://github.com/PaddlePaddle/Paddle/issues/44817
  provenance: https://github.com/PaddlePaddle/Paddle/issues/48009
  examples:
    - 'ValueError: (InvalidArgument) Variable value (input) of OP(fluid.layers.embedding) expected >= 0 and < 512, but got 600.'
    - 'Enforce failed. Expected ids[i] < row_number, but received ids[i]:600 >= row_number:512.'

- id: paddle-label-range
  match:
    - 'The value of label expected >= 0 and <'
    - 'Assertion `label[i] >= 0 && label[i] < D'
    - 'Assertion `label >= 0 && label < feature_size_'
    - 'ValueError: label should not out of bound'
  regex: 'ValueError: Target (?:\d{1,5} is out of upper|-1 is out of lower) bound'
  # Detectors compute these targets themselves, and PaddleSeg's sample masks are valid.
  unless_regex: '(?s)(?:ppdet[\\/]modeling|optic_disc_seg).*ValueError: Target|expected >= 0 and < \d+, but got 0\.'
  unless_said: '(?:发现|存在).{0,8}(?:负数|越界|超出)|labels? (?:are|is) negative'
  certainty: fix
  advice:
    en: >-
      A label is outside the range of the classifier's outputs. Labels must run from 0 to the number
      of classes minus 1: print the smallest and largest, then correct them or the class count
      (`num_classes`, `class_dim`). A CUDA launch failure that follows is only a consequence.
    zh: >-
      有标签超出了分类器的类别范围。标签必须在 0 到类别数减 1 之间：请打印标签的最小值和最大值，再修正标签或类别数（`num_classes`、`class_dim`）。随后出现的 CUDA launch failure 只是它的后果。
  source: https://github.com/PaddlePaddle/Paddle/issues/15568
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/8932
  examples:
    - 'Error: cross_entropy_kernel.cu:1008 Assertion `false` failed. The value of label expected >= 0 and < 5, or == -100, but got 9.'
    - 'ValueError: label should not out of bound, but got 7'
    - 'ValueError: Target 10 is out of upper bound.'
  near_misses: "Some labels are negative after resizing.\nValueError: label should not out of bound, but got -3"

- id: paddle-conv-channels
  regex:
    - 'The number of input(?:''s)? channels should be equal to filter(?:.*input''s channels is (?P<channels>\d+),.*filter''s channels is (?P<expected>\d+))?'
    - 'Expected in_dims\[1\] == filter_dims\[1\] \* groups'
  context_regex:
    - 'filter(?:''s)?\s+channels? (?:is|are) \[?[13]\b'
    - 'filter_dims\[1\] \* groups:[13]\b'
  unless: 'channels is -1'
  unless_regex: '\.paddlehub.modules|hub\.Module'
  certainty: hint
  advice:
    en: >-
      The convolution got a different number of channels than its weights were made for. Convert
      images with `Image.convert("RGB")` if the filter has 3 channels, or `Image.convert("L")` if it
      has 1, and transpose `HWC` to Paddle's `[N, C, H, W]`. To train on another channel count,
      change the first layer and do not load its pretrained weights.
    zh: >-
      卷积的输入通道数与权重不一致。filter 是 3 通道时请用 `Image.convert("RGB")` 转换图片，是 1 通道时用 `Image.convert("L")`，并把 `HWC` 转置为 Paddle 的 `[N, C, H, W]`。如果就是要用其他通道数训练，请修改第一层，并且不要加载这一层的预训练权重。
  variants:
    - when: {channels: '^4$', expected: '^3$'}
      advice:
        en: >-
          The image has 4 channels, usually a PNG with transparency, and the model takes 3. Convert
          it with `Image.open(path).convert("RGB")`. If the fourth band is real data, give the first
          layer 4 input channels and do not load its pretrained weights.
        zh: >-
          图片有 4 个通道（通常是带透明通道的 PNG），而模型只接受 3 个。请用 `Image.open(path).convert("RGB")` 转换。如果第 4 个波段确实是有效数据，请把第一层的输入通道数改为 4，并且不要加载这一层的预训练权重。
      examples: 'ValueError: (InvalidArgument) The number of input''s channels should be equal to filter''s channels * groups for Op(Conv). But received: the input''s channels is 4, the filter''s channels is 3, the groups is 1'
  speculative: true
  provenance:
    - https://github.com/PaddlePaddle/PaddleSeg/issues/1870
    - https://github.com/PaddlePaddle/PaddleFormers/issues/1764
  examples:
    - 'ValueError: (InvalidArgument) The number of input''s channels should be equal to filter''s channels * groups for Op(Conv). But received: the input''s channels is 224, the filter''s channels is 3, the groups is 1'
    - 'Enforce failed. Expected in_dims[1] == filter_dims[1] * groups, but received in_dims[1]:4 != filter_dims[1] * groups:3.'
  near_misses:
    - 'ValueError: (InvalidArgument) The number of input''s channels should be equal to filter''s channels * groups for Op(Conv). But received: the input''s channels is 256, the filter''s channels is 64, the groups is 1'
    - "model = hub.Module(name='style')\nEnforce failed. Expected in_dims[1] == filter_dims[1] * groups, but received in_dims[1]:640 != filter_dims[1] * groups:3."

- id: paddle-input-stride
  regex:
    - 'Broadcast dimension mismatch.*X = \[\d+, \d+, \d+, \d+\] and the shape of Y = \[\d+, \d+, \d+, \d+\]'
    - 'The [23]-th dimension of input\[0\] and input\[1\] is expected to be equal.*shape = \[\d+, \d+, \d+, \d+\]'
  context_regex: 'det(?:ect|_)|fpn|yolo|rcnn|unet|segment|检测|分割|尺寸'
  unless_regex: 'x2paddle|X = \[-?\d+, (?:\d|1\d), '
  certainty: hint
  advice:
    en: >-
      If the two feature maps differ only slightly in height or width, the input size is not a
      multiple of the network's stride, so upsampled maps no longer line up. Resize or pad the image
      so that both sides are multiples of 32, as the model's own preprocessing does.
    zh: >-
      如果两个特征图只是高或宽略有差别，说明输入尺寸不是网络步长的整数倍，上采样后无法对齐。请像模型自带的预处理那样，把图片的高和宽缩放或补齐到 32 的倍数。
  speculative: true
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/5747
    - https://github.com/PaddlePaddle/PaddleDetection/issues/205
  examples: "Text detection fails:\nInvalidArgumentError: Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [1, 64, 20, 30] and the shape of Y = [1, 64, 19, 30]."
  near_misses: "Text detection fails:\nInvalidArgumentError: Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [8, 10] and the shape of Y = [8, 12]."

- id: paddle-static-only
  regex:
    - 'and ''\w+\(\)'' is only supported in static graph mode'
    - 'We only support ''\w+\(\)'' in static graph mode'
  unless_regex: '^\W*paddle\.enable_static\(\)\W*$'
  certainty: fix
  advice:
    en: >-
      This is static-graph code, and since 2.0 Paddle starts in dynamic mode. Call
      `paddle.enable_static()` right after `import paddle`, before any network is built. If the call
      comes from a library, update it or use the Paddle 1.x that it was written for.
    zh: >-
      这是静态图代码，而 Paddle 从 2.0 起默认使用动态图。请在 `import paddle` 之后、组网之前调用 `paddle.enable_static()`。如果报错来自第三方库，请升级该库，或使用它所适配的 Paddle 1.x。
  source: https://github.com/PaddlePaddle/Paddle/pull/27495
  examples: "AssertionError: In PaddlePaddle 2.x, we turn on dynamic graph mode by default, and 'data()' is only supported in static graph mode."

- id: paddle-dynamic-only
  regex: 'We only support ''\w+\(\)'' in dynamic graph mode'
  certainty: hint
  advice:
    en: >-
      A dynamic-graph API ran in static mode. Look for a `paddle.enable_static()` in your code or in
      a library loaded earlier, and call `paddle.disable_static()` after it. In a function converted
      by `to_static`, or in a data transform, use NumPy arrays instead of `paddle.to_tensor`.
    zh: >-
      在静态图模式下调用了动态图接口。请检查自己的代码或先加载的库里是否执行过 `paddle.enable_static()`，并在它之后调用 `paddle.disable_static()`。在 `to_static` 转换的函数或数据预处理里，请用 NumPy 数组代替 `paddle.to_tensor`。
  speculative: true
  source: https://github.com/PaddlePaddle/Paddle/issues/41530
  provenance: https://github.com/PaddlePaddle/PaddleSpeech/issues/1342
  examples: "AssertionError: We only support 'to_tensor()' in dynamic graph mode, please call 'paddle.disable_static()' to enter dynamic graph mode."

- id: paddle-checkpoint-shape
  regex: 'the Program requires a parameter with (?:a|the) shape of \('
  certainty: fix
  advice:
    en: >-
      The saved weights come from a network that was built differently. Use the version of the model
      code and the settings that the checkpoint was trained with: the same backbone, layer types and
      sizes, vocabulary and number of classes. If you changed the classes or vocabulary on purpose,
      leave that parameter out when loading.
    zh: >-
      权重来自结构不同的网络。请使用训练这份权重时的模型代码版本和配置，主干网络、各层的类型和大小、词表和类别数都要一致。如果是有意修改了类别数或词表，加载时请跳过这个参数。
  provenance:
    - https://github.com/PaddlePaddle/PaddleSpeech/issues/382
    - https://github.com/PaddlePaddle/models/issues/4813
  examples: 'RuntimeError: Shape not matching: the Program requires a parameter with a shape of ((512, 10)), while the loaded parameter (namely [ fc.w_0 ]) has a shape of ((512, 1000)).'

- id: paddle-optimizer-state
  regex: 'Optimizer set error, \w\S+ should in state dict'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The saved optimizer state has no entry under this parameter name. Names such as `linear_0`
      count up each time a network is built, so restart the process or notebook kernel and build the
      model only once before loading. Use the `.pdopt` of the same run; to fine-tune from weights
      alone, load only the `.pdparams`.
    zh: >-
      保存的优化器状态里没有这个参数名。`linear_0` 这类名字的编号每组网一次就会递增，请重启进程或 notebook 内核，加载前只创建一次模型。`.pdopt` 要来自同一次训练；如果只是基于权重微调，只加载 `.pdparams` 即可。
  source: https://github.com/PaddlePaddle/docs/blob/c4f4733292132ecde12d2d1c52978ae395c7917b/docs/faq/train_cn.md
  provenance:
    - https://github.com/PaddlePaddle/PaddleFormers/issues/1673
    - https://github.com/PaddlePaddle/Serving/issues/1323
  examples: 'AssertionError: Optimizer set error, linear_0.w_0_moment1_0 should in state dict'

- id: paddle-launch-abort
  regex: 'ABORT!!! Out of all \d+ trainers'
  unless_regex: 'log_dir: None|Traceback \(most recent|\*\*\* Aborted at'
  certainty: hint
  advice:
    en: >-
      The launcher only reports that a worker exited. The real error is in that worker's own log,
      `workerlog.N` under `--log_dir` (`log` by default): please post the first traceback from it.
    zh: >-
      启动器只是报告有训练进程退出了，真正的报错在该进程自己的日志里，即 `--log_dir`（默认是 `log`）下的 `workerlog.N`。请贴出其中第一段报错。
  fallback: true
  source: https://github.com/PaddlePaddle/docs/blob/c4f4733292132ecde12d2d1c52978ae395c7917b/docs/faq/train_cn.md
  examples: 'ERROR 2021-01-01 10:00:00,000 launch.py:269] ABORT!!! Out of all 2 trainers, the trainer process with rank=[1] was aborted.'
  near_misses: "log_dir: None\nERROR 2021-01-01 10:00:00,000 launch.py:269] ABORT!!! Out of all 2 trainers, the trainer process with rank=[1] was aborted."

- id: paddle-v2-fpe
  regex: 'SIGFPE \(@0x\w+\) received by PID'
  context_regex: 'paddle::(?:NeuralNetwork|SgdThreadUpdater|GpuVectorT|TrainerThread)'
  certainty: hint
  advice:
    en: >-
      The old `paddle.v2` trainer stops as soon as a value overflows or turns into NaN, most often
      because the gradients explode. Lower the learning rate or the batch size, turn on gradient
      clipping, and look for empty or extreme samples.
    zh: >-
      旧的 `paddle.v2` 训练器遇到数值溢出或 NaN 就会中止，最常见的原因是梯度爆炸。请调小学习率或 batch size，开启梯度裁剪，并检查是否有空样本或数值异常的样本。
  source: https://github.com/PaddlePaddle/Paddle/issues/9976
  provenance: https://github.com/PaddlePaddle/Paddle/issues/1961
  examples: "*** SIGFPE (@0x7b0000) received by PID 41 (TID 0x7f00) from PID 1; stack trace: ***\n    @ 0x7b0000 paddle::NeuralNetwork::backward()"
  near_misses: '*** SIGFPE (@0x7b0000) received by PID 41 (TID 0x7f00) from PID 1; stack trace: ***'
