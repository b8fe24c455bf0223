//! Gives a stored plan its secrets, from where no process list or shell history shows them.

use std::io::{IsTerminal, Write, stderr, stdin};
use std::path::Path;

use ::console::Term;
use anyhow::Result;
use clap::Args;
use cordboard::registry::MAX_INPUT_BYTES;
use cordboard::{Client, Remedy};
use cordboard_files::Encoding;
use cordboard_runs::{Journals, Plan, Run, Start};

use super::saving::some_of;
use crate::console::{is_attended, printable, say};
use crate::exit::refused;
use crate::input;
use crate::output::overwriting::{at_file, at_files};

/// More than this are better given as a file than typed.
const MOST_ASKED_FOR: usize = 5;

#[derive(Args)]
pub struct SecretOptions {
    /// A secret that the plan names, from env:VARIABLE, @file, or - for stdin. A terminal asks for any that is missing
    #[arg(long, value_name = "NAME=SOURCE")]
    secret: Vec<String>,
    /// Many secrets, as one JSON object by name: @file, or - for stdin
    #[arg(long, value_name = "SOURCE")]
    secrets: Option<String>,
}

impl SecretOptions {
    /// The files that the secrets are read from.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        at_files(&self.secret).chain(self.secrets.as_deref().and_then(at_file))
    }

    pub fn give_to(&self, plan: &mut Plan, encoding: Encoding) -> Result<()> {
        if let Some(source) = &self.secrets {
            if source != "-" && !source.starts_with('@') {
                return Err(refused("--secrets takes @file or -, since others can see a command line"));
            }
            let all = input::json("--secrets", source, encoding)?;
            let all = all.view().members().ok_or_else(|| refused("--secrets must be one JSON object, by name"))?;
            for (name, value) in all {
                let value = value.as_str().unwrap_or_else(|| value.compact());
                give(plan, &name, &value)?;
            }
        }
        for (name, source) in input::pairs("--secret", &self.secret)? {
            give(plan, &name, &read(&name, &source, encoding)?)?;
        }
        Ok(())
    }
}

/// Only the engine knows which secrets the steps still to be sent need, so each is asked for once it says so.
pub async fn start_asking(mut plan: Plan, client: &Client, journals: &Journals, start: Start) -> Result<Run> {
    loop {
        let missing = plan.missing_secrets();
        if missing.is_empty() {
            return Ok(plan.start(client, journals, start).await?);
        }
        let error = match plan.clone().start(client, journals, start).await {
            Ok(run) => return Ok(run),
            Err(error) => error,
        };
        let Some(Remedy::GiveSecret(name)) = error.remedy() else { return Err(error.into()) };
        if !stdin().is_terminal() || !is_attended() || missing.len() > MOST_ASKED_FOR {
            if missing.len() > 1 {
                say(printable(&format!("--secrets @file gives many at once. The plan names {}.", some_of(&missing))));
            }
            return Err(error.into());
        }
        write!(stderr(), "{}: ", printable(name))?;
        give(&mut plan, name, &Term::stderr().read_secure_line()?)?;
    }
}

fn give(plan: &mut Plan, name: &str, value: &str) -> Result<()> {
    if value.is_empty() || value == "null" {
        return Err(refused(format!("the secret {} is empty, so nothing was sent", printable(name))));
    }
    Ok(plan.give_secret(name, value)?)
}

fn read(name: &str, source: &str, encoding: Encoding) -> Result<String> {
    if let Some(variable) = source.strip_prefix("env:") {
        return std::env::var(variable).map_err(|_| refused(format!("--secret {name}: {variable} is not set to text")));
    }
    let path = source.strip_prefix('@').or(Some(source).filter(|source| *source == "-")).ok_or_else(|| {
        refused(format!("--secret {name} takes env:VARIABLE, @file or -, since others can see a command line"))
    })?;
    let bytes = input::file(Path::new(path), MAX_INPUT_BYTES)?;
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(refused(format!("--secret {name}: {path} is larger than {} MiB", MAX_INPUT_BYTES >> 20)));
    }
    // Only the line's end goes, since a password may end in a space.
    Ok(input::text(path, &bytes, encoding)?.trim_end_matches(['\r', '\n']).to_owned())
}
