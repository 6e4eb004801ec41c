# Training and running the models of PaddleOCR, PaddleDetection, PaddleSeg and PaddleNLP.

- id: paddleseg-mask-values
  regex:
    - 'Target \d{1,3} is out of upper bound'
    - 'is out of class_dimension''s upper bound'
    - 'The value of label expected >= 0 and < \d+, or == 255, but got \d{1,3}\b'
  context: 'paddleseg'
  unless_regex: 'optic_disc_seg'
  unless_said: 'np\.unique'
  certainty: hint
  advice:
    en: >-
      A mask holds a pixel value that is not a class. Masks must be single-channel PNG files with
      values from 0 to `num_classes` minus 1 (background counts; 255 is ignored). Check each saved
      file with `np.unique(np.array(Image.open(path)))`: RGB colours, JPEG compression and smooth
      resizing all add other values.
    zh: >-
      标注图里有不属于任何类别的像素值。标注图必须是单通道 PNG，取值从 0 到 `num_classes` 减 1（背景也算一类，255 会被忽略）。请用 `np.unique(np.array(Image.open(path)))` 检查保存后的每个文件：RGB 彩色图、JPEG 压缩和平滑插值缩放都会产生其他取值。
  outranks: [paddle-label-range]
  source: https://github.com/PaddlePaddle/PaddleSeg/issues/2673
  provenance:
    - https://github.com/PaddlePaddle/PaddleSeg/issues/2752
    - https://github.com/PaddlePaddle/PaddleSeg/issues/2583
  examples: "  File \"paddleseg/models/losses/cross_entropy_loss.py\", line 86, in forward\nValueError: Target 128 is out of upper bound."
  near_misses: "  File \"paddleseg/models/losses/cross_entropy_loss.py\", line 86, in forward\nValueError: Target 4500000000000000000 is out of upper bound."

- id: paddledet-class-count
  regex: 'KeyError: \d+\b'
  context_regex: '(?:label_to_cat_id_map|clsid2catid)\[int\(\w+\)\]\W*KeyError: \d'
  unless: 'paddle_serving'
  certainty: hint
  advice:
    en: >-
      The model predicted a class that the annotation file does not list. Set `num_classes` to the
      number of categories in your data (COCO configs default to 80), and train again if it was
      wrong. Also check that the evaluation and test `anno_path` list the same categories as in
      training; older configs must agree on `with_background` too.
    zh: >-
      模型预测出了标注文件里没有的类别。请把 `num_classes` 设为自己数据集的类别数（COCO 配置默认是 80），如果训练时就设错了，需要重新训练。另请确认评估和测试用的 `anno_path` 中的类别与训练时一致；旧版配置里的 `with_background` 也要一致。
  source: https://github.com/PaddlePaddle/PaddleDetection/issues/2908
  provenance:
    - https://github.com/PaddlePaddle/PaddleX/issues/2267
    - https://github.com/PaddlePaddle/PaddleDetection/issues/739
  examples:
    - "    category_id = label_to_cat_id_map[int(num_id)]\nKeyError: 7"
    - "    catid = (clsid2catid[int(clsid)])\nKeyError: 4"
  near_misses: "    name = names[int(index)]\nKeyError: 7"

- id: paddleocr-weights-path
  regex: 'AssertionError: The (?P<path>.+)\.pdparams does not exists!'
  certainty: hint
  advice:
    en: >-
      PaddleOCR looks for this file from the folder where you run the command, and does not fetch it
      for you. Download and unpack the training weights (an `_infer` model has no `.pdparams`), then
      give their absolute path as `Global.pretrained_model`. `Global.checkpoints` takes precedence,
      so leave it empty unless you are resuming.
    zh: >-
      PaddleOCR 按运行命令时所在的目录查找这个文件，不会自动下载。请下载并解压训练权重（`_infer` 推理模型里没有 `.pdparams`），再把它的绝对路径传给 `Global.pretrained_model`。`Global.checkpoints` 的优先级更高，不是恢复训练时请留空。
  variants:
    - when: {path: '^None$'}
      certainty: fix
      advice:
        en: >-
          YAML reads `None` as text, so PaddleOCR took it for a file name. In the config, leave
          `checkpoints` and `pretrained_model` empty, or write `null`, when you do not use them.
        zh: >-
          YAML 会把 `None` 当作普通文本，PaddleOCR 因此把它当成了文件名。配置里不使用的 `checkpoints` 和 `pretrained_model` 请留空，或写成 `null`。
      examples: 'AssertionError: The None.pdparams does not exists!'
  source: https://github.com/PaddlePaddle/PaddleOCR/issues/7312
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/11513
    - https://github.com/PaddlePaddle/PaddleOCR/issues/14248
  examples: 'AssertionError: The ./pretrain/rec/best_accuracy.pdparams does not exists!'

- id: paddleocr-inference-yml
  regex: 'No such file or directory: .*[\\/]inference\.yml'
  context_regex: 'paddleocr|paddlex|PP-OCR'
  unless_regex: 'official_models|pyinstaller|_MEI\d'
  certainty: hint
  advice:
    en: >-
      PaddleOCR and PaddleX 3.x need an `inference.yml` in each model folder, and models downloaded
      or exported for 2.x often have none. Download the model from the 3.x model list, export yours
      again with 3.x, or stay on `"paddleocr<3"`. If you do have the file, pass the folder that
      directly holds it.
    zh: >-
      PaddleOCR 和 PaddleX 3.x 要求每个模型目录里都有 `inference.yml`，而为 2.x 下载或导出的模型通常没有。请从 3.x 的模型列表重新下载，用 3.x 重新导出自己的模型，或继续使用 `"paddleocr<3"`。如果文件确实存在，请传入直接存放它的那一层目录。
  source: https://github.com/PaddlePaddle/PaddleOCR/issues/15684
  provenance: https://github.com/PaddlePaddle/PaddleX/issues/2619
  examples: "from paddleocr import PaddleOCR\nFileNotFoundError: [Errno 2] No such file or directory: 'models/det/inference.yml'"
  near_misses: "FileNotFoundError: [Errno 2] No such file or directory: '/root/.paddlex/official_models/UVDoc/inference.yml'"

- id: paddleocr-no-text
  match: "TypeError: 'NoneType' object is not iterable"
  context_regex: '(?s)paddleocr.*for line in (?:res|result|result\[0\])[:\]]\s+(?:\d+\s+print\(line\)\s+)?(?:[~^]+\s+)?TypeError: ''NoneType'''
  unless_said: '\[None\]'
  certainty: hint
  advice:
    en: >-
      PaddleOCR 2.x returns `None` for a page on which it finds no text, so check each page's result
      before looping over it. If the image clearly has text, try `use_gpu=False`: if that finds it,
      your GPU build of Paddle probably does not fit the card, CUDA or cuDNN.
    zh: >-
      PaddleOCR 2.x 在某一页没有检测到文字时会返回 `None`，遍历前请先判断每页的结果是否为空。如果图片里明明有文字，请试试 `use_gpu=False`：如果这样能识别，多半是 GPU 版 Paddle 与显卡、CUDA 或 cuDNN 不匹配。
  source: https://github.com/PaddlePaddle/PaddleOCR/issues/14130
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/11007
    - https://github.com/xavctn/img2table/issues/118
  examples: "  File \"paddleocr/paddleocr.py\", line 800, in main\n    for line in res:\nTypeError: 'NoneType' object is not iterable"
  near_misses: "import paddleocr\n    for op in transforms:\nTypeError: 'NoneType' object is not iterable"

- id: paddlenlp-taskflow-format
  regex: 'Cannot open file \S*taskflow\S*[\\/]static[\\/]+inference\.pdmodel'
  context_regex:
    - 'IsFileExists\(prog_file_\)'
    - 'paddle(?:paddle)?(?:[-_]gpu)?(?:版本为?)?\W{0,4}3\.\d'
  unless_regex: 'Cannot open file \S*\p{Han}\S*taskflow'
  certainty: hint
  advice:
    en: >-
      For most tasks, Taskflow creates this file itself on first use. If the folder has
      `inference.json` instead, Paddle 3 wrote its new format, which this PaddleNLP does not look
      for. Go back to Paddle 2.6 with PaddleNLP 2.x, or try PaddleNLP 3.0.0b4, which reads that
      format but fails on tasks that download a ready-made `.pdmodel`. Then delete that `static`
      folder so that it is exported again.
    zh: >-
      对多数任务来说，这个文件是 Taskflow 首次运行时自己导出的。如果目录里是 `inference.json`，说明 Paddle 3 导出了新格式，而当前的 PaddleNLP 不会查找它。请退回 Paddle 2.6 搭配 PaddleNLP 2.x；也可以试试 PaddleNLP 3.0.0b4，它支持新格式，但直接下载现成 `.pdmodel` 的任务会报错。之后请删除该 `static` 目录，让它重新导出。
  outranks: [paddle-model-file]
  source: https://github.com/PaddlePaddle/PaddleNLP/issues/9484
  provenance:
    - https://github.com/PaddlePaddle/PaddleNLP/issues/11110
    - https://github.com/PaddlePaddle/PaddleNLP/issues/10512
  examples: "paddlepaddle 3.1.0\nRuntimeError: (NotFound) Cannot open file /root/.paddlenlp/taskflow/ner/static/inference.pdmodel, please confirm whether the file is normal."
  near_misses: "paddlepaddle 2.4.2\nRuntimeError: (NotFound) Cannot open file /root/.paddlenlp/taskflow/ner/static/inference.pdmodel, please confirm whether the file is normal."
