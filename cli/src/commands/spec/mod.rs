//! `cordboard spec`.

mod services;
mod source;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use cordboard::{Call, CallContext, Credentials, Json, Observer, Params, Registry};
use cordboard_files::Encoding;
use cordboard_spec::synced::{Diff, PublishedRoute, StoredDescription, SyncedDescription};
use cordboard_spec::{MAX_DESCRIPTION_BYTES, ReadError};
use futures_util::TryStreamExt;

use crate::console::{self, printable, say, warn};
use crate::exit::refused;
use crate::output::Destination;
use crate::session::Session;

#[derive(Args)]
pub struct Spec {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Keep a Swagger 2 or OpenAPI 3 description as the area and service NAME, with no build
    Add(Box<services::Add>),
    /// Remove a service that was added
    Remove { name: String },
    /// List the services beside the platform, with their addresses
    List,
    /// Keep your region's description, for its help text and for whatever is newer than this program
    Sync {
        /// Read this description, plain or gzipped, instead of fetching one. `-` is stdin
        #[arg(long, value_name = "FILE")]
        file: Option<PathBuf>,
    },
    /// List what the kept description adds to this program's operations, changes in them and lacks
    Diff {
        /// Compare this file instead, and do not keep it
        #[arg(long, value_name = "FILE")]
        file: Option<PathBuf>,
        /// Print JSON: {added, changed, removed, models}
        #[arg(long)]
        json: bool,
    },
}

impl Spec {
    pub async fn run(self, session: &Session) -> Result<()> {
        let saved = SyncedDescription::path(&session.selection().home()?);
        let encoding = session.global.encoding();
        match self.action {
            Action::Add(add) => add.run(session),
            Action::Remove { name } => services::remove(session, &name),
            Action::List => services::list(session),
            Action::Sync { file: Some(path) } => save(&read_file(&path, encoding)?, &saved),
            Action::Sync { file: None } => save(&fetch(session).await?, &saved),
            Action::Diff { file, json } => {
                let description = file.map_or_else(|| load(&saved), |path| read_file(&path, encoding))?;
                print(&Diff::between(&Registry::linked()?, &description), json)
            }
        }
    }
}

fn stored(spec: &cordboard_spec::Spec) -> Result<StoredDescription> {
    let (description, notes) = StoredDescription::new(spec)?;
    notes.iter().for_each(|note| warn(note));
    Ok(description)
}

fn read_file(path: &Path, encoding: Encoding) -> Result<StoredDescription> {
    source::read_file(path, encoding, |spec| stored(&spec))
}

async fn fetch(session: &Session) -> Result<StoredDescription> {
    if session.global.sandbox {
        return Err(refused("the sandbox publishes no description; leave out --sandbox, or pass --file"));
    }
    let mut connection = session.connection()?;
    connection.credentials = Credentials::default();
    let mut context = CallContext::default();
    context.progress = Some(Observer::new(console::observe));
    let registry = Registry::linked()?.with_description(PublishedRoute);
    let client = session.builders()(connection).with_registry(registry).with_context(context).build()?;
    let fetch = async {
        let mut download = client.download(Call::new(PublishedRoute::NAME, Params::new())).await?;
        let mut bytes = Vec::new();
        while let Some(chunk) = TryStreamExt::try_next(&mut download).await? {
            bytes.extend_from_slice(&chunk);
            ensure!(bytes.len() <= MAX_DESCRIPTION_BYTES, ReadError::TooLarge);
        }
        stored(&source::read(&mut bytes.as_slice(), Encoding::default())?)
    };
    fetch.await.with_context(|| format!("cannot use {}{}", client.api_url(), PublishedRoute::PATH))
}

fn load(path: &Path) -> Result<StoredDescription> {
    if !path.exists() {
        return Err(refused("no description is kept yet; run `cordboard spec sync`, or pass --file"));
    }
    StoredDescription::load(path).map_err(|cause| {
        let cause = anyhow::Error::new(cause);
        refused(format!("cannot use {}: {cause:#}; run `cordboard spec sync`", path.display()))
    })
}

fn save(description: &StoredDescription, path: &Path) -> Result<()> {
    let linked = Registry::linked()?;
    description.save(path, &linked).with_context(|| format!("cannot write {}", path.display()))?;
    let (count, diff) = (description.operation_count(), Diff::between(&linked, description));
    say(format_args!("Kept {count} operations: {}. `cordboard spec diff` lists them.", counts(&diff)));
    Ok(())
}

fn counts(diff: &Diff) -> String {
    format!("{} added, {} changed, {} removed", diff.added.len(), diff.changed.len(), diff.removed.len())
}

fn print(diff: &Diff, as_json: bool) -> Result<()> {
    let mut out = Destination::open(None)?;
    if as_json {
        writeln!(out, "{}", Json::encode(diff)?.view().pretty(0))?;
        return out.finish();
    }
    let parts =
        [("added", &diff.added), ("changed", &diff.changed), ("removed", &diff.removed), ("model", &diff.models)];
    for (label, entries) in parts {
        for entry in entries {
            let route = entry.route.as_ref().map(|route| format!("  {} {}", route.method, route.path));
            writeln!(out, "{label:8} {}{}", entry.name, route.unwrap_or_default())?;
            entry.changes.iter().try_for_each(|change| writeln!(out, "{:11}{}", "", printable(change)))?;
        }
    }
    out.finish()?;
    say(format_args!("Operations: {}.", counts(diff)));
    Ok(())
}
