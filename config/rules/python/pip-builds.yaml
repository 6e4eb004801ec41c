# Installs that fail because of the version or kind of pip, setuptools or Python.

- id: pip-32-bit-python
  regex: '(?:No matching distribution found for|satisfies the requirement) (?P<package>tensorflow|torch|paddlepaddle)\b'
  context_regex: 'Python3\d+-32\b|32 bit \(Intel\)'
  unless_said: '\b32.?bits?\b|32 ?位'
  advice:
    en: >-
      This is a 32-bit Python, and `{{ package }}` has wheels only for 64-bit. Install the 64-bit
      build of Python, make sure that `python -VV` prints `64 bit`, and install again with it.
    zh: >-
      当前的 Python 是 32 位的，而 `{{ package }}` 只提供 64 位的 wheel。请安装 64 位的 Python，确认 `python -VV` 的输出含有 `64 bit`，再用它重新安装。
  outranks:
    - pip-no-distribution
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/31431
    - https://github.com/tensorflow/tensorflow/issues/42384
  examples: "C:\\Python38-32\\python.exe -m pip install torch\nERROR: No matching distribution found for torch"
  near_misses: 'ERROR: No matching distribution found for torch'

- id: pip-invalid-metadata
  match: 'Please use pip<24.1 if you need to use this version'
  context:
    - 'No matching distribution'
    - 'ResolutionImpossible'
    - 'conflicting dependencies'
  advice:
    en: >-
      pip 24.1 and later skip releases whose metadata is malformed, and a required version is one of
      them. Run `python -m pip install "pip<24.1"` and install again, or move to a release of that
      package with valid metadata.
    zh: >-
      pip 从 24.1 起会跳过元数据不规范的版本，而所需的版本正是其中之一。请执行 `python -m pip install "pip<24.1"` 后重新安装，或改用该包元数据已修正的版本。
  outranks:
    - pip-no-distribution
    - pip-conflict
  warning_is_cause: true
  provenance: https://github.com/omry/omegaconf/issues/1187
  examples: "Please use pip<24.1 if you need to use this version.\nERROR: No matching distribution found for omegaconf==2.0.6"
  near_misses: "Please use pip<24.1 if you need to use this version.\nSuccessfully installed demo-1.0"

- id: pip-skbuild
  regex: "No module named '?skbuild"
  context: 'egg_info'
  advice:
    en: >-
      This pip is probably too old to use the prebuilt wheel or to fetch the package's build tools.
      Run `python -m pip install -U pip`, then install again. If the error stays, the package has to
      be compiled here, so install `scikit-build` first.
    zh: >-
      当前的 pip 很可能太旧，既无法使用预编译的 wheel，也不会自动获取该包的构建工具。请执行 `python -m pip install -U pip` 后重新安装。如果仍然报错，说明这个包需要在本机编译，请先安装 `scikit-build`。
  provenance:
    - https://github.com/opencv/opencv-python/issues/372
    - https://github.com/scikit-build/cmake-python-distributions/issues/86
  examples: "Complete output from command python setup.py egg_info:\nModuleNotFoundError: No module named 'skbuild'"
  near_misses: "python setup.py bdist_wheel\nModuleNotFoundError: No module named 'skbuild'"

- id: setuptools-distutils-version
  regex: 'module ''(?:setuptools\._)?distutils'' has no attribute ''version'''
  context:
    - 'torch'
    - 'tensorboard'
    - 'LooseVersion = distutils.version.LooseVersion'
  advice:
    en: >-
      Older PyTorch reads `distutils.version` in a way that broke with setuptools 59.6. Run `python
      -m pip install setuptools==59.5.0`, or upgrade PyTorch.
    zh: >-
      旧版 PyTorch 读取 `distutils.version` 的方式从 setuptools 59.6 起失效。请执行 `python -m pip install setuptools==59.5.0`，或升级 PyTorch。
  provenance: https://github.com/pytorch/pytorch/issues/69894
  examples:
    - "from torch.utils.tensorboard import SummaryWriter\nAttributeError: module 'distutils' has no attribute 'version'"
    - "    LooseVersion = distutils.version.LooseVersion\nAttributeError: module 'distutils' has no attribute 'version'"
  near_misses: "AttributeError: module 'distutils' has no attribute 'version'"

- id: setuptools70-packaging
  match: "cannot import name 'packaging' from 'pkg_resources'"
  advice:
    en: >-
      setuptools 70 stopped exposing `packaging` through `pkg_resources`. Run `python -m pip install
      setuptools==69.5.1`, or upgrade the package that makes this import. In your own code, import
      `packaging` directly.
    zh: >-
      setuptools 70 不再通过 `pkg_resources` 提供 `packaging`。请执行 `python -m pip install setuptools==69.5.1`，或升级发起这个导入的包。自己的代码请直接导入 `packaging`。
  provenance: https://github.com/aws-neuron/aws-neuron-sdk/issues/893
  examples: "ImportError: cannot import name 'packaging' from 'pkg_resources'"

- id: pip-portaudio
  regex:
    - 'OSError: PortAudio library not found'
    - 'fatal error: ''?portaudio\.h''?:? (?:No such file|file not found)'
  when: {platform: 'linux|macos'}
  advice:
    en: >-
      The PortAudio system library is missing, and pip does not supply it. Install it with `apt
      install portaudio19-dev` or `brew install portaudio`, then repeat the step that failed.
    zh: >-
      缺少系统库 PortAudio，pip 不会安装它。请执行 `apt install portaudio19-dev` 或 `brew install portaudio`，再重试失败的步骤。
  provenance:
    - https://github.com/spatialaudio/python-sounddevice/issues/126
    - https://github.com/xszyou/Fay/issues/18
  examples:
    - 'OSError: PortAudio library not found'
    - "device_api.c:9:10: fatal error: 'portaudio.h' file not found"
  near_misses: "OS: Windows 11\nOSError: PortAudio library not found"

- id: pip-needs-rust
  regex:
    - 'error: can(?:''t| ?not) find Rust compiler'
    - 'Cargo, the Rust package manager, is not installed or is not on PATH'
  unless_regex: 'setup\.py (?:install|develop)\s*$|--no-binary|Failed building editable|install (?:-\S+ )*(?:-e|--editable|\.)(?:\s|$)'
  unless_said: '(?:\bno|missing) (?:[\w-]+ ){0,2}wheels?\b|\brust(?:c|up)? is (?:already )?installed'
  certainty: hint
  advice:
    en: >-
      pip is compiling a Rust package because it found no wheel of the required release for this
      Python and platform; usually a pin is older than your Python. Upgrade pip, then raise the pin
      (for `tokenizers`, that of `transformers`), or use a Python from the time of that release.
      Rust itself is needed only if no release has a wheel for your platform.
    zh: >-
      pip 没有找到所需版本适用于当前 Python 和平台的 wheel，才转而编译这个 Rust 包，多数情况是被固定的版本比当前 Python 旧。请先升级 pip，再放宽版本限制（`tokenizers` 的版本由 `transformers` 决定），或改用与该版本同期的 Python。只有当所有版本都没有当前平台的 wheel 时，才需要安装 Rust。
  outranks: [pip-source-build]
  provenance:
    - https://github.com/intel/intel-xpu-backend-for-triton/issues/1019
    - https://github.com/huggingface/transformers/issues/29576
  examples:
    - "error: can't find Rust compiler\nERROR: Failed building wheel for tokenizers"
    - "Cargo, the Rust package manager, is not installed or is not on PATH.\nerror: metadata-generation-failed"
  near_misses:
    - "pip install --no-binary :all: tokenizers\nerror: can't find Rust compiler"
    - "error: can't find Rust compiler\nERROR: Failed building editable for demo"

- id: pip-bdist-wheel
  match: "error: invalid command 'bdist_wheel'"
  # An old pip goes on to install the package without a wheel.
  unless_regex: 'Running setup\.py install for|Successfully installed'
  advice:
    en: >-
      The `bdist_wheel` command comes from the `wheel` package, which this environment lacks. Run
      `python -m pip install -U pip setuptools wheel` with the interpreter that does the build, and
      try again.
    zh: >-
      `bdist_wheel` 命令由 `wheel` 包提供，而当前环境没有安装它。请用执行构建的那个解释器运行 `python -m pip install -U pip setuptools wheel`，然后重试。
  outranks: [pip-source-build]
  provenance: https://github.com/pypa/packaging-problems/issues/174
  examples: "error: invalid command 'bdist_wheel'"
  near_misses: "error: invalid command 'bdist_wheel'\nRunning setup.py install for demo ... done"

- id: setuptools-2to3
  regex: 'error in (?P<package>[\w.-]+) setup command: use_2to3 is invalid'
  advice:
    en: >-
      This release of `{{ package }}` relies on `use_2to3`, which setuptools 58 removed. Use a newer
      release if there is one. Otherwise, on Python 3.11 or earlier, run `python -m pip install
      setuptools==57.5.0 wheel` and install it with `--no-build-isolation`.
    zh: >-
      这个版本的 `{{ package }}` 依赖 `use_2to3`，而 setuptools 58 已将其移除。如果有更新的版本，请改用新版。否则请在 Python 3.11 及以下版本中执行 `python -m pip install setuptools==57.5.0 wheel`，再加 `--no-build-isolation` 安装它。
  outranks: [pip-source-build]
  provenance:
    - https://github.com/paulgazz/kmax/issues/129
    - https://github.com/liftoff/pyminifier/issues/132
  examples: "error in demo setup command: use_2to3 is invalid."

- id: pip-old-gym
  match: "error in gym setup command: 'extras_require' must be a dictionary"
  advice:
    en: >-
      This old gym release has a malformed requirement that current packaging tools reject. On
      Python 3.11 or earlier, run `python -m pip install "pip<24.1" setuptools==65.5.0
      wheel==0.38.4`, then install the same gym version with `--no-build-isolation`. Later gym
      releases install normally, but 0.26 changes what `reset` and `step` return.
    zh: >-
      这个旧版 gym 的依赖声明格式有误，新版打包工具不再接受。请在 Python 3.11 及以下版本中执行 `python -m pip install "pip<24.1" setuptools==65.5.0 wheel==0.38.4`，再加 `--no-build-isolation` 安装同一版本的 gym。较新的 gym 可以正常安装，但 0.26 改变了 `reset` 和 `step` 的返回值。
  outranks: [pip-source-build]
  provenance:
    - https://github.com/rmst/rlrd/issues/1
    - https://github.com/PKU-MARL/HARL/issues/11
  examples: "error in gym setup command: 'extras_require' must be a dictionary whose values are strings"
  near_misses: "error in demo setup command: 'extras_require' must be a dictionary whose values are strings"

- id: setuptools-flat-layout
  match: 'Multiple top-level packages discovered in a flat-layout'
  unless_said: 'tool\.setuptools|find_packages|py.modules'
  advice:
    en: >-
      The project does not say which folders are its packages, and setuptools takes the others in
      the list for packages too. In a checkout, add `[tool.setuptools.packages.find]` with `include
      = ["NAME*"]` to `pyproject.toml`, or pass `packages=find_packages(include=["NAME*"])` in
      `setup.py`. If one of the listed folders is your own, moving it out may be enough.
    zh: >-
      项目没有声明哪些目录是它的包，setuptools 把列表中的其他目录也当成了包。请在源码的 `pyproject.toml` 中添加 `[tool.setuptools.packages.find]` 和 `include = ["NAME*"]`，或在 `setup.py` 中传入 `packages=find_packages(include=["NAME*"])`。如果列出的目录中有你自己新建的，把它移走可能就够了。
  outranks: [pip-source-build]
  provenance:
    - https://github.com/PrimeIntellect-ai/verifiers/issues/41
    - https://github.com/inkbox-ai/claude-code-plugin/pull/9
  examples: "error: Multiple top-level packages discovered in a flat-layout: ['data', 'demo']."
