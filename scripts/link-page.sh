#!/usr/bin/env bash
# The linker for a release. Leptos depends on wasm-streams, whose classes (IntoUnderlyingSource and
# the like) are exported though nothing uses them. Without those exports, their code is left out.
set -euo pipefail

kept=()
while (($#)); do
  if [[ $1 == --export && $2 == *intounderlying* ]]; then shift; else kept+=("$1"); fi
  shift
done
exec rust-lld "${kept[@]}"
