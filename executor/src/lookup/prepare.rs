//! Looks up the names and ids of many rows together.
//!
//! It only fills the cache with what single look-ups would read. They then decide as they always do.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use cordboard_registry::{
    Descriptor, FieldPath, Json, Kind, Listing, Params, Reversal, Search, WriteProfile, placeholders,
};
use serde_json::json;

use super::batch::{FEWEST_TO_BATCH, FEWEST_TO_WALK, optional};
use super::cache::{Searched, Walked};
use super::candidate::Candidate;
use super::finder::{MOST_PARENTS, states};
use super::key::Key;
use super::reader::{Query, Reader};
use super::references::PlainIds;
use super::resolver::{Mention, gather};
use super::whole::{gives_whole, is_whole_shape};
use crate::{Client, Error};

/// The names nearest to one that a search misses take another search, so only this many misses are given them.
const MOST_MISSES_EXPLAINED: usize = 10;

impl Client {
    /// Warms the context's cache, so that [`Self::resolve`] and [`Self::check_references`] of these rows take the
    /// fewest calls in all. It fails only for want of an answer or a sign-in.
    #[doc(hidden)]
    pub async fn prepare_lookups(&self, operation: &str, rows: &[&Params]) -> Result<(), Error> {
        let Ok(descriptor) = self.registry().get(operation) else { return Ok(()) };
        let reader = Reader::new(self, &self.context);
        let subject = Subject::of(&WriteProfile::of(self.registry(), descriptor.clone()));
        let prepare = async {
            // What is in a parent can be looked for only once the parent's name has been.
            let in_named_parents = reader.prepare(&descriptor, &subject, rows, false).await?;
            reader.prepare(&descriptor, &subject, &in_named_parents, true).await.map(drop)
        };
        Box::pin(prepare).await
    }
}

/// The object that the operation changes. Its plan reads it anyway.
struct Subject {
    /// The parameters that locate it.
    params: Vec<FieldPath>,
    /// Its kind, and the query with which it is read, if it is read whole.
    whole: Option<(Arc<Kind>, Query)>,
}

impl Subject {
    fn of(profile: &WriteProfile) -> Self {
        let (route, whole) = match (&profile.reversal, &profile.view) {
            (Reversal::Members(members), _) => (members.list.as_str(), None),
            (_, Some(view)) => (view.route.as_str(), view.kind.clone().map(|kind| (kind, view.query.clone()))),
            _ => ("", None),
        };
        Self { params: placeholders(route).map(|name| FieldPath::default().join(name)).collect(), whole }
    }

    fn query_for(&self, mention: &Mention, kind: &Kind) -> Option<&Query> {
        let (own, query) = self.whole.as_ref().filter(|_| self.params.last() == Some(&mention.path))?;
        (own.name == kind.name).then_some(query)
    }
}

/// The names that are wanted of one kind.
struct Names {
    kind: Arc<Kind>,
    scope: Vec<Option<String>>,
    /// With their prefixes, in the order of the rows.
    texts: Vec<String>,
    seen: HashSet<String>,
    /// The query that makes the objects whole, if they are wanted so.
    whole: Option<Query>,
}

impl Names {
    fn keys(&self) -> impl Iterator<Item = Key<'_>> {
        self.texts.iter().filter_map(|text| Key::of(text))
    }
}

/// By the kind's name and search, since the key `lookup(…)` may give it another, and by its parents.
type Wanted = BTreeMap<(String, Option<Vec<String>>, Vec<Option<String>>), Names>;

fn add_name(wanted: &mut Wanted, subject: &Subject, mention: &Mention, key: Key<'_>) {
    let is_email = matches!(key, Key::Email(_));
    for (kind, scope) in &mention.targets {
        if key.text().trim().is_empty() || kind.is_system_id(key.text()) || (is_email && kind.search.is_none()) {
            continue;
        }
        let group = (kind.name.clone(), kind.search.as_ref().map(|search| search.states.clone()), scope.clone());
        let names = wanted.entry(group).or_insert_with(|| Names {
            kind: kind.clone(),
            scope: scope.clone(),
            texts: Vec::new(),
            seen: HashSet::new(),
            whole: None,
        });
        if names.seen.insert(mention.text.clone()) {
            names.texts.push(mention.text.clone());
        }
        names.whole = names.whole.take().or_else(|| subject.query_for(mention, kind).cloned());
    }
}

impl Reader {
    /// Returns the rows that have more to look up, in a parent that they name.
    async fn prepare<'a>(
        &self,
        descriptor: &Descriptor,
        subject: &Subject,
        rows: &[&'a Params],
        finds_parents: bool,
    ) -> Result<Vec<&'a Params>, Error> {
        let (mut wanted, mut ids, mut unfinished) = (Wanted::new(), PlainIds::default(), Vec::new());
        for &row in rows {
            let has_aliases = row.iter().any(|(key, _)| descriptor.params.iter().all(|param| param.key != key));
            let renamed = has_aliases.then(|| descriptor.normalize(row.clone()).ok()).flatten();
            let params = renamed.as_ref().unwrap_or(row);
            let gathered = gather(self, descriptor, params, finds_parents).await?;
            unfinished.extend(gathered.lacks_a_parent.then_some(row));
            for mention in &gathered.mentions {
                match Key::of(&mention.text) {
                    Some(key) => add_name(&mut wanted, subject, mention, key),
                    None if subject.params.contains(&mention.path) => {}
                    None => ids.add(self, mention),
                }
            }
        }
        for names in wanted.values().filter(|names| names.texts.len() >= FEWEST_TO_BATCH) {
            optional(self.prepare_names(names).await)?;
        }
        ids.look_for(self).await?;
        Ok(unfinished)
    }

    async fn prepare_names(&self, names: &Names) -> Result<(), Error> {
        for scope in self.scopes(&names.kind, &names.scope, MOST_PARENTS).await? {
            let Some(search) = &names.kind.search else {
                self.prepare_lists(names, &scope.ids).await?;
                continue;
            };
            let (emails, others): (Vec<_>, Vec<_>) = names.keys().partition(|key| matches!(key, Key::Email(_)));
            for keys in [emails, others] {
                self.prepare_search(names, search, &scope.ids, keys).await?;
            }
        }
        Ok(())
    }

    /// A full batch finds as many objects as a page of the list holds, so a walk never takes fewer calls.
    async fn prepare_search(
        &self,
        names: &Names,
        search: &Search,
        scope: &[String],
        mut keys: Vec<Key<'_>>,
    ) -> Result<(), Error> {
        let kind = &*names.kind;
        keys.retain(|key| self.searched(kind, search, scope, *key).is_none());
        let Some(&first) = keys.first().filter(|_| keys.len() >= FEWEST_TO_BATCH) else { return Ok(()) };
        let descriptor = self.search_call(search, scope, None, &[])?.descriptor(self.client.registry())?;
        let whole = names.whole.as_ref().filter(|query| search_gives_whole(kind, &descriptor, query));
        let call_for = |values: &[String]| {
            let criterion = json!({"type": "EXACT", "fields": [first.search_field()], "values": values});
            // Deleted ones too, so that one answer serves every row.
            let mut call = self.search_call(search, scope, Some(criterion), &states(kind, search, true))?;
            if let Some(query) = whole.filter(|query| !query.is_empty()) {
                call.params.set_at("body.expand", Json::array(query.iter().map(|(_, word)| word)))?;
            }
            Ok(call)
        };
        let mut by_text: HashMap<String, Vec<Candidate>> = HashMap::new();
        let take = |item: Json| {
            let own = Candidate::of(kind, scope, item.view()).filter(|_| !kind.skips(item.view()));
            let Some(own) = own else { return };
            if let Some(query) = whole {
                self.cache.keep_whole(&kind.name, scope, &own.id, query, item);
            }
            let text = if let Key::Email(_) = first { own.email.as_deref().unwrap_or_default() } else { &own.name };
            by_text.entry(text.to_lowercase()).or_default().push(own);
        };
        let values: Vec<String> = keys.iter().map(|key| key.text().to_owned()).collect();
        let unanswered = self.in_batches(&values, call_for, take).await?;
        let mut misses = 0;
        for key in keys.into_iter().filter(|key| !unanswered.contains(key.text())) {
            let candidates = by_text.get(&key.text().to_lowercase()).cloned().unwrap_or_default();
            misses += usize::from(candidates.is_empty());
            let seeks_nearest = candidates.is_empty() && misses <= MOST_MISSES_EXPLAINED;
            self.cache
                .keep_searched(Self::search_key(kind, search, scope, key), Searched { candidates, seeks_nearest });
        }
        Ok(())
    }

    /// Walks each list for which that takes fewer calls than a filter for each name.
    async fn prepare_lists(&self, names: &Names, scope: &[String]) -> Result<(), Error> {
        let kind = &*names.kind;
        let mut open: BTreeSet<&str> = names.keys().map(Key::text).collect();
        for listing in &kind.listings {
            if open.len() < FEWEST_TO_WALK {
                break;
            }
            if !self.has_walked(kind, listing, scope) && !self.walk_if_short(names, listing, scope, &open).await? {
                // Filters will now find most names, and it cannot be told which are left for the other lists.
                match kind.has_unique_names() {
                    true => break,
                    false => continue,
                }
            }
            if kind.has_unique_names() {
                let walked = self.all(kind, listing, scope).await?;
                for own in walked.candidates.iter().filter(|own| !own.is_deleted) {
                    open.remove(own.name.as_str());
                }
            }
        }
        Ok(())
    }

    /// Whether the list is now in the cache.
    async fn walk_if_short(
        &self,
        names: &Names,
        listing: &Listing,
        scope: &[String],
        open: &BTreeSet<&str>,
    ) -> Result<bool, Error> {
        let kind = &*names.kind;
        let whole = names.whole.as_ref().filter(|query| gives_whole(kind, listing, query));
        let call = self.list_call_with(kind, listing, scope, whole.unwrap_or(&Query::new()))?;
        let wanted: HashSet<String> = open.iter().map(|name| name.to_lowercase()).collect();
        let mut walked = Walked::default();
        let take = |item: Json| {
            if let Some(own) = Candidate::of(kind, scope, item.view()).filter(|_| !kind.skips(item.view())) {
                if let Some(query) = whole.filter(|_| wanted.contains(&own.name.to_lowercase())) {
                    self.cache.keep_whole(&kind.name, scope, &own.id, query, item);
                }
                walked.candidates.push(own);
            }
            true
        };
        let most_calls = if listing.name_filter.is_some() { open.len() } else { usize::MAX };
        let is_whole = self.read_within(call, most_calls, take).await?;
        if is_whole {
            self.cache.list(Self::cache_key(kind, listing, scope), async { Ok(walked) }).await?;
        }
        Ok(is_whole)
    }
}

/// Whether a search's results are what the kind's get gives with this query.
fn search_gives_whole(kind: &Kind, search: &Descriptor, query: &Query) -> bool {
    let items = search.paging.as_ref().zip(search.output.as_ref());
    let item = items.and_then(|(paging, reply)| FieldPath::parse(&paging.items).shape(reply)).map(|list| list.item());
    let can_expand = search.body().is_some_and(|body| body.shape.property("expand").is_some());
    is_whole_shape(kind, item) && query.iter().all(|(key, _)| key == "expand" && can_expand)
}
