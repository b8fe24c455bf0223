//! `cordboard sandbox`.

use std::io::Write;
use std::net::Ipv4Addr;

use anyhow::{Context, Result};
use clap::Args;
use cordboard_sandbox::{Options, Sandbox};

use crate::session::Session;

#[derive(Args)]
pub struct SandboxCommand {
    /// The loopback port; 0 picks a free one
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// How many users the org has
    #[arg(long, value_name = "N")]
    users: Option<usize>,
    /// The same seed makes the same org
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SandboxCommand {
    pub async fn run(self, session: &Session) -> Result<()> {
        let mut options = Options::default();
        options.users = self.users.unwrap_or(options.users);
        options.seed = self.seed.unwrap_or(options.seed);
        let sandbox = Sandbox::new(session.registry.clone(), options)?;
        let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).await;
        let listener = listener.context("cannot listen on that port; --port 0 picks a free one")?;
        writeln!(std::io::stdout(), "http://{}", listener.local_addr()?)?;
        Ok(axum::serve(listener, sandbox.router()).await?)
    }
}
