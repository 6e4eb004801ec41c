# Git: cloning, authentication and checkouts.

- id: net-git-clone
  match:
    - "Failed to clone repository: 'http"
    - "Failed to connect to github.com port 443"
  regex:
    - '(?:unable to access \S+ |无法访问 ?''\S+'': ?)(?:gnutls_handshake\(\) failed|GnuTLS recv error|Failed (?:to )?connect|Could not resolve (?:host|proxy)|(?:Open|Libre)SSL SSL_(?:read|connect)|Recv failure|Empty reply from server|(?:Connection|Operation) timed out|Unknown SSL protocol error|Encountered end of file)'
    - 'RPC (?:failed; |失败\W*)(?:curl |result=)(?:(?P<midway>18|56|92)|28|35)\b'
    - 'gitclone\.cmake:\d+ \(message\):\s+Failed to clone repository'
  unless_regex:
    - 'RPC (?:failed; |失败).*HTTP (?:code = )?4\d\d'
    - 'fatal: repository \S+ not found'
    - 'curl: \(\d+\) Failed to connect to github'
  unless_said:
    - '\b(?:restricted|air.?gapped|offline) (?:environment|network|machine|server)|离线|无法(?:连接?|访问)外网'
  certainty: hint
  advice:
    en: >-
      Git could not reach the remote host, or the connection broke midway. Test with `git ls-remote
      URL` on the same machine or container. If the network needs a proxy, set `https_proxy` or `git
      config --global http.proxy`, and remove a stale one; then rerun, since builds often clone
      their dependencies too.
    zh: >-
      Git 无法连接远程主机，或连接中途断开。请在同一台机器或容器内用 `git ls-remote URL` 测试。若网络需要代理，请设置 `https_proxy` 或 `git config --global http.proxy`，已失效的代理则应清除；然后重新执行，注意编译过程往往也需要联网克隆依赖。
  variants:
    - when: {midway: .}
      advice:
        en: >-
          The connection broke in the middle of the transfer, as happens with large repositories on
          a slow or filtered network. Retry after `git config --global http.version HTTP/1.1`, and
          clone with `--depth 1` to fetch less. If it still breaks, use the SSH address, or another
          network or proxy.
        zh: >-
          连接在传输途中断开了，仓库较大而网络较慢或受限时常会这样。请执行 `git config --global http.version HTTP/1.1` 后重试，克隆时加上 `--depth 1` 以减少下载量。如果仍然中断，请改用 SSH 地址，或更换网络、代理。
      examples: "error: RPC failed; curl 92 HTTP/2 stream 0 was not closed cleanly: CANCEL (err 8)"
  outranks: [paddle-xpu-download]
  provenance:
    - https://github.com/PaddlePaddle/Paddle/issues/51196
    - https://github.com/PaddlePaddle/Paddle/issues/12519
    - https://github.com/SeedSigner/seedsigner/issues/663
  examples:
    - "fatal: unable to access 'https://example.com/lib.git/': gnutls_handshake() failed: The TLS connection was non-properly terminated."
    - "error: RPC failed; curl 56 GnuTLS recv error (-9)"
    - "Failed to clone repository: 'https://example.com/lib.git'"
    - 'fatal: 无法访问 ''https://example.com/lib.git/''：gnutls_handshake() failed: Error in the pull function.'
    - 'error: RPC 失败。curl 56 GnuTLS recv error (-54)'
  near_misses:
    - "fatal: unable to access 'https://example.com/lib.git/': The requested URL returned error: 403"
    - "error: RPC failed; HTTP 413 curl 22\nFailed to clone repository: 'https://example.com/lib.git'"
    - "This is an offline machine.\nFailed to clone repository: 'https://example.com/lib.git'"
    - 'fatal: 无法访问 ''https://example.com/lib.git/''：The requested URL returned error: 403'

- id: git-certificate
  regex:
    - '(?:unable to access \S+ |无法访问 ?''\S+'': ?)(?:SSL certificate problem: (?:unable to get|self.signed)|server certificate verification failed)'
    - 'server certificate verification failed.* while accessing https:'
  certainty: hint
  advice:
    en: >-
      Git does not trust the server's certificate, usually because the CA bundle is old or a company
      proxy re-signs traffic. Update `ca-certificates`, or point `git config --global
      http.sslCAInfo` at a bundle with the company's CA. On Windows, `git config --global
      http.sslBackend schannel` uses the system store.
    zh: >-
      Git 不信任服务器证书，通常是 CA 证书包过旧，或公司代理替换了证书。请更新 `ca-certificates`，或用 `git config --global http.sslCAInfo` 指定包含公司 CA 的证书包。Windows 上可执行 `git config --global http.sslBackend schannel` 改用系统证书库。
  outranks: [net-git-clone]
  provenance:
    - https://github.com/desktop/desktop/blob/06c553a36c74da4d81c13c824c6a02d09016bd3c/docs/known-issues.md
    - https://github.com/desktop/desktop/issues/9293
  examples:
    - "fatal: unable to access 'https://example.com/lib.git/': SSL certificate problem: unable to get local issuer certificate"
    - 'fatal: 无法访问 ''https://example.com/lib.git/''：server certificate verification failed. CAfile: none'
    - "error: server certificate verification failed. CAfile: none while accessing https://example.com/lib.git/info/refs"

- id: git-ssh-key
  match: "Permission denied (publickey"
  context:
    - "Could not read from remote repository"
    - '无法读取远程仓库'
  certainty: fix
  advice:
    en: >-
      The repository or a submodule is fetched over SSH, and the host accepted none of your keys.
      For a public repository, use its `https://` address; on GitHub, `git config --global
      url.https://github.com/.insteadOf git@github.com:` covers submodules too. Otherwise add your
      public key to your account, check that `ssh-add -l` lists it, and run Git without `sudo`.
    zh: >-
      该仓库或其子模块通过 SSH 拉取，但服务器没有接受你的任何密钥。公开仓库可改用 `https://` 地址；对于 GitHub，执行 `git config --global url.https://github.com/.insteadOf git@github.com:` 可同时作用于子模块。否则请把公钥添加到账号，确认 `ssh-add -l` 能列出该密钥，并且不要用 `sudo` 运行 Git。
  outranks: [net-git-clone]
  provenance:
    - https://github.com/github/docs/blob/02d420b3ab12961a17bc1702ac157d1da7c76860/content/authentication/troubleshooting-ssh/error-permission-denied-publickey.md
    - https://github.com/npm/documentation/blob/103ea690332b7551259225a3ef83e979db0e81e8/content/getting-started/troubleshooting/common-errors.mdx
  examples:
    - "git@example.com: Permission denied (publickey).\nfatal: Could not read from remote repository."
    - "git@example.com: Permission denied (publickey).\nfatal: 无法读取远程仓库。"
  near_misses: "admin@example.com: Permission denied (publickey)."

- id: git-host-key
  match: "Host key verification failed"
  context:
    - "Could not read from remote repository"
    - '无法读取远程仓库'
  certainty: hint
  advice:
    en: >-
      SSH does not know the Git host's key, as in a fresh container or CI job, or the key has
      changed. Put the key that the host publishes in `~/.ssh/known_hosts`, after removing an old
      entry with `ssh-keygen -R HOST`. A public repository can be fetched by its `https://` address
      instead.
    zh: >-
      SSH 不认识该 Git 主机的密钥（常见于新建的容器或 CI 任务），或密钥已变更。请先用 `ssh-keygen -R HOST` 删除旧记录，再把该主机官方公布的密钥加入 `~/.ssh/known_hosts`。公开仓库也可以改用 `https://` 地址拉取。
  outranks: [net-git-clone]
  provenance: https://github.com/github/docs/blob/1912b4fc9fa13df9827e0309a8464b1276900eba/content/authentication/troubleshooting-ssh/error-host-key-verification-failed.md
  examples:
    - "Host key verification failed.\nfatal: Could not read from remote repository."
    - "Host key verification failed.\nfatal: 无法读取远程仓库。"
  near_misses: "mpirun: Host key verification failed."

- id: git-password-auth
  match:
    - "Support for password authentication was removed"
    - "Password authentication is not supported for Git operations"
  certainty: hint
  advice:
    en: >-
      A public repository needs no sign-in to clone, so check the address first: GitHub also asks
      for a password when it is mistyped or the repository is gone. To push or to reach a private
      one, enter a personal access token instead of the account password, or run `gh auth login`,
      after deleting the old entry from your credential manager.
    zh: >-
      克隆公开仓库不需要登录，所以请先检查地址：地址写错或仓库已不存在时，GitHub 同样会要求输入密码。如果是推送或访问私有仓库，请先删除凭据管理器中的旧记录，再用个人访问令牌代替账号密码，或通过 `gh auth login` 登录。
  outranks: [net-git-clone]
  provenance:
    - https://github.com/github/docs/blob/6b37bf8c66bc8f0ede7ec2a5a93edad909ce69fa/content/get-started/git-basics/about-remote-repositories.md
    - https://github.com/scala-network/Scala/issues/23
  examples: "remote: Invalid username or token. Password authentication is not supported for Git operations."

- id: git-dubious-ownership
  match:
    - "detected dubious ownership in repository"
    - "fatal: unsafe repository ("
    - '检测到可疑的仓库所有权'
  certainty: fix
  advice:
    en: >-
      Git refuses a repository that belongs to another user, which is common with container mounts
      and `sudo`. Run as the owner, or, if you trust the folder, run `git config --global --add
      safe.directory PATH` as the user, and in the container, that shows the error.
    zh: >-
      仓库目录属于其他用户时 Git 会拒绝操作，常见于容器挂载目录或使用 `sudo` 的情况。请以目录所有者的身份运行；若信任该目录，也可在报错的用户（及容器）下执行 `git config --global --add safe.directory PATH`。
  fallback: true
  source: https://github.com/git/git/blob/0975f3608c3b3b691b6e36cc24946309463ccbc7/Documentation/config/safe.txt
  examples:
    - "fatal: detected dubious ownership in repository at '/src/app'"
    - 'fatal: 在 ''/src/app'' 检测到可疑的仓库所有权'

- id: git-long-paths
  regex: '(?:unable to create file|cannot create directory at|cannot stat) .*(?:: | \()Filename too long'
  when: {platform: windows}
  certainty: fix
  advice:
    en: >-
      A path in the checkout passes Windows' limit of 260 characters. Run `git config --global
      core.longpaths true` and clone again, preferably into a short folder such as `C:\src`.
    zh: >-
      检出的文件路径超过了 Windows 的 260 字符限制。请执行 `git config --global core.longpaths true` 后重新克隆，最好放在 `C:\src` 这类较短的目录下。
  outranks: [net-git-clone]
  provenance: https://github.com/github/msysgit/wiki/Git-cannot-create-a-file-or-directory-with-a-long-path
  examples:
    - "error: unable to create file docs/api/deep/page.md: Filename too long"
    - "error: unable to create file docs/api/deep/page.md (Filename too long)"

- id: git-crlf-script
  regex:
    - '\$''\\r'': (?:command not found|未找到命令)'
    - '\^M ?: (?:bad interpret|坏的解释器|错误的解释器|解释器错误)'
    - 'env: \S+\\r\S?: No such file'
    - '(?:syntax error near unexpected token|未预期的[符记]号) ?.\$''\S*\\r'''
    - 'bad interpreter: \S+\^M'
  unless_said:
    - 'CRLF|dos2unix|line endings?|换行符'
  certainty: fix
  advice:
    en: >-
      The script has Windows (CRLF) line endings, which Git for Windows adds at checkout by default.
      Convert it with `dos2unix`, or clone again with `git clone -c core.autocrlf=false URL`;
      rebuild any image that copied the file.
    zh: >-
      脚本使用了 Windows（CRLF）换行符，Git for Windows 默认会在检出时做这种转换。请用 `dos2unix` 转换该脚本，或用 `git clone -c core.autocrlf=false URL` 重新克隆；已复制该文件的镜像需要重新构建。
  provenance: https://github.com/docker/docs/blob/00ba4d322d759865bef479ee75c1ec98c8d65a86/content/manuals/desktop/troubleshoot-and-support/troubleshoot/topics.md
  examples:
    - './run.sh: line 3: $''\r'': command not found'
    - "bash: ./run.sh: /bin/bash^M: bad interpreter: No such file or directory"
    - '/usr/bin/env: ''bash\r'': No such file or directory'
    - './run.sh: 行 12: 未预期的符号 `$''{\r'''' 附近有语法错误'
    - "zsh: ./run.sh: bad interpreter: /bin/bash^M: no such file or directory"
  near_misses:
    - 'bash: ./run.sh: /usr/bin/python: bad interpreter: No such file or directory'
    - "The script was committed with CRLF.\n./run.sh: line 3: $'\\r': command not found"

- id: git-protocol-retired
  match:
    - 'unauthenticated git protocol on port 9418 is no longer supported'
  regex: 'unable to connect to github\.com:\s+github\.com\[\d+: [^\]]+\]: errno='
  advice:
    en: >-
      GitHub no longer serves `git://` addresses. Change the address to `https://`; if a dependency
      or submodule holds it, run `git config --global url.https://github.com/.insteadOf
      git://github.com/`.
    zh: >-
      GitHub 已不再支持 `git://` 地址，请改用 `https://`。如果该地址写在依赖或子模块里，请执行 `git config --global url.https://github.com/.insteadOf git://github.com/`。
  outranks:
    - 'net-git-clone'
  provenance:
    - https://github.com/p4lang/tutorials/pull/459
    - https://github.com/tony/tmux-config/pull/56
  examples:
    - "fatal: remote error:\n  The unauthenticated git protocol on port 9418 is no longer supported."
    - "fatal: unable to connect to github.com:\ngithub.com[0: 192.0.2.1]: errno=Connection timed out"
  near_misses:
    - "fatal: unable to connect to example.com:\nexample.com[0: 192.0.2.1]: errno=Connection timed out"

- id: git-ssh-port-blocked
  regex: 'ssh: connect to host github\.com port 22: (?:(?:Connection|Operation) timed out|Connection refused)'
  unless: "ssh.github.com"
  certainty: hint
  advice:
    en: >-
      This network probably blocks SSH on port 22, and Git's `http.proxy` does not apply to SSH. Use
      the repository's `https://` address, or try `ssh -T -p 443 git@ssh.github.com`. If that
      connects, put `Hostname ssh.github.com` and `Port 443` under `Host github.com` in
      `~/.ssh/config`.
    zh: >-
      当前网络很可能屏蔽了 SSH 的 22 端口，而 Git 的 `http.proxy` 对 SSH 不起作用。请改用仓库的 `https://` 地址，或试试 `ssh -T -p 443 git@ssh.github.com`；如果能连上，在 `~/.ssh/config` 的 `Host github.com` 下加上 `Hostname ssh.github.com` 和 `Port 443` 即可。
  outranks: [net-git-clone]
  provenance: https://docs.github.com/en/authentication/troubleshooting-ssh/using-ssh-over-the-https-port
  examples: "ssh: connect to host github.com port 22: Connection timed out\nfatal: Could not read from remote repository."
  near_misses: "ssh: connect to host node2 port 22: Connection timed out"

- id: git-no-credential-prompt
  regex:
    - 'could not read Username for \S+ terminal prompts disabled\s+(?P<go>Confirm the import path)'
    - 'could not read Username for ''https://\S+ (?:terminal prompts disabled|No such device or address)'
  unless_said: '\btokens?\b|\b(?-i:PAT)\b|credential|GOPRIVATE|insteadOf|netrc'
  certainty: hint
  advice:
    en: >-
      The host asked Git to sign in, and Git could not prompt. That also happens when a repository is
      mistyped, deleted or made private, so first open its address in a browser, signed out. For a
      private one or a push, give the failing process a valid token through a credential helper, or
      use the SSH address.
    zh: >-
      服务器要求登录，而 Git 无法提示输入。仓库地址写错、仓库被删除或转为私有时也会这样，所以请先在未登录的浏览器中打开该地址确认。如果是私有仓库或推送操作，请通过凭据助手为出错的进程提供有效的令牌，或改用 SSH 地址。
  variants:
    - when: {go: .}
      advice:
        en: >-
          The module's repository is private, deleted or mistyped, so the host asked Git to sign in.
          Open its address in a browser. If it is private and you have access, add its path to
          `GOPRIVATE` and let Git use your SSH key; for GitHub, run `git config --global
          url.git@github.com:.insteadOf https://github.com/`.
        zh: >-
          该模块的仓库是私有的、已被删除或路径写错了，所以服务器要求登录。请先在浏览器中打开它的地址确认。如果是你有权访问的私有仓库，请把其路径加入 `GOPRIVATE`，并让 Git 使用你的 SSH 密钥；对于 GitHub，可执行 `git config --global url.git@github.com:.insteadOf https://github.com/`。
      examples: "fatal: could not read Username for 'https://example.com': terminal prompts disabled\nConfirm the import path was entered correctly."
  outranks: [net-git-clone]
  provenance:
    - https://github.com/golang/go/issues/9341
    - https://github.com/readthedocs/readthedocs.org/issues/4011
    - https://gist.github.com/StevenACoffman/866b06ed943394fbacb60a45db5982f2
  examples: "fatal: could not read Username for 'https://example.com': No such device or address"

- id: git-unrelated-histories
  match:
    - "fatal: refusing to merge unrelated histories"
    - "拒绝合并无关的历史"
  unless: "--allow-unrelated-histories"
  certainty: hint
  advice:
    en: >-
      Git sees no commit that both sides share. In a shallow clone, as in most CI jobs, run `git fetch
      --unshallow` first. If the project replaced its history, clone it again into a new folder and
      carry your changes over. Use `--allow-unrelated-histories` only to join two repositories that
      really began apart.
    zh: >-
      Git 找不到两边共有的提交。如果是浅克隆（多数 CI 任务如此），请先执行 `git fetch --unshallow`。如果项目重写了历史，请重新克隆到新目录，再把自己的修改搬过去。只有要合并两个确实各自独立创建的仓库时，才使用 `--allow-unrelated-histories`。
  provenance:
    - https://github.com/actions/checkout/issues/125
    - https://github.com/CESNET/netopeer2/issues/507
  examples: "$ git pull\nfatal: refusing to merge unrelated histories"

- id: git-file-too-large
  match: "this exceeds GitHub's file size limit"
  unless_said: 'lfs migrate|filter-(?:repo|branch)|\bbfg\b'
  certainty: hint
  advice:
    en: >-
      GitHub checks every commit in a push, so deleting or LFS-tracking the file in a later commit does
      not help. If only the last commit has it, run `git rm --cached FILE` and `git commit --amend`.
      Otherwise back up and run `git lfs migrate import --include=FILE`, which rewrites the unpushed
      commits to keep it in Git LFS.
    zh: >-
      GitHub 会检查推送中的每一个提交，所以在后续提交里删除该文件或改用 LFS 跟踪都没有用。如果只有最后一个提交包含它，请执行 `git rm --cached FILE` 和 `git commit --amend`。否则请先备份，再执行 `git lfs migrate import --include=FILE`，它会重写尚未推送的提交，把该文件存入 Git LFS。
  provenance:
    - https://man.archlinux.org/man/extra/git-lfs/git-lfs-migrate.1.en
    - https://gist.github.com/ryantang/52710a9f557956557211aac9ee90418b
  examples: "remote: error: File model.bin is 120.00 MB; this exceeds GitHub's file size limit of 100.00 MB"
  near_misses: "remote: warning: File model.bin is 60.00 MB; this is larger than GitHub's recommended maximum file size of 50.00 MB"

- id: git-push-no-branch
  regex: 'src refspec (?P<branch>main|master) does not match any'
  certainty: hint
  advice:
    en: >-
      This clone has no local branch called `{{ branch }}`; `git branch` lists the ones that it has.
      If the list is empty, make a first commit. Otherwise your branch has another name, usually
      `main` where the instructions say `master` or the reverse: use that name in the command.
    zh: >-
      本地仓库里没有名为 `{{ branch }}` 的分支，可用 `git branch` 查看现有分支。如果列表为空，请先完成第一次提交。否则说明你的分支是别的名字，通常是把 `main` 和 `master` 弄混了，请在命令中改用实际的分支名。
  provenance: https://github.com/jlord/git-it-electron/issues/364
  examples: "error: src refspec master does not match any"
  near_misses: "error: src refspec v1.2.0 does not match any"

- id: ssh-key-permissions
  regex: 'Permissions (?:0\d{3} )?for ''[^'']+'' are too open'
  unless_regex:
    - '\.pub'' are too open'
    - 'ssh_host_\w+'' are too open'
  unless_said: 'chmod|icacls'
  warning_is_cause: true
  advice:
    en: >-
      SSH ignores a private key that other users can access. Run `chmod 600` on the key file. On
      Windows, run `icacls KEY /inheritance:r /grant:r YOUR_USER:R` and remove any other account that
      is still listed. If the key is on a mount where `chmod` has no effect, copy it into `~/.ssh`
      first.
    zh: >-
      私钥能被其他用户访问时，SSH 会忽略它。请对该私钥文件执行 `chmod 600`。Windows 上请执行 `icacls KEY /inheritance:r /grant:r YOUR_USER:R`，并移除仍有权限的其他账户。如果私钥位于 `chmod` 不起作用的挂载目录中，请先把它复制到 `~/.ssh`。
  outranks: [git-ssh-key, net-git-clone]
  provenance:
    - https://github.com/craftcms/nitro/issues/154
    - https://techearl.com/fix-ssh-key-permissions-too-open
    - https://errornotes.dev/en/errors/windows/fix-ssh-permissions-for-private-key-are-too-open-on-windows
  examples:
    - "WARNING: UNPROTECTED PRIVATE KEY FILE! Permissions 0644 for 'id_rsa' are too open."
    - "Permissions 0777 for '/keys/deploy' are too open.\ngit@example.com: Permission denied (publickey).\nfatal: Could not read from remote repository."
  near_misses:
    - 'Permissions 0644 for ''/home/me/.ssh/id_rsa.pub'' are too open.'
    - 'Permissions for ''./ssh_host_rsa_key'' are too open.'

- id: ssh-rsa-disabled
  regex: 'no matching host key type found\. Their offer: (?:ssh-dss,)?ssh-rsa(?:,ssh-dss)?(?:\s|$)'
  # In a server's log, it is the client that is old.
  unless: ["[preauth]", "HostKeyAlgorithms"]
  advice:
    en: >-
      The server offers only the old `ssh-rsa` signature, which OpenSSH 8.8 and later turn off. Add
      `HostKeyAlgorithms +ssh-rsa` and `PubkeyAcceptedAlgorithms +ssh-rsa` under that one `Host` in
      `~/.ssh/config`. The lasting fix is to update the server or give it an Ed25519 host key.
    zh: >-
      服务器只提供旧的 `ssh-rsa` 签名算法，而 OpenSSH 8.8 及以上版本默认禁用了它。请在 `~/.ssh/config` 中仅针对该 `Host` 加上 `HostKeyAlgorithms +ssh-rsa` 和 `PubkeyAcceptedAlgorithms +ssh-rsa`。根本的解决办法是升级服务器，或为它配置 Ed25519 主机密钥。
  outranks: [net-git-clone]
  provenance:
    - https://github.com/gitblit-org/gitblit/issues/1384
    - https://github.com/gokrazy/breakglass/issues/9
  examples: "Unable to negotiate with 192.0.2.1 port 22: no matching host key type found. Their offer: ssh-rsa"
  near_misses:
    - "Unable to negotiate with 192.0.2.1 port 50122: no matching host key type found. Their offer: ssh-rsa [preauth]"
    - "Unable to negotiate with 192.0.2.1 port 22: no matching host key type found. Their offer: ssh-dss"
