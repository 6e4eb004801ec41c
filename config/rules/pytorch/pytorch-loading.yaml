# Loading PyTorch checkpoints and data.

- id: torch-weights-only
  match: ['Weights only load failed', 'WeightsUnpickler error: Unsupported global']
  unless: 'Unsupported operand'
  unless_regex:
    - 'WeightsUnpickler error: (?:CUDA|Attempting to deserialize|PytorchStreamReader|size is inconsistent)'
  certainty: fix
  advice:
    en: >-
      `torch.load` refuses anything but tensors and plain types under `weights_only=True`, the
      default since PyTorch 2.6. Allow the classes that the message names with
      `torch.serialization.add_safe_globals([...])`. Only for a file you trust, since loading it can
      run code, pass `weights_only=False`; if the call is inside a library, upgrade that or set
      `TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1`.
    zh: >-
      在 `weights_only=True`（PyTorch 2.6 起的默认值）下，`torch.load` 只接受张量和基本类型。请用 `torch.serialization.add_safe_globals([...])` 放行报错中提到的类。加载过程可以执行任意代码，所以只有文件来源可信时才传入 `weights_only=False`；如果调用发生在第三方库内部，可升级该库或设置 `TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1`。
  provenance:
    - https://github.com/ROCm/Megatron-LM/pull/56
    - https://github.com/ZHO-ZHO-ZHO/ComfyUI-YoloWorld-EfficientSAM/issues/102
  examples:
    - '_pickle.UnpicklingError: Weights only load failed. This file can still be loaded'
  near_misses:
    - "_pickle.UnpicklingError: Weights only load failed.\nWeightsUnpickler error: Unsupported operand 118"
    - "_pickle.UnpicklingError: Weights only load failed.\nWeightsUnpickler error: CUDA error: CUDA-capable device(s) is/are busy or unavailable"

- id: torch-map-location
  regex: 'Attempting to deserialize object on (a )?CUDA device'
  certainty: fix
  advice:
    en: >-
      The checkpoint was saved from a GPU that this process does not have. Load it with
      `torch.load(path, map_location='cpu')` and move the model afterwards. If you expected a GPU
      here, check `nvidia-smi`, `CUDA_VISIBLE_DEVICES`, and that `torch.version.cuda` is not `None`.
    zh: >-
      保存 checkpoint 时所用的 GPU 在当前进程中不存在。请用 `torch.load(path, map_location='cpu')` 加载，之后再移动模型。如果本机应当有 GPU，请检查 `nvidia-smi`、`CUDA_VISIBLE_DEVICES`，并确认 `torch.version.cuda` 不是 `None`。
  source: https://github.com/pytorch/tutorials/blob/0fc19ad7950bc631f76fa912944e02e6f5743ec9/beginner_source/saving_loading_models.py
  provenance: https://github.com/mlcommons/GaNDLF/issues/249
  examples:
    - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'

- id: torch-state-dict-prefix
  regex: 'Unexpected key\(s\) in state_dict: "(?P<prefix>(module|_orig_mod)\.)'
  unless_regex:
    - 'Missing key\(s\) in state_dict: "(module|_orig_mod)\.'
    - 'state_dict for (Distributed)?DataParallel'
  certainty: fix
  advice:
    en: >-
      The checkpoint was saved from a wrapped model, so its keys start with `{{ prefix }}`
      (`DataParallel`, DDP and `torch.compile` add such a prefix). Strip it before loading:
      `torch.nn.modules.utils.consume_prefix_in_state_dict_if_present(state, '{{ prefix }}')`.
      `strict=False` would hide the error and load nothing.
    zh: >-
      checkpoint 是从被包装的模型保存的，所以键名以 `{{ prefix }}` 开头（`DataParallel`、DDP 和 `torch.compile` 会加上这类前缀）。请在加载前去掉前缀：`torch.nn.modules.utils.consume_prefix_in_state_dict_if_present(state, '{{ prefix }}')`。`strict=False` 只会掩盖错误，权重并不会被加载。
  outranks: [torch-state-dict-keys]
  source: https://github.com/pytorch/pytorch/issues/3805
  provenance: https://github.com/pytorch/pytorch/pull/53224
  examples:
    - "RuntimeError: Error(s) in loading state_dict for Net:\n	Unexpected key(s) in state_dict: \"module.fc.weight\"."
  near_misses:
    - "RuntimeError: Error(s) in loading state_dict for DataParallel:\n	Unexpected key(s) in state_dict: \"module.extra.weight\"."

- id: torch-state-dict-keys
  regex: '(Missing|Unexpected) key\(s\) in state_dict'
  unless_regex: 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
  certainty: hint
  advice:
    en: >-
      The checkpoint's names are not those of the model: compare `state.keys()` with
      `model.state_dict().keys()`. The weights may be nested under a key such as `state_dict` or
      `model`, differ by a prefix, or come from another model variant or code version.
      `strict=False` skips the mismatches and leaves those layers untrained.
    zh: >-
      checkpoint 中的参数名与模型不一致，请对比 `state.keys()` 和 `model.state_dict().keys()`。权重可能嵌套在 `state_dict`、`model` 等键下，可能相差一个前缀，也可能来自另一种模型规格或另一版代码。`strict=False` 会跳过不匹配的项，这些层将保持未训练的状态。
  source: https://github.com/pytorch/tutorials/blob/0fc19ad7950bc631f76fa912944e02e6f5743ec9/beginner_source/saving_loading_models.py
  examples:
    - "RuntimeError: Error(s) in loading state_dict for Net:\n	Missing key(s) in state_dict: \"fc.weight\"."

- id: torch-state-dict-shape
  regex: 'size mismatch for \S+ copying a param (with shape|of) torch\.Size'
  unless: 'torch.Size([0])'
  certainty: hint
  advice:
    en: >-
      The model was built with other settings than the checkpoint, such as the number of classes,
      vocabulary or model size. Build it from the configuration that the checkpoint was trained
      with. To fine-tune with a new head, delete the mismatching keys and then load with
      `strict=False`, which by itself does not skip wrong shapes.
    zh: >-
      构建模型所用的配置（类别数、词表大小、模型规格等）与 checkpoint 不同。请使用训练该 checkpoint 时的配置。如果是更换输出层做微调，请先删除不匹配的键，再用 `strict=False` 加载；仅设置 `strict=False` 不会跳过形状不符的参数。
  outranks: [torch-state-dict-keys]
  provenance: https://github.com/zylo117/Yet-Another-EfficientDet-Pytorch/issues/329
  examples:
    - "RuntimeError: Error(s) in loading state_dict for Net:\n	size mismatch for fc.bias: copying a param with shape torch.Size([10]) from checkpoint"

- id: torch-checkpoint-truncated
  match:
    - 'failed reading zip archive: failed finding central directory'
    - 'more bytes. The file might be corrupted'
  unless_regex: 'jit[./\\](_serialization|load)|jit::load'
  unless_said: '\bnot (?:corrupt|damaged)|文件(?:是完整的|没有?损坏)'
  certainty: fix
  advice:
    en: >-
      The checkpoint file is incomplete, usually after an interrupted download or save. Compare its
      size or checksum with the original, then delete it and fetch it again; automatic downloads are
      kept in `~/.cache/torch/hub/checkpoints` or `~/.cache/huggingface`.
    zh: >-
      checkpoint 文件不完整，通常是下载或保存中断所致。请与原文件核对大小或校验和，删除后重新获取；自动下载的文件位于 `~/.cache/torch/hub/checkpoints` 或 `~/.cache/huggingface`。
  provenance: https://github.com/lukas-blecher/LaTeX-OCR/issues/267
  examples:
    - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'

- id: torch-checkpoint-not-weights
  regex: ["invalid load key, '[v<]'", 'Unsupported operand (118|60)\b']
  context: 'torch'
  certainty: fix
  advice:
    en: >-
      The file holds text instead of weights: a Git LFS pointer or a downloaded web page, as its
      tiny size will show. In a cloned repository run `git lfs install && git lfs pull`; otherwise
      download the file again from its direct link.
    zh: >-
      这个文件里是文本而不是权重：它是 Git LFS 指针或下载到的网页，从很小的文件大小就能看出来。如果是克隆的仓库，请执行 `git lfs install && git lfs pull`；否则请从文件的直链重新下载。
  provenance: https://github.com/vllm-project/vllm/issues/1382
  examples: ["state = torch.load(path)\n_pickle.UnpicklingError: invalid load key, 'v'."]
  near_misses: ["state = torch.load(path)\n_pickle.UnpicklingError: invalid load key, '\\x08'."]

- id: torch-dataloader-killed
  regex: 'DataLoader worker \(pid \d+\) is killed by signal: Killed'
  certainty: hint
  advice:
    en: >-
      A data loading worker was killed from outside, most often because host RAM or the container's
      or job's memory limit ran out (`dmesg` shows an OOM kill). Lower `num_workers`,
      `prefetch_factor` or the batch size, or raise the limit; `num_workers=0` loads in the main
      process.
    zh: >-
      数据加载子进程被系统杀掉了，最常见的原因是主机内存或容器、作业的内存配额耗尽（`dmesg` 中会有 OOM 记录）。请减小 `num_workers`、`prefetch_factor` 或 batch size，或提高内存配额；`num_workers=0` 表示在主进程中加载。
  source: https://github.com/pytorch/pytorch/issues/8976
  examples: ['RuntimeError: DataLoader worker (pid 412) is killed by signal: Killed.']
  near_misses: ['RuntimeError: DataLoader worker (pid 412) is killed by signal: Bus error.']

- id: torch-dataloader-exited
  regex: 'DataLoader worker \(pid\(s\) [\d, ]+\) exited unexpectedly'
  unless: 'killed by signal'
  certainty: hint
  advice:
    en: >-
      A data loading worker died, and this message does not say why. Rerun with `num_workers=0` to
      see the real error. If that works, check free RAM and shared memory, and on Windows and macOS
      put the script's entry point under `if __name__ == '__main__':`.
    zh: >-
      数据加载子进程退出了，但这条信息没有给出原因。请设置 `num_workers=0` 重跑，以看到真正的错误。如果这样能正常运行，请检查内存和共享内存是否充足；在 Windows 和 macOS 上还要把脚本入口放在 `if __name__ == '__main__':` 之下。
  fallback: true
  source: https://github.com/pytorch/pytorch/blob/01a425791c5c6c01f90399af6492ff4b9a40cb17/docs/source/notes/windows.rst
  provenance: https://github.com/facebookresearch/maskrcnn-benchmark/issues/195
  examples: ['RuntimeError: DataLoader worker (pid(s) 412, 413) exited unexpectedly']

- id: torch-collate-sizes
  match:
    - 'stack expects each tensor to be equal size'
    - 'each element in list of batch should be of equal size'
    - 'Trying to resize storage that is not resizable'
  context: ['collate.py', 'default_collate']
  certainty: fix
  advice:
    en: >-
      The `DataLoader` stacks samples into a batch, and these samples differ in shape. Resize or
      crop images to one size and convert them all with `.convert('RGB')`; for sequences or boxes of
      varying length, pass a `collate_fn` that pads them (`pad_sequence`) or returns a list.
    zh: >-
      `DataLoader` 需要把样本堆叠成 batch，而这些样本的形状不一致。图像请缩放或裁剪到同一尺寸，并统一调用 `.convert('RGB')`；变长序列或数量不定的检测框，请传入自定义的 `collate_fn` 做填充（`pad_sequence`）或返回列表。
  provenance: https://runebook.dev/en/docs/pytorch/data/torch.utils.data.default_convert
  examples:
    - "File \"torch/utils/data/_utils/collate.py\", line 55, in default_collate\nRuntimeError: stack expects each tensor to be equal size, but got [3, 8] at entry 0 and [1, 8] at entry 1"
  near_misses:
    - 'RuntimeError: stack expects each tensor to be equal size, but got [3] at entry 0 and [1] at entry 1'

- id: torch-empty-dataset
  regex: 'num_samples should be a positive integer?(al)? value, but got num_samples=0'
  certainty: fix
  advice:
    en: >-
      The dataset given to the `DataLoader` is empty. Print `len(dataset)`, then check the data path
      (a relative one depends on the working directory), the file extensions that the loader
      accepts, and whether the preprocessing step was run.
    zh: >-
      传给 `DataLoader` 的数据集是空的。请打印 `len(dataset)`，再检查数据路径（相对路径取决于工作目录）、加载代码接受的文件后缀，以及是否已执行数据预处理。
  provenance: https://github.com/gist-ailab/SleePyCo/issues/2
  examples:
    - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'

- id: torch-dataloader-next
  regex:
    - "DataLoaderIter' object has no attribute 'next'"
  certainty: fix
  advice:
    en: >-
      `DataLoader` iterators lost their `.next()` method in PyTorch 1.13. In the last line of the
      traceback, replace `it.next()` with `next(it)`.
    zh: >-
      从 PyTorch 1.13 起，`DataLoader` 的迭代器不再有 `.next()` 方法。请把堆栈最后一行中的 `it.next()` 改为 `next(it)`。
  source: https://github.com/pytorch/pytorch/issues/87955
  provenance: https://github.com/dvgodoy/PyTorchStepByStep/pull/29
  examples:
    - "AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'"

- id: torch-position-ids
  regex: '(?:Missing|Unexpected) key\(s\) in state_dict: "[\w.]*embeddings\.position_ids"'
  unless_regex: 'key\(s\) in state_dict: [^\n]*\.(?:weight|bias)"|size mismatch for'
  certainty: fix
  advice:
    en: >-
      The checkpoint was saved with another version of Transformers, which stopped storing
      `position_ids` in 4.31. It is a constant and not a learned weight, so if no other keys are
      listed, `load_state_dict(state, strict=False)` loses nothing. If you cannot change that call,
      install the `transformers` version that the project asks for (`4.30.2` still stores the key).
    zh: >-
      checkpoint 是用另一个版本的 Transformers 保存的，它从 4.31 起不再保存 `position_ids`。这是常量而不是训练得到的权重，所以只要报错中没有其他键，`load_state_dict(state, strict=False)` 就不会丢失任何内容。如果无法修改这处调用，请安装项目要求的 `transformers` 版本（`4.30.2` 仍会保存这个键）。
  outranks: [torch-state-dict-keys, torch-state-dict-prefix]
  provenance:
    - https://github.com/sega-hsj/MVT-3DVG/issues/12
    - https://github.com/huggingface/transformers/pull/24505
  examples:
    - "RuntimeError: Error(s) in loading state_dict for Net:\n\tUnexpected key(s) in state_dict: \"bert.embeddings.position_ids\"."
  near_misses:
    - "RuntimeError: Error(s) in loading state_dict for Net:\n\tMissing key(s) in state_dict: \"bert.embeddings.position_ids\", \"bert.pooler.dense.weight\"."

- id: torch-pickled-model-code
  regex: 'No module named ''?(?P<module>models?|networks?|nets|utils)\b'
  context_regex: 'torch[/\\]serialization\.py'
  certainty: hint
  advice:
    en: >-
      The checkpoint holds pickled objects and not just weights, so `torch.load` must import `{{
      module }}` from the code that saved it. Run from the root of that repository or put the root
      first on `sys.path`, and make sure no module of your own has the same name. To be free of it,
      load the model there once and save its `state_dict()`.
    zh: >-
      checkpoint 里保存的是 pickle 对象而不只是权重，所以 `torch.load` 需要从保存它的那份代码中导入 `{{ module }}`。请在该仓库的根目录下运行，或把根目录放到 `sys.path` 最前面，并确认自己的代码里没有同名模块。要摆脱这个依赖，可以在那里加载一次模型，再保存它的 `state_dict()`。
  outranks: [py-no-module]
  provenance:
    - https://github.com/facebookresearch/InferSent/issues/11
    - https://github.com/facebookresearch/InferSent/issues/33
  examples:
    - "  File \"/opt/env/torch/serialization.py\", line 1131, in _load\n    result = unpickler.load()\nModuleNotFoundError: No module named 'models'"
  near_misses:
    - "import torch\nimport models\nModuleNotFoundError: No module named 'models'"

- id: torch-upsample-old-pickle
  match: "'Upsample' object has no attribute 'recompute_scale_factor'"
  certainty: fix
  advice:
    en: >-
      The whole model was pickled by a PyTorch older than 1.11, so its `Upsample` layers lack an
      attribute that later releases read. After loading, set `m.recompute_scale_factor = None` on
      each `nn.Upsample` in `model.modules()`, as current YOLOv5 code does. There is no need to edit
      or downgrade PyTorch.
    zh: >-
      整个模型是用 1.11 之前的 PyTorch 以 pickle 方式保存的，其中的 `Upsample` 层缺少新版要读取的属性。请在加载后遍历 `model.modules()`，给每个 `nn.Upsample` 设置 `m.recompute_scale_factor = None`，新版 YOLOv5 也是这样处理的。不必修改或降级 PyTorch。
  provenance:
    - https://github.com/ultralytics/yolov5/pull/6933
    - https://github.com/ultralytics/yolov5/pull/6932
  examples:
    - "AttributeError: 'Upsample' object has no attribute 'recompute_scale_factor'"

- id: torch-dataloader-ancdata
  match: 'received 0 items of ancdata'
  context: ['torch', 'dataloader']
  unless_said: 'set_sharing_strategy|ulimit'
  certainty: fix
  advice:
    en: >-
      `DataLoader` workers hand over each tensor as a file descriptor, and the process has run out
      of them. Raise the limit before starting (`ulimit -n 65535`), or call
      `torch.multiprocessing.set_sharing_strategy('file_system')` after importing `torch`. Fewer
      workers also help, as does cloning any batch tensors that you keep across steps.
    zh: >-
      `DataLoader` 的 worker 通过文件描述符传递每个张量，而进程的文件描述符已经用尽。请在启动前调高上限（`ulimit -n 65535`），或在导入 `torch` 后调用 `torch.multiprocessing.set_sharing_strategy('file_system')`。减少 worker 数量、对跨 step 保留的 batch 张量先做 clone 也有帮助。
  source: https://github.com/pytorch/pytorch/issues/973
  provenance: https://github.com/speechbrain/speechbrain/issues/912
  examples:
    - "  File \"torch/multiprocessing/reductions.py\", line 294, in rebuild_storage_fd\nRuntimeError: received 0 items of ancdata"
  near_misses:
    - "My socket server stops.\nRuntimeError: received 0 items of ancdata"

- id: torch-state-dict-as-model
  regex: '''collections\.OrderedDict'' object has no attribute ''(eval|train|parameters|named_parameters|state_dict|load_state_dict)'''
  certainty: fix
  advice:
    en: >-
      The checkpoint holds only the weights (a `state_dict`), so `torch.load` returned a dictionary
      and not a model. Build the model from its class first, then call
      `model.load_state_dict(torch.load(path))` without assigning the result to `model`.
    zh: >-
      这个 checkpoint 只保存了权重（`state_dict`），所以 `torch.load` 返回的是字典而不是模型。请先用模型类创建实例，再调用 `model.load_state_dict(torch.load(path))`，不要把它的返回值赋给 `model`。
  provenance: https://github.com/pytorch/vision/issues/1452
  examples:
    - "AttributeError: 'collections.OrderedDict' object has no attribute 'eval'"
  near_misses:
    - "AttributeError: 'collections.OrderedDict' object has no attribute 'shape'"

- id: torch-not-torchscript
  regex: 'failed locating file constants\.pkl|file not found: \w+/constants\.pkl'
  certainty: fix
  advice:
    en: >-
      The loader expects TorchScript, but this file is an ordinary `torch.save` checkpoint; no
      separate `constants.pkl` is missing. Use the project's TorchScript download or export script,
      or export it with `torch.jit.trace(model, example).save(path)`. In Python you can also read it
      with `torch.load`.
    zh: >-
      加载器需要 TorchScript 模型，而这个文件是 `torch.save` 保存的普通 checkpoint，并不是少了一个 `constants.pkl` 文件。请使用项目提供的 TorchScript 模型或导出脚本，或用 `torch.jit.trace(model, example).save(path)` 自行导出。在 Python 中也可以改用 `torch.load` 读取。
  provenance:
    - https://github.com/CrayLabs/SmartSim/issues/405
    - https://github.com/PeterL1n/BackgroundMattingV2/issues/65
  examples:
    - 'RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found'
  near_misses:
    - 'RuntimeError: PytorchStreamReader failed locating file data/12: file not found'
