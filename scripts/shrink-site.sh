#!/usr/bin/env bash
# Trunk's post-build hook, before sealing: in a release, packs the program and trims the scripts.
set -euo pipefail
[[ $TRUNK_PROFILE == release ]] || exit 0

site=$TRUNK_STAGING_DIR
# The packer is an ordinary native program, whatever ./dev has set for the page.
unset RUSTC_BOOTSTRAP CARGO_UNSTABLE_BUILD_STD CARGO_UNSTABLE_BUILD_STD_FEATURES
find "$site/snippets" -name '*.js' -print0 |
  xargs -0 cargo run --quiet --locked --manifest-path packer/Cargo.toml --target-dir target/packer \
    --example packer -- "$site"/web*.wasm "$site"/web*.js "$site/index.html"
