# What reporters say of their own attempts, which decides whether advice would be news to them.
# Looked for in their own words: no template, log or code.

# The problem is over.
solved:
  en-fixed-by:
    regex: '\b(?:fixed|solved|resolved) (?:it|this|the (?:issue|problem|error)) (?:by|with|myself)\b|\b(?:fixed|solved|resolved) by \w+ing\b'
    example: I solved it by pinning the driver
  en-fixes-it:
    regex: '\b(?:fixe[sd]|solve[sd]|resolve[sd]) (?:it|the (?:issue|problem|error))(?: for me| now)?\W*(?:$|,)'
    example: Removing the cache fixed the problem for me
  en-the-fix-is:
    regex: '\b(?:the|my) (?:fix|solution|workaround) (?:is|was)\b|\bfound (?:a|the) (?:fix|solution|workaround)\b'
    example: The workaround is to start it twice
  en-is-solved:
    regex: '\b(?:it|this|issue|problem)(?: is| was|.s| has been)? (?:now |already )?(?:solved|resolved)\b|\bworks (?:fine )?now\b|\b(?:it|this) now works\b'
    example: Never mind, the problem is solved
  en-marked-solved:
    regex: '^\W*(?:(?:edit|update)\W+)?(?:solved|resolved|fixed)(?:[\]):,]|\W*$)'
    example: '[Solved] No sound after the update'
  zh-solved:
    regex: '已经?解决|解决了|即可解决|[改修弄]好了'
    example: 问题已解决
  zh-then-it-worked:
    regex: '(?:就|后)(?:编译?通?过|好|可以|正常|成功|没问题)了'
    example: 换了一根线就好了

# It is not over, whatever else the sentence says.
unsolved:
  en-denied:
    regex: '\b(?:not|none|nothing|neither|nor|no (?:luck|avail|one)|\w+n.t|cannot)\b.*\b(?:fix|sol[uv]|resolv|work)|\bnever (?:fix|solv|resolv)'
    example: Nothing that I found solved the problem
  en-asked-or-hoped:
    regex: '\?|\b(?:how|what|if|whether|once|until|hope\w*|should|could|would|said|says|supposed\w*|claim\w*)\b'
    example: I hope that this is solved soon
  zh-denied-or-asked:
    regex: '[没未不].{0,4}解决|[吗么呢]|是否|如何|怎[么样]|有没有|请问'
    example: 这个问题解决了吗

# Said with a solution or right after it: the trouble came back, or another took its place.
goes_on:
  en-but:
    regex: '\b(?:but|however|still|(?:now|then) (?:i|we|it) (?:gets?|got|see|fails?|crash\w*)|(?:another|new|different) (?:error|problem))\b'
    example: Now I get another error
  zh-but:
    regex: '但|不过|还是|仍|又|另外?一个|新的?(?:问题|错误|报错)'
    example: 不过又出现了新问题

# What the sentence names has been done.
tried:
  en-tried:
    regex: '\b(?:tried|already|(?:i|we)(?: have|.ve)? (?:(?:re)?installed|(?:up|down)graded|set|added|ran))\b'
    example: I have reinstalled it
  en-in-vain:
    regex: '\b(?:still|no (?:luck|avail|effect)|(?:did|does)(?: not|n.t) help)\b'
    example: A restart does not help
  zh-tried:
    regex: '尝试|试过|试了|已经?(?:安装|设置)|[装置]了|还是|仍|依[然旧]|明明|[也都]不行|[也都]没有?用'
    example: 重装过，还是报错

# The failure was provoked, or its cause is known, so there is nothing left to check.
diagnosed:
  en-provoked:
    regex: '\bfuzz\w*|\b(?:invalid|illegal|malformed|negative|huge|(?:very|too|extremely) large) (?:input|argument|value|integer)s?\b'
    example: It aborts when given a negative argument
  en-about-the-message:
    regex: '\b(?:misleading|incorrect|unclear|confusing|better) error\b|\binconsist[ae]nt (?:behav|result|output)'
    example: It gives a misleading error message
  en-project-test:
    regex: '\b(?:ci fail\w*|(?:failing|flaky|unit) tests?)\b'
    example: '[CI Failure] The nightly job'
  en-names-cause:
    regex: '\broot cause (?:is|was)\b|\b(?:i|we) (?:traced|tracked|bisected)\b|\b(?:send|submit|open)\w* a (?:pr|pull request|patch)\b'
    example: I traced it to the loader
  zh-names-cause:
    regex: '定位到|根本原因是|提了?个? ?pr'
    example: 已定位到是加载器的问题
