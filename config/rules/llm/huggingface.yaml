# Hugging Face libraries: the Hub, Transformers, tokenizers and safetensors.

- id: hf-gated-repo
  match: ['You are trying to access a gated repo', 'Cannot access gated repo', 'GatedRepoError: 40']
  unless_regex: '\A[^\n]*(?:(?:non|un)[- ]?gated)'
  certainty: fix
  advice:
    en: >-
      This repository is gated. Request access on its Hub page and wait for approval, then log in as
      that same account with `hf auth login` (`huggingface-cli login` in older versions), or set
      `HF_TOKEN` where the code runs.
    zh: >-
      这是需要授权的仓库。请在它的 Hub 页面申请访问并等待通过，再用同一账号执行 `hf auth login`（旧版为 `huggingface-cli login`），或在运行环境中设置 `HF_TOKEN`。
  outranks: [hf-repo-not-found, hf-hub-unreachable, hf-cannot-load-files]
  source: https://github.com/huggingface/hub-docs/blob/066b69ed92f0460e019e6e61394c60a682a7597c/docs/hub/models-gated.md
  examples: ['OSError: You are trying to access a gated repo.']

- id: hf-repo-not-found
  match:
    - 'is not a local folder and is not a valid model identifier'
    - 'Repository Not Found for url'
  # A library passed no name at all.
  unless_regex: '(?:^|[\s"*])None is not a local folder|huggingface\.co/None/'
  certainty: hint
  advice:
    en: >-
      The name is neither a local folder nor a Hub repository that you can see. For a local model,
      pass the absolute path of the folder that holds `config.json`. For a Hub model, open its page
      to check the `owner/name` spelling and that it has not been removed; if it is private, set
      `HF_TOKEN` to a valid token with access.
    zh: >-
      这个名称既不是本地目录，也不是当前账号可见的 Hub 仓库。本地模型请传入 `config.json` 所在目录的绝对路径；Hub 模型请打开它的页面，确认 `owner/name` 拼写正确且仓库未被删除，私有仓库还需把 `HF_TOKEN` 设为有权限的有效 token。
  outranks: [hf-cannot-load-files]
  source: https://github.com/huggingface/transformers/blob/03eac6f6d2af7e8562113f0b78d3d2d59a7d843d/docs/source/en/installation.md
  examples:
    - 'OSError: acme/tiny-bert is not a local folder and is not a valid model identifier'
  near_misses:
    - 'OSError: None is not a local folder and is not a valid model identifier'

- id: hf-path-as-repo-id
  regex:
    - 'Repo id must (be in the form|use alphanumeric chars).*: ''([./~]|[a-z]:[\\/])'
    - 'Incorrect path_or_model_id'
    - 'Repo id must be in the form ''repo_name'' or\s+''namespace/repo_name'':\s+''([./~]|[a-z]:[\\/])'
  certainty: hint
  advice:
    en: >-
      A local path was probably taken for a Hub name, which happens when no such folder exists.
      Check it with `os.path.isdir` from the same process, and pass the absolute path of the model's
      folder; in a container, make sure that it is mounted there.
    zh: >-
      本地路径很可能被当成了 Hub 仓库名，目录不存在时就会这样。请在同一进程中用 `os.path.isdir` 检查，并传入模型目录的绝对路径；在容器中运行时，请确认该目录已挂载。
  outranks: [hf-cannot-load-files]
  provenance: https://github.com/huggingface/huggingface_hub/pull/1683
  examples:
    - "HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '/data/models/tiny'."
    - "HFValidationError: Repo id must be in the form 'repo_name' or \n'namespace/repo_name': \n'/data/models/tiny'."

- id: hf-hub-unreachable
  regex:
    - 'We couldn''t connect to ''\S+'' to load (this|the) (file|model)'
    - 'cannot find the requested files in the (local cache|cached path|disk cache)'
    - 'trying to locate the files on the Hub and we cannot find the appropriate snapshot folder'
    - 'HTTPSConnectionPool\(host=''huggingface\.co'', port=443\): Max retries exceeded'
  unless: 'CERTIFICATE_VERIFY_FAILED'
  certainty: hint
  advice:
    en: >-
      The model was looked up on the Hub, which could not be reached. To download it, check the
      network and proxy (`HTTPS_PROXY`) and that `HF_HUB_OFFLINE` is not set, or point `HF_ENDPOINT`
      at a mirror you trust. To work offline, pass the path of a complete local copy (made with
      `snapshot_download`) instead of the name, or set `HF_HUB_OFFLINE=1` if it is already cached.
    zh: >-
      程序要到 Hub 上查找模型，但无法连接。如果需要下载，请检查网络和代理（`HTTPS_PROXY`），确认没有设置 `HF_HUB_OFFLINE`，或把 `HF_ENDPOINT` 指向可信的镜像站。如果要离线使用，请把模型名换成完整的本地模型目录（可用 `snapshot_download` 下载）；模型已在缓存中时，也可以设置 `HF_HUB_OFFLINE=1`。
  outranks: [hf-cannot-load-files, net-timeout]
  source: https://github.com/huggingface/transformers/blob/03eac6f6d2af7e8562113f0b78d3d2d59a7d843d/docs/source/en/installation.md
  provenance: https://github.com/huggingface/transformers/blob/02c6e6cfab2ee5ff0d55348af6432aba7839d443/docs/source/en/troubleshooting.md
  examples:
    - "OSError: We couldn't connect to 'https://example.com' to load this file"
    - "LocalEntryNotFoundError: An error happened while trying to locate the files on the Hub and we cannot find the appropriate snapshot folder for the specified revision on the local disk."

- id: hf-cannot-load-files
  regex: "Can't load (tokenizer for|the model for|the configuration of|config for|image processor for) '.*If you were trying to load it from"
  certainty: hint
  speculative: true
  advice:
    en: >-
      The files were not found locally and could not be downloaded. If the name is a local folder,
      check that it holds the complete model, with its config and tokenizer files. If it is a Hub
      name, check that the Hub is reachable and that no local folder of the same name hides it.
    zh: >-
      本地没有找到所需文件，也未能下载。如果传入的是本地目录，请确认其中有完整的模型，包括配置和 tokenizer 文件；如果是 Hub 名称，请确认能够访问 Hub，且没有同名的本地目录。
  source: https://github.com/huggingface/transformers/blob/03eac6f6d2af7e8562113f0b78d3d2d59a7d843d/docs/source/en/installation.md
  examples:
    - "OSError: Can't load tokenizer for 'acme/tiny'. If you were trying to load it from the Hub"

- id: hf-safetensors-damaged
  regex: 'Error while deserializing header: (Header ?Too ?(Large|Small)|MetadataIncompleteBuffer|Invalid ?Header ?Length|incomplete metadata)'
  unless_said:
    - '\bmy own (?:data ?set|tensors)|header (?:size|limit)|MAX_HEADER_SIZE'
  certainty: fix
  advice:
    en: >-
      A `.safetensors` file is incomplete, or is a Git LFS pointer instead of the weights. Compare
      the file sizes with the model's page and download any that differ again; in a cloned
      repository, run `git lfs install && git lfs pull`.
    zh: >-
      某个 `.safetensors` 文件不完整，或只是 Git LFS 指针而不是权重。请与模型页面核对各文件大小，重新下载不一致的文件；如果是克隆的仓库，请执行 `git lfs install && git lfs pull`。
  provenance: https://github.com/codefuse-ai/MFTCoder/issues/20
  examples:
    - 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
  near_misses:
    - "I saved my own dataset as one file.\n\nSafetensorError: Error while deserializing header: header too large"

- id: hf-unknown-model-type
  match: 'but Transformers does not recognize this architecture'
  # Older releases raise a bare KeyError.
  regex: 'configuration_auto\.py", line \d+, in __getitem__\s+raise KeyError\(key\)\s+KeyError: ''[\w-]+'''
  certainty: hint
  speculative: true
  advice:
    en: >-
      The installed Transformers does not know this model type, usually because the model is newer.
      Run `pip install -U transformers`, or install it from source for a model just released. In
      Docker, the upgrade has to be in the image: use a newer one, or add it in a Dockerfile on top
      of yours. A model that is not part of Transformers has to be loaded with its own project's
      code, as its model card describes.
    zh: >-
      已安装的 Transformers 不认识这种模型类型，通常是因为模型比它新。请执行 `pip install -U transformers`，刚发布的模型可能需要从源码安装。使用 Docker 时要升级的是镜像里的版本：请换用更新的镜像，或在现有镜像的基础上用 Dockerfile 升级。未并入 Transformers 的模型则要按模型卡的说明，用其项目自带的代码加载。
  source: https://github.com/huggingface/transformers/blob/03eac6f6d2af7e8562113f0b78d3d2d59a7d843d/docs/source/en/installation.md
  provenance:
    - https://github.com/AnswerDotAI/ModernBERT/issues/145
    - https://docs.vllm.ai/en/v0.8.3/deployment/docker.html
  examples:
    - 'ValueError: The checkpoint you are trying to load has model type `tiny2` but Transformers does not recognize this architecture.'
    - "  File \"/opt/env/transformers/models/auto/configuration_auto.py\", line 734, in __getitem__\n    raise KeyError(key)\nKeyError: 'mistral'"
  near_misses:
    - "  File \"/opt/env/os.py\", line 680, in __getitem__\n    raise KeyError(key)\nKeyError: 'mistral'"

- id: hf-wrong-auto-class
  regex: 'Unrecognized configuration class .* for this kind of AutoModel'
  certainty: hint
  speculative: true
  advice:
    en: >-
      This `AutoModel` class has no mapping for the checkpoint's architecture. Use the class from
      the model card or from `architectures` in `config.json`: encoder-decoder models take
      `AutoModelForSeq2SeqLM`, and most vision-language models `AutoModelForImageTextToText`.
    zh: >-
      这个 `AutoModel` 类不支持该 checkpoint 的架构。请使用模型卡或 `config.json` 的 `architectures` 中给出的类：编码器-解码器模型用 `AutoModelForSeq2SeqLM`，多数视觉语言模型用 `AutoModelForImageTextToText`。
  source: https://github.com/huggingface/transformers/blob/02c6e6cfab2ee5ff0d55348af6432aba7839d443/docs/source/en/troubleshooting.md
  examples:
    - "ValueError: Unrecognized configuration class <class 'T5Config'> for this kind of AutoModel: AutoModelForCausalLM."

- id: hf-rope-scaling-format
  regex: 'must be a dictionary with (with )?two fields.*rope_type'
  certainty: fix
  advice:
    en: >-
      The model's `rope_scaling` is in a format, introduced with Llama 3.1, that this Transformers
      is too old to read. Run `pip install -U 'transformers>=4.43.1'` and leave `config.json` as it
      is.
    zh: >-
      模型的 `rope_scaling` 使用了随 Llama 3.1 引入的新格式，当前 Transformers 版本太旧，无法解析。请执行 `pip install -U 'transformers>=4.43.1'`，不要修改 `config.json`。
  provenance: https://github.com/meta-llama/llama3/issues/299
  examples:
    - "ValueError: `rope_scaling` must be a dictionary with two fields, `type` and `factor`, got {'rope_type': 'llama3'}"

- id: hf-tokenizer-format
  regex: 'did not match any variant of untagged enum (Model|\w*(Tokenizer|Normalizer|Decoder)\w*)Wrapper'
  certainty: hint
  advice:
    en: >-
      `tokenizer.json` was probably written by a newer `tokenizers` than the one installed. Run `pip
      install -U transformers tokenizers`. If they are already current, download the file again; if
      the error began with an upgrade, go back to the version that worked.
    zh: >-
      `tokenizer.json` 很可能是由比当前更新的 `tokenizers` 生成的。请执行 `pip install -U transformers tokenizers`。如果已是最新版，请重新下载该文件；如果是升级之后才报错，请退回原来的版本。
  source: https://github.com/huggingface/transformers/issues/30382
  provenance: https://github.com/huggingface/sentence-transformers/issues/1105
  examples:
    - 'Exception: data did not match any variant of untagged enum ModelWrapper at line 900 column 3'

- id: hf-no-pad-token
  match:
    - 'Asking to pad but the tokenizer does not have a padding token'
    - 'Cannot handle batch sizes > 1 if no padding token is defined'
  unless_regex:
    - 'File "[^"\n]*benchmark\w*\.py"'
  unless_said:
    - '\b(?:I|we) (?:\w+ ){0,2}(?:set|added|tried)\b[^\n]*pad_token'
  certainty: fix
  advice:
    en: >-
      This model has no padding token, and a batch needs one. Set `tokenizer.pad_token =
      tokenizer.eos_token` and `model.config.pad_token_id = tokenizer.pad_token_id`. If you add a
      new token instead, also call `model.resize_token_embeddings(len(tokenizer))`.
    zh: >-
      这个模型没有 padding token，而组 batch 时需要它。请设置 `tokenizer.pad_token = tokenizer.eos_token` 和 `model.config.pad_token_id = tokenizer.pad_token_id`。如果改为新增 token，还要调用 `model.resize_token_embeddings(len(tokenizer))`。
  provenance: https://github.com/neulab/prompt2model/issues/63
  examples: ['ValueError: Asking to pad but the tokenizer does not have a padding token.']
  near_misses:
    - "I already set pad_token.\n\nValueError: Asking to pad but the tokenizer does not have a padding token."
    - "File \"benchmarks/benchmark_speed.py\", line 9, in run\n\nValueError: Asking to pad but the tokenizer does not have a padding token."

- id: hf-no-chat-template
  match:
    - 'default chat template is no longer allowed'
    - 'because tokenizer.chat_template is not set'
  certainty: hint
  advice:
    en: >-
      The tokenizer has no chat template, as is usual for a base model. Use the model's instruct or
      chat version, send plain prompts, or supply its template (`tokenizer.chat_template`, or
      `--chat-template` in vLLM). For a chat model, check that `tokenizer_config.json` and any
      `chat_template.jinja` were downloaded.
    zh: >-
      这个 tokenizer 没有对话模板，基座模型通常如此。请换用该模型的 instruct 或 chat 版本、直接发送纯文本 prompt，或自行提供模板（`tokenizer.chat_template`，vLLM 中为 `--chat-template`）。如果本来就是对话模型，请确认 `tokenizer_config.json` 和 `chat_template.jinja`（如有）已下载。
  provenance:
    - https://github.com/ByteDance-Seed/Seed-X-7B/issues/7
    - https://github.com/vllm-project/vllm/issues/7978
  examples:
    - 'ValueError: As of transformers v4.44, default chat template is no longer allowed'

- id: hf-cached-download-removed
  match: "cannot import name 'cached_download' from 'huggingface_hub'"
  certainty: fix
  advice:
    en: >-
      `huggingface_hub` 0.26 removed `cached_download`. Upgrade the package that imports it (often
      `diffusers` or `sentence-transformers`), or run `pip install 'huggingface_hub<0.26'`; in your
      own code, use `hf_hub_download`.
    zh: >-
      `huggingface_hub` 0.26 移除了 `cached_download`。请升级导入它的包（常见的是 `diffusers` 或 `sentence-transformers`），或执行 `pip install 'huggingface_hub<0.26'`；自己的代码请改用 `hf_hub_download`。
  provenance:
    - https://github.com/navervision/lincir/issues/22
    - https://github.com/kijai/ComfyUI-FluxTrainer/issues/178
  examples: ["ImportError: cannot import name 'cached_download' from 'huggingface_hub'"]

- id: hf-eval-strategy-renamed
  regex: "unexpected keyword argument 'eval(uation)?_strategy'"
  certainty: fix
  advice:
    en: >-
      Transformers 4.41 renamed `evaluation_strategy` to `eval_strategy`, and later versions dropped
      the old name. Use `eval_strategy` from 4.41 on, and `evaluation_strategy` before it.
    zh: >-
      Transformers 4.41 把 `evaluation_strategy` 改名为 `eval_strategy`，之后的版本删除了旧名称。4.41 及以上请用 `eval_strategy`，更早的版本请用 `evaluation_strategy`。
  provenance:
    - https://github.com/huggingface/sentence-transformers/pull/2673
    - https://github.com/huggingface/course/issues/987
  examples:
    - "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'"

- id: hf-name-already-registered
  regex: 'is already used by a Transformers (config|model)'
  unless_regex:
    - '(?:^|[ `])exist_ok(?:`|=True`| [a-z])'
  certainty: fix
  advice:
    en: >-
      A package registers its own copy of a model that the installed Transformers already includes,
      so the two versions do not fit together. Upgrade the package that calls `register` in the
      traceback, or go back to the `transformers` version it was released with (`transformers<4.54`
      when the name is `aimv2`).
    zh: >-
      某个包在注册自带的模型实现，而已安装的 Transformers 已经内置了同名模型，说明两者版本不配套。请升级堆栈中调用 `register` 的那个包，或把 `transformers` 退回到它发布时对应的版本（名称为 `aimv2` 时用 `transformers<4.54`）。
  provenance:
    - https://github.com/HabanaAI/vllm-fork/pull/1663
    - https://github.com/nvidia-cosmos/cosmos-rl/pull/180
  examples:
    - "ValueError: 'aimv2' is already used by a Transformers config, pick another name."
  near_misses:
    - "Passing `exist_ok` gets past it.\n\nValueError: 'aimv2' is already used by a Transformers config, pick another name."

- id: hf-sampling-nan
  regex: 'probability tensor contains either `?inf`?, `?nan`? or element < 0'
  context: ['generat', 'sampl']
  unless_regex:
    - 'torch\.(compile|export|onnx|_inductor|_dynamo\.exc|jit\.(trace|script))\b|\bfuzz(er|ing)'
    - '\b(vllm|sglang)[/\\]'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The model produced NaN or infinite logits, often from `float16` overflow. Try `bfloat16` (or
      `float32` on GPUs without it). If that does not help, check for a temperature near 0, and for
      NaN weights after fine-tuning or quantisation.
    zh: >-
      模型输出的 logits 含有 NaN 或无穷大，常见原因是 `float16` 溢出。请改用 `bfloat16`（GPU 不支持时用 `float32`）。如果仍然报错，请检查 temperature 是否接近 0，以及微调或量化后的权重中是否有 NaN。
  outranks: [torch-device-assert]
  provenance: https://github.com/JIA-Lab-research/LongLoRA/issues/165
  examples:
    - "out = model.generate(**inputs)\nRuntimeError: probability tensor contains either `inf`, `nan` or element < 0"

- id: hf-adamw-removed
  regex:
    - 'cannot import name ''AdamW'' from ''transformers(?:\.optimization)?'''
    - 'module ''?transformers''? has no attribute ''?AdamW\b'
  unless:
    - "from 'transformers' (unknown location)"
  certainty: fix
  advice:
    en: >-
      Transformers 4.50 removed its `AdamW`. Change the import to `from torch.optim import AdamW`,
      or run `pip install "transformers<4.50"` if it is in a package that you cannot edit.
    zh: >-
      Transformers 4.50 移除了自带的 `AdamW`。请把导入改为 `from torch.optim import AdamW`；如果导入发生在不便修改的包里，请执行 `pip install "transformers<4.50"`。
  provenance:
    - https://github.com/CogStack/MedCAT/pull/523
    - https://github.com/stanford-futuredata/ColBERT/pull/390
  examples:
    - "ImportError: cannot import name 'AdamW' from 'transformers'"
  near_misses:
    - "ImportError: cannot import name 'AdamW' from 'transformers' (unknown location)"

- id: hf-dataset-script
  regex:
    - 'Dataset scripts are no longer supported, but found'
  certainty: fix
  advice:
    en: >-
      `datasets` 4.0 no longer runs loading scripts, and this dataset still has one. Run `pip
      install "datasets==3.6.0"` and restart Python, or load a copy of the dataset that is stored as
      Parquet.
    zh: >-
      `datasets` 4.0 不再运行加载脚本，而这个数据集仍依赖脚本。请执行 `pip install "datasets==3.6.0"` 后重启 Python，或改用以 Parquet 格式保存的副本。
  source: https://github.com/huggingface/datasets/issues/7693
  examples:
    - 'RuntimeError: Dataset scripts are no longer supported, but found tiny_qa.py'

- id: hf-cache-api-removed
  regex:
    - "'DynamicCache' object has no attribute '(?:get_max_length|get_usable_length|seen_tokens)'"
  certainty: fix
  advice:
    en: >-
      The model's own code uses a cache API that later Transformers releases removed, starting with
      4.49. Install the version that the model card names, or `transformers<4.49`, and restart
      Python.
    zh: >-
      模型自带的代码用到了 Transformers 从 4.49 起陆续移除的缓存接口。请安装模型卡指定的版本或 `transformers<4.49`，然后重启 Python。
  provenance:
    - https://github.com/InternLM/InternLM/issues/832
    - https://github.com/oreilly-japan/hands-on-llm-ja/issues/5
    - https://github.com/baaivision/Emu3/issues/74
  examples:
    - "AttributeError: 'DynamicCache' object has no attribute 'get_max_length'"
    - "AttributeError: 'DynamicCache' object has no attribute 'get_usable_length'"

- id: hf-cli-renamed
  regex:
    - 'huggingface-cli: (?:command not found|not found|未找到命令)'
    - 'command not found: huggingface-cli'
    - 'huggingface-cli[''"] ?(?:is not recognized as|不是内部或外部命令|项识别为)'
  unless_regex: 'huggingface.hub[ =]+0\.\d'
  unless_said: '\bhf (?:download|upload|auth)\b|`hf`'
  certainty: hint
  advice:
    en: >-
      `huggingface_hub` 1.0 replaced `huggingface-cli` with `hf`: use `hf download`, `hf upload` and
      `hf auth login`. If `hf` is missing too, install `huggingface_hub` 0.34 or later in the active
      environment.
    zh: >-
      `huggingface_hub` 1.0 用 `hf` 取代了 `huggingface-cli`，请改用 `hf download`、`hf upload` 和 `hf auth login`。如果 `hf` 也找不到，请在当前激活的环境中安装 0.34 及以上版本的 `huggingface_hub`。
  provenance:
    - https://github.com/ibm-granite/granite-io/issues/287
    - https://huggingface.co/blog/hf-cli
  examples:
    - 'bash: huggingface-cli: command not found'
    - 'huggingface-cli : 无法将“huggingface-cli”项识别为 cmdlet、函数、脚本文件或可运行程序的名称。'
  near_misses: "The script should call `hf` now.\n\nbash: huggingface-cli: command not found"

- id: hf-tokenizer-class
  regex: 'Tokenizer class (?P<name>\w+) does not exist or is not currently imported'
  # These have an AutoTokenizer of their own, with the same message.
  unless_regex: '(?:paddlenlp|paddleformers)[/\\.]transformers'
  certainty: hint
  advice:
    en: >-
      The model's `tokenizer_config.json` names `{{ name }}`, which the installed Transformers does
      not have. If the model comes with a `tokenization_*.py`, keep that file with it and, if you
      trust its code, load the tokenizer with `trust_remote_code=True`. Otherwise upgrade
      `transformers` to the version that the model card asks for.
    zh: >-
      模型的 `tokenizer_config.json` 指定了 `{{ name }}`，而已安装的 Transformers 中没有这个类。如果模型自带 `tokenization_*.py`，请确认该文件在模型目录中，并在信任其代码的前提下用 `trust_remote_code=True` 加载 tokenizer；否则请把 `transformers` 升级到模型卡要求的版本。
  variants:
    - when: {name: '(?-i:^LLa[Mm][Aa]Tokenizer$)'}
      certainty: fix
      advice:
        en: >-
          This checkpoint spells the class `{{ name }}`, and Transformers calls it `LlamaTokenizer`.
          Correct `tokenizer_class` in the model's `tokenizer_config.json`.
        zh: >-
          这个 checkpoint 把类名写成了 `{{ name }}`，而 Transformers 中的名称是 `LlamaTokenizer`。请改正模型的 `tokenizer_config.json` 中的 `tokenizer_class`。
      examples: 'ValueError: Tokenizer class LLaMATokenizer does not exist or is not currently imported.'
    - when: {name: '^Qwen2Tokenizer(Fast)?$'}
      advice:
        en: >-
          `{{ name }}` needs Transformers 4.37 or later, which in turn needs Python 3.8. Run `python
          -m pip install "transformers>=4.37"` with the interpreter that loads the model, and
          restart it.
        zh: >-
          `{{ name }}` 需要 Transformers 4.37 及以上版本（要求 Python 不低于 3.8）。请用加载模型的那个解释器执行 `python -m pip install "transformers>=4.37"`，然后重启程序。
      examples: 'ValueError: Tokenizer class Qwen2Tokenizer does not exist or is not currently imported.'
    - when: {name: '^TokenizersBackend$'}
      advice:
        en: >-
          This tokenizer was saved by Transformers 5 and is being loaded by an older version. Use
          `transformers>=5` where the model is loaded (in Docker, a newer image). If you must stay
          on 4 and the model is a fine-tune, take the tokenizer files from its base model, provided
          that no tokens were added.
        zh: >-
          这个 tokenizer 由 Transformers 5 保存，现在却用更旧的版本加载。请在加载模型的环境中使用 `transformers>=5`（Docker 中请换用更新的镜像）。如果必须留在 4.x，且模型是微调得到的、没有新增 token，可以改用其基座模型的 tokenizer 文件。
      examples: 'ValueError: Tokenizer class TokenizersBackend does not exist or is not currently imported.'
  source: https://github.com/huggingface/transformers/issues/47553
  provenance:
    - https://github.com/baichuan-inc/Baichuan2/issues/135
    - https://github.com/QwenLM/Qwen3/issues/34
    - https://github.com/lm-sys/FastChat/issues/206
  examples: 'ValueError: Tokenizer class ChatGLMTokenizer does not exist or is not currently imported.'
  near_misses: 'f"Tokenizer class {tokenizer_class_candidate} does not exist or is not currently imported."'

- id: hf-hub-too-old
  match: "cannot import name 'split_torch_state_dict_into_shards' from 'huggingface_hub'"
  certainty: fix
  advice:
    en: >-
      `huggingface_hub` is too old for the package that imports this, often `accelerate`. Run `pip
      install "huggingface_hub>=0.24,<0.26"` and restart Python; the upper limit keeps
      `cached_download`, which other packages of that age still import.
    zh: >-
      `huggingface_hub` 太旧，不满足导入它的那个包（常见的是 `accelerate`）的要求。请执行 `pip install "huggingface_hub>=0.24,<0.26"` 后重启 Python；设置上限是为了保留 `cached_download`，同时期的其他包仍会导入它。
  provenance:
    - https://github.com/HVision-NKU/StoryDiffusion/issues/142
    - https://github.com/mlflow/mlflow/pull/12582
  examples: "ImportError: cannot import name 'split_torch_state_dict_into_shards' from 'huggingface_hub'"
  near_misses: "ImportError: cannot import name 'HfFolder' from 'huggingface_hub'"

- id: hf-dataset-glob
  match:
    - "Invalid pattern: '**' can only be an entire path component"
    - 'Loading a dataset cached in a LocalFileSystem is not supported'
  context_regex: 'load_dataset|datasets[/\\]\w+\.py|Loading a dataset cached'
  unless_regex:
    - 'data_files ?=.*(?:\*\*[\w.]|\w\*\*)'
    - '\bdatasets[ =]+[3-9]\.\d'
  certainty: fix
  advice:
    en: >-
      An old `datasets` is running with a newer `fsspec` than it supports. Run `pip install -U
      datasets` and restart Python; if the dataset has a loading script, install `datasets==3.6.0`
      instead. To keep the old `datasets`, install `fsspec==2023.9.2`.
    zh: >-
      旧版 `datasets` 与较新的 `fsspec` 不兼容。请执行 `pip install -U datasets` 后重启 Python；如果数据集依赖加载脚本，请改装 `datasets==3.6.0`。如果要保留旧版 `datasets`，请安装 `fsspec==2023.9.2`。
  source: https://github.com/huggingface/datasets/issues/6737
  provenance:
    - https://github.com/philschmid/llm-sagemaker-sample/issues/18
    - https://github.com/neuralmagic/sparseml/pull/1797
  examples:
    - "data = load_dataset('acme/tiny')\nValueError: Invalid pattern: '**' can only be an entire path component"
    - 'NotImplementedError: Loading a dataset cached in a LocalFileSystem is not supported.'
  near_misses:
    - "files = Path('.').glob('**.py')\nValueError: Invalid pattern: '**' can only be an entire path component"
    - "data = load_dataset('json', data_files='data/**.json')\nValueError: Invalid pattern: '**' can only be an entire path component"

- id: hf-folder-removed
  regex: "cannot import name 'HfFolder' from 'huggingface_hub'"
  certainty: fix
  advice:
    en: >-
      `huggingface_hub` 1.0 removed `HfFolder`. Upgrade the package that imports it (often Gradio
      4), or run `pip install "huggingface_hub<1" "transformers<5"`, leaving out `transformers` if
      you do not use it. In your own code, use `huggingface_hub.get_token()`.
    zh: >-
      `huggingface_hub` 1.0 移除了 `HfFolder`。请升级导入它的包（常见的是 Gradio 4），或执行 `pip install "huggingface_hub<1" "transformers<5"`（不用 `transformers` 时可省略后者）。自己的代码请改用 `huggingface_hub.get_token()`。
  provenance:
    - https://github.com/oobabooga/textgen/issues/7289
    - https://github.com/crate/cratedb-examples/pull/1193
  examples: "ImportError: cannot import name 'HfFolder' from 'huggingface_hub'"

- id: hf-peft-too-new
  regex:
    - "cannot import name 'EncoderDecoderCache' from 'transformers'"
    - 'cannot import name ''clear_device_cache'' from ''accelerate\.utils\.memory'''
  certainty: fix
  advice:
    en: >-
      `peft` is probably newer than the rest of the environment. To keep the other versions, run
      `pip install "peft<0.14"`. Otherwise upgrade the package in the message, `transformers` to
      4.43 or later or `accelerate` to 0.32 or later. Then restart Python.
    zh: >-
      `peft` 很可能比环境中的其他包新。如果要保留其他包的版本，请执行 `pip install "peft<0.14"`；否则请升级报错中提到的包：`transformers` 需要 4.43 及以上，`accelerate` 需要 0.32 及以上。之后请重启 Python。
  provenance:
    - https://github.com/smthemex/ComfyUI_Sonic/issues/8
    - https://github.com/yolain/ComfyUI-Easy-Use/issues/707
  examples:
    - "ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'"
    - "ImportError: cannot import name 'clear_device_cache' from 'accelerate.utils.memory'"

- id: hf-accelerate-too-new
  regex: '(?:Accelerator\.|TypeError: )_*init_*\(\) got an unexpected keyword argument ''dispatch_batches'''
  context: ['Accelerator(', 'Accelerator.']
  certainty: fix
  advice:
    en: >-
      `accelerate` 1.0 removed the `dispatch_batches` argument, which an older `Trainer` still
      passes. Run `pip install "accelerate<1"` and restart Python, or upgrade `transformers` if the
      project allows it and does not create the `Accelerator` itself.
    zh: >-
      `accelerate` 1.0 移除了 `dispatch_batches` 参数，而旧版 `Trainer` 仍会传入它。请执行 `pip install "accelerate<1"` 后重启 Python；如果项目允许，且 `Accelerator` 不是由项目代码自行创建的，也可以升级 `transformers`。
  source: https://github.com/huggingface/transformers/issues/34699
  provenance: https://github.com/little51/llm-dev/issues/4
  examples: "TypeError: Accelerator.__init__() got an unexpected keyword argument 'dispatch_batches'"
  near_misses: "args = TrainingArguments(dispatch_batches=False)\nTypeError: __init__() got an unexpected keyword argument 'dispatch_batches'"

- id: hf-trainer-tokenizer
  regex: '\b(?:SFT|DPO|ORPO|KTO|Reward|Seq2Seq)?Trainer\._*init_*\(\) got an unexpected keyword argument ''tokenizer'''
  unless_regex: 'unsloth|paddle(?:nlp|formers)|lightning[/\\]'
  unless_said: 'processing_class'
  certainty: fix
  advice:
    en: >-
      Transformers and TRL renamed this trainer argument. Pass `processing_class=tokenizer` in place
      of `tokenizer=tokenizer`. If the failing call is inside a library such as `trl`, upgrade that
      library to match `transformers`.
    zh: >-
      Transformers 和 TRL 重命名了 Trainer 的这个参数。请把 `tokenizer=tokenizer` 改为 `processing_class=tokenizer`。如果出错的调用在 `trl` 等库的内部，请升级该库，使其与 `transformers` 配套。
  provenance:
    - https://github.com/huggingface/trl/issues/2968
    - https://github.com/huggingface/trl/issues/6168
  examples: "TypeError: SFTTrainer.__init__() got an unexpected keyword argument 'tokenizer'"
  near_misses: "TypeError: BpeTrainer.__init__() got an unexpected keyword argument 'tokenizer'"
