# Starts the protocol: one request a line, and one response a line.
# The arguments are the shell, the chapter's script with its pipelines checked, and the same unchecked.

# The protocol moves to descriptors 8 and 9, so that the code does not read or write it.
exec 8<&0 9>&1 </dev/null >/dev/null
echo "benchbook worker" >&9

case $BENCHBOOK_ROLE in
preflight) exec "$1" "$2" ;;
timer) exec "$1" "$3" ;;
esac

# The one call of a `run` block is the whole life of a process, as for any script.
while echo "ok null" >&9 && read -r verb _ <&8; do
    if [ "$verb" = inspect ]; then
        "$1" "$2" >&2 8<&- 9>&- || exit
    fi
done
