//! From a sheet to a plan.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use cordboard_executor::internal::Scope;
use cordboard_executor::{Client, Error, Progress};
use cordboard_registry::{Json, JsonRef, WriteRule};
use cordboard_runs::{Composer, Journals, Plan, RowReport, check_name_hints, type_by_parent};
use cordboard_sheets::Row;
use futures_util::future::BoxFuture;

use super::leavers::{Conditions, Switch, signed_in};
use super::matching::{Held, Key, Match};
use super::names::{parent, personal_name, settle_people};
use super::request::{Leavers, Sync};
use super::row::{Cells, complete, with, without_id};
use super::sheet::{fields_of, with_divisions};
use crate::layout::{Layout, Layouts, at_path};
use crate::object::Object;
use crate::org::{Filter, Org};
use crate::promote::{Matched, Promotion, extras};
use crate::side::Side;

/// What the history calls a sync's run.
const NAME: &str = "sync";

/// A sync's plan.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Synced {
    /// As a [promotion's](crate::Promoted::plan).
    pub plan: Plan,
    /// How many rows are as the org has them already.
    pub unchanged: u64,
}

fn note(org: &Org, words: String) {
    org.client.context().report(Progress::Warning(words));
}

impl Sync {
    /// Plans it for the client's org, and reports each row in order. Only reads are sent.
    pub fn plan<'a>(
        mut self,
        client: &'a Client,
        journals: &'a Journals,
        report: impl FnMut(RowReport) + Send + 'a,
    ) -> BoxFuture<'a, Result<Synced, Error>> {
        let report: Box<dyn FnMut(RowReport) + Send + 'a> = Box::new(report);
        Box::pin(async move {
            let (layouts, promotion) = (Layouts::new(client.registry()), Promotion::of(Side::Objects(Vec::new())));
            let layout = layouts.of_covered(&self.kind)?;
            let (key, switch) = (Key::of(&layout, &self.sheet, self.key.as_deref())?, Switch::of(&layout));
            self.check(&layout, switch.is_some())?;
            let composer = Composer::start(client, journals, NAME).await?;
            let mut org = Org::new(composer.client(), &layouts, &promotion.options);
            let within = Conditions::of(&org, &layout, &self.within).await?;
            let (mut rows, cells, parents) = self.objects(&org, &layout).await?;
            key.check(&layout, &rows)?;

            let mut filter = Filter::like(&rows);
            let mut names_people = false;
            for row in &rows {
                layouts.each_reference(&layout, &row.fields, |own| names_people |= personal_name(own).is_some());
            }
            if self.missing.is_some() || !key.is_natural() || names_people {
                filter.fields.get_or_insert_default().extend(within.fields());
                filter = filter.all_under(&parents);
            }
            org.keeps_order = true;
            let mut held = read(&mut org, &layout, &filter, true).await?;
            let live = held.len();
            let mut matches = key.matches(&layout, &rows, &held);
            if matches.iter().any(|own| own.places.is_empty()) {
                let deleted = deleted(&mut org, &layout, &key, &rows, &matches, filter).await?;
                held.extend(deleted);
                matches = key.matches(&layout, &rows, &held);
            }

            let (mut will_be, mut stay_off) = (Vec::from_iter(held.iter().map(|(_, own)| own.name.clone())), 0);
            for ((row, own), cells) in rows.iter_mut().zip(&mut matches).zip(&cells) {
                if own.places.is_empty() && key.is_natural() && cells.is_renamed(&layout) {
                    own.refusal =
                        Some("what names it was edited since the export; to rename it, make its id the key".into());
                }
                let ([place], None) = (own.places.as_slice(), &own.refusal) else { continue };
                let (entry, actual) = &held[*place];
                let gives_a_state = switch.as_ref().is_some_and(|own| row.fields.view().member(&own.field).is_some());
                complete(&layout, row, &entry.listed, cells, key.is_natural());
                will_be[*place].clone_from(&row.name);
                if let Some(switch) = switch.as_ref().filter(|_| !gives_a_state) {
                    let is_off = switch.is_off(&actual.fields);
                    match *place >= live || is_off && self.missing == Some(Leavers::Deactivate) {
                        true => row.fields = with(&row.fields, &switch.field, switch.on.clone()),
                        false => stay_off += u64::from(is_off && layout.kind.has_emails()),
                    }
                }
            }
            if stay_off > 0 {
                note(
                    &org,
                    format!("{stay_off} of the sheet's people are inactive and stay so, since no cell gives a state"),
                );
            }
            let people = Vec::from_iter(will_be.into_iter().zip(held.iter().map(|(_, own)| &own.fields)));
            let mut unknown_people = settle_people(&org, &layout, &mut rows, &people).await?;

            let claimed = HashSet::<usize>::from_iter(matches.iter().flat_map(|own| own.places.iter().copied()));
            let (mut matched, count) = (Matched::default(), rows.len() as u64);
            let names = Vec::from_iter(rows.iter().map(|row| row.name.clone()));
            for (place, (mut row, mut own)) in rows.into_iter().zip(matches).enumerate() {
                let found = Vec::from_iter(own.places.iter().map(|place| &held[*place]));
                match with_divisions(&layout, &row.fields, found.first().map(|(_, actual)| &actual.fields)) {
                    Ok(fields) => row.fields = fields,
                    Err(cause) => own.refusal = own.refusal.or(Some(cause)),
                }
                row.fields = without_id(&layout, &row.fields);
                matched.add_one(&org, &layout, row, &found, own.refusal.or(unknown_people.remove(&place)));
            }

            let (mut scope, mut doomed) =
                (Scope { noun: "objects".into(), objects: count, unnamed_removals: 0 }, HashSet::new());
            if let Some(leavers) = self.missing {
                let switch = switch.filter(|_| leavers == Leavers::Deactivate);
                let is_in_scope = |(_, (entry, own)): &(usize, &Held)| {
                    entry.built_in.is_none()
                        && within.are_met_by(&own.fields)
                        && switch.as_ref().is_none_or(|switch| !switch.is_off(&own.fields))
                };
                let in_scope = Vec::from_iter(held[..live].iter().enumerate().filter(is_in_scope));
                if in_scope.is_empty() && !self.within.is_empty() {
                    note(&org, format!("no {} meets the conditions, so none counts as missing", self.kind));
                }
                let me = signed_in(&org.client, &layout).await?;
                scope = Scope {
                    noun: format!("objects of the kind {}", self.kind),
                    objects: in_scope.len() as u64,
                    ..scope
                };
                for (_, own @ (entry, actual)) in in_scope.into_iter().filter(|(place, _)| !claimed.contains(place)) {
                    if me.as_ref() == Some(&entry.id) {
                        note(&org, format!("the sheet lacks {}, who is signed in and so is left alone", actual.name));
                        continue;
                    }
                    scope.unnamed_removals += 1;
                    match &switch {
                        Some(Switch { field, off, .. }) => {
                            let wanted = Object::new(&self.kind, Json::object([(field, off.clone())]), None);
                            matched.add_one(
                                &org,
                                &layout,
                                Object { name: actual.name.clone(), ..wanted },
                                &[own],
                                None,
                            );
                        }
                        None => drop(doomed.insert((self.kind.clone(), entry.name.clone()))),
                    }
                }
            }
            let kinds = Vec::from_iter((!doomed.is_empty()).then(|| self.kind.clone()));
            let (extras, order, _) = extras(&mut org, &kinds, &promotion.options, &matched.kept, Some(&doomed)).await?;
            let plan =
                promotion.finish(composer, org, matched.works, (extras, order), vec![scope], &[], report).await?.0;
            // A reference that is spelt otherwise differs only until it is planned.
            let name = |row: RowReport| row.params.at("name").and_then(JsonRef::as_str).map(String::from);
            let planned = HashSet::<String>::from_iter(plan.rows().filter_map(name));
            Ok(Synced { unchanged: names.iter().filter(|name| !planned.contains(*name)).count() as u64, plan })
        })
    }

    fn check(&self, layout: &Layout, has_switch: bool) -> Result<(), Error> {
        let kind = &layout.kind.name;
        let cause = match self.missing {
            _ if let Some(problem) = self.sheet.problems.first() => problem.to_string(),
            _ if self.parents.len() > layout.depth() => format!("a {kind} is within {} other objects", layout.depth()),
            None if !self.within.is_empty() => {
                "conditions narrow only what counts as missing, so say what becomes of that".into()
            }
            Some(_) if self.sheet.rows.is_empty() => {
                format!("the sheet has no rows, so every {kind} would count as missing")
            }
            Some(_) if self.sheet.lacks_hidden_rows() => {
                "the rows that the workbook hides would count as missing".into()
            }
            Some(Leavers::Deactivate) if !has_switch => format!("a {kind} has no state in which it is switched off"),
            Some(Leavers::Delete) if layout.kind.delete.is_none() => format!("no operation deletes a {kind}"),
            _ => return Ok(()),
        };
        Err(Error::refused(cause))
    }

    /// The rows as objects, what is known of their cells, and the names of their parents.
    async fn objects(
        &mut self,
        org: &Org,
        layout: &Layout,
    ) -> Result<(Vec<Object>, Vec<Cells>, BTreeSet<String>), Error> {
        let (mut objects, mut cells, mut spelt) = (Vec::new(), Vec::new(), HashMap::new());
        let mut rows: Vec<Row> = std::mem::take(&mut self.sheet.rows);
        if let (Some(create), [table], true) = (&layout.kind.create, self.parents.as_slice(), layout.has_free_keys()) {
            let id = org.client.locate(&layout.parents[0], table, &[], false).await?;
            type_by_parent(&org.client, create, &at_path(create, &id), &mut rows).await?;
        }
        check_name_hints(&org.client, &rows).await?;
        let mut parents = BTreeSet::new();
        for row in rows {
            let mut fields = fields_of(layout, row.params.at("body").unwrap_or(Json::null().view()));
            for (depth, field) in layout.fields.iter().take(layout.depth()).enumerate() {
                let cell = fields.view().member(&field.name).and_then(JsonRef::as_str).map(String::from);
                let given = cell.or_else(|| self.parents.get(depth).cloned()).ok_or_else(|| {
                    Error::refused(format!(
                        "row {} does not say which {} it is in",
                        row.number, layout.parents[depth].name
                    ))
                })?;
                if let Entry::Vacant(place) = spelt.entry((depth, given.clone())) {
                    place.insert(parent(org, layout, depth, &given).await?);
                }
                fields = with(&fields, &field.name, spelt[&(depth, given)].clone());
            }
            let parts = layout.lenient_name_parts(fields.view());
            parents.extend(parts.first().filter(|_| layout.depth() > 0).cloned());
            let name = if parts.iter().any(String::is_empty) { String::new() } else { parts.join("/") };
            objects.push(Object { name, ..Object::new(&self.kind, fields, Some(format!("row {}", row.number))) });
            cells.push(Cells { item_paths: row.item_paths, unedited: row.unedited });
        }
        Ok((objects, cells, parents))
    }
}

/// A kind that cannot be read whole fails the sync, since its rows would pass for new ones.
async fn read(org: &mut Org, layout: &Layout, filter: &Filter, lists: bool) -> Result<Vec<Held>, Error> {
    let (kind, mut held) = (&layout.kind.name, Vec::new());
    if lists {
        org.list_all(&[(kind.clone(), filter.clone())]).await?;
    }
    org.read(kind, filter, &mut |entry, object| held.push((entry, object))).await?;
    match (&org.lists[kind], org.unread.first()) {
        (Err(error), _) => Err(error.clone().during("no write was sent, since the org's objects cannot be listed")),
        (_, Some(unread)) => Err(Error::refused(format!("the org cannot be read whole: {}", unread.cause))),
        _ => Ok(held),
    }
}

/// The deleted objects that can be restored, and that rows with no other object mean.
async fn deleted(
    org: &mut Org,
    layout: &Arc<Layout>,
    key: &Key,
    rows: &[Object],
    matches: &[Match],
    mut filter: Filter,
) -> Result<Vec<Held>, Error> {
    if layout.depth() > 0 || !layout.kind.write_rules().any(|rule| matches!(rule, WriteRule::RestoredBy(_))) {
        return Ok(Vec::new());
    }
    let open = rows.iter().zip(matches).filter(|(_, own)| own.places.is_empty()).map(|(row, _)| row);
    let keys = HashSet::<String>::from_iter(open.clone().filter_map(|row| key.value(layout, None, row)));
    let names = HashSet::<String>::from_iter(open.map(|row| row.name.to_lowercase()));
    let mut kind = (*layout.kind).clone();
    kind.listings = std::mem::take(&mut kind.deleted_listings);
    let (mut items, mut found) = (org.client.listed_in(&kind, &[]), BTreeSet::new());
    while let Some(item) = items.try_next().await? {
        let name = layout.lenient_name_parts(item.view()).join("/").to_lowercase();
        let object = Object { name: name.clone(), ..Object::new(&kind.name, item, None) };
        let id = kind.id_field.get(object.fields.view()).and_then(JsonRef::as_scalar);
        let is_meant =
            names.contains(&name) || key.value(layout, id.as_deref(), &object).is_some_and(|own| keys.contains(&own));
        let is_free = org.index(&kind.name).is_none_or(|index| index.find(&name, None).is_empty());
        if is_meant && is_free && kind.is_deleted(object.fields.view()) {
            org.add_deleted(layout, &object.fields);
            found.insert(name);
        }
    }
    filter.names = Some(found);
    read(org, layout, &filter, false).await
}
