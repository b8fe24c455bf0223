//! What a write would change: which fields, and in which divisions. Where in doubt, it counts more, or gives up.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use axum::http::Method;
use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::{
    Comparison, Descriptor, Effect, FieldPath, Json, JsonKind, JsonRef, MemberChange, ObjectView, PREVIEW_ID, Params,
    Place, Reversal, Role, WriteProfile, WriteRule,
};
use cordboard_runs::{Step, read_object};

use crate::mutex::lock;

/// A body may repeat these from an older read, and the platform sets them whatever it says.
const BOOKKEEPING: [&str; 7] =
    ["version", "selfUri", "dateCreated", "dateModified", "modifiedDate", "createdBy", "modifiedBy"];

/// What was found, or why it cannot be known.
pub type Known<T> = Result<T, String>;

/// A write to judge. Its params have ids for names.
pub struct Subject<'a> {
    pub descriptor: &'a Arc<Descriptor>,
    pub params: &'a Params,
    pub task: Option<&'a str>,
    /// The plan's step, where this is not yet the request.
    pub step: Option<&'a Step>,
}

impl Subject<'_> {
    pub fn effect(&self) -> Effect {
        self.descriptor.effect_of(self.params)
    }

    /// An edit can delete too: by a state, or by replacing a list of members.
    pub fn removes(&self) -> bool {
        let members = self.descriptor.inverse.as_ref().and_then(|inverse| inverse.members.as_ref());
        let body = self.params.at("body");
        let objects = body.and_then(JsonRef::items).unwrap_or_default().into_iter().chain(body);
        let mut fields = objects.flat_map(|object| object.members().unwrap_or_default());
        let is_deleted = |value: JsonRef<'_>| value.as_str().is_some_and(|text| text.eq_ignore_ascii_case("deleted"));
        self.effect() == Effect::Delete
            || members.is_some_and(|members| matches!(members.change, MemberChange::Replace | MemberChange::Remove))
            || fields.any(|(key, value)| key.eq_ignore_ascii_case("state") && is_deleted(value))
    }
}

/// Reads each object once, so it lasts for one request or one plan.
pub struct Reader<'a> {
    client: &'a Client,
    objects: Mutex<HashMap<String, Json>>,
}

impl<'a> Reader<'a> {
    pub fn new(client: &'a Client) -> Self {
        Self { client, objects: Mutex::default() }
    }

    async fn object(&self, view: &ObjectView, params: &Params) -> Result<Known<Json>, Error> {
        let address = format!("{} {:?}", view.address(params), view.query);
        if let Some(object) = lock(&self.objects).get(&address) {
            return Ok(Ok(object.clone()));
        }
        match read_object(self.client, view, params).await {
            Ok(object) => Ok(Ok(lock(&self.objects).entry(address).or_insert(object).clone())),
            Err(error) if is_lasting(&error) => Ok(Err(format!("its object cannot be read ({error})"))),
            Err(error) => Err(error.during("nothing was sent, since reading its object for the policy failed")),
        }
    }

    pub async fn fields(&self, subject: &Subject<'_>) -> Result<Known<Vec<FieldPath>>, Error> {
        let Subject { descriptor, params, step, .. } = subject;
        let unknown = |reason: &str| Ok(Err(reason.to_owned()));
        let profile = WriteProfile::of(self.client.registry(), (*descriptor).clone());
        let is_edit = descriptor.is_edit() && subject.effect() == Effect::Write;
        let view = profile.view.as_ref().filter(|_| is_edit && !matches!(profile.reversal, Reversal::Members(_)));
        let Some(view) = view else { return unknown("it is not an edit of one object that can be read") };
        if descriptor.path.starts_with("/api/v2/scim/") {
            return unknown("SCIM shows only a part of what it writes");
        }
        let is_plain = |key: &str| {
            descriptor.param(key).is_some_and(|param| matches!(param.place, Place::Path | Place::Body | Place::Header))
        };
        if let Some((key, _)) = params.iter().find(|(key, _)| !is_plain(key)) {
            return unknown(&format!("it is not known what `{key}` changes"));
        }
        if let Some(step) = step {
            let fields = step.changes.iter().map(|change| FieldPath::parse(&change.field));
            return if step.edits_fields() { Ok(Ok(fields.collect())) } else { unknown("its object cannot be read") };
        }
        let Some(body) = params.at("body").filter(|body| body.kind() == JsonKind::Object) else {
            return unknown("its body is not an object");
        };
        if repeats_a_key(body) {
            return unknown("its body has a key twice");
        }
        let is_put = descriptor.method == Some(Method::PUT);
        Ok(self.object(view, params).await?.map(|current| changed(view, is_put, current.view(), body)))
    }

    /// Those of the object, of the objects that it belongs to, and the one that its body names.
    pub async fn divisions(&self, subject: &Subject<'_>) -> Result<Known<Vec<String>>, Error> {
        let Subject { descriptor, params, step, .. } = subject;
        let (registry, body) = (self.client.registry(), params.at("body"));
        if body.is_some_and(repeats_a_key) {
            return Ok(Err("its body has a key twice".into()));
        }
        let mut divisions = Vec::new();
        for (key, value) in body.and_then(JsonRef::members).unwrap_or_default() {
            if ["division", "divisionid"].contains(&&*key.to_lowercase()) {
                divisions.push(String::from(value.member("id").unwrap_or(value).as_str().unwrap_or_default()));
            }
        }
        let is_creation = matches!(registry.kinds().of_operation(descriptor), Some((_, Role::Create)));
        let takes = |key| descriptor.body().is_some_and(|body| body.shape.property(key).is_some());
        let takes_division = takes("division") || takes("divisionId");
        // The platform would choose one.
        let is_whole = is_creation || (descriptor.method == Some(Method::PUT) && step.is_none());
        if is_whole && takes_division && divisions.is_empty() {
            return Ok(Err("its body names no division".into()));
        }
        let mut is_placed = is_creation && takes_division;
        for (end, _) in descriptor.path.match_indices('}') {
            let view = ObjectView::for_write(registry, descriptor, &descriptor.path[..=end]);
            let view = view.or_else(|| ObjectView::at(registry, &descriptor.path[..=end]));
            let has_one = |view: &ObjectView| view.get.output.iter().any(|reply| reply.property("division").is_some());
            let Some(view) = view.filter(has_one) else { continue };
            is_placed = true;
            // An earlier step creates it, so only its request can be judged.
            if step.is_some() && view.address(params).contains(PREVIEW_ID) {
                continue;
            }
            match self.object(&view, params).await?.map(|object| division_of(object.view())) {
                Ok(Some(division)) => divisions.push(division),
                Ok(None) => return Ok(Err("its object shows no division".into())),
                Err(reason) => return Ok(Err(reason)),
            }
        }
        Ok(if is_placed { Ok(divisions) } else { Err("its route names no object that is in a division".into()) })
    }
}

fn division_of(object: JsonRef<'_>) -> Option<String> {
    ["division.id", "division", "divisionId"].iter().find_map(|path| object.at(path)?.as_str()).map(String::from)
}

fn is_lasting(error: &Error) -> bool {
    error.kind() == ErrorKind::Refused
        || error.status().is_some_and(|status| matches!(status.as_u16(), 400 | 403..=405 | 410))
}

/// The platform may read the other of the two.
fn repeats_a_key(value: JsonRef<'_>) -> bool {
    let (members, mut seen) = (value.members().unwrap_or_default(), HashSet::new());
    members.into_iter().any(|(key, inner)| !seen.insert(key) || repeats_a_key(inner))
        || value.items().unwrap_or_default().into_iter().any(repeats_a_key)
}

/// A field that the description calls read-only counts when the body changes it, since a user's `state` is one.
fn changed(view: &ObjectView, is_put: bool, current: JsonRef<'_>, body: JsonRef<'_>) -> Vec<FieldPath> {
    let (comparison, mut fields) = (view.comparison(), Vec::new());
    let is_owned = |field: &FieldPath| view.kind.as_ref().is_some_and(|kind| kind.is_server_owned(field));
    let mut hidden = view.unreadable.clone();
    let (mut kept, mut never_sent) = (Vec::new(), Vec::new());
    for rule in view.rules() {
        match rule {
            WriteRule::Secret(secrets) => hidden.extend(secrets.iter().map(ToString::to_string)),
            WriteRule::OnlyIfChanged(own) => kept.extend(own.iter().map(|field| FieldPath::parse(field))),
            WriteRule::NeverSend(own) => never_sent.extend(own.iter().map(|field| FieldPath::parse(field))),
            _ => {}
        }
    }
    // No read can show that these stay as they are.
    for field in hidden.iter().map(|field| FieldPath::parse(field)) {
        if field.get(body).is_some() || (is_put && field.shape(&view.shape).is_some()) {
            fields.push(field);
        }
    }
    for (key, old, new) in Comparison::zip_members(Some(current), Some(body)) {
        let field = FieldPath::default().join(&*key);
        let is_left = new.is_none() && (!is_put || !view.is_settable(&key) || kept.contains(&field));
        if is_left || (!view.has_free_keys() && (BOOKKEEPING.contains(&&*key) || is_owned(&field))) {
            continue;
        }
        // Even a blank one, since the platform may take `Title` for `title`.
        if old.is_none() && view.shape.property(&key).is_none() {
            fields.push(field);
            continue;
        }
        let inner =
            never_sent.iter().filter(|path| path.find(body).is_empty()).filter_map(|path| path.strip_prefix(&field));
        let old = old.map(|old| inner.fold(old.to_owned(), |old, path| path.remove(old.view())));
        for difference in comparison.at(&field).differences(old.as_ref().map(Json::view), new) {
            let path = FieldPath::from_iter(field.steps().iter().chain(difference.path.steps()).cloned());
            let is_left_out = difference.after.is_none() && never_sent.contains(&path);
            fields.extend((!is_owned(&path) && !is_left_out).then_some(path));
        }
    }
    fields
}
