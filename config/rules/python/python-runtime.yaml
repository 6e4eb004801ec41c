# The Python interpreter: text encodings, worker processes and version differences.

- id: py-gbk
  regex: '''(?P<codec>gbk|cp932|cp949|cp950|charmap)'' codec can''t (?P<action>decode|encode)'
  unless_regex: 'encoding ?= ?[''"](gbk|cp9\d\d)'
  unless_said: PYTHONUTF8
  advice:
    en: >-
      The file was read with the system's default encoding, and is most likely UTF-8. Pass
      `encoding="utf-8"` to the `open()` call in the traceback, or set the environment variable
      `PYTHONUTF8=1` before starting Python (3.7 or later).
    zh: >-
      文件是按系统默认编码读取的，而它很可能是 UTF-8 编码。请给报错位置的 `open()` 加上 `encoding="utf-8"`，或在启动 Python（3.7 及以上）前设置环境变量 `PYTHONUTF8=1`。
  variants:
    - when: {action: encode}
      advice:
        en: >-
          The text has characters that the system's default encoding cannot write. Set the
          environment variable `PYTHONUTF8=1` before starting Python, or pass `encoding="utf-8"` to
          `open()` when writing a file.
        zh: >-
          文本中含有系统默认编码无法写出的字符。请在启动 Python 前设置环境变量 `PYTHONUTF8=1`，或在写文件时给 `open()` 加上 `encoding="utf-8"`。
      examples: "UnicodeEncodeError: 'charmap' codec can't encode character '\\u2713' in position 0"
  provenance:
    - https://github.com/PaddlePaddle/PaddleDetection/issues/7701
    - https://github.com/hscspring/hcgf/issues/12
  examples: "UnicodeDecodeError: 'gbk' codec can't decode byte 0xae in position 12: illegal multibyte sequence"
  near_misses:
    - "I use PYTHONUTF8 for now.\nUnicodeDecodeError: 'gbk' codec can't decode byte 0xae"

- id: py-ascii-locale
  regex: '''ascii'' codec can''t (?:encode characters?|decode byte) (?P<python2>u'')?'
  unless_regex: ['pickle\.load|torch\.load', 'http[/\\]client\.py|httpx', 'code\(.ascii.\)']
  unless_said:
    - 'LC_ALL|PYTHONIOENCODING'
  certainty: hint
  advice:
    en: >-
      Python is treating non-ASCII text as ASCII, which usually means that the shell or container
      has no UTF-8 locale. Set `LC_ALL=C.UTF-8` and `PYTHONIOENCODING=utf-8` before starting it, and
      give files an explicit `encoding="utf-8"`. Python 2 also needs explicit `.encode("utf-8")` and
      `.decode("utf-8")` calls.
    zh: >-
      Python 正在按 ASCII 处理非 ASCII 文本，通常是终端或容器没有设置 UTF-8 locale。请在启动前设置 `LC_ALL=C.UTF-8` 和 `PYTHONIOENCODING=utf-8`，读写文件时显式指定 `encoding="utf-8"`。Python 2 还需要显式调用 `.encode("utf-8")` 和 `.decode("utf-8")`。
  variants:
    - when: {python2: u}
      advice:
        en: >-
          Python 2 converts `unicode` to `str` as ASCII. Call `.encode("utf-8")` on the text before
          it is printed, written or passed to `str()`, or run the code with Python 3. For printed
          output, `PYTHONIOENCODING=utf-8` is enough.
        zh: >-
          Python 2 会按 ASCII 把 `unicode` 转成 `str`。请在打印、写入或传给 `str()` 之前调用 `.encode("utf-8")`，或改用 Python 3。如果只是打印时报错，设置 `PYTHONIOENCODING=utf-8` 即可。
      examples: "UnicodeEncodeError: 'ascii' codec can't encode character u'\\xe9' in position 3"
  provenance:
    - https://github.com/docker-library/python/issues/13
    - https://github.com/bytedance/deer-flow/pull/2707
  examples: "UnicodeEncodeError: 'ascii' codec can't encode characters in position 0-3: ordinal not in range(128)"
  near_misses:
    - "data = pickle.load(f)\nUnicodeDecodeError: 'ascii' codec can't decode byte 0x8b in position 6"
    - "I have set LC_ALL.\nUnicodeEncodeError: 'ascii' codec can't encode characters in position 0-3"

- id: py-ucs4
  regex: 'undefined symbol: _?PyUnicodeUCS[24]_'
  advice:
    en: >-
      The extension and this Python 2 were built with different Unicode widths. Check
      `sys.maxunicode` (65535 is UCS2, 1114111 is UCS4) and use the matching build: `cp27m` for
      UCS2, `cp27mu` for UCS4. Otherwise compile the extension with this interpreter, or rebuild
      Python with the width in the symbol's name, as in `--enable-unicode=ucs4`.
    zh: >-
      扩展模块与当前 Python 2 编译时使用的 Unicode 宽度不同。请查看 `sys.maxunicode`（65535 为 UCS2，1114111 为 UCS4）并选用对应的包：UCS2 用 `cp27m`，UCS4 用 `cp27mu`。也可以用当前解释器重新编译该扩展，或按符号名中的宽度重新编译 Python，如 `--enable-unicode=ucs4`。
  source: https://github.com/python/cpython/blob/09264b66f2fa28cc68433bf3b85e6c6c04403c6f/Doc/faq/extending.rst
  provenance:
    - https://github.com/tensorflow/tensorflow/issues/16985
    - https://github.com/rkern/line_profiler/issues/41
  examples: "ImportError: /opt/lib/_fast.so: undefined symbol: PyUnicodeUCS4_AsUTF8String"

- id: py-spawn-guard
  match:
    - "An attempt has been made to start a new process before the"
    - "current process has finished its bootstrapping phase"
  advice:
    en: >-
      Worker processes started with `spawn` import your script again, so its top-level code tries to
      start workers of its own. Move the code that creates the model, data loader or pool under `if
      __name__ == "__main__":`.
    zh: >-
      以 `spawn` 方式启动的子进程会重新导入脚本，顶层代码因此会再次创建子进程。请把创建模型、数据加载器或进程池的代码放到 `if __name__ == "__main__":` 之下。
  provenance: https://github.com/pytorch/pytorch/blob/01a425791c5c6c01f90399af6492ff4b9a40cb17/docs/source/notes/windows.rst
  examples: "RuntimeError:\n    An attempt has been made to start a new process before the\n    current process has finished its bootstrapping phase."

- id: py-pickle-local
  regex:
    - 'Can''t (?:pickle|get) local object'
    - 'Can''t pickle <function <lambda>'
  context_regex: 'popen_spawn|popen_forkserver'
  certainty: hint
  advice:
    en: >-
      Workers started with `spawn` (the default on Windows and macOS) receive their work by
      pickling, which fails for lambdas and nested functions. Move the object named in the error to
      module level, or load data in a single process, for example with `num_workers=0`.
    zh: >-
      以 `spawn` 方式（Windows 和 macOS 的默认方式）启动的子进程通过 pickle 接收任务，而 lambda 和嵌套函数无法被 pickle。请把报错中提到的对象移到模块顶层，或改用单进程加载数据，如设置 `num_workers=0`。
  provenance:
    - https://github.com/ska-sa/katdal/pull/339
    - https://github.com/BMIRDS/deepslide/issues/27
  examples: "  File \"multiprocessing/popen_spawn_win32.py\", line 93, in __init__\nAttributeError: Can't pickle local object 'build.<locals>.read'"
  near_misses: "AttributeError: Can't pickle local object 'Model.compile.<locals>.step'"

- id: py-collections-abc
  regex:
    - 'module ''collections'' has no attribute ''(?P<name>(?:Mutable)?(?:Mapping|Sequence|Set)|Iterable|Iterator|Callable|Hashable|Sized)'''
    - 'cannot import name ''(?P<name>(?:Mutable)?(?:Mapping|Sequence|Set)|Iterable|Iterator|Callable|Hashable|Sized)'' from ''collections'''
  advice:
    en: >-
      Python 3.10 removed `collections.{{ name }}`; it is now only `collections.abc.{{ name }}`.
      Upgrade the package at the end of the traceback, change the name there, or use Python 3.9.
    zh: >-
      Python 3.10 移除了 `collections.{{ name }}`，现在只能写成 `collections.abc.{{ name }}`。请升级调用栈末尾的那个包、修改该处写法，或改用 Python 3.9。
  provenance: https://github.com/presslabs/gitfs/pull/382
  examples:
    - "AttributeError: module 'collections' has no attribute 'MutableMapping'"
    - "ImportError: cannot import name 'Iterable' from 'collections'"

- id: py-getargspec
  match:
    - "module 'inspect' has no attribute 'getargspec'"
    - "cannot import name 'getargspec' from 'inspect'"
  advice:
    en: >-
      Python 3.11 removed `inspect.getargspec`. Upgrade the package that calls it, replace the call
      with `inspect.getfullargspec` (add `[:4]` where the result is unpacked), or use Python 3.10.
    zh: >-
      Python 3.11 移除了 `inspect.getargspec`。请升级调用它的那个包、改用 `inspect.getfullargspec`（对结果解包时需加上 `[:4]`），或使用 Python 3.10。
  provenance: https://github.com/google/emboss/pull/77
  examples: "AttributeError: module 'inspect' has no attribute 'getargspec'"

- id: py-union-annotation
  regex: 'unsupported operand type\(s\) for \|: ''(?:type|types\.GenericAlias|_\w*GenericAlias|ABCMeta|EnumMeta|ModelMetaclass|(?:torch\._C\.)?_TensorMeta)'' and ''(?:NoneType|type|types\.GenericAlias|_GenericAlias)'''
  when: {python: "<3.10"}
  advice:
    en: >-
      Type hints written as `X | Y` need Python 3.10. Use Python 3.10 or later, or an older release
      of the package in the traceback. In the code itself, write `typing.Union[X, Y]`. `from
      __future__ import annotations` mends only annotations, not aliases or Pydantic fields.
    zh: >-
      `X | Y` 形式的类型注解需要 Python 3.10。请使用 Python 3.10 及以上版本，或安装调用栈中那个包的较旧版本。如果修改代码，可写成 `typing.Union[X, Y]`。`from __future__ import annotations` 只对注解有效，对类型别名和 Pydantic 字段无效。
  provenance: https://github.com/GilbN/Simple-TOML-Configurator/issues/1
  examples:
    - "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
    - "TypeError: unsupported operand type(s) for |: 'torch._C._TensorMeta' and 'NoneType'"
  near_misses:
    - "TypeError: unsupported operand type(s) for |: 'Tensor' and 'NoneType'"

- id: py-generic-annotation
  match: "'type' object is not subscriptable"
  context_regex: '(?-i:(:|->|=) ?(\w+\[)?(list|dict|tuple|set|type)\[(int|str|float|bool|[A-Z]|\w+\.))'
  when: {python: "<3.9"}
  advice:
    en: >-
      Type hints such as `list[int]` need Python 3.9. Use Python 3.9 or later, or an older release
      of the package in the traceback. In the code itself, use `typing.List` and its relatives.
      `from __future__ import annotations` mends only annotations, not an alias such as `Row =
      list[int]`.
    zh: >-
      `list[int]` 这类类型注解需要 Python 3.9。请使用 Python 3.9 及以上版本，或安装调用栈中那个包的较旧版本。如果修改代码，可改用 `typing.List` 等写法。`from __future__ import annotations` 只对注解有效，对 `Row = list[int]` 这样的类型别名无效。
  provenance:
    - https://github.com/microsoft/onnxscript/issues/1858
    - https://github.com/creatis-ULTIM/PyMUST/issues/32
  examples: "    def names() -> list[str]:\nTypeError: 'type' object is not subscriptable"
  near_misses: "    first = list[0]\nTypeError: 'type' object is not subscriptable"
