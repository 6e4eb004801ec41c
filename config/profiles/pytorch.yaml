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
