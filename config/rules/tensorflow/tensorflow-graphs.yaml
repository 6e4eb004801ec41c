# TensorFlow: tf.function, gradients and SavedModel.

- id: tf-symbolic-numpy-120
  regex: 'Cannot convert a symbolic Tensor \(\S+\) to a numpy array'
  context_regex:
    - '_constant_if_small|np\.prod\(shape\)'
    - 'symbolic Tensor \(\S*(?:lstm|gru|rnn)\S*/strided_slice'
  when: {tensorflow: '<2.6', numpy: '>=1.20'}
  certainty: fix
  advice:
    en: >-
      TensorFlow 2.5 and older fail this way with NumPy 1.20 or later, typically while building an
      LSTM or GRU. Upgrade TensorFlow, or run `pip install numpy==1.19.5` and restart Python.
    zh: >-
      TensorFlow 2.5 及更早版本搭配 NumPy 1.20 及以上时会出现这个错误，多见于构建 LSTM 或 GRU 时。请升级 TensorFlow，或执行 `pip install numpy==1.19.5` 后重启 Python。
  outranks: [tf-symbolic-to-numpy]
  source: https://github.com/tensorflow/tensorflow/issues/47691
  provenance: https://github.com/keras-team/keras/issues/14687
  examples:
    - "NotImplementedError: Cannot convert a symbolic Tensor (lstm/strided_slice:0) to a numpy array."
  near_misses:
    - "NotImplementedError: Cannot convert a symbolic Tensor (loss/mul:0) to a numpy array."

- id: tf-symbolic-to-numpy
  regex:
    - '''(?:Symbolic)?Tensor'' object has no attribute ''numpy'''
    - 'Cannot convert a symbolic tf\.Tensor \([\w/:]+\) to a numpy array'
  context: ["tensorflow", "keras"]
  unless_regex: 'run_eagerly ?= ?True|Tensor \(gradient_tape/'
  when: {tensorflow: '>=2.0'}
  certainty: hint
  advice:
    en: >-
      Inside `tf.function`, `Dataset.map` and a Keras loss or layer, tensors are symbolic and have
      no value to hand to NumPy. Use TensorFlow ops there, or wrap the NumPy code in
      `tf.py_function`. For debugging, `model.compile(..., run_eagerly=True)` or
      `tf.config.run_functions_eagerly(True)` gives real values, except in `Dataset.map`.
    zh: >-
      在 `tf.function`、`Dataset.map` 以及 Keras 的损失函数或层里，张量是符号张量，没有可以交给 NumPy 的值。请在这些地方使用 TensorFlow 算子，或用 `tf.py_function` 包装 NumPy 代码。调试时可用 `model.compile(..., run_eagerly=True)` 或 `tf.config.run_functions_eagerly(True)` 拿到实际值（对 `Dataset.map` 无效）。
  source: https://github.com/tensorflow/docs/blob/04d7f23d04179479fb2908fab582e7629e0fe8c6/site/en/guide/function.ipynb
  provenance: https://github.com/tensorflow/tensorflow/issues/27519
  examples:
    - "import tensorflow as tf\nAttributeError: 'Tensor' object has no attribute 'numpy'"
    - "NotImplementedError: Cannot convert a symbolic tf.Tensor (loss/mul:0) to a numpy array. Raised in keras."

- id: tf-tensor-as-bool
  regex:
    - 'using a (?:symbolic )?`?tf\.Tensor`? as a Python `?bool`? is not allowed'
    - 'iterating over (?:a symbolic )?`?tf\.Tensor`? is not allowed'
  certainty: hint
  speculative: true
  advice:
    en: >-
      In graph mode, Python cannot branch on a tensor or iterate over it unless AutoGraph rewrites
      the code, and it misses comprehensions, tuple unpacking and chained comparisons such as `0 < x
      < 1`. Use `tf.cond`, `tf.where` or `tf.logical_and` for conditions, and `tf.range`,
      `tf.map_fn` or `tf.unstack` for loops. In Keras 3, also decorate `call()` with `@tf.function`.
    zh: >-
      图模式下，只有经过 AutoGraph 改写的代码才能对张量做条件判断或迭代，而推导式、元组解包和 `0 < x < 1` 这类连续比较不会被改写。条件请用 `tf.cond`、`tf.where` 或 `tf.logical_and`，循环请用 `tf.range`、`tf.map_fn` 或 `tf.unstack`。Keras 3 中还需要给 `call()` 加上 `@tf.function`。
  fallback: true
  source: https://github.com/tensorflow/tensorflow/blob/2b746b8f4fb2a9e0bdf482c5fc9ccef8939a6bcc/tensorflow/python/autograph/g3doc/reference/common_errors.md
  provenance: https://github.com/keras-team/keras-io/blob/12ad466eb228a164adeccccfbb988ee2b06e3664/guides/migrating_to_keras_3.py
  examples:
    - "OperatorNotAllowedInGraphError: Using a symbolic `tf.Tensor` as a Python `bool` is not allowed."
    - "OperatorNotAllowedInGraphError: iterating over `tf.Tensor` is not allowed"

- id: tf-leaked-tensor
  match:
    - "is out of scope and cannot be used here"
    - "An op outside of the function building code is being passed"
    - "cannot be accessed here: it is defined in another function or code block"
  unless_regex: '\A[^\n]*(?:init_scope|regularizer)'
  unless_said:
    - 'tf\.TensorArray'
  certainty: hint
  advice:
    en: >-
      A tensor made inside a `tf.function`, loop or branch is used outside it, usually because it
      was stored on `self`, in a global or in a Python list. Return it instead, keep state in a
      `tf.Variable` updated with `.assign()`, and collect loop results in a `tf.TensorArray`.
    zh: >-
      在 `tf.function`、循环或分支内部生成的张量被拿到了外面使用，通常是因为把它存进了 `self`、全局变量或 Python 列表。请改为通过返回值传出；需要保存状态时用 `tf.Variable` 的 `.assign()`，收集循环结果时用 `tf.TensorArray`。
  source: https://github.com/tensorflow/tensorflow/blob/2b746b8f4fb2a9e0bdf482c5fc9ccef8939a6bcc/tensorflow/python/autograph/g3doc/reference/common_errors.md
  provenance: https://github.com/tensorflow/docs/blob/04d7f23d04179479fb2908fab582e7629e0fe8c6/site/en/guide/function.ipynb
  examples:
    - "InaccessibleTensorError: <tf.Tensor 'add:0' shape=() dtype=float32> is out of scope and cannot be used here."
    - "TypeError: An op outside of the function building code is being passed"
  near_misses:
    - "A tf.TensorArray fails the same way.\n\nInaccessibleTensorError: <tf.Tensor 'add:0' shape=() dtype=float32> is out of scope and cannot be used here."

- id: tf-variable-in-function
  match:
    - "only supports singleton tf.Variables created on the first call"
    - "tried to create variables on non-first call"
  certainty: fix
  advice:
    en: >-
      A `tf.function` may create variables only on its first call, and layers, metrics and
      optimizers all create some. Build them outside the function, in `__init__` or `build`. If one
      training step serves several models or optimizers, wrap it in a new `tf.function` for each.
    zh: >-
      `tf.function` 只能在第一次调用时创建变量，而层、指标和优化器都会创建变量。请在函数之外（`__init__` 或 `build` 中）创建它们。如果多个模型或优化器共用一个训练函数，请为每一个单独包装一次 `tf.function`。
  provenance: https://rules.sonarsource.com/python/rspec-6918/
  examples:
    - "ValueError: tf.function only supports singleton tf.Variables created on the first call."

- id: tf-no-gradients
  match: "No gradients provided for any variable"
  unless_regex: '\A[^\n]*(?:eager|graph mode|loaded)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The loss is not connected to the variables by differentiable ops. Check that the forward pass
      and the loss both run inside the `GradientTape`, and that nothing between them goes through
      NumPy, `argmax`, `round`, an integer cast or a new `tf.Variable`. With `model.fit`, check that
      the data includes the labels.
    zh: >-
      损失和变量之间没有可求导的路径。请确认前向计算和损失都在 `GradientTape` 内完成，且中间没有经过 NumPy、`argmax`、`round`、整数类型转换或新建的 `tf.Variable`。使用 `model.fit` 时，还要确认数据里包含标签。
  source: https://github.com/tensorflow/docs/blob/0b890f134a8ff1c80d0272f4b496a2573eafbcba/site/en/guide/autodiff.ipynb
  examples: ["ValueError: No gradients provided for any variable: ['dense/kernel:0']."]

- id: tf-unknown-shape
  match:
    - "as_list() is not defined on an unknown TensorShape"
    - "Cannot take the length of shape with unknown rank"
    - "Cannot iterate over a shape with unknown rank"
    - "Input has undefined rank"
  context: ["py_func", "numpy_function", "from_generator", "decode_image"]
  certainty: hint
  advice:
    en: >-
      Tensors from `tf.py_function`, `tf.numpy_function`, `decode_image` or a generator without
      shapes have no static shape, and Keras needs at least the rank. Set it right after that step,
      as in `x = tf.ensure_shape(x, [None, None, 3])`, for the labels too, or pass
      `output_signature` to `from_generator`.
    zh: >-
      来自 `tf.py_function`、`tf.numpy_function`、`decode_image` 或未声明形状的生成器的张量没有静态形状，而 Keras 至少需要知道维数。请在这一步之后设置形状（标签也一样），例如 `x = tf.ensure_shape(x, [None, None, 3])`，或给 `from_generator` 传入 `output_signature`。
  source: https://github.com/tensorflow/tensorflow/issues/59726
  provenance:
    - https://github.com/keras-team/keras/issues/20573
    - https://github.com/tensorflow/tensorflow/issues/49238
  examples:
    - "ds = tf.data.Dataset.from_generator(rows, tf.float32)\nValueError: as_list() is not defined on an unknown TensorShape."
  near_misses: ["ValueError: Cannot iterate over a shape with unknown rank."]

- id: tf-object-array
  regex:
    - 'Failed to convert a NumPy array to a Tensor \(Unsupported object type (?P<element>[\w.]+)'
  unless: ["ragged"]
  certainty: hint
  speculative: true
  advice:
    en: >-
      The array has `dtype=object`, which happens when rows differ in length or mix numbers with
      strings, lists or `None`. Look at `x.dtype` or `df.dtypes`, encode such columns, pad uneven
      rows (or use `tf.ragged.constant`), then convert with `np.asarray(x, dtype="float32")`. To
      keep columns of different types in a dataset, give `from_tensor_slices` a dict with one array
      per column.
    zh: >-
      这个数组的 `dtype` 是 `object`，常见原因是各行长度不一，或混有字符串、列表或 `None`。请查看 `x.dtype` 或 `df.dtypes`，对这些列编码，把长度不一的行补齐（或用 `tf.ragged.constant`），再用 `np.asarray(x, dtype="float32")` 转换。如果要在数据集中保留不同类型的列，请给 `from_tensor_slices` 传入字典，每列一个数组。
  variants:
    - when: {element: '^(float|int|bool)$'}
      advice:
        en: >-
          The array has `dtype=object`, as a table gets from columns of mixed types or from text
          with missing values; `df.dtypes` shows which. If all values are numbers or booleans,
          convert with `np.asarray(x).astype("float32")`. To keep text columns, fill their gaps with
          `fillna("")` and pass one array per column, as in `from_tensor_slices(dict(df))`.
        zh: >-
          这个数组的 `dtype` 是 `object`，表格中各列类型不一或文本列有缺失值时就会这样，可用 `df.dtypes` 查看。如果全是数值或布尔值，请用 `np.asarray(x).astype("float32")` 转换。要保留文本列，请用 `fillna("")` 填补缺失值，并按每列一个数组传入，例如 `from_tensor_slices(dict(df))`。
      examples:
        - 'ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type float).'
  source: https://github.com/tensorflow/docs/blob/0775cca21a59d7f4c8f0a61a9baca1a8f5eb38e1/site/en/tutorials/load_data/pandas_dataframe.ipynb
  provenance: https://codemia.io/knowledge-hub/path/keras_valueerror_failed_to_convert_a_numpy_array_to_a_tensor_unsupported_object_type_float
  examples:
    - 'ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type list).'

- id: tf-xla-unsupported-op
  match: "Detected unsupported operations when trying to compile graph"
  unless_regex: ['fuzz|\braw_ops\.', '(?:jit|experimental)_compile ?= ?True|XLA_TPU_JIT']
  certainty: hint
  speculative: true
  advice:
    en: >-
      The function is compiled with XLA, which has no kernel for the op that the message names. Move
      that op out of the compiled function, or pass `jit_compile=False` to `model.compile` or
      `tf.function`. Keras 3 turns XLA on by default on a GPU.
    zh: >-
      这个函数由 XLA 编译，而 XLA 不支持报错中提到的算子。请把该算子移到被编译的函数之外，或给 `model.compile`、`tf.function` 传入 `jit_compile=False`。Keras 3 在 GPU 上默认开启 XLA。
  variants:
    - when: {tensorflow: '>=2.16'}
      advice:
        en: >-
          Keras 3 compiles models with XLA by default on a GPU, and XLA has no kernel for the op
          that the message names. Pass `jit_compile=False` to `model.compile`, or move that op out
          of the model, for example into the `tf.data` pipeline.
        zh: >-
          Keras 3 在 GPU 上默认用 XLA 编译模型，而 XLA 不支持报错中提到的算子。请给 `model.compile` 传入 `jit_compile=False`，或把该算子移出模型，例如放进 `tf.data` 流水线。
      examples:
        - "TensorFlow version: 2.17.0\nInvalidArgumentError: Detected unsupported operations when trying to compile graph step on XLA_GPU_JIT: AsString"
  provenance: https://github.com/keras-team/keras-io/blob/12ad466eb228a164adeccccfbb988ee2b06e3664/guides/migrating_to_keras_3.py
  examples:
    - "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_step_12[] on XLA_GPU_JIT: AsString"
  near_misses:
    - "@tf.function(jit_compile=True)\nInvalidArgumentError: Detected unsupported operations when trying to compile graph f on XLA_CPU_JIT"

- id: tf-op-not-registered
  regex: 'Op type not registered ''(?P<op>[a-z][\w>]*)'' in binary'
  unless: "import tensorflow_text"
  unless_regex: '\A[^\n]*(?:\bTPU|install)'
  certainty: hint
  advice:
    en: >-
      The model uses the op `{{ op }}`, which this process has not loaded. If it belongs to an
      add-on library, import that library (or call `tf.load_op_library`) before loading the model.
      If it is a core op, the model was saved by a newer TensorFlow: load it with that version or a
      later one.
    zh: >-
      模型用到了算子 `{{ op }}`，但当前进程没有加载它。如果它属于某个扩展库，请在加载模型之前导入该库（或调用 `tf.load_op_library`）；如果是内置算子，说明模型由更新的 TensorFlow 保存，请用相同或更新的版本加载。
  variants:
    - when: {op: 'UTF8|Sentencepiece|RegexSplit|Wordpiece|TFText'}
      advice:
        en: >-
          `{{ op }}` is an op of TensorFlow Text. Install the `tensorflow-text` release that matches
          your TensorFlow, and run `import tensorflow_text` before loading the model. Outside
          Python, the serving binary has to load that library too.
        zh: >-
          `{{ op }}` 是 TensorFlow Text 的算子。请安装与当前 TensorFlow 配套的 `tensorflow-text`，并在加载模型之前执行 `import tensorflow_text`。如果不是在 Python 中运行，推理程序也需要加载这个库。
      examples: ["NotFoundError: Op type not registered 'CaseFoldUTF8' in binary running on box."]
  source: https://github.com/tensorflow/tensorflow/issues/38597
  provenance: https://github.com/tensorflow/text/issues/200
  examples: ["NotFoundError: Op type not registered 'MyResampler' in binary running on box."]

- id: tf-graph-too-new
  regex: 'NodeDef mentions attr ''\w+'' not in Op'
  certainty: hint
  advice:
    en: >-
      The graph has an attribute that this runtime does not know, which nearly always means that a
      newer TensorFlow exported it. Load it with that version or a later one (this goes for
      TensorFlow Serving and the C, Java and Go libraries too), or export it again with the version
      that will run it.
    zh: >-
      图里有当前运行时不认识的属性，这基本意味着它是由更新的 TensorFlow 导出的。请用相同或更新的版本加载（TensorFlow Serving 以及 C、Java、Go 库同理），或用部署时的版本重新导出。
  source: https://github.com/tensorflow/tensorflow/issues/22287
  provenance: https://github.com/tensorflow/serving/issues/831
  examples:
    - "InvalidArgumentError: NodeDef mentions attr 'explicit_paddings' not in Op<name=MaxPool>"

- id: tf-savedmodel-not-keras
  regex: '''(?:_UserObject|AutoTrackable)'' object has no attribute ''(?:predict|summary|fit|evaluate|compile|layers)'''
  unless:
    - 'load_model('
  certainty: fix
  advice:
    en: >-
      `tf.saved_model.load` returns a generic object without Keras methods. Call it directly or
      through `model.signatures["serving_default"]`. To get a Keras model back, save with
      `model.save()` and load with `keras.models.load_model()`.
    zh: >-
      `tf.saved_model.load` 返回的是通用对象，没有 Keras 的方法。请直接调用它，或通过 `model.signatures["serving_default"]` 调用。如果需要 Keras 模型，请用 `model.save()` 保存、`keras.models.load_model()` 加载。
  provenance:
    - https://github.com/tensorflow/decision-forests/issues/25
    - https://github.com/tensorflow/models/issues/8990
  examples: ["AttributeError: '_UserObject' object has no attribute 'predict'"]
  near_misses:
    - "AttributeError: '_UserObject' object has no attribute 'add_slot'"
    - "model = keras.models.load_model('export')\nAttributeError: '_UserObject' object has no attribute 'predict'"

- id: tf-hub-cache
  regex:
    - 'SavedModel file does not exist at: [^\n]*tfhub_modules'
    - 'tfhub_modules\S+ contains neither ''saved_model\.pb'''
  certainty: fix
  advice:
    en: >-
      The cached copy of this TensorFlow Hub model is incomplete, usually because the system cleaned
      its temporary folder. Delete the folder that the message names so that the model is downloaded
      again, and set `TFHUB_CACHE_DIR` to a permanent place.
    zh: >-
      这个 TensorFlow Hub 模型的缓存不完整，通常是系统清理了临时目录。请删除报错中的那个目录以便重新下载，并把 `TFHUB_CACHE_DIR` 设为一个固定位置。
  outranks: [tf-savedmodel-path]
  provenance:
    - https://github.com/tensorflow/hub/issues/896
    - https://github.com/tensorflow/hub/issues/212
  examples:
    - "OSError: SavedModel file does not exist at: /tmp/tfhub_modules/0a1b/{saved_model.pbtxt|saved_model.pb}"

- id: tf-savedmodel-path
  match: "SavedModel file does not exist at"
  certainty: hint
  advice:
    en: >-
      The loader expects the folder that holds `saved_model.pb` and `variables/`, not the `.pb`
      file, a checkpoint or a frozen graph. Keras 2 also says this when an `.h5` file is missing or
      damaged, so check the path from the working directory and the size of the file.
    zh: >-
      加载时需要传入包含 `saved_model.pb` 和 `variables/` 的目录，而不是 `.pb` 文件本身、checkpoint 或冻结图。`.h5` 文件不存在或已损坏时，Keras 2 也会报这个错，所以请检查相对于工作目录的路径和文件大小。
  source: https://tensorflow.org/versions/r2.15/api_docs/python/tf/saved_model
  provenance: https://github.com/tensorflow/tensorflow/issues/22480
  examples:
    - "OSError: SavedModel file does not exist at: out/model.pb/{saved_model.pbtxt|saved_model.pb}"

- id: tf-v1-code-in-eager
  match:
    - "meta graphs is not supported when eager execution is enabled"
    - "tf.placeholder() is not compatible with eager execution"
  unless:
    - "disable_eager_execution()"
    - "export_inference_graph"
  certainty: fix
  advice:
    en: >-
      This is TensorFlow 1.x graph code, and 2.x runs eagerly by default. Call
      `tf.compat.v1.disable_eager_execution()` right after importing TensorFlow, or build that part
      inside `with tf.Graph().as_default():`.
    zh: >-
      这是 TensorFlow 1.x 的静态图代码，而 2.x 默认使用 eager 模式。请在导入 TensorFlow 之后立即调用 `tf.compat.v1.disable_eager_execution()`，或把这部分代码放在 `with tf.Graph().as_default():` 中。
  source: https://github.com/tensorflow/tensorflow/issues/18165
  provenance: https://github.com/liuhh02/web-omr/issues/17
  examples:
    - "RuntimeError: tf.placeholder() is not compatible with eager execution."

- id: tf-checkpoint-prefix
  match: "Unsuccessful TensorSliceReader constructor: Failed to find any matching files"
  unless: "ram://"
  unless_regex:
    - 'fuzz|\braw_ops\.'
  certainty: hint
  speculative: true
  advice:
    en: >-
      No checkpoint is at that path; a relative one starts from the working directory. A checkpoint
      is named by the prefix that its `.index` and `.data-*` files share, such as `dir/ckpt-5`, and
      needs both; `tf.train.latest_checkpoint(dir)` returns the prefix. If the path ends in
      `variables/variables`, the SavedModel was copied without its `variables` folder.
    zh: >-
      该路径下没有 checkpoint（相对路径从工作目录算起）。checkpoint 的路径是 `.index` 和 `.data-*` 文件共同的前缀（如 `dir/ckpt-5`），两类文件缺一不可；`tf.train.latest_checkpoint(dir)` 会返回这个前缀。如果路径以 `variables/variables` 结尾，说明复制 SavedModel 时漏掉了 `variables` 目录。
  source: https://tensorflow.org/versions/r2.7/api_docs/python/tf/train/Checkpoint
  examples:
    - "NotFoundError: Unsuccessful TensorSliceReader constructor: Failed to find any matching files for out/ckpt"

- id: tf-savedmodel-optimizer
  match: "'_UserObject' object has no attribute 'add_slot'"
  certainty: hint
  advice:
    en: >-
      `tf.saved_model.load` fails on the Keras optimizer stored in the model, a known fault around
      TensorFlow 2.6. Load it with `tf.keras.models.load_model` instead (for TFLite, then convert
      with `from_keras_model`), or save it again with `include_optimizer=False`.
    zh: >-
      `tf.saved_model.load` 无法恢复模型中保存的 Keras 优化器，这是 TensorFlow 2.6 前后的已知问题。请改用 `tf.keras.models.load_model` 加载（转换 TFLite 时再调用 `from_keras_model`），或用 `include_optimizer=False` 重新保存。
  source: https://github.com/tensorflow/tensorflow/issues/56997
  provenance: https://github.com/tensorflow/tensorflow/issues/52370
  examples:
    - "AttributeError: '_UserObject' object has no attribute 'add_slot'"

- id: tf-graph-over-2gb
  match: "tensorflow.GraphDef exceeds maximum protobuf size of 2GB"
  context:
    - "freez"
    - "frozen"
    - "to_constants"
    - "TrtGraphConverter"
  certainty: hint
  speculative: true
  advice:
    en: >-
      A graph is one protobuf message, limited to 2 GB, and freezing puts every weight into it. Keep
      the weights as variables in a SavedModel, which stores them separately and has no such limit.
      For TF-TRT, try `TF_TRT_EXPERIMENTAL_FEATURES=disable_graph_freezing`.
    zh: >-
      一张图就是一条 protobuf 消息，上限为 2 GB，而冻结会把所有权重写进图里。请使用 SavedModel 并让权重保持为变量，它们会单独存储，不受此限制。使用 TF-TRT 时可以尝试 `TF_TRT_EXPERIMENTAL_FEATURES=disable_graph_freezing`。
  source: https://github.com/tensorflow/tensorflow/issues/55692
  provenance: https://github.com/tensorflow/tensorflow/issues/51870
  examples:
    - "While freezing:\nValueError: Message tensorflow.GraphDef exceeds maximum protobuf size of 2GB: 3000000000"
