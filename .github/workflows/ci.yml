name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    # The tests use Debian's chromium-headless-shell and python3.11-doc, which Ubuntu does not have.
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
      - name: Install micromamba, which fetches MinIO and actionlint for the tests
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
