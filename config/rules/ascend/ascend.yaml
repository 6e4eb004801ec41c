# Ascend NPUs: CANN, torch_npu, MindSpore and the TensorFlow adapter.

- id: ascend-geop
  match: "GEOP::::DoRunAsync Failed"
  unless: "Error Message is"
  certainty: hint
  advice:
    en: >-
      This line only says that the graph failed on the NPU; the reason is in the CANN log. Look in
      `$HOME/ascend/log/plog`, or rerun with `ASCEND_SLOG_PRINT_TO_STDOUT=1` and
      `ASCEND_GLOBAL_LOG_LEVEL=1`, and post the first `[ERROR]` with the lines around it.
    zh: >-
      这一行只说明图在 NPU 上运行失败，具体原因在 CANN 日志里。请查看 `$HOME/ascend/log/plog`，或设置 `ASCEND_SLOG_PRINT_TO_STDOUT=1` 和 `ASCEND_GLOBAL_LOG_LEVEL=1` 后重跑，贴出第一条 `[ERROR]` 及其前后内容。
  source: https://www.hiascend.com/document/detail/zh/canncommercial/5046/troublemanagement/logreference/atlaslog_24_0005.html
  examples: ["F tf_adapter/kernels/geop_npu.cc:660] GeOp3_0GEOP::::DoRunAsync Failed"]
  near_misses:
    - "InternalError: GeOp3_0GEOP::::DoRunAsync Failed\nError Message is :\nE19999: Inner Error"

- id: ascend-geop-shuffle
  match: "GEOP::::DoRunAsync Failed"
  context: "Filling up shuffle buffer"
  unless: "Shuffle buffer filled"
  certainty: hint
  advice:
    en: >-
      The NPU may have timed out waiting for data while the shuffle buffer was filling. If that line
      comes just before the failure, use a smaller `buffer_size` in `shuffle`, or set
      `enable_data_pre_proc=False`. The first `[ERROR]` in `$HOME/ascend/log/plog` gives the actual
      reason.
    zh: >-
      可能是 shuffle 缓冲区填充太久，NPU 等待数据超时。如果这行日志紧挨在报错之前，请减小 `shuffle` 的 `buffer_size`，或设置 `enable_data_pre_proc=False`。确切原因见 `$HOME/ascend/log/plog` 中的第一条 `[ERROR]`。
  outranks: [ascend-geop]
  source: https://www.hiascend.com/document/detail/zh/canncommercial/700/modeldev/tfmigr1/tfmigr1_000106.html
  examples:
    - "I shuffle_dataset_op.cc:145] Filling up shuffle buffer (this may take a while): 900 of 50000\nF tf_adapter/kernels/geop_npu.cc:660] GeOp3_0GEOP::::DoRunAsync Failed"
  near_misses: ["F tf_adapter/kernels/geop_npu.cc:660] GeOp3_0GEOP::::DoRunAsync Failed"]

- id: ascend-env
  regex: 'lib(?P<library>hccl|ascendcl|ge_runner|acl_op_compiler|ascend_protobuf|atb)\.so[\d.]*: cannot open shared object file'
  certainty: fix
  advice:
    en: >-
      The CANN libraries are not on the search path of this process. Run `source
      /usr/local/Ascend/ascend-toolkit/set_env.sh` (adjust it to your install folder) in the shell
      or script that starts the program. If there is no such file, install the CANN toolkit first.
    zh: >-
      当前进程的搜索路径里没有 CANN 的库。请在启动程序的终端或脚本中执行 `source /usr/local/Ascend/ascend-toolkit/set_env.sh`（按实际安装位置调整）。如果没有这个文件，请先安装 CANN toolkit。
  variants:
    - when: {library: 'atb'}
      advice:
        en: >-
          `libatb.so` belongs to the NNAL package, which is installed apart from the CANN toolkit.
          Install it if it is missing, and run `source /usr/local/Ascend/nnal/atb/set_env.sh` after
          the `set_env.sh` of the toolkit.
        zh: >-
          `libatb.so` 属于 NNAL 包，需要在 CANN toolkit 之外单独安装。装好后，请先 source toolkit 的 `set_env.sh`，再执行 `source /usr/local/Ascend/nnal/atb/set_env.sh`。
      examples: ["OSError: libatb.so: cannot open shared object file: No such file or directory"]
  outranks: [ms-device-target]
  provenance:
    - https://github.com/vllm-project/vllm-ascend/blob/0245d4b7f18e735da35de32f9439830324ce77c0/docs/source/faqs.md
    - https://github.com/vllm-project/vllm-ascend/issues/262
  examples:
    - "ImportError: libhccl.so: cannot open shared object file: No such file or directory"
    - "atc.bin: error while loading shared libraries: libascend_protobuf.so.3.13.0.0: cannot open shared object file"

- id: ascend-torch-npu-version
  regex: 'lib(?:torch_npu|op_plugin_atb)\.so: undefined symbol(?:: (?P<symbol>\w+))?'
  certainty: hint
  advice:
    en: >-
      `torch_npu` does not seem to match the installed PyTorch or CANN. Check in `pip list` that
      `torch` and `torch_npu` have the same version apart from `.postN`, since installing another
      package can replace `torch`, and use the CANN release paired with that `torch_npu`.
    zh: >-
      `torch_npu` 很可能与已安装的 PyTorch 或 CANN 不配套。请用 `pip list` 确认 `torch` 和 `torch_npu` 的版本除 `.postN` 外完全一致（安装其他包时 `torch` 可能被替换），并使用与该 `torch_npu` 配套的 CANN。
  variants:
    - when: {symbol: '^_ZN3atb'}
      advice:
        en: >-
          The missing symbol belongs to ATB, so the NNAL package is probably older than this
          `torch_npu` needs. Install the NNAL and CANN releases paired with it, and source that
          NNAL's `atb/set_env.sh`.
        zh: >-
          缺少的符号属于 ATB，很可能是 NNAL 包的版本低于当前 `torch_npu` 的要求。请安装与它配套的 NNAL 和 CANN，再 source 新版 NNAL 的 `atb/set_env.sh`。
      examples: ["OSError: /opt/env/torch_npu/lib/libop_plugin_atb.so: undefined symbol: _ZN3atb15CreateOperationE"]
  provenance:
    - https://github.com/Ascend/pytorch/issues/35
    - https://github.com/sgl-project/sglang/issues/28628
  examples:
    - "ImportError: /opt/env/torch_npu/lib/libtorch_npu.so: undefined symbol: _ZN3c105ErrorC1Ev"

- id: ms-device-target
  match: "Unsupported device target Ascend"
  regex: 'Load dynamic library:? libmindspore_ascend\S* failed'
  unless: "Unsupported device target GPU"
  certainty: hint
  advice:
    en: >-
      MindSpore could not load its Ascend plug-in, so CANN may be missing, not set up in this shell,
      or of the wrong version. Run `source /usr/local/Ascend/ascend-toolkit/set_env.sh`, check that
      CANN is the release paired with your MindSpore, and test with `mindspore.run_check()`. Without
      an NPU, set the device target to `CPU`.
    zh: >-
      MindSpore 没能加载昇腾插件，可能是 CANN 未安装、环境变量未生效或版本不配套。请执行 `source /usr/local/Ascend/ascend-toolkit/set_env.sh`，确认 CANN 与 MindSpore 版本配套，再用 `mindspore.run_check()` 验证。没有 NPU 时请把运行设备设为 `CPU`。
  provenance:
    - https://github.com/mindspore-lab/mindyolo/issues/273
    - https://github.com/mindspore-ai/mindspore/issues/236
  examples:
    - "RuntimeError: Unsupported device target Ascend. This process only supports one of the ['CPU']."

- id: ascend-oom
  match:
    - "NPU out of memory. Tried to allocate"
    - "Memory_Allocation_Failure(EL0004)"
  regex: 'EL0004: (?:\[PID: ?\d+\] )?(?:\d[\d:.-]+ )?Failed to allocate memory'
  # A request this large comes from a corrupted size.
  unless: "Tried to allocate more than 1EB"
  advice:
    en: >-
      The NPU ran out of memory. Check `npu-smi info` for other jobs on the card, and lower the
      batch size or sequence length; in vLLM, lower `--max-model-len` and
      `--gpu-memory-utilization`. With `torch_npu`,
      `PYTORCH_NPU_ALLOC_CONF=expandable_segments:True` helps when much more is reserved than
      allocated.
    zh: >-
      NPU 显存不足。请用 `npu-smi info` 查看卡上是否有其他任务，并减小 batch size 或序列长度；使用 vLLM 时请调小 `--max-model-len` 和 `--gpu-memory-utilization`。使用 `torch_npu` 时，如果 reserved 远大于 allocated，可以设置 `PYTORCH_NPU_ALLOC_CONF=expandable_segments:True` 减少碎片。
  outranks: [ascend-kernel-failed]
  provenance:
    - https://github.com/vllm-project/vllm-ascend/blob/0245d4b7f18e735da35de32f9439830324ce77c0/docs/source/faqs.md
    - https://github.com/PKU-YuanGroup/Helios/issues/62
  examples:
    - "RuntimeError: NPU out of memory. Tried to allocate 2.00 GiB"
    - "RuntimeError: Memory_Allocation_Failure(EL0004): Failed to allocate memory."
    - "RuntimeError: NPU function error\nEL0004: [PID: 41] 2025-01-01-10:00:00.123.456 Failed to allocate memory."
  near_misses:
    - "RuntimeError: NPU out of memory. Tried to allocate more than 1EB memory."

- id: ascend-kernel-failed
  match:
    - "Aicore kernel execute failed"
    - "Aicpu kernel execute failed"
    - "rtStreamSynchronize failed, ret: 507011"
  certainty: hint
  advice:
    en: >-
      An operator failed on the NPU, often through an out-of-range index, an overflow or an input it
      does not support. Rerun with `ASCEND_GLOBAL_LOG_LEVEL=1` and `ASCEND_SLOG_PRINT_TO_STDOUT=1`,
      find the operator after `fault kernel_name`, and try it alone with the same shapes and types.
    zh: >-
      某个算子在 NPU 上执行失败，常见原因是索引越界、溢出或输入不受支持。请设置 `ASCEND_GLOBAL_LOG_LEVEL=1` 和 `ASCEND_SLOG_PRINT_TO_STDOUT=1` 后重跑，根据 `fault kernel_name` 找到该算子，再用相同的形状和类型单独复现。
  provenance: https://mindspore.cn/tutorials/en/r2.10.0/debug/error_analysis/cann_error_cases.html
  examples:
    - "RuntimeError: EZ9999: Inner Error!\nAicore kernel execute failed, device_id=0, stream_id=4"
  near_misses: ["RuntimeError: EZ9999: Inner Error!"]

- id: ascend-kernels-package
  match: ["Get path and read binary_info_config.json failed", "Parse dynamic kernel config fail"]
  # Basic operators only: a custom one lacks its binary for other reasons.
  regex: '\bOp (?:Cast|Add|Mul|Equal|Slice|Fill|ZerosLike|OnesLike|Transpose|MatMul(?:V\d)?) does not has any binary'
  certainty: hint
  advice:
    en: >-
      CANN found no binary operators for this chip. Install the kernels package
      (`Ascend-cann-kernels-*`) that matches both the chip in `npu-smi info` and the toolkit
      version, and source `set_env.sh` again. A chip shown as plain `910B` takes the `910` package;
      `910b` is for `910B1` to `910B4`. If the right one is already there, check that the project
      supports this chip.
    zh: >-
      CANN 没有找到这款芯片的二进制算子。请安装与 `npu-smi info` 所示芯片及 toolkit 版本都匹配的算子包（`Ascend-cann-kernels-*`），再重新 source `set_env.sh`。芯片名只显示 `910B` 时应安装 `910` 的包，`910b` 的包适用于 `910B1` 至 `910B4`。如果已经装对，请确认项目是否支持这款芯片。
  outranks: [ascend-kernel-failed]
  provenance:
    - https://github.com/vllm-project/vllm-ascend/issues/237
    - https://github.com/vllm-project/vllm-ascend/issues/573
    - https://github.com/hiyouga/LlamaFactory/issues/3796
  examples:
    - "RuntimeError: call aclnnAdd failed, detail:EZ9999: Parse dynamic kernel config fail."
    - "RuntimeError: call aclnnCast failed, detail:EZ9999: Op Cast does not has any binary."
  near_misses: ["RuntimeError: call aclnnMyScan failed, detail:EZ9999: Op MyScan does not has any binary."]

- id: hccl-timeout
  match: ["wait socket establish timeout", "The wait execution of the Notify register times out"]
  regex: '(?-i:\bEI000[26][:)])'
  certainty: hint
  advice:
    en: >-
      This rank timed out waiting for another, which may have crashed, fallen behind or be
      unreachable. Find the earliest error in the logs of all ranks, and check the network between
      the devices. If a rank is only slow, raise `HCCL_CONNECT_TIMEOUT` (for `EI0006`) or
      `HCCL_EXEC_TIMEOUT` (for `EI0002`).
    zh: >-
      当前 rank 等待其他 rank 超时，对方可能已崩溃、执行过慢或网络不通。请在所有 rank 的日志中找出最早的报错，并检查设备之间的网络。如果只是某个 rank 较慢，可以调大 `HCCL_CONNECT_TIMEOUT`（对应 `EI0006`）或 `HCCL_EXEC_TIMEOUT`（对应 `EI0002`）。
  outranks: [ascend-kernel-failed]
  source: https://www.hiascend.com/document/detail/zh/canncommercial/80RC3/developmentguide/maintenref/troubleshooting/atlaserrorcode_15_0242.html
  provenance: https://www.hiascend.com/document/detail/zh/canncommercial/601/troublemanagement/troubleshooting/troubleshooting_0109.html
  examples:
    - "RuntimeError: EI0002: The wait execution of the Notify register times out."
    - "[ERROR] HCCL(41,python): wait socket establish timeout, role[0] rank[1]"

- id: ascend-device-busy
  match:
    - "dcmi model initialized failed, because the device is used"
    - "dcmi module initialize failed. ret is -8005"
  # A scheduler hands out virtual NPUs, so there is no `--device` to change.
  unless_regex: '\bHAMi\b|\bvNPU'
  certainty: hint
  advice:
    en: >-
      Another container may be holding this NPU, since a card is normally given to one container at
      a time. Stop that container, or start yours with a free card (`--device /dev/davinciN`).
    zh: >-
      这张 NPU 可能已被另一个容器占用，一张卡通常同时只能分给一个容器。请停止那个容器，或在启动时换一张空闲的卡（`--device /dev/davinciN`）。
  provenance:
    - https://github.com/vllm-project/vllm-ascend/issues/2698
    - https://github.com/vllm-project/vllm-ascend/issues/632
  examples: ["dcmi model initialized failed, because the device is used. ret is -8020"]
  near_misses:
    - "In a pod scheduled by HAMi:\ndcmi module initialize failed. ret is -8005"
