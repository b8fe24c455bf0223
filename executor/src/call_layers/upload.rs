//! Sends the call's file to the link that the operation answers with.

use std::borrow::Cow;
use std::path::PathBuf;

use cordboard_registry::JsonRef;
use tower::ServiceExt;

use super::Checked;
use super::encode::carries_file;
use crate::client::WeakClient;
use crate::layer::{Inner, layer};
use crate::{Body, Client, Error, Reply};

layer!(UploadLayer(WeakClient) makes Upload: Checked => Reply);

async fn run(client: WeakClient, inner: impl Inner<Checked, Reply>, checked: Checked) -> Result<Reply, Error> {
    match checked.call.upload.clone().filter(|_| !carries_file(&checked.descriptor)) {
        // Boxed, so that the many calls without a file do not carry its state.
        Some(path) => {
            let client = client.upgrade(&checked.call.context)?;
            Box::pin(send_with_file(inner, checked, client, path)).await
        }
        None => inner.oneshot(checked).await,
    }
}

async fn send_with_file(
    inner: impl Inner<Checked, Reply>,
    checked: Checked,
    client: Client,
    path: PathBuf,
) -> Result<Reply, Error> {
    let descriptor = checked.descriptor.clone();
    let name = &descriptor.name;
    let upload = descriptor.upload.as_ref().ok_or_else(|| Error::refused(format!("{name} takes no file to upload")))?;
    // Opened first, so that a missing file leaves nothing half made.
    let file = Body::file(&path)?;
    let context = checked.call.context.clone();
    let reply = inner.oneshot(checked).await?;

    let json = reply.json()?;
    let link = json.view().at(&upload.url).and_then(JsonRef::as_str);
    let link = link.ok_or_else(|| reply.undecodable(format!("has no `{}`, so the file was not sent", upload.url)))?;
    let sent = match &upload.part {
        Some(part) => client.post_form(&link, &[], (part, &path), context).await.map(drop),
        None => {
            let headers = upload.headers.as_ref().and_then(|field| headers(json.view().at(field)?));
            client.put_presigned(&link, &headers.unwrap_or_default(), file, context).await
        }
    };
    sent.map_err(|error| error.during(format!("{name} succeeded, but {} was not uploaded", path.display())))?;
    Ok(reply)
}

/// Most replies give a map, and some a list of `{name, value}`.
fn headers(given: JsonRef<'_>) -> Option<Vec<(Cow<'_, str>, JsonRef<'_>)>> {
    let listed =
        || given.items()?.into_iter().map(|item| Some((item.at("name")?.as_str()?, item.at("value")?))).collect();
    given.members().or_else(listed)
}
