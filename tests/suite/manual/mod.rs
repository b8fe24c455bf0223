//! The commands and code of README.md and docs/ work as they are written.

mod flags;
mod page;
mod run;

use futures_util::{StreamExt, stream};

use self::page::Page;
use crate::support::assert_has;

#[tokio::test]
async fn every_shell_block_runs() {
    let pages = Page::all();
    assert!(pages.iter().any(|page| page.blocks("sh").next().is_some()));
    let outcomes: Vec<_> = stream::iter(&pages).map(run::shell_blocks).buffered(4).collect().await;
    let failures: Vec<String> = outcomes.into_iter().filter_map(Result::err).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[tokio::test]
async fn blocks_that_cannot_run_use_commands_and_flags_that_exist() {
    let mut problems = Vec::new();
    for page in Page::all() {
        problems.extend(flags::problems(&page).await);
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn no_block_escapes_its_test() {
    let compiled = include_str!("../../src/lib.rs");
    let mut problems = Vec::new();
    for page in Page::all() {
        for block in &page.blocks {
            let problem = match block.kind.split([' ', ',']).next().unwrap_or_default() {
                "" => "name its language, such as `text`",
                "sh" if ["sh", "sh no-run"].contains(&block.kind.as_str()) => continue,
                "sh" | "bash" | "shell" | "console" => "mark it `sh` or `sh no-run`",
                "rust" if block.kind.contains("ignore") => "let it be compiled",
                "rust" if !compiled.contains(&format!("/{}\"", page.name)) => "add the page to tests/src/lib.rs",
                _ => continue,
            };
            problems.push(format!("{}:{}: {problem}", page.name, block.first_line));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[tokio::test]
async fn a_wrong_page_is_caught_at_its_line() {
    let runs = "```sh\nwho=Ana\n```\n\n```sh\ncordboard call getUser \"userId=name:$who Ribeiro\"\n";
    run::shell_blocks(&Page::new("right.md", &format!("{runs}```\n"))).await.unwrap();
    let fails = Page::new("wrong.md", &format!("{runs}cordboard call getUsr | cat\ntrue\n```\n"));
    assert_has(run::shell_blocks(&fails).await.unwrap_err(), "wrong.md:7 failed");

    let lines = "cordboard --profile me profile add x --client-id 1 # --no-flag\nX=1 cordboard explore \\\n  --prot 1\n\
        eval \"$(cordboard complete bash)\"\necho cordboard is | cordboard batch -z";
    let problems = flags::problems(&Page::new("wrong.md", &format!("```sh no-run\n{lines}\n```\n"))).await;
    let lacks = |line, what| format!("wrong.md:{line}: {what}");
    let expected = [
        lacks(3, "`cordboard explore` has no flag --prot"),
        lacks(5, "`cordboard` has no command complete"),
        lacks(6, "`cordboard batch` has no flag -z"),
    ];
    assert_eq!(problems, expected);
}
