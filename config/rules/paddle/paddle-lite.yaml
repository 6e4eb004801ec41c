# Paddle Lite: converting models with opt, and running them on devices.

- id: lite-segfault
  match:
    - 'Segmentation fault'
    - 'Fatal signal 11 (SIGSEGV)'
    - 'Exit status 139'
  context_regex: 'GLOG_v ?= ?[4-9]'
  unless_regex: '#0+ +(?:pc |0x)'
  profiles: [paddle-lite]
  certainty: hint
  advice:
    en: >-
      The log has no backtrace, so it does not show the cause. If you run on an NPU or GPU, does it
      still crash with the `cpu` target? If the device has gdb, run the program under `gdb --args`
      with the same variables and arguments, enter `run` and then `bt`, and post the result with the
      device's system and driver or SDK versions.
    zh: >-
      日志里没有调用栈，还无法判断原因。如果用的是 NPU 或 GPU，请确认换成 `cpu` 后是否仍然崩溃。如果设备上有 gdb，请用相同的环境变量和参数通过 `gdb --args` 运行程序，依次输入 `run`、`bt`，并贴出结果以及设备的系统版本和驱动或 SDK 版本。
  outranks: [segfault-no-trace]
  fallback: true
  source: https://github.com/PaddlePaddle/Paddle-Lite/blob/2b1a345b7e412c0c7b793f5871d9904493db58e4/docs/demo_guides/eeasytech_npu.md
  provenance: https://github.com/PaddlePaddle/Paddle-Lite/issues/10494
  examples: "export GLOG_v=5; ./demo model.nb\nSegmentation fault"
  near_misses:
    - "./demo model.nb\nSegmentation fault"
    - "export GLOG_v=5; ./demo model.nb\nSegmentation fault\n#0  0x0000ffff in main ()"

- id: lite-segfault-no-log
  match:
    - 'Segmentation fault'
    - 'Fatal signal 11 (SIGSEGV)'
    - 'Exit status 139'
  unless_regex:
    - 'GLOG_v ?= ?[4-9]'
    - '#0+ +(?:pc |0x)'
  profiles: [paddle-lite]
  certainty: hint
  advice:
    en: >-
      This line does not show the cause. Check that `opt`, the library and its headers are all of
      the same version, and that every input of the model is filled. Then run again after
      `export GLOG_v=5` and post the whole log.
    zh: >-
      仅凭这一行还无法判断原因。请确认 `opt`、预测库和头文件是同一个版本，并且模型的每个输入都已赋值。然后执行 `export GLOG_v=5` 重新运行，贴出完整日志。
  outranks: [segfault-no-trace]
  fallback: true
  source: https://github.com/PaddlePaddle/Paddle-Lite/blob/0396fb25345f2c5bb51c8cc36cb870b5f1b58247/docs/quick_start/faq.md
  provenance:
    - https://github.com/PaddlePaddle/Paddle-Lite/issues/9313
    - https://github.com/PaddlePaddle/Paddle-Lite/issues/4152
  examples: "./demo model.nb\nSegmentation fault"
  near_misses: "export GLOG_v=5; ./demo model.nb\nSegmentation fault"

- id: lite-unknown-cpu
  match: 'Unknow cpu arch'
  certainty: harmless
  advice:
    en: >-
      This CPU is not in Paddle Lite's table of known cores. Lite logs that and carries on, and the
      line also appears in runs that succeed.
    zh: >-
      这款 CPU 不在 Paddle Lite 的已知核心列表里。Lite 只是记录一下并继续运行，正常运行的日志里也会出现这一行。
  source: https://github.com/PaddlePaddle/Paddle-Lite/blob/2b1a345b7e412c0c7b793f5871d9904493db58e4/docs/demo_guides/eeasytech_npu.md
  provenance: https://github.com/PaddlePaddle/Paddle-Lite/issues/9295
  examples: "# What does \"Unknow cpu arch: 3079\" mean?\n\nThe results are right. Can I ignore this warning?"

- id: lite-libgomp-version
  match: 'libgomp.so.1: no version information available'
  profiles: [paddle-lite]
  certainty: harmless
  advice:
    en: >-
      The `libgomp` on the device carries no symbol versions, and the loader only warns about it. To
      silence it, ship the `libgomp.so.1` of the toolchain that built the library.
    zh: >-
      设备上的 `libgomp` 不带符号版本信息，加载器只是给出警告。如果想消除它，可以带上编译预测库所用工具链里的 `libgomp.so.1`。
  source: https://github.com/PaddlePaddle/Paddle-Lite/issues/10494
  examples: "# What does \"libgomp.so.1: no version information available\" mean?\n\nThe results are right. Can I ignore this warning?"

- id: lite-nb-missing
  regex: 'Check failed: (?:fp|file_): Unable to open file'
  certainty: fix
  advice:
    en: >-
      Paddle Lite cannot open this model file. Give an absolute path, and check that the file is
      really on the device; `opt --optimize_out_type=naive_buffer` produces the `.nb`. To convert a
      model of two files, pass `--model_file` and `--param_file` instead of `--model_dir`.
    zh: >-
      Paddle Lite 打不开这个模型文件。请使用绝对路径，并确认文件确实在设备上；`.nb` 文件由 `opt --optimize_out_type=naive_buffer` 生成。转换由两个文件组成的模型时，请用 `--model_file` 和 `--param_file`，而不是 `--model_dir`。
  source: https://github.com/PaddlePaddle/Paddle-Lite/issues/10511
  provenance:
    - https://github.com/PaddlePaddle/Paddle-Lite/issues/5508
    - https://github.com/PaddlePaddle/Paddle-Lite/issues/6677
  examples: '[F 1/ 1 10:00:00.000 io.cc:39 BinaryFileReader] Check failed: file_: Unable to open file: model.nb'
  near_misses: 'scp: model.nb: No such file or directory'

- id: lite-opt-version
  match: 'the version of opt that transformed this model is not consistent'
  context_regex: 'Segmentation fault|Fatal signal|Check failed|Aborted|crash|wrong (?:result|output)|崩溃|闪退|段错误|结果(?:不对|错误|异常)|(?:检测|识别)不[到出]'
  certainty: hint
  advice:
    en: >-
      The model was converted by an `opt` of another version than the runtime. The warning alone
      does no harm, but with a crash or wrong results, first convert the model again with the `opt`
      of the runtime's own release.
    zh: >-
      转换模型所用的 `opt` 与预测库版本不同。这条警告本身无害，但如果出现了崩溃或结果错误，请先用与预测库同一版本的 `opt` 重新转换模型。
  outranks: [lite-segfault, lite-segfault-no-log]
  warning_is_cause: true
  source: https://github.com/PaddlePaddle/Paddle-Lite/blob/0396fb25345f2c5bb51c8cc36cb870b5f1b58247/docs/quick_start/faq.md
  provenance: https://github.com/PaddlePaddle/Paddle-Lite-Demo/issues/278
  examples: "warning: the version of opt that transformed this model is not consistent with current Paddle-Lite version.\nSegmentation fault"
  near_misses: 'warning: the version of opt that transformed this model is not consistent with current Paddle-Lite version.'

- id: lite-ops-unsupported
  regex: 'This model is not supported, because \d+ ops are not supported on(?:[^\n]*(?P<training>_grad)\b)?'
  unless_regex: '(?:更换|升级|更新).{0,20}最新|tried the (?:latest|newest)'
  certainty: hint
  advice:
    en: >-
      This `opt` has no implementation of the listed operators for the target. Look them up in the
      list of supported operators for the newest release and for `develop`, which has more: if they
      are there, use that `opt` with a runtime of the same version. If not, no option will convert
      the model; replace those operations in the network and export it again.
    zh: >-
      当前的 `opt` 在该目标上没有实现列出的算子。请在最新版本和 `develop` 分支（支持的算子更多）的算子支持列表里查找：如果已经支持，请使用对应的 `opt` 和同版本的预测库；如果没有，调整转换参数也无法解决，需要在网络中替换这些算子后重新导出。
  variants:
    - when: {training: 'grad'}
      certainty: fix
      advice:
        en: >-
          Operators that end in `_grad` mean that this is a training checkpoint. Export an inference
          model with the toolkit's `export_model.py`, `paddle.jit.save` or `save_inference_model`,
          and convert that.
        zh: >-
          以 `_grad` 结尾的算子说明传入的是训练的 checkpoint。请先用套件的 `export_model.py`、`paddle.jit.save` 或 `save_inference_model` 导出推理模型，再进行转换。
      examples: "Error: This model is not supported, because 2 ops are not supported on 'arm'. These unsupported ops are: 'adam, conv2d_grad'."
  source: https://github.com/PaddlePaddle/Paddle-Lite/blob/0396fb25345f2c5bb51c8cc36cb870b5f1b58247/docs/quick_start/faq.md
  provenance:
    - https://github.com/PaddlePaddle/Paddle-Lite/issues/4884
    - https://github.com/PaddlePaddle/Paddle-Lite/issues/10200
    - https://github.com/PaddlePaddle/PaddleSpeech/issues/2858
  examples: "Error: This model is not supported, because 2 ops are not supported on 'arm'."

- id: lite-kernel-missing
  regex:
    - 'This model is not supported, because kernel for ''\w+'' is not supported'
    - 'Check failed: \(?kernels\.size\(\) > 0'
    - 'Check failed: op: no Op found for'
    - 'RuntimeProgram\] Check failed: it != kernels\.end\(\)'
  unless_regex: 'model_optimize_tool --'
  certainty: hint
  advice:
    en: >-
      The model was probably converted for other hardware or another version than this runtime.
      Convert it yourself with the `opt` of the runtime's version, and set `--valid_targets` to what
      really runs it: `x86` on a PC (the default is `arm`), and `opencl` only with an OpenCL
      library. If a less common operator is still missing, use a library built with `with_extra=ON`.
    zh: >-
      模型转换时的目标硬件或版本很可能与当前预测库不一致。请用与预测库同版本的 `opt` 自行转换，并让 `--valid_targets` 与实际运行的硬件一致：在 PC 上用 `x86`（默认是 `arm`），只有预测库支持 OpenCL 时才用 `opencl`。如果仍缺少不常用的算子，请使用 `with_extra=ON` 的预测库。
  outranks: [lite-opt-version]
  source: https://github.com/PaddlePaddle/Paddle-Lite/blob/0396fb25345f2c5bb51c8cc36cb870b5f1b58247/docs/quick_start/faq.md
  provenance:
    - https://github.com/PaddlePaddle/Paddle-Lite/issues/8130
    - https://github.com/PaddlePaddle/Paddle-Lite/issues/8435
    - https://github.com/PaddlePaddle/PaddleOCR/issues/1343
  examples:
    - 'Check failed: op: no Op found for gru'
    - "Error: This model is not supported, because kernel for 'calib' is not supported by Paddle-Lite."
    - '[F 1/ 1 10:00:00.000 program.cc:214 RuntimeProgram] Check failed: it != kernels.end():'
  near_misses: "./model_optimize_tool --model_dir=out\nCheck failed: op: no Op found for gru"

- id: lite-model-format
  regex:
    - 'Error, Unsupported model format!'
    - 'Check failed: version == 0U \(\d+ vs\. 0\)'
  context: '--model_dir'
  certainty: hint
  advice:
    en: >-
      `--model_dir` accepts only a few fixed file names. Check the path, or name the two files of
      the exported model with `--model_file` and `--param_file` instead. If Paddle 3 exported a
      `.json`, export it again as `.pdmodel`.
    zh: >-
      `--model_dir` 只识别几种固定的文件名。请检查路径，或改用 `--model_file` 和 `--param_file` 分别指定导出模型的两个文件。如果 Paddle 3 导出的是 `.json`，请重新导出为 `.pdmodel` 格式。
  source: https://github.com/PaddlePaddle/Paddle-Lite/issues/3740
  provenance:
    - https://github.com/PaddlePaddle/Paddle-Lite/issues/10662
    - https://github.com/PaddlePaddle/Paddle-Lite/issues/4302
  examples: "paddle_lite_opt --model_dir=out\nF0101 10:00:00.000000 320 model_parser.cc:63] Check failed: version == 0U (1234 vs. 0) Only version 0 is supported"
