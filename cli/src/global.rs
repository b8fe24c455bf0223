//! The flags that every command takes.

use clap::{ArgAction, Args};

#[derive(Args)]
#[command(next_help_heading = "Connection")]
pub struct Global {
    /// Use this profile, ours or gc's, and ignore the environment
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
    /// Log requests to stderr; repeat for more. No secret or body is ever logged
    #[arg(short, long, global = true, action = ArgAction::Count)]
    pub verbose: u8,
}
