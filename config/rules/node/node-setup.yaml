# Node.js: getting a project installed and started.

- id: npm-script-posix-variable
  regex: '''(?-i:NODE_ENV|NODE_OPTIONS|NODE_PATH|BABEL_ENV)'' ?(?:is not recognized as an internal|不是内部或外部命令)'
  unless_said: 'cross-env|script-shell'
  advice:
    en: >-
      The command sets a variable as `NAME=value command`, which Windows' `cmd.exe` cannot do. In a
      `package.json` script, put `cross-env` in front of it, after `npm install -D cross-env`. To
      leave the project unchanged, have npm use Git Bash: `npm config set script-shell "C:\Program
      Files\Git\bin\bash.exe"`.
    zh: >-
      这条命令用 `NAME=value command` 的写法设置环境变量，而 Windows 的 `cmd.exe` 不支持这种写法。如果它在 `package.json` 的脚本里，请先执行 `npm install -D cross-env`，再在命令前加上 `cross-env`。不想改动项目的话，可以让 npm 使用 Git Bash：`npm config set script-shell "C:\Program Files\Git\bin\bash.exe"`。
  provenance:
    - https://github.com/adobe/adobeio-cna-starter-project/issues/5
    - https://github.com/dcatanzaro/cafecito/issues/2
  examples:
    - "> NODE_ENV=production webpack\n\n'NODE_ENV' is not recognized as an internal or external command,"
    - "'NODE_OPTIONS' 不是内部或外部命令，也不是可运行的程序"
  near_misses: "'node' is not recognized as an internal or external command,"

- id: npm-script-tool-missing
  regex:
    - '''(?P<tool>vue-cli-service|react-scripts|vite|cross-env)'' ?(?:is not recognized as an internal|不是内部或外部命令)'
    - '\bsh: (?:(?:line )?1: )?(?P<tool>vue-cli-service|react-scripts|vite|cross-env): (?:command )?not found'
  unless_said: 'node_modules|devDependencies|docker|heroku|vercel|netlify'
  certainty: hint
  fallback: true
  advice:
    en: >-
      `{{ tool }}` comes with the project's dependencies, and it is not in `node_modules/.bin`. Run
      `npm install --include=dev` in the folder that holds this `package.json`, and check that it
      ends without an error: if it fails, that error is the one to post. Then start the script
      through `npm run`.
    zh: >-
      `{{ tool }}` 随项目依赖一起安装，而 `node_modules/.bin` 里没有它。请在这个 `package.json` 所在的目录执行 `npm install --include=dev`，并确认安装没有报错；如果安装失败，请贴出安装时的错误。之后再通过 `npm run` 启动脚本。
  provenance:
    - https://github.com/saadpasta/developerFolio/issues/494
    - https://github.com/insidesherpa/JPMC-tech-task-2-PY3/issues/474
    - https://itcn.blog/p/1707947.html
  examples:
    - "'vue-cli-service' 不是内部或外部命令，也不是可运行的程序"
    - "'react-scripts' is not recognized as an internal or external command,"
    - "> vite build\n\nsh: 1: vite: not found"
  near_misses: "'npm' is not recognized as an internal or external command,"

- id: npm-taobao-retired
  regex: 'npm\.taobao\.\S*(?: failed, reason)?: certificate has expired'
  unless_said: 'npmmirror'
  advice:
    en: >-
      Taobao's npm mirror has moved to npmmirror, and its old address is retired. Set the new one
      with `npm config set registry`, or run `npm config delete registry` for the default. Lock files
      store full addresses, so replace the old host in `package-lock.json`, `yarn.lock` and `.npmrc` too.
    zh: >-
      淘宝 npm 镜像已迁移到 npmmirror，旧域名不再使用。请用 `npm config set registry` 设置新地址，或执行 `npm config delete registry` 恢复默认源。锁文件里保存的是完整地址，所以 `package-lock.json`、`yarn.lock` 和 `.npmrc` 中的旧域名也要替换。
  provenance:
    - https://github.com/cnpm/cnpm/issues/438
    - https://github.com/apache/dubbo-admin/pull/1286
  examples: "npm ERR! request to https://npm.taobao.example/tint failed, reason: certificate has expired"
  near_misses: "npm ERR! request to https://example.com/tint failed, reason: certificate has expired"

- id: yarn-node-engine
  match: 'The engine "node" is incompatible with this module'
  unless: "ignore-engines"
  unless_said: '\bengines\b|\bresolutions\b|\bnvm\b'
  certainty: hint
  advice:
    en: >-
      Yarn stops when any package, even an indirect dependency, declares that it does not support
      your Node. Switch to a Node in the expected range, or choose a release of that package that
      fits yours under `resolutions` in `package.json`. `yarn install --ignore-engines` skips the
      check, though the package may then fail at run time.
    zh: >-
      只要有一个包（哪怕是间接依赖）声明不支持当前的 Node 版本，Yarn 就会中止。请切换到提示范围内的 Node，或在 `package.json` 的 `resolutions` 中为该包指定一个支持当前 Node 的版本。`yarn install --ignore-engines` 可以跳过检查，但该包可能在运行时出错。
  source: https://github.com/yarnpkg/yarn/issues/4352
  provenance: https://juejin.cn/post/7390934048259686411
  examples: 'error tint@4.0.0: The engine "node" is incompatible with this module. Expected version ">=18". Got "16.20.2"'

- id: node-localhost-ipv6
  regex: 'connect ECONNREFUSED ::1:(?P<port>\d+)'
  unless: ["ECONNREFUSED 127.0.0.1", "AggregateError"]
  unless_said: '127\.0\.0\.1|\bipv[46]'
  certainty: hint
  advice:
    en: >-
      Since Node 17, `localhost` can resolve to the IPv6 address `::1`, while many servers listen on
      IPv4 only. Write `127.0.0.1` in place of `localhost` in the connection settings. If that is
      refused too, nothing is listening on port `{{ port }}` in the machine or container where Node
      runs.
    zh: >-
      从 Node 17 起，`localhost` 可能被解析为 IPv6 地址 `::1`，而很多服务只监听 IPv4。请把连接配置中的 `localhost` 改为 `127.0.0.1`。如果仍被拒绝，说明运行 Node 的机器或容器里没有服务在监听 `{{ port }}` 端口。
  source: https://github.com/nodejs/node/issues/40537
  provenance: https://github.com/mmarchini-oss/node-observe/issues/24
  examples: "Error: connect ECONNREFUSED ::1:5432\n    at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1494:16)"
  near_misses: "Error: connect ECONNREFUSED ::1:5432\nError: connect ECONNREFUSED 127.0.0.1:5432"
