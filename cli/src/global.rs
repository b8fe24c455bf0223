//! The flags that every command takes.

use clap::{ArgAction, Args, ValueEnum};
use cordboard_files::{Encoding, UnknownEncoding};

#[derive(Args)]
#[command(next_help_heading = "Connection")]
pub struct Global {
    /// Use this profile, ours or gc's, and ignore the environment. With a,b a read runs on each, and a write is planned for each
    #[arg(long, global = true, value_name = "NAME")]
    pub profile: Option<String>,
    /// The region, such as eu-central-1 or mypurecloud.de
    #[arg(long, global = true)]
    pub region: Option<String>,
    /// Run against a fresh, made-up org in this process
    #[arg(long, global = true)]
    pub sandbox: bool,
    /// Refuse anything but reads
    #[arg(long, global = true)]
    pub read_only: bool,
    /// Send a body's key though it looks like a misspelling of a known one
    #[arg(long, global = true)]
    pub allow_unknown_keys: bool,
    /// The time allowed for each attempt, or for a transfer's silence
    #[arg(long, global = true, value_name = "MS", default_value_t = 16_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub timeout: u32,
    /// Allow plain http to a host other than this machine
    #[arg(long, global = true)]
    pub allow_http: bool,
    /// The zone of times that have no offset, such as Europe/Lisbon [default: the profile's; for a read, else this machine's]
    #[arg(long, global = true, value_name = "ZONE", value_parser = time_zone, help_heading = "Input")]
    pub time_zone: Option<String>,
    /// The encoding of text files that have no byte order mark, such as windows-1252 [default: utf-8]
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding, help_heading = "Input")]
    pub encoding: Option<String>,
    /// A name for this run, by which `undo` and `resume` find it
    #[arg(long, global = true, value_name = "NAME", value_parser = label, help_heading = "Input")]
    pub label: Option<String>,
    /// How notes, warnings, a run's summary and any error are written to stderr
    #[arg(long, global = true, value_name = "FORMAT", default_value = "text")]
    pub messages: Messages,
    /// Log requests to stderr; repeat for more. No secret or body is ever logged
    #[arg(short, long, global = true, action = ArgAction::Count)]
    pub verbose: u8,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Messages {
    /// For people
    Text,
    /// One JSON object a line, with no progress bar and no prompt
    Json,
}

impl Global {
    pub fn encoding(&self) -> Encoding {
        self.encoding.as_deref().and_then(|label| label.parse().ok()).unwrap_or_default()
    }
}

fn encoding(label: &str) -> Result<String, UnknownEncoding> {
    label.parse().map(|_: Encoding| label.into())
}

fn label(text: &str) -> Result<String, &'static str> {
    let is_plain = (1..=100).contains(&text.trim().chars().count()) && !text.contains(char::is_control);
    is_plain.then(|| text.trim().into()).ok_or("a label is one line of 1 to 100 characters")
}

fn time_zone(name: &str) -> Result<String, &'static str> {
    jiff::tz::TimeZone::get(name)
        .map(|_| name.into())
        .map_err(|_| "the time zone is not known; give one such as Europe/Lisbon")
}
