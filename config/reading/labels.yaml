# What a label's name tells. Each pattern is tried on the name's words, in lower case with single
# spaces between them: "Type: Bug 🐛" is "type bug".

# Words before a name of the profile's `kind_labels` that leave its meaning as it is.
kind_prefixes:
  group: {regex: '^(?:issue )?(?:type|kind|category|issue|[ct]|类型|类别) ', example: 'C-bug'}
  doubt: {regex: '^(?:potential|possible|suspected|new) ', example: potential-bug}

# Labels that `issuebot learn` leaves out, since the text of a new issue should not decide them.
judgements:
  rejected:
    regex: '\b(?:dup|dupe|duplicated?|invalid|won ?t ?(?:fix|do)|will not|declined|rejected|spam|off topic|out of scope)\b'
    example: "won't fix"
  no_fault:
    regex: '\b(?:not (?:an? )?(?:bug|issue|planned)|by design|as (?:designed|intended|expected)|expected behaviou?r|works ?for ?me)\b'
    example: '*as-designed'
  ended:
    regex: '\b(?:resolved|solved|fixed|done|completed?|closed?|answered|released|merged|implemented|finished|archived|locked)\b'
    example: issue_resolved
  neglected:
    regex: '\b(?:(?:un)?stale|inactive|no (?:activity|response)|rotten|frozen\w*|outdated|obsolete|abandoned|expired|keep open|pinned)\b'
    example: lifecycle/rotten
  state_group:
    regex: '^(?:s|stat|status|state|stage|lifecycle|resolution|r) '
    example: S-tracking
  checked:
    regex: '\b(?:(?:un)?(?:confirmed|verified|triaged?)|verification|accepted|approved|nominated|repro|\w*reproduc\w+|investigat\w+)\b'
    example: triage/accepted
  waiting:
    regex: '\b(?:needs?|need(?:ed|s?info)|a?wait(?:ing)?|pending|more info\w*|(?:info|feedback) required|incomplete|on hold)\b'
    example: info-needed
  planned:
    regex: '\b(?:backlog|planned|later|postponed|deferred|progress|wip|assigned|review|blocked|milestone|backport\w*|has pr|comment period)\b'
    example: in progress
  priority:
    regex: '\b(?:p\d|pri(?:o|ority)?\d?|sev(?:erity)?\d?|urgent|critical|block(?:er|ing)?|important|major|minor|trivial)\b|^p |^(?:high|medium|low)$'
    example: P-high
  effort:
    regex: '\b(?:easy|hard|difficulty|effort|complexity|beginners?|starter|newcomers?|mentor\w*|good first)\b|^e |^size (?:x*[sl]|m)$'
    example: good first issue
  invitation:
    regex: '\b(?:wanted|welcomed?|up for grabs|hacktoberfest|bounty)\b'
    example: help wanted
  security:
    regex: '\b(?:cve|exploit)'
    example: CVE/UNFIXED
  rejected_zh:
    regex: '重复|无效|拒绝|不予|不[修处解采]|非(?:问题|缺陷| ?bug)|不是|设计如此|[复重]现'
    example: 不予修复
  state_zh:
    regex: '(?:^| )[已待未暂]|状态|解决|关闭|完成|(?:进行|处理|开发|修复|跟进|排查)中|挂起|搁置|延期|过期|等待|需要?(?:更多|补充)|信息不[足全]'
    example: 已修复
  priority_zh:
    regex: '优先|紧急|严重|致命|重要|主要|次要|阻塞|高优|难度|新手|欢迎|认领'
    example: 高优先级
