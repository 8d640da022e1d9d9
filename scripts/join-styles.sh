#!/usr/bin/env bash
# Trunk's pre-build hook: joins every file under style/ into one stylesheet, tokens and base first.
set -euo pipefail

mkdir -p target/style
{
  find style -path style/tokens.css
  find style -path style/base.css
  find style -name '*.css' ! -path style/tokens.css ! -path style/base.css | LC_ALL=C sort
} | while read -r file; do cat "$file"; done >target/style/stackhouse.css
