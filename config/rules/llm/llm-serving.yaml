# Serving language models: vLLM, SGLang, FlashAttention, Triton and bitsandbytes.

- id: vllm-oom
  regex:
    - '(CUDA|HIP)(:| error:)? out of memory\. Tried to allocate'
    - 'Error: (CUDA|HIP)(:| error:)? out of memory'
  context_regex: '\bvllm([/\\]|\.[a-z]| serve| import| version)|import vllm'
  unless: ['.backward(', 'memory leak']
  unless_regex:
    - '\A[^\n]*(?:\bCI\b|failing test|unit test)'
    - 'allocate_cpu_cache'
  unless_said:
    - '\b(?:tried|lower\w*|reduc\w+|decreas\w+)\b[^\n]*(?:gpu.memory.utilization|max.num.seqs|max.model.len)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      vLLM claims most of the GPU by default, so first see in `nvidia-smi` whether another process
      holds memory. If the weights do not fit, raise `--tensor-parallel-size` or use a quantised
      model. If it fails after loading them, lower `--max-num-seqs`, `--max-model-len` or
      `--gpu-memory-utilization`, or add `--enforce-eager`.
    zh: >-
      vLLM 默认会占用大部分显存，请先用 `nvidia-smi` 查看是否有其他进程占用。如果权重放不下，请增大 `--tensor-parallel-size` 或使用量化模型；如果加载权重之后才报错，请调小 `--max-num-seqs`、`--max-model-len` 或 `--gpu-memory-utilization`，或加上 `--enforce-eager`。
  outranks: [torch-oom]
  source: https://github.com/vllm-project/vllm/blob/009eec3b2b00e1b8afb4bcafb58e9403b2aa1ada/docs/configuration/conserving_memory.md
  examples:
    - "vllm serve acme/tiny\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
  near_misses:
    - "vllm==0.6.3\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
    - "File \"/opt/vllm/worker/cache_engine.py\", line 9, in allocate_cpu_cache\n\nvllm serve acme/tiny\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
    - "I tried a smaller gpu_memory_utilization.\n\nvllm serve acme/tiny\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."

- id: sglang-oom
  regex:
    - '(CUDA|HIP)(:| error:)? out of memory\. Tried to allocate'
    - 'Error: (CUDA|HIP)(:| error:)? out of memory'
  context_regex: '\bsglang([/\\]srt|\.(launch_server|srt|bench)| serve)|import sglang'
  unless:
    - '.backward('
    - 'memory leak'
    - 'Please try to increase --mem-fraction-static'
  unless_regex:
    - '\A[^\n]*(?:\bCI\b|failing test|unit test)'
    - 'mem.fraction.static[ =]+0?\.(?:[1-6]|70?\b)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      Lower `--mem-fraction-static` (to 0.8 or 0.7) to leave more GPU memory beside the KV cache. If
      it fails during prefill, also set `--chunked-prefill-size` to 4096 or 2048; during decoding,
      lower `--max-running-requests`. If the weights themselves do not fit, raise `--tp` or use a
      quantised model.
    zh: >-
      请调小 `--mem-fraction-static`（如 0.8 或 0.7），在 KV cache 之外留出更多显存。如果在 prefill 阶段报错，再把 `--chunked-prefill-size` 设为 4096 或 2048；在 decode 阶段报错则调小 `--max-running-requests`。如果权重本身就放不下，请增大 `--tp` 或使用量化模型。
  outranks: [torch-oom, vllm-oom]
  source: https://docs.sglang.io/references/faq.html
  examples:
    - "python -m sglang.launch_server --model-path acme/tiny\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
  near_misses:
    - "Started with --mem-fraction-static 0.6.\n\npython -m sglang.launch_server --model-path acme/tiny\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
    - "python -m sglang.launch_server\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.\nRuntimeError: Not enough memory. Please try to increase --mem-fraction-static."

- id: vllm-kv-cache-too-small
  match:
    - 'is larger than the maximum number of tokens that can be stored in KV cache'
    - 'KV cache is needed, which is larger than the available KV cache memory'
  unless: '[CI Failure]'
  unless_regex: '\b(?:decreased|lowered|reduced) \S*max\w*len'
  certainty: fix
  advice:
    en: >-
      The memory left after loading the weights cannot hold the KV cache of one full-length request.
      Set `--max-model-len` to no more than the length that the message says will fit. To keep the
      full context, raise `--gpu-memory-utilization` or `--tensor-parallel-size`, or use a quantised
      model.
    zh: >-
      加载权重后剩余的显存放不下一条最大长度请求的 KV cache。请把 `--max-model-len` 设为不超过报错中给出的可容纳长度。如需保留完整上下文，请调大 `--gpu-memory-utilization` 或 `--tensor-parallel-size`，或使用量化模型。
  source: https://github.com/vllm-project/vllm/blob/009eec3b2b00e1b8afb4bcafb58e9403b2aa1ada/docs/configuration/conserving_memory.md
  provenance: https://github.com/QwenLM/Qwen3/issues/295
  examples:
    - "ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (9000)."

- id: vllm-gpu-already-in-use
  match: 'on startup is less than desired GPU memory utilization'
  certainty: fix
  advice:
    en: >-
      `--gpu-memory-utilization` is a share of the GPU's total memory, and that much is not free.
      Stop the other processes that `nvidia-smi` lists, choose an idle GPU with
      `CUDA_VISIBLE_DEVICES`, or set the option below the free-to-total ratio in the message.
    zh: >-
      `--gpu-memory-utilization` 是占 GPU 总显存的比例，而当前空闲显存不够。请结束 `nvidia-smi` 中列出的其他进程，用 `CUDA_VISIBLE_DEVICES` 选择空闲的卡，或把该值设为低于报错中空闲显存与总显存之比。
  source: https://github.com/vllm-project/vllm/issues/20305
  examples:
    - 'ValueError: Free memory on device (10.0/24.0 GiB) on startup is less than desired GPU memory utilization (0.9, 21.6 GiB).'

- id: llm-context-over-model-limit
  regex: '(ValueError:|Value error,) User-specified (max_model_len|context_length) \(\d+\) is greater than the derived'
  unless: ['yarn', 'rope scaling']
  certainty: fix
  advice:
    en: >-
      The requested context is longer than the model's `config.json` declares. Lower
      `--max-model-len` (`--context-length` in SGLang), or, if the model card supports a longer one,
      add the RoPE scaling (YaRN) settings that it gives. Overriding the check alone can give wrong
      output or CUDA errors.
    zh: >-
      请求的上下文长度超过了模型 `config.json` 声明的上限。请调小 `--max-model-len`（SGLang 中为 `--context-length`）；如果模型卡说明支持更长的上下文，请按其说明加上 RoPE scaling（YaRN）配置。仅跳过这项检查可能导致输出错误或 CUDA 报错。
  provenance: https://docs.vllm.ai/en/stable/features/context_extension/
  examples:
    - 'ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len'

- id: llm-unsupported-architecture
  regex:
    - 'Model architectures (?:\[''?)?(?P<architecture>\w+)[^\n]*? are not supported for now'
    - 'ValueError: Unsupported architectures: (?P<architecture>\w+)\. Supported list'
  unless_regex:
    - 'Error in (?:loading|inspecting) model architecture|installation of \w+ appears to be broken'
    - 'Ignore import error when loading'
  unless_said:
    - '(?:add|adding|plans? (?:to|for))\b[^\n]*\bsupport|\b(?:please|will you|can you|could you) support|\bwhy\b[^\n]*(?:un|not )support|model.impl|请支持|(?:何时|什么时候|计划)支持'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The installed server has no implementation of this architecture, often because the model is
      newer. Upgrade vLLM or SGLang together with `transformers`, and look the name up in its list
      of supported models. Recent versions can run many unlisted models with `--model-impl
      transformers`.
    zh: >-
      已安装的推理框架没有这种架构的实现，通常是因为模型比它新。请升级 vLLM 或 SGLang 以及 `transformers`，并在其支持的模型列表中查找该架构。较新的版本可以通过 `--model-impl transformers` 运行许多不在列表中的模型。
  variants:
    - when: {architecture: '^(Qwen3(Moe)?|Qwen2Moe|Gemma2|DeepseekV2)ForCausalLM$'}
      certainty: fix
      advice:
        en: >-
          This server release predates `{{ architecture }}`, which current releases implement.
          Upgrade with `pip install -U vllm` or `pip install -U "sglang[all]"`, best in a new
          environment since it replaces `torch`, or pull a newer image.
        zh: >-
          当前推理框架的版本早于 `{{ architecture }}`，新版本已经支持它。请用 `pip install -U vllm` 或 `pip install -U "sglang[all]"` 升级（会替换 `torch`，最好使用新环境），或拉取更新的镜像。
      examples:
        - "ValueError: Model architectures ['Qwen3ForCausalLM'] are not supported for now."
  provenance:
    - https://github.com/vllm-project/vllm/blob/0725c5f71b6f8ca6250aee1f129506dcdb6e3f86/docs/usage/troubleshooting.md
    - https://docs.sglang.io/supported_models/transformers_fallback.html
    - https://github.com/vllm-project/vllm/issues/22231
    - https://docs.vllm.ai/en/v0.6.3/models/supported_models.html
  examples:
    - "ValueError: Model architectures ['TinyForCausalLM'] are not supported for now."
    - "ValueError: Unsupported architectures: TinyForCausalLM. Supported list: ['LlamaForCausalLM']"
  near_misses:
    - "Please add support for this model.\n\nValueError: Model architectures ['TinyForCausalLM'] are not supported for now."
    - "Error in loading model architecture 'TinyForCausalLM'\n\nValueError: Model architectures ['TinyForCausalLM'] are not supported for now."

- id: vllm-model-inspection
  regex: 'Model architectures \[.*\] failed to be inspected'
  unless:
    - 'Error in inspecting model architecture'
  certainty: hint
  advice:
    en: >-
      vLLM knows this architecture, but importing its code failed, usually because a dependency does
      not match this vLLM build. Please post the traceback under `Error in inspecting model
      architecture`, earlier in the log: its last line names the package to fix. Installing vLLM in
      a fresh environment rules out mismatched packages.
    zh: >-
      vLLM 支持这种架构，但导入它的代码时失败了，通常是某个依赖与当前 vLLM 不匹配。请贴出日志前面 `Error in inspecting model architecture` 之下的堆栈，它的最后一行会指出有问题的包。在全新的环境中安装 vLLM 可以排除依赖不匹配的问题。
  fallback: true
  source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f8ca6250aee1f129506dcdb6e3f86/docs/usage/troubleshooting.md
  examples: ["ValueError: Model architectures ['TinyForCausalLM'] failed to be inspected."]

- id: vllm-heads-not-divisible
  regex: 'Total number of attention heads \((?P<heads>\d+)\) must be divisible by tensor parallel size'
  unless_said:
    - 'pipeline.parallel'
  certainty: fix
  advice:
    en: >-
      Tensor parallelism splits attention heads evenly, so `--tensor-parallel-size` must divide `{{
      heads }}`. Choose such a size, or use `--pipeline-parallel-size`, which splits by layer and
      suits any number of GPUs.
    zh: >-
      张量并行要平均切分注意力头，因此 `--tensor-parallel-size` 必须能整除 `{{ heads }}`。请换成这样的值，或改用按层切分、不限卡数的 `--pipeline-parallel-size`。
  source: https://github.com/vllm-project/vllm/issues/4232
  provenance: https://github.com/vllm-project/vllm/pull/52535
  examples:
    - 'ValueError: Total number of attention heads (32) must be divisible by tensor parallel size (3).'
  near_misses:
    - "Pipeline parallelism is too slow for us.\n\nValueError: Total number of attention heads (32) must be divisible by tensor parallel size (3)."

- id: llm-quantized-shard-size
  regex:
    - '(input|output) size is not aligned with the quantized weight shape'
    - 'size_per_partition = \d+ is not divisible by +(min_thread_[kn]|group_size)'
    - 'is not divisible by weight quantization block_[nk]'
  certainty: hint
  advice:
    en: >-
      Each GPU's slice of a quantised layer must be a multiple of the quantisation group size (often
      128), and with this tensor parallel size it is not. Lower that size, using pipeline
      parallelism for the other GPUs (or expert parallelism for an MoE model), or take a checkpoint
      quantised with a smaller group or a padded `intermediate_size`.
    zh: >-
      量化层切分到每张卡上的部分必须是量化分组大小（通常为 128）的整数倍，当前的张量并行数不满足这一点。请减小张量并行数，其余的卡改用流水线并行（MoE 模型可用专家并行），或换用分组更小、或对 `intermediate_size` 做过填充的量化权重。
  provenance:
    - https://github.com/vllm-project/vllm/issues/17327
    - https://huggingface.co/Qwen/Qwen2-VL-72B-Instruct-GPTQ-Int4/discussions/1
  examples: ['ValueError: The input size is not aligned with the quantized weight shape.']

- id: vllm-too-few-gpus
  match: 'ValueError: The number of required GPUs exceeds the total number of available GPUs'
  unless: 'ray status'
  certainty: hint
  speculative: true
  advice:
    en: >-
      vLLM needs tensor parallel size times pipeline parallel size GPUs, and Ray sees fewer. Check
      the count with `ray status`, along with `CUDA_VISIBLE_DEVICES` and the GPUs given to the
      container. With several nodes, all must have joined the Ray cluster before vLLM starts.
    zh: >-
      vLLM 需要的 GPU 数等于张量并行数乘以流水线并行数，而 Ray 看到的 GPU 不够。请用 `ray status` 核对数量，并检查 `CUDA_VISIBLE_DEVICES` 和分配给容器的 GPU。多机部署时，所有节点都要在 vLLM 启动前加入 Ray 集群。
  source: https://docs.vllm.ai/en/v0.8.3/serving/distributed_serving.html
  examples:
    - 'ValueError: The number of required GPUs exceeds the total number of available GPUs in the cluster.'

- id: vllm-no-bfloat16
  match: 'Bfloat16 is only supported on GPUs with compute capability of at least 8.0'
  certainty: fix
  advice:
    en: >-
      The model defaults to `bfloat16`, which GPUs older than Ampere (V100, T4, RTX 20 series) lack.
      Start with `--dtype half`, or pass `dtype='half'` to `LLM`; if the model overflows in
      `float16`, use `float32`.
    zh: >-
      该模型默认使用 `bfloat16`，而 Ampere 之前的 GPU（V100、T4、RTX 20 系列）不支持它。请加上 `--dtype half` 启动，或给 `LLM` 传入 `dtype='half'`；如果模型在 `float16` 下溢出，请改用 `float32`。
  source: https://github.com/vllm-project/vllm/issues/946
  examples:
    - 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0.'

- id: vllm-cuda-fork
  match: 'Cannot re-initialize CUDA in forked subprocess'
  context_regex: ['\bvllm([/\\]|\.[a-z]| serve| import| version)|import vllm', 'VllmWorker']
  unless_regex: '\bsglang([/\\]srt|\.(launch_server|srt|bench)| serve)|import sglang'
  unless_said:
    - 'VLLM_WORKER_MULTIPROC_METHOD'
  certainty: fix
  advice:
    en: >-
      CUDA was initialised before vLLM forked its workers. Set `VLLM_WORKER_MULTIPROC_METHOD=spawn`
      and create the engine under `if __name__ == '__main__':`, or avoid `torch.cuda` calls before
      it, choosing GPUs with `CUDA_VISIBLE_DEVICES`.
    zh: >-
      vLLM fork 出 worker 之前 CUDA 已被初始化。请设置 `VLLM_WORKER_MULTIPROC_METHOD=spawn`，并在 `if __name__ == '__main__':` 下创建引擎；或者不要在此之前调用 `torch.cuda`，改用 `CUDA_VISIBLE_DEVICES` 选择 GPU。
  outranks: [torch-cuda-fork]
  source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f8ca6250aee1f129506dcdb6e3f86/docs/usage/troubleshooting.md
  provenance: https://github.com/vllm-project/vllm/blob/009eec3b2b00e1b8afb4bcafb58e9403b2aa1ada/docs/configuration/conserving_memory.md
  examples:
    - "from vllm import LLM\nRuntimeError: Cannot re-initialize CUDA in forked subprocess."
  near_misses:
    - "I set VLLM_WORKER_MULTIPROC_METHOD to spawn.\n\nfrom vllm import LLM\nRuntimeError: Cannot re-initialize CUDA in forked subprocess."

- id: vllm-no-compiled-ops
  regex:
    - 'ModuleNotFoundError: No module named ''?vllm\._C\b'
    - 'name ''vllm_(cache_)?ops'' is not defined'
    - 'cannot import name ''(?:activation|attention|cache|layernorm|pos_encoding)_ops'' from partially initialized module ''vllm'''
  unless_regex:
    - 'GLIBC_[\d.]+. not found'
  certainty: hint
  advice:
    en: >-
      Python imported a `vllm` without its compiled kernels, often a source checkout in the working
      directory that hides the installed package. Check `vllm.__file__`, then run from another
      directory, or build the checkout with `pip install -e .`. The standard wheels are for Linux
      only.
    zh: >-
      Python 导入的 `vllm` 不含编译好的算子，常见原因是工作目录下的源码遮蔽了已安装的包。请查看 `vllm.__file__`，然后换一个目录运行，或用 `pip install -e .` 编译这份源码。标准 wheel 仅支持 Linux。
  variants:
    - when: {platform: 'windows'}
      certainty: fix
      advice:
        en: >-
          vLLM does not support native Windows: pip installs it there without the compiled kernels.
          Install and run it in WSL2 or a Linux container.
        zh: >-
          vLLM 不支持原生 Windows，pip 在 Windows 上装出来的包不含编译好的算子。请在 WSL2 或 Linux 容器中安装和运行。
      examples: ["OS: Windows 11\nModuleNotFoundError: No module named 'vllm._C'"]
  source: https://github.com/vllm-project/vllm/issues/4229
  provenance: https://github.com/vllm-project/vllm/issues/1814
  examples: ["ModuleNotFoundError: No module named 'vllm._C'"]
  near_misses:
    - 'WARNING Failed to import from vllm._C with ModuleNotFoundError("No module named ''vllm._C''")'
    - "ImportError: libc.so.6: version `GLIBC_2.34' not found\n\nModuleNotFoundError: No module named 'vllm._C'"

- id: vllm-internals-moved
  regex: 'Error: (No module named|cannot import name ''\w+'' from) ''vllm\.(model_executor|sequence|utils|attention|worker|engine|executor|distributed|entrypoints)\b'
  unless_regex: '[/\\]vllm[/\\]\S+\.py", line \d+.*\n.*from vllm\..*\n.*(ImportError|ModuleNotFoundError)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The importing code relies on vLLM internals, which move between releases, and was written for
      another version than the installed one. Install the `vllm` version that this project was
      released with, or upgrade the project to one that supports your vLLM.
    zh: >-
      发起导入的代码依赖 vLLM 的内部模块，而这些模块在各版本间经常变动，它与已安装的版本不配套。请安装该项目发布时对应的 `vllm` 版本，或把该项目升级到支持当前 vLLM 的版本。
  provenance:
    - https://github.com/sgl-project/sglang/issues/350
    - https://github.com/Tomorrowdawn/top_nsigma/issues/2
  examples: ["ImportError: cannot import name 'SamplerOutput' from 'vllm.sequence'"]
  near_misses:
    - "File \"/opt/vllm/config.py\", line 8, in <module>\n    from vllm.utils import pad\nImportError: cannot import name 'pad' from 'vllm.utils'"

- id: vllm-no-device
  match: 'RuntimeError: Failed to infer device type'
  certainty: hint
  advice:
    en: >-
      vLLM found no device that this build supports. Check that `nvidia-smi` works in the same
      environment (a container needs `--gpus all`); if it does, upgrade any `pynvml` older than 12.
      CPUs and other accelerators need their own vLLM build. `VLLM_LOGGING_LEVEL=DEBUG` shows why
      each platform was rejected.
    zh: >-
      vLLM 没有找到当前构建支持的设备。请确认同一环境中 `nvidia-smi` 可以运行（容器需要 `--gpus all`）；如果可以运行，且装有低于 12 的 `pynvml`，请升级它。CPU 和其他加速卡需要各自对应的 vLLM 构建。设置 `VLLM_LOGGING_LEVEL=DEBUG` 可以看到各平台检测失败的原因。
  source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f8ca6250aee1f129506dcdb6e3f86/docs/usage/troubleshooting.md
  provenance: https://github.com/ai-dynamo/dynamo/issues/391
  examples: ['RuntimeError: Failed to infer device type']

- id: flash-attn-old-gpu
  match: 'FlashAttention only supports Ampere GPUs or newer'
  unless_regex:
    - '\A[^\n]*\b(?:[AH][18]00|(?:RTX ?)?[345]0[6-9]0)\b'
    - 'RTX ?50[6-9]0'
  certainty: hint
  advice:
    en: >-
      FlashAttention 2 does not run on GPUs older than Ampere, such as the V100, T4 and RTX 20
      series. Choose another attention backend: `attn_implementation='sdpa'` or `'eager'` in
      Transformers, or turn off the model's own switch, often `use_flash_attn`. With GPUs of mixed
      generations, hide the old ones with `CUDA_VISIBLE_DEVICES`.
    zh: >-
      FlashAttention 2 不支持 Ampere 之前的 GPU，如 V100、T4 和 RTX 20 系列。请换用其他注意力实现：在 Transformers 中设置 `attn_implementation='sdpa'` 或 `'eager'`，或关闭模型自带的开关（通常是 `use_flash_attn`）。如果机器上混有新旧显卡，请用 `CUDA_VISIBLE_DEVICES` 屏蔽旧卡。
  source: https://github.com/Dao-AILab/flash-attention/blob/002cce0a1068f8c07dfccb5a1d232b9a3276947c/README.md
  provenance:
    - https://github.com/Dao-AILab/flash-attention/issues/762
    - https://github.com/LlamaChinese/Llama-Chinese/issues/307
  examples: ['RuntimeError: FlashAttention only supports Ampere GPUs or newer.']
  near_misses:
    - "GPU: RTX 5090\nRuntimeError: FlashAttention only supports Ampere GPUs or newer."

- id: flash-attn-missing
  match:
    - "ModuleNotFoundError: No module named 'flash_attn'"
    - 'the package flash_attn seems to be not installed'
    - 'not found in your environment: flash_attn'
  when: {platform: 'linux'}
  certainty: hint
  speculative: true
  advice:
    en: >-
      The code asks for FlashAttention, which is installed separately: after `torch`, run `pip
      install flash-attn --no-build-isolation` (it needs the CUDA toolkit and an Ampere or newer
      GPU). Most Transformers models run without it under `attn_implementation='sdpa'`.
    zh: >-
      代码需要 FlashAttention，它要单独安装：装好 `torch` 后执行 `pip install flash-attn --no-build-isolation`（需要 CUDA Toolkit 和 Ampere 及更新的 GPU）。多数 Transformers 模型设置 `attn_implementation='sdpa'` 后可以不依赖它。
  source: https://github.com/Dao-AILab/flash-attention/blob/002cce0a1068f8c07dfccb5a1d232b9a3276947c/README.md
  examples: ["ModuleNotFoundError: No module named 'flash_attn'"]

- id: bitsandbytes-cuda-setup
  match:
    - 'CUDA Setup failed despite GPU being available'
    - 'CUDA Setup failed despite CUDA being available'
  certainty: hint
  advice:
    en: >-
      bitsandbytes could not load a binary for this CUDA version; old releases lack newer CUDA
      versions, and Windows before 0.43. Run `pip install -U bitsandbytes`, after removing any
      `bitsandbytes-windows`. If it still fails, `python -m bitsandbytes` shows which library is
      missing.
    zh: >-
      bitsandbytes 无法加载与当前 CUDA 版本对应的二进制库：旧版本不支持较新的 CUDA，0.43 之前也不支持 Windows。请先卸载 `bitsandbytes-windows`（如有），再执行 `pip install -U bitsandbytes`。如果仍然失败，`python -m bitsandbytes` 会显示缺少哪个库。
  source: https://huggingface.co/docs/bitsandbytes/v0.50.0/installation
  examples: ['RuntimeError: CUDA Setup failed despite GPU being available.']

- id: bitsandbytes-triton-ops
  regex: 'No module named ''triton\.ops'''
  context_regex: 'bitsandbytes[/\\.]|import bitsandbytes'
  unless_regex: 'rocm[/_\d]'
  certainty: fix
  advice:
    en: >-
      Triton 3.2, which comes with PyTorch 2.6, no longer has `triton.ops`, and older bitsandbytes
      releases import it. Run `pip install -U "bitsandbytes>=0.45.2"` and restart Python.
    zh: >-
      Triton 3.2（随 PyTorch 2.6 安装）不再包含 `triton.ops`，而旧版 bitsandbytes 仍会导入它。请执行 `pip install -U "bitsandbytes>=0.45.2"` 后重启 Python。
  source: https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1492
  provenance: https://github.com/ostris/ai-toolkit/issues/279
  examples: "import bitsandbytes\nModuleNotFoundError: No module named 'triton.ops'"
  near_misses: "import deepspeed\nModuleNotFoundError: No module named 'triton.ops'"
