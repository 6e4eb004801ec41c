# Keras: feeding data to a model, and training it.

- id: keras-data-adapter
  match: "Failed to find data adapter that can handle input"
  certainty: hint
  advice:
    en: >-
      Keras does not recognise the types named in the message. If one is a list, convert it (labels
      and validation data too) with `np.asarray`. If it is a generator or `Sequence` class, it
      probably comes from another Keras package than the model: import everything from
      `tensorflow.keras`, without mixing in `keras` or `tensorflow.python.keras`.
    zh: >-
      Keras 无法识别报错中列出的类型。如果是列表，请用 `np.asarray` 转换（标签和验证数据也一样）。如果是生成器或 `Sequence` 类，它很可能与模型来自不同的 Keras 包：请统一从 `tensorflow.keras` 导入，不要混用 `keras` 或 `tensorflow.python.keras`。
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/53836
    - https://github.com/YerevaNN/mimic3-benchmarks/issues/132
  examples:
    - "ValueError: Failed to find data adapter that can handle input: <class 'feed.Batches'>, <class 'NoneType'>"

- id: keras-validation-split
  regex:
    - 'validation_split`? is only supported for Tensors or NumPy arrays(?:[^\n]*\[<class ''(?P<element>int|float|str)''>, <class)?'
  certainty: hint
  speculative: true
  advice:
    en: >-
      `validation_split` slices arrays, and something passed as `x` or `y` is not one, usually a
      plain list of labels. Convert every input and the labels with `np.asarray`. A
      `tf.data.Dataset` or generator cannot be split this way: divide it yourself, for example with
      `take` and `skip`, and pass `validation_data`.
    zh: >-
      `validation_split` 只能切分数组，而传入的 `x` 或 `y` 中有不是数组的内容，通常是普通的标签列表。请用 `np.asarray` 转换每个输入和标签。`tf.data.Dataset` 和生成器不能这样切分：请自行划分（例如用 `take` 和 `skip`）后通过 `validation_data` 传入。
  variants:
    - when: {element: 'int|float|str'}
      certainty: fix
      advice:
        en: >-
          `validation_split` slices arrays, and `x` or `y` is a plain Python list, usually the
          labels. Convert both with `np.asarray` before `fit`.
        zh: >-
          `validation_split` 只能切分数组，而 `x` 或 `y`（通常是标签）是普通的 Python 列表。请在 `fit` 之前用 `np.asarray` 转换它们。
      examples:
        - "ValueError: `validation_split` is only supported for Tensors or NumPy arrays, found following types in the input: [<class 'float'>, <class 'float'>]"
  provenance: https://github.com/tensorflow/tensorflow/issues/38613
  examples:
    - "ValueError: `validation_split` is only supported for Tensors or NumPy arrays, found following types in the input: [<class 'BatchDataset'>]"

- id: keras-batch-axis
  regex:
    - '(?:layer "?(?P<recurrent>lstm|gru|simple_rnn|bidirectional)\w*"? )?is incompatible with (?:the layer|layer \w+):[ :]*expected (?:min_)?ndim=\d, found ndim=(?P<found>[1-9])'
    - 'is incompatible with (?:the layer|layer \w+): expected shape=\(None(?:, \w+){3}\), found shape=\((?P<image>\w+(?:, \w+){2})\)'
    - 'Error when checking input: expected \w+ to have \d dimensions'
  unless_regex:
    - 'fuzz|\braw_ops\.'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The layer got one axis too many or too few. `input_shape` describes one sample and leaves out
      the batch axis (use `x.shape[1:]`), while the data must include it: use `x[None]` for a single
      sample, and call `.batch()` exactly once on a dataset. Recurrent layers take `(batch, steps,
      features)`, and 2D convolution and pooling take `(batch, height, width, channels)`.
    zh: >-
      这一层收到的输入多了或少了一个维度。`input_shape` 描述的是单个样本，不含 batch 维（可用 `x.shape[1:]`），而数据必须带上它：单个样本请用 `x[None]`，数据集请恰好调用一次 `.batch()`。循环层的输入是 `(batch, steps, features)`，二维卷积和池化的输入是 `(batch, height, width, channels)`。
  variants:
    - when: {recurrent: '.', found: '^2$'}
      advice:
        en: >-
          A recurrent layer takes `(batch, steps, features)`. If another recurrent layer comes
          before it, give that one `return_sequences=True`. If it is the first layer, add the
          missing axis to the data, as in `x[..., None]` for one feature per step, and use
          `input_shape=x.shape[1:]`.
        zh: >-
          循环层的输入是 `(batch, steps, features)`。如果它前面还有循环层，请给前一层设置 `return_sequences=True`。如果它是第一层，请给数据补上缺少的维度（每步只有一个特征时用 `x[..., None]`），并使用 `input_shape=x.shape[1:]`。
      examples:
        - 'ValueError: Input 0 of layer "gru" is incompatible with the layer: expected ndim=3, found ndim=2.'
    - when: {image: ', [134]$'}
      advice:
        en: >-
          The model takes a batch of images, and got a single one. Add the batch axis with
          `np.expand_dims(image, 0)` after resizing to the expected height and width; on a
          `tf.data.Dataset`, call `.batch(n)`.
        zh: >-
          模型的输入是一批图片，而传入的是单张。请先缩放到要求的高和宽，再用 `np.expand_dims(image, 0)` 加上 batch 维；使用 `tf.data.Dataset` 时请调用 `.batch(n)`。
      examples:
        - 'ValueError: Input 0 of layer "net" is incompatible with the layer: expected shape=(None, 96, 96, 3), found shape=(32, 96, 3)'
  fallback: true
  source: https://github.com/keras-team/keras/issues/10360
  provenance: https://github.com/keras-team/keras/issues/7403
  examples:
    - 'ValueError: Input 0 of layer "pool" is incompatible with the layer: expected ndim=4, found ndim=5.'
  near_misses:
    - 'ValueError: Input 0 of layer "net" is incompatible with the layer: expected shape=(None, 8), found shape=(None, 9)'

- id: keras-label-dtype
  regex:
    - 'Input ''y'' of ''(?:Mul|Sub)'' Op has type (?:u?int\d+|float64) that does not match type float32'
    - 'Input ''y'' of ''(?:Mul|Sub)'' Op has type float32 that does not match type (?:u?int\d+|float64)'
  context:
    - "y_true"
    - "compiled_loss"
    - "losses.py"
  unless_regex:
    - 'fuzz|\braw_ops\.'
    - '\A[^\n]*(?:incorrect|inconsisten|regression|error message)'
    # The second operand is the integer one, so the predictions are at fault.
    - '(?s)y_true ?[-*] ?y_pred.*Input ''y'' of ''(?:Mul|Sub)'' Op has type u?int'
  certainty: hint
  advice:
    en: >-
      TensorFlow does not mix dtypes, and in a loss or metric the usual cause is integer or
      `float64` labels meeting `float32` predictions. Start the function with `y_true =
      tf.cast(y_true, y_pred.dtype)`, or convert the labels with `.astype("float32")` before `fit`.
    zh: >-
      TensorFlow 不会自动转换 dtype；在损失或指标中，常见原因是整数或 `float64` 的标签与 `float32` 的预测值一起运算。请在函数开头加上 `y_true = tf.cast(y_true, y_pred.dtype)`，或在 `fit` 之前用 `.astype("float32")` 转换标签。
  provenance:
    - https://github.com/qubvel/segmentation_models/issues/592
    - https://github.com/fabiodimarco/tf-levenberg-marquardt/issues/9
  examples:
    - "    return y_true * y_pred\nTypeError: Input 'y' of 'Mul' Op has type float32 that does not match type uint8 of argument 'x'."
  near_misses:
    - "    return y_true * y_pred\nTypeError: Input 'y' of 'Mul' Op has type int64 that does not match type float32 of argument 'x'."

- id: keras-metric-range
  regex: 'assertion failed: \[predictions must be (?:>= 0|<= 1)\]'
  unless_regex:
    - 'fuzz|\braw_ops\.'
    - '\A[^\n]*(?:incorrect|inconsisten|regression|error message)'
  certainty: hint
  advice:
    en: >-
      `AUC`, `Precision`, `Recall` and similar metrics need predictions between 0 and 1. If the
      values in the message are `nan`, training has diverged: check the data for NaN and lower the
      learning rate. Otherwise they are not probabilities: end the model with a sigmoid or softmax
      (and set `from_logits=False` in the loss), or use `AUC(from_logits=True)`. Values only just
      above 1 are rounding errors: clip them.
    zh: >-
      `AUC`、`Precision`、`Recall` 等指标要求预测值在 0 到 1 之间。如果报错中的值是 `nan`，说明训练已发散：请检查数据中是否有 NaN，并调小学习率。否则说明输出不是概率：请在模型末尾加上 sigmoid 或 softmax（并在损失中设置 `from_logits=False`），或使用 `AUC(from_logits=True)`。如果只是略大于 1，那是舍入误差，截断即可。
  source: https://github.com/keras-team/keras/issues/15715
  provenance: https://github.com/nabsabraham/focal-tversky-unet/issues/26
  examples:
    - "InvalidArgumentError: assertion failed: [predictions must be >= 0] [Condition x >= y did not hold element-wise:]"

- id: keras-graph-disconnected
  match: "Graph disconnected: cannot obtain value for tensor"
  certainty: hint
  speculative: true
  advice:
    en: >-
      The outputs depend on an `Input` that is not in the model's `inputs`; the message names it.
      List every `Input` there. When reusing another model, its `.output` and inner layers still
      lead back to its own input, so either build on `base.input`, or call it on your tensor, as in
      `y = base(x)`.
    zh: >-
      输出依赖的某个 `Input` 不在模型的 `inputs` 里，报错中给出了它的名字。请把所有 `Input` 都列进去。复用其他模型时，它的 `.output` 和内部各层仍连着它自己的输入，所以请以 `base.input` 为输入，或用你的张量调用它，例如 `y = base(x)`。
  source: https://github.com/keras-team/keras/issues/8166
  provenance: https://github.com/keras-team/keras/issues/16123
  examples:
    - "ValueError: Graph disconnected: cannot obtain value for tensor KerasTensor(name=\"input_3\") at layer \"stem\"."

- id: tf-no-conv-algorithm
  match: "No algorithm worked!"
  unless_regex:
    - 'fuzz|\braw_ops\.'
  certainty: hint
  speculative: true
  advice:
    en: >-
      cuDNN could not run this convolution, usually for one of two reasons. GPU memory may be short:
      close other GPU processes, lower the batch size and set `TF_FORCE_GPU_ALLOW_GROWTH=true`. Or
      the input has another number of channels than the layer was built for, such as RGB images in a
      greyscale model.
    zh: >-
      cuDNN 无法执行这个卷积，常见原因有两个。一是显存不足：请关闭其他 GPU 进程、减小 batch size，并设置 `TF_FORCE_GPU_ALLOW_GROWTH=true`。二是输入的通道数与构建该层时不一致，例如把 RGB 图片传给了灰度模型。
  fallback: true
  source: https://github.com/tensorflow/tensorflow/issues/43174
  examples:
    - "NotFoundError: No algorithm worked!"

- id: tf-undecodable-image
  match:
    - "Unknown image file format. One of JPEG, PNG, GIF, BMP required"
    - "Expected image (JPEG, PNG, or GIF), got unknown format"
    - "Trying to decode BMP format using a wrong op"
    - 'Unable to decode bytes as JPEG, PNG'
    - 'Invalid JPEG data, size'
    - 'Invalid JPEG data or crop window'
  unless_regex:
    - 'fuzz|\braw_ops\.'
    - '\A[^\n]*(?:webp|android|lite)'
    # Base64, a printed bytes object or pixel values: the files are sound.
    - 'unknown format starting with ''(?:/9j/|iVBOR|b\\''|\d+'')'
    - 'decode_and_crop_jpeg'
  certainty: hint
  advice:
    en: >-
      At least one file is not the image that its extension claims: it may be empty, damaged, or
      another format such as WebP. Find it by running `tf.io.decode_image(tf.io.read_file(path))` on
      each file in a `try` block, then convert or remove it. Use `decode_image` rather than
      `decode_jpeg` when formats are mixed.
    zh: >-
      至少有一个文件的内容与扩展名不符：可能是空文件、已损坏，或是 WebP 等其他格式。请在 `try` 中对每个文件执行 `tf.io.decode_image(tf.io.read_file(path))` 找出它，再转换或删除。格式混杂时请用 `decode_image` 代替 `decode_jpeg`。
  source: https://github.com/tensorflow/tensorflow/issues/38901
  provenance:
    - https://github.com/keras-team/tf-keras/issues/429
    - https://github.com/tensorflow/tensorflow/issues/7434
  examples:
    - "InvalidArgumentError: Unknown image file format. One of JPEG, PNG, GIF, BMP required."
    - 'InvalidArgumentError: Invalid JPEG data or crop window, data size 4096'
  near_misses:
    - "InvalidArgumentError: Expected image (JPEG, PNG, or GIF), got unknown format starting with '/9j/4AAQ'"

- id: keras-scipy-missing
  match: "Image transformations require SciPy"
  certainty: hint
  advice:
    en: >-
      Keras says this whenever SciPy failed to import at the time Keras was loaded, even if it is
      installed. Run `from scipy import ndimage` in the same interpreter to see the real error,
      install or reinstall `scipy` there, and restart Python or the notebook kernel.
    zh: >-
      只要加载 Keras 时 SciPy 导入失败，即使已经安装也会报这个错。请在同一个解释器中执行 `from scipy import ndimage` 查看真正的错误，在该环境中安装或重装 `scipy`，然后重启 Python 或 notebook 内核。
  source: https://github.com/keras-team/tf-keras/blob/6add81a967a830418b1507ac99ddba2d4e43a62b/tf_keras/preprocessing/image.py
  provenance: https://github.com/tensorflow/tensorflow/issues/50413
  examples:
    - "ImportError: Image transformations require SciPy. Install SciPy."

- id: keras3-fit-generator
  regex:
    - "'(?:Sequential|Functional)' object has no attribute '(?P<method>fit|predict|evaluate)_generator'"
  certainty: fix
  advice:
    en: >-
      Keras 3 removed the `*_generator` methods. Call `model.{{ method }}(...)`, which accepts
      generators; pass the generator as the first argument rather than as `generator=`.
    zh: >-
      Keras 3 移除了 `*_generator` 系列方法。请改用 `model.{{ method }}(...)`，它可以直接接受生成器；生成器要作为第一个参数传入，不要写成 `generator=`。
  source: https://github.com/keras-team/keras/issues/19225
  provenance: https://github.com/faustomorales/keras-ocr/pull/160
  examples:
    - "AttributeError: 'Sequential' object has no attribute 'fit_generator'"

- id: keras-sklearn-wrappers
  regex:
    - 'No module named ''(?:tensorflow\.)?keras\.wrappers(?:\.scikit_learn)?'''
  certainty: fix
  advice:
    en: >-
      TensorFlow 2.13 dropped `keras.wrappers.scikit_learn`. Run `pip install scikeras`, and import
      `KerasClassifier` or `KerasRegressor` from `scikeras.wrappers`.
    zh: >-
      TensorFlow 2.13 移除了 `keras.wrappers.scikit_learn`。请执行 `pip install scikeras`，并从 `scikeras.wrappers` 导入 `KerasClassifier` 或 `KerasRegressor`。
  source: https://github.com/keras-team/keras/issues/19747
  provenance: https://github.com/microsoft/ml-wrappers/pull/134
  examples:
    - "ModuleNotFoundError: No module named 'tensorflow.keras.wrappers'"

- id: keras3-fit-workers
  regex: '(?:TensorFlow|JAX|Torch)Trainer\.(?:fit|evaluate|predict)\(\) got an unexpected keyword argument ''(?:workers|use_multiprocessing|max_queue_size)'''
  certainty: fix
  advice:
    en: >-
      Keras 3 moved `workers`, `use_multiprocessing` and `max_queue_size` to the dataset, so remove
      them from this call. To keep loading in parallel, pass them to the constructor of your
      `keras.utils.PyDataset` (or `Sequence`), and have it call `super().__init__(**kwargs)`.
    zh: >-
      Keras 3 把 `workers`、`use_multiprocessing` 和 `max_queue_size` 移到了数据集上，请从这次调用中删掉它们。如果仍要并行读取数据，请把它们传给 `keras.utils.PyDataset`（或 `Sequence`）子类的构造函数，并在其中调用 `super().__init__(**kwargs)`。
  source: https://github.com/keras-team/keras/blob/00c904f9f009918614e160ccf66c6b463c432fb7/keras/src/trainers/data_adapters/py_dataset_adapter.py
  provenance: https://github.com/pythonlessons/mltu/issues/60
  examples: ["TypeError: TensorFlowTrainer.fit() got an unexpected keyword argument 'workers'"]
  near_misses: ["TypeError: Pipeline.fit() got an unexpected keyword argument 'workers'"]

- id: keras-history-key
  regex: 'KeyError: ''(?:val_)?acc'''
  context_regex: '\.history\[[''"](?:val_)?acc[''"]\]'
  unless_regex: 'metrics ?= ?\[[^\]\n]*[''"]acc[''"]'
  certainty: hint
  advice:
    en: >-
      Newer Keras records a metric under the name given to `compile`, so `metrics=["accuracy"]`
      yields `accuracy` and `val_accuracy` rather than `acc` and `val_acc`. Use the names that
      `history.history.keys()` prints; the `val_` ones exist only if `fit` had validation data.
    zh: >-
      较新的 Keras 按传给 `compile` 的名称记录指标，所以 `metrics=["accuracy"]` 对应的是 `accuracy` 和 `val_accuracy`，而不是 `acc` 和 `val_acc`。请以 `history.history.keys()` 打印的名称为准；只有给 `fit` 传了验证数据，才会有 `val_` 开头的项。
  provenance:
    - https://github.com/JasonLiTW/simple-railway-captcha-solver/issues/10
    - https://github.com/atulapra/Emotion-detection/issues/29
  examples: ["    plt.plot(history.history['acc'])\nKeyError: 'acc'"]
  near_misses: ["    best = results['acc']\nKeyError: 'acc'"]

- id: tf-label-range
  regex: 'Received a label value of \d+ which is outside the valid range of \[0, (?P<classes>\d+)\)'
  certainty: hint
  advice:
    en: >-
      The loss takes the number of classes from the model's last dimension, here `{{ classes }}`,
      and labels must count from 0 and stay below it. Give the last layer one unit per class (or
      correct the class count in your config), and renumber labels that start at 1 or have gaps.
      A single sigmoid output needs `binary_crossentropy` instead.
    zh: >-
      损失函数把模型输出的最后一维（这里是 `{{ classes }}`）当作类别数，标签必须从 0 开始并小于这个值。请让最后一层的单元数等于类别数（或改正配置里的类别数）；如果标签从 1 开始或不连续，请重新编号。只有一个 sigmoid 输出时，应改用 `binary_crossentropy`。
  provenance:
    - https://github.com/llSourcell/tensorflow_chatbot/issues/32
    - https://github.com/rstudio/keras3/issues/465
  examples:
    - "InvalidArgumentError: Received a label value of 5 which is outside the valid range of [0, 5).  Label values: 1 5 2"
  near_misses:
    - "InvalidArgumentError: Received a label value of -1 which is outside the valid range of [0, 5)."
