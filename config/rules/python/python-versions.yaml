# Code and pickles made for another version of Python.

- id: py2-builtins
  regex: "NameError: name '(?P<name>xrange|raw_input|unicode|basestring|unichr)' is not defined"
  advice:
    en: >-
      This code was written for Python 2, and Python 3 has no `{{ name }}`. Use `range` for
      `xrange`, `input` for `raw_input`, `chr` for `unichr`, and `str` for `unicode` and
      `basestring`. If the project has no Python 3 version, it may be easier to run it with Python
      2.7.
    zh: >-
      这段代码是为 Python 2 编写的，Python 3 中没有 `{{ name }}`。请把 `xrange` 改为 `range`、`raw_input` 改为 `input`、`unichr` 改为 `chr`，`unicode` 和 `basestring` 改为 `str`。如果项目没有 Python 3 版本，直接用 Python 2.7 运行可能更省事。
  provenance: https://github.com/miloharper/simple-neural-network/issues/5
  examples: "NameError: name 'xrange' is not defined"
  near_misses: "NameError: name 'xranges' is not defined"

- id: py2-dict-methods
  regex: '''(?:dict|collections\.\w+dict)'' object has no attribute ''(?P<name>has_key|iteritems|iterkeys|itervalues)'''
  advice:
    en: >-
      This code was written for Python 2, and dictionaries in Python 3 have no `{{ name }}`. Write
      `key in d` for `d.has_key(key)`, and `items()`, `keys()` or `values()` for the `iter` methods.
    zh: >-
      这段代码是为 Python 2 编写的，Python 3 的字典没有 `{{ name }}`。请把 `d.has_key(key)` 改为 `key in d`，把以 `iter` 开头的方法改为 `items()`、`keys()` 或 `values()`。
  provenance: https://portingguide.readthedocs.io/en/latest/dicts.html
  examples: "AttributeError: 'dict' object has no attribute 'iteritems'"
  near_misses: "AttributeError: 'Series' object has no attribute 'iteritems'"

- id: py2-print
  match: "Missing parentheses in call to 'print'"
  # The message quotes `print(`, so its line reads as code; the caret above it does not.
  regex: '\^\s+SyntaxError: Missing parentheses in call to ''print'''
  advice:
    en: >-
      This file uses the `print` statement of Python 2 and is being run by Python 3. Use a Python 3
      version of the code or package, or run it with Python 2.7. To port it, use `2to3 -w` (shipped
      up to Python 3.12), since other parts are likely to need changes too.
    zh: >-
      这个文件使用了 Python 2 的 `print` 语句，却由 Python 3 执行。请换用支持 Python 3 的代码或包，或用 Python 2.7 运行。如果要移植，其他地方多半也需要修改，可以用 `2to3 -w`（Python 3.12 及以前自带）整体转换。
  provenance:
    - https://devarea.com/porting-python-2-code-to-python-3/
    - https://github.com/tatanus/apt2/issues/1
  examples: "    print \"done\"\n    ^^^^^^^^^^^^\nSyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?"

- id: py-pickle-from-python2
  regex:
    - '(?:pickle|pickle_module|unpickler|pkl)\.loads?\(.*\s+(?:[~^]+\s+)?UnicodeDecodeError: ''ascii'' codec can''t decode'
    - '-> ?\d+ .*(?:pickle|pkl)\.loads?\(.*\n(?:[ \t]*(?:\d+\b.*)?\r?\n){1,5}\W*UnicodeDecodeError\W+ascii'' codec can''t decode'
  advice:
    en: >-
      This pickle was written by Python 2, and Python 3 decodes its strings as ASCII. Pass
      `encoding="latin1"` to the `load` call.
    zh: >-
      这个 pickle 文件是用 Python 2 保存的，Python 3 默认按 ASCII 解码其中的字符串。请给 `load` 调用加上 `encoding="latin1"`。
  outranks:
    - py-ascii-locale
  provenance: https://github.com/paulbertens/rank-ordered-autoencoder/issues/1
  examples:
    - "    batch = pickle.load(f)\nUnicodeDecodeError: 'ascii' codec can't decode byte 0x9c in position 2"
    - "    magic = pickle_module.load(f)\nUnicodeDecodeError: 'ascii' codec can't decode byte 0x9c in position 2"
    - "----> 2     batch = pickle.load(f)\n      3 print(batch)\n\nUnicodeDecodeError: 'ascii' codec can't decode byte 0x9c in position 2"
  near_misses: "    text = f.read()\nUnicodeDecodeError: 'ascii' codec can't decode byte 0x9c in position 2"

- id: py-pickle-protocol
  regex: 'unsupported pickle protocol: ?(?P<protocol>[345])\b'
  advice:
    en: >-
      This pickle was written by Python 3 and is being read by Python 2. Load it with Python 3, or
      save it again there with `protocol=2`.
    zh: >-
      这个 pickle 文件由 Python 3 保存，现在却用 Python 2 读取。请改用 Python 3 加载，或在 Python 3 中以 `protocol=2` 重新保存。
  variants:
    - when: {protocol: '5'}
      advice:
        en: >-
          Pickle protocol 5 needs Python 3.8, and this Python is older. Load the file with Python
          3.8 or later, save it again there with `protocol=4`, or read it with the `pickle5`
          package.
        zh: >-
          pickle 协议 5 需要 Python 3.8，而当前版本更旧。请用 Python 3.8 及以上版本加载，或在新版本中以 `protocol=4` 重新保存，也可以用 `pickle5` 包读取。
      examples: 'ValueError: unsupported pickle protocol: 5'
  provenance:
    - https://github.com/DeepLabCut/DLCutils/issues/19
    - https://github.com/OGGM/oggm/issues/1153
  examples: 'ValueError: unsupported pickle protocol: 3'
  near_misses: 'ValueError: unsupported pickle protocol: 52'

- id: py-time-clock
  match: "module 'time' has no attribute 'clock'"
  advice:
    en: >-
      Python 3.8 removed `time.clock`. Replace it with `time.perf_counter`, or upgrade the package
      at the end of the traceback.
    zh: >-
      Python 3.8 移除了 `time.clock`。请改用 `time.perf_counter`，或升级调用栈末尾的那个包。
  provenance: https://github.com/what-studio/profiling/issues/58
  examples: "AttributeError: module 'time' has no attribute 'clock'"

- id: py-typing-too-old
  regex: "cannot import name '(?P<name>Literal|Protocol|TypedDict|Final|Annotated|TypeAlias|TypeGuard|ParamSpec|Self|NotRequired|Required|Unpack|override|OrderedDict)' from 'typing'"
  advice:
    en: >-
      This Python is too old to have `typing.{{ name }}`. Use a newer Python or an older release of
      the package that imports it, or install `typing_extensions` and import the name from there.
    zh: >-
      当前的 Python 太旧，没有 `typing.{{ name }}`。请使用更新的 Python，或安装导入它的那个包的较旧版本；也可以安装 `typing_extensions` 并改从其中导入。
  provenance: https://github.com/python/typing/issues/707
  examples: "ImportError: cannot import name 'Literal' from 'typing'"
  near_misses: "ImportError: cannot import name 'GenericMeta' from 'typing'"

- id: py-dataclass-default
  regex: 'mutable default <class ''\w+\.[\w.]+''> for field (?P<field>\w+) is not allowed'
  when: {python: '>=3.11'}
  advice:
    en: >-
      Python 3.11 rejects any unhashable default in a dataclass, and this code predates that.
      Upgrade the package that defines the field `{{ field }}`, or use Python 3.10, as fairseq 0.12
      requires. In your own code, write `field(default_factory=...)`.
    zh: >-
      Python 3.11 起 dataclass 不再接受任何不可哈希的默认值，而这段代码尚未适配。请升级定义字段 `{{ field }}` 的那个包，或改用 Python 3.10（fairseq 0.12 即需如此）。自己的代码请写成 `field(default_factory=...)`。
  provenance: https://github.com/facebookresearch/fairseq/issues/5012
  examples: "ValueError: mutable default <class 'demo.conf.Paths'> for field paths is not allowed: use default_factory"
  near_misses: "ValueError: mutable default <class 'list'> for field paths is not allowed: use default_factory"

- id: py-urlopen-cafile
  match: "urlopen() got an unexpected keyword argument 'cafile'"
  unless_regex: '\burllib2\b|python ?2\.\d'
  when: {python: '>=3.13'}
  advice:
    en: >-
      Python 3.13 removed the `cafile` argument of `urlopen`. Upgrade the package that passes it, or
      use Python 3.12. In the code, pass `context=ssl.create_default_context(cafile=...)`.
    zh: >-
      Python 3.13 移除了 `urlopen` 的 `cafile` 参数。请升级传入该参数的包，或改用 Python 3.12。如果修改代码，请改为传入 `context=ssl.create_default_context(cafile=...)`。
  source: https://github.com/python/cpython/issues/105382
  examples: "TypeError: urlopen() got an unexpected keyword argument 'cafile'"
  near_misses:
    - "    urllib2.urlopen(url, cafile=bundle)\nTypeError: urlopen() got an unexpected keyword argument 'cafile'"

- id: py-asyncio-coroutine
  match:
    - "module 'asyncio' has no attribute 'coroutine'"
    - "cannot import name 'coroutine' from 'asyncio'"
  unless_said: 'async def'
  advice:
    en: >-
      Python 3.11 removed `asyncio.coroutine`. Upgrade the package that uses it (the last file in
      the traceback), or use Python 3.10. In your own code, drop the decorator and write `async
      def`, with `await` in place of `yield from`.
    zh: >-
      Python 3.11 移除了 `asyncio.coroutine`。请升级用到它的那个包（见调用栈的最后一个文件），或改用 Python 3.10。自己的代码请去掉该装饰器，改写成 `async def`，并把 `yield from` 换成 `await`。
  source: https://github.com/python/cpython/issues/87382
  provenance: https://github.com/rytilahti/python-songpal/issues/120
  examples: "AttributeError: module 'asyncio' has no attribute 'coroutine'. Did you mean: 'coroutines'?"
  near_misses: "AttributeError: module 'asyncio' has no attribute 'run'"

- id: py-safe-config-parser
  match:
    - "module 'configparser' has no attribute 'SafeConfigParser'"
    - "cannot import name 'SafeConfigParser' from 'configparser'"
    - "ConfigParser' object has no attribute 'readfp'"
  unless_said: 'read_file'
  advice:
    en: >-
      Python 3.12 removed `SafeConfigParser` and `readfp`, which old packages often use in their
      `versioneer.py`. Install a newer release of the failing package, or use Python 3.11. In the
      source, write `ConfigParser` and `read_file` instead.
    zh: >-
      Python 3.12 移除了 `SafeConfigParser` 和 `readfp`，而旧版包的 `versioneer.py` 经常用到它们。请安装报错的包的新版本，或改用 Python 3.11。如果修改源码，请分别换成 `ConfigParser` 和 `read_file`。
  outranks: [pip-source-build]
  provenance:
    - https://github.com/vhf/confusable_homoglyphs/issues/17
    - https://github.com/deGrootLab/pmx/issues/52
  examples:
    - "AttributeError: module 'configparser' has no attribute 'SafeConfigParser'"
    - "AttributeError: 'RawConfigParser' object has no attribute 'readfp'"

- id: py-ssl-wrap-socket
  match: "module 'ssl' has no attribute 'wrap_socket'"
  unless_said: 'SSLContext'
  advice:
    en: >-
      Python 3.12 removed `ssl.wrap_socket`. Upgrade the package that calls it (the last file in the
      traceback), or use Python 3.11. In your own code, create an `ssl.SSLContext` and call its
      `wrap_socket` method.
    zh: >-
      Python 3.12 移除了 `ssl.wrap_socket`。请升级调用它的那个包（见调用栈的最后一个文件），或改用 Python 3.11。自己的代码请先创建 `ssl.SSLContext`，再调用它的 `wrap_socket` 方法。
  provenance:
    - https://github.com/campaignmonitor/createsend-python/issues/79
    - https://github.com/aszlig/hetzner/pull/66
  examples: "AttributeError: module 'ssl' has no attribute 'wrap_socket'"

- id: py-enum34
  match: "module 'enum' has no attribute 'IntFlag'"
  unless_said: 'enum34'
  when: {python: ">=3.6"}
  advice:
    en: >-
      Another `enum` module is hiding the standard one, nearly always the old backport `enum34`. Run
      `python -m pip uninstall enum34` and take it out of the requirements. If it is not installed,
      look for a Python 2 folder in `PYTHONPATH`, or an `enum.py` of your own.
    zh: >-
      标准库的 `enum` 被同名模块遮蔽了，绝大多数情况是旧的移植包 `enum34`。请执行 `python -m pip uninstall enum34`，并把它从依赖列表中删去。如果没有安装它，请检查 `PYTHONPATH` 里是否有 Python 2 的目录，或自己是否有名为 `enum.py` 的文件。
  outranks: [pip-source-build]
  provenance:
    - https://github.com/llnl/maestrowf/issues/175
    - https://github.com/cardiffnlp/tweetnlp/issues/4
  examples: "AttributeError: module 'enum' has no attribute 'IntFlag'"
  near_misses: "Python version: 3.5.2\nAttributeError: module 'enum' has no attribute 'IntFlag'"
