# The credentials that a reporter is warned of, and that are masked everywhere. A warning needs
# confidence, so this list may miss: bot/triage/quoting/ keeps a reply safe without it.

# Used below as <PASSWORD> and so on.
parts:
  password: 'pass(?:word|wd|phrase|code)|pwd|_pass|_pw'
  secret: 'secret(?:[_.-]?key)?|(?:api|access|app|private|master|signing|encryption|license|account|auth)[_. -]?(?:key|token)'
  token: 'token|[_"]auth|令牌'
  key: '(?:secret|key|credential)[\w.-]*|(?:\b|_)[as]k|[密秘]钥'
  account: '用户名?|[账帐][号户]|user(?:name)?|login'
  start: '\b|_|%3[Dd]|%20'
  quote: '\\?["'']'
  # From a name to its value: in code, JSON, YAML, XML, an address, Markdown, a prompt or Chinese.
  sign: '=>|:=|[:=]|%3D|就?是|为|(?:设置?|配置|修?改)[为成的了]了?是?'
  is: '<QUOTE>?\]?\**(?: \[\w*\])?[ \t]*<SIGN>[ \t*`]*|["'']?\s+value(?:: *|=)'
  # Between two arguments, in a shell or in a list.
  then: '["'']?,? +["'']?'
  line: '[^\n]*?'
  # Tools whose -p or -P takes a password.
  tool: 'twine|mysql\w+|mongo\w*|sqlcmd|mosquitto_\w+|ipmitool|plink|pscp|7za?|(?:un)?(?:rar|zip)'
  word: '[^\s"''`]'
  # A comma or a semicolon ends a value if another assignment follows.
  bare: '(?P<value>[!#-&(-+\--:<-_a-~]{4,}(?:[,;][\w!@#$%^&*+-]+)*)(?:[^\w=]|$)'
  ascii: '[!#-&*+\--\[\]-_a-{}~]'
  # Its first letters lead to a digit or a symbol, as those of a word do not.
  unwordy: '[A-Za-z]*[0-9#@!$%][!#-&(-\[\]-~]{3,}'
  random: '[\w+/=.~-]{16,}'

# The group `value` is masked; `name`, if any, is checked against harmless_names. The kind is
# `password` unless it is given.
secrets:
  # Values that give themselves away.
  pem_private_key:
    kind: private-key
    regex: '-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n|[\w-]+: .*)*(?P<value>[A-Za-z0-9+/=]{20}(?:[A-Za-z0-9+/=\s]|\\n)*[A-Za-z0-9+/=])'
    example: "-----BEGIN PRIVATE KEY-----\nMadeUp7Lm2Xw9Rt4Vb6Nk8Pd"
  vendor_token:
    kind: token
    regex: '(?-i:<START>(?P<value>(?:gh[pousr]|hf|npm|gsk|dop_v1)_[A-Za-z0-9]{30,}|(?:github_pat_|dckr_pat_|glpat-|xox[abprs]-|pypi-AgE)[\w-]{20,}))'
    example: glpat-MadeUp7Lm2Xw9Rt4Vb6Nk
  json_web_token:
    kind: token
    regex: '(?-i:<START>(?P<value>eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}))'
    example: eyJMadeUp7Lm2X.eyJw9Rt4Vb6Nk8.Pd3Hs5Jc1Fg
  cloud_key:
    kind: key
    regex: '(?-i:(?:^|[^\w=-]|[^l]=)(?P<value>A[KS]IA[A-Z0-9]{16}\b|LTAI[A-Za-z0-9]{12,20}\b|AKID\w{32}|AIza[\w-]{35}|sk-[\w-]{32,}|[sr]k_live_\w{20,}))'
    example: LTAIMadeUp7Lm2Xw9Rt4

  # Addresses and headers.
  url_password:
    regex: '\b[a-z][a-z0-9+]*://[^\s:/@]*:(?P<value>[^\s/]{3,})@[\w\[]'
    example: amqp://bob:swordfish@queue.example.com
  url_token:
    kind: token
    regex: 'https?://(?P<value>[0-9a-z]{24,})@\w'
    example: https://0a1b2c3d4e5f60718293a4b5@example.com/a.git
  url_without_scheme:
    looks: mixed
    regex: '(?:^|[\s="''])[\w.-]+:(?P<value>[^\s/:]{6,})@[\w.-]+[:/(]'
    example: http_proxy=bob:Lm2Xw9Rt@192.0.2.1:8080
  go_database:
    regex: '\w:(?P<value>[^\s:@/]{4,})@tcp\('
    example: bob:swordfish@tcp(db:3306)/app
  oracle_client:
    regex: '(?:\b(?:sqlplus|sqlldr|(?:exp|imp)dp) +(?:-\w+ +)*|\bjdbc:oracle:\w+:)\w+/(?P<value>[^\s@]{4,})@'
    example: sqlplus bob/swordfish@orcl
  chat_webhook:
    kind: token
    regex: '(?:hooks\.slack\.com/services/|open-apis/bot/v2/hook/|discord(?:app)?\.com/api/webhooks/|api\.telegram\.org/bot)(?P<value>[\w:/-]{20,})'
    example: https://hooks.slack.com/services/T0/B0/MadeUp7Lm2Xw9Rt4
  signed_url:
    kind: token
    regex: '[?&](?:sig|x-amz-signature)=(?P<value>[\w%+/=-]{20,})'
    example: https://example.com/blob?sig=MadeUp7Lm2Xw9Rt4Vb6Nk8
  http_authorization:
    kind: token
    regex: '\b(?:authorization\W{1,5}(?:bearer|basic|token)|bearer) +(?P<value><RANDOM>)'
    example: 'Authorization: Basic Ym9iOnN3b3JkZmlzaA=='
  http_cookie:
    kind: token
    regex: '\bcookie["'']?:<LINE>(?:sess|sid|token|auth|bduss)\w*=(?P<value>[\w%.+/=~-]{16,})'
    example: 'Cookie: theme=dark; sid=MadeUp7Lm2Xw9Rt4'

  # A name and its value.
  quoted_password:
    regex: '(?P<name>[\w.-]*(?:<PASSWORD>|secret)|密码|口令)<QUOTE>?\**[ \t]*<SIGN>[ \t]*<QUOTE>(?P<value>[^"''\n]{3,}[^"''\n\\])<QUOTE>'
    example: '{"password": "open sesame"}'
  assigned_password:
    regex: '(?P<name>[\w.-]*<PASSWORD>|密码|口令)\**[ \t]*<SIGN>[ \t*`]*<BARE>'
    example: DB_PASSWORD=swordfish
  password_in_code:
    regex: '(?P<name>[\w.-]*<PASSWORD>)(?:<IS>|["''], *|\(| +)<QUOTE>(?P<value><UNWORDY>)'
    example: define('DB_PASSWORD', 'sword4fish')
  password_setting:
    regex: '(?P<name>\w*<PASSWORD>)(?:["'']?\s+value(?:: *|=)["'']?|>)(?P<value>[^\s"''<>]{4,})(?:</|["'']|$)'
    example: <add key="Password" value="swordfish"/>
  password_directive:
    regex: '(?:requirepass|masterauth|(?-i:\bENV) \w*password|config (?:-\S+ )?\w+\.password|\blogin \S+\s+password|\bpassword is) +["'']?(?P<value><UNWORDY>)'
    example: requirepass sword4fish
  sql_password:
    regex: '\b(?:identified (?:with \w+ )?by|(?:with|encrypted) password) +''(?P<value>[^''\n]{4,})'
    example: CREATE USER bob IDENTIFIED BY 'swordfish'
  password_in_a_sentence:
    looks: mixed
    regex: '(?:\bpassw(?:or)?d(?: for \S+:|,| was| to)? +(?:->|[|(])?|(?:\b|_)(?:pass|pw) ?[:=]|密码|口令|^AUTH ) *["''`]?(?P<value><ASCII>{6,})'
    example: user bob password Lm2Xw9Rt
  account_and_password:
    looks: mixed
    regex: '(?:<ACCOUNT> ?(?:[/和及、&]|and)? ?(?:密码|password)[ :是为]*[\w.@-]+|\b(?:root|admin)\b) ?[ /,:] ?(?P<value><ASCII>{6,})'
    example: '账号密码: bob / Lm2Xw9Rt'
  account_in_a_call:
    regex: '(?:\bauth ?= ?|(?:Basic|Digest)Auth|PasswordCredentials?)\(["''][^"''\n]*["''], *["''](?P<value>[^"''\n]{4,})'
    example: get(url, auth=("bob", "swordfish"))
  login_call:
    looks: mixed
    regex: '(?:(?:login|auth\w*)\(|(?:connect|getConnection)\([^()\n]*, ?)["''][\w.@-]+["''], ?["''](?P<value><WORD>{6,})["'']\)'
    example: ftp.login("bob", "Lm2Xw9Rt")
  named_token:
    kind: token
    looks: random
    regex: '(?P<name>[\w.-]*<TOKEN>|\bauthorization)(?:<IS>|>|[ \t]+(?:is )?)["''`]?(?P<value><RANDOM>)'
    example: 'token: MadeUp7Lm2Xw9Rt4'
  login_token:
    kind: token
    looks: random
    regex: '\blogin(?:\(["'']|(?: --\w+)* )(?P<value>[\w+=~-]{20,})'
    example: wandb login 0a1b2c3d4e5f60718293a4b5
  named_key:
    kind: key
    looks: random
    regex: '(?P<name>[\w.-]*<KEY>)(?:<IS>|>|[ \t]+(?:is )?)["''`]?(?P<value>[\w+/=~-]{16,})'
    example: 'Secret Key [None]: MadeUp7Lm2Xw9Rt4'
  key_in_a_call_or_list:
    kind: key
    looks: random
    regex: '(?:\( ?["'']|--)(?P<name>[\w.-]*(?:<KEY>|<TOKEN>))["''], *["''](?P<value>[\w+/=~-]{16,})'
    example: setenv("API_KEY", "MadeUp7Lm2Xw9Rt4")
  key_pair:
    kind: key
    looks: random
    regex: '(?P<name>\w*<KEY>) ?= ?\(?["''][^"''\n]*["''], ?["''](?P<value>[\w+/=~-]{16,})["'']\)?[ \t]*$'
    example: ak, sk = "mine", "MadeUp7Lm2Xw9Rt4"
  # Under these names, a short value is a secret too.
  short_key:
    kind: key
    looks: mixed
    regex: '(?P<name>[\w.-]*<SECRET>|(?:--|[?&]|(?-i:[A-Z]_))token|[密秘]钥|令牌)(?:<IS>|<THEN>)["'']?(?P<value>[\w!@#$%^*+~-]{6,})'
    example: SESSION_SECRET=Lm2Xw9Rt

  # Commands.
  password_flag:
    regex: '(?:--(?:[a-z]+-)?password(?:=|<THEN>)|\bsshpass<THEN>-p<THEN>?|-pass(?:in|out)? pass:|\bsmbclient <LINE>-U +\w+%)["'']?(?P<value><WORD>{4,})'
    example: sshpass -p swordfish ssh example.com
  short_password_flag:
    looks: mixed
    regex: '(?:^|[\s"''])--?(?:[a-z]+-?)?(?:pass|passwd|passphrase|pwd?)<THEN>(?P<value><WORD>{6,})'
    example: keytool -list -storepass Lm2Xw9Rt
  mysql_client:
    regex: '\b(?:mysql(?:dump|admin)?|mariadb)(?:<THEN><LINE>)?<THEN>(?-i:-p)["'']?(?P<value>[^\s"'',]<WORD>{3,})'
    example: mysql -u bob -pswordfish
  curl_user:
    regex: '\bcurl\b<LINE>[ "''](?:-u|--(?:proxy-)?user)<THEN>[^\s:]+:["'']?(?P<value><WORD>{4,})'
    example: curl -u bob:swordfish https://example.com
  docker_or_redis_client:
    regex: '\b(?:(?:docker|podman)<THEN>login\b<LINE>-p|redis-cli\b<LINE>-a)<THEN>(?P<value><WORD>{4,})'
    example: redis-cli -h db -a swordfish
  tool_with_p_flag:
    looks: mixed
    regex: '\b(?:login (?:\S+ )?--?u\w*|<TOOL>)\b<LINE> -pw? ?["'']?(?P<value><WORD>{6,})'
    example: twine upload -u bob -p Lm2Xw9Rt
  ldap_or_storage_client:
    kind: key
    looks: mixed
    regex: '\b(?:ldap\w+ <LINE>-w|o[sb]sutil\w* <LINE>-k)[ =]["'']?(?P<value><WORD>{6,})'
    example: ldapsearch -D cn=bob -w Lm2Xw9Rt
  password_argument:
    looks: mixed
    regex: '(?:net user \S+|net use (?:\w: )?\\\\\S+(?: /\S+)?|(?:htpasswd -\w*b\w*|alias set \S+) \S+ \S+|SecureString(?: -\w+)?)<THEN>(?P<value><WORD>{6,})'
    example: htpasswd -b users bob Lm2Xw9Rt
  piped_password:
    regex: '\becho +(?:-n +)?["'']?(?:\w+:)?(?P<value><WORD>{4,})["'']? *\| *(?:sudo -S|(?:sudo )?chpasswd|[^\n|]*--(?:password-)?stdin)'
    example: echo swordfish | sudo -S make install
  host_port_user_password:
    regex: 'ssh<LINE> \d{1,3}(?:\.\d{1,3}){3} +\d{2,5} +[a-z_][\w-]* +(?P<value>[!-_a-~]{4,})'
    example: ./run_ssh.sh 192.0.2.1 22 bob swordfish

# What stands in the group `value` is meant to be passed on.
shared:
  signed_picture:
    regex: 'https?://[^\s?@]+\.(?:png|jpe?g|gif|svg|webp|mp4|mov|webm)\?(?P<value>[^\s"''<>)]+)'
    example: https://example.com/a.png?sig=MadeUp7Lm2Xw9Rt4Vb6Nk8
  download_code:
    regex: '(?:https?://[^\s@]+\W+|\(|(?:download|提取|解压|下载|网盘) ?)(?:pwd|password|密码)\W*(?P<value>[a-z0-9]{4})(?:[^!-~]|[\]),.#]|$)'
    example: 'Get the SDK at https://example.com/s/1 (Pwd: k3j2)'

# Values that only stand for a secret.
placeholders:
  variable:
    regex: '^(?:\$[{(]|(?-i:\$(?:[A-Z_]+\d?|[a-z_]+)$)|\$env:|%\w+%|%s|[<{\[(/]|~/|--)'
    example: ${DB_PASSWORD}
  blanked:
    regex: '\*{3}|x{4}|\.{3}|redacted|^removed$|(?-i:EXAMPLE)'
    example: ab****yz
  instruction:
    regex: '^\D*(?:your|example|placeholder|changeme)\D*$|^(?:my|the|some)[_-]?(?:pass|token|key|secret)\D*$'
    example: your_password
  keyword:
    regex: '^(?:none|null|true|false|nil|undefined|str|string|empty|required|optional|pass|secret|token|hidden)(?:\W*$|[,;])'
    example: None
  algorithm:
    regex: '^(?:sha256|sha2|md5|ssh|ecdsa|rsa)[:-]|-(?:sha|nistp)\d'
    example: sha256:0a1b
  gpg_key_id:
    regex: '^(?-i:[0-9A-F]{16})$'
    example: 0A1B2C3D4E5F6071
  code:
    regex: '^[a-z_][\w.]*[(\[]|^(?:self|args|os|config|this|process|request|settings)\.|^(?-i:[a-z_]*(?:password|passwd|pwd)[a-z_]*(?:\W*$|,))|password='
    example: args.password
  sentence:
    regex: '^(?-i:[A-Z][a-z]+)$'
    example: Permission

# Names that hold "key", "token" or "pass" and are no secret.
harmless_names:
  about_a_secret:
    regex: '(?:id|ids|path|file|dir|url|endpoint|name|type|size|len|length|version|hash|prefix|format)$'
    example: key_id
  public:
    regex: 'public|postman|redir|share|page_?token|continuation|pub_?key|fingerprint|cache|ssh-|recv-key|keyserver'
    example: public_key
  another_word:
    regex: 'keras|keyword|keypoint|keyboard|keyerror|monkey|hotkey|oldpwd|^(?-i:PWD)$'
    example: KeyError
  tokenizer:
    regex: '(?:pad|eos|bos|unk|sep|cls|mask)_token'
    example: eos_token
  compiler_pass:
    regex: '(?:[^hbl]|^)_pass$|(?:ir|fuse|graph|run|opt|delete|enable|disable|first|second|forward|backward)\w*_pass$'
    example: conv_fuse_pass
