# Bazel builds, mainly of TensorFlow.

- id: bazel-download-failed
  regex: 'Error downloading \[https?://'
  context: "bazel"
  unless: ["Checksum was", "valid certification path"]
  unless_regex:
    - 'Error downloading \[[^\n]*GET returned [45]\d\d'
    - '(?:GET returned|fails with) 5\d\d'
  unless_said:
    - '--distdir'
  certainty: hint
  advice:
    en: >-
      Bazel could not fetch a dependency from any of its addresses. Behind a proxy, set
      `HTTPS_PROXY` and run `bazel shutdown` before building again. Otherwise download the archive
      from one of the listed addresses, keep its file name, and pass its folder with
      `--distdir=DIR`.
    zh: >-
      Bazel 无法从任何一个地址下载依赖。如果需要代理，请设置 `HTTPS_PROXY`，执行 `bazel shutdown` 后重新编译。也可以从列出的地址手动下载压缩包，保持文件名不变，再用 `--distdir=DIR` 指定所在目录。
  outranks: [net-timeout, net-dns]
  source: https://github.com/bazelbuild/bazel/issues/7487
  provenance: https://github.com/bazelbuild/bazel/issues/9405
  examples:
    - "ERROR: java.io.IOException: Error downloading [https://example.com/dep.tar.gz] to /cache/_bazel_u/dep.tar.gz: connect timed out"
  near_misses:
    - 'ERROR: java.io.IOException: Error downloading [https://example.com/dep.tar.gz] to /cache/_bazel_u/dep.tar.gz: Checksum was 12 but wanted 34'
    - "Passing --distdir made no difference.\n\nERROR: java.io.IOException: Error downloading [https://example.com/dep.tar.gz] to /cache/_bazel_u/dep.tar.gz: connect timed out"
    - "WARNING: Download failed: GET returned 503 Service Unavailable\n\nERROR: java.io.IOException: Error downloading [https://example.com/dep.tar.gz] to /cache/_bazel_u/dep.tar.gz: connect timed out"
    - 'ERROR: java.io.IOException: Error downloading [https://example.com/dep.zip] to /cache/_bazel_u/dep.zip: GET returned 404 Not Found'

- id: bazel-mirror-404
  regex: 'WARNING: Download from \S*mirror\S* failed: [^\n]*GET returned 404'
  context_regex:
    - '\A[^\n]*(?:404|mirror)'
    - '\A[^\n]*(?:what does this (?:message |warning )?mean|这是什么意思)'
  unless: ["Build did NOT complete", "Error downloading"]
  certainty: harmless
  advice:
    en: >-
      Bazel tries a mirror first and then the original address, so a 404 from the mirror does not
      stop the build. If the build fails, the cause is in the first `ERROR:` line.
    zh: >-
      Bazel 会先尝试镜像，再尝试原始地址，所以镜像返回 404 不会中断编译。如果编译失败，原因在第一条 `ERROR:` 里。
  provenance:
    - https://github.com/tensorflow/io/issues/1525
    - https://github.com/tensorflow/tensorflow/issues/51886
  examples:
    - "WARNING: Download from https://mirror.example.com/dep.zip failed: class java.io.FileNotFoundException GET returned 404 Not Found"

- id: bazel-wrong-version
  match:
    - "no native function or rule 'cc_shared_library'"
    - "The project you're trying to build requires Bazel"
    - "Unrecognized option: --experimental_repo_remote_exec"
    - "Unrecognized option: --experimental_cc_shared_library"
    - "Unrecognized option: --experimental_link_static_libraries_once"
  regex:
    - 'no such attribute ''\w+'' in ''cc_shared_library'' rule'
    - 'Please (?:up|down)grade your bazel installation to version'
  certainty: hint
  advice:
    en: >-
      This Bazel release probably differs from the one that the source was written for. Use the
      version in the `.bazelversion` file of the checkout (Bazelisk picks it by itself), or the one
      that the project lists as tested, and run `bazel clean --expunge` before building again.
    zh: >-
      当前的 Bazel 版本很可能与源码要求的不一致。请使用源码中 `.bazelversion` 文件指定的版本（Bazelisk 会自动选择）或项目列出的已测试版本，执行 `bazel clean --expunge` 后重新编译。
  provenance:
    - https://github.com/tensorflow/docs/blob/023b91c89dc06b3c6462d8426cc655acd452282e/site/en/install/source_windows.md
    - https://github.com/tensorflow/tensorflow/issues/56109
    - https://github.com/tensorflow/tensorflow/issues/65220
  examples:
    - "ERROR: /src/BUILD:9:21: no such attribute 'win_def_file' in 'cc_shared_library' rule"
    - "ERROR: The project you're trying to build requires Bazel 6.5.0 (specified in /src/.bazelversion)"

- id: bazel-python-numpy
  match: "Problem getting numpy include path"
  certainty: hint
  speculative: true
  advice:
    en: >-
      The Python that Bazel uses could not import NumPy, and it may not be the one in your shell.
      Run `./configure` again and give the full path of the right interpreter, then install NumPy
      with that same interpreter: `/path/to/python -m pip install numpy`.
    zh: >-
      Bazel 使用的 Python 无法导入 NumPy，它可能不是你在终端里用的那个。请重新运行 `./configure` 并填写正确解释器的完整路径，再用同一个解释器安装 NumPy：`/path/to/python -m pip install numpy`。
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/53640
    - https://github.com/tensorflow/docs/blob/02854536e45a37f18bfaf6c589194e80b5e84131/site/en/install/source.md
  examples: ["Python Configuration Error: Problem getting numpy include path."]

- id: bazel-cuda-not-found
  regex: 'Could not find any (?:lib)?(?:cu|nccl)[\w.*, ]+ (?:matching version [^\n]* )?in any subdirectory'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The configure step cannot find CUDA or cuDNN files of the requested version. Install the full
      toolkit and the cuDNN headers, then run `./configure` again: give the versions as bare
      numbers, such as `11.8` and `8`, and list every folder that holds them in `TF_CUDA_PATHS`,
      separated by commas.
    zh: >-
      配置步骤找不到指定版本的 CUDA 或 cuDNN 文件。请安装完整的工具包和 cuDNN 头文件，然后重新运行 `./configure`：版本号只填数字（如 `11.8` 和 `8`），并把它们所在的目录用逗号分隔写进 `TF_CUDA_PATHS`。
  provenance: https://github.com/tensorflow/docs/blob/02854536e45a37f18bfaf6c589194e80b5e84131/site/en/install/source.md
  examples:
    - "Could not find any cudnn.h, cudnn_version.h matching version '8' in any subdirectory:"

- id: bazel-system-headers
  match: "undeclared inclusion(s) in rule"
  context_regex: 'following files included by ''[^''\n]+'':\s+''/\S*(?:/gcc/|/clang/|/usr/include/|/include/c\+\+/)\S*(?:\.h|/\w+)'''
  certainty: hint
  speculative: true
  advice:
    en: >-
      The undeclared files are system headers, which usually means that the compiler changed after
      Bazel recorded its include paths. Run `bazel clean --expunge`, run `./configure` again if the
      project has one, and rebuild with `CC` set to the real compiler rather than a wrapper or
      symlink.
    zh: >-
      未声明的文件是系统头文件，通常说明 Bazel 记录头文件路径之后编译器发生了变化。请执行 `bazel clean --expunge`，如果项目有 `./configure` 就重新运行，并把 `CC` 设为真实的编译器（而不是包装脚本或符号链接）后重新编译。
  source: https://github.com/bazelbuild/bazel/issues/9213
  provenance: https://github.com/iree-org/iree/issues/117
  examples:
    - "ERROR: /src/BUILD:5:1: undeclared inclusion(s) in rule '//:zip':\nthis rule is missing dependency declarations for the following files included by 'zip.c':\n  '/usr/lib/gcc/x86_64-linux-gnu/12/include/stddef.h'"
  near_misses:
    - "ERROR: /src/BUILD:5:1: undeclared inclusion(s) in rule '//:zip':\nthis rule is missing dependency declarations for the following files included by 'zip.c':\n  'lib/util.h'"

- id: bazel-apple-toolchain
  regex: 'local_config_cc//:toolchain'' does not contain a toolchain for cpu ''(?:darwin|ios)_arm64'''
  certainty: hint
  advice:
    en: >-
      Bazel found no C++ toolchain for Apple silicon, which happens with older Bazel releases when
      only the Command Line Tools are installed. Install the full Xcode, select it with `sudo
      xcode-select -s /Applications/Xcode.app`, accept its license, and run `bazel clean --expunge`.
    zh: >-
      Bazel 没有找到适用于 Apple 芯片的 C++ 工具链，较旧的 Bazel 在只安装了 Command Line Tools 时会出现这种情况。请安装完整的 Xcode，用 `sudo xcode-select -s /Applications/Xcode.app` 选中并接受许可协议，再执行 `bazel clean --expunge`。
  source: https://github.com/bazelbuild/bazel/issues/13514
  provenance: https://github.com/bazelbuild/bazel/pull/13683
  examples:
    - "ERROR: cc_toolchain_suite '@local_config_cc//:toolchain' does not contain a toolchain for cpu 'darwin_arm64'"

- id: bazel-msys-tools
  match: "BAZEL_SH environment variable is not"
  regex: '/usr/bin/bash: (?:line \d+: )?(?:realpath|patch|grep|sed): command not found'
  context_regex: 'bazel[^\n]*\b[c-z]:[/\\]|\b[c-z]:[/\\][^\n]*(?:bazel|\.bzl)'
  when: {platform: 'windows'}
  certainty: hint
  advice:
    en: >-
      The shell that Bazel runs cannot find the MSYS2 tools. Install MSYS2, add `C:\msys64\usr\bin`
      to `PATH`, and set `BAZEL_SH` to the `bash.exe` in that folder. Then run `bazel shutdown` and
      build from a new prompt.
    zh: >-
      Bazel 调用的 shell 找不到 MSYS2 的工具。请安装 MSYS2，把 `C:\msys64\usr\bin` 加入 `PATH`，并把 `BAZEL_SH` 设为该目录下的 `bash.exe`。然后执行 `bazel shutdown`，在新的命令行窗口中编译。
  provenance:
    - https://github.com/tensorflow/docs/blob/023b91c89dc06b3c6462d8426cc655acd452282e/site/en/install/source_windows.md
    - https://github.com/tensorflow/tensorflow/issues/7725
  examples: ["bazel build in C:/src/tf\n/usr/bin/bash: line 1: realpath: command not found"]

- id: bazel-server-killed
  match: "Server terminated abruptly (error code: 14"
  certainty: hint
  advice:
    en: >-
      The Bazel server was killed, most often for lack of memory; on Linux, `dmesg` shows that.
      Build with fewer parallel jobs, such as `--jobs=2`, or give the machine or container more
      memory or swap.
    zh: >-
      Bazel 服务进程被终止了，最常见的原因是内存不足（Linux 上可用 `dmesg` 确认）。请减少并行任务数（如 `--jobs=2`），或给机器、容器增加内存或 swap。
  source: https://github.com/bazelbuild/bazel/issues/3020
  provenance: https://github.com/tensorflow/tensorflow/issues/41480
  examples:
    - "Server terminated abruptly (error code: 14, error message: 'Socket closed', log file: '/cache/server/jvm.out')"

- id: bazel-windows-symlinks
  match:
    - "[WinError 1314]"
    - "symbolic link privilege not held"
    - "createSymbolicLinkW failed"
  context: "bazel"
  unless_said:
    - '\b(?:as|with) (?:an? )?admin|developer mode|管理员|开发者模式'
  certainty: fix
  advice:
    en: >-
      The build creates symbolic links, which Windows denies to ordinary accounts. Turn on Developer
      Mode in the Windows settings, or use a prompt started as administrator, then run `bazel
      shutdown` and build again.
    zh: >-
      编译过程需要创建符号链接，而 Windows 默认不允许普通账户这样做。请在 Windows 设置中开启开发者模式，或使用以管理员身份启动的命令行，执行 `bazel shutdown` 后重新编译。
  outranks: [windows-symlink-privilege]
  source: https://github.com/bazelbuild/bazelisk/issues/681
  provenance: https://github.com/jax-ml/jax/issues/12759
  examples:
    - "bazel build //:app\nOSError: [WinError 1314] A required privilege is not held by the client"
  near_misses:
    - "I started the prompt as administrator.\n\nbazel build //:app\nOSError: [WinError 1314] A required privilege is not held by the client"
