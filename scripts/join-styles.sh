#!/usr/bin/env bash
# Trunk's pre-build hook: joins the files under style/ into one stylesheet, but for those that index.html inlines.
set -euo pipefail

mkdir -p target/style
find style -name '*.css' | LC_ALL=C sort | while read -r file; do
  grep -qF "href=\"$file\"" index.html || cat "$file"
done >target/style/stackhouse.css
