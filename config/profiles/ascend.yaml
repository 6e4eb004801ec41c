# Ascend runs several frameworks, so `version` is that of whichever the report names.
product: MindSpore / PyTorch / TensorFlow
package: ascend_framework
required: [description, reproduction, log, version, cann]
environment_help:
  en: "`pip list` shows the framework's version."
  zh: "框架版本可以用 `pip list` 查看。"
packages:
  ascend_framework:
    names: [mindspore, mindspore ascend, mindspore lite, pytorch, torch, tensorflow, tf, paddle, paddlepaddle, vllm ascend, 框架]
    formats:
      template-entry: {regex: '/(?:mindspore|pytorch|tensorflow)<version_gap>(?:[a-z]+ ?)?(<version>)', example: 'Tensorflow/Pytorch/MindSpore 版本: 2.3.0'}
      source-build: {regex: 'mindspore<version_gap>(<branch>|<commit>)', example: 'MindSpore version: master'}
    neighbours: [cann]
fields:
  driver:
    formats:
      npu-smi: {regex: '(?:driver|驱动|npu-smi)<gap>(\d{2}\.\d\.(?:rc)?\d[\w.]*)', example: npu-smi 23.0.rc2}
  cann:
    formats:
      toolkit-path: {regex: '(?:ascend-toolkit/|cann-toolkit_)(<number><stage>*)', example: /usr/local/Ascend/ascend-toolkit/8.0.RC1/lib64}
# The choices in MindSpore's issue template.
template_regex:
  - '^>[ \t]*`/device \w+`[^\n]*'
