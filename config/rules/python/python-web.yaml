# Python libraries for web applications, databases, browsers and API clients.

- id: chroma-old-sqlite
  match: 'unsupported version of sqlite3. Chroma'
  unless_said: 'sys\.modules'
  advice:
    en: >-
      The SQLite that Python loads (`sqlite3.sqlite_version`) is too old; a newer `sqlite3` command
      does not change it. Use a newer base image or conda's Python. On x86-64 Linux, you can instead
      install `pysqlite3-binary` and run `import sys, pysqlite3; sys.modules["sqlite3"] = pysqlite3`
      before importing Chroma.
    zh: >-
      Python 加载的 SQLite（见 `sqlite3.sqlite_version`）太旧，只升级 `sqlite3` 命令没有用。请换用较新的基础镜像或 conda 的 Python。在 x86-64 Linux 上，也可以安装 `pysqlite3-binary`，并在导入 Chroma 之前执行 `import sys, pysqlite3; sys.modules["sqlite3"] = pysqlite3`。
  provenance:
    - https://github.com/mem0ai/mem0/pull/350
    - https://github.com/chroma-core/chroma/issues/1106
  examples: 'RuntimeError: Your system has an unsupported version of sqlite3. Chroma          requires sqlite3 >= 3.35.0.'

- id: itsdangerous-json
  match: "cannot import name 'json' from 'itsdangerous'"
  unless_said: 'itsdangerous ?(?:<|== ?(?:1|2\.0))'
  advice:
    en: >-
      itsdangerous 2.1 removed `json`, which Flask 1 imports. Upgrade Flask, or stay on it with
      `python -m pip install flask==1.1.4 markupsafe==2.0.1`; that release keeps itsdangerous,
      Jinja2 and Werkzeug at versions that it works with.
    zh: >-
      itsdangerous 2.1 移除了 Flask 1 所需的 `json`。请升级 Flask；如需继续使用 Flask 1，请执行 `python -m pip install flask==1.1.4 markupsafe==2.0.1`，这个版本会把 itsdangerous、Jinja2 和 Werkzeug 限制在兼容的版本。
  provenance:
    - https://github.com/pallets/itsdangerous/issues/289
    - https://github.com/fufuok/FF.PyAdmin/issues/4
  examples: "ImportError: cannot import name 'json' from 'itsdangerous'"

- id: sqlalchemy2-execute
  regex: "'(?:Option)?Engine' object has no attribute 'execute'"
  unless_said: 'sqlalchemy ?(?:<|== ?1)'
  advice:
    en: >-
      SQLAlchemy 2.0 removed `Engine.execute`. Upgrade the package that calls it (pandas needs 2.0
      or later), or install `"sqlalchemy<2"`. In your own code, use `with engine.begin() as conn:`
      and `conn.execute(sqlalchemy.text(sql))`.
    zh: >-
      SQLAlchemy 2.0 移除了 `Engine.execute`。请升级调用它的那个包（pandas 需要 2.0 及以上），或安装 `"sqlalchemy<2"`。自己的代码请改用 `with engine.begin() as conn:` 和 `conn.execute(sqlalchemy.text(sql))`。
  provenance:
    - https://github.com/sqlalchemy/sqlalchemy/issues/9161
    - https://github.com/refraction-ray/xalpha/issues/174
    - https://github.com/pandas-dev/pandas/issues/51015
  examples:
    - "AttributeError: 'Engine' object has no attribute 'execute'"
    - "AttributeError: 'OptionEngine' object has no attribute 'execute'"
  near_misses: "AttributeError: 'LLMEngine' object has no attribute 'execute'"

- id: passlib-bcrypt5
  match: 'password cannot be longer than 72 bytes'
  context:
    - 'passlib'
    - 'CryptContext'
    - 'error reading bcrypt version'
  unless_said: 'bcrypt ?(?:<|== ?[34])'
  advice:
    en: >-
      passlib 1.7.4 tests bcrypt with an overlong password of its own, which bcrypt 5 rejects, so
      this happens however short yours is. Install `bcrypt==4.0.1`, or replace passlib with direct
      calls to `bcrypt`. Truncating your password does not help.
    zh: >-
      passlib 1.7.4 会用一个超长密码对 bcrypt 做自检，而 bcrypt 5 会拒绝它，所以密码再短也会报错。请安装 `bcrypt==4.0.1`，或不用 passlib、直接调用 `bcrypt`。截断自己的密码没有用。
  outranks: [passlib-bcrypt-version]
  provenance:
    - https://github.com/pyca/bcrypt/issues/1082
    - https://github.com/notypecheck/passlib/issues/18
  examples: "  File \"/srv/env/passlib/handlers/bcrypt.py\", line 380, in detect_wrap_bug\nValueError: password cannot be longer than 72 bytes, truncate manually if necessary"
  near_misses: 'ValueError: password cannot be longer than 72 bytes, truncate manually if necessary'

- id: passlib-bcrypt-version
  match: "module 'bcrypt' has no attribute '__about__'"
  unless_said: 'bcrypt ?(?:<|== ?(?:3|4\.0))'
  certainty: hint
  advice:
    en: >-
      passlib looks for a version attribute that bcrypt 4.1 removed. It logs this traceback and
      carries on, so with bcrypt 4 hashing still works and any failure has another cause; with
      bcrypt 5 it breaks. Installing `bcrypt==4.0.1` avoids both the message and the breakage.
    zh: >-
      passlib 读取的版本属性已在 bcrypt 4.1 中移除。它只是记录这段调用栈后继续运行：在 bcrypt 4 下哈希功能正常，若有故障应另找原因；在 bcrypt 5 下则无法使用。安装 `bcrypt==4.0.1` 可同时避免这条日志和该故障。
  fallback: true
  provenance:
    - https://github.com/glic3rinu/passlib/issues/62
    - https://github.com/pyca/bcrypt/issues/1079
  examples: "AttributeError: module 'bcrypt' has no attribute '__about__'"

- id: selenium-find-element
  regex: "'(?:WebDriver|WebElement|Chrome|Firefox)' object has no attribute 'find_elements?_by_(?:id|name|xpath|(?:partial_)?link_text|(?:tag|class)_name|css_selector)'"
  unless_said: 'find_elements?\('
  advice:
    en: >-
      Selenium 4.3 removed the `find_element_by_*` methods. Import `By` from
      `selenium.webdriver.common.by` and write `find_element(By.ID, "name")`, and likewise for
      `By.XPATH` and `find_elements`. To run the code unchanged, install `selenium==4.2.0`.
    zh: >-
      Selenium 4.3 移除了 `find_element_by_*` 系列方法。请从 `selenium.webdriver.common.by` 导入 `By`，改写成 `find_element(By.ID, "name")`，`By.XPATH` 和 `find_elements` 同理。不想改代码的话，可安装 `selenium==4.2.0`。
  provenance:
    - https://github.com/ultrafunkamsterdam/undetected-chromedriver/issues/706
    - https://github.com/serhatbolsu/robotframework-appiumlibrary/issues/344
  examples:
    - "AttributeError: 'WebDriver' object has no attribute 'find_element_by_id'"
    - "AttributeError: 'WebElement' object has no attribute 'find_elements_by_xpath'"
  near_misses: "AttributeError: 'NoneType' object has no attribute 'find_element_by_id'"

- id: selenium-executable-path
  match:
    - "WebDriver.__init__() got an unexpected keyword argument 'executable_path'"
    - "WebDriver.__init__() got multiple values for argument 'options'"
  unless_said: 'Service\('
  advice:
    en: >-
      Selenium 4.10 stopped taking the driver's path as an argument. Leave the path out, and
      Selenium fetches a matching driver; or pass `service=Service(path)`, importing `Service` from
      `selenium.webdriver.chrome.service` or your browser's equivalent. To run the code unchanged,
      install `"selenium<4.10"`.
    zh: >-
      Selenium 4.10 起不再接受驱动路径参数。可以去掉路径，由 Selenium 自动下载匹配的驱动；或改传 `service=Service(path)`，`Service` 从 `selenium.webdriver.chrome.service` 或对应浏览器的模块导入。不想改代码的话，可安装 `"selenium<4.10"`。
  provenance:
    - https://github.com/SeleniumHQ/selenium/issues/12625
    - https://github.com/Kalebu/alright/pull/148
  examples:
    - "TypeError: WebDriver.__init__() got an unexpected keyword argument 'executable_path'"
    - "TypeError: WebDriver.__init__() got multiple values for argument 'options'"
  near_misses: "TypeError: Launcher.__init__() got an unexpected keyword argument 'executable_path'"

- id: selenium-driver-version
  match: 'This version of ChromeDriver only supports Chrome version'
  unless_said: 'selenium.?manager'
  certainty: hint
  advice:
    en: >-
      ChromeDriver and Chrome must have the same major version, and Chrome updates itself. With a
      current Selenium, remove the old driver from `PATH` and any fixed path to it, and a matching
      one is fetched for you. If another tool supplies the driver, update that tool and Chrome, and
      clear its driver cache.
    zh: >-
      ChromeDriver 与 Chrome 的主版本号必须一致，而 Chrome 会自动更新。使用新版 Selenium 时，把旧驱动从 `PATH` 中移除并去掉写死的驱动路径，它就会自动下载匹配的版本。如果驱动由其他工具提供，请更新该工具和 Chrome，并清除它的驱动缓存。
  provenance:
    - https://selenium.dev/documentation/selenium_manager
    - https://gitlab.com/gitlab-org/gitlab/-/merge_requests/132852
  examples: 'selenium.common.exceptions.SessionNotCreatedException: Message: session not created: This version of ChromeDriver only supports Chrome version 120'
  near_misses: 'selenium.common.exceptions.SessionNotCreatedException: Message: session not created: Chrome failed to start'

- id: openai-chat-completion
  match: "module 'openai' has no attribute 'ChatCompletion'"
  unless: 'partially initialized'
  unless_said: '\b0\.2[78]\b'
  advice:
    en: >-
      This code needs the `openai` package at 0.27 or 0.28: earlier releases lack `ChatCompletion`,
      and 1.0 replaced it. Run `python -m pip install openai==0.28.1`, or install the latest release
      and call `OpenAI().chat.completions.create(...)`. Restart the kernel in a notebook.
    zh: >-
      这段代码需要 0.27 或 0.28 版的 `openai` 包：更早的版本没有 `ChatCompletion`，1.0 又替换了它。请执行 `python -m pip install openai==0.28.1`，或安装最新版并改用 `OpenAI().chat.completions.create(...)`。notebook 中装完需重启内核。
  source: https://github.com/openai/openai-python/issues/253
  provenance: https://github.com/avrabyt/MemoryBot/issues/3
  examples: "AttributeError: module 'openai' has no attribute 'ChatCompletion'"
  near_misses: "AttributeError: partially initialized module 'openai' has no attribute 'ChatCompletion' (most likely due to a circular import)"

- id: openai-client-missing
  regex: "cannot import name '(?-i:(?:Async)?(?:Azure)?OpenAI)' from 'openai'"
  unless_regex: 'from ''openai'' \((?:unknown location|.*openai\.py)'
  advice:
    en: >-
      The client classes came with `openai` 1.0, and an older release is being loaded. Run `python
      -m pip install -U openai` with the interpreter that runs the program, and restart the kernel
      in a notebook. Printing `openai.__file__` and `openai.VERSION` there shows which copy it uses.
    zh: >-
      客户端类是 `openai` 1.0 才加入的，而当前加载的是更旧的版本。请用运行程序的解释器执行 `python -m pip install -U openai`，notebook 中装完需重启内核。在程序里打印 `openai.__file__` 和 `openai.VERSION` 可确认实际用的是哪一份。
  source: https://github.com/openai/openai-python/issues/685
  provenance: https://github.com/openai/openai-python/issues/701
  examples: "ImportError: cannot import name 'OpenAI' from 'openai' (/opt/env/site-packages/openai/__init__.py)"
  near_misses: "ImportError: cannot import name 'OpenAI' from 'openai' (/srv/app/openai.py)"
