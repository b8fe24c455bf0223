# Types each line into an interactive shell on a terminal, presses Tab, and prints the words that the shell then has.
# Arguments: the shell's command, the line that sets it up, and the lines.

zmodload zsh/zpty
zpty shell $1
zpty -w shell "$2"
for line in "${@:3}"; do
    # Ctrl-A goes to the start of the line. The marker is split so that the echo of the keys does not match it.
    zpty -w -n shell "$line"$'\t'"+"$'\C-a'"printf '%s\n' >words "$'\C-e'"; echo DO''NE"$'\r'
    zpty -r shell seen '*DONE*' || exit 1
    print -r -- ${(j:|:)${(f)"$(<words)"}}
done
zpty -d shell
