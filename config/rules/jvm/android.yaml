# Native code on Android: the NDK, and packaging and loading JNI libraries.

- id: android-ndk-missing
  regex: '(?-i:NDK not configured)\.|No version of NDK matched the requested version'
  unless_said: 'ndkVersion'
  advice:
    en: >-
      Gradle wants one exact NDK version, so having another installed is not enough. Install the
      one that the error or `ndkVersion` names (SDK Manager > SDK Tools > Show Package Details > NDK),
      or set `ndkVersion` in the module's `android { }` block to one that you have. Remove any stale
      `ndk.dir` from `local.properties`.
    zh: >-
      Gradle 需要特定版本的 NDK，只装了其他版本是不够的。请安装报错或 `ndkVersion` 中指定的版本（SDK Manager > SDK Tools > Show Package Details > NDK），或在模块的 `android { }` 中把 `ndkVersion` 设为已安装的版本。如果 `local.properties` 里有失效的 `ndk.dir`，请删掉。
  provenance:
    - https://github.com/mozilla/rust-android-gradle/issues/29
    - https://github.com/boyan01/flutter-netease-music/issues/126
  examples:
    - "> NDK not configured. Download it with SDK manager. Preferred NDK version is '21.1.6352462'."
    - "> No version of NDK matched the requested version 20.0.5594570. Versions available locally: 21.3.6528147"
  near_misses: "I left the Android NDK not configured in ./configure, and the build fails."

- id: android-ndk-toolchain-removed
  match: "No toolchains found in the NDK toolchains folder for ABI with prefix"
  advice:
    en: >-
      The project's Android Gradle Plugin looks for a toolchain folder that newer NDKs no longer
      have. Upgrade `com.android.tools.build:gradle` along with Gradle, or install an NDK as old as
      the project and select it with `ndk.dir` in `local.properties`.
    zh: >-
      项目所用的 Android Gradle 插件要找的工具链目录在新版 NDK 中已被移除。请升级 `com.android.tools.build:gradle` 和 Gradle，或安装与项目同时期的旧版 NDK，并在 `local.properties` 中用 `ndk.dir` 指定它。
  source: https://github.com/android/ndk/issues/878
  provenance: https://github.com/bitrise-steplib/steps-install-missing-android-tools/issues/45
  examples: "No toolchains found in the NDK toolchains folder for ABI with prefix: arm-linux-androideabi"

- id: android-lld-symtab
  regex: '(?:found|invalid) local symbol ''_*(?:bss_start|bss_end|edata|end)_*'' in global part of symbol table'
  context_regex: 'android|\bndk|arm64-v8a|armeabi|安卓'
  advice:
    en: >-
      The prebuilt `.so` was made by an old linker, and LLD, the default since NDK r22, rejects its
      symbol table. Build with NDK r21 or earlier (such as `ndkVersion "21.1.6352462"` in the
      module's `build.gradle`). To stay on a newer NDK, rebuild that library with it.
    zh: >-
      这个预编译的 `.so` 由旧版链接器生成，而 NDK 从 r22 起默认使用的 LLD 不接受它的符号表。请改用 r21 或更早的 NDK（如在模块的 `build.gradle` 中设置 `ndkVersion "21.1.6352462"`）。如果必须使用新版 NDK，请用它重新编译这个库。
  outranks: [android-library-missing]
  provenance:
    - https://github.com/PaddlePaddle/Paddle-Lite-Demo/issues/315
    - https://github.com/githubhaohao/NDK_OpenGLES_3_0/issues/5
  examples:
    - "ld: error: found local symbol '_edata' in global part of symbol table in file libs/arm64-v8a/libcodec.so"
    - "ld.lld: error: libs/arm64-v8a/libcodec.so: invalid local symbol '__bss_start__' in global part of symbol table"
  near_misses: "ld.lld: error: /usr/lib/libcodec.so: invalid local symbol '_end' in global part of symbol table"

- id: android-libcxx-missing
  regex: 'library "libc\+\+_shared\.so" not found|couldn''t find "libc\+\+_shared\.so"'
  # A crash on only some devices in the field is not a packaging mistake.
  unless_regex: 'crashlytics|bugly|play console'
  unless_said: '\b(?:some|few|certain) (?:devices|users|phones)|部分(?:机型|手机|设备|用户)'
  advice:
    en: >-
      Android does not provide `libc++_shared.so`, so it has to ship with your code. In an app, pass
      `-DANDROID_STL=c++_shared` in Gradle's CMake `arguments`, or copy the NDK's file for each ABI
      into `jniLibs`. Under `adb shell`, push it next to the program and add that folder to
      `LD_LIBRARY_PATH`.
    zh: >-
      Android 系统不自带 `libc++_shared.so`，需要随程序一起提供。在 App 中，请在 Gradle 的 CMake `arguments` 里加上 `-DANDROID_STL=c++_shared`，或把 NDK 中各 ABI 对应的这个文件复制到 `jniLibs`。通过 `adb shell` 运行时，请把它推送到程序所在目录，并把该目录加入 `LD_LIBRARY_PATH`。
  outranks: [android-library-missing]
  source: https://github.com/android/ndk/issues/835
  provenance:
    - https://github.com/sureshjoshi/android-ndk-swig-example/issues/17
    - https://github.com/android/ndk/issues/173
  examples:
    - 'CANNOT LINK EXECUTABLE "./demo": library "libc++_shared.so" not found'
    - 'java.lang.UnsatisfiedLinkError: dlopen failed: library "libc++_shared.so" not found'
  near_misses:
    - 'CANNOT LINK EXECUTABLE "./demo": cannot locate symbol "f" referenced by "libc++_shared.so"'
    - "It happens only on some devices.\njava.lang.UnsatisfiedLinkError: dlopen failed: library \"libc++_shared.so\" not found"

- id: android-library-missing
  regex:
    - 'UnsatisfiedLinkError: dlopen failed: library "(?P<library>lib[\w+.-]+\.so)" not found'
    - 'UnsatisfiedLinkError: dalvik\.system\.\w+ClassLoader.* couldn''t find "(?P<library>lib[\w+.-]+\.so)"'
  # System and vendor libraries are not the app's to package, and field crashes have other causes.
  unless_regex:
    - '"lib(?:OpenCL[\w-]*|GLES_mali|[ac]dsprpc|cutils|utils|hardware|binder|nativehelper|neuralnetworks|nativewindow|vulkan|pthread|rt|android_runtime)\.so" not found'
    - 'crashlytics|bugly|play console'
  unless_said: 'jniLibs|abiFilters|\b(?:some|few|certain) (?:devices|users|phones)|部分(?:机型|手机|设备|用户)'
  certainty: hint
  advice:
    en: >-
      The APK probably has no `{{ library }}` for the ABI that this device uses; look under `lib/`
      with Build > Analyze APK. A prebuilt library belongs in `src/main/jniLibs/ABI/`, for example
      `arm64-v8a`. Android loads from one ABI folder only, so limit `abiFilters` to those for which
      you have every library. An x86 emulator may need a build of its own.
    zh: >-
      APK 中很可能没有适用于该设备 ABI 的 `{{ library }}`，可用 Build > Analyze APK 查看 `lib/` 目录。预编译库应放在 `src/main/jniLibs/ABI/` 下，如 `arm64-v8a`。Android 只从一个 ABI 目录加载，因此请在 `abiFilters` 中只保留库文件齐全的 ABI。x86 模拟器可能需要单独编译的库。
  provenance:
    - https://www.neotechsoftware.com/blog/native-libraries-part-i-common-pitfalls
    - https://github.com/PaddlePaddle/Paddle-Lite-Demo/issues/315
    - https://github.com/arthenica/ffmpeg-kit/issues/113
  examples:
    - 'java.lang.UnsatisfiedLinkError: dlopen failed: library "libpaddle_lite_jni.so" not found'
    - 'java.lang.UnsatisfiedLinkError: dalvik.system.PathClassLoader[DexPathList[[zip file "base.apk"]]] couldn''t find "libNative.so"'
  near_misses:
    - 'java.lang.UnsatisfiedLinkError: dlopen failed: library "libOpenCL.so" not found'
    - "It happens only on some devices.\njava.lang.UnsatisfiedLinkError: dlopen failed: library \"libcodec.so\" not found"

- id: android-duplicate-so
  regex: '(?:More than one file was found with OS independent path|\d+ files found with path) ''lib/[\w-]+/libc\+\+_shared\.so'
  unless: "pickFirst"
  advice:
    en: >-
      Several modules or dependencies each bring a copy of the C++ runtime, and an APK holds only
      one. Add `packagingOptions { pickFirst '**/libc++_shared.so' }` to the app's `android { }`
      block. If a symbol is then missing at run time, keep the copy from the newest NDK.
    zh: >-
      多个模块或依赖各自带了一份 C++ 运行库，而 APK 中只能保留一份。请在 App 的 `android { }` 中加上 `packagingOptions { pickFirst '**/libc++_shared.so' }`。如果之后运行时提示缺少符号，请保留来自最新 NDK 的那一份。
  provenance:
    - https://github.com/didi/Hummer/issues/122
    - https://github.com/KwaiAppTeam/KOOM/issues/204
  examples:
    - "> More than one file was found with OS independent path 'lib/arm64-v8a/libc++_shared.so'"
    - "> 2 files found with path 'lib/x86/libc++_shared.so' from inputs:"
  near_misses: "> More than one file was found with OS independent path 'META-INF/LICENSE'"
