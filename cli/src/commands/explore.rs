//! `cordboard explore`.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Args;
use cordboard::Mode;
use cordboard_explorer_server::{Connect, Describe, Explorer, Settings, Switching};
use cordboard_sandbox::{Options, Sandbox};

use crate::browser::open_browser;
use crate::console::say;
use crate::exit::refused;
use crate::session::{self, Session};

/// Tried first, so that shared links and a registered redirect URI keep working.
const USUAL_PORT: u16 = 7420;

#[derive(Args, Default)]
pub struct Explore {
    /// The loopback port; 0 picks a free one [default: 7420, or a free one if that is taken]
    #[arg(long)]
    port: Option<u16>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    /// Allow writes to a real org, and to any profile that the page switches to. The sandbox always allows them
    #[arg(long, conflicts_with = "read_only")]
    allow_writes: bool,
    /// Let calls arrive and presences change in the sandbox, as they do when there are no credentials
    #[arg(long)]
    live: bool,
}

impl Explore {
    pub async fn run(self, session: &Session) -> Result<()> {
        let settings = self.settings(session)?;
        let is_sandbox = settings.is_sandbox;
        let explorer = match (Explorer::bind(settings.clone(), self.port.unwrap_or(USUAL_PORT)).await, self.port) {
            (Err(_), None) => Explorer::bind(settings, 0).await,
            (bound, _) => bound,
        };
        let explorer = explorer.context("cannot listen on that port; --port 0 picks a free one")?;
        let stop = session.stop_of_server();
        writeln!(std::io::stdout(), "{}", explorer.url())?;
        if !self.no_open {
            open_browser(explorer.url());
        }
        if explorer.serve(stop).await? && !is_sandbox {
            say("Work was under way. `cordboard history` lists its runs, and `cordboard resume RUN` finishes one.");
        }
        Ok(())
    }

    fn settings(&self, session: &Session) -> Result<Settings> {
        let mut options = Options::default();
        options.live = self.live || !session.global.sandbox;
        let sandbox = Sandbox::new(session.registry.clone(), options)?;
        let connection = (!session.global.sandbox).then(|| session.connection()).transpose()?;
        // A profile that was asked for by name is never swapped for made-up data.
        let real =
            connection.filter(|connection| !connection.credentials.is_empty() || session.global.profile.is_some());
        let is_sandbox = real.is_none();
        if self.live && !is_sandbox {
            return Err(refused("--live is for the sandbox; add --sandbox"));
        }
        let mut settings = Settings::new(match real {
            Some(connection) => session.client_for(connection, Mode::default())?,
            None => session.sandbox_client(&sandbox, Mode::default())?,
        });
        settings.is_sandbox = is_sandbox;
        settings.allow_writes = (is_sandbox || self.allow_writes) && !session.global.read_only;
        let synced = session.description.clone();
        settings.describe =
            Describe(Arc::new(move |registry, descriptor| session::describe(registry, descriptor, &synced, &sandbox)));
        settings.home = session.selection().home().ok();
        settings.journals = session.journal_folder(is_sandbox).ok();
        // Whoever asks for the sandbox is never one click away from a real org.
        settings.switching = (!session.global.sandbox)
            .then(|| Switching::new(session.selection(), self.allow_writes && !session.global.read_only));
        let builder = session.builders();
        settings.connect = Connect(Arc::new(move |connection| builder(connection).build()));
        match (is_sandbox, settings.allow_writes) {
            (true, _) if session.global.sandbox => {
                say("Running on the sandbox: a made-up org that is gone when you stop.")
            }
            (true, _) => {
                say("There are no credentials, so this runs on the sandbox: a made-up org that is gone when you stop.")
            }
            (false, true) => say(format_args!("Running on {}, with writes allowed.", settings.client.api_url())),
            (false, false) => {
                say(format_args!("Running on {}, read-only until you pass --allow-writes.", settings.client.api_url()))
            }
        }
        Ok(settings)
    }
}
