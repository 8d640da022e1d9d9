# shellcheck shell=bash
# Finds or fetches the tools that ./dev needs. What it fetches goes in the user's cache folder.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/stackhouse
WASM=wasm32-unknown-unknown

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

has_wasm_target() { has_recent_rust && [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]]; }

# use_conda FOLDER PACKAGE...: puts the packages on PATH. Fails if they are not cached and micromamba is missing.
use_conda() {
  local prefix=$cache/$1
  shift
  if [[ ! -f $prefix/.complete ]]; then
    has micromamba || return 1
    say "fetching $* into $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2 ||
      die "micromamba could not fetch $*."
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

use_conda_toolchain() { use_conda toolchain rust=1.96.0 "rust-std-$WASM=1.96.0" rust-src=1.96.0 trunk binaryen; }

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

need_wasm_target() {
  if has_wasm_target || use_conda_toolchain; then return; fi
  has rustup || die "Install rustup or micromamba, so that Rust's WebAssembly target can be fetched, then try again."
  need_rust
  say "adding the $WASM target with rustup"
  rustup target add "$WASM"
}

need_web_tools() {
  need_wasm_target
  has openssl || die "Install openssl, which hashes the site's files, then try again."
  has trunk || use_conda trunk trunk binaryen || use_crate trunk 0.21.14 --locked trunk
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  # Unoptimised, it builds in a fraction of the time and runs only seconds longer.
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $bindgen" ]] ||
    CARGO_PROFILE_DEV_DEBUG=false use_crate wasm-bindgen "$bindgen" --debug --bin wasm-bindgen wasm-bindgen-cli
  # Trunk downloads wasm-opt if there is none; otherwise it has no need of the network.
  if has wasm-opt; then export TRUNK_OFFLINE=true; fi
  # Offline, Trunk would keep cargo from fetching crates too.
  cargo fetch --quiet --locked
}

has_rust_source() { [[ -f $(rustc --print sysroot)/lib/rustlib/src/rust/library/Cargo.lock ]]; }

# Has cargo compile the page and the standard library for size. Several of these options are not
# stable, so a Rust that lacks them builds the same site without, somewhat larger.
use_size_options() {
  local flags=(
    # A panic is a bare trap, with no message and no path.
    -Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none
    # Copying a struct takes one instruction, not one for each word.
    -Ctarget-feature=+simd128 -Cllvm-args=-max-store-memcpy=1
    # The data, which follows the stack, then lies where addresses take three bytes and not four.
    -Clink-arg=-zstack-size=917504
  )
  if ! has_rust_source && [[ $(rustc --print sysroot) == *rustup* ]]; then
    say "adding the standard library's source with rustup"
    rustup component add rust-src || true
  fi
  if has_rust_source && RUSTC_BOOTSTRAP=1 rustc "${flags[@]}" --target "$WASM" --print cfg &>/dev/null &&
    RUSTC_BOOTSTRAP=1 cargo fetch --quiet --locked --target "$WASM" -Zbuild-std=std,panic_abort; then
    export RUSTC_BOOTSTRAP=1 CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="${flags[*]}"
    export CARGO_UNSTABLE_BUILD_STD=std,panic_abort CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_LINKER=$PWD/scripts/link-page.sh
  else
    say "this Rust cannot rebuild its standard library for size, so the site will be larger"
  fi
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

OPEN_SPIEL_VERSION=2.0.2
open_spiel=$cache/open_spiel-$OPEN_SPIEL_VERSION

need_open_spiel() {
  [[ ! -f $open_spiel/.complete ]] || return 0
  say "fetching OpenSpiel $OPEN_SPIEL_VERSION into $open_spiel"
  python3 -m venv --clear "$open_spiel" || die "Install Python 3.11 or later, with its venv module, then try again."
  "$open_spiel/bin/pip" install --quiet "open_spiel==$OPEN_SPIEL_VERSION" || die "pip could not fetch OpenSpiel."
  touch "$open_spiel/.complete"
}

# need_linter PROGRAM
need_linter() {
  has "$1" || use_conda "$1" "$1" || die "Install $1 with your package manager, then try again."
}
