# Network failures: proxies, TLS, DNS, ports and broken downloads.

- id: net-proxy
  regex:
    - 'ProxyError\(''(?:Cannot|Unable to) connect to proxy'
    - '(?P<scheme>check_hostname requires server_hostname|Your proxy appears to only use HTTP and not HTTPS)'
  advice:
    en: >-
      A proxy is configured, but the connection through it fails. Correct or unset `http_proxy` and
      `https_proxy` (also their upper-case forms and the system proxy). To reach a local service
      directly, add its host to `no_proxy`.
    zh: >-
      当前配置了代理，但无法通过它建立连接。请修正或清除 `http_proxy` 和 `https_proxy`（包括大写形式和系统代理）。访问本地服务时，请把其地址加入 `no_proxy`。
  variants:
    - when: {scheme: .}
      certainty: hint
      advice:
        en: >-
          Python is probably speaking TLS to a proxy that expects plain HTTP. Set `https_proxy` to
          an address that starts with `http://`, such as `http://127.0.0.1:8080` with your proxy's
          port, or turn the system proxy off for this command.
        zh: >-
          Python 很可能在用 TLS 连接一个只支持 HTTP 的代理。请把 `https_proxy` 设为以 `http://` 开头的地址，如 `http://127.0.0.1:8080`（换成代理实际的端口），或在执行命令时关闭系统代理。
      examples: "ValueError: check_hostname requires server_hostname"
  outranks: [pip-no-distribution, net-timeout, net-dns, net-local-refused]
  provenance:
    - https://github.com/pypa/pip/issues/10170
    - https://github.com/PaddlePaddle/PaddleSeg/issues/2861
  examples: "requests.exceptions.ProxyError: HTTPSConnectionPool(host='example.com', port=443): Max retries exceeded (Caused by ProxyError('Cannot connect to proxy.'))"

- id: net-tls
  regex: 'CERTIFICATE_VERIFY_FAILED\] certificate verify failed(?:: (?P<reason>certificate has expired|certificate is not yet valid|Hostname mismatch))?'
  certainty: hint
  advice:
    en: >-
      Python does not trust the issuer of the server's certificate, often because its CA list is
      missing or a company proxy re-signs traffic. Upgrade `certifi` and set `SSL_CERT_FILE` to the
      path that `python -m certifi` prints. Behind such a proxy, point that variable and
      `REQUESTS_CA_BUNDLE` at a bundle that includes its CA.
    zh: >-
      Python 不信任服务器证书的颁发机构，常见原因是本机缺少 CA 列表，或公司代理替换了证书。请升级 `certifi`，并把 `SSL_CERT_FILE` 设为 `python -m certifi` 输出的路径。使用这类代理时，请把该变量和 `REQUESTS_CA_BUNDLE` 指向包含其 CA 的证书文件。
  variants:
    - when: {reason: 'expired|not yet valid'}
      advice:
        en: >-
          A certificate in the chain is outside its validity dates. Check this machine's clock, and
          update `certifi` and the system's CA certificates. If a browser rejects the address too,
          the server's owner has to renew the certificate.
        zh: >-
          证书链中有证书不在有效期内。请检查本机时间，并更新 `certifi` 和系统 CA 证书。如果浏览器访问该地址也报错，则需要由服务器一方更新证书。
      examples: "ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired"
    - when: {reason: mismatch}
      advice:
        en: >-
          The certificate that came back is for another host. Check the address, and whether a
          proxy, a hosts-file entry or a network login page is redirecting the request; trying from
          another network tells these apart from a fault on the server.
        zh: >-
          收到的证书属于另一个域名。请检查地址是否正确，以及请求是否被代理、hosts 文件或网络登录页重定向；换一个网络再试可以判断是不是服务器的问题。
      examples: "ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: Hostname mismatch"
    - when: {platform: macos}
      advice:
        en: >-
          Python does not trust the issuer of the server's certificate. With Python from the macOS
          installer, run `Install Certificates.command` in its folder under Applications. Behind a
          company proxy, point `SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE` at a bundle that includes
          its CA.
        zh: >-
          Python 不信任服务器证书的颁发机构。如果 Python 来自 macOS 官方安装包，请运行“应用程序”中其目录下的 `Install Certificates.command`。使用公司代理时，请把 `SSL_CERT_FILE` 和 `REQUESTS_CA_BUNDLE` 指向包含其 CA 的证书文件。
      examples: "OS: macOS 14.2\nssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed"
  outranks: [pip-no-distribution]
  provenance:
    - https://pip.pypa.io/en/latest/topics/https-certificates/
    - https://github.com/mondul/HiyaCFW-Helper/pull/13
    - https://github.com/Gourieff/comfyui-reactor-node/issues/463
  examples: "urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate>"

- id: net-timeout
  regex: 'HTTPSConnectionPool\(host=''[^'']+'', port=443\): (?:Read timed out|Max retries.*ConnectTimeoutError)'
  context_regex: 'pip[./\\]+_vendor'
  certainty: hint
  advice:
    en: >-
      pip's connection to the package index is too slow or blocked. Retry with
      `--default-timeout=300`, choose a nearer mirror with `-i`, or download the wheel separately
      and install the file.
    zh: >-
      pip 到软件源的连接太慢或被阻断。请加上 `--default-timeout=300` 重试、用 `-i` 指定就近的镜像源，或单独下载 wheel 文件后在本地安装。
  provenance:
    - https://github.com/PaddlePaddle/docs/blob/1d37f737fdc52e4533673420c639131c61c166fe/docs/faq/install_cn.md
    - https://github.com/anitab-org/portal/issues/360
  examples: "pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='example.com', port=443): Read timed out."
  near_misses: "requests.exceptions.ReadTimeout: HTTPSConnectionPool(host='example.com', port=443): Read timed out."

- id: net-dns
  regex:
    - '\[Errno -3\] Temporary failure in name resolution'
    - '\[Errno (?:-2|8|1100[124])\] (?:Name or service not known|nodename nor servname|getaddrinfo failed)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      The host name could not be resolved, so no connection was made. Check its spelling and run
      `nslookup` on it from the same machine or container. If other names fail too, fix DNS there or
      set `https_proxy` if the network requires one; on an offline machine, download the files
      elsewhere and copy them over.
    zh: >-
      域名解析失败，连接没有建立。请检查域名拼写，并在同一台机器或容器内用 `nslookup` 测试。如果其他域名也无法解析，请修复 DNS 配置，或按网络要求设置 `https_proxy`；离线机器请在别处下载文件后拷贝过来。
  fallback: true
  provenance: https://github.com/pypa/pip/issues/12349
  examples: "urllib.error.URLError: <urlopen error [Errno -3] Temporary failure in name resolution>"

- id: net-own-hostname
  regex: 'gethostbyname\((?:socket\.)?gethostname\(\)\).*\n(?:.*\^\n)?.*gaierror'
  advice:
    en: >-
      This machine cannot resolve its own host name. Add a line with `127.0.0.1` and the output of
      `hostname` to `/etc/hosts`, inside the container if there is one. Use the real IP address
      instead if other machines must connect to this one.
    zh: >-
      本机无法解析自己的主机名。请在 `/etc/hosts`（使用容器时为容器内的文件）中添加一行，内容为 `127.0.0.1` 和 `hostname` 命令的输出。如果其他机器需要连接本机，请改填真实 IP。
  provenance: https://github.com/Epistimio/orion/issues/104
  examples: "    ip = socket.gethostbyname(socket.gethostname())\nsocket.gaierror: [Errno -2] Name or service not known"

- id: net-address-in-use
  regex:
    - '(?:Errno (?:48|98)\]|ZMQError:|DistNetworkError:|RuntimeError:|\bbind\b).*address (?:already )?in use'
    - '\[(?:WinError|Errno) 10048\]'
  unless: [BindException, "listen EADDRINUSE", vllm, sglang]
  certainty: hint
  advice:
    en: >-
      Another process holds the port, often an earlier run that did not exit or a second instance.
      Find it with `lsof -i :PORT` (`netstat -ano` on Windows) and stop it, or give each instance
      its own port (`--master_port` for `torchrun`).
    zh: >-
      端口已被其他进程占用，常见的是上一次运行没有退出，或同时启动了另一个实例。请用 `lsof -i :PORT`（Windows 上用 `netstat -ano`）找到并结束它，或给每个实例指定不同的端口（`torchrun` 用 `--master_port`）。
  fallback: true
  provenance: https://flask.palletsprojects.com/en/stable/server/
  examples:
    - "OSError: [Errno 98] Address already in use"
    - "OSError: [Errno 98] Address in use"

- id: net-local-refused
  regex:
    - 'HTTPConnectionPool\(host=''(?:127\.0\.0\.1|localhost|0\.0\.0\.0)'', port=(?P<port>\d+)\): Max retries.*(?:refused|Errno 111|10061)'
    - 'curl: \(7\) Failed to connect to (?:127\.0\.0\.1|localhost) port (?P<port>\d+)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      Nothing is listening on port `{{ port }}` where the client runs. Check in the server's own log
      that it has finished starting, is still running and uses that port. If it is on another
      machine, use that machine's address; if it is in a container, publish the port with `-p` and
      bind it to `0.0.0.0`.
    zh: >-
      客户端所在的机器上没有服务在监听 `{{ port }}` 端口。请查看服务端日志，确认它已启动完成、仍在运行且使用的是这个端口。如果服务在另一台机器上，请改用那台机器的地址；如果在容器里，请用 `-p` 映射端口并监听 `0.0.0.0`。
  fallback: true
  provenance:
    - https://github.com/docker/docs/pull/13209
    - https://github.com/facebook/duckling/issues/209
  examples: "requests.exceptions.ConnectionError: HTTPConnectionPool(host='localhost', port=9000): Max retries exceeded with url: /run (Caused by NewConnectionError('[Errno 111] Connection refused'))"

- id: net-broken-archive
  match:
    - 'Compressed file ended before the end-of-stream marker was reached'
    - 'BadZipFile: File is not a zip file'
    - 'ReadError: unexpected end of data'
    - 'ReadError: file could not be opened successfully'
    - 'gzip: stdin: unexpected end of file'
    - 'gzip: stdin: not in gzip format'
    - 'tar: Unexpected EOF in archive'
    - 'Problem with archive_read_open_file(): Unrecognized archive format'
    - '归档文件中异常的 EOF'
  certainty: hint
  context_regex: 'download|下载|\b(?:wget|curl|install|cache)\b|pretrain|dataset|数据集'
  advice:
    en: >-
      The archive is cut short or is not the expected kind of file, usually because a download was
      interrupted or saved an error page. Delete it, including any cached copy that would be reused,
      and download it again. Compare its size or checksum with the source; `file` shows what it
      really is.
    zh: >-
      压缩包不完整或不是预期的格式，通常是下载中断，或保存下来的其实是错误页面。请删除它（包括会被复用的缓存副本）后重新下载，并与源文件核对大小或校验和；`file` 命令可以查看它的实际类型。
  provenance:
    - https://github.com/openvinotoolkit/open_model_zoo/issues/1679
    - https://github.com/togethercomputer/RedPajama-Data/issues/34
  examples:
    - "It fails after the download.\nEOFError: Compressed file ended before the end-of-stream marker was reached"
    - "Downloading the model\nzipfile.BadZipFile: File is not a zip file"
    - "下载后解压失败。\ntar: 归档文件中异常的 EOF"
  near_misses:
    - "Opening my spreadsheet fails.\nzipfile.BadZipFile: File is not a zip file"

- id: centos-repositories-retired
  match:
    - 'Cannot find a valid baseurl for repo: base/7/'
    - '''appstream'': Cannot prepare internal mirrorlist: No URLs in mirrorlist'
    - 'Could not resolve host: mirrorlist.centos.org'
    - 'Cannot find a valid baseurl for repo: centos-sclo-'
  unless_said:
    - '\bvault\b|\bEOL\b|end.of.life'
  advice:
    en: >-
      This CentOS release has reached its end of life, and its mirrors are gone. In
      `/etc/yum.repos.d/CentOS-*.repo`, comment out `mirrorlist=` and point `baseurl=` at the CentOS
      Vault archive, or move to a supported base such as Rocky Linux or AlmaLinux.
    zh: >-
      这个 CentOS 版本已停止维护，原有的软件源已下线。请在 `/etc/yum.repos.d/CentOS-*.repo` 中注释掉 `mirrorlist=`，把 `baseurl=` 指向 CentOS Vault 归档源；或改用 Rocky Linux、AlmaLinux 等仍在维护的系统。
  provenance:
    - https://github.com/epics-base/epics-base/issues/524
    - https://github.com/acantril/learn-cantrill-io-labs/pull/54
    - https://github.com/dod-advana/gamechanger-crawlers/pull/236
  examples:
    - 'Cannot find a valid baseurl for repo: base/7/x86_64'
    - 'Error: Failed to download metadata for repo ''appstream'': Cannot prepare internal mirrorlist: No URLs in mirrorlist'
    - '14: curl#6 - "Could not resolve host: mirrorlist.centos.org; Unknown error"'
  near_misses:
    - 'Cannot find a valid baseurl for repo: epel/x86_64'

- id: gloo-interface
  match:
    - 'Gloo connectFullMesh failed'
  context_regex: 'nnodes|multi.?node|(?:two|multiple|[2-9]) (?:nodes|machines|servers)|ray cluster|多机|多节点|两台'
  unless:
    - 'GLOO_SOCKET_IFNAME='
  certainty: hint
  advice:
    en: >-
      Gloo connects the ranks at the address that each host name resolves to, which on a cluster is
      often loopback or an unreachable interface. On every node, set `GLOO_SOCKET_IFNAME` (and
      `NCCL_SOCKET_IFNAME`) to the interface in `ip addr` that reaches the others, such as `eth0`,
      before starting any process. Containers also need `--network host`.
    zh: >-
      Gloo 按主机名解析出的地址连接各个 rank，而在集群中它常常是回环地址或不互通的网卡。请在启动任何进程之前，在每个节点上把 `GLOO_SOCKET_IFNAME`（以及 `NCCL_SOCKET_IFNAME`）设为 `ip addr` 中能与其他节点互通的网卡，如 `eth0`。使用容器时还需要加上 `--network host`。
  provenance:
    - https://github.com/meta-pytorch/data/issues/1142
    - https://github.com/sgl-project/sglang/issues/3226
  examples:
    - "Started with --nnodes 2\nRuntimeError: Gloo connectFullMesh failed with [pair.cc:144] no error"
  near_misses:
    - "One machine, two GPUs.\nRuntimeError: Gloo connectFullMesh failed with [pair.cc:144] no error"

- id: net-curl-certificate
  regex: 'curl: \(60\) (?:SSL certificate problem: (?:unable to get local issuer|self.signed certificate in)|server certificate verification failed)'
  unless: [--cacert, CURL_CA_BUNDLE]
  certainty: hint
  advice:
    en: >-
      curl does not trust the CA behind this certificate. Install or update `ca-certificates`. If a
      company proxy re-signs traffic, point `CURL_CA_BUNDLE` at a bundle that includes its CA; this
      also reaches curl calls inside scripts. If only one site fails, on every network, its server
      probably omits an intermediate certificate.
    zh: >-
      curl 不信任签发该证书的 CA。请安装或更新 `ca-certificates`。如果是公司代理替换了证书，请把 `CURL_CA_BUNDLE` 指向包含其 CA 的证书文件，这对脚本里调用的 curl 同样有效。如果只有一个站点报错，换了网络也一样，很可能是服务器漏发了中间证书。
  provenance: https://curl.se/docs/sslcerts.html
  examples: 'curl: (60) SSL certificate problem: unable to get local issuer certificate'
  near_misses: "curl: (60) SSL: no alternative certificate subject name matches target host name 'example.com'"

- id: net-pip-certificate
  regex: '(?:Retrying \(Retry\(total=\d|problem confirming the ssl certificate).*CERTIFICATE_VERIFY_FAILED\] certificate verify failed(?:: (?P<reason>certificate has expired|certificate is not yet valid|Hostname mismatch))?'
  context_regex:
    - '\(from versions: (?:none)?\)'
    - '(?s)Retry\(total=0,.*(?:No matching distribution|Could not find a version|Could not install packages)'
  certainty: hint
  advice:
    en: >-
      pip does not trust the index's certificate, often because a company proxy re-signs traffic, so
      the package is not at fault. Pass a bundle that includes your network's CA with `--cert` or
      `PIP_CERT`. On Python 3.10 or later, pip 24.2 and later also use the system's certificates.
    zh: >-
      pip 不信任软件源的证书，常见原因是公司代理替换了证书，与这个包无关。请用 `--cert` 或 `PIP_CERT` 指定包含所在网络 CA 的证书文件。在 Python 3.10 及以上版本中，pip 从 24.2 起也会使用系统证书。
  variants:
    - when: {reason: .}
      advice:
        en: >-
          The certificate that pip received is outside its validity dates or is for another host.
          Check this machine's clock, and the index and proxy in `pip config list`. If the index is
          a mirror, try another with `-i`.
        zh: >-
          pip 收到的证书不在有效期内，或属于另一个域名。请检查本机时间，并用 `pip config list` 核对源地址和代理。如果用的是镜像源，可用 `-i` 换一个再试。
      examples: "WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired'))': /simple/demo/\nERROR: No matching distribution found for demo"
  outranks: [pip-no-distribution, net-proxy, net-tls]
  warning_is_cause: true
  provenance: https://pip.pypa.io/en/latest/topics/https-certificates/
  examples:
    - "WARNING: Retrying (Retry(total=4, connect=None)) after connection broken by 'SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed'))': /simple/demo/\nERROR: Could not find a version that satisfies the requirement demo (from versions: none)"
    - "WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed'))': /simple/demo/\nERROR: No matching distribution found for demo"
    - "Could not fetch URL https://example.com/simple/demo/: There was a problem confirming the ssl certificate: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed - skipping\nCould not find a version that satisfies the requirement demo (from versions: )"
  near_misses: "WARNING: Retrying (Retry(total=4, connect=None)) after connection broken by 'SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed'))': /simple/demo/\nERROR: Could not find a version that satisfies the requirement demo==9 (from versions: 1.0)"

- id: net-legacy-renegotiation
  match: '[SSL: UNSAFE_LEGACY_RENEGOTIATION_DISABLED]'
  unless_said: 'OPENSSL_CONF|UnsafeLegacy|LEGACY_SERVER_CONNECT'
  advice:
    en: >-
      The server, or a company proxy in between, lacks secure TLS renegotiation, which OpenSSL 3
      requires; its owner needs to update it. Until then, you can point `OPENSSL_CONF` at a
      configuration that sets `Options = UnsafeLegacyServerConnect` (OpenSSL 3.0.4 or later). That
      weakens TLS, so set it only for this program.
    zh: >-
      服务器或中间的公司代理不支持安全的 TLS 重协商，而 OpenSSL 3 要求支持，需要由其维护方升级。在此之前，可把 `OPENSSL_CONF` 指向一份设置了 `Options = UnsafeLegacyServerConnect` 的配置文件（需要 OpenSSL 3.0.4 及以上）。这会降低 TLS 的安全性，请只对这个程序设置。
  outranks: [pip-no-distribution, pip-index-unreachable]
  provenance:
    - https://github.com/openssl/openssl/issues/16278
    - https://github.com/openssl/openssl/issues/18295
  examples: 'ssl.SSLError: [SSL: UNSAFE_LEGACY_RENEGOTIATION_DISABLED] unsafe legacy renegotiation disabled'

- id: net-tls-to-plain-port
  match: '[SSL: WRONG_VERSION_NUMBER]'
  unless:
    - 'Your proxy appears to only use HTTP'
    - 'ProxyError'
  certainty: hint
  advice:
    en: >-
      Python started TLS and got a reply that is not TLS, so TLS versions and certificates are not
      the cause. If you use a proxy, its address in `https_proxy` should usually start with
      `http://`. Otherwise check the scheme and port: the service may speak plain HTTP or need
      STARTTLS, or a network filter may be answering.
    zh: >-
      Python 发起了 TLS 握手，收到的却不是 TLS 响应，因此与 TLS 版本和证书无关。如果使用代理，`https_proxy` 中的地址通常应以 `http://` 开头。否则请核对协议和端口：服务可能只支持 HTTP 或需要 STARTTLS，也可能是请求被网络过滤设备拦截了。
  outranks: [pip-no-distribution, pip-index-unreachable]
  provenance:
    - https://github.com/psf/requests/issues/5843
    - https://github.com/encode/httpx/issues/951
  examples: 'ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number'
  near_misses: "ProxyError('Your proxy appears to only use HTTP and not HTTPS', SSLError(1, '[SSL: WRONG_VERSION_NUMBER] wrong version number'))"

- id: net-socks-missing
  match: 'Missing dependencies for SOCKS support'
  unless_said: 'pysocks|\[socks\]'
  advice:
    en: >-
      A SOCKS proxy is set, often through `all_proxy` or `ALL_PROXY`, and Python needs `PySocks` to
      use it. Install that with `python -m pip install pysocks`. If pip fails the same way, first
      unset the proxy variables that start with `socks`, or point them at your proxy's HTTP port.
    zh: >-
      当前配置了 SOCKS 代理（常见于 `all_proxy` 或 `ALL_PROXY`），而 Python 需要 `PySocks` 才能使用它。请执行 `python -m pip install pysocks`。如果 pip 也报同样的错，请先清除值以 `socks` 开头的代理变量，或把它们改为代理的 HTTP 端口。
  provenance:
    - https://github.com/psf/requests/issues/3516
    - https://github.com/SickChill/sickchill/issues/8421
  examples:
    - 'requests.exceptions.InvalidSchema: Missing dependencies for SOCKS support.'
    - 'ERROR: Could not install packages due to an OSError: Missing dependencies for SOCKS support.'

- id: net-socks-scheme
  match: "Unknown scheme for proxy URL URL('socks://"
  unless_said: 'socks5://'
  advice:
    en: >-
      httpx does not accept a proxy address that starts with `socks://`, which GNOME's proxy
      settings put in `all_proxy` and `ALL_PROXY`. Unset both for this program, or change the
      address to `socks5://` and install `"httpx[socks]"`.
    zh: >-
      httpx 不接受以 `socks://` 开头的代理地址，而 GNOME 的代理设置会把这种地址写入 `all_proxy` 和 `ALL_PROXY`。请在运行该程序时清除这两个变量，或把地址改为 `socks5://` 并安装 `"httpx[socks]"`。
  provenance:
    - https://github.com/MoonshotAI/kimi-cli/issues/404
    - https://github.com/huggingface/tau/issues/221
  examples: "ValueError: Unknown scheme for proxy URL URL('socks://127.0.0.1:1080/')"
  near_misses: "ValueError: Unknown scheme for proxy URL URL('proxy.example.com')"
