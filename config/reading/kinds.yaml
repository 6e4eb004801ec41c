# Cues to an issue's kind: the formats and turns of phrase that single terms cannot carry.
# kind-weights.json says how much each counts: after a change here, fit it again (docs/development.md).

# Looked for in the title. A cue named KIND_tag… decides the kind, and wish_… asks for something outright.
title:
  bug_tag:
    regex: '^\W*(?:\w+ )?(?:bug|crash)(?: report)?\s*[\]】:]|[\[【]bug[\]】]'
    example: '[Bug] Export skips a row'
  feature_tag:
    regex: '^\W*(?:feature(?:[ _-]?(?:request|proposal))?|feat(?:\(\w+\))?|rfc|proposal|enhancement|suggestion|request|roadmap)\s*[\]】:]'
    example: 'Feature request: dark mode'
  feature_tag_zh:
    regex: '^\W*(?:需求|建议|新功能|功能(?:请求|建议|需求))\s*[\]】:]'
    example: 【功能建议】夜间模式
  question_tag:
    regex: '^\W*(?:question|usage|help|q|提问|咨询|疑问|请教)\s*[\]】:]'
    example: '[Question] Two configs'

  fails:
    regex: '(?:^|[^a-z])(?:\w*errors?|exception|throws|killed|crash\w*|segfault|fail(?:s|ed|ure|ing)?|hangs?|freez\w+|stuck|abort\w*)(?:[^a-z_]|$)'
    example: Export crashes
  fails_zh:
    regex: '[报報出][错錯]|错误|錯誤|异常|異常|崩溃|崩潰|闪退|失败|失敗|卡[死住]|溢出|[白黑花]屏|不成功'
    example: 导出时闪退
  is_wrong:
    regex: '\b(?:bugs?|corrupt\w*|broken|breaks?|leak(?:s|ing)?|wrong|incorrect\w*|unexpected\w*|inconsisten\w+|regression|mismatch|typos?)\b'
    example: Wrong total
  is_wrong_zh:
    regex: '泄[漏露]|乱码|[失无]效|有误|有问题|不(?:生效|一致|对|正[确常]|起作用|准)|没有?(?:效果|反应|响应)'
    example: 设置不生效
  misbehaves:
    regex: '\b(?:missing|empty|lost|loses|blank|disappear\w*|ignore[sd]|stops?|flicker\w*|flaky|slow\w*|twice|silently|instead of)\b'
    example: The toolbar disappears
  misbehaves_zh:
    regex: '为空|丢失|缺[少失]|空白|不存在|[很太变][慢差]|不收敛|下降|增长|不一样|差异|一直|总是'
    example: 列表一直为空
  cannot:
    regex: '\b(?:not work\w*|(?:does|do|did|is|are|wo|ca)(?: ?not|n''?t)|can ?not|unable to|could(?: not|n''t)|no longer|not found)\b'
    example: Cannot save
  cannot_zh:
    regex: '无法|無法|不能|打不开|不[了到上通出]|不起来|不兼容|不可用'
    example: 连不上服务

  imperative:
    regex: '^\W*(?:[^\]\n]*\] ?|[\w-]+: )*(?:please )?(?:add|support|allow|implement|enable|provide|expose|introduce|(?:option|ability) to)\b'
    example: '[cli] Add a CSV writer'
  imperative_zh:
    regex: '^(?:建议|希望|增加|添加|新增|支持|优化|完善)'
    example: 增加批量导出
  task:
    regex: '^\W*(?:[^\]\n]*\] ?|[\w-]+: )*(?:improve|make|upgrade|update|refactor|consider|remove|use|create|show|simplify|replace|move|rename) '
    example: 'build: Remove the old script'
  wish_for_support:
    regex: '\bsupport(?: for\b|\W*$)|\bplans? (?:to|for)\b|\b(?:please|(?:can|could) (?:you|we)) (?:add|support|provide)\b|feature request'
    example: Support for YAML
  wish_zh:
    regex: '希望|(?:建议|请|能否|可否|能不能).{0,9}(?:增加|添加|支持|提供)|(?:计划|考虑|时候).{0,8}(?:支持|增加|推出|开源|发布)'
    example: 能否增加导出

  how:
    regex: '\bhow (?:to|do|can|does|should)\b|如何|怎[么麼样]'
    example: How to export
  asks_for_remedy:
    regex: '\bhow (?:to|do i|can i) (?:fix|solve|resolve)\b|(?:怎么|如何)(?:解决|办|回事|处理)|什么(?:原因|问题|情况)'
    example: 这个怎么解决
  which:
    regex: '^\W*(?:what|where|which)\b|\bdifference between\b|哪|多少|区别|什么(?:意思|含义)'
    example: Where is the cache
  whether:
    regex: '^\W*(?:is|are|can|could|does|do|should|will|any)\b[^'']|\bis (?:there|it possible)\b|是否|能否|可否|有没有|能不能|是不是|[吗嗎]'
    example: Is there a dark mode

# Looked for in the title and the reporter's own words.
words:
  fails:
    regex: '\b(?:(?:get|got|getting|following|this|throws?|gives?|shows?) (?:an? |the )?(?:error|exception)|crash(?:es|ed)|fail(?:s|ed) (?:to|with))\b'
    example: I get an error
  fails_zh:
    regex: '报错|报了?.{0,6}错|出错|崩溃|闪退|卡[死住]|失败|(?:出现|如下|以下).{0,10}(?:错误|异常)'
    example: 出现了下面的错误
  asks_for_cause:
    regex: '什么(?:原因|问题|情况)|(?:怎么|如何)(?:回事|解决)|\bwhat(?:''s| is) wrong\b|\bhow (?:to|do i|can i) (?:fix|solve|resolve)\b'
    example: How do I fix it
  worked:
    regex: '(?:可以|能|是|都)正常|没有?问题|\b(?:used to work|work(?:ed|s) (?:fine|well|in|on|with|before)|no longer)\b'
    example: It used to work
  wish_would_be_nice:
    regex: '\b(?:would|it''d|will) be (?:\w+ )?(?:nice|great|good|useful|helpful|better|cool)\b|\bnice to have|就更?好了|最好(?:能|可以)'
    example: It would be really useful
  wish_proposed:
    regex: '\b(?:(?:would|''d) (?:like|love) to (?:see|have|request|propose|suggest)|i (?:propose|suggest|wish)|please (?:add|consider)|we should)\b'
    example: I'd like to see a dark mode
  wish_zh:
    regex: '(?:希望|建议|考虑|能否|能不能|可否)[^\n,。]{0,20}(?:增加|添加|支持|提供|开放|补充|加入)|有(?:计划|考虑)|(?:支持|开源|发布)的?计划'
    example: 希望官方提供镜像
  asks:
    regex: '[请請][问問教]|想(?:问|知道|了解)|咨询|问一?下|\b(?:wonder\w*|(?:want|like) to (?:know|ask)|(?:my|a) question)\b'
    example: I wonder about the cache
  how:
    regex: '如何[^解]|怎[么样][^解回]|在哪|哪[里裡个些]|\bhow (?:to|(?:do|can|should|would) (?:i|we|you))\b'
    example: How can I export
  whether:
    regex: '有没有|能不能|能否|可否|是否|是不是|[吗嗎嘛]|\bis (?:there|it possible)\b'
    example: 可以导出吗

# Looked for in the whole text, where GitHub's stock templates leave their headings and a form its answers.
text:
  bug_headings:
    regex: '^\W*(?:describe the bug|bug ?描述|(?:steps )?to reproduce|(?:current|expected|actual) behaviou?r|[复重]现步骤|问题现象)'
    example: '**To Reproduce**'
  feature_headings:
    regex: '^\W*(?:is your feature request|describe the (?:feature|solution you)|feature description|需求描述)|^#+ \W*(?:the feature|motivation|proposal)'
    example: '**Describe the solution you''d like**'
  bug_answer:
    regex: '^\W*(?:issue )?type\W+(?:b>)?(?:bug|build|performance)'
    example: "### Issue type\n\nBug"
  feature_answer:
    regex: '^\W*(?:issue )?type\W+(?:b>)?feature'
    example: 'Type: <b>Feature Request</b>'
  question_answer:
    regex: '^\W*(?:issue )?type\W+(?:b>)?(?:support|question)'
    example: 'Issue type: Question'
