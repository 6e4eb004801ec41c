# Java builds: finding javac, source encodings and old Gradle scripts.

- id: maven-no-compiler
  match: "No compiler is provided in this environment"
  unless_said: 'JAVA_HOME'
  advice:
    en: >-
      The Java that runs Maven has no compiler, even if a JDK is installed elsewhere; `mvn -version`
      shows which one it is. Set `JAVA_HOME` to the top folder of a full JDK, the one with
      `bin/javac`, and open a new terminal. An IDE or CI job has its own JDK setting.
    zh: >-
      运行 Maven 的那份 Java 不带编译器，即使别处装有 JDK 也是如此；可用 `mvn -version` 查看它用的是哪一份。请把 `JAVA_HOME` 设为完整 JDK 的根目录（其中有 `bin/javac`），再打开新的终端。IDE 和 CI 任务有各自的 JDK 设置。
  provenance: https://github.com/mybedhome/my-notes/issues/89
  examples: "[ERROR] No compiler is provided in this environment. Perhaps you are running on a JRE rather than a JDK?"

- id: java-source-encoding
  regex:
    - 'unmappable character (?:\(0x\w+\) )?for encoding (?:GBK|(?:US-)?ASCII|(?:Cp|windows-)125\d)'
    - '编码 ?GBK ?的不可映射字符'
  unless_said: 'sourceEncoding|options\.encoding|-encoding|file\.encoding'
  advice:
    en: >-
      The sources are almost certainly UTF-8, but Java read them in the system's encoding. For Maven,
      set the property `project.build.sourceEncoding` to `UTF-8`. For Gradle, set `options.encoding =
      'UTF-8'` on both the `JavaCompile` and the `Javadoc` tasks. With plain `javac`, pass `-encoding
      UTF-8`.
    zh: >-
      源文件几乎可以肯定是 UTF-8 编码，但 Java 按系统默认编码读取了它们。Maven 请把 `project.build.sourceEncoding` 属性设为 `UTF-8`；Gradle 请给 `JavaCompile` 和 `Javadoc` 任务都设置 `options.encoding = 'UTF-8'`；直接使用 `javac` 时请加上 `-encoding UTF-8`。
  provenance:
    - https://github.com/luckybilly/CC/issues/130
    - https://github.com/c0ny1/FastjsonExploit/issues/2
  examples:
    - "Shop.java:3: error: unmappable character (0xAD) for encoding GBK"
    - "Shop.java:3: 错误: 编码 GBK 的不可映射字符 (0xAD)"
  near_misses: "Shop.java:3: error: unmappable character (0xD6) for encoding UTF-8"

- id: gradle-compile-removed
  regex: 'Could not find method (?:compile|testCompile)\(\) for arguments .*DefaultDependencyHandler'
  # Before Gradle 7, the same error means that no Java or Android plugin is applied to the project.
  unless_regex:
    - '\bgradle(?: version)?[ :/-]+[1-6]\.\d|evaluating root project(?s:.*)com\.android'
    - 'Error:\(\d+, \d+\) Could not find method|DefaultDependencyHandler_Decorated'
  unless_said: '\bimplementation\b'
  advice:
    en: >-
      Gradle 7 removed `compile` and `testCompile`. In the build file that the error names, write
      `implementation` and `testImplementation` instead. If that file is in `node_modules`, update
      the package or keep the edit with `patch-package`. An old project may build unchanged with its
      own `./gradlew`.
    zh: >-
      Gradle 7 移除了 `compile` 和 `testCompile`。请在报错指出的构建文件中把它们改为 `implementation` 和 `testImplementation`。如果该文件在 `node_modules` 里，请升级对应的包，或用 `patch-package` 保留这处修改。旧项目用它自带的 `./gradlew` 也许无需改动就能构建。
  provenance:
    - https://github.com/AlexanderZaytsev/react-native-i18n/issues/309
    - https://github.com/bernie-g/geckolib-core/pull/5
  examples: "> Could not find method compile() for arguments [com.example:tint:1.0] on object of type org.gradle.api.internal.artifacts.dsl.dependencies.DefaultDependencyHandler."
  near_misses:
    - "Gradle 4.10\n> Could not find method compile() for arguments [com.example:tint:1.0] on object of type org.gradle.api.internal.artifacts.dsl.dependencies.DefaultDependencyHandler."
    - 'Error:(15, 0) Could not find method compile() for arguments [com.example:tint:1.0] on object of type org.gradle.api.internal.artifacts.dsl.dependencies.DefaultDependencyHandler.'
