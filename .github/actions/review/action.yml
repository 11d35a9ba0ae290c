name: benchbook review
description: Writes a pull request's changed timings and claims to the job summary. Needs a checkout with fetch-depth 0.
inputs:
  book:
    description: The directory that contains chapters/.
    default: .
  base:
    description: The revision to compare with. By default, the pull request's base branch.
    default: ""
  fail-on:
    description: The outcomes that fail the step, from slower, false-claim and stale, separated by commas.
    default: slower,false-claim
  measure:
    description: If true, times the old and new code of changed blocks on the runner, which runs the pull request's code.
    default: "false"
  version:
    description: The tag of a release to download, such as v0.2.0. By default, the action's own version is compiled.
    default: ""
  executable:
    description: A benchbook executable to use, in place of a version.
    default: ""
runs:
  using: composite
  steps:
    - name: Check the inputs
      shell: bash
      env:
        MEASURE: ${{ inputs.measure }}
        BASE: ${{ inputs.base }}
        VERSION: ${{ inputs.version }}
        EXECUTABLE: ${{ inputs.executable }}
      run: |
        fail() { echo "::error::$1"; exit 1; }
        [[ $MEASURE == true || $MEASURE == false ]] || fail "measure must be true or false"
        [[ -z $VERSION || -z $EXECUTABLE ]] || fail "set either version or executable, not both"
        [[ -n $BASE || -n ${GITHUB_BASE_REF:-} ]] || fail "base must be set outside a pull request"
        if [[ $MEASURE == true && $GITHUB_EVENT_NAME =~ ^(pull_request_target|workflow_run)$ ]]; then
          fail "measure would run a pull request's code with the secrets of $GITHUB_EVENT_NAME; use pull_request"
        fi
    - name: Download benchbook
      if: inputs.version != ''
      shell: bash
      env:
        VERSION: ${{ inputs.version }}
        GH_TOKEN: ${{ github.token }}
        # An action that is used by its path has no action_repository, and is in the workflow's.
        ACTION_REPOSITORY: ${{ github.action_repository }}
      run: |
        repository=${ACTION_REPOSITORY:-$GITHUB_REPOSITORY}
        archive="benchbook-$RUNNER_OS-$RUNNER_ARCH.tar.gz"
        mkdir -p "$RUNNER_TEMP/benchbook/bin"
        cd "$RUNNER_TEMP/benchbook"
        if ! gh release download --repo "$repository" --pattern "$archive" --clobber -- "$VERSION"; then
          echo "::error::cannot download $archive from the release $VERSION of $repository"
          exit 1
        fi
        tar -xzf "$archive" -C bin
    - name: Compile benchbook
      if: inputs.executable == '' && inputs.version == ''
      shell: bash
      run: |
        # Cargo reads the settings of its working directory, which must not be the pull request's.
        cd "$GITHUB_ACTION_PATH/../../.."
        cargo install --locked --debug --path . --root "$RUNNER_TEMP/benchbook" --target-dir target
    - name: Write the report
      shell: bash
      env:
        BOOK: ${{ inputs.book }}
        BASE: ${{ inputs.base }}
        FAIL_ON: ${{ inputs.fail-on }}
        MEASURE: ${{ inputs.measure }}
        EXECUTABLE: ${{ inputs.executable }}
      run: |
        arguments=(--book "$BOOK" diff --format markdown)
        if [[ -n $FAIL_ON ]]; then arguments+=(--fail-on "${FAIL_ON// /}"); fi
        if [[ $MEASURE == true ]]; then arguments+=(--measure); fi
        report="$RUNNER_TEMP/benchbook-report.md"
        status=0
        "${EXECUTABLE:-$RUNNER_TEMP/benchbook/bin/benchbook}" "${arguments[@]}" -- "${BASE:-origin/$GITHUB_BASE_REF}" \
          >"$report" || status=$?
        if [[ ! -s $report ]]; then echo "### benchbook failed; the job's log has the error" >"$report"; fi
        cat "$report" >>"$GITHUB_STEP_SUMMARY"
        if [[ $status != 0 ]]; then echo "::error::$(head -n 1 "$report" | cut -c 5-)"; fi
        exit "$status"
