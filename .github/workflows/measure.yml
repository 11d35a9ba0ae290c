# Measures the book on several runners, and collects their records on a new branch.
name: Measure
on: workflow_dispatch
permissions:
  contents: read
jobs:
  measure:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.runner }}
    env:
      BENCHBOOK_LABEL: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: Swatinem/rust-cache@v2
      - run: cargo run --locked -- build --refresh
      # A runner's processor changes between runs. Records of another could never be brought up to date.
      - name: Remove this runner's records from other processors
        run: |
          current=$(cargo run --quiet --locked -- export | jq -r .machine)
          find chapters/_measurements -mindepth 1 -maxdepth 1 -name "*-$BENCHBOOK_LABEL" ! -name "$current" \
            -exec rm -r {} +
      # A patch of this machine's directory and figures alone, so that no runner undoes another's work.
      - if: ${{ !cancelled() }}
        run: |
          git add chapters/_[fm]*
          git diff --cached --binary > records.patch
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: records.patch
  collect:
    needs: measure
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: ${{ runner.temp }}/patches
      - run: |
          find "$RUNNER_TEMP/patches" -name '*.patch' -print0 |
            xargs -0 -n 1 git apply --index --allow-empty \
              --include='chapters/_measurements/*' --include='chapters/_figures/*'
          git diff --cached --quiet && exit 0
          git switch -c "measurements-$GITHUB_RUN_ID"
          git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com \
            commit -m "Measure on hosted runners"
          git push origin HEAD
          echo "Open a pull request from measurements-$GITHUB_RUN_ID." >> "$GITHUB_STEP_SUMMARY"
