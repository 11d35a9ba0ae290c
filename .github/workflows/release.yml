# Builds a wheel and an archive for each platform, and attaches them to a draft release of the tag.
# Nothing is published to a package index.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: "2_28"
      - name: Install the wheel, and build a book with it
        run: |
          python -m pip install --no-index --find-links dist benchbook
          benchbook init "$RUNNER_TEMP/book"
          benchbook build --book "$RUNNER_TEMP/book"
      - name: Put the wheel's executable in an archive
        run: |
          mkdir assets
          cp dist/*.whl assets/
          python -m zipfile --extract dist/*.whl wheel
          chmod +x wheel/*.data/scripts/*
          tar -czf "assets/benchbook-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C wheel/*.data/scripts .
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: assets
  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: assets
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" assets/* --draft --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
