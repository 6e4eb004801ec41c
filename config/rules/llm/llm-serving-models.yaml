# Language models: loading checkpoints and their tokenizers, and failures while serving.

- id: llm-unmerged-lora
  regex: '(?:KeyError:|no module or parameter named) ''base_model[.'']'
  context:
    - "vllm"
    - "sglang"
  unless:
    - "load_lora"
    - "lora_request"
  # Reinforcement learning sends the weights to a running engine.
  unless_regex: 'GRPO|\bppo\b|train_ppo|rollout|rlvr|update_weight'
  certainty: hint
  advice:
    en: >-
      These weight names belong to a PEFT (LoRA) model, which the server cannot load as a base
      model. Merge it first with `model.merge_and_unload().save_pretrained(path)`, or serve the base
      model and attach the adapter with `--enable-lora --lora-modules NAME=PATH` (`--lora-paths` in
      SGLang).
    zh: >-
      这些权重名来自 PEFT（LoRA）模型，不能直接当作基础模型加载。请先用 `model.merge_and_unload().save_pretrained(path)` 合并，或加载基础模型并通过 `--enable-lora --lora-modules NAME=PATH`（SGLang 中为 `--lora-paths`）挂载适配器。
  provenance:
    - https://docs.vllm.ai/en/v0.6.1/models/lora.html
    - https://github.com/vllm-project/vllm/issues/1625
  examples:
    - "vllm serve ./tuned\nKeyError: 'base_model.model.lm_head.weight'"
  near_misses:
    - "trainer = GRPOTrainer(model, args=GRPOConfig(use_vllm=True))\nValueError: There is no module or parameter named 'base_model' in Qwen2ForCausalLM"

- id: llm-quantized-weight-name
  regex: '(?:KeyError:|no module or parameter named) ''[\w.]+\.(?:qweight|qzeros|g_idx|absmax)'''
  context:
    - "vllm"
    - "sglang"
  unless_regex: '\A[^\n]*(?:\bCI\b|failing test|unit test)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The checkpoint has a quantised tensor where the server built an unquantised layer. If the
      start-up log shows `quantization=None`, the method was not detected: pass it, as in
      `--quantization awq --dtype half`, or check for a top-level `quantization_config` in
      `config.json`. Otherwise this version does not support quantising that layer: upgrade, or use
      a checkpoint that leaves it out.
    zh: >-
      权重里的这个张量是量化的，而推理框架构建的是未量化的层。如果启动日志显示 `quantization=None`，说明没有识别出量化方式：请显式指定，如 `--quantization awq --dtype half`，或检查 `config.json` 顶层是否有 `quantization_config`。否则说明当前版本不支持量化这一层：请升级，或换用未量化该层的权重。
  provenance:
    - https://github.com/vllm-project/vllm/issues/11122
    - https://github.com/vllm-project/vllm/issues/1100
  examples:
    - "vllm serve acme/tiny-awq\nKeyError: 'layers.0.mlp.down_proj.qweight'"

- id: llm-fp8-old-gpu
  match:
    - "fp8e4nv data type is not supported on CUDA arch"
    - "type fp8e4nv not supported in this architecture"
  unless_regex: '\A[^\n]*(?:incorrect|inconsisten|regression|error message)'
  certainty: fix
  advice:
    en: >-
      This kernel uses FP8 (E4M3), which Triton supports only from compute capability 8.9 (RTX 40
      series, L40, H100), so not on an A100, A10 or RTX 30 card. Use a BF16, AWQ or GPTQ checkpoint
      of the model, and leave any FP8 KV cache option off.
    zh: >-
      这个 kernel 用到了 FP8（E4M3），而 Triton 只在计算能力 8.9 及以上（RTX 40 系列、L40、H100）支持它，A100、A10 和 RTX 30 系列都不行。请改用该模型的 BF16、AWQ 或 GPTQ 权重，并且不要开启 FP8 KV cache。
  provenance:
    - https://github.com/QwenLM/Qwen3.8-Flash-Next/issues/7
    - https://github.com/woct0rdho/triton-windows/issues/30
  examples:
    - "AssertionError: fp8e4nv data type is not supported on CUDA arch < 89"

- id: llm-no-peer-access
  match: "peer access is not supported between these two devices"
  context:
    - "vllm"
    - "sglang"
  unless: "--disable-custom-all-reduce"
  certainty: fix
  advice:
    en: >-
      The custom all-reduce kernel needs peer-to-peer access between the GPUs, which consumer cards
      and some PCIe layouts lack. Start the server with `--disable-custom-all-reduce` so that it
      uses NCCL.
    zh: >-
      自定义 all-reduce 需要 GPU 之间支持 P2P 访问，而消费级显卡和部分 PCIe 拓扑不支持。请在启动时加上 `--disable-custom-all-reduce`，改用 NCCL。
  provenance: https://github.com/sgl-project/sglang/issues/4814
  examples:
    - "python -m sglang.launch_server --tp 2\nRuntimeError: CUDART error: peer access is not supported between these two devices"

- id: llm-grammar-cache
  regex: 'sqlite3\.\w+Error: (?:database disk image is malformed|disk I/O error|database is locked)'
  context_regex: 'outlines[/\\]'
  certainty: hint
  advice:
    en: >-
      The structured-output cache is a SQLite file under your home folder, and it breaks when
      several servers share it, above all over NFS. Delete it (`~/.cache/outlines`), and give each
      server a local folder of its own with `OUTLINES_CACHE_DIR`.
    zh: >-
      结构化输出的缓存是主目录下的一个 SQLite 文件，多个服务共用它（尤其是通过 NFS）时会损坏。请删除它（`~/.cache/outlines`），并用 `OUTLINES_CACHE_DIR` 为每个服务指定单独的本地目录。
  provenance:
    - https://github.com/dottxt-ai/outlines/issues/827
    - https://github.com/vllm-project/vllm/issues/4193
  examples:
    - "  File \"/opt/env/outlines/caching.py\", line 9, in get_cache\nsqlite3.OperationalError: disk I/O error"

- id: sglang-illegal-access
  match: "CUDA error: an illegal memory access was encountered"
  context_regex: '\bsglang([/\\]srt|\.(launch_server|srt|bench)| serve)|import sglang'
  unless_regex:
    - '\A[^\n]*(?:\bCI\b|failing test|unit test)'
    - 'CUDA_LAUNCH_BLOCKING=1 +(?:python|vllm|sglang|\w+=)|export CUDA_LAUNCH_BLOCKING|compute-sanitizer|pytest'
  certainty: hint
  speculative: true
  advice:
    en: >-
      In SGLang this is either a kernel bug or a lack of GPU memory in disguise. Rule out memory
      first by lowering `--mem-fraction-static` and `--chunked-prefill-size`. If it remains, run
      with `CUDA_LAUNCH_BLOCKING=1` and `--disable-cuda-graph` and post that traceback, which will
      name the kernel at fault.
    zh: >-
      在 SGLang 中，这可能是 kernel 的 bug，也可能其实是显存不足。请先调小 `--mem-fraction-static` 和 `--chunked-prefill-size` 排除显存问题。如果仍然出现，请加上 `CUDA_LAUNCH_BLOCKING=1` 和 `--disable-cuda-graph` 运行并贴出堆栈，它会指出出错的 kernel。
  fallback: true
  source: https://docs.sglang.io/references/faq.html
  examples:
    - "python -m sglang.launch_server --model-path acme/tiny\nRuntimeError: CUDA error: an illegal memory access was encountered"

- id: triton-no-compiler
  regex:
    - 'Failed to find C compiler\. Please specify via CC'
  unless_regex:
    - '\\triton\\|ComfyUI'
  when: {platform: 'linux'}
  certainty: fix
  advice:
    en: >-
      Triton compiles a small C module at run time, so the machine or container needs a compiler
      even with prebuilt wheels. On Debian or Ubuntu run `apt-get install build-essential`; if one
      is installed off the `PATH`, set `CC` to its full path.
    zh: >-
      Triton 会在运行时编译一个小的 C 模块，所以即使用的是预编译 wheel，机器或容器里也要有编译器。Debian、Ubuntu 上请执行 `apt-get install build-essential`；如果已安装但不在 `PATH` 中，请把 `CC` 设为它的完整路径。
  provenance:
    - https://github.com/apple/ml-cross-entropy/issues/5
    - https://github.com/kijai/ComfyUI-HunyuanVideoWrapper/issues/23
  examples:
    - 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
  near_misses:
    - "OS: Windows 11\nRuntimeError: Failed to find C compiler. Please specify via CC environment variable."

- id: llm-tokenizer-init-order
  regex:
    - '''(?:Baichuan|InternLM)Tokenizer'' object has no attribute ''sp_model'''
    - '''ChatGLMTokenizer'' object has no attribute ''(?:sp_)?tokenizer'''
  unless_regex: 'paddle(?:nlp|formers)'
  certainty: fix
  advice:
    en: >-
      The model's own tokenizer code predates Transformers 4.34, which reads the vocabulary during
      `__init__`. In the model's `tokenization_*.py`, move the `super().__init__(...)` call below
      the lines that load the vocabulary, or install `transformers==4.33.2`.
    zh: >-
      模型自带的 tokenizer 代码早于 Transformers 4.34，而 4.34 起会在 `__init__` 中读取词表。请在模型的 `tokenization_*.py` 里把 `super().__init__(...)` 移到加载词表的代码之后，或安装 `transformers==4.33.2`。
  provenance:
    - https://github.com/baichuan-inc/Baichuan2/issues/269
    - https://github.com/xusenlinzy/api-for-open-llm/issues/137
  examples:
    - "AttributeError: 'BaichuanTokenizer' object has no attribute 'sp_model'"
    - "AttributeError: 'ChatGLMTokenizer' object has no attribute 'sp_tokenizer'"
  near_misses: "AttributeError: 'LlamaTokenizerFast' object has no attribute 'sp_model'"

- id: llm-tokenizer-padding-side
  regex: '\b_pad\(\) got an unexpected keyword argument ''padding_side'''
  unless_regex: 'paddle(?:nlp|formers)'
  certainty: fix
  advice:
    en: >-
      The model's own tokenizer code predates Transformers 4.45. Download its current
      `tokenization_*.py`, or add `padding_side=None` to the parameters of `_pad` in that file.
      Installing `transformers<4.45` also works.
    zh: >-
      模型自带的 tokenizer 代码早于 Transformers 4.45。请重新下载最新的 `tokenization_*.py`，或在该文件中给 `_pad` 加上 `padding_side=None` 参数。也可以安装 `transformers<4.45`。
  provenance:
    - https://github.com/zai-org/GLM-4/issues/732
    - https://github.com/Kwai-Kolors/Kolors/pull/197
    - https://github.com/modelscope/ms-swift/issues/2151
  examples: "TypeError: ChatGLM4Tokenizer._pad() got an unexpected keyword argument 'padding_side'"
  near_misses: "  File \"/opt/env/paddlenlp/transformers/tokenizer_utils_base.py\", line 9, in pad\nTypeError: _pad() got an unexpected keyword argument 'padding_side'"
