# shellcheck shell=bash
# Finds or fetches the tools that ./dev needs. What it fetches goes in the user's cache folder.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/stackhouse
WASM=wasm32-unknown-unknown

# Other versions lint differently or fail on the page. Native code builds with any Rust that Cargo.toml allows.
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
WASM_OPT_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
SHELLCHECK_VERSION=0.11.0
ACTIONLINT_VERSION=1.7.12
RUFF_VERSION=0.16.9
MYPY_VERSION=2.3.0
MACHETE_VERSION=0.9.1

say() { echo "dev: $*" >&2; }
has() { command -v "$1" >/dev/null; }

die() {
  say "$*"
  exit 1
}

manifest_field() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml | head -n 1; }

has_recent_rust() {
  has cargo && has rustc &&
    (($(rustc --version | cut -d. -f2) >= $(manifest_field rust-version | cut -d. -f2)))
}

# has_version PROGRAM VERSION
has_version() { [[ $("$1" --version 2>/dev/null) =~ (^|[[:space:]])"$2"($|[[:space:]]) ]]; }

has_pinned_rust() {
  has_version rustc "$RUST_VERSION" && [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]] &&
    cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null
}

# use_conda FOLDER PACKAGE=VERSION...: puts the packages on PATH. Fails if they are not cached and micromamba is missing.
use_conda() {
  local prefix=$cache/$1 package is_cached=true
  shift
  for package; do compgen -G "$prefix/conda-meta/${package/=/-}-*" >/dev/null || is_cached=false; done
  if ! $is_cached || [[ ! -f $prefix/.complete ]]; then
    has micromamba || return 1
    say "fetching $* into $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2 ||
      die "micromamba could not fetch $*."
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

use_conda_toolchain() {
  use_conda toolchain "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" "trunk=$TRUNK_VERSION" "binaryen=$WASM_OPT_VERSION"
}

# use_crate PROGRAM VERSION CARGO_INSTALL_ARGUMENT...
use_crate() {
  local program=$1 version=$2 root=$cache/$1-$2
  shift 2
  if [[ ! -x $root/bin/$program ]]; then
    say "building $program $version into $root; this takes a few minutes, once"
    cargo install --quiet --version "$version" --root "$root" "$@"
  fi
  PATH=$root/bin:$PATH
}

need_rust() {
  has_recent_rust || use_conda_toolchain ||
    die "Install Rust $(manifest_field rust-version) or later with rustup (or run 'rustup update'), then try again."
}

need_pinned_rust() {
  if has_pinned_rust || use_conda_toolchain; then return; fi
  has rustup || die "Install rustup or micromamba, so that Rust $RUST_VERSION can be fetched, then try again."
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
  # Another Rust may come before rustup's on PATH.
  PATH=$(dirname "$(command -v rustup)"):$PATH
  if RUSTUP_AUTO_INSTALL=0 has_pinned_rust; then return; fi
  say "fetching Rust $RUST_VERSION with rustup"
  rustup toolchain install "$RUST_VERSION" --profile minimal --component clippy,rustfmt --target "$WASM" --no-self-update
}

# Neither conda-forge nor Debian has the version that the page needs.
need_bindgen() {
  local version root
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if has_version wasm-bindgen "$version"; then return; fi
  root=$cache/bindgen-$version
  if [[ ! -x $root/bin/wasm-bindgen ]]; then
    grep -qF "\"=$version\"" scripts/bindgen/Cargo.toml || die "Set the versions in scripts/bindgen/Cargo.toml to $version."
    say "building wasm-bindgen $version into $root; this takes a minute, once"
    nice cargo install --quiet --locked --debug --path scripts/bindgen --example wasm-bindgen \
      --target-dir target/bindgen --root "$root"
  fi
  PATH=$root/bin:$PATH
}

need_web_tools() {
  need_pinned_rust
  has python3 || die "Install Python 3.9 or later, which puts the page together, then try again."
  has_version trunk "$TRUNK_VERSION" || use_conda trunk "trunk=$TRUNK_VERSION" ||
    use_crate trunk "$TRUNK_VERSION" --locked trunk
  need_bindgen
  # Failing these, Trunk downloads wasm-opt. It needs the network for nothing else.
  if has_version wasm-opt "$WASM_OPT_VERSION" || use_conda binaryen "binaryen=$WASM_OPT_VERSION"; then
    export TRUNK_OFFLINE=true
  fi
  # Offline, Trunk would keep cargo from fetching crates too.
  cargo fetch --quiet --locked
}

# A panic names its source file. This keeps the builder's own folders out of those names.
hide_local_paths() {
  # The variable replaces the flags of .cargo/config.toml. Unlike RUSTFLAGS, it allows spaces in a path.
  local flags=(--cfg erase_components) registry IFS=$'\x1f'
  flags+=("--remap-path-prefix=$(rustc --print sysroot)/lib/rustlib/src/rust=rust")
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do flags+=("--remap-path-prefix=$registry=crates"); done
  export CARGO_ENCODED_RUSTFLAGS="${flags[*]}"
}

need_node_modules() {
  has npm || die "Install Node.js 20 or later, which runs the browser tests, then try again."
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    say "fetching the test tools into node_modules"
    npm ci --silent
    cp package-lock.json node_modules/.installed-lock
  fi
}

need_chromium() {
  need_node_modules
  if ! node tests/browser/support/chromium.js; then
    say "no Chromium on PATH or in CHROMIUM; fetching Playwright's"
    npx playwright install chromium || die "Install Chromium, or name it in CHROMIUM, then try again."
  fi
}

# conda-forge's build has no WebSocket, so this unpacks the distribution's, which needs no root and starts no service.
need_mosquitto() {
  local root=$cache/mosquitto program
  PATH=$root/bin:$PATH:/usr/sbin
  if has mosquitto && has mosquitto_sub && has mosquitto_passwd; then return; fi
  has apt-get || die "Install Mosquitto and its clients, which the tests of online play need, then try again."
  say "fetching Mosquitto into $root"
  rm -rf "$root"
  mkdir -p "$root"/{lists,archives}/partial "$root/bin"
  local apt=(apt-get -qq -o "Dir::State::Lists=$root/lists" -o "Dir::Cache=$root" -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" install --download-only --reinstall --no-install-recommends mosquitto mosquitto-clients
  find "$root/archives" -name '*.deb' -exec dpkg --extract {} "$root" \;
  local libraries=("$root"/usr/lib/*-linux-*)
  for program in sbin/mosquitto bin/mosquitto_{pub,sub,passwd}; do
    printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' "${libraries[0]}" "$root/usr/$program" >"$root/bin/${program#*/}"
  done
  chmod +x "$root"/bin/*
}

OPEN_SPIEL_VERSION=2.0.2
open_spiel=$cache/open_spiel-$OPEN_SPIEL_VERSION

need_open_spiel() {
  [[ ! -f $open_spiel/.complete ]] || return 0
  say "fetching OpenSpiel $OPEN_SPIEL_VERSION into $open_spiel"
  python3 -m venv --clear "$open_spiel" || die "Install Python 3.11 or later, with its venv module, then try again."
  "$open_spiel/bin/pip" install --quiet "open_spiel==$OPEN_SPIEL_VERSION" || die "pip could not fetch OpenSpiel."
  touch "$open_spiel/.complete"
}

need_zip() {
  has zip || use_conda zip zip=3.0 || die "Install zip, then try again."
}

need_machete() {
  has cargo-machete || use_conda machete "cargo-machete=$MACHETE_VERSION" ||
    use_crate cargo-machete "$MACHETE_VERSION" --locked --debug cargo-machete
}

need_linters() {
  local linter
  for linter in "shellcheck=$SHELLCHECK_VERSION" "actionlint=$ACTIONLINT_VERSION" "ruff=$RUFF_VERSION" "mypy=$MYPY_VERSION"; do
    has_version "${linter%=*}" "${linter#*=}" || use_conda "${linter%=*}" "$linter" ||
      die "Install ${linter/=/ }, or micromamba to fetch it, then try again."
  done
}
