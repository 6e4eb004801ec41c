# NumPy and protobuf: version clashes with the packages built on them.

- id: numpy2-abi
  regex:
    - 'A module that was compiled using NumPy 1\.x cannot be run in'
    - 'numpy\.dtype size changed, may indicate binary incompatibility\. Expected 96 from C header, got 88'
    - '_ARRAY_API not found'
    - 'compiled against ABI version 0x1000009 but this version of numpy is 0x2000000'
  unless: "RuntimeWarning: numpy.dtype size changed"
  advice:
    en: >-
      A package built for NumPy 1 is running under NumPy 2. Upgrade that package (the traceback
      shows which one is being imported), or go back with `python -m pip install "numpy<2"`, which
      needs Python 3.12 or older.
    zh: >-
      某个基于 NumPy 1 编译的包运行在了 NumPy 2 上。请升级这个包（从调用栈可以看出正在导入哪一个），或执行 `python -m pip install "numpy<2"` 回退（需要 Python 3.12 及以下）。
  outranks: [numpy-import-failed, numpy-too-old]
  provenance: https://github.com/jianchang512/stt/issues/78
  examples:
    - "A module that was compiled using NumPy 1.x cannot be run in\nNumPy 2.0.1 as it may crash.\nImportError: numpy.core.multiarray failed to import"
    - "ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject"

- id: numpy-too-old
  regex:
    - 'module compiled against API version \w+ but this version of numpy is'
    - 'ValueError: numpy\.(?:ndarray|ufunc) size changed'
  unless_said:
    - '\bupgrad(?:ed|ing) numpy|升级[了过] ?numpy'
  advice:
    en: >-
      A compiled package was built against a newer NumPy than the one being loaded. Run `python -m
      pip install -U numpy` (`"numpy<2"` if your packages need NumPy 1) and restart Python. If NumPy
      must stay as it is, use an older release of that package or rebuild it against this NumPy.
    zh: >-
      某个包编译时使用的 NumPy 比当前加载的版本新。请执行 `python -m pip install -U numpy`（依赖需要 NumPy 1 时改为 `"numpy<2"`），然后重启 Python。如果不能改动 NumPy，请换用该包的旧版本，或基于当前 NumPy 重新编译它。
  outranks: numpy-import-failed
  provenance:
    - https://github.com/cython/cython/issues/4452
    - https://github.com/moble/quaternion/issues/176
  examples: "RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xe"
  near_misses:
    - 'RuntimeWarning: numpy.ndarray size changed, may indicate binary incompatibility. Expected 80 from C header, got 88'
    - "I upgraded NumPy.\nRuntimeError: module compiled against API version 0x10 but this version of numpy is 0xe"

- id: numpy-import-failed
  regex:
    - 'numpy\._?core\.(?P<part>multiarray|umath|_multiarray_umath) failed to import'
    - 'Importing the numpy C-extensions failed'
  certainty: hint
  speculative: true
  advice:
    en: >-
      NumPy is broken here, or is not the version that another package was built for. If `python -c
      "import numpy"` fails too, activate the right environment, clear `PYTHONPATH` and reinstall
      NumPy. If it works, install the NumPy version that the failing package needs; older packages
      need `numpy<2`.
    zh: >-
      当前的 NumPy 已损坏，或与其他包编译时使用的版本不符。如果 `python -c "import numpy"` 也失败，请激活正确的环境、清空 `PYTHONPATH` 并重装 NumPy。如果能导入，请安装报错的包所需的 NumPy 版本；较旧的包需要 `numpy<2`。
  variants:
    - when: {part: '.'}
      advice:
        en: >-
          A compiled package, the last one imported in the traceback, was built for another NumPy
          than the one installed. With NumPy 2, upgrade that package or install `numpy<2`. With
          NumPy 1, it is too old: run `python -m pip install -U "numpy<2"`. Then restart Python.
        zh: >-
          调用栈中最后导入的那个包，编译时使用的 NumPy 与当前安装的不一致。如果当前是 NumPy 2，请升级该包或安装 `numpy<2`；如果是 NumPy 1，说明版本太旧，请执行 `python -m pip install -U "numpy<2"`。之后请重启 Python。
      examples: 'ImportError: numpy.core.multiarray failed to import'
  source: https://numpy.org/devdocs/user/troubleshooting-importerror.html
  examples: "ImportError: Importing the numpy C-extensions failed."

- id: numpy-alias
  regex:
    - 'module ''numpy'' has no attribute ''(?P<name>int|float|bool|object|complex|str)'''
    - 'cannot import name ''(?P<name>int|float|bool|object|complex|str)'' from ''numpy'''
  advice:
    en: >-
      NumPy 1.24 removed the alias `np.{{ name }}`. Replace it with the built-in `{{ name }}`, or
      upgrade the package that uses it. As a stopgap on Python 3.11 or older, install
      `numpy==1.23.5`.
    zh: >-
      NumPy 1.24 移除了别名 `np.{{ name }}`。请改用内置的 `{{ name }}`，或升级使用它的那个包。Python 3.11 及以下也可以临时安装 `numpy==1.23.5`。
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/8659
  examples:
    - "AttributeError: module 'numpy' has no attribute 'float'."
    - "ImportError: cannot import name 'int' from 'numpy'"
  near_misses: "AttributeError: module 'numpy' has no attribute 'float128'"

- id: numpy2-removed
  regex:
    - 'was removed in the NumPy 2\.0 release'
    - 'cannot import name ''(?:NaN|Inf|float_|ComplexWarning)'' from ''numpy(?:\.core\.numeric)?'''
    - 'module ''numpy'' has no attribute ''(?:bool8|VisibleDeprecationWarning|ComplexWarning|RankWarning|product|cumproduct|alltrue|sometrue)'''
    - 'module ''numpy'' has no attribute ''(?P<later>trapz)'''
  advice:
    en: >-
      This code uses a name that NumPy 2.0 removed. Upgrade the package at the end of the traceback,
      or install `numpy<2`. In your own code, `ruff check --select NPY201 --fix` rewrites most such
      names.
    zh: >-
      这段代码用到了 NumPy 2.0 已移除的名称。请升级调用栈末尾的那个包，或安装 `numpy<2`。自己的代码可用 `ruff check --select NPY201 --fix` 自动改写大部分旧名称。
  variants:
    - when: {later: trapz}
      advice:
        en: >-
          NumPy 2.4 removed `np.trapz`. Use `np.trapezoid`, upgrade the package that calls it, or
          install `numpy<2.4`.
        zh: >-
          NumPy 2.4 移除了 `np.trapz`。请改用 `np.trapezoid`、升级调用它的那个包，或安装 `numpy<2.4`。
      examples: "AttributeError: module 'numpy' has no attribute 'trapz'. Did you mean: 'trace'?"
  provenance:
    - https://docs.astral.sh/ruff/rules/numpy2-deprecation
    - https://github.com/ranaroussi/quantstats/issues/365
    - https://github.com/garrettj403/QMix/issues/8
  examples:
    - "AttributeError: `np.sctypes` was removed in the NumPy 2.0 release."
    - "AttributeError: module 'numpy' has no attribute 'bool8'. Did you mean: 'bool'?"
    - "AttributeError: module 'numpy' has no attribute 'product'"

- id: numpy-ragged
  match: "The requested array has an inhomogeneous shape"
  certainty: hint
  advice:
    en: >-
      The items being put into one array differ in length or shape. NumPy used to accept that, and
      raises an error since 1.24. Pad or resize the items, or pass `dtype=object` if they are meant
      to differ; if the call is inside a library, upgrade it or install `numpy<1.24`.
    zh: >-
      要放进同一个数组的各项长度或形状不一致。NumPy 以前允许这样做，从 1.24 起改为报错。请先把各项补齐或缩放到相同形状；如果本来就不等长，请传入 `dtype=object`。若调用发生在某个库内部，请升级该库或安装 `numpy<1.24`。
  fallback: true
  provenance: https://github.com/zarr-developers/numcodecs/pull/416
  examples: "ValueError: setting an array element with a sequence. The requested array has an inhomogeneous shape after 1 dimensions."

- id: numba-numpy
  regex: 'Numba needs NumPy (?P<limit>\d+\.\d+) or less'
  advice:
    en: >-
      The installed Numba supports NumPy only up to `{{ limit }}`. Run `python -m pip install -U
      numba`, or `python -m pip install "numpy=={{ limit }}.*"`, then restart Python.
    zh: >-
      已安装的 Numba 最高只支持 NumPy `{{ limit }}`。请执行 `python -m pip install -U numba` 或 `python -m pip install "numpy=={{ limit }}.*"`，然后重启 Python。
  source: https://github.com/numba/numba/issues/10033
  examples: "ImportError: Numba needs NumPy 2.1 or less. Got NumPy 2.2."

- id: protobuf-descriptors
  regex: 'Descriptors cannot (?:not )?be created directly'
  unless_said:
    - '(?:降低|降级|downgraded|downgrading|pinn(?:ed|ing)) ?protobuf|protobuf ?(?:==|<)|new(?:ly)? (?:released? protobuf|protobuf release)'
  advice:
    en: >-
      Some `_pb2.py` files were generated for an older protobuf than the one installed. Run `python
      -m pip install "protobuf==3.20.*"`, upgrade the package that ships them, or regenerate them
      with protoc 3.19 or later. Setting `PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION=python` also works,
      but is slower.
    zh: >-
      某些 `_pb2.py` 文件是用旧版 protobuf 生成的，与已安装的版本不兼容。请执行 `python -m pip install "protobuf==3.20.*"`、升级包含这些文件的包，或用 protoc 3.19 及以上版本重新生成。设置 `PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION=python` 也可以，但速度较慢。
  source: https://github.com/protocolbuffers/protobuf/issues/10064
  examples:
    - 'TypeError: Descriptors cannot not be created directly.'
    - "TypeError: Descriptors cannot be created directly.\nIf you cannot immediately regenerate your protos, some other possible workarounds are:\n 1. Downgrade the protobuf package to 3.20.x or lower."
  near_misses:
    - "Downgrading protobuf helps.\nTypeError: Descriptors cannot not be created directly."

- id: protobuf-runtime-old
  regex:
    - 'cannot import name ''(?:builder|runtime_version)'' from ''google\.protobuf'
    - 'Runtime version cannot be older than the linked gencode version'
    - 'unexpected keyword argument ''serialized_options'''
  advice:
    en: >-
      The installed `protobuf` is older than the protoc that generated the `_pb2.py` file being
      imported. Upgrade it with `python -m pip install -U protobuf`, as far as your other packages
      allow (`builder` needs 3.20). If it must stay, use an older release of the package that ships
      the file, or regenerate the file with a matching protoc.
    zh: >-
      已安装的 `protobuf` 比生成这个 `_pb2.py` 文件的 protoc 旧。请在其他依赖允许的范围内用 `python -m pip install -U protobuf` 升级（`builder` 需要 3.20）。如果不能升级，请换用包含该文件的包的旧版本，或用版本匹配的 protoc 重新生成。
  source: https://github.com/protocolbuffers/protobuf/issues/9778
  provenance: https://github.com/scaleoutsystems/scaleout-client/pull/740
  examples: "ImportError: cannot import name 'builder' from 'google.protobuf.internal'"

- id: protobuf-get-prototype
  regex: '''(?:MessageFactory|SymbolDatabase)'' object has no attribute ''GetPrototype'''
  advice:
    en: >-
      protobuf 6 removed `GetPrototype`. Upgrade the package that calls it, or install `protobuf<6`.
      In your own code, use `message_factory.GetMessageClass(descriptor)`.
    zh: >-
      protobuf 6 移除了 `GetPrototype`。请升级调用它的那个包，或安装 `protobuf<6`。自己的代码请改用 `message_factory.GetMessageClass(descriptor)`。
  provenance:
    - https://github.com/opendatahub-io/notebooks/pull/2542
    - https://github.com/caikit/caikit/pull/772
  examples: "AttributeError: 'MessageFactory' object has no attribute 'GetPrototype'"

- id: protobuf-unreadable-model
  regex:
    - 'DecodeError: Error parsing message(?: with type ''(?P<format>onnx)\.)?'
    - '(?P<format>Protobuf parsing failed)'
  context: [onnx, caffemodel, x2paddle, GraphDef]
  unless_regex: ['as_graph_def|\.save\(', '2 ?GB']
  certainty: hint
  speculative: true
  advice:
    en: >-
      The model file is probably incomplete, or not in the format that this loader expects. Compare
      its size with the original: a file of a few hundred bytes is a Git LFS pointer and needs `git
      lfs pull`. Also check that you pass the right kind of file; for example, a `saved_model.pb` or
      a checkpoint is not a frozen graph.
    zh: >-
      模型文件很可能不完整，或者不是加载器所要求的格式。请对比文件大小：只有几百字节的文件是 Git LFS 指针，需要执行 `git lfs pull`。同时请确认传入的文件类型正确，例如 `saved_model.pb` 或 checkpoint 并不是冻结图。
  variants:
    - when: {format: '.'}
      advice:
        en: >-
          This file is not a complete ONNX model, most often because the download was cut short.
          Compare its size with the original and fetch it again; a file of a few hundred bytes is a
          Git LFS pointer and needs `git lfs pull`. Weights in another format must be exported to
          ONNX first.
        zh: >-
          这个文件不是完整的 ONNX 模型，最常见的原因是下载不完整。请对比文件大小并重新下载；只有几百字节的文件是 Git LFS 指针，需要执行 `git lfs pull`。其他格式的权重需要先导出为 ONNX。
      examples: 'InvalidProtobuf: [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from net.onnx failed:Protobuf parsing failed.'
  fallback: true
  provenance:
    - https://github.com/microsoft/onnxruntime-genai/issues/684
    - https://github.com/commaai/commavq/issues/12
  examples: "google.protobuf.message.DecodeError: Error parsing message with type 'onnx.ModelProto'"
  near_misses: "google.protobuf.message.DecodeError: Error parsing message"

- id: numpy-typedict
  match: "module 'numpy' has no attribute 'typeDict'"
  advice:
    en: >-
      NumPy 1.24 removed `np.typeDict`, which old releases of h5py and SciPy use. Upgrade the
      package that the traceback shows using it, or install `numpy<1.24`.
    zh: >-
      NumPy 1.24 移除了 `np.typeDict`，而旧版 h5py 和 SciPy 仍在使用它。请升级调用栈中用到它的那个包，或安装 `numpy<1.24`。
  provenance:
    - https://github.com/data-exchange/dxchange/issues/109
    - https://github.com/numba/numba/issues/9415
  examples: "AttributeError: module 'numpy' has no attribute 'typeDict'"

- id: numpy2-pickle
  regex: 'No module named ''numpy\._core(?:\.numeric|\.multiarray)?'''
  context:
    - 'pickle'
    - 'joblib'
    - 'torch.load'
    - 'np.load'
  advice:
    en: >-
      This file was saved under NumPy 2 and is being loaded under NumPy 1. Load it with `numpy>=2`,
      or save the data again in an environment with your NumPy version.
    zh: >-
      这个文件是在 NumPy 2 下保存的，现在却用 NumPy 1 加载。请改用 `numpy>=2` 加载，或在与当前 NumPy 版本一致的环境中重新保存。
  provenance: https://github.com/numpy/numpy/issues/28340
  examples: "    scaler = joblib.load(path)\nModuleNotFoundError: No module named 'numpy._core'"
  near_misses: "import numpy\nModuleNotFoundError: No module named 'numpy._core._multiarray_umath'"

- id: numpy-windows-sanity-check
  match: 'fails to pass a sanity check due to a bug in the windows runtime'
  advice:
    en: >-
      NumPy 1.19.4 runs into a bug in some builds of Windows 10. Run `python -m pip install
      numpy==1.19.3`, or update Windows.
    zh: >-
      NumPy 1.19.4 会触发部分 Windows 10 版本的一个缺陷。请执行 `python -m pip install numpy==1.19.3`，或更新 Windows。
  source: https://github.com/numpy/numpy/issues/17963
  examples: 'RuntimeError: The current Numpy installation fails to pass a sanity check due to a bug in the windows runtime.'

- id: numba-decorators
  match: "No module named 'numba.decorators'"
  advice:
    en: >-
      Numba 0.50 removed `numba.decorators`, which librosa before 0.8 imports. Upgrade to
      `librosa>=0.8`, or install `numba==0.48`.
    zh: >-
      Numba 0.50 移除了 `numba.decorators`，而 0.8 之前的 librosa 仍会导入它。请升级到 `librosa>=0.8`，或安装 `numba==0.48`。
  provenance: https://github.com/librosa/librosa/issues/1160
  examples: "ModuleNotFoundError: No module named 'numba.decorators'"

- id: scipy-triu
  regex: 'cannot import name ''tri[ul]'' from ''scipy\.linalg'
  advice:
    en: >-
      SciPy 1.13 removed `triu` and `tril` from `scipy.linalg`. Upgrade the package that imports
      them (usually gensim), or install `scipy<1.13`. In your own code, use the NumPy functions of
      the same names.
    zh: >-
      SciPy 1.13 从 `scipy.linalg` 中移除了 `triu` 和 `tril`。请升级导入它们的包（通常是 gensim），或安装 `scipy<1.13`。自己的代码请改用 NumPy 的同名函数。
  provenance: https://github.com/piskvorky/gensim/issues/3525
  examples: "ImportError: cannot import name 'triu' from 'scipy.linalg'"

- id: scipy-signal-windows
  regex:
    - 'cannot import name ''(?P<name>hann|hanning|hamming|kaiser|blackman|gaussian|tukey)'' from ''scipy\.signal'''
    - 'module ''scipy\.signal'' has no attribute ''(?P<name>hann|hanning|hamming|kaiser|blackman|gaussian|tukey)'''
  advice:
    en: >-
      Since SciPy 1.13, `{{ name }}` is only in `scipy.signal.windows`. Import it from there,
      upgrade the package that uses it, or install `scipy<1.13`.
    zh: >-
      从 SciPy 1.13 起，`{{ name }}` 只能从 `scipy.signal.windows` 导入。请修改导入、升级使用它的那个包，或安装 `scipy<1.13`。
  variants:
    - when: {name: hanning}
      advice:
        en: >-
          SciPy 1.9 removed `hanning`. Use `scipy.signal.windows.hann`, or upgrade the package that
          uses the old name.
        zh: >-
          SciPy 1.9 移除了 `hanning`。请改用 `scipy.signal.windows.hann`，或升级使用旧名称的那个包。
      examples: "AttributeError: module 'scipy.signal' has no attribute 'hanning'"
  provenance:
    - https://github.com/bmcfee/resampy/issues/121
    - https://github.com/ROBelgium/MSNoise/issues/278
  examples:
    - "ImportError: cannot import name 'kaiser' from 'scipy.signal'"
    - "AttributeError: module 'scipy.signal' has no attribute 'hann'"

- id: onnx-optimizer-removed
  match:
    - "cannot import name 'polish_model'"
    - "module 'onnx.utils' has no attribute 'polish_model'"
    - "cannot import name 'optimizer' from 'onnx'"
    - "No module named 'onnx.optimizer'"
  advice:
    en: >-
      ONNX 1.9 removed `onnx.optimizer` and `polish_model`. Upgrade the converter that uses them, or
      install `onnx==1.8.1`. In your own code, use the separate `onnxoptimizer` package.
    zh: >-
      ONNX 1.9 移除了 `onnx.optimizer` 和 `polish_model`。请升级用到它们的转换工具，或安装 `onnx==1.8.1`。自己的代码请改用独立的 `onnxoptimizer` 包。
  source: https://github.com/onnx/onnx/issues/3116
  provenance: https://github.com/apache/tvm/pull/9178
  examples: "AttributeError: module 'onnx.utils' has no attribute 'polish_model'"

- id: numpy-allow-pickle
  match: 'Object arrays cannot be loaded when allow_pickle=False'
  unless_said: 'allow_pickle ?= ?True'
  advice:
    en: >-
      The file holds pickled Python objects, which `np.load` has refused by default since NumPy
      1.16.3. If you trust its source, add `allow_pickle=True` to the `np.load` call in the
      traceback; loading a pickle can run any code. If a library makes that call, upgrade it.
    zh: >-
      文件里含有 pickle 序列化的 Python 对象，从 NumPy 1.16.3 起 `np.load` 默认拒绝加载。如果文件来源可信，请给调用栈中的 `np.load` 加上 `allow_pickle=True`；注意加载 pickle 可能执行任意代码。如果调用来自某个库，请升级该库。
  source: https://github.com/numpy/numpy/issues/14363
  provenance: https://github.com/funkelab/daisy/pull/12
  examples: 'ValueError: Object arrays cannot be loaded when allow_pickle=False'
  near_misses: 'ValueError: Cannot load file containing pickled data when allow_pickle=False'

- id: numpy-read-only
  match:
    - 'ValueError: assignment destination is read-only'
    - 'cannot set WRITEABLE flag to True of this array'
  unless_said: '\bcopy'
  certainty: hint
  advice:
    en: >-
      The array is a read-only view of other data, as `np.asarray(image)` and `np.frombuffer` can
      return. Copy it before the line that writes to it, with `array = array.copy()`, or create it
      with `np.array(...)`. Setting its `writeable` flag often fails.
    zh: >-
      这个数组是其他数据的只读视图，`np.asarray(image)` 和 `np.frombuffer` 都可能返回这种数组。请在写入之前用 `array = array.copy()` 复制一份，或改用 `np.array(...)` 创建。直接修改 `writeable` 标志往往行不通。
  provenance:
    - https://github.com/leblancfg/autocrop/pull/174
    - https://github.com/fbessho/PyPoi/issues/25
    - https://github.com/datacarpentry/image-processing/issues/247
  examples:
    - 'ValueError: assignment destination is read-only'
    - 'ValueError: cannot set WRITEABLE flag to True of this array'
  near_misses: 'ValueError: buffer source array is read-only'
