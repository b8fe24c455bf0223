//! Imports a script, which no operation does: it is posted as a form, and then looked up by its name.

use std::path::Path;
use std::sync::Arc;

use cordboard_executor::internal::SendHook;
use cordboard_executor::{Call, Client, Error, ErrorKind};
use cordboard_registry::{JsonRef, Params};

use crate::clock;
use crate::context::RunContext;
use crate::journal::Attempt;
use crate::plan::Form;

/// Posts the form, and waits until the platform has read it. An error of the kind `JobFailed` means that nothing
/// was changed.
pub async fn post(
    client: &Client,
    context: &RunContext,
    attempt: &Arc<Attempt>,
    form: &Form,
    file: &Path,
) -> Result<(), Error> {
    let unchanged = |error: Error| Error::new(ErrorKind::JobFailed, error.to_string());
    attempt.before_send()?;
    let reply = client.upload_form(&form.route, &form.fields, file).await.map_err(|error| {
        let is_refused =
            error.kind() == ErrorKind::Refused || error.status().is_some_and(|status| status.is_client_error());
        if is_refused { unchanged(error) } else { error }
    })?;
    let id = reply.json()?.view().at("correlationId").map(JsonRef::to_owned);
    let (poll, mut wait, at) = (Call::new(&form.status, Params::new().with("uploadId", id)), None, clock::now());
    loop {
        let status = client.execute(poll.clone()).await?.json()?;
        if status.view().at("succeeded").is_some_and(|own| own.text() == "true") {
            return Ok(());
        } else if !context.pause(&mut wait, at).await? {
            let message = status.view().at("message").and_then(JsonRef::as_str).unwrap_or("no reason was given".into());
            return Err(Error::new(ErrorKind::UnknownOutcome, format!("the upload has not succeeded: {message}")));
        }
    }
}
