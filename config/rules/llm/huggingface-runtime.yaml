# Running Hugging Face models: tokenizer input, sequence length, memory and the packages needed.

- id: hf-text-not-string
  match: 'TextEncodeInput must be Union[TextInputSequence'
  unless_regex: '\b(vllm|sglang)[/\\]'
  unless_said: 'surrogate'
  certainty: hint
  advice:
    en: >-
      The tokenizer was given something other than a string, most often `None` or NaN from an empty
      cell or line in the data. Find it with `[t for t in texts if not isinstance(t, str)]`, then
      drop or fill those rows. Also note that `encode()` takes one text; call `tokenizer(texts)` for
      a list.
    zh: >-
      传给 tokenizer 的不是字符串，最常见的是数据中的空单元格或空行产生了 `None` 或 NaN。可以用 `[t for t in texts if not isinstance(t, str)]` 找出它们，再删除或填充这些行。另外，`encode()` 只接受一条文本，处理列表请调用 `tokenizer(texts)`。
  provenance:
    - https://blog.csdn.net/qq_43588670/article/details/134380164
    - https://blog.csdn.net/Akun_2217/article/details/134495141
  examples:
    - 'TypeError: TextEncodeInput must be Union[TextInputSequence, Tuple[InputSequence, InputSequence]]'

- id: hf-input-over-512
  regex:
    - 'size of tensor a \((5[1-9]\d|[6-9]\d\d|\d{4,})\) must match the size of tensor b \(512\) at non-singleton dimension 1'
    - 'expanded size of the tensor \((5[1-9]\d|[6-9]\d\d|\d{4,})\) must match the existing size \(51[24]\) at non-singleton dimension 1'
  context_regex: 'bert(a|opic)?\b|\bbert|position_embeddings|token_type_ids'
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - '\b(vllm|sglang)[/\\]'
  unless_said: 'truncat|截断'
  certainty: fix
  advice:
    en: >-
      An input has more tokens than the 512 positions that this model has. Pass `truncation=True,
      max_length=512` to the tokenizer or pipeline; with Sentence Transformers, set
      `model.max_seq_length = 512`. To keep all of a long text, split it into chunks.
    zh: >-
      输入的 token 数超过了模型支持的 512 个位置。请给 tokenizer 或 pipeline 传入 `truncation=True, max_length=512`；使用 Sentence Transformers 时请设置 `model.max_seq_length = 512`。如果不想丢弃长文本的内容，请先把它切分成多段。
  provenance:
    - https://github.com/huggingface/sentence-transformers/issues/929
    - https://github.com/gitabtion/BertBasedCorrectionModels/pull/53
  examples:
    - "    embeddings += position_embeddings\nRuntimeError: The size of tensor a (600) must match the size of tensor b (512) at non-singleton dimension 1"
  near_misses:
    - "    out += identity\nRuntimeError: The size of tensor a (1024) must match the size of tensor b (512) at non-singleton dimension 1"

- id: hf-sentencepiece-model
  regex:
    - 'sentencepiece_processor\.cc\(\d+\) \[model_proto->ParseFromArray'
    - 'Internal: could not parse ModelProto from'
  certainty: hint
  advice:
    en: >-
      The tokenizer file is not a valid SentencePiece model. If it is only about 130 bytes, it is a
      Git LFS pointer: run `git lfs install && git lfs pull`, or download it again. If it is
      complete, it has another format, as with Llama 3 and later: load the model's Hugging Face
      version with `AutoTokenizer`.
    zh: >-
      这个 tokenizer 文件不是有效的 SentencePiece 模型。如果它只有 130 字节左右，那是 Git LFS 指针：请执行 `git lfs install && git lfs pull` 或重新下载。如果文件完整，说明它是别的格式（如 Llama 3 及之后的模型）：请用 `AutoTokenizer` 加载该模型的 Hugging Face 版本。
  provenance:
    - https://github.com/chatchat-space/Langchain-Chatchat/issues/3103
    - https://github.com/google/sentencepiece/issues/1054
  examples:
    - 'RuntimeError: Internal: src/sentencepiece_processor.cc(1101) [model_proto->ParseFromArray(serialized.data(), serialized.size())]'
    - 'RuntimeError: Internal: could not parse ModelProto from models/chat/tokenizer.model'

- id: hf-quantized-does-not-fit
  match: 'Some modules are dispatched on the CPU or the disk'
  certainty: hint
  advice:
    en: >-
      Even quantized, the model does not fit in the GPU memory that was free when loading began.
      Check that `torch.cuda.is_available()` is true, see in `nvidia-smi` what holds the memory, and
      restart the notebook or app if an earlier model is still loaded. Otherwise use 4-bit in place
      of 8-bit, a smaller model or a larger GPU.
    zh: >-
      即使经过量化，模型也放不进加载时剩余的显存。请先确认 `torch.cuda.is_available()` 为真，再用 `nvidia-smi` 查看显存被谁占用；如果之前加载的模型还没释放，请重启 notebook 或应用。否则请把 8 bit 改为 4 bit，或换用更小的模型、显存更大的 GPU。
  provenance:
    - https://github.com/meta-llama/llama-cookbook/issues/333
    - https://github.com/Nojahhh/ComfyUI_GLM4_Wrapper/issues/3
  examples:
    - 'ValueError: Some modules are dispatched on the CPU or the disk. Make sure you have enough GPU RAM to fit the quantized model.'

- id: hf-trainer-needs-accelerate
  regex: 'Using the `?Trainer`? with `?PyTorch`? requires `?accelerate'
  unless_said: 'restart|重启'
  certainty: fix
  advice:
    en: >-
      Transformers looks for `accelerate` once, when it is first imported, so installing it in a
      running session has no effect. Run `python -m pip install -U accelerate` (`%pip` in a
      notebook), then restart the kernel or the Colab runtime and run the cells again.
    zh: >-
      Transformers 只在首次导入时检测 `accelerate`，所以在运行中的会话里安装不会生效。请执行 `python -m pip install -U accelerate`（notebook 中用 `%pip`），然后重启内核或 Colab 运行时，再重新运行各单元格。
  source: https://github.com/huggingface/transformers/issues/28294
  provenance: https://github.com/huggingface/course/issues/644
  examples:
    - 'ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.26.0`'

- id: hf-modeling-utils-moved
  regex: 'cannot import name ''(?P<name>apply_chunking_to_forward|find_pruneable_heads_and_indices|prune_linear_layer)'' from ''transformers\.modeling_utils'''
  unless_said: 'pytorch_utils'
  certainty: fix
  advice:
    en: >-
      `transformers.modeling_utils` stopped exporting `{{ name }}` in 4.56. Install
      `transformers==4.55.4`, or the older version that the project names. On later 4.x releases you
      can instead import it from `transformers.pytorch_utils`.
    zh: >-
      从 4.56 起，`transformers.modeling_utils` 不再导出 `{{ name }}`。请安装 `transformers==4.55.4`，或项目指定的更早版本。在之后的 4.x 版本上，也可以改从 `transformers.pytorch_utils` 导入。
  provenance:
    - https://github.com/xinyu1205/recognize-anything/issues/219
    - https://github.com/mever-team/sidbench/pull/4
  examples:
    - "ImportError: cannot import name 'apply_chunking_to_forward' from 'transformers.modeling_utils'"

- id: hf-audio-needs-torchcodec
  match: "To support decoding audio data, please install 'torchcodec'"
  unless_said: '\b3\.6\b'
  certainty: fix
  advice:
    en: >-
      `datasets` 4 decodes audio with TorchCodec, which also needs FFmpeg's shared libraries and a
      matching PyTorch. Install those and restart Python, or go back to the earlier decoder with
      `python -m pip install "datasets[audio]==3.6.0"`.
    zh: >-
      `datasets` 4 改用 TorchCodec 解码音频，而它还需要 FFmpeg 动态库和版本匹配的 PyTorch。请装好这些依赖后重启 Python，或执行 `python -m pip install "datasets[audio]==3.6.0"` 退回原来的解码方式。
  source: https://github.com/huggingface/datasets/issues/7678
  provenance: https://github.com/huggingface/datasets/issues/7707
  examples:
    - "ImportError: To support decoding audio data, please install 'torchcodec'."
