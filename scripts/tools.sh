# shellcheck shell=bash
# Finds the tools that the scripts need, and installs those that are missing: prebuilt wherever one
# can be had, and compiled last. All but Debian's packages go into one cache folder.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

CACHE=${TENPIN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tenpin}
# The workflow's toolchain, so that a new clippy cannot fail an unchanged commit.
PINNED_RUST=1.95.0
# conda-forge lacks the WebAssembly target of the pinned one.
CONDA_RUST=1.96.0
LEAST_NODE=20.19
LEAST_BINARYEN=116
WASM=wasm32-unknown-unknown
BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
LEAST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
PATH=$CACHE/wasm-bindgen-$BINDGEN/bin:$CACHE/rust/bin:$CACHE/rustup/bin:$CACHE/bin:$PATH
if [[ -d $CACHE/rustup/toolchains ]]; then export RUSTUP_HOME=$CACHE/rustup; fi

have() { command -v "$1" >/dev/null; }

missing() {
  echo "Tenpin needs $1, and could not install it. $2" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local installer
  installer=$(command -v micromamba || command -v mamba || command -v conda) || return
  echo "Installing ${*:2} from conda-forge." >&2
  "$installer" create -y -q -p "$CACHE/$1" --override-channels -c conda-forge "${@:2}" >&2 && hash -r
}

# link FOLDER PROGRAM...: links these programs alone, so that their libraries' tools stay off PATH.
link() {
  local program
  mkdir -p "$CACHE/bin"
  for program in "${@:2}"; do ln -sf "$1/$program" "$CACHE/bin/$program" || return; done
  hash -r
}

# conda_programs PACKAGE PROGRAM...
conda_programs() {
  { [[ -x $CACHE/$1/bin/$2 ]] || from_conda "$1" "$1"; } && link "$CACHE/$1/bin" "${@:2}"
}

# npm_programs PACKAGE PROGRAM...
npm_programs() {
  have npm && echo "Installing $1 with npm." >&2 &&
    npm install --prefix "$CACHE/npm" --no-audit --no-fund "$1" >&2 &&
    link "$CACHE/npm/node_modules/.bin" "${@:2}"
}

from_apt() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
  have apt-get && echo "Installing $* from the system's packages." >&2 &&
    "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

has_rust() {
  local version
  version=$(rustc --version 2>/dev/null | cut -d . -f 2) &&
    ((version >= ${LEAST_RUST#1.})) && [[ -d $(rustc --print target-libdir --target $WASM) ]]
}

# A toolchain of our own, where there is none or the user's is too old.
own_rustup() {
  local choice=(--profile default --target "$WASM")
  export RUSTUP_HOME=$CACHE/rustup
  if have rustup; then
    rustup toolchain install $PINNED_RUST --no-self-update "${choice[@]}" && rustup default $PINNED_RUST
  else
    curl --proto '=https' -sSf https://sh.rustup.rs | CARGO_HOME=$RUSTUP_HOME sh -s -- -y --no-modify-path \
      --default-toolchain $PINNED_RUST "${choice[@]}"
  fi || { rm -rf "$CACHE/rustup"; return 1; }
}

need_rust() {
  has_rust || { have rustup && rustup target add $WASM 2>/dev/null && has_rust; } ||
    from_conda rust rust=$CONDA_RUST rust-std-$WASM=$CONDA_RUST || own_rustup ||
    missing "Rust $LEAST_RUST or later with the target $WASM" "Install rustup or micromamba, and try again."
  have cc || from_apt build-essential || missing "a C linker (cc)" "Install your system's build tools."
}

# Debian 12's is too old for what the compiler writes.
has_binaryen() {
  have wasm-merge && [[ $(wasm-opt --version 2>/dev/null) =~ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= LEAST_BINARYEN))
}

need_build_tools() {
  need_rust
  has_binaryen || conda_programs binaryen wasm-opt wasm-merge || npm_programs binaryen wasm-opt wasm-merge ||
    missing "Binaryen $LEAST_BINARYEN or later" "Install micromamba or Node.js, and try again."
  have esbuild || conda_programs esbuild esbuild || npm_programs esbuild esbuild ||
    missing esbuild "Install micromamba or Node.js, and try again."
}

# No registry has it prebuilt. Unoptimised, it compiles in a fraction of the time.
need_test_runner() {
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $BINDGEN" ]] ||
    cargo install wasm-bindgen-cli --debug --version "$BINDGEN" --root "$CACHE/wasm-bindgen-$BINDGEN" ||
    missing "wasm-bindgen $BINDGEN" "Try: cargo install wasm-bindgen-cli --version $BINDGEN"
  hash -r
}

# Panic messages name source files, and a release must not name folders of the machine that built it.
use_release_flags() {
  local flags=() sources
  cargo fetch --locked --quiet
  for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do flags+=("--remap-path-prefix=$sources="); done
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
  export CARGO_ENCODED_RUSTFLAGS
}

has_node() {
  have npm && [[ $(node --version 2>/dev/null) =~ ^v([0-9]+)\.([0-9]+) ]] &&
    ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] >= ${LEAST_NODE%.*} * 1000 + ${LEAST_NODE#*.}))
}

need_node() {
  has_node || { conda_programs nodejs node npm && has_node; } ||
    missing "Node.js $LEAST_NODE or later, with npm" "Install it or micromamba, and try again."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
  PATH=$PWD/node_modules/.bin:$PATH
}

need_linters() {
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy rustfmt || missing "clippy and rustfmt" "Add them to your Rust."
  have shellcheck || conda_programs shellcheck shellcheck || from_apt shellcheck || missing ShellCheck "Put it on PATH."
  have actionlint || conda_programs actionlint actionlint || true
}

# Chrome first: Ubuntu's Chromium is a snap, or cannot start its sandbox.
find_chromium() { command -v google-chrome || command -v chromium || command -v chromium-browser; }

need_chromium() {
  { [[ -n ${CHROMIUM:-$(find_chromium)} ]] && have "${CHROMEDRIVER:-chromedriver}"; } || from_apt chromium chromium-driver ||
    missing "Chromium and ChromeDriver" "Install them, or name them in CHROMIUM and CHROMEDRIVER."
  CHROMIUM=${CHROMIUM:-$(find_chromium)} CHROMEDRIVER=${CHROMEDRIVER:-$(command -v chromedriver)}
  export CHROMIUM CHROMEDRIVER
}

need_firefox() {
  have geckodriver && return
  [[ -d $CACHE/firefox/bin ]] || from_conda firefox firefox geckodriver ||
    missing "Firefox and geckodriver" "Put them on PATH, or leave firefox out of TENPIN_BROWSERS."
  export FIREFOX=$CACHE/firefox/bin/FirefoxApp/firefox GECKODRIVER=$CACHE/firefox/bin/geckodriver
}

need_webkit() {
  { have WebKitWebDriver && have xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth ||
    missing "WebKitWebDriver and xvfb-run" "Install them, or leave webkit out of TENPIN_BROWSERS."
}
