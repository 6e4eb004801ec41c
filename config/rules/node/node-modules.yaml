# JavaScript: ES modules, TypeScript, bundlers and front-end frameworks.

- id: node-esm-dirname
  regex: '__(?:dir|file)name is not defined in ES module scope'
  unless_said: 'import\.meta|fileURLToPath'
  advice:
    en: >-
      Only CommonJS has `__dirname` and `__filename`, and this file runs as an ES module. Use
      `import.meta.dirname` and `import.meta.filename` (Node 20.11 or later), or get the file's path
      from `fileURLToPath(import.meta.url)`. If the file is in `node_modules`, that package needs
      the change; try another release of it meanwhile.
    zh: >-
      `__dirname` 和 `__filename` 只存在于 CommonJS 中，而这个文件是作为 ES 模块运行的。请改用 `import.meta.dirname` 和 `import.meta.filename`（需要 Node 20.11 及以上），或用 `fileURLToPath(import.meta.url)` 得到文件路径。如果该文件在 `node_modules` 里，则需要由那个包来修改，在此之前可以先试试它的其他版本。
  provenance:
    - https://typescript.tv/new-features/dirname-is-not-defined-in-es-module-scope
    - https://byby.dev/node-dirname-not-defined
  examples: "ReferenceError: __dirname is not defined in ES module scope\n    at file:///app/serve.js:4:22"
  near_misses: "Uncaught ReferenceError: __dirname is not defined\n    at bundle.js:10:3"

- id: node-typescript-extension
  regex: 'Unknown file extension "\.[cm]?ts"'
  unless_regex: 'Unknown file extension "\.[cm]?ts" for .*node_modules'
  unless_said: '(?:^|[^.\w])tsx\b'
  certainty: hint
  advice:
    en: >-
      Node was handed a TypeScript file with no loader to translate it; `ts-node --esm` fails in this
      way on Node 18.19 and later. Run the file with `npx tsx FILE`, or put `tsx` in place of
      `ts-node` in the script. Node 22.18 and later also run `.ts` files directly, if they use
      nothing that needs compiling, such as enums.
    zh: >-
      Node 拿到的是 TypeScript 文件，却没有加载器来转换它；在 Node 18.19 及以上版本中，`ts-node --esm` 也会这样失败。请用 `npx tsx FILE` 运行，或把脚本里的 `ts-node` 换成 `tsx`。Node 22.18 及以上版本也能直接运行 `.ts` 文件，前提是没有用到枚举等需要编译的语法。
  source: https://nodejs.org/api/typescript.md
  provenance: https://github.com/TypeStrong/ts-node/issues/2094
  examples: 'TypeError [ERR_UNKNOWN_FILE_EXTENSION]: Unknown file extension ".ts" for /app/src/main.ts'
  near_misses:
    - 'TypeError [ERR_UNKNOWN_FILE_EXTENSION]: Unknown file extension ".css" for /app/src/main.css'
    - 'TypeError [ERR_UNKNOWN_FILE_EXTENSION]: Unknown file extension ".ts" for /app/node_modules/tint/index.ts'

- id: jest-esm-dependency
  regex: 'SyntaxError: (?:Cannot use import statement outside a module|Unexpected token ''?export\b)'
  # Jest names the file on the line above its own module wrapper.
  context_regex: 'node_modules[/\\]\S+\.m?js:\d+\s+\(\{"Object\.<anonymous>":function'
  unless_said: 'transformIgnorePatterns|moduleNameMapper'
  certainty: hint
  advice:
    en: >-
      Jest loaded a dependency that ships ES modules, and by default it transforms nothing in
      `node_modules`. Exempt that package with `transformIgnorePatterns:
      ['node_modules/(?!PACKAGE/)']` and make sure that `transform` covers `.js` files. If it has a
      CommonJS build, as axios does, point `moduleNameMapper` at that instead.
    zh: >-
      Jest 加载了一个以 ES 模块形式发布的依赖，而它默认不转换 `node_modules` 里的文件。请用 `transformIgnorePatterns: ['node_modules/(?!PACKAGE/)']` 放行该包，并确认 `transform` 也处理 `.js` 文件。如果该包带有 CommonJS 版本（如 axios），也可以用 `moduleNameMapper` 直接指向它。
  provenance:
    - https://github.com/axios/axios/issues/5140
    - https://github.com/axios/axios/issues/6135
  examples: |
    /app/node_modules/tint/index.js:1
    ({"Object.<anonymous>":function(module,exports,require,__dirname,__filename,jest){import mix from './mix.js';

    SyntaxError: Cannot use import statement outside a module
  near_misses: |
    /app/src/sum.test.js:1
    ({"Object.<anonymous>":function(module,exports,require,__dirname,__filename,jest){import sum from './sum.js';

    SyntaxError: Cannot use import statement outside a module
        at Runtime.createScriptFromCode (node_modules/jest-runtime/build/index.js:1505:14)

- id: browser-script-not-module
  match: "Uncaught SyntaxError: Cannot use import statement outside a module"
  unless_regex: 'type=.?module|internal/modules|worker|content.?script|extension|electron|jest|mocha'
  certainty: hint
  advice:
    en: >-
      The browser loaded a file that uses `import` as a classic script. Give its tag `type="module"`
      and open the page through a web server, not from disk. If the file imports packages by name,
      it is meant for a bundler: run the project's build and load the output, or use the library's
      browser build.
    zh: >-
      浏览器把一个使用了 `import` 的文件当作普通脚本加载了。请给对应的标签加上 `type="module"`，并通过 Web 服务器访问页面，不要直接打开本地文件。如果该文件按包名导入依赖，说明它需要先打包：请执行项目的构建并加载产物，或改用该库的浏览器版本。
  provenance:
    - https://github.com/rough-stuff/rough-notation/issues/78
    - https://github.com/aidenybai/million/issues/61
  examples: "Uncaught SyntaxError: Cannot use import statement outside a module (at main.js:1:1)"
  near_misses:
    - "SyntaxError: Cannot use import statement outside a module\n    at wrapSafe (node:internal/modules/cjs/loader:1464:18)"
    - "My service worker does not start.\nUncaught SyntaxError: Cannot use import statement outside a module"

- id: postcss-subpath-not-exported
  match: "Package subpath './lib/tokenize' is not defined by \"exports\""
  context: [postcss-safe-parser, react-scripts]
  unless_said: 'react-scripts\W{1,4}(?:to )?v?5'
  advice:
    en: >-
      The old PostCSS that `react-scripts` 4 brings in declares its exports in a form that Node 17
      dropped. Upgrade to `react-scripts` 5, or run the project unchanged on Node 16 (`nvm install
      16`). Updating only PostCSS is not enough: `react-scripts` 4 then also needs
      `NODE_OPTIONS=--openssl-legacy-provider`.
    zh: >-
      `react-scripts` 4 引入的旧版 PostCSS 使用了 Node 17 起不再支持的导出写法。请升级到 `react-scripts` 5，或者不改项目，改用 Node 16 运行（`nvm install 16`）。只升级 PostCSS 还不够，继续用 `react-scripts` 4 还得设置 `NODE_OPTIONS=--openssl-legacy-provider`。
  provenance:
    - https://github.com/postcss/postcss-safe-parser/issues/29
    - https://github.com/react/create-react-app/issues/11565
    - https://github.com/mindee/doctr-tfjs-demo/issues/62
  examples: "Error [ERR_PACKAGE_PATH_NOT_EXPORTED]: Package subpath './lib/tokenize' is not defined by \"exports\" in /app/node_modules/postcss-safe-parser/node_modules/postcss/package.json"
  near_misses: "Error [ERR_PACKAGE_PATH_NOT_EXPORTED]: Package subpath './v4' is not defined by \"exports\" in /app/node_modules/uuid/package.json"

- id: react-scripts-node-polyfills
  match: "webpack < 5 used to include polyfills for node.js core modules"
  context_regex: 'react-scripts|create.react.app|\b(?-i:CRA)\b'
  unless_regex: 'craco|react-app-rewired|\beject'
  certainty: hint
  advice:
    en: >-
      Something in the browser bundle imports a Node module, and Create React App 5 ignores a
      `webpack.config.js` of your own, so the suggested `resolve.fallback` has no effect there. Set
      it through CRACO or `react-app-rewired`, or stay on `react-scripts` 4.0.3. If the importing
      package is meant for servers, remove that import.
    zh: >-
      浏览器端的代码导入了 Node 内置模块，而 Create React App 5 不会读取你自己的 `webpack.config.js`，所以把提示中的 `resolve.fallback` 写在那里不会生效。请通过 CRACO 或 `react-app-rewired` 来设置，或继续使用 `react-scripts` 4.0.3。如果导入它的包本来就只用于服务端，请去掉对该包的导入。
  provenance:
    - https://github.com/dilanx/craco/issues/467
    - https://github.com/react/create-react-app/issues/12139
    - https://github.com/react/create-react-app/issues/11756
  examples: |
    > react-scripts build
    Module not found: Error: Can't resolve 'stream' in '/app/node_modules/tint'
    BREAKING CHANGE: webpack < 5 used to include polyfills for node.js core modules by default.
  near_misses: |
    > webpack --mode production
    Module not found: Error: Can't resolve 'stream' in '/app/node_modules/tint'
    BREAKING CHANGE: webpack < 5 used to include polyfills for node.js core modules by default.

- id: next-browser-global
  regex: 'ReferenceError: (?-i:window|document) is not defined'
  context_regex: '\bnext[. ]?js\b|\bnext (?:build|dev)\b|\.next[/\\]server|node_modules[/\\]next[/\\]'
  unless_regex: 'ssr:? ?false|next/dynamic|\bjest\b|vitest|worker|middleware'
  unless_said: 'dynamic(?:ally)? import|typeof (?:window|document)'
  certainty: hint
  advice:
    en: >-
      Next.js also runs this code on the server, where there is no `window` or `document`, even under
      `'use client'`. Load the component that needs them with `dynamic(() => import('./Widget'), {
      ssr: false })` from `next/dynamic`; in the App Router, do that in a client component. In your
      own code, use them inside `useEffect`.
    zh: >-
      即使写了 `'use client'`，Next.js 也会在服务端执行这段代码，而那里没有 `window` 和 `document`。请用 `next/dynamic` 的 `dynamic(() => import('./Widget'), { ssr: false })` 加载依赖它们的组件；使用 App Router 时，这一句要写在客户端组件里。自己的代码则应在 `useEffect` 中访问它们。
  provenance:
    - https://nextjs.org/docs/pages/guides/lazy-loading
    - https://github.com/zeroseven/react-screen-orientation/issues/36
  examples: "ReferenceError: window is not defined\n    at Object.<anonymous> (/app/.next/server/pages/map.js:12:3)"
  near_misses:
    - "ReferenceError: window is not defined\n    at Object.<anonymous> (/app/cli.js:12:3)"
    - "Next.js fails even with ssr: false.\nReferenceError: window is not defined"

- id: tailwind-postcss-moved
  match: "trying to use `tailwindcss` directly as a PostCSS plugin"
  regex: 'trying to use tailwindcss directly as a PostCSS plugin'
  unless_said: 'tailwindcss@3|downgrad|(?:upgrad|migrat|updat)\w* to (?:tailwind\w* ?)?v?4'
  advice:
    en: >-
      Tailwind 4 was installed into a project that is set up for version 3. To run it as it is, use
      `npm install -D tailwindcss@3`. To move to 4, install `@tailwindcss/postcss`, name it in place
      of `tailwindcss` in the PostCSS config, and replace the `@tailwind` lines in your CSS with
      `@import "tailwindcss";`, plus `@config` to keep a `tailwind.config.js`.
    zh: >-
      项目是按 Tailwind 3 配置的，实际安装的却是 Tailwind 4。想原样运行，请执行 `npm install -D tailwindcss@3`。想迁移到 4，请安装 `@tailwindcss/postcss`，在 PostCSS 配置中用它替换 `tailwindcss`，并把 CSS 中的 `@tailwind` 指令换成 `@import "tailwindcss";`；要沿用 `tailwind.config.js`，还需用 `@config` 引入它。
  provenance:
    - https://github.com/tailwindlabs/tailwindcss/issues/15735
    - https://github.com/adrianhajdin/project_hoobank/issues/32
    - https://github.com/leafsphp/leafMVC/issues/37
  examples: "Error: It looks like you're trying to use `tailwindcss` directly as a PostCSS plugin."

- id: node-ajv-hoisted
  match: "Cannot find module 'ajv/dist/compile/codegen'"
  # A packaged Electron app lacks the module altogether.
  unless_regex: 'app\.asar|electron-(?:store|vite|builder)'
  unless_said: 'ajv@\W?(?:8|latest)'
  advice:
    en: >-
      A package that needs `ajv` 8, usually `ajv-keywords`, got version 6, as happens after `npm
      install --legacy-peer-deps`. Run `npm install -D ajv@8` in the project, with the same flag if
      you need it, so that version 8 is the one at the top of `node_modules`.
    zh: >-
      某个需要 `ajv` 8 的包（通常是 `ajv-keywords`）实际加载到了 6.x 版本，常见于执行 `npm install --legacy-peer-deps` 之后。请在项目中执行 `npm install -D ajv@8`（如有需要，带上同样的参数），让 `node_modules` 顶层的版本变为 8。
  provenance:
    - https://github.com/ajv-validator/ajv-keywords/issues/385
    - https://github.com/ajv-validator/ajv-keywords/pull/394
  examples: "Error: Cannot find module 'ajv/dist/compile/codegen'\nRequire stack:\n- /app/node_modules/ajv-keywords/dist/definitions/typeof.js"
  near_misses: "It happens only in the packaged app, which uses electron-store.\nError: Cannot find module 'ajv/dist/compile/codegen'"

- id: vite-node-too-old
  match: "crypto.hash is not a function"
  context: vite
  unless_regex: '\bbun\b|\bdeno\b'
  advice:
    en: >-
      The Node that runs Vite is too old: Vite 7 and its plugins need 20.19, 22.12 or later. Upgrade
      Node, including in a Docker image or CI job. If `node -v` already shows a newer one, the script
      is finding a second copy; `npm exec -c "node -v"` in the project shows which.
    zh: >-
      运行 Vite 的 Node 版本过旧：Vite 7 及其插件需要 20.19、22.12 或更高版本。请升级 Node，Docker 镜像和 CI 中的也一样。如果 `node -v` 显示的已经是新版本，说明脚本用到了另一份 Node，可在项目中执行 `npm exec -c "node -v"` 确认。
  source: https://github.com/vitejs/vite/issues/20287
  provenance: https://github.com/nodejs/help/issues/5117
  examples:
    - "TypeError: crypto.hash is not a function\n    at getHash (file:///app/node_modules/vite/dist/node/chunks/config.js:2444:19)"
    - "error during build:\n[vite:vue] crypto.hash is not a function"
  near_misses: "$ bun run build\n[vite:vue] crypto.hash is not a function"

- id: js-html-for-json
  regex:
    - 'Unexpected token ''<'', "\s*<.{0,20}is not valid JSON'
    - 'Unexpected token < in JSON at position 0\b'
  unless_regex: '"<\?xml|"<(?:think|svg)'
  unless_said: '(?:^|\s)html\b|\b[45]0[0-4]\b'
  certainty: hint
  fallback: true
  speculative: true
  advice:
    en: >-
      A request that should return JSON got an HTML page: typically a 404 or server error, a login
      page, or a proxy's own page. Find that request, in the browser's Network tab if there is one,
      and look at its address, status and body. They show the real failure, so please add them here,
      without any tokens.
    zh: >-
      某个本应返回 JSON 的请求得到了 HTML 页面，通常是 404 或服务器错误页、登录页，或代理自己的页面。请找到该请求（在浏览器中可查看 Network 面板），检查它的地址、状态码和响应内容。真正的错误就在其中，请去掉令牌后补充到这里。
  provenance:
    - https://fixjson.org/blog/json-unexpected-token-less-than
    - https://jsonsmith.dev/errors/unexpected-token-less-than
  examples:
    - "SyntaxError: Unexpected token '<', \"<!DOCTYPE \"... is not valid JSON"
    - "SyntaxError: Unexpected token '<', \"<html><hea\"... is not valid JSON"
    - "SyntaxError: Unexpected token < in JSON at position 0"
  near_misses:
    - "SyntaxError: Unexpected token < in JSON at position 412"
    - "SyntaxError: Unexpected token '<', \"<?xml vers\"... is not valid JSON"
