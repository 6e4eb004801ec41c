# C++: the standard library across compiler versions, and oversized object files.

- id: gcc-filesystem-header
  regex: '(?:fatal error|致命错误): ?filesystem: ?(?:No such file or directory|没有那个文件或目录)'
  unless_said: 'experimental/filesystem'
  advice:
    en: >-
      `<filesystem>` arrived in GCC 8, so the compiler in use is older. Install GCC 9 or later (8 also
      needs `-lstdc++fs`), point `CC` and `CXX` at it, and build in an empty folder so that the old
      compiler is not cached.
    zh: >-
      `<filesystem>` 从 GCC 8 起才提供，说明当前使用的编译器更旧。请安装 GCC 9 及以上版本（GCC 8 还需要加 `-lstdc++fs`），把 `CC` 和 `CXX` 指向它，并在空的构建目录中重新编译，以免沿用缓存的旧编译器。
  provenance:
    - https://github.com/EQMG/Acid/issues/78
    - https://github.com/compiler-explorer/compiler-explorer/issues/2211
  examples: "shop.cpp:3:10: fatal error: filesystem: No such file or directory"
  near_misses: "shop.cpp:3:10: fatal error: boost/filesystem.hpp: No such file or directory"

- id: gcc-filesystem-library
  regex: 'undefined reference to .std::(?:experimental::)?filesystem::(?:v1::)?(?:__cxx11::)?path::_M_split_cmpts\(\)'
  unless_regex: 'stdc\+\+fs|path::_List|@GLIBCXX'
  advice:
    en: >-
      GCC 8 keeps `std::filesystem` in a separate library, as all versions do for
      `std::experimental::filesystem`. Put `-lstdc++fs` at the end of the link command, or add
      `stdc++fs` to `target_link_libraries` in CMake. From GCC 9, `std::filesystem` needs no flag.
    zh: >-
      GCC 8 把 `std::filesystem` 放在单独的库里，`std::experimental::filesystem` 则在各个版本中都是如此。请在链接命令末尾加上 `-lstdc++fs`，或在 CMake 的 `target_link_libraries` 中加入 `stdc++fs`。从 GCC 9 起，`std::filesystem` 不再需要这个参数。
  provenance:
    - https://github.com/compiler-explorer/compiler-explorer/issues/2211
    - https://github.com/SChernykh/p2pool/issues/359
  examples: "shop.cpp:(.text+0x4a): undefined reference to `std::filesystem::__cxx11::path::_M_split_cmpts()'"
  near_misses: "shop.cpp:(.text+0x4a): undefined reference to `shop::load(std::filesystem::__cxx11::path const&)'"

- id: gcc-limits-header
  regex: 'error: ''numeric_limits'' is not a member of ''std'''
  unless_said: '<limits>'
  advice:
    en: >-
      The file uses `std::numeric_limits` without its header, which since GCC 11 is less often pulled
      in by others. Add `#include <limits>` to the file in the error, or build with
      `CXXFLAGS="-include limits"` until it is fixed.
    zh: >-
      该文件使用了 `std::numeric_limits` 却没有包含对应的头文件，而从 GCC 11 起，不少标准头文件不再间接包含它。请在报错的文件中加上 `#include <limits>`；修复之前也可以设置 `CXXFLAGS="-include limits"`。
  provenance:
    - https://github.com/NewStrangeWorlds/FastChem/issues/3
    - https://github.com/su2code/SU2/issues/1293
  examples: "shop.cpp:2:24: error: ‘numeric_limits’ is not a member of ‘std’"

- id: windows-object-too-big
  regex:
    - '(?P<msvc>C1128): ?number of sections exceeded'
    - '\.obj: too many sections \(\d+\)'
  unless: "mbig-obj"
  unless_said: '\b(?:add|pass|set|tri)\w* (?:the )?.?/bigobj'
  advice:
    en: >-
      The object file has more sections than the default Windows format allows, as happens in debug
      builds of heavily templated code. With MinGW, add `-Wa,-mbig-obj` to the C++ flags, or try a
      release build.
    zh: >-
      目标文件的节数超过了 Windows 默认格式的上限，常见于大量使用模板的代码的调试构建。使用 MinGW 时，请在 C++ 编译参数中加上 `-Wa,-mbig-obj`，或改用 Release 构建试试。
  variants:
    - when: {msvc: .}
      advice:
        en: >-
          To pass `/bigobj` without editing the project, run `set CL=/bigobj` (in PowerShell,
          `$env:CL="/bigobj"`) and build from that same prompt. To keep it, use
          `add_compile_options(/bigobj)` in CMake, or add it under C/C++ > Command Line in the Visual
          Studio project's properties.
        zh: >-
          不想修改项目的话，可以先执行 `set CL=/bigobj`（PowerShell 中为 `$env:CL="/bigobj"`），再在同一个窗口中编译。要长期生效，请在 CMake 中使用 `add_compile_options(/bigobj)`，或在 Visual Studio 项目属性的“C/C++ > 命令行”中加上 `/bigobj`。
      examples: "shop.cpp : fatal error C1128: number of sections exceeded object file format limit: compile with /bigobj"
  provenance:
    - https://github.com/modern-cmake/cppfront/pull/197
    - https://github.com/vcmi/vcmi/pull/4923
    - https://github.com/zhangty019/S3_DeformFDM/issues/4
  examples: "as.exe: shop.cpp.obj: too many sections (40575)\nFatal error: can't close shop.cpp.obj: File too big"
