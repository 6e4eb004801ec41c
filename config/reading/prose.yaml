# What is not the reporter's own, in any project. A project's templates are read from its repository.

# What templates leave inside a line. The first group, or else the whole match, is removed.
stock_text:
  example_in_parentheses:
    regex: '\((?:e\.? ?g\b|for example|such as|例如|比如|如[^果下图上何])[^()\n]*(?:\([^()\n]*\)[^()\n]*)*\)'
    example: '(e.g., Debian 12)'
  example_in_brackets: {regex: '\[(?:e\.? ?g\b|for example|例如)[^\]\n]*\]', example: '[e.g. iOS]'}
  example_line: {regex: '^[ \t]*e\.g\.?,? [^\n]{1,40}$', example: e.g. 1.2.3}
  unticked_box: {regex: '^[ \t>]*(?:[-*+]|\d+\.) \[ \][^\n]*', example: '- [ ] Windows'}
  ticked_pledge: {regex: '^[ \t>]*[-*+] \[x\] (?:\d\. )?(?:I\b|我)[^\n]*', example: '- [x] I read the guide'}
  environment_script_unknown: {regex: '^[\w ]+: (N/A)$', example: 'Clang version: N/A'}
  empty_form_field: {regex: '_No response_', example: _No response_}
  chinese_request_after_label:
    regex: '(?:版本|环境|型号|信息|系统|描述|标题)[】*]*:[ \t]*(请您?(?:填写|提供|描述|说明|详细描述|给出)[^\n]*?)(?:[ \t]{2,}|:[ \t]|[ \t]*$)'
    example: '版本: 请提供版本号,如 v1.0'
  vscode_issue_reporter:
    regex: '(?s)<summary>(?:A/B Experiments|Extensions \(\d+\))</summary>.*?</details>'
    example: '<summary>Extensions (2)</summary> git 1.0 </details>'

# Whole lines of templates that many projects share.
stock_lines:
  github_hint: {regex: '^(?:a clear and concise|if applicable, add|add any other|steps to reproduce)', example: Add any other context here.}
  github_steps: {regex: '^\d\. +(?:(?:go to|click on|scroll down to) ''\.|see error)', example: "1. Go to '...'"}
  github_heading: {regex: '^\*\*(?:is your|describe )', example: '**Describe the bug**'}
  thanks_for_filing:
    regex: '^thanks? (?:you )?for (?:opening|submitting|sending|contributing)|温馨提示|欢迎您|感谢您(?:对|参与)'
    example: Thanks for opening an issue!
  chinese_request: {regex: '^[-*\d.) ]*(?:您[^好们]|请您?(?:提供|描述|给出|详细|说明))', example: 请提供复现步骤}
  ticked_box: {regex: '^[-*] \[x\]', example: '- [x] I searched first'}
  heading: {regex: '^#{2,6} [^,。?!]*$', example: '### Steps'}

# Other lines that are not sentences.
not_words:
  bold_label: {regex: '^\*\*[^\n]*\*\*:?$|^[-*\d.) ]*【[^】]*】', example: '**Version**:'}
  bare_label: {regex: '^(?:[!-~]+ ){0,2}[!-~]+:\**$|^(?:[-*+]|\d[.)])[^\n,。?]+:\**$', example: 'Build options:'}
  labelled_item: {regex: '^[-*+\d.) ]+\**[^\n,。:]+\**:\P{Han}*$', example: '- Browser: the newest one'}
  labelled_number: {regex: '^[\w ./()-]+: +\S*\d\S*$|^\S+ +\d[\w.+-]*$', example: 'Kernel release: 6.1'}
  table_or_rule: {regex: '^\||^</?(?:details|summary|em)|^[-=*_ ]+$', example: '| a | b |'}
  dated_log: {regex: '^[\[(]?\d{2,4}[-/:]\d\d[-/:]\d\d', example: '[2024-01-02 10:00] started'}
  syslog: {regex: '^\w{3} [ \d]\d \d\d:\d\d:\d\d ', example: 'Jan  2 10:00:00 box started'}
  glog_or_logcat: {regex: '(?-i)^[IWEF]\d{4} |^[IWEF] \w+/|^\[[IWEF] ', example: 'I0102 10:00:00 started'}
  log_level: {regex: '(?-i)^\[?(?:INFO|WARN|WARNING|ERROR|DEBUG)\b|^[WE]: [A-Z]|^debug\d:', example: '[INFO] started'}
  build_progress: {regex: '^\[ *\d+%\]|^-- |^\d+>|^(?:g?make|ninja|npm)\b[\[: ]', example: '[ 40%] Linking'}
  python_traceback: {regex: '^file "|^traceback \(|^during handling|^the above exception', example: 'File "a.py", line 1'}
  stack_frame: {regex: '^at [\w$.<>]+ ?\(|^[@#]?\d* +0x[0-9a-f]+|^\d+ +\w+::', example: 'at a.B.c(B.java:1)'}
  exception: {regex: '^`?[\w.]*(?:error|exception|warning): ', example: 'KeyError: no such key'}
  compiler_message: {regex: '^\S+:\d+(?::\d+)?: |^\S+\(\d+(?:,\d+)?\) ?: ', example: 'a.c:1:2: note: here'}
  pip_progress:
    regex: '^(?:collecting|requirement already|downloading|installing|building|running|copying|creating)\b\P{Han}*$'
    example: Collecting six
  shell_prompt: {regex: '^(?:\$|>>>|\(\w[\w.-]*\) \S|[\w.-]+@[\w.-]+:|(?:ps )?[c-h]:\\)', example: '$ ls -l'}
  command: {regex: '^\.{0,2}/\w|^!?(?:python3?|pip3?|cd|git|export|sudo|cmake|docker|bazel) \P{Han}*$', example: git pull origin}
  comment: {regex: '^#|^//', example: '// a comment'}
  python_statement: {regex: '^(?:import \w|from \S+ import |def \w|class \w|return |print ?\()', example: import os}
  assignment_or_call: {regex: '^(?:[\w.\[\], ]+ [+*-]?= \S|[\w.]+=\S|[\w.:]+\(.*[),;]$)|[{};]$', example: 'a = f(1)'}

# A line that is the reporter's even in a code block, or when it looks like code or a label.
sure_words:
  first_person:
    regex: '(?-i)\bI (?:am|was|have|had|tried|try|get|got|want|would|can|use|need|expect|think|found|ran|run)\b|\bI''(?:m|ve|d)\b'
    example: I ran it
  question_or_crash: {regex: '\bis there\b|\bcrash(?:es)?\b', example: It crashes;}
  chinese_complaint: {regex: '^[^#/"''][^"'']*(?:请问|报错|出错|报了)|^(?:请问|我[在用想的把]|报错)', example: 运行时报错;}
  chinese_sentence: {regex: '^[-*\d.()【 ]*\p{Han}[^#"=]*\p{Han}{2}(?:\?|,[^#"=]*\p{Han}{4})', example: '**打开以后,窗口是空的**'}

# Parts of a line that are not words.
not_in_words:
  quotation: {regex: '"[^"\n]*"', example: '"a message"'}
  path: {regex: '[!-~]*[/\\][^\s/\\,。]+[/\\][!-~]*', example: /usr/lib/a.so}
  picture_tag_or_address: {regex: '!\[[^\]\n]*\]\([^)\n]*\)|<[a-z/][^>\n]*>|https?://[!-~]+', example: '![a](b.png)'}
  inline_code: {regex: '`[^`\n]*[:=(][^`\n]* [^`\n]*`', example: '`f(a, b)`'}
  chinese_label: {regex: '^[-*\d.) ]*(?:问题描述|(?:复现|环境|错误)信息|系统环境)[^:\n]{0,8}:', example: '问题描述:'}
