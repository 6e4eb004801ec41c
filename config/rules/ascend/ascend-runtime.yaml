# Running on Ascend: HCCL ports, data types, imports and code written for CUDA.

- id: hccl-port-in-use
  match:
    - "Failed to bind the IP port. Reason: The IP address and port have been bound already"
    - "Communication_Error_Bind_IP_Port"
  regex: 'listen on ip\[\S+\] and specific port\[\d+\] fail'
  certainty: hint
  advice:
    en: >-
      Another process holds a port that HCCL needs; by default every job on a host uses the same
      ones. Stop any workers left from an earlier run. To run jobs side by side, give each its own
      `HCCL_IF_BASE_PORT` (such as 60100 and 60200). If they share an NPU on purpose, set
      `HCCL_HOST_SOCKET_PORT_RANGE=auto` and `HCCL_NPU_SOCKET_PORT_RANGE=auto`; otherwise check that
      their `ASCEND_RT_VISIBLE_DEVICES` do not overlap.
    zh: >-
      HCCL 需要的端口已被其他进程占用，同一台机器上的任务默认使用相同的端口。请先清理上次运行残留的进程。如需同时运行多个任务，请为每个任务设置不同的 `HCCL_IF_BASE_PORT`（如 60100、60200）。如果确实要共用一张 NPU，请设置 `HCCL_HOST_SOCKET_PORT_RANGE=auto` 和 `HCCL_NPU_SOCKET_PORT_RANGE=auto`；否则请确认各任务的 `ASCEND_RT_VISIBLE_DEVICES` 没有重叠。
  outranks: [hccl-timeout, ascend-kernel-failed]
  provenance:
    - https://github.com/alibaba/ROLL/pull/421
    - https://github.com/vllm-project/vllm-ascend/pull/16205
    - https://github.com/InternLM/lmdeploy/pull/4722
  examples:
    - "RuntimeError: HCCL function error\nEJ0003: Failed to bind the IP port. Reason: The IP address and port have been bound already."
    - "[ERROR] HCCL(41,python): [HcclSocket][Listen] socket type[0], listen on ip[192.0.2.1] and specific port[16666] fail."
  near_misses: ["On Ascend 910:\nOSError: [Errno 98] Address already in use"]

- id: torch-npu-cuda-call
  match: "Torch not compiled with CUDA enabled"
  context_regex: 'torch[_-]npu'
  unless_regex: 'transfer_to_npu|vllm|sglang|\.so: cannot open shared object file'
  certainty: hint
  advice:
    en: >-
      The code calls CUDA on an NPU machine; a CUDA build of PyTorch will not help. At the call in
      the traceback, change `.cuda()` to `.npu()`, `"cuda"` to `"npu"`, or a bare device number such
      as `.to(0)` to `.to("npu:0")`. To redirect CUDA calls throughout, put `import torch_npu` and
      `from torch_npu.contrib import transfer_to_npu` at the top of the entry script.
    zh: >-
      代码在 NPU 环境中调用了 CUDA，换装 CUDA 版 PyTorch 解决不了问题。请根据调用栈找到相应位置，把 `.cuda()` 改为 `.npu()`、`"cuda"` 改为 `"npu"`，只写编号的 `.to(0)` 改为 `.to("npu:0")`；也可以在入口脚本开头加上 `import torch_npu` 和 `from torch_npu.contrib import transfer_to_npu`，自动替换 CUDA 调用。
  source: https://github.com/Ascend/docs/blob/9c65d09479b794d024e08084fd183bec2a359bdc/sources/llamafactory/faq.rst
  provenance:
    - https://github.com/Ascend/pytorch/blob/009f65d5188257a26b2f24c03a91517cd03d6070/torch_npu/contrib/transfer_to_npu.py
    - https://github.com/Ascend/pytorch/issues/16
  examples: ["torch_npu 2.1.0\nAssertionError: Torch not compiled with CUDA enabled"]
  near_misses:
    - "AssertionError: Torch not compiled with CUDA enabled"
    - "from torch_npu.contrib import transfer_to_npu\nAssertionError: Torch not compiled with CUDA enabled"

- id: ascend-no-bfloat16
  match: "not implemented for DT_BFLOAT16, should be in dtype support list"
  context_regex: '(?:\b|ascend)(?:310P\d?|910A|910 ?Pro ?[AB])\b|\b300I\b'
  unless_regex: '910B[1-4]|910C|910_93|\bA[23]\b'
  unless_said: '\bfloat16|\bfp16'
  certainty: hint
  advice:
    en: >-
      The 310P (Atlas 300I) and first-generation 910 chips do not support bfloat16. Load the model
      as float16: pass `--dtype float16` to vLLM, or set `torch_dtype` to `float16` in the model's
      `config.json`.
    zh: >-
      310P（Atlas 300I）和第一代 910 芯片不支持 bfloat16。请改用 float16 加载模型：vLLM 加上 `--dtype float16`，或把模型 `config.json` 中的 `torch_dtype` 改为 `float16`。
  provenance:
    - https://github.com/Ascend/msmodelslim/blob/27d3f2ce871039dbb4ba71271c4a6341d872d254/docs/zh/support/faq_hardware.md
    - https://github.com/vllm-project/vllm-ascend/issues/9294
  examples:
    - "Ascend 310P3\nEZ1001: Tensor self not implemented for DT_BFLOAT16, should be in dtype support list [DT_FLOAT,DT_FLOAT16,]."
  near_misses:
    - "Ascend 910B3\nEZ1001: Tensor self not implemented for DT_BFLOAT16, should be in dtype support list [DT_FLOAT,DT_FLOAT16,]."

- id: torch-npu-source-folder
  match: "No module named 'torch_npu._C'"
  context_regex: 'File "[^"\n]*torch_npu/'
  unless_regex: '-packages/torch_npu/'
  certainty: fix
  advice:
    en: >-
      Python imported `torch_npu` from its source folder, which lacks the compiled extension and
      hides the installed package. Run your command from another folder, with the built wheel
      installed.
    zh: >-
      Python 导入的是源码目录里的 `torch_npu`，它没有编译好的扩展，还遮蔽了已安装的包。请确认已安装编译出的 whl 包，再切换到其他目录运行。
  source: https://github.com/Ascend/pytorch/issues/24
  examples:
    - "  File \"/src/pytorch/torch_npu/npu/utils.py\", line 9, in <module>\nModuleNotFoundError: No module named 'torch_npu._C'"
  near_misses:
    - "  File \"/env/site-packages/torch_npu/npu/utils.py\", line 9, in <module>\nModuleNotFoundError: No module named 'torch_npu._C'"

- id: torch-npu-not-imported
  regex:
    - 'device type at start of device string: npu\b'
    - "module 'torch' has no attribute 'npu'"
  unless_regex: 'import torch_npu|No module named ''torch_npu|\.so: (?:cannot open shared object file|undefined symbol)|intel.npu|openvino|core ultra|ryzen|snapdragon|rknn|\bcuda version|\bRTX ?\d'
  certainty: hint
  advice:
    en: >-
      PyTorch knows the Ascend `npu` device only once its plug-in is loaded. Install the `torch_npu`
      release that matches your `torch` and CANN, and put `import torch_npu` right after `import
      torch`, before anything uses the device. On a machine without an Ascend NPU, choose `cpu` or
      `cuda` instead.
    zh: >-
      PyTorch 只有加载了昇腾插件才能识别 `npu` 设备。请安装与 `torch` 和 CANN 配套的 `torch_npu`，并在 `import torch` 之后、使用设备之前加上 `import torch_npu`。如果机器上没有昇腾 NPU，请把设备改为 `cpu` 或 `cuda`。
  provenance:
    - https://github.com/opendatalab/MinerU/issues/2665
    - https://github.com/pytorch/pytorch/issues/76039
  examples:
    - "RuntimeError: Expected one of cpu, cuda, xpu, privateuseone device type at start of device string: npu"
    - "AttributeError: module 'torch' has no attribute 'npu'"
  near_misses:
    - "RuntimeError: Expected one of cpu, cuda, xpu, privateuseone device type at start of device string: gpu"
    - "On an Intel NPU:\nRuntimeError: Expected one of cpu, cuda, xpu, privateuseone device type at start of device string: npu"

- id: torch-npu-fork
  match: "Cannot re-initialize NPU in forked subprocess"
  unless_said: 'VLLM_WORKER_MULTIPROC_METHOD|set_start_method'
  certainty: fix
  advice:
    en: >-
      The parent process used the NPU before it forked; even asking for the device's name is enough.
      With vLLM, run `export VLLM_WORKER_MULTIPROC_METHOD=spawn`; in your own code, call
      `multiprocessing.set_start_method("spawn")`. Either way, keep the script's start-up code under
      `if __name__ == "__main__":`.
    zh: >-
      父进程在 fork 之前已经使用了 NPU，仅查询设备名称也会触发初始化。使用 vLLM 时请执行 `export VLLM_WORKER_MULTIPROC_METHOD=spawn`；自己的代码请调用 `multiprocessing.set_start_method("spawn")`。两种情况都要把脚本的启动代码放在 `if __name__ == "__main__":` 之下。
  provenance:
    - https://github.com/hiyouga/LlamaFactory/issues/7447
    - https://github.com/tile-ai/tilelang-ascend/pull/1694
  examples: ["RuntimeError: Cannot re-initialize NPU in forked subprocess."]
  near_misses:
    - "I set VLLM_WORKER_MULTIPROC_METHOD to spawn.\n\nRuntimeError: Cannot re-initialize NPU in forked subprocess."
