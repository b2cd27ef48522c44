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
    runs-on: ubuntu-latest
    # The tests use Debian's chromium-headless-shell and python3.11-doc, which Ubuntu does not have.
    container: node:26-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - name: Install micromamba, which fetches MinIO and actionlint for the tests
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
