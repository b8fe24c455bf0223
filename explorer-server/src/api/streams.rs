//! Runs that take a while: every page of a list, a job, and notifications.

use axum::body::Bytes;
use axum::extract::State;
use axum::response::Response;
use cordboard_executor::{Error, Items, Notification};
use cordboard_registry::Json;
use cordboard_runs::{Journals, Recording};

use super::event_words;
use super::posted::PostedCall;
use super::request::read;
use super::state::{Shared, Target};
use crate::files::Content;
use crate::lines::{self, Lines};
use crate::respond::Answer;

pub async fn pages(Target(org): Target, PostedCall { call, folder }: PostedCall) -> Response {
    lines::respond(|lines, context| async move {
        let _folder = folder;
        send_items(org.client.with_context(context).walk(call), &lines).await
    })
}

pub async fn job(State(server): Shared, Target(org): Target, PostedCall { call, folder }: PostedCall) -> Response {
    lines::respond(|lines, context| async move {
        let name = call.name.clone();
        let client = org.client.with_context(context);
        let recording = org.journals.as_ref().map(|folder| Journals::at(folder).record(&client, &name));
        let job = recording.as_ref().map_or(&client, Recording::client).run_job(call).await;
        if let Some(run) = recording.and_then(Recording::finish) {
            lines.send("run", run.into()).await;
        }
        let job = job?;
        drop(folder);
        for link in job.links() {
            let last_segment = link.split('?').next().and_then(|path| path.rsplit('/').next());
            let file_name = last_segment.filter(|segment| segment.contains('.')).unwrap_or(&name).to_owned();
            lines.send("file", server.files.hold(&file_name, Content::Link(org.client.clone(), link))).await;
        }
        send_items(job.results_then_shortfall(), &lines).await
    })
}

/// A line a page. Items that came before a failure are sent before it is.
async fn send_items(mut items: Items, lines: &Lines) -> Result<(), Error> {
    let mut page = Vec::new();
    while let Some(item) = items.try_next().await? {
        page.push(item);
        if !items.has_ready() {
            lines.send("items", Json::array(std::mem::take(&mut page))).await;
        }
    }
    Ok(())
}

pub async fn events(Target(org): Target, body: Bytes) -> Answer {
    let topics: Vec<String> = read(&body, "a list of topics")?;
    Ok(lines::respond(|lines, context| async move {
        let mut notifications = org.client.with_context(context).listen(topics);
        while let Some(notification) = notifications.try_next().await? {
            match notification {
                Notification::Event(event) => {
                    let words = event_words::describe(org.client.registry().kinds(), &event);
                    lines.send_all([("event", event.json), ("words", words.into())]).await;
                }
                Notification::Gap { reason, .. } => lines.send("gap", reason.into()).await,
                _ => {}
            }
        }
        Ok(())
    }))
}
