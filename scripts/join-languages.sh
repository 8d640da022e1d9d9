#!/usr/bin/env bash
# Trunk's post-build hook: writes each folder of locales/ as one file, and puts the first screen's messages of them
# all in the page, so that even a start with no connection is explained in the reader's language.
set -euo pipefail

site=$TRUNK_STAGING_DIR
mkdir -p "$site/locales"
lists=
for folder in locales/*/; do
  tag=$(basename "$folder")
  # Every host compresses .txt. English is in the program.
  [[ $tag == en ]] || grep -hv '^#' "$folder"*.ftl >"$site/locales/$tag.txt"
  lists+="<pre lang=\"$tag\">$(sed '/^#/d; /^$/d; s/&/\&amp;/g; s/</\&lt;/g' "$folder/first-screen.ftl")</pre>"
done

page=$(<"$site/index.html")
printf '%s\n' "${page%%LANGUAGES*}$lists${page#*LANGUAGES}" >"$site/index.html"
