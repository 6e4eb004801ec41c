# Training with PyTorch: backward passes, optimizers and mixed precision.

- id: torch-loss-not-scalar
  match: 'grad can be implicitly created only for scalar outputs'
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - 'autograd\.grad\('
    - 'grad.?cam'
  unless_said: '\.(mean|sum)\(\)'
  certainty: hint
  advice:
    en: >-
      `backward()` was called on a loss with more than one element, most often because
      `DataParallel` returns one loss per GPU. Call `loss.mean().backward()`. If the project was
      written for one GPU, run it with `CUDA_VISIBLE_DEVICES=0`.
    zh: >-
      调用 `backward()` 的 loss 不止一个元素，最常见的原因是 `DataParallel` 为每张卡各返回一个 loss。请改为 `loss.mean().backward()`。如果项目只支持单卡，请设置 `CUDA_VISIBLE_DEVICES=0` 后运行。
  provenance:
    - https://github.com/frank-xwang/RIDE-LongTailRecognition/issues/13
    - https://github.com/muzairkhattak/PromptSRC/issues/6
  examples:
    - 'RuntimeError: grad can be implicitly created only for scalar outputs'
  near_misses:
    - "    g = torch.autograd.grad(y, x)\nRuntimeError: grad can be implicitly created only for scalar outputs"
    - "  File \"/env/gradcam/gradcam.py\", line 70, in forward\n    score.backward()\nRuntimeError: grad can be implicitly created only for scalar outputs"

- id: torch-leaf-inplace
  regex: 'a leaf Variable that requires grad (is being|has been) used in an in-place operation'
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - '\b(vllm|sglang)[/\\]'
  unless_said: 'no_grad'
  certainty: hint
  advice:
    en: >-
      The failing line changes a parameter, or another tensor that collects gradients, in place. If
      it initializes or updates weights, put it under `with torch.no_grad():`. If it is part of the
      forward pass, make a new tensor: `x = x + y` for `x += y`, or `x = x.clone()` before assigning
      to a slice.
    zh: >-
      出错的那一行原地修改了参数或其他需要梯度的叶子张量。如果是在初始化或更新权重，请把它放进 `with torch.no_grad():`。如果属于前向计算，请生成新张量：把 `x += y` 改成 `x = x + y`，或在给切片赋值前先执行 `x = x.clone()`。
  provenance:
    - https://github.com/Atcold/NYU-DLSP20/issues/765
    - https://github.com/NVlabs/VILA/pull/199
  examples:
    - 'RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation.'

- id: torch-no-parameters
  match: 'optimizer got an empty parameter list'
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - 'deepspeed|fsdp|megatron'
  certainty: hint
  advice:
    en: >-
      Print `list(model.parameters())`. If it is empty, the layers are not registered: assign them
      to `self` in `__init__` (check its spelling), in an `nn.ModuleList` instead of a plain list.
      If not, a filter on names or `requires_grad` removed them all, or the iterator had been used
      once already.
    zh: >-
      请先打印 `list(model.parameters())`。如果为空，说明网络层没有注册：请在 `__init__`（注意拼写）中把它们赋给 `self`，并用 `nn.ModuleList` 代替普通列表。如果不为空，则是按名称或 `requires_grad` 筛选时把参数全部滤掉了，或该迭代器已被遍历过一次。
  provenance:
    - https://github.com/YanaiEliyahu/AdasOptimizer/issues/2
    - https://github.com/lxztju/pytorch_classification/issues/13
    - https://github.com/mikeizbicki/cmc-csci181-deeplearning/issues/7
  examples:
    - 'ValueError: optimizer got an empty parameter list'

- id: torch-unscale-fp16
  match: 'Attempting to unscale FP16 gradients'
  unless_said: 'cast_(mixed_precision|training)_params'
  certainty: fix
  advice:
    en: >-
      Mixed precision needs the trainable weights in `float32`, but some are `float16`. Load the
      model without `.half()` or `torch_dtype=torch.float16` and leave mixed precision on. With LoRA
      the frozen base can stay as it is: run `p.data = p.data.float()` on each parameter that has
      `requires_grad`.
    zh: >-
      混合精度训练要求可训练的权重是 `float32`，而现在有一部分是 `float16`。请在加载模型时去掉 `.half()` 或 `torch_dtype=torch.float16`，混合精度照常开启。使用 LoRA 时，冻结的基座模型可以不变，只需对每个 `requires_grad` 的参数执行 `p.data = p.data.float()`。
  provenance: https://github.com/yk7333/d3po/issues/6
  examples:
    - 'ValueError: Attempting to unscale FP16 gradients.'

- id: torch-rnn-eval-backward
  match: 'cudnn RNN backward can only be called in training mode'
  unless_said: 'cudnn\.(enabled|flags)'
  certainty: fix
  advice:
    en: >-
      The RNN's forward pass ran in evaluation mode, where cuDNN keeps nothing for a backward pass.
      Call `model.train()` before the forward pass, and again after each validation. If you need
      gradients in evaluation mode, as for saliency maps, set `torch.backends.cudnn.enabled =
      False`.
    zh: >-
      RNN 的前向计算是在评估模式下执行的，此时 cuDNN 不会保存反向传播所需的数据。请在前向计算之前调用 `model.train()`，每次验证结束后也要再调用。如果需要在评估模式下求梯度（如显著性图），请设置 `torch.backends.cudnn.enabled = False`。
  provenance:
    - https://github.com/wiseodd/controlled-text-generation/issues/24
    - https://github.com/meta-pytorch/captum/issues/1159
  examples:
    - 'RuntimeError: cudnn RNN backward can only be called in training mode'

- id: torch-adam-capturable
  match: 'If capturable=False, state_steps should not be CUDA tensors'
  certainty: fix
  advice:
    en: >-
      This is a bug in PyTorch 1.12.0, which shows when Adam or AdamW resumes from a checkpoint.
      Upgrade to 1.12.1 or later, together with the matching `torchvision`. The checkpoint itself is
      fine.
    zh: >-
      这是 PyTorch 1.12.0 的 bug，在 Adam 或 AdamW 从 checkpoint 恢复训练时出现。请升级到 1.12.1 或更高版本，并安装配套的 `torchvision`。checkpoint 本身没有问题。
  source: https://github.com/pytorch/pytorch/issues/80809
  provenance: https://github.com/awslabs/sockeye/issues/1067
  examples:
    - 'AssertionError: If capturable=False, state_steps should not be CUDA tensors.'
  near_misses:
    - 'AssertionError: If capturable=True, params and state_steps must be CUDA tensors.'
