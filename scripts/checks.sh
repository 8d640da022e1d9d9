# shellcheck shell=bash
# The parts of `./dev test`. Each runs in a subshell, since it may put another toolchain on PATH.

PARTS=(format scripts clippy native install size browser)
# Whether to add what the quick run leaves out: the install, the lints of workers and tools, and the browser tests marked @slow.
is_thorough=true
# These play thousands of games, and the quick run leaves them out too.
SLOW_NATIVE=(the_rivals_of online_too_the_host far_more_than_its_share the_levels_keep_their_order each_tile_states)
# A tripwire: if clear code outgrows it, raise it.
FIRST_GAME_BYTES=1290000

check_format() (
  need_pinned_rust
  need_machete
  cargo fmt --check
  cargo fmt --check --manifest-path scripts/bindgen/Cargo.toml
  cargo-machete
)

check_scripts() (
  need_node_modules
  need_linters
  shellcheck --external-sources dev .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
  ruff format --check --quiet
  ruff check --quiet
  mypy --strict --no-error-summary --cache-dir target/mypy scripts examples
  npx biome ci --error-on-warnings
  npx tsc
  npx stylelint '{style,src}/**/*.css'
  npx eslint src
  node scripts/check-messages.js
)

check_clippy() (
  need_pinned_rust
  cargo clippy --locked --all-targets --features tuner -- --deny warnings
  cargo clippy --locked --target "$WASM" --features web --lib --bin web -- --deny warnings
  if $is_thorough; then
    cargo clippy --locked --target "$WASM" --no-default-features --features worker --bin lab -- --deny warnings
    cargo clippy --locked --manifest-path scripts/bindgen/Cargo.toml --target-dir target/bindgen --examples -- --deny warnings
  fi
)

check_native() (
  need_rust
  if ! $is_thorough; then set -- -- "${SLOW_NATIVE[@]/#/--skip=}"; fi
  cargo test --locked "$@"
  # The long simulations of the network.
  if (($# == 0)); then cargo test --locked --lib net::tests -- --ignored; fi
)

check_install() (
  need_rust
  bash scripts/check-install.sh
)

# Pictures, weights, puzzles and the lab load after the first screen, and a first game in English needs none of them.
check_size() (
  build_site
  total=0
  while read -r file; do
    bytes=$(gzip -9 <"$file" | wc -c)
    total=$((total + bytes))
    printf '%8d  %s\n' "$bytes" "$file"
  done < <(find dist -type f ! -name '*.png' ! -name '*.jpg' ! -name '*.weights' ! -name puzzles.txt ! -path 'dist/lab/*' ! -path 'dist/locales/*' | sort)
  printf '%8d  bytes gzipped, of %d allowed\n' "$total" "$FIRST_GAME_BYTES"
  ((total <= FIRST_GAME_BYTES)) || die "A first game fetches too much."
  if grep -qE '/registry/src/|/lib/rustlib/' dist/*.wasm dist/lab/*.wasm; then die "The program names folders of this machine."; fi
)

check_browser() (
  build_site
  need_chromium
  need_mosquitto
  $is_thorough || export QUICK=1
  npx playwright test --config tests/browser "$@"
)

run_checks() {
  local part=${1:-} started
  if [[ -n $part && $part != all ]]; then
    [[ " ${PARTS[*]} " == *" $part "* ]] || die "There is no part called '$part'. The parts are: all ${PARTS[*]}."
    shift
    "check_$part" "$@"
    return
  fi
  [[ $part == all ]] || is_thorough=false
  # The site's build keeps one core busy for minutes, so it runs beside the checks that come before it is needed.
  (need_web_tools)
  build_site &
  local building=$!
  for part in "${PARTS[@]}"; do
    [[ $part != install ]] || $is_thorough || continue
    started=$SECONDS
    [[ $part != size ]] || wait "$building"
    say "checking: $part"
    "check_$part"
    say "passed: $part, in $((SECONDS - started)) s"
  done
}
