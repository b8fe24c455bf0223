//! `cordboard permissions`.

use anyhow::Result;
use clap::Args;

use crate::exit::refused;
use crate::session::Session;

#[derive(Args)]
pub struct Permissions {}

impl Permissions {
    pub async fn run(self, _session: &Session) -> Result<()> {
        Err(refused("this command is not built yet"))
    }
}
