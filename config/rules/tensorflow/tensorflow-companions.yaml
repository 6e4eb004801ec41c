# Packages that TensorFlow brings along: TensorBoard, absl flags, ml_dtypes and NumPy.

- id: tensorboard-duplicate-plugins
  match: "Duplicate plugins for name projector"
  unless_said: 'ensorboard[\w.-]*dist-info'
  advice:
    en: >-
      TensorBoard is installed twice. Run `pip uninstall -y tensorboard tb-nightly` until neither is
      found, delete any leftover `~ensorboard*` or `tensorboard-*.dist-info` folder in
      `site-packages`, then install `tensorboard` once.
    zh: >-
      环境里装了两份 TensorBoard。请反复执行 `pip uninstall -y tensorboard tb-nightly` 直到两者都不存在，删除 `site-packages` 中残留的 `~ensorboard*` 或 `tensorboard-*.dist-info` 目录，再重新安装 `tensorboard`。
  source: https://github.com/tensorflow/tensorboard/issues/3536
  provenance:
    - https://github.com/pytorch/pytorch/issues/22676
    - https://github.com/tensorflow/tensorboard/issues/2919
  examples: "ValueError: Duplicate plugins for name projector"

- id: tf-non-ascii-log-path
  regex: 'FailedPreconditionError: [^\n]* is not a directory'
  context_regex: '\b[A-Z]:[\\/][^\s"'',:]*[^\x00-\x7F\P{L}][^\s"'',:]*[\\/]'
  advice:
    en: >-
      On Windows, TensorFlow mishandles paths with non-ASCII characters, even in a parent of a
      relative path, and TensorBoard writes its logs through TensorFlow whenever that is installed.
      Move the project, or point the log folder, to a path made only of ASCII characters, such as
      `C:\logs`.
    zh: >-
      在 Windows 上，TensorFlow 无法正确处理含中文等非 ASCII 字符的路径，即使这些字符只出现在相对路径的上级目录中；而只要装了 TensorFlow，TensorBoard 就会通过它写日志。请把项目或日志目录放到纯英文路径下，如 `C:\logs`。
  provenance:
    - https://github.com/bubbliiiing/unet-pytorch/issues/84
    - https://github.com/tensorflow/tensorboard/issues/861
  examples:
    - "  File \"D:\\毕业设计\\train.py\", line 9, in <module>\ntensorflow.python.framework.errors_impl.FailedPreconditionError: logs is not a directory"
  near_misses:
    - "  File \"D:\\work\\train.py\", line 9, in <module>\ntensorflow.python.framework.errors_impl.FailedPreconditionError: logs is not a directory"

- id: absl-flag-twice
  regex: 'DuplicateFlagError: The flag ''[\w-]+'' is defined twice'
  unless_said: 'restart|重启'
  certainty: hint
  advice:
    en: >-
      Flags are global to the Python process. In Jupyter or Spyder, a second run defines them again,
      so restart the kernel or run the script from a terminal. If the message names two different
      modules, rename the flag in yours or import only one of them; `absl.logging` already takes
      `log_dir` and `verbosity`.
    zh: >-
      flag 在整个 Python 进程中是全局的。在 Jupyter 或 Spyder 中第二次运行会重复定义，请重启内核，或在终端中运行脚本。如果报错指出的是两个不同的模块，请给自己的 flag 改名，或只导入其中一个；`log_dir` 和 `verbosity` 已被 `absl.logging` 占用。
  provenance:
    - https://github.com/williamleif/GraphSAGE/issues/108
    - https://github.com/abseil/abseil-py/issues/130
  examples:
    - "absl.flags._exceptions.DuplicateFlagError: The flag 'batch_size' is defined twice. First from train.py, Second from train.py."

- id: absl-notebook-flag
  match: "Unknown command line flag 'f'"
  unless_said: 'sys\.argv|DEFINE_string'
  advice:
    en: >-
      Jupyter and Colab start the kernel with a `-f` argument, which the flag parser does not know.
      Run `import sys; sys.argv = sys.argv[:1]` before any flag is read, or run the code as a
      script.
    zh: >-
      Jupyter 和 Colab 启动内核时会带上 `-f` 参数，flag 解析器不认识它。请在读取任何 flag 之前执行 `import sys; sys.argv = sys.argv[:1]`，或把代码作为脚本运行。
  provenance:
    - https://github.com/google-research/bleurt/issues/4
    - https://github.com/googlecolab/colabtools/issues/1323
  examples: "absl.flags._exceptions.UnrecognizedFlagError: Unknown command line flag 'f'"
  near_misses: "absl.flags._exceptions.UnrecognizedFlagError: Unknown command line flag 'fp16'"

- id: ml-dtypes-too-new
  match: "module 'ml_dtypes' has no attribute 'float8_e4m3b11'"
  unless_said: 'ml.dtypes ?(?:==|<)'
  advice:
    en: >-
      `ml_dtypes` 0.3 removed this name, which older JAX releases use, and TensorFlow imports JAX
      when it is installed. Run `pip install ml_dtypes==0.2.0`, or upgrade `jax` and `jaxlib`
      together; if you do not use JAX, uninstall both.
    zh: >-
      `ml_dtypes` 0.3 移除了这个名称，而旧版 JAX 仍在使用；只要装了 JAX，TensorFlow 就会导入它。请执行 `pip install ml_dtypes==0.2.0`，或同时升级 `jax` 和 `jaxlib`；如果用不到 JAX，也可以把两者卸载。
  provenance:
    - https://github.com/jax-ml/jax/issues/17693
    - https://github.com/onnx/tensorflow-onnx/issues/2245
  examples: "AttributeError: module 'ml_dtypes' has no attribute 'float8_e4m3b11'"

- id: ml-dtypes-too-old
  regex: 'module ''ml_dtypes'' has no attribute ''(?:float8_e8m0fnu|float8_e3m4|float4_e2m1fn)'''
  unless_said: 'ml.dtypes ?>'
  advice:
    en: >-
      This type needs `ml_dtypes` 0.5 or later: run `pip install -U ml_dtypes`. TensorFlow 2.18.0
      and older hold it at an earlier version; in that case upgrade TensorFlow too, or install an
      older release of the package that fails, usually `onnx` or `jax`.
    zh: >-
      这个类型需要 `ml_dtypes` 0.5 及以上，请执行 `pip install -U ml_dtypes`。TensorFlow 2.18.0 及更早版本会把它限制在旧版本；这种情况下请同时升级 TensorFlow，或给出错的包（通常是 `onnx` 或 `jax`）安装较旧的版本。
  provenance: https://github.com/onnx/ir-py/issues/187
  examples: "AttributeError: module 'ml_dtypes' has no attribute 'float4_e2m1fn'"

- id: tf-numpy-handle
  regex:
    - 'Unable to convert function return value to a Python type! The signature was\s+\(\) -> handle'
  context:
    - "tensorflow"
    - "bfloat16"
  unless:
    - "compiled against API version"
    - "compiled using NumPy 1"
    - "compiled against ABI version"
  unless_said: 'numpy ?(?:==|<)'
  unless_regex: 'pyinstaller|PyiFrozen|pyimod0|File "tensorflow[/\\]'
  certainty: hint
  advice:
    en: >-
      This TensorFlow release cannot load the installed NumPy, which is either NumPy 2 or older than
      the one it was built with. For TensorFlow 2.8 to 2.13, run `pip install numpy==1.23.5` and
      restart Python.
    zh: >-
      当前的 TensorFlow 无法加载已安装的 NumPy：要么装的是 NumPy 2，要么比它编译时用的版本更旧。TensorFlow 2.8 到 2.13 请执行 `pip install numpy==1.23.5`，然后重启 Python。
  source: https://github.com/tensorflow/tensorflow/issues/57106
  provenance: https://github.com/CorentinJ/Real-Time-Voice-Cloning/issues/1183
  examples:
    - "import tensorflow as tf\nTypeError: Unable to convert function return value to a Python type! The signature was\n\t() -> handle"
  near_misses:
    - "TypeError: Unable to convert function return value to a Python type! The signature was\n\t(self: Meta) -> Params"
    - "  File \"tensorflow\\python\\framework\\dtypes.py\", line 37, in <module>\nTypeError: Unable to convert function return value to a Python type! The signature was\n\t() -> handle"
