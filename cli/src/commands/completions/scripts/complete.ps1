# Completion for PROGRAM in PowerShell. To turn it on: PROGRAM completions powershell | Out-String | Invoke-Expression

Register-ArgumentCompleter -Native -CommandName 'PROGRAM', 'PROGRAM.exe' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $program = Get-Command -CommandType Application -Name $commandAst.GetCommandName() -ErrorAction Ignore
    $program = if ($program) { @($program)[0].Source } else { 'PROGRAM' }
    $length = $cursorPosition - $commandAst.Extent.StartOffset
    $env:CORDBOARD_COMPLETE = 'powershell'
    $env:CORDBOARD_COMPLETE_LINE = $commandAst.Extent.Text.PadRight($length).Substring(0, $length)
    try {
        $answers = @(& $program --version 2>$null)
    } finally {
        Remove-Item Env:CORDBOARD_COMPLETE, Env:CORDBOARD_COMPLETE_LINE
    }
    # With no result, PowerShell offers files.
    foreach ($answer in $answers -ne ':files') {
        $word, $help = $answer.Split("`t")
        # PowerShell replaces only the last item of a list with commas.
        if (-not $wordToComplete.Contains(',')) { $word = $word.Substring($word.LastIndexOf(',') + 1) }
        $text = $word
        if ($word -match '[^\w.,:=/+-]') {
            $text = "'" + [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($word) + "'"
        }
        [Management.Automation.CompletionResult]::new($text, $word, 'ParameterValue', $(if ($help) { $help } else { $word }))
    }
}
