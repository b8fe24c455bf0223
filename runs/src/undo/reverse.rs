//! Reverses one step, after checking that its object is still as the step left it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use cordboard_executor::{Call, Client, Error, ErrorKind};
use cordboard_registry::{
    Created, Descriptor, FieldPath, Json, JsonRef, Members, ObjectView, Params, Place, Reversal, WriteProfile,
    WriteRule,
};

use crate::context::RunContext;
use crate::edit::requests::Draft;
use crate::edit::reverse::{self, Clearing};
use crate::edit::send::{Target, is_stale_version};
use crate::edit::{merge, verify};
use crate::plan::{Edit, Intent, MemberDelta, Step};
use crate::sync::lock;
use crate::{batch, calls, create, delete, members, read};

pub struct Reverser {
    pub client: Client,
    pub context: Arc<RunContext>,
    /// The ids of steps that could not be undone. What the run created among them is not deleted.
    pub not_undone: Mutex<HashSet<String>>,
}

pub enum Reversed {
    Now,
    Already,
    Skipped(String),
}

fn changed_since(what: impl IntoIterator<Item = impl ToString>) -> Reversed {
    let names: Vec<String> = what.into_iter().map(|name| name.to_string()).collect();
    let names = if names == ["."] { "it".to_owned() } else { names.join(", ") };
    Reversed::Skipped(format!("{names} has changed since the run"))
}

fn deleted_since() -> Result<Reversed, Error> {
    Ok(Reversed::Skipped("it has been deleted since the run".into()))
}

/// An edit's view of an object has more fields than a plain read, and bare ids for its references.
fn in_the_terms_of(read: &Json, edited: &Json) -> Json {
    Json::object(read.view().members().unwrap_or_default().into_iter().filter_map(|(key, own)| {
        let value = edited.view().member(&key)?;
        let is_bare_id = own.at("id").is_some() && value.as_str().is_some();
        Some((key, if is_bare_id { Json::object([("id", value.to_owned())]) } else { value.to_owned() }))
    }))
}

impl Reverser {
    pub fn profile(&self, operation: &str) -> Result<Arc<WriteProfile>, Error> {
        Ok(self.context.profile(self.client.registry(), &self.client.registry().get(operation)?))
    }

    /// `left` is the object as the step's reply showed it.
    pub async fn reverse(&self, step: &Step, left: Option<&Json>) -> Result<Reversed, Error> {
        let (profile, params) = (self.profile(&step.operation)?, Params::from_json(step.params.view())?);
        match (&step.intent, &profile.reversal, &profile.view) {
            (Intent::Members(deltas), Reversal::Members(list), _) => self.put_back(list, deltas, &params).await,
            (Intent::Create, Reversal::Delete(created), _) => self.delete(&profile, created, &params, left).await,
            (Intent::Edit(edit), _, Some(view)) => match self.restore(&profile, view, &params, edit, left).await {
                // It was not applied, and the second reading checks again for others' changes.
                Err(error) if is_stale_version(view, &error) => self.restore(&profile, view, &params, edit, left).await,
                outcome => outcome,
            },
            (Intent::Delete { before: Some(before), .. }, Reversal::Undelete(call), Some(view)) => {
                self.undelete(&profile, view, call, &params, before).await
            }
            (Intent::Delete { before: Some(before), .. }, Reversal::Rewrite(update), _) => {
                self.rewrite(update, &params, before, left).await
            }
            _ => Err(Error::refused(format!("this program lacks the operations that reverse {}", step.operation))),
        }
    }

    /// Sends an edit by its kind's rules. The result is the object as the reply shows it.
    async fn send(
        &self,
        profile: &WriteProfile,
        view: &ObjectView,
        params: &Params,
        current: &Json,
        body: Json,
    ) -> Result<Option<Json>, Error> {
        let (write, caller) = (&*profile.write, &self.client);
        let body = create::fill_references(caller, profile, Some(current), body).await?;
        let requests = Draft { write, view, current, body: &body, may_replace: false }.requests()?;
        let mut own = Params::new();
        for param in write.params.iter().filter(|param| matches!(param.place, Place::Path | Place::Query)) {
            own.set(&param.key, params.get(&param.key).cloned());
        }
        let sent = Target { caller, write, view, params: &own, is_plan: self.context.is_plan }.send(requests).await;
        self.context.expect(view, params, merge::applied(write, current, &body));
        sent.error.map_or(Ok(sent.left), Err)
    }

    async fn restore(
        &self,
        profile: &WriteProfile,
        view: &ObjectView,
        params: &Params,
        edit: &Edit,
        left: Option<&Json>,
    ) -> Result<Reversed, Error> {
        let mut current = match self.context.object(&self.client, view, params).await {
            Err(error) if read::is_gone(&error) => return deleted_since(),
            read => read?,
        };
        if view.is_deleted(&current) && !edit.restore.iter().any(|field| field == view.deletion_field()) {
            return deleted_since();
        }
        let now = view.redact(&current);
        let unread = reverse::unread_fields(view, edit, &now);
        if let Some(field) = unread.iter().find(|field| edit.restored_fields().contains(field)) {
            return Ok(Reversed::Skipped(format!("the journal does not have the old {field}")));
        }
        let now = unread.iter().fold(now, |now, field| field.remove(now.view()));
        if reverse::still_to_restore(view, edit, &now).is_empty() {
            return Ok(Reversed::Already);
        }
        let conflicts = reverse::conflicting_fields(view, edit, left, &now);
        if !conflicts.is_empty() {
            return Ok(changed_since(conflicts));
        }
        let mut uncleared = Vec::new();
        for clearing in [Clearing::Null, Clearing::Empty] {
            let body = reverse::body(&profile.write, &current, &edit.before, &edit.restored_fields(), clearing);
            let wanted = merge::applied(&profile.write, &current, &body);
            let Some(shown) = self.send(profile, view, params, &current, body).await? else { return Ok(Reversed::Now) };
            // A reply need not show every field, so only one that it shows unrestored counts.
            uncleared = reverse::still_to_restore(view, edit, &view.redact(&shown));
            uncleared.retain(|field| field.get(shown.view()).is_some() && field.get(edit.before.view()).is_none());
            if uncleared.is_empty() {
                return verify::check_taken(view, &current, &wanted, Some(&shown)).map(|()| Reversed::Now);
            }
            current = read::object(&self.client, view, params).await?;
        }
        let names = uncleared.iter().map(FieldPath::to_string).collect::<Vec<_>>().join(", ");
        Err(Error::new(ErrorKind::Api, format!("the rest is restored, but the platform would not clear {names}")))
    }

    async fn delete(
        &self,
        creation: &WriteProfile,
        created: &Created,
        of_write: &Params,
        left: Option<&Json>,
    ) -> Result<Reversed, Error> {
        let Some((left, id)) = left.and_then(|left| Some((left, creation.id_in(left.view())?))) else {
            return Ok(Reversed::Skipped("no reply said what it created, if it did; look for it yourself".into()));
        };
        let (view, params) = (&mut created.view.clone(), created.params(of_write, id.to_owned()));
        let sent = of_write.get("body").map(Json::view);
        // A reply to a creation may have fields that a read gives only on request.
        let sent_fields = sent.and_then(JsonRef::members).unwrap_or_default();
        sent_fields
            .iter()
            .filter(|(name, _)| left.view().member(name).is_some())
            .for_each(|(name, _)| view.expand(name));
        let current = match read::object(&self.client, view, &params).await {
            Err(error) if read::is_gone(&error) => return Ok(Reversed::Already),
            Ok(current) if view.is_deleted(&current) => return Ok(Reversed::Already),
            read => read?,
        };
        if id.as_str().is_some_and(|id| lock(&self.not_undone).contains(&*id)) {
            return Ok(Reversed::Skipped("a later write to it was not undone".into()));
        }
        // A plan has not sent the undoing of the run's own later edits, and knows only what they would leave.
        let now = match self.context.expected(view, &params) {
            Some(expected) => view.redact(&in_the_terms_of(&current, &expected)),
            None => view.redact(&current),
        };
        let is_unchanged =
            |field: FieldPath| field.pick(left.view()).is_some_and(|own| Some(own) == field.pick(now.view()));
        let mut conflicts = view.changed_fields(left, &now);
        conflicts.retain(|field| {
            let (now, sent) = (field.get(now.view()), sent.and_then(|sent| field.get(sent)));
            // A status moves on by itself, but a campaign that runs was started by someone.
            let is_switch = |rule: &WriteRule| matches!(rule, WriteRule::BeforeDelete { field: own, .. } if *field == FieldPath::parse(own));
            let is_live = view.kind.as_ref().is_some_and(|kind| kind.is_live_state(field)) && !view.rules().any(is_switch);
            // A reply may show once what no later read does, and may leave out what was sent or what comes on request.
            let is_explained = match field.get(left.view()) {
                Some(_) => now.is_none() && sent.is_none(),
                None => {
                    view.comparison().at(field).contains(now, sent)
                        || (sent.is_none() && view.is_expanded(&Edit::key_of(field)))
                }
            };
            !is_live && !is_explained
        });
        if !conflicts.is_empty() && !ObjectView::version_fields(&view.shape).any(is_unchanged) {
            return Ok(changed_since(conflicts));
        }
        let registry = self.client.registry();
        let ids = calls::ids_for(&created.delete, &view.route, |name| params.get(name).cloned());
        let deletion = delete::prepare(&self.context.profile(registry, &created.delete), &ids, Some(&current))?;
        if let Some((update, params)) = deletion.first {
            self.update(&update, params).await?;
        }
        let params = calls::escape_ids(registry, &created.delete, &deletion.params);
        self.client.execute(Call::new(&created.delete.name, params)).await.map(|_| Reversed::Now)
    }

    async fn undelete(
        &self,
        profile: &WriteProfile,
        view: &ObjectView,
        call: &str,
        params: &Params,
        before: &Json,
    ) -> Result<Reversed, Error> {
        let deleted = match read::object(&self.client, view, params).await {
            Ok(current) if !view.is_deleted(&current) => return Ok(Reversed::Already),
            Err(error) if !read::is_gone(&error) => return Err(error),
            read => read.ok(),
        };
        let fill = |name: &str| match name {
            "id" => calls::object_id(&profile.write, params),
            field => before.view().at(field).map(JsonRef::to_owned),
        };
        let calls::Request { operation, mut params } = calls::from_template(self.client.registry(), call, fill)?;
        if let Some(body) = operation.body() {
            let given = params.get("body").cloned().unwrap_or_else(|| Json::object::<&str>([]));
            params.set("body", merge::with_required(&body.shape, deleted.as_ref().unwrap_or(before), given));
        }
        self.client.execute(Call::new(&operation.name, params)).await.map(|_| Reversed::Now)
    }

    /// Writes back settings that a delete reset.
    async fn rewrite(
        &self,
        update: &Arc<Descriptor>,
        params: &Params,
        before: &Json,
        left: Option<&Json>,
    ) -> Result<Reversed, Error> {
        let profile = self.context.profile(self.client.registry(), update);
        let view = profile.view.as_ref().ok_or_else(|| Error::refused(format!("{} cannot be read", update.path)))?;
        let (current, before) = (self.context.object(&self.client, view, params).await?, view.as_body(before));
        let fields = view.changed_fields(&current, &before);
        if fields.is_empty() {
            return Ok(Reversed::Already);
        }
        let Some(left) = left else { return Ok(Reversed::Skipped("it was not read after the reset".into())) };
        let conflicts = view.changed_fields(&view.as_body(left), &view.redact(&current));
        if !conflicts.is_empty() {
            return Ok(changed_since(conflicts));
        }
        let body = reverse::body(update, &current, &before, &fields, Clearing::Null);
        self.send(&profile, view, params, &current, body).await.map(|_| Reversed::Now)
    }

    async fn put_back(&self, list: &Members, deltas: &[MemberDelta], params: &Params) -> Result<Reversed, Error> {
        let mut guard = match self.context.list(&self.client, list, params, true).await {
            Err(error) if read::is_gone(&error) => return deleted_since(),
            guard => guard?,
        };
        let (mut conflicts, mut outcome) = (Vec::new(), Reversed::Already);
        for delta in deltas {
            let now = guard.list().get(&delta.key).cloned();
            if members::is_as(now.as_ref(), delta.before.as_ref()) {
                continue;
            }
            if !members::is_as_written(now.as_ref(), delta.after.as_ref()) {
                conflicts.push(members::label(list, delta, &self.context.names));
                continue;
            }
            let registry = self.client.registry();
            for request in
                members::requests_to(registry, list, params, &delta.key, now.as_ref(), delta.before.as_ref())?
            {
                self.change_member(request).await.inspect_err(|_| guard.invalidate())?;
            }
            members::set(guard.list(), &delta.key, delta.before.as_ref());
            outcome = Reversed::Now;
        }
        Ok(if conflicts.is_empty() { outcome } else { changed_since(conflicts) })
    }

    async fn change_member(&self, calls::Request { operation, params }: calls::Request) -> Result<(), Error> {
        let profile = self.context.profile(self.client.registry(), &operation);
        let mut params = self.client.fill_types(&operation.name, params).await?;
        if let Some(view) = profile.view.as_ref().filter(|_| operation.body().is_some() && !self.context.is_plan) {
            let current = read::object(&self.client, view, &params).await?;
            params.set("body", merge::body(&operation, &current, params.get("body")));
        }
        let params = calls::escape_ids(self.client.registry(), &operation, &params);
        let reply = self.client.execute(Call::new(&operation.name, params)).await?;
        let failures = reply.as_json().and_then(|reply| batch::failures(self.client.registry(), &profile.write, reply));
        failures.map_or(Ok(()), |failures| Err(Error::new(ErrorKind::Api, failures.in_words(&self.context.names))))
    }

    /// Merges a few fields into an object.
    async fn update(&self, update: &Arc<Descriptor>, params: Params) -> Result<(), Error> {
        let profile = self.context.profile(self.client.registry(), update);
        let view = profile.view.as_ref().ok_or_else(|| Error::refused(format!("{} cannot be read", update.path)))?;
        let current = read::object(&self.client, view, &params).await?;
        self.send(&profile, view, &params, &current, merge::body(update, &current, params.get("body"))).await.map(drop)
    }
}
