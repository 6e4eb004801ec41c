product: PaddlePaddle
package: paddle
required: [description, reproduction, log, version, os]
required_if:
  gpu: [cuda]
environment_help:
  en: '`python -c "import paddle; print(paddle.__version__)"` prints the version; if the import fails, use `pip list`.'
  zh: '运行 `python -c "import paddle; print(paddle.__version__)"` 可以查看版本；如果无法导入，请用 `pip list` 查看。'
kind_labels:
  bug: [type/bug-report, type/build]
  feature: [type/feature-request]
# Examples in FastDeploy's template, which reporters either leave or overwrite in place.
template_text:
  - fastdeploy-linux-gpu-0.8.0
  - 如 Nvidia GPU 3080TI, CUDA 11.2 CUDNN 8.3
  - Python(3.7或3.8等)
  - e.g. Nvidia GPU 3080Ti CUDA 11.2 CUDNN 8.3
  - e.g. Python 3.8
template_regex:
  - 'Linux x64\(Ubuntu 18\.04\) / Windows x64\(Windows10\) / Mac[^\n]*'
noise:
  - '^windows not support stack backtrace|please note: device|you can improve performance|use OMP_NUM_THREADS wisely'
  - 'the following exception is not an EOF exception'
wrappers:
  # The frame that Paddle prints around its message.
  - 'error message summary:\s*$|\[operator < \w+ > error\]|operator \w+ raises an? .+ exception|\[(?:Signal|Time)Info: '
  - 'EnforceNotMet:[\s*_-]*(?:$|C\+\+|invoke operator)|Error: +in transformed code|FatalError: .(?:Process abort|Termination) signal'
  - '\b(?:Runtime|OS|Value|System)Error: *$|Error: unknown exception\s*$'
  # FastDeploy names the function that logs, and gives the message on the next line.
  - '\(\d+\)::[\w:]+\s*$'
  # What follows from an earlier failure.
  - 'can not import (?:paddle|avx|noavx) core|name ''(?:libpaddle|core_avx|core_noavx)'' is not defined'
  - 'ABORT!!! Out of all|blocking queue is killed because|\[hint: expected killed_|AssertionError: [\w ]+ initialize failed'
