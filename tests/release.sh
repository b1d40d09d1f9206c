#!/usr/bin/env bash
# Uses a release as others would: the archive on a host, and the library from its package and from git.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

tar -xzf "$(scripts/package | tail -n 1)" -C "$outside"
TENPIN_DIST=$(echo "$outside"/tenpin-*) playwright test --config tests/page --grep "wrong type|server gone|from a file"

cargo package --locked --allow-dirty --target-dir "$outside/target"
for source in "path = \"$(echo "$outside"/target/package/tenpin-*/)\"" "git = \"file://$checkout\""; do
  rm -rf "$outside/user"
  cargo new --quiet --vcs none "$outside/user"
  cd "$outside/user"
  echo "tenpin = { $source }" >>Cargo.toml
  echo 'fn main() { print!("{}", "X 7/ 9-".parse::<tenpin::Game>().unwrap().score()); }' >src/main.rs
  [[ $(cargo run --quiet) == 48 ]] || { echo "The library does not score from $source." >&2; exit 1; }
  [[ $(grep -c '^name' Cargo.lock) == 2 ]] || { echo "The engine alone has dependencies." >&2; exit 1; }
  cd "$checkout"
done
