//! Lists each kind once, which gives the names of its objects.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use cordboard_executor::internal::{Next, Step, Supervisor};
use cordboard_executor::{CallContext, Client, Error, ErrorKind, Observer, Reply};
use cordboard_registry::{Json, JsonRef, Role};
use futures_util::future::BoxFuture;
use tempfile::TempDir;

use super::details::{Grants, content_of, is_whole, member};
use super::filter::Filter;
use crate::index::{Entry, Index};
use crate::layout::{Layout, Layouts, Place, first_key};
use crate::object::Unread;
use crate::options::{Options, Progress};
use crate::platform::WITHIN_PARENTS;
use crate::references::{Found, text_for};

/// If this many lists in a row get no answer, nor will the rest.
const MOST_UNANSWERED: usize = 3;
/// Up to this many parents are each asked for what their list would bring too.
const MOST_ASKED_SINGLY: usize = 2;

pub struct Org {
    pub client: Client,
    pub layouts: Arc<Layouts>,
    pub lists: HashMap<String, Result<Index, Error>>,
    /// The kinds that were asked for and could not be read, or not all of them.
    pub unread: Vec<Unread>,
    pub downloads: Option<Arc<TempDir>>,
    pub progress: Progress,
    /// Whether each entry that is read keeps its fields as `listed`, with its lists in the platform's order.
    pub keeps_order: bool,
    /// The names that came with references, for a kind that cannot be listed.
    pub(super) hints: HashMap<String, String>,
    pub(super) grants: Option<Result<Grants, Error>>,
    /// Ids and names that have been asked for singly.
    asked: HashSet<String>,
    options: Options,
    unanswered: usize,
}

/// The sandbox answers a list that it keeps no state for with a made-up object, which no org has.
struct NoExamples;

impl Supervisor for NoExamples {
    fn around<'a>(&'a self, request: &'a Step, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        Box::pin(async move {
            let reply = next.send().await?;
            let role =
                reply.is_example().then(|| request.caller().registry().kinds().of_operation(&request.descriptor));
            let is_made_up = matches!(role, Some(Some((_, Role::List))));
            Ok(if is_made_up {
                Reply::new(reply.status(), Json::object([("entities", Vec::<Json>::new().into())]))
            } else {
                reply
            })
        })
    }
}

/// Whether it ends all reading, and not only that of one kind.
pub fn is_fatal(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::NotSignedIn | ErrorKind::Cancelled)
}

impl Org {
    pub fn new(client: &Client, layouts: &Arc<Layouts>, options: &Options) -> Self {
        use cordboard_executor::Progress::{Bytes, Items, Job};
        let (outer, mut context) = (client.context().clone(), CallContext::default());
        // The progress of single calls would hide that of the whole.
        let report = move |progress| {
            if !matches!(progress, Items { .. } | Job { .. } | Bytes { .. }) {
                outer.report(progress);
            }
        };
        context.progress = Some(Observer::new(report));
        context.supervise(Arc::new(NoExamples));
        Self {
            client: client.with_context(context),
            layouts: layouts.clone(),
            lists: HashMap::new(),
            unread: Vec::new(),
            downloads: None,
            progress: Progress::default(),
            keeps_order: false,
            hints: HashMap::new(),
            grants: None,
            asked: HashSet::new(),
            options: options.clone(),
            unanswered: 0,
        }
    }

    pub fn index(&self, kind: &str) -> Option<&Index> {
        self.lists.get(kind)?.as_ref().ok()
    }

    pub(super) fn report(&mut self, kind: &str) {
        kind.clone_into(&mut self.progress.kind);
        self.options.progress.iter().for_each(|report| report(self.progress.clone()));
    }

    /// Sees to it that the kind's index has what the filter wants, or says why not. Only a fatal error is returned.
    pub fn list<'a>(&'a mut self, kind: &'a str, filter: &'a Filter) -> BoxFuture<'a, Result<(), Error>> {
        Box::pin(async move {
            if self.lists.get(kind).is_some_and(|known| known.as_ref().map_or(true, |index| index.is_whole)) {
                return Ok(());
            }
            let layout = self.layouts.of(kind)?;
            let outcome = self.fill(&layout, filter).await;
            self.settle(kind, outcome)
        })
    }

    /// The same for these ids. Users are too many to be listed for the sake of a few.
    pub async fn list_ids(&mut self, kind: &str, mut ids: BTreeSet<String>) -> Result<(), Error> {
        let layout = self.layouts.of(kind)?;
        let is_open = self.lists.get(kind).is_none_or(|known| known.as_ref().is_ok_and(|index| !index.is_whole));
        if layout.kind.search.is_none() || !is_open {
            return self.list(kind, &Filter::default()).await;
        }
        ids.retain(|id| self.index(kind).is_none_or(|index| index.with_id(id).is_none()) && !self.asked.contains(id));
        self.asked.extend(ids.iter().cloned());
        let (client, ids) = (self.client.clone(), Vec::from_iter(ids));
        let read = async {
            let mut found = client.objects_by_id(&layout.kind, &[], &ids, &layout.kind.read_query, false).await?;
            for id in &ids {
                let object = match found.remove(id) {
                    None => client.object_in(&layout.kind, &[], Some(id)).await?,
                    listed => listed,
                };
                object.iter().for_each(|object| self.add(&layout, &[], object, true));
            }
            Ok(())
        };
        let outcome = Box::pin(read).await;
        self.settle(kind, outcome)
    }

    fn settle(&mut self, kind: &str, outcome: Result<(), Error>) -> Result<(), Error> {
        let Err(error) = outcome else {
            self.unanswered = 0;
            self.lists.entry(kind.to_owned()).or_insert_with(|| Ok(Index::default()));
            return Ok(());
        };
        self.unanswered += usize::from(matches!(error.kind(), ErrorKind::Network | ErrorKind::Timeout));
        if is_fatal(&error) || self.unanswered >= MOST_UNANSWERED {
            return Err(error);
        }
        self.lists.insert(kind.to_owned(), Err(error));
        Ok(())
    }

    async fn fill(&mut self, layout: &Layout, filter: &Filter) -> Result<(), Error> {
        let (kind, client) = (&*layout.kind, self.client.clone());
        let in_key = kind.key.iter().filter_map(|path| layout.field(first_key(path))?.links.values.as_ref());
        for needed in
            layout.parents.iter().chain(in_key.map(|reference| reference.kind())).filter(|own| own.name != kind.name)
        {
            self.list(&needed.name, &Filter::default()).await?;
            if let Some(Err(error)) = self.lists.get(&needed.name) {
                return Err(Error::new(ErrorKind::InPart, format!("its {} cannot be read: {error}", needed.name)));
            }
        }
        self.report(&kind.name);
        if let Some(names) = filter.few_names().filter(|_| kind.search.is_some()) {
            for name in names {
                if self.index(&kind.name).is_none_or(|index| index.find(name, None).is_empty())
                    && !self.asked.contains(name)
                {
                    let Some(found) = client.objects_with_key(kind, &[], name).await? else {
                        return Box::pin(self.fill(layout, &Filter::default())).await;
                    };
                    found.iter().for_each(|object| self.add(layout, &[], object, true));
                    self.asked.insert(name.clone());
                }
            }
            return Ok(());
        }
        let (mut scopes, mut has_all) = self.scopes(layout, filter);
        let is_whole = kind.get.is_none() || Client::lists_whole(kind);
        if let (Some(parent), true) =
            (layout.parents.last(), kind.name == WITHIN_PARENTS.0 && scopes.len() > MOST_ASKED_SINGLY)
        {
            let mut parents = client.listed_in(parent, &[]);
            while let Some(parent) = parents.try_next().await? {
                let id = parent.view().at("id").and_then(JsonRef::as_str).unwrap_or_default().into_owned();
                for item in parent.view().at(WITHIN_PARENTS.1).and_then(JsonRef::items).unwrap_or_default() {
                    self.add(layout, std::slice::from_ref(&id), &item.to_owned(), is_whole);
                }
            }
            (scopes, has_all) = (Vec::new(), true);
        }
        for scope in scopes {
            if kind.is_singleton() {
                client.object_in(kind, &[], None).await?.iter().for_each(|object| self.add(layout, &[], object, true));
                continue;
            }
            let mut items = client.listed_in(kind, &scope);
            while let Some(item) = items.try_next().await? {
                self.add(layout, &scope, &item, is_whole);
                if !items.has_ready() {
                    self.report(&kind.name);
                }
            }
        }
        if let Ok(index) = self.lists.entry(kind.name.clone()).or_insert_with(|| Ok(Index::default())) {
            index.is_whole = has_all;
        }
        Ok(())
    }

    /// The ids of each parent to look in and has not been, and whether that is all of them.
    fn scopes(&mut self, layout: &Layout, filter: &Filter) -> (Vec<Vec<String>>, bool) {
        let Some(Ok(parents)) = layout.parents.last().and_then(|parent| self.lists.get(&parent.name)) else {
            return (vec![Vec::new()], true);
        };
        // What is within a managed object is the platform's.
        let all = parents.entries.iter().filter(|parent| parent.built_in != Some(false) && parent.planned.is_none());
        let (wanted, others): (Vec<_>, Vec<_>) =
            all.partition(|parent| layout.depth() == 0 || filter.may_have_under(&parent.name));
        let new =
            wanted.into_iter().filter(|parent| self.asked.insert(format!("{} in {}", layout.kind.name, parent.id)));
        (new.map(|parent| [parent.scope.clone(), vec![parent.id.clone()]].concat()).collect(), others.is_empty())
    }

    /// Forgets a kind's list, so that it is read again.
    pub(super) fn forget(&mut self, kind: &str) {
        self.lists.remove(kind);
        self.asked.retain(|asked| asked.contains(" in ") && !asked.starts_with(&format!("{kind} in ")));
    }

    fn add(&mut self, layout: &Layout, scope: &[String], item: &Json, may_be_whole: bool) {
        if !layout.kind.is_deleted(item.view()) {
            self.add_any(layout, scope, item, may_be_whole);
        }
    }

    /// Adds an object that is to be restored.
    pub fn add_deleted(&mut self, layout: &Layout, item: &Json) {
        self.add_any(layout, &[], item, true);
    }

    fn add_any(&mut self, layout: &Layout, scope: &[String], item: &Json, may_be_whole: bool) {
        let (kind, object, mut hints) = (&*layout.kind, item.view(), Vec::new());
        let in_path = layout.fields.iter().take(layout.depth()).zip(scope);
        let mut fields = Vec::from_iter(in_path.map(|(field, id)| (field.name.clone(), Json::from(id))));
        fields.extend(self.layouts.settable(layout, item, &mut hints));
        for field in &layout.fields {
            // A user comes with their skills.
            if let Place::Members { list, members, keys } = &field.place
                && kind.read_query.iter().any(|(_, word)| *word == field.name)
            {
                let items = object.at(&field.name).and_then(JsonRef::items).unwrap_or_default();
                hints.extend(
                    items
                        .iter()
                        .filter_map(|item| Some((item.at("id")?.as_str()?.into(), item.at("name")?.as_str()?.into()))),
                );
                fields.push((
                    field.name.clone(),
                    Json::array(items.iter().filter_map(|item| member(list, members, keys, *item))),
                ));
            }
        }
        self.hints.extend(hints);
        let names_it = |name: &str| name == "type" || layout.naming.iter().any(|path| first_key(path) == name);
        let naming = Json::object(fields.iter().filter(|(name, _)| names_it(name)).cloned());
        let naming = self.layouts.replace(layout, &naming, &mut |found| self.name_of(found));
        let mut entry = Entry::named(layout, naming.view());
        entry.id = kind.id_field.get(object).and_then(JsonRef::as_scalar).unwrap_or_default().into_owned();
        // What the platform manages has no file, and can still be referred to.
        let is_managed = kind.skips(object)
            || kind.shape.property("managed").and(object.at("managed")).is_some_and(|own| own.text() == "true");
        entry.built_in = if is_managed { Some(false) } else { kind.built_in(object) };
        (entry.scope, entry.content) = (scope.to_vec(), content_of(kind, object));
        (entry.listed, entry.is_listed_whole) = (Json::object(fields), may_be_whole && is_whole(kind, object));
        self.progress.objects += 1;
        if let Ok(index) = self.lists.entry(kind.name.clone()).or_insert_with(|| Ok(Index::default())) {
            index.add(layout, entry);
        }
    }

    /// How a file refers to what this id stands for, if the lists so far tell.
    pub(super) fn name_of(&self, found: &Found<'_>) -> Option<String> {
        found.targets().find_map(|target| {
            let name = match self.lists.get(&target.kind.name)? {
                Ok(index) => index.name_for(index.with_id(found.text)?, target),
                Err(_) if target.kind.has_chosen_ids() => found.text,
                Err(_) if target.kind.key == ["name".into()] && target.kind.scope.is_empty() => {
                    self.hints.get(found.text)?
                }
                Err(_) => return None,
            };
            (!name.is_empty()).then(|| text_for(&target.kind, name))
        })
    }
}
