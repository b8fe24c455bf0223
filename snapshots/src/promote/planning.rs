//! From a source to a plan.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use cordboard_executor::internal::Scope;
use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::Json;
use cordboard_runs::{Composer, Journals, Plan, RowReport};
use futures_util::future::BoxFuture;

use super::matching::{Matched, Work};
use super::order::{Need, order};
use super::promotion::Promotion;
use super::prune::{Extra, extras};
use super::resolve::{Meaning, Missing, add_creations, list_referenced, meaning, named_plainly};
use super::rows::{Made, RowWriter};
use crate::index::{Entry, Index};
use crate::layout::{Layouts, Place, at_path};
use crate::object::{Extent, Object, Snapshot, Unread, label};
use crate::options::Options;
use crate::org::{Org, is_fatal};

/// What the history calls a promotion's run.
const NAME: &str = "promote";

/// A promotion's plan.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Promoted {
    /// It has a row for each object to write, whose params are `{kind, name}`, and one more where a cycle takes a
    /// second write. What cannot be planned is a row that fails, and the rest can be applied all the same.
    pub plan: Plan,
    /// How many objects are as the source has them already.
    pub unchanged: u64,
    /// What the source refers to and the org lacks.
    pub missing: Vec<Missing>,
}

struct Planning<'a> {
    promotion: &'a Promotion,
    composer: Composer,
    org: Org,
    works: Vec<Work>,
    made: Vec<Made>,
    missing: BTreeSet<Missing>,
    report: Box<dyn FnMut(RowReport) + Send + 'a>,
}

fn about(kind: &str, name: &str) -> Json {
    Json::object([("kind", Json::from(kind)), ("name", name.into())])
}

impl Promotion {
    /// Plans it for the client's org, and reports each row in order. Only reads are sent.
    pub fn plan<'a>(
        &'a self,
        client: &'a Client,
        journals: &'a Journals,
        report: impl FnMut(RowReport) + Send + 'a,
    ) -> BoxFuture<'a, Result<Promoted, Error>> {
        self.make_plan(client, journals, Box::new(report))
    }

    fn make_plan<'a>(
        &'a self,
        client: &'a Client,
        journals: &'a Journals,
        report: Box<dyn FnMut(RowReport) + Send + 'a>,
    ) -> BoxFuture<'a, Result<Promoted, Error>> {
        Box::pin(async move {
            let (layouts, only) = (Layouts::new(client.registry()), self.only.clone().map(HashSet::from_iter));
            let mut source = self.read_source(&layouts, only.as_ref()).await?;
            let to_prune = self.kinds_to_prune(&source)?;
            let mut kept = HashSet::from_iter(
                source.objects.iter().filter(|_| self.prune).map(|own| (own.kind.clone(), own.name.clone())),
            );
            source
                .objects
                .retain(|own| only.as_ref().is_none_or(|only| only.contains(&(own.kind.clone(), own.name.clone()))));

            let composer = Composer::start(client, journals, NAME).await?;
            let (mut org, mut matched) = (Org::new(composer.client(), &layouts, &self.options), Matched::default());
            matched.add(&mut org, std::mem::take(&mut source.objects)).await?;
            list_referenced(&mut org, &matched.works).await?;
            // These hold the audio of a live source until the plan has it.
            let mut more_sources = HashMap::new();
            while self.with_references && self.bring_along(&mut org, &mut matched, &mut more_sources).await? {}
            kept.extend(matched.kept);
            let (extras, delete_order, mut scopes) =
                extras(&mut org, &to_prune, &self.options, &kept, only.as_ref()).await?;
            let (works, unchanged) = (matched.works, matched.unchanged);
            let is_counted = |work: &&Work| work.existing.is_some() && to_prune.contains(&work.wanted.kind);
            let objects =
                if self.prune { 0 } else { unchanged } + works.iter().filter(|work| !is_counted(work)).count() as u64;
            scopes.push(Scope { noun: "objects".into(), objects, unnamed_removals: 0 });
            let (plan, missing) =
                self.finish(composer, org, works, (extras, delete_order), scopes, &source.unread, report).await?;
            Ok(Promoted { plan, unchanged, missing })
        })
    }

    /// Plans these changes, and then these deletes in their order.
    #[allow(clippy::too_many_arguments)]
    pub(crate) async fn finish<'a>(
        &'a self,
        composer: Composer,
        mut org: Org,
        works: Vec<Work>,
        (extras, delete_order): (Vec<Extra>, Vec<usize>),
        scopes: Vec<Scope>,
        unread: &[Unread],
        report: Box<dyn FnMut(RowReport) + Send + 'a>,
    ) -> Result<(Plan, Vec<Missing>), Error> {
        // Looking for uses may have listed a kind anew.
        list_referenced(&mut org, &works).await?;
        add_creations(&mut org, &works);
        let made = |work: &Work| Made {
            ids: work.existing.as_ref().map(|(entry, _)| entry.ids(&work.layout)),
            rows: Vec::new(),
        };
        let made = works.iter().map(made).collect();
        let mut planning = Planning { promotion: self, composer, org, works, made, missing: BTreeSet::new(), report };
        planning.add_unread(unread);
        planning.add_writes().await?;
        planning.add_deletes(extras, delete_order).await?;
        Ok((planning.composer.finish(scopes)?, Vec::from_iter(planning.missing)))
    }

    async fn read_source(
        &self,
        layouts: &Arc<Layouts>,
        only: Option<&HashSet<(String, String)>>,
    ) -> Result<Snapshot, Error> {
        let mut options = self.options.clone();
        if let Some(only) = only {
            options.kinds =
                only.iter().map(|(kind, _)| kind.clone()).filter(|kind| self.options.has_kind(kind)).collect();
            if options.kinds.is_empty() {
                return Err(Error::refused("no change is chosen"));
            }
        }
        let source = self.source.open(layouts, &options).await?;
        let is_known =
            |kind: &String| source.kinds.contains_key(kind) || source.unread.iter().any(|own| own.kind == *kind);
        match options.kinds.iter().find(|kind| !is_known(kind)) {
            Some(kind) => Err(Error::refused(format!("the source does not hold the kind {kind}"))),
            None if source.objects.is_empty()
                && source.unread.is_empty()
                && !options.names.is_empty()
                && !self.prune =>
            {
                Err(Error::refused(format!("no object in the source has a name like {}", options.names.join(" or "))))
            }
            None => Ok(source),
        }
    }

    fn kinds_to_prune(&self, source: &Snapshot) -> Result<Vec<String>, Error> {
        let kinds = source.kinds.iter().filter(|_| self.prune);
        match kinds.clone().find(|(_, extent)| **extent == Extent::Some) {
            Some((kind, _)) => Err(Error::refused(format!(
                "the snapshot has only some objects of the kind {kind}, so it does not tell which to delete"
            ))),
            None => Ok(kinds.map(|(kind, _)| kind.clone()).collect()),
        }
    }

    /// Adds the source's objects that the changes so far need. False if there were none.
    async fn bring_along(
        &self,
        org: &mut Org,
        matched: &mut Matched,
        sources: &mut HashMap<String, (Snapshot, Index)>,
    ) -> Result<bool, Error> {
        let (layouts, mut needed) = (org.layouts.clone(), Vec::new());
        for work in &matched.works {
            layouts.each_reference(&work.layout, &work.to_write(), |found| {
                if let Meaning::Missing(missing) = meaning(org, found) {
                    needed.extend(found.targets().map(|target| (target.clone(), missing.name.clone())));
                }
            });
        }
        let mut known = HashSet::<(String, String)>::from_iter(
            matched.works.iter().map(|work| (work.wanted.kind.clone(), work.wanted.name.clone())),
        );
        let mut more = Snapshot::default();
        for (target, name) in needed {
            let (kind, Ok(layout)) = (&target.kind.name, layouts.of_covered(&target.kind.name)) else { continue };
            if !sources.contains_key(kind) {
                let options = Options { kinds: vec![kind.clone()], names: Vec::new(), ..self.options.clone() };
                let (source, mut index) = (self.source.open(&layouts, &options).await?, Index::default());
                for (place, object) in source.objects.iter().enumerate() {
                    let mut entry = Entry::named(&layout, object.fields.view());
                    entry.planned = Some(place);
                    index.add(&layout, entry);
                }
                sources.insert(kind.clone(), (source, index));
            }
            let (source, index) = &sources[kind];
            let found =
                index.find(&name, Some(&target)).into_iter().filter_map(|entry| source.objects.get(entry.planned?));
            let is_new = |object: &&Object| {
                !matched.kept.contains(&(kind.clone(), object.name.clone()))
                    && known.insert((kind.clone(), object.name.clone()))
            };
            more.objects.extend(found.filter(is_new).cloned());
        }
        more.sort();
        let count = matched.works.len();
        matched.add(org, more.objects).await?;
        // What the org has is not changed for a reference's sake.
        let brought = matched.works.split_off(count);
        matched.works.extend(brought.into_iter().filter(|work| work.existing.is_none()));
        list_referenced(org, &matched.works).await?;
        Ok(matched.works.len() > count)
    }
}

impl Planning<'_> {
    fn add_failure(&mut self, kind: &str, name: &str, cause: String) {
        let row = self.composer.add(self.composer.row(), about(kind, name), &[], Some(cause));
        row.into_iter().for_each(&mut self.report);
    }

    fn add_unread(&mut self, of_source: &[Unread]) {
        for (unread, side) in [(of_source.to_vec(), "the source"), (std::mem::take(&mut self.org.unread), "this org")] {
            for Unread { kind, cause } in unread {
                self.add_failure(&kind, "*", format!("the kind {kind} cannot be read whole in {side}: {cause}"));
            }
        }
    }

    fn needs(&self, work: &Work) -> Vec<Need> {
        let (layout, mut found) = (&work.layout, named_plainly(&self.org, work));
        self.org.layouts.each_reference(layout, &work.to_write(), |reference| {
            if let Meaning::Object(Entry { planned: Some(of), .. }) = meaning(&self.org, reference) {
                found.push((reference.field().to_owned(), *of));
            }
        });
        let can_wait = |name: &str| match layout.field(name).map(|field| &field.place) {
            Some(Place::Own { update, .. }) => update.is_some() && !layout.is_required(name),
            place => matches!(place, Some(Place::Members { .. } | Place::Part { .. })),
        };
        found.into_iter().map(|(field, of)| Need { can_wait: can_wait(&field), field, of }).collect()
    }

    async fn add_writes(&mut self) -> Result<(), Error> {
        let mut edits: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for (work, made) in self.works.iter().zip(&self.made) {
            let is_own =
                |name: &String| work.layout.field(name).is_none_or(|field| matches!(field.place, Place::Own { .. }));
            if let Some((update, ids)) =
                work.layout.kind.update.as_ref().zip(made.ids.as_ref()).filter(|_| work.fields.iter().any(is_own))
            {
                edits.entry(&update.name).or_default().push(at_path(update, ids));
            }
        }
        for (operation, params) in edits {
            self.composer.prefetch(operation, &params).await?;
        }
        let (order, later) = order(self.works.iter().map(|work| self.needs(work)).collect());
        for place in &order {
            let now = self.works[*place].fields.iter().filter(|field| !later[*place].contains(*field));
            self.add_write(*place, Vec::from_iter(now.cloned())).await?;
        }
        for place in order {
            if !later[place].is_empty() && self.made[place].ids.is_some() {
                self.add_write(place, Vec::from_iter(later[place].clone())).await?;
            }
        }
        Ok(())
    }

    fn check_cancelled(&self) -> Result<(), Error> {
        match self.org.client.context().cancellation.as_ref().is_some_and(|token| token.is_cancelled()) {
            true => Err(Error::new(ErrorKind::Cancelled, "stopped before any write was sent")),
            false => Ok(()),
        }
    }

    async fn add_write(&mut self, place: usize, fields: Vec<String>) -> Result<(), Error> {
        // Planning a creation waits for nothing, and whoever cancels it needs a turn.
        tokio::task::yield_now().await;
        self.check_cancelled()?;
        let (work, row) = (&self.works[place], self.composer.row());
        let by_name = named_plainly(&self.org, work).into_iter().filter(|(field, _)| fields.contains(field));
        // An id that users choose is no placeholder, by which a second write would wait for the first.
        let first_rows = by_name.map(|(_, of)| of).chain([place]).filter_map(|of| self.made[of].rows.first().copied());
        let mut writer = RowWriter {
            org: &self.org,
            works: &self.works,
            made: &self.made,
            work,
            promotion: self.promotion,
            missing: &mut self.missing,
            row: &row,
            after: first_rows.collect(),
            troubles: Vec::from_iter(work.refusal.clone()),
        };
        let ids = self.made[place].ids.clone();
        let ids = if work.refusal.is_some() { ids } else { Box::pin(writer.write(ids, &fields)).await? };
        let (trouble, after) = (writer.trouble(), writer.after);
        let added = self.composer.add(row, about(&work.wanted.kind, &work.wanted.name), &after, trouble);
        self.made[place].ids = ids;
        self.made[place].rows.extend(added.as_ref().map(|row| row.row));
        added.into_iter().for_each(&mut self.report);
        Ok(())
    }

    async fn add_deletes(&mut self, mut extras: Vec<Extra>, order: Vec<usize>) -> Result<(), Error> {
        let changed = self
            .works
            .iter()
            .enumerate()
            .filter_map(|(place, work)| Some((work.existing.as_ref()?.0.id.clone(), place)));
        let (changed, mut rows) = (HashMap::<String, usize>::from_iter(changed), vec![None; extras.len()]);
        for place in order {
            self.check_cancelled()?;
            let Extra { layout, entry, uses, after } = &mut extras[place];
            let mut after = Vec::from_iter(after.iter().filter_map(|first| rows[*first]));
            // A use that the plan takes away is none, once that write has been made.
            uses.uses.retain(|own| {
                let Some(work) = own.id.as_ref().and_then(|id| changed.get(id)) else { return true };
                let field = own.field.split('.').next().unwrap_or_default();
                let new = self.works[*work].to_write().view().member(field).map(|value| value.text().to_owned());
                let goes =
                    new.is_some_and(|text| !text.contains(entry.short_name())) && !self.made[*work].rows.is_empty();
                after.extend(self.made[*work].rows.iter().filter(|_| goes));
                !goes
            });
            let (Some(delete), row, kind) = (&layout.kind.delete, self.composer.row(), &layout.kind.name) else {
                continue;
            };
            let trouble = match row.write(&delete.name, &at_path(delete, &entry.ids(layout))).await {
                Err(error) if is_fatal(&error) => return Err(error),
                outcome => outcome.err().map(|error| format!("{}: {error}", label(kind, &entry.name))),
            };
            uses.in_words().iter().for_each(|words| row.note(words));
            let added = self.composer.add(row, about(kind, &entry.name), &after, trouble);
            rows[place] = added.as_ref().map(|row| row.row);
            added.into_iter().for_each(&mut self.report);
        }
        Ok(())
    }
}
