# Data that does not fit a PyTorch layer or loss: shapes, channels, dtypes and batches.

- id: torch-half-mix
  regex:
    - 'Input type \(torch\.cuda\.(Half|BFloat16)Tensor\) and weight type \(torch\.cuda\.FloatTensor\)'
    - 'Input type \(torch\.cuda\.FloatTensor\) and weight type \(torch\.cuda\.(Half|BFloat16)Tensor\)'
    - 'Input type \((struct )?c10::(Half|BFloat16)\) and bias type \(float\)'
    - 'Input type \(float\) and bias type \((struct )?c10::(Half|BFloat16)\)'
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - '\b(vllm|sglang)[/\\]'
    - 'comfyui|webui|deepspeed|fsdp|colossalai'
  unless_said: 'autocast'
  certainty: hint
  advice:
    en: >-
      A convolution's input and weights differ in precision: one is 16-bit, the other `float32`. In
      the last line of model code, cast the input with `x.to(layer.weight.dtype)`, or run the
      forward pass under `torch.autocast`. If the code is not yours, turn off its half-precision
      option so that everything is `float32`.
    zh: >-
      卷积的输入和权重精度不一致：一个是 16 位，另一个是 `float32`。请在堆栈中最后一行模型代码处用 `x.to(layer.weight.dtype)` 转换输入，或把前向计算放进 `torch.autocast`。如果用的是别人的代码，可以关闭它的半精度选项，全部使用 `float32`。
  provenance:
    - https://github.com/Yu-Fangxu/COLD-Attack/issues/20
    - https://github.com/ayooshkathuria/pytorch-yolo-v3/issues/7
  examples:
    - 'RuntimeError: Input type (torch.cuda.HalfTensor) and weight type (torch.cuda.FloatTensor) should be the same'
    - 'RuntimeError: Input type (float) and bias type (c10::Half) should be the same'
  near_misses:
    - 'RuntimeError: Input type (torch.cuda.HalfTensor) and weight type (torch.FloatTensor) should be the same'
    - "  File \"/opt/ComfyUI/execution.py\", line 9, in execute\nRuntimeError: Input type (float) and bias type (c10::Half) should be the same"

- id: torch-uint8-image
  regex: 'Input type \((unsigned char|torch\.(cuda\.)?ByteTensor)\) and (weight|bias) type \((float|torch\.(cuda\.)?FloatTensor)\)'
  unless_regex: 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
  certainty: fix
  advice:
    en: >-
      The image reached the network as raw `uint8` pixels, so the step that converts and normalizes
      it was skipped. Put that step (`ToTensor`, `Normalize`) back into the data pipeline, or
      convert by hand to the range that the model was trained on, usually with `x.float() / 255`.
    zh: >-
      图像以原始的 `uint8` 像素进入了网络，说明漏掉了类型转换和归一化。请在数据处理流程中补上这一步（`ToTensor`、`Normalize`），或手动转换到模型训练时的取值范围，通常是 `x.float() / 255`。
  provenance:
    - https://github.com/open-mmlab/mmtracking/issues/390
    - https://github.com/NVIDIA/DALI/issues/2460
  examples:
    - 'RuntimeError: Input type (unsigned char) and bias type (float) should be the same'
    - 'RuntimeError: Input type (torch.cuda.ByteTensor) and weight type (torch.cuda.FloatTensor) should be the same'

- id: torch-channels-last
  regex: 'expected input ?\[\d+, \d{2,}, \d{2,}, 3\] to have 3 channels, but got \d+ channels'
  unless_regex: 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
  certainty: fix
  advice:
    en: >-
      The images have their channels last (`N, H, W, C`), as NumPy and OpenCV store them, while
      PyTorch convolutions take `N, C, H, W`. Reorder the batch with `x.permute(0, 3, 1, 2)`. Do not
      use `reshape` or `view` for this: the error goes away, but the pixels are scrambled.
    zh: >-
      图像的通道维在最后（`N, H, W, C`，即 NumPy 和 OpenCV 的存储方式），而 PyTorch 的卷积要求 `N, C, H, W`。请用 `x.permute(0, 3, 1, 2)` 调整维度顺序。不要用 `reshape` 或 `view` 代替：报错虽会消失，像素却被打乱了。
  provenance: https://github.com/LeeJunHyun/Image_Segmentation/issues/29
  examples:
    - 'RuntimeError: Given groups=1, weight of size [64, 3, 7, 7], expected input[1, 224, 224, 3] to have 3 channels, but got 224 channels instead'
  near_misses:
    - 'RuntimeError: Given groups=1, weight of size [64, 3, 7, 7], expected input[1, 64, 56, 56] to have 3 channels, but got 64 channels instead'

- id: torch-image-not-rgb
  regex: 'expected input ?\[\d+, [14], \d{2,}, \d{2,}\] to have 3 channels, but got [14] channels'
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - 'latent|\bvae\b|diffus|comfyui'
  unless_said: 'convert\(.RGB|in_chan|input_nc|multi.?spectral|rgb-?d|infrared|红外|多光谱'
  certainty: hint
  advice:
    en: >-
      The model takes RGB images, but this input has one channel (greyscale) or four (usually a PNG
      with transparency). Load it with `Image.open(path).convert('RGB')`, or save the files as RGB
      first. If you do mean to train on these channels, set the first convolution's `in_channels` to
      match.
    zh: >-
      模型需要 RGB 图像，而输入是单通道（灰度图）或四通道（通常是带透明度的 PNG）。请用 `Image.open(path).convert('RGB')` 读取，或先把文件另存为 RGB。如果确实要用这些通道训练，请相应修改第一个卷积层的 `in_channels`。
  provenance:
    - https://github.com/yanconglin/VanishingPoint_HoughTransform_GaussianSphere/issues/5
    - https://github.com/Sygil-Dev/sygil-webui/pull/752
  examples:
    - 'RuntimeError: Given groups=1, weight of size [64, 3, 7, 7], expected input[1, 4, 512, 512] to have 3 channels, but got 4 channels instead'
  near_misses:
    - "    out = vae.encode(latents)\nRuntimeError: Given groups=1, weight of size [128, 3, 3, 3], expected input[1, 4, 64, 64] to have 3 channels, but got 4 channels instead"

- id: torch-normalize-grey
  regex: 'output with shape \[1, \d+, \d+\] doesn''t match the broadcast shape \[3, \d+, \d+\]'
  certainty: fix
  advice:
    en: >-
      A greyscale image met a `Normalize` with three means. For a one-channel model, as with MNIST,
      give it one value each: `Normalize((0.5,), (0.5,))`. For a model that takes RGB, keep the
      three and load the image with `.convert('RGB')`.
    zh: >-
      灰度图遇到了带三个均值的 `Normalize`。如果模型是单通道的（如 MNIST），请各传一个值：`Normalize((0.5,), (0.5,))`。如果模型需要 RGB 输入，请保留三个值，并在读取图像时调用 `.convert('RGB')`。
  provenance:
    - https://github.com/udacity/deep-learning-v2-pytorch/pull/151
    - https://github.com/yunjey/pytorch-tutorial/issues/161
  examples:
    - "RuntimeError: output with shape [1, 28, 28] doesn't match the broadcast shape [3, 28, 28]"
  near_misses:
    - "RuntimeError: output with shape [1, 64, 64] doesn't match the broadcast shape [8, 64, 64]"

- id: torch-linear-features
  regex: 'mat1 and mat2 shapes cannot be multiplied \(\d+x(?P<got>\d+) and (?P<wanted>\d{2,})x\d+\)'
  context_regex: 'self\.(fc|classifier|linear|dense)\w*\('
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - '\b(vllm|sglang)[/\\]'
    - 'transformers|diffusers|comfyui|webui|bitsandbytes|peft|fsdp'
  unless_said: 'in_features'
  certainty: hint
  advice:
    en: >-
      A `Linear` layer built for `{{ wanted }}` features received `{{ got }}`. With someone else's
      model, go back to the input size and backbone that it was made for. In your own, check that
      the layer's input is flattened per sample (`x.flatten(1)`), then set `in_features` to its
      width.
    zh: >-
      某个 `Linear` 层需要 `{{ wanted }}` 个特征，实际收到 `{{ got }}` 个。如果用的是别人的模型，请改回它原本的输入尺寸和骨干网络。如果是自己的模型，请确认该层的输入已按样本展平（`x.flatten(1)`），再把 `in_features` 设为展平后的宽度。
  provenance: https://androidkt.com/fix-runtimeerror-mat1-and-mat2-shapes-cannot-be-multiplied/
  examples:
    - "    x = self.fc(x)\nRuntimeError: mat1 and mat2 shapes cannot be multiplied (64x2048 and 512x10)"
  near_misses:
    - "    k = self.to_k(context)\nRuntimeError: mat1 and mat2 shapes cannot be multiplied (77x2048 and 768x320)"

- id: torch-multi-target
  regex: '(1D target tensor expected,|RuntimeError:) multi-target not supported'
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - 'cosine_?embedding'
  certainty: hint
  advice:
    en: >-
      `CrossEntropyLoss` and `NLLLoss` want one class index per sample, in shape `(N,)`. Use
      `target.squeeze(1)` if the labels are `(N, 1)`, or `target.argmax(1)` if they are one-hot. If
      a sample can have several classes, switch to `BCEWithLogitsLoss` with float targets.
    zh: >-
      `CrossEntropyLoss` 和 `NLLLoss` 要求每个样本对应一个类别索引，形状为 `(N,)`。标签形状是 `(N, 1)` 时请用 `target.squeeze(1)`，是 one-hot 时请用 `target.argmax(1)`。如果一个样本可以属于多个类别，请改用 `BCEWithLogitsLoss` 和浮点标签。
  source: https://github.com/pytorch/pytorch/issues/3670
  provenance: https://github.com/DeepRank/deeprank/issues/28
  examples:
    - 'RuntimeError: 0D or 1D target tensor expected, multi-target not supported'
  near_misses: "    loss = F.cosine_embedding_loss(a, b, target)\nRuntimeError: 0D or 1D target tensor expected, multi-target not supported"

- id: torch-bce-target-shape
  regex: 'ValueError: (Using a )?target size \(torch\.Size\(\[\d+\]\)\) (must be the same as|that is different to the) input size \(torch\.Size\(\[\d+, 1\]\)\)'
  unless_regex: 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
  certainty: fix
  advice:
    en: >-
      Binary cross-entropy does not broadcast, and here the output is `(N, 1)` while the labels are
      `(N,)`. Pass `target.unsqueeze(1).float()` to the loss. Avoid a bare `output.squeeze()`, which
      fails again on a batch of one sample.
    zh: >-
      二元交叉熵不会自动广播，而这里输出的形状是 `(N, 1)`，标签是 `(N,)`。请把 `target.unsqueeze(1).float()` 传给损失函数。不要使用不带参数的 `output.squeeze()`，否则遇到只有一个样本的 batch 还会报错。
  provenance:
    - https://github.com/FernandoLpz/Text-Classification-LSTMs-PyTorch/issues/9
    - https://github.com/carpedm20/DiscoGAN-pytorch/issues/16
  examples:
    - 'ValueError: Target size (torch.Size([16])) must be the same as input size (torch.Size([16, 1]))'
    - 'ValueError: Using a target size (torch.Size([64])) that is different to the input size (torch.Size([64, 1])) is deprecated.'
  near_misses:
    - 'ValueError: Target size (torch.Size([16])) must be the same as input size (torch.Size([16, 5]))'

- id: torch-bce-range
  match:
    - 'all elements of input should be between 0 and 1'
    - 'input_val >= zero && input_val <= one'
    - 'input >= 0. && input <= 1.'
  unless_regex: 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
  certainty: hint
  advice:
    en: >-
      `BCELoss` got a prediction that is NaN or outside 0 to 1. If the model outputs raw scores, use
      `BCEWithLogitsLoss`. If it already ends in a sigmoid, or the error comes only after some
      training, the output has most likely become NaN: check the data for NaN and lower the learning
      rate.
    zh: >-
      `BCELoss` 收到的预测值是 NaN 或不在 0 到 1 之间。如果模型输出的是原始分数，请改用 `BCEWithLogitsLoss`。如果模型末尾已有 sigmoid，或训练一段时间后才报错，多半是输出变成了 NaN：请检查数据中有无 NaN，并调低学习率。
  outranks: [torch-device-assert]
  source: https://github.com/pytorch/pytorch/issues/1010
  provenance: https://github.com/ray-project/ray/issues/17117
  examples:
    - 'RuntimeError: all elements of input should be between 0 and 1'
    - "Loss.cu:94: operator(): block: [0,0,0], thread: [1,0,0] Assertion `input_val >= zero && input_val <= one` failed.\nRuntimeError: CUDA error: device-side assert triggered"

- id: torch-collate-pil
  regex: 'batch must contain tensors, [\w, ]+; found <class ''PIL\.'
  certainty: fix
  advice:
    en: >-
      The dataset returns PIL images, which a `DataLoader` cannot stack into a batch. Give it a
      transform that ends in a tensor, such as `transform=transforms.ToTensor()`, and check that
      `__getitem__` applies it. Masks and any other images in a sample need converting too.
    zh: >-
      数据集返回的是 PIL 图像，`DataLoader` 无法把它们拼成 batch。请为数据集指定输出张量的变换，例如 `transform=transforms.ToTensor()`，并确认 `__getitem__` 确实调用了它。样本中的 mask 等其他图像也需要转换。
  provenance:
    - https://github.com/tristandeleu/pytorch-meta/issues/35
    - https://github.com/hbchen121/AICITY2022_Track2_SSM/issues/3
  examples:
    - "TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found <class 'PIL.Image.Image'>"
  near_misses:
    - "TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found <class 'NoneType'>"

- id: torch-pin-cuda-tensor
  regex: 'cannot pin ''torch\.cuda\.\w+'' only dense CPU tensors'
  context_regex: 'dataloader|_utils[/\\.]pin_memory|trainer'
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - '\b(vllm|sglang)[/\\]'
  unless_said: 'pin_memory ?= ?False'
  certainty: fix
  advice:
    en: >-
      The `DataLoader` has `pin_memory=True`, but the batches are on the GPU already. Set
      `pin_memory=False` (`dataloader_pin_memory=False` in Hugging Face's `TrainingArguments`), or
      have the dataset and `collate_fn` return CPU tensors and move them in the training loop.
    zh: >-
      `DataLoader` 设置了 `pin_memory=True`，但 batch 已经在 GPU 上。请改为 `pin_memory=False`（Hugging Face 的 `TrainingArguments` 中是 `dataloader_pin_memory=False`），或让数据集和 `collate_fn` 返回 CPU 张量，到训练循环里再移到 GPU。
  provenance: https://github.com/DavidWBressler/GCNN/issues/2
  examples:
    - "  File \"torch/utils/data/_utils/pin_memory.py\", line 58, in pin_memory\nRuntimeError: cannot pin 'torch.cuda.FloatTensor' only dense CPU tensors can be pinned"
  near_misses:
    - "    buffer = weight.pin_memory()\nRuntimeError: cannot pin 'torch.cuda.FloatTensor' only dense CPU tensors can be pinned"

- id: torch-shuffle-generator
  match: "Expected a 'cuda' device type for generator but found 'cpu'"
  context:
    - 'dataloader'
    - 'sampler.py'
    - 'random_split'
  unless_regex: '\b(vllm|sglang)[/\\]'
  unless_said: 'Generator\('
  certainty: fix
  advice:
    en: >-
      The script makes CUDA the default device (`set_default_tensor_type` or `set_default_device`),
      but shuffling uses a CPU generator. Remove that call and move the model and batches with
      `.to(device)`. Passing `generator=torch.Generator(device='cuda')` to the `DataLoader` or
      `random_split` also works, except for shuffling in PyTorch 2.1.
    zh: >-
      脚本把默认设备设成了 CUDA（`set_default_tensor_type` 或 `set_default_device`），而打乱数据用的是 CPU 上的随机数生成器。请删除该调用，改用 `.to(device)` 移动模型和 batch。也可以给 `DataLoader`、`random_split` 传入 `generator=torch.Generator(device='cuda')`，但在 PyTorch 2.1 上这样打乱数据仍会报错。
  source: https://github.com/pytorch/pytorch/issues/118084
  provenance: https://github.com/pyro-ppl/pyro/pull/3264
  examples:
    - "  File \"torch/utils/data/sampler.py\", line 165, in __iter__\nRuntimeError: Expected a 'cuda' device type for generator but found 'cpu'"
  near_misses:
    - "    noise = torch.randn(shape, generator=g, device=device)\nRuntimeError: Expected a 'cuda' device type for generator but found 'cpu'"

- id: torch-bfloat16-numpy
  match: 'Got unsupported ScalarType BFloat16'
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - '\b(vllm|sglang)[/\\]'
  unless_said: '\.float\(\)|float32|numpy (does ?n.t|does not|has no)'
  certainty: fix
  advice:
    en: >-
      NumPy has no `bfloat16`. Where the tensor becomes an array, convert it first:
      `x.detach().float().cpu().numpy()`. If that line is in a library, pass it a `float32` tensor
      or run the model in `float32` or `float16`.
    zh: >-
      NumPy 没有 `bfloat16` 类型。请在张量转成数组的地方先做转换：`x.detach().float().cpu().numpy()`。如果那一行在第三方库里，请传给它 `float32` 张量，或以 `float32`、`float16` 运行模型。
  source: https://github.com/pytorch/pytorch/issues/110285
  provenance: https://github.com/datalab-to/surya/issues/290
  examples:
    - 'TypeError: Got unsupported ScalarType BFloat16'
