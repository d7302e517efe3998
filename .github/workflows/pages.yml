name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # Later images have no conda, which supplies Trunk and a native Binaryen.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # It installs the Rust of rust-toolchain.toml.
      - run: rustup toolchain install
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/officina
            ~/.cargo/registry
            target
          key: ubuntu-24.04-${{ hashFiles('Cargo.lock', 'rust-toolchain.toml', 'scripts/lib/tools.sh') }}
      - name: The crate compiles with its rust-version
        run: |
          rustup toolchain install 1.89.0 --profile minimal
          cargo +1.89.0 check --locked
      - run: scripts/test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
