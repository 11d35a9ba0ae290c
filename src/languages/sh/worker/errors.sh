# Makes a failing command end the script, so that it is not timed as if it had succeeded.
# Messages go to descriptor 7, which the code's redirections of standard error do not affect.

set -e
exec 7>&2

# sh/pipelines.rs puts each command of a pipeline between these two functions, in that command's subshell.
# The subshell exits between them only where `set -e` applies, and so not in a condition.
# The arguments are the line number and `$?`.
bb_enter_stage() {
    bb_stage_line=$1
    bb_has_failed=
    trap 'bb_report_stage $? "${BASH_COMMAND-}"' EXIT
    return "$2"
}

bb_leave_stage() {
    trap - EXIT
    exit "$1"
}

# Status 141 is that of SIGPIPE: a later command has stopped reading, as `head` does. When that signal
# ends a built-in command, bash passes the status of the one before, so the command's text is checked too.
# That text can be out of date, and does not count once the ERR trap has run.
bb_report_stage() {
    case "$1:$bb_has_failed$2 " in 0:* | 141:* | "$1:echo "* | "$1:printf "*) return 0 ;; esac
    case $- in *e*) ;; *) return 0 ;; esac
    echo "$0: line $bb_stage_line: a command of this pipeline failed with status $1" >&7
    echo "if that is expected, write it as \`{ COMMAND || true; }\`" >&7
    echo "$1" >|"$BENCHBOOK_TMP/.status"
    kill -s USR1 $$
}
trap 'read -r bb_status <"$BENCHBOOK_TMP/.status"; exit "$bb_status"' USR1

if [ -n "${BASH_VERSION-}" ]; then
    # The arguments are `$?`, and the file, line number and text of the command.
    bb_report_command() {
        case $- in *e*) bb_has_failed=yes ;; esac
        case $BASH_SUBSHELL:$-:$2 in
        0:*e*:"$0") echo "$0: line $3: \`$4\` failed with status $1" >&7 ;;
        esac
    }
    trap 'bb_report_command $? "$BASH_SOURCE" $LINENO "$BASH_COMMAND"' ERR
    set -o errtrace
    # Other shells apply `set -e` inside `$(…)` anyway. bash has the option since version 4.4.
    shopt -s inherit_errexit 2>/dev/null || :
    # A function that the code exports may contain a pipeline.
    export -f bb_enter_stage bb_leave_stage bb_report_stage
fi
