# Saving and loading Keras models, and the HDF5 files that hold them.

- id: hdf5-not-hdf5
  regex:
    - 'Unable to (?:synchronously )?open file \((?:file signature not found|unable to find a valid file signature)'
  unless_said: 'git[ -]lfs|re-?download|download\w* (?:it |them |the \w+ )?again|重新下载'
  certainty: hint
  advice:
    en: >-
      The file is not in HDF5 format, whatever its name. Check its size: about 130 bytes is a Git
      LFS pointer (run `git lfs pull`), and a few kilobytes is usually a web page saved by a failed
      download, so fetch it again. If the size is right, it is damaged or in another format, such as
      HDF4, `.keras`, `.pt` or a TensorFlow checkpoint.
    zh: >-
      不论扩展名是什么，这个文件的内容都不是 HDF5。请先看文件大小：约 130 字节的是 Git LFS 指针（请执行 `git lfs pull`）；只有几 KB 的通常是下载失败时保存的网页，请重新下载。如果大小正常，则是文件已损坏，或属于 HDF4、`.keras`、`.pt`、TensorFlow checkpoint 等其他格式。
  provenance:
    - https://github.com/albert597/TRAILMAP/issues/3
    - https://github.com/AnnekeMeyer/zone-segmentation/issues/2
    - https://github.com/keras-team/keras/issues/19164
  examples:
    - "OSError: Unable to open file (file signature not found)"
    - "OSError: Unable to synchronously open file (file signature not found)"
  near_misses:
    - "I ran git lfs pull first.\nOSError: Unable to open file (file signature not found)"

- id: hdf5-truncated
  regex: 'Unable to (?:synchronously )?open file \(truncated file: eof = \d+'
  unless_said: 're-?download|download\w* (?:it |them |the \w+ )?again|重新下载'
  advice:
    en: >-
      The HDF5 file is incomplete: it has `eof` bytes and should have `stored_eof`. If you
      downloaded or copied it, fetch it again; weights that Keras downloads by itself are kept in
      `~/.keras/models`, and the broken copy there must be deleted first. If a program wrote it, run
      that step again and let it finish and close the file.
    zh: >-
      这个 HDF5 文件不完整：实际只有 `eof` 字节，应有 `stored_eof` 字节。如果是下载或复制来的，请重新获取；Keras 自动下载的权重缓存在 `~/.keras/models`，需要先删除其中损坏的文件。如果是程序生成的，请重新运行那一步，等它写完并关闭文件后再读取。
  provenance:
    - https://github.com/matterport/Mask_RCNN/issues/653
    - https://github.com/aimagelab/meshed-memory-transformer/issues/64
    - https://github.com/h5py/h5py/issues/1179
  examples:
    - "OSError: Unable to synchronously open file (truncated file: eof = 2000, sblock->base_addr = 0, stored_eof = 23920)"

- id: hdf5-locked
  regex: 'unable to lock (?:the )?file, errno = (?P<errno>11|35|37|38|45|95|524), error message'
  unless_said: 'HDF5_USE_FILE_LOCKING'
  certainty: hint
  advice:
    en: >-
      Another process has this HDF5 file open, and a writer needs it to itself. Stop the other
      script or notebook kernel, open the file with mode `"r"` wherever you only read, and let just
      one worker write to each path. `HDF5_USE_FILE_LOCKING=FALSE` skips the lock, but two writers
      can then corrupt the file.
    zh: >-
      另一个进程正打开着这个 HDF5 文件，而写入需要独占文件。请结束其他脚本或 notebook 内核；只读的地方用 `"r"` 模式打开，每个路径只让一个进程写入。设置 `HDF5_USE_FILE_LOCKING=FALSE` 可以跳过加锁，但多个进程同时写入会损坏文件。
  variants:
    - when: {errno: '^(37|38|45|95|524)$'}
      advice:
        en: >-
          This file system does not support the lock that HDF5 takes, which is common on network
          drives. Run `export HDF5_USE_FILE_LOCKING=FALSE` before starting Python, and make sure
          that only one process writes the file. Or keep the file on a local disk.
        zh: >-
          当前文件系统不支持 HDF5 使用的文件锁，网络存储上很常见。请在启动 Python 前执行 `export HDF5_USE_FILE_LOCKING=FALSE`，并确保只有一个进程写这个文件；也可以把文件放到本地磁盘。
      examples:
        - "OSError: Unable to create file (unable to lock file, errno = 37, error message = 'No locks available')"
  provenance:
    - https://github.com/PyTables/PyTables/issues/888
    - https://github.com/h5py/h5py/issues/1082
    - https://github.com/tomgoldstein/loss-landscape/pull/28
  examples:
    - "BlockingIOError: [Errno 11] Unable to open file (unable to lock file, errno = 11, error message = 'Resource temporarily unavailable')"
  near_misses:
    - "OSError: Unable to open file (unable to lock file, errno = 5, error message = 'Input/output error')"

- id: keras-duplicate-weight-names
  regex: 'Unable to (?:synchronously )?create (?:link|dataset) \(name already exists\)'
  context_regex: 'save_(?:\w*weights|model)_to_hdf5|ModelCheckpoint|model\.save(?:_weights)?\('
  certainty: hint
  advice:
    en: >-
      HDF5 stores weights by name, and two of them have the same one, often in a custom layer or the
      optimizer. Look for repeats in `[w.name for w in model.weights]` and give each `add_weight`
      its own `name`; if there are none, save with `include_optimizer=False`. In Keras 2,
      `save_weights("ckpt")` without `.h5` avoids the problem.
    zh: >-
      HDF5 按名称保存权重，而有两个权重重名，多见于自定义层或优化器。请检查 `[w.name for w in model.weights]` 中是否有重复，并给每个 `add_weight` 指定不同的 `name`；如果没有重复，请在保存时加上 `include_optimizer=False`。在 Keras 2 中，改用不带 `.h5` 的 `save_weights("ckpt")` 也能避开这个问题。
  provenance:
    - https://github.com/zaccharieramzi/understanding-unets/issues/15
    - https://github.com/tensorflow/addons/issues/624
  examples:
    - "model.save('net.h5')\nValueError: Unable to create dataset (name already exists)"
    - "model.save_weights('net.h5')\nRuntimeError: Unable to create link (name already exists)"
  near_misses:
    - "f.create_dataset('images', data=x)\nValueError: Unable to create dataset (name already exists)"

- id: keras-load-before-build
  match: "into a subclassed Model which has not created its variables yet"
  regex:
    - 'Model expected 0 layers, found \d+ saved layers|weight file containing \d+ layers into a model with 0 layers'
  unless:
    - "not an sstable"
    - "load_model_from_hdf5"
  unless_said: '\.build\(|\bbuilt ?= ?True|dummy'
  certainty: hint
  advice:
    en: >-
      The model has no weights to fill yet, because Keras creates them at the first call. Before
      `load_weights`, run one dummy batch of the real input shape through it, such as
      `model(tf.zeros((1, 224, 224, 3)))`. Calling `compile` is not enough, and setting `model.built
      = True` only silences the check.
    zh: >-
      Keras 在第一次调用模型时才创建权重，所以现在还没有可以填入的变量。请在 `load_weights` 之前，先用与真实输入形状相同的假数据调用一次，例如 `model(tf.zeros((1, 224, 224, 3)))`。只调用 `compile` 不够，设置 `model.built = True` 也只是跳过了检查。
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/24623
    - https://github.com/tensorflow/tensorflow/issues/44240
  examples:
    - "ValueError: Unable to load weights saved in HDF5 format into a subclassed Model which has not created its variables yet."
    - "ValueError: Layer count mismatch when loading weights from file. Model expected 0 layers, found 4 saved layers."

- id: keras-get-config
  regex: 'in `?__init__`? (?:and therefore )?must override `?get_config'
  unless_regex: 'def get_config[^\n]*\n(?:[^\n]*\n){0,12}?[^\n]*return \{|Layer ModuleWrapper'
  unless_said: 'save_weights'
  certainty: hint
  advice:
    en: >-
      Saving a whole model needs each custom layer to report its constructor arguments. Add a
      `get_config()` that returns them along with `super().get_config()`, and pass `**kwargs` on in
      `__init__`. If the layer is not yours, save only the weights: `save_weights`, or
      `save_weights_only=True` in `ModelCheckpoint`.
    zh: >-
      保存完整模型时，每个自定义层都要能给出自己的构造参数。请添加 `get_config()`，把这些参数连同 `super().get_config()` 一起返回，并在 `__init__` 中把 `**kwargs` 传给父类。如果不方便修改这个层，可以只保存权重：用 `save_weights`，或给 `ModelCheckpoint` 设置 `save_weights_only=True`。
  source: https://github.com/keras-team/keras-io/pull/894
  provenance: https://github.com/google-research/maxvit/issues/6
  examples:
    - "NotImplementedError: Layer Patches has arguments in `__init__` and therefore must override `get_config`."
    - "NotImplementedError:\nLayer Patches has arguments ['size']\nin `__init__` and therefore must override `get_config()`."
  near_misses:
    - "NotImplementedError: Layer ModuleWrapper has arguments in `__init__` and therefore must override `get_config`."

- id: keras3-h5-loss-name
  regex:
    - 'Could not locate function ''(?:mse|mae|mape|msle)'''
    - 'Could not deserialize ''keras\.metrics\.(?:mse|mae|mape|msle)'''
  unless_said: 'compile ?= ?False'
  outranks: [keras-custom-object]
  advice:
    en: >-
      Some Keras 3 releases cannot restore a loss such as `"mse"` from an `.h5` file; the model
      itself is fine. Load it with `load_model(path, compile=False)`, which is enough for
      prediction, and call `compile` again if you want to train. The latest Keras reads such files.
    zh: >-
      部分 Keras 3 版本无法从 `.h5` 文件中还原 `"mse"` 这类损失函数，模型本身没有问题。请用 `load_model(path, compile=False)` 加载，这样即可预测；需要继续训练时再调用一次 `compile`。最新版 Keras 可以正常读取这类文件。
  source: https://github.com/keras-team/keras/issues/19330
  provenance: https://github.com/tensorflow/tensorflow/issues/70263
  examples:
    - "TypeError: Could not locate function 'mse'. Make sure custom classes are decorated with `@keras.saving.register_keras_serializable()`."
  near_misses:
    - "TypeError: Could not locate function 'dice_loss'. Make sure custom classes are decorated"
