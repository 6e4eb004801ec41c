# Converting models to and from Paddle: X2Paddle, Paddle2ONNX and RKNN.

- id: rknn-fixed-shape
  regex:
    - 'E (?:load_onnx|build): .*Field ''shape'' of ''?type''? is required but missing'
    - 'E load_onnx: TypeError: ''<='' not supported between instances of ''NoneType'' and ''int'''
  certainty: hint
  advice:
    en: >-
      RKNN needs an ONNX model whose shapes are all known. Fix the input shape before converting
      (`--input_shape_dict`, with the model's real input name, since a wrong name is silently
      ignored), and check in Netron that inputs and outputs have shapes. If the config sets
      `outputs_nodes`, those names must exist in your own export.
    zh: >-
      RKNN 要求 ONNX 模型的 shape 全部确定。请在转换前用 `--input_shape_dict` 固定输入 shape（输入名必须与模型一致，写错不会报错但也不生效），并用 Netron 确认输入、输出都有 shape。如果配置里设置了 `outputs_nodes`，这些节点名必须存在于自己导出的模型中。
  provenance: https://github.com/rockchip-linux/rknn-toolkit2/issues/80
  examples: 'E load_onnx: onnx.onnx_cpp2py_export.checker.ValidationError: Field ''shape'' of type is required but missing.'

- id: paddle2onnx-swish
  match: 'Cannot found attribute beta in op: swish'
  certainty: fix
  advice:
    en: >-
      Newer Paddle exports `swish` without `beta`, which older Paddle2ONNX still expects. Convert
      with the latest `paddle2onnx`, or export the model again with Paddle 2.5.2. FastDeploy 1.x
      bundles an old converter, so give it the converted ONNX file.
    zh: >-
      新版 Paddle 导出的 `swish` 不再带 `beta` 属性，而旧版 Paddle2ONNX 仍然需要它。请用最新的 `paddle2onnx` 转换，或用 Paddle 2.5.2 重新导出模型。FastDeploy 1.x 内置的是旧版转换器，请让它加载转换好的 ONNX 文件。
  source: https://github.com/PaddlePaddle/Paddle2ONNX/issues/1167
  provenance: https://github.com/PaddlePaddle/Paddle2ONNX/pull/1190
  examples: '[ERROR] Cannot found attribute beta in op: swish'

- id: x2paddle-operators
  regex:
    - '\d+ OPs are not supported yet ?='
    - 'Exception: Model (?:is|are) not supported yet'
    - 'There are \d+ ops not supported yet, list as below'
    - 'Exception: The op \w+ in model is not supported yet'
  context_regex: 'paddle|ops (?:are )?not supported yet'
  unless_regex: '=== Placeholder ==='
  unless_said: 'op_list|op ?列?表|同样失败|(?:删除|替换|去掉)了|both routes'
  certainty: hint
  speculative: true
  advice:
    en: >-
      X2Paddle has no mapping for the operators listed in the log. New ones reach the repository
      before a release, so check its `op_list.md` and try X2Paddle installed from source; for a
      PyTorch model, also try the other route (directly, or through ONNX). If they are still
      missing, replace them in the original model, or cut them off if they only belong to training
      or pre- and post-processing.
    zh: >-
      X2Paddle 还不能转换日志里列出的算子。新算子会先合入仓库再发版，请对照其中的 `op_list.md`，并试试从源码安装 X2Paddle；PyTorch 模型还可以换一条路径（直接转换或经 ONNX 转换）。如果仍不支持，可以在原模型里换成等价的算子；只用于训练或前后处理的算子可以在导出时去掉。
  source: https://github.com/PaddlePaddle/X2Paddle/blob/11f41a1c160f6ed2b8b810c121e01f2d52f8525e/docs/inference_model_convertor/op_list.md
  provenance:
    - https://github.com/PaddlePaddle/X2Paddle/issues/554
    - https://github.com/PaddlePaddle/X2Paddle/issues/1094
    - https://github.com/PaddlePaddle/X2Paddle/issues/256
  examples: "========= 2 OPs are not supported yet ===========\n========== Erfinv ============\nException: Model is not supported yet."
  near_misses: "x2paddle fails although op_list.md has this operator.\nException: Model is not supported yet."

- id: x2paddle-onnx-node
  regex: 'convert failed node: ?[^\s{]+, op_type is (?:Conv|Slice|Resize|Upsample|Pad|Squeeze|Reshape|Expand|Gather|Split|Tile)\b'
  unless_regex: 'onnx-?sim|simplif'
  certainty: hint
  advice:
    en: >-
      X2Paddle knows this operator, but often fails on it when a shape or parameter is only known at
      run time. Export the ONNX model with a fixed input shape, fold its constants with
      `onnxsim in.onnx out.onnx`, and convert the result with the latest X2Paddle. If it still
      fails, please attach the model.
    zh: >-
      X2Paddle 支持这个算子，但当 shape 或参数要到运行时才能确定时，转换常会失败。请用固定的输入 shape 导出 ONNX，用 `onnxsim in.onnx out.onnx` 折叠常量，再用最新的 X2Paddle 转换。如果仍然失败，请附上模型文件。
  speculative: true
  source: https://github.com/PaddlePaddle/X2Paddle/blob/30e35c988bfd59da53168bd8fdb3eac3a48269cc/docs/inference_model_convertor/FAQ.md
  provenance: https://github.com/PaddlePaddle/X2Paddle/issues/697
  examples: 'Exception: convert failed node:12, op_type is Resize'
  near_misses: "After onnxsim:\nException: convert failed node:12, op_type is Resize"

- id: x2paddle-frozen-graph
  match: 'DecodeError: Error parsing message'
  context_regex: 'x2paddle\S+tf_decoder\.py'
  certainty: hint
  advice:
    en: >-
      X2Paddle reads a TensorFlow model only as a frozen graph. If this is a `saved_model.pb` or a
      checkpoint, freeze it into a single `.pb` first, as X2Paddle's `export_tf_model.md` shows.
    zh: >-
      X2Paddle 只能读取 TensorFlow 的 frozen graph。如果传入的是 `saved_model.pb` 或 checkpoint，请先参照 X2Paddle 的 `export_tf_model.md` 固化成单个 `.pb` 文件。
  outranks: [protobuf-unreadable-model]
  source: https://github.com/PaddlePaddle/X2Paddle/blob/30e35c988bfd59da53168bd8fdb3eac3a48269cc/docs/inference_model_convertor/FAQ.md
  examples: "File \"x2paddle/decoder/tf_decoder.py\", line 300, in __init__\ngoogle.protobuf.message.DecodeError: Error parsing message"
  near_misses: "File \"x2paddle/decoder/caffe_decoder.py\", line 200, in load_using_pb\ngoogle.protobuf.message.DecodeError: Error parsing message"

- id: x2paddle-variables
  regex:
    - '\d+ OPs are not supported yet ?='
    - 'Exception: Model (?:is|are) not supported yet'
  context_regex: '=== ?(?:VariableV2|VarHandleOp|RestoreV2|SaveV2) ?==='
  certainty: fix
  advice:
    en: >-
      Variable and checkpoint operators in this list mean that the `.pb` is not frozen: it holds the
      graph without its weights. Restore the checkpoint, freeze it with
      `graph_util.convert_variables_to_constants`, naming only the inference outputs, and convert
      that file. This drops the training operators too; X2Paddle's `export_tf_model.md` has a
      script.
    zh: >-
      列表里有变量或 checkpoint 相关的算子，说明这个 `.pb` 没有固化，只有图结构而没有权重。请先恢复 checkpoint，用 `graph_util.convert_variables_to_constants` 固化（只指定推理的输出节点），再转换得到的文件。训练用的算子也会随之去掉，脚本见 X2Paddle 的 `export_tf_model.md`。
  outranks: [x2paddle-operators]
  source: https://github.com/PaddlePaddle/X2Paddle/blob/af4654b6f203a790b40e2a1db72646edf4feffe8/docs/inference_model_convertor/export_tf_model.md
  examples: "========= 1 OPs are not supported yet ===========\n========== RestoreV2 ============\nException: Model is not supported yet."
  near_misses: "========= 1 OPs are not supported yet ===========\n========== Erfinv ============\nException: Model is not supported yet."

- id: paddle2onnx-json-model
  regex: 'Failed to parse paddlepaddle model from (?:read content|memory buffer)'
  context_regex: '(?:inference|model)\.json|(?:格式|format).{0,30}json'
  certainty: hint
  advice:
    en: >-
      Paddle 3 exports models as `.json`, and Paddle2ONNX 1.x reads only `.pdmodel`. Check
      `paddle2onnx --version`, and install 2.x with `pip install -U "paddle2onnx>=2.0.0a0"`; on
      Windows, where 2.x often fails to load, exporting the model again with Paddle 2.6 may be
      easier. FastDeploy 1.x bundles the old converter, so give it the converted ONNX file.
    zh: >-
      Paddle 3 导出的模型是 `.json` 格式，而 Paddle2ONNX 1.x 只能读取 `.pdmodel`。请用 `paddle2onnx --version` 确认版本，并执行 `pip install -U "paddle2onnx>=2.0.0a0"` 安装 2.x；2.x 在 Windows 上经常加载失败，改用 Paddle 2.6 重新导出模型可能更省事。FastDeploy 1.x 内置的是旧版转换器，请让它加载转换好的 ONNX 文件。
  provenance:
    - https://github.com/PaddlePaddle/PaddleX/issues/4875
    - https://github.com/PaddlePaddle/PaddleSeg/issues/3933
    - https://github.com/PaddlePaddle/FastDeploy/issues/4406
  examples: "[Paddle2ONNX] Model file path: out/inference.json\n[Paddle2ONNX] Failed to parse paddlepaddle model from read content."
  near_misses: "[Paddle2ONNX] Model file path: out/inference.pdmodel\n[Paddle2ONNX] Failed to parse paddlepaddle model from read content."

- id: paddle2onnx-windows-build
  regex: 'DLL load failed while importing paddle2onnx_cpp2py_export: ?(?:找不到指定的程序|The specified procedure)'
  certainty: hint
  advice:
    en: >-
      On Windows, Paddle2ONNX 2.x loads only with a Paddle build close to the one it was compiled
      against. The simplest way round is to convert on Linux or WSL; the ONNX file works anywhere.
      Otherwise try another Paddle in a separate environment: users of 2.0.2 report success with the
      nightly `3.0.0.dev20250426`.
    zh: >-
      在 Windows 上，Paddle2ONNX 2.x 只能搭配与它编译时相近的 Paddle 版本加载。最简单的办法是在 Linux 或 WSL 里转换，得到的 ONNX 文件是通用的。也可以在单独的环境里换一个 Paddle 版本：有 2.0.2 的用户反馈 nightly 版 `3.0.0.dev20250426` 可用。
  outranks: [dll-load]
  source: https://github.com/PaddlePaddle/Paddle2ONNX/issues/1570
  provenance:
    - https://github.com/PaddlePaddle/Paddle2ONNX/issues/1642
    - https://www.paddleocr.ai/v3.1.0/en/version3.x/deployment/obtaining_onnx_models.html
  examples: 'ImportError: DLL load failed while importing paddle2onnx_cpp2py_export: The specified procedure could not be found.'
  near_misses: 'ImportError: DLL load failed while importing onnx_cpp2py_export: The specified procedure could not be found.'
