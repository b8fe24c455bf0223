//! Sends the requests of an edit.

use cordboard_executor::internal::Caller;
use cordboard_executor::{Error, Reply};
use cordboard_registry::{Descriptor, FieldPath, Json, JsonKind, JsonRef, ObjectView, Params, WriteRule};
use http::StatusCode;

use super::requests::Request;
use crate::{calls, read};

/// How far an edit got.
#[derive(Default)]
pub struct Sent {
    /// The reply to the last update that was applied, or else to the last other request.
    pub reply: Option<Reply>,
    /// The object as the replies show it, if they do.
    pub left: Option<Json>,
    /// Why the requests after those were not applied.
    pub error: Option<Error>,
}

/// One object, and the operation that edits it.
pub struct Target<'a> {
    pub caller: &'a dyn Caller,
    pub write: &'a Descriptor,
    pub view: &'a ObjectView,
    /// With ids for names. Any body is replaced.
    pub params: &'a Params,
}

impl Target<'_> {
    pub async fn send(&self, requests: Vec<Request>) -> Sent {
        let mut sent = Sent::default();
        for request in requests {
            if let Err(error) = self.send_one(request, &mut sent).await {
                let is_partial = sent.reply.is_some();
                sent.error = Some(if is_partial { error.during("only part of the edit was made") } else { error });
                break;
            }
        }
        sent
    }

    async fn send_one(&self, request: Request, sent: &mut Sent) -> Result<(), Error> {
        let registry = self.caller.registry();
        match request {
            Request::Update(mut body) => {
                if sent.reply.is_some() {
                    body = self.with_latest_version(body, sent.left.as_ref()).await?;
                }
                let params = calls::escape_ids(registry, self.write, self.params).with("body", body.clone());
                let reply = self.caller.send(&self.write.name, params).await?;
                let comes_early = reply.status() == StatusCode::ACCEPTED
                    || self.view.rules().any(|rule| *rule == WriteRule::Asynchronous);
                let shown = reply.as_json().filter(|json| json.kind() == body.view().kind() && !comes_early);
                sent.left = shown.map(|shown| read::from_reply(self.view, &shown.to_owned(), Some(&body)));
                sent.reply = Some(reply);
            }
            Request::SetBy { call, field, value } => {
                let id =
                    if value.view().kind() == JsonKind::Object { value.view().at("id") } else { Some(value.view()) };
                let fill = |name: &str| match name {
                    "value" => id.map(JsonRef::to_owned),
                    _ => calls::object_id(self.write, self.params),
                };
                let request = calls::from_template(registry, call, fill)?;
                let reply = self.caller.send(&request.operation.name, request.params).await?;
                sent.left = sent.left.take().and_then(|left| field.set(left.view(), &value));
                sent.reply.get_or_insert(reply);
            }
        }
        Ok(())
    }

    /// From the last reply where that has it, since a read may trail the write.
    async fn with_latest_version(&self, mut body: Json, left: Option<&Json>) -> Result<Json, Error> {
        let fields: Vec<FieldPath> = ObjectView::version_fields(&self.view.shape).collect();
        for field in fields {
            if field.get(body.view()).is_none() {
                continue;
            }
            let version = match left.and_then(|left| field.pick(left.view())) {
                Some(version) => Some(version),
                None => field.pick(read::object(self.caller, self.view, self.params).await?.view()),
            };
            body = version.and_then(|version| field.set(body.view(), &version)).unwrap_or(body);
        }
        Ok(body)
    }
}

/// Whether the platform refused a write because the object had changed since it was read.
pub fn is_stale_version(view: &ObjectView, error: &Error) -> bool {
    let Some(status) = error.status().map(|status| status.as_u16()) else { return false };
    let is_declared = view.rules().any(|rule| match rule {
        WriteRule::StaleVersion { statuses, code } => statuses.contains(&status) && error.code() == Some(code),
        _ => false,
    });
    is_declared || status == 409 || (status == 400 && error.message().contains("does not match the current version"))
}
