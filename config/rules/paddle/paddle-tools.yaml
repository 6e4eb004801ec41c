# Toolkits built on Paddle: PaddleOCR, PaddleX, PaddleNLP, PaddleHub and PaddleSpeech.

- id: paddleocr-3-api
  regex:
    - 'predict\(\) got an unexpected keyword argument ''(?:cls|det|rec)'''
    - 'Unknown argument: (?:show_log|use_(?:gpu|npu|xpu|mp|onnx|space_char|dilation)|gpu_(?:mem|id)|(?:det|rec)_algorithm|rec_char_dict_path|drop_score|max_text_length|max_batch_size|det_db_score_mode|rec_image_shape)\b'
    - "cannot import name '(?:draw_ocr|PPStructure|draw_structure_result)' from 'paddleocr'"
  context: 'paddleocr'
  certainty: fix
  advice:
    en: >-
      This is PaddleOCR 2.x code running on 3.x, which dropped many options (such as `use_gpu`,
      `show_log` and the `det`, `rec` and `cls` switches), `draw_ocr` and `PPStructure`. Use
      `PaddleOCR(device="cpu").predict(img)`, `res.save_to_img()`, `TextDetection`,
      `TextRecognition` and `PPStructureV3` instead, or install `"paddleocr<3"`.
    zh: >-
      这是 PaddleOCR 2.x 的写法，3.x 已移除 `use_gpu`、`show_log`、`det`、`rec`、`cls` 等参数，以及 `draw_ocr` 和 `PPStructure`。请改用 `PaddleOCR(device="cpu").predict(img)`、`res.save_to_img()`、`TextDetection`、`TextRecognition` 和 `PPStructureV3`，或安装 `"paddleocr<3"`。
  source: https://github.com/PaddlePaddle/PaddleOCR/blob/071177a88909e6ec1c90203f61d74899283535b2/docs/update/upgrade_notes.en.md
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/15343
    - https://github.com/microsoft/OmniParser/issues/329
  examples:
    - "TypeError: PaddleOCR.predict() got an unexpected keyword argument 'cls'"
    - "PaddleOCR(show_log=False)\nValueError: Unknown argument: show_log"
    - "PaddleOCR(rec_algorithm='CRNN')\nValueError: Unknown argument: rec_algorithm"
    - "ImportError: cannot import name 'draw_ocr' from 'paddleocr'"
    - "PaddleOCR(use_dilation=True)\nValueError: Unknown argument: use_dilation"
  near_misses: 'ValueError: Unknown argument: use_gpu'

- id: paddleocr-label-line
  match: 'ERROR: When parsing line'
  context_regex: 'substr\[1\]\s+(?:[~^]+\s+)?IndexError|with msg: list index out of range'
  unless: 'make_border_map'
  certainty: fix
  advice:
    en: >-
      A line of the label file has no tab in it: the quoted one or, if the traceback passes through
      `get_ext_data`, any other. Each line must be the image path, one real tab (not spaces or a
      typed `\t`) and the label; remove blank lines too. A `RecursionError` that follows only means
      that no sample could be loaded.
    zh: >-
      标注文件里有一行没有制表符：通常是日志引用的那一行，但如果调用栈里有 `get_ext_data`，则可能是其他任意一行。每行必须是图片路径、一个真正的制表符（不是空格，也不是手写的 `\t`）和标注，空行也要删掉。随后出现的 `RecursionError` 只是因为没有任何样本能读取成功。
  source: https://github.com/PaddlePaddle/PaddleOCR/issues/12163
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/15833
  examples: "[2024/01/01 10:00:00] ppocr ERROR: When parsing line train/a.jpg hello\n, error happened with msg: list index out of range"
  near_misses: "[2024/01/01 10:00:00] ppocr ERROR: When parsing line train/a.jpg hello\n, error happened with msg: 'NoneType' object is not subscriptable"

- id: paddlex-langchain
  regex: 'No module named ''langchain\.(?:docstore|text_splitter)'''
  context:
    - 'paddlex'
    - 'paddleocr'
  certainty: fix
  advice:
    en: >-
      This PaddleX release imports modules that LangChain 1.0 removed. Upgrade with
      `pip install -U paddlex paddleocr`, or install `"langchain<1"`.
    zh: >-
      当前版本的 PaddleX 导入了 LangChain 1.0 已移除的模块。请执行 `pip install -U paddlex paddleocr` 升级，或安装 `"langchain<1"`。
  source: https://github.com/PaddlePaddle/PaddleX/issues/4637
  provenance: https://github.com/PaddlePaddle/PaddleX/pull/4944
  examples: "from paddleocr import PaddleOCR\nModuleNotFoundError: No module named 'langchain.docstore'"

- id: paddlenlp-aistudio-sdk
  match: "cannot import name 'download' from 'aistudio_sdk.hub'"
  certainty: fix
  advice:
    en: >-
      `aistudio-sdk` 0.3 removed a function that PaddleNLP still imports. Run
      `pip install aistudio-sdk==0.2.6`. PaddleOCR 3.x needs the newer SDK, so keep the two in
      separate environments.
    zh: >-
      `aistudio-sdk` 0.3 移除了 PaddleNLP 仍在使用的函数。请执行 `pip install aistudio-sdk==0.2.6`。PaddleOCR 3.x 需要新版 SDK，两者请装在不同的环境里。
  provenance:
    - https://github.com/PaddlePaddle/PaddleSpeech/issues/4079
    - https://github.com/PaddlePaddle/Paddle/issues/77305
  examples: "ImportError: cannot import name 'download' from 'aistudio_sdk.hub'"

- id: paddlenlp-old-paddle
  match: "cannot import name '_convert_attention_mask'"
  context: 'paddle'
  when: {paddle: '<2.2'}
  certainty: hint
  advice:
    en: >-
      The installed PaddleNLP (which PaddleHub imports too) seems to be newer than your Paddle.
      Upgrade Paddle to 2.2 or later, or install a `paddlenlp` release from the same time as your
      Paddle.
    zh: >-
      已安装的 PaddleNLP（PaddleHub 也会导入它）看起来比当前的 Paddle 新。请把 Paddle 升级到 2.2 或更高版本，或安装与当前 Paddle 同期发布的 `paddlenlp`。
  source: https://github.com/PaddlePaddle/PaddleNLP/issues/2785
  provenance: https://github.com/PaddlePaddle/PaddleFormers/issues/1758
  examples: "ImportError: cannot import name '_convert_attention_mask' from 'paddle.nn.layer.transformer'"

- id: paddlehub-rnncell
  match: "cannot import name 'RNNCell' from 'paddle.fluid.layers'"
  context: 'paddlehub'
  certainty: fix
  advice:
    en: >-
      PaddleHub 2.3 and older import `RNNCell` from a place that Paddle 2.5 removed. Install
      `paddlehub==2.4.0` with Paddle 2.5, or go back to Paddle 2.4.2.
    zh: >-
      PaddleHub 2.3 及更早版本导入的 `RNNCell` 已在 Paddle 2.5 中移除。请搭配 Paddle 2.5 安装 `paddlehub==2.4.0`，或把 Paddle 降到 2.4.2。
  outranks: [paddle-fluid-api]
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/10285
    - https://github.com/PaddlePaddle/PaddleFormers/issues/2300
  examples: "import paddlehub\nImportError: cannot import name 'RNNCell' from 'paddle.fluid.layers'"

- id: paddlehub-gradient-clip
  match: "AttributeError: 'Parameter' object has no attribute 'gradient_clip_attr'"
  certainty: fix
  advice:
    en: >-
      Paddle 1.8 removed `gradient_clip_attr`, which older PaddleHub releases still read. Install a
      release that fits, with `pip install paddlehub==1.8.3`, and restart the kernel if you are in a
      notebook.
    zh: >-
      Paddle 1.8 移除了 `gradient_clip_attr`，而旧版 PaddleHub 仍会读取它。请执行 `pip install paddlehub==1.8.3` 安装配套的版本；在 notebook 里还需要重启内核。
  provenance: https://github.com/PaddlePaddle/PaddleFormers/issues/788
  examples: "AttributeError: 'Parameter' object has no attribute 'gradient_clip_attr'"

- id: paddlehub-stale-module
  match: 'Input ShapeTensor cannot be found in Op reshape2'
  certainty: fix
  advice:
    en: >-
      The cached ERNIE or BERT module was made for another Paddle version. Upgrade PaddleHub and
      Paddle, then remove the module, as in `hub uninstall ernie`, so that a matching one is
      downloaded.
    zh: >-
      本地缓存的 ERNIE 或 BERT 模型与当前 Paddle 版本不匹配。请升级 PaddleHub 和 Paddle，再卸载该模型（例如 `hub uninstall ernie`），让它重新下载配套的版本。
  provenance: https://github.com/PaddlePaddle/PaddleFormers/issues/136
  examples: 'EnforceNotMet: Input ShapeTensor cannot be found in Op reshape2 at [op_desc.cc:306]'

- id: paddlehub-server
  match:
    - 'Request Hub-Server unsuccessfully'
    - "Can't connect to Hub Server"
  certainty: hint
  speculative: true
  advice:
    en: >-
      PaddleHub could not reach its model server. Try again with any proxy turned off, and run
      `hub config reset` if the server address was changed. For an offline machine, install the
      module elsewhere and copy all of `~/.paddlehub/modules`, since modules fetch others on first
      use (OCR needs a text detection module, `senta_bilstm` needs `lac`).
    zh: >-
      PaddleHub 连不上模型服务器。请关闭代理后重试；如果改过服务器地址，请执行 `hub config reset`。离线使用时，请在能联网的机器上装好模型，再拷贝整个 `~/.paddlehub/modules`，因为有些模型首次运行还会下载其他模型（OCR 依赖文本检测模型，`senta_bilstm` 依赖 `lac`）。
  outranks: [net-timeout, net-dns]
  provenance:
    - https://github.com/PaddlePaddle/PaddleFormers/issues/1433
    - https://github.com/PaddlePaddle/PaddleFormers/issues/1038
    - https://github.com/PaddlePaddle/PaddleFormers/issues/2046
  examples: 'RuntimeError: Request Hub-Server unsuccessfully, please check your network.'

- id: paddlehub-gpu-variable
  regex:
    - 'Environment Variable CUDA_VISIBLE_DEVICES (?:is|was) not set correctly'
    - "object has no attribute 'gpu_predictor'"
  certainty: fix
  advice:
    en: >-
      A PaddleHub module prepares its GPU predictor while it loads, and only if
      `CUDA_VISIBLE_DEVICES` is set. Put `os.environ["CUDA_VISIBLE_DEVICES"] = "0"` before
      `import paddlehub` (restart the kernel in a notebook), and make sure that `paddlepaddle-gpu`
      is installed.
    zh: >-
      PaddleHub 模型在加载时创建 GPU 预测器，而且要求已设置 `CUDA_VISIBLE_DEVICES`。请把 `os.environ["CUDA_VISIBLE_DEVICES"] = "0"` 放在 `import paddlehub` 之前（在 notebook 里需要重启内核），并确认安装的是 `paddlepaddle-gpu`。
  provenance:
    - https://github.com/PaddlePaddle/PaddleFormers/issues/652
    - https://github.com/PaddlePaddle/PaddleFormers/issues/548
  examples:
    - "AttributeError: 'FaceDetector' object has no attribute 'gpu_predictor'"
    - 'RuntimeError: Environment Variable CUDA_VISIBLE_DEVICES is not set correctly.'

- id: paddlehub-no-finetune
  regex:
    - 'AttributeError: ?''(?:ResNet|MobileNet|EfficientNet|ModuleV1)\w*'' object has no attribute ''(?:parameters|__name__)'''
    - '_initialize\(\) got an unexpected keyword argument ''(?:label_list|load_checkpoint)'''
  context_regex: 'paddlehub|hub\.Module'
  unless_said: '降到|降级|downgraded'
  certainty: fix
  advice:
    en: >-
      This is a static-graph module: under PaddleHub 2 it can predict, but cannot be fine-tuned. Use
      one that supports fine-tuning, such as `resnet50_vd_imagenet_ssld`, or fine-tune this one with
      PaddleHub 1.x and the demos of the `release/v1.8` branch.
    zh: >-
      这是静态图模型，在 PaddleHub 2 中只能预测，不能微调。请换用支持微调的模型，例如 `resnet50_vd_imagenet_ssld`，或改用 PaddleHub 1.x，参照 `release/v1.8` 分支的示例微调。
  provenance:
    - https://github.com/PaddlePaddle/PaddleFormers/issues/1731
    - https://github.com/PaddlePaddle/PaddleFormers/issues/1429
  examples: "import paddlehub\nAttributeError: 'MobileNetV2Animals' object has no attribute 'parameters'"
  near_misses:
    - 'AttributeError: ''ResNet'' object has no attribute ''parameters'''
    - "I downgraded paddlehub, with the same result.\nAttributeError: 'MobileNetV2Animals' object has no attribute 'parameters'"

- id: paddlehub-api-version
  regex:
    - 'module ''paddlehub'' has no attribute ''(?:\w+Task|\w+Tokenizer|\w+Strategy|create_\w+|reader|dataset|RunConfig|Trainer)'''
    - 'cannot import name ''\w+'' from ''paddlehub\.(?:finetune|module|dataset|reader)'
  unless_regex: '-packages.paddlehub.(?:finetune|dataset|reader|common)\S+ line \d+, in <module>\s+from paddlehub'
  certainty: hint
  advice:
    en: >-
      The code was written for another PaddleHub release. The API changed during 1.x, and 2.0
      replaced the `Task` classes and dataset base classes. Look up your version with
      `pip show paddlehub` and use the demos of the matching `release/` branch, or install the
      version that the tutorial or module asks for.
    zh: >-
      代码与已安装的 PaddleHub 版本不配套：接口在 1.x 期间多次调整，2.0 又替换了各种 `Task` 和数据集基类。请用 `pip show paddlehub` 查看版本，使用对应 `release/` 分支的示例，或安装教程、模型要求的版本。
  provenance:
    - https://github.com/PaddlePaddle/PaddleFormers/issues/1161
    - https://github.com/PaddlePaddle/PaddleFormers/issues/57
    - https://github.com/PaddlePaddle/PaddleFormers/issues/199
  examples: 'AttributeError: module ''paddlehub'' has no attribute ''ImageClassifierTask'''
  near_misses:
    - 'AttributeError: module ''paddlehub'' has no attribute ''Module'''
    - "  File \"/env/site-packages/paddlehub/finetune/task.py\", line 9, in <module>\n    from paddlehub.finetune.strategy import Base\nImportError: cannot import name 'Base' from 'paddlehub.finetune.strategy'"

- id: paddlespeech-paddleaudio
  match: "cannot import name 'load' from 'paddleaudio.backends'"
  certainty: fix
  advice:
    en: >-
      This old PaddleSpeech does not work with newer `paddleaudio`. Run
      `pip install paddleaudio==1.0.1`, or upgrade `paddlespeech` to 1.3 or later.
    zh: >-
      旧版 PaddleSpeech 与新版 `paddleaudio` 不兼容。请执行 `pip install paddleaudio==1.0.1`，或把 `paddlespeech` 升级到 1.3 及以上。
  source: https://github.com/PaddlePaddle/PaddleSpeech/issues/2687
  examples: "ImportError: cannot import name 'load' from 'paddleaudio.backends'"

- id: paddlespeech-old-paddle
  match:
    - '__init__() got an unexpected keyword argument ''negative_slope'''
    - 'declarative() got an unexpected keyword argument ''property'''
  context: 'paddle'
  unless_said: 'paddle.{0,16}升级[为到至]|upgraded paddle'
  when: {paddle: '<2.4'}
  certainty: fix
  advice:
    en: >-
      This PaddleSpeech needs a newer Paddle than the one installed, which can also happen in its
      Docker images. Upgrade `paddlepaddle` (or `paddlepaddle-gpu`) to 2.4: `negative_slope` came
      with 2.3.1, and `property` with 2.4.
    zh: >-
      当前的 PaddleSpeech 需要更新的 Paddle，它的 Docker 镜像里也可能出现这种情况。请把 `paddlepaddle`（或 `paddlepaddle-gpu`）升级到 2.4：`negative_slope` 从 2.3.1 开始支持，`property` 从 2.4 开始支持。
  source: https://github.com/PaddlePaddle/PaddleSpeech/issues/2512
  provenance: https://github.com/PaddlePaddle/PaddleSpeech/issues/2226
  examples: "paddlespeech asr --input a.wav\nTypeError: declarative() got an unexpected keyword argument 'property'"
  near_misses:
    - "torch.nn.ReLU(negative_slope=0.1)\nTypeError: __init__() got an unexpected keyword argument 'negative_slope'"
    - "I upgraded Paddle to get past this, and now it hangs.\nTypeError: declarative() got an unexpected keyword argument 'property'"

- id: paddlespeech-long-audio
  regex:
    - 'Please input audio file less th[ea]n [\d.]+ seconds'
    - 'x\.shape\[1\]: \d+ is larger than the max_len: \d+'
  unless_regex: '流式|streaming'
  certainty: fix
  advice:
    en: >-
      The audio is longer than the model can take at once. Split it at pauses, with a VAD tool or
      `ffmpeg`, into pieces under 50 seconds, and recognise them one by one.
    zh: >-
      音频超过了模型单次能处理的长度。请用 VAD 工具或 `ffmpeg` 在停顿处切成 50 秒以内的片段，再逐段识别。
  source: https://github.com/PaddlePaddle/PaddleSpeech/issues/2897
  provenance: https://github.com/PaddlePaddle/PaddleSpeech/issues/2700
  examples: '[2023-01-01 10:00:00,000] [   ERROR] - Please input audio file less then 50 seconds.'

- id: paddlespeech-model-tag
  regex: 'Can''t find "\S+-\d+k" in resource\. Model name must be one of \[''\w'
  unless: 'conformer_online_wenetspeech-en'
  certainty: fix
  advice:
    en: >-
      PaddleSpeech looks a model up by name, language and sample rate together, and this combination
      does not exist; changing `lang` alone keeps the Chinese default model. Pick one from the list
      in the error, such as `--model transformer_librispeech --lang en`, and keep the sample rate at
      16000.
    zh: >-
      PaddleSpeech 按模型名、语言和采样率的组合查找模型，而这个组合不存在；只改 `lang` 仍会使用默认的中文模型。请从报错列出的模型中选择，例如 `--model transformer_librispeech --lang en`，采样率保持 16000。
  source: https://github.com/PaddlePaddle/PaddleSpeech/issues/2850
  provenance: https://github.com/PaddlePaddle/PaddleSpeech/issues/2820
  examples: 'AssertionError: Can''t find "conformer_wenetspeech-en-16k" in resource. Model name must be one of [''conformer_wenetspeech-zh-16k'']'
  near_misses: 'AssertionError: Can''t find "conformer_wenetspeech-zh-16k" in resource. Model name must be one of []'

- id: deepspeech-model-settings
  match:
    - 'No such parameter ___recurrent_layer'
    - 'Check failed: src.getSize() == this->getSize()'
    - 'Check failed: lhs_.getWidth() == rhs_.getWidth()'
  context:
    - 'rnn_layer_size'
    - 'deepspeech'
    - 'aishell'
    - 'scale_sub_region'
  unless_regex: 'transfer learning'
  certainty: hint
  advice:
    en: >-
      The network probably differs from the one that the weights were trained with. Use the
      `vocab.txt` and `mean_std.npz` that came with the model, and its own `rnn_layer_size`,
      `use_gru` and `share_rnn_weights` (for Aishell: 1024, `True`, `False`).
    zh: >-
      网络结构很可能与训练这份权重时不一致。请使用模型自带的 `vocab.txt` 和 `mean_std.npz`，并让 `rnn_layer_size`、`use_gru`、`share_rnn_weights` 与该模型一致（Aishell 模型依次为 1024、`True`、`False`）。
  provenance:
    - https://github.com/PaddlePaddle/PaddleSpeech/issues/12
    - https://github.com/PaddlePaddle/PaddleSpeech/issues/382
  examples: "rnn_layer_size: 2048\nValueError: No such parameter ___recurrent_layer_0__.w0"

- id: paddleocr-model-name
  regex: 'Model name mismatch.*please input the correct model dir'
  certainty: fix
  advice:
    en: >-
      PaddleOCR and PaddleX 3.x need the model's name as well as its folder. With each
      `*_model_dir`, pass the matching `*_model_name`, such as
      `text_detection_model_name="PP-OCRv5_mobile_det"`; in PaddleX, call
      `create_model(model_name=..., model_dir=...)`. The name must equal `Global.model_name` in that
      folder's `inference.yml`.
    zh: >-
      PaddleOCR 和 PaddleX 3.x 除了模型目录，还需要模型名。传入 `*_model_dir` 时请同时传入对应的 `*_model_name`，例如 `text_detection_model_name="PP-OCRv5_mobile_det"`；PaddleX 中请写成 `create_model(model_name=..., model_dir=...)`。模型名必须与该目录下 `inference.yml` 里的 `Global.model_name` 一致。
  source: https://github.com/PaddlePaddle/PaddleOCR/issues/15707
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/15594
  examples: 'AssertionError: Model name mismatch，please input the correct model dir.'

- id: paddleocr-ratio-list
  match: 'The length of ratio_list should be the same as the file_list'
  certainty: fix
  advice:
    en: >-
      `label_file_list` must be a YAML list even for one file, as in `label_file_list:
      ["train.txt"]`; a bare path causes this error. Give `ratio_list` one number for each file,
      such as `[1.0]`, and check both `Train` and `Eval`.
    zh: >-
      即使只有一个文件，`label_file_list` 也必须写成列表，例如 `label_file_list: ["train.txt"]`，直接写路径就会报这个错。`ratio_list` 要为每个文件写一个数，例如 `[1.0]`。`Train` 和 `Eval` 两处都要检查。
  source: https://github.com/PaddlePaddle/PaddleOCR/issues/8485
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/42594
    - https://github.com/PaddlePaddle/PaddleOCR/issues/5849
  examples: 'AssertionError: The length of ratio_list should be the same as the file_list.'

- id: paddleocr-no-samples
  match: "RecursionError: maximum recursion depth exceeded"
  context_regex: 'return self\.__getitem__\((?:rnd_idx|\[img_width, img_height, rnd_idx)'
  unless_regex: 'substr\[1\]\s+(?:[~^]+\s+)?IndexError|with msg: list index out of range'
  certainty: hint
  advice:
    en: >-
      PaddleOCR skips a sample that it cannot use by loading another, so this means that nearly all
      were rejected. The first `When parsing line` error in the log says why; `does not exist!`
      means that `data_dir` joined with the label file's path is wrong. If it shows no other cause,
      check `max_text_length`: recognition labels that are too long are dropped silently, so set it
      a few characters above your longest label.
    zh: >-
      PaddleOCR 遇到不可用的样本会换一条重新读取，出现这个报错说明几乎所有样本都被丢弃了。原因请看日志里第一条 `When parsing line`：如果是 `does not exist!`，说明 `data_dir` 与标注文件里的路径拼接后不正确。如果看不到其他原因，请检查 `max_text_length`：过长的识别标注会被直接丢弃且没有提示，应把它设得比最长的标注再多几个字符。
  source: https://github.com/PaddlePaddle/PaddleOCR/blob/0619cc23ad89b331cc23a8633685e17429da66cf/ppocr/data/simple_dataset.py
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/16605
    - https://github.com/PaddlePaddle/PaddleOCR/issues/15833
  examples:
    - "  File \"ppocr/data/simple_dataset.py\", line 161, in __getitem__\n    return self.__getitem__(rnd_idx)\nRecursionError: maximum recursion depth exceeded while calling a Python object"
  near_misses:
    - "  File \"ppocr/utils/config.py\", line 9, in merge\nRecursionError: maximum recursion depth exceeded"

- id: paddleocr-model-dir
  regex:
    - 'ValueError: not find (?:model\.pdmodel or inference\.pdmodel|model\.pdiparams or inference\.pdiparams)(?: in (?P<quoted>''[a-z]:))?'
    - 'not find model file path \S*[\\/](?P<file>model|inference\.pdmodel)\s*$'
  certainty: hint
  advice:
    en: >-
      The `*_model_dir` option must name the folder that directly holds `inference.pdmodel` and
      `inference.pdiparams`; try its absolute path. A folder of `.pdparams` files (a `_train`
      download or your own checkpoint) must first be converted with `tools/export_model.py`. If it
      has `inference.json` instead, Paddle 3 exported it: use a PaddleOCR release that reads that
      format, or export again with Paddle 2.6.
    zh: >-
      `*_model_dir` 必须指向直接存放 `inference.pdmodel` 和 `inference.pdiparams` 的目录，建议使用绝对路径。如果目录里是 `.pdparams`（下载的 `_train` 模型或自己训练的 checkpoint），请先用 `tools/export_model.py` 导出。如果里面是 `inference.json`，那是 Paddle 3 导出的格式，请换用支持它的 PaddleOCR 版本，或用 Paddle 2.6 重新导出。
  variants:
    - when: {quoted: ':'}
      certainty: fix
      advice:
        en: >-
          The single quotes became part of the path, because Windows cmd does not remove them. Use
          double quotes around `*_model_dir` and the other paths.
        zh: >-
          Windows 的 cmd 不会去掉单引号，它们被当成了路径的一部分。请给 `*_model_dir` 等路径改用双引号。
      examples: "ValueError: not find model.pdmodel or inference.pdmodel in 'D:/models/rec/'"
    - when: {file: 'model'}
      advice:
        en: >-
          Unpack the model with `tar -xf`, and pass the absolute path of the folder that directly
          holds its files. The code must be of the same generation: PaddleOCR 1.1 reads files named
          `model` and `params`, and 2.x reads `inference.pdmodel` and `inference.pdiparams`.
        zh: >-
          请用 `tar -xf` 解压模型，并传入直接存放模型文件的目录的绝对路径。代码与模型的版本也要对应：PaddleOCR 1.1 读取 `model` 和 `params`，2.x 读取 `inference.pdmodel` 和 `inference.pdiparams`。
      examples: "ValueError: not find model file path ./inference/det/inference.pdmodel"
  source: https://github.com/PaddlePaddle/PaddleOCR/issues/14458
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/9902
    - https://github.com/PaddlePaddle/PaddleOCR/issues/14093
    - https://github.com/PaddlePaddle/PaddleOCR/issues/812
    - https://github.com/PaddlePaddle/PaddleOCR/issues/3352
  examples: "ValueError: not find model.pdmodel or inference.pdmodel in ./output/det"

- id: pymupdf-renamed
  regex:
    - "'Document' object has no attribute '(?-i:pageCount)'"
    - "'Page' object has no attribute '(?-i:getPixmap)'"
  context_regex: 'fitz|mupdf|pdf|paddleocr'
  certainty: fix
  advice:
    en: >-
      PyMuPDF 1.20 removed its camelCase names. In the file that the traceback ends in, change
      `pageCount` to `page_count` and `getPixmap` to `get_pixmap`. If that file belongs to a package
      such as PaddleOCR 2.6, upgrade the package, or install `"PyMuPDF<1.20"`.
    zh: >-
      PyMuPDF 1.20 移除了驼峰式的旧名称。请在调用栈最后的那个文件里，把 `pageCount` 改为 `page_count`、`getPixmap` 改为 `get_pixmap`。如果该文件属于 PaddleOCR 2.6 等第三方包，请升级这个包，或安装 `"PyMuPDF<1.20"`。
  provenance:
    - https://github.com/pymupdf/PyMuPDF/issues/2186
    - https://github.com/PaddlePaddle/PaddleOCR/issues/8460
  examples:
    - "    for page in range(pdf.pageCount):\nAttributeError: 'Document' object has no attribute 'pageCount'"
    - "import fitz\nAttributeError: 'Page' object has no attribute 'getPixmap'. Did you mean: 'get_pixmap'?"
  near_misses: "import docx\nAttributeError: 'Document' object has no attribute 'pageCount'"

- id: paddledet-no-records
  regex: 'AssertionError: not found any (?:voc|coco) record in'
  certainty: hint
  advice:
    en: >-
      PaddleDetection opened the annotation file but kept none of its entries; any warnings above
      the traceback say why. `Illegal image file` or `Illegal xml file` means that nothing exists at
      the printed path, which is `dataset_dir`, `image_dir` and the name in the annotations joined
      together. Without such warnings, check that the file lists images and has valid boxes.
    zh: >-
      PaddleDetection 打开了标注文件，但其中没有一条记录可用，原因请看报错之前的警告。`Illegal image file` 或 `Illegal xml file` 表示打印出的路径不存在，该路径由 `dataset_dir`、`image_dir` 和标注里的文件名拼接而成。如果没有这类警告，请检查文件里是否列出了图片，以及标注框是否有效。
  source: https://github.com/PaddlePaddle/PaddleDetection/blob/19f62ec7a270758135a71cbf6c4ae8ebe5947b2b/ppdet/data/source/voc.py
  provenance: https://github.com/PaddlePaddle/PaddleDetection/issues/6972
  examples:
    - "AssertionError: not found any voc record in train.txt"
    - "AssertionError: not found any coco record in annotations/train.json"

- id: paddlex-model-download
  match: 'No available model hosting platforms detected'
  certainty: hint
  advice:
    en: >-
      PaddleX could not reach any download site for the model in the last `Creating model` line. A
      pipeline uses several models, and fetches each one that has no `*_model_dir`. To run offline,
      give them all a folder and the matching `*_model_name`, or turn the step off, as with
      `use_doc_unwarping=False`. Or copy `~/.paddlex/official_models` from a connected machine and
      upgrade `paddlex`: older releases go online even for cached models.
    zh: >-
      PaddleX 要下载最后一条 `Creating model` 日志里的模型，但连不上任何下载源。一条产线包含多个模型，没有指定 `*_model_dir` 的都会联网获取。离线使用时，请为每个模型指定目录和对应的 `*_model_name`，或关闭不需要的环节（如 `use_doc_unwarping=False`）。也可以从联网的机器拷贝 `~/.paddlex/official_models` 并升级 `paddlex`，旧版即使已有缓存也会联网。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/16639
    - https://github.com/PaddlePaddle/PaddleOCR/issues/16620
  examples: 'Exception: No available model hosting platforms detected. Please check your network connection.'
  near_misses: 'No model hoster is available! Otherwise, only local models can be used.'

- id: paddlex-imported-twice
  match: 'PDX has already been initialized'
  certainty: hint
  advice:
    en: >-
      An earlier import of PaddleOCR or PaddleX in this process probably failed part-way, and every
      retry now ends here. Restart the notebook kernel or the app and import it once: if that fails,
      its error is the one to fix.
    zh: >-
      很可能是同一进程里之前导入 PaddleOCR 或 PaddleX 时中途失败了，此后每次重试都会报这个错。请重启 notebook 内核或应用，再导入一次；如果仍然失败，这时的报错才是真正需要解决的问题。
  fallback: true
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/17330
  examples: 'RuntimeError: PDX has already been initialized. Reinitialization is not supported.'

- id: paddleocr-border-map
  match: 'IndexError: list index out of range'
  context_regex: 'padding\.Execute\(distance\)\[0\]\)\s+(?:[~^]+\s+)?IndexError'
  certainty: hint
  advice:
    en: >-
      Expanding one text box gave an empty polygon, which happens when a box is tiny or malformed
      after augmentation. PaddleOCR skips that image and carries on, so a few of these do no harm.
      If many images are hit, check their boxes, or make `draw_border_map` in `make_border_map.py`
      return when `padding.Execute(distance)` is empty.
    zh: >-
      某个文本框外扩后得到了空的多边形，通常是数据增强后框过小或形状异常。PaddleOCR 会跳过这张图片继续训练，偶尔出现不影响使用。如果大量图片都报错，请检查它们的标注框，或修改 `make_border_map.py` 的 `draw_border_map`，在 `padding.Execute(distance)` 为空时直接返回。
  source: https://github.com/PaddlePaddle/PaddleOCR/pull/5131
  examples: "    padded_polygon = np.array(padding.Execute(distance)[0])\nIndexError: list index out of range"
  near_misses: "    label = substr[1]\nIndexError: list index out of range"
