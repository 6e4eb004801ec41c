# Docker's clients: terminals, private registries and the Python SDK.

- id: docker-no-tty
  match: "the input device is not a TTY"
  unless_said: '(?:^|[\s`])(?-i:-T)\b|\b(?:remov|drop)\w* (?:the )?.?-(?:it|ti|t)\b'
  advice:
    en: >-
      Docker was asked for a terminal where there is none, as in CI, cron or a pipe. Drop the `t` from
      `-it` in `docker run` or `docker exec`, or add `-T` to `docker compose exec` or `run`; the
      command may be inside a script. In Git Bash on Windows, put `winpty` in front of it.
    zh: >-
      命令要求 Docker 分配终端，但当前环境（如 CI、cron 或管道）没有终端。请去掉 `docker run` 或 `docker exec` 的 `-it` 中的 `t`，或给 `docker compose exec`、`run` 加上 `-T`；这条命令也可能写在脚本里。在 Windows 的 Git Bash 中，请在命令前加上 `winpty`。
  source: https://github.com/docker/compose/issues/5696
  provenance: https://github.com/bdd/runitor/issues/34
  examples: "+ docker run -it shop ./test.sh\nthe input device is not a TTY"

- id: docker-registry-plain-http
  regex: '/v[12]/\S*: http: server gave HTTP response to HTTPS client'
  context_regex: 'Error response from daemon|\bdocker (?:push|pull|login)\b|The push refers to'
  unless_regex: 'insecure.registr|buildx|buildkit|containerd|kubelet|podman|\bk3[sd]\b|minikube'
  advice:
    en: >-
      This registry speaks plain HTTP, and Docker expects HTTPS. Give it a certificate, or, on a
      network that you trust, add `"insecure-registries": ["HOST:PORT"]` to `/etc/docker/daemon.json`
      (or Docker Desktop's engine settings) on the machine that pulls or pushes, and restart Docker.
    zh: >-
      该镜像仓库只提供 HTTP，而 Docker 默认使用 HTTPS。请为仓库配置证书；在可信网络中，也可以在执行拉取或推送的机器上，把 `"insecure-registries": ["HOST:PORT"]` 加入 `/etc/docker/daemon.json`（或 Docker Desktop 的引擎设置），然后重启 Docker。
  provenance: https://github.com/distribution/distribution/issues/2061
  examples: 'Error response from daemon: Get "https://example.com:5000/v2/": http: server gave HTTP response to HTTPS client'
  near_misses:
    - 'Error: Get "https://example.com:8080/v1/status": http: server gave HTTP response to HTTPS client'
    - "It is in insecure-registries already.\nError response from daemon: Get https://example.com/v2/: http: server gave HTTP response to HTTPS client"

- id: docker-sdk-requests
  match: "Not supported URL scheme http+docker"
  # Compose v1 cannot use the new SDK, and Ansible carries its own copy.
  unless_regex: 'docker.compose|[/\\]compose[/\\]|ansible'
  unless_said: '\b7\.1\.0\b|requests ?(?:<|==)'
  advice:
    en: >-
      The Python `docker` package before 7.1.0 does not work with `requests` 2.32 or later. Run `python
      -m pip install -U "docker>=7.1.0"` in the environment that fails. If something pins the old
      version, install `"requests<2.32"` until that pin is lifted.
    zh: >-
      7.1.0 之前的 Python `docker` 包与 `requests` 2.32 及以上版本不兼容。请在出错的环境中执行 `python -m pip install -U "docker>=7.1.0"`。如果有依赖锁定了旧版本，可以暂时安装 `"requests<2.32"`。
  source: https://github.com/docker/docker-py/issues/3256
  provenance: https://github.com/testcontainers/testcontainers-python/issues/717
  examples: "docker.errors.DockerException: Error while fetching server API version: Not supported URL scheme http+docker"
  near_misses: "$ docker-compose up\ndocker.errors.DockerException: Error while fetching server API version: Not supported URL scheme http+docker"
