#compdef PROGRAM
# Completion for PROGRAM in zsh. To turn it on: eval "$(PROGRAM completions zsh)"

_PROGRAM() {
    local program=${${(Q)words[1]}/#\~\//$HOME/} answer word help
    local -a answers whole open
    whence -p -- $program >/dev/null || program=PROGRAM
    answers=(${(f)"$(CORDBOARD_COMPLETE=zsh CORDBOARD_COMPLETE_LINE="${words[1,CURRENT-1]} $QIPREFIX$PREFIX" \
        command $program --version 2>/dev/null)"})
    if [[ ${answers[1]-} == :files ]]; then
        compset -P 1 '--*='
        _files
        return
    fi
    for answer in $answers; do
        word=${answer%%$'\t'*} help=${answer#*$'\t'}
        answer=${${word//\\/\\\\}//:/\\:}${help:+:$help}
        if [[ $word == *[=.:] ]]; then open+=($answer); else whole+=($answer); fi
    done
    _describe value whole -- open -S ''
}

if [[ ${funcstack[1]-} == _PROGRAM ]]; then
    _PROGRAM "$@"
else
    (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
    compdef _PROGRAM PROGRAM
fi
