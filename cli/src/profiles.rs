//! `--profile a,b`: one command on each of several orgs, in turn, with one output.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Parser;
use cordboard::Json;

use crate::arguments::{Arguments, Command};
use crate::console::{self, printable};
use crate::exit::{InPart, is_in_part, refused, say_error};
use crate::output::Sink;
use crate::report::Reporter;
use crate::session::Session;

pub async fn run_each(session: &Session, mut command: Command, names: &[String]) -> Result<()> {
    if !command.connects() {
        return command.run(session).await;
    }
    check_reads_no_stdin()?;
    let (output, gives_data) = command.for_profile(session, &names[0])?;
    let output = output.of_several_orgs(gives_data);
    let reporter =
        output.map(|output| Reporter::start(output, Some(session.cancellation.clone()))).transpose()?.map(Arc::new);
    let mut failures = Vec::new();
    for name in names {
        console::set_profile(Some(name));
        let outcome = match session.cancellation.is_cancelled() {
            true => Err(anyhow!("it was not reached").context(InPart("interrupted".into()))),
            false => run_one(session, name, reporter.clone()).await,
        };
        if let Err(error) = outcome {
            let error = error.context(format!("profile {name}"));
            say_error(&error);
            failures.push((name.as_str(), error));
        }
    }
    console::set_profile(None);
    let printed = reporter.and_then(Arc::into_inner).map_or(Ok(()), |reporter| reporter.finish(failures.is_empty()));
    let failed = Vec::from_iter(failures.iter().map(|(name, _)| *name)).join(", ");
    let has_done_some = failures.len() < names.len() || failures.iter().any(|(_, error)| is_in_part(error));
    match failures.pop() {
        None => printed,
        Some(_) if has_done_some => {
            printed.and(Err(anyhow!("it failed on {failed}").context(InPart("not every org was done".into()))))
        }
        Some((_, error)) => Err(error.context("it failed on every org")),
    }
}

async fn run_one(session: &Session, name: &str, reporter: Option<Arc<Reporter>>) -> Result<()> {
    // A command is used up by running it.
    let Arguments { mut global, command } = Arguments::parse();
    let mut command = command.ok_or_else(|| refused("name a command"))?;
    global.profile = Some(name.to_owned());
    let (output, _) = command.for_profile(session, name)?;
    match reporter {
        Some(reporter) => {
            let name = name.to_owned();
            output.send_to(Sink::new(move |item| {
                reporter.wait_for_reader();
                reporter.send(with_profile(&name, item), Json::clone, |_| Vec::new());
            }));
        }
        None => writeln!(std::io::stdout(), "Profile {}", printable(name))?,
    }
    command.run(&session.with(global)).await
}

/// A field of the item's own that is called `profile` is kept as `ownProfile`.
fn with_profile(name: &str, item: Json) -> Json {
    let own = item.view().members().unwrap_or_else(|| vec![("value".into(), item.view())]);
    let own = own
        .into_iter()
        .map(|(key, value)| (if key == "profile" { "ownProfile".into() } else { key }, value.to_owned()));
    Json::object([("profile".into(), name.into())].into_iter().chain(own))
}

/// The second org would find it empty, after the first had been changed.
fn check_reads_no_stdin() -> Result<()> {
    let words = Vec::from_iter(std::env::args_os().map(|word| word.to_string_lossy().into_owned()));
    let is_stdin = |pair: &[String]| {
        let word =
            pair[1].strip_prefix("--").and_then(|flag| flag.split_once('=')).map_or(&*pair[1], |(_, value)| value);
        (matches!(word, "-" | "@-" | "/dev/stdin") || word.ends_with("=@-"))
            && !pair.iter().any(|own| own.starts_with("--out"))
    };
    match words.windows(2).any(is_stdin) {
        true => Err(refused("stdin can be read for only one profile; put it in a file")),
        false => Ok(()),
    }
}
