# Completion for PROGRAM in bash. To turn it on: eval "$(PROGRAM completions bash)"

_complete_PROGRAM() {
    local program word
    program=$(type -P -- "${1/#\~\//$HOME/}") || program=PROGRAM
    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(CORDBOARD_COMPLETE=bash CORDBOARD_COMPLETE_LINE=${COMP_LINE:0:COMP_POINT} CORDBOARD_COMPLETE_WORD=${2-} \
        "$program" --version 2>/dev/null)
    if [[ ${COMPREPLY[0]-} == :files ]]; then
        COMPREPLY=()
        compopt -o default 2>/dev/null
    elif [[ ${#COMPREPLY[@]} -eq 1 && ${COMPREPLY[0]} == *[=.:] ]]; then
        compopt -o nospace 2>/dev/null
    fi
    return 0
}

complete -F _complete_PROGRAM PROGRAM
