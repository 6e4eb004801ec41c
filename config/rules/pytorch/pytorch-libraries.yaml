# Libraries built on PyTorch: MMCV, Lightning, Apex, torchaudio, TorchCodec and torchtext.

- id: mmcv-no-ops
  match: "No module named 'mmcv._ext'"
  unless_regex: 'pyinstaller|nuitka'
  certainty: hint
  advice:
    en: >-
      This MMCV was installed without its compiled operators. Run `pip uninstall mmcv mmcv-lite
      mmcv-full`, then install the version that the project names with `openmim`: `mim install
      mmcv-full==VERSION` for 1.x, `mim install mmcv==VERSION` for 2.x. It picks a build for your
      PyTorch and CUDA, or compiles one. If the error stays, reinstall with `--no-cache-dir`.
    zh: >-
      当前安装的 MMCV 不含编译好的算子。请先执行 `pip uninstall mmcv mmcv-lite mmcv-full`，再用 `openmim` 安装项目要求的版本：1.x 用 `mim install mmcv-full==版本号`，2.x 用 `mim install mmcv==版本号`。它会选择与 PyTorch 和 CUDA 匹配的预编译包，没有时则从源码编译。如果仍然报错，请加上 `--no-cache-dir` 重装。
  provenance:
    - https://github.com/XLearning-SCU/2022-CVPR-AirNet/issues/5
    - https://github.com/wzzheng/TPVFormer/issues/48
  examples:
    - "ModuleNotFoundError: No module named 'mmcv._ext'"
  near_misses:
    - "It fails only after packing with PyInstaller.\nModuleNotFoundError: No module named 'mmcv._ext'"

- id: mmcv2-removed
  regex:
    - 'No module named ''mmcv\.(runner|parallel|fileio)'''
    - "cannot import name '(Config|DictAction|ConfigDict)' from 'mmcv'"
    - "module 'mmcv' has no attribute 'Config'"
  unless: 'unknown location'
  certainty: fix
  advice:
    en: >-
      This code was written for MMCV 1.x; 2.0 dropped its training, config and file modules in
      favour of MMEngine. Uninstall `mmcv`, then run `mim install "mmcv-full<2"`, or the exact
      version that the project names. If it needs only `Config` or `load_checkpoint`, import them
      from `mmengine` and `mmengine.runner`.
    zh: >-
      这份代码是为 MMCV 1.x 写的，而 2.0 移除了训练、配置和文件读写模块，改由 MMEngine 提供。请卸载 `mmcv`，再执行 `mim install "mmcv-full<2"`，或安装项目指定的版本。如果只用到 `Config` 或 `load_checkpoint`，可分别改从 `mmengine` 和 `mmengine.runner` 导入。
  provenance:
    - https://github.com/open-mmlab/mmcv/issues/2757
    - https://github.com/open-mmlab/mmcv/issues/2762
  examples:
    - "ModuleNotFoundError: No module named 'mmcv.runner'"
    - "ImportError: cannot import name 'Config' from 'mmcv' (/opt/env/mmcv/__init__.py)"
  near_misses:
    - "ImportError: cannot import name 'Config' from 'mmcv' (unknown location)"

- id: mmcv-version-range
  regex: 'MMCV==(?P<installed>2\.2\.0|1\.[\d.]+) is used but incompatible\.\s+Please install mmcv>=2\.'
  certainty: fix
  advice:
    en: >-
      The OpenMMLab package in the traceback rejects MMCV 2.2.0, even where the message shows no
      upper limit. Run `mim install mmcv==2.1.0`, or `mmcv==2.0.1` if the message says `<2.1.0`.
      With a recent PyTorch this compiles from source, which needs a matching CUDA toolkit.
    zh: >-
      堆栈中的 OpenMMLab 库不接受 MMCV 2.2.0，即使报错里没有写出上限。请执行 `mim install mmcv==2.1.0`；如果报错要求 `<2.1.0`，则安装 `mmcv==2.0.1`。PyTorch 版本较新时会从源码编译，需要配套的 CUDA Toolkit。
  variants:
    - when: {installed: '^1\.'}
      advice:
        en: >-
          Two generations of OpenMMLab are mixed: MMCV 1.x with a toolbox that needs 2.x. If the
          project asks for `mmcv-full`, keep it and install the older toolbox that the project
          names, such as `mmdet<3` or `mmsegmentation<1`. Otherwise uninstall `mmcv-full` and run
          `mim install mmcv` with a version in the range shown.
        zh: >-
          两代 OpenMMLab 混装了：MMCV 是 1.x，而算法库需要 2.x。如果项目要求 `mmcv-full`，请保留它，并安装项目指定的旧版算法库，如 `mmdet<3` 或 `mmsegmentation<1`。否则请卸载 `mmcv-full`，再用 `mim install mmcv` 安装报错所示范围内的版本。
      examples:
        - 'AssertionError: MMCV==1.7.1 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.1.0.'
  source: https://github.com/open-mmlab/mmcv/issues/3096
  provenance:
    - https://github.com/open-mmlab/mmsegmentation/issues/3729
    - https://github.com/YiqunChen1999/date/issues/1
  examples:
    - 'AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.'
  near_misses:
    - 'AssertionError: MMCV==1.4.0 is used but incompatible. Please install mmcv>=1.5.2, <=1.7.0.'

- id: lightning-rank-zero-moved
  match:
    - "No module named 'pytorch_lightning.utilities.distributed'"
    - "cannot import name 'rank_zero_only' from 'pytorch_lightning.utilities.distributed'"
  unless_said: 'utilities\.rank_zero'
  certainty: fix
  advice:
    en: >-
      This code was written for an older PyTorch Lightning. In the failing import, take
      `rank_zero_only` and its relatives from `pytorch_lightning.utilities.rank_zero`. To leave the
      code alone, install the version in the project's requirements.
    zh: >-
      这份代码是为旧版 PyTorch Lightning 写的。请修改出错的导入，改从 `pytorch_lightning.utilities.rank_zero` 导入 `rank_zero_only` 等函数。不想改代码的话，请安装项目 requirements 中的版本。
  provenance:
    - https://github.com/deforum/deforum-stable-diffusion/issues/290
    - https://github.com/CompVis/stable-diffusion/issues/758
  examples:
    - "ModuleNotFoundError: No module named 'pytorch_lightning.utilities.distributed'"

- id: lightning2-trainer
  regex:
    - 'Trainer\._*init_*\(\) got an unexpected keyword argument ''gpus'''
    - "'Trainer' has no attribute '(add_argparse_args|from_argparse_args)'"
  certainty: fix
  advice:
    en: >-
      This code was written for PyTorch Lightning 1.x; 2.0 removed the `Trainer`'s `gpus` argument
      and its argparse helpers. Install the version in the project's requirements, or
      `pytorch-lightning==1.9.5`. To port it, write `accelerator='gpu', devices=N` and pass the
      parsed options to `Trainer` yourself.
    zh: >-
      这份代码是为 PyTorch Lightning 1.x 写的，2.0 移除了 `Trainer` 的 `gpus` 参数和 argparse 辅助方法。请安装项目 requirements 中的版本，或 `pytorch-lightning==1.9.5`。如果要迁移，请改写为 `accelerator='gpu', devices=N`，并自行把解析出的参数传给 `Trainer`。
  provenance:
    - https://github.com/lcn-kul/madress-2023/issues/1
    - https://github.com/Lightning-AI/pytorch-lightning/issues/19905
  examples:
    - "TypeError: Trainer.__init__() got an unexpected keyword argument 'gpus'"
    - "AttributeError: type object 'Trainer' has no attribute 'add_argparse_args'"

- id: apex-amp-missing
  regex: 'cannot import name ''amp'' from ''apex''(?: \((?P<location>unknown location)\))?'
  certainty: fix
  advice:
    en: >-
      NVIDIA removed `amp` from Apex in 2025. If the import is in `transformers` and you do not use
      Apex, run `pip uninstall apex`. Otherwise move the code to PyTorch's own `torch.autocast` and
      `GradScaler`, or build Apex from a commit that still has it, such as `e13873d`.
    zh: >-
      NVIDIA 在 2025 年从 Apex 中移除了 `amp`。如果导入发生在 `transformers` 里而你并不使用 Apex，请执行 `pip uninstall apex`。否则请改用 PyTorch 自带的 `torch.autocast` 和 `GradScaler`，或从仍包含它的提交（如 `e13873d`）编译 Apex。
  variants:
    - when: {location: 'unknown'}
      advice:
        en: >-
          Python found a plain folder named `apex`, usually the cloned repository, instead of the
          installed package. Move the clone out of the project, and install Apex from it. Current
          Apex has no `amp`, so check out an older commit such as `e13873d` first, or move the code
          to `torch.autocast` and `GradScaler`.
        zh: >-
          Python 找到的是一个名为 `apex` 的普通目录（通常是克隆的仓库），而不是安装好的包。请把该仓库移出项目目录，再从中安装 Apex。新版 Apex 已没有 `amp`，请先切换到较早的提交（如 `e13873d`），或改用 `torch.autocast` 和 `GradScaler`。
      examples:
        - "ImportError: cannot import name 'amp' from 'apex' (unknown location)"
  source: https://github.com/NVIDIA/apex/issues/1912
  provenance:
    - https://github.com/modelscope/ms-swift/issues/4176
    - https://github.com/NVIDIA/apex/issues/621
  examples:
    - "ImportError: cannot import name 'amp' from 'apex' (/opt/env/apex/__init__.py)"

- id: torchaudio-no-backend
  match: "Couldn't find appropriate backend to handle uri"
  unless_said: 'soundfile'
  certainty: fix
  advice:
    en: >-
      torchaudio needs a separate library to read and write audio, and found none for this file. Run
      `python -m pip install soundfile` and restart Python; that covers WAV, FLAC, OGG and MP3.
      Convert other formats, such as M4A or MP4, to WAV first.
    zh: >-
      torchaudio 读写音频依赖额外的后端库，但没有找到能处理这个文件的。请执行 `python -m pip install soundfile` 并重启 Python，它支持 WAV、FLAC、OGG 和 MP3。M4A、MP4 等其他格式请先转换为 WAV。
  provenance:
    - https://github.com/jose-solorzano/audio-denoiser/issues/1
    - https://github.com/Stability-AI/stable-audio-3/issues/32
  examples:
    - "RuntimeError: Couldn't find appropriate backend to handle uri a.wav and format None."

- id: torchcodec-not-loadable
  match: 'Could not load libtorchcodec'
  unless_regex: 'libnpp|libnvrtc'
  unless_said: 'full.shared|ffmpeg<8'
  certainty: hint
  advice:
    en: >-
      TorchCodec needs FFmpeg's shared libraries, so a static `ffmpeg` program is not enough: try
      `conda install "ffmpeg<8" -c conda-forge`. It must also suit your PyTorch version, which pip
      does not check; see the table in its README. If only audio loading needs it, `torchaudio` 2.8
      and `datasets` 3.6 work without it.
    zh: >-
      TorchCodec 需要 FFmpeg 的动态库，只有静态编译的 `ffmpeg` 程序是不够的，可以执行 `conda install "ffmpeg<8" -c conda-forge`。它还必须与 PyTorch 版本匹配，pip 不会检查这一点，请对照其 README 中的表格。如果只是为了读取音频，`torchaudio` 2.8 和 `datasets` 3.6 不依赖它。
  outranks: [shared-library-missing]
  provenance:
    - https://github.com/meta-pytorch/torchcodec/pull/1004/files
    - https://github.com/huggingface/datasets/issues/7678
    - https://github.com/pytorch/audio/issues/4182
  examples:
    - 'RuntimeError: Could not load libtorchcodec. Likely causes:'

- id: torchtext-legacy
  match:
    - "No module named 'torchtext.legacy'"
    - "module 'torchtext' has no attribute 'legacy'"
  certainty: fix
  advice:
    en: >-
      `torchtext.legacy` exists only in torchtext 0.9 to 0.11, and dropping `.legacy` from the
      import does not help on later versions. Use `torchtext==0.10.0` with `torch==1.9.0`, on Python
      3.9 or older, or replace `Field` and its iterators with a `Dataset` and a `DataLoader`.
    zh: >-
      `torchtext.legacy` 只存在于 torchtext 0.9 到 0.11，在更新的版本上去掉导入中的 `.legacy` 也没有用。请在 Python 3.9 或更低版本上使用 `torchtext==0.10.0` 和 `torch==1.9.0`，或把 `Field` 及其迭代器改写为 `Dataset` 和 `DataLoader`。
  provenance:
    - https://github.com/pytorch/text/issues/1691
    - https://github.com/bentrevett/pytorch-seq2seq/issues/198
    - https://github.com/SamLynnEvans/Transformer/issues/36
  examples:
    - "ModuleNotFoundError: No module named 'torchtext.legacy'"

- id: torchtext-abi
  regex: 'torchtext\.so: undefined symbol'
  certainty: fix
  advice:
    en: >-
      Each torchtext release is built for one PyTorch release, and there are none after torchtext
      0.18. Install that last pair with `python -m pip install torch==2.3.1 torchtext==0.18.0`, or
      the older torchtext that matches your PyTorch. If nothing of yours uses torchtext, uninstall
      it.
    zh: >-
      每个 torchtext 版本只对应一个 PyTorch 版本，而且 0.18 之后已不再发布。请执行 `python -m pip install torch==2.3.1 torchtext==0.18.0` 安装最后一组配套版本，或安装与现有 PyTorch 对应的旧版 torchtext。如果并不需要 torchtext，直接卸载即可。
  outranks: [torch-extension-abi, undefined-symbol]
  provenance:
    - https://github.com/opendatalab/MinerU/issues/815
    - https://github.com/bentrevett/pytorch-sentiment-analysis/issues/92
  examples:
    - 'OSError: /opt/env/torchtext/lib/libtorchtext.so: undefined symbol: _ZN5torch3jit17parseSchemaOrNameERKSs'
