# The formats that tools print. A line in one of the first four groups is an error, and the group says how much it
# tells. Most groups are also features for the ranker (error-weights.json). A group in a pattern marks where the error starts.
# Add only a tool's real format, never the wording of one report, and fit again with benchmarks/fit_errors.py.

# A failure and its cause.
cause:
  exception-with-message:
    regex: '(?-i:\b(?:[a-z_][\w$]*\.)*(?:_?[A-Z]\w*)?(?:[A-Za-z0-9]Error|Exception|Interrupt|Failure)(?: \[\w+\]| ?\([\w ]+\))?:)(?:[^:]|$)'
    example: 'java.io.IOException: the disk is gone'
  exception-alone:
    regex: '(?-i:(?:^|: )[ \t]*((?:[a-z_][\w$]*\.)*[A-Z]\w*(?:Error|Exception))[ \t]*$)'
    example: 'AssertionError'
  python-qualified-exception:
    regex: '(?-i:^[> ]*((?:[a-z_]\w*\.)+(?:[a-z]*error|timeout|[A-Z]\w+): )\S)'
    example: 'socket.timeout: timed out'
  java-uncaught-exception:
    regex: 'exception in thread "[^"\n]*" [\w.$]+'
    example: 'Exception in thread "main" a.b.Stuck'
  cpp-uncaught-exception:
    regex: '\bwhat\(\): +\S|terminating (?:app )?(?:with|due to) uncaught exception|microsoft c\+\+ exception: '
    example: '  what():  map::at'
  glog-fatal:
    regex: '(?-i:\bF\d{4} \d\d:\d\d|(?:^|\d: )F [\w./]+:\d+\])|\bcheck failed: '
    example: 'F0102 10:00:01.2 1 b.cc:9] no gear'
  c-assert:
    regex: '\bassertion [`''"].+[''"`] failed|\bassertion failed[:(]'
    example: 'gear.c:9: turn: Assertion `teeth > 0'' failed.'
  gcc-diagnostic:
    regex: '\S:\d+(?::\d+)?:(?: \d+:\d+)? (?:fatal |runtime |致命)?(?:error|错误) ?:|\bfatal error: |internal compiler error:'
    example: 'a.c:7:3: error: ''x'' undeclared'
  msvc-diagnostic:
    regex: '\(\d+(?:,\d+)?\) ?: (?:fatal )?error\b|(?:\berror|错误)[ \t]+(?-i:[A-Z]{1,3})\d{4}\b|^\s*(?-i:C\d{4})\t'
    example: 'gear.cpp(4): error C2065: ''x'': undeclared identifier'
  rustc-diagnostic:
    regex: '\berror\[E\d{4}\]'
    example: 'error[E0425]: cannot find value `x`'
  go-diagnostic:
    regex: '^\S+\.go:\d+:\d+: '
    example: './gear.go:4:2: undefined: turn'
  cuda-compiler:
    regex: '\b(?:nvcc|ptxas|nvlink) (?:fatal|error +:)'
    example: 'ptxas fatal : Bad value'
  linker:
    regex: 'undefined reference to|\bundefined symbols?(?::| for)|\bld(?:\.\w+)?: (?:cannot find|library not found|error)|multiple definition of'
    example: '/usr/bin/ld: cannot find -lgear'
  linker-in-chinese:
    regex: '未定义的引用|无法解析的外部符号|检测到"\w+"的不匹配项'
    example: '对 turn 未定义的引用'
  cmake:
    regex: '^[ \t*]*(cmake error)(?: at |:| in )'
    example: 'CMake Error at a.cmake:3 (message):'
  go-or-rust-panic:
    regex: '^\s*(panic: )|\bpanicked(?: at |: )'
    example: 'thread ''main'' panicked at src/main.rs:2:5:'
  rust-unwrap:
    regex: '\bcalled `\w+::unwrap\(\)` on an? `'
    example: 'called `Option::unwrap()` on a `None` value'
  rust-error-chain:
    regex: '^caused by:\s*$'
    example: 'Caused by:'
  linux-kernel:
    regex: '(?-i:(?:^|\] )(BUG: \w|Kernel panic - ))'
    example: '[ 12.5] Kernel panic - not syncing: no init'
  dynamic-loader:
    regex: 'error while loading shared libraries|symbol lookup error|dyld(?:\[\d+\])?: (?:symbol|library) not|version [`'']\w+_[\d.]+'' not found'
    example: './gear: symbol lookup error: ./gear'
  glibc-heap:
    regex: '(?:free|malloc|realloc|munmap_chunk)\(\): \w|double free or corruption|corrupted (?:size|double-linked)|stack smashing detected'
    example: 'free(): invalid pointer'
  sanitizer-or-valgrind:
    regex: '(?:ERROR|SUMMARY): \w+Sanitizer|^==\d+== (?:invalid (?:read|write|free)|conditional jump)'
    example: '==12==ERROR: AddressSanitizer: heap-use-after-free'

# A line that a program marks as an error.
logged:
  glog-error:
    regex: '(?-i:\bE\d{3,4} \d\d:\d\d|\d: E [\w./]+:\d+\])'
    example: 'E0102 10:00:01.2 1 b.cc:9] no gear'
  android-logcat:
    regex: '(?-i:(?:^|\s)E/[\w.-]+ ?[:(]|(?:^|\d )E [\w.-]+ *: )'
    example: 'E/Gearbox: no gear'
  level-in-brackets:
    regex: '[\[(] *(?:error|fatal|critical)(?:[ :][\d@.: -]*)?[\])][^\n]*\w'
    example: '[ERROR] the port is taken'
  level-in-capitals:
    regex: '(?-i:(?:^|[\s\]|:-])(ERROR|FATAL|CRITICAL)(?:[:!\]]| +[-|\d\[]))[^\n]*\w|[\d\]Z]\s+(?-i:(ERROR|FATAL))\s+\w'
    example: '10:00:01 ERROR the port is taken'
  level-as-a-field:
    regex: '(?:^|[\s{,*`])("?(?:level|severity))"?[=:] ?"?(?:error|fatal|panic)\b'
    example: 'level=error msg="the port is taken"'
  error-prefix:
    regex: '(?:^[ \t`>]*|[\w)]: |\] |\| |Uncaught )((?:error|fatal|错误)(?: \w?\d+| details)? ?:)[ \t]*[^\s:]'
    example: 'fatal: bad object'
  numbered-error:
    regex: '(?-i:(?:^|: )(E[A-Z]?\d{2,6}: )\w|\[[A-Z]{1,3}-?\d{4}\] )'
    example: 'E492: Not an editor command'
  python-json:
    regex: '\bexpecting [\w'', ]+: line \d+ column \d'
    example: 'Expecting value: line 1 column 1 (char 0)'
  unix-tool:
    regex: '(?-i:^`?(?:[a-z./][\w./+-]*: ){1,2}(?:cannot|can''t|unable to|failed to|invalid|unrecognized|option requires) )'
    example: 'cp: cannot stat ''a'''
  errno-text:
    regex: '\S: (?:no such file or directory|permission denied|exec format error)|cannot open shared object file'
    example: 'env: python: No such file or directory'
  shell-unknown-command:
    regex: ': command not found|sh: (?:\d+: )?\S+: not found|: 未找到命令|\S+ is not recognized as an internal|\S+ 不是内部或外部命令'
    example: 'bash: gear: command not found'
  powershell:
    regex: '\bCategoryInfo +: \w+: |\S+ : (?:无法将|The term )'
    example: 'gear : The term ''gear'' is not recognized'
  python-import:
    regex: '\bno module named |''\S+'' (?:object )?has no attribute ''|\bcannot import name ''|\bdll load failed'
    example: 'No module named ''gear'''
  make-stop:
    regex: '^\S+:\d+: \*\*\* \w|\bno rule to make target [`'']'
    example: 'Makefile:9: *** missing separator.  Stop.'
  package-manager:
    regex: '(?-i:^E: [A-Z]|^\[!\] [A-Z])|\bnpm (?:err!|error) \w|^dpkg: error |\bcurl: \(\d+\) '
    example: 'E: Package ''tk'' has no candidate'
  docker-daemon:
    regex: '\berror response from daemon'
    example: 'Error response from daemon: no such image'
  grpc-status:
    regex: '\brpc error: code = |(?-i:\b(?:INVALID_ARGUMENT|RESOURCE_EXHAUSTED|FAILED_PRECONDITION|UNIMPLEMENTED|UNAVAILABLE|DEADLINE_EXCEEDED): )\w'
    example: 'UNAVAILABLE: no backend'
  json-error-field:
    regex: '["'']err(?:or)?_?(?:msg|message)?["'']: ?["''][^"''\n]*\w [^"''\n]{4}'
    example: '{"error": "the gear is gone"}'
  chromium-network:
    regex: '\bnet::ERR_\w'
    example: 'net::ERR_CONNECTION_REFUSED'
  gpu-library:
    regex: '\b(?:cuda|cudnn|cublas|nccl|hip) (?:runtime )?error ?[:(]|memory access fault by gpu'
    example: 'CUDA error: out of memory'
  r-condition:
    regex: '(?-i:\bError in [\w.]+\(.*\) : )'
    example: 'Error in load(file) : bad gear'

# A process that died, as the system tells it rather than as words in a sentence.
crash:
  shell-core-dump:
    regex: '(?:segmentation fault|illegal instruction|bus error|floating point exception|段错误|非法指令|浮点数例外|总线错误) ?(?:\((?:core|核心|吐核)|: ?\d)'
    example: 'Bus error (core dumped)'
  shell-signal:
    regex: '(?:^|[:`"''\p{Han}] ?|\d +)((?-i:[Ss]egmentation [Ff]ault|Illegal instruction|Bus error|Floating point exception))(?:\s*$|[`"'',。]| ?\p{Han}|  )'
    example: 'Segmentation fault'
  linux-oom-killer:
    regex: '\bout of memory: kill(?:ed)? process \d'
    example: 'Out of memory: Killed process 12 (gear)'
  shell-kill:
    regex: '(?-i:^Killed\b|\d Killed  )|(?:^|\d )已杀死|^段错误\s*$|\bzsh: (?:killed|abort|segmentation fault|illegal hardware)'
    example: 'zsh: killed     ./gear'
  signal-by-name:
    regex: '\bfatal signal \d+|(?-i:(?:signal:? |\*\*\* |\d \()SIG(?:SEGV|ABRT|ILL|BUS|FPE|PIPE)\b)|EXC_BAD_ACCESS|\bsegfault at \w+ ip'
    example: 'Program received signal SIGSEGV'
  signal-as-exit-status:
    regex: 'exit code 13[24-9]\b|(?:^|: )(signal: (?:killed|aborted))\b|(?:interrupted by|exited with|uncaught target) signal \d'
    example: 'Process finished with exit code 139'
  windows-exception:
    regex: 'windows fatal exception|unhandled exception at|(?:引发了|未经处理的)异常|(?:exception code|异常代码): 0xc0000\w{3}'
    example: 'Windows fatal exception: access violation'

# Real failures that name no cause. One is chosen only when there is nothing else.
wrapper:
  make-or-ninja:
    regex: 'make(?:\[\d+\])?: \*\*\* \[|recipe for target .+ failed|^ninja: build stopped|(?-i:\bFAILED: \S+\.o(?:bj)?\b)'
    example: 'make: *** [all] Error 2'
  cmake:
    regex: 'configuring incomplete|cmake error at .*/CMakeTest\w+Compiler\.cmake'
    example: '-- Configuring incomplete, errors occurred!'
  compiler-driver:
    regex: 'ld returned \d exit status|linker command failed|compilation terminated|error MSB\d+'
    example: 'collect2: error: ld returned 1 exit status'
  pip:
    regex: 'subprocess-exited-with-error|failed building (?:wheel|editable)|could not build wheels|failed to build installable|command errored out'
    example: 'ERROR: Failed building wheel for gear'
  setuptools:
    regex: 'metadata-generation-failed|legacy-install-failure|error: command [''"].+ failed|" failed with error code \d|error: exception:\s*$'
    example: 'error: command ''gcc'' failed with exit status 1'
  python-subprocess:
    regex: 'CalledProcessError|returned non-zero exit status|exited unexpectedly'
    example: 'Command ''make'' returned non-zero exit status 2.'
  python-nested-traceback:
    regex: 'Error: (?:[^\n]*: )?traceback \(most|Error: .*\bcaught \w+ (?:in|with) |(?-i:\bException (?:ignored in|in thread Thread-))'
    example: 'RuntimeError: Traceback (most recent call last):'
  python-debugger:
    regex: '^(?:发生异常|exception has occurred): \w+\s*$'
    example: 'Exception has occurred: TypeError'
  abort:
    regex: 'fatal python error: |aborted \(core dumped\)|已放弃|terminate called (?:after|without)|\*\*\* aborted at \d'
    example: 'Aborted (core dumped)'
  bazel:
    regex: ' failed:? \(Exit \d+\)|build did not complete|error: (?:skipping ''//|analysis of target|an error occurred during the fetch)'
    example: 'ERROR: a/BUILD:1:2: Linking a failed: (Exit 1)'
  npm:
    regex: 'npm (?:err!|error) (?:code|errno|syscall|path|a complete log|command|exit status|failed at|this is probably)'
    example: 'npm ERR! code 1'
  cargo-or-rustc:
    regex: 'could not compile `|aborting due to|compiler error: unexpected |compiler unexpectedly panicked'
    example: 'error: could not compile `gear`'
  gradle:
    regex: 'build failed with an exception|execution failed for task|^(?:error: ?)?a problem occurred'
    example: 'Execution failed for task '':app:lint''.'
  maven:
    regex: '\[error\] +(?:-> \[help|to see the full|re-run maven|for more information|\[help \d|compilation error)|goal.*compilation failure'
    example: '[ERROR] COMPILATION ERROR :'
  test-runner:
    regex: '\[  FAILED  \] \w+[./]|(?-i:\bFAIL: \w)|<<< (?:FAILURE|ERROR)!|\[error\] +(?:tests run|failures):'
    example: '--- FAIL: TestGear (0.10s)'
  java-launcher:
    regex: '(?-i:FATAL EXCEPTION: )|a JNI error has occurred|reflect\.InvocationTargetException\s*$'
    example: 'E/AndroidRuntime: FATAL EXCEPTION: main'
  exit-status:
    regex: '(?:exit code|退出代?码):? ?-?\d{9,10}|\(0xc0000\w{3}\)|(?:process completed|command failed) with exit code|job failed: exit code'
    example: 'Error: Process completed with exit code 1.'
  docker-build:
    regex: 'failed to solve: .*did not complete successfully'
    example: 'failed to solve: process "make" did not complete successfully'

# Lines after which the real cause often comes.
superseded:
  python-control-flow:
    regex: '\b(?:KeyError|StopIteration|queue\.Empty|CancelledError|KeyboardInterrupt|BrokenPipeError|EOFError)\b'
    example: 'KeyError: ''a'''
  python-builtin-without-message:
    regex: '\b(?:Runtime|OS|Value|System|Type|Import)Error:? *$'
    example: 'RuntimeError:'

# Levels below an error. A reporter may still ask about such a line.
quiet:
  glog:
    regex: '(?-i:\b[IW]\d{4} \d\d:\d\d|(?:^|\d: )[IW] [\w./]+:\d+\])'
    example: 'W0102 10:00:00.1 1 a.cc:1] slow'
  android-logcat:
    regex: '(?-i:(?:^|\d |\w )[VDIW]/[\w.-]+ ?[:(])'
    example: 'W/Gearbox: slow'
  level-first:
    regex: '(?-i:^[\s\[(]*(?:\d[\d:,./TZ -]+\]?[\s\[|-]*)?(?:WARN(?:ING)?|INFO|DEBUG|NOTE|Warning|warning|note)\b)'
    example: '10:00:01 INFO no cache found'
  level-as-a-field:
    regex: '\blevel"?[=:] ?"?(?:debug|info|warn)'
    example: 'level=info msg="no cache found"'
  python-warning:
    regex: '(?-i:\w+Warning: )'
    example: 'a.py:1: UserWarning: no gear'
  compiler-or-npm:
    regex: ': (?:warning|note|警告) ?:|npm warn'
    example: 'a.c:1:2: warning: unused'

# Never the error, though a rule can still explain one. A profile adds its project's with `noise`.
noise:
  ssh-debug:
    regex: '^\s*debug\d: '
    example: 'debug1: key_load_public: No such file or directory'
  measurement:
    regex: '^[\w ]*error: ?-?\d*\.\d+ ?%?\s*$'
    example: 'Test Error: 0.12'
  progress-bar:
    regex: '\d%\|[^\]]*(?:\]\s*)?$'
    example: '41%|##| 2/5 [00:01, failed=0]'
  configure-probe:
    regex: '^\s*-- (?:performing test|looking for)'
    example: '-- Looking for syslog.h - not found'
  flutter-doctor:
    regex: '^ {2,}[!✗•] \w'
    example: '    ! Error: No simulator is running.'
  environment-report:
    regex: '[:\]] (?:could not collect|module not found|not affected)\s*$|^vulnerability [\w ]+:|^\|load \(avg\)\|'
    example: 'Clang version: Could not collect'
  pip-resolver:
    regex: 'pip''s dependency resolver does not currently'
    example: 'ERROR: pip''s dependency resolver does not currently take all packages into account.'
  dynamic-loader:
    regex: 'no version information available|unused dt entry'
    example: 'libtinfo.so.6: no version information available'
  mkdir:
    regex: 'mkdir: .*file exists'
    example: 'mkdir: cannot create directory ''out'': File exists'
  nccl:
    regex: '\bnccl info\b'
    example: 'host:1:1 [0] NCCL INFO Failed to open libibverbs.so'

# Source code, instructions and hearsay that only spell an error's name.
code:
  statement:
    regex: '^[\s>\d|:+-]*(?:raise|except|throw|assert|class|def|import|from|return|if|elif|with|print|#\w+)[ (]\P{Han}*?(?:[(:,)"\\]\s*$|\(["''f]| as \w+:)'
    example: 'if failed(gear):'
  raise-or-catch:
    regex: '^[\s>\d|:+-]*(?:raise \w|except[ :]|throw new |\} ?catch)'
    example: 'raise ValueError'
  string-on-its-own-line:
    regex: '^[\s\d|:+>-]* {2}f?["''][^"''\n]*["''][,)\s]*$'
    example: '    "Error: no gear",'
  logging-call:
    regex: '(?:\blog(?:ger|ging)?\.\w+|(?:^|[^n] |[^\w ])print[fl]?n?|\bconsole\.\w+|assertRaises\w*|pytest\.raises|\bLOG|\.Errorf)\('
    example: 'log.error("no gear")'
  cpp-stream-or-echo:
    regex: '(?:cerr|cout|[A-Z]ERROR) *<<|(?:^\s*|\|\| )echo ["'']'
    example: 'make || echo "Failed to build it"'
  docstring:
    regex: '^[\s>-]*\d+ +[\w.]+Error: +(?:if|when|in case) '
    example: '12   ValueError: if there is no gear'
  call-with-a-string:
    regex: '^\s*[\w.$]+\(["''].*\);?\s*$'
    example: 'ERROR("no gear");'
  member-named-error:
    regex: '^\s*error: ?(?:function ?\w*\(|\([a-z)]|[\w.]+\([\w., ]*\),\s*$|(?-i:[A-Z]\w+|any|string|null)[;,]\s*$)'
    example: '  error: GearError;'
  assignment:
    regex: '^\s+[\w.\[\]"'']+ [+:]?= |^[\w.\[\]"'']+ [+:]?= (?:[^"'']|.*;$)'
    example: 'problem = GearError("no gear")'
  markdown-link-or-heading:
    regex: '^\W*\d*\W*\[[^\]]*\]\(https?:|^\s*(?:#+|\*\*) *(?:\d\. ?)?(?:error|exception)[\w ()]*:?\**\s*$'
    example: '### Error message:'
  pytest-pass:
    regex: '(?-i:\S::\S.* PASSED\b)'
    example: 'test_a.py::test_b[ValueError: x] PASSED'
  hearsay:
    regex: '\b(?:read|heard) that [a-z ]+ ["`]|听说[^,。]{0,12}["`]|\b(?:don''t|do not|never) (?:see|get) ["`]'
    example: 'We never see "no gear".'

# An error told as over. It counts for nothing when the report also says that things work.
past:
  english:
    regex: '\b(?:at first|earlier|initially|previously|used to|the first time)\b'
    example: 'At first it crashed.'
  chinese:
    regex: '第一次|一开始|起初|最初|曾经|[之以]前(?:的|那个)'
    example: '一开始报错了'

# What stands before an error that a sentence quotes. In a request, or a report on the documentation, that is the topic.
mention:
  english:
    regex: '\b(?:the|about|headed|titled|called|for|on|of|like|as|or|section|entry) ?["`]'
    example: 'reports of "'
  chinese:
    regex: '(?:比如|例如|或者|类似|关于|里的|中的) ?["`]'
    example: '比如 "'

# Where a log that lost its line breaks had them.
record_starts:
  glog:
    regex: '(?-i:[IWEF]\d{4} \d\d:\d\d|[IWEF] \w+/[\w./]+:\d+\])|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d[.,]\d+: '
    example: 'I0102 10:00:00.1'
  level:
    regex: 'debug\d: |(?-i:ERROR: |WARNING: )'
    example: 'WARNING: slow'
  python:
    regex: '(?-i:Traceback \(most|File "|(?:[a-z_]\w*\.)*[A-Z]\w+Error: |During handling of)'
    example: 'File "a.py"'
  shell-or-make:
    regex: '(?-i:Segmentation fault|Illegal instruction|Aborted \(core|make(?:\[\d+\])?: )'
    example: 'make[1]: Leaving'
