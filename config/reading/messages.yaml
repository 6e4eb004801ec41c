# What tells a program's message from a person's sentence, whatever its format. Each name is a feature for the ranker.

# A line is a candidate if it has one of these, has a format of errors.yaml, or follows an introduction.
failure:
  error:
    regex: '(?:error|exception)s?\b|\berr\b|\bfatal\b|\bpanic\b[^=]|\bassertion'
    example: 'opencl error 12'
  failed:
    regex: '\bfailed\b|\bunsuccessful|\babort(?:ed|ing)?\b|\bkilled\b|\bsegfault|segmentation fault'
    example: 'the mount failed'
  fails:
    regex: '\bfail(?:s|ure)?\b'
    example: 'it fails'
  cannot:
    regex: '\b(?:can ?not|can\\*''t|could ?n[o'']t|unable to)\b'
    example: 'unable to mount'
  refused:
    regex: '\b(?:refused|denied|rejected|forbidden|unauthorized|timed out|reset by peer|unreachable|unavailable|bad (?:request|gateway))\b'
    example: 'connection refused'
  invalid:
    regex: '\b(?:invalid|illegal|unsupported|unexpected|unrecognized|unknown \w+|undefined \w+|unresolved|incompatible|incorrect|malformed)\b'
    example: 'invalid gear'
  broken:
    regex: '\b(?:mismatch\w*|corrupt\w*|bad \w+|\w detected\b|violat\w+|deadlock)'
    example: 'checksum mismatch'
  too-much:
    regex: '\b(?:exceed(?:s|ed)|out of (?:memory|range|bounds|stack)|overflow(?:ed)?|too (?:many|much|few|large|long)|insufficient|not enough)\b'
    example: 'too many gears'
  absent:
    regex: '(?:\bnot|n''t) (?:yet |been |an? )?(?:found|support\w*|exists?|allowed|available|defined|installed|implemented|match|valid|registered|function)\b'
    example: 'gear not found'
  none:
    regex: '\bno (?:such|matching|[\w'']+ (?:found|was)|registered|module)\b|\bhas no\b|\bmissing\b'
    example: 'no such gear'
  demand:
    regex: '\bmust\b|\bexpect(?:ed|ing)\b.*(?:\b(?:but|got|found)\b|: line \d)|\balready (?:exists?|in use)\b'
    example: 'the count must be even'

# Looked for in the candidate.
line:
  terse-start:
    regex: '(?:^\s*|\]:? *|  |\w: +|[`>*] ?)(?-i:Can ?not|Can''t|Could not|Unable to|Fail(?:ed)? to|Invalid|Unsupported|Unknown|Unexpected|No) \S+ \S'
    example: 'Cannot open the index'
  failure-then-reason:
    regex: '(?:error|fail|unable|cannot|could not)[^:\n]*: +\S+ \S'
    example: 'mount failed: no disk'
  error-then-detail:
    regex: '\berror:? (?:[a-z]+ing\b|(?:code:? )?-?\d|(?-i:[A-Z_]{4}))'
    example: 'error opening a.txt'
  program-prefix:
    regex: '^[\s>`]*(?:\[[\w .:/-]+\]:?|[\w./+-]+:) +\S+ \S'
    example: 'gearbox: no axle'
  timestamp:
    regex: '\d\d:\d\d:\d\d'
    example: '10:00:01 stopped'
  source-place:
    regex: '\w\.[a-z]{1,4}(?::\d+|\(\d+\))'
    example: 'gear.c:12'
  number-or-name:
    regex: '\b0x[0-9a-f]+|\(-?\d+\)|\bcode:? -?\d|\s[''"`][\w./-]+[''"`]'
    example: 'no gear ''a'''
  lone-word:
    regex: '^\s*\S+\s*$'
    example: 'gear'
  quoted-failure:
    regex: '(?:^|[\s:(\p{Han}])["`''][^"`\n]*(?:error|fail|not |n''t |unable|invalid|refused|denied)[^"`\n]*["`'']'
    example: 'It says "gear not found".'
  person:
    regex: '(?-i:\b[Ii]\b[ ''])|\b(?:we|my|our|me|thanks)\b'
    example: 'I tried it'
  talk-of-errors:
    regex: '\b(?:an?|the|this|these|same|following|below|no|any|some) (?:\w+ )?(?:errors?|exceptions?|failures?)\b'
    example: 'the same error'
  question:
    regex: '\?(?:\s|$)|吗|请问'
    example: 'Why?'
  markdown:
    regex: '^\s*(?:[-*] |\d+[.)] |#+ |\|)|\]\(https?:|^\*\*[^*]*\*\*:?\s*$'
    example: '- a list item'
  url:
    regex: 'https?://|<img '
    example: 'https://example.com'
  code-ending:
    regex: '[;{}(,]\s*$'
    example: 'turn(gear);'
  code-comment:
    regex: '(?:^|\s)(?:#|//|/\*)'
    example: 'x  // fails'
  command:
    regex: '^\s*(?:\$ |>>> |\S+@\S+[$#] )| --?[a-z][\w-]+[ =]\S+ --?[a-z]'
    example: '$ make all'
  stack-frame:
    regex: '(?:^|\] )\s*(?:at \S+ ?\(|at \S+:\d|File "|#\d+ |frame #|\d+:? +0x|@ +0x|\d+ +[\w:]+::|-*> \d+ )|traceback \(most|^\s*\S+\.go:\d+'
    example: '  File "a.py", line 3'
  leads-on:
    regex: ':[\s*`]*$'
    example: 'The error is:'

# What stands before a part of a sentence that the reporter introduces as a message.
lead:
  english:
    regex: '\b(?:errors?|exception|message|says|saying|with|get|getting|got|shows|gives|produces|throws|returns)[ :,*]*["`] ?'
    example: 'I get "'
  chinese:
    regex: '(?:报|错误?|提示|出现|异常|抛出|返回|信息)[了 :,*"`]*'
    example: '运行后提示:'

# Looked for in the last line of text above the candidate. The first two make any line a candidate.
above:
  introduction:
    regex: '(?:error|exception|fail|warning|\bg[eo]t|assert|thrown|caused by|message|went wrong|报错|错误|提示|异常)[^.:\n]*:[\s*`]*$'
    example: 'I get this error:'
  log-heading:
    regex: '^#+ .*(?:error|log output)'
    example: '### Relevant log output'
  # Steps follow it, even if it ends like an introduction.
  steps:
    regex: '^\W*(?:steps |how )?to reproduce'
    example: 'Steps to reproduce the error:'
  heading:
    regex: '^#+ |^\*\*|^【'
    example: '### Steps'
  expectation:
    regex: '\bexpect|\bshould\b|预期|期望'
    example: 'Expected behaviour'
  prompt:
    regex: '^\s*(?:\$ |>>> |\S+@\S+[$#] |\[\S+@[^\]]+\][$#])'
    example: '$ make all'
  caret:
    regex: '^\s*[\^~]+\s*$|^\s*(?:raise|throw) '
    example: '      ^^^'
