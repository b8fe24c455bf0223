//! `cordboard spec`.

mod fetch;

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use cordboard::{Json, Registry};
use cordboard_files::{PendingFile, create_private_folder};

use crate::console::{printable, say, warn};
use crate::description::diff::Diff;
use crate::description::{self, Document, MOST_BYTES};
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
    /// Keep your region's description, for its help text and for whatever is newer than this program
    Sync {
        /// Read this Swagger 2.0 file, plain or gzipped, instead of fetching one. `-` is stdin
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
        let kept = description::file(&session.selection().home()?);
        match self.action {
            Action::Sync { file: Some(path) } => keep(&read_file(&path)?, &kept),
            Action::Sync { file: None } => keep(&fetch::description(session).await?, &kept),
            Action::Diff { file, json } => {
                let document = file.map_or_else(|| read_kept(&kept), |path| read_file(&path))?;
                print(&Diff::between(&Registry::linked()?, &document), json)
            }
        }
    }
}

fn parse(bytes: &[u8]) -> Result<Document> {
    let (document, notes) = Document::read(bytes)?;
    notes.iter().for_each(|note| warn(note));
    Ok(document)
}

fn read_file(path: &Path) -> Result<Document> {
    let read = || {
        let source: Box<dyn Read> = if path == "-" { Box::new(std::io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        parse(&bytes)
    };
    read().map_err(|cause| refused(printable(&format!("cannot use {}: {cause:#}", path.display()))))
}

fn read_kept(path: &Path) -> Result<Document> {
    if !path.exists() {
        return Err(refused("no description is kept yet; run `cordboard spec sync`, or pass --file"));
    }
    let unusable = |cause| refused(format!("cannot use {}: {cause:#}; run `cordboard spec sync`", path.display()));
    description::source(path).map_err(unusable)
}

fn keep(document: &Document, path: &Path) -> Result<()> {
    let linked = Registry::linked()?;
    let bytes = description::compile(document, &linked)?;
    let cannot_write = || format!("cannot write {}", path.display());
    path.parent().map(create_private_folder).transpose().with_context(cannot_write)?;
    let mut file = PendingFile::create(path).with_context(cannot_write)?;
    file.write_all(&bytes).with_context(cannot_write)?;
    file.finish().with_context(cannot_write)?;
    let (count, diff) = (document.operations.len(), Diff::between(&linked, document));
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
