//! `cordboard serve`.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use cordboard_explorer_server::{Connect, Describe, Team, TeamSettings};

use super::serve_operator::OperatorCommand;
use crate::console::{say, warn_each_time};
use crate::exit::refused;
use crate::session::Session;
use crate::signals::{INTERRUPTED, stop_signals};

#[derive(Args)]
pub struct Serve {
    /// The TOML file that names the orgs, the policy and the public address
    #[arg(long, value_name = "FILE")]
    config: PathBuf,
    /// Listen here instead of where the file says, such as 127.0.0.1:7421
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,
    /// Listen on this loopback port instead; 0 picks a free one
    #[arg(long, conflicts_with = "listen")]
    port: Option<u16>,
    /// Append the audit log to this file instead
    #[arg(long, value_name = "FILE")]
    audit: Option<PathBuf>,
    /// Check the file and the policy, say what each rule allows, and stop
    #[arg(long)]
    check: bool,
    #[command(subcommand)]
    command: Option<OperatorCommand>,
}

impl Serve {
    pub async fn run(self, session: &Session) -> Result<()> {
        let global = &session.global;
        let takes_credentials = matches!(self.command, Some(OperatorCommand::Can { .. }));
        if global.sandbox || (!takes_credentials && (global.profile.is_some() || global.region.is_some())) {
            return Err(refused(
                "serve takes its orgs from the file, and not from --sandbox, --profile or --region. To try it, run \
                 `cordboard sandbox` and give its address as an org's `api_url` and `login_url`",
            ));
        }
        let mut settings = TeamSettings::new(self.config, session.registry.clone());
        let builder = session.builders();
        settings.connect = Connect(Arc::new(move |connection| builder(connection).build()));
        let synced = session.description.clone();
        settings.describe = Describe(Arc::new(move |registry, descriptor| synced.describe(registry, descriptor)));
        settings.listen = self.listen.or(self.port.map(|port| ([127, 0, 0, 1], port).into()));
        settings.audit = self.audit;
        settings.read_only = global.read_only;
        settings.allow_http = global.allow_http;
        settings.warn = warn_each_time;
        if self.check {
            return Ok(write!(io::stdout(), "{}", Team::check(&settings).await?)?);
        }

        if let Some(command) = self.command {
            return command.run(&settings, session).await;
        }
        let mut signals = stop_signals()?;
        let team = Team::bind(settings).await?;
        writeln!(io::stdout(), "http://{}", team.address())?;
        team.metrics_address().into_iter().for_each(|address| say(format_args!("Metrics: http://{address}/metrics")));
        say(format_args!("Each org's OAuth client needs the redirect URI {}", team.redirect_uri()));
        let stop = async move {
            signals.recv().await;
            say("Stopping once running work has finished. A second signal stops at once.");
            tokio::spawn(async move {
                signals.recv().await;
                std::process::exit(INTERRUPTED);
            });
        };
        Ok(team.serve(Box::pin(stop)).await?)
    }
}
