# Code written for an older PyTorch or torchvision.

- id: torch-lengths-on-cpu
  match: "'lengths' argument should be a 1D CPU int64 tensor, but got 1D cuda"
  unless_said: '\.cpu\(\)'
  certainty: fix
  advice:
    en: >-
      Newer PyTorch no longer moves sequence lengths off the GPU for you. In the call that the
      traceback shows, write `pack_padded_sequence(x, lengths.cpu(), ...)`; the data itself stays on
      the GPU. If that call is in a library, upgrade the library.
    zh: >-
      新版 PyTorch 不再自动把序列长度移回 CPU。请把堆栈中的那处调用改为 `pack_padded_sequence(x, lengths.cpu(), ...)`，数据本身仍留在 GPU 上。如果该调用在第三方库里，请升级那个库。
  source: https://github.com/pytorch/pytorch/issues/43227
  provenance: https://github.com/bentrevett/pytorch-sentiment-analysis/issues/93
  examples:
    - "RuntimeError: 'lengths' argument should be a 1D CPU int64 tensor, but got 1D cuda:0 Long tensor"

- id: torch-rfft-removed
  regex: "module 'torch' has no attribute '(?P<name>i?rfft|ifft)'"
  certainty: fix
  advice:
    en: >-
      PyTorch 1.8 removed `torch.{{ name }}`. Its successors in `torch.fft` use complex tensors, so
      renaming is not enough: `torch.rfft(x, 2, onesided=False)` becomes
      `torch.view_as_real(torch.fft.fft2(x))`, and inverse transforms need `torch.view_as_complex`
      on their input. Unchanged code needs PyTorch 1.7.1.
    zh: >-
      PyTorch 1.8 移除了 `torch.{{ name }}`。`torch.fft` 中的新函数使用复数张量，因此不能只改名字：`torch.rfft(x, 2, onesided=False)` 应改为 `torch.view_as_real(torch.fft.fft2(x))`，逆变换的输入要先经过 `torch.view_as_complex`。不改代码则需要 PyTorch 1.7.1。
  provenance:
    - https://github.com/chosj95/MIMO-UNet/issues/39
    - https://github.com/cszn/USRNet/issues/23
    - https://github.com/matteo-ronchetti/torch-radon/issues/54
  examples:
    - "AttributeError: module 'torch' has no attribute 'rfft'"

- id: torch-bool-subtraction
  regex: 'Subtraction, the `?-`? operator, with a bool tensor is not supported'
  context_regex: '(?:^|[\s(\[=,*`])1(\.0?)? ?- ?[a-z(]|__rsub__'
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - '\b(vllm|sglang)[/\\]'
  certainty: fix
  advice:
    en: >-
      Comparisons have returned `bool` tensors since PyTorch 1.2, and this code still treats the
      mask as a number. In the last line of project code in the traceback, change `1 - mask` to
      `~mask`, or to `1 - mask.float()` if the result is used in arithmetic.
    zh: >-
      从 PyTorch 1.2 起，比较运算返回 `bool` 张量，而这段代码仍把 mask 当作数值。请在堆栈中最后一行项目代码处把 `1 - mask` 改为 `~mask`；如果结果还要参与算术运算，则改为 `1 - mask.float()`。
  provenance:
    - https://github.com/yhenon/pytorch-retinanet/pull/110
    - https://github.com/deepspeedai/DeepSpeed/issues/3319
  examples:
    - "    keep = 1 - (tokens == 0)\nRuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported."
  near_misses: "Image: cuda11.1-cudnn8\n    mask -= padding.unsqueeze(-1) - 1\nRuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported."

- id: torch-scheduler-verbose
  regex: '(ReduceLROnPlateau|[a-z]LR|LRScheduler|WarmRestarts)\._*init_*\(\) got an unexpected keyword argument ''verbose'''
  when: {torch: '>=2.7'}
  certainty: fix
  advice:
    en: >-
      PyTorch 2.7 removed the `verbose` argument of its learning-rate schedulers. Delete it from the
      call; it only printed the rate, which `scheduler.get_last_lr()` gives you. If the call is in a
      library, upgrade that library or use `torch<2.7`.
    zh: >-
      PyTorch 2.7 移除了学习率调度器的 `verbose` 参数。请从调用中删掉它：它只负责打印学习率，可用 `scheduler.get_last_lr()` 代替。如果该调用在第三方库里，请升级那个库，或使用 `torch<2.7`。
  provenance:
    - https://github.com/opengeos/geoai/issues/182
    - https://github.com/gszfwsb/NCFM/pull/11
  examples:
    - "TypeError: ReduceLROnPlateau.__init__() got an unexpected keyword argument 'verbose'"

- id: torchvision-model-urls
  regex:
    - 'cannot import name ''model_urls'' from ''torchvision\.models\.(resnet|vgg|densenet|alexnet|inception)'''
    - 'module ''torchvision\.models\.(resnet|vgg|densenet|alexnet|inception)'' has no attribute ''model_urls'''
  certainty: fix
  advice:
    en: >-
      torchvision 0.15 removed `model_urls`. Delete the import and take each address from the
      model's weights class, as in `torchvision.models.ResNet50_Weights.IMAGENET1K_V1.url`. To leave
      the code alone, use `torchvision==0.14.1` with `torch==1.13.1`.
    zh: >-
      torchvision 0.15 移除了 `model_urls`。请删除该导入，改从模型对应的权重类获取地址，例如 `torchvision.models.ResNet50_Weights.IMAGENET1K_V1.url`。不想改代码的话，请使用 `torchvision==0.14.1` 和 `torch==1.13.1`。
  provenance:
    - https://github.com/JiawangBian/sc_depth_pl/issues/61
    - https://github.com/clovaai/CRAFT-pytorch/issues/191
  examples:
    - "ImportError: cannot import name 'model_urls' from 'torchvision.models.resnet'"
