# Installing Python packages with pip, setuptools and conda.

- id: pip-no-distribution
  regex:
    - 'Could not find a version that satisfies the requirement (?P<package>[\w.-]*\w)(?:(?:==|~=)(?P<pin>[\w.*+]+))?(?:.*\(from versions: (?P<offered>[\w.]+).*(?:\n.*No matching distribution)?)?'
    - 'No matching distribution found for (?P<package>[\w.-]*\w)(?:(?:==|~=)(?P<pin>[\w.*+]+))?'
  unless_said: '(?:\bno|n''t|\bnot|missing) (?:\w+ ){0,3}(?:wheels?|pre-?(?:built|compiled))\b'
  certainty: hint
  speculative: true
  advice:
    en: >-
      pip found no release of `{{ package }}` that fits this request, Python version and platform.
      Check that the release you want has a wheel for your Python (64-bit, and not too new), OS and
      CPU, and create an environment with a supported Python if not. Also run `python -m pip install
      -U pip`, and check `pip config list` for a mirror that lags.
    zh: >-
      pip 没有找到同时符合版本要求、Python 版本和平台的 `{{ package }}`。请确认所需版本提供了适用于当前 Python（须为 64 位，且不能太新）、系统和 CPU 架构的 wheel；如果没有，请用受支持的 Python 新建环境。另外可执行 `python -m pip install -U pip`，并用 `pip config list` 检查镜像源是否滞后。
  variants:
    - when: {package: '^(cv2|opencv|PIL|yaml|skimage)$'}
      certainty: fix
      advice:
        en: >-
          `{{ package }}` is not the name of the package on PyPI. Put the real name in the command
          or requirements file: `opencv-python` for `cv2`, `Pillow` for `PIL`, `PyYAML` for `yaml`,
          `scikit-image` for `skimage`.
        zh: >-
          `{{ package }}` 不是它在 PyPI 上的包名。请把命令或依赖文件中的名称改正：`cv2` 对应 `opencv-python`，`PIL` 对应 `Pillow`，`yaml` 对应 `PyYAML`，`skimage` 对应 `scikit-image`。
      examples: 'ERROR: Could not find a version that satisfies the requirement cv2 (from versions: none)'
    - when: {package: '^(os|sys|re|json|math|time|random|pickle|csv|glob|shutil|subprocess|sqlite3|collections|itertools)$'}
      certainty: fix
      advice:
        en: >-
          `{{ package }}` is part of Python's standard library and needs no installing. Remove it
          from the command or requirements file.
        zh: >-
          `{{ package }}` 属于 Python 标准库，无需安装。请把它从命令或依赖文件中删去。
      examples: 'ERROR: Could not find a version that satisfies the requirement json (from versions: none)'
    - when: {package: '^tensorflow(-gpu|-cpu)?$', pin: '^1\.', python: '>=3.8'}
      certainty: fix
      advice:
        en: >-
          TensorFlow 1.x has no wheels for Python 3.8 or later, so pip cannot offer it here. Create
          an environment with Python 3.7 (3.6 for TensorFlow 1.12 and earlier), as in `conda create
          -n tf1 python=3.7`, and install it there. There is no build for Apple silicon.
        zh: >-
          TensorFlow 1.x 没有适用于 Python 3.8 及以上版本的 wheel，所以 pip 找不到它。请新建 Python 3.7 环境（TensorFlow 1.12 及更早版本用 3.6），如 `conda create -n tf1 python=3.7`，再在其中安装。它没有适用于 Apple 芯片的版本。
      examples: "Python version: 3.9.7\nERROR: No matching distribution found for tensorflow==1.14"
    - when: {package: '^tensorflow(-gpu|-cpu)?$', pin: '^1\.', offered: '^2\.'}
      certainty: fix
      advice:
        en: >-
          TensorFlow 1.x has no wheels for Python 3.8 or later, so pip cannot offer it here. Create
          an environment with Python 3.7 (3.6 for TensorFlow 1.12 and earlier), as in `conda create
          -n tf1 python=3.7`, and install it there. There is no build for Apple silicon.
        zh: >-
          TensorFlow 1.x 没有适用于 Python 3.8 及以上版本的 wheel，所以 pip 找不到它。请新建 Python 3.7 环境（TensorFlow 1.12 及更早版本用 3.6），如 `conda create -n tf1 python=3.7`，再在其中安装。它没有适用于 Apple 芯片的版本。
      examples: 'ERROR: Could not find a version that satisfies the requirement tensorflow==1.13.1 (from versions: 2.8.0, 2.9.0)'
    - when: {package: '^torch(vision|audio)?$', pin: '\+(cu|rocm)', platform: 'macos'}
      certainty: fix
      advice:
        en: >-
          `{{ pin }}` is a GPU build that does not exist for macOS. Remove the `+` and what follows
          it from the PyTorch requirements.
        zh: >-
          `{{ pin }}` 是 GPU 版本，macOS 上没有对应的包。请去掉 PyTorch 各依赖版本号中的 `+` 及其后的部分。
      examples: "OS: macOS 14.1\nERROR: No matching distribution found for torch==2.1.0+cu118"
    - when: {package: '^torch(vision|audio)?$', pin: '\+(cu|rocm|cpu)'}
      advice:
        en: >-
          A build with a suffix, such as `{{ pin }}`, is only on PyTorch's own index: use the
          `--extra-index-url` that the Previous Versions page of pytorch.org gives for it. If you
          already do, that release has no wheel for your Python, so create an environment with an
          older one.
        zh: >-
          `{{ pin }}` 这类带后缀的版本只发布在 PyTorch 自己的源上，请使用 pytorch.org 的 Previous Versions 页面给出的 `--extra-index-url`。如果已经加了，说明该版本没有适用于当前 Python 的 wheel，请用较旧的 Python 新建环境。
      examples: 'ERROR: Could not find a version that satisfies the requirement torch==2.1.0+cu118 (from versions: 2.0.1, 2.1.0)'
    # A list that starts before 2.13 comes from an Intel Python.
    - when: {package: '^tensorflow$', platform: macos, offered: '^(none|2\.(1[3-9]|[2-9]\d))'}
      advice: &tensorflow-on-macos
        en: >-
          On Apple silicon, `tensorflow` has wheels only from 2.13 on; earlier 2.x releases are
          named `tensorflow-macos`, and 1.x has none. On any Mac, the release must also have a wheel
          for your Python version, so use neither a brand-new Python nor one newer than that
          release, and run `python -m pip install -U pip` first.
        zh: >-
          在 Apple 芯片上，`tensorflow` 从 2.13 起才提供 wheel；更早的 2.x 版本包名是 `tensorflow-macos`，1.x 则没有。无论哪种 Mac，所装版本还必须提供对应 Python 版本的 wheel，因此不要使用刚发布的或比该版本更新的 Python，并先执行 `python -m pip install -U pip`。
      examples: "OS: macOS 14.1\nERROR: Could not find a version that satisfies the requirement tensorflow==2.10.0 (from versions: 2.13.0, 2.14.0)"
    - when: {package: '^tensorflow(-gpu|-cpu)?$', pin: '^2\.[\d.*]+$', offered: '^2\.'}
      advice:
        en: >-
          pip lists only the releases that have a wheel for your Python, and `{{ pin }}` has none.
          Use a listed release, or an environment with a Python that it supports: 3.7 for TensorFlow
          2.0 and 2.1, 3.8 for 2.2 to 2.4, 3.9 for 2.5 to 2.7, 3.10 for 2.8 to 2.11, 3.11 for 2.12
          to 2.18.
        zh: >-
          pip 只会列出有当前 Python 对应 wheel 的版本，而 `{{ pin }}` 没有。请改用列出的版本，或用它支持的 Python 新建环境：TensorFlow 2.0 和 2.1 用 3.7，2.2 至 2.4 用 3.8，2.5 至 2.7 用 3.9，2.8 至 2.11 用 3.10，2.12 至 2.18 用 3.11。
      examples:
        - 'ERROR: Could not find a version that satisfies the requirement tensorflow==2.4.1 (from versions: 2.8.0, 2.9.0)'
        - "OS: macOS 12.6\nERROR: Could not find a version that satisfies the requirement tensorflow==2.3.0 (from versions: 2.8.0, 2.9.0)"
    - when: {package: '^(tensorflow|torch|paddlepaddle|onnxruntime|mediapipe|open3d)$', offered: '^none$'}
      advice:
        en: >-
          `{{ package }}` is published only as wheels, and none fits this interpreter. Run `python
          -c "import sys, platform; print(sys.version, platform.machine())"`: the usual causes are a
          32-bit Python, a Python newer than the package supports, and a CPU that it has no build
          for. Install it in an environment with a 64-bit Python of a version that its install page
          lists.
        zh: >-
          `{{ package }}` 只以 wheel 形式发布，其中没有适用于当前解释器的。请执行 `python -c "import sys, platform; print(sys.version, platform.machine())"` 确认：常见原因是 Python 为 32 位、版本过新，或 CPU 架构不受支持。请用其安装页所列版本的 64 位 Python 新建环境后再安装。
      examples: 'ERROR: Could not find a version that satisfies the requirement torch (from versions: none)'
    - when: {offered: '^\d'}
      speculative: true
      advice:
        en: >-
          The requested version of `{{ package }}` is not among those the index offers for this
          Python and platform, which are listed after `from versions`. Choose one of those, or use a
          Python version and platform that the requested release was built for. Pre-release and GPU
          builds are often only on the project's own index, so check its install command.
        zh: >-
          软件源为当前 Python 和平台提供的 `{{ package }}` 版本都列在 `from versions` 之后，其中没有所要求的版本。请从中选择一个，或换用该版本支持的 Python 和平台。预发布版和 GPU 版往往只发布在项目自己的源上，请核对官方安装命令。
      examples: "ERROR: Could not find a version that satisfies the requirement demo==3.0 (from versions: 1.0, 1.1)\nERROR: No matching distribution found for demo==3.0"
    - when: {package: '^tensorflow$', platform: macos}
      advice: *tensorflow-on-macos
      examples: "OS: macOS 13.2\nERROR: No matching distribution found for tensorflow"
  fallback: true
  provenance:
    - https://github.com/PaddlePaddle/docs/blob/1d37f737fdc52e4533673420c639131c61c166fe/docs/faq/install_cn.md
    - https://github.com/mindspore-ai/docs/blob/0110692133ee89e07f0e8c1e25fc9bbdd8a96373/docs/mindspore/source_en/faq/installation.md
    - https://github.com/tensorflow/tensorflow/issues/60209
    - https://github.com/tensorflow/tensorflow/issues/39768
    - https://github.com/tensorflow/docs/blob/master/site/en/install/source.md
    - https://github.com/Nerogar/OneTrainer/issues/138
    - https://github.com/pypa/packaging-problems/issues/672
  examples: "ERROR: Could not find a version that satisfies the requirement demo (from versions: none)"
  near_misses: "There is no wheel for my platform.\nERROR: No matching distribution found for demo"

- id: pip-index-unreachable
  regex: 'Retrying \(Retry\(total=0,.*after connection broken by ''(?P<cause>\w+)'
  context: [No matching distribution, Could not find a version, Could not install packages]
  # net-pip-certificate answers a rejected certificate.
  unless_regex: 'Retry\(total=0,.*CERTIFICATE_VERIFY_FAILED\] certificate verify failed'
  certainty: hint
  advice:
    en: >-
      pip could not reach the package index, so the failure is in the network and not in the
      package. Check DNS and `https_proxy` from this machine or container, and the index in `pip
      config list`. On a slow or filtered network, choose a nearer mirror with `-i`.
    zh: >-
      pip 无法连接软件源，问题出在网络而不是这个包。请在当前机器或容器内检查 DNS 和 `https_proxy`，并用 `pip config list` 核对源地址。网络较慢或受限时，可用 `-i` 指定就近的镜像源。
  variants:
    - when: {cause: Proxy}
      advice:
        en: >-
          pip could not get through the configured proxy. Correct or unset `http_proxy`,
          `https_proxy`, the system proxy and any `proxy` in `pip config list`. Most proxies need an
          address that starts with `http://`, even in `https_proxy`.
        zh: >-
          pip 无法通过已配置的代理联网。请修正或清除 `http_proxy`、`https_proxy`、系统代理以及 `pip config list` 中的 `proxy`。多数代理的地址应以 `http://` 开头，`https_proxy` 也不例外。
      examples: "WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'ProxyError('Cannot connect to proxy.')': /simple/demo/\nERROR: No matching distribution found for demo"
    - when: {cause: SSL}
      advice:
        en: >-
          pip's TLS connection to the index broke, often because a proxy or VPN interferes with it.
          Try without the proxy, or give its address an `http://` scheme, even in `https_proxy`.
        zh: >-
          pip 与软件源的 TLS 连接中断，常见原因是受到代理或 VPN 的干扰。请关闭代理再试，或把代理地址改为以 `http://` 开头，`https_proxy` 也不例外。
      examples: "WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'SSLError(SSLEOFError(8))': /simple/demo/\nERROR: No matching distribution found for demo"
  outranks: [pip-no-distribution, net-proxy, net-tls, net-dns, net-timeout]
  warning_is_cause: true
  source: https://github.com/pypa/pip/issues/12349
  examples: "WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'NewConnectionError('[Errno -3]')': /simple/demo/\nERROR: No matching distribution found for demo"
  near_misses:
    - "WARNING: Retrying (Retry(total=4, connect=None)) after connection broken by 'ReadTimeoutError()': /simple/demo/\nERROR: No matching distribution found for demo==9"
    - "WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed'))': /simple/demo/\nERROR: No matching distribution found for demo"

- id: pip-wrong-wheel
  match: "is not a supported wheel on this platform"
  unless_said:
    - 'pip debug'
    - '\b(?:buil[dt]|building|compil\w+|from source)\b|编译'
  certainty: hint
  advice:
    en: >-
      The tags in the wheel's file name don't match this interpreter: `cp310` means Python 3.10, and
      the last part names the OS and CPU. `python -m pip debug --verbose` lists the tags it accepts;
      choose a wheel with one of them, or switch Python. If they seem to match, upgrade pip, since
      old versions don't know newer tags.
    zh: >-
      wheel 文件名中的标签与当前解释器不符：`cp310` 表示 Python 3.10，最后一段表示操作系统和 CPU 架构。`python -m pip debug --verbose` 会列出可接受的标签，请据此选择 wheel 或更换 Python。如果看起来一致，请升级 pip，旧版不认识较新的标签。
  provenance: https://github.com/mindspore-ai/docs/blob/0110692133ee89e07f0e8c1e25fc9bbdd8a96373/docs/mindspore/source_en/faq/installation.md
  examples: "ERROR: demo-1.0-cp38-cp38-linux_x86_64.whl is not a supported wheel on this platform."

- id: pip-externally-managed
  match:
    - "externally-managed-environment"
    - "This environment is externally managed"
  advice:
    en: >-
      This Python belongs to the operating system or Homebrew, and pip may not change it. Create an
      environment with `python3 -m venv .venv`, run `source .venv/bin/activate` and install there.
      For a command-line application, `pipx install` does this for you.
    zh: >-
      这个 Python 由操作系统或 Homebrew 管理，不允许 pip 改动。请用 `python3 -m venv .venv` 创建虚拟环境，执行 `source .venv/bin/activate` 后再安装。命令行工具也可以直接用 `pipx install` 安装。
  provenance: https://github.com/python/cpython/issues/102134
  examples: "error: externally-managed-environment"

- id: pip-conflict
  match:
    - "ResolutionImpossible"
    - "because these package versions have conflicting dependencies"
  certainty: hint
  advice:
    en: >-
      Look at the dependency named under `The conflict is caused by:`. If its ranges do not overlap,
      leave the version off one of the packages that need it, or use separate environments. If they
      do overlap, or many versions of one package are listed, that dependency probably has no build
      for your Python, OS or CPU; `python -m pip install` on it alone confirms that.
    zh: >-
      请查看 `The conflict is caused by:` 之后列出的依赖。如果各方要求的版本范围没有交集，请去掉其中一个包的版本限制，或分开装到不同环境。如果有交集，或同一个包列出了许多版本，很可能是该依赖没有适用于当前 Python、系统或 CPU 的安装包，单独用 `python -m pip install` 安装它即可确认。
  source: https://github.com/pypa/pip/blob/01b13881659ead1b697de4fa33f6470dc379c9da/docs/html/topics/dependency-resolution.md
  examples: "ERROR: Cannot install a==1.0 and b==2.0 because these package versions have conflicting dependencies."

- id: pip-permission
  regex:
    - 'Could not install packages due to an\s+\w+: \[(?:WinError 5|Errno 13)\]'
    - 'PermissionError: \[WinError 5\].*(?:site-packages|pip-uninstall)'
  context_regex: '\bpip|Could not install packages'
  certainty: hint
  advice:
    en: >-
      pip may not write to this Python's folders. Install into a virtual environment (`python -m
      venv .venv`), or add `--user`. On Windows, also close any Python process or notebook that has
      the package loaded, since that locks its files.
    zh: >-
      pip 没有权限写入这个 Python 的目录。请安装到虚拟环境（`python -m venv .venv`）中，或加上 `--user`。在 Windows 上还要先关闭已加载该包的 Python 进程或 notebook，否则文件会被占用。
  provenance: https://github.com/PaddlePaddle/docs/blob/1d37f737fdc52e4533673420c639131c61c166fe/docs/faq/install_cn.md
  examples: "ERROR: Could not install packages due to an OSError: [WinError 5] Access is denied: 'demo.pyd'"
  near_misses: "PermissionError: [WinError 5] Access is denied: 'output'"

- id: pip-long-path
  regex:
    - 'does not have Windows Long Path support enabled'
    - 'Could not install packages due to an\s+\w+: \[Errno 2\].*[a-z]:\\.*(?:PythonSoftwareFoundation|tensorflow\\+include)'
    - 'Could not install packages due to an\s+\w+: \[Errno 2\].*''[a-z]:\\[^''\n]{250}'
  certainty: hint
  advice:
    en: >-
      A file in the package probably exceeds the Windows path limit of 260 characters. Set
      `LongPathsEnabled` to `1` under `HKLM\SYSTEM\CurrentControlSet\Control\FileSystem` and
      restart, or use short paths for the environment and for `TEMP` and `TMP`, such as `C:\venv`
      and `C:\t`.
    zh: >-
      包内某个文件的路径很可能超过了 Windows 的 260 字符上限。请把注册表 `HKLM\SYSTEM\CurrentControlSet\Control\FileSystem` 下的 `LongPathsEnabled` 设为 `1` 并重启，或让环境目录和 `TEMP`、`TMP` 都使用较短的路径，如 `C:\venv` 和 `C:\t`。
  source: https://github.com/pypa/pip/issues/10045
  provenance: https://github.com/pypa/pip/issues/6279
  examples:
    - "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: 'a.h'\nHINT: This error might have occurred since this system does not have Windows Long Path support enabled."
    - 'ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: ''C:\Temp/a_deeply_nested_folder/a_deeply_nested_folder/a_deeply_nested_folder/a_deeply_nested_folder/a_deeply_nested_folder/a_deeply_nested_folder/a_deeply_nested_folder/a_deeply_nested_folder/a_deeply_nested_folder/a_deeply_nested_folder/a_deeply_nested_folder/a.h'''

- id: pip-no-space
  regex: 'Could not install packages due to an\s+\w+: \[Errno (?:28|122)\]'
  advice:
    en: >-
      pip ran out of disk space or quota, often in the temporary folder and not where it installs.
      Point `TMPDIR` (`TEMP` on Windows) at a folder with several free gigabytes, and add
      `--no-cache-dir`. `pip cache purge` frees the space taken by earlier downloads.
    zh: >-
      pip 用完了磁盘空间或配额，占满的往往是临时目录而不是安装目录。请把 `TMPDIR`（Windows 上为 `TEMP`）指向有数 GB 空闲空间的目录，并加上 `--no-cache-dir`。`pip cache purge` 可以清理之前下载的缓存。
  source: https://github.com/pypa/pip/issues/12444
  provenance: https://github.com/pypa/pip/issues/8409
  examples: "ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device"

- id: pip-cannot-uninstall
  regex:
    - 'It is a distutils installed project'
    - 'Cannot uninstall [\w.-]+ [\w.]+, RECORD file not found'
    - 'uninstall-(?:no-record-file|distutils-installed-package)'
  advice:
    en: >-
      The installed copy has no file list, usually because the system or conda installed it, so pip
      cannot remove it. Work in a virtual environment, or upgrade it with the tool that installed
      it. In a throwaway container, `pip install --ignore-installed` on that one package also works.
    zh: >-
      已安装的那份包没有文件清单（通常是由系统或 conda 安装的），pip 无法卸载它。请改在虚拟环境中安装，或用当初安装它的工具升级。在一次性的容器里，也可以单独对这个包执行 `pip install --ignore-installed`。
  source: https://github.com/pypa/pip/issues/5247
  provenance: https://github.com/pypa/pip/issues/8954
  examples: "ERROR: Cannot uninstall 'PyYAML'. It is a distutils installed project"

- id: pip-hash-mismatch
  match: "THESE PACKAGES DO NOT MATCH THE HASHES"
  certainty: hint
  advice:
    en: >-
      The downloaded file differs from the expected one, most often because the transfer was cut
      short. Run `pip cache purge` and install again, through another network or mirror if it
      recurs. If your requirements pin hashes, check that they belong to this version.
    zh: >-
      下载到的文件与预期不一致，最常见的原因是传输中断。请执行 `pip cache purge` 后重新安装；若反复出现，请更换网络或镜像源。如果依赖文件里固定了哈希值，请确认它与当前版本对应。
  source: https://github.com/pypa/pip/issues/3127
  provenance: https://github.com/Comfy-Org/ComfyUI-Manager/issues/1645
  examples: "ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE."

- id: pip-build-isolation
  regex: 'No module named ''(?P<module>torch|numpy|Cython|pybind11)'''
  context_regex: '(?:pip-build-env-|[/\\]builds-v\d[/\\]).*build_meta\.py'
  advice:
    en: >-
      This package is built in an isolated environment, where your installed `{{ module }}` is not
      visible. Run `python -m pip install {{ module }} setuptools wheel` first (with uv, `uv pip
      install`), then repeat the failing command with `--no-build-isolation`.
    zh: >-
      这个包是在隔离环境中编译的，那里看不到已安装的 `{{ module }}`。请先执行 `python -m pip install {{ module }} setuptools wheel`（uv 用 `uv pip install`），再给失败的命令加上 `--no-build-isolation` 重试。
  provenance:
    - https://github.com/ModelCloud/GPTQModel/issues/1528
    - https://github.com/pypa/setuptools/issues/4222
  examples:
    - "  File \"/tmp/pip-build-env-ab12/overlay/setuptools/build_meta.py\", line 311, in run_setup\nModuleNotFoundError: No module named 'Cython'"
    - "  File \"/root/.cache/uv/builds-v0/.tmp1/setuptools/build_meta.py\", line 317, in run_setup\nModuleNotFoundError: No module named 'torch'"
  near_misses: "ModuleNotFoundError: No module named 'Cython'"

- id: pip-sklearn-name
  match: "The 'sklearn' PyPI package is deprecated"
  advice:
    en: >-
      The package is called `scikit-learn`; `sklearn` is a placeholder that fails on purpose. Change
      the name in your command or requirements. If a dependency asks for it, install `scikit-learn`
      and set `SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL=True`.
    zh: >-
      正确的包名是 `scikit-learn`，`sklearn` 只是一个会故意安装失败的占位包。请修改命令或依赖文件中的包名。如果是某个依赖要求安装它，请先安装 `scikit-learn`，再设置 `SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL=True`。
  provenance: https://github.com/scikit-learn/sklearn-pypi-package/issues/35
  examples: "error: subprocess-exited-with-error\n  The 'sklearn' PyPI package is deprecated, use 'scikit-learn'"

- id: pip-pyyaml-cython
  regex: 'AttributeError: (?:''build_ext'' object has no attribute '')?cython_sources'
  context: yaml
  advice:
    en: >-
      PyYAML 5.4 to 6.0.0 cannot be built with Cython 3. Use `PyYAML>=6.0.1`. If the old version is
      required, run `pip install "cython<3" wheel`, then install it with `--no-build-isolation`.
    zh: >-
      PyYAML 5.4 至 6.0.0 无法用 Cython 3 编译。请改用 `PyYAML>=6.0.1`。如果必须使用旧版本，请先执行 `pip install "cython<3" wheel`，再加 `--no-build-isolation` 安装。
  provenance:
    - https://github.com/yaml/pyyaml/issues/601
    - https://github.com/alisw/alidist/pull/5091
  examples: "Collecting PyYAML==5.4.1\nAttributeError: cython_sources"

- id: setuptools-old-packaging
  match: "unexpected keyword argument 'strip_trailing_zero'"
  advice:
    en: >-
      setuptools 71 and later use the installed `packaging`, and yours is older than 22. Run `python
      -m pip install -U packaging`, or pin `setuptools<71`.
    zh: >-
      setuptools 71 起会使用环境中已安装的 `packaging`，而当前版本低于 22。请执行 `python -m pip install -U packaging`，或固定 `setuptools<71`。
  source: https://github.com/pypa/setuptools/issues/4483
  provenance: https://github.com/pypa/setuptools/pull/4752
  examples: "TypeError: canonicalize_version() got an unexpected keyword argument 'strip_trailing_zero'"

- id: conda-connection
  match: "HTTP 000 CONNECTION FAILED"
  certainty: hint
  advice:
    en: >-
      conda could not reach the channel. Run `conda config --show-sources` and check the channels
      and `proxy_servers` in your `.condarc`: remove a dead mirror or proxy, or add the proxy that
      your network needs. On Windows, run conda from Anaconda Prompt so that it finds its TLS
      libraries.
    zh: >-
      conda 无法连接到 channel。请执行 `conda config --show-sources`，检查 `.condarc` 中的 channel 和 `proxy_servers`：去掉失效的镜像或代理，或补上所在网络需要的代理。Windows 上请在 Anaconda Prompt 中运行，以便 conda 找到 TLS 库。
  outranks: [net-dns, net-timeout]
  source: https://github.com/conda/conda/issues/9746
  provenance: https://github.com/conda/conda/issues/9555
  examples: "CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://example.com/linux-64/repodata.json>"

- id: pip-source-build
  regex:
    - '(?:Failed building wheel for|Could not build wheels for) (?P<package>[\w.-]+)'
    - '^\s*Failed to build (?P<package>[\w.-]+)(?: [\w.-]+)*\s+ERROR: (?:Could not build wheels|(?:ERROR: )?Failed to build installable)'
    - 'error: legacy-install-failure\s+.*trying to install package\.\s+\W+(?P<package>[\w.-]+)'
  context_regex: '\bpip3?\b|pyproject\.toml'
  unless_regex: 'install (?:-\S+ )*(?:-e|--editable|\.)(?:\s|$)|--no-binary'
  unless_said:
    - '(?:\bno|missing) (?:[\w-]+ ){0,2}wheels?\b|prefer-binary'
  certainty: hint
  speculative: true
  advice:
    en: >-
      pip found no wheel of `{{ package }}` for this Python and platform, and building it from
      source failed. Run `python -m pip install -U pip setuptools wheel` and retry with
      `--prefer-binary`, or use a Python version for which the required release has wheels. If it
      must be compiled, the first `error` line of its build output names the missing tool or header.
    zh: >-
      pip 没有找到适用于当前 Python 和平台的 `{{ package }}` wheel，转而从源码编译但失败了。请执行 `python -m pip install -U pip setuptools wheel` 后加 `--prefer-binary` 重试，或换用所需版本提供了 wheel 的 Python。如果必须编译，编译输出中的第一条 `error` 会指出缺少的工具或头文件。
  variants:
    - when: {package: '^(grpcio(-tools)?|numpy|scipy|pandas|h5py|tokenizers|sentencepiece|onnx|opencv-python|matplotlib|pillow|scikit-learn|scikit-image|PyMuPDF)$'}
      advice:
        en: >-
          `{{ package }}` normally installs from a wheel, but pip found none of the required release
          for this Python and fell back to compiling it. Usually a pinned release is older than your
          Python: raise the pin, or create an environment with a Python from the time of that
          release. If nothing pins it, upgrade pip and install with `--prefer-binary`.
        zh: >-
          `{{ package }}` 通常直接用 wheel 安装，但所需版本没有适用于当前 Python 的 wheel，pip 才转而从源码编译。多数情况是被固定的版本比当前 Python 旧：请放宽版本限制，或用与该版本同期的 Python 新建环境。如果没有固定版本，请升级 pip 并加上 `--prefer-binary` 安装。
      examples: "pip install -r requirements.txt\nERROR: Failed building wheel for tokenizers"
  fallback: true
  source: https://github.com/pypa/pip/issues/3785
  provenance: https://man.archlinux.org/man/pip-wheel.1.en
  examples: "pip install fastdemo\nERROR: Failed building wheel for fastdemo"
  near_misses:
    - "pip install -e .\nERROR: Failed building wheel for fastdemo"
    - "There is no prebuilt wheel for this board, so pip compiles it.\nERROR: Failed building wheel for fastdemo"

- id: pip-pg-config
  match: pg_config executable not found
  advice:
    en: >-
      pip is compiling psycopg2, which needs PostgreSQL's development files. Install them (`libpq-dev`
      on Debian and Ubuntu, `brew install postgresql` on macOS), or upgrade pip and install the
      prebuilt `psycopg2-binary` instead.
    zh: >-
      pip 正在从源码编译 psycopg2，需要 PostgreSQL 的开发文件。请先安装（Debian、Ubuntu 上是 `libpq-dev`，macOS 上用 `brew install postgresql`），或升级 pip 后改装预编译的 `psycopg2-binary`。
  provenance:
    - https://github.com/psycopg/psycopg2/issues/699
    - https://github.com/heroku/django-heroku/issues/46
  examples: "  Error: pg_config executable not found."

- id: pip-conda-build-paths
  regex: 'Could not install packages due to an\s+\w+: \[Errno 2\].*[/\\][\w.-]+_\d{10,13}[/\\]+work\b'
  advice:
    en: >-
      The requirements file was written by `pip freeze` in a conda environment, so some lines point
      at folders on conda's build machines. Delete the `@ file:///…` part of each such line, keeping
      the package name, and install again. `pip list --format=freeze` writes the file with versions
      instead.
    zh: >-
      这份依赖文件是在 conda 环境中用 `pip freeze` 导出的，其中一些行指向 conda 构建机上的目录。请删去这些行的 `@ file:///…` 部分，只保留包名，再重新安装。改用 `pip list --format=freeze` 导出，得到的就是版本号。
  provenance:
    - https://github.com/iesl/interactive_LM/issues/1
    - https://github.com/whcpumpkin/Demand-driven-navigation/issues/5
  examples:
    - "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/croot/demo_1700000000000/work'"
    - 'ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: ''C:\\ci\\demo_1700000000000\\work'''
  near_misses: "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/home/me/work'"

- id: conda-terms-of-service
  match: CondaToSNonInteractiveError
  unless_said: 'tos accept|AUTO_ACCEPT_TOS'
  advice:
    en: >-
      Since July 2025, Miniconda asks you to accept the terms of Anaconda's default channels, and a
      script or Docker build cannot answer the prompt. If you agree to them, set
      `CONDA_PLUGINS_AUTO_ACCEPT_TOS=yes` before the step that fails. Otherwise use Miniforge, which
      does not use those channels.
    zh: >-
      从 2025 年 7 月起，Miniconda 要求先接受 Anaconda 默认 channel 的服务条款，而脚本或 Docker 构建无法回答这个提示。如果同意该条款，请在失败的步骤之前设置 `CONDA_PLUGINS_AUTO_ACCEPT_TOS=yes`；否则可以改用 Miniforge，它不使用这些 channel。
  provenance: https://github.com/NVIDIA/cudf-spark/pull/13114
  examples: "CondaToSNonInteractiveError: Terms of Service have not been accepted for the following channels."
