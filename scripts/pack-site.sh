#!/usr/bin/env bash
# Packs a built site into a versioned archive, and prints the archive's path. Beside it goes the zip that itch.io takes.
# Usage: pack-site.sh SITE_FOLDER OUTPUT_FOLDER, from the project's root.
set -euo pipefail
source scripts/tools.sh

name=stackhouse-$(manifest_field version)-site
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT

cp -R "$1" "$staging/$name"
cp LICENSE "$staging/$name/"
chmod -R a+rX "$staging/$name"
mkdir -p "$2"
# The variable keeps macOS from adding its ._ files.
COPYFILE_DISABLE=1 tar -czf "$2/$name.tar.gz" -C "$staging" "$name"
need_zip
(cd "$staging/$name" && zip --quiet --recurse-paths "../$name.zip" .)
mv "$staging/$name.zip" "$2/"
say "for itch.io: $2/$name.zip"
[[ -n ${SITE_NAME:-} ]] || say "set SITE_NAME when you package for it, or each upload will hide the players' saves"
echo "$2/$name.tar.gz"
