product: PyTorch
package: torch
required: [description, reproduction, log, version, os]
required_if:
  gpu: [cuda]
environment_help:
  en: "`python -m torch.utils.collect_env` prints the versions that we need."
  zh: "运行 `python -m torch.utils.collect_env` 可以一次输出所需的版本信息。"
noise:
  - 'skipping import of cpp extensions|unable to register cu\w+ factory'
wrappers:
  # A launcher or an engine says that its worker died.
  - 'ChildFailedError|failed \(exitcode|RayTaskError|EngineDeadError|engine (?:core initialization|process) failed'
  - 'exception in worker \w+ while|exception in asgi application|hit an exception: |error compiling objects for extension'
packages:
  torch:
    names: [pytorch, torch]
    value: 'v?[0-2]\.\d{1,2}(?:\.\d{1,2})?<suffix>'
    formats:
      wheel-or-image: {regex: '(?:/torch-|pytorch/pytorch:)([0-2]\.\d{1,2}\.\d{1,2})', example: 'pytorch/pytorch:2.4.0-cuda12.1'}
    hints:
      # Each of their releases pins one of PyTorch's.
      vllm-or-sglang: {regex: '(?:vllm|sglang)(?:-openai|\[\w+\])?<gap>v?(0\.\d{1,2}\.\d)', example: vllm==0.6.3}
    neighbours: [torchvision, transformers, triton]
fields:
  cuda:
    formats:
      collect-env: {regex: 'cuda used to build pytorch *: (<cuda_release>)', example: 'CUDA used to build PyTorch: 12.1'}
