# Docker: the daemon, image pulls, Compose, and GPUs in containers.

- id: docker-no-gpu
  match:
    - "Unknown runtime specified nvidia"
    - "unknown or invalid runtime name: nvidia"
  regex: 'could not select device driver \S+ with capabilities: \[\[[a-z ]*gpu'
  certainty: fix
  advice:
    en: >-
      Docker has no NVIDIA runtime. Install `nvidia-container-toolkit` on the host, run `sudo
      nvidia-ctk runtime configure --runtime=docker`, then `sudo systemctl restart docker`. A Docker
      installed from snap is another known cause; on a machine with no NVIDIA GPU, drop the GPU
      option and use a CPU image.
    zh: >-
      Docker 没有配置 NVIDIA 运行时。请在宿主机安装 `nvidia-container-toolkit`，执行 `sudo nvidia-ctk runtime configure --runtime=docker`，再执行 `sudo systemctl restart docker`。通过 snap 安装的 Docker 也会出现此问题；若机器没有 NVIDIA GPU，请去掉 GPU 参数并改用 CPU 镜像。
  variants:
    - when: {platform: macos}
      advice:
        en: >-
          Docker on macOS cannot give a container an NVIDIA GPU. Drop `--gpus`, `--runtime=nvidia`
          or the GPU reservation in the Compose file, and use a CPU image.
        zh: >-
          macOS 上的 Docker 无法向容器提供 NVIDIA GPU。请去掉 `--gpus`、`--runtime=nvidia` 或 Compose 文件中的 GPU 配置，并改用 CPU 镜像。
      examples: "OS: macOS 14.2\ndocker: Error response from daemon: Unknown runtime specified nvidia."
    - when: {platform: windows}
      advice:
        en: >-
          Docker has no NVIDIA runtime. With Docker Desktop, turn on the WSL 2 backend, update the
          Windows NVIDIA driver, and use `--gpus all` rather than `--runtime=nvidia`. With Docker
          Engine inside WSL, install `nvidia-container-toolkit` there and restart Docker.
        zh: >-
          Docker 没有配置 NVIDIA 运行时。使用 Docker Desktop 时，请启用 WSL 2 后端、更新 Windows 的 NVIDIA 驱动，并用 `--gpus all` 代替 `--runtime=nvidia`。若 Docker Engine 装在 WSL 内，请在其中安装 `nvidia-container-toolkit` 并重启 Docker。
      examples: "OS: Windows 11\ndocker: Error response from daemon: Unknown runtime specified nvidia."
  provenance:
    - https://github.com/NVIDIA/nvidia-docker/issues/1642
    - https://github.com/NVIDIA/nvidia-docker/issues/1243
    - https://github.com/OE4T/tegra-demo-distro/issues/391
  examples:
    - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
    - "Error response from daemon: unknown or invalid runtime name: nvidia"

- id: docker-driver-too-old
  regex: 'requirement error: unsatisfied condition: cuda ?>='
  certainty: fix
  advice:
    en: >-
      The image needs a newer CUDA than the host's NVIDIA driver supports; a CUDA toolkit on the
      host makes no difference. Upgrade the host driver, or choose an image tag whose CUDA is no
      higher than the `CUDA Version` that `nvidia-smi` shows on the host.
    zh: >-
      镜像要求的 CUDA 版本高于宿主机 NVIDIA 驱动所支持的版本，这与宿主机上安装的 CUDA Toolkit 无关。请升级宿主机驱动，或改用 CUDA 版本不高于宿主机 `nvidia-smi` 所示 `CUDA Version` 的镜像。
  provenance: https://github.com/NVIDIA/nvidia-docker/issues/1442
  examples: "nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.6, please update your driver to a newer version"

- id: docker-driver-not-found
  regex: 'nvidia-container-cli: initialization error: (?:load library failed|nvml error: driver not loaded)'
  certainty: hint
  advice:
    en: >-
      The container runtime cannot load the host's NVIDIA driver. Check that `nvidia-smi` works on
      the host, and install or update the driver if it does not (under WSL, the Windows driver). If
      it works, replace a snap or Desktop for Linux Docker with Docker Engine. On a host with no
      NVIDIA GPU, drop `--gpus` and use `--runtime=runc`.
    zh: >-
      容器运行时无法加载宿主机的 NVIDIA 驱动。请先确认宿主机上 `nvidia-smi` 能正常运行，否则请安装或更新驱动（WSL 下应安装 Windows 驱动）。若能运行，请检查是否在使用 snap 版 Docker 或 Linux 版 Docker Desktop，它们可能访问不到驱动库，可改用 Docker Engine。若宿主机没有 NVIDIA GPU，请去掉 `--gpus` 并加上 `--runtime=runc`。
  variants:
    - when: {platform: windows}
      advice:
        en: >-
          Docker's WSL 2 backend cannot load the Windows NVIDIA driver. Update that driver and
          Docker Desktop, run `wsl --update` and `wsl --shutdown`, and check that `nvidia-smi` works
          in WSL. Do not install a Linux driver inside WSL or the image.
        zh: >-
          Docker 的 WSL 2 后端无法加载 Windows 的 NVIDIA 驱动。请更新该驱动和 Docker Desktop，执行 `wsl --update` 和 `wsl --shutdown`，再确认 WSL 中 `nvidia-smi` 能正常运行。不要在 WSL 或镜像内安装 Linux 驱动。
      examples: "OS: Windows 11\nnvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1"
  outranks: [libcuda-missing]
  provenance:
    - https://github.com/NVIDIA/nvidia-docker/issues/1711
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/154
  examples: "nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file"

- id: docker-gpu-lost
  match: "Failed to initialize NVML: Unknown Error"
  context:
    - "docker"
    - "container"
    - "kubernetes"
    - "k8s"
    - "容器"
  certainty: hint
  advice:
    en: >-
      If the GPU worked at first, the container lost it when systemd reloaded or its limits changed.
      Recreate it; to prevent this, pass the `/dev/nvidia*` nodes with `--device`, use CDI, or add
      `native.cgroupdriver=cgroupfs` to `exec-opts` in `/etc/docker/daemon.json`. If it fails from the
      start and Docker is not rootless, set `no-cgroups = false` in
      `/etc/nvidia-container-runtime/config.toml`.
    zh: >-
      若 GPU 起初可用，则是 systemd 重新加载或容器资源限制变更导致容器失去了访问权限，重新创建容器即可恢复。要避免再次发生，可用 `--device` 显式传入 `/dev/nvidia*` 设备、改用 CDI，或在 `/etc/docker/daemon.json` 的 `exec-opts` 中加入 `native.cgroupdriver=cgroupfs`。若一启动就报错，且 Docker 不是 rootless 模式，请在 `/etc/nvidia-container-runtime/config.toml` 中设置 `no-cgroups = false`。
  provenance:
    - https://github.com/NVIDIA/cloud-native-docs/blob/28cf0979a486dd93fb24752eca28f4461cc475ed/container-toolkit/troubleshooting.md
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/381
  examples: "After a day in Docker, nvidia-smi prints:\nFailed to initialize NVML: Unknown Error"
  near_misses: "Failed to initialize NVML: Driver/library version mismatch in docker"

- id: docker-shm
  match: "This might be caused by insufficient shared memory (shm)"
  regex:
    - 'DataLoader (?:worker|process) \(pid\s+\d+\) (?:is )?killed by signal:\s+Bus error'
    - 'unable to write to file </torch_\w+>'
  unless_said: 'shm|ipc=host|共享内存'
  certainty: hint
  advice:
    en: >-
      Data-loader workers pass batches through `/dev/shm`, which is probably full: Docker gives it
      only 64 MB by default (see `df -h /dev/shm`). Start the container with `--shm-size=8g` or
      `--ipc=host`. If you cannot, lower `num_workers`; `0` needs no shared memory.
    zh: >-
      数据加载子进程通过 `/dev/shm` 传递数据，该空间很可能已满：Docker 默认只分配 64 MB（可用 `df -h /dev/shm` 查看）。请在启动容器时加上 `--shm-size=8g` 或 `--ipc=host`。若无法修改，请调小 `num_workers`，设为 `0` 则不使用共享内存。
  outranks: [torch-dataloader-exited]
  provenance: https://github.com/pytorch/pytorch/issues/5040
  examples:
    - "RuntimeError: DataLoader worker (pid 812) is killed by signal: Bus error."
    - "ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm)."
  near_misses: "RuntimeError: DataLoader worker (pid 812) is killed by signal: Killed."

- id: docker-permission
  regex: 'permission denied while trying to connect to the Docker (?:daemon socket|API)'
  unless_regex:
    - '\bsudo docker\b|usermod .*docker'
  when: {platform: linux}
  certainty: fix
  advice:
    en: >-
      Your user may not use the Docker socket. Run `sudo usermod -aG docker $USER` and log in again;
      note that this group has root-level access to the host. If the error comes from inside a
      container, give it the socket's group with `--group-add`.
    zh: >-
      当前用户无权访问 Docker 套接字。请执行 `sudo usermod -aG docker $USER` 后重新登录；注意该用户组拥有相当于 root 的权限。若错误发生在容器内，请用 `--group-add` 为容器加上该套接字所属的组。
  outranks: [docker-daemon-down]
  source: https://github.com/docker/docs/pull/4746
  provenance: https://github.com/projecthorus/radiosonde_auto_rx/issues/992
  examples: "docker: Got permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock"
  near_misses:
    - "Got permission denied while trying to connect to the Docker daemon socket\n$ sudo docker ps"

- id: docker-daemon-down
  match:
    - "Cannot connect to the Docker daemon"
    - "Couldn't connect to Docker daemon at"
    - "failed to connect to the docker API at"
  regex: 'pipe/docker\w+: (?:The system cannot find the file|系统找不到指定的文件)'
  certainty: hint
  advice:
    en: >-
      The Docker client reached no daemon. Start Docker Desktop, or on Linux run `sudo systemctl
      start docker` (`journalctl -u docker` shows why a start fails), then test with `docker info`. If
      it is already running, look for a stale `DOCKER_HOST` or a wrong `docker context ls` entry; a
      program inside a container needs the host's socket mounted.
    zh: >-
      Docker 客户端没有连上守护进程。请启动 Docker Desktop，或在 Linux 上执行 `sudo systemctl start docker`（启动失败时用 `journalctl -u docker` 查看原因），再用 `docker info` 验证。若已在运行，请检查 `DOCKER_HOST` 和 `docker context ls` 是否指向了错误的地址；容器内的程序还需要挂载宿主机的 Docker 套接字。
  source: https://github.com/docker/docs/blob/135870fc131a12d677a5a73d2a4695b5f5ebb73b/content/manuals/engine/daemon/troubleshoot.md
  examples:
    - "Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?"
    - "error during connect: open //./pipe/dockerDesktopLinuxEngine: The system cannot find the file specified."
    - 'error during connect: open //./pipe/docker_engine: 系统找不到指定的文件。'

- id: docker-api-too-old
  regex: 'client version 1\.\d+ is too old\. Minimum supported API version is 1\.4\d'
  unless: ["DOCKER_MIN_API_VERSION", "min-api-version"]
  unless_said: '\b(?:raised|raises|increased|dropped|bumped)\b'
  advice:
    en: >-
      Docker Engine 29 refuses old API versions. The client here is whatever made the call, often an
      old Compose plugin, or a tool or container that uses the Docker socket: update that, and remove
      any old `DOCKER_API_VERSION` setting. Until then, start the daemon with
      `DOCKER_MIN_API_VERSION=1.24` in its environment (`sudo systemctl edit docker`).
    zh: >-
      Docker Engine 29 不再接受旧版 API。这里的客户端指发起调用的程序，常见的是旧版 Compose 插件，或使用 Docker 套接字的工具、容器。请升级它，并去掉过旧的 `DOCKER_API_VERSION` 设置。在此之前，可为守护进程设置环境变量 `DOCKER_MIN_API_VERSION=1.24`（`sudo systemctl edit docker`）并重启。
  provenance:
    - https://github.com/distribution/distribution-library-image/issues/193
    - https://github.com/allfro/device-mapping-manager/issues/20
  examples: "Error response from daemon: client version 1.42 is too old. Minimum supported API version is 1.44, please upgrade your client"
  near_misses: "ERROR: client version 1.22 is too old. Minimum supported API version is 1.24, please upgrade your client"

- id: docker-arch
  regex:
    - 'exec user process caused:? "?exec format error'
    - '(?:^|\s)exec \.{0,2}/\S+: exec format error'
  certainty: hint
  advice:
    en: >-
      The image, or a program in it, is probably built for another CPU architecture. Compare `uname
      -m` with `docker image inspect IMAGE` (its `Architecture`), then pull or build an image for
      the host, or emulate with QEMU and `--platform`. An entrypoint script with no `#!` line fails
      the same way.
    zh: >-
      镜像或其中的程序很可能是为另一种 CPU 架构构建的。请对比 `uname -m` 与 `docker image inspect IMAGE` 输出中的 `Architecture`，然后拉取或构建适合本机的镜像，或借助 QEMU 和 `--platform` 模拟运行。入口脚本缺少 `#!` 行时也会报同样的错误。
  provenance: https://github.com/yiqingxyq/RepoST/issues/2
  examples:
    - "docker run example/app\nexec /usr/local/bin/entry.sh: exec format error"
    - "standard_init_linux.go:228: exec user process caused: exec format error"
    - 'exec ./server: exec format error'
  near_misses:
    - "OSError: [Errno 8] Exec format error: './tool' (in docker)"
    - "WARNING: The requested image's platform (linux/amd64) does not match the detected host platform (linux/arm64/v8)"

- id: docker-entrypoint-not-found
  regex: '(?:^|\s)exec \.{0,2}/(?:\S*\.sh|\S*entrypoint)(?: failed)?: no such file or directory'
  unless_said: 'CRLF|dos2unix|line.endings?|unix format|换行符'
  certainty: hint
  advice:
    en: >-
      The script is probably there, and what is missing is the interpreter on its `#!` line. Usually
      a checkout on Windows gave it CRLF line endings: convert it to LF (`dos2unix`) and rebuild the
      image. Otherwise the image lacks that shell, as Alpine lacks `bash`.
    zh: >-
      脚本本身很可能存在，找不到的是其 `#!` 行指定的解释器。通常是在 Windows 上检出时换行符变成了 CRLF，请转换为 LF（`dos2unix`）后重新构建镜像。也可能是镜像中没有该 shell，例如 Alpine 不带 `bash`。
  provenance:
    - https://github.com/MedAziz11/Uptime-Kuma-Web-API/issues/36
    - https://github.com/lanyulei/ferry/issues/306
  examples:
    - "web-1  | exec /app/entrypoint.sh: no such file or directory"
    - "[FATAL tini (8)] exec /usr/local/bin/start.sh failed: No such file or directory"
  near_misses:
    - 'exec: "/app/entrypoint.sh": stat /app/entrypoint.sh: no such file or directory'
    - "exec /app/server: no such file or directory"

- id: docker-mount-missing-file
  regex: 'mounting [\\"]+[^\s"]+\.(?:conf|cfg|cnf|ini|env|json|toml|ya?ml|xml|properties)[\\"]+ to rootfs.*Are you trying to mount a directory onto a file'
  certainty: hint
  advice:
    en: >-
      The file to be mounted was probably missing on the host, so Docker made an empty folder with
      its name. Remove that folder, put the real file there (often a copy of the project's example),
      and recreate the container. Under Portainer or a remote daemon, the path is looked up on the
      daemon's machine.
    zh: >-
      要挂载的文件在宿主机上很可能不存在，于是 Docker 创建了一个同名的空目录。请删除该目录，放入真正的文件（通常可复制项目提供的示例），再重新创建容器。使用 Portainer 或远程守护进程时，该路径指的是守护进程所在机器上的路径。
  source: https://github.com/moby/moby/issues/36428
  provenance: https://github.com/zedeus/nitter/issues/1392
  examples: 'Error response from daemon: error mounting "/srv/app.conf" to rootfs at "/etc/app.conf": not a directory: Are you trying to mount a directory onto a file (or vice-versa)?'
  near_misses: 'Error response from daemon: error mounting "/srv/data" to rootfs at "/app/server": not a directory: Are you trying to mount a directory onto a file (or vice-versa)?'

- id: docker-no-platform-image
  regex: 'no matching manifest for linux/arm\S* in the manifest list'
  certainty: fix
  advice:
    en: >-
      This tag has no image for your platform. Use a tag that lists it (`docker manifest inspect
      IMAGE`), build the image locally, or run the x86 one under emulation with `--platform
      linux/amd64`, which is slower.
    zh: >-
      该标签没有适用于当前平台的镜像。请改用包含该平台的标签（可用 `docker manifest inspect IMAGE` 查看）、在本地构建镜像，或加上 `--platform linux/amd64` 模拟运行 x86 镜像（速度较慢）。
  provenance:
    - https://github.com/Genc/spring-boot-boilerplate/issues/20
    - https://github.com/s0len/Playbook/issues/151
  examples: "docker: no matching manifest for linux/arm64/v8 in the manifest list entries."
  near_misses: "no matching manifest for linux/amd64 in the manifest list entries"

- id: docker-pull-denied
  regex: 'pull access denied(?: for \S+)?,? repository does not exist'
  certainty: hint
  advice:
    en: >-
      The registry has no public image of that name. Check the spelling, namespace and registry
      prefix. If the project builds this image locally, run its `docker build` or `docker compose
      build` step first; `docker login` helps only for a private image.
    zh: >-
      镜像仓库中没有这个名称的公开镜像。请检查拼写、命名空间和仓库前缀。若该镜像需要在本地构建，请先执行项目的 `docker build` 或 `docker compose build` 步骤；只有私有镜像才需要 `docker login`。
  source: https://github.com/moby/moby/issues/36915
  provenance: https://github.com/oracle/docker-images/issues/739
  examples: "Error response from daemon: pull access denied for shop-api, repository does not exist or may require 'docker login'"

- id: docker-rate-limit
  regex: 'You have reached your (?:unauthenticated )?pull rate limit'
  certainty: fix
  advice:
    en: >-
      Docker Hub limits pulls, and anonymous ones are counted for everyone who shares your IP
      address. Run `docker login` (in CI too), or wait for the limit to reset.
    zh: >-
      Docker Hub 限制拉取次数，匿名拉取按 IP 地址合并计数。请先执行 `docker login`（CI 中也一样），或等待额度恢复后重试。
  source: https://github.com/docker/docs/blob/3c80ce84632e0a18a94163e6946b705d8a6c8d26/content/manuals/docker-hub/troubleshoot.md
  examples: "Error response from daemon: toomanyrequests: You have reached your unauthenticated pull rate limit."

- id: docker-registry-unreachable
  regex:
    - 'Error response from daemon: (?:Get|Head) "?https://\S+ (?:net/http: (?:request canceled|TLS handshake timeout)|context deadline exceeded|dial tcp .*i/o timeout)'
    - 'failed to fetch (?:anonymous|oauth) token: .*(?:i/o timeout|TLS handshake timeout|connectex)'
    - 'failed to do request: Head "?https://\S+/manifests/\S+ (?:dial tcp .*(?:i/o timeout|connectex)|net/http: TLS handshake timeout)'
    - 'error pulling image configuration: .*(?:i/o timeout|TLS handshake timeout)'
  certainty: hint
  advice:
    en: >-
      The Docker daemon cannot reach the registry, and it does not use your shell's proxy variables.
      Set `proxies` in `/etc/docker/daemon.json` (or in Docker Desktop's settings), or
      `registry-mirrors` where Docker Hub is blocked, then restart Docker.
    zh: >-
      Docker 守护进程无法访问镜像仓库，而且它不会使用当前 shell 的代理变量。请在 `/etc/docker/daemon.json`（或 Docker Desktop 的设置）中配置 `proxies`；无法访问 Docker Hub 时也可配置 `registry-mirrors` 镜像加速，然后重启 Docker。
  source: https://github.com/docker/docs/blob/135870fc131a12d677a5a73d2a4695b5f5ebb73b/content/manuals/engine/daemon/proxy.md
  examples:
    - 'Error response from daemon: Get "https://example.com/v2/": net/http: request canceled while waiting for connection'
    - 'ERROR: failed to solve: failed to do request: Head "https://example.com/v2/app/manifests/1": dial tcp 192.0.2.1:443: i/o timeout'
    - 'error pulling image configuration: download failed after attempts=6: dial tcp 192.0.2.1:443: i/o timeout'
  near_misses:
    - 'error pulling image configuration: unknown blob'

- id: docker-port-allocated
  regex: 'Bind for \S*:(?P<port>\d+) failed: port is already allocated'
  certainty: fix
  advice:
    en: >-
      Host port `{{ port }}` is taken, usually by another container. Find it with `docker ps
      --filter publish={{ port }}` and stop it, or change the host side (left of the colon) of the
      `-p` or `ports:` mapping.
    zh: >-
      宿主机端口 `{{ port }}` 已被占用，通常是被另一个容器占用。请用 `docker ps --filter publish={{ port }}` 找到并停止它，或修改 `-p`、`ports:` 映射中的宿主机端口（冒号左侧）。
  source: https://github.com/docker/docs/blob/00ba4d322d759865bef479ee75c1ec98c8d65a86/content/manuals/desktop/troubleshoot-and-support/troubleshoot/topics.md
  examples: "Error response from daemon: Bind for 0.0.0.0:5433 failed: port is already allocated"

- id: docker-compose-v1
  match: "KeyError: 'ContainerConfig'"
  regex:
    - 'Not supported URL scheme http\+docker'
    - 'ERROR: ?for \S+\s+''ContainerConfig'''
  context: "compose"
  unless_regex: '(?s)(?:in from_env|ansible).*http\+docker'
  certainty: fix
  advice:
    en: >-
      The retired Python `docker-compose` (v1) does not work with current releases of Docker Engine
      or `requests`. Install the Compose plugin (`docker-compose-plugin`, or `docker-compose-v2` on
      Ubuntu) and run `docker compose`, with a space.
    zh: >-
      已停止维护的 Python 版 `docker-compose`（v1）与新版 Docker Engine 或 `requests` 不兼容。请安装 Compose 插件（`docker-compose-plugin`，Ubuntu 源中为 `docker-compose-v2`），并改用带空格的 `docker compose` 命令。
  source: https://github.com/docker/compose/issues/11742
  provenance:
    - https://github.com/lyft/clutch/pull/3052
    - https://openillumi.com/en/en-docker-compose-http-docker-error-fix
  examples:
    - "docker-compose up -d\nKeyError: 'ContainerConfig'"
    - "  File \"/usr/bin/docker-compose\", line 33, in <module>\ndocker.errors.DockerException: Not supported URL scheme http+docker"
    - "$ docker-compose up -d\nERROR: for web  'ContainerConfig'"
  near_misses:
    - "KeyError: 'ContainerConfig'"
    - "  File \"deploy.py\", line 3, in <module>\ndocker.errors.DockerException: Not supported URL scheme http+docker"

- id: docker-compose-missing
  match:
    - "'compose' is not a docker command"
    - "unknown command: docker compose"
  regex: 'unknown shorthand flag: ''[dfp]'' in -[dfp]\s+(?:See ''docker --help|Usage:\s+docker \[OPTIONS\] COMMAND)'
  context: "compose"
  certainty: hint
  advice:
    en: >-
      This Docker has no Compose plugin, which `docker compose version` will confirm. Install
      `docker-compose-plugin` from Docker's repository, or your distribution's package
      (`docker-compose-v2` on Ubuntu, `docker-compose` on Arch). A standalone `docker-compose`
      program does not provide `docker compose`.
    zh: >-
      当前 Docker 没有安装 Compose 插件，可用 `docker compose version` 确认。请安装 Docker 官方源中的 `docker-compose-plugin`，或发行版提供的包（Ubuntu 上为 `docker-compose-v2`，Arch 上为 `docker-compose`）。独立的 `docker-compose` 程序并不提供 `docker compose` 命令。
  source: https://github.com/docker/compose/issues/8986
  provenance: https://github.com/outpoot/twoblade/issues/70
  examples:
    - "$ docker compose up -d\nunknown shorthand flag: 'd' in -d\nSee 'docker --help'."
    - "docker: 'compose' is not a docker command."
  near_misses:
    - "$ docker -d run app\nunknown shorthand flag: 'd' in -d\nSee 'docker --help'."
    - "$ docker compose -d up\nunknown shorthand flag: 'd' in -d"

- id: docker-seccomp-threads
  regex:
    - 'pthread_create failed(?: for thread \d+ of \d+)?: Operation not permitted'
    - 'pthread_create: Operation not permitted \(1\)'
  unless_said:
    - 'seccomp'
  warning_is_cause: true
  advice:
    en: >-
      An old Docker's seccomp profile blocks a system call that the image's newer glibc uses to
      start threads. Upgrade Docker Engine and `libseccomp` on the host, or use an image based on an
      older distribution. Running once with `--security-opt seccomp=unconfined` confirms it.
    zh: >-
      旧版 Docker 的 seccomp 配置拦截了镜像中新版 glibc 创建线程所用的系统调用。请升级宿主机的 Docker Engine 和 `libseccomp`，或改用基于较旧发行版的镜像。可以临时加上 `--security-opt seccomp=unconfined` 运行来确认。
  provenance:
    - https://github.com/docker-library/golang/issues/467
    - https://github.com/bytebase/bytebase/issues/3096
  examples:
    - 'OpenBLAS blas_thread_init: pthread_create failed for thread 1 of 8: Operation not permitted'
    - 'runtime/cgo: pthread_create failed: Operation not permitted'
    - '[1681713279.028][SEVERE]: pthread_create: Operation not permitted (1)'
  near_misses:
    - 'OpenBLAS blas_thread_init: pthread_create failed for thread 1 of 8: Resource temporarily unavailable'

- id: docker-buildkit
  regex: 'the --(?:mount|chmod) option requires BuildKit'
  unless:
    - 'DOCKER_BUILDKIT=1'
  advice:
    en: >-
      This Dockerfile needs BuildKit, and the legacy builder is running it. Use `DOCKER_BUILDKIT=1
      docker build ...`. On Docker 23 or later, install the `buildx` plugin instead
      (`docker-buildx-plugin`, or `docker-buildx` on Ubuntu).
    zh: >-
      这个 Dockerfile 需要 BuildKit，而当前使用的是旧版构建器。请改用 `DOCKER_BUILDKIT=1 docker build ...`。Docker 23 及以上版本请安装 `buildx` 插件（`docker-buildx-plugin`，Ubuntu 源中为 `docker-buildx`）。
  source: https://github.com/docker/cli/issues/4319
  examples:
    - "docker build stops:\nthe --mount option requires BuildKit."

- id: docker-credential-helper
  regex: 'docker-credential-desktop(?:\.exe)?(?:\\?": executable file not found| not installed or not available)'
  unless_said: 'creds?Store'
  advice:
    en: >-
      `~/.docker/config.json` tells Docker to keep logins in Docker Desktop's helper, which is not
      on `PATH`; the setting often outlives an uninstall. Delete the `credsStore` line, or set it to
      a helper that you have, then repeat `docker login` if you need it. With no helper, logins are
      saved unencrypted in that file.
    zh: >-
      `~/.docker/config.json` 指定由 Docker Desktop 的凭据助手保存登录信息，但 `PATH` 中没有这个程序，常见于卸载 Docker Desktop 后残留的配置。请删除 `credsStore` 一行，或改成已安装的助手，需要登录时再执行一次 `docker login`。不使用助手时，登录信息会不加密地保存在该文件中。
  source: https://github.com/docker/cli/blob/08be1c3f83b0f57648dba531ea62a1ac36d1cecf/docs/reference/commandline/login.md
  provenance: https://github.com/docker/for-mac/issues/7445
  examples: 'error getting credentials - err: exec: "docker-credential-desktop": executable file not found in $PATH'
  near_misses: 'error getting credentials - err: exec: "docker-credential-gcloud": executable file not found in $PATH'
