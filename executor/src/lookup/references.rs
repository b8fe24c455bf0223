//! Checks that plain ids name objects of this organisation.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cordboard_registry::{Fact, Json, Kind, Listing, PREVIEW_ID, Params, is_guid, placeholders};

use super::batch::{FEWEST_TO_BATCH, optional};
use super::cache::Presence;
use super::key::{ESCAPE, Key};
use super::reader::{Query, Reader};
use super::resolver::{Mention, gather};
use crate::platform_error::one_line;
use crate::{Client, Error, ErrorKind};

impl Client {
    /// Refuses a plain id that names no live object of its kind. `params` have ids for names, and may be only some of
    /// the operation's. It refuses only on proof, so it passes over what cannot be read.
    #[doc(hidden)]
    pub async fn check_references(&self, operation: &str, params: &Params) -> Result<(), Error> {
        let (descriptor, reader) = (self.registry().get(operation)?, Reader::new(self, &self.context));
        let check = async {
            let mentions = gather(&reader, &descriptor, params, false).await?.mentions;
            let mut ids = PlainIds::default();
            mentions.iter().for_each(|mention| ids.add(&reader, mention));
            ids.look_for(&reader).await?;
            for mention in &mentions {
                if let Some(reason) = reader.fault_of(mention).await? {
                    let advice = format!("give its name, or put `{ESCAPE}` in front to send the id unchecked");
                    let id = one_line(&mention.text, 200);
                    return Err(Error::refused(format!("{}={id}: {reason}; {advice}", mention.path)));
                }
            }
            Ok(())
        };
        Box::pin(check).await
    }
}

/// A kind, and the ids in its route.
type Place = (Arc<Kind>, Vec<String>);

/// Each place where a plain id could be. Empty if one of them cannot be asked, as nothing could then be proved.
fn places(reader: &Reader, mention: &Mention) -> Vec<Place> {
    let id = mention.text.as_str();
    if Key::of(id).is_some() || id.trim().is_empty() || id == "*" || id.starts_with(PREVIEW_ID) {
        return Vec::new();
    }
    let place = |(kind, scope): &(Arc<Kind>, Vec<Option<String>>)| {
        // A built-in script has no route of its own.
        let has_built_ins = kind.facts.iter().any(|fact| matches!(fact, Fact::BuiltIn { field: "id", .. }));
        let is_built_in = || has_built_ins && kind.built_in(Json::object([("id", id.into())]).view()).is_some();
        let is_exempt = kind.get.is_none() || kind.has_chosen_ids() || kind.is_system_id(id);
        if is_exempt || reader.cache.is_trusted(&kind.name, id) || is_built_in() {
            return None;
        }
        let parents = scope.iter().zip(placeholders(&kind.route)).map(|(parent, _)| parent);
        let parents = parents.map(|parent| parent.clone().filter(|parent| !parent.starts_with(PREVIEW_ID)));
        Some((kind.clone(), parents.collect::<Option<_>>()?))
    };
    mention.targets.iter().map(place).collect::<Option<_>>().unwrap_or_default()
}

/// Ids that nothing has been asked about yet, by the kind that each most likely is of.
#[derive(Default)]
pub(super) struct PlainIds(BTreeMap<(String, Vec<String>), IdsOfKind>);

type IdsOfKind = (Arc<Kind>, BTreeSet<String>);

impl PlainIds {
    pub fn add(&mut self, reader: &Reader, mention: &Mention) {
        let Some((kind, scope)) = places(reader, mention).into_iter().next() else { return };
        if !reader.cache.has_presence(&kind.name, &scope, &mention.text) {
            let (_, ids) = self.0.entry((kind.name.clone(), scope)).or_insert_with(|| (kind, BTreeSet::new()));
            ids.insert(mention.text.clone());
        }
    }

    /// Learns from lists what they can tell in fewer calls than a read of each.
    pub async fn look_for(self, reader: &Reader) -> Result<(), Error> {
        for ((_, scope), (kind, ids)) in self.0 {
            reader.look_for(&kind, &scope, ids).await?;
        }
        Ok(())
    }
}

impl Reader {
    async fn look_for(&self, kind: &Kind, scope: &[String], mut ids: BTreeSet<String>) -> Result<(), Error> {
        let note = |id: &str, presence| self.cache.note_presence(&kind.name, scope, id, presence);
        let presence_of = |is_deleted| Some(if is_deleted { Presence::Absent } else { Presence::Live });
        for listing in kind.listings.iter().filter(|listing| self.has_walked(kind, listing, scope)) {
            let walked = optional(self.all(kind, listing, scope).await)?.unwrap_or_default();
            for candidate in walked.candidates.iter().filter(|candidate| ids.remove(&candidate.id)) {
                note(&candidate.id, presence_of(candidate.is_deleted));
            }
        }
        if ids.len() < FEWEST_TO_BATCH {
            return Ok(());
        }
        let listed = match self.list_by_id(kind, scope, ids.clone(), &Query::new()).await {
            // A read of each would fail in the same way. Not so after a team's policy, which may allow the get alone.
            Err(error) if error.kind() == ErrorKind::Api && error.status().is_some_and(|status| status != 400) => {
                ids.iter().for_each(|id| note(id, Some(Presence::Unknown)));
                return Ok(());
            }
            listed => optional(listed)?.unwrap_or_default(),
        };
        // A list that needs a permission leaves out the divisions in which the caller lacks it.
        let is_open = |listing: &Listing| listing.operation.as_ref().is_some_and(|it| it.permissions.names.is_empty());
        let shows_all = kind.listings.iter().all(is_open);
        for id in &ids {
            // The get may take other spellings, such as `me`.
            let is_absent = shows_all && listed.absent.contains(id) && is_guid(id) && id.to_lowercase() == *id;
            match listed.found.get(id) {
                Some(object) => note(id, presence_of(kind.is_deleted(object.view()))),
                None => note(id, is_absent.then_some(Presence::Absent)),
            }
        }
        Ok(())
    }

    /// Why an id is wrong, if that can be proved.
    async fn fault_of(&self, mention: &Mention) -> Result<Option<String>, Error> {
        let (places, id) = (places(self, mention), mention.text.as_str());
        for (kind, scope) in &places {
            let read = async {
                Ok(match optional(self.get(kind, scope, Some(id)).await)? {
                    Some(Some(object)) if kind.is_deleted(object.view()) => Presence::Absent,
                    Some(Some(_)) => Presence::Live,
                    Some(None) => Presence::Absent,
                    None => Presence::Unknown,
                })
            };
            match self.cache.presence(&kind.name, scope, id, Box::pin(read)).await? {
                Presence::Live | Presence::Unknown => return Ok(None),
                Presence::Absent => {}
            }
        }
        let kinds: Vec<&str> = places.iter().map(|(kind, _)| kind.name.as_str()).collect();
        let reason = || format!("this organisation has no {} with this id, or it is deleted", kinds.join(" or "));
        Ok((!kinds.is_empty()).then(reason))
    }
}
