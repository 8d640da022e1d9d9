# shellcheck shell=bash
# The parts of `./dev test`. Each runs in a subshell, since it may put another toolchain on PATH.

PARTS=(format scripts clippy native install size browser)
BUDGET_BYTES=300000

check_format() (
  need_rust
  cargo fmt --check
  cargo fmt --check --manifest-path packer/Cargo.toml
)

check_scripts() (
  need_node_modules
  need_linter shellcheck
  need_linter actionlint
  shellcheck --external-sources dev .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
  npx biome ci --error-on-warnings
  npx tsc
)

# Each run takes the profile of a later build, with which it shares macros and build scripts.
check_clippy() (
  need_rust
  cargo clippy --locked --profile test --all-targets --features tuner -- --deny warnings
  cargo clippy --locked --manifest-path packer/Cargo.toml --target-dir target/packer --examples -- --deny warnings
  need_wasm_target
  # As in use_size_options: the macros' build scripts would run again if it differed.
  RUSTC_BOOTSTRAP=1 cargo clippy --locked --profile web --target "$WASM" --features web --lib --bin web -- --deny warnings
)

check_native() (
  need_rust
  cargo test --locked "$@"
)

check_install() (
  need_rust
  bash scripts/check-install.sh
)

check_size() (
  build_site
  total=0
  while read -r file; do
    bytes=$(gzip -9 <"$file" | wc -c)
    total=$((total + bytes))
    printf '%8d  %s\n' "$bytes" "$file"
  done < <(find dist -type f ! -name '*.png' ! -name '*.jpg' ! -name '*.ico' | sort)
  printf '%8d  bytes gzipped, of %d allowed\n' "$total" "$BUDGET_BYTES"
  ((total <= BUDGET_BYTES)) || die "The site is over its size budget."
)

check_browser() (
  build_site
  need_chromium
  npx playwright test --config tests/browser "$@"
)

run_checks() {
  local part=${1:-} started
  if [[ -n $part ]]; then
    [[ " ${PARTS[*]} " == *" $part "* ]] || die "There is no part called '$part'. The parts are: ${PARTS[*]}."
    shift
    "check_$part" "$@"
    return
  fi
  for part in "${PARTS[@]}"; do
    started=$SECONDS
    say "checking: $part"
    "check_$part"
    say "passed: $part, in $((SECONDS - started)) s"
  done
}
