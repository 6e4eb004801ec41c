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
  - '^[-* ]*(?:先执行`examples`|如若`examples`|提供复现问题的|注意性能测试|附上详细的问题日志|FastDeploy的Predict)[^\n]*'
  - '如果您是自行编译的FastDeploy[^\n]*|Please attach the log file if[^\n]*'
  # PaddleHub's, whose reporters type their own numbers over the example.
  - '例如PaddleHub[\w.]+,PaddlePaddle1\.6\.2'
  - '请您描述系统类型(?:,? ?(?:例如)?Linux/Windows/MacOS/?)?'
  - '(?:版本|环境|信息|硬件|CPU|GPU|标题)[】*]*:? ?[ \t]*((?:请您?(?:填写|提供)|如为报错|简洁、|请包含|预测若用)[^\n]*?)(?:[ \t]{2,}|:[ \t]|[ \t]*$|\s\d\)|,例如)'
  - '^(?:为使您的问题|如果您没有查询到|在留下您的)[^\n]*'
  # Paddle's advice on a missing library names every system.
  - '- (?:Linux|Windows): set (?:LD_LIBRARY_)?PATH by|For instance, download cudnn-\S+'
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
packages:
  paddle:
    names: [paddle paddle, paddle, padddle, paddel, 飞桨, fluid, paddle inference, paddle 框架, paddle 预测库, 框架版本]
    value: '[0-3]\.\d{1,2}(?:\.\d{1,2})?<suffix>|develop\b|<commit>'
    formats:
      wheel-or-image: {regex: '(?:/paddlepaddle(?:[_-]gpu)?-|paddlepaddle/paddle:)(<number><suffix>)', example: 'paddlepaddle/paddle:2.6.1'}
      inference-library: {regex: 'paddle-?inference-lib\S*/([0-3]\.\d\.\d)', example: paddle-inference-lib/2.3.0/cxx_c}
    hints:
      # Before 2.0, FastDeploy shipped its own copy.
      fastdeploy: {regex: 'fastdeploy[^\n\d]{0,32}(?:64-(?:gpu-)?)?([01]\.\d\.\d)', example: fastdeploy-gpu-python 1.0.7}
    neighbours: [paddle hub, paddle ocr, paddle nlp, paddle speech, paddle slim, x2paddle, paddle2onnx, serving, fastdeploy-gpu, onnx, torch, pytorch]
fields:
  device:
    formats:
      kunlun: {regex: '\b([KR]200)\b', example: 昆仑K200}
  cuda:
    formats:
      device-log: {regex: 'runtime api version: (<cuda_release>)', example: 'Driver API Version: 12.0, Runtime API Version: 11.7'}
      # In 1.x, the last digit is cuDNN's.
      wheel-suffix:
        regex: 'paddlepaddle(?:[_-]gpu)?<gap><number>\.?post(?:(10)([0-2])|(1[12])(\d)|([89]|10)[57])\b'
        example: paddlepaddle-gpu==2.4.2.post117
