# Java applications: starting a jar, JDBC, servlets and Hadoop.

- id: java-no-main-manifest
  match:
    - "no main manifest attribute, in"
    - ".jar中没有主清单属性"
  unless_said: 'Main-Class|mainClass|repackage|MANIFEST\.MF'
  certainty: hint
  advice:
    en: >-
      This jar names no `Main-Class`, so `java -jar` cannot start it. It may be a library or plugin,
      or the build may make a second, runnable jar. For Spring Boot, add `spring-boot-maven-plugin`
      with its `repackage` goal and build again, or use `mvn spring-boot:run`. Otherwise name the
      class: `java -cp FILE.jar MAIN_CLASS`.
    zh: >-
      这个 jar 没有声明 `Main-Class`，所以不能用 `java -jar` 启动。它可能只是库或插件，也可能构建时另外生成了可运行的 jar。Spring Boot 项目请加上 `spring-boot-maven-plugin` 及其 `repackage` 目标后重新打包，或使用 `mvn spring-boot:run`。其他情况可以直接指定主类：`java -cp FILE.jar MAIN_CLASS`。
  provenance:
    - https://github.com/lihengming/spring-boot-api-project-seed/issues/19
    - https://github.com/dji-sdk/DJI-Cloud-API-Demo/issues/51
    - https://github.com/eugenp/tutorials/issues/5417
  examples:
    - "$ java -jar target/shop.jar\nno main manifest attribute, in target/shop.jar"
    - "shop.jar中没有主清单属性"

- id: java-jdbc-driver-missing
  regex: 'ClassNotFoundException: (?P<driver>(?-i:com\.mysql\.(?:cj\.)?jdbc\.Driver|org\.postgresql\.Driver))(?:\s|$)'
  unless_regex: 'osgi|cannot be found by'
  unless_said: 'mysql-connector|postgresql-\d|classpath'
  certainty: hint
  advice:
    en: >-
      The JDBC driver that holds `{{ driver }}` is a separate jar, and the running program cannot see
      it. Add MySQL Connector/J or the PostgreSQL driver as a run-time dependency, or put its jar
      where the application loads libraries from, often `lib/`, and restart. In a container, the jar
      has to be inside it.
    zh: >-
      `{{ driver }}` 所在的 JDBC 驱动是单独的 jar，运行中的程序没有找到它。请把 MySQL Connector/J 或 PostgreSQL 驱动加为运行时依赖，或把它的 jar 放到应用加载库的目录（通常是 `lib/`）后重启。如果运行在容器中，jar 必须在容器里。
  provenance:
    - https://github.com/DataLinkDC/dinky/issues/4413
    - https://github.com/dCache/dcache/pull/128
  examples: "java.lang.ClassNotFoundException: com.mysql.jdbc.Driver"
  near_misses:
    - "java.lang.ClassNotFoundException: com.mysql.jdbc.driver"
    - "java.lang.ClassNotFoundException: org.postgresql.Driver cannot be found by pool_1.0.0"

- id: java-mysql-public-key
  match: "Public Key Retrieval is not allowed"
  unless: "allowPublicKeyRetrieval=true"
  unless_said: 'allowPublicKeyRetrieval'
  advice:
    en: >-
      MySQL 8's default login method needs either TLS or the server's RSA key, and this connection has
      neither. Turn TLS on, for example by removing `useSSL=false` from the JDBC URL. On a network
      that you trust, you can add `allowPublicKeyRetrieval=true` instead; elsewhere it lets an
      interceptor read the password.
    zh: >-
      MySQL 8 默认的认证方式需要 TLS 或服务器的 RSA 公钥，而这个连接两者都没有。请启用 TLS，例如去掉 JDBC URL 中的 `useSSL=false`。在可信网络中也可以改为加上 `allowPublicKeyRetrieval=true`；在其他网络中这样做可能让中间人获取密码。
  provenance:
    - https://github.com/PotatoCraft-Studio/QuickShop-Reremake/issues/273
    - https://github.com/Huskehhh/MySQL/issues/18
    - https://github.com/mysql-net/MySqlConnector/issues/286
  examples: "java.sql.SQLNonTransientConnectionException: Public Key Retrieval is not allowed"

- id: java-servlet-jakarta
  regex: '(?:NoClassDefFoundError|ClassNotFoundException): javax[./]servlet[./]'
  context_regex:
    - '\bspring-(?:core|beans|context|web)-[67]\.\d'
    - '\bspring.?boot\W{0,25}v?[34]\b'
    - '\btomcat\W{0,3}1[01]\b'
  unless_said: 'jakarta'
  advice:
    en: >-
      Spring Boot 3 and Tomcat 10 moved from `javax.servlet` to `jakarta.servlet`, and something here
      was built for the old name. Use that library's Jakarta edition, which may be a newer release, a
      separate artifact or a `jakarta` classifier. If there is none, run it on Spring Boot 2 or
      Tomcat 9.
    zh: >-
      Spring Boot 3 和 Tomcat 10 已从 `javax.servlet` 迁移到 `jakarta.servlet`，而这里有组件仍是按旧包名编译的。请改用该库的 Jakarta 版本，它可能是更新的版本、单独的构件，或带 `jakarta` classifier 的构件。如果没有，请在 Spring Boot 2 或 Tomcat 9 上运行。
  provenance:
    - https://github.com/Tosan/tosan-httpserver-spring-boot-starter/issues/5
    - https://github.com/apache/shiro/issues/1346
    - https://github.com/spring-projects/spring-boot/issues/22414
  examples:
    - "Deployed on Tomcat 10.\njava.lang.NoClassDefFoundError: javax/servlet/Filter"
    - "Caused by: java.lang.ClassNotFoundException: javax.servlet.Filter\n\tat org.springframework.util.ClassUtils.forName(ClassUtils.java:304) ~[spring-core-6.1.4.jar:6.1.4]"
  near_misses: "With Spring Boot 2.3.4:\njava.lang.NoClassDefFoundError: javax/servlet/Filter"

- id: hadoop-winutils
  regex:
    - 'HADOOP_HOME and hadoop\.home\.dir are unset'
    - 'Could not locate executable null\\bin\\winutils\.exe'
  # Hadoop logs the first message on other systems too, at debug level.
  unless_regex: 'Failed to detect a valid hadoop home'
  unless_said: 'winutils\.exe (?:is|in|to)\b|\bset\w* (?:the |my )?HADOOP_HOME'
  when: {platform: windows}
  certainty: hint
  fallback: true
  advice:
    en: >-
      On Windows, the Hadoop libraries that Spark and others use need `winutils.exe`. Put a build for
      your Hadoop version, with its `hadoop.dll`, in a folder such as `C:\hadoop\bin`. Set
      `HADOOP_HOME` to `C:\hadoop`, without `bin`, add the `bin` folder to `PATH`, and restart the
      terminal or IDE.
    zh: >-
      在 Windows 上，Spark 等使用的 Hadoop 库需要 `winutils.exe`。请把与 Hadoop 版本对应的 `winutils.exe` 和 `hadoop.dll` 放到 `C:\hadoop\bin` 这样的目录，将 `HADOOP_HOME` 设为 `C:\hadoop`（不带 `bin`），把该 `bin` 目录加入 `PATH`，然后重启终端或 IDE。
  provenance:
    - https://github.com/intel/ipex-llm/issues/1297
    - https://github.com/steveloughran/winutils/issues/3
    - https://github.com/cdarlint/winutils/issues/6
  examples:
    - "java.io.FileNotFoundException: HADOOP_HOME and hadoop.home.dir are unset."
    - 'java.io.IOException: Could not locate executable null\bin\winutils.exe in the Hadoop binaries.'
  near_misses: "DEBUG Shell: Failed to detect a valid hadoop home directory\njava.io.FileNotFoundException: HADOOP_HOME and hadoop.home.dir are unset."
