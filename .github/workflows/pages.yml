name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/tenpin
            ~/.cargo/registry
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Use the pinned Rust
        run: |
          rust=$(sed -n 's/^PINNED_RUST=//p' scripts/tools.sh)
          rustup toolchain install "$rust" --no-self-update --profile default --target wasm32-unknown-unknown
          rustup default "$rust"
      # The runner's own conda has the prebuilt tools.
      - run: echo "$CONDA/condabin" >>"$GITHUB_PATH"
      # Its Chromium stops with "No usable sandbox".
      - run: CHROMIUM=$(command -v google-chrome) scripts/test
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
