# Shapes, indices and bad or empty data when a Keras model is built or trained.

- id: keras-negative-dimension
  regex:
    - 'Negative dimension size caused by subtracting \d+ from [1-9]\d* for ''[^\n]*(?:conv|pool)'
    - 'Computed output size would be (?:zero or )?negative'
  unless_regex:
    - 'fuzz|\braw_ops\.'
    - 'jit_compile|TFLiteConverter|node gradient_tape/'
  unless_said: 'channels_(?:first|last)|data_format|padding'
  certainty: hint
  speculative: true
  advice:
    en: >-
      A convolution or pooling window is larger than its input. If the shape in the message has the
      channels first, like `[?,1,28,28]`, reorder the data to `(height, width, channels)` or set
      `data_format="channels_first"`. Otherwise the input is too small for this many layers: enlarge
      it, use `padding="same"`, or pool less.
    zh: >-
      卷积或池化窗口比它的输入还大。如果报错中的形状是通道在前（如 `[?,1,28,28]`），请把数据调整为 `(height, width, channels)`，或设置 `data_format="channels_first"`。否则就是输入太小，经不起这么多层的缩减：请增大输入、使用 `padding="same"` 或减少池化。
  source: https://github.com/keras-team/keras/issues/12951
  provenance: https://github.com/asingh33/CNNGestureRecognizer/issues/60
  examples:
    - "ValueError: Negative dimension size caused by subtracting 3 from 1 for 'conv2d_2/convolution' (op: 'Conv2D')"
    - "ValueError: Computed output size would be zero or negative. Received `inputs shape=(None, 1, 28, 28)`"
  near_misses:
    - "ValueError: Negative dimension size caused by subtracting 3 from 1 for 'slice_1' (op: 'Slice')"

- id: keras-empty-data
  regex:
    - 'Unexpected result of `?(?:train|predict)_function`? \(Empty (?:logs|batch_outputs)\)'
    - 'ValueError: Empty training data'
  unless_regex: 'def train_step'
  unless_said: '\bempty (?:array|data|input|list)|(?:is|are) not empty'
  certainty: hint
  advice:
    en: >-
      Keras did not get a single batch. Print the number of samples just before the call: a wrong
      data path or file pattern often leaves the dataset empty without an error. If there are fewer
      samples than one batch, `n // batch_size` steps or `drop_remainder=True` also gives nothing,
      so lower the batch size.
    zh: >-
      Keras 一个 batch 都没有取到。请在调用前打印样本数：数据路径或文件匹配规则有误时，数据集往往为空却不报错。如果样本数不足一个 batch，按 `n // batch_size` 计算步数或设置 `drop_remainder=True` 也会得到空数据，此时请减小 batch size。
  source: https://github.com/keras-team/keras/issues/16202
  provenance: https://github.com/tensorflow/tensorflow/issues/38064
  examples: "ValueError: Unexpected result of `train_function` (Empty logs)."
  near_misses:
    - "def train_step(self, data):\n    return {}\nValueError: Unexpected result of `train_function` (Empty logs)."

- id: keras-no-images-found
  match: "Asked to retrieve element 0, but the Sequence has length 0"
  unless_said: 'sub-?(?:folder|director)'
  certainty: hint
  advice:
    en: >-
      The image generator is empty; look for `Found 0 images` earlier in the output.
      `flow_from_directory` needs the folder that holds one subfolder per class, even for unlabelled
      images. `flow_from_dataframe` skips file names that do not exist under `directory`, and
      `subset="validation"` is empty if the split is too small.
    zh: >-
      图片生成器是空的，请查看之前的输出中是否有 `Found 0 images`。`flow_from_directory` 要求传入的目录下每个类别各有一个子目录，没有标签的图片也要放进子目录。`flow_from_dataframe` 会跳过 `directory` 下不存在的文件名；划分比例太小时，`subset="validation"` 也会为空。
  source: https://github.com/keras-team/keras/issues/3946
  examples: "ValueError: Asked to retrieve element 0, but the Sequence has length 0"

- id: keras-list-of-samples
  regex: '\b[xy]''? sizes: (?:\d{1,4}, ){16}'
  context: "Data cardinality is ambiguous"
  unless_said: 'np\.(?:stack|(?:as)?array)'
  advice:
    en: >-
      Keras reads a Python list of arrays as one model input or output per item, not as a list of
      samples. Join the samples into one array with `np.stack(x)`, and do the same for the labels
      and the validation data.
    zh: >-
      Keras 会把由数组组成的 Python 列表当作模型的多个输入或输出，而不是多个样本。请用 `np.stack(x)` 把样本合并成一个数组，标签和验证数据也同样处理。
  source: https://github.com/keras-team/keras/issues/14368
  examples:
    - "ValueError: Data cardinality is ambiguous:\n  x sizes: 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64\n  y sizes: 20"
  near_misses: "ValueError: Data cardinality is ambiguous:\n  x sizes: 60\n  y sizes: 50"

- id: keras-string-labels
  match: "Cast string to float is not supported"
  context_regex: '(?:crossentropy|mean_\w+_error)/Cast'
  unless_said: 'LabelEncoder|StringLookup'
  advice:
    en: >-
      The labels are strings, and the loss needs numbers. Convert digits that were read as text with
      `.astype("float32")`, and map class names to integers with `LabelEncoder` or
      `keras.layers.StringLookup`; use `sparse_categorical_crossentropy` for integer classes.
    zh: >-
      标签是字符串，而损失函数需要数值。被当作文本读入的数字请用 `.astype("float32")` 转换；类别名请用 `LabelEncoder` 或 `keras.layers.StringLookup` 映射为整数，整数类别对应的损失是 `sparse_categorical_crossentropy`。
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/28367
    - https://github.com/rstudio/keras3/issues/925
  examples:
    - "UnimplementedError: Cast string to float is not supported\n [[node binary_crossentropy/Cast]]"
  near_misses: "UnimplementedError: Cast string to float is not supported\n [[node model/Cast]]"

- id: keras-embedding-range
  regex: 'indices\[[\d, ]+\] = \d+ is not in \[0, [1-9]\d*\)'
  context:
    - "embedding_lookup"
    - "Embedding.call"
  unless_regex:
    - 'fuzz|\braw_ops\.'
    - 'position_embedding|jit_compile'
  unless_said: 'input_dim|vocab\w* ?\+ ?1'
  certainty: hint
  advice:
    en: >-
      An id in the data is too large for the embedding table. Its size (`input_dim`, or the
      vocabulary size in the config) must be the largest id plus one, such as
      `len(tokenizer.word_index) + 1`. With a trained model, encode the data with the vocabulary it
      was trained on. A GPU hides this error rather than fixing it.
    zh: >-
      数据中有 id 超出了 embedding 表的范围。表的大小（`input_dim` 或配置中的词表大小）应为最大 id 加一，如 `len(tokenizer.word_index) + 1`。使用已训练的模型时，请用训练时的词表编码数据。在 GPU 上不会报这个错，但问题依然存在。
  provenance:
    - https://github.com/TannerGilbert/Tutorials/issues/1
    - https://github.com/tensorflow/tensorflow/issues/38619
  examples:
    - "InvalidArgumentError: indices[3,1] = 5000 is not in [0, 5000) [[node embedding/embedding_lookup]]"
  near_misses:
    - "InvalidArgumentError: indices[3] = 9 is not in [0, 9) [Op:GatherV2]"
    - "InvalidArgumentError: indices[0,0] = -1 is not in [0, 400) [[node embedding/embedding_lookup]]"

- id: keras-class-weight-3d
  regex: 'class_weight.? not supported for 3\+ dimensional targets'
  unless_said: 'sample[_ ]weight'
  advice:
    en: >-
      `class_weight` works only with one label per sample. For labels per pixel or per time step,
      remove it and pass a weight for each label: `sample_weight=np.take(weights, labels)`, with
      `weights` a list by class and `labels` integers. A dataset or generator yields that array as a
      third item.
    zh: >-
      `class_weight` 只适用于每个样本一个标签的情况。逐像素或逐时间步的标签请去掉它，改为给每个标签一个权重：`sample_weight=np.take(weights, labels)`，其中 `weights` 是按类别排列的列表，`labels` 是整数标签。使用 dataset 或生成器时，把这个数组作为第三项返回。
  source: https://github.com/keras-team/keras/issues/3653
  provenance: https://github.com/tensorflow/docs/pull/2161
  examples: "ValueError: `class_weight` not supported for 3+ dimensional targets."

- id: tfrecord-first-record
  regex: 'corrupted record at 0\b'
  unless_regex: 's3://|hdfs://|fuzz|\braw_ops\.'
  unless_said: 'compression_type'
  certainty: hint
  advice:
    en: >-
      The very first record is unreadable, so the file is probably not a plain TFRecord. If it was
      written compressed, read it with `compression_type="GZIP"` (or `"ZLIB"`). Otherwise check that
      the path or pattern matches only record files, not a label map, CSV or archive, and that the
      download is complete.
    zh: >-
      第一条记录就无法读取，说明这个文件很可能不是未压缩的 TFRecord。如果写入时启用了压缩，请用 `compression_type="GZIP"`（或 `"ZLIB"`）读取。否则请确认路径或通配符只匹配到 record 文件，而不是 label map、CSV 或压缩包，并且文件下载完整。
  provenance:
    - https://github.com/hassan-mahmood/TIES_DataGeneration/issues/11
    - https://github.com/shahrukhqasim/TIES-2.0/issues/10
  examples: "DataLossError: corrupted record at 0"
  near_misses: "DataLossError: corrupted record at 48211"
