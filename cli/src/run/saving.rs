//! Whether a plan is shown, saved or applied.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use cordboard_runs::Plan;
use cordboard_sheets::write::Format;

use super::limit::ChangeLimit;
use crate::console::{say, shell_word};
use crate::exit::{is_closed_pipe, refused};
use crate::output::OutputOptions;
use crate::output::overwriting::check_apart;

const MOST_SECRETS_NAMED: usize = 5;

#[derive(Args)]
pub struct PlanOptions {
    /// Send the writes. Without this, show what would change
    #[arg(long)]
    pub apply: bool,
    /// Store the plan for `cordboard apply FILE`, and send no write
    #[arg(long, value_name = "FILE", conflicts_with = "apply")]
    pub save_plan: Option<PathBuf>,
    #[command(flatten)]
    pub limit: ChangeLimit,
}

impl PlanOptions {
    pub fn check(&self, output: &OutputOptions) -> Result<()> {
        check_apart(&[("--out", output.out.as_deref()), ("--save-plan", self.save_plan.as_deref())], [])?;
        self.save_plan.as_deref().map_or(Ok(()), check_plan_path)
    }

    pub fn for_profile(&mut self, name: &str) {
        self.save_plan = self.save_plan.take().map(|path| of_profile(&path, name));
    }

    pub fn only_shows(&self) -> bool {
        !self.apply && self.save_plan.is_none()
    }

    /// A reader such as `head` may leave early. That ends a plan that is only shown, but not one that is to be saved.
    pub fn after_printing(&self, printed: Result<()>, conclude: impl FnOnce() -> Result<()>) -> Result<()> {
        match printed {
            Err(error) if self.only_shows() || !is_closed_pipe(&error) => Err(error),
            _ => conclude(),
        }
    }
}

/// `plan.json` is `plan.prod.json` for the profile `prod`, so that each of several has its own.
pub fn of_profile(path: &Path, profile: &str) -> PathBuf {
    let ending = path.extension().map(|ending| format!(".{}", ending.to_string_lossy())).unwrap_or_default();
    path.with_extension(format!("{}{ending}", cordboard::registry::percent_encode(profile)))
}

/// Asked before planning, which may take long.
pub fn check_plan_path(path: &Path) -> Result<()> {
    let name = path.display();
    if path == Path::new("-") || (path.exists() && !path.is_file()) {
        return Err(refused(format!("--save-plan needs the name of a file, which {name} is not")));
    }
    // Leaving out the flag's value would otherwise replace the sheet that follows it.
    if Format::of_path(path).is_some() {
        return Err(refused(format!(
            "--save-plan {name} names a sheet; give the plan a file of its own, such as plan.json"
        )));
    }
    Ok(())
}

pub fn save_plan(plan: &Plan, path: &Path) -> Result<()> {
    let (name, content) = (path.display(), plan.to_file());
    cordboard_files::write_private(path, &content)
        .with_context(|| format!("no write was sent, and the plan cannot be saved as {name}"))?;
    let secrets: Vec<String> = plan.secrets().into_iter().map(|(name, _)| name).collect();
    if !secrets.is_empty() {
        say(format_args!("The file holds no secret, so applying it will ask for {}.", some_of(&secrets)));
    }
    say(format_args!("No write was sent. To send the plan: cordboard apply {}", shell_word(&name.to_string())));
    Ok(())
}

pub fn some_of(names: &[String]) -> String {
    let (shown, rest) = names.split_at(names.len().min(MOST_SECRETS_NAMED));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    format!("{}{more}", shown.join(", "))
}
