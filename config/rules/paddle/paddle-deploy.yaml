# Deploying Paddle models: FastDeploy and Serving.

- id: fastdeploy-wrong-module
  regex: "module 'fastdeploy' has no attribute '(?:RuntimeOption|vision)'"
  certainty: hint
  advice:
    en: >-
      `import fastdeploy` found something else, or a broken install. Rename any `fastdeploy` folder
      or `fastdeploy.py` beside your script. Then run `pip uninstall fastdeploy fastdeploy-python
      fastdeploy-gpu-python` (the first is unrelated, and all three share a folder), and install
      just one of the last two, or the wheel that you built.
    zh: >-
      `import fastdeploy` 导入的不是 FastDeploy，或者安装已损坏。请把脚本目录下名为 `fastdeploy` 的文件夹或 `fastdeploy.py` 改名，再执行 `pip uninstall fastdeploy fastdeploy-python fastdeploy-gpu-python`（第一个是无关的同名包，三者共用一个目录），然后只安装后两者之一，或自己编译出的 wheel。
  source: https://github.com/PaddlePaddle/FastDeploy/issues/1128
  provenance: https://github.com/PaddlePaddle/FastDeploy/issues/1282
  examples: "AttributeError: module 'fastdeploy' has no attribute 'RuntimeOption'"

- id: fastdeploy-no-vision
  match: "module 'fastdeploy.c_lib_wrap' has no attribute 'vision'"
  certainty: fix
  advice:
    en: >-
      This FastDeploy was built without the vision module. Run `export ENABLE_VISION=ON`, delete
      `python/.setuptools-cmake-build` so that the old setting is not reused, and build the wheel
      again. Install it with `pip install --force-reinstall`, or pip skips it as the same version.
    zh: >-
      编译 FastDeploy 时没有开启 vision 模块。请执行 `export ENABLE_VISION=ON`，删除 `python/.setuptools-cmake-build` 以免沿用旧配置，再重新编译。安装 wheel 时请用 `pip install --force-reinstall`，否则 pip 会因版本号相同而跳过。
  source: https://github.com/PaddlePaddle/FastDeploy/issues/1511
  examples: "AttributeError: module 'fastdeploy.c_lib_wrap' has no attribute 'vision'"

- id: fastdeploy-init-script
  regex: 'error while loading shared libraries: lib(?:onnxruntime|paddle2onnx|fastdeploy|paddle_inference|openvino|opencv_\w+)\.so'
  context:
    - 'fastdeploy'
    - 'infer_demo'
  unless: 'fastdeploy_init.sh'
  certainty: fix
  advice:
    en: >-
      The libraries bundled with the FastDeploy SDK are not on the loader's path. Run `source
      fastdeploy_init.sh` from the SDK folder, then start the program in that same shell. The script
      covers only that folder: if you built against your own ONNX Runtime or OpenCV, add its library
      folder to `LD_LIBRARY_PATH` too.
    zh: >-
      FastDeploy SDK 自带的动态库不在搜索路径里。请先执行 SDK 目录下的 `source fastdeploy_init.sh`，再在同一个终端里运行程序。该脚本只处理 SDK 目录内的库；如果编译时指定了自己的 ONNX Runtime 或 OpenCV，还要把它的库目录加入 `LD_LIBRARY_PATH`。
  source: https://github.com/PaddlePaddle/FastDeploy/blob/00eab71a6674b5ef45bed3e17ef60c83f6e03819/scripts/fastdeploy_init.sh
  provenance:
    - https://github.com/PaddlePaddle/FastDeploy/issues/884
    - https://github.com/PaddlePaddle/FastDeploy/issues/2281
  examples: "Built with FastDeploy:\n./demo: error while loading shared libraries: libonnxruntime.so.1.12.0: cannot open shared object file"
  near_misses: './demo: error while loading shared libraries: libonnxruntime.so.1.12.0: cannot open shared object file'

- id: fastdeploy-backend
  regex: 'The FastDeploy didn''t compile with (?P<backend>Paddle|\w+Backend|OpenVINO)'
  unless_regex:
    - '昇腾|ascend|android|aarch64|jetson'
    - 'paddlepaddle/fastdeploy:\d'
  certainty: hint
  advice:
    en: >-
      This FastDeploy build does not include the selected backend. Choose one that it has, reinstall
      the full prebuilt package (TensorRT needs `fastdeploy-gpu-python`), or rebuild with the
      matching switch, such as `ENABLE_PADDLE_BACKEND=ON`, `ENABLE_ORT_BACKEND=ON`,
      `ENABLE_OPENVINO_BACKEND=ON` or `ENABLE_TRT_BACKEND=ON`.
    zh: >-
      当前的 FastDeploy 没有编译所选的后端。请换用它已包含的后端，重新安装完整的预编译包（TensorRT 需要 `fastdeploy-gpu-python`），或打开对应开关重新编译，例如 `ENABLE_PADDLE_BACKEND=ON`、`ENABLE_ORT_BACKEND=ON`、`ENABLE_OPENVINO_BACKEND=ON`、`ENABLE_TRT_BACKEND=ON`。
  variants:
    - when: {backend: '^Trt'}
      certainty: fix
      advice:
        en: >-
          TensorRT is only in GPU builds of FastDeploy. Replace `fastdeploy-python` with
          `fastdeploy-gpu-python` (in C++, use the GPU SDK), or build with `WITH_GPU=ON`,
          `ENABLE_TRT_BACKEND=ON` and `TRT_DIRECTORY` set. Before rebuilding the wheel, delete
          `build` and `.setuptools-cmake-build` under `python`.
        zh: >-
          只有 GPU 版 FastDeploy 才带 TensorRT。请把 `fastdeploy-python` 换成 `fastdeploy-gpu-python`（C++ 请用 GPU 版 SDK），或在编译时设置 `WITH_GPU=ON`、`ENABLE_TRT_BACKEND=ON` 和 `TRT_DIRECTORY`。重新编译 wheel 前，请删除 `python` 下的 `build` 和 `.setuptools-cmake-build`。
      examples: "[ERROR] fastdeploy/runtime.cc(300)::UseTrtBackend The FastDeploy didn't compile with TrtBackend."
    - when: {backend: 'OpenVINO'}
      certainty: fix
      advice:
        en: >-
          OpenVINO is off by default in a source build. Pass `-DENABLE_OPENVINO_BACKEND=ON` to
          CMake. For the Python wheel, set `ENABLE_OPENVINO_BACKEND=ON` in the environment, delete
          `build` and `.setuptools-cmake-build` under `python`, and build again.
        zh: >-
          源码编译时 OpenVINO 默认是关闭的。请给 CMake 加上 `-DENABLE_OPENVINO_BACKEND=ON`。编译 Python wheel 时，请设置环境变量 `ENABLE_OPENVINO_BACKEND=ON`，删除 `python` 下的 `build` 和 `.setuptools-cmake-build` 后重新编译。
      examples: "[ERROR] fastdeploy/runtime.cc(300)::UseOpenVINOBackend The FastDeploy didn't compile with OpenVINO."
  speculative: true
  source: https://github.com/PaddlePaddle/FastDeploy/blob/12b1165014d3a92fe14ad8f8b7fb9e9b2861d367/docs/en/build_and_install/gpu.md
  provenance: https://github.com/PaddlePaddle/FastDeploy/issues/1215
  examples: "[ERROR] fastdeploy/runtime.cc(300)::UseOrtBackend The FastDeploy didn't compile with OrtBackend."
  near_misses: "Image paddlepaddle/fastdeploy:1.0.7-cpu-only\n[ERROR] The FastDeploy didn't compile with OrtBackend."

- id: fastdeploy-arm-backend
  regex:
    - 'Paddle Backend doesn''t support linux aarch64'
    - 'Cannot compile with openvino while in linux-aarch64'
    - 'The FastDeploy didn''t compile with (?:Paddle Inference|OpenVINO)'
  context_regex: '昇腾|ascend|android|aarch64'
  unless_regex: 'jetson|ENABLE_ORT_BACKEND=OFF'
  certainty: hint
  advice:
    en: >-
      On ARM, FastDeploy 1.x has no Paddle Inference or OpenVINO backend. Build with
      `ENABLE_PADDLE_BACKEND=OFF` and `ENABLE_OPENVINO_BACKEND=OFF`, and select Paddle Lite or ONNX
      Runtime instead: `use_lite_backend()` or `use_ort_backend()` (`UseLiteBackend()`,
      `UseOrtBackend()` in C++). Android and Ascend run through Paddle Lite.
    zh: >-
      FastDeploy 1.x 在 ARM 上没有 Paddle Inference 和 OpenVINO 后端。编译时请设置 `ENABLE_PADDLE_BACKEND=OFF` 和 `ENABLE_OPENVINO_BACKEND=OFF`，并改用 Paddle Lite 或 ONNX Runtime：`use_lite_backend()` 或 `use_ort_backend()`（C++ 为 `UseLiteBackend()`、`UseOrtBackend()`）。Android 和昇腾走的是 Paddle Lite。
  source: https://github.com/PaddlePaddle/FastDeploy/issues/1743
  provenance: https://github.com/PaddlePaddle/FastDeploy/issues/1262
  examples: "CMake Error at cmake/paddle_inference.cmake:90 (message):\n  Paddle Backend doesn't support linux aarch64 now."
  near_misses: "OS: Windows 10\n[ERROR] The FastDeploy didn't compile with OpenVINO."

- id: fastdeploy-trt-parse
  match: 'Failed to parse ONNX model by TensorRT'
  certainty: hint
  advice:
    en: >-
      TensorRT could not read the model, often because it is too old for one of the operators. Try
      the example's official model: if that fails too, update TensorRT (on Jetson, JetPack).
      Meanwhile `use_paddle_backend()` or `use_ort_backend()` can run it on the GPU.
    zh: >-
      TensorRT 无法解析这个模型，常见原因是版本较旧、不支持其中的算子。请先试试示例提供的官方模型，如果同样失败，请升级 TensorRT（Jetson 上是升级 JetPack）。也可以先用 `use_paddle_backend()` 或 `use_ort_backend()` 在 GPU 上运行。
  speculative: true
  source: https://github.com/PaddlePaddle/FastDeploy/issues/798
  provenance: https://github.com/PaddlePaddle/FastDeploy/issues/436
  examples: '[ERROR] fastdeploy/backends/tensorrt/trt_backend.cc(600)::CreateTrtEngineFromOnnx Failed to parse ONNX model by TensorRT.'

- id: fastdeploy-input-size
  regex:
    - 'Can''t set input blob with name: (?:x|images?),'
    - 'Failed to Infer: Got invalid dimensions for input'
  context: 'fastdeploy'
  unless_regex: 'preprocessor\.size|Got: 3 Expected'
  certainty: hint
  advice:
    en: >-
      The model was exported with a fixed input size, and FastDeploy's preprocessing produces
      another. Make them agree: set `model.preprocessor.size` for YOLO models, `rec_image_shape` for
      OCR recognition, or the resize and crop sizes in the model's YAML file. Or export the model
      again with a dynamic shape.
    zh: >-
      模型导出时固定了输入尺寸，而 FastDeploy 预处理得到的是另一个尺寸。请让两者一致：YOLO 系列设置 `model.preprocessor.size`，OCR 识别模型设置 `rec_image_shape`，其他模型修改 YAML 配置里的缩放和裁剪尺寸。也可以按动态 shape 重新导出模型。
  source: https://github.com/PaddlePaddle/FastDeploy/issues/1087
  provenance: https://github.com/PaddlePaddle/FastDeploy/issues/1303
  examples: "With FastDeploy:\nRuntimeError: Can't set input blob with name: images, because model input (shape={1,3,320,320}) and blob (shape=(1.3.640.640)) are incompatible"

- id: fastdeploy-config-file
  regex: 'Failed to load yaml file .*maybe you should check this file'
  certainty: hint
  speculative: true
  advice:
    en: >-
      FastDeploy could not open or parse the preprocessing config. Pass the absolute path of the
      file that came with the exported model (`infer_cfg.yml` for detection, `deploy.yaml` for
      segmentation, `inference_cls.yaml` for classification), not the training config. Check that it
      exists where the program runs, and that joining the folder and file name lost no separator.
    zh: >-
      FastDeploy 打不开或无法解析预处理配置。请传入随导出模型提供的配置文件的绝对路径（检测是 `infer_cfg.yml`，分割是 `deploy.yaml`，分类是 `inference_cls.yaml`），而不是训练配置。另请确认运行环境里确实有这个文件，拼接目录和文件名时没有漏掉分隔符。
  source: https://github.com/PaddlePaddle/FastDeploy/issues/750
  provenance: https://github.com/PaddlePaddle/PaddleDetection/issues/3365
  examples: '[ERROR] fastdeploy/vision/detection/ppdet/preprocessor.cc(38)::BuildPreprocessPipelineFromConfig Failed to load yaml file out/infer_cfg.yml, maybe you should check this file.'

- id: fastdeploy-tensor-names
  regex: 'unexpected inference (?:in|out)put ''[^'']+'',? allowed (?:in|out)puts are'
  context: 'fastdeploy'
  certainty: fix
  advice:
    en: >-
      The tensor names in `config.pbtxt` are those of another model; they change from one export to
      the next. Put the names listed after `allowed` in the runtime model's `config.pbtxt`, and in
      the `input_map` and `output_map` of every ensemble that uses it.
    zh: >-
      `config.pbtxt` 里的 Tensor 名与当前模型不一致，不同的导出模型名字会不同。请把 runtime 模型 `config.pbtxt` 里的名字改成报错中 `allowed` 后面列出的名字，并同步修改用到它的 ensemble 配置里的 `input_map` 和 `output_map`。
  provenance:
    - https://github.com/triton-inference-server/server/issues/223
    - https://github.com/triton-inference-server/tutorials/pull/137
  examples: "fastdeployserver --model-repository=models\nE0101 10:00:00.000000 41 model_repository_manager.cc:1186] failed to load 'runtime' version 1: Invalid argument: unexpected inference input 'inputs', allowed inputs are: x"

- id: serving-call-failed
  regex: 'failed call predictor with req: (?:insts|tensor)'
  certainty: hint
  advice:
    en: >-
      The client only knows that the call failed. Check that the server is still running and listens
      on this address and port, then read its `log/serving.INFO`; start it with `GLOG_v=3` for
      detail. If only the first GPU request times out, raise `client.set_rpc_timeout_ms()`.
    zh: >-
      客户端只知道调用失败了，原因要看服务端。请确认服务仍在运行且地址、端口一致，再查看它的 `log/serving.INFO`；用 `GLOG_v=3` 启动可以得到更详细的日志。如果只是 GPU 首次请求超时，请用 `client.set_rpc_timeout_ms()` 调大超时时间。
  fallback: true
  speculative: true
  source: https://github.com/PaddlePaddle/Serving/blob/05f8b7036fb1ea5050bff094f8f6b020050de9dc/doc/FAQ_CN.md
  examples: 'E0101 10:00:00.000000 100 general_model.cpp:561] failed call predictor with req: insts { tensor_array { float_data: 1 } }'

- id: serving-variable-names
  regex:
    - 'Wrong feed name: \w'
    - 'Fetch names should not be empty or out of saved fetch list'
    - 'KeyError: ''[\w/]+\.tmp_\d+'''
  context: 'serving'
  unless_said: 'alias_name|剪枝|pruned'
  certainty: hint
  advice:
    en: >-
      The feed or fetch names in the code are not those of this model; they change from one export
      to another. Take the `alias_name` values from `serving_server_conf.prototxt`, and use them in
      `feed`, in `fetch` or `fetch_list`, and in your post-processing.
    zh: >-
      代码里的 feed 或 fetch 变量名与这个模型不一致，不同方式导出的模型变量名会不同。请查看 `serving_server_conf.prototxt` 里的 `alias_name`，并在 `feed`、`fetch` 或 `fetch_list` 以及后处理代码中使用它们。
  source: https://github.com/PaddlePaddle/Serving/blob/05f8b7036fb1ea5050bff094f8f6b020050de9dc/doc/FAQ_CN.md
  provenance: https://github.com/PaddlePaddle/Serving/issues/1761
  examples:
    - "paddle_serving_client:\nValueError: Wrong feed name: im_shape."
    - "paddle_serving_server:\nKeyError: 'save_infer_model/scale_0.tmp_1'"
  near_misses:
    - "paddle_serving_app:\nKeyError: 'save_infer_model/scale_0.tmp_1.lod'"
    - "The input was pruned when I saved it for serving.\nValueError: Wrong feed name: im_shape."

- id: serving-openssl
  regex: 'lib(?:crypto|ssl)\.so\.10: cannot open shared object file'
  context_regex: 'paddle.?serving'
  certainty: fix
  advice:
    en: >-
      Paddle Serving's binaries link OpenSSL 1.0.2k under its CentOS names, `libcrypto.so.10` and
      `libssl.so.10`. Use an official Serving image, or put those two libraries (the Serving FAQ
      links them) in a folder on `LD_LIBRARY_PATH`.
    zh: >-
      Paddle Serving 的二进制文件依赖 OpenSSL 1.0.2k，使用的是 CentOS 上的文件名 `libcrypto.so.10` 和 `libssl.so.10`。请使用官方的 Serving 镜像，或把这两个库（Serving FAQ 里有下载地址）放到 `LD_LIBRARY_PATH` 包含的目录中。
  source: https://github.com/PaddlePaddle/Serving/blob/05f8b7036fb1ea5050bff094f8f6b020050de9dc/doc/FAQ_CN.md
  examples: "import paddle_serving_client\nImportError: libcrypto.so.10: cannot open shared object file: No such file or directory"

- id: serving-tensorrt
  regex: 'serving: error while loading shared libraries: libnvinfer\.so\.(?P<major>\d+)'
  certainty: fix
  advice:
    en: >-
      GPU builds of Paddle Serving for CUDA 10.1 and later link TensorRT even when you do not use
      it. Install TensorRT `{{ major }}` and add its `lib` folder to `LD_LIBRARY_PATH`, or use the
      official Serving image for your CUDA version.
    zh: >-
      CUDA 10.1 及以上的 Paddle Serving GPU 版即使不开启 TensorRT 也依赖它。请安装 TensorRT `{{ major }}` 并把它的 `lib` 目录加入 `LD_LIBRARY_PATH`，或使用与 CUDA 版本对应的官方 Serving 镜像。
  source: https://github.com/PaddlePaddle/Serving/blob/05f8b7036fb1ea5050bff094f8f6b020050de9dc/doc/FAQ_CN.md
  examples: '/opt/serving-gpu/serving: error while loading shared libraries: libnvinfer.so.7: cannot open shared object file'

- id: serving-windows-client
  match: "No module named 'paddle_serving_client.serving_client'"
  when: {platform: [windows]}
  needs: [platform]
  certainty: fix
  advice:
    en: >-
      The native RPC client of Paddle Serving is not available on Windows. Call the service over
      HTTP, or run the client on Linux or in Docker. In older releases, `MultiLangClient` works too:
      start the server with `--use_multilang` and remove the `load_client_config` call.
    zh: >-
      Paddle Serving 的原生 RPC 客户端不支持 Windows。请改用 HTTP 方式调用，或在 Linux、Docker 里运行客户端。旧版本也可以用 `MultiLangClient`：服务端启动时加上 `--use_multilang`，客户端去掉 `load_client_config`。
  source: https://github.com/PaddlePaddle/Serving/blob/05f8b7036fb1ea5050bff094f8f6b020050de9dc/doc/FAQ_CN.md
  provenance: https://github.com/PaddlePaddle/Serving/issues/780
  examples: "OS: Windows 10\nModuleNotFoundError: No module named 'paddle_serving_client.serving_client'"

- id: serving-source-tree
  regex: 'No module named ''?paddle_serving_(?:server|client)\w*\.proto'
  certainty: hint
  advice:
    en: >-
      Python is probably importing the package from a Serving source checkout, which lacks the
      generated `proto` files. Install the wheel, and run the command from a folder outside
      `Serving/python`.
    zh: >-
      Python 很可能导入了 Serving 源码目录里的包，那里没有编译生成的 `proto` 文件。请安装 wheel 包，并在 `Serving/python` 之外的目录运行命令。
  source: https://github.com/PaddlePaddle/Serving/issues/1991
  examples: "ModuleNotFoundError: No module named 'paddle_serving_server.proto'"

- id: serving-postprocess-args
  match: 'postprocess() takes 4 positional arguments but 5 were given'
  context:
    - 'Failed to postprocess'
    - 'serving'
  certainty: fix
  advice:
    en: >-
      Serving 0.7 added a `data_id` argument to `postprocess`. Change your op to
      `def postprocess(self, input_dicts, fetch_dict, data_id, log_id)`.
    zh: >-
      Serving 0.7 给 `postprocess` 增加了 `data_id` 参数。请把它改为 `def postprocess(self, input_dicts, fetch_dict, data_id, log_id)`。
  source: https://github.com/PaddlePaddle/Serving/blob/05f8b7036fb1ea5050bff094f8f6b020050de9dc/doc/FAQ_CN.md
  examples: 'Failed to postprocess: postprocess() takes 4 positional arguments but 5 were given'

- id: fastdeploy-cpu-server
  match: 'has kind KIND_GPU but server does not support GPUs'
  certainty: fix
  advice:
    en: >-
      This server is a CPU-only build, and the model's `config.pbtxt` asks for a GPU. In the
      `instance_group` of each model that the log names, set `kind: KIND_CPU` and remove `gpus`,
      along with any GPU accelerator under `optimization`. To use a GPU, run the GPU image instead.
    zh: >-
      当前的服务是仅支持 CPU 的版本，而模型的 `config.pbtxt` 要求使用 GPU。请在日志提到的每个模型的 `instance_group` 里设置 `kind: KIND_CPU` 并删掉 `gpus`，`optimization` 下的 GPU 加速配置也要去掉。如果要用 GPU，请改用 GPU 镜像。
  provenance:
    - https://github.com/triton-inference-server/server/pull/721
    - https://github.com/triton-inference-server/server/issues/6258
  examples: "E0101 10:00:00.000000 41 model_repository_manager.cc:1890] Poll failed for model directory 'runtime': instance group runtime_0 of model runtime has kind KIND_GPU but server does not support GPUs"
