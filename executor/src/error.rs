//! The one error type.

use std::error::Error as StdError;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use cordboard_registry::{DuplicateName, Json, Refusal, Remedy};
use http::StatusCode;
use tower::BoxError;

/// Why a call failed. It prints as one message that names the cause, and never holds a secret.
///
/// `source` gives the underlying error, such as an `io::Error`, unless that could quote a secret.
#[derive(Clone, Debug)]
pub struct Error(pub(crate) Box<Parts>);

#[derive(Clone, Debug)]
pub(crate) struct Parts {
    pub kind: ErrorKind,
    pub message: String,
    pub status: Option<StatusCode>,
    pub code: Option<String>,
    pub correlation_id: Option<String>,
    pub body: Option<Json>,
    pub fault: Option<Fault>,
    pub was_applied: bool,
    pub refusal: Option<Refusal>,
    pub remedy: Option<Remedy>,
    pub source: Option<Arc<dyn StdError + Send + Sync>>,
}

/// How far a failed attempt got, which decides whether it may be repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NothingSent,
    MaybeSent,
}

/// The sorts of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The call or the configuration is wrong, and the request was not sent.
    Refused,
    /// There is no token, signing in failed, or the platform rejected the token.
    NotSignedIn,
    /// The platform answered with an error.
    Api,
    /// The connection failed.
    Network,
    /// An attempt, or a job's deadline, ran out of time.
    Timeout,
    /// A request that must not be repeated may or may not have been applied.
    UnknownOutcome,
    /// The platform answered with success, but not in the expected form.
    Decode,
    /// A job ended in failure.
    JobFailed,
    /// A job rests until someone approves it.
    AwaitingApproval,
    /// The caller cancelled.
    Cancelled,
    /// A local file could not be read or written.
    File,
    /// Only part was done: a task failed after some of its writes, a job left some of its work undone, or a list is incomplete.
    InPart,
    /// Someone changed what a plan changes, after it was made. The write was not sent.
    Conflict,
}

impl ErrorKind {
    /// The stable word that `batch` and the explorer print.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Refused => "refused",
            Self::NotSignedIn => "not_signed_in",
            Self::Api => "api",
            Self::Network => "network",
            Self::Timeout => "timeout",
            Self::UnknownOutcome => "unknown_outcome",
            Self::Decode => "decode",
            Self::JobFailed => "job_failed",
            Self::AwaitingApproval => "awaiting_approval",
            Self::Cancelled => "cancelled",
            Self::File => "file",
            Self::InPart => "in_part",
            Self::Conflict => "conflict",
        }
    }
}

impl Error {
    /// An error of your own, for a layer to return.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Parts {
            kind,
            message,
            status: None,
            code: None,
            correlation_id: None,
            body: None,
            fault: None,
            was_applied: false,
            refusal: None,
            remedy: None,
            source: None,
        }))
    }

    /// A refusal: nothing was sent.
    pub fn refused(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Refused, message)
    }

    /// Which sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The message, without the status and correlation id.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The HTTP status, if the platform answered.
    pub fn status(&self) -> Option<StatusCode> {
        self.0.status
    }

    /// The platform's code, such as `not.found`, or SCIM's `scimType`, or OAuth's `error`.
    pub fn code(&self) -> Option<&str> {
        self.0.code.as_deref()
    }

    /// The id that the platform's support asks for.
    pub fn correlation_id(&self) -> Option<&str> {
        self.0.correlation_id.as_deref()
    }

    /// The platform's `details`, which name the fields at fault.
    pub fn details(&self) -> Option<Json> {
        self.body()?.view().at("details").filter(|details| details.compact() != "[]").map(|details| details.to_owned())
    }

    /// The JSON that the platform answered with: an error body, a job's last status, or a reply that did not decode.
    pub fn body(&self) -> Option<&Json> {
        self.0.body.as_ref()
    }

    /// The typed reason, if the registry refused the call.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.0.refusal.as_ref()
    }

    /// What the caller can change to get past this. The message leaves it out.
    pub fn remedy(&self) -> Option<&Remedy> {
        self.0.remedy.as_ref()
    }

    /// Whether the platform carried out a write, and only its reply could not be had.
    #[doc(hidden)]
    pub fn was_applied(&self) -> bool {
        self.0.was_applied
    }

    /// The same error, with a way past it.
    pub fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.0.remedy = Some(remedy);
        self
    }

    /// Moves the remedy into the message, as `advice` words it. `None` leaves the message as it is.
    #[doc(hidden)]
    pub fn with_advice(mut self, advice: impl FnOnce(&Remedy) -> Option<String>) -> Self {
        if let Some(advice) = self.0.remedy.as_ref().and_then(advice) {
            self.0.message = format!("{}; {advice}", self.0.message);
            self.0.remedy = None;
        }
        self
    }

    /// The same error, with the underlying one. The message should name the cause already.
    pub fn with_source(mut self, source: impl Into<BoxError>) -> Self {
        let source: BoxError = source.into();
        self.0.source = Some(Arc::from(source));
        self
    }

    /// `{kind, message, status?, code?, details?, correlationId?}`, as `batch` and the explorer print it.
    pub fn to_json(&self) -> Json {
        let members = [
            ("kind", Some(self.kind().as_str().into())),
            ("message", Some(self.message().into())),
            ("status", self.status().map(|status| status.as_u16().into())),
            ("code", self.code().map(Into::into)),
            ("details", self.details()),
            ("correlationId", self.correlation_id().map(Into::into)),
        ];
        Json::object(members.into_iter().filter_map(|(key, value)| Some((key, value?))))
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "cancelled")
    }

    /// An [`ErrorKind::File`] that reads `cannot ACTION PATH: CAUSE`.
    #[doc(hidden)]
    pub fn file(action: &str, path: &Path, cause: impl Into<BoxError>) -> Self {
        let cause: BoxError = cause.into();
        Self::new(ErrorKind::File, format!("cannot {action} {}: {cause}", path.display())).with_source(cause)
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn with_fault(mut self, fault: Option<Fault>) -> Self {
        self.0.fault = fault;
        self
    }

    pub(crate) fn with_body(mut self, body: Json) -> Self {
        self.0.body = Some(body);
        self
    }

    /// Adds a sentence to the message.
    pub(crate) fn and(mut self, more: impl fmt::Display) -> Self {
        self.0.message = format!("{}. {more}", self.0.message.trim_end_matches('.'));
        self
    }

    /// The same error, with what was going on before its message.
    pub fn during(mut self, activity: impl fmt::Display) -> Self {
        self.0.message = format!("{activity}: {}", self.0.message);
        self
    }

    /// For a write that is done, and must not look like one that could be tried again.
    pub(crate) fn of_unfetched_result(self) -> Self {
        let mut error = self.with_kind(ErrorKind::Decode).with_fault(None);
        error.0.was_applied = true;
        error.during("the call succeeded, but its result could not be fetched").and("It has been applied")
    }

    /// For a request that must not be repeated, and may have arrived.
    pub(crate) fn of_unknown_outcome(self) -> Self {
        self.with_kind(ErrorKind::UnknownOutcome).with_fault(None).and(
            "The outcome is unknown: it may have been applied, so it was not sent again. Check before you repeat it",
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message())?;
        // A failed login is exactly `[error] description`.
        let Some(status) = self.status().filter(|_| !self.message().starts_with('[')) else { return Ok(()) };
        write!(formatter, " (HTTP {}", status.as_u16())?;
        self.code().map_or(Ok(()), |code| write!(formatter, " {code}"))?;
        self.correlation_id().map_or(Ok(()), |id| write!(formatter, ", correlation id {id}"))?;
        formatter.write_str(")")
    }
}

impl StdError for Error {
    fn source(&self) -> Option<&(dyn StdError + 'static)> {
        self.0.source.as_deref().map(|source| source as &(dyn StdError + 'static))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let mut error = Self::refused(refusal.to_string());
        error.0.remedy = refusal.remedy();
        error.0.refusal = Some(refusal);
        error
    }
}

impl From<DuplicateName> for Error {
    fn from(duplicate: DuplicateName) -> Self {
        Self::refused(duplicate.to_string())
    }
}
