//! Why a handler, or a call that it made, failed.

use std::error::Error;
use std::fmt;

use crate::Refusal;

/// A handler's error. One that came from a call keeps its status and correlation id on the way out.
#[derive(Debug)]
pub struct Failure(Cause);

#[derive(Debug)]
enum Cause {
    Refused(String),
    Conflict(String),
    Failed(String, Option<Box<dyn Error + Send + Sync>>),
    Call { error: Box<dyn Error + Send + Sync>, status: Option<u16>, is_final: bool },
}

impl Failure {
    /// What was asked for is wrong.
    pub fn refused(message: impl Into<String>) -> Self {
        Self(Cause::Refused(message.into()))
    }

    /// Someone else has changed what was to be changed.
    pub fn conflict(message: impl Into<String>) -> Self {
        Self(Cause::Conflict(message.into()))
    }

    /// The work could not be done.
    pub fn failed(message: impl Into<String>) -> Self {
        Self(Cause::Failed(message.into(), None))
    }

    /// The work could not be done, because of another error. That is its `source()`, and is not in its message.
    pub fn caused_by(message: impl Into<String>, source: impl Error + Send + Sync + 'static) -> Self {
        Self(Cause::Failed(message.into(), Some(Box::new(source))))
    }

    /// The HTTP status, if the platform answered.
    pub fn status(&self) -> Option<u16> {
        if let Cause::Call { status, .. } = self.0 { status } else { None }
    }

    /// Whether every later call would fail too, as after a cancellation or a failed sign-in. A handler that
    /// carries on past one item's failure should stop at this.
    pub fn is_final(&self) -> bool {
        matches!(self.0, Cause::Call { is_final: true, .. })
    }

    #[doc(hidden)]
    pub fn of_call(error: Box<dyn Error + Send + Sync>, status: Option<u16>, is_final: bool) -> Self {
        Self(Cause::Call { error, status, is_final })
    }

    #[doc(hidden)]
    pub fn call_error<E: Error + 'static>(&self) -> Option<&E> {
        if let Cause::Call { error, .. } = &self.0 { error.downcast_ref() } else { None }
    }

    #[doc(hidden)]
    pub fn is_refusal(&self) -> bool {
        matches!(self.0, Cause::Refused(_))
    }

    #[doc(hidden)]
    pub fn is_conflict(&self) -> bool {
        matches!(self.0, Cause::Conflict(_))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Refused(message) | Cause::Conflict(message) | Cause::Failed(message, _) => {
                formatter.write_str(message)
            }
            Cause::Call { error, .. } => error.fmt(formatter),
        }
    }
}

impl Error for Failure {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match &self.0 {
            Cause::Failed(_, Some(source)) => Some(&**source),
            // The call's error is displayed as this one, so its source is this one's.
            Cause::Call { error, .. } => error.source(),
            _ => None,
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::refused(refusal.to_string())
    }
}
