product: TensorFlow
package: tensorflow
required: [description, reproduction, log, version, os]
environment_help:
  en: '`python -c "import tensorflow as tf; print(tf.__version__)"` prints the version; if the import fails, use `pip list`.'
  zh: '运行 `python -c "import tensorflow as tf; print(tf.__version__)"` 可以查看版本；如果无法导入，请用 `pip list` 查看。'
kind_labels:
  bug: ["type:build/install", "type:performance"]
  feature: ["type:docs-feature"]
  question: ["type:support"]
noise:
  # Printed at every start, whatever their level.
  - 'cpu_feature_guard|unable to register cu\w+ factory|tf-trt warning|numa node|computation placer already registered'
  - 'ignore above cudart dlerror|failed call to cuinit'
wrappers:
  # Each stands above the message that it wraps.
  - 'Error: +(?:in user code|in transformed code|Graph execution error):|\d root error\(s\) found|^(?:detected at node |node: '')'
  - 'Exception encountered when calling|failed to load the native tensorflow'
