# PyTorch in several processes: fork, torchrun and DistributedDataParallel.

- id: torch-cuda-fork
  match: 'Cannot re-initialize CUDA in forked subprocess'
  unless_regex:
    - '\bsglang([/\\]srt|\.launch_server| import)'
    - '\bvllm([/\\]| serve| import| version)'
  unless_said:
    - 'set_start_method'
  certainty: fix
  advice:
    en: >-
      CUDA was already in use when the process forked, and a forked child cannot use it. Call
      `torch.multiprocessing.set_start_method('spawn')` under `if __name__ == '__main__':`. If the
      child is a `DataLoader` worker, keep the dataset on the CPU and move each batch in the
      training loop.
    zh: >-
      进程 fork 之前已经初始化了 CUDA，而 fork 出的子进程无法再使用 CUDA。请在 `if __name__ == '__main__':` 下调用 `torch.multiprocessing.set_start_method('spawn')`。如果子进程是 `DataLoader` 的 worker，请让数据集留在 CPU 上，在训练循环中再移动每个 batch。
  source: https://github.com/pytorch/pytorch/blob/0b7bc35de983b8bfabcec0ad976cecf47287bef2/docs/source/notes/multiprocessing.rst
  examples: ['RuntimeError: Cannot re-initialize CUDA in forked subprocess.']
  near_misses:
    - "I call set_start_method('spawn') already.\n\nRuntimeError: Cannot re-initialize CUDA in forked subprocess."

- id: torch-ddp-unused-parameters
  regex: 'Expected to have finished reduction in the prior iteration(?:[^\n]*Since `?find_unused_parameters=True`? is (?P<detection>enabled))?'
  unless_regex: 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
  certainty: hint
  advice:
    en: >-
      DDP waits for a gradient for every trainable parameter, and some got none in the last step.
      Run with `TORCH_DISTRIBUTED_DEBUG=DETAIL` to list them, then freeze or remove them. If a
      branch is skipped on purpose, pass `find_unused_parameters=True` to `DistributedDataParallel`.
    zh: >-
      DDP 会等待每个可训练参数的梯度，而上一步中有参数没有得到梯度。请设置 `TORCH_DISTRIBUTED_DEBUG=DETAIL` 列出这些参数，再冻结或删除它们。如果某些分支本来就会被跳过，请给 `DistributedDataParallel` 传入 `find_unused_parameters=True`。
  variants:
    - when: {detection: enabled}
      advice:
        en: >-
          Unused parameters are already being detected, so probably an output of `forward` did not
          reach the loss in the last step. Run with `TORCH_DISTRIBUTED_DEBUG=DETAIL` to list the
          parameters that got no gradient, then use that output in the loss or detach it. On one
          GPU, you can drop the `DistributedDataParallel` wrapper.
        zh: >-
          未使用参数的检测已经开启，所以很可能是上一步中 `forward` 的某个输出没有参与 loss 计算。请设置 `TORCH_DISTRIBUTED_DEBUG=DETAIL` 列出没有梯度的参数，再让该输出参与 loss，或对它调用 `.detach()`。单卡训练时可以去掉 `DistributedDataParallel`。
      examples:
        - 'RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one. Since `find_unused_parameters=True` is enabled, this likely means that not all `forward` outputs participate in computing loss.'
  provenance:
    - https://github.com/open-mmlab/mmdetection/issues/2117
    - https://github.com/Wu0409/DuPL/issues/1
  examples:
    - 'RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.'

- id: torch-ddp-ready-twice
  match: 'Expected to mark a variable ready only once'
  when: {torch: '>=1.11'}
  certainty: hint
  advice:
    en: >-
      DDP got two gradients for one parameter in a single step, usually because of re-entrant
      gradient checkpointing. Pass `use_reentrant=False` to `checkpoint` (in Transformers, through
      `gradient_checkpointing_kwargs`), and turn off `find_unused_parameters` if you do not need it.
    zh: >-
      DDP 在同一步中收到了同一参数的两次梯度，通常由可重入的梯度检查点引起。请给 `checkpoint` 传入 `use_reentrant=False`（Transformers 中通过 `gradient_checkpointing_kwargs` 传入）；如无必要，请关闭 `find_unused_parameters`。
  source: https://github.com/pytorch/pytorch/issues/65537
  provenance: https://github.com/huggingface/accelerate/issues/389
  examples: ['RuntimeError: Expected to mark a variable ready only once.']

- id: torch-no-process-group
  regex: 'Default process group (has not been|is not) initialized'
  unless_regex: '\b(vllm|sglang)[/\\]'
  certainty: hint
  advice:
    en: >-
      Distributed code ran in a process that was not set up for it, often a `SyncBatchNorm` layer on
      a single GPU. Replace `SyncBN` with `BN` in the model or its config and guard
      `torch.distributed` calls with `is_initialized()`, or start with `torchrun` and call
      `init_process_group` first.
    zh: >-
      在未初始化分布式的进程中执行了分布式代码，常见于单卡运行含 `SyncBatchNorm` 的模型。请把模型或配置中的 `SyncBN` 改为 `BN`，并在调用 `torch.distributed` 前用 `is_initialized()` 判断；或者用 `torchrun` 启动并先调用 `init_process_group`。
  provenance: https://github.com/NiccoloCavagnero/PEM/issues/10
  examples:
    - 'ValueError: Default process group has not been initialized, please make sure to call init_process_group.'

- id: torch-no-launcher
  regex: 'env:// rendezvous: environment variable \w+ expected, but not set'
  certainty: fix
  advice:
    en: >-
      The script expects a launcher to set `RANK`, `WORLD_SIZE` and `MASTER_ADDR`. Start it with
      `torchrun --nproc_per_node=N script.py` instead of `python script.py`, with `N=1` for a single
      GPU.
    zh: >-
      脚本需要由启动器设置 `RANK`、`WORLD_SIZE` 和 `MASTER_ADDR`。请用 `torchrun --nproc_per_node=N script.py` 代替 `python script.py` 启动，单卡时 `N=1`。
  provenance: https://github.com/meta-llama/llama-cookbook/issues/59
  examples:
    - 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set'

- id: torch-local-rank-flag
  regex: '(unrecognized arguments: |not used by the HfArgumentParser: \['')(?P<flag>--local[-_]rank)=\d'
  certainty: fix
  advice:
    en: >-
      Since PyTorch 2.0, `torch.distributed.launch` passes `--local-rank` instead of `--local_rank`.
      Accept both with `parser.add_argument('--local-rank', '--local_rank', type=int)`, or use
      `torchrun` and read `os.environ['LOCAL_RANK']`.
    zh: >-
      从 PyTorch 2.0 起，`torch.distributed.launch` 传入的参数由 `--local_rank` 改为 `--local-rank`。请用 `parser.add_argument('--local-rank', '--local_rank', type=int)` 同时接受两种写法，或改用 `torchrun` 并读取 `os.environ['LOCAL_RANK']`。
  variants:
    - when: {flag: local_rank}
      advice:
        en: >-
          The launcher (`torch.distributed.launch` or `deepspeed`) passes `--local_rank`, which this
          script does not declare. Start it with `torchrun`, which sets `LOCAL_RANK` in the
          environment instead, or add `parser.add_argument('--local-rank', '--local_rank',
          type=int)`.
        zh: >-
          启动器（`torch.distributed.launch` 或 `deepspeed`）会传入 `--local_rank`，而脚本没有声明这个参数。请改用 `torchrun` 启动（它通过环境变量 `LOCAL_RANK` 传递），或添加 `parser.add_argument('--local-rank', '--local_rank', type=int)`。
      examples:
        - 'train.py: error: unrecognized arguments: --local_rank=0'
  provenance:
    - https://github.com/megvii-research/NAFNet/issues/134
    - https://github.com/hkchengrex/XMem/issues/18
  examples: ['train.py: error: unrecognized arguments: --local-rank=1']

- id: torch-no-nccl
  match: "Distributed package doesn't have NCCL built in"
  certainty: fix
  advice:
    en: >-
      This PyTorch build has no NCCL, which comes only with the Linux GPU builds. On Windows, macOS
      or a CPU, use `init_process_group(backend='gloo')`; on Linux with NVIDIA GPUs, install a CUDA
      build of PyTorch.
    zh: >-
      当前 PyTorch 不含 NCCL，只有 Linux 的 GPU 版本才带有它。在 Windows、macOS 或 CPU 上请使用 `init_process_group(backend='gloo')`；在有 NVIDIA GPU 的 Linux 上请安装 CUDA 版 PyTorch。
  provenance: https://github.com/fishaudio/fish-diffusion/issues/2
  examples: ["RuntimeError: Distributed package doesn't have NCCL built in"]

- id: torch-master-port-in-use
  match: 'The server socket has failed to listen on any local network address'
  context: ['already in use', 'EADDRINUSE', 'system error: 10048']
  unless_regex: '\b(vllm|sglang)[/\\]'
  certainty: hint
  advice:
    en: >-
      The port on which the ranks meet is taken, usually by another job or by workers left from a
      crashed run. Stop those, or choose a free port with `torchrun --master_port=29501` (before the
      script's name) or `MASTER_PORT`.
    zh: >-
      各 rank 用来建立连接的端口已被占用，通常是另一个任务或上次崩溃后残留的进程。请结束这些进程，或用 `torchrun --master_port=29501`（写在脚本名之前）或 `MASTER_PORT` 换一个空闲端口。
  provenance:
    - https://github.com/meta-pytorch/torchtune/issues/392
    - https://github.com/xdit-project/mochi-xdit/issues/22
  examples:
    - 'RuntimeError: The server socket has failed to listen on any local network address. port: 29500, name: EADDRINUSE'
    - "RuntimeError: The server socket has failed to listen on any local network address. The server socket has failed to bind to [PC]:29500 (system error: 10048 - 通常每个套接字地址只允许使用一次。)."

- id: torch-no-libuv
  regex: 'use_libuv was requested but PyTorch was buil[dt] without libuv support'
  when: {platform: windows}
  certainty: hint
  advice:
    en: >-
      Since 2.4, distributed PyTorch uses libuv by default, and this build lacks it, as Windows
      builds often do. Set `USE_LIBUV=0` in the environment before starting. `torchrun` may fail
      even so: with one GPU, run the script with plain `python`, and with several, go back to
      PyTorch 2.3 or use WSL or Linux.
    zh: >-
      从 2.4 起，PyTorch 的分布式功能默认使用 libuv，而当前构建不含它，Windows 版常常如此。请在启动前设置环境变量 `USE_LIBUV=0`。即便如此 `torchrun` 仍可能报错：单卡请直接用 `python` 运行脚本，多卡请退回 PyTorch 2.3，或改用 WSL 或 Linux。
  source: https://github.com/pytorch/pytorch/issues/139990
  provenance:
    - https://github.com/Intellindust-AI-Lab/DEIM/issues/31
    - https://github.com/tanshuai0219/EDTalk/issues/24
  examples: 'RuntimeError: use_libuv was requested but PyTorch was build without libuv support'
  near_misses: "OS: Ubuntu 22.04\nRuntimeError: use_libuv was requested but PyTorch was build without libuv support"

- id: torch-wrapped-attribute
  regex: '''(Distributed)?DataParallel'' object has no attribute ''(?P<name>[a-z]\w*)'''
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - 'paddle'
    - 'DataParallel'' object has no attribute ''module'''
    - 'DataParallel'' object has no attribute ''(?:num_iterations|buckets_ready_size)'''
  unless_said: 'model\.module|unwrap_model'
  certainty: fix
  advice:
    en: >-
      The multi-GPU wrapper does not pass on the attributes of the model inside it. Write
      `model.module.{{ name }}`, or use `accelerator.unwrap_model(model)` with Accelerate. Keep
      calling the wrapper itself for the forward pass in training.
    zh: >-
      多卡包装类不会转发内部模型的属性。请改写为 `model.module.{{ name }}`，使用 Accelerate 时可用 `accelerator.unwrap_model(model)`。训练时的前向计算仍应调用包装后的模型。
  provenance:
    - https://github.com/jytime/Mask_RCNN_Pytorch/issues/2
    - https://github.com/huggingface/transformers/issues/18974
  examples:
    - "AttributeError: 'DataParallel' object has no attribute 'generate'"
  near_misses:
    - 'AttributeError: ''DistributedDataParallel'' object has no attribute ''_sync_params'''
    - 'AttributeError: ''DistributedDataParallel'' object has no attribute ''buckets_ready_size'''

- id: torch-duplicate-gpu
  regex: 'Duplicate GPU detected ?: rank \d+ and rank \d+ both on CUDA device'
  unless_regex:
    - '\b(vllm|sglang)[/\\]'
    - '\bray\b|\bverl\b|MIG-|horovod'
  unless_said: '\bMIG\b'
  certainty: hint
  advice:
    en: >-
      Two processes were given the same GPU, which NCCL does not allow. Set `--nproc_per_node`,
      often fixed in the project's launch script, to at most the number of visible GPUs. If it is
      already, remove any hard-coded device or `CUDA_VISIBLE_DEVICES` from the code and call
      `torch.cuda.set_device(local_rank)` first.
    zh: >-
      两个进程被分到了同一张 GPU，NCCL 不允许这样做。请确保 `--nproc_per_node`（常写死在项目的启动脚本里）不超过可见的 GPU 数量。如果数量没错，请删除代码中写死的设备号或 `CUDA_VISIBLE_DEVICES`，并在一开始调用 `torch.cuda.set_device(local_rank)`。
  provenance:
    - https://github.com/Peterande/D-FINE/issues/289
    - https://github.com/csguoh/MambaIR/issues/39
    - https://github.com/facebookresearch/fairchem/issues/597
  examples:
    - "ncclInvalidUsage: This usually reflects invalid usage of NCCL library.\nLast error:\nDuplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000"

- id: torch-shared-memory-object
  regex: 'unable to open shared memory object </torch_\w+> in read-write mode'
  unless_regex:
    - '\b(vllm|sglang)[/\\]'
    - 'read-write mode: (No such file|Permission denied|File exists|Read-only|No space)'
  unless_said: 'ulimit|set_sharing_strategy'
  certainty: hint
  advice:
    en: >-
      Each tensor shared between processes takes a file descriptor, and they have probably run out.
      Raise the limit before starting (`ulimit -n 65535`), or call
      `torch.multiprocessing.set_sharing_strategy('file_system')`. With a `DataLoader`,
      `num_workers=0` avoids the sharing, at some cost in speed.
    zh: >-
      进程间共享的每个张量都要占用一个文件描述符，现在很可能已经用尽。请在启动前调高上限（`ulimit -n 65535`），或调用 `torch.multiprocessing.set_sharing_strategy('file_system')`。使用 `DataLoader` 时，设置 `num_workers=0` 可以避免共享，但速度会变慢。
  provenance:
    - https://github.com/facebookresearch/maskrcnn-benchmark/issues/103
    - https://github.com/open-mmlab/mmaction2/issues/218
  examples:
    - 'RuntimeError: unable to open shared memory object </torch_41_2207> in read-write mode'
  near_misses:
    - 'RuntimeError: unable to open shared memory object </torch_41_2207_0> in read-write mode: No such file or directory (2)'
