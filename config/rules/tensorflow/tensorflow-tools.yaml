# TensorFlow add-ons, plugins and TensorFlow Lite builds.

- id: tflite-cross-flatc
  regex: 'Exec format error: ''[^''\n]*/flatc'''
  context:
    - "tflite"
    - "tensorflow"
  unless: "CMAKE_DISABLE_FIND_PACKAGE_Python3"
  certainty: hint
  advice:
    en: >-
      The cross build compiled `flatc` for the target and then ran it on the host, as FlatBuffers
      2.0.5 and 2.0.6 do whenever they find Python. Configure again in an empty folder with
      `-DCMAKE_DISABLE_FIND_PACKAGE_Python3=TRUE`. If your build needs `flatc`, build one for the
      host and pass its folder in `-DTFLITE_HOST_TOOLS_DIR`.
    zh: >-
      交叉编译时为目标平台生成的 `flatc` 被拿到主机上运行了：FlatBuffers 2.0.5 和 2.0.6 只要找到 Python 就会这样做。请在空目录中加上 `-DCMAKE_DISABLE_FIND_PACKAGE_Python3=TRUE` 重新配置。如果编译需要 `flatc`，请为主机单独编译一份，并用 `-DTFLITE_HOST_TOOLS_DIR` 指定所在目录。
  source: https://github.com/tensorflow/tensorflow/blob/00224c6cb68f79575e65959599f4d9d8816b686c/tensorflow/lite/g3doc/guide/build_cmake.md
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/57391
    - https://github.com/google/flatbuffers/issues/7297
  examples:
    - "OSError: [Errno 8] Exec format error: '/src/tflite_build/flatbuffers-build/flatc'"

- id: xnnpack-fp16-format
  match: "unknown type name 'float16x8_t'"
  context: "xnnpack"
  unless: "-mfp16-format=ieee"
  certainty: fix
  advice:
    en: >-
      On 32-bit ARM, GCC defines the half-precision NEON types that XNNPACK uses only with
      `-mfp16-format=ieee`. Add that flag to `CMAKE_C_FLAGS` and `CMAKE_CXX_FLAGS` (with Bazel,
      `--copt=-mfp16-format=ieee`) and build again from an empty folder.
    zh: >-
      在 32 位 ARM 上，只有加上 `-mfp16-format=ieee`，GCC 才会定义 XNNPACK 用到的半精度 NEON 类型。请把它加入 `CMAKE_C_FLAGS` 和 `CMAKE_CXX_FLAGS`（Bazel 中用 `--copt=-mfp16-format=ieee`），并在空目录中重新编译。
  provenance: https://github.com/tensorflow/tensorflow/pull/54904
  examples:
    - "xnnpack/src/cvt.c:9:3: error: unknown type name 'float16x8_t'"

- id: xnnpack-old-compiler
  regex:
    - 'error: (?:unknown value|invalid feature modifier[^\n]*|unrecognized argument in option) ''(?:-march=)?armv8\.2-a\+'
    - 'unknown type name ''bfloat16_t'''
  context: "xnnpack"
  unless:
    - "XNNPACK=OFF"
    - "xnnpack=false"
  certainty: hint
  advice:
    en: >-
      XNNPACK has kernels for recent ARM extensions that this compiler does not know. Use a newer
      GCC or Clang, or build without it, at some cost in speed: `-DTFLITE_ENABLE_XNNPACK=OFF` with
      CMake, or `--define tflite_with_xnnpack=false` with Bazel.
    zh: >-
      XNNPACK 含有针对较新 ARM 扩展指令的实现，而当前编译器不支持它们。请换用更新的 GCC 或 Clang，或在编译时关闭 XNNPACK（速度会有所下降）：CMake 用 `-DTFLITE_ENABLE_XNNPACK=OFF`，Bazel 用 `--define tflite_with_xnnpack=false`。
  provenance:
    - https://github.com/tensorflow/tensorflow/blob/00224c6cb68f79575e65959599f4d9d8816b686c/tensorflow/lite/g3doc/guide/build_cmake.md
    - https://github.com/tensorflow/tensorflow/issues/71636
  examples:
    - "xnnpack/src/gemm.c:1:0: error: unknown value 'armv8.2-a+fp16' for -march"

- id: tfmot-unsupported-layer
  match: "is not supported. You can quantize this layer by passing"
  certainty: hint
  advice:
    en: >-
      `quantize_model` has no default scheme for this layer. Wrap only the supported layers in
      `quantize_annotate_layer` and call `quantize_apply`, which leaves the rest in float; or
      annotate this one with a `QuantizeConfig` of your own. Post-training quantisation in the
      TFLite converter needs neither.
    zh: >-
      `quantize_model` 没有针对这一层的默认量化方案。请只用 `quantize_annotate_layer` 标注受支持的层，再调用 `quantize_apply`，其余层保持浮点；或者为这一层提供自己的 `QuantizeConfig`。TFLite 转换器的训练后量化则不需要这些。
  provenance: https://tensorflow.org/model_optimization/api_docs/python/tfmot/quantization/keras/quantize_annotate_model
  examples:
    - "RuntimeError: Layer norm:<class 'Norm'> is not supported. You can quantize this layer by passing a `QuantizeConfig` instance"

- id: tf-detection-protos
  regex: 'cannot import name ''\w+_pb2'' from ''object_detection\.protos'''
  certainty: fix
  advice:
    en: >-
      The `.proto` files of the Object Detection API have not been compiled in the copy that Python
      imports. In `models/research`, run `protoc object_detection/protos/*.proto --python_out=.`,
      and only then install the package again.
    zh: >-
      Python 导入的那份 Object Detection API 还没有编译 `.proto` 文件。请在 `models/research` 下执行 `protoc object_detection/protos/*.proto --python_out=.`，之后再重新安装该包。
  provenance:
    - https://github.com/tensorflow/models/issues/1562
    - https://github.com/sglvladi/TensorFlowObjectDetectionTutorial/issues/105
  examples:
    - "ImportError: cannot import name 'eval_pb2' from 'object_detection.protos'"

- id: tf-plugin-duplicate-kernels
  match: "Multiple OpKernel registrations match NodeDef at the same priority"
  unless_regex: '\bmetal\b|\bM[1-4]\b|macos|REGISTER_KERNEL'
  certainty: hint
  advice:
    en: >-
      Two sets of GPU kernels are registered, which happens when a device plugin such as
      `tensorflow-directml-plugin` is installed beside a CUDA build of TensorFlow. To use CUDA,
      uninstall the plugin. To use the plugin, replace `tensorflow` and `tensorflow-gpu` with
      `tensorflow-cpu`.
    zh: >-
      有两套 GPU 算子被同时注册，常见于 `tensorflow-directml-plugin` 等设备插件与 CUDA 版 TensorFlow 装在一起。要用 CUDA，请卸载插件；要用插件，请把 `tensorflow` 和 `tensorflow-gpu` 换成 `tensorflow-cpu`。
  source: https://github.com/tensorflow/tensorflow/issues/55226
  provenance: https://github.com/microsoft/tensorflow-directml-plugin/issues/216
  examples:
    - "InvalidArgumentError: Multiple OpKernel registrations match NodeDef at the same priority '{{node Fill}}'"

- id: tf-jit-failed
  match: "JIT compilation failed."
  context: "tensorflow"
  unless:
    - "xla_gpu_cuda_data_dir"
    - "libdevice"
  unless_regex: 'fuzz|\braw_ops\.'
  certainty: hint
  advice:
    en: >-
      TensorFlow compiles some GPU kernels at run time, and that usually fails because CUDA's
      `libdevice.10.bc` is not found. Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`, where `DIR` is
      the folder that contains `nvvm/libdevice`, such as the root of the CUDA toolkit.
    zh: >-
      TensorFlow 会在运行时编译部分 GPU 算子，失败的原因通常是找不到 CUDA 的 `libdevice.10.bc`。请设置 `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`，其中 `DIR` 是包含 `nvvm/libdevice` 的目录，例如 CUDA 工具包的根目录。
  source: https://github.com/tensorflow/tensorflow/issues/57162
  examples:
    - "tensorflow.python.framework.errors_impl.UnknownError: JIT compilation failed. [Op:Pow]"
