# Loading and running native code: shared libraries, DLLs and CPU features.
- id: glibcxx
  regex: 'version\W+(?P<symbol>(?:GLIBCXX|CXXABI)_\d[\d.]*)\W+not found'
  unless_regex: 'required by \S*(?:bazel-out|execroot)/'
  advice:
    en: >-
      The `libstdc++.so.6` that was loaded is too old to have `{{ symbol }}`. In conda, try `conda
      install -c conda-forge libstdcxx-ng`; otherwise install a newer GCC or libstdc++. Put the
      newer library's folder first on `LD_LIBRARY_PATH`, and check it with `strings libstdc++.so.6 |
      grep {{ symbol }}`.
    zh: >-
      实际加载的 `libstdc++.so.6` 太旧，不含 `{{ symbol }}`。conda 环境可以尝试 `conda install -c conda-forge libstdcxx-ng`，其他情况请安装较新的 GCC 或 libstdc++。把新库所在目录放到 `LD_LIBRARY_PATH` 最前面，并用 `strings libstdc++.so.6 | grep {{ symbol }}` 确认。
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/71372
    - https://github.com/PaddlePaddle/PaddleOCR/issues/11667
  examples: ['ImportError: /opt/env/lib/libstdc++.so.6: version `GLIBCXX_3.4.30'' not found']

- id: glibc
  regex: 'version\W+GLIBC_(?P<wanted>2\.[\d.]+)\W+not found'
  unless_regex: 'GLIBC_[\d.]+'' not found \(required by \S*/libc\.so'
  advice:
    en: >-
      This binary needs glibc `{{ wanted }}`, and the system's is older (see `ldd --version`). Run
      it in a container or on a newer distribution, or build it on this machine; a cross build needs
      a toolchain whose glibc is no newer than the target's. Do not replace the system glibc, which
      can leave the machine unusable.
    zh: >-
      这个二进制文件需要 glibc `{{ wanted }}`，而系统的版本更低（可用 `ldd --version` 查看）。请在容器或较新的发行版中运行，或在本机从源码编译；交叉编译时，工具链的 glibc 不能高于目标设备的版本。不要替换系统的 glibc，否则系统可能无法使用。
  provenance: https://github.com/PaddlePaddle/Paddle/issues/73523
  examples: ['./tool: /lib64/libc.so.6: version `GLIBC_2.28'' not found (required by ./tool)']

- id: libgl
  regex:
    - 'lib(?:GL\.so\.1|gthread-2\.0\.so\.0|SM\.so\.6|Xrender\.so\.1): cannot open shared object file'
  unless_regex:
    - '\b(?:apt|apt-get|yum|dnf) (?:-\S+ )*install .*\b(?:libgl1|mesa-libGL|libsm6)\b'
  advice:
    en: >-
      A desktop library is missing, as is usual on servers and in slim images. Install it with `apt
      install libgl1 libglib2.0-0 libsm6 libxrender1` (on CentOS or RHEL, `yum install mesa-libGL
      glib2 libSM libXrender`). If OpenCV is what needs it, you can instead uninstall
      `opencv-python` and `opencv-contrib-python` and install `opencv-python-headless` alone.
    zh: >-
      缺少桌面环境的动态库，这在服务器和精简镜像中很常见。请执行 `apt install libgl1 libglib2.0-0 libsm6 libxrender1` 安装（CentOS、RHEL 上用 `yum install mesa-libGL glib2 libSM libXrender`）。如果是 OpenCV 需要，也可以卸载 `opencv-python` 和 `opencv-contrib-python`，只安装 `opencv-python-headless`。
  provenance:
    - https://github.com/opencv/opencv-python/issues/373
    - https://github.com/PaddlePaddle/Serving/issues/1040
    - https://github.com/Studio3T/robomongo/issues/688
  examples: ['ImportError: libGL.so.1: cannot open shared object file: No such file or directory']
  near_misses:
    - "ImportError: libGL.so.1: cannot open shared object file\nSo I ran apt install libgl1, and now it hangs."

- id: openssl10-missing
  regex: 'lib(?:ssl|crypto)\.so\.10: cannot open shared object file'
  advice:
    en: >-
      The binary is linked against OpenSSL 1.0 as CentOS and RHEL 7 packaged it, and a newer OpenSSL
      cannot stand in. Run it in the project's Docker image, or put OpenSSL 1.0's `libssl.so.10` and
      `libcrypto.so.10` on `LD_LIBRARY_PATH` (`compat-openssl10` on RHEL 8), or build from source.
    zh: >-
      这个二进制文件链接的是 CentOS、RHEL 7 打包的 OpenSSL 1.0，更高版本的 OpenSSL 不能代替。请使用项目的 Docker 镜像，或把 OpenSSL 1.0 的 `libssl.so.10` 和 `libcrypto.so.10` 加入 `LD_LIBRARY_PATH`（RHEL 8 上可安装 `compat-openssl10`），也可以从源码编译。
  fallback: true
  provenance: https://github.com/PaddlePaddle/Serving/issues/1401
  examples: ['ImportError: libcrypto.so.10: cannot open shared object file: No such file or directory']

- id: shared-library-missing
  regex: '(?P<path>/)?(?P<library>\blib[\w+.-]+\.so[\d.]*): (?:cannot open shared object file|无法打开共享对象文件)'
  unless: [libnccl-net.so, libcuda.so, nvidia-container-cli, TensorRT dynamic library, dso_loader]
  unless_regex:
    - 'export LD_LIBRARY_PATH='
    - 'lib(?:nvinfer|nvonnxparser|(?:ssl|crypto)\.so\.10\b)'
  unless_said:
    - 'LD_LIBRARY_PATH|ldconfig|RPATH|环境变量'
  certainty: hint
  advice:
    en: >-
      The loader cannot find `{{ library }}`. If `find / -name '{{ library }}*'` locates it, add its
      folder to `LD_LIBRARY_PATH` before starting the program; otherwise install the package that
      provides that exact version. `ldd` on the program or module lists everything still missing.
    zh: >-
      动态链接器找不到 `{{ library }}`。如果 `find / -name '{{ library }}*'` 能找到它，请在启动程序前把所在目录加入 `LD_LIBRARY_PATH`；否则请安装提供该版本的软件包。对程序或模块执行 `ldd` 可以列出所有缺失的库。
  variants:
    - when: {path: '/'}
      advice:
        en: >-
          `{{ library }}` is loaded by its path, so `LD_LIBRARY_PATH` is not searched. If no file is
          at that path, correct the path, or reinstall or rebuild the package that should provide
          it. If one is, check with `file` that it is no broken link and was built for this
          machine's CPU (`uname -m`).
        zh: >-
          `{{ library }}` 是按路径加载的，不会在 `LD_LIBRARY_PATH` 中查找。如果该路径下没有这个文件，请改正路径，或重新安装、编译提供它的软件包。如果文件存在，请用 `file` 确认它不是失效的链接，且架构与本机（`uname -m`）一致。
      examples:
        - "OSError: /opt/demo/native/libcodec.so: cannot open shared object file: No such file or directory"
    - when: {library: '^lib(?:ssl|crypto)\.so\.1\.1$'}
      advice:
        en: >-
          The program needs OpenSSL 1.1, and newer systems such as Ubuntu 22.04 have only OpenSSL 3;
          a symlink to that does not work. Use a release built for your system, rebuild from clean,
          or run it in an Ubuntu 20.04 container. If you installed 1.1 yourself, add its folder to
          `LD_LIBRARY_PATH`.
        zh: >-
          程序需要 OpenSSL 1.1，而 Ubuntu 22.04 等较新的系统只带 OpenSSL 3，软链接过去也不能用。请换用为当前系统构建的版本、清理后重新编译，或在 Ubuntu 20.04 容器中运行。如果已自行安装了 1.1，请把它的目录加入 `LD_LIBRARY_PATH`。
      examples: './app: error while loading shared libraries: libssl.so.1.1: cannot open shared object file'
    - when: {library: '^libgomp\.so\.1$'}
      certainty: fix
      advice:
        en: >-
          GCC's OpenMP runtime is not installed, as is usual in slim images. Run `apt install
          libgomp1` (`yum install libgomp` on CentOS or RHEL), in the Dockerfile if you build an
          image.
        zh: >-
          缺少 GCC 的 OpenMP 运行库，精简镜像通常不带它。请执行 `apt install libgomp1`（CentOS、RHEL 上用 `yum install libgomp`）；自行构建镜像时请写进 Dockerfile。
      examples:
        - 'ImportError: libgomp.so.1: cannot open shared object file: No such file or directory'
    - when: {library: '^lib(?:E?GLU?|X\w+|xcb[\w-]*|glib-2\.0|nss3|asound|numa|aio|ibverbs|atomic)\.so'}
      advice:
        en: >-
          `{{ library }}` is a system library that servers and slim images leave out. Find its
          package with `apt-file search {{ library }}` or `dnf provides '*/{{ library }}'`, and
          install it where the program runs.
        zh: >-
          `{{ library }}` 是系统库，服务器和精简镜像通常不带。请用 `apt-file search {{ library }}` 或 `dnf provides '*/{{ library }}'` 查出所属的软件包，并安装到程序运行的环境中。
      examples:
        - 'ImportError: libnuma.so.1: cannot open shared object file: No such file or directory'
    - when: {library: '^lib(?:opencv_|onnxruntime\.|paddle2onnx|paddle_inference|fastdeploy|openvino|mklml|iomp5|dnnl|mkldnn)'}
      advice:
        en: >-
          `{{ library }}` normally comes with the SDK or package, in a folder that the loader does
          not search. Locate it with `find / -name '{{ library }}*'` and add that folder to
          `LD_LIBRARY_PATH` before the program starts, or list it under `/etc/ld.so.conf.d/` and run
          `sudo ldconfig`.
        zh: >-
          `{{ library }}` 一般随 SDK 或安装包提供，只是所在目录不在动态链接器的搜索路径中。请用 `find / -name '{{ library }}*'` 找到它，在启动程序前把该目录加入 `LD_LIBRARY_PATH`；也可以把目录写入 `/etc/ld.so.conf.d/` 下的配置文件，再执行 `sudo ldconfig`。
      examples:
        - './app: error while loading shared libraries: libopencv_core.so.4.5: cannot open shared object file'
  fallback: true
  provenance:
    - https://www.linux.com/news/cli-magic-ldconfig-and-friends
    - https://github.com/PaddlePaddle/FastDeploy/issues/2466
    - https://github.com/microsoft/onnxruntime/issues/6020
    - https://man7.org/linux/man-pages/man8/ld-linux.so.8.html
    - https://github.com/rust-openssl/rust-openssl/issues/2013
  examples:
    - './app: error while loading shared libraries: libcodec.so.3: cannot open shared object file: No such file or directory'
    - './app: error while loading shared libraries: libtorch_cuda.so: cannot open shared object file'
  near_misses:
    - "ImportError: libtorch_hip.so: cannot open shared object file: No such file or directory"
    - "I have set LD_LIBRARY_PATH.\n./app: error while loading shared libraries: libcodec.so.3: cannot open shared object file"
    - "$ export LD_LIBRARY_PATH=/opt/lib\n./app: error while loading shared libraries: libcodec.so.3: cannot open shared object file"

- id: undefined-symbol
  regex:
    - '(?P<core>_pywrap_tensorflow_internal)\.so: undefined symbol: (?P<symbol>_Z\w+)'
    - '(?:\.so[\d.]*|symbol lookup error[^\n]*): undefined symbol:? (?P<symbol>\w+)'
    - 'dlopen\([^\n]*symbol not found(?: in flat namespace|:) [''(]?_(?P<symbol>(?:_Z|Py)\w+)'
  unless_regex:
    - 'bazel-out/|Skipping import of cpp|Failed to load image Python|undefined symbol: e?gl'
    - 'bazel build'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The library was probably built against another version of a dependency than the one that got
      loaded. `c++filt` on the symbol shows whose it is, and `ldd` (`otool -L` on macOS) which copy
      is used. Install matching versions, take stray copies off the library path, or rebuild from
      clean against what is installed.
    zh: >-
      这个库编译时所用的依赖版本，很可能与运行时加载的不一致。用 `c++filt` 解析符号可以看出它属于哪个库，用 `ldd`（macOS 上用 `otool -L`）可以看到实际加载了哪一份。请安装相互匹配的版本，从库搜索路径中去掉多余的副本，或基于当前环境重新完整编译。
  variants:
    - when: {core: tensorflow}
      advice:
        en: >-
          TensorFlow's own core library fails to load, probably because it picks up the
          `libtensorflow_framework.so` of another installation, such as the C library. Run `ldd` on
          the file in the error to see which copy is used, and take that folder off
          `LD_LIBRARY_PATH`. If it is the package's own copy, reinstall TensorFlow in a fresh
          environment.
        zh: >-
          TensorFlow 自己的核心库加载失败，很可能是用到了另一份安装（如 C 语言库）里的 `libtensorflow_framework.so`。请对报错中的文件执行 `ldd` 查看实际加载的是哪一份，并把该目录从 `LD_LIBRARY_PATH` 中去掉。如果加载的就是包内自带的那份，请在新环境中重装 TensorFlow。
      examples: 'ImportError: /opt/env/_pywrap_tensorflow_internal.so: undefined symbol: _ZN10tensorflow6Status2OKEv'
    - when: {symbol: '^_dl_sym$'}
      certainty: fix
      advice:
        en: >-
          glibc stopped exporting `_dl_sym` in 2.34 (Ubuntu 22.04 and later), and this binary was
          built to use it. Run it in a container with an older glibc, such as Ubuntu 20.04, or use a
          newer release of the program. Do not downgrade the system glibc.
        zh: >-
          glibc 从 2.34（Ubuntu 22.04 及以后）起不再导出 `_dl_sym`，而这个程序依赖它。请在 glibc 较旧的容器（如 Ubuntu 20.04）中运行，或换用该程序的新版本。不要降级系统的 glibc。
      examples: './server: symbol lookup error: ./server: undefined symbol: _dl_sym, version GLIBC_PRIVATE'
    - when: {symbol: '^_Z[A-Z]+(?:10tensorflow|3tsl)'}
      speculative: true
      advice:
        en: >-
          The missing symbol is TensorFlow's, so this library was probably built for another
          TensorFlow version or C++ ABI. Keep a single TensorFlow package and install the add-on or
          plugin release made for it. Rebuild a custom op with the flags from
          `tf.sysconfig.get_compile_flags()` and `get_link_flags()`.
        zh: >-
          缺失的符号属于 TensorFlow，这个库很可能是针对另一个 TensorFlow 版本或 C++ ABI 编译的。请只保留一个 TensorFlow 包，并安装与它配套的扩展或插件版本。自定义算子请用 `tf.sysconfig.get_compile_flags()` 和 `get_link_flags()` 给出的选项重新编译。
      examples: ['ImportError: /opt/env/ops.so: undefined symbol: _ZTIN10tensorflow8OpKernelE']
    - when: {symbol: '^PyCMethod_New$'}
      advice:
        en: >-
          `PyCMethod_New` exists from Python 3.9 on, so this module was built for a newer Python
          than the one running it. Reinstall the package from a wheel whose `cp3x` tag matches the
          interpreter, or use the Python it was built for.
        zh: >-
          `PyCMethod_New` 从 Python 3.9 起才有，说明这个模块是为更新的 Python 编译的。请重新安装 `cp3x` 标签与当前解释器一致的 wheel，或改用编译时对应的 Python。
      examples: ['ImportError: /opt/env/ops.so: undefined symbol: PyCMethod_New']
  fallback: true
  provenance:
    - https://github.com/rusty1s/pytorch_cluster/issues/100
    - https://github.com/tensorflow/tensorflow/pull/13496
    - https://github.com/PyO3/pyo3/issues/2214
    - https://github.com/mindspore-ai/docs/blob/0110692133ee89e07f0e8c1e25fc9bbdd8a96373/docs/mindspore/source_en/faq/installation.md
    - https://github.com/wpbrown/openssl-keylog/issues/1
  examples: ['./app: symbol lookup error: /opt/lib/libview.so: undefined symbol: _ZN5codec4openEv']
  near_misses:
    - "$ bazel build //demo:ops\nImportError: /opt/env/ops.so: undefined symbol: _ZN5codec4openEv"

- id: static-tls
  match: 'cannot allocate memory in static TLS block'
  advice:
    en: >-
      A library, usually `libgomp`, was loaded too late to get thread-local storage; RAM is not the
      problem. Set `LD_PRELOAD` to the file named in the error, or import the package that owns it
      first.
    zh: >-
      某个库（通常是 `libgomp`）加载得太晚，分不到线程局部存储，这与内存大小无关。请把 `LD_PRELOAD` 设为报错中提到的文件，或最先导入它所属的包。
  provenance:
    - https://github.com/NVIDIA/DALI/pull/5519
    - https://github.com/lightgbm-org/LightGBM/issues/6509
  examples: ['ImportError: /usr/lib/libgomp.so.1: cannot allocate memory in static TLS block']

- id: static-tls-slots
  match: 'cannot load any more object with static TLS'
  unless_said: 'glibc'
  advice:
    en: >-
      glibc before 2.23 can load only a few libraries that use static thread-local storage. Run in a
      container or on a distribution with glibc 2.23 or later. Importing the failing package first,
      or naming its library in `LD_PRELOAD`, may get round it.
    zh: >-
      低于 2.23 的 glibc 只能加载少量使用静态线程局部存储的库。请在 glibc 2.23 及以上的容器或发行版中运行。也可以尝试最先导入报错的包，或用 `LD_PRELOAD` 预加载它的库。
  provenance: https://github.com/PaddlePaddle/docs/blob/1d37f737fdc52e4533673420c639131c61c166fe/docs/faq/install_cn.md
  examples: ['ImportError: dlopen: cannot load any more object with static TLS']

- id: executable-stack
  match: 'cannot enable executable stack as shared object'
  certainty: hint
  advice:
    en: >-
      The library is marked as needing an executable stack, which glibc 2.41 and later, WSL 1 and
      SELinux refuse. Try a newer release of the package that ships it, or clear the mark with
      `execstack -c` or `patchelf --clear-execstack`. In your own build, link with
      `-Wl,-z,noexecstack`.
    zh: >-
      这个库被标记为需要可执行栈，而 glibc 2.41 及以上版本、WSL 1 和 SELinux 都会拒绝加载。请尝试升级它所属的包，或用 `execstack -c`、`patchelf --clear-execstack` 清除该标记。自行编译时可加上链接选项 `-Wl,-z,noexecstack`。
  provenance:
    - https://github.com/ValveSoftware/Source-1-Games/issues/6978
    - https://github.com/HyperInspire/InspireFace/issues/229
  examples:
    - 'ImportError: libfast.so.4: cannot enable executable stack as shared object requires: Invalid argument'

- id: macos-wrong-architecture
  regex:
    - 'mach-o file, but is an incompatible architecture'
    - 'mach-o, but wrong architecture'
  certainty: hint
  advice:
    en: >-
      Intel (`x86_64`) and Apple silicon (`arm64`) code are mixed, often because the terminal or
      interpreter ran under Rosetta. Compare `file` on the library with `file` on the program, then
      reinstall or rebuild the library for the program's architecture in a fresh environment,
      bypassing caches (`--no-cache-dir` with pip).
    zh: >-
      Intel（`x86_64`）和 Apple 芯片（`arm64`）的代码混用了，常见原因是终端或解释器运行在 Rosetta 下。请用 `file` 分别查看库和程序的架构，然后在新环境中按程序的架构重新安装或编译该库，并跳过缓存（pip 加 `--no-cache-dir`）。
  provenance:
    - https://github.com/databricks-solutions/ai-dev-kit/pull/141
    - https://github.com/square/pylink/issues/115
  examples:
    - 'ImportError: dlopen(ext.so, 0x0002): tried: ''ext.so'' (mach-o file, but is an incompatible architecture (have ''x86_64'', need ''arm64''))'

- id: dll-load
  regex:
    - 'DLL load failed(?: while importing (?P<module>\w+))?: ?(?P<reason>[^\n]*)'
    - 'DLL load failed with error code (?P<reason>-?\d+)'
    - '\[WinError (?P<reason>126|127|193|1114)\][^\n]*Error loading'
    - 'Could not find the DLL\(s\) ''(?P<reason>msvcp)'
  unless: [拒绝访问, Access is denied, Application Control policy, bazel build, PyInstaller, Nuitka, cx_Freeze, py2exe]
  unless_regex:
    - 'Executing genrule'
    - 'from \.cv2 import \*\s+ImportError'
  unless_said:
    - '\b(?:re)?installed (?:\w+ ){0,3}(?:redist|vc_?redist|Visual C|DLLs)|(?:安装|装)[了过].{0,20}运行库'
    - '打包.{0,8}exe|\b(?:packag|bundl|freez|froz)\w+ (?:\w+ ){0,3}(?:as|into|to) (?:an? )?\.?exe'
    - 'redistributable|\bmsvcp140'
  certainty: hint
  advice:
    en: >-
      A DLL that this module depends on could not be loaded. Install the latest Microsoft Visual C++
      Redistributable (x64) and reinstall the package in a fresh 64-bit environment. A GPU build
      also needs its CUDA and cuDNN DLLs; without an NVIDIA card, use the CPU package.
    zh: >-
      这个模块依赖的某个 DLL 无法加载。请安装最新的 Microsoft Visual C++ 运行库（x64），并在新建的 64 位环境中重装该包。GPU 版还需要对应的 CUDA 和 cuDNN 的 DLL；没有 NVIDIA 显卡请改用 CPU 版。
  variants:
    - when: {module: '^(?:win32\w+|shell)$', reason: 'procedure|找不到指定的程序'}
      advice:
        en: >-
          This module belongs to `pywin32`, and a `pywintypes3*.dll` of another version is being
          loaded, often one that Anaconda ships or an old copy in `System32`. Remove the duplicate,
          or run `python Scripts\pywin32_postinstall.py -install` in the Python folder. In conda,
          uninstall the pip package and use `conda install pywin32`.
        zh: >-
          这个模块属于 `pywin32`，而实际加载的是另一个版本的 `pywintypes3*.dll`，常见于 Anaconda 自带的或 `System32` 中残留的副本。请删除多余的副本，或在 Python 目录下执行 `python Scripts\pywin32_postinstall.py -install`。conda 环境请卸载 pip 安装的版本，改用 `conda install pywin32`。
      examples:
        - 'ImportError: DLL load failed while importing win32api: The specified procedure could not be found.'
    - when: {reason: '3221225501|-1073741795'}
      advice:
        en: >-
          This code is `0xC000001D`, an illegal instruction: the prebuilt package uses CPU
          instructions, usually AVX, that this processor or VM lacks. Use a machine that has AVX, a
          build made without it, or compile from source.
        zh: >-
          这个错误码即 `0xC000001D`（非法指令）：预编译包用到了当前 CPU 或虚拟机不支持的指令，通常是 AVX。请换用支持 AVX 的机器、不依赖 AVX 的安装包，或从源码编译。
      examples:
        - 'ImportError: DLL load failed with error code -1073741795'
    - when: {reason: 'procedure|找不到指定的程序|^127$'}
      speculative: true
      advice:
        en: >-
          A DLL was found but lacks a function that this module needs, so another version of it is
          probably being loaded: from `System32`, from `PATH`, or by a package imported earlier. Try
          importing this package first in a fresh environment, and update the Visual C++
          Redistributable. The Dependencies tool shows which DLL it is when you open the `.pyd`
          file.
        zh: >-
          DLL 找到了，但其中缺少该模块需要的函数，很可能是加载了另一个版本：来自 `System32`、`PATH` 或先导入的其他包。请在新环境中最先导入这个包试试，并更新 Visual C++ 运行库。用 Dependencies 工具打开对应的 `.pyd` 文件可以看出是哪个 DLL。
      examples: ['ImportError: DLL load failed while importing core: 找不到指定的程序。']
    - when: {reason: 'initialization routine|初始化例程|^1114$'}
      advice:
        en: >-
          A DLL was found but failed as it started. The usual causes are an outdated Microsoft
          Visual C++ Redistributable (install the latest x64 one and restart) and a CPU or VM
          without the AVX or AVX2 instructions that the prebuilt package uses.
        zh: >-
          DLL 找到了，但初始化失败。常见原因是 Microsoft Visual C++ 运行库过旧（请安装最新的 x64 版并重启），或 CPU、虚拟机不支持预编译包用到的 AVX、AVX2 指令。
      examples:
        - 'ImportError: DLL load failed while importing core: A dynamic link library (DLL) initialization routine failed.'
    - when: {reason: 'Win32|^193$'}
      advice:
        en: >-
          32-bit and 64-bit code are probably mixed. Check that Python is 64-bit (`python -c "import
          sys; print(sys.version)"`), reinstall the package in a fresh environment, and take folders
          with 32-bit DLLs off `PATH`.
        zh: >-
          很可能是 32 位和 64 位代码混用了。请确认 Python 是 64 位（`python -c "import sys; print(sys.version)"`），在新环境中重装该包，并把含有 32 位 DLL 的目录从 `PATH` 中移除。
      examples: ['ImportError: DLL load failed: %1 is not a valid Win32 application.']
    - when: {module: '^(?:_pywrap_tensorflow_internal|onnxruntime_pybind11_state|libpaddle|core_avx)$'}
      advice: &visual-c-runtime
        en: >-
          The Microsoft Visual C++ runtime that this package needs is probably missing or out of
          date; pip does not install it. Install the latest Visual C++ Redistributable (x64,
          `vc_redist.x64.exe`), restart, and import again.
        zh: >-
          很可能是这个包依赖的 Microsoft Visual C++ 运行库没有安装或版本过旧，pip 不会安装它。请安装最新的 Visual C++ 运行库（x64，`vc_redist.x64.exe`），重启后再导入。
      examples:
        - 'ImportError: DLL load failed while importing onnxruntime_pybind11_state: The specified module could not be found.'
    - when: {reason: '^msvcp$'}
      advice: *visual-c-runtime
      examples: ["ImportError: Could not find the DLL(s) 'msvcp140.dll'."]
  provenance:
    - https://github.com/pytorch/pytorch/blob/01a425791c5c6c01f90399af6492ff4b9a40cb17/docs/source/notes/windows.rst
    - https://github.com/tensorflow/tensorflow/issues/35618
    - https://github.com/mhammond/pywin32/issues/1406
  examples:
    - 'ImportError: DLL load failed while importing core: The specified module could not be found.'
  near_misses:
    - "I installed the latest redistributable.\nImportError: DLL load failed while importing core: The specified module could not be found."
    - "    from .cv2 import *\nImportError: DLL load failed: The specified module could not be found."
    - "ERROR: Executing genrule //demo:api failed\nImportError: DLL load failed while importing core: The specified module could not be found."
    - "程序打包成 exe 以后无法启动。\nImportError: DLL load failed while importing core: 找不到指定的模块。"

- id: omp-duplicate
  regex: 'Error #15: Initializing lib\w*omp'
  advice:
    en: >-
      Two copies of the OpenMP runtime are loaded in one process. Keep one, for example by
      installing NumPy and the framework from the same source (all pip or all conda) in a fresh
      environment. `KMP_DUPLICATE_LIB_OK=TRUE` is a stopgap only: it can crash or give wrong
      results.
    zh: >-
      同一个进程加载了两份 OpenMP 运行库。请只保留一份，例如在新环境中从同一来源（全用 pip 或全用 conda）安装 NumPy 和框架。`KMP_DUPLICATE_LIB_OK=TRUE` 只能临时绕过，可能导致崩溃或结果错误。
  provenance:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/2780
    - https://github.com/PaddlePaddle/PaddleOCR/issues/3481
  examples:
    - 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'

- id: illegal-instruction
  regex:
    - 'Illegal instruction(?: ?\(core dumped|: 4|\W* is detected|[ \t\r]*$)'
    - 'illegal hardware instruction'
    - '非法指令'
    - '\*\*\* SIGILL\b'
  unless_regex:
    - 'an illegal instruction was encountered|CUDA_ERROR_ILLEGAL_INSTRUCTION|CMake Error|bazel test|-fsanitize'
    - 'OPENBLAS_CORETYPE'
    - 'setup\.py build|bazel build|build --action_env|自行编译'
  unless_said:
    - 'avx|invalid opcode|\b(?:buil[dt]|building|compiled?|compiling) (?:\w+ ){0,2}from source|(?:自行|自己|源码)编译|编译安装|交叉编译|cross.compil'
  when: {platform: [linux, macos, windows]}
  certainty: hint
  advice:
    en: >-
      The binary probably uses instructions that this CPU lacks. Check the flags in `lscpu` (`sysctl
      machdep.cpu` on macOS): x86 builds often need `avx` and `avx2`, and some `avx512f`, which
      virtual machines and emulation can hide; ARM builds may need ARMv8.2. Use another release or a
      build made for this CPU, such as a no-AVX one, or compile from source on this machine.
    zh: >-
      这个二进制文件很可能用到了当前 CPU 不支持的指令。请查看 `lscpu`（macOS 上用 `sysctl machdep.cpu`）的 flags：x86 版本通常需要 `avx` 和 `avx2`，个别版本还需要 `avx512f`，而虚拟机和模拟运行常常不提供；ARM 版本可能需要 ARMv8.2。请换一个版本或适合该 CPU 的安装包（如 noavx 版），或在本机从源码编译。
  variants:
    - when: {device: jetson}
      advice:
        en: >-
          On Jetson boards this often comes from the OpenBLAS inside NumPy 1.19.5, which misdetects
          the CPU. Run `export OPENBLAS_CORETYPE=ARMV8` before starting Python, or install another
          NumPy version such as 1.19.4.
        zh: >-
          在 Jetson 上，这通常是 NumPy 1.19.5 自带的 OpenBLAS 识别错了 CPU。请在启动 Python 前执行 `export OPENBLAS_CORETYPE=ARMV8`，或改装其他版本的 NumPy（如 1.19.4）。
      examples: ["Jetson Nano\nIllegal instruction (core dumped)"]
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/69003
    - https://github.com/PaddlePaddle/Paddle/issues/58
    - https://github.com/numpy/numpy/issues/18131
    - https://github.com/NVIDIA-AI-IOT/torch2trt/issues/609
  examples:
    - 'Illegal instruction (core dumped)'
    - 'FatalError: `Illegal instruction` is detected by the operating system.'
  near_misses:
    - 'RuntimeError: CUDA error: an illegal instruction was encountered'
    - "My CPU has no AVX.\nIllegal instruction (core dumped)"
    - "I built it from source.\nIllegal instruction (core dumped)"
    - "$ python setup.py build\nIllegal instruction (core dumped)"
    - "```\nbuild --action_env CC=gcc\nIllegal instruction (core dumped)\n```"

- id: windows-fast-fail
  regex: 'exit code -1073740791 \(0xC0000409\)'
  unless_regex: 'Check failed|: F tensorflow|Qt\d|PySide'
  certainty: hint
  speculative: true
  advice:
    en: >-
      This exit code means that a native library aborted, and the IDE often hides its last message.
      Run the same script from `cmd` to see it. With cuDNN 8 on the GPU, it is often a DLL missing
      from `PATH`, such as `zlibwapi.dll`.
    zh: >-
      这个退出码表示某个原生库主动终止了进程，而 IDE 往往不显示它最后输出的信息。请在 `cmd` 中运行同一脚本查看。如果在 GPU 上使用 cuDNN 8，常见原因是 `PATH` 中缺少 `zlibwapi.dll` 等 DLL。
  fallback: true
  provenance:
    - https://github.com/chaiNNer-org/chaiNNer/issues/2439
    - https://github.com/PaddlePaddle/FastDeploy/issues/362
  examples: 'Process finished with exit code -1073740791 (0xC0000409)'

- id: qt-opencv-plugin
  regex: 'Could not (?:load|find) the Qt platform plugin "xcb" in "[^"]*cv2/qt/plugins"'
  # OpenCV's own Qt has only the xcb plugin, so a longer list shows a second Qt.
  context: [PyQt, PySide, 'QObject::moveToThread', 'platform plugins are: xcb, eglfs']
  unless:
    - 'could not connect to display'
    - 'xcb-cursor0'
  unless_said:
    - 'headless'
  advice:
    en: >-
      The Qt bundled with `opencv-python` clashes with the one in PyQt or PySide. Uninstall
      `opencv-python` and `opencv-contrib-python`, then install `opencv-python-headless` alone; it
      has no `cv2.imshow`.
    zh: >-
      `opencv-python` 自带的 Qt 与 PyQt 或 PySide 的 Qt 冲突。请卸载 `opencv-python` 和 `opencv-contrib-python`，只安装 `opencv-python-headless`（它不提供 `cv2.imshow`）。
  provenance:
    - https://github.com/vietanhdev/anylabeling/issues/108
    - https://github.com/opencv/opencv-python/issues/447
  examples:
    - "The PyQt5 window never opens.\nqt.qpa.plugin: Could not load the Qt platform plugin \"xcb\" in \"/opt/env/cv2/qt/plugins\" even though it was found."
    - "qt.qpa.plugin: Could not load the Qt platform plugin \"xcb\" in \"/opt/env/cv2/qt/plugins\" even though it was found.\nAvailable platform plugins are: xcb, eglfs, minimal."
  near_misses:
    - "PyQt5\nqt.qpa.plugin: Could not load the Qt platform plugin \"xcb\" in \"\" even though it was found."

- id: opencv-no-display
  regex: 'could not connect to display.*\s+.*Qt platform plugin "xcb" in "[^"]*cv2/qt/plugins"'
  unless:
    - 'PyQt'
    - 'PySide'
  advice:
    en: >-
      OpenCV tries to open a window, but there is no display, as over SSH or in a container. Save
      the image with `cv2.imwrite` instead of calling `cv2.imshow` (or turn off the program's
      display option), or connect with X forwarding (`ssh -X`).
    zh: >-
      OpenCV 要打开窗口，但当前环境（如 SSH 或容器）没有显示设备。请用 `cv2.imwrite` 保存图片来代替 `cv2.imshow`（或关闭程序的显示选项），也可以开启 X 转发（`ssh -X`）。
  source: https://github.com/opencv/opencv-python/issues/447
  examples:
    - "qt.qpa.xcb: could not connect to display\nqt.qpa.plugin: Could not load the Qt platform plugin \"xcb\" in \"/opt/env/cv2/qt/plugins\" even though it was found."
  near_misses:
    - "qt.qpa.xcb: could not connect to display\nqt.qpa.plugin: Could not load the Qt platform plugin \"xcb\" in \"\" even though it was found."

- id: macos-realpath
  match:
    - 'realpath: command not found'
    - 'command not found: realpath'
  when: {platform: macos}
  needs: platform
  unless:
    - 'coreutils'
  advice:
    en: >-
      The script calls `realpath`, which older macOS releases do not ship. Run `brew install
      coreutils` and start it again.
    zh: >-
      脚本调用了 `realpath`，而较旧的 macOS 不自带这个命令。请执行 `brew install coreutils` 后重试。
  provenance: https://github.com/puppetlabs-toy-chest/wash/issues/492
  examples:
    - "OS: macOS 12.3\n./build.sh: line 4: realpath: command not found"
  near_misses:
    - "OS: Ubuntu 14.04\n./build.sh: line 4: realpath: command not found"

- id: binary-wrong-architecture
  regex: '(?:cannot execute binary file|无法执行二进制文件): ?(?:Exec format error|可执行文件格式错误)'
  unless_regex: 'bazel-out/|\b(?:flatc|protoc)\S*: (?:cannot execute|无法执行)|\.exe: (?:cannot execute|无法执行)'
  unless_said: '\b(?:wrong|different|another) (?:CPU )?architecture|\bqemu|架构不'
  certainty: hint
  advice:
    en: >-
      This program was probably built for another CPU or operating system. Compare what `file` says
      about it with `uname -sm`, and use the build that matches; a cross-compiled program has to be
      copied to its target device and run there. If `file` sees no executable at all, download it
      again.
    zh: >-
      这个程序很可能是为另一种 CPU 或操作系统编译的。请用 `file` 查看它，与 `uname -sm` 的输出对比，并换用匹配的版本；交叉编译出的程序需要拷贝到目标设备上运行。如果 `file` 显示它根本不是可执行文件，请重新下载。
  provenance: https://blog.ni18.in/fix-the-cannot-execute-binary-exec-format-error
  examples:
    - 'bash: ./opt: cannot execute binary file: Exec format error'
    - '-bash: ./opt: 无法执行二进制文件：可执行文件格式错误'
  near_misses:
    - '/usr/bin/python3: /usr/bin/python3: cannot execute binary file'
    - 'bash: /mnt/c/Windows/explorer.exe: cannot execute binary file: Exec format error'
