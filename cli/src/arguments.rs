//! The commands.

use std::ffi::OsStr;

use anyhow::Result;
use clap::{Args, FromArgMatches, Parser, Subcommand};

use crate::commands::{
    apply, batch, bulk, call, completions, describe, diff, doctor, explore, extract, get, history, kinds, list, listen,
    login, logout, mcp, new_area, openapi, permissions, profile, promote, resume, sandbox, serve, set, snapshot, spec,
    sync, undo, upload, uses,
};
use crate::exit::refused;
use crate::global::Global;
use crate::output::OutputOptions;
use crate::session::Session;

const EXIT_CODES: &str = "Exit codes: 0 done, 1 the platform or network failed, 2 refused before sending, 3 not signed in, 4 finished in part, 5 differences found.";

/// Run any operation of the Genesys Cloud Platform API. With no command, open the explorer.
#[derive(Parser)]
#[command(name = "cordboard", version, after_help = EXIT_CODES)]
pub struct Arguments {
    #[command(flatten)]
    pub global: Global,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find and run operations in a browser (the default)
    Explore(explore::Explore),
    /// List or search the operations
    List(list::List),
    /// Show an operation's parameters, permissions and schemas
    Describe(describe::Describe),
    /// List the kinds of object, such as user and queue
    Kinds(kinds::Kinds),
    /// Print one object by its name, or all of a kind
    Get(Box<get::Get>),
    /// Change fields of one object, by its name
    Set(Box<set::Set>),
    /// Run one operation
    Call(Box<call::CallCommand>),
    /// Run one operation for each JSON line on stdin
    Batch(batch::Batch),
    /// Run one operation for each row of a spreadsheet, or once, planned and journaled
    Bulk(Box<bulk::Bulk>),
    /// Send a saved plan
    Apply(Box<apply::Apply>),
    /// Finish a run that was interrupted, or that failed part way
    Resume(Box<resume::Resume>),
    /// Reverse a journaled run
    Undo(Box<undo::Undo>),
    /// List the journaled runs
    History(Box<history::History>),
    /// Write an org's configuration as files
    Snapshot(Box<snapshot::Snapshot>),
    /// Compare snapshots, files and orgs
    Diff(Box<diff::Diff>),
    /// Make the org match a snapshot, a file or another org
    Promote(Box<promote::Promote>),
    /// Keep the objects of a kind in line with a sheet
    Sync(Box<sync::Sync>),
    /// List what refers to an object
    Uses(Box<uses::Uses>),
    /// Keep a folder of flat daily tables of conversations up to date
    Extract(Box<extract::Extract>),
    /// Print live events, one a line
    Listen(listen::Listen),
    /// Post a file as a multipart form, such as a contact list or a script
    Upload(upload::Upload),
    /// Sign in, and keep the token for later runs
    Login(login::Login),
    /// Revoke the kept token, and forget it
    Logout,
    /// Check the region, the proxy, the sign-in, the clock, scopes and permissions
    Doctor(Box<doctor::Doctor>),
    /// Manage the profiles of your orgs
    #[command(subcommand)]
    Profile(profile::ProfileCommand),
    /// Serve a made-up org for any client to test against
    Sandbox(sandbox::SandboxCommand),
    /// Give the least permissions and scopes for operations, or for a past run
    Permissions(Box<permissions::Permissions>),
    /// Serve the operations to an MCP client, over stdio
    Mcp(Box<mcp::Mcp>),
    /// Serve the explorer to a team, each signed in as themselves
    Serve(Box<serve::Serve>),
    /// Print OpenAPI 3.1 for the explorer's HTTP API, or for areas
    Openapi(Box<openapi::Openapi>),
    /// Add another service's API description, or fetch and compare the platform's newest
    Spec(Box<spec::Spec>),
    /// Write a plugin crate that adds an area
    NewArea(Box<new_area::NewArea>),
    /// Print the script that completes commands, operations and parameters in a shell
    Completions(Box<completions::Completions>),
}

/// The threads that work beside the one which prints.
pub enum Workers {
    /// Starting threads is a tenth of a single call's time.
    None,
    /// It fetches the pages ahead. More would only spread the same work, and its memory, wider.
    One,
    EachCore,
}

impl Arguments {
    /// The commands that scripts run many times are parsed alone, since building all the others is a tenth of a call's
    /// time. Help and mistakes go through the whole parser.
    pub fn from_env() -> Result<Self, clap::Error> {
        let alone = match std::env::args_os().nth(1).as_deref().and_then(OsStr::to_str) {
            Some("batch") => Self::parse_alone(Command::Batch),
            Some("call") => Self::parse_alone(Command::Call),
            Some("get") => Self::parse_alone(Command::Get),
            Some("set") => Self::parse_alone(Command::Set),
            _ => None,
        };
        alone.map_or_else(Self::try_parse, Ok)
    }

    fn parse_alone<A: Args>(command: fn(A) -> Command) -> Option<Self> {
        let parser = Global::augment_args(A::augment_args(clap::Command::new("cordboard")));
        let mut matches = parser.try_get_matches_from(std::env::args_os().skip(1)).ok()?;
        let global = Global::from_arg_matches_mut(&mut matches).ok()?;
        Some(Self { global, command: Some(command(A::from_arg_matches_mut(&mut matches).ok()?)) })
    }
}

impl Command {
    pub fn workers(&self) -> Workers {
        match self {
            Self::Call(call) if call.gives_items() => Workers::One,
            Self::Get(get) if get.gives_items() => Workers::One,
            Self::Explore(_)
            | Self::Extract(_)
            | Self::Listen(_)
            | Self::Sandbox(_)
            | Self::Mcp(_)
            | Self::Serve(_) => Workers::EachCore,
            _ => Workers::None,
        }
    }

    /// Whether it can begin a run that the history lists.
    fn begins_runs(&self, session: &Session) -> bool {
        match self {
            Self::Call(call) => call.is_task(session),
            Self::Apply(_) | Self::Batch(_) | Self::Bulk(_) | Self::Promote(_) | Self::Set(_) | Self::Sync(_) => true,
            _ => false,
        }
    }

    /// Whether a profile matters to it.
    pub fn connects(&self) -> bool {
        !matches!(self, Self::List(_) | Self::Describe(_) | Self::Kinds(_) | Self::Completions(_))
    }

    /// Readies it to run as one of several profiles. The result is its output, and whether that is always data.
    pub fn for_profile(&mut self, session: &Session, name: &str) -> Result<(&mut OutputOptions, bool)> {
        Ok(match self {
            Self::Call(command) => command.for_profile(session, name)?,
            Self::Get(command) => (&mut command.output, true),
            Self::Set(command) => (command.for_profile(name), false),
            Self::Bulk(command) => (command.for_profile(name), false),
            Self::Undo(command) => (command.for_profile(name), false),
            Self::Promote(command) => (command.for_profile(name), false),
            Self::Sync(command) => (command.for_profile(name), false),
            _ => {
                return Err(refused(
                    "this command takes one profile; call, get, set, bulk, sync, promote and undo take several",
                ));
            }
        })
    }

    pub async fn run(self, session: &Session) -> Result<()> {
        if session.global.label.is_some() && !self.begins_runs(session) {
            return Err(crate::exit::refused(
                "--label names a run, which only set, bulk, sync, promote, apply and tasks begin",
            ));
        }
        match self {
            Self::Explore(command) => command.run(session).await,
            Self::List(command) => command.run(session),
            Self::Describe(command) => command.run(session),
            Self::Kinds(command) => command.run(session),
            Self::Get(command) => command.run(session).await,
            Self::Call(command) => command.run(session).await,
            Self::Batch(command) => command.run(session).await,
            Self::Extract(command) => command.run(session).await,
            Self::Listen(command) => command.run(session).await,
            Self::Upload(command) => command.run(session).await,
            Self::Login(command) => command.run(session).await,
            Self::Bulk(command) => command.run(session).await,
            Self::Set(command) => command.run(session).await,
            Self::Apply(command) => command.run(session).await,
            Self::Resume(command) => command.run(session).await,
            Self::Undo(command) => command.run(session).await,
            Self::History(command) => command.run(session).await,
            Self::Snapshot(command) => command.run(session).await,
            Self::Diff(command) => command.run(session).await,
            Self::Promote(command) => command.run(session).await,
            Self::Doctor(command) => command.run(session).await,
            Self::Sync(command) => command.run(session).await,
            Self::Uses(command) => command.run(session).await,
            Self::Permissions(command) => command.run(session).await,
            Self::Mcp(command) => command.run(session).await,
            Self::Serve(command) => command.run(session).await,
            Self::Openapi(command) => command.run(session).await,
            Self::Spec(command) => command.run(session).await,
            Self::NewArea(command) => command.run(session).await,
            Self::Completions(command) => command.run(session).await,
            Self::Logout => logout::run(session).await,
            Self::Profile(command) => command.run(session),
            Self::Sandbox(command) => command.run(session).await,
        }
    }
}
