# Converting models for Ascend with ATC.

- id: atc-not-found
  regex: '(?:^|[\s:])atc: ?(?:command not found|not found|未找到命令)'
  context_regex: '\bascend|昇腾|\bcann\b|soc_version|--framework|\.om\b'
  unless_said: 'set_env'
  certainty: fix
  advice:
    en: >-
      `atc` comes with the CANN toolkit and is on `PATH` only after `source
      /usr/local/Ascend/ascend-toolkit/set_env.sh` (under `$HOME/Ascend` for a non-root install).
      Run that in each new shell, and call `atc` without `sudo`. If there is no such file, install
      the toolkit first.
    zh: >-
      `atc` 随 CANN toolkit 提供，执行 `source /usr/local/Ascend/ascend-toolkit/set_env.sh`（非 root 安装时在 `$HOME/Ascend` 下）后才会加入 `PATH`。每个新终端都需要执行一次，调用 `atc` 时不要加 `sudo`。如果没有这个文件，请先安装 toolkit。
  provenance:
    - https://github.com/ascend-ai-coding/awesome-ascend-skills/blob/0f4c058fd3c115646e5f21fa8dfb2e66b5383856/atc-model-converter/references/FAQ.md
    - https://github.com/vllm-project/vllm-ascend/blob/01cf4574e483b929cc5a83011a3c729b922967d6/docs/source/installation.md
  examples: ["$ atc --model=net.onnx --framework=5\nbash: atc: command not found"]
  near_misses:
    - "Building on Ascend:\nbash: flatc: command not found"
    - "bash: atc: command not found"

- id: atc-onnx-opset
  regex: 'No parser is registered for Op [^\n]*ai\.onnx::(?P<opset>1[6-9]|[23]\d)::(?P<operator>Conv|Add|Mul|Div|Relu|Sigmoid|Concat|Reshape|Transpose|MaxPool|MatMul|Gemm|Constant)\]'
  certainty: fix
  advice:
    en: >-
      The model uses ONNX opset `{{ opset }}`, which is too new for this CANN: it cannot parse even
      `{{ operator }}`. Export the model again with a lower opset, such as `opset_version=13` in
      `torch.onnx.export` or `opset=11` in Ultralytics. If the model needs the newer opset, upgrade
      CANN to a release that supports it.
    zh: >-
      模型使用的 ONNX opset `{{ opset }}` 超出了当前 CANN 的支持范围，所以连 `{{ operator }}` 这样的基础算子也无法解析。请用较低的 opset 重新导出，例如在 `torch.onnx.export` 中设置 `opset_version=13`，或在 Ultralytics 中设置 `opset=11`。如果模型必须使用新的 opset，请升级到支持它的 CANN 版本。
  provenance: https://github.com/ascend-ai-coding/awesome-ascend-skills/blob/0f4c058fd3c115646e5f21fa8dfb2e66b5383856/atc-model-converter/references/FAQ.md
  examples:
    - "ATC run failed\nE19010: No parser is registered for Op [/stem/Conv, optype [ai.onnx::20::Conv]]."
  near_misses:
    - "ATC run failed\nE19010: No parser is registered for Op [warp_7, optype [ai.onnx::11::grid_sampler]]."
    - "ATC run failed\nE19010: No parser is registered for Op [up_2, optype [ai.onnx::17::ConvCustom]]."

- id: atc-input-name
  regex: 'Opname \[(?P<name>[^\]\s]{1,80})\] specified in \[(?:--)?input_shape\] is not found'
  certainty: fix
  advice:
    en: >-
      `--input_shape` must use the model's own input names, and `{{ name }}` is not one of them.
      Look them up in Netron or, for ONNX, print `[i.name for i in
      onnx.load("model.onnx").graph.input]`. Names are case-sensitive; quote the whole value and
      separate inputs with `;`.
    zh: >-
      `--input_shape` 里必须填写模型实际的输入名，而模型中没有名为 `{{ name }}` 的输入。可以用 Netron 查看，ONNX 模型也可以打印 `[i.name for i in onnx.load("model.onnx").graph.input]`。名称区分大小写，多个输入用 `;` 分隔，整个参数值要加引号。
  source: https://www.hiascend.com/doc_center/source/zh/canncommercial/80RC2/devaids/auxiliarydevtool/atlasatc_16_0050.html
  provenance: https://github.com/ascend-ai-coding/awesome-ascend-skills/blob/0f4c058fd3c115646e5f21fa8dfb2e66b5383856/atc-model-converter/references/FAQ.md
  examples:
    - "ATC run failed\nE10016: Opname [data] specified in [--input_shape] is not found in the model."
  near_misses:
    - "ATC run failed\nE10016: Opname [prob] specified in [--out_nodes] is not found in the model."
