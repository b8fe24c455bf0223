//! Plans the writes for one object.

use std::collections::{BTreeMap, BTreeSet};

use cordboard_executor::{Error, Progress};
use cordboard_registry::{
    Comparison, FieldPath, Json, JsonRef, PREVIEW_ID, Params, Shape, ShapeKind, WriteRule, count_redacted,
};
use cordboard_runs::{ComposedRow, Form, Replaced, Upload};

use super::body::{fitted, merged, with_required, with_secrets, with_starting_values, without_blanks};
use super::matching::Work;
use super::promotion::Promotion;
use super::resolve::{Meaning, Missing, meaning};
use crate::canonical::digest;
use crate::compare::{is_same_member, members_by_key};
use crate::layout::{Field, Place, at_path, body_shape};
use crate::object::label;
use crate::org::{Org, is_fatal, owner_of, starting_value};
use crate::platform::{Content, ONLY_DEACTIVATED, PUBLISHED, PUBLISHED_VERSION, SCRIPT_VERSION};

const MOST_TROUBLES: usize = 5;
const PUBLISHES: &str = "it publishes the flow, and a version that has been published stays";

/// What has been planned for one of a promotion's changes.
#[derive(Clone, Default)]
pub struct Made {
    /// The ids in its object's path, or their placeholders. `None` if it is new, and will not be created.
    pub ids: Option<Vec<String>>,
    pub rows: Vec<u64>,
}

pub struct RowWriter<'a> {
    pub org: &'a Org,
    pub works: &'a [Work],
    pub made: &'a [Made],
    pub work: &'a Work,
    pub promotion: &'a Promotion,
    pub missing: &'a mut BTreeSet<Missing>,
    pub row: &'a ComposedRow,
    /// The rows that it needs, and whose placeholders it does not have.
    pub after: Vec<u64>,
    pub troubles: Vec<String>,
}

impl RowWriter<'_> {
    /// Plans these fields, and the creation unless there are `ids`. The result is the object's ids.
    pub async fn write(
        &mut self,
        mut ids: Option<Vec<String>>,
        fields: &[String],
    ) -> Result<Option<Vec<String>>, Error> {
        let (work, mut rest) = (self.work, fields.to_vec());
        if ids.is_none() {
            let created = self.create(&mut rest).await;
            ids = self.unless_troubled(created)?.flatten();
        }
        let Some(ids) = ids else { return Ok(None) };
        let is_own =
            |name: &&String| work.layout.field(name).is_none_or(|field| matches!(field.place, Place::Own { .. }));
        let own = Vec::from_iter(rest.iter().filter(is_own).cloned());
        let edited = match Content::of(&work.wanted.kind) {
            Some(Content::Script) => {
                self.edit_script(&ids, own, rest.iter().any(|name| name == Content::Script.field())).await
            }
            _ => self.edit(&ids, own).await,
        };
        self.unless_troubled(edited)?;
        for field in rest.iter().filter_map(|name| work.layout.field(name)) {
            let outcome = match field.place {
                Place::Members { .. } => self.members(&ids, field).await,
                Place::Part { .. } => self.part(&ids, field).await,
                Place::Content(content) => self.content(Some(&ids), content).await.map(drop),
                _ => Ok(()),
            };
            self.unless_troubled(outcome)?;
        }
        Ok(Some(ids))
    }

    /// What the row leaves out, in words.
    pub fn trouble(&self) -> Option<String> {
        let (shown, rest) = self.troubles.split_at(self.troubles.len().min(MOST_TROUBLES));
        let more = if rest.is_empty() { String::new() } else { format!("; and {} more", rest.len()) };
        let origin = self.work.wanted.origin.as_ref().map(|origin| format!(" ({origin})")).unwrap_or_default();
        (!shown.is_empty()).then(|| format!("{}{origin}: {}{more}", self.work.wanted.label(), shown.join("; ")))
    }

    fn unless_troubled<T>(&mut self, outcome: Result<T, Error>) -> Result<Option<T>, Error> {
        match outcome {
            Err(error) if is_fatal(&error) => Err(error),
            outcome => Ok(outcome.map_err(|error| self.troubles.push(error.to_string())).ok()),
        }
    }

    fn given(&self, name: &str) -> Json {
        self.work.wanted.fields.view().member(name).map(JsonRef::to_owned).into()
    }

    /// A field's value with ids for names, in the form that a read gives.
    fn resolved(&mut self, field: &Field, value: JsonRef<'_>) -> Result<Json, Error> {
        let mut causes = Vec::new();
        let with_ids = self.org.layouts.replace_in(field, value, &mut |found| {
            let cause = match meaning(self.org, found) {
                Meaning::Id => return None,
                // One that dangles there already may stay.
                Meaning::ForeignId
                    if self.work.existing.as_ref().is_some_and(|(_, now)| now.text().contains(found.text)) =>
                {
                    return None;
                }
                Meaning::ForeignId => {
                    format!("nothing in this org has the id {}; give a name, or take it out", found.text)
                }
                Meaning::Object(entry) => {
                    let Some(place) = entry.planned else { return Some(entry.id.clone()) };
                    let other = &self.works[place];
                    if let Some(ids) = &self.made[place].ids {
                        self.after.extend(
                            self.made[place]
                                .rows
                                .first()
                                .filter(|_| other.layout.kind.has_chosen_ids() || other.restores()),
                        );
                        return ids.last().cloned();
                    }
                    format!("it needs the {}, which this plan cannot create first", other.wanted.label())
                }
                Meaning::Missing(missing) => {
                    let cause = format!("it needs the {}, which this org lacks", label(&missing.kind, &missing.name));
                    self.missing.insert(missing);
                    cause
                }
                Meaning::Unknown(cause) => cause,
            };
            causes.push(format!("{}: {cause}", found.path));
            None
        });
        if causes.is_empty() {
            Ok(fitted(&field.shape, with_ids.view()))
        } else {
            Err(Error::refused(causes.join("; ")))
        }
    }

    /// The value to send for one of the object's fields. `lacking` gains the variables that its secrets need.
    fn value(&mut self, name: &str, lacking: &mut Vec<String>) -> Result<Json, Error> {
        let (wanted, given) = (&self.work.wanted, self.given(name));
        let value = match self.work.layout.field(name) {
            Some(field) => self.resolved(field, given.view())?,
            None => given,
        };
        let is_a_map = self.work.layout.field(name).is_some_and(|field| matches!(field.shape.kind, ShapeKind::Map(_)));
        let secret = |place: &str| {
            let made_up =
                if is_a_map && value.view().as_str().is_some() { r#"{"secret": "made-up"}"# } else { "made-up" };
            self.promotion
                .options
                .variables
                .get(place)
                .cloned()
                .or(self.promotion.makes_up_secrets.then(|| made_up.into()))
        };
        Ok(with_secrets(value.view(), &format!("{}/{}/{name}", wanted.kind, wanted.name), &secret, lacking))
    }

    /// Those fields as a body of this shape, each under the name that `rename` gives. Every reference is tried, so
    /// that all which are missing are told at once.
    fn body(&mut self, shape: &Shape, fields: &[(String, String)], lacking: &mut Vec<String>) -> Result<Json, Error> {
        let (mut members, mut causes) = (Vec::new(), Vec::new());
        for (name, in_body) in fields {
            match self.value(name, lacking) {
                Ok(value) => members.push((
                    in_body,
                    shape.property(in_body).map_or_else(|| value.clone(), |own| fitted(&own.shape, value.view())),
                )),
                Err(error) => causes.push(error.to_string()),
            }
        }
        if causes.is_empty() { Ok(Json::object(members)) } else { Err(Error::refused(causes.join("; "))) }
    }

    /// What the creation and the update call a field.
    fn names_in_bodies(&self, name: &str) -> [Option<String>; 2] {
        match self.work.layout.field(name).map(|field| &field.place) {
            Some(Place::Own { create, update, .. }) => [create.clone(), update.clone()],
            Some(_) => [None, None],
            None => [0, 1].map(|_| Some(name.strip_prefix('\\').unwrap_or(name).to_owned())),
        }
    }

    /// Takes out of `fields` those that the creation sets. `None` if there is nothing to plan.
    async fn create(&mut self, fields: &mut Vec<String>) -> Result<Option<Vec<String>>, Error> {
        let (layout, mut ids, mut lacking) = (&*self.work.layout, Vec::new(), Vec::new());
        let kind = &layout.kind;
        for field in layout.fields.iter().take(layout.depth()) {
            ids.push(self.value(&field.name, &mut lacking)?.view().as_scalar().unwrap_or_default().into_owned());
        }
        if layout.depth() > 0
            && kind.built_in(self.work.wanted.fields.view()).is_some()
            && ids.iter().any(|id| id.contains(PREVIEW_ID))
        {
            let words = "comes with its new parent, so promote again afterwards to give it the source's settings";
            self.org.client.context().report(Progress::Warning(format!("the {} {words}", self.work.wanted.label())));
            return Ok(None);
        }
        if let Some(content @ (Content::Flow | Content::Script)) = Content::of(&kind.name)
            && let Some(at) = fields.iter().position(|name| name == content.field())
        {
            // Importing it is what creates it. Its other fields follow, in case they differ from the file's.
            fields.remove(at);
            fields.retain(|name| !layout.naming.contains(&name.as_str().into()));
            return Ok(Some(vec![self.content(None, content).await?]));
        }
        let write =
            kind.create.as_ref().or(kind.update.as_ref()).ok_or_else(|| Error::refused("no operation creates one"))?;
        let (shape, mut sent) = (body_shape(write).cloned().unwrap_or_else(Shape::any), Vec::new());
        for name in std::mem::take(fields) {
            let [create, update] = self.names_in_bodies(&name);
            let is_said_to = |rule: &WriteRule| match rule {
                WriteRule::AfterCreate(late) => late.contains(&&*name) && !layout.is_required(&name),
                _ => false,
            };
            let is_set_elsewhere =
                |rule: &WriteRule| matches!(rule, WriteRule::AfterCreateAt { fields, .. } if fields.contains(&&*name));
            let is_late = kind.write_rules().any(is_said_to);
            match if kind.is_singleton() {
                update
            } else {
                create.or(kind.write_rules().any(is_set_elsewhere).then(|| name.clone()))
            } {
                Some(in_body) if !is_late => sent.push((name, in_body)),
                _ => fields.push(name),
            }
        }
        // What only a second write can set must be there too, or the object would be made without it.
        let second = fields
            .iter()
            .filter(|name| self.names_in_bodies(name)[1].is_some())
            .map(|name| (name.clone(), name.clone()));
        self.body(&Shape::any(), &Vec::from_iter(second), &mut lacking)?;
        let body = without_blanks(&shape, self.body(&shape, &sent, &mut lacking)?.view());
        let body = if self.work.wanted.is_whole { with_required(&shape, body.view()) } else { body };
        if !lacking.is_empty() {
            return Err(needs_variables(&lacking));
        }
        let body = with_starting_values(kind, &shape, body);
        let takes_many = write.body().is_some_and(|body| matches!(body.shape.kind, ShapeKind::List(_)));
        let params = at_path(write, &ids).with("body", if takes_many { Json::array([body]) } else { body });
        if kind.is_singleton() {
            return self.row.put(&write.name, &params).await.map(|_| Some(ids));
        }
        let made = self.row.write(&write.name, &params).await?;
        if let Some(field) =
            kind.write_rules().find_map(|rule| if let WriteRule::ShownOnce(field) = rule { Some(field) } else { None })
        {
            self.row.note(&format!("its new {field} is not shown or kept; make another where you need it"));
        }
        if kind.name == ONLY_DEACTIVATED {
            self.row.cannot_be_undone("undo only deactivates it");
        }
        let made = made.view().at("0").unwrap_or(made.view());
        ids.extend(kind.id_field.get(made).and_then(JsonRef::as_scalar).map(String::from));
        Ok(Some(ids))
    }

    async fn edit(&mut self, ids: &[String], mut fields: Vec<String>) -> Result<(), Error> {
        let (work, layout) = (self.work, &*self.work.layout);
        let (open, fixed): (Vec<_>, Vec<_>) =
            fields.drain(..).partition(|name| self.names_in_bodies(name)[1].is_some());
        // What no write takes is the platform's to give a new object.
        if !fixed.is_empty() && work.existing.is_some() {
            self.troubles.push(format!("{} cannot be changed after creation", fixed.join(", ")));
        }
        let Some(update) = layout.kind.update.as_ref().filter(|_| !open.is_empty()) else { return Ok(()) };
        // No read tells whether a secret differs, so it goes with other changes, and never alone.
        let secrets = layout
            .fields
            .iter()
            .map(|field| &field.name)
            .filter(|name| layout.is_secret(name) && !self.given(name).view().is_null());
        let names = Vec::from_iter(open.into_iter().chain(secrets.filter(|_| work.existing.is_some()).cloned()));
        let names = Vec::from_iter(
            names.into_iter().filter_map(|name| Some((name.clone(), self.names_in_bodies(&name)[1].clone()?))),
        );
        let shape = body_shape(update).cloned().unwrap_or_else(Shape::any);
        let body = self.body(&shape, &names, &mut Vec::new())?;
        self.send_edit(&update.name, &shape, at_path(update, ids), body).await
    }

    /// No update takes a script's fields, so each has a call of its own. An import publishes by itself.
    async fn edit_script(&mut self, ids: &[String], fields: Vec<String>, is_imported: bool) -> Result<(), Error> {
        for name in fields {
            let value = self.value(&name, &mut Vec::new())?;
            let call = self.work.layout.kind.write_rules().find_map(|rule| match *rule {
                WriteRule::SetBy { field, call } if field == name => Some(call),
                WriteRule::PublishedBy(call) if name == PUBLISHED && value.text() == "true" => Some(call),
                _ => None,
            });
            match call {
                _ if name == PUBLISHED && (self.work.existing.is_none() || is_imported && call.is_some()) => {}
                Some(call) => {
                    let value = value.view().at("id").map_or(value.clone(), JsonRef::to_owned);
                    self.row.call(call, &[("id", ids.last().into()), ("value", value)]).await?;
                }
                None => self.troubles.push(format!("{name} cannot be changed so")),
            }
        }
        Ok(())
    }

    async fn send_edit(&self, operation: &str, shape: &Shape, ids: Params, body: Json) -> Result<(), Error> {
        match self.work.existing {
            Some(_) => {
                self.row
                    .edit(operation, &ids, |current| merged(Some(current.view()), body.view()).unwrap_or_default())
                    .await
            }
            None => self.row.write(operation, &ids.with("body", without_blanks(shape, body.view()))).await.map(drop),
        }
    }

    async fn part(&mut self, ids: &[String], field: &Field) -> Result<(), Error> {
        let Place::Part { write, .. } = &field.place else { return Ok(()) };
        let mut lacking = Vec::new();
        let body = self.value(&field.name, &mut lacking)?;
        if self.work.existing.is_none() && !lacking.is_empty() {
            return Err(needs_variables(&lacking));
        }
        if body.view().is_null() {
            return Err(Error::refused(format!("{}: it cannot be removed", field.name)));
        }
        self.send_edit(&write.name, &field.shape, at_path(write, ids), body).await
    }

    /// Each member is a step, so one that the org lacks keeps no other out.
    async fn members(&mut self, ids: &[String], field: &Field) -> Result<(), Error> {
        let Place::Members { list, members, .. } = &field.place else { return Ok(()) };
        let (work, given) = (self.work, self.given(&field.name));
        let held = work.existing.as_ref().and_then(|(_, fields)| fields.view().member(&field.name));
        let (old, new) = (members_by_key(field, held), members_by_key(field, Some(given.view())));
        let (mut changes, mut is_sure) = (BTreeMap::new(), true);
        let gone = old.iter().filter(|(key, _)| !new.contains_key(*key)).map(|(_, item)| (*item, false));
        let changed = new
            .iter()
            .filter(|(key, item)| !is_same_member(old.get(*key).copied(), Some(**item)))
            .map(|(_, item)| (*item, true));
        for (item, stays) in gone.chain(changed) {
            let resolved = self.resolved(field, Json::array([item.to_owned()]).view());
            let Some(resolved) = self.unless_troubled(resolved)? else {
                is_sure &= !stays || work.wanted.is_whole;
                continue;
            };
            let value = |name: &&str| {
                let usual = starting_value(members, name).filter(|_| work.wanted.is_whole);
                // As `setUserSkills` does.
                let first =
                    (*name == "proficiency" && !old.keys().any(|key| is_spelt_as(key, item))).then(|| Json::from(1));
                Some(((*name).to_owned(), item.member(name).map(JsonRef::to_owned).or(usual).or(first)?))
            };
            // By id, since one member may go under one spelling and come under another.
            for key in members_by_key(field, Some(resolved.view())).into_keys() {
                changes.insert(key, stays.then(|| BTreeMap::from_iter(list.values.iter().filter_map(value))));
            }
        }
        if !is_sure && changes.values().any(Option::is_none) {
            self.troubles.push(format!("{}: none is removed, in case that name is a misspelling of one", field.name));
            changes.retain(|_, values| values.is_some());
        }
        let owner = owner_of(list, members, ids.last().map_or("", String::as_str));
        if work.restores() {
            self.row.start_empty(members, &owner).await;
        }
        let (added, removed): (Vec<_>, Vec<_>) = changes.into_iter().partition(|(_, values)| values.is_some());
        let mut has_all = true;
        for (key, values) in added.into_iter().chain(removed) {
            if values.is_none() && !has_all {
                break;
            }
            let key = members.key.iter().cloned().zip(key).collect();
            let outcome = self.row.member(members, &owner, &key, values.as_ref()).await;
            has_all &= self.unless_troubled(outcome)?.is_some() || values.is_none();
        }
        Ok(())
    }

    /// The result stands for the object's id.
    async fn content(&mut self, ids: Option<&[String]>, content: Content) -> Result<String, Error> {
        let (work, kind, mut lacking) = (self.work, &self.work.layout.kind, Vec::new());
        let value = self.value(content.field(), &mut lacking)?;
        let (text, named) = (value.view().as_str().unwrap_or_default(), |summary| {
            [summary, work.wanted.name.as_str(), content.field()]
        });
        if count_redacted(value.text()) > 0 {
            return Err(Error::refused(format!(
                "{}: it has a hidden secret; put a variable in its place",
                content.field()
            )));
        }
        let before = work.existing.as_ref().map(|(entry, _)| entry.content.clone().unwrap_or_default());
        match content {
            Content::Flow => {
                check_names_itself(work, &text)?;
                let (marker, id) = (FieldPath::parse(PUBLISHED_VERSION), Some(FieldPath::parse("flow.id")));
                let replaced = Replaced { kind: kind.name.clone(), key: work.wanted.name.clone(), marker, before, id };
                let upload = Upload::new(content.ending(), text.as_bytes(), Some(replaced));
                self.row.upload(
                    "postFlowsJobs",
                    &Params::new(),
                    upload,
                    named("Import and publish a flow"),
                    Some(PUBLISHES),
                )
            }
            Content::Script => {
                let is_published = match self.given(PUBLISHED).text() {
                    "null" => work
                        .existing
                        .as_ref()
                        .is_none_or(|(_, now)| now.view().at(PUBLISHED).is_some_and(|own| own.text() == "true")),
                    given => given == "true",
                };
                let replaced = ids.and_then(<[String]>::last).map(|id| ("scriptIdToReplace".to_owned(), id.clone()));
                let form = Form {
                    route: "/uploads/v2/scripter".into(),
                    fields: [("scriptName".to_owned(), work.wanted.name.clone())].into_iter().chain(replaced).collect(),
                    status: "getScriptsUploadStatus".into(),
                    then: is_published.then(|| ("scriptId".into(), "publishedDate".into())),
                };
                let replaced = Replaced {
                    kind: kind.name.clone(),
                    key: work.wanted.name.clone(),
                    marker: SCRIPT_VERSION.into(),
                    before,
                    id: None,
                };
                let upload = Upload::new(content.ending(), text.as_bytes(), Some(replaced)).as_form(form);
                let summary = if is_published { "Import and publish a script" } else { "Import a script" };
                self.row.upload(
                    "postScriptsPublished",
                    &Params::new(),
                    upload,
                    named(summary),
                    Some("no operation takes an import back"),
                )
            }
            Content::Audio if let (Some(path), Some(update), Some(ids)) = (&work.wanted.audio, &kind.update, ids) => {
                let bytes = std::fs::read(path).map_err(|cause| Error::file("read", path, cause))?;
                if text != format!("sha256:{}", digest(&bytes)) {
                    return Err(Error::refused(format!("{} changed while it was being read", path.display())));
                }
                // The update that gives the link replaces the resource, so it has the other fields too.
                let whole = merged(work.existing.as_ref().map(|(_, fields)| fields.view()), work.wanted.fields.view())
                    .unwrap_or_default();
                let is_sent = |key: &str, own: JsonRef<'_>| {
                    self.names_in_bodies(key)[1].is_some() && !Comparison::is_blank(Some(own))
                };
                let body = whole.view().members().into_iter().flatten().filter(|(key, own)| is_sent(key, *own));
                let params =
                    at_path(update, ids).with("body", Json::object(body.map(|(key, own)| (key, own.to_owned()))));
                let reason = if before.is_some() {
                    "no operation puts the old audio back"
                } else {
                    "its audio goes only with the resource itself"
                };
                self.row.upload(
                    &update.name,
                    &params,
                    Upload::new(content.ending(), &bytes, None),
                    named("Upload a prompt's audio"),
                    Some(reason),
                )
            }
            _ => Err(Error::refused(format!("Cordboard cannot write the {} of a {}", content.field(), kind.name))),
        }
    }
}

fn is_spelt_as(key: &[String], member: JsonRef<'_>) -> bool {
    let text = member.at("id").unwrap_or(member).as_str().unwrap_or_default().to_lowercase();
    key.first().is_some_and(|own| own.to_lowercase() == text)
}

fn needs_variables(lacking: &[String]) -> Error {
    Error::refused(format!("no snapshot holds a secret, so it needs the variable {}", lacking.join(", ")))
}

/// The platform goes by the type and name in the definition, and would publish another flow than the plan shows.
fn check_names_itself(work: &Work, definition: &str) -> Result<(), Error> {
    use crate::yaml::{Value, documents};
    let invalid =
        |problem: crate::yaml::Problem| Error::refused(format!("definition, line {}: {}", problem.line, problem.cause));
    let own = documents(definition).map_err(invalid)?.into_iter().next().and_then(|document| {
        let Value::Map(top) = document.value else { return None };
        let (sort, flow) = top.into_iter().next()?;
        let Value::Map(fields) = flow.value else { return None };
        Some((sort, fields.iter().find(|(key, _)| key == "name")?.1.text()?.to_owned()))
    });
    let given =
        |field: &str| work.wanted.fields.view().at(field).and_then(JsonRef::as_str).unwrap_or_default().into_owned();
    // Architect's word for some types is longer than the API's: `botFlow` is BOT.
    let is_of_type = |sort: &str| sort.to_lowercase().starts_with(&given("type").to_lowercase());
    match own {
        Some((sort, name)) if name == given("name") && is_of_type(&sort) => Ok(()),
        Some((sort, name)) => Err(Error::refused(format!("definition: it is that of another flow, the {sort} {name}"))),
        None => Err(Error::refused("definition: it has no flow's type and name")),
    }
}
