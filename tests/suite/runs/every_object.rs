//! For every kind: create an object, read it, edit one field, undo that, and delete it. Nothing else may change.
//!
//! A case is one write operation of one kind. `every_object.txt` lists those that cannot run, each under its reason.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cordboard::registry::{Descriptor, FieldPath, Kind, Property, ShapeKind, WriteRule, placeholders};
use cordboard::{Call, Client, Connection, Credentials, Json, Params, Registry};
use cordboard_runs::{Bulk, Journals, RowOutcome, RowReport, Undo, UndoOutcome, UndoReport};
use cordboard_sandbox::{Options, Sandbox};
use cordboard_sheets::Row;
use http::Method;
use http_body_util::BodyExt;
use serde_json::{Value, json};
use tower::ServiceExt;

use super::without_bookkeeping;

enum Failure {
    /// The test or the sandbox lacks what the case needs.
    CannotRun(String),
    Wrong(String),
}

use Failure::{CannotRun, Wrong};

struct Org {
    sandbox: Sandbox,
    client: Client,
    journals: Journals,
    /// By the case's verb and operation.
    outcomes: BTreeMap<(&'static str, String), Result<(), Failure>>,
}

/// One kind, with what its cases need. Samples create the objects that they refer to, so all are drawn first.
struct Subject {
    kind: Arc<Kind>,
    /// Two creations, one to undo and one to delete.
    creations: Vec<Result<Params, Failure>>,
    /// The path of an object that was not made for its edits alone, where the kind cannot be both created and deleted.
    existing: Option<Result<Vec<Json>, Failure>>,
}

fn path_of(operation: &Descriptor, params: &Params) -> Vec<Json> {
    placeholders(&operation.path).filter_map(|name| params.get(name).cloned()).collect()
}

/// The params with `id:` in front of the id that a refusal names.
fn with_unchecked_id(params: &Params, refusal: &str) -> Option<Params> {
    let (_, id) = refusal.split_once(": this organisation has no")?.0.split_once('=')?;
    let text = Json::encode(params).unwrap().to_string();
    let escaped = text.replace(&format!("\"{id}\""), &format!("\"id:{id}\""));
    (escaped != text).then(|| Params::from_json(Json::parse(&escaped).unwrap().view()).unwrap())
}

fn at(operation: &Descriptor, path: &[Json]) -> Params {
    placeholders(&operation.path).zip(path).fold(Params::new(), |params, (name, id)| {
        let is_text = matches!(operation.param(name).unwrap().shape.kind, ShapeKind::Text);
        params.with(name, id.view().as_scalar().filter(|_| is_text).map_or(id.clone(), |text| (*text).into()))
    })
}

/// A sample fits its operation's shapes. These need more: an email of their own, or a table's columns.
pub fn made_valid(create: &Descriptor, mut params: Params, number: u8) -> Params {
    let email = format!("{}.{number}@example.com", create.name.to_lowercase());
    match create.name.as_str() {
        "postUsers" => params.set_at("body.email", email).unwrap(),
        "postScimUsers" | "postScimV2Users" => params.set_at("body.userName", email).unwrap(),
        "postFlowsDatatableRows" => {
            params.set("datatableId", "name:Stores");
            params.set("body", json!({"key": format!("new {number}"), "city": "Oslo"}));
        }
        _ => {}
    }
    params
}

/// A field that the edit takes and a read shows, with another value for it.
pub fn one_edit(kind: &Kind, edit: &Descriptor, object: &Value) -> Option<(String, Value)> {
    let (body, kinds) = (&edit.body()?.shape, Registry::linked().unwrap().kinds().clone());
    let is_free = |name: &str| {
        kind.write_rules().all(|rule| match rule {
            WriteRule::Fixed(fields) | WriteRule::NeverSend(fields) | WriteRule::Secret(fields) => {
                !fields.contains(&name)
            }
            WriteRule::OnlyChanges(fields) => fields.contains(&name),
            _ => true,
        })
    };
    let is_settable = |field: &&Property| {
        let path = FieldPath::default().join(&*field.name);
        let is_own = !field.read_only && !field.secret && !kind.is_server_owned(&path) && path != kind.id_field;
        // A field that is required could not be cleared again.
        let can_go_back = !field.required || !object[&field.name].is_null();
        is_own && can_go_back && is_free(&field.name) && kind.shape.property(&field.name).is_some()
    };
    let new_value = |field: &Property| {
        let old = &object[&field.name];
        match &field.shape.kind {
            _ if kinds.member_reference(body, &field.name).is_some() => None,
            ShapeKind::Text if !field.shape.values.is_empty() => {
                field.shape.values.iter().find(|value| old != *value && field.name != "state").map(|value| json!(value))
            }
            ShapeKind::Text if field.shape.format.is_none() => Some(json!("Edited")),
            ShapeKind::Boolean => Some(json!(old != true)),
            ShapeKind::Integer => {
                Some(json!(old.as_i64().or(field.shape.rule("minimum").and_then(Value::as_i64)).unwrap_or(0) + 1))
            }
            _ => None,
        }
    };
    let mut fields: Vec<&Property> = body.properties().iter().filter(is_settable).collect();
    let usual = ["description", "notes", "title", "name"];
    fields.sort_by_key(|field| {
        (
            usual.iter().position(|name| *name == field.name).unwrap_or(9),
            !matches!(field.shape.kind, ShapeKind::Boolean),
        )
    });
    fields.into_iter().find_map(|field| Some((field.name.clone(), new_value(field)?)))
}

/// Params that the sandbox takes for this operation, or why there are none.
pub async fn sample_of(sandbox: &Sandbox, operation: &Descriptor) -> Result<Params, String> {
    if !sandbox.is_stateful(&operation.name) {
        return Err("the sandbox keeps no state for it".into());
    }
    let request = http::Request::post(format!("/sandbox/samples/{}", operation.name));
    let request = request.header("authorization", "Bearer sandbox").body(axum::body::Body::from("{}")).unwrap();
    let bytes = sandbox.router().oneshot(request).await.unwrap().into_body().collect().await.unwrap().to_bytes();
    let reply: Value = serde_json::from_slice(&bytes).unwrap();
    reply.get("params").map(|params| Params::encode(params).unwrap()).ok_or(format!("no sample: {reply}"))
}

impl Org {
    async fn sample(&self, operation: &Descriptor) -> Result<Params, Failure> {
        sample_of(&self.sandbox, operation).await.map_err(CannotRun)
    }

    /// Runs one row, and gives its run too.
    async fn apply(&self, operation: &Descriptor, params: Params) -> Result<(RowReport, Option<String>), Failure> {
        let (bulk, mut rows) = (Bulk::new(&operation.name, vec![Row::new(2, params.clone())]), Vec::new());
        let totals = bulk.apply(&self.client, &self.journals, |row| rows.push(row)).await;
        let (run, row) = (totals.map_err(|error| CannotRun(error.to_string()))?.run, rows.remove(0));
        match (row.outcome, &row.error) {
            // A sample makes up the ids that the sandbox does not check.
            (RowOutcome::Refused, Some(error)) if let Some(params) = with_unchecked_id(&params, error.message()) => {
                Box::pin(self.apply(operation, params)).await
            }
            (RowOutcome::Applied, _) => Ok((row, run)),
            (_, Some(error)) if row.steps.is_empty() => Err(CannotRun(error.to_string())),
            (outcome, error) => Err(Wrong(format!("{outcome:?}: {error:?}"))),
        }
    }

    async fn undo(&self, run: Option<String>) -> Result<(), Failure> {
        let mut reports = Vec::new();
        Undo::of(run.as_deref())
            .apply(&self.client, &self.journals, |row| reports.push(UndoReport::of(&row)))
            .await
            .unwrap();
        match reports.into_iter().find(|report| report.outcome != UndoOutcome::Undone) {
            Some(report) if matches!(report.outcome, UndoOutcome::Irreversible | UndoOutcome::Skipped) => {
                Err(CannotRun(report.reason.unwrap()))
            }
            Some(report) => Err(Wrong(format!("undo: {:?}, {:?}", report.outcome, report.reason))),
            None => Ok(()),
        }
    }

    /// `None` if it is gone.
    async fn read(&self, kind: &Kind, path: &[Json]) -> Result<Option<Value>, Failure> {
        let get = kind.get.as_ref().ok_or(CannotRun("nothing reads one".into()))?;
        let query: Vec<_> = kind.read_query.iter().filter(|(key, _)| get.param(key).is_some()).cloned().collect();
        match self.client.call(&get.name, get.assign(at(get, path), &query).unwrap()).await {
            Ok(object) if object.as_json().is_some_and(|object| kind.is_deleted(object)) => Ok(None),
            Ok(object) => {
                let mut object = without_bookkeeping(object.decode().unwrap());
                object.as_object_mut().into_iter().for_each(|fields| drop(fields.remove("reportedState")));
                Ok(Some(object))
            }
            Err(error) if error.status().is_some_and(|status| status == 404 || status == 410) => Ok(None),
            Err(error) => Err(CannotRun(format!("read: {error}"))),
        }
    }

    /// The new object's path, and the run.
    async fn create(
        &self,
        kind: &Kind,
        sample: Result<Params, Failure>,
    ) -> Result<(Vec<Json>, Option<String>), Failure> {
        let (create, params) = (kind.create.as_ref().unwrap(), sample?);
        let (row, run) = self.apply(create, params.clone()).await?;
        let id =
            row.body.and_then(|body| kind.id_field.pick(body.view())).ok_or(CannotRun("the reply has no id".into()))?;
        let path = [path_of(create, &params), vec![id]].concat();
        self.read(kind, &path).await?.ok_or(CannotRun("a read does not find what the reply names".into()))?;
        Ok((path, run))
    }

    async fn edit_and_undo(&self, kind: &Kind, edit: &Descriptor, path: &[Json]) -> Result<(), Failure> {
        if !self.sandbox.is_stateful(&edit.name) {
            return Err(CannotRun("the sandbox keeps no state for it".into()));
        }
        let before = self.read(kind, path).await?.ok_or(CannotRun("there is no object".into()))?;
        let (field, value) = match kind.name.as_str() {
            "datatable-row" => Some(("city".to_owned(), json!("Edited"))),
            _ => one_edit(kind, edit, &before),
        }
        .ok_or(CannotRun("it takes no plain field that a read shows".into()))?;
        let (_, run) = self.apply(edit, at(edit, path).with("body", json!({&field: value}))).await?;
        let (after, mut expected) = (self.read(kind, path).await?.unwrap_or_default(), before.clone());
        expected[&field] = value;
        // It is undone even so, or every later case would see the change.
        let undone = self.undo(run).await;
        if after != expected {
            return Err(Wrong(format!("editing {field}: {}", differences(&expected, &after))));
        }
        undone?;
        let after = self.read(kind, path).await?.unwrap_or_default();
        if after == before { Ok(()) } else { Err(Wrong(format!("undoing {field}: {}", differences(&before, &after)))) }
    }

    async fn is_gone(&self, kind: &Kind, path: &[Json]) -> Result<(), Failure> {
        match self.read(kind, path).await? {
            Some(_) if kind.create.is_none() => Err(CannotRun("a read gives an example for any id".into())),
            // A presence definition's delete only deactivates it.
            Some(object) if object["deactivated"] != true => Err(Wrong("it is still there".into())),
            _ => Ok(()),
        }
    }

    async fn delete(&self, kind: &Kind, path: &[Json]) -> Result<(), Failure> {
        let delete = kind.delete.as_ref().unwrap();
        self.apply(delete, at(delete, path)).await?;
        self.is_gone(kind, path).await
    }

    async fn edit_each_way(&mut self, kind: &Kind, path: Result<&[Json], &Failure>) {
        let Some(update) = &kind.update else { return };
        for method in [Method::PUT, Method::PATCH] {
            let Some(edit) = self.client.registry().at_route(&method, &update.path) else { continue };
            let outcome = match path {
                Ok(path) => self.edit_and_undo(kind, &edit, path).await,
                Err(CannotRun(why) | Wrong(why)) => Err(CannotRun(why.clone())),
            };
            self.outcomes.insert(("edit", edit.name.clone()), outcome);
        }
    }

    async fn prepare(&mut self, kind: Arc<Kind>) -> Subject {
        let (mut creations, mut existing) = (Vec::new(), None);
        match (&kind.create, &kind.delete, &kind.update) {
            (Some(create), Some(_), _) => {
                for number in [1, 2] {
                    creations.push(self.sample(create).await.map(|params| made_valid(create, params, number)));
                }
            }
            (Some(create), None, _) => {
                let created = self.create(&kind, self.sample(create).await).await.map(|(path, _)| path);
                let outcome =
                    created.as_ref().map(drop).map_err(|(CannotRun(why) | Wrong(why))| CannotRun(why.clone()));
                self.outcomes.insert(("create", create.name.clone()), outcome);
                existing = Some(created);
            }
            (None, _, Some(update)) => {
                existing = Some(self.sample(update).await.map(|params| path_of(update, &params)))
            }
            (None, _, None) => {}
        }
        Subject { kind, creations, existing }
    }

    async fn run(&mut self, Subject { kind, creations, existing }: Subject) {
        if let Some(path) = existing {
            self.edit_each_way(&kind, path.as_deref()).await;
        }
        let (Ok([first, second]), Some(create), Some(delete)) =
            (<[_; 2]>::try_from(creations), &kind.create, &kind.delete)
        else {
            return;
        };
        let undone = async {
            let (path, run) = self.create(&kind, first).await?;
            self.undo(run).await?;
            self.is_gone(&kind, &path).await
        };
        let undone = undone.await;
        self.outcomes.insert(("create", create.name.clone()), undone);
        let path = self.create(&kind, second).await.map(|(path, _)| path);
        self.edit_each_way(&kind, path.as_deref()).await;
        let deleted = async { self.delete(&kind, &path?).await }.await;
        self.outcomes.insert(("delete", delete.name.clone()), deleted);
    }

    /// Every object that these lists show.
    async fn snapshot(&self, lists: &[(Arc<Kind>, Params)]) -> BTreeMap<String, Value> {
        let mut objects = BTreeMap::new();
        for (kind, params) in lists {
            let Some(list) =
                kind.list.as_ref().or(kind.get.as_ref()).filter(|list| self.sandbox.is_stateful(&list.name))
            else {
                continue;
            };
            let call = Call::new(&list.name, params.clone());
            let items = match list.paging {
                Some(_) => self.client.walk(call).all().await.map(Json::from),
                None => self.client.execute(call).await.and_then(|reply| reply.json()),
            };
            objects.extend(items.map(|items| (kind.name.clone(), without_bookkeeping(items.decode().unwrap()))));
        }
        objects
    }
}

fn differences(expected: &Value, actual: &Value) -> String {
    let keys: BTreeSet<&String> =
        [expected, actual].into_iter().filter_map(Value::as_object).flat_map(|own| own.keys()).collect();
    let keys = keys.into_iter().filter(|key| expected[key] != actual[key]);
    keys.map(|key| format!("{key} is {}, not {}", actual[key], expected[key])).collect::<Vec<_>>().join("; ")
}

#[tokio::test]
async fn every_kind_is_created_edited_undone_and_deleted_and_nothing_else_changes() {
    let (registry, folder) = (Registry::linked().unwrap(), tempfile::tempdir().unwrap());
    let sandbox = Sandbox::new(registry.clone(), Options::default()).unwrap();
    let connection = Connection::at("http://localhost", Credentials::access_token("sandbox"));
    let client = Client::builder(connection).with_transport(sandbox.service()).build().unwrap();
    let mut org = Org { sandbox, client, journals: Journals::at(folder.path()), outcomes: BTreeMap::new() };
    let (kinds, mut subjects, mut lists) = (registry.kinds().all(), Vec::new(), Vec::new());
    for kind in &kinds {
        let subject = org.prepare(kind.clone()).await;
        let created_in = subject.creations.iter().flatten().next().zip(kind.create.as_ref());
        let path = created_in.map(|(params, create)| path_of(create, params));
        let path = path.or_else(|| subject.existing.iter().flatten().next().cloned()).unwrap_or_default();
        lists.extend(kind.list.as_ref().or(kind.get.as_ref()).map(|list| (kind.clone(), at(list, &path))));
        subjects.push(subject);
    }

    let before = org.snapshot(&lists).await;
    for subject in subjects {
        org.run(subject).await;
    }
    let after = org.snapshot(&lists).await;
    // These remove what was there before, so they come after the comparison.
    for kind in kinds.iter().filter(|kind| kind.create.is_none() && !kind.is_singleton()) {
        let Some(delete) = &kind.delete else { continue };
        let deleted = async { org.delete(kind, &path_of(delete, &org.sample(delete).await?)).await }.await;
        org.outcomes.insert(("delete", delete.name.clone()), deleted);
    }

    let lines = include_str!("every_object.txt").lines().filter(|line| !line.starts_with('#'));
    let mut listed: BTreeSet<&str> = lines.flat_map(str::split_whitespace).collect();
    let mut faults = Vec::new();
    for ((_, name), outcome) in &org.outcomes {
        match (outcome, listed.remove(name.as_str())) {
            (Ok(()), false) | (Err(CannotRun(_)), true) => {}
            (Ok(()), true) => faults.push(format!("{name} runs, so it must not be listed")),
            (Err(CannotRun(why)), false) => faults.push(format!("{name} cannot run, and is not listed: {why}")),
            (Err(Wrong(why)), _) => faults.push(format!("{name} went wrong: {why}")),
        }
    }
    faults.extend(listed.iter().map(|name| format!("{name} is listed, and is no case")));
    for kind in &kinds {
        // What could be created and not removed is left behind.
        let is_stuck = |(verb, write): (&'static str, &Option<Arc<Descriptor>>)| {
            let outcome = write.as_ref().and_then(|write| org.outcomes.get(&(verb, write.name.clone())));
            outcome.is_some_and(Result::is_err)
        };
        let (old, new) = (before.get(&kind.name), after.get(&kind.name));
        let has_leftovers = [("create", &kind.create), ("delete", &kind.delete)].into_iter().any(is_stuck);
        let items = |list: Option<&Value>| {
            list.and_then(|list| list.get("entities").unwrap_or(list).as_array()).cloned().unwrap_or_default()
        };
        if old != new && !(has_leftovers && items(old).iter().all(|item| items(new).contains(item))) {
            let (old, new) = (items(old), items(new));
            let only_in = |one: &[Value], other: &[Value]| {
                one.iter().find(|item| !other.contains(item)).cloned().unwrap_or_default()
            };
            faults.push(format!(
                "the objects of {} changed: {}",
                kind.name,
                differences(&only_in(&old, &new), &only_in(&new, &old))
            ));
        }
    }
    for verb in ["create", "edit", "delete"] {
        let outcomes = || org.outcomes.iter().filter(|((own, _), _)| *own == verb);
        println!(
            "{verb}: {} of {} operations ran",
            outcomes().filter(|(_, outcome)| outcome.is_ok()).count(),
            outcomes().count()
        );
    }
    let writes = |kind: &Kind| {
        [&kind.create, &kind.update, &kind.delete]
            .into_iter()
            .flatten()
            .map(|write| write.name.clone())
            .collect::<Vec<_>>()
    };
    let ran = |name: &String| org.outcomes.iter().any(|((_, own), outcome)| own == name && outcome.is_ok());
    let full: Vec<_> = kinds.iter().map(|kind| writes(kind)).filter(|names| names.len() == 3).collect();
    let whole = full.iter().filter(|names| names.iter().all(ran)).count();
    println!(
        "{} kinds, {} with all three writes, {whole} of them run whole; {} lists compared",
        kinds.len(),
        full.len(),
        before.len()
    );
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
