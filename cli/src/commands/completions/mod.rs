//! `cordboard completions`.

use anyhow::Result;
use clap::Args;

use crate::exit::refused;
use crate::session::Session;

#[derive(Args)]
pub struct Completions {}

impl Completions {
    pub async fn run(self, _session: &Session) -> Result<()> {
        Err(refused("this command is not built yet"))
    }
}

/// Answers a shell that is asking for completions, and exits. Otherwise it does nothing.
pub fn answer_shell() {}
