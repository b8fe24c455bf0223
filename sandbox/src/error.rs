//! Why a sandbox did not start, and why it refused a request.

use std::io;
use std::path::PathBuf;

use http::StatusCode;

/// Why a sandbox could not start, or could not save its org.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SandboxError {
    /// An option has a value that makes no sense.
    #[error("{option} must be {range}")]
    OutOfRange {
        /// The option, in words.
        option: &'static str,
        /// What it may be.
        range: &'static str,
    },
    /// The data file cannot be read or written.
    #[error("cannot use the data file {}", path.display())]
    Io {
        /// The data file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// The data file is damaged, newer than this program, or something else altogether. It is left alone.
    #[error("the data file {} {problem}; it was left as it is", path.display())]
    Unreadable {
        /// The data file.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },
    /// Another sandbox has the data file.
    #[error("the data file {} is in use by another sandbox; stop that one, or name another file", path.display())]
    InUse {
        /// The data file.
        path: PathBuf,
    },
}

/// The sandbox dropped the connection, as [`Faults::drop_rate`](crate::Faults::drop_rate) asks. The request may
/// have been carried out.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the sandbox dropped the connection")]
#[non_exhaustive]
pub struct ConnectionDropped;

/// A refusal, which is sent as the platform's `ErrorBody`.
#[derive(Debug)]
pub(crate) struct ApiError {
    pub status: StatusCode,
    pub code: &'static str,
    pub message: String,
}

/// The status and code with which a rule refuses.
#[derive(Clone, Copy)]
pub(crate) struct ErrorCode(pub StatusCode, pub &'static str);

pub(crate) const fn bad_request(code: &'static str) -> ErrorCode {
    ErrorCode(StatusCode::BAD_REQUEST, code)
}

pub(crate) const fn conflict(code: &'static str) -> ErrorCode {
    ErrorCode(StatusCode::CONFLICT, code)
}

impl ErrorCode {
    pub fn error(self, message: impl Into<String>) -> ApiError {
        ApiError::new(self.0, self.1, message)
    }

    /// Refuses if the condition holds.
    pub fn when(self, condition: bool, message: &str) -> Answer<()> {
        if condition { Err(self.error(message)) } else { Ok(()) }
    }
}

pub(crate) type Answer<T = serde_json::Value> = Result<T, ApiError>;

impl ApiError {
    pub fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into() }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad.request", message)
    }

    pub fn invalid(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, message)
    }

    pub fn conflict(message: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, "request.conflict", message)
    }

    pub fn too_large(limit: usize) -> Self {
        let message = format!("The body is larger than the limit of {limit} bytes.");
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "request.entity.too.large", message)
    }

    pub fn not_found(path: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not.found", format!("There is nothing at {path}."))
    }
}
