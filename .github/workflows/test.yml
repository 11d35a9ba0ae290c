name: Test
on:
  push:
    branches: [main]
  pull_request:
    paths-ignore: ["chapters/**"]
permissions:
  contents: read
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: "26"
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: CHROMIUM=$(command -v google-chrome) .ci/run
      - if: runner.os != 'Linux'
        run: cargo test
