//! Finds what the org has and the source lacks, and what uses it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_executor::internal::Scope;
use cordboard_registry::{JsonRef, WriteRule};

use super::order::{Need, order};
use crate::index::Entry;
use crate::layout::{Layout, can_promote};
use crate::object::Unread;
use crate::options::Options;
use crate::org::{Filter, Org};
use crate::platform::POOLS;
use crate::uses::{Uses, uses_of_ids};

/// An object to delete.
pub struct Extra {
    pub layout: Arc<Layout>,
    pub entry: Entry,
    /// What refers to it, and is not deleted too.
    pub uses: Uses,
    /// The places of the deletes that must come first.
    pub after: Vec<usize>,
}

/// The deletes among these kinds, the order to make them in, and how many objects each kind has. With `only`, the
/// caller has named them.
pub async fn extras(
    org: &mut Org,
    kinds: &[String],
    options: &Options,
    kept: &HashSet<(String, String)>,
    only: Option<&HashSet<(String, String)>>,
) -> Result<(Vec<Extra>, Vec<usize>, Vec<Scope>), Error> {
    let (mut extras, mut scopes, filter) = (Vec::new(), Vec::new(), Filter::of(options));
    for kind in kinds {
        let layout = org.layouts.of(kind)?;
        if layout.kind.delete.is_none()
            || layout.kind.is_singleton()
            || !can_promote(&org.layouts.registry, &layout.kind)
        {
            continue;
        }
        org.list(kind, &filter).await?;
        let own_client = if kind == "oauth-client" { org.client.check_token().await? } else { Default::default() };
        let own_client = own_client.view().at("OAuthClient.id").and_then(JsonRef::as_str);
        let entries = match &org.lists[kind] {
            Ok(index) => index.entries.iter().filter(|entry| filter.has(&entry.name)),
            Err(error) => {
                let is_told = org.unread.iter().any(|unread| unread.kind == *kind);
                org.unread.extend((!is_told).then(|| Unread::new(kind, error)));
                continue;
            }
        };
        let is_extra = |entry: &&Entry| {
            let key = (kind.clone(), entry.name.clone());
            // Deleting the client that is signed in would end the run, and any undo of it.
            let is_protected = entry.built_in.is_some() || own_client.as_deref() == Some(&entry.id);
            !is_protected && !kept.contains(&key) && only.is_none_or(|only| only.contains(&key))
        };
        let before = extras.len();
        let extra = |entry: &Entry| Extra {
            layout: layout.clone(),
            entry: entry.clone(),
            uses: Uses::default(),
            after: Vec::new(),
        };
        extras.extend(entries.clone().filter(is_extra).map(extra));
        let unnamed_removals = if only.is_some() { 0 } else { (extras.len() - before) as u64 };
        scopes.push(Scope {
            noun: format!("objects of the kind {kind}"),
            objects: entries.count() as u64,
            unnamed_removals,
        });
    }
    let ids = Vec::from_iter(extras.iter().map(|extra| (extra.layout.kind.name.clone(), extra.entry.id.clone())));
    let uses = Box::pin(uses_of_ids(org, &ids)).await?;
    let places = HashMap::<&str, usize>::from_iter(ids.iter().enumerate().map(|(place, (_, id))| (id.as_str(), place)));
    let mut within: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (place, extra) in extras.iter().enumerate() {
        extra
            .entry
            .scope
            .iter()
            .filter_map(|id| places.get(id.as_str()))
            .for_each(|parent| within.entry(*parent).or_default().push(place));
    }
    // Any of these may have a number from a pool.
    for (place, extra) in
        extras.iter().enumerate().filter(|(_, extra)| POOLS.contains(&extra.layout.kind.name.as_str()))
    {
        let holds = |kind: &str| {
            extra
                .layout
                .kind
                .write_rules()
                .any(|rule| matches!(rule, WriteRule::InUseBy(kinds) if kinds.contains(&kind)))
        };
        within.entry(place).or_default().extend((0..ids.len()).filter(|other| holds(&ids[*other].0)));
    }
    for (place, (extra, uses)) in extras.iter_mut().zip(uses).enumerate() {
        extra.uses = uses.unwrap_or_default();
        let deleted = |id: &Option<String>| places.get(id.as_deref()?).copied();
        extra.after = extra
            .uses
            .uses
            .iter()
            .filter_map(|own| deleted(&own.id))
            .chain(within.remove(&place).unwrap_or_default())
            .collect();
        extra.uses.uses.retain(|own| deleted(&own.id).is_none());
    }
    let needs =
        |extra: &Extra| extra.after.iter().map(|of| Need { field: String::new(), of: *of, can_wait: false }).collect();
    let (order, _) = order(extras.iter().map(needs).collect());
    Ok((extras, order, scopes))
}
