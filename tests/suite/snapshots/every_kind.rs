//! Fills one org with an object of every kind that can be promoted, and promotes it into another with other ids.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cordboard::registry::{Comparison, Descriptor, FieldPath, Kind, ShapeKind, Step, placeholders};
use cordboard::{Json, Params, Registry};
use cordboard_snapshots::{Options, Promotion, Side, can_promote, can_snapshot};
use serde_json::{Value, json};

use super::org::{LAG, Org, files, troubles};
use crate::runs::every_object::{made_valid, one_edit, sample_of};

struct Filler {
    org: Org,
    /// Drawing a sample makes nameless objects, so that is done elsewhere.
    scratch: Org,
    /// The ids in the path of each kind's object, or why it has none.
    made: BTreeMap<String, Result<Vec<String>, String>>,
}

fn is_uuid(text: &str) -> bool {
    text.len() == 36 && text.matches('-').count() == 4
}

fn places_of_ids(value: &Value, path: FieldPath, found: &mut Vec<FieldPath>) {
    match value {
        Value::String(text) if is_uuid(text) => found.push(path),
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, own)| places_of_ids(own, path.join(Step::Index(at)), found))
        }
        Value::Object(members) => members.iter().for_each(|(key, own)| places_of_ids(own, path.join(&**key), found)),
        _ => {}
    }
}

impl Filler {
    async fn id_of(&mut self, kind: &Arc<Kind>) -> Option<String> {
        if !self.made.contains_key(&kind.name) && kind.create.is_some() && can_promote(self.org.client.registry(), kind)
        {
            self.made.insert(kind.name.clone(), Err("it is being made".into()));
            let made = Box::pin(self.create(kind)).await;
            self.made.insert(kind.name.clone(), made);
        }
        self.made.get(&kind.name)?.as_ref().ok()?.last().cloned()
    }

    /// A sample with a name, and with this org's objects for its parents and references.
    async fn least(&mut self, kind: &Kind, create: &Descriptor) -> Result<Params, String> {
        let kinds = self.org.client.registry().kinds().clone();
        let mut params = made_valid(create, sample_of(&self.scratch.sandbox, create).await?, 1);
        for name in placeholders(&create.path).filter(|_| kind.name != "datatable-row") {
            let parent = kinds.scope_kind(kind, name).ok_or("its parent has no kind")?;
            params.set(name, self.id_of(&parent).await.ok_or("its parent cannot be made")?);
        }
        let mut places = Vec::new();
        places_of_ids(&params.get("body").unwrap().decode().unwrap(), "body".into(), &mut places);
        for place in places {
            if let Some(reference) = kinds.reference_at(create, &place)
                && let Some(id) = self.id_of(reference.kind()).await
            {
                params.set_at(&place.to_string(), id).unwrap();
            }
        }
        for field in
            kind.key.iter().filter(|field| params.at(&format!("body.{field}")).is_none()).cloned().collect::<Vec<_>>()
        {
            if let Some(shape) =
                field.shape(&create.body().unwrap().shape).filter(|_| !field.steps().contains(&Step::Each))
            {
                let name = if shape.values.is_empty() {
                    format!("A_{}", kind.name.replace('-', "_"))
                } else {
                    "WORKFLOW".into()
                };
                params.set_at(&format!("body.{field}"), name).unwrap();
            }
        }
        Ok(params)
    }

    async fn create(&mut self, kind: &Arc<Kind>) -> Result<Vec<String>, String> {
        let (create, kinds) = (kind.create.clone().unwrap(), self.org.client.registry().kinds().clone());
        let least = self.least(kind, &create).await?;
        let (mut rich, body) = (least.clone(), &create.body().unwrap().shape);
        for field in body
            .properties()
            .iter()
            .filter(|field| !field.read_only && Comparison::is_blank(least.at(&format!("body.{}", field.name))))
        {
            // The sandbox would show a number that was never set as 1, which a creation may not take.
            if let Some(least) = field.shape.rule("minimum").filter(|_| kind.name == "caseplan") {
                rich.set_at(&format!("body.{}", field.name), least).unwrap();
            }
            let reference = kinds
                .member_reference(body, &field.name)
                .filter(|_| !kind.is_server_owned(&field.name.as_str().into()));
            let reference = reference.filter(|own| own.type_field.is_none() && own.targets[0].accepts.is_none());
            let Some(id) = (match reference {
                Some(reference) => self.id_of(reference.kind()).await,
                None => None,
            }) else {
                continue;
            };
            let one = if matches!(field.shape.item().kind, ShapeKind::Text) { json!(id) } else { json!({"id": id}) };
            let value = match field.shape.kind {
                ShapeKind::List(_) => json!([one]),
                ShapeKind::Map(_) => continue,
                _ => one,
            };
            rich.set_at(&format!("body.{}", field.name), value).unwrap();
        }
        let reply = match self.org.client.call(&create.name, rich).await {
            Err(_) => self.org.client.call(&create.name, least.clone()).await,
            reply => reply,
        };
        let reply = reply.and_then(|reply| reply.json()).map_err(|error| error.to_string())?;
        let id = kind.id_field.get(reply.view()).and_then(|id| id.as_scalar()).ok_or("the reply has no id")?;
        let parents = placeholders(&create.path).map(|name| least.at(name).unwrap().as_scalar().unwrap().into_owned());
        Ok(parents.chain([id.into_owned()]).collect())
    }

    /// Changes one field of a kind's object, where it has one that can be.
    async fn edit(&self, kind: &Kind) -> Option<()> {
        let (update, client) = (kind.update.as_ref()?, &self.org.client);
        let ids = if kind.is_singleton() { Vec::new() } else { self.made.get(&kind.name)?.clone().ok()? };
        let params =
            placeholders(&update.path).zip(&ids).fold(Params::new(), |params, (name, id)| params.with(name, id));
        let object = client.object_in(kind, &ids, ids.last().map(String::as_str)).await.ok()??.decode().ok()?;
        let (field, value) =
            one_edit(kind, update, &object).filter(|(field, _)| !kind.key.contains(&field.as_str().into()))?;
        let bulk = cordboard_runs::Bulk::of(&update.name, params.with("body", Json::from(json!({field: value}))));
        (bulk.apply(client, &self.org.journals, drop).await.ok()?.applied == 1).then_some(())
    }
}

/// Promotes the source, checks that nothing differs, and gives the kinds that were written and the `kind/name` of
/// what cannot be undone.
async fn promote(source: &Org, target: &Org, faults: &mut Vec<String>) -> (BTreeSet<String>, BTreeSet<String>) {
    assert_eq!(source.snapshot("source", &Options::default()).await.unread.len(), 0);
    let mut promotion = Promotion::of(Side::Path(source.path("source")));
    promotion.makes_up_secrets = true;
    let plan = target.plan(&promotion).await.unwrap();
    faults.extend(troubles(&target.apply(&plan).await));
    faults.extend(
        target
            .plan(&promotion)
            .await
            .unwrap()
            .rows()
            .map(|row| format!("planned again: {:?} {:?}", row.params, row.steps.first().map(|step| &step.changes))),
    );
    faults.extend(target.diff(&source.side(), &Options::default()).await);
    let text = |row: &cordboard_runs::RowReport, key: &str| row.params.at(key).unwrap().as_str().unwrap().into_owned();
    let lasting = plan.rows().filter(|row| row.steps.iter().any(|step| step.irreversible.is_some()));
    (
        plan.rows().map(|row| text(&row, "kind")).collect(),
        lasting.map(|row| format!("{}/{}", text(&row, "kind"), text(&row, "name"))).collect(),
    )
}

/// Undoes the newest run, after which the org has the files of an earlier snapshot, but for what `lasts` and what that
/// still refers to.
async fn undo(target: &Org, snapshot: &str, lasts: &BTreeSet<String>, faults: &mut Vec<String>) {
    target.undo().await;
    target.snapshot("after", &Options::default()).await;
    let texts = |name: &str| {
        let files = files(&target.path(name)).into_iter().filter(|(file, _)| file != "snapshot.json");
        BTreeMap::from_iter(files.map(|(file, bytes)| (file, String::from_utf8(bytes).unwrap())))
    };
    let (before, after) = (texts(snapshot), texts("after"));
    let object = |file: &str| file.split('~').next().unwrap().trim_end_matches(".yaml").replace(',', "/");
    let lasting =
        String::from_iter(after.iter().filter(|(file, _)| lasts.contains(&object(file))).map(|(_, text)| &**text));
    for file in BTreeSet::from_iter(before.keys().chain(after.keys())) {
        let (old, new, object) = (before.get(file), after.get(file), object(file));
        let is_in_use = old.is_none() && lasting.contains(&format!(" name:{}\n", object.split_once('/').unwrap().1));
        if old != new && !lasts.contains(&object) && !is_in_use {
            faults.push(format!("after undoing, {file} is {new:?}, and not {old:?}"));
        }
    }
}

#[tokio::test(start_paused = true)]
async fn every_kind_is_promoted_into_another_org_and_undone() {
    let (registry, target) = (Registry::linked().unwrap(), Org::empty());
    let mut filler = Filler { org: Org::new(4, true), scratch: Org::seeded(), made: BTreeMap::new() };
    let mut start = Promotion::of(filler.scratch.side());
    (start.options, start.with_references) = (super::org::kinds(&["datatable-row", "queue", "script"]), true);
    filler.org.promote(&start).await;
    let kinds = Vec::from_iter(registry.kinds().all().into_iter().filter(|kind| can_promote(&registry, kind)));
    for kind in &kinds {
        filler.id_of(kind).await;
    }
    let unmade =
        filler.made.iter().filter_map(|(kind, made)| Some(format!("no {kind} was made: {}", made.as_ref().err()?)));
    let mut faults = Vec::from_iter(unmade);
    tokio::time::sleep(LAG).await;
    for kind in kinds.iter().filter(|kind| kind.is_singleton()) {
        filler.edit(kind).await;
    }

    target.snapshot("before", &Options::default()).await;
    let (written, lasting) = promote(&filler.org, &target, &mut faults).await;
    let unwritten = Vec::from_iter(kinds.iter().map(|kind| kind.name.as_str()).filter(|kind| !written.contains(*kind)));
    println!("{} of {} kinds were written; not {unwritten:?}. These last: {lasting:?}", written.len(), kinds.len());

    // Now that the org has them all, it is edits that are promoted.
    target.snapshot("filled", &Options::default()).await;
    for kind in &kinds {
        filler.edit(kind).await;
    }
    let (edited, lasting_edits) = promote(&filler.org, &target, &mut faults).await;
    println!("{} kinds were edited. These last: {lasting_edits:?}", edited.len());
    undo(&target, "filled", &lasting_edits, &mut faults).await;
    undo(&target, "before", &(&lasting | &lasting_edits), &mut faults).await;
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(written.len() >= 150 && edited.len() >= 70);
}

#[test]
fn the_manual_lists_each_kind_that_snapshots_hold() {
    let (registry, page) = (Registry::linked().unwrap(), include_str!("../../../docs/snapshot-kinds.md"));
    let listed = page.lines().filter_map(|line| line.strip_prefix("| `")).map(|line| {
        let cells = Vec::from_iter(line.split(" | "));
        (cells[0].trim_end_matches('`').to_owned(), cells[2] != "No")
    });
    let covered = registry.kinds().all().into_iter().filter(|kind| can_snapshot(&registry, kind));
    let covered = Vec::from_iter(covered.map(|kind| (kind.name.clone(), can_promote(&registry, &kind))));
    assert_eq!(Vec::from_iter(listed), covered);
    assert!(covered.len() >= 150);
}
