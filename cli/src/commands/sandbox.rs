//! `cordboard sandbox`: serves a made-up org until it is stopped.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use axum::serve::ListenerExt;
use cordboard::{CallContext, Mode, Observer};
use cordboard_runs::{Journals, RowReport, Start};
use cordboard_sandbox::{ACCESS_TOKEN, CLIENT_ID, CLIENT_SECRET, Faults, Options, Sandbox};
use cordboard_snapshots::Promotion;
use tokio::net::TcpListener;

use crate::console::{clear_progress, show_count, warn};
use crate::exit::refused;
use crate::session::Session;
use crate::sides::{self, Variables};

#[derive(clap::Args)]
pub struct SandboxCommand {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// The address to listen on. Whoever can reach it can sign in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
    /// How many users a new org has
    #[arg(long, value_name = "N", default_value_t = Options::default().users)]
    users: usize,
    /// The same seed gives the same org
    #[arg(long, value_name = "N", default_value_t = Options::default().seed)]
    seed: u64,
    /// Let calls arrive and presences change as time passes
    #[arg(long)]
    live: bool,
    /// Keep the org in this file across restarts
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    /// Start with a copy of this snapshot or file, in place of the made-up org
    #[arg(long, value_name = "DIR", conflicts_with = "users")]
    from: Option<PathBuf>,
    #[command(flatten)]
    variables: Variables,
    /// The largest request body, uploads included
    #[arg(long, value_name = "BYTES", default_value_t = Options::default().max_body_bytes)]
    max_body: usize,
    #[command(flatten)]
    faults: FaultArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Faults")]
struct FaultArgs {
    /// Answer 429 past this many requests a minute for each token
    #[arg(long, value_name = "N")]
    rate_limit: Option<u32>,
    /// Delay every reply
    #[arg(long, value_name = "MS", default_value_t = 0)]
    latency: u64,
    /// The share of calls, from 0 to 1, that get a 500, 503 or 504
    #[arg(long, value_name = "SHARE", default_value_t = 0.0)]
    error_rate: f64,
    /// The share of calls, from 0 to 1, that lose their connection
    #[arg(long, value_name = "SHARE", default_value_t = 0.0)]
    drop_rate: f64,
    /// How long an access token lasts
    #[arg(long, value_name = "SECONDS", default_value_t = Faults::default().token_lifetime.as_secs())]
    token_lifetime: u64,
    /// How long a job runs
    #[arg(long, value_name = "MS", default_value_t = 0)]
    job_duration: u64,
    /// How long a write takes to show in gets, lists and searches
    #[arg(long, value_name = "MS", default_value_t = 0)]
    lag: u64,
    /// End numbered lists after this many items, while their total counts all
    #[arg(long, value_name = "N")]
    list_cap: Option<usize>,
    /// List deleted objects that are still served with the state "deleted"
    #[arg(long)]
    list_deleted: bool,
}

impl SandboxCommand {
    fn options(&self) -> Options {
        let mut options = Options::default();
        options.users = self.users;
        options.seed = self.seed;
        options.live = self.live;
        options.data = self.data.clone();
        options.max_body_bytes = self.max_body;
        options.faults.rate_limit = self.faults.rate_limit;
        options.faults.latency = Duration::from_millis(self.faults.latency);
        options.faults.error_rate = self.faults.error_rate;
        options.faults.drop_rate = self.faults.drop_rate;
        options.faults.token_lifetime = Duration::from_secs(self.faults.token_lifetime);
        options.faults.job_duration = Duration::from_millis(self.faults.job_duration);
        options.faults.lag = Duration::from_millis(self.faults.lag);
        options.faults.list_cap = self.faults.list_cap;
        options.faults.list_deleted = self.faults.list_deleted;
        options
    }

    /// An empty sandbox, with no faults, into which the source has been promoted.
    async fn copy_of(&self, session: &Session, source: &Path) -> Result<Sandbox> {
        if let Some(data) = self.data.as_ref().filter(|data| data.exists()) {
            return Err(refused(format!(
                "{} has an org already; leave out --from, or name a new file",
                data.display()
            )));
        }
        let mut promotion = Promotion::of(sides::side(session, Some(source)).await?);
        (promotion.options, promotion.makes_up_secrets) =
            (sides::options(session, Default::default(), &self.variables)?, true);
        let mut options = Options::default();
        (options.empty, options.seed, options.max_body_bytes) = (true, self.seed, self.max_body);
        let (sandbox, folder) = (Sandbox::new(session.registry.clone(), options)?, tempfile::tempdir()?);
        // Its warnings are of bodies that nobody typed, and of what the second round does.
        let mut quiet = CallContext::default();
        quiet.progress = Some(Observer::new(drop));
        let client = session.sandbox_client(&sandbox, Mode::default())?.with_context(quiet);
        let (journals, mut failures) = (Journals::at(folder.path()), Vec::new());
        // What comes with a new object, as a site's default route does, can be set only once that exists.
        for _ in 0..2 {
            failures.clear();
            let plan = promotion.plan(&client, &journals, drop).await?.plan;
            let (total, run) = (plan.totals().rows, plan.start(&client, &journals, Start::Afresh).await?);
            let note = |row: RowReport| {
                show_count(row.row, Some(total));
                failures.extend(row.error.map(|error| (row.params, error)));
            };
            run.finish(note).await;
        }
        for (about, error) in failures {
            let [kind, name] =
                ["kind", "name"].map(|key| about.at(key).and_then(|own| own.as_str()).unwrap_or_default());
            warn(&format!("the copy of the {kind} {name} is not whole: {error}"));
        }
        clear_progress();
        Ok(sandbox)
    }

    pub async fn run(self, session: &Session) -> Result<()> {
        let listener = TcpListener::bind((self.bind, self.port))
            .await
            .with_context(|| format!("cannot listen on {} port {}; --port 0 picks a free one", self.bind, self.port))?;
        let sandbox = match &self.from {
            Some(source) => self.copy_of(session, source).await?.reopen(session.registry.clone(), self.options())?,
            None => Sandbox::new(session.registry.clone(), self.options())?,
        };
        writeln!(std::io::stdout(), "http://{}", listener.local_addr()?)?;
        eprintln!(
            "Sign in as the client {CLIENT_ID} with the secret {CLIENT_SECRET}, or send the token {ACCESS_TOKEN}."
        );
        // Without this, an event that follows another can wait 40 ms for the peer's acknowledgement.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        Ok(axum::serve(listener, sandbox.router()).await?)
    }
}
