//! Turns an outcome into a last message and an exit code.

use std::fmt;
use std::io;
use std::process::ExitCode;

use cordboard::registry::DuplicateName;
use cordboard::{Error, ErrorKind, Json, Refusal, Remedy};

use crate::advice;
use crate::console::{say, say_json};

const FAILED: u8 = 1;
const REFUSED: u8 = 2;
const NOT_SIGNED_IN: u8 = 3;
const IN_PART: u8 = 4;
const DIFFERS: u8 = 5;

const HOW_TO_SIGN_IN: &str = "set GENESYSCLOUD_OAUTHCLIENT_ID and GENESYSCLOUD_OAUTHCLIENT_SECRET, or \
    GENESYSCLOUD_ACCESS_TOKEN; or run `cordboard login`; or pass --sandbox to try it on made-up data";

/// Context for an error that came after some of the work was done.
#[derive(Debug)]
pub struct InPart(pub String);

impl fmt::Display for InPart {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// What `diff --exit-code` ends in when it has printed differences. It is no error, and has no message.
#[derive(Debug)]
pub struct Differs;

impl fmt::Display for Differs {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("differences found")
    }
}

impl std::error::Error for Differs {}

pub fn refused(message: impl Into<String>) -> anyhow::Error {
    Error::refused(message).into()
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn report(outcome: anyhow::Result<()>) -> ExitCode {
    let Some(error) = outcome.err().filter(|error| !is_closed_pipe(error)) else { return ExitCode::SUCCESS };
    if error.is::<Differs>() {
        return ExitCode::from(DIFFERS);
    }
    say_error(&error);
    code_of(&error).into()
}

pub fn say_error(error: &anyhow::Error) {
    if say_json("error", || as_json(error)) {
        return;
    }
    say(format_args!("error: {}", advice::explain(error)));
    let ours = error.downcast_ref::<Error>();
    if let Some(details) = ours.and_then(Error::details) {
        say(format_args!("details: {}", details.view().compact()));
    }
    if ours.and_then(Error::remedy) == Some(&Remedy::SignIn) {
        say(format_args!("hint: {HOW_TO_SIGN_IN}"));
    }
}

/// As a `batch` line has it, with the whole message and the exit code.
fn as_json(error: &anyhow::Error) -> Json {
    let code = code_of(error);
    let kind = match code {
        IN_PART => ErrorKind::InPart.as_str(),
        REFUSED => ErrorKind::Refused.as_str(),
        _ => "failed",
    };
    let own = error.downcast_ref().map_or_else(|| Json::object([("kind", kind.into())]), Error::to_json);
    let more = [("message", advice::explain(error).into()), ("exitCode", u16::from(code).into())];
    more.into_iter().fold(own, |all, (key, value)| all.with_member(&[key], value).unwrap_or(all))
}

pub fn is_in_part(error: &anyhow::Error) -> bool {
    code_of(error) == IN_PART
}

fn code_of(error: &anyhow::Error) -> u8 {
    match error.downcast_ref::<Error>().map(Error::kind) {
        _ if error.is::<InPart>() => IN_PART,
        Some(ErrorKind::AwaitingApproval | ErrorKind::Conflict | ErrorKind::InPart) => IN_PART,
        Some(ErrorKind::NotSignedIn) => NOT_SIGNED_IN,
        Some(ErrorKind::Refused) => REFUSED,
        _ if error.is::<Refusal>() || error.is::<DuplicateName>() => REFUSED,
        _ => FAILED,
    }
}
