#!/usr/bin/env bash
# Trunk's post-build hook: makes the built files one release. It puts the hashes of the program and the inline
# scripts in the page, adds the link preview if SITE_URL is set and the name if SITE_NAME is, marks the page and
# writes the service worker.
# Usage: seal-site.sh [FOLDER]. A sealed folder can be sealed again after a change.
set -euo pipefail

worker_source=$(cd "$(dirname "$0")/.." && pwd)/src/shell/sw.js
cd "${1:-$TRUNK_STAGING_DIR}"

sha256() { openssl dgst -sha256 -binary | openssl base64 -A; }

edit_page() {
  sed -E "$1" index.html >index.new
  mv index.new index.html
}

# The preview is for chat apps alone, and hidden files are strays.
kept_files() { find . -type f ! -name sw.js ! -name 'preview.*' ! -path '*/.*' | cut -c3- | LC_ALL=C sort; }

edit_page "s|wasm sha256-[^\"]*|wasm sha256-$(cat ./*.wasm | sha256)|"

# Live reloading injects a script that no hash can cover, and must never meet a cached page.
if grep -q __TRUNK_ADDRESS__ index.html; then
  edit_page 's/http-equiv="?Content-Security-Policy"?/name="policy-off"/'
  echo 'self.skipWaiting();' >sw.js
  exit
fi

rest=$(<index.html)
hashes=
while [[ $rest == *'<script'* ]]; do
  rest=${rest#*<script}
  rest=${rest#*>}
  hashes+=" 'sha256-$(printf %s "${rest%%</script>*}" | sha256)'"
done
edit_page "s|( 'sha256-[^']*')+|$hashes|"

if [[ -n ${SITE_URL:-} ]] && ! grep -q og:image index.html; then
  preview="<meta property=\"og:image\" content=\"${SITE_URL%/}/preview.jpg\">"
  edit_page "s|<title>|$preview<meta name=\"twitter:card\" content=\"summary_large_image\"><title>|"
fi

if [[ -n ${SITE_NAME:-} ]]; then
  if [[ ! $SITE_NAME =~ ^[A-Za-z0-9._/%~-]{1,200}$ ]]; then
    echo "SITE_NAME must be letters, digits and hyphens, such as anns-cards." >&2
    exit 1
  fi
  edit_page "s|<meta[^>]*name=\"?site-name[^>]*>|<meta id=\"site-name\" name=\"site-name\" content=\"$SITE_NAME\">|"
fi

edit_page 's/release-[0-9a-f]+/release-0/'
release=release-$(kept_files | while read -r file; do cat "$file"; done | cat - "$worker_source" |
  openssl dgst -sha256 -r | cut -c1-16)
edit_page "s/release-0/$release/"

{
  echo "const RELEASE = \"$release\";"
  echo 'const FILES = {'
  kept_files | while read -r file; do
    case $file in
      *.js | *.wasm | *.css | *.weights | puzzles.txt | locales/*) echo "\"$file\": \"sha256-$(sha256 <"$file")\"," ;;
      *) echo "\"$file\": \"\"," ;;
    esac
  done
  echo '};'
  cat "$worker_source"
} >sw.js
