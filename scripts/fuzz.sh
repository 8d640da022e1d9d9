#!/usr/bin/env bash
# Fuzzes one reader with libFuzzer, starting from the frozen samples. Needs a C++ compiler and Node.
# Usage: scripts/fuzz.sh link|record [SECONDS]
set -euo pipefail
cd "$(dirname "$0")/.."

reader=${1:?Name a reader: link or record.}
host=$(rustc --print host-tuple)
coverage=(-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-{level=4,inline-8bit-counters,pc-table,trace-compares})
RUSTFLAGS="--cfg fuzzing ${coverage[*]}" cargo build --release --manifest-path tests/fuzz/Cargo.toml \
  --target "$host" --target-dir target/fuzz --example "$reader"

corpus=target/fuzz/corpus/$reader
node tests/fuzz/seeds.js "$reader" "$corpus"
"target/fuzz/$host/release/examples/$reader" "$corpus" -max_total_time="${2:-600}" -timeout=10 -rss_limit_mb=512 \
  -artifact_prefix=target/fuzz/
