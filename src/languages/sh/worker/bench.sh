# Prepares input and makes calls, with the functions that sh/generate.rs defines.
# A shell has no high-resolution clock, so benchbook times each batch from request to response.

bb_empty() { :; }

# Responds to the last request, and to later ones until one needs another input.
bb_serve() {
    bb_response=null
    while :; do
        echo "ok $bb_response" >&9
        IFS=' ' read -r bb_verb bb_number _ <&8
        bb_response=null
        case $bb_verb in
        time) while [ $((bb_number -= 1)) -ge 0 ]; do bb_case; done ;;
        empty) while [ $((bb_number -= 1)) -ge 0 ]; do bb_empty; done ;;
        inspect) bb_case >|"$bb_output_path" ;;
        # The outer subshell has waited for nothing but the case, and `exec` keeps those statistics.
        memory) bb_response=$( (bb_case) >/dev/null; exec "$bb_benchbook_path" child-peak-memory) ;;
        prepare | finish) return 0 ;;
        esac
    done
}

# `bb_prepare` ends by calling this, so that the variables which it declares are still in scope.
bb_use_input() {
    bb_serve
    bb_cleanup
    bb_is_input_used=yes
}

bb_serve
while [ "$bb_verb" = prepare ]; do
    bb_is_input_used=
    bb_prepare
    # The preparation has returned early.
    if [ -z "$bb_is_input_used" ]; then bb_use_input; fi
done
bb_serve
