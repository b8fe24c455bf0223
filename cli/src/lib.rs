//! The `cordboard` command as a library. A binary that links further operations and calls [`main`] has them in
//! every command.

mod advice;
mod arguments;
mod browser;
mod commands;
mod console;
mod exit;
mod global;
mod in_flight;
mod input;
mod output;
mod profiles;
mod report;
mod run;
mod session;
mod sheet_file;
mod sides;
mod signals;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::CommandFactory;
use cordboard::ClientBuilder;
use cordboard_tasks as _;
use tokio::runtime::Builder;

use crate::arguments::{Arguments, Command, Workers};
use crate::global::Messages;
use crate::session::{Customise, Session};

/// Runs the command line.
pub fn main() -> ExitCode {
    main_with(|builder| builder)
}

/// Runs the command line, and passes every client's builder through `customise`, which may add layers.
pub fn main_with(customise: impl Fn(ClientBuilder) -> ClientBuilder + Send + Sync + 'static) -> ExitCode {
    commands::completions::answer_shell(Arguments::command);
    let arguments = match Arguments::from_env() {
        Ok(arguments) => arguments,
        Err(mistake) if mistake.use_stderr() && asks_for_json() => {
            console::use_json();
            let text = mistake.to_string();
            return exit::report(Err(exit::refused(
                text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default(),
            )));
        }
        Err(mistake) => mistake.exit(),
    };
    if arguments.global.messages == Messages::Json {
        console::use_json();
    }
    console::start_logging(arguments.global.verbose);
    exit::report(run(arguments, Arc::new(customise)))
}

/// For a command line that cannot be parsed.
fn asks_for_json() -> bool {
    let words = Vec::from_iter(std::env::args_os());
    words.iter().any(|word| word == "--messages=json") || words.windows(2).any(|pair| pair == ["--messages", "json"])
}

fn run(Arguments { global, command }: Arguments, customise: Customise) -> Result<()> {
    let command = command.unwrap_or_else(|| Command::Explore(Default::default()));
    let runtime = match command.workers() {
        Workers::None => Builder::new_current_thread().enable_all().build(),
        Workers::One => Builder::new_multi_thread().worker_threads(1).enable_all().build(),
        Workers::EachCore => Builder::new_multi_thread().enable_all().build(),
    }?;
    let outcome = runtime.block_on(async {
        let session = Session::new(global, customise)?;
        match session.selection().several_profiles()?.filter(|_| !session.global.sandbox) {
            Some(names) => Box::pin(profiles::run_each(&session, command, &names)).await,
            None => command.run(&session).await,
        }
    });
    // Dropping it would wait for a blocked read or name look-up.
    runtime.shutdown_background();
    outcome
}
