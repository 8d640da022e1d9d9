#!/usr/bin/env bash
# Installs arena as a user would, from the packaged crate and from a git URL, and has each copy referee a record.
set -euo pipefail
source scripts/tools.sh

project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
crate=stackhouse-$(manifest_field version)

# install_and_referee ROOT CARGO_INSTALL_ARGUMENT...
install_and_referee() {
  local root=$scratch/$1 answer
  shift
  # The tests' profile and folder spare compiling the dependencies again.
  cargo install --quiet --locked --profile test --target-dir "$project/target" --root "$root" "$@"
  [[ $(ls "$root/bin") == arena ]] || die "cargo install $* should install arena and nothing else."
  answer=$("$root/bin/arena" play --game stacked --bots normal,normal --games 1 --records "$root/game.json" >/dev/null &&
    "$root/bin/arena" referee "$root/game.json")
  [[ $answer == *'"refused":null'* && $answer == *'"winners":['[0-9]* ]] ||
    die "arena from cargo install $* did not referee a whole game: $answer"
  say "cargo install $*: arena referees a game"
}

cargo package --quiet --locked --no-verify --allow-dirty --target-dir "$scratch"
mkdir "$scratch/repository"
# The working tree, not the last commit, is what is under test.
git ls-files -z | tar -cf - --null -T - | tar -xf - -C "$scratch/repository"

cd "$scratch"
tar -xzf "package/$crate.crate"
install_and_referee from-crate --path "$crate"

git -C repository init --quiet
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit --quiet --message Test
install_and_referee from-git --git "file://$scratch/repository"
