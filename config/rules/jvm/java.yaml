# The JVM, Maven, Gradle and Android builds.

- id: java-runtime-too-old
  regex:
    - 'more recent version of the Java Runtime \(class file version (?P<class_version>\d+)'
    - 'UnsupportedClassVersionError: .*Unsupported major\.minor version (?P<class_version>\d+)'
    - '(?:class file has wrong version|类文件具有错误的版本) (?P<class_version>\d+)'
  certainty: fix
  advice:
    en: >-
      The code has class file version `{{ class_version }}`, which is too new for the Java that
      loads it (52 is Java 8, 55 is 11, 61 is 17, 65 is 21, 69 is 25). Install that Java or a later
      one and point `JAVA_HOME` and `PATH` (or the IDE's JDK) at it, or use a release of the library
      built for your Java.
    zh: >-
      这段代码的 class 文件版本为 `{{ class_version }}`，高于当前 Java 所支持的版本（52 对应 Java 8，55 对应 11，61 对应 17，65 对应 21，69 对应 25）。请安装对应或更高版本的 Java，并让 `JAVA_HOME` 和 `PATH`（或 IDE 的 JDK）指向它；或改用支持当前 Java 版本的库版本。
  provenance:
    - https://github.com/secure-software-engineering/FlowDroid/issues/773
    - https://github.com/vinceglb/FileKit/issues/530
  examples:
    - "java.lang.UnsupportedClassVersionError: demo/Main has been compiled by a more recent version of the Java Runtime (class file version 61.0)"
    - "error: class file has wrong version 55.0, should be 52.0"
    - '类文件具有错误的版本 61.0, 应为 52.0'

- id: java-compiler-too-old
  regex:
    - '(?:invalid (?:target|source) release|无效的(?:目标|源)发行版): ?(?P<release>[1-3]\d)\b'
    - 'release version (?P<release>[1-3]\d) not supported'
    - '不支持发行版本 ?(?P<release>[1-3]\d)\b'
  unless: "--enable-preview"
  certainty: fix
  advice:
    en: >-
      The build targets Java `{{ release }}` but runs on an older JDK. Install that JDK and point
      `JAVA_HOME` (and the IDE's project JDK) at it. `mvn -version` or `./gradlew -version` shows
      the JDK in use, which can differ from `java -version`.
    zh: >-
      项目的目标版本是 Java `{{ release }}`，但构建所用的 JDK 更旧。请安装对应的 JDK，并让 `JAVA_HOME`（以及 IDE 的项目 JDK）指向它。可用 `mvn -version` 或 `./gradlew -version` 查看实际使用的 JDK，它可能与 `java -version` 不同。
  provenance: https://github.com/jitpack/jitpack.io/issues/5440
  examples:
    - "[ERROR] Fatal error compiling: invalid target release: 21"
    - "error: release version 17 not supported"
    - '错误: 不支持发行版本 17'
  near_misses:
    - "error: release version 5 not supported"
    - '错误: 不支持发行版本 5'

- id: java-source-too-old
  regex:
    - '(?:Source|Target) option (?:1\.)?[5-7] is no longer supported'
    - '不再支持(?:源|目标)选项 ?(?:1\.)?[5-7]\b'
  unless_said: 'maven\.compiler\.|sourceCompatibility'
  advice:
    en: >-
      The build targets a Java so old that this JDK has dropped it; old Maven plugins default to
      Java 5. Set `maven.compiler.source` and `maven.compiler.target` to `8` in `pom.xml`, along with
      any `<source>` and `<target>` there (in Gradle, `sourceCompatibility` and
      `targetCompatibility`). To leave the project as it is, build with JDK 8.
    zh: >-
      项目的目标 Java 版本过旧，当前 JDK 已不再支持（旧版 Maven 插件默认使用 Java 5）。请在 `pom.xml` 中把 `maven.compiler.source`、`maven.compiler.target` 以及已有的 `<source>`、`<target>` 都设为 `8`（Gradle 中为 `sourceCompatibility` 和 `targetCompatibility`）。若不想改动项目，请用 JDK 8 构建。
  source: https://bugs.openjdk.org/browse/JDK-8293047
  provenance: https://jasonfavrod.com/maven-setting-compiler-version/
  examples:
    - "[ERROR] Source option 5 is no longer supported. Use 7 or later."
    - "[ERROR] 不再支持源选项 7。请使用 8 或更高版本。"
  near_misses: "warning: [options] source value 8 is obsolete and will be removed in a future release"

- id: java-closed-module
  regex: 'module (?P<module>(?:java|jdk)\.[\w.]+) does not "(?:opens|exports) (?P<package>[\w.]+)" to unnamed module'
  unless: "--add-opens"
  certainty: fix
  advice:
    en: >-
      Since Java 16 the JDK blocks reflection into its own packages. Upgrade the library that does
      it (see the stack trace), or start the JVM with `--add-opens {{ module }}/{{ package
      }}=ALL-UNNAMED`.
    zh: >-
      从 Java 16 起，JDK 默认禁止通过反射访问其内部成员。请升级执行该反射的库（见调用栈），或在启动 JVM 时加上 `--add-opens {{ module }}/{{ package }}=ALL-UNNAMED`。
  provenance:
    - https://access.redhat.com/solutions/7129535
    - https://cnblogs.com/stcweb/articles/15114266.html
  examples:
    - 'java.lang.reflect.InaccessibleObjectException: Unable to make field accessible: module java.base does not "opens java.time" to unnamed module'
    - 'java.lang.reflect.InaccessibleObjectException: Unable to make method accessible: module java.base does not "exports jdk.internal.loader" to unnamed module'

- id: java-jaxb-removed
  regex:
    - '(?:NoClassDefFoundError|ClassNotFoundException): javax[./]xml[./]bind[./]'
    - 'package javax\.xml\.bind[\w.]* does not exist'
    - '程序包 ?javax\.xml\.bind[\w.]* ?不存在'
    - 'Unable to load class ''javax\.xml\.bind\.'
  certainty: fix
  advice:
    en: >-
      JAXB (`javax.xml.bind`) was removed from the JDK in Java 11. Add
      `jakarta.xml.bind:jakarta.xml.bind-api` and `org.glassfish.jaxb:jaxb-runtime`, both at 2.3.x,
      since later versions use the `jakarta` package. For a tool that you cannot change, upgrade it
      or run it on Java 8.
    zh: >-
      JAXB（`javax.xml.bind`）已在 Java 11 中从 JDK 移除。请添加 `jakarta.xml.bind:jakarta.xml.bind-api` 和 `org.glassfish.jaxb:jaxb-runtime` 依赖，两者都用 2.3.x 版本（更高版本改用了 `jakarta` 包名）。若是无法修改的工具，请升级它或改用 Java 8 运行。
  provenance:
    - https://github.com/eclipse-ee4j/jaxb-ri/issues/1235
    - https://github.com/SwitchEV/RISE-V2G/issues/57
  examples:
    - "java.lang.NoClassDefFoundError: javax/xml/bind/DatatypeConverter"
    - '[ERROR] Util.java:[3,22] 程序包javax.xml.bind不存在'
    - "Unable to load class 'javax.xml.bind.JAXBException'."

- id: java-lombok-too-old
  match:
    - "JCTree$JCImport does not have member field"
    - "com.sun.tools.javac.code.TypeTag :: UNKNOWN"
    - "com.sun.tools.javac.tree.JCTree qualid"
  regex: 'class lombok\.javac\.\S+ .*cannot access class com\.sun\.tools\.javac'
  certainty: fix
  advice:
    en: >-
      An annotation processor, nearly always Lombok, is too old for this JDK. Upgrade Lombok to its
      latest release (JDK 21 needs at least 1.18.30), including any copy in the annotation processor
      path, or build with the JDK that the project names.
    zh: >-
      某个注解处理器（几乎总是 Lombok）版本过旧，不支持当前 JDK。请把 Lombok 升级到最新版本（JDK 21 至少需要 1.18.30），注解处理器路径中的版本也要一并更新；或改用项目指定的 JDK 构建。
  outranks: [java-version-conflict]
  provenance:
    - https://github.com/apache/shardingsphere/issues/33177
    - https://github.com/projectlombok/lombok/issues/530
  examples:
    - "java.lang.NoSuchFieldError: Class com.sun.tools.javac.tree.JCTree$JCImport does not have member field 'com.sun.tools.javac.tree.JCTree qualid'"
    - "编译失败：'com.sun.tools.javac.tree.JCTree qualid'"

- id: java-version-conflict
  regex: 'java\.lang\.NoSuchMethodError: (?:''\S+ )?(?:com|org|io|net|okhttp3|okio|scala|kotlin|kotlinx)\.[\w.$<>]+\('
  unless_regex: 'dependency:tree|\bshad(?:ed|ing)\b|(?:version|dependency|classpath) conflict'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The class found at run time probably comes from another version of its library than the caller
      was compiled against. Look for competing versions with `mvn dependency:tree -Dverbose` or
      `./gradlew dependencies`, and align or exclude them. `-verbose:class` shows which JAR was
      loaded, including one that the server supplies.
    zh: >-
      运行时加载的类，其所属库的版本很可能与调用方编译时所用的不同。请用 `mvn dependency:tree -Dverbose` 或 `./gradlew dependencies` 查找冲突的版本，并统一或排除。加上 `-verbose:class` 可查看实际加载的 JAR，包括运行环境自带的。
  fallback: true
  provenance:
    - https://github.com/GoogleCloudPlatform/cloud-opensource-java/blob/51b56f138abf1ea650069461755a721598390bc8/docs/what-is-a-diamond-dependency-conflict.md
    - https://github.com/wechatpay-apiv3/wechatpay-apache-httpclient/pull/128
  examples: "java.lang.NoSuchMethodError: 'void com.example.Codec.reset(int)'"
  near_misses: "java.lang.NoSuchMethodError: java.nio.ByteBuffer.flip()Ljava/nio/ByteBuffer;"

- id: java-build-heap-full
  match:
    - "Java heap space"
    - "GC overhead limit exceeded"
    - "JVM heap space is exhausted"
  context:
    - "Execution failed for task"
    - "Failed to execute goal"
    - "FAILURE: Build failed"
    - "* What went wrong:"
  unless_regex: '-Xmx|\bleak'
  certainty: hint
  advice:
    en: >-
      The JVM that runs the build reached its heap limit. For Gradle, put
      `org.gradle.jvmargs=-Xmx4g` in `gradle.properties`; for Maven, set `MAVEN_OPTS=-Xmx4g`. Tests
      run in their own JVM, which takes `maxHeapSize` (Gradle) or `argLine` (Maven).
    zh: >-
      执行构建的 JVM 达到了堆内存上限。Gradle 请在 `gradle.properties` 中设置 `org.gradle.jvmargs=-Xmx4g`，Maven 请设置 `MAVEN_OPTS=-Xmx4g`。测试运行在单独的 JVM 中，需通过 `maxHeapSize`（Gradle）或 `argLine`（Maven）调整。
  source: https://docs.oracle.com/javase/8/docs/technotes/guides/troubleshoot/memleaks002.html
  examples:
    - "Execution failed for task ':app:packageDebug'.\n> java.lang.OutOfMemoryError: Java heap space"
    - "* What went wrong:\nOut of memory. Java heap space"
  near_misses: "The server dies on a large upload:\njava.lang.OutOfMemoryError: Java heap space"

- id: java-certificate
  match:
    - "PKIX path building failed"
    - "unable to find valid certification path to requested target"
  unless_regex:
    - 'validity check failed|CertificateExpired'
  certainty: hint
  advice:
    en: >-
      Java has its own trust store, and it lacks the CA of this server or of a company proxy. Import
      that CA into the JDK that fails with `keytool -importcert -cacerts -alias my-ca -file ca.pem`
      (on Java 8, `-keystore` with the path of `cacerts`). For a public site, update an old JDK and
      check that the server sends its intermediate certificates.
    zh: >-
      Java 使用独立的信任库，其中缺少该服务器或公司代理的 CA。请在出错的那个 JDK 中执行 `keytool -importcert -cacerts -alias my-ca -file ca.pem` 导入（Java 8 需用 `-keystore` 指定 `cacerts` 的路径）。若访问的是公网站点，请升级过旧的 JDK，并确认服务器发送了中间证书。
  outranks: [bazel-download-failed]
  provenance:
    - https://www.simplified.guide/java/java-ca-certificate-import-truststore
    - https://www.golinuxcloud.com/find-java-cacerts-file-application/
  examples: "javax.net.ssl.SSLHandshakeException: PKIX path building failed"
  near_misses:
    - "PKIX path building failed\njava.security.cert.CertificateExpiredException: NotAfter"

- id: maven-http-blocked
  match:
    - "Blocked mirror for repositories"
    - "from/to maven-default-http-blocker"
  certainty: fix
  advice:
    en: >-
      Maven 3.8.1 and later block repositories with `http://` addresses. Change the one named in the
      error to `https://`. If a dependency declares it, upgrade that dependency or add an HTTPS
      `<mirror>` for its id in `~/.m2/settings.xml`.
    zh: >-
      Maven 3.8.1 及以上版本默认禁用 `http://` 仓库。请把报错中的仓库地址改为 `https://`。若该仓库由某个依赖声明，请升级该依赖，或在 `~/.m2/settings.xml` 中为其 id 配置一个 HTTPS 的 `<mirror>`。
  provenance:
    - https://github.com/apache/maven/issues/7964
    - https://github.com/seedstack/seed/pull/288
  examples: "[ERROR] Blocked mirror for repositories: [old (http://example.com/repo, default, releases)]"

- id: gradle-jdk-too-new
  match:
    - "Unsupported class file major version"
    - 'Could not initialize class org.codehaus.groovy.vmplugin.v7.Java7'
  context_regex:
    - '_BuildScript_|Could not compile (?:build|settings) file|Could not open \w+ (?:generic|remapped) class cache|Starting a Gradle Daemon[^\n]*\s+java\.lang\.NoClassDefFoundError|What went wrong:\s+Could not initialize class org\.codehaus\.groovy'
    - '(?s)gradle.*General error during semantic analysis|General error during semantic analysis.*org\.gradle\.'
  unless: ["compileGroovy", "compileTestGroovy"]
  certainty: fix
  advice:
    en: >-
      This Gradle is too old for the JDK that runs it: Java 17 (class version 61) needs Gradle 7.3,
      Java 21 (65) needs 8.5, and Java 25 (69) needs 9.1. Point `JAVA_HOME` or the IDE's Gradle JDK
      at an older JDK, or raise `distributionUrl` in `gradle-wrapper.properties`.
    zh: >-
      当前 Gradle 版本过旧，不支持运行它的 JDK：Java 17（class 版本 61）需要 Gradle 7.3，Java 21（65）需要 8.5，Java 25（69）需要 9.1。请让 `JAVA_HOME` 或 IDE 的 Gradle JDK 指向较旧的 JDK，或升级 `gradle-wrapper.properties` 中的 `distributionUrl`。
  source: https://docs.gradle.org/userguide/compatibility.html
  provenance: https://github.com/gradle/gradle/issues/12599
  examples:
    - "BUG! exception in phase 'semantic analysis' in source unit '_BuildScript_' Unsupported class file major version 65"
    - "Starting a Gradle Daemon\njava.lang.NoClassDefFoundError: Could not initialize class org.codehaus.groovy.vmplugin.v7.Java7"
    - "$ ./gradlew run\nGeneral error during semantic analysis: Unsupported class file major version 64"
  near_misses:
    - "Gradle plugin fails: java.lang.IllegalArgumentException: Unsupported class file major version 65"
    - "My TestNG suite stops.\njava.lang.NoClassDefFoundError: Could not initialize class org.codehaus.groovy.vmplugin.v7.Java7"
    - "$ groovy run.groovy\nGeneral error during semantic analysis: Unsupported class file major version 64"

- id: android-gradle-jdk
  regex: 'Android Gradle plugin requires Java (?P<java_needed>\d+) to run'
  certainty: fix
  advice:
    en: >-
      Gradle is running on a JDK older than Java `{{ java_needed }}`. In Android Studio, set
      Settings > Build Tools > Gradle > Gradle JDK to the bundled JBR, and update Android Studio if
      that is too old as well. In a terminal or CI, point `JAVA_HOME` at a new enough JDK and confirm
      with `./gradlew -version`.
    zh: >-
      运行 Gradle 的 JDK 低于 Java `{{ java_needed }}`。在 Android Studio 中，请把 Settings > Build Tools > Gradle > Gradle JDK 设为自带的 JBR（若它也过旧，请升级 Android Studio）；在终端或 CI 中，请让 `JAVA_HOME` 指向满足要求的 JDK，并用 `./gradlew -version` 确认。
  source: https://developer.android.com/build/jdks
  examples: "> Android Gradle plugin requires Java 17 to run. You are currently using Java 11."

- id: android-sdk-location
  match: "SDK location not found."
  unless_regex: 'sdk\.dir ?= ?\S|sdk\.dir\b.{0,20} is (?:already )?(?:defined|set)'
  certainty: fix
  advice:
    en: >-
      Gradle cannot find the Android SDK. Put `sdk.dir=` with its absolute path (shown in Android
      Studio's SDK Manager) in `local.properties` beside `settings.gradle`, or set `ANDROID_HOME`. A
      `~` in the path is not expanded, and `sudo` drops the variable.
    zh: >-
      Gradle 找不到 Android SDK。请在 `settings.gradle` 同级的 `local.properties` 中用 `sdk.dir=` 写上 SDK 的绝对路径（可在 Android Studio 的 SDK Manager 中查看），或设置 `ANDROID_HOME`。注意路径中的 `~` 不会被展开，`sudo` 也会丢弃该环境变量。
  provenance:
    - https://github.com/beeware/Python-Android-template/issues/19
    - https://github.com/openedx-unsupported/edx-app-android/issues/945
  examples: "> SDK location not found. Define a valid SDK location with an ANDROID_HOME environment variable"
  near_misses: "> SDK location not found. Define location with sdk.dir\n\nMy file has:\nsdk.dir=/opt/android"

- id: android-namespace
  regex: 'Namespace not specified\. (?:Please )?specify a namespace'
  certainty: fix
  advice:
    en: >-
      Android Gradle Plugin 8 requires a `namespace` in every module. Add it to the `android { }`
      block of the module named in the error, with the `package` value from its
      `AndroidManifest.xml`. If the module is a third-party plugin, upgrade it to a release that has
      one.
    zh: >-
      Android Gradle Plugin 8 要求每个模块都声明 `namespace`。请在报错模块的 `android { }` 块中添加它，取值为该模块 `AndroidManifest.xml` 中的 `package`。若该模块是第三方插件，请升级到已声明 `namespace` 的版本。
  provenance:
    - https://github.com/Tkko/flutter_smart_auth/pull/11
    - https://github.com/Abedalkareem/games_services/issues/118
  examples: "> Namespace not specified. Specify a namespace in the module's build file."

- id: android-duplicate-class
  regex: 'Duplicate class (?:kotlin\.\w+\.(?P<stdlib>jdk[78])\.)?\S+ found in (?:the following )?modules'
  certainty: hint
  advice:
    en: >-
      Two dependencies contain the same class. Run `./gradlew :app:dependencies` to see what brings
      in the two modules that the error names, then align their versions or `exclude` one. If one is
      from `com.android.support` and the other from `androidx`, set `android.enableJetifier=true` in
      `gradle.properties`.
    zh: >-
      两个依赖包含了同一个类。请执行 `./gradlew :app:dependencies`，查看报错中的两个模块由谁引入，然后统一版本或用 `exclude` 排除其中一个。若两者分别来自 `com.android.support` 和 `androidx`，请在 `gradle.properties` 中设置 `android.enableJetifier=true`。
  variants:
    - when: {stdlib: jdk}
      certainty: fix
      advice:
        en: >-
          Kotlin 1.8 merged `kotlin-stdlib-jdk7` and `kotlin-stdlib-jdk8` into `kotlin-stdlib`, and a
          dependency still brings the older ones. Raise the Kotlin Gradle plugin to 1.8 or later, or
          add `implementation(platform("org.jetbrains.kotlin:kotlin-bom:1.8.22"))` to the app's
          dependencies.
        zh: >-
          Kotlin 1.8 把 `kotlin-stdlib-jdk7` 和 `kotlin-stdlib-jdk8` 并入了 `kotlin-stdlib`，而某个依赖仍在引入它们的旧版本。请把 Kotlin Gradle 插件升级到 1.8 及以上版本，或在 App 的依赖中加入 `implementation(platform("org.jetbrains.kotlin:kotlin-bom:1.8.22"))`。
      examples: "Duplicate class kotlin.collections.jdk8.CollectionsJDK8Kt found in modules kotlin-stdlib-1.8.10 and kotlin-stdlib-jdk8-1.7.10"
  source: https://developer.android.com/build/dependency-resolution-errors
  examples: "Duplicate class com.example.Util found in modules core-1.2 (com.example:core:1.2) and base-1.0 (com.example:base:1.0)"

- id: kotlin-metadata-too-new
  match: "was compiled with an incompatible version of Kotlin"
  certainty: fix
  advice:
    en: >-
      A dependency was built with a newer Kotlin than your compiler can read. Raise the Kotlin
      Gradle plugin (`org.jetbrains.kotlin.android`, or `kotlin_version` in older projects) to at
      least the metadata version in the message, or use an older release of that dependency.
    zh: >-
      某个依赖使用了更新的 Kotlin 编译，当前编译器无法读取。请把 Kotlin Gradle 插件（`org.jetbrains.kotlin.android`，旧项目中为 `kotlin_version`）升级到不低于报错中 metadata 的版本，或改用该依赖的旧版本。
  provenance: https://github.com/angcyo/DslTabLayout/issues/83
  examples: "e: Module was compiled with an incompatible version of Kotlin. The binary version of its metadata is 2.1.0, expected version is 1.8.0."

- id: kotlin-jvm-target
  match: "Inconsistent JVM-target compatibility detected for tasks"
  certainty: hint
  advice:
    en: >-
      Unless it is set, Kotlin's target follows the JDK that runs Gradle. Give `jvmTarget` and
      `targetCompatibility` the same value in the module that the failed task names. If that module
      is a Flutter or React Native plugin, your app's settings do not reach it: upgrade the plugin,
      or set its `jvmTarget` from the root build file.
    zh: >-
      未显式设置时，Kotlin 的目标版本跟随运行 Gradle 的 JDK。请在失败任务所属的模块中，把 `jvmTarget` 和 `targetCompatibility` 设为相同的值。若该模块是 Flutter 或 React Native 插件，App 自身的配置对它无效，请升级该插件，或在根构建文件中为它设置 `jvmTarget`。
  provenance:
    - https://github.com/jonataslaw/VideoCompress/issues/255
    - https://github.com/flutter/flutter/issues/162867
  examples: "Execution failed for task ':scanner:compileDebugKotlin'.\n> Inconsistent JVM-target compatibility detected for tasks 'compileDebugJavaWithJavac' (1.8) and 'compileDebugKotlin' (17)."

- id: gradle-wrapper-jar
  regex:
    - '(?:Could not find or load main class|找不到或无法加载主类) org\.gradle\.wrapper\.GradleWrapperMain'
    - 'Unable to access jarfile .*gradle-wrapper\.jar'
  unless_said: '(?:^|[^/\\])(?:gradle/wrapper/)?gradle-wrapper\.jar|gitignore'
  advice:
    en: >-
      `gradlew` needs `gradle/wrapper/gradle-wrapper.jar`, which is missing or damaged, often because
      `.gitignore` excludes `*.jar`. Install the Gradle version named in `gradle-wrapper.properties`
      and run `gradle wrapper` in the project to recreate it, then commit it with `git add -f`.
    zh: >-
      `gradlew` 依赖的 `gradle/wrapper/gradle-wrapper.jar` 缺失或已损坏，常见原因是 `.gitignore` 排除了 `*.jar`。请安装 `gradle-wrapper.properties` 中指定版本的 Gradle，在项目目录下执行 `gradle wrapper` 重新生成，再用 `git add -f` 把它加入仓库。
  provenance: https://github.com/gAmUssA/websockets-demos/issues/4
  examples:
    - "Error: Could not find or load main class org.gradle.wrapper.GradleWrapperMain"
    - "错误: 找不到或无法加载主类 org.gradle.wrapper.GradleWrapperMain"
    - "Error: Unable to access jarfile /app/gradle/wrapper/gradle-wrapper.jar"
  near_misses:
    - "Error: Could not find or load main class com.example.Main"
    - "The repository has no gradle-wrapper.jar in it.\nError: Could not find or load main class org.gradle.wrapper.GradleWrapperMain"

- id: gradle-wrapper-download
  regex:
    - 'Downloading \S+/gradle-\S+\.zip[\s.\d%]+Exception in thread "main" (?:java\.lang\.RuntimeException: )?java\.net\.(?:ConnectException|SocketTimeoutException|SocketException|UnknownHostException)'
    - 'Downloading from \S+/gradle-\S+\.zip failed: timeout'
  unless: "proxyHost"
  certainty: hint
  advice:
    en: >-
      The wrapper could not download Gradle itself, and it ignores `https_proxy`. Behind a proxy,
      set `systemProp.https.proxyHost` and `systemProp.https.proxyPort` in
      `~/.gradle/gradle.properties`. Otherwise point `distributionUrl` in `gradle-wrapper.properties`
      at a mirror, or at a copy of the same ZIP on disk (`file:///...`).
    zh: >-
      Wrapper 没能下载 Gradle 本身，而且它不读取 `https_proxy`。需要代理时，请在 `~/.gradle/gradle.properties` 中设置 `systemProp.https.proxyHost` 和 `systemProp.https.proxyPort`；也可以把 `gradle-wrapper.properties` 中的 `distributionUrl` 改为镜像地址，或指向手动下载的同一个 ZIP 文件（`file:///...`）。
  provenance:
    - https://github.com/NativeScript/android/issues/414
    - https://github.com/google/tsunami-security-scanner/issues/44
  examples:
    - "Downloading https://example.com/gradle-6.5-all.zip\n\nException in thread \"main\" java.net.ConnectException: Connection timed out"
    - "java.io.IOException: Downloading from https://example.com/gradle-8.5-bin.zip failed: timeout"
    - "Downloading https://example.com/gradle-4.4-all.zip\n\nException in thread \"main\" java.lang.RuntimeException: java.net.ConnectException: Connection timed out"
  near_misses: "Downloading https://example.com/gradle-6.5-all.zip\n> Task :run\nException in thread \"main\" java.net.ConnectException: Connection refused"
