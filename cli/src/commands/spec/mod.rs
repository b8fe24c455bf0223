//! `cordboard spec`.

use anyhow::Result;
use clap::Args;

use crate::exit::refused;
use crate::session::Session;

#[derive(Args)]
pub struct Spec {}

impl Spec {
    pub async fn run(self, _session: &Session) -> Result<()> {
        Err(refused("this command is not built yet"))
    }
}
