# Processes that run out of memory, disk space or privileges, or die without a message.
- id: oom-killed
  regex:
    - '^(?-i:Killed|已杀死)[ \t\r]*$'
    - 'line \d+: +\d+ Killed\b'
    - 'Out of memory: Kill(?:ed)? process \d+'
    - '(?:exit code|exited with code|non-zero code):? 137\b'
    - 'Detected \d+ oom.kill event'
    - 'hit memory\+swap limit'
    - 'Reason: +OOMKilled'
  unless_said: '\b(?:memory|ram|oom)\b|内存'
  unless_regex: '\braw_ops\.'
  certainty: hint
  advice:
    en: >-
      The process was killed from outside, most often because the machine or container ran out of
      RAM (not GPU memory); `dmesg -T | grep -i 'killed process'` confirms it. If so, load less at
      once (smaller batches or inputs, fewer workers), or raise the memory limit or add swap.
    zh: >-
      进程被外部终止，最常见的原因是机器或容器的内存（不是显存）耗尽，可以用 `dmesg -T | grep -i 'killed process'` 确认。如果确实如此，请减少一次加载的数据（减小 batch 或输入、减少 worker），或提高内存上限、增加 swap。
  fallback: true
  provenance: https://devopsaitoolkit.com/blog/linux-error-out-of-memory-killed-process/
  examples:
    - "$ python train.py\nloading data\nKilled"
    - 'slurmstepd: error: Detected 1 oom-kill event(s) in StepId=42.0.'
  near_misses: ['I killed the server and started it again.']

- id: host-out-of-memory
  regex:
    - '(?:instance of ''|what\(\): +|MemoryError: )std::bad_alloc'
    - '(?P<fork>os\.fork\(\)\s+OSError: )?\[Errno 12\] Cannot allocate memory'
    - '(?-i:^MemoryError)[ \t\r]*$'
    - 'MemoryError: Unable to allocate (?P<size>[\d.]+ [MG]iB) for an array'
  unless_regex:
    - 'cudaErrorMemoryAllocation|fuzz|(?:large|huge|negative) (?:value|integer|argument)'
  certainty: hint
  speculative: true
  advice:
    en: >-
      An allocation of main memory (not GPU memory) failed. Watch the process while it runs: if RAM
      fills up, use smaller inputs or batches and fewer workers, or add memory or swap. If plenty is
      free, check for a container limit, `ulimit -v` or a 32-bit build, and for a damaged or
      mismatched input file that yields an absurd size.
    zh: >-
      申请内存（不是显存）失败。请观察运行时的内存占用：如果被占满，请减小输入或 batch、减少 worker，或增加内存、swap。如果内存还很充足，请检查容器限额、`ulimit -v`、是否为 32 位程序，以及输入文件是否损坏或版本不符而算出了异常的大小。
  variants:
    - when: {fork: fork}
      advice:
        en: >-
          The system refused to start a worker process because too little RAM and swap is left to
          copy the parent. Use fewer workers (none, for a data loader), hold less data in the
          parent, or add memory or swap.
        zh: >-
          剩余的内存和 swap 不足以复制父进程，系统拒绝创建子进程。请减少 worker 数量（数据加载可以不用子进程）、减少父进程持有的数据，或增加内存、swap。
      examples:
        - "    pid = os.fork()\nOSError: [Errno 12] Cannot allocate memory"
    - when: {size: GiB}
      advice:
        en: >-
          NumPy needs `{{ size }}` of RAM (not GPU memory) for one array. Process the data in
          batches or through `np.memmap` rather than all at once, or use a smaller dtype such as
          `float32`. If the shape in the message is not what you expect, look for unintended
          broadcasting.
        zh: >-
          NumPy 需要为一个数组申请 `{{ size }}` 的内存（不是显存）。请分批处理数据或使用 `np.memmap`，不要一次全部载入，也可以改用 `float32` 等更小的类型。如果报错中的 shape 不符合预期，请检查是否发生了意外的广播。
      examples:
        - 'MemoryError: Unable to allocate 14.2 GiB for an array with shape (60000, 31800) and data type float64'
  fallback: true
  provenance:
    - https://github.com/iqbal-lab-org/gramtools/issues/85
    - https://github.com/byronknoll/cmix/issues/25
  examples:
    - 'terminate called after throwing an instance of ''std::bad_alloc'''
    - 'OSError: [Errno 12] Cannot allocate memory'
    - 'MemoryError: Unable to allocate 9.5 GiB for an array with shape (50000, 25500) and data type float64'

- id: windows-page-file
  match:
    - 'The paging file is too small for this operation to complete'
    - '页面文件太小'
  advice:
    en: >-
      Windows ran out of RAM and page file together. Start fewer worker processes (`num_workers=0`
      for a data loader), since each loads the libraries again, or enlarge the page file under
      Advanced system settings > Performance > Virtual memory, on a drive with free space.
    zh: >-
      Windows 的内存和页面文件都已用尽。每个子进程都会重新加载一遍库，请减少进程数（数据加载可设 `num_workers=0`），或在“高级系统设置 > 性能 > 虚拟内存”中增大页面文件，并确保所在磁盘有足够空间。
  outranks: [dll-load]
  provenance:
    - https://github.com/Comfy-Org/ComfyUI/issues/8065
    - https://github.com/cszn/KAIR/issues/127
  examples: ['OSError: [WinError 1455] The paging file is too small for this operation to complete.']

- id: disk-full
  match:
    - 'No space left on device'
    - '设备上没有空间'
  unless_regex: 'inotify|file watchers|/dev/shm|shared memory|</torch_'
  certainty: hint
  advice:
    en: >-
      The file system being written to is full, and it may not be the one you expect: check `df -h`
      and `df -i` (inodes) for the target, `/tmp` and the home cache. Free some space, or point
      `TMPDIR` and the cache at a larger disk. In a container, check Docker's own storage with
      `docker system df`.
    zh: >-
      正在写入的文件系统已满，而且未必是你以为的那块盘：请用 `df -h` 和 `df -i`（inode）检查目标目录、`/tmp` 和用户缓存目录。清理空间，或把 `TMPDIR` 和缓存指向更大的磁盘。在容器中还可以用 `docker system df` 查看 Docker 自身的存储占用。
  fallback: true
  provenance:
    - https://til.acm.illinois.edu/devops/running-out-of-inode-space
    - https://www.repoflow.io/errors/pip/no-space-left-on-device
  examples: ['OSError: [Errno 28] No space left on device']
  near_misses: ['OSError: inotify_add_watch failed: No space left on device']

- id: too-many-open-files
  regex:
    - '(?:\[Errno 24\]|EMFILE:|\w:) Too many open files'
    - '\(Too many open files\)'
    - '\[Errno 24\] 打开的文件过多'
  unless_regex: '\bleak|ulimit -n|inotify|nofile'
  when: {platform: [linux, macos]}
  certainty: hint
  advice:
    en: >-
      The process reached its limit of open files and sockets. Raise it before starting (`ulimit -n
      65535`, `LimitNOFILE=` in systemd, `--ulimit nofile=65535` in Docker). If `lsof -p PID | wc
      -l` keeps growing, something is not being closed, and `lsof` shows what.
    zh: >-
      进程打开的文件和套接字达到了上限。请在启动前调高上限（`ulimit -n 65535`，systemd 用 `LimitNOFILE=`，Docker 用 `--ulimit nofile=65535`）。如果 `lsof -p PID | wc -l` 持续增长，说明有句柄没有关闭，可以从 `lsof` 的输出看出是哪些。
  fallback: true
  provenance: https://semicolony.dev/errors/too-many-open-files
  examples:
    - 'OSError: [Errno 24] Too many open files'
    - 'OSError: [Errno 24] 打开的文件过多'

- id: windows-symlink-privilege
  regex:
    - '\[WinError 1314\]'
    - 'A required privilege is not\s+held by the client'
    - 'symbolic link privilege not held'
  context_regex: ''' -> ''|sym(?:bolic )?link'
  unless_regex: '\belevated\b|(?:with|as) (?:an )?admin'
  advice:
    en: >-
      This step creates symbolic links, which Windows denies to ordinary accounts. Turn on Developer
      Mode in Settings (with Python 3.8 or later), or run it from a terminal started as
      administrator.
    zh: >-
      这一步需要创建符号链接，而 Windows 默认不允许普通账户这样做。请在设置中开启开发者模式（Python 需 3.8 及以上），或在以管理员身份启动的终端中运行。
  provenance: https://www.python.org/pipermail/python-bugs-list/2021-December/499505.html
  examples:
    - 'OSError: [WinError 1314] A required privilege is not held by the client: ''a'' -> ''b'''
    - "    os.symlink(src, dst)\nOSError: [WinError 1314] A required privilege is not held by the client"
  near_misses:
    - "Setting the clock fails.\nOSError: [WinError 1314] A required privilege is not held by the client"

- id: segfault-no-trace
  regex: 'Segmentation fault(?: \(core dumped\)|: 11|[ \t\r]*$)'
  unless_regex:
    - '\bgdb\b|lldb|faulthandler|valgrind|sanitizer|backtrace|stack ?(?:trace|dump)|call ?stack|C\+\+ Traceback|most recent call first|^\s*#\d+ +0x|SIGSEGV|堆栈|调用栈'
    - '\.nb\b|GLOG_v|paddle.?lite'
  when: {platform: [linux, macos]}
  certainty: hint
  speculative: true
  advice:
    en: >-
      The crash is in native code, and this message alone does not say where. Run the command under
      `gdb --args` (`lldb --` on macOS), enter `run` and then `bt`, and post the backtrace. For a
      Python program, `python -X faulthandler` also shows the line that was running.
    zh: >-
      崩溃发生在原生代码中，仅凭这条信息无法确定位置。请用 `gdb --args`（macOS 上用 `lldb --`）启动该命令，依次输入 `run` 和 `bt`，并贴出调用栈。如果是 Python 程序，还可以用 `python -X faulthandler` 查看崩溃时执行到哪一行。
  fallback: true
  provenance: https://docs.python.org/3.3/library/faulthandler.html
  examples: "$ python train.py\nSegmentation fault (core dumped)"
  near_misses:
    - "Segmentation fault (core dumped)\nThe gdb backtrace ends in codec_open."

- id: openblas-thread-limit
  regex: 'blas_thread_init: pthread_create(?: failed for thread \d+ of \d+)?: (?:Resource temporarily unavailable|资源暂时不可用)'
  unless_regex: '(?:OPENBLAS|OMP)_NUM_THREADS\W+1\b'
  certainty: hint
  warning_is_cause: true
  advice:
    en: >-
      OpenBLAS starts a thread for each CPU core in every process, which passes the limit on threads
      or memory for this user, job or container. Run `export OPENBLAS_NUM_THREADS=1
      OMP_NUM_THREADS=1` before starting the program, and use fewer workers if it still fails.
      `ulimit -u` and `ulimit -v` show the limits.
    zh: >-
      OpenBLAS 在每个进程中都会按 CPU 核数创建线程，超出了当前用户、作业或容器的线程数或内存限额。请在启动程序前执行 `export OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1`，如果仍然失败，再减少 worker 数量。可用 `ulimit -u` 和 `ulimit -v` 查看限额。
  provenance:
    - https://github.com/muschellij2/fslr/issues/14
    - https://github.com/willsheffler/worms/issues/2
  examples: 'OpenBLAS blas_thread_init: pthread_create failed for thread 9 of 64: Resource temporarily unavailable'
  near_misses: 'OpenBLAS blas_thread_init: pthread_create failed for thread 1 of 8: Operation not permitted'
