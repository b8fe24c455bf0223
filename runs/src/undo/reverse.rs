//! Reverses one write, after checking that its object is still as the write left it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use cordboard_executor::{Call, Client, Error, ErrorKind};
use cordboard_registry::{Descriptor, Json, JsonRef, Members, Params, Place};

use crate::handling::{Created, WayBack};
use crate::members;
use crate::object::{Reader, completed, differences, edited, holds, restoring, route_params, same};
use crate::state::{State, lock};
use crate::write::Record;

pub struct Reverser {
    pub client: Client,
    pub state: Arc<State>,
    /// The ids of writes that could not be undone. What the run created among them is not deleted.
    pub left_alone: Mutex<HashSet<String>>,
}

pub enum Verdict {
    Reversed,
    AlreadyBack,
    LeftAlone(String),
}

/// A data table's row has a key in place of an id.
pub fn created_id(reply: &Json) -> Option<JsonRef<'_>> {
    ["id", "key"].into_iter().find_map(|field| reply.view().at(field))
}

fn field<'a>(object: Option<&'a Json>, name: &str) -> Option<JsonRef<'a>> {
    object.map(Json::view).and_then(|object| if name.is_empty() { Some(object) } else { object.member(name) })
}

/// An edit's view of an object has more fields than a plain read, and bare ids for its references.
fn in_the_terms_of(read: &Json, edited: &Json) -> Json {
    Json::object(read.view().members().unwrap_or_default().into_iter().filter_map(|(key, own)| {
        let value = edited.view().member(&key)?;
        let is_bare_id = own.at("id").is_some() && value.as_str().is_some();
        Some((key, if is_bare_id { Json::object([("id", value.to_owned())]) } else { value.to_owned() }))
    }))
}

fn is_gone(error: &Error) -> bool {
    error.status().is_some_and(|status| matches!(status.as_u16(), 404 | 410))
}

fn changed_since(fields: &[String]) -> Verdict {
    let fields = if fields == [""] { "it".to_owned() } else { fields.join(", ") };
    Verdict::LeftAlone(format!("{fields} has changed since the run"))
}

impl Reverser {
    pub async fn reverse(&self, record: &Record, reply: Option<&Json>) -> Result<Verdict, Error> {
        let write = self.client.registry().get(&record.write.operation)?;
        let params = Params::from_json(record.params.view())?;
        let handling = self.state.handling(&self.client, &write);
        match (&handling.way_back, &handling.reader, &record.before) {
            (WayBack::Members(members), ..) if !record.members.is_empty() => {
                self.put_back(members, record, &params).await
            }
            (WayBack::Delete(created), ..) if record.creates => self.delete(created, &params, reply).await,
            (_, Some(reader), Some(before)) if !record.restore.is_empty() => {
                self.restore(&write, reader, &params, Edit { before, fields: &record.restore, reply }).await
            }
            _ => Err(Error::refused(format!("this program lacks the operations that reverse {}", write.name))),
        }
    }

    async fn restore(
        &self,
        write: &Descriptor,
        reader: &Reader,
        params: &Params,
        edit: Edit<'_>,
    ) -> Result<Verdict, Error> {
        let mut current = match self.state.object(&self.client, reader, params).await {
            Err(error) if is_gone(&error) => return Ok(Verdict::LeftAlone("it has been deleted since the run".into())),
            read => read?,
        };
        let now = reader.redact(&current);
        if edit.still_to_restore(&now).is_empty() {
            return Ok(Verdict::AlreadyBack);
        }
        let strays = edit.strays(reader, &now, &edited(write, edit.before, params.get("body").unwrap_or(edit.before)));
        if !strays.is_empty() {
            return Ok(changed_since(&strays));
        }
        let mut call = route_params(&write.path, write, |name| params.get(name).cloned());
        for param in write.params.iter().filter(|param| param.place == Place::Query) {
            call.set(&param.key, params.get(&param.key).cloned());
        }
        let mut kept = Vec::new();
        for clears_with_null in [true, false] {
            let body = restoring(write, &current, edit.before, edit.fields, clears_with_null);
            self.state.suppose(reader, params, edited(write, &current, &body));
            let reply = self.client.execute(Call::new(&write.name, call.clone().with("body", body))).await?;
            current = reader.as_body(&reply.json().unwrap_or_else(|_| Json::null()));
            // A reply need not show every field, so only one that it shows unrestored counts.
            kept = edit.still_to_restore(&reader.redact(&current));
            kept.retain(|name| {
                !name.is_empty() && field(Some(&current), name).is_some() && field(Some(edit.before), name).is_none()
            });
            if kept.is_empty() || self.state.is_plan {
                return Ok(Verdict::Reversed);
            }
            current = reader.read(&self.client, params).await?;
        }
        Err(Error::new(
            ErrorKind::Api,
            format!("the rest is restored, but the platform would not clear {}", kept.join(", ")),
        ))
    }

    async fn delete(&self, created: &Created, of_write: &Params, reply: Option<&Json>) -> Result<Verdict, Error> {
        let Some((left, id)) = reply.and_then(|reply| Some((reply, created_id(reply)?))) else {
            return Ok(Verdict::LeftAlone("no reply said what it created, if it did; look for it yourself".into()));
        };
        let (reader, params) = (&mut created.reader.clone(), created.params(of_write, id.to_owned()));
        // A data table's schema is in the reply that creates it, but in a read only on request.
        let sent = of_write.get("body").and_then(|body| body.view().members()).unwrap_or_default();
        sent.iter().filter(|(name, _)| field(Some(left), name).is_some()).for_each(|(name, _)| reader.ask_for(name));
        let now = match reader.read(&self.client, &params).await {
            Err(error) if is_gone(&error) => return Ok(Verdict::AlreadyBack),
            read => reader.redact(&read?),
        };
        if now.view().at("state").is_some_and(|state| state.text() == "\"deleted\"") {
            return Ok(Verdict::AlreadyBack);
        }
        if id.as_str().is_some_and(|id| lock(&self.left_alone).contains(&*id)) {
            return Ok(Verdict::LeftAlone("a later write to it was not undone".into()));
        }
        // A plan has not sent the undoing of the run's own later edits, and knows only what they would leave.
        let now = match self.state.supposed(reader, &params) {
            Some(supposed) => in_the_terms_of(&now, &reader.redact(&supposed)),
            None => now,
        };
        let is_same_version =
            left.view().at("version").is_some_and(|version| same(Some(version), now.view().at("version")));
        let mut strays = differences(reader.shape(), left, &now);
        // A reply may leave out what was sent, and may show once what no later read does.
        strays.retain(|name| field(Some(&now), name).is_some() || field(of_write.get("body"), name).is_some());
        strays.retain(|name| {
            !holds(field(Some(&now), name), field(of_write.get("body"), name)) || field(Some(left), name).is_some()
        });

        if !is_same_version && !strays.is_empty() {
            return Ok(changed_since(&strays));
        }
        let params = route_params(&reader.route, &created.deleter, |name| params.get(name).cloned());
        self.client.execute(Call::new(&created.deleter.name, params)).await.map(|_| Verdict::Reversed)
    }

    async fn put_back(&self, members: &Members, record: &Record, params: &Params) -> Result<Verdict, Error> {
        let mut held = match self.state.list(&self.client, members, params, true).await {
            Err(error) if is_gone(&error) => return Ok(Verdict::LeftAlone("it has been deleted since the run".into())),
            list => list?,
        };
        let (mut strays, mut verdict) = (Vec::new(), Verdict::AlreadyBack);
        for delta in &record.members {
            let now = held.list().get(&delta.key).cloned();
            if members::is_as(now.as_ref(), delta.before.as_ref()) {
                continue;
            }
            if !members::is_as(now.as_ref(), delta.after.as_ref()) {
                strays.push(delta.label(members, &self.state.names));
                continue;
            }
            for call in
                members::steps_to(&self.client, members, params, &delta.key, now.as_ref(), delta.before.as_ref())?
            {
                self.send_with_version(call).await.inspect_err(|_| held.forget())?;
            }
            members::set(held.list(), &delta.key, delta.before.as_ref());
            verdict = Verdict::Reversed;
        }
        Ok(if strays.is_empty() { verdict } else { changed_since(&strays) })
    }

    async fn send_with_version(&self, mut call: Call) -> Result<(), Error> {
        let write = self.client.registry().get(&call.name)?;
        let handling = self.state.handling(&self.client, &write);
        if let Some(reader) = handling.reader.as_ref().filter(|_| write.body().is_some() && !self.state.is_plan) {
            call.params = self.client.resolve(&call.name, call.params).await?;
            let current = reader.read(&self.client, &call.params).await?;
            call.params.set("body", completed(&write, &current, call.params.get("body")));
        }
        self.client.execute(call).await.map(drop)
    }
}

/// What is known of an edit.
struct Edit<'a> {
    before: &'a Json,
    fields: &'a [String],
    reply: Option<&'a Json>,
}

impl Edit<'_> {
    fn still_to_restore(&self, now: &Json) -> Vec<String> {
        self.fields
            .iter()
            .filter(|name| !same(field(Some(now), name), field(Some(self.before), name)))
            .cloned()
            .collect()
    }

    /// The fields that are neither as the write meant them nor as its reply showed them.
    fn strays(&self, reader: &Reader, now: &Json, meant: &Json) -> Vec<String> {
        let shape = reader.shape();
        let mut strays = differences(shape, meant, now);
        strays.retain(|name| {
            let is_ours = self.fields.contains(name);
            // What is only expanded belongs to other objects too, and the run's own later writes change it.
            let is_taken =
                is_ours || shape.properties().is_empty() || (shape.property(name).is_some() && !reader.expands(name));
            let (now, shown) = (field(Some(now), name), field(self.reply, name));
            let is_as_left = match shown {
                Some(shown) if same(now, Some(shown)) => true,
                // The reply showed it whole, so more in it now is someone else's.
                Some(_) if is_ours => false,
                _ if is_ours => holds(now, field(Some(meant), name)),
                _ => same(now, field(Some(self.before), name)),
            };
            is_taken && !is_as_left
        });
        strays
    }
}
