# Shows a pull request's changed measurements in the job summary. The book's code runs only under the label `measure`.
name: Review
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]
permissions:
  contents: read
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      # The action and the builder come from the base branch, so that a pull request cannot change what reviews it.
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          persist-credentials: false
      - uses: Swatinem/rust-cache@v2
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          path: pull-request
          persist-credentials: false
      - uses: ./.github/actions/review
        with:
          book: pull-request
          measure: ${{ contains(github.event.pull_request.labels.*.name, 'measure') }}
      - run: '"$RUNNER_TEMP/benchbook/bin/benchbook" --book pull-request check --allow-stale'
        if: ${{ !cancelled() }}
