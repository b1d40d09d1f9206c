#!/usr/bin/env bash
# Runs the scripts' check of Node.js among stand-ins for it, with no installer that works.
set -euo pipefail
cd "$(dirname "$0")/.."
mocks=$(mktemp -d)
trap 'rm -rf "$mocks"' EXIT

mock() { printf '#!/bin/sh\n%s\n' "$2" >"$mocks/$1" && chmod +x "$mocks/$1"; }
mock npm true
mock micromamba false

# expect VERSION PATTERN: what a script that needs Node.js ends with.
expect() {
  local said
  mock node "echo $1"
  said=$(PATH=$mocks:$PATH TENPIN_CACHE=$mocks/cache bash -ec 'source scripts/tools.sh; need_node; echo accepted' 2>&1) || true
  [[ $said =~ $2 ]] || { echo "With Node.js $1 the scripts said: $said" >&2; exit 1; }
}

for old in v18.20.8 v20.9.0; do expect $old "Tenpin needs Node.js 20.19 or later"; done
for new in v20.19.0 v24.1.0; do expect $new '^accepted$'; done
