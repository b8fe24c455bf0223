//! Plans the steps that take one write back, and leaves alone whatever has changed since.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{
    Created, Descriptor, FieldPath, Json, JsonRef, Members, ObjectView, Params, Place, Property, Remedy, Reversal,
    Role, Shape, ShapeKind, WriteProfile, WriteRule,
};

use super::holders::Holders;
use crate::edit::merge3::{OurChange, is_stored_form};
use crate::edit::{body, merge};
use crate::journal::StepRecord;
use crate::members::delta::{self, Rebased};
use crate::members::request;
use crate::parts::Parts;
use crate::plan::{Edit, Intent, MemberDelta, Step, StoredCall};
use crate::planner::{Given, Planner, RowPlanner};
use crate::sync::lock;
use crate::{calls, describe, read};

/// A journaled write.
pub struct Written {
    pub number: usize,
    pub record: StepRecord,
    pub step: Step,
    /// Its object as it was left.
    pub left: Option<Json>,
    /// Whether it had no answer, and no read tells its fate.
    pub is_in_doubt: bool,
    /// Whether it had no answer, and reads show that it was not applied.
    pub was_not_applied: bool,
    /// Whether an earlier undo of it sent a creation whose fate is unknown.
    pub may_be_created_again: bool,
}

impl Written {
    /// Every id that it touched. Writes that share one are undone in order.
    pub fn ids(&self) -> Vec<String> {
        let made = self.left.as_ref().filter(|_| matches!(self.step.intent, Intent::Create { .. }));
        let made = self.record.id.clone().or_else(|| Some(made?.view().at("id")?.as_scalar()?.into_owned()));
        let ids = Vec::from_iter(self.step.ids().into_iter().chain(made));
        if ids.is_empty() { vec![self.step.operation.clone()] } else { ids }
    }
}

pub struct Reverser {
    pub planner: Arc<Planner>,
    pub overwrite: bool,
    /// The ids of writes that cannot be undone. What the run created among them is not deleted.
    pub not_undone: Mutex<HashSet<String>>,
    /// For each object that the run created, the ids that its later writes to that object name.
    pub put_in: HashMap<String, HashSet<String>>,
    pub holders: Holders,
    /// What stands for the new id of each object that is created again, by its old id. Both are JSON.
    pub new_ids: Mutex<HashMap<String, String>>,
}

fn skipped(reason: impl Into<String>) -> Error {
    Error::new(ErrorKind::Conflict, reason)
}

impl Reverser {
    fn profile(&self, operation: &Arc<Descriptor>) -> Arc<WriteProfile> {
        self.planner.context.profile(self.planner.client.registry(), operation)
    }

    /// An error of the kind `Conflict` says why the write is skipped.
    pub async fn reverse(&self, row: &RowPlanner, write: &Written) -> Result<(), Error> {
        let (step, left) = (self.with_new_ids(&write.step), write.left.as_ref().map(|left| self.with_new_ids(left)));
        let profile = self.profile(&self.planner.client.registry().get(&step.operation)?);
        let params = Params::from_json(step.params.view())?;
        self.planner.context.names.add(&step.names);
        match (&step.intent, &profile.reversal, &profile.view) {
            (Intent::Members(deltas), Reversal::Members(list), _) => self.put_back(row, list, deltas, &params).await,
            (Intent::Create { .. }, Reversal::Delete(created), _) => {
                self.delete(row, &profile, created, &params, left.as_ref(), write.record.is_unproven).await
            }
            (Intent::Edit(edit), _, Some(view)) => {
                self.restore(row, &profile, view, &params, edit, left.as_ref()).await
            }
            (Intent::Delete { before: Some(before), .. }, Reversal::Rewrite(update), _) => {
                self.rewrite(row, update, &params, before, left.as_ref()).await
            }
            (Intent::Delete { before: Some(before), members, .. }, _, Some(view)) => {
                match (&profile.reversal, self.planner.live_object(view, &params).await?) {
                    (Reversal::None(_), Some(other)) => self.replace(row, &profile, &params, before, &other).await,
                    (_, Some(_)) => Ok(()),
                    (Reversal::Undelete(call), None) => self.undelete(row, &profile, view, call, &params, before).await,
                    _ if write.may_be_created_again && !self.overwrite => {
                        Err(skipped("an earlier undo may have created it again; look for it yourself")
                            .with_remedy(Remedy::Overwrite))
                    }
                    _ => {
                        let note = self.create_again(row, &profile, &params, before).await?;
                        row.note(note);
                        self.send_stored(row, &self.with_new_ids(members)).await
                    }
                }
            }
            _ => Err(Error::refused(format!("this program lacks the operations that reverse {}", step.operation))),
        }
    }

    fn with_new_ids<T: Clone + serde::Serialize + serde::de::DeserializeOwned>(&self, value: &T) -> T {
        let new_ids = lock(&self.new_ids);
        let text = serde_json::to_string(value).ok().filter(|_| !new_ids.is_empty());
        let text = text.map(|text| new_ids.iter().fold(text, |text, (old, new)| text.replace(old, new)));
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_else(|| value.clone())
    }

    /// Goes on only if told to overwrite, and then gives the note that says what.
    fn overwrites(&self, what: &str) -> Result<String, Error> {
        match self.overwrite {
            true => Ok(format!("this overwrites a change since the run: {what}")),
            false => Err(skipped(format!("{what} has changed since the run")).with_remedy(Remedy::Overwrite)),
        }
    }

    /// For a write whose object is gone. One that the run itself created is then as it was before the run.
    fn deleted_since(&self, params: &Params) -> Result<(), Error> {
        let mut ids = params.iter().filter_map(|(_, value)| value.view().as_scalar());
        if ids.any(|id| self.put_in.contains_key(&*id)) {
            Ok(())
        } else {
            Err(skipped("it has been deleted since the run"))
        }
    }

    async fn restore(
        &self,
        row: &RowPlanner,
        profile: &WriteProfile,
        view: &ObjectView,
        params: &Params,
        edit: &Edit,
        left: Option<&Json>,
    ) -> Result<(), Error> {
        let current = match self.planner.object(view, params).await {
            Err(error) if read::is_gone(&error) => return self.deleted_since(params),
            read => read?,
        };
        if view.is_deleted(&current) && !edit.restore.iter().any(|field| field == view.deletion_field()) {
            return self.deleted_since(params);
        }
        if let Some(field) = edit.restore.iter().find(|field| was_not_read(view, edit, field, &current)) {
            return Err(skipped(format!("the journal does not have the old {field}")));
        }
        let sent = params.get("body").cloned().unwrap_or_default();
        let from = |before: &Json, is_as_sent| {
            OurChange { before, after: &edit.before, fields: &edit.restore, is_as_sent }.onto(view, &current)
        };
        // The reply shows what the platform made of the write. Without one, or if reads differ from it, only the
        // platform's usual rewriting is allowed for.
        let as_left =
            left.map(|left| from(&merge::overlay(&sent, left), true)).filter(|merged| merged.conflicts.is_empty());
        let merged = as_left.unwrap_or_else(|| from(&sent, true));
        let what = merged.conflicts_in_words(&view.redact(&current));
        let note = (!merged.conflicts.is_empty()).then(|| self.overwrites(&what)).transpose()?;
        let is_kept =
            |key: &str| profile.write.param(key).is_some_and(|param| matches!(param.place, Place::Path | Place::Query));
        row.edit_to(profile, view, &calls::filtered(params, is_kept), &current, merged.object).await?;
        row.note(note);
        Ok(())
    }

    async fn delete(
        &self,
        row: &RowPlanner,
        creation: &WriteProfile,
        created: &Created,
        of_write: &Params,
        left: Option<&Json>,
        is_unproven: bool,
    ) -> Result<(), Error> {
        let Some((left, id)) = left.and_then(|left| Some((left, creation.id_in(left.view())?))) else {
            return Err(skipped("no reply said what it created, if it did; look for it yourself"));
        };
        let (view, params) = (&mut created.view.clone(), created.params(of_write, id.to_owned()));
        let sent = of_write.at("body.0").or_else(|| of_write.at("body"));
        // A reply to a creation may have fields that a read gives only on request.
        let sent_fields = sent.and_then(JsonRef::members).unwrap_or_default();
        sent_fields
            .iter()
            .filter(|(name, _)| left.view().member(name).is_some())
            .for_each(|(name, _)| view.expand(name));
        let address = view.address(&params);
        let Some(current) = self.planner.live_object(view, &params).await? else { return Ok(()) };
        if id.as_scalar().is_some_and(|id| lock(&self.not_undone).contains(&*id)) {
            return Err(skipped("a later write to it was not undone").with_remedy(Remedy::Overwrite));
        }
        if is_unproven && !self.overwrite {
            let reason = "its reply was lost, and nothing shows that this run and not someone else created it";
            return Err(skipped(reason).with_remedy(Remedy::Overwrite));
        }
        let changed = changed_since_creation(view, left, &view.redact(&current), sent, &self.planner.edited(&address));
        let is_new = self.planner.is_new(&address);
        let ids = calls::ids_for(&created.delete, &view.route, |name| params.get(name).cloned());
        let deletion = self.profile(&created.delete);
        let parts = if is_new { Parts::default() } else { Parts::read(&self.planner.client, &deletion, &ids).await? };
        let mut contents =
            Vec::from_iter(id.as_scalar().and_then(|id| self.put_in.get(&*id)).into_iter().flatten().cloned());
        let is_ours = |id: &str| {
            contents.iter().any(|own| own == id) || sent.is_some_and(|sent| sent.text().contains(&format!("\"{id}\"")))
        };
        let added = parts.beyond(is_ours).map(|added| format!("what it holds ({added} added)"));
        let given = match (deletion.kind_as(Role::Delete).filter(|_| !is_new), id.as_scalar()) {
            (Some(kind), Some(id)) => match self.holders.beyond(&self.planner.client, kind, &id, is_ours).await {
                Ok(given) => given.map(|given| format!("who has it (given to {given})")),
                Err(error) if read::is_unreadable(&error) && self.overwrite => None,
                Err(error) if read::is_unreadable(&error) => {
                    let reason = format!("whether it has been given to anyone cannot be read: {error}");
                    return Err(skipped(reason).with_remedy(Remedy::Overwrite));
                }
                Err(error) => return Err(error),
            },
            _ => None,
        };
        let changed = Vec::from_iter(changed.into_iter().filter(|_| !is_new).chain(added).chain(given));
        let note = (!changed.is_empty()).then(|| self.overwrites(&changed.join(", "))).transpose()?;
        contents.extend(parts.ids());
        // The delete's own read will not ask for those.
        let asked = sent_fields.iter().filter(|(name, _)| view.is_expanded(name)).map(|(name, _)| name.to_string());
        lock(&self.planner.known).edited.entry(address).or_default().extend(asked);
        row.delete_read(&deletion, &ids, Some(&current), Some(contents)).await?;
        row.note(note);
        Ok(())
    }

    async fn undelete(
        &self,
        row: &RowPlanner,
        profile: &WriteProfile,
        view: &ObjectView,
        call: &str,
        params: &Params,
        before: &Json,
    ) -> Result<(), Error> {
        let fill = |name: &str| match name {
            "id" => calls::object_id(&profile.write, params),
            field => before.view().at(field).map(JsonRef::to_owned),
        };
        let calls::Request { operation, params: own } =
            calls::from_template(self.planner.client.registry(), call, fill)?;
        let restoring = self.profile(&operation);
        if restoring.view.is_some() && operation.is_edit() {
            return row.write(&restoring, &own, Given::Cells(&[])).await.map(drop);
        }
        let given = own.get("body").cloned().unwrap_or_else(|| Json::object::<&str>([]));
        let body = operation.body().map(|body| merge::with_required(&body.shape, before, given));
        let step = describe::call(&restoring, &body.into_iter().fold(own, |own, body| own.with("body", body)));
        row.push(Step { object: Some(view.address(params)), ..step }, &restoring);
        lock(&self.planner.known).expected.insert(view.address(params), Some(before.clone()));
        Ok(())
    }

    /// The result is a note on its new id.
    async fn create_again(
        &self,
        row: &RowPlanner,
        deletion: &WriteProfile,
        params: &Params,
        before: &Json,
    ) -> Result<Option<String>, Error> {
        let kind = deletion.kind_as(Role::Delete);
        let Some((kind, create)) = kind.and_then(|kind| Some((kind, kind.create.as_ref()?))) else {
            return Err(Error::refused(format!(
                "this program lacks the operation that reverses {}",
                deletion.write.name
            )));
        };
        let creation = self.profile(create);
        let mut own = calls::ids_for(create, &deletion.write.path, |name| params.get(name).cloned());
        for param in create.params.iter().filter(|param| param.required && param.place == Place::Query) {
            own.set(&param.key, before.view().at(&param.key).map(JsonRef::to_owned));
        }
        let follow_ups = &creation.follow_ups;
        let shapes = create.body().into_iter().map(|body| (body.shape.item(), None));
        let shapes =
            shapes.chain(follow_ups.iter().filter_map(|(update, fields)| Some((&update.body()?.shape, Some(*fields)))));
        let mut fields: Vec<(String, Json)> = Vec::new();
        for (shape, only) in shapes {
            let is_taken = |name: &str| {
                only.is_none_or(|only| only.contains(&name)) && !kind.is_server_owned(&Edit::path_of(name))
            };
            let own = in_terms_of(shape, before).into_iter().filter(|(name, _)| is_taken(name));
            for field in own {
                if fields.iter().all(|known| known.0 != field.0) {
                    fields.push(field);
                }
            }
        }
        let takes_a_list = create.body().is_some_and(|body| matches!(body.shape.kind, ShapeKind::List(_)));
        own.set("body", if takes_a_list { Json::array([Json::object(fields)]) } else { Json::object(fields) });
        let made = row.write(&creation, &own, Given::Cells(&[])).await?;
        let ids = creation.id_in(before.view()).zip(creation.id_in(made.view())).filter(|_| !kind.has_chosen_ids());
        lock(&self.new_ids).extend(ids.map(|(old, new)| (old.text().to_owned(), new.text().to_owned())));
        Ok(ids.map(|_| format!("the {} is created again with a new id, which nothing refers to yet", kind.name)))
    }

    /// Another object has the id of one that the run deleted, as a new row may have an old key.
    async fn replace(
        &self,
        row: &RowPlanner,
        deletion: &WriteProfile,
        params: &Params,
        before: &Json,
        other: &Json,
    ) -> Result<(), Error> {
        let Some(view) = deletion.view.as_ref() else { return Ok(()) };
        let fields = Vec::from_iter(view.changed_fields(before, &view.redact(other)).iter().map(Edit::key_of));
        if fields.is_empty() {
            return Ok(());
        }
        let note = self.overwrites(&format!("it exists again, and {}", fields.join(", ")))?;
        let update = deletion.kind_as(Role::Delete).and_then(|kind| kind.update.as_ref());
        let update = self.profile(update.ok_or_else(|| skipped("it exists again, and no operation edits it"))?);
        let ids = calls::ids_for(&update.write, &deletion.write.path, |name| params.get(name).cloned());
        row.write(&update, &ids.with("body", before.clone()), Given::Request).await?;
        row.note(Some(note));
        Ok(())
    }

    async fn send_stored(&self, row: &RowPlanner, calls: &[StoredCall]) -> Result<(), Error> {
        let client = &self.planner.client;
        for StoredCall { operation, params } in calls {
            let params = client.fill_types(operation, Params::from_json(params.view())?).await?;
            row.write(&self.profile(&client.registry().get(operation)?), &params, Given::Cells(&[])).await?;
        }
        Ok(())
    }

    /// Writes back settings that a delete reset.
    async fn rewrite(
        &self,
        row: &RowPlanner,
        update: &Arc<Descriptor>,
        params: &Params,
        before: &Json,
        left: Option<&Json>,
    ) -> Result<(), Error> {
        let profile = self.profile(update);
        let view = profile.view.as_ref().ok_or_else(|| Error::refused(format!("{} cannot be read", update.path)))?;
        let (current, before) = (self.planner.object(view, params).await?, view.as_body(before));
        let fields = body::changed_fields(view, &current, &before);
        let changed = match left {
            _ if fields.is_empty() => return Ok(()),
            Some(left) => body::changed_fields(view, &view.as_body(left), &view.redact(&current)),
            None => fields.clone(),
        };
        let note = (!changed.is_empty()).then(|| self.overwrites(&changed.join(", "))).transpose()?;
        let merged =
            OurChange { before: &current, after: &before, fields: &fields, is_as_sent: false }.onto(view, &current);
        row.edit_to(&profile, view, params, &current, merged.object).await?;
        row.note(note);
        Ok(())
    }

    async fn put_back(
        &self,
        row: &RowPlanner,
        members: &Members,
        deltas: &[MemberDelta],
        params: &Params,
    ) -> Result<(), Error> {
        let (client, context, mut conflicts) = (&self.planner.client, &self.planner.context, Vec::new());
        for written in deltas {
            let now = match context.list(client, members, params, false).await {
                Err(error) if read::is_gone(&error) => return self.deleted_since(params),
                guard => guard?.list().members.get(&written.key).cloned(),
            };
            let back = MemberDelta::new(written.key.clone(), written.after.clone(), written.before.clone());
            let (wanted, note) = match delta::rebase(members, &back, now.as_ref()) {
                Rebased::AlreadySo => continue,
                Rebased::Send(delta) => (delta.after, None),
                Rebased::Conflict => match self.overwrites(&delta::label(members, written, &context.names)) {
                    Ok(note) => (back.after, Some(note)),
                    Err(_) => {
                        conflicts.push(delta::label(members, written, &context.names));
                        continue;
                    }
                },
            };
            let requests =
                request::to_member(client.registry(), members, params, &written.key, now.as_ref(), wanted.as_ref())?;
            self.send_stored(row, &written.restored_by).await?;
            for calls::Request { operation, params: mut own } in requests {
                // The write knew its subject's type, which a read may no longer tell.
                for (key, value) in params
                    .iter()
                    .filter(|(key, _)| client.registry().kinds().is_type_field(key) && operation.param(key).is_some())
                {
                    own.set(key, value.clone());
                }
                row.write(
                    &self.profile(&operation),
                    &client.fill_types(&operation.name, own).await?,
                    Given::Cells(&[]),
                )
                .await?;
            }
            row.note(note);
        }
        if conflicts.is_empty() { Ok(()) } else { self.overwrites(&conflicts.join(", ")).map(drop) }
    }
}

/// Whether an old journal may lack a field only because it read the object without a flag, such as `includeConfig`.
fn was_not_read(view: &ObjectView, edit: &Edit, field: &str, now: &Json) -> bool {
    let name = field.to_lowercase();
    let mut flags = view.query.iter().filter(|(key, _)| key != "expand");
    edit.is_plain_read
        && edit.before.view().member(field).is_none()
        && now.view().at(field).is_some()
        && flags.any(|(key, value)| key.to_lowercase().ends_with(&name) || value.to_lowercase() == name)
}

/// Other services' reads often add links and counts that their descriptions do not have, and that no write takes.
fn is_a_services_own(view: &ObjectView, key: &str) -> bool {
    view.get.service().is_some() && !view.has_free_keys() && view.shape.property(key).is_none_or(|own| own.read_only)
}

/// The fields of a new object that someone else has changed. `ours` are those that the run itself edited.
fn changed_since_creation(
    view: &ObjectView,
    left: &Json,
    now: &Json,
    sent: Option<JsonRef<'_>>,
    ours: &[String],
) -> Vec<String> {
    if body::version(view, now).is_some_and(|version| Some(version) == body::version(view, left)) {
        return Vec::new();
    }
    let counts = |field: &FieldPath| {
        let (key, comparison) = (Edit::key_of(field), view.comparison().at(field));
        let (now, sent) = (field.get(now.view()), sent.and_then(|sent| field.get(sent)));
        // A status moves on by itself, but a campaign that runs was started by someone.
        let is_switch = |rule: &WriteRule| matches!(rule, WriteRule::BeforeDelete { field: own, .. } if *own == key);
        let is_live = view.kind.as_ref().is_some_and(|kind| kind.is_live_state(field)) && !view.rules().any(is_switch);
        // A reply may show once what no later read does, and may leave out what was sent or what comes on request.
        let is_explained = match field.get(left.view()) {
            Some(shown) => {
                now.is_none() && sent.is_none()
                    || shown.as_str().is_some() && is_stored_form(&comparison, now, Some(shown))
            }
            None => {
                comparison.contains(now, sent)
                    || sent.is_none() && (view.is_expanded(&key) || is_a_services_own(view, &key))
            }
        };
        !is_live && !is_explained && !ours.iter().any(|own| body::is_same_field(own, &key))
    };
    view.changed_fields(left, now).iter().filter(|field| counts(field)).map(FieldPath::to_string).collect()
}

/// The fields of a body of this shape that an object has values for, with ids where the body takes ids.
fn in_terms_of(shape: &Shape, object: &Json) -> Vec<(String, Json)> {
    let members = object.view().members().unwrap_or_default();
    if shape.properties().is_empty() {
        return members.into_iter().map(|(key, value)| (key.into_owned(), value.to_owned())).collect();
    }
    let field = |field: &Property| {
        let exact = members.iter().find(|(key, _)| *key == field.name);
        let (_, value) = exact.or_else(|| members.iter().find(|(key, _)| body::is_same_field(&field.name, key)))?;
        let takes_ids = matches!(field.shape.item().kind, ShapeKind::Text);
        let ids = || FieldPath::parse(if value.items().is_some() { "[].id" } else { "id" }).pick(*value);
        (!value.is_null())
            .then(|| (field.name.clone(), takes_ids.then(ids).flatten().unwrap_or_else(|| (*value).to_owned())))
    };
    shape.properties().iter().filter(|field| !field.read_only).filter_map(field).collect()
}
