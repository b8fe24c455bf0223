//! Checks the `cordboard` lines of `sh no-run` blocks against `--help`.

use super::page::Page;
use crate::support::Shell;

const JOINERS: [&str; 5] = ["|", "||", "&&", "&", ";"];

pub async fn problems(page: &Page) -> Vec<String> {
    let mut problems = Vec::new();
    for block in page.blocks("sh no-run") {
        let mut lines = block.lines.iter().zip(block.first_line..);
        while let Some((line, number)) = lines.next() {
            let mut line = line.clone();
            while let Some(start) = line.strip_suffix('\\') {
                line = format!("{start}{}", lines.next().map_or("", |(next, _)| next));
            }
            for arguments in invocations(&line) {
                problems.extend(check(&arguments).await.err().map(|cause| format!("{}:{number}: {cause}", page.name)));
            }
        }
    }
    problems
}

/// The arguments of each `cordboard` in a line, its `$(…)` included.
fn invocations(line: &str) -> Vec<Vec<String>> {
    let substituted = line.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    let mut found = Vec::new();
    for text in substituted.chain([line]) {
        // A quotation may go on in the next line.
        let words = shlex::split(text).unwrap_or_else(|| text.split_whitespace().map(str::to_owned).collect());
        for command in words.split(|word| JOINERS.contains(&word.as_str())) {
            let mut words = command.iter().skip_while(|word| word.contains('='));
            if words.next().is_some_and(|program| program == "cordboard") {
                found.push(words.take_while(|word| !word.starts_with(['<', '>'])).cloned().collect());
            }
        }
    }
    found
}

async fn check(arguments: &[String]) -> Result<(), String> {
    let shell = Shell::new();
    let mut command = String::new();
    let mut help = shell.run("--help").await.stdout;
    let mut arguments = arguments.iter();
    while let Some(word) = arguments.next() {
        let lacks = |kind: &str| format!("`{}` has no {kind} {word}", format!("cordboard {command}").trim());
        if word.starts_with('-') && word.len() > 1 {
            let flag = if word.starts_with("--") { word.split('=').next().unwrap() } else { &word[..2] };
            let mut entries = help.lines().map(str::trim).filter(|line| line.starts_with('-'));
            let usage = |entry: &str| entry.split("  ").next().unwrap().to_owned();
            let entry = entries.find(|entry| usage(entry).split([' ', ',', '.', '[']).any(|known| known == flag));
            if usage(entry.ok_or_else(|| lacks("flag"))?).contains(" <") && word == flag {
                arguments.next();
            }
        } else if help.contains("\nCommands:\n") {
            let deeper = shell.run(&format!("{command}{word} --help")).await;
            if deeper.code != 0 {
                return Err(lacks("command"));
            }
            (command, help) = (format!("{command}{word} "), deeper.stdout);
        }
    }
    Ok(())
}
