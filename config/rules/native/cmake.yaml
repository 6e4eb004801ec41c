# Configuring a build with CMake.

- id: cmake4-policy
  match: 'Compatibility with CMake < 3.5 has been removed from CMake'
  advice:
    en: >-
      CMake 4 rejects a project, or a vendored dependency, that declares a minimum below 3.5.
      Configure with `-DCMAKE_POLICY_VERSION_MINIMUM=3.5` (under pip, set it as an environment
      variable) or use CMake 3.x. The lasting fix is a higher `cmake_minimum_required`.
    zh: >-
      CMake 4 不再接受最低版本声明低于 3.5 的项目或其内置依赖。请在配置时加上 `-DCMAKE_POLICY_VERSION_MINIMUM=3.5`（通过 pip 构建时设为同名环境变量），或改用 CMake 3.x。根本的解决办法是提高 `cmake_minimum_required`。
  provenance: https://github.com/MesserLab/SLiM/issues/509
  examples:
    - "CMake Error at CMakeLists.txt:1 (cmake_minimum_required):\n  Compatibility with CMake < 3.5 has been removed from CMake."

- id: cmake-too-old
  regex: 'CMake (?P<wanted>\d[\d.]*) or higher is required\.\s+You are running version'
  advice:
    en: >-
      The CMake on `PATH` is older than `{{ wanted }}`. `python -m pip install -U cmake` gets a
      recent one without waiting for the distribution; run `hash -r` afterwards and confirm with
      `cmake --version`.
    zh: >-
      `PATH` 中的 CMake 低于 `{{ wanted }}`。发行版自带的版本太旧时，可以用 `python -m pip install -U cmake` 安装新版，之后执行 `hash -r`，并用 `cmake --version` 确认。
  provenance: https://github.com/scikit-build/cmake-python-distributions/issues/295
  examples:
    - "CMake Error at CMakeLists.txt:1 (cmake_minimum_required):\n  CMake 3.22 or higher is required.  You are running version 3.16.3"

- id: cmake-variable-notfound
  regex: 'but they are set to NOTFOUND\.\s+Please set them[^:]*:\s+(?:\S*/)?(?P<variable>\w+)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      CMake could not locate the library or header behind `{{ variable }}`. Install its development
      package, or pass the full path with `-D{{ variable }}=`, then delete `CMakeCache.txt` and
      configure again. If the variable belongs to an optional feature, turning that feature off also
      works.
    zh: >-
      CMake 没有找到 `{{ variable }}` 对应的库或头文件。请安装相应的开发包，或用 `-D{{ variable }}=` 指定完整路径，然后删除 `CMakeCache.txt` 重新配置。如果它属于某个可选功能，也可以关闭该功能。
  variants:
    - when: {variable: cublas_device}
      advice:
        en: >-
          CUDA 10 dropped the cuBLAS device library, and old CMake releases still look for it.
          Upgrade CMake (`python -m pip install -U cmake`) and configure again in an empty build
          folder.
        zh: >-
          CUDA 10 移除了 cuBLAS device 库，而旧版 CMake 仍会查找它。请升级 CMake（`python -m pip install -U cmake`），再在空的构建目录中重新配置。
      examples: "CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\nPlease set them or make sure they are set and tested correctly in the CMake files:\nCUDA_cublas_device_LIBRARY (ADVANCED)"
  fallback: true
  provenance:
    - https://github.com/innerlee/setup/issues/20
    - https://github.com/weigao95/surfelwarp/issues/22
  examples: "CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\nPlease set them or make sure they are set and tested correctly in the CMake files:\nCODEC_LIBRARY"

- id: cmake-download-failed
  regex: 'Each download failed!(?:\s+error: downloading \S+ failed\s+status_code: (?P<status>\d+))?'
  certainty: hint
  speculative: true
  advice:
    en: >-
      CMake could not fetch a dependency; `status_string` in the lines that follow gives the reason.
      For a timeout or an unresolved host, export `http_proxy` and `https_proxy` in the shell that
      runs the build. `Unsupported protocol` means that this CMake was built without TLS, so install
      an official build. A 404 means that no such file is published for this version or platform.
    zh: >-
      CMake 下载依赖失败，原因见随后几行的 `status_string`。如果是超时或域名解析失败，请在执行编译的 shell 中设置 `http_proxy` 和 `https_proxy`。`Unsupported protocol` 表示这个 CMake 编译时未启用 TLS，请换用官方版本。404 则表示该版本或平台没有发布这个文件。
  variants:
    - when: {status: '^(?:6|7|28|35|56)$'}
      advice:
        en: >-
          The build downloads a dependency, and this machine could not reach the server or lost the
          connection. Export `http_proxy` and `https_proxy` in the shell that runs the build (CMake
          does not read Git's proxy setting), then build again.
        zh: >-
          编译过程需要下载依赖，但本机连不上该服务器或连接中断。请在执行编译的 shell 中设置 `http_proxy` 和 `https_proxy`（CMake 不读取 Git 的代理配置），然后重新编译。
      examples:
        - "CMake Error at download-codec.cmake:159 (message):\n  Each download failed!\n    error: downloading 'https://example.com/codec.tgz' failed\n    status_code: 28"
    - when: {status: '^1$'}
      certainty: fix
      advice:
        en: >-
          This CMake was built without TLS, so it cannot download from `https://` addresses. Install
          an official build (for example `python -m pip install -U cmake`) and configure again in an
          empty build folder.
        zh: >-
          这个 CMake 编译时未启用 TLS，无法下载 `https://` 地址。请换用官方版本（如 `python -m pip install -U cmake`），清空构建目录后重新配置。
      examples:
        - "CMake Error at download-codec.cmake:159 (message):\n  Each download failed!\n    error: downloading 'https://example.com/codec.tgz' failed\n    status_code: 1"
  fallback: true
  provenance:
    - https://github.com/microsoft/vcpkg/issues/1224
    - https://github.com/dr-bill-c/MYSTRAN/pull/33
  examples: "CMake Error at download-codec.cmake:159 (message):\n  Each download failed!"

- id: cmake-submodule-missing
  regex: 'CMake Error at .*\(add_subdirectory\):\s+The source directory\s+\S.*\s+does not contain a CMakeLists\.txt file'
  unless_regex: 'submodule update|--recurs|_deps/'
  certainty: hint
  advice:
    en: >-
      If `.gitmodules` lists that folder, it is a submodule that was not fetched. Run `git submodule
      update --init --recursive` in the repository and configure again. GitHub's ZIP downloads leave
      submodules out, so use `git clone --recursive` instead.
    zh: >-
      如果 `.gitmodules` 中列有这个目录，说明它是尚未拉取的子模块。请在仓库中执行 `git submodule update --init --recursive` 后重新配置。GitHub 的 ZIP 包不含子模块，请改用 `git clone --recursive`。
  provenance:
    - https://github.com/hpcgarage/spatter/issues/66
    - https://github.com/JanosGit/Schrammel_OJD/issues/31
  examples:
    - "CMake Error at CMakeLists.txt:20 (add_subdirectory):\n  The source directory\n\n    /src/app/third_party/fmt\n\n  does not contain a CMakeLists.txt file."
  near_misses:
    - 'CMake Error: The source directory "/src" does not appear to contain CMakeLists.txt.'

- id: cmake-no-nmake
  regex: 'Running\s+''nmake'' ''-\?''\s+failed with'
  advice:
    en: >-
      CMake chose NMake, its default on Windows when it finds no Visual Studio, and `nmake` is not
      on `PATH`. Install Visual Studio or its Build Tools with the "Desktop development with C++"
      workload and build from the x64 Native Tools Command Prompt. To use MinGW instead, pass `-G
      "MinGW Makefiles"`. Either way, delete `CMakeCache.txt` first.
    zh: >-
      CMake 选用了 NMake（在 Windows 上找不到 Visual Studio 时的默认选择），但 `PATH` 中没有 `nmake`。请安装 Visual Studio 或 Build Tools 并勾选“使用 C++ 的桌面开发”，然后在 x64 Native Tools Command Prompt 中编译；如果想用 MinGW，请加上 `-G "MinGW Makefiles"`。重新配置前请先删除 `CMakeCache.txt`。
  outranks: [compiler-missing, pip-source-build]
  provenance:
    - https://github.com/antimatter15/alpaca.cpp/issues/35
    - https://github.com/lharri73/PySimlink/issues/19
    - https://github.com/thebrowsercompany/windows-samples/issues/9
  examples: "CMake Error at CMakeLists.txt:2 (project):\n  Running\n\n   'nmake' '-?'\n\n  failed with:\n\n   no such file or directory"
  near_misses: "NMAKE : fatal error U1077: 'cl.exe' : return code '0x2'"

- id: cmake-cache-moved
  regex: 'The current CMakeCache\.txt directory .* is different than the directory'
  advice:
    en: >-
      This build folder was configured at another path: it was moved, mounted into a container or
      shipped with the source. Delete `CMakeCache.txt` and the `CMakeFiles` folder beside it, then
      configure again.
    zh: >-
      这个构建目录是在另一个路径下配置的，之后被移动、挂载进了容器，或是随源码一起带来的。请删除 `CMakeCache.txt` 和它旁边的 `CMakeFiles` 目录，再重新配置。
  provenance:
    - https://github.com/EOSIO/eos/issues/4885
    - https://github.com/sidd-kishan/PicoPiFi/issues/1
  examples: "CMake Error: The current CMakeCache.txt directory /src/build/CMakeCache.txt is different than the directory /old/build where CMakeCache.txt was created."
