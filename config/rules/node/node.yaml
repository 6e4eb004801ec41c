# Node.js and npm.

- id: node-openssl
  match:
    - "error:0308010C:digital envelope routines::unsupported"
    - "ERR_OSSL_EVP_UNSUPPORTED"
  context:
    - "webpack"
    - "new Hash"
    - "react-scripts"
    - "vue-cli"
    - "npm run"
    - "npm start"
    - "yarn"
  unless:
    - "Decipheriv"
    - "Cipheriv"
  when: {node: ">=17"}
  certainty: fix
  advice:
    en: >-
      Node 17 and later use OpenSSL 3, which disables a hash that old webpack relies on. Upgrade to
      webpack 5.61 or later, or the tool that bundles it (such as `react-scripts` 5). Until then,
      set `NODE_OPTIONS=--openssl-legacy-provider`.
    zh: >-
      Node 17 及以上版本使用 OpenSSL 3，禁用了旧版 webpack 依赖的哈希算法。请升级到 webpack 5.61 及以上版本，或升级内置 webpack 的工具（如 `react-scripts` 5）。在此之前可设置 `NODE_OPTIONS=--openssl-legacy-provider`。
  provenance:
    - https://github.com/fkling/astexplorer/issues/650
    - https://github.com/tedeh/jayson/pull/189
  examples: "Error: error:0308010C:digital envelope routines::unsupported\n    at new Hash (node:internal/crypto/hash:69:19)"
  near_misses: "openssl pkcs12 fails: error:0308010C:digital envelope routines::unsupported"

- id: npm-peer-conflict
  regex:
    - 'ERESOLVE (?:unable to resolve dependency tree|could not resolve)'
    - 'npm (?:ERR!|error) code ERESOLVE'
  certainty: hint
  advice:
    en: >-
      Two packages need incompatible versions of a peer dependency: compare npm's `Found:` line with
      the `peer` line below it. Move one of them to a version that fits the other. `npm install
      --legacy-peer-deps` skips the check, though the combination may then fail at run time.
    zh: >-
      两个包对同一个 peer 依赖的版本要求互相冲突，请对比 npm 输出中的 `Found:` 行和其后的 `peer` 行，把其中一个调整到兼容的版本。`npm install --legacy-peer-deps` 可以跳过该检查，但这样的组合可能在运行时出错。
  source: https://github.com/npm/cli/issues/3236
  provenance: https://github.com/npm/cli/issues/2896
  examples: "npm error code ERESOLVE\nnpm error ERESOLVE unable to resolve dependency tree"
  near_misses: "npm warn ERESOLVE overriding peer dependency"

- id: npm-global-permission
  regex: 'npm (?:ERR!|error) .*EACCES(?:: permission denied)?, (?:access|mkdir|rename|rmdir|unlink) ''/usr/(?:local/)?lib/node_modules'
  unless: "sudo npm"
  certainty: fix
  advice:
    en: >-
      npm's global folder belongs to root. Rather than use `sudo`, install Node with a version
      manager such as `nvm`, or run `npm config set prefix ~/.local` and put `~/.local/bin` on
      `PATH`. `npx` runs a tool with no global install.
    zh: >-
      npm 的全局目录属于 root。不建议使用 `sudo`，请改用 `nvm` 等版本管理器安装 Node，或执行 `npm config set prefix ~/.local` 并把 `~/.local/bin` 加入 `PATH`。也可以用 `npx` 直接运行工具，无需全局安装。
  source: https://github.com/npm/documentation/pull/1711
  examples:
    - "npm error Error: EACCES: permission denied, mkdir '/usr/local/lib/node_modules/tool'"
    - "npm ERR! Error: EACCES, unlink '/usr/local/lib/node_modules/tool'"
  near_misses: "Error: EACCES: permission denied, open '/srv/app/data.json'"

- id: npm-lock-out-of-sync
  match: "can only install packages when your package.json and package-lock.json"
  certainty: fix
  advice:
    en: >-
      `npm ci` never updates the lock file. Run `npm install` with the same npm version as the
      failing machine and commit `package-lock.json`. If the lock file was made with a flag such as
      `--legacy-peer-deps`, `npm ci` needs it too.
    zh: >-
      `npm ci` 不会更新锁文件。请用与出错环境相同版本的 npm 执行 `npm install`，并提交 `package-lock.json`。若锁文件是带 `--legacy-peer-deps` 等参数生成的，`npm ci` 也需要加上同样的参数。
  source: https://github.com/npm/cli/blob/2b6941bca5a85e7bf1e4b163e1abd1669f4623d7/docs/lib/content/commands/npm-ci.md
  examples: "npm error `npm ci` can only install packages when your package.json and package-lock.json are in sync."

- id: npm-workspace-protocol
  regex: 'Unsupported URL Type "(?:workspace|catalog):"'
  unless_said: '\bpnpm\b|\bpublish'
  certainty: hint
  advice:
    en: >-
      npm does not understand `workspace:` or `catalog:` versions. In a cloned repository, install
      with the tool that its lock file or `packageManager` field names, usually pnpm. If you were
      installing a published package, that release went out with such a version left in by mistake:
      use the one before it until it is fixed.
    zh: >-
      npm 不支持 `workspace:` 和 `catalog:` 形式的版本号。若是克隆的仓库，请改用其锁文件或 `packageManager` 字段对应的工具安装，通常是 pnpm。若安装的是已发布的包，说明该版本发布时误留了这种版本号，修复前请先用上一个版本。
  provenance:
    - https://github.com/vendorsec/mvsp/issues/21
    - https://github.com/srod/node-minify/issues/2702
  examples: "npm error code EUNSUPPORTEDPROTOCOL\nnpm error Unsupported URL Type \"workspace:\": workspace:*"
  near_misses: 'npm ERR! Unsupported URL Type "npm:": npm:tint@^4.2.0'

- id: npm-optional-binary
  match: "npm has a bug related to optional dependencies"
  regex: 'Cannot find module ''?@rollup/rollup-(?:linux|darwin|win32)-'
  unless_regex: 'node_modules[/\\]\.pnpm'
  certainty: fix
  advice:
    en: >-
      The native package for this platform was not installed, usually because npm left it out of a
      lock file made on another platform. Update npm, delete both `node_modules` and
      `package-lock.json`, and run `npm install` without `--omit=optional`. Do not copy
      `node_modules` between systems or into a container.
    zh: >-
      当前平台对应的原生包没有安装，通常是 npm 在其他平台生成锁文件时遗漏了它。请升级 npm，同时删除 `node_modules` 和 `package-lock.json`，再执行 `npm install`（不要加 `--omit=optional`）。不要在不同系统之间或向容器内复制 `node_modules`。
  source: https://github.com/npm/cli/issues/4828
  provenance: https://github.com/rollup/rollup/pull/5267
  examples: "Error: Cannot find module '@rollup/rollup-darwin-arm64'"
  near_misses: "Error: Cannot find module '@rollup/rollup-darwin-arm64'\n    at /app/node_modules/.pnpm/rollup@4.18.1/native.js:59:9"

- id: node-corepack-keyid
  match: "Error: Cannot find matching keyid"
  certainty: fix
  advice:
    en: >-
      This Corepack has outdated npm signing keys. Run `npm install -g corepack@latest` (0.31.0 or
      later) before `corepack enable`, or update Node to a release that bundles it. If the error
      comes from a prebuilt container image, the image needs that update.
    zh: >-
      当前 Corepack 内置的 npm 签名密钥已过期。请在 `corepack enable` 之前执行 `npm install -g corepack@latest`（需要 0.31.0 及以上版本），或升级到内置新版 Corepack 的 Node。若报错来自现成的容器镜像，则需要更新该镜像。
  source: https://github.com/nodejs/corepack/issues/612
  examples: 'Internal Error: Cannot find matching keyid: {"signatures":[]}'

- id: node-powershell-policy
  regex: '(?:npm|nodejs)\\[\w-]+\.ps1(?:\s+cannot\s+be\s+loaded\s+because\s+running|,\s*因为在此系统上禁止运行脚本)'
  certainty: fix
  advice:
    en: >-
      PowerShell's execution policy blocks the `.ps1` launcher. Call the `.cmd` one instead (such as
      `npm.cmd`), or allow local scripts for your user with `Set-ExecutionPolicy RemoteSigned -Scope
      CurrentUser`.
    zh: >-
      PowerShell 的执行策略禁止运行 `.ps1` 启动脚本。请改用对应的 `.cmd` 命令（如 `npm.cmd`），或执行 `Set-ExecutionPolicy RemoteSigned -Scope CurrentUser`，允许当前用户运行本地脚本。
  provenance:
    - https://github.com/MicrosoftDocs/PowerShell-Docs/issues/11388
    - https://github.com/nodejs/help/issues/5105
  examples: 'npm : File C:\tools\nodejs\npm.ps1 cannot be loaded because running scripts is disabled on this system.'

- id: node-heap-limit
  match: "JavaScript heap out of memory"
  unless:
    - "max-old-space-size"
    - "max_old_space_size"
    - "memory leak"
  certainty: hint
  advice:
    en: >-
      Node reached its own heap limit. Raise it with `NODE_OPTIONS=--max-old-space-size=8192` (in
      MB; stay below the memory that is free). If use keeps growing at any limit, it is a leak or
      an endless loop, and a snapshot from `--heapsnapshot-near-heap-limit=1` will help to find it.
    zh: >-
      Node 达到了自身的堆内存上限。可设置 `NODE_OPTIONS=--max-old-space-size=8192` 调高上限（单位为 MB，不要超过可用内存）。若无论上限多大内存都持续增长，则是内存泄漏或死循环，可用 `--heapsnapshot-near-heap-limit=1` 生成堆快照来定位。
  provenance: https://github.com/rollup/rollup/blob/0aeb6f4346ab21966f9d1d9cc6dfa6c22a8280b1/docs/troubleshooting/index.md
  examples: "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory"

- id: node-port-in-use
  regex: 'listen EADDRINUSE:? (?:address already in use:? )?\S*:(?P<port>\d+)'
  certainty: hint
  advice:
    en: >-
      Another process, often an earlier run of the same server, is listening on port `{{ port }}`.
      Find it with `lsof -i :{{ port }}` (on Windows, `netstat -ano | findstr :{{ port }}`) and stop
      it, or choose another port.
    zh: >-
      端口 `{{ port }}` 已被其他进程监听，常常是之前启动的同一个服务。请用 `lsof -i :{{ port }}`（Windows 上用 `netstat -ano | findstr :{{ port }}`）找到并停止它，或换一个端口。
  source: https://github.com/nodejs/node/blob/002872cbb5008b7216097129ef20c54f0f6e3bcc/doc/api/errors.md
  examples: "Error: listen EADDRINUSE: address already in use :::4100"
  near_misses: "Error: listen EADDRINUSE: address already in use /tmp/app.sock"

- id: node-watcher-limit
  match: "System limit for number of file watchers reached"
  regex: 'Error: watch (?:\S+ )?ENOSPC'
  certainty: fix
  advice:
    en: >-
      Linux ran out of inotify watches; the disk is not full. Run `sudo sysctl
      fs.inotify.max_user_watches=524288` (on the host, for a container) and add the setting to
      `/etc/sysctl.d/` to keep it, or exclude large folders from watching.
    zh: >-
      Linux 的 inotify 监视数量已用尽，并非磁盘已满。请执行 `sudo sysctl fs.inotify.max_user_watches=524288`（容器需在宿主机上执行），并写入 `/etc/sysctl.d/` 使其永久生效；或把大目录排除在监视范围之外。
  provenance: https://github.com/vitejs/vite/blob/001d0e640938120c1fe777f359fcc26c9bfe15f7/docs/guide/troubleshooting.md
  examples:
    - "Error: ENOSPC: System limit for number of file watchers reached, watch '/srv/app'"
    - "Error: watch /srv/app/config ENOSPC"
  near_misses: "Error: ENOSPC: no space left on device, write"

- id: node-require-esm
  match:
    - "[ERR_REQUIRE_ESM]"
    - "require() of ES Module"
  certainty: fix
  advice:
    en: >-
      CommonJS code calls `require()` on a package that is published only as an ES module. Node
      20.19, 22.12 and later allow this, so upgrading Node is often enough. Otherwise load it with
      `await import()`, or pin the package to its last CommonJS release.
    zh: >-
      CommonJS 代码用 `require()` 加载了只提供 ES 模块的包。Node 20.19、22.12 及更高版本已支持这种用法，通常升级 Node 即可。否则请改用 `await import()` 加载，或把该包固定在最后一个支持 CommonJS 的版本。
  variants:
    - when: {node: ">=22.12"}
      advice:
        en: >-
          CommonJS code calls `require()` on a package that is published only as an ES module. Your
          Node version allows this, so the code probably runs under a tool with its own loader or an
          embedded, older Node. Load the package with `await import()`, or pin it to its last
          CommonJS release.
        zh: >-
          CommonJS 代码用 `require()` 加载了只提供 ES 模块的包。你的 Node 版本已支持这种用法，因此代码很可能是由自带加载器或内置旧版 Node 的工具运行的。请改用 `await import()` 加载，或把该包固定在最后一个支持 CommonJS 的版本。
      examples: "Error [ERR_REQUIRE_ESM]: require() of ES Module /app/a.js not supported.\n\nNode.js v22.14.0"
  source: https://github.com/nodejs/nodejs.org/blob/1b815fb5c84276daa2f43c5b193f3ab242859bcc/apps/site/pages/en/blog/release/v20.19.0.md
  examples: "Error [ERR_REQUIRE_ESM]: require() of ES Module /app/node_modules/tint/index.js from /app/main.js not supported."

- id: node-missing-web-global
  regex: 'ReferenceError: (?-i:fetch|structuredClone|Blob|ReadableStream|TransformStream) is not defined'
  context_regex: '\bnode'
  unless:
    - "jest"
    - "jsdom"
  when: {node: "<18"}
  certainty: hint
  advice:
    en: >-
      This Node is probably too old: `structuredClone` arrived in Node 17, and `fetch`, `Blob` and
      the web streams became global in 18. Check `node -v` in the environment that fails, and move
      to a current LTS release.
    zh: >-
      Node 版本很可能过旧：`structuredClone` 从 Node 17 起才提供，`fetch`、`Blob` 和 Web Streams 从 Node 18 起才是全局对象。请在出错的环境中用 `node -v` 确认版本，并升级到当前的 LTS 版本。
  provenance:
    - https://github.com/otter-sec/anchor/issues/2969
    - https://github.com/BeepIsla/fake-stattrak/issues/28
  examples: "ReferenceError: fetch is not defined\n    at main (/app/node_modules/tool/cli.js:8:3)"
  near_misses:
    - "ReferenceError: fetch is not defined\n    at node_modules/jest-circus/run.js:1:1"
    - "ReferenceError: fetch is not defined\nNode.js v20.11.0"

- id: node-syntax-too-new
  regex: 'SyntaxError: Unexpected token ''?(?:[?.]|\?\?=|\|\|=|&&=)''?(?:\s|$)'
  # The operator, then an old stack: from Node 15, which has all of them, frames begin with "node:".
  context_regex: '(?:(?:\?\?|\?\.).*\n\s*\^+\s+SyntaxError|token ''(?:\?\?|\|\||&&)='')(?s:.*)[( ]internal/modules/(?:cjs|esm)/'
  advice:
    en: >-
      The Node that ran this is too old for the code: `?.` and `??` need Node 14, and `??=`, `||=`
      and `&&=` need 15. Move to a current LTS release, and check `node -v` where it fails, since a
      service, CI or `sudo` may use another Node than your shell.
    zh: >-
      运行这段代码的 Node 版本过旧：`?.` 和 `??` 需要 Node 14，`??=`、`||=` 和 `&&=` 需要 Node 15。请升级到当前的 LTS 版本，并在出错的环境中用 `node -v` 确认；系统服务、CI 或 `sudo` 所用的 Node 可能与当前 shell 不同。
  provenance:
    - https://github.com/vercel/next-learn/issues/120
    - https://github.com/PrismarineJS/node-yggdrasil/issues/63
  examples:
    - "SyntaxError: Unexpected token '??='\n    at wrapSafe (internal/modules/cjs/loader.js:1001:16)"
    - "  size = size ?? 1;\n               ^\n\nSyntaxError: Unexpected token '?'\n    at wrapSafe (internal/modules/cjs/loader.js:915:16)"
  near_misses:
    - "Uncaught SyntaxError: Unexpected token '??=' in an Android WebView"
    - ".button { color: red }\n^\n\nSyntaxError: Unexpected token '.'\n    at wrapSafe (internal/modules/cjs/loader.js:915:16)"

- id: node-primordials
  match: "primordials is not defined"
  context: [graceful-fs, natives, gulp]
  unless_said: 'overrides|resolutions|shrinkwrap'
  advice:
    en: >-
      An old `graceful-fs`, usually brought in by gulp 3, does not work on Node 12 or later. Add
      `"overrides": {"graceful-fs": "^4.2.11"}` to `package.json` (`resolutions` for Yarn) and
      reinstall, or upgrade the package that `npm ls graceful-fs` shows depending on version 3.
    zh: >-
      旧版 `graceful-fs`（通常由 gulp 3 引入）无法在 Node 12 及以上版本运行。请在 `package.json` 中加入 `"overrides": {"graceful-fs": "^4.2.11"}`（Yarn 用 `resolutions`）后重新安装，或用 `npm ls graceful-fs` 找到依赖 3.x 版本的包并升级它。
  provenance: https://openillumi.com/en/en-fix-primordials-is-not-defined-node-error
  examples: "ReferenceError: primordials is not defined\n    at req_ (/app/node_modules/natives/index.js:143:24)"
  near_misses: "I copied lib/http.js out of Node.\nReferenceError: primordials is not defined"

- id: node-addon-abi
  match: "was compiled against a different Node.js version"
  certainty: fix
  advice:
    en: >-
      A native add-on was built for another Node version than the one that loads it. Run `npm
      rebuild`, or delete `node_modules` and reinstall, with the same Node that runs the program. In
      an Electron app, rebuild with `npx @electron/rebuild` instead. A binary that came prebuilt
      needs a release made for your Node or Electron version.
    zh: >-
      原生模块编译时所用的 Node 版本与加载它的版本不一致。请用运行程序的同一个 Node 执行 `npm rebuild`，或删除 `node_modules` 后重新安装。Electron 应用请改用 `npx @electron/rebuild` 重新编译。若该模块是预编译的，请换用与当前 Node 或 Electron 版本对应的发行版本。
  provenance:
    - https://github.com/electron/electron/blob/04c96c12665264d6bdae3d4f6c8d010cd18f2710/docs/tutorial/using-native-node-modules.md
    - https://github.com/electron/electron/issues/10858
  examples: "Error: The module '/app/db.node'\nwas compiled against a different Node.js version using\nNODE_MODULE_VERSION 108."

- id: node-gyp-toolchain
  match:
    - "Could not find any Python installation to use"
    - "gyp: No Xcode or CLT version detected"
  regex:
    - 'gyp ERR! stack Error: not found: make'
    # One pattern, so that the closing line does not match apart from the reason above it.
    - 'gyp ERR! find VS (?P<studio>unknown) version "undefined" found at(?s:.*installation to use)?|Could not find any Visual\s+Studio\s+installation\s+to\s+use'
  unless: "msvs_version does not match this version"
  certainty: hint
  advice:
    en: >-
      A dependency is being compiled from source, and `node-gyp` lacks a build tool. It needs Python
      3 (choose one with `npm_config_python`) and a C++ toolchain: `build-essential` on Debian,
      `xcode-select --install` on macOS, or Visual Studio's "Desktop development with C++" workload.
      A Node LTS release is more likely to have a prebuilt binary.
    zh: >-
      某个依赖正在从源码编译，但 `node-gyp` 缺少构建工具。它需要 Python 3（可用 `npm_config_python` 指定）和 C++ 工具链：Debian 上安装 `build-essential`，macOS 上执行 `xcode-select --install`，Windows 上安装 Visual Studio 的“使用 C++ 的桌面开发”工作负载。改用 Node LTS 版本更有可能直接获得预编译包。
  variants:
    - when: {studio: unknown}
      advice:
        en: >-
          Visual Studio is installed, but it is newer than this `node-gyp` knows (2022 needs
          `node-gyp` 8.4 or later). Update npm, which bundles `node-gyp`, and any copy that the
          project pins. Or install the Build Tools of the previous Visual Studio beside it.
        zh: >-
          Visual Studio 已安装，但版本太新，当前的 `node-gyp` 无法识别（2022 需要 `node-gyp` 8.4 及以上版本）。请升级 npm（它内置了 `node-gyp`）以及项目中固定的 `node-gyp` 版本，或另外安装上一版 Visual Studio 的 Build Tools。
      examples: "gyp ERR! find VS unknown version \"undefined\" found at \"C:\\VS\\2022\"\ngyp ERR! stack Error: Could not find any Visual Studio installation to use"
  source: https://github.com/nodejs/node-gyp/blob/0207b1fc86b03e7a603457f4f2290372ade006ba/README.md
  provenance: https://github.com/nodejs/gyp-next/issues/132
  examples:
    - "gyp ERR! stack Error: Could not find any Visual Studio installation to use"
    - "gyp ERR! stack Error: not found: make"
  near_misses:
    - "gyp ERR! stack Error: `make` failed with exit code: 2"
    - "gyp ERR! find VS - msvs_version does not match this version\ngyp ERR! stack Error: Could not find any Visual Studio installation to use"

- id: node-sass-retired
  match:
    - "Node Sass does not yet support your current environment"
    - "Node Sass could not find a binding"
  regex:
    - '(?:npm (?:ERR!|error) path|gyp ERR! cwd) .*node_modules[/\\]node-sass\s*$'
    - 'Node Sass version \S+ is incompatible with'
  certainty: hint
  advice:
    en: >-
      `node-sass` is retired, and each release works with only a few Node versions. Replace it with
      `npm uninstall node-sass && npm install -D sass`, which needs no compiler, or go back to the
      Node version that the project was written for.
    zh: >-
      `node-sass` 已停止维护，且每个版本只支持少数几个 Node 版本。请执行 `npm uninstall node-sass && npm install -D sass` 换成无需编译的 `sass`，或切换回项目当初使用的 Node 版本。
  outranks: [node-gyp-toolchain]
  provenance:
    - https://github.com/Netcentric/fe-build/issues/42
    - https://github.com/api-platform/website/pull/339
  examples:
    - "Error: Node Sass does not yet support your current environment: Linux 64-bit"
    - "npm ERR! path /app/node_modules/node-sass\nnpm ERR! command failed"

- id: node-certificate
  regex:
    - '\b(?-i:SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_GET_ISSUER_CERT_LOCALLY|UNABLE_TO_VERIFY_LEAF_SIGNATURE|DEPTH_ZERO_SELF_SIGNED_CERT)\b'
    - '(?-i:Error|reason): (?:self.signed certificate in certificate chain|unable to verify the first certificate|unable to get local issuer certificate)'
  context_regex: '\b(?:node|nodejs|npm|pnpm|yarn|node_modules|TLSSocket)\b'
  unless: "NODE_EXTRA_CA_CERTS"
  certainty: hint
  advice:
    en: >-
      Node trusts its own list of CAs, not the system's, so a company proxy or private CA is
      rejected. Set `NODE_EXTRA_CA_CERTS` to that CA's PEM file before Node starts, or use
      `--use-system-ca` on Node 22.15 or later. If the server is yours, check that it sends its
      intermediate certificates.
    zh: >-
      Node 默认只信任内置的 CA 列表而非系统证书库，因此公司代理或私有 CA 的证书会被拒绝。请在启动 Node 前把 `NODE_EXTRA_CA_CERTS` 设为该 CA 的 PEM 文件，或在 Node 22.15 及以上版本使用 `--use-system-ca`。若服务器由你维护，请确认它发送了中间证书。
  source: https://github.com/nodejs/nodejs.org/blob/a8c402421b06470b909e3abac134d822ff4240ef/apps/site/pages/en/learn/http/enterprise-network-configuration.md
  examples:
    - "npm error code SELF_SIGNED_CERT_IN_CHAIN"
    - "Error: unable to verify the first certificate\n    at TLSSocket.onConnectSecure (node:_tls_wrap:1674:34)"
  near_misses: "ssl.SSLCertVerificationError: certificate verify failed: unable to get local issuer certificate"
