# Rust: toolchains, linkers and system libraries.

- id: rust-too-old
  match:
    - "lock file version 4 requires"
    - "this version of Cargo does not understand this lock file"
    - "cannot be built because it requires rustc"
  regex:
    - 'feature .edition20\d\d. is required'
    - 'rustc \S+ is not supported by the following package'
  certainty: fix
  advice:
    en: >-
      The Rust toolchain is too old for this project or a dependency; distribution packages often
      lag. Run `rustup update stable` (install `rustup` first if need be) and check `cargo
      --version`. If you must keep the old compiler, `--locked` avoids newer dependencies than the
      project tested. If a Cargo plugin or other tool prints this, update that tool.
    zh: >-
      Rust 工具链版本过旧，不满足该项目或其依赖的要求，发行版自带的 Rust 往往偏旧。请执行 `rustup update stable`（没有 `rustup` 时请先安装），并用 `cargo --version` 确认。若必须使用旧编译器，可加上 `--locked`，避免拉取比项目锁定版本更新的依赖。若报错来自 Cargo 插件等工具，请升级该工具。
  provenance:
    - https://github.com/codecrafters-io/build-your-own-git/issues/128
    - https://github.com/AgentWorkforce/relay/pull/206
  examples:
    - "error: failed to parse manifest\n\nCaused by:\n  feature `edition2024` is required"
    - "error: package `tint v2.0.0` cannot be built because it requires rustc 1.81 or newer"
    - "error: failed to parse lock file\n\nCaused by:\n  lock file version 4 requires `-Znext-lockfile-bump`"

- id: rust-no-linker
  regex: 'linker .cc. not found'
  unless: "NixOS"
  when: {platform: linux}
  certainty: fix
  advice:
    en: >-
      Rust needs the system's C toolchain to link, and `rustup` does not install it. Run `sudo apt
      install build-essential` on Debian or Ubuntu, `sudo dnf install gcc` on Fedora, or `apk add
      build-base` on Alpine.
    zh: >-
      Rust 链接时需要系统的 C 工具链，而 `rustup` 不会安装它。Debian 或 Ubuntu 上请执行 `sudo apt install build-essential`，Fedora 上执行 `sudo dnf install gcc`，Alpine 上执行 `apk add build-base`。
  provenance:
    - https://github.com/mfontanini/presenterm/issues/28
    - https://github.com/domcyrus/rustnet/issues/5
  examples: "error: linker `cc` not found"
  near_misses:
    - "error: linking with `cc` failed: exit status: 1"
    - "On NixOS:\nerror: linker `cc` not found"

- id: rust-no-msvc
  regex: 'linker .link\.exe. not found'
  when: {platform: windows}
  certainty: fix
  advice:
    en: >-
      Rust's MSVC target needs Microsoft's linker. Install Visual Studio or its Build Tools with the
      "Desktop development with C++" workload, then open a new terminal; VS Code does not include
      it.
    zh: >-
      Rust 的 MSVC 目标需要微软的链接器。请安装 Visual Studio 或其 Build Tools，并勾选“使用 C++ 的桌面开发”工作负载，然后重新打开终端；VS Code 并不包含该链接器。
  source: https://github.com/rust-lang/rustup/blob/0ba275b7b3d497e973eb818ff7a37d0d05017489/doc/user-guide/src/installation/windows-msvc.md
  examples: "error: linker `link.exe` not found"

- id: rust-openssl-missing
  match:
    - "Could not find directory of OpenSSL installation"
    - "Could not find openssl via pkg-config"
    - 'The system library `openssl` required by crate `openssl-sys` was not found'
  unless_regex:
    - '(?:after installing|already installed|have installed) \W?(?:libssl-dev|openssl-devel)'
    - 'TARGET = wasm32'
  certainty: fix
  advice:
    en: >-
      The `openssl-sys` crate cannot find OpenSSL's development files. Install `pkg-config` with
      `libssl-dev` (Debian, Ubuntu) or `openssl-devel` (Fedora), or set `OPENSSL_DIR` to an
      installation. When cross-compiling, the `vendored` feature of the `openssl` crate builds its
      own copy.
    zh: >-
      `openssl-sys` 找不到 OpenSSL 的开发文件。请安装 `pkg-config` 以及 `libssl-dev`（Debian、Ubuntu）或 `openssl-devel`（Fedora），或用 `OPENSSL_DIR` 指定安装目录。交叉编译时，可启用 `openssl` crate 的 `vendored` 特性从源码构建。
  provenance: https://github.com/sfackler/rust-openssl/blob/00577e4fa5a2ebcecadbdf93c6f2b176e2457700/openssl/src/lib.rs
  examples:
    - "error: failed to run custom build command for `openssl-sys v0.9.99`\n  Could not find directory of OpenSSL installation"
    - 'The system library `openssl` required by crate `openssl-sys` was not found.'
  near_misses: "Could not find directory of OpenSSL installation\n  $TARGET = wasm32-unknown-unknown"

- id: rust-libclang-missing
  match: "Unable to find libclang: "
  regex: 'find any valid shared libraries matching: \[\\?''(?:lib)?clang'
  # A library that is found but does not load has other causes.
  unless: "could not be opened"
  certainty: fix
  advice:
    en: >-
      A crate generates its bindings with `bindgen`, which needs libclang. Install `libclang-dev`
      (Debian, Ubuntu), `clang-devel` (Fedora) or LLVM (macOS, Windows). If it is still not found,
      set `LIBCLANG_PATH` to the folder that holds the library, which is LLVM's `bin` on Windows.
    zh: >-
      某个 crate 使用 `bindgen` 生成绑定，需要 libclang。请安装 `libclang-dev`（Debian、Ubuntu）、`clang-devel`（Fedora）或 LLVM（macOS、Windows）。若仍然找不到，请把 `LIBCLANG_PATH` 设为该库所在的目录（Windows 上是 LLVM 的 `bin` 目录）。
  provenance: https://github.com/rust-lang/rust-bindgen/blob/020a1b1acb211ba7db7f86f046f8b02717112c51/book/src/requirements.md
  examples:
    - "thread 'main' panicked at build.rs:12:9:\nUnable to find libclang: \"couldn't find any valid shared libraries\""
    - "called `Result::unwrap()` on an `Err` value: \"couldn't find any valid shared libraries matching: ['libclang.so']\""
  near_misses: 'Unable to find libclang: "the `libclang` shared library at /opt/libclang.dylib could not be opened"'

- id: rust-target-missing
  # A name of one or two parts is usually a custom JSON target, which rustup cannot add.
  regex: 'can''t find crate for .(?:core|std).[\s|=]+note: the .(?P<target>wasm32[\w.-]+|[\w.]+-[\w.]+-[\w.-]+). target may not be installed'
  unless_regex: '\bxtensa-'
  certainty: hint
  advice:
    en: >-
      The standard library for `{{ target }}` is missing from the active toolchain. Run `rustup
      target add {{ target }}` in the project's folder. If it is already installed, check that
      `cargo` comes from `rustup` and not from Homebrew or the distribution.
    zh: >-
      当前工具链缺少 `{{ target }}` 的标准库。请在项目目录下执行 `rustup target add {{ target }}`。若已安装，请确认所用的 `cargo` 来自 `rustup`，而不是 Homebrew 或发行版。
  source: https://github.com/rust-lang/rustup/blob/7747d0cd242b4d3148521568628acf4e66102c0c/doc/user-guide/src/cross-compilation.md
  examples: "error[E0463]: can't find crate for `core`\n  |\n  = note: the `wasm32-unknown-unknown` target may not be installed"
  near_misses: "error[E0463]: can't find crate for `core`\n  |\n  = note: the `x86_64-toy_os` target may not be installed"

- id: rust-needs-nightly
  match: "may not be used on the stable release channel"
  certainty: fix
  advice:
    en: >-
      This code turns on unstable features, which only nightly Rust accepts. Run `rustup toolchain
      install nightly` and build with `cargo +nightly build`, or turn off the Cargo feature that
      asks for them. If the error is in an old dependency, `cargo update` may bring a release that
      builds on stable.
    zh: >-
      这段代码启用了不稳定特性，只有 nightly 版 Rust 才支持。请执行 `rustup toolchain install nightly` 后用 `cargo +nightly build` 构建，或关闭引入这些特性的 Cargo feature。若错误出在较旧的依赖中，`cargo update` 可能会更新到支持 stable 的版本。
  source: https://github.com/rust-lang/rust/blob/8686951386c716251baaac8eb0c83723292b069c/compiler/rustc_error_codes/src/error_codes/E0554.md
  examples: "error[E0554]: `#![feature]` may not be used on the stable release channel"

- id: rust-time-inference
  match: "type annotations needed for `Box<_>`"
  context_regex: '\btime-0\.3\.\d+|could not compile .time\b'
  certainty: fix
  advice:
    en: >-
      Releases of the `time` crate before 0.3.35 do not compile on Rust 1.80 or later. Run `cargo
      update -p time`; with `cargo install`, leave out `--locked`.
    zh: >-
      0.3.35 之前的 `time` crate 无法在 Rust 1.80 及以上版本编译。请执行 `cargo update -p time`；若使用 `cargo install`，请去掉 `--locked`。
  provenance:
    - https://github.com/time-rs/time/issues/696
    - https://github.com/google/cddlconv/issues/29
  examples: "error[E0282]: type annotations needed for `Box<_>`\n  --> vendor/time-0.3.29/src/format_description/parse/mod.rs:83:9"
  near_misses: "error[E0282]: type annotations needed for `Box<_>`\n  --> src/main.rs:4:9"

- id: rust-protoc-missing
  match:
    - "Could not find `protoc`"
    - "protoc binary not found: cannot find binary path"
  # Later versions of prost-build print the install command themselves.
  unless: ["protobuf-compiler", "brew install protobuf"]
  advice:
    en: >-
      A crate generates code with the Protocol Buffers compiler, which Cargo does not install. Install
      `protobuf-compiler` on Debian or Ubuntu, or `protobuf` with Homebrew. On Windows, unpack
      `protoc` from the protobuf releases and set `PROTOC` to the path of `protoc.exe`.
    zh: >-
      有 crate 需要用 Protocol Buffers 编译器生成代码，而 Cargo 不会安装它。Debian 或 Ubuntu 请安装 `protobuf-compiler`，Homebrew 请安装 `protobuf`。Windows 上请从 protobuf 的发布页下载并解压 `protoc`，再把 `PROTOC` 设为 `protoc.exe` 的路径。
  provenance:
    - https://github.com/stepancheg/rust-protobuf/issues/587
    - https://github.com/tidepool-heavy-industries/exomonad/issues/722
  examples: "error: failed to run custom build command for `shop v0.1.0`\n  Could not find `protoc` installation and this build crate cannot proceed without"
  near_misses: "Error: Could not find `protoc`. To install it on Debian, run `apt-get install protobuf-compiler`."

- id: rust-tokio-no-runtime
  regex: 'there is no reactor running, must be called from the context of (?:a )?Tokio'
  unless_said: 'Handle::|\.enter\(\)'
  certainty: hint
  advice:
    en: >-
      Code that needs Tokio ran outside its runtime: on a plain thread, under another executor, or
      under an older Tokio (as in actix-web 3; `cargo tree -d` shows two versions). Run it under
      `#[tokio::main]` or `Runtime::block_on`, or pass the thread a `Handle`. If you only run this
      program, add the output of `RUST_BACKTRACE=1`.
    zh: >-
      依赖 Tokio 的代码在它的运行时之外执行了：可能在普通线程上、在其他执行器中，或在旧版 Tokio 中（如 actix-web 3，`cargo tree -d` 会列出两个版本）。请在 `#[tokio::main]` 或 `Runtime::block_on` 中运行它，或把 `Handle` 传给该线程。如果你只是这个程序的使用者，请补充设置 `RUST_BACKTRACE=1` 后的输出。
  provenance:
    - https://github.com/bheisler/criterion.rs/issues/536
    - https://github.com/wasm-rs/async-executor/issues/24
    - https://github.com/aembke/fred.rs/issues/10
  examples: "thread 'main' panicked at src/main.rs:9:5:\nthere is no reactor running, must be called from the context of a Tokio 1.x runtime"
