# Go: toolchains, modules and cgo.

- id: go-too-old
  match: "unknown directive: toolchain"
  regex:
    - 'invalid go version ''1\.\d+\.\d+'': must match format'
    - 'requires go >= \S+ \(running go '
    - 'note: module requires Go 1\.'
    - 'package (?:slices|maps|cmp|iter|log/slog|embed|io/fs|net/netip|crypto/ecdh|math/rand/v2) is not in (?:GOROOT|std)'
    - 'cannot load (?:slices|maps|cmp|iter|log/slog|embed|io/fs|net/netip): malformed module path'
  certainty: fix
  advice:
    en: >-
      The Go that reads this module is older than its `go.mod` requires; distribution packages often
      lag. Install a current release from go.dev and check `go version`. From Go 1.21,
      `GOTOOLCHAIN=auto` fetches the right one. If a tool such as a linter prints this, update that
      tool.
    zh: >-
      读取该模块的 Go 版本低于 `go.mod` 的要求，发行版自带的 Go 往往偏旧。请从 go.dev 安装新版本，并用 `go version` 确认。Go 1.21 起可设置 `GOTOOLCHAIN=auto` 自动获取所需版本。若报错来自 linter 等工具，请升级该工具。
  source: https://go.dev/doc/toolchain
  provenance: https://github.com/flashbots/rpc-endpoint/pull/149
  examples:
    - "go.mod:3: invalid go version '1.22.1': must match format 1.23"
    - "go: go.mod requires go >= 1.24 (running go 1.22.3; GOTOOLCHAIN=local)"
    - "main.go:5:2: package slices is not in GOROOT (/usr/lib/go/src/slices)"
    - 'build example.com/app: cannot load slices: malformed module path "slices": missing dot in first path element'
  near_misses: "main.go:5:2: package myapp/util is not in GOROOT"

- id: go-mixed-install
  regex: 'compile: version "go[\w.]+" does not match go tool version "go'
  certainty: hint
  advice:
    en: >-
      The `go` command and its compiler come from different installations. Unset `GOROOT`, which Go
      works out by itself, and look for a second `go` with `which -a go` (`where go` on Windows). If
      a release was unpacked over an older one, delete that folder and install it afresh.
    zh: >-
      `go` 命令与它调用的编译器来自不同的安装。请取消 `GOROOT` 环境变量（Go 会自行确定），并用 `which -a go`（Windows 上用 `where go`）检查是否还有另一个 `go`。若新版本是直接解压覆盖旧版本的，请删除该目录后重新安装。
  provenance:
    - https://github.com/gopherdata/gophernotes/issues/259
    - https://github.com/berachain/polaris/issues/1468
  examples: 'compile: version "go1.21.6" does not match go tool version "go1.22.0"'

- id: go-sum-missing
  match:
    - "missing go.sum entry"
    - "updates to go.mod needed"
  certainty: fix
  advice:
    en: >-
      `go.mod` and `go.sum` do not cover everything that the code imports, and since Go 1.16 a build
      no longer updates them. Run `go mod tidy` in the module's root and commit both files. In a
      Dockerfile, copy `go.sum` along with `go.mod`.
    zh: >-
      `go.mod` 和 `go.sum` 没有覆盖代码导入的全部依赖，而 Go 1.16 起构建时不再自动更新它们。请在模块根目录执行 `go mod tidy` 并提交这两个文件。在 Dockerfile 中，`go.sum` 需要与 `go.mod` 一起复制。
  source: https://go.dev/blog/go116-module-changes
  examples: "main.go:7:2: missing go.sum entry for module providing package example.com/lib"

- id: go-no-module
  match:
    - "go.mod file not found in current directory or any parent"
    - "'go get' is no longer supported outside a module"
  unless_said:
    - 'go mod init|\b(?:instructions|docs|guide|README)\b.*(?:outdated|no longer)|no longer works?'
  certainty: hint
  advice:
    en: >-
      The `go` command was run outside a module. To build, or to add a library with `go get`, first
      change to the folder that holds `go.mod` or create one with `go mod init NAME`. To install a
      program, use `go install PATH@latest`.
    zh: >-
      `go` 命令是在模块之外执行的。构建或用 `go get` 添加库之前，请先切换到 `go.mod` 所在的目录，或用 `go mod init NAME` 创建模块。若要安装程序，请使用 `go install PATH@latest`。
  source: https://go.dev/blog/go116-module-changes
  examples: "go: go.mod file not found in current directory or any parent directory."
  near_misses:
    - "The guide is outdated.\ngo: go.mod file not found in current directory or any parent directory."

- id: go-install-replace
  match: "The go.mod file for the module providing named packages contains one or"
  certainty: fix
  advice:
    en: >-
      `go install PATH@VERSION` refuses a module whose `go.mod` has `replace` or `exclude` lines.
      Clone the repository and run `go install` in the command's folder, or use a prebuilt release.
    zh: >-
      若模块的 `go.mod` 含有 `replace` 或 `exclude`，`go install PATH@VERSION` 会拒绝安装。请克隆仓库后在该命令所在目录执行 `go install`，或使用预编译的发行版本。
  source: https://github.com/golang/go/issues/44840
  provenance: https://github.com/minio/minio/issues/13713
  examples: "go: example.com/tool@latest (in example.com/tool@v1.2.0):\n\tThe go.mod file for the module providing named packages contains one or\n\tmore replace directives."

- id: go-proxy-unreachable
  regex: 'Get "?https://\S+/@v/\S+ (?:dial tcp .*(?:i/o timeout|connectex|connection refused|timed out)|net/http: TLS handshake timeout)'
  certainty: hint
  advice:
    en: >-
      Go cannot reach its module proxy; the default one is blocked on some networks, including in
      mainland China. Choose one that you can reach with `go env -w GOPROXY=URL,direct`, or set
      `HTTPS_PROXY`. A Docker build needs the setting inside the Dockerfile.
    zh: >-
      Go 无法访问模块代理，默认代理在部分网络（包括中国大陆）中不可用。请用 `go env -w GOPROXY=URL,direct` 换成可访问的代理，或设置 `HTTPS_PROXY`。使用 Docker 构建时，需要在 Dockerfile 中设置。
  provenance: https://github.com/goproxy/goproxy.cn/blob/0a144e614df65f84f704d77612d365d234e1317d/README.md
  examples: 'go: example.com/lib@v1.1.0: Get "https://example.com/lib/@v/v1.1.0.mod": dial tcp 192.0.2.1:443: i/o timeout'

- id: go-cgo-needed
  match:
    - "go-sqlite3 requires cgo to work"
    - 'cgo: C compiler "gcc" not found'
    - 'cgo: exec gcc: exec: "gcc": executable file not found'
  certainty: fix
  advice:
    en: >-
      A dependency uses cgo, but the build had cgo off or no C compiler; Go turns it off by itself
      when cross-compiling or when it finds no compiler. Install GCC (`build-essential` on Debian,
      `build-base` on Alpine, MinGW-w64 on Windows) and rebuild with `CGO_ENABLED=1`. If you
      downloaded this binary, the release itself was built that way: use another, or build from source.
    zh: >-
      某个依赖需要 cgo，但构建时 cgo 未启用或缺少 C 编译器；交叉编译或找不到编译器时，Go 会自动关闭 cgo。请安装 GCC（Debian 上为 `build-essential`，Alpine 上为 `build-base`，Windows 上为 MinGW-w64），再设置 `CGO_ENABLED=1` 重新构建。若程序是直接下载的，说明该发行版本构建时就未启用 cgo，请换一个版本或从源码构建。
  provenance:
    - https://github.com/mattn/go-sqlite3/issues/855
    - https://github.com/yann0917/dedao-gui/issues/102
    - https://github.com/oxtyped/gpodder2go/issues/14
  examples:
    - "panic: Binary was compiled with 'CGO_ENABLED=0', go-sqlite3 requires cgo to work."
    - 'cgo: C compiler "gcc" not found: exec: "gcc": executable file not found in $PATH'
    - 'cgo: exec gcc: exec: "gcc": executable file not found in %PATH%'

- id: go-certificate
  regex: '(?:Error response from (?P<client>daemon): .*)?x509: certificate signed by unknown authority'
  unless_regex: 'webhook|kubelet|kubeadm|\bmTLS'
  certainty: hint
  advice:
    en: >-
      The program does not trust the CA that signed the server's certificate. In a minimal container
      image, install `ca-certificates`. For a private CA or company proxy, add its certificate to
      the system store where the program runs, or to the program's own CA setting, and restart it.
    zh: >-
      程序不信任签发服务器证书的 CA。若运行在精简容器镜像中，请安装 `ca-certificates`。若是私有 CA 或公司代理，请把其证书加入程序运行环境的系统证书库（或程序自身的 CA 配置），然后重启程序。
  variants:
    - when: {client: daemon}
      advice:
        en: >-
          The Docker daemon does not trust the certificate that it got for this registry. Update the
          host's `ca-certificates`; behind a company proxy or with a private CA, save that CA as
          `/etc/docker/certs.d/REGISTRY/ca.crt`. Then restart Docker.
        zh: >-
          Docker 守护进程不信任该镜像仓库返回的证书。请更新宿主机的 `ca-certificates`；使用公司代理或私有 CA 时，请把该 CA 保存为 `/etc/docker/certs.d/REGISTRY/ca.crt`，然后重启 Docker。
      examples:
        - 'Error response from daemon: Get "https://example.com/v2/": x509: certificate signed by unknown authority'
  fallback: true
  provenance:
    - https://flrx39.net/posts/container-images-with-golang-from-scratch/
    - https://devopsaitoolkit.com/blog/security-error-x509-signed-by-unknown-authority/
  examples: 'Error: Get "https://example.com/api": tls: failed to verify certificate: x509: certificate signed by unknown authority'

- id: go-vcs-status
  match: "error obtaining VCS status: exit status 128"
  unless_said: 'safe\.directory|GOFLAGS|\b(?:add|pass|set|tri)\w* (?:the flag )?.?-buildvcs'
  advice:
    en: >-
      Go ran Git to stamp the binary, and Git failed; `git status`, run in the same place, shows why.
      Usually the checkout belongs to another user, as in a container. If you trust it, run `git
      config --global --add safe.directory PATH` there. `GOFLAGS=-buildvcs=false` skips the stamp
      without editing a Makefile.
    zh: >-
      Go 调用 Git 为程序写入版本信息时，Git 执行失败了；在同一位置执行 `git status` 可以看到原因。通常是代码目录属于其他用户，常见于容器中。若信任该目录，请在该环境下执行 `git config --global --add safe.directory PATH`。设置 `GOFLAGS=-buildvcs=false` 可以跳过这一步，无需修改 Makefile。
  source: https://github.com/golang/go/issues/51253
  provenance: https://github.com/golangci/golangci-lint/issues/4033
  examples: "error obtaining VCS status: exit status 128\n\tUse -buildvcs=false to disable VCS stamping."
  near_misses: 'error obtaining VCS status: exec: "git": executable file not found in $PATH'
