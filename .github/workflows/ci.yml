name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    # Debian, as Ubuntu has Chromium only as a snap.
    container:
      image: rust:1.95-bookworm
      # To reap the servers that the tests kill.
      options: --init --shm-size 1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
          cache-dependency-path: |
            web/package-lock.json
            .ci/package-lock.json
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
      # Caches are saved in reverse order, so this one is saved before rust-cache prunes target/.
      - name: Cache the tools from conda-forge and PyPI
        uses: actions/cache@v4
        with:
          path: |
            target/tools
            target/deployment-python
            target/example-bot
            target/schemathesis
          key: tools-${{ hashFiles('.ci/install', '.ci/check-openapi', '.ci/deployment/requirements.txt', 'examples/bot/requirements*.txt') }}
      - run: .ci/run

  client:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    defaults:
      run:
        working-directory: web
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
          cache-dependency-path: web/package-lock.json
      - run: npm ci
      - run: npm run build
      - run: npm test
