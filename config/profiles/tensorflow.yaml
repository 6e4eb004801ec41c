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
# Instructions in its earlier issue templates.
template_regex:
  - '^[ \t]*(?:\d\. )?TF [12]\.0: `?python -c[^\n]*'
  - 'please share a link to\s+colab/jupyter/any notebook'
  - '<em>Please make sure that this is[^<]*</em>'
  - '^(?:include any logs|provide (?:a reproducible|the exact|links|code)|diagnose the problem|traceback\. large|the problem\. if possible)[^\n]*'
  - '^(?:you can (?:collect some|also obtain|obtain the)|we only address|build/installation issues|please go to stack|if you open a github issue)[^\n]*'
  - '^(?:describe the problem clearly|policy, we only|the tensorflow docs are open|if the conversion is successful|if including traceback)[^\n]*'
  - '^\d\. +(?:the form below|it must be a bug|it shouldn''t be a)[^\n]*'
noise:
  # Printed at every start, whatever their level.
  - 'cpu_feature_guard|unable to register cu\w+ factory|tf-trt warning|numa node|computation placer already registered'
  - 'ignore above cudart dlerror|failed call to cuinit'
wrappers:
  # Each stands above the message that it wraps.
  - 'Error: +(?:in user code|in transformed code|Graph execution error):|\d root error\(s\) found|^(?:detected at node |node: '')'
  - 'Exception encountered when calling|failed to load the native tensorflow'
packages:
  tensorflow:
    names: [tensor flow, tensorflow lite, tensorflow macos, tf, tf lite, tflite runtime]
    value: '[vr]?[012]\.\d{1,2}(?:\.\d{1,2})?<suffix>'
    formats:
      git-version: {regex: '\bv([12]\.\d{1,2}\.\d)(?:-rc\d)?-\d+-g[0-9a-f]{7}', example: v2.9.1-0-gd8ce9f9c301}
      template-answer:
        regex: '<start>(?:tensorflow|tf) (?:version|library|install)[^\n:]*(?::|\n\n)[^\n#]{0,50}?\b[vr]?([12]\.\d{1,2}(?:\.\d{1,2})?)'
        example: 'TensorFlow installation (pip package or built from source): pip, 2.9.1'
      source-build: {regex: '(?:tensorflow|tf)<version_gap>(<branch>|<commit>)', example: 'TensorFlow version: master'}
      wheel-or-image: {regex: '[/\\]tensorflow(?:[_-][cg]pu)?[-:/]v?([12]\.\d{1,2}\.\d{1,2})', example: 'tensorflow/tensorflow:2.9.1-gpu'}
      lite-dependency: {regex: 'tensorflow-?lite[\w-]*(?::| \()(<version>)', example: 'org.tensorflow:tensorflow-lite-gpu:2.9.0'}
    hints:
      nightly: {regex: '\b(tf[_-]?nightly)\b', example: pip install tf-nightly}
    not_after: ['(?:python|cuda|cudnn|ubuntu)\W*\z']
    neighbours: [keras, h5py, tensorboard]
fields:
  cuda:
    formats:
      loader-log: {regex: 'opened dynamic library libcudart\.so\.(<cuda_release>)', example: Successfully opened dynamic library libcudart.so.11.0}
