# Setting up Ascend: CANN's Python side, the driver, containers, and builds for the wrong chip.

- id: cann-python-path
  regex: 'No module named [''"]?(?P<module>te|tbe|te_fusion|topi|acl)(?:[''"]|\s*$)'
  context_regex: '\bascend|昇腾|\bcann\b|torch[_-]npu|mindspore|npu_bridge|\batc\b|EC0010|TEFUSION|\batlas ?[2-9]00|named ''tbe'''
  unless_said: 'set_env|PYTHONPATH'
  certainty: fix
  advice:
    en: >-
      `{{ module }}` ships with CANN, and this Python cannot see CANN's modules. Run `source
      /usr/local/Ascend/ascend-toolkit/set_env.sh` (adjust it to your install folder) in the shell
      that starts the program. If a script sets `PYTHONPATH` afterwards, it must keep the old value,
      as in `export PYTHONPATH=/your/code:$PYTHONPATH`.
    zh: >-
      `{{ module }}` 是 CANN 自带的模块，当前 Python 没有找到它。请在启动程序的终端中执行 `source /usr/local/Ascend/ascend-toolkit/set_env.sh`（按实际安装位置调整）。如果之后还有脚本设置 `PYTHONPATH`，必须保留原值，例如 `export PYTHONPATH=/your/code:$PYTHONPATH`。
  variants:
    - when: {module: '^(te|topi)$'}
      advice:
        en: >-
          `{{ module }}` ships with CANN, and this Python cannot see it. Run `source
          /usr/local/Ascend/ascend-toolkit/set_env.sh` (adjust it to your install folder), and make
          sure that no script overwrites `PYTHONPATH` afterwards. Older CANN releases ship it as a
          wheel: find `{{ module }}-*.whl` under the install folder and install that file with the
          same Python.
        zh: >-
          `{{ module }}` 是 CANN 自带的模块，当前 Python 没有找到它。请执行 `source /usr/local/Ascend/ascend-toolkit/set_env.sh`（按实际安装位置调整），并确认之后没有脚本覆盖 `PYTHONPATH`。较早的 CANN 以 whl 包的形式提供该模块，请在安装目录下找到 `{{ module }}-*.whl`，用同一个 Python 安装。
      examples: ["atc stops at once.\nModuleNotFoundError: No module named 'te'"]
  outranks: [ms-device-target]
  provenance:
    - https://github.com/ascend-ai-coding/awesome-ascend-skills/blob/0f4c058fd3c115646e5f21fa8dfb2e66b5383856/atc-model-converter/references/FAQ.md
    - https://github.com/mindspore-ai/docs/blob/00babf69251c105afdc51f6d3ed581147c3afea6/install/mindspore_ascend_install_pip_en.md
    - https://github.com/hicann/ge/blob/49c856e5da7aa51a44a0ac21f4a98ada8a7bd841/docs/zh/user_guides/atc_tools/CLI_options/--log.md
  examples:
    - "ModuleNotFoundError: No module named 'tbe'"
    - "RuntimeError: AclSetCompileopt failed, error code is 500001\nEC0010: Failed to import Python module [ModuleNotFoundError: No module named 'tbe'.]."
    - "在昇腾开发板上运行样例报错\nModuleNotFoundError: No module named 'acl'"
  near_misses:
    - "The permissions plug-in fails.\nModuleNotFoundError: No module named 'acl'"
    - "On Ascend 910:\nModuleNotFoundError: No module named 'termcolor'"
    - "On Ascend 910:\nModuleNotFoundError: No module named 'tbe.common'"
    - "I did source set_env.sh.\n\nModuleNotFoundError: No module named 'tbe'"

- id: cann-python-dependency
  regex:
    - '(?:EC0010|Failed to import Python module|\] (?:TEFUSION|TUNE)\()[^\n]*No module named ''(?P<module>attrs?|numpy|decorator|sympy|cffi|yaml|pathlib2|psutil|google|google\.protobuf|scipy|requests|absl)'''
    - 'File "[^"\n]*/(?:site-packages/(?:te|tbe|te_fusion)|ai_core/tbe)/[^\n]*\n(?:[^\n]*\n){0,2}[^\n]*No module named ''(?P<module>attrs?|numpy|decorator|sympy|cffi|yaml|pathlib2|psutil|google|google\.protobuf|scipy|requests|absl)'''
  certainty: fix
  advice:
    en: >-
      CANN's operator compiler needs `{{ module }}`, which this Python lacks. It stops at the first
      missing module, so install its dependencies together: `python3 -m pip install attrs "numpy<2"
      decorator sympy cffi pyyaml pathlib2 psutil protobuf scipy requests absl-py`. Use the Python
      that runs the job; `atc` may use a different one from your virtual environment. The NumPy
      limit is for CANN 8.2 and older.
    zh: >-
      CANN 的算子编译器依赖 `{{ module }}`，但当前 Python 没有安装。它每次只会报出第一个缺失的模块，建议一次装齐：`python3 -m pip install attrs "numpy<2" decorator sympy cffi pyyaml pathlib2 psutil protobuf scipy requests absl-py`。请装到实际运行任务的 Python 中，`atc` 用的不一定是虚拟环境里的那个。NumPy 的版本限制针对 CANN 8.2 及更早版本。
  outranks: [ms-device-target]
  provenance:
    - https://github.com/vllm-project/vllm-ascend/blob/01cf4574e483b929cc5a83011a3c729b922967d6/docs/source/installation.md
    - https://github.com/hicann/ge/blob/49c856e5da7aa51a44a0ac21f4a98ada8a7bd841/docs/zh/user_guides/atc_tools/CLI_options/--log.md
    - https://github.com/vllm-project/vllm-ascend/issues/2210
    - https://gitcode.com/cann/ge/blob/master/docs/en/design/modules/ge_python/pyatc_cli_design.md
  examples:
    - "ATC run failed, Please check the detail log\nEC0010: Failed to import Python module [ModuleNotFoundError: No module named 'decorator'.]."
    - "Traceback (most recent call last):\n  File \"/opt/Ascend/python/site-packages/tbe/tvm/base.py\", line 9, in <module>\n    import attr\nModuleNotFoundError: No module named 'attr'"
  near_misses:
    - "On Ascend 910:\n  File \"train.py\", line 2, in <module>\n    import scipy\nModuleNotFoundError: No module named 'scipy'"
    - "EC0010: Failed to import Python module [ModuleNotFoundError: No module named 'tbe'.]."

- id: cann-numpy2
  regex:
    - '(?:EC0010|Failed to import Python module)[^\n]*was removed in the NumPy 2\.0'
    - 'File "[^"\n]*/(?:site-packages/(?:te|tbe|te_fusion)|ai_core/tbe)/[^\n]*\n(?:[^\n]*\n){0,6}[^\n]*was removed in the NumPy 2\.0'
  certainty: fix
  advice:
    en: >-
      This CANN release does not work with NumPy 2, so its operator compiler cannot start. Run
      `python3 -m pip install "numpy<2"` with the Python that CANN uses (for `atc`, that may not be
      your virtual environment's), and keep the pin so that other packages do not upgrade it again.
    zh: >-
      这个版本的 CANN 不兼容 NumPy 2，算子编译器因此无法启动。请用 CANN 实际调用的 Python（`atc` 用的不一定是虚拟环境里的那个）执行 `python3 -m pip install "numpy<2"`，并固定版本，以免安装其他包时又被升级。
  outranks: [numpy2-removed, ms-device-target]
  provenance:
    - https://github.com/vllm-project/vllm-ascend/issues/2210
    - https://gitcode.com/cann/ge/blob/master/docs/en/design/modules/ge_python/pyatc_cli_design.md
  examples:
    - "EC0010: Failed to import Python module [AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead..]."
  near_misses:
    - "On Ascend 910:\n  File \"metrics.py\", line 4, in <module>\nAttributeError: `np.float_` was removed in the NumPy 2.0 release."

- id: ascend-driver-library
  regex:
    - '(?P<library>lib(?:ascend_hal|drvdsmi_host)\.so): cannot open shared object file'
    - 'npu-smi: error while loading shared libraries: (?P<library>libc_sec\.so): cannot open shared object file'
  unless_regex: '\batc(?:\.bin)?\b|docker build|Dockerfile|(?m:^#\d+ \d+\.\d+ )'
  unless_said: 'no NPU|without (?:an? )?NPU|没有 ?(?:NPU|昇腾)|交叉编译|cross.compil'
  certainty: hint
  advice:
    en: >-
      `{{ library }}` belongs to the NPU driver, which is installed on the host apart from CANN.
      Start a container with `-v /usr/local/Ascend/driver/lib64:/usr/local/Ascend/driver/lib64` and
      `--device` for each of `/dev/davinciN`, `/dev/davinci_manager`, `/dev/devmm_svm` and
      `/dev/hisi_hdc`. If the file is already there, add that folder's `driver` and `common`
      subfolders to `LD_LIBRARY_PATH`. If the host lacks it too, install the driver.
    zh: >-
      `{{ library }}` 属于 NPU 驱动，驱动要在宿主机上单独安装，不随 CANN 提供。启动容器时请加上 `-v /usr/local/Ascend/driver/lib64:/usr/local/Ascend/driver/lib64`，并用 `--device` 映射 `/dev/davinciN`、`/dev/davinci_manager`、`/dev/devmm_svm` 和 `/dev/hisi_hdc`。如果文件已经存在，请把该目录下的 `driver` 和 `common` 子目录加入 `LD_LIBRARY_PATH`；如果宿主机上也没有，请先安装驱动。
  outranks: [ms-device-target]
  provenance:
    - https://github.com/vllm-project/vllm-ascend/blob/01cf4574e483b929cc5a83011a3c729b922967d6/docs/source/installation.md
    - https://github.com/InternLM/lmdeploy/blob/05934033aa5d2cdc72353c84b861d32167e3711c/docs/en/get_started/ascend/get_started.md
  examples:
    - "ImportError: libascend_hal.so: cannot open shared object file: No such file or directory"
    - "npu-smi: error while loading shared libraries: libdrvdsmi_host.so: cannot open shared object file: No such file or directory"
    - "npu-smi: error while loading shared libraries: libc_sec.so: cannot open shared object file: No such file or directory"
  near_misses:
    - "atc.bin: error while loading shared libraries: libascend_hal.so: cannot open shared object file"
    - "docker build fails:\nImportError: libascend_hal.so: cannot open shared object file"

- id: ascend-device-id
  regex:
    - 'set ASCEND_RT_VISIBLE_DEVICES:\S+ error, input data rang'
    - 'open device \d+ failed, runtime result = 107001'
  certainty: hint
  advice:
    en: >-
      The program asked for an NPU number that it cannot see. NPUs are counted from 0 among those
      available, whatever `npu-smi info` calls them: a container given cards 6 and 7 needs
      `ASCEND_RT_VISIBLE_DEVICES=0,1`. The program then counts from 0 again within that list, so
      check its device ID and that it starts no more workers than there are visible cards.
    zh: >-
      程序使用了不可见的 NPU 编号。可用的 NPU 总是从 0 开始编号，不一定与 `npu-smi info` 显示的一致：例如把 6、7 号卡映射进容器后，应设置 `ASCEND_RT_VISIBLE_DEVICES=0,1`。程序内部又会在这个列表中从 0 重新编号，请检查代码里的 device ID，并确认启动的进程数没有超过可见的卡数。
  source: https://github.com/Ascend/docs/blob/9c65d09479b794d024e08084fd183bec2a359bdc/sources/llamafactory/faq.rst
  provenance:
    - https://github.com/vllm-project/vllm-ascend/pull/10227
    - https://github.com/vllm-project/vllm-ascend/pull/16256
  examples:
    - "EE1001: The argument is invalid.Reason: set ASCEND_RT_VISIBLE_DEVICES:6 error, input data rang[0-1)"
    - "RuntimeError: NPU function error\nopen device 2 failed, runtime result = 107001."
  near_misses: ["RuntimeError: NPU function error\nopen device 0 failed, runtime result = 507033."]

- id: vllm-ascend-wrong-build
  regex:
    - 'Current device type: \S+ does not match the installed version''s device type'
    - 'the socversion \w+ of bin package does not match the current device'
  context_regex: 'vllm|AscendDeviceType'
  unless_said: 'SOC_VERSION=|-310p\b|-a3\b'
  certainty: hint
  advice:
    en: >-
      This vllm-ascend was compiled for another family of chips. Use the image for your hardware
      (tags with `-a3` for Atlas A3, `-310p` for Atlas 300I, neither for A2), or reinstall from
      source with `SOC_VERSION` set for it: `ascend910b1` for A2, `ascend910_9391` for A3,
      `ascend310p1` for 300I, or your chip's `ascend950…` name.
    zh: >-
      当前的 vllm-ascend 是为另一系列芯片编译的。请换用与硬件对应的镜像（Atlas A3 用带 `-a3` 的标签，Atlas 300I 用带 `-310p` 的，A2 用不带这两个后缀的），或设置 `SOC_VERSION` 后从源码重新安装：A2 为 `ascend910b1`，A3 为 `ascend910_9391`，300I 为 `ascend310p1`，950 系列为以 `ascend950` 开头的芯片名。
  source: https://github.com/vllm-project/vllm-ascend/blob/01cf4574e483b929cc5a83011a3c729b922967d6/docs/source/installation.md
  provenance: https://github.com/vllm-project/vllm-ascend/issues/6676
  examples:
    - "AssertionError: Current device type: AscendDeviceType.A3 does not match the installed version's device type: AscendDeviceType.A2, please check your installation package."
    - "vllm serve stops.\n[ERROR] the socversion Ascend910B1 of bin package does not match the current device socverison Ascend310P3."
  near_misses:
    - "My own kernel fails.\n[ERROR] the socversion Ascend910B1 of bin package does not match the current device socverison Ascend310P3."

- id: vllm-ascend-first-910
  regex: 'Can not support soc_version: 104\b'
  certainty: hint
  advice:
    en: >-
      SoC version 104 is a first-generation Ascend 910, even where `npu-smi info` shows `910B`; the
      Atlas A2 chips are named `910B1` to `910B4`. vllm-ascend does not support this generation, and
      removing the check only moves the failure to the operators. Use an Atlas A2 or A3 machine, or
      an inference stack that supports this chip.
    zh: >-
      SoC 版本 104 是第一代昇腾 910，即使 `npu-smi info` 显示为 `910B` 也不属于 Atlas A2（A2 的芯片名是 `910B1` 至 `910B4`）。vllm-ascend 不支持这一代芯片，去掉检查后仍会在算子处报错。请改用 Atlas A2 或 A3，或换用支持该芯片的推理框架。
  source: https://github.com/vllm-project/vllm-ascend/blob/0245d4b7f18e735da35de32f9439830324ce77c0/docs/source/faqs.md
  provenance:
    - https://github.com/vllm-project/vllm-ascend/issues/10206
    - https://github.com/vllm-project/vllm-ascend/issues/6676
  examples: ["RuntimeError: Can not support soc_version: 104."]
  near_misses: ["RuntimeError: Can not support soc_version: 260."]

- id: vllm-ascend-no-device
  match: "RuntimeError: Failed to infer device type"
  context_regex: 'vllm[_-]ascend|torch[_-]npu|npu-smi|昇腾'
  unless_regex: '\.so: (?:cannot open shared object file|undefined symbol)|No module named'
  unless_said: 'set_env'
  certainty: hint
  advice:
    en: >-
      vLLM could not activate its Ascend plug-in. Source both
      `/usr/local/Ascend/ascend-toolkit/set_env.sh` and `/usr/local/Ascend/nnal/atb/set_env.sh`, and
      check that `npu-smi info` works and that `vllm-ascend` is installed in the same version as
      `vllm`. If it still fails, `python -c "import torch, torch_npu, vllm"` may show the underlying
      error.
    zh: >-
      vLLM 没能启用昇腾插件。请依次 source `/usr/local/Ascend/ascend-toolkit/set_env.sh` 和 `/usr/local/Ascend/nnal/atb/set_env.sh`，确认 `npu-smi info` 正常，且已安装与 `vllm` 同版本的 `vllm-ascend`。如果仍然失败，可执行 `python -c "import torch, torch_npu, vllm"` 查看底层报错。
  outranks: [vllm-no-device]
  source: https://github.com/vllm-project/vllm-ascend/blob/0245d4b7f18e735da35de32f9439830324ce77c0/docs/source/faqs.md
  examples: ["With vllm-ascend:\nRuntimeError: Failed to infer device type"]
  near_misses: ["On an A100:\nRuntimeError: Failed to infer device type"]

- id: cann-compiler-start
  regex:
    - 'AclSetCompileopt\([^\n]*error code is 500001'
    - 'build op model failed, result = 500001'
  unless_regex: 'No module named|NumPy 2\.0|init runtime platform info failed|\.so: cannot open shared object file'
  certainty: hint
  advice:
    en: >-
      CANN's operator compiler could not start, often because one of its Python dependencies is
      missing or too new. With the Python that runs the job, run `python3 -m pip install attrs
      decorator sympy cffi pyyaml pathlib2 psutil protobuf scipy requests absl-py`, adding
      `"numpy<2"` for CANN 8.2 and older. If it still fails, post the first `[ERROR]` under
      `$HOME/ascend/log/debug/plog`.
    zh: >-
      CANN 的算子编译器没能启动，常见原因是它依赖的 Python 包缺失或版本过新。请用运行任务的 Python 执行 `python3 -m pip install attrs decorator sympy cffi pyyaml pathlib2 psutil protobuf scipy requests absl-py`，CANN 8.2 及更早版本还要加上 `"numpy<2"`。如果仍然失败，请贴出 `$HOME/ascend/log/debug/plog` 下的第一条 `[ERROR]`。
  provenance:
    - https://github.com/Ascend/pytorch/issues/7
    - https://github.com/vllm-project/vllm-ascend/issues/2210
    - https://github.com/PaddlePaddle/PaddleCustomDevice/issues/1214
  examples:
    - "RuntimeError: NPU function error: at_npu::native::AclSetCompileopt(aclCompileOpt::ACL_PRECISION_MODE, precision_mode), error code is 500001"
  near_misses:
    - "RuntimeError: AclSetCompileopt(aclCompileOpt::ACL_PRECISION_MODE, precision_mode), error code is 500001\nEH9999: init runtime platform info failed, SocVersion = Ascend910B2"
    - "RuntimeError: AclSetCompileopt(aclCompileOpt::ACL_PRECISION_MODE, precision_mode), error code is 107000"
