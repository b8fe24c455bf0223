# Completion for PROGRAM in fish. To turn it on: PROGRAM completions fish | source

function __complete_PROGRAM
    set -l earlier (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    set -l program (command --search -- $earlier[1]; or echo PROGRAM)
    set -lx CORDBOARD_COMPLETE fish
    set -lx CORDBOARD_COMPLETE_LINE (string join -- ' ' (string escape -- $earlier) "$typed")
    set -l answers (command $program --version 2>/dev/null)
    if test "$answers[1]" = :files
        __fish_complete_path "$typed"
    else
        string join -- \n $answers
    end
end

complete --command PROGRAM --erase
complete --command PROGRAM --no-files --arguments '(__complete_PROGRAM)'
