# Feeding TensorFlow Lite models, and running them on an Edge TPU.

- id: edgetpu-runtime-mismatch
  match: "Unsupported data type in custom op handler"
  advice:
    en: >-
      `libedgetpu` and the TensorFlow Lite runtime were built from different TensorFlow versions;
      the model is not at fault. Install `libedgetpu` and `tflite_runtime` from the same Coral
      release, remove any other copy of the latter, and take `Interpreter` and `load_delegate` from
      `tflite_runtime` rather than `tf.lite`.
    zh: >-
      `libedgetpu` 与 TensorFlow Lite 运行时不是基于同一个 TensorFlow 版本编译的，与模型无关。请安装同一次 Coral 发布的 `libedgetpu` 和 `tflite_runtime`，卸载其他版本的 `tflite_runtime`，并从它导入 `Interpreter` 和 `load_delegate`，不要用 `tf.lite`。
  source: https://github.com/google-coral/edgetpu/issues/214
  provenance: https://github.com/guichristmann/edge-tpu-tiny-yolo/issues/4
  examples:
    - "RuntimeError: Internal: Unsupported data type in custom op handler: 0Node number 1 (EdgeTpuDelegateForCustomOp) failed to prepare."

- id: edgetpu-not-opened
  regex: 'Failed to load delegate from libedgetpu\.so'
  unless_said: 'plugdev|udev|lsusb|apex'
  certainty: hint
  advice:
    en: >-
      The library loaded, but could not open an Edge TPU. Check that the device shows in `lsusb` or
      as `/dev/apex_0`, that no other process is using it, and that it is passed into your
      container. Replug a USB one after installing the runtime. If it works with `sudo`, add your
      user to the `plugdev` (USB) or `apex` (PCIe) group.
    zh: >-
      库已经加载，但没能打开 Edge TPU 设备。请确认设备出现在 `lsusb` 中或存在 `/dev/apex_0`，没有被其他进程占用，并且已映射进容器。USB 设备在安装运行时之后需要重新插拔。如果加 `sudo` 能运行，请把当前用户加入 `plugdev`（USB）或 `apex`（PCIe）组。
  source: https://github.com/google-coral/edgetpu/issues/141
  provenance:
    - https://github.com/google-coral/edgetpu/issues/589
    - https://github.com/blakeblackshear/frigate-hass-integration/issues/41
  examples: "ValueError: Failed to load delegate from libedgetpu.so.1"
  near_misses: "ValueError: Failed to load delegate from libvx_delegate.so"

- id: tflite-java-quantized
  regex:
    - 'Cannot convert between a TensorFlow ?Lite tensor with d?type U?INT8 and a Java object of type \[+F'
  advice:
    en: >-
      The model is quantised to 8 bits, and the app passes `float` arrays. Use `byte` arrays or a
      `ByteBuffer` for that input or output, and convert values with its `quantizationParams()`. If
      a plugin makes the call, as in Flutter or React Native, export the model with float input and
      output instead.
    zh: >-
      模型是 8 位量化的，而应用传入的是 `float` 数组。请把对应的输入或输出改为 `byte` 数组或 `ByteBuffer`，并按它的 `quantizationParams()` 换算数值。如果调用发生在 Flutter、React Native 等插件内部，请改为导出输入输出都是浮点的模型。
  provenance:
    - https://github.com/shaqian/flutter_tflite/issues/181
    - https://github.com/shaqian/flutter_tflite/issues/53
  examples:
    - "java.lang.IllegalArgumentException: Cannot convert between a TensorFlowLite tensor with type UINT8 and a Java object of type [[F (which is compatible with the TensorFlowLite type FLOAT32)."
  near_misses:
    - "java.lang.IllegalArgumentException: Cannot convert between a TensorFlowLite tensor with type FLOAT32 and a Java object of type [B"

- id: tflite-input-shape
  regex:
    - 'Cannot set tensor: Dimension mismatch\. Got \d+ but expected \d+ for (?:dimension \d+ of )?input'
  unless_regex: 'Got \d+ but expected 1 for dimension [12] of'
  unless_said: 'resize_tensor_input|dynamic|expand_dims|shape_signature'
  certainty: hint
  advice:
    en: >-
      The array must have exactly the `shape` that `interpreter.get_input_details()` gives, batch
      axis included: use `x[None]` for one sample, and resize images to the size used at export. If
      the message names no dimension, its numbers count axes. With several inputs, match them by
      name, as conversion can reorder them.
    zh: >-
      数组的形状必须与 `interpreter.get_input_details()` 给出的 `shape` 完全一致，包括 batch 维：单个样本请用 `x[None]`，图片请缩放到导出时的尺寸。如果报错没有指明是哪一维，其中的数字表示的是维数。有多个输入时请按名称对应，转换后顺序可能改变。
  provenance:
    - https://github.com/ultralytics/ultralytics/issues/1423
    - https://github.com/breizhn/DTLN/issues/56
    - https://github.com/tensorflow/models/issues/9319
  examples:
    - "ValueError: Cannot set tensor: Dimension mismatch. Got 3 but expected 4 for input 0."
    - "ValueError: Cannot set tensor: Dimension mismatch. Got 640 but expected 320 for dimension 1 of input 0."
  near_misses:
    - "ValueError: Cannot set tensor: Dimension mismatch. Got 300 but expected 1 for dimension 1 of input 0."

- id: tflite-keras3-save-spec
  regex: '''(?:Sequential|Functional)'' object has no attribute ''_get_save_spec'''
  context_regex: 'tflite|tensorflow[/\\]lite|converter\.convert'
  unless_regex: 'keras[/\\]saving[/\\]saving_utils|tf2onnx'
  unless_said: '\.export\(|from_saved_model'
  when: {tensorflow: '>=2.16'}
  advice:
    en: >-
      The converter in TensorFlow 2.16 cannot take a Keras 3 model directly. Upgrade TensorFlow, or
      call `model.export("saved")` and convert with
      `tf.lite.TFLiteConverter.from_saved_model("saved")`. Building the model with `tf_keras` also
      works.
    zh: >-
      TensorFlow 2.16 的转换器不能直接处理 Keras 3 模型。请升级 TensorFlow，或先调用 `model.export("saved")`，再用 `tf.lite.TFLiteConverter.from_saved_model("saved")` 转换。改用 `tf_keras` 构建模型也可以。
  source: https://github.com/tensorflow/tensorflow/issues/63867
  provenance: https://github.com/tensorflow/tensorflow/issues/71578
  examples:
    - "tflite_model = converter.convert()\nAttributeError: 'Sequential' object has no attribute '_get_save_spec'"
  near_misses:
    - "tf2onnx.convert.from_keras(model)\nAttributeError: 'Functional' object has no attribute '_get_save_spec'"
