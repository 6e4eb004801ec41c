# TensorFlow Lite (LiteRT): converting and running models.

- id: tflite-select-ops
  match:
    - "op is neither a custom op nor a flex op"
    - "Some ops are not supported by the native TFLite runtime"
  unless_regex:
    - 'OpsSet\.SELECT_TF_OPS|target_ops[= ]\S*SELECT_TF_OPS|Some ops in the model are custom ops'
    - '''tf\.(?:MaxPool|AvgPool|Conv2D|DepthwiseConv2dNative|BiasAdd|AddV2|Mul|MatMul)'' op is neither'
    - '\A[^\n]*(?:int8|integer|delegate)'
  unless_said:
    - 'SELECT_TF_OPS|allow_custom_ops|\balternative (?:layer|op)|\bflex (?:delegate|library)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The model uses TensorFlow ops that have no built-in TFLite version. Convert with
      `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS,
      tf.lite.OpsSet.SELECT_TF_OPS]` and ship the Select TF ops (Flex) library with the app. Where
      that is not available, as on microcontrollers, replace those ops in the model.
    zh: >-
      模型用到了 TFLite 没有内置的 TensorFlow 算子。请在转换时设置 `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`，并在应用中加入 Select TF ops（Flex）库。无法使用该库时（如微控制器），需要在模型中替换这些算子。
  source: https://github.com/tensorflow/tensorflow/blob/0501f8f4448be108705de290e7383f00c2d68974/tensorflow/lite/g3doc/guide/ops_select.md
  examples:
    - "ConverterError: error: 'tf.MaxPool3D' op is neither a custom op nor a flex op\nSome ops are not supported by the native TFLite runtime"
  near_misses:
    - "converter.target_spec.supported_ops = [tf.lite.OpsSet.SELECT_TF_OPS]\nerror: 'tf.MyOp' op is neither a custom op nor a flex op"
    - "With allow_custom_ops it converts but does not run.\n\nConverterError: error: 'tf.MaxPool3D' op is neither a custom op nor a flex op\nSome ops are not supported by the native TFLite runtime"
    - "ConverterError: error: 'tf.Conv2D' op is neither a custom op nor a flex op"

- id: tflite-tensor-list
  match: "Lowering tensor list ops is failed"
  regex: 'TensorList\w+'' op requires element_shape to be (?:static|1D tensor)'
  certainty: hint
  advice:
    en: >-
      A loop, often an LSTM or GRU, has shapes that the converter cannot fix in advance. Give the
      model a fixed batch size and sequence length before converting. Otherwise add
      `tf.lite.OpsSet.SELECT_TF_OPS` to `supported_ops` and set
      `converter._experimental_lower_tensor_list_ops = False`, which makes the model need the Flex
      library.
    zh: >-
      模型里的循环（多为 LSTM 或 GRU）含有转换器无法提前确定的形状。请在转换前固定 batch size 和序列长度；或者在 `supported_ops` 中加入 `tf.lite.OpsSet.SELECT_TF_OPS` 并设置 `converter._experimental_lower_tensor_list_ops = False`，这样运行时需要 Flex 库。
  source: https://github.com/tensorflow/tensorflow/issues/53333
  provenance: https://github.com/tensorflow/tensorflow/issues/62849
  examples:
    - "ConverterError: error: 'tf.TensorListReserve' op requires element_shape to be static during TF Lite transformation pass"

- id: tflite-flex-delegate
  match:
    - 'included in the given model, is(are) not supported by this interpreter'
  regex:
    - '(?:(?P<caller>java\.lang\.|RuntimeError: )[^\n]*)?Regular TensorFlow ops are not supported by this interpreter'
  unless_regex:
    - '(?:implementation|api)[ (''"]+org\.tensorflow:tensorflow-lite-select-tf-ops|TensorFlowLiteSelectTfOps|tensorflowlite_flex|flex:delegate'
  unless_said: 'libtensorflow\w*_flex|\b(?:embedded|microcontrollers?)\b'
  certainty: hint
  advice:
    en: >-
      The model contains Select TF (Flex) ops, and this runtime lacks their library. On Android add
      `org.tensorflow:tensorflow-lite-select-tf-ops`; on iOS add the `TensorFlowLiteSelectTfOps` pod
      and `-force_load` it; in C or C++ build `//tensorflow/lite/delegates/flex:delegate` with Bazel
      and link it. In Python, `tflite_runtime` has no Flex ops, so use `tf.lite.Interpreter` from
      the full `tensorflow` package.
    zh: >-
      模型含有 Select TF（Flex）算子，但运行时缺少对应的库。Android 上请添加 `org.tensorflow:tensorflow-lite-select-tf-ops`；iOS 上添加 `TensorFlowLiteSelectTfOps` 并用 `-force_load` 链接；C 或 C++ 中用 Bazel 编译并链接 `//tensorflow/lite/delegates/flex:delegate`。Python 的 `tflite_runtime` 不含 Flex 算子，请改用完整 `tensorflow` 包里的 `tf.lite.Interpreter`。
  variants:
    - when: {caller: 'java'}
      certainty: fix
      advice:
        en: >-
          The model contains Select TF (Flex) ops, which the standard Android library leaves out.
          Add `org.tensorflow:tensorflow-lite-select-tf-ops` to the Gradle dependencies, at the same
          version as `tensorflow-lite`.
        zh: >-
          模型含有 Select TF（Flex）算子，标准的 Android 库不包含它们。请在 Gradle 依赖中加入 `org.tensorflow:tensorflow-lite-select-tf-ops`，版本与 `tensorflow-lite` 保持一致。
      examples:
        - 'java.lang.IllegalArgumentException: Internal error: Regular TensorFlow ops are not supported by this interpreter.'
    - when: {caller: 'RuntimeError', tensorflow: '<2.4'}
      advice:
        en: >-
          The model contains Select TF (Flex) ops. The `tensorflow` package can run them only from
          2.3 on Linux and from 2.4 elsewhere, and `tflite_runtime` lacks them. Upgrade `tensorflow`
          and use its `tf.lite.Interpreter`.
        zh: >-
          模型含有 Select TF（Flex）算子。`tensorflow` 包在 Linux 上从 2.3 起、在其他系统上从 2.4 起才能运行这类算子，`tflite_runtime` 则不包含它们。请升级 `tensorflow`，并使用其中的 `tf.lite.Interpreter`。
      examples:
        - "TensorFlow version: 2.2.0\nRuntimeError: Regular TensorFlow ops are not supported by this interpreter."
    - when: {platform: 'ios'}
      advice:
        en: >-
          The model contains Select TF (Flex) ops, which the standard iOS library leaves out. Add
          the `TensorFlowLiteSelectTfOps` pod, and under Other Linker Flags pass `-force_load` with
          the path of the binary inside that framework; without the flag the linker drops it.
        zh: >-
          模型含有 Select TF（Flex）算子，标准的 iOS 库不包含它们。请添加 `TensorFlowLiteSelectTfOps` pod，并在 Other Linker Flags 中加上 `-force_load` 和该 framework 内二进制文件的路径，否则链接器会丢弃它。
      examples:
        - "OS: iOS 16\nERROR: Select TensorFlow op(s), included in the given model, is(are) not supported by this interpreter."
  source: https://github.com/tensorflow/tensorflow/blob/0501f8f4448be108705de290e7383f00c2d68974/tensorflow/lite/g3doc/guide/ops_select.md
  examples:
    - "RuntimeError: Regular TensorFlow ops are not supported by this interpreter."
    - "ERROR: Select TensorFlow op(s), included in the given model, is(are) not supported by this interpreter."

- id: tflite-custom-op
  regex: 'Encountered unresolved custom op: (?P<op>[\w-]+)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The interpreter has no kernel for `{{ op }}`: `allow_custom_ops` only lets the conversion
      pass, and `SELECT_TF_OPS` covers just a fixed list of TensorFlow ops, never Python code. If it
      is on that list, convert with `SELECT_TF_OPS` and without `allow_custom_ops`. Otherwise
      rewrite that step with supported ops, move it out of the model, or register a kernel with
      `AddCustom`.
    zh: >-
      解释器里没有 `{{ op }}` 的实现：`allow_custom_ops` 只是让转换通过，`SELECT_TF_OPS` 也只涵盖固定列表中的 TensorFlow 算子，不包括 Python 代码。如果它在列表中，请去掉 `allow_custom_ops`，改用 `SELECT_TF_OPS` 转换；否则请用受支持的算子改写这一步、把它移出模型，或用 `AddCustom` 注册实现。
  variants:
    - when: {op: 'edgetpu'}
      certainty: fix
      advice:
        en: >-
          This model was compiled for the Edge TPU and runs only with its delegate. Install
          `libedgetpu` and pass `experimental_delegates=[load_delegate("libedgetpu.so.1")]` to the
          interpreter (in C++, register `edgetpu::RegisterCustomOp()`), or use the uncompiled model
          on the CPU.
        zh: >-
          这个模型是为 Edge TPU 编译的，必须配合它的 delegate 运行。请安装 `libedgetpu` 并给解释器传入 `experimental_delegates=[load_delegate("libedgetpu.so.1")]`（C++ 中注册 `edgetpu::RegisterCustomOp()`），或在 CPU 上使用未编译的模型。
      examples: ["RuntimeError: Encountered unresolved custom op: edgetpu-custom-op."]
    - when: {op: '^ReorderAxes$'}
      advice:
        en: >-
          `ReorderAxes` is not an op of your model, so `SELECT_TF_OPS` cannot supply it. The old
          TensorFlow 1 converter (TOCO) inserts it to rearrange convolution weights, and leaves it
          in when they are not constant. Convert again with a current TensorFlow 2 and without
          `allow_custom_ops`; for a frozen graph, use
          `tf.compat.v1.lite.TFLiteConverter.from_frozen_graph`.
        zh: >-
          `ReorderAxes` 不是模型本身的算子，`SELECT_TF_OPS` 也无法提供它。它是 TensorFlow 1 的旧转换器（TOCO）为重排卷积权重而插入的，权重不是常量时就会残留下来。请去掉 `allow_custom_ops`，用较新的 TensorFlow 2 重新转换；冻结图可以用 `tf.compat.v1.lite.TFLiteConverter.from_frozen_graph`。
      examples: ["RuntimeError: Encountered unresolved custom op: ReorderAxes.Node number 7 (ReorderAxes) failed to prepare."]
  source: https://github.com/tensorflow/tensorflow/blob/0501f8f4448be108705de290e7383f00c2d68974/tensorflow/lite/g3doc/guide/ops_select.md
  provenance:
    - https://cocalc.com/github/tensorflow/docs-l10n/blob/master/site/en-snapshot/lite/guide/ops_custom.md
    - https://github.com/google-coral/edgetpu/issues/159
    - https://github.com/larq/compute-engine/issues/57
  examples:
    - "RuntimeError: Encountered unresolved custom op: MyWarp.Node number 3 (MyWarp) failed to prepare."

- id: tflite-op-version
  match: ["Didn't find op for builtin opcode", "Op builtin_code out of range"]
  unless_regex:
    - 'lite[/\\ ]micro|tflite-micro|MicroInterpreter|arduino|esp32'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The runtime is older than the converter and lacks this version of the op. Upgrade the TFLite
      library (`tflite-runtime`, or the Gradle or CocoaPods dependency) to at least the TensorFlow
      version that converted the model, or convert again with the version of the runtime.
    zh: >-
      运行时比转换器旧，缺少该算子的这个版本。请把 TFLite 库（`tflite-runtime`，或 Gradle、CocoaPods 依赖）升级到不低于转换时所用的 TensorFlow 版本，或用与运行时相同的版本重新转换。
  source: https://github.com/tensorflow/tensorflow/issues/50641
  provenance: https://github.com/tensorflow/tfjs/issues/6885
  examples:
    - "ValueError: Didn't find op for builtin opcode 'FULLY_CONNECTED' version '12'."
    - "ERROR: Op builtin_code out of range: 150."
  near_misses:
    - "tflite::MicroInterpreter interpreter(model);\nERROR: Didn't find op for builtin opcode 'EXP' version '1'"

- id: tflite-buffer-size
  regex:
    - 'Cannot copy (?:to|from) a TensorFlowLite tensor \([^)\n]*\) with \d+ bytes'
    - 'Cannot convert between a TensorFlowLite buffer with \d+ bytes'
  certainty: fix
  advice:
    en: >-
      The buffer does not have the size of the tensor, which is the product of its shape times 4
      bytes for float32, or 1 for uint8. Read `shape()` and `dataType()` from `getInputTensor(i)` or
      `getOutputTensor(i)`, and match them: a factor of 4 points to the type, and 3 to the channels.
      For a dynamic input, call `resizeInput` first.
    zh: >-
      缓冲区大小与张量不符：张量的字节数是各维之积乘以 4（float32）或 1（uint8）。请通过 `getInputTensor(i)` 或 `getOutputTensor(i)` 查看 `shape()` 和 `dataType()` 并保持一致：相差 4 倍多为类型不对，3 倍多为通道数不对。输入形状可变时，请先调用 `resizeInput`。
  source: https://github.com/tensorflow/tensorflow/issues/43965
  provenance: https://github.com/tensorflow/tensorflow/issues/24190
  examples:
    - "java.lang.IllegalArgumentException: Cannot copy to a TensorFlowLite tensor (input) with 49152 bytes from a Java Buffer with 12288 bytes."

- id: tflite-not-a-model
  match:
    - 'ByteBuffer is not a valid flatbuffer model'
    - 'ByteBuffer is not a valid TensorFlow Lite model'
    - 'does not encode a valid TensorFlow Lite model'
  regex:
    - "Model provided has model identifier(?: '(?P<magic>ion|CTYP))?"
  certainty: hint
  advice:
    en: >-
      The data is not a TFLite model, whose bytes 4 to 7 read `TFL3`. It may be a `.pb` or `.h5`
      file, a web page or Git LFS pointer saved in its place, or a cut-off copy. Download it again,
      or write the result of `converter.convert()` in binary mode; on Android, keep the asset
      uncompressed with `noCompress "tflite"`.
    zh: >-
      这份数据不是 TFLite 模型（有效文件的第 4 到 7 字节是 `TFL3`），可能是 `.pb` 或 `.h5` 文件、误存的网页或 Git LFS 指针，也可能不完整。请重新下载，或以二进制方式写出 `converter.convert()` 的结果；Android 上请用 `noCompress "tflite"` 避免资源被压缩。
  variants:
    - when: {magic: 'ion|CTYP'}
      certainty: fix
      advice:
        en: >-
          The file holds text instead of the model: `ion ` comes from a Git LFS pointer, and `CTYP`
          from a web page. In a cloned repository run `git lfs install && git lfs pull`; otherwise
          download the file again from its direct link.
        zh: >-
          这个文件里是文本而不是模型：`ion ` 来自 Git LFS 指针，`CTYP` 来自网页。如果是克隆的仓库，请执行 `git lfs install && git lfs pull`；否则请从文件的直链重新下载。
      examples:
        - "ValueError: Model provided has model identifier 'ion ', should be 'TFL3'"
  provenance:
    - https://github.com/mlcommons/mobile_app_open/issues/173
    - https://github.com/shaqian/flutter_tflite/issues/63
  examples:
    - 'java.lang.IllegalArgumentException: ByteBuffer is not a valid flatbuffer model'

- id: tflite-detector-outputs
  match: "Mobile SSD models are expected to have exactly 4 outputs"
  unless_regex:
    - 'mediapipe[ _-]model[ _-]maker'
  certainty: hint
  advice:
    en: >-
      The Task Library detector needs a detection model with four outputs: boxes, classes, scores
      and count. Export an SSD model with `export_tflite_graph_tf2.py` rather than
      `exporter_main_v2.py`, convert it, and add metadata. Other models, such as classifiers or
      YOLO, need their own API or the plain `Interpreter`.
    zh: >-
      Task Library 的检测器要求检测模型有四个输出：框、类别、分数和数量。SSD 模型请用 `export_tflite_graph_tf2.py`（而不是 `exporter_main_v2.py`）导出，转换后再添加 metadata。分类模型、YOLO 等其他模型需要使用对应的 API 或直接使用 `Interpreter`。
  provenance: https://github.com/tensorflow/models/blob/053d0cb0d3ea07849e2974c73920071d9ba17f0e/research/object_detection/g3doc/running_on_mobile_tf2.md
  examples:
    - "java.lang.AssertionError: Mobile SSD models are expected to have exactly 4 outputs, found 8"
  near_misses:
    - "from mediapipe_model_maker import object_detector\nValueError: Mobile SSD models are expected to have exactly 4 outputs, found 2"

- id: tflite-metadata-missing
  match: "requires specifying NormalizationOptions metadata"
  unless_regex:
    - 'MetadataWriter\.create'
  certainty: hint
  advice:
    en: >-
      The Task Library reads the input normalization from the metadata of a float model, and found
      none. Add it with a `MetadataWriter` from `tflite_support.metadata_writers`, giving the mean
      and standard deviation used in training (`127.5` for both maps pixels to -1..1), and put the
      new file in the app.
    zh: >-
      对于浮点模型，Task Library 要从 metadata 读取输入的归一化参数，但没有找到。请用 `tflite_support.metadata_writers` 中的 `MetadataWriter` 写入训练时的均值和标准差（都取 `127.5` 即把像素映射到 -1 到 1），并把新文件放进应用。
  source: https://github.com/tensorflow/tensorflow/issues/44431
  provenance: https://github.com/tensorflow/tensorflow/issues/57817
  examples:
    - "java.lang.IllegalArgumentException: Input tensor has type kTfLiteFloat32: it requires specifying NormalizationOptions metadata to preprocess input images."
  near_misses:
    - "writer = image_classifier.MetadataWriter.create_for_inference(model, [0], [1], [])\n\njava.lang.IllegalArgumentException: Input tensor has type kTfLiteFloat32: it requires specifying NormalizationOptions metadata to preprocess input images."

- id: tflite-flatbuffers-old
  match: "EndVector() missing 1 required positional argument"
  certainty: fix
  advice:
    en: >-
      This code was generated for FlatBuffers 2, but the installed Python package is 1.x. Run `pip
      install -U "flatbuffers>=2"` and restart Python or the notebook runtime.
    zh: >-
      这段代码是为 FlatBuffers 2 生成的，而已安装的 Python 包是 1.x。请执行 `pip install -U "flatbuffers>=2"`，然后重启 Python 或 notebook 运行时。
  provenance: https://github.com/google/flatbuffers/pull/6385
  examples: ["TypeError: EndVector() missing 1 required positional argument: 'vectorNumElems'"]

- id: tflite-flatbuffers-new
  match: "EndVector() takes 1 positional argument but 2 were given"
  unless_regex:
    - 'buffers(?:==| )1\.12'
  certainty: fix
  advice:
    en: >-
      This code was generated for FlatBuffers 1.x, and version 2.0 dropped the argument of
      `EndVector`. Run `pip install flatbuffers==1.12`, or upgrade the package that makes the call.
    zh: >-
      这段代码是为 FlatBuffers 1.x 生成的，而 2.0 去掉了 `EndVector` 的参数。请执行 `pip install flatbuffers==1.12`，或升级发起调用的那个包。
  source: https://github.com/tensorflow/tflite-micro/pull/670
  examples: ["TypeError: EndVector() takes 1 positional argument but 2 were given"]
  near_misses:
    - "It works with `flatbuffers==1.12`.\n\nTypeError: EndVector() takes 1 positional argument but 2 were given"

- id: tflite-grouped-conv
  regex: 'input->dims->data\[3\] != filter->dims->data\[3\] \(\d*[02468] != (?:1|\d*[02468])\)'
  certainty: hint
  advice:
    en: >-
      This usually means a grouped convolution (`groups` above 1), which older TFLite runtimes
      cannot run. Convert and run with TensorFlow 2.10 or later, or replace the layer with
      `tf.split`, one `Conv2D` per group, and a concatenation. If the model has no groups, check
      that the input is channels-last.
    zh: >-
      这通常说明模型含有分组卷积（`groups` 大于 1），较旧的 TFLite 运行时不支持它。请用 TensorFlow 2.10 及以上转换和运行，或把该层改写为 `tf.split`、每组一个 `Conv2D` 再拼接。如果模型没有分组，请确认输入是 channels-last 布局。
  source: https://github.com/tensorflow/tensorflow/issues/40044
  provenance: https://github.com/MPolaris/onnx2tflite/issues/19
  examples:
    - "RuntimeError: tensorflow/lite/kernels/conv.cc:300 input->dims->data[3] != filter->dims->data[3] (32 != 8)"

- id: tflite-interpreter-shared
  match: "There is at least 1 reference to internal data"
  certainty: hint
  advice:
    en: >-
      An array that points into the interpreter's memory is still alive, or another thread is using
      it: an `Interpreter` is not thread-safe. In a server, guard it with a lock or create one per
      thread. Read results with `get_tensor()`, which copies, and keep nothing returned by
      `tensor()()`.
    zh: >-
      仍有数组指向解释器的内部内存，或有其他线程正在使用它：`Interpreter` 不是线程安全的。在服务中请加锁，或为每个线程单独创建一个。读取结果请用会复制数据的 `get_tensor()`，不要保留 `tensor()()` 返回的数组。
  source: https://github.com/tensorflow/tensorflow/issues/26365
  examples:
    - "RuntimeError: There is at least 1 reference to internal data in the interpreter"
