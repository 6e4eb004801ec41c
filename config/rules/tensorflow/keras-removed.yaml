# Names and arguments that later Keras releases renamed or removed.

- id: keras3-sequential-input
  regex: 'The layer sequential\w* has never been called and thus has no defined (?:input|output)'
  unless_said: '\.(?:in|out)puts\b'
  certainty: hint
  advice:
    en: >-
      In Keras 3, a `Sequential` model has no `.input` or `.output`, even after training. Start it
      with `keras.Input(shape=...)`, and use `model.inputs` and `model.outputs`, or the `.output` of
      one of its layers. Code that you cannot change, such as a Grad-CAM library, needs the model
      built with the Functional API.
    zh: >-
      在 Keras 3 中，`Sequential` 模型即使训练过，也没有 `.input` 和 `.output`。请以 `keras.Input(shape=...)` 作为第一层，并改用 `model.inputs`、`model.outputs` 或某一层的 `.output`。如果无法修改调用方（如 Grad-CAM 库），请用函数式 API 构建模型。
  source: https://github.com/keras-team/keras/issues/20116
  provenance: https://github.com/keras-team/keras/issues/20339
  examples:
    - "ValueError: The layer sequential has never been called and thus has no defined input."
    - "AttributeError: The layer sequential_2 has never been called and thus has no defined output."
  near_misses:
    - "ValueError: The layer encoder has never been called and thus has no defined input."

- id: keras3-backend-functions
  regex:
    - 'module ''keras\.(?:api\.|src\.)?backend'' has no attribute ''(?P<name>sum|mean|square|sqrt|abs|exp|log|pow|clip|max|min|maximum|minimum|round|flatten|reshape|shape|int_shape|cast|dot|batch_dot|concatenate|expand_dims|squeeze|transpose|permute_dimensions|argmax|equal|greater|softmax|sigmoid|tanh|relu|variable|constant|zeros|ones|zeros_like|ones_like|random_normal|ndim|get_value|set_value|stack|tile|l2_normalize|binary_crossentropy)'''
  unless_said: 'keras\.ops|TF_USE_LEGACY_KERAS'
  advice:
    en: >-
      Keras 3 removed `{{ name }}` and the other tensor functions from `keras.backend`. Most have an
      equivalent in `keras.ops`, and `from tensorflow.keras import backend as K` still provides the
      old ones. If the call is inside a library, upgrade it or use TensorFlow 2.15, the last release
      with Keras 2.
    zh: >-
      Keras 3 从 `keras.backend` 中移除了 `{{ name }}` 等张量函数。它们大多在 `keras.ops` 中有对应的函数，`from tensorflow.keras import backend as K` 也仍然提供旧接口。如果调用发生在第三方库里，请升级该库，或使用最后一个自带 Keras 2 的 TensorFlow 2.15。
  source: https://github.com/keras-team/keras/issues/20085
  provenance: https://github.com/Francesco601/machine-learning-stuff/issues/2
  examples:
    - "AttributeError: module 'keras.backend' has no attribute 'sum'"
    - "AttributeError: module 'keras.api.backend' has no attribute 'int_shape'"
  near_misses: "AttributeError: module 'keras.backend' has no attribute 'is_tensor'"

- id: keras3-layer-shape
  regex:
    - '''(?:InputLayer|Dense|Conv[123]D|(?:Max|Average)Pooling[123]D|ZeroPadding2D|Flatten|Dropout|Activation|BatchNormalization|Embedding|LSTM|GRU|Rescaling)'' object has no attribute ''(?P<side>input|output)_shape'''
  # An InputLayer's `input` is an empty list, which has no shape.
  unless: "'InputLayer' object has no attribute 'input_shape'"
  unless_said: 'put\.shape'
  when: {tensorflow: '>=2.16'}
  advice:
    en: >-
      Keras 3 layers no longer have `{{ side }}_shape`; use `layer.{{ side }}.shape`. If the failing
      line is in a library such as `visualkeras`, upgrade it or use TensorFlow 2.15, the last
      release with Keras 2.
    zh: >-
      Keras 3 的层不再有 `{{ side }}_shape` 属性，请改用 `layer.{{ side }}.shape`。如果出错的代码在 `visualkeras` 等第三方库里，请升级该库，或使用最后一个自带 Keras 2 的 TensorFlow 2.15。
  provenance: https://github.com/paulgavrikov/visualkeras/pull/52
  examples: "AttributeError: 'Conv2D' object has no attribute 'output_shape'"
  near_misses:
    - 'AttributeError: ''Detector'' object has no attribute ''output_shape'''
    - 'AttributeError: ''InputLayer'' object has no attribute ''input_shape'''

- id: keras3-embedding-arguments
  regex: 'Unrecognized keyword arguments passed to Embedding: \{''(?:input_length|weights)'''
  unless_said: 'TF_USE_LEGACY_KERAS'
  advice:
    en: >-
      The first Keras 3 releases rejected `input_length` and `weights` in `Embedding`, and later
      ones accept them again: run `pip install -U keras`. You can also drop `input_length` and start
      the model with `keras.Input(shape=(length,))`.
    zh: >-
      Keras 3 的早期版本不接受 `Embedding` 的 `input_length` 和 `weights` 参数，之后的版本已恢复兼容，请执行 `pip install -U keras`。也可以去掉 `input_length`，改为在模型开头加上 `keras.Input(shape=(length,))`。
  source: https://github.com/keras-team/keras/issues/19282
  provenance: https://github.com/tensorflow/tensorflow/issues/64252
  examples:
    - "ValueError: Unrecognized keyword arguments passed to Embedding: {'input_length': 100}"
  near_misses: "ValueError: Unrecognized keyword arguments passed to Embedding: {'vocab': 100}"

- id: keras-dim-ordering
  regex: 'keras[\w.]*\.backend'' has no attribute ''(?:set_)?image_dim_ordering'''
  unless_said: 'image_data_format'
  advice:
    en: >-
      This Keras 1 name was removed in Keras 2.2.5. Use `K.image_data_format()` and
      `K.set_image_data_format(...)`, and change the values as well: `"tf"` is now
      `"channels_last"`, and `"th"` is `"channels_first"`.
    zh: >-
      这是 Keras 1 的接口，已在 Keras 2.2.5 中移除。请改用 `K.image_data_format()` 和 `K.set_image_data_format(...)`，取值也要一起改：`"tf"` 改为 `"channels_last"`，`"th"` 改为 `"channels_first"`。
  source: https://github.com/keras-team/keras/issues/12649
  provenance: https://github.com/diovisgood/agender/issues/2
  examples: "AttributeError: module 'keras.backend' has no attribute 'set_image_dim_ordering'"

- id: keras1-arguments
  regex:
    - 'fit(?:_generator)?\(\) got an unexpected keyword argument ''(?:nb_epoch|samples_per_epoch|nb_val_samples)'''
    - '(?:Keyword argument not understood:'', |Unrecognized keyword arguments passed to \w+: \{)''(?:border_mode|subsample|W_regularizer|init)'''
  unless_regex: 'load_model|model_from_json'
  advice:
    en: >-
      This code uses argument names from Keras 1. Change `nb_epoch` to `epochs`, `border_mode` to
      `padding`, `subsample` to `strides`, `init` to `kernel_initializer` and `W_regularizer` to
      `kernel_regularizer`. `samples_per_epoch` and `nb_val_samples` became `steps_per_epoch` and
      `validation_steps`, which count batches.
    zh: >-
      这段代码用的是 Keras 1 的参数名。请把 `nb_epoch` 改为 `epochs`，`border_mode` 改为 `padding`，`subsample` 改为 `strides`，`init` 改为 `kernel_initializer`，`W_regularizer` 改为 `kernel_regularizer`。`samples_per_epoch` 和 `nb_val_samples` 对应 `steps_per_epoch` 和 `validation_steps`，单位从样本数变成了 batch 数。
  provenance:
    - https://github.com/raghakot/keras-resnet/pull/39
    - https://github.com/keras-team/keras/issues/14135
  examples:
    - "TypeError: fit() got an unexpected keyword argument 'nb_epoch'"
    - "TypeError: ('Keyword argument not understood:', 'border_mode')"
    - "ValueError: Unrecognized keyword arguments passed to Conv2D: {'border_mode': 'same'}"
  near_misses: "TypeError: fit() got an unexpected keyword argument 'epochs'"

- id: keras-multi-gpu-model
  regex:
    - 'cannot import name ''multi_gpu_model''|keras[\w.]*\.utils'' has no attribute ''multi_gpu_model'''
  unless_said: 'MirroredStrategy'
  when: {tensorflow: '>=2.2'}
  advice:
    en: >-
      `multi_gpu_model` was removed in TensorFlow and Keras 2.4. With one GPU or none, delete the
      import and the call, and use the model as it is. With several, build and compile the model
      inside `with tf.distribute.MirroredStrategy().scope():`.
    zh: >-
      `multi_gpu_model` 已在 TensorFlow 和 Keras 2.4 中移除。只有一块 GPU 或没有 GPU 时，删掉这个导入和对应的调用、直接使用原模型即可；多卡训练请在 `with tf.distribute.MirroredStrategy().scope():` 中构建并编译模型。
  source: https://github.com/keras-team/keras/issues/14397
  provenance: https://github.com/RmdanJr/vehicle-distance-estimation/issues/5
  examples: "ImportError: cannot import name 'multi_gpu_model' from 'keras.utils'"

- id: keras-get-session
  regex: 'keras[\w.]*\.backend'' has no attribute ''[gs]et_session'''
  unless: "Using Theano backend"
  unless_said: 'compat\.v1'
  when: {tensorflow: '>=2.0'}
  advice:
    en: >-
      This code was written for TensorFlow 1, where Keras ran in a session. To run it unchanged, use
      the versions that the project names, or try TensorFlow 1.15 with Keras 2.2.5, which need
      Python 3.7 or older. On TensorFlow 2.0 to 2.15, take the function from
      `tf.compat.v1.keras.backend` and call `tf.compat.v1.disable_eager_execution()` first.
    zh: >-
      这段代码是为 TensorFlow 1 编写的，当时 Keras 依赖 session 运行。不想改代码的话，请使用项目指定的版本，或试试 TensorFlow 1.15 和 Keras 2.2.5（需要 Python 3.7 或更低版本）。在 TensorFlow 2.0 到 2.15 上，请改用 `tf.compat.v1.keras.backend` 中的同名函数，并先调用 `tf.compat.v1.disable_eager_execution()`。
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/42981
    - https://github.com/nairouz/DynAE/issues/14
  examples: "AttributeError: module 'keras.backend' has no attribute 'get_session'"

- id: keras-optimizer-get-updates
  regex:
    - '''(?:Adam|SGD|RMSprop|Adagrad|Adadelta|Adamax|Nadam)'' object has no attribute ''get_updates'''
  unless_said: 'legacy'
  when: {tensorflow: '>=2.11'}
  advice:
    en: >-
      The optimizers introduced in TensorFlow 2.11 do not work with graph-mode training, which
      `disable_eager_execution()` and libraries such as `keras-rl2` turn on. Take the optimizer from
      `tf.keras.optimizers.legacy`, as in `tf.keras.optimizers.legacy.Adam(...)`. That needs Keras
      2: TensorFlow 2.15 or older, or the `tf_keras` package.
    zh: >-
      TensorFlow 2.11 引入的新版优化器不支持图模式训练，而 `disable_eager_execution()` 和 `keras-rl2` 等库会启用图模式。请改用 `tf.keras.optimizers.legacy` 中的优化器，如 `tf.keras.optimizers.legacy.Adam(...)`。这需要 Keras 2，即 TensorFlow 2.15 及更早版本或 `tf_keras` 包。
  provenance:
    - https://github.com/christianversloot/machine-learning-articles/pull/7
    - https://github.com/pythonlessons/RL-Bitcoin-trading-bot/issues/25
  examples: "AttributeError: 'Adam' object has no attribute 'get_updates'"

- id: keras-efficientnet-package
  regex:
    - 'module ''keras\.utils(?:\.generic_utils)?'' has no attribute ''(?:generic_utils|get_custom_objects)'''
  context:
    - "efficientnet.keras"
    - "init_keras_custom_objects"
  unless_regex: 'segmentation[_-]models?\b'
  unless_said: 'tfkeras'
  advice:
    en: >-
      The `efficientnet` package reaches standalone Keras through a name that has moved. Import
      `efficientnet.tfkeras` instead of `efficientnet.keras`, or remove `.generic_utils` from the
      failing line in its `__init__.py`.
    zh: >-
      `efficientnet` 包调用的独立 Keras 接口已被移走。请把 `efficientnet.keras` 改为 `efficientnet.tfkeras`，或在它的 `__init__.py` 中把出错那一行的 `.generic_utils` 去掉。
  provenance:
    - https://github.com/qubvel/efficientnet/pull/128
    - https://github.com/qubvel/efficientnet/issues/127
  examples:
    - "import efficientnet.keras as efn\nAttributeError: module 'keras.utils.generic_utils' has no attribute 'get_custom_objects'"
  near_misses:
    - "import segmentation_models\nimport efficientnet.keras\nAttributeError: module 'keras.utils' has no attribute 'generic_utils'"
