# PaddlePaddle: loading saved models and running Paddle Inference.

- id: paddle-model-file
  # A model that came with a package is in the right format.
  unless_regex: 'Cannot open file \S*site-packages'
  regex:
    - 'Cannot open file (?P<path>.+), please confirm whether the file is normal'
    - 'Cannot open file (?P<path>.+?) (?:(?P<single>for load op)|for load_combine op|at \(\S+inference)'
    - '(?P<single>Load operator) fail to open file (?P<path>[^,\n]+)'
  certainty: hint
  advice:
    en: >-
      Pass the absolute path of the folder that directly holds this file; unpacking an archive often
      adds a level. If that folder has only `.pdparams`, it is a training checkpoint: export it
      first with the toolkit's `export_model.py` or `paddle.jit.save`. On Windows, the path must
      have no Chinese characters.
    zh: >-
      请传入直接存放该文件的那一层目录的绝对路径，解压后常会多出一层目录。如果目录里只有 `.pdparams`，那是训练的 checkpoint，请先用套件的 `export_model.py` 或 `paddle.jit.save` 导出。在 Windows 上，路径中不能含有中文。
  variants:
    - when: {path: '^[a-z]:.*\p{Han}'}
      certainty: fix
      advice:
        en: >-
          On Windows, Paddle cannot open a model whose path contains Chinese characters, as it does
          under a Chinese user name. Move the model to an ASCII-only path; for PaddleHub, run
          `set HUB_HOME=D:\hub` in cmd, then install the module and start Python from that window.
        zh: >-
          在 Windows 上，模型路径含有中文（例如中文用户名）时 Paddle 无法打开文件。请把模型移到纯英文路径下；如果使用 PaddleHub，请在 cmd 里执行 `set HUB_HOME=D:\hub`，再在同一个窗口里重新安装模型并启动 Python。
      examples: 'RuntimeError: (NotFound) Cannot open file D:\模型\model.pdmodel, please confirm whether the file is normal.'
    - when: {path: '\.json$'}
      advice:
        en: >-
          Paddle 3 looks for a model in the `.json` format. If the folder holds a `.pdmodel`
          instead, export the model again with Paddle 3 and a toolkit release that supports it, or
          run it with Paddle 2.6. If it holds neither, check the path.
        zh: >-
          Paddle 3 查找的是 `.json` 格式的模型。如果目录里只有 `.pdmodel`，请用 Paddle 3 和支持它的套件版本重新导出，或改用 Paddle 2.6 运行。如果两者都没有，请检查路径。
      examples: 'RuntimeError: (NotFound) Cannot open file out/model.json, please confirm whether the file is normal.'
    - when: {path: '^[a-z]:.users.+\.paddlehub'}
      advice:
        en: >-
          PaddleHub keeps its models under your user folder, and on Windows Paddle cannot open them
          if the user name has non-ASCII characters. Set `HUB_HOME` to an ASCII-only folder and
          install the module again, which also replaces an incomplete download. A `D:` path after
          `at` is only where Paddle was compiled.
        zh: >-
          PaddleHub 把模型放在用户目录下，Windows 用户名含中文时 Paddle 无法打开它们。请把 `HUB_HOME` 设为纯英文目录后重新安装模型，这样也能排除下载不完整的情况。报错中 `at` 后面的 `D:` 路径只是 Paddle 编译时的位置。
      examples: 'RuntimeError: (NotFound) Cannot open file C:\Users\me\.paddlehub\modules\lac\__model__, please confirm whether the file is normal.'
    - when: {path: '__model__$'}
      advice:
        en: >-
          Given only a folder, Paddle looks for the 1.x layout: `__model__` and one file per
          parameter. If the folder holds a `.pdmodel` and a `.pdiparams`, pass both files by name,
          or use a toolkit release that reads them; renaming is not enough. If it holds neither,
          check the path and export the model first.
        zh: >-
          只传目录时，Paddle 会按 1.x 的格式查找 `__model__` 和分散的参数文件。如果目录里是 `.pdmodel` 和 `.pdiparams`，请分别指定这两个文件，或换用支持这种格式的套件版本，只改文件名是不够的。如果两者都没有，请检查路径并先导出模型。
      examples: 'RuntimeError: (NotFound) Cannot open file out/__model__, please confirm whether the file is normal.'
    - when: {single: 'load'}
      speculative: true
      advice:
        en: >-
          Paddle is looking for one file per parameter, and this one is missing. If the weights are
          in a single file such as `__params__`, name it too (`params_filename`, or `filename` for
          checkpoints). Otherwise check that the path is the folder that directly holds them, and
          that they were saved from this same network and code version.
        zh: >-
          Paddle 正按“每个参数一个文件”的方式加载，但找不到这个文件。如果权重合并在 `__params__` 这样的单个文件里，请同时指定它（`params_filename`，加载 checkpoint 时是 `filename`）。否则请确认路径是直接存放参数文件的那一层目录，且权重来自同一个网络和同一版本的代码。
      examples: 'EnforceNotMet: Cannot open file ckpt/conv1_weights for load op at [load_op.cc:39]'
  source: https://github.com/PaddlePaddle/docs/blob/01490ab06d338130f3fb6bad1e3ebd6dbe1ecdf3/docs/faq/save_cn.md
  provenance: https://github.com/PaddlePaddle/PaddleDetection/issues/8287
  examples: 'RuntimeError: (NotFound) Cannot open file out/model.pdmodel, please confirm whether the file is normal.'

- id: paddle-params-format
  regex:
    - 'Deserialize to tensor failed, maybe the loaded file is not a paddle model'
    - 'tensor version \d+ is not supported'
    - 'Expected version == 0U, but received version:\d{6}'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The file is not in the format that this loader reads. Give `paddle.load` the `.pdparams` file
      itself, not its folder; for inference, use the exported `.pdiparams` (or `__params__`)
      together with its model file. If the path is right, the file may be damaged, so download or
      export it again.
    zh: >-
      文件格式与加载接口不符。使用 `paddle.load` 时请传入 `.pdparams` 文件本身，而不是所在目录；推理时请同时指定导出的 `.pdiparams`（或 `__params__`）和对应的模型文件。如果路径无误，文件可能已损坏，请重新下载或导出。
  source: https://github.com/PaddlePaddle/docs/blob/01490ab06d338130f3fb6bad1e3ebd6dbe1ecdf3/docs/faq/save_cn.md
  provenance: https://github.com/PaddlePaddle/Paddle3D/issues/138
  examples:
    - 'ValueError: (InvalidArgument) Deserialize to tensor failed, maybe the loaded file is not a paddle model(expected file format: 0, but 1234 found).'
    - '[Hint: Expected version == 0U, but received version:1200000000 != 0U:0.]'

- id: paddle-params-partial
  match: 'not allowed to load partial data via load_combine_op'
  certainty: hint
  advice:
    en: >-
      The parameter file holds more tensors than are being loaded, and a combined file can only be
      read whole. Use model and parameter files from the same export, or build the network with
      exactly the settings that the weights were trained with. To fine-tune part of them, load them
      into the original network first and save one file per parameter.
    zh: >-
      参数文件里的 Tensor 比要加载的多，而合并保存的文件只能整体读取。请使用同一次导出的模型文件和参数文件，或完全按照训练这份权重时的配置组网。如果只想用部分参数微调，请先加载到原网络，再按每个参数一个文件重新保存。
  source: https://github.com/PaddlePaddle/Paddle/issues/19458
  provenance: https://github.com/PaddlePaddle/PaddleSpeech/issues/408
  examples: 'UnavailableError: Not allowed to load partial data via load_combine_op, please use load_op instead.'

- id: paddle-params-truncated
  match: 'Cannot parse tensor desc'
  certainty: hint
  advice:
    en: >-
      Paddle could not read a tensor from the parameter file, so the file is probably incomplete or
      was saved for another network. Delete the downloaded copy (for PaddleOCR, under
      `~/.paddleocr`) and fetch it again. If it is intact, check that the network settings match the
      weights, and that the load call is the counterpart of the one that saved them.
    zh: >-
      Paddle 无法从参数文件里读出 Tensor，文件很可能不完整，或属于另一个网络。请删除已下载的模型（PaddleOCR 在 `~/.paddleocr` 下）后重新下载。如果文件完好，请确认网络配置与权重一致，且加载接口与保存时用的接口对应。
  fallback: true
  speculative: true
  source: https://github.com/PaddlePaddle/Paddle/issues/65423
  provenance: https://github.com/PaddlePaddle/Paddle/pull/18256
  examples: 'ValueError: (InvalidArgument) Cannot parse tensor desc'

- id: paddle-uninit-tensor
  regex:
    - 'Op''s Input Variable \S+ contains uninitialized Tensor'
    - 'Op''s Input Variable \S+ is not initialized'
  context_regex: 'predictor(?:\.|->)(?:run|zero_?copy_?run)|get_?input_?names|running (?:analysis|IR pass)|paddle[ _]inference|预测库'
  unless: 'paddlehub'
  certainty: hint
  advice:
    en: >-
      An input of the model may not have been filled. Set every name that
      `predictor.get_input_names()` (`GetInputNames()` in C++) returns before running it; detection
      models usually take `im_shape` and `scale_factor` as well as `image`.
    zh: >-
      模型可能有输入没有赋值。请在运行前为 `predictor.get_input_names()`（C++ 为 `GetInputNames()`）返回的每个输入都设置数据；检测模型除 `image` 外通常还需要 `im_shape` 和 `scale_factor`。
  source: https://github.com/PaddlePaddle/Paddle/issues/44814
  provenance: https://github.com/PaddlePaddle/PaddleDetection/issues/4495
  examples: "predictor.run()\nInvalidArgumentError: The conv2d Op's Input Variable `Input` contains uninitialized Tensor."
  near_misses: "InvalidArgumentError: The split Op's Input Variable `X` contains uninitialized Tensor."

- id: paddle-predictor-threads
  match:
    - 'Tensor holds no memory. Call Tensor::mutable_data'
    - 'Tensor not initialized yet when Tensor::type() is called'
    - 'Tensor not initialized yet when DenseTensor::place()'
  context_regex: '多线程|并发|multi-?thread|concurrent\.futures|futures.thread|flask|fastapi'
  certainty: hint
  advice:
    en: >-
      This typically happens when several threads share one predictor or `PaddleOCR` object, which
      is not thread-safe. Give each thread its own, put a lock around the call, or use processes.
    zh: >-
      多个线程共用同一个 predictor 或 `PaddleOCR` 对象时常出现这个错误，它们不是线程安全的。请为每个线程单独创建，给调用加锁，或改用多进程。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/2901
    - https://github.com/PaddlePaddle/PaddleOCR/issues/13477
  examples:
    - "PaddleOCR behind Flask fails now and then:\nRuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    - "PaddleOCR behind FastAPI:\nPreconditionNotMetError: Tensor not initialized yet when DenseTensor::place() is called."
  near_misses: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'

- id: paddle-pir-onednn
  match: 'ConvertPirAttribute2RuntimeAttribute not support'
  context: 'DoubleAttribute'
  certainty: fix
  advice:
    en: >-
      This is a known bug in the oneDNN CPU inference of Paddle 3.3.0 and 3.3.1. Install
      `paddlepaddle==3.2.2`, or pass `enable_mkldnn=False` to PaddleOCR, which may be slower.
    zh: >-
      这是 Paddle 3.3.0 和 3.3.1 的 oneDNN CPU 推理的已知问题。请安装 `paddlepaddle==3.2.2`，或给 PaddleOCR 传入 `enable_mkldnn=False`（速度可能变慢）。
  source: https://github.com/PaddlePaddle/Paddle/issues/77340
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/17539
  examples: 'NotImplementedError: (Unimplemented) ConvertPirAttribute2RuntimeAttribute not support [pir::ArrayAttribute<pir::DoubleAttribute>]'
  near_misses:
    - 'NotImplementedError: (Unimplemented) ConvertPirAttribute2RuntimeAttribute not support [pir::TensorAttribute]'

- id: paddle-onednn-primitive
  match:
    - 'could not execute a primitive'
    - 'could not create a primitive descriptor for a reorder primitive'
  context:
    - 'paddleocr'
    - 'fastdeploy'
    - 'predictor.run'
  certainty: hint
  advice:
    en: >-
      The error comes from oneDNN (MKL-DNN) CPU acceleration. Try without it: `enable_mkldnn=False`
      in PaddleOCR, or `option.paddle_infer_option.enable_mkldnn = False` in FastDeploy. If it only
      fails on later calls, use each predictor from one thread only.
    zh: >-
      报错来自 oneDNN（MKL-DNN）CPU 加速。可以先关闭它试试：PaddleOCR 中设置 `enable_mkldnn=False`，FastDeploy 中设置 `option.paddle_infer_option.enable_mkldnn = False`。如果只在后续调用时出错，请让每个 predictor 只在一个线程里使用。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/13407
    - https://github.com/PaddlePaddle/PaddleOCR/issues/10373
  examples: "paddleocr on the CPU:\nRuntimeError: could not execute a primitive"
  near_misses: "torch.matmul(a, b)\nRuntimeError: could not execute a primitive"

- id: paddle-trt-dynamic-shape
  match: 'some trt inputs dynamic shape info not set'
  unless: 'fastdeploy'
  certainty: fix
  advice:
    en: >-
      Every input of each TensorRT subgraph needs a shape range, intermediate tensors included.
      Collect them in one run on typical data with
      `config.collect_shape_range_info("shapes.pbtxt")`, then load them with
      `config.enable_tuned_tensorrt_dynamic_shape("shapes.pbtxt")`.
    zh: >-
      每个 TensorRT 子图的输入（包括中间 Tensor）都需要设置 shape 范围。请先用 `config.collect_shape_range_info("shapes.pbtxt")` 在典型数据上运行一次来收集，再用 `config.enable_tuned_tensorrt_dynamic_shape("shapes.pbtxt")` 加载。
  source: https://github.com/PaddlePaddle/Paddle/pull/34806
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/7260
  examples: 'InvalidArgumentError: some trt inputs dynamic shape info not set, check the INFO log above for more details.'

- id: paddle-parameter-name
  regex: 'parameter name \[\S+\] have be been used'
  certainty: fix
  advice:
    en: >-
      The network gives its parameters fixed names, so one process can build it only once. In a
      notebook, restart the kernel and create the model once; in a service, reuse one instance. To
      hold two such networks, as in distillation, remove `name=` from the `ParamAttr` calls in the
      model's code.
    zh: >-
      这个网络给参数指定了固定的名字，所以同一个进程里只能创建一次。在 notebook 里请重启内核，只创建一次模型；在服务里请复用同一个实例。如果需要同时创建两个这样的网络（例如蒸馏），请去掉模型代码里 `ParamAttr` 的 `name=`。
  source: https://github.com/PaddlePaddle/Paddle/pull/22140
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/7829
  examples: "ValueError: parameter name [stem_weights] have be been used. In dygraph mode, the name of parameter can't be same."

- id: paddle-newer-model
  match:
    - 'Type of attribute: strides is not right'
    - 'Expected attributes.at("strides").dyn_cast<pir::ArrayAttribute>().at(i).isa<pir::Int32Attribute>()'
  certainty: fix
  advice:
    en: >-
      The model was exported with Paddle 3.1 or later, as recent official models are, and Paddle 3.0
      cannot read it. Upgrade `paddlepaddle` (or `paddlepaddle-gpu`, or the C++ inference library),
      for example to 3.2.2. For a model of your own, you can instead export it again with the
      version that runs it.
    zh: >-
      模型是用 Paddle 3.1 或更高版本导出的（较新的官方模型也是如此），Paddle 3.0 无法读取。请升级 `paddlepaddle`（或 `paddlepaddle-gpu`、C++ 预测库），例如升到 3.2.2。如果是自己的模型，也可以用推理端的 Paddle 版本重新导出。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/16327
    - https://github.com/PaddlePaddle/PaddleOCR/issues/16081
    - https://github.com/aws-samples/sample-auto-extract-ai-ocr-app/pull/71
  examples: 'ValueError: (InvalidArgument) Type of attribute: strides is not right.'
  near_misses: 'ValueError: (InvalidArgument) Type of attribute: axis is not right.'

- id: paddle-safetensors-version
  match: 'SafetensorError: framework paddle is invalid'
  certainty: fix
  advice:
    en: >-
      This `safetensors` is too old to load tensors for Paddle. Run `python -m pip install -U
      "safetensors>=0.7"`; the special wheel from early PaddleOCR-VL instructions is no longer
      needed.
    zh: >-
      当前的 `safetensors` 版本过旧，不支持为 Paddle 加载权重。请执行 `python -m pip install -U "safetensors>=0.7"`，不再需要早期 PaddleOCR-VL 文档里的特制 whl 包。
  provenance: https://github.com/PaddlePaddle/PaddleOCR/issues/16678
  examples: 'safetensors_rust.SafetensorError: framework paddle is invalid'
