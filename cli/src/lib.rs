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
mod report;
mod run;
mod session;
mod sheet_file;
mod sides;
mod signals;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use cordboard::ClientBuilder;
use cordboard_tasks as _;

use crate::arguments::{Arguments, Command};
use crate::session::{Customise, Session};

/// Runs the command line.
pub fn main() -> ExitCode {
    main_with(|builder| builder)
}

/// Runs the command line, and passes every client's builder through `customise`, which may add layers.
pub fn main_with(customise: impl Fn(ClientBuilder) -> ClientBuilder + Send + Sync + 'static) -> ExitCode {
    commands::completions::answer_shell(Arguments::command);
    let arguments = Arguments::parse();
    console::start_logging(arguments.global.verbose);
    exit::report(run(arguments, Arc::new(customise)))
}

fn run(Arguments { global, command }: Arguments, customise: Customise) -> Result<()> {
    let command = command.unwrap_or_else(|| Command::Explore(Default::default()));
    // Starting threads is a tenth of a single call's time, so only commands that overlap work get them.
    let mut builder = if command.overlaps_work() {
        tokio::runtime::Builder::new_multi_thread()
    } else {
        tokio::runtime::Builder::new_current_thread()
    };
    let runtime = builder.enable_all().build()?;
    let outcome = runtime.block_on(async { command.run(&Session::new(global, customise)?).await });
    // Dropping it would wait for a blocked read or name look-up.
    runtime.shutdown_background();
    outcome
}
