//! `cordboard completions`.
//!
//! Each script hands the line so far back to this program, so it never goes out of date. The scripts are ours and not
//! clap's, whose bash one loses what stands before a `=`, and whose PowerShell one evaluates the line.

mod candidate;
mod line;
mod offer;
mod params;

use std::io::Write;
use std::path::PathBuf;
use std::{env, process};

use anyhow::Result;
use clap::{Args, Command, ValueEnum};

use self::candidate::FILES;
use self::line::Line;
use self::offer::Offer;
use crate::console::printable;
use crate::exit::refused;
use crate::output::Destination;
use crate::session::Session;

// People save the scripts, so these names and the form of the answer must stay. They are variables and not
// arguments, since other users can see arguments and the line may hold a secret.
const SHELL: &str = "CORDBOARD_COMPLETE";
const LINE: &str = "CORDBOARD_COMPLETE_LINE";
/// The end of the last word that bash will replace. It splits words at `=` and `:`.
const REPLACED: &str = "CORDBOARD_COMPLETE_WORD";

#[derive(Args)]
#[command(after_help = "To turn it on, add your shell's line to its start-up file:
  bash        eval \"$(cordboard completions bash)\"
  zsh         eval \"$(cordboard completions zsh)\"
  fish        cordboard completions fish | source
  PowerShell  cordboard completions powershell | Out-String | Invoke-Expression")]
pub struct Completions {
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Shell {
    Bash,
    Zsh,
    Fish,
    #[value(alias = "pwsh")]
    Powershell,
}

impl Completions {
    pub async fn run(self, _session: &Session) -> Result<()> {
        let script = match self.shell {
            Shell::Bash => include_str!("scripts/complete.bash"),
            Shell::Zsh => include_str!("scripts/complete.zsh"),
            Shell::Fish => include_str!("scripts/complete.fish"),
            Shell::Powershell => include_str!("scripts/complete.ps1"),
        };
        let mut out = Destination::open(None)?;
        out.write_all(script.replace("PROGRAM", &own_name()?).as_bytes())?;
        out.finish()
    }
}

/// The name that this program was started by, which for a plugin's binary is its own.
fn own_name() -> Result<String> {
    let path = PathBuf::from(env::args_os().next().unwrap_or_default());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.strip_suffix(".exe").unwrap_or(&name);
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "-_.+".contains(letter));
    if !is_plain || name.is_empty() || name.starts_with('-') {
        return Err(refused(format!("a script cannot name the program `{name}`; use letters, digits, - and _")));
    }
    Ok(name.to_owned())
}

/// Answers a shell that is asking for completions, and exits. Otherwise it does nothing.
pub fn answer_shell(command: fn() -> Command) {
    let Some(shell) = env::var(SHELL).ok().and_then(|name| Shell::from_str(&name, true).ok()) else { return };
    let Some(typed) = env::var_os(LINE) else { return };
    let line = Line::split(&typed.to_string_lossy(), if shell == Shell::Powershell { '`' } else { '\\' });
    let replaced = env::var(REPLACED).unwrap_or_default();
    let answer: String = match offer::after(command(), &line.words) {
        Offer::Files => format!("{FILES}\n"),
        Offer::Words(words) if shell == Shell::Bash => {
            words.iter().filter_map(|(word, _)| Some(line.for_bash(&printable(word), &replaced)? + "\n")).collect()
        }
        Offer::Words(words) => {
            words.iter().map(|(word, help)| format!("{}\t{}\n", printable(word), printable(help))).collect()
        }
    };
    let _ = std::io::stdout().write_all(answer.as_bytes());
    process::exit(0);
}
