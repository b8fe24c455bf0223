//! Joins the errors of `cordboard-sheets`, which does not know the executor, to those of a run.

use cordboard_executor::Error;

/// A sheet that cannot be read, as a refusal with the same remedy.
pub fn sheet_refusal(cause: cordboard_sheets::Error) -> Error {
    let mut error = Error::refused(cause.to_string());
    if let Some(remedy) = cause.remedy() {
        error = error.with_remedy(remedy.clone());
    }
    error.with_source(cause)
}
