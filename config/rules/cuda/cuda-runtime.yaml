# CUDA failures in a running program: the state of the device, and kernels that will not launch.

- id: cuda-unknown-error-at-start
  match: 'CUDA unknown error - this may be due to an incorrectly set up environment'
  unless_regex: '\bwsl|[a-z]:\\'
  unless_said: 'reboot|nvidia.uvm|重启'
  when: {platform: linux}
  certainty: hint
  advice:
    en: >-
      Despite the message, the cause is usually the driver's `nvidia_uvm` module, left unusable by a
      suspend or a driver update. Stop all GPU programs and run `sudo modprobe -r nvidia_uvm && sudo
      modprobe nvidia_uvm` on the host, or reboot. In a container, also check that `/dev/nvidia-uvm`
      exists.
    zh: >-
      虽然报错提到环境变量，但原因通常是驱动的 `nvidia_uvm` 模块在系统休眠或驱动更新后失效。请停止所有使用 GPU 的程序，在宿主机上执行 `sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm`，或直接重启。在容器中还应确认 `/dev/nvidia-uvm` 存在。
  provenance:
    - https://github.com/pytorch/pytorch/issues/49081
    - https://github.com/pytorch/pytorch/issues/88639
  examples:
    - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment'
  near_misses:
    - "OS: Windows 11\nRuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment"

- id: cuda-exclusive-mode
  regex: 'CUDA-capable (devices are|device\(s\) is/are) busy or unavailable'
  context_regex: '\bE\. (Process|Thread)\b'
  unless_said: 'exclusive|独占'
  certainty: hint
  advice:
    en: >-
      `nvidia-smi` shows a GPU in exclusive compute mode (`E. Process`), where a second process is
      refused. Choose a free GPU with `CUDA_VISIBLE_DEVICES` and start one process per GPU, or have
      an administrator allow sharing with `nvidia-smi -c DEFAULT`.
    zh: >-
      `nvidia-smi` 显示 GPU 处于独占计算模式（`E. Process`），第二个进程会被拒绝。请用 `CUDA_VISIBLE_DEVICES` 选择空闲的 GPU，并保证每张卡只运行一个进程；或请管理员执行 `nvidia-smi -c DEFAULT` 允许共享。
  provenance:
    - https://github.com/NVIDIA/DIGITS/issues/2005
    - https://github.com/pytorch/pytorch/issues/3871
  examples:
    - "| N/A   35C    P0    63W / 235W |     74MiB / 11439MiB |      0%   E. Process |\n\nRuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable"
  near_misses:
    - 'RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable'

- id: cuda-attention-no-kernel
  match: 'cutlassF: no kernel found to launch'
  unless_regex: '\b([AH][18]00|A10G?|A6000|L40S?|RTX ?[345]0\d0)\b'
  certainty: fix
  advice:
    en: >-
      This usually means `bfloat16` attention on a GPU older than Ampere, such as a T4, V100 or RTX
      20 card, which has no kernel for it. Load the model with `torch_dtype=torch.float16`, or
      choose the project's fp16 option. If the output then turns into NaN, use `float32`.
    zh: >-
      这通常是因为在 Ampere 之前的 GPU（如 T4、V100、RTX 20 系列）上以 `bfloat16` 计算注意力，而这些显卡没有对应的 kernel。请用 `torch_dtype=torch.float16` 加载模型，或选择项目的 fp16 选项。如果输出因此出现 NaN，请改用 `float32`。
  provenance:
    - https://github.com/QwenLM/Qwen3/issues/710
    - https://github.com/fishaudio/fish-speech/issues/7
  examples:
    - 'RuntimeError: cutlassF: no kernel found to launch!'
  near_misses:
    - "GPU: RTX 4090\nRuntimeError: cutlassF: no kernel found to launch!"
