# Keras, and moving from Keras 2 to Keras 3.

- id: keras-version-mismatch
  match:
    - "Another metric with the same name already exists"
    - "cannot import name 'dtensor' from 'tensorflow.compat.v2.experimental'"
    - "Cannot register 2 metrics with the same name: /tensorflow/api/keras"
    - "cannot import name '__version__' from 'keras'"
    - "module 'keras.utils.generic_utils' has no attribute 'populate_dict_with_module_objects'"
  regex:
    - 'module ''tensorflow[\w.]*compat\.v2\.__internal__[\w.]*'' has no attribute'
    - 'module ''tensorflow\.compat\.v2'' has no attribute ''__internal__'''
  context_regex: 'keras|__internal__'
  unless: "already reported"
  certainty: hint
  advice:
    en: >-
      A companion package probably does not match TensorFlow; compare them in `pip list`.
      `tensorflow-estimator` (up to TensorFlow 2.15), `keras` (2.6 to 2.15) and `tf_keras` (later
      releases) must have the same minor version as TensorFlow, such as `keras==2.10.*` with 2.10.
      Uninstall any leftover `keras-nightly`; with TensorFlow 2.5 or older, import from
      `tensorflow.keras`.
    zh: >-
      很可能有配套的包与 TensorFlow 版本不符，请用 `pip list` 对比。`tensorflow-estimator`（TensorFlow 2.15 及以前）、`keras`（2.6 到 2.15）和 `tf_keras`（之后的版本）的次版本号都要与 TensorFlow 相同，如 2.10 配 `keras==2.10.*`。请卸载残留的 `keras-nightly`；TensorFlow 2.5 及更早版本请从 `tensorflow.keras` 导入。
  source: https://github.com/keras-team/keras/issues/15579
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/51592
    - https://github.com/keras-team/tf-keras/issues/257
    - https://github.com/tensorflow/hub/issues/829
    - https://github.com/keras-team/keras/issues/14677
  examples:
    - "AttributeError: module 'keras.utils.generic_utils' has no attribute 'populate_dict_with_module_objects'"
    - "import keras\nAlreadyExistsError: Another metric with the same name already exists."
    - "import keras\nAttributeError: module 'tensorflow.compat.v2.__internal__' has no attribute 'register_load_context_function'"

- id: keras-private-import
  regex:
    - 'No module named ''keras\.(?:(?:src\.)?engine|utils\.(?:np|generic|vis|layer|data)_utils|layers\.(?:core|convolutional|merge|recurrent|advanced_activations|embeddings|normalization))\b'
    - 'cannot import name ''(?:np|generic|conv|layer)_utils'' from ''keras\.utils'''
  certainty: hint
  advice:
    en: >-
      This code imports a private Keras module, and those moved in Keras 2.13 and again in Keras 3.
      Use the public names, such as `keras.layers.Layer`, `keras.Model` and
      `keras.utils.to_categorical`. If the import is in a library, upgrade it or install the
      TensorFlow version it was written for; `tensorflow-addons` has ended and needs 2.15 or older.
    zh: >-
      这段代码导入了 Keras 的内部模块，它们在 Keras 2.13 和 Keras 3 中先后被移动。请改用 `keras.layers.Layer`、`keras.Model`、`keras.utils.to_categorical` 等公开接口。如果导入发生在第三方库里，请升级该库或安装它所适配的 TensorFlow；`tensorflow-addons` 已停止维护，只支持 2.15 及更早版本。
  source: https://github.com/keras-team/tf-keras/issues/196
  provenance: https://github.com/tensorflow/addons/issues/2865
  examples:
    - "ModuleNotFoundError: No module named 'keras.src.engine'"
    - "ImportError: cannot import name 'np_utils' from 'keras.utils'"

- id: keras-legacy-copy
  regex:
    - 'cannot import name ''\w+'' from ''tensorflow\.python\.keras(?:\.layers|\.optimizers)?'''
    - 'No module named ''tensorflow\.python\.keras\.(?:preprocessing|applications|datasets)'
  when: {tensorflow: '>=2.6'}
  certainty: fix
  advice:
    en: >-
      `tensorflow.python.keras` is an outdated private copy of Keras that lacks some layers and does
      not mix with the real one. Change every such import to `from tensorflow import keras` or `from
      tensorflow.keras import ...`.
    zh: >-
      `tensorflow.python.keras` 是一份过时的内部副本，缺少部分层，也不能与正式的 Keras 混用。请把这类导入全部改为 `from tensorflow import keras` 或 `from tensorflow.keras import ...`。
  source: https://github.com/keras-team/keras/releases/tag/v2.6.0
  provenance: https://github.com/tensorflow/tensorflow/issues/59612
  examples:
    - "ImportError: cannot import name 'BatchNormalization' from 'tensorflow.python.keras.layers'"

- id: keras-predict-classes
  regex: '''(?:Sequential|Functional)'' object has no attribute ''predict_(?:classes|proba)'''
  certainty: fix
  advice:
    en: >-
      `predict_classes` and `predict_proba` were removed in TensorFlow 2.6. `model.predict(x)` gives
      the probabilities; for classes, use `np.argmax(model.predict(x), axis=-1)` after a softmax, or
      `(model.predict(x) > 0.5).astype("int32")` after a sigmoid.
    zh: >-
      TensorFlow 2.6 移除了 `predict_classes` 和 `predict_proba`。`model.predict(x)` 返回的就是概率；要得到类别，softmax 输出用 `np.argmax(model.predict(x), axis=-1)`，sigmoid 输出用 `(model.predict(x) > 0.5).astype("int32")`。
  source: https://github.com/keras-team/keras-io/pull/526
  provenance: https://github.com/keras-team/keras/issues/15838
  examples: ["AttributeError: 'Sequential' object has no attribute 'predict_classes'"]

- id: keras-optimizer-arguments
  match: ["decay is deprecated in the new Keras optimizer", "Argument(s) not recognized: {'lr'"]
  certainty: fix
  advice:
    en: >-
      Current Keras optimizers take `learning_rate` in place of `lr`, and have no `decay`. For the
      old decay, pass `learning_rate=keras.optimizers.schedules.InverseTimeDecay(lr, 1, decay)`.
      `keras.optimizers.legacy` works only in Keras 2.
    zh: >-
      新版 Keras 优化器用 `learning_rate` 取代了 `lr`，并去掉了 `decay`。需要原来的衰减效果时，请传入 `learning_rate=keras.optimizers.schedules.InverseTimeDecay(lr, 1, decay)`。`keras.optimizers.legacy` 只能在 Keras 2 中使用。
  source: https://github.com/keras-team/tf-keras/issues/331
  provenance: https://github.com/AIWintermuteAI/aXeleRate/pull/66
  examples:
    - "ValueError: decay is deprecated in the new Keras optimizer"
    - "ValueError: Argument(s) not recognized: {'lr': 0.01}"

- id: keras-h5py-decode
  match: "'str' object has no attribute 'decode'"
  context: ["_from_hdf5", "model_config.decode", "attrs['keras_version']"]
  certainty: fix
  advice:
    en: >-
      Older Keras cannot read `.h5` files with h5py 3, which returns `str` in place of bytes. Run
      `pip install "h5py<3"` and restart Python, or upgrade to TensorFlow 2.5 or later.
    zh: >-
      h5py 3 返回 `str` 而不是 bytes，旧版 Keras 因此无法读取 `.h5` 文件。请执行 `pip install "h5py<3"` 后重启 Python，或升级到 TensorFlow 2.5 及以上。
  provenance:
    - https://github.com/mdhmz1/Auto-Annotate/issues/13
    - https://github.com/lasigeBioTM/BiOnt/issues/4
  examples:
    - "  File \"keras/engine/saving.py\", line 10, in load_weights_from_hdf5_group\nAttributeError: 'str' object has no attribute 'decode'"
  near_misses: ["AttributeError: 'str' object has no attribute 'decode'"]

- id: keras-custom-object
  regex:
    - 'ValueError: Unknown (?:layer|loss function|metric function|activation function|optimizer|initializer|regularizer) ?:'
    - 'Could not locate (?:class|function) ''\w+''\. Make sure custom classes'
    - 'Could not deserialize ''keras\.metrics\.\w+'' because it is not a KerasSaveable subclass'
  context: ["load_model", "model_from_json", "from_keras_model_file"]
  unless_regex:
    - '(?:Unknown layer: ?|locate class )''?(?:Functional|Sequential|TFOpLambda|TensorFlowOpLayer|SlicingOpLambda)\b'
    - 'Unknown layer: ?(?-i:name|layers)\b'
  certainty: hint
  advice:
    en: >-
      The saved model refers to a class or function that Keras cannot find. Import it and pass it
      in, as in `load_model(path, custom_objects={"Name": Name})`, or decorate it with
      `@keras.utils.register_keras_serializable()` and save again. If it is a loss, metric or
      optimizer and you only predict, load with `compile=False`.
    zh: >-
      保存的模型引用了 Keras 找不到的类或函数。请导入它并在加载时传入，例如 `load_model(path, custom_objects={"Name": Name})`；或给它加上 `@keras.utils.register_keras_serializable()` 后重新保存。如果它是损失、指标或优化器，且只需要预测，可以用 `compile=False` 加载。
  fallback: true
  source: https://tensorflow.org/api_docs/python/tf/keras/utils/register_keras_serializable
  examples:
    - "model = load_model('net.h5')\nValueError: Unknown layer: Patches."
    - "model = load_model('net.keras')\nTypeError: Could not locate class 'Patches'. Make sure custom classes are decorated"
    - "model = load_model('net.h5')\nValueError: Could not deserialize 'keras.metrics.mean_squared_error' because it is not a KerasSaveable subclass"
  near_misses:
    - "load_model('net.h5')\nValueError: Unknown layer: Functional"
    - "load_model('net.h5')\nValueError: Unknown layer:name"

- id: keras-label-shape
  regex:
    - 'Shapes \((?:None|\d+), (?:None|\d+)\) and \((?:None|\d+), [\w, ]+\) are incompatible'
    - 'Arguments `target` and `output` must have the same (?:rank|shape)'
  context_regex: 'categorical_?crossentropy'
  certainty: hint
  advice:
    en: >-
      The labels do not have the shape of the model output. The last layer needs one unit per class;
      use `sparse_categorical_crossentropy` for integer labels and `categorical_crossentropy` for
      one-hot ones. If the output has extra dimensions, add `Flatten` or global pooling before the
      last `Dense`.
    zh: >-
      标签的形状与模型输出不一致。最后一层的单元数应等于类别数；整数标签用 `sparse_categorical_crossentropy`，one-hot 标签用 `categorical_crossentropy`。如果输出多出了维度，请在最后的 `Dense` 之前加上 `Flatten` 或全局池化。
  source: https://github.com/keras-team/keras/issues/7339
  provenance: https://github.com/keras-team/keras/issues/14341
  examples:
    - "    return backend.categorical_crossentropy(\nValueError: Shapes (None, 1) and (None, 6) are incompatible"
  near_misses: ["ValueError: Shapes (3, 64) and (3, 32) are incompatible"]

- id: keras-symbolic-input
  match:
    - "Cannot convert a symbolic Keras input/output to a numpy array"
    - "an intermediate Keras symbolic input/output, to a TF API"
  context_regex: 'custom[ _]loss|def \w*loss'
  certainty: hint
  advice:
    en: >-
      A symbolic tensor of a Functional model reached code that is not part of a layer, often a
      custom loss that uses an `Input` or a layer output directly. Move that computation into the
      `call()` of a custom layer and register a loss there with `self.add_loss(...)`; a loss given
      to `compile` should use only `y_true` and `y_pred`.
    zh: >-
      函数式模型的符号张量被传给了层以外的代码，常见于自定义损失直接引用了 `Input` 或某一层的输出。请把这部分计算移到自定义层的 `call()` 中，并在那里用 `self.add_loss(...)` 添加损失；传给 `compile` 的损失函数只应使用 `y_true` 和 `y_pred`。
  source: https://github.com/keras-team/keras/issues/5563
  provenance: https://github.com/keras-team/keras/issues/14651
  examples:
    - "model.compile(loss=custom_loss)\nTypeError: Cannot convert a symbolic Keras input/output to a numpy array."

- id: keras3-tf-op
  match: "A KerasTensor cannot be used as input to a TensorFlow function"
  unless_regex:
    - '\A[^\n]*\bops\.\w'
  certainty: fix
  advice:
    en: >-
      Keras 3, the default since TensorFlow 2.16, does not allow `tf.*` functions on the symbolic
      tensors of a Functional model. Use the equivalent from `keras.ops`, or move the call into the
      `call()` of a custom layer. To stay on Keras 2, install `tf_keras` and set
      `TF_USE_LEGACY_KERAS=1` before importing TensorFlow.
    zh: >-
      Keras 3（TensorFlow 2.16 起的默认版本）不允许对函数式模型的符号张量调用 `tf.*` 函数。请改用 `keras.ops` 中的对应函数，或把调用放进自定义层的 `call()`。如果想继续用 Keras 2，请安装 `tf_keras`，并在导入 TensorFlow 之前设置 `TF_USE_LEGACY_KERAS=1`。
  source: https://github.com/keras-team/keras-io/blob/12ad466eb228a164adeccccfbb988ee2b06e3664/guides/migrating_to_keras_3.py
  provenance: https://discuss.ai.google.dev/t/keras-newsletter-december-1-2023/28008
  examples: ["ValueError: A KerasTensor cannot be used as input to a TensorFlow function."]

- id: keras3-load-savedmodel
  match: "Keras 3 only supports V3"
  unless:
    - 'filepath=. Keras 3'
  certainty: fix
  advice:
    en: >-
      Keras 3 cannot load a SavedModel or a TensorFlow checkpoint. For inference from a SavedModel,
      use `keras.layers.TFSMLayer(path, call_endpoint="serving_default")` or
      `tf.saved_model.load(path)`. To stay on Keras 2, install `tf_keras` and set
      `TF_USE_LEGACY_KERAS=1` before importing TensorFlow.
    zh: >-
      Keras 3 不能加载 SavedModel 或 TensorFlow checkpoint。用 SavedModel 推理时，请使用 `keras.layers.TFSMLayer(path, call_endpoint="serving_default")` 或 `tf.saved_model.load(path)`。如果想继续用 Keras 2，请安装 `tf_keras`，并在导入 TensorFlow 之前设置 `TF_USE_LEGACY_KERAS=1`。
  source: https://github.com/keras-team/keras-io/blob/12ad466eb228a164adeccccfbb988ee2b06e3664/guides/migrating_to_keras_3.py
  provenance: https://discuss.ai.google.dev/t/keras-newsletter-december-1-2023/28008
  examples:
    - "ValueError: File format not supported: filepath=export/1. Keras 3 only supports V3 `.keras` files"
  near_misses:
    - 'ValueError: File format not supported: filepath=. Keras 3 only supports V3 `.keras` files'

- id: keras3-save-path
  match: "Invalid filepath extension for saving"
  regex: '(?:filename|filepath provided) must end in [`'']?\.(?:weights\.h5|keras)'
  certainty: fix
  advice:
    en: >-
      Keras 3 chooses the format by the file name: `.keras` for a whole model, and `.weights.h5` for
      `save_weights` or `ModelCheckpoint(save_weights_only=True)`. To write a SavedModel folder for
      TF Serving or TFLite, call `model.export(path)` instead of `model.save`.
    zh: >-
      Keras 3 按文件名决定保存格式：完整模型用 `.keras`，`save_weights` 或 `ModelCheckpoint(save_weights_only=True)` 用 `.weights.h5`。如果需要供 TF Serving 或 TFLite 使用的 SavedModel 目录，请用 `model.export(path)` 代替 `model.save`。
  source: https://github.com/keras-team/keras-io/blob/12ad466eb228a164adeccccfbb988ee2b06e3664/guides/migrating_to_keras_3.py
  provenance: https://github.com/keras-team/keras-io/issues/1568
  examples:
    - "ValueError: Invalid filepath extension for saving."
    - "ValueError: The filename must end in `.weights.h5`. Received: filepath=cp.ckpt"
    - "ValueError: The filepath provided must end in '.keras' (Keras model format)."

- id: keras3-needs-keras2
  match:
    - "Unrecognized keyword arguments passed to DepthwiseConv2D: {'groups'"
    - "Unrecognized keyword arguments passed to Conv2DTranspose: {'groups'"
    - "`keras.optimizers.legacy` is not supported in Keras 3"
  regex:
    - 'can be added to a Sequential model\. Received: <(?:tensorflow_hub|tf_keras|tensorflow_probability)'
    - 'Unrecognized keyword arguments passed to \w+: \{''time_major'''
  certainty: fix
  advice:
    en: >-
      This was written for Keras 2, but TensorFlow 2.16 and later install Keras 3. Install the
      `tf_keras` release with the same minor version as TensorFlow, set `TF_USE_LEGACY_KERAS=1`
      before importing TensorFlow, and use `tf.keras` or `tf_keras` rather than `import keras`.
    zh: >-
      这段代码或模型是为 Keras 2 编写的，而 TensorFlow 2.16 及以上默认安装 Keras 3。请安装与 TensorFlow 次版本号相同的 `tf_keras`，在导入 TensorFlow 之前设置 `TF_USE_LEGACY_KERAS=1`，并使用 `tf.keras` 或 `tf_keras`，不要直接 `import keras`。
  source: https://github.com/keras-team/keras/issues/20750
  provenance:
    - https://discuss.ai.google.dev/t/keras-newsletter-december-1-2023/28008
    - https://github.com/tensorflow/tensorflow/issues/65419
    - https://github.com/keras-team/keras/issues/19151
  examples:
    - "ValueError: Only instances of `keras.Layer` can be added to a Sequential model. Received: <tensorflow_hub.keras_layer.KerasLayer object at 0x7f>"
    - "ValueError: Unrecognized keyword arguments passed to GRU: {'time_major': False}"

- id: keras3-transformers
  match: "Keras 3, but this is not yet supported in Transformers"
  certainty: fix
  advice:
    en: >-
      Transformers found TensorFlow with Keras 3, and its TensorFlow models need Keras 2. Install
      `tf-keras` with the same minor version as TensorFlow. If you only use PyTorch, set `USE_TF=0`
      or uninstall TensorFlow instead.
    zh: >-
      Transformers 检测到了带 Keras 3 的 TensorFlow，而它的 TensorFlow 模型需要 Keras 2。请安装与 TensorFlow 次版本号相同的 `tf-keras`。如果只用 PyTorch，可以改为设置 `USE_TF=0` 或卸载 TensorFlow。
  provenance: https://github.com/huggingface/transformers/issues/27377
  examples:
    - "ValueError: Your currently installed version of Keras is Keras 3, but this is not yet supported in Transformers."

- id: keras3-model-in-keras2
  match:
    - "Unrecognized keyword arguments: ['batch_shape'"
    - "No module named 'keras.src.models.functional'"
  certainty: fix
  advice:
    en: >-
      The model was saved by Keras 3 and is being loaded by Keras 2, which cannot read it. Load it
      with Keras 3 (TensorFlow 2.16 or later, without `TF_USE_LEGACY_KERAS`), ideally the version
      that saved it.
    zh: >-
      模型由 Keras 3 保存，而当前用来加载的是 Keras 2，无法读取。请用 Keras 3 加载（TensorFlow 2.16 及以上，且不要设置 `TF_USE_LEGACY_KERAS`），最好与保存时的版本一致。
  outranks: [keras-custom-object]
  provenance: https://github.com/tensorflow/tensorflow/issues/64685
  examples: ["ValueError: Unrecognized keyword arguments: ['batch_shape']"]

- id: keras3-batch-input-shape
  regex: 'Unrecognized keyword arguments passed to \w+: \{''batch_input_shape'''
  certainty: fix
  advice:
    en: >-
      Keras 3 layers no longer take `batch_input_shape`. Remove it, and start the model with
      `keras.Input(batch_shape=(...))`. If the error comes from loading an old model file, load it
      with the `tf_keras` package.
    zh: >-
      Keras 3 的层不再接受 `batch_input_shape`。请去掉这个参数，改为在模型开头加上 `keras.Input(batch_shape=(...))`。如果是加载旧模型文件时报错，请用 `tf_keras` 包加载。
  source: https://github.com/keras-team/keras/issues/20106
  examples:
    - "ValueError: Unrecognized keyword arguments passed to LSTM: {'batch_input_shape': (1, 4, 2)}"

- id: keras-lambda-marshal
  match: "bad marshal data"
  context:
    - "func_load"
    - "load_model"
    - "model_from_json"
  certainty: fix
  advice:
    en: >-
      The model has a `Lambda` layer, which is stored as Python bytecode and loads only on the
      Python minor version that saved it. Use that version, or rebuild the model in code and call
      `load_weights` on the file. A subclassed layer avoids this.
    zh: >-
      模型含有 `Lambda` 层，它以 Python 字节码的形式保存，只能在保存时所用的 Python 次版本上加载。请使用该版本，或用代码重建模型后对该文件调用 `load_weights`。改用自定义层可以避免这个问题。
  source: https://github.com/keras-team/keras/issues/14875
  provenance: https://github.com/apapiu/guided-diffusion-keras/issues/5
  examples:
    - "model = keras.models.load_model('net.h5')\nValueError: bad marshal data (unknown type code)"
  near_misses:
    - "import six\nValueError: bad marshal data (unknown type code)"

- id: keras-model-too-new
  regex:
    - 'Unknown layer: ''?Functional\b'
    - 'Keyword argument not understood:'', ''(?:groups|keepdims|ragged)'''
    - 'Unrecognized keyword arguments:'', dict_keys\(\[''ragged'''
    - '__init__\(\) got an unexpected keyword argument ''ragged'''
  unless_regex: 'keras[/\\]src[/\\]'
  when: {tensorflow: '<2.16'}
  certainty: hint
  advice:
    en: >-
      The model file was probably saved by a newer Keras than the one loading it. Compare
      `tf.__version__` on both sides, and load it with the same version or a later one, through
      `tensorflow.keras`. If you cannot upgrade, build the model in code and use `load_weights`.
    zh: >-
      模型文件很可能是由更新的 Keras 保存的。请对比两边的 `tf.__version__`，用相同或更新的版本通过 `tensorflow.keras` 加载。如果无法升级，请用代码构建模型后调用 `load_weights`。
  provenance:
    - https://github.com/rozumden/FMODetect/issues/1
    - https://github.com/SGCODEX/Music-Recommendation-Using-Facial-Expressions/issues/100
  examples:
    - "ValueError: Unknown layer: Functional"
    - "model = load_model('net.h5')\nTypeError: __init__() got an unexpected keyword argument 'ragged'"
  near_misses:
    - "  File \"/opt/env/keras/src/layers/layer.py\", line 9, in __new__\nTypeError: __init__() got an unexpected keyword argument 'ragged'"

- id: keras-efficientnet-save
  regex: 'Unable to serialize \[2\.089\d* 2\.11\d* 2\.108\d*\] to JSON'
  when: {tensorflow: '<2.13'}
  certainty: fix
  advice:
    en: >-
      EfficientNet from `keras.applications` cannot be saved in TensorFlow 2.10 to 2.12, because one
      of its `Rescaling` layers holds a tensor. Upgrade to 2.13 or later, go back to 2.9, or save
      only the weights with `save_weights`.
    zh: >-
      在 TensorFlow 2.10 到 2.12 中，`keras.applications` 的 EfficientNet 无法保存，因为它的一个 `Rescaling` 层里存的是张量。请升级到 2.13 及以上、退回 2.9，或只用 `save_weights` 保存权重。
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/61366
    - https://github.com/tensorflow/tensorflow/issues/58088
  examples:
    - "TypeError: Unable to serialize [2.0897 2.1129 2.1082] to JSON."

- id: keras3-preprocessing
  regex:
    - 'cannot import name ''ImageDataGenerator'' from ''keras\.(?:api\.)?preprocessing\.image'''
    - 'No module named ''keras\.preprocessing\.text'''
  certainty: fix
  advice:
    en: >-
      Keras 3 dropped `ImageDataGenerator` and `Tokenizer`, but TensorFlow still provides them.
      Import from `tensorflow.keras.preprocessing.image` or `tensorflow.keras.preprocessing.text`
      instead of `keras.preprocessing`.
    zh: >-
      Keras 3 移除了 `ImageDataGenerator` 和 `Tokenizer`，但 TensorFlow 仍然提供它们。请把 `keras.preprocessing` 改为从 `tensorflow.keras.preprocessing.image` 或 `tensorflow.keras.preprocessing.text` 导入。
  source: https://github.com/keras-team/keras/issues/19517
  provenance: https://github.com/NeuralNetworkVerification/VeriX/issues/3
  examples:
    - "ImportError: cannot import name 'ImageDataGenerator' from 'keras.preprocessing.image'"
    - "ModuleNotFoundError: No module named 'keras.preprocessing.text'"

- id: keras-moved-utils
  regex:
    - 'cannot import name ''(?P<name>pad_sequences|load_img|img_to_array|array_to_img)'' from ''keras\.preprocessing\.(?:sequence|image)'''
    - 'module ''keras\.preprocessing\.(?:sequence|image)'' has no attribute ''(?P<name>pad_sequences|load_img|img_to_array|array_to_img)'''
  certainty: fix
  advice:
    en: >-
      Keras 2.9 moved `{{ name }}` out of `keras.preprocessing`. Use `from tensorflow.keras.utils
      import {{ name }}` and call it directly, without the `image.` or `sequence.` prefix.
    zh: >-
      Keras 2.9 把 `{{ name }}` 移出了 `keras.preprocessing`。请改用 `from tensorflow.keras.utils import {{ name }}`，调用时去掉 `image.` 或 `sequence.` 前缀。
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/60746
    - https://github.com/aimacode/aima-python/issues/1262
  examples:
    - "ImportError: cannot import name 'pad_sequences' from 'keras.preprocessing.sequence'"
    - "AttributeError: module 'keras.preprocessing.image' has no attribute 'load_img'"
  near_misses: ["ImportError: cannot import name 'load_img' from 'keras.utils'"]

- id: keras-weights-only-file
  regex: 'ValueError: No model (?:config found in the file|found in config\b)'
  certainty: fix
  advice:
    en: >-
      This HDF5 file has no architecture in it, as happens with `save_weights()` or a checkpoint
      with `save_weights_only=True`. Build the same model in code (or with `model_from_json`) and
      call `model.load_weights(path)`. For a file that `load_model` or a converter can read, then
      save it with `model.save()`.
    zh: >-
      这个 HDF5 文件里没有模型结构，`save_weights()` 或设置了 `save_weights_only=True` 的 checkpoint 只会保存权重。请先用代码（或 `model_from_json`）构建相同的模型，再调用 `model.load_weights(path)`。如果需要能被 `load_model` 或转换工具读取的文件，之后再用 `model.save()` 保存一次。
  provenance:
    - https://github.com/pierluigiferrari/ssd_keras/issues/129
    - https://github.com/udacity/CarND-Behavioral-Cloning-P3/issues/6
  examples:
    - "ValueError: No model found in config file."
    - "ValueError: No model config found in the file at weights.h5."
    - 'ValueError: No model found in config.'

- id: keras-optimizer-import
  regex: 'cannot import name ''(?-i:Adam|SGD|RMSprop|Adadelta|Adagrad|Nadam|adam)'' from ''keras\.optimizers'''
  certainty: fix
  advice:
    en: >-
      Some Keras 2 releases export the optimizers only through TensorFlow. Import from
      `tensorflow.keras.optimizers`, with the class name capitalised as in `Adam` or `SGD`, and take
      the layers and models from `tensorflow.keras` too.
    zh: >-
      部分 Keras 2 版本只通过 TensorFlow 导出优化器。请从 `tensorflow.keras.optimizers` 导入，注意类名的大小写（如 `Adam`、`SGD`），层和模型也请统一从 `tensorflow.keras` 导入。
  provenance:
    - https://github.com/bubbliiiing/ssd-keras/issues/22
    - https://github.com/ashalogic/Persian-Sentiment-Analyzer/issues/4
  examples: "ImportError: cannot import name 'Adam' from 'keras.optimizers'"
  near_misses: "ImportError: cannot import name 'Muon' from 'keras.optimizers'"

- id: keras-segmentation-models
  regex: 'module ''keras\.utils(?:\.generic_utils)?'' has no attribute ''(?:generic_utils|get_custom_objects|get_file)'''
  context_regex: 'segmentation[_-]models?\b'
  unless_said: 'SM_FRAMEWORK'
  certainty: fix
  advice:
    en: >-
      `segmentation_models` uses standalone Keras by default, through names that have since moved.
      Restart Python and set `os.environ["SM_FRAMEWORK"] = "tf.keras"` before importing it, then use
      `tensorflow.keras` in your own code too.
    zh: >-
      `segmentation_models` 默认使用独立的 Keras，而它调用的接口已被移走。请重启 Python，在导入它之前设置 `os.environ["SM_FRAMEWORK"] = "tf.keras"`，自己的代码也请统一使用 `tensorflow.keras`。
  provenance:
    - https://github.com/qubvel/segmentation_models/issues/570
    - https://github.com/qubvel/segmentation_models/issues/493
  examples: "import segmentation_models as sm\nAttributeError: module 'keras.utils' has no attribute 'generic_utils'"
  near_misses: "import efficientnet.keras\nAttributeError: module 'keras.utils' has no attribute 'generic_utils'"
