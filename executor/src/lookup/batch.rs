//! Reads many objects in few calls: by a filter with many values, or by a walk that is known to be short.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use cordboard_registry::{Json, Kind, Listing};
use tokio_util::sync::CancellationToken;

use super::reader::{Query, Reader};
use crate::{Call, Error, ErrorKind, Observer, Progress};

/// The values in one call. The platform takes 100 ids of users, and does not say what other filters or a search take,
/// so a batch that it refuses is tried again at the next size.
const BATCH_SIZES: [usize; 3] = [100, 50, 25];
/// Bad request, and a URL or headers too long.
const TOO_MANY: [u16; 3] = [400, 414, 431];
/// A filter with several values never takes more calls than one for each.
pub(super) const FEWEST_TO_BATCH: usize = 2;
/// The first page of a list that turns out too long is wasted, so it must be able to save more than it costs.
pub(super) const FEWEST_TO_WALK: usize = 3;

/// What the lists gave for some ids.
#[derive(Default)]
pub(super) struct ListedById {
    pub found: HashMap<String, Json>,
    /// The ids that no list has. Of any that is neither here nor found, nothing is known.
    pub absent: BTreeSet<String>,
}

#[derive(Default)]
struct Tally {
    pages: usize,
    total: Option<u64>,
}

/// Whether the platform gave no verdict, so that asking in another way would fare no better.
pub(super) fn is_unanswered(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Network | ErrorKind::Timeout | ErrorKind::NotSignedIn | ErrorKind::Cancelled)
}

/// For a read that only saves calls. If it fails, the single reads that follow say why.
pub(super) fn optional<T>(outcome: Result<T, Error>) -> Result<Option<T>, Error> {
    outcome.map(Some).or_else(|error| if is_unanswered(&error) { Err(error) } else { Ok(None) })
}

pub(super) fn id_of(kind: &Kind, object: &Json) -> Option<String> {
    kind.id_field.get(object.view())?.as_scalar().map(String::from)
}

impl Reader {
    /// Gives `each` a list's items for as long as it returns true, and says whether those were all that the list has.
    /// It gives up as soon as the list is seen to take more than `most_calls`, which its first page usually tells.
    pub async fn read_within(
        &self,
        mut call: Call,
        most_calls: usize,
        mut each: impl FnMut(Json) -> bool,
    ) -> Result<bool, Error> {
        let outer = call.context.monitor();
        let stop = outer.cancellation.as_ref().map_or_else(CancellationToken::new, CancellationToken::child_token);
        let tally = Arc::new(Mutex::new(Tally::default()));
        let (counted, too_long, observer) = (tally.clone(), stop.clone(), outer.clone());
        call.context.cancellation = Some(stop.clone());
        // A walk reports each page before it asks for those ahead, so cancelling here sends none of them.
        call.context.progress = Some(Observer::new(move |progress| {
            let mut tally = counted.lock().unwrap_or_else(PoisonError::into_inner);
            match progress {
                Progress::Items { done, total } => {
                    (tally.pages, tally.total) = (tally.pages + 1, tally.total.max(total));
                    let pages = total.filter(|_| tally.pages == 1).map_or(0, |total| total.div_ceil(done.max(1)));
                    if tally.pages >= most_calls || pages > most_calls as u64 {
                        too_long.cancel();
                    }
                }
                other => observer.report(other),
            }
        }));
        let (mut items, mut count) = (self.items(call), 0);
        loop {
            match items.try_next().await {
                Ok(Some(item)) => {
                    count += 1;
                    if !each(item) {
                        return Ok(false);
                    }
                }
                Ok(None) => break,
                Err(error) if error.kind() == ErrorKind::InPart => return Ok(false),
                Err(_) if stop.is_cancelled() && !outer.is_cancelled() => return Ok(false),
                Err(error) => return Err(error),
            }
        }
        let tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
        // Any object reads as an empty page, so only a total shows that a list is empty.
        Ok(tally.total.map_or(count > 0, |total| count >= total))
    }

    /// Asks for many values a call, and returns those for which no whole answer came.
    pub async fn in_batches(
        &self,
        mut values: &[String],
        call_for: impl Fn(&[String]) -> Result<Call, Error>,
        mut each: impl FnMut(Json),
    ) -> Result<BTreeSet<String>, Error> {
        let (mut size, mut unanswered) = (BATCH_SIZES[0], BTreeSet::new());
        while !values.is_empty() {
            let (batch, rest) = values.split_at(size.min(values.len()));
            let take = |item| {
                each(item);
                true
            };
            let is_whole = match self.read_within(call_for(batch)?, batch.len(), take).await {
                Err(error) if error.status().is_some_and(|status| TOO_MANY.contains(&status.as_u16())) => {
                    if let Some(smaller) = BATCH_SIZES.into_iter().find(|smaller| *smaller < batch.len()) {
                        size = smaller;
                        continue;
                    }
                    false
                }
                outcome => outcome?,
            };
            if !is_whole {
                unanswered.extend(batch.iter().cloned());
            }
            values = rest;
        }
        Ok(unanswered)
    }

    /// The objects with these ids, from each list that gives them in fewer calls than a read of each. `query` is
    /// added to the lists' own.
    pub async fn list_by_id(
        &self,
        kind: &Kind,
        scope: &[String],
        ids: BTreeSet<String>,
        query: &Query,
    ) -> Result<ListedById, Error> {
        let mut listed = ListedById::default();
        if kind.listings.is_empty() || scope.len() < kind.scope.len() {
            return Ok(listed);
        }
        listed.absent.clone_from(&ids);
        let mut wanted = ids;
        for listing in &kind.listings {
            let unanswered = self.add_listed(kind, (listing, scope, query), &mut wanted, &mut listed.found).await?;
            listed.absent.retain(|id| wanted.contains(id) && !unanswered.contains(id));
        }
        Ok(listed)
    }

    /// Moves what one list has from `wanted` to `found`, and returns the ids that it may have all the same.
    async fn add_listed(
        &self,
        kind: &Kind,
        (listing, scope, query): (&Listing, &[String], &Query),
        wanted: &mut BTreeSet<String>,
        found: &mut HashMap<String, Json>,
    ) -> Result<BTreeSet<String>, Error> {
        let ids: Vec<String> = wanted.iter().cloned().collect();
        let mut take = |item: Json| {
            if let Some(id) = id_of(kind, &item).filter(|id| wanted.remove(id)) {
                found.insert(id, item);
            }
            !wanted.is_empty()
        };
        let call = || self.list_call_with(kind, listing, scope, query);
        let is_whole = match &listing.id_filter {
            Some(filter) if ids.len() >= FEWEST_TO_BATCH => {
                let call_for = |ids: &[String]| {
                    let mut call = call()?;
                    call.params.set(filter, Json::array(ids));
                    Ok(call)
                };
                let each = |item| {
                    take(item);
                };
                return self.in_batches(&ids, call_for, each).await;
            }
            None if ids.len() >= FEWEST_TO_WALK => self.read_within(call()?, ids.len(), take).await?,
            _ => false,
        };
        Ok(if is_whole { BTreeSet::new() } else { ids.into_iter().collect() })
    }
}
