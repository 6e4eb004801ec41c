# Graphs, sessions and checkpoints in TensorFlow 1 code.

- id: tf-checkpoint-file-not-prefix
  regex:
    - 'Unable to open table file [^\n]*(?:\.data-\d+-of-\d+|\.index|\.meta|[/\\]checkpoint): (?:Data.loss|DATA_LOSS):\s+not an sstable'
  advice:
    en: >-
      The path names one file of a checkpoint, and TensorFlow expects the prefix that its files
      share. For `model.ckpt-5.data-00000-of-00001` and `model.ckpt-5.index`, pass `model.ckpt-5`,
      although no file has that name, and keep the files together under their original names.
    zh: >-
      这个路径指向的是 checkpoint 中的某一个文件，而 TensorFlow 需要的是这些文件共同的前缀。例如对于 `model.ckpt-5.data-00000-of-00001` 和 `model.ckpt-5.index`，应传入 `model.ckpt-5`（虽然并没有这个文件），并保持各文件同在一个目录、不要改名。
  provenance:
    - https://github.com/BNN-UPC/RouteNet-Erlang/issues/9
    - https://github.com/balancap/SSD-Tensorflow/issues/241
  examples:
    - "DataLossError: Unable to open table file out/model.ckpt.data-00000-of-00001: Data loss: not an sstable (bad magic number)"
  near_misses:
    - "DataLossError: Unable to open table file out/net.h5: Data loss: not an sstable (bad magic number)"

- id: tf-checkpoint-key-missing
  regex: '\bKey [a-z][\w/.-]* not found in checkpoint'
  unless: ".ATTRIBUTES/"
  unless_said: 'list_variables|inspect_checkpoint|print_tensors_in'
  certainty: hint
  advice:
    en: >-
      The checkpoint was saved from a different graph; `tf.train.list_variables(path)` shows the
      names it holds. Use the model and options that it was trained with, and restart the kernel if
      you built the model twice. Training resumes from its output folder, so keep pretrained or
      older checkpoints out of that folder.
    zh: >-
      这个 checkpoint 来自另一个计算图，可以用 `tf.train.list_variables(path)` 查看其中的变量名。请使用与训练时相同的模型和参数；如果在同一个内核里构建过两次模型，请重启内核。训练会自动从输出目录恢复，所以不要把预训练的或旧的 checkpoint 放在该目录下。
  provenance:
    - https://github.com/tensorflow/benchmarks/issues/311
    - https://github.com/Kyubyong/expressive_tacotron/issues/9
    - https://github.com/google/automl/issues/59
  examples: "NotFoundError: Key encoder/dense/bias not found in checkpoint"
  near_misses: "NotFoundError: Key _CHECKPOINTABLE_OBJECT_GRAPH not found in checkpoint"

- id: tf-checkpoint-shape
  regex: 'Assign requires shapes of both tensors to match\. lhs shape ?= ?\['
  context_regex: '\bsave(?:_\d+)?/Assign|restor(?:e|ing)|checkpoint'
  unless_said: 'exclude_scopes|initialize_last_layer'
  certainty: hint
  advice:
    en: >-
      A variable has one shape in your model (`lhs`) and another in the checkpoint (`rhs`), most
      often because the number of classes or the vocabulary differs. To evaluate, use the settings
      it was trained with. To fine-tune, leave that layer out of the restore, and train into an
      empty folder so that no older checkpoint is resumed.
    zh: >-
      同一个变量在当前模型（`lhs`）和 checkpoint（`rhs`）中的形状不同，最常见的原因是类别数或词表不一致。评估时请使用与训练时相同的配置；微调时请不要恢复这一层，并使用空的输出目录，以免自动加载旧的 checkpoint。
  provenance:
    - https://github.com/tensorflow/models/issues/3689
    - https://github.com/mozilla/DeepSpeech/issues/2081
  examples:
    - "InvalidArgumentError: Assign requires shapes of both tensors to match. lhs shape= [4] rhs shape= [2]\n [[node save/Assign_7]]"
  near_misses:
    - "sess.run(tf.assign(v, x))\nInvalidArgumentError: Assign requires shapes of both tensors to match. lhs shape= [4] rhs shape= [2]"

- id: tf-variable-exists
  regex: 'Variable \S+ already exists, disallowed'
  unless_said: 'reset_default_graph'
  certainty: hint
  advice:
    en: >-
      The model is being built twice in one graph, typically by rerunning a notebook cell or by
      building it for every request. Build it once, or call `tf.compat.v1.reset_default_graph()`
      before each build. If this is a first run, give the two layers different scopes; use `reuse`
      only when they should share weights.
    zh: >-
      模型在同一个图里被构建了两次，常见于重复运行 notebook 单元格，或每次请求都重新构建。请只构建一次，或在每次构建前调用 `tf.compat.v1.reset_default_graph()`。如果首次运行就报错，请给这两个层使用不同的 scope；只有确实要共享权重时才设置 `reuse`。
  provenance:
    - https://github.com/massquantity/LibRecommender/issues/63
    - https://github.com/caicloud/tensorflow-tutorial/issues/73
  examples:
    - "ValueError: Variable rnn/basic_lstm_cell/kernel already exists, disallowed. Did you mean to set reuse=True in VarScope?"

- id: tf-uninitialized-variable
  regex: 'Attempting to use uninitialized value \w'
  unless_said: '_initializer|initialize_all_variables'
  certainty: hint
  speculative: true
  advice:
    en: >-
      This variable was neither initialised nor restored in the session. With a trained model, check
      that the checkpoint was really found and loaded, since initialising would give random weights.
      For training, run `tf.global_variables_initializer()` and `tf.local_variables_initializer()`
      after the whole graph is built, optimizer included.
    zh: >-
      这个变量在当前 session 中既没有初始化，也没有从 checkpoint 恢复。使用已训练的模型时，请确认 checkpoint 确实被找到并加载了，直接初始化只会得到随机权重。训练时，请在整个图（包括优化器）构建完之后再运行 `tf.global_variables_initializer()` 和 `tf.local_variables_initializer()`。
  source: https://github.com/tensorflow/tensorflow/issues/15175
  provenance: https://github.com/tensorflow/tensorflow/issues/6015
  examples: "FailedPreconditionError: Attempting to use uninitialized value Variable"
  near_misses:
    - "It fails although I run global_variables_initializer.\nFailedPreconditionError: Attempting to use uninitialized value Variable"

- id: tf-graph-in-thread
  regex: 'Tensor Tensor\([^\n]*\) is not an element of this graph'
  context_regex: 'flask|django|tornado|wsgi|threading\.py|celery|rospy|QThread'
  unless_said: 'as_default'
  certainty: hint
  advice:
    en: >-
      In TensorFlow 1 the default graph belongs to a thread, and this model was loaded in one thread
      and used in another. Right after loading it, keep `graph = tf.compat.v1.get_default_graph()`,
      and predict inside `with graph.as_default():`. Load the model once, not for every request.
    zh: >-
      TensorFlow 1 的默认图是按线程区分的，而这个模型在一个线程中加载，却在另一个线程中使用。请在加载后立即保存 `graph = tf.compat.v1.get_default_graph()`，并在 `with graph.as_default():` 中预测。模型只需加载一次，不要每次请求都加载。
  provenance:
    - https://github.com/keras-team/keras/issues/10431
    - https://github.com/jrosebr1/simple-keras-rest-api/pull/8
  examples:
    - "  File \"/env/flask/app.py\", line 9, in dispatch_request\nValueError: Tensor Tensor(\"dense_2/Softmax:0\", shape=(?, 10), dtype=float32) is not an element of this graph."
  near_misses:
    - "ValueError: Tensor Tensor(\"Mean:0\", shape=(), dtype=float32) is not an element of this graph."

- id: keras-thread-local
  regex: '''(?:_?thread\._local|gevent\._local\.local)'' object has no attribute ''value'''
  context:
    - "_SYMBOLIC_SCOPE"
    - "_DISABLE_TRACKING"
    - "keras"
  advice:
    en: >-
      Standalone Keras 2.3 has a bug that breaks it outside the thread that imported it, as in a
      Flask or Django handler. Import everything from `tensorflow.keras` instead of `keras`, or go
      back to `keras==2.2.5` on TensorFlow 1.x.
    zh: >-
      独立的 Keras 2.3 有一个缺陷：在导入它的线程之外（如 Flask 或 Django 的请求处理中）使用就会报错。请把 `keras` 的导入全部改为 `tensorflow.keras`，或在 TensorFlow 1.x 上退回 `keras==2.2.5`。
  source: https://github.com/keras-team/keras/issues/13353
  provenance: https://github.com/keras-team/keras/issues/13657
  examples:
    - "    if _SYMBOLIC_SCOPE.value:\nAttributeError: '_thread._local' object has no attribute 'value'"
  near_misses: "AttributeError: '_thread._local' object has no attribute 'value'"

- id: tf-gradients-in-eager
  match: "tf.gradients is not supported when eager execution is enabled"
  context_regex: '\b(?:K|backend)\.gradients|keras[/\\]backend'
  unless_said: 'disable_eager_execution|GradientTape[^\n]*(?:None|tried)|tried[^\n]*GradientTape'
  advice:
    en: >-
      `K.gradients` needs graph mode. With Keras 2 (TensorFlow 2.15 or older), restart Python and
      call `tf.compat.v1.disable_eager_execution()` before the model is built or loaded. With Keras
      3, call the model on real data inside `with tf.GradientTape() as tape:`; a tape cannot
      differentiate the symbolic `model.output`.
    zh: >-
      `K.gradients` 需要图模式。使用 Keras 2（TensorFlow 2.15 及更早版本）时，请重启 Python，并在构建或加载模型之前调用 `tf.compat.v1.disable_eager_execution()`。使用 Keras 3 时，请在 `with tf.GradientTape() as tape:` 中用真实数据调用模型；tape 无法对符号张量 `model.output` 求导。
  source: https://github.com/tensorflow/tensorflow/issues/34235
  provenance: https://github.com/fchollet/deep-learning-with-python-notebooks/issues/143
  examples:
    - "grads = K.gradients(loss, model.input)\nRuntimeError: tf.gradients is not supported when eager execution is enabled. Use tf.GradientTape instead."
  near_misses: "I tried it with GradientTape too.\n\n```\ngrads = K.gradients(loss, model.input)\nRuntimeError: tf.gradients is not supported when eager execution is enabled.\n```"

- id: tf-examples-removed
  regex: 'No module named ''tensorflow\.examples(?:\.tutorials)?'''
  context:
    - "mnist"
    - "tutorials"
  unless_said: 'keras\.datasets'
  when: {tensorflow: '>=2.0'}
  advice:
    en: >-
      TensorFlow 2 does not ship `tensorflow.examples.tutorials`, and no package adds it. Load MNIST
      with `tf.keras.datasets.mnist.load_data()`. It returns 28×28 images from 0 to 255 and integer
      labels, so scale, flatten, one-hot encode and batch them as the old code expects.
    zh: >-
      TensorFlow 2 不再附带 `tensorflow.examples.tutorials`，也没有可以单独安装的包。请用 `tf.keras.datasets.mnist.load_data()` 加载 MNIST。它返回取值 0 到 255 的 28×28 图片和整数标签，需要按旧代码的要求自行归一化、展平、转 one-hot 和分批。
  source: https://github.com/tensorflow/tensorflow/issues/32790
  provenance: https://github.com/KrishnaswamyLab/AAnet/issues/11
  examples: "ModuleNotFoundError: No module named 'tensorflow.examples.tutorials'"
