# TensorFlow messages that look like errors. Most logs have them, so the title must ask about the message.

- id: tf-cpu-instructions
  match:
    - "Your CPU supports instructions that this TensorFlow binary was not compiled to use"
    - "This TensorFlow binary is optimized"
  regex: 'TensorFlow library wasn''t compiled to use \S+ instructions'
  context_regex:
    - '\A[^\n]*(?:cpu_feature_guard|binary is optimized|CPU (?:supports )?instructions|compiled to use|rebuild TensorFlow|(?:AVX|SSE)[^\n]*(?:warning|message|警告|提示))'
    - '\b(?:what does (?:this|it) (?:message |warning )?mean|(?:worry about|ignored?|hide|suppress|silence|get rid of) (?:these|this|them|it)|(?:these|this|they) be ignored)\b|什么意思|需不需要管|有.{0,2}影响|(?:关闭|屏蔽|去掉|隐藏)这'
  unless_regex: '\A[^\n]*(?:wording|typo)'
  certainty: harmless
  advice:
    en: >-
      It only says that a build made for this CPU could be somewhat faster; TensorFlow works
      normally, and a GPU is not affected. Set `TF_CPP_MIN_LOG_LEVEL=2` before importing TensorFlow
      to hide it, along with other warnings.
    zh: >-
      它只是说针对这款 CPU 编译的版本可能更快一些；TensorFlow 可以正常工作，GPU 也不受影响。在导入 TensorFlow 之前设置 `TF_CPP_MIN_LOG_LEVEL=2` 可以隐藏它（其他警告也会一并隐藏）。
  source: https://github.com/tensorflow/tensorflow/issues/7929
  provenance: https://github.com/tensorflow/tensorflow/issues/7652
  examples:
    - "Warning: Your CPU supports instructions that this TensorFlow binary was not compiled to use: AVX2"

- id: tf-onednn-notice
  match: "oneDNN custom operations are on"
  context_regex:
    - '\A[^\n]*oneDNN custom operations'
    - '\b(?:what does (?:this|it) (?:message |warning )?mean|(?:worry about|ignored?|hide|suppress|silence|get rid of) (?:these|this|them|it)|(?:these|this|they) be ignored)\b|什么意思|需不需要管|有.{0,2}影响|(?:关闭|屏蔽|去掉|隐藏)这'
  certainty: harmless
  advice:
    en: >-
      It only says that the oneDNN CPU kernels are in use, which can change the last digits of
      floating-point results. `TF_CPP_MIN_LOG_LEVEL=1` hides such notices, and
      `TF_ENABLE_ONEDNN_OPTS=0` turns the kernels off; set either before importing TensorFlow.
    zh: >-
      它只是说启用了 oneDNN 的 CPU 算子，浮点结果的末几位可能略有不同。`TF_CPP_MIN_LOG_LEVEL=1` 可以隐藏这类提示，`TF_ENABLE_ONEDNN_OPTS=0` 可以关闭这些算子；都需要在导入 TensorFlow 之前设置。
  source: https://github.com/tensorflow/tensorflow/issues/64809
  examples: ["Message at start: oneDNN custom operations are on."]

- id: tf-factory-registered
  regex: 'Unable to register cu(?:DNN|FFT|BLAS) factory'
  context_regex:
    - '\A[^\n]*(?:register|cuDNN|cuFFT|cuBLAS)[^\n]*factory'
    - '\b(?:what does (?:this|it) (?:message |warning )?mean|(?:worry about|ignored?|hide|suppress|silence|get rid of) (?:these|this|them|it)|(?:these|this|they) be ignored)\b|什么意思|需不需要管|有.{0,2}影响|(?:关闭|屏蔽|去掉|隐藏)这'
  certainty: harmless
  advice:
    en: >-
      Recent Linux builds of TensorFlow log these lines at import, yet run normally. If
      `tf.config.list_physical_devices("GPU")` lists your card, nothing needs fixing; if it does
      not, the cause lies elsewhere in the log.
    zh: >-
      较新的 Linux 版 TensorFlow 在导入时会打印这几行，但可以正常运行。只要 `tf.config.list_physical_devices("GPU")` 能列出显卡，就无需处理；如果列不出，原因在日志的其他位置。
  source: https://github.com/tensorflow/tensorflow/issues/85604
  examples:
    - "Message at start: Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN"

- id: tf-tensorrt-notice
  match:
    - "TF-TRT Warning: Could not find TensorRT"
    - "TF-TRT Warning: Cannot dlopen some TensorRT libraries"
  context_regex:
    - '\A[^\n]*(?:TF-TRT Warning|not find TensorRT|dlopen some TensorRT)'
    - '\b(?:what does (?:this|it) (?:message |warning )?mean|(?:worry about|ignored?|hide|suppress|silence|get rid of) (?:these|this|them|it)|(?:these|this|they) be ignored)\b|什么意思|需不需要管|有.{0,2}影响|(?:关闭|屏蔽|去掉|隐藏)这'
  unless: ["TrtGraphConverter", "import tensorrt"]
  certainty: harmless
  advice:
    en: >-
      TensorRT is optional: training and ordinary inference, on a GPU too, work without it. It
      matters only if you convert models with TF-TRT.
    zh: >-
      TensorRT 是可选组件，没有它也能正常训练和推理（包括使用 GPU）。只有用 TF-TRT 转换模型时才需要安装。
  source: https://github.com/tensorflow/docs/blob/06798ba3737d595e8c5a7880b0f3fdc63053d0ff/site/en/install/pip.md
  provenance: https://github.com/keras-team/keras-io/issues/1794
  examples: ["TF-TRT Warning: Could not find TensorRT"]

- id: tf-numa-notice
  match:
    - "successful NUMA node read from SysFS had negative value"
    - "could not open file to read NUMA node"
  context_regex:
    - '\A[^\n]*\bNUMA\b'
    - '\b(?:what does (?:this|it) (?:message |warning )?mean|(?:worry about|ignored?|hide|suppress|silence|get rid of) (?:these|this|them|it)|(?:these|this|they) be ignored)\b|什么意思|需不需要管|有.{0,2}影响|(?:关闭|屏蔽|去掉|隐藏)这'
  certainty: harmless
  advice:
    en: >-
      The system reports no NUMA node for the GPU, as is usual on single-socket machines and in
      WSL2, so TensorFlow assumes node 0 and carries on. `TF_CPP_MIN_LOG_LEVEL=1`, set before the
      import, hides such notices.
    zh: >-
      系统没有给出 GPU 所属的 NUMA 节点（单路机器和 WSL2 上很常见），TensorFlow 会按节点 0 处理并继续运行。在导入之前设置 `TF_CPP_MIN_LOG_LEVEL=1` 可以隐藏这类提示。
  source: https://github.com/tensorflow/tensorflow/issues/53184
  examples: ["Warning: successful NUMA node read from SysFS had negative value (-1)"]
