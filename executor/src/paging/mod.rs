//! Walks every page of a list, fetching ahead while the caller works on this one.

mod page;
mod position;
mod repeats;

use std::collections::VecDeque;
use std::sync::Arc;

use cordboard_registry::{Descriptor, Fact, FieldPath, Json, Paged, Paging};
use futures_util::StreamExt;
use tokio_util::task::AbortOnDropHandle;

use self::page::Page;
use self::position::{Next, Position};
use crate::{Call, Client, Error, ErrorKind, Items, Progress};

/// With the page that the caller holds, at most 8 are in memory.
const MOST_AHEAD: usize = 7;
/// The platform's own default, for a body that must state a size once it states a page.
const USUAL_PAGE_SIZE: u64 = 25;

impl Client {
    /// Every item of a typed list, across all its pages.
    pub fn list<O: Paged>(&self, operation: O) -> Items<O::Item> {
        Call::of(&operation).map_or_else(Items::failed, |call| self.walk(call)).typed()
    }

    /// Every item of a list, from the page that the call names to the last, or to its `limit`.
    pub fn walk(&self, mut call: Call) -> Items {
        call.context.inherit(&self.context);
        let client = self.clone();
        Items::later(async move {
            let descriptor = call.descriptor(client.registry())?;
            let Some(paging) = descriptor.paging.clone() else {
                return Err(Error::refused(format!("{} has no pages to walk; call it once instead", descriptor.name)));
            };
            if call.context.mode.dry_run {
                return Err(Error::refused("a dry run has no pages to walk"));
            }
            let picker = paging.param.as_str();
            if call.query.iter().any(|(key, _)| key == picker) {
                return Err(Error::refused(format!(
                    "give `{picker}` as a parameter and not as an extra, or no page would follow"
                )));
            }
            let reply = client.execute(call.clone()).await?;
            let first = Page::read(&reply, &paging)?;
            let start = reply.sent.at(picker).and_then(|start| start.as_scalar()).map(String::from);
            let walk = Walk {
                is_from_start: start.as_deref().is_none_or(|start| start == "1"),
                total: None,
                position: Position::new(paging.clone(), start),
                call: call.follow_up(reply.sent),
                ahead: VecDeque::from([AbortOnDropHandle::new(tokio::spawn(async { Ok(first) }))]),
                client,
                descriptor,
                paging,
                last_asked: 0,
                is_doubtful: false,
                given: 0,
                pages: 0,
                failure: None,
            };
            let step = |mut walk: Walk| async { Ok(walk.next_page().await?.map(|items| (items, walk))) };
            Ok(Items::new(futures_util::stream::try_unfold(walk, step).boxed()))
        })
    }
}

struct Walk {
    client: Client,
    call: Call,
    descriptor: Arc<Descriptor>,
    paging: Paging,
    position: Position,
    /// The pages being fetched, in order.
    ahead: VecDeque<AbortOnDropHandle<Result<Page, Error>>>,
    last_asked: u64,
    is_doubtful: bool,
    is_from_start: bool,
    /// What the latest page with items said the list holds. An empty page past the end may say anything.
    total: Option<u64>,
    given: u64,
    pages: u64,
    /// Held back until the items of the page before it have been given.
    failure: Option<Error>,
}

impl Walk {
    async fn next_page(&mut self) -> Result<Option<Vec<Json>>, Error> {
        let Some(fetch) = self.ahead.pop_front() else {
            return self.failure.take().map_or(Ok(None), Err);
        };
        self.pages += 1;
        let mut page = match fetch.await.unwrap_or_else(|_| Err(Error::cancelled())) {
            Ok(page) => page,
            Err(error)
                if self.is_doubtful && error.status().is_some_and(|status| matches!(status.as_u16(), 400 | 404)) =>
            {
                return self.end(Some("the platform promised another page, and refused it".into())).map(|()| None);
            }
            Err(error) => return Err(error.during(format!("page {} of the walk failed", self.pages))),
        };
        let size = page.items.len() as u64;
        if size > 0 || self.pages == 1 {
            self.total = page.stated_total;
        }
        let next = self.position.advance(&mut page);
        let wanted = self.call.limit.map_or(u64::MAX, |limit| limit - self.given);
        page.items.truncate(usize::try_from(wanted).unwrap_or(usize::MAX));
        self.given += page.items.len() as u64;
        let total = page.total.or(page.stated_total).map(|total| total.min(self.call.limit.unwrap_or(total)));
        self.call.context.report(Progress::Items { done: self.given, total });

        let still_wanted = wanted - page.items.len() as u64;
        self.is_doubtful = matches!(next, Next::Doubtful(_));
        if let Err(error) = self.go_on(next, still_wanted, size) {
            self.ahead.clear();
            self.failure =
                Some(if error.kind() == ErrorKind::InPart { error } else { error.with_kind(ErrorKind::Decode) });
        }
        Ok(Some(page.items))
    }

    fn go_on(&mut self, next: Next, still_wanted: u64, page_size: u64) -> Result<(), Error> {
        match next {
            _ if still_wanted == 0 => {
                self.total = None;
                self.end(None)?;
            }
            Next::Numbers { first, last } => {
                let enough = first.saturating_add(still_wanted.div_ceil(page_size.max(1)) - 1);
                self.fetch_numbers(first, last.min(enough))?;
            }
            Next::Doubtful(number) => self.fetch_numbers(number, number)?,
            Next::Cursor(cursor) => self.fetch(cursor)?,
            Next::End => self.end(None)?,
            Next::Abandon(reason) => self.end(Some(reason))?,
            Next::Fail(error) => return Err(error),
        }
        Ok(())
    }

    fn fetch_numbers(&mut self, first: u64, last: u64) -> Result<(), Error> {
        for number in (first.max(self.last_asked.saturating_add(1))..=last).take(MOST_AHEAD - self.ahead.len()) {
            self.last_asked = number;
            self.fetch(number.to_string())?;
        }
        Ok(())
    }

    /// Asks for a page with the first request's params, and only the picker changed.
    fn fetch(&mut self, picker: String) -> Result<(), Error> {
        let mut call = self.call.clone();
        // Typed by the schema, since some cursors are numbers.
        call.params = self.descriptor.assign(call.params, &[(self.paging.param.clone(), picker)])?;
        if let Some(size) =
            self.paging.size.as_ref().filter(|size| self.is_required(size) && call.params.at(size).is_none())
        {
            call.params.set_at(size, USUAL_PAGE_SIZE)?;
        }
        let (client, paging) = (self.client.clone(), self.paging.clone());
        let fetch = async move { Page::read(&client.execute(call).await?, &paging) };
        self.ahead.push_back(AbortOnDropHandle::new(tokio::spawn(fetch)));
        Ok(())
    }

    fn is_required(&self, body_field: &str) -> bool {
        let find = || {
            let path = FieldPath::parse(body_field).strip_prefix(&"body".into())?;
            let (last, outer) = path.steps().split_last()?;
            FieldPath::from_iter(outer.to_vec()).shape(&self.descriptor.body()?.shape)?.property(last.key()?)
        };
        find().is_some_and(|property| property.required)
    }

    /// The total, if the walk gave fewer items than that and the total can be believed.
    fn unmet_total(&self) -> Option<u64> {
        let total =
            self.total.filter(|total| self.is_from_start && *total > self.given + self.position.repeats.dropped)?;
        let kind = self.client.registry().kinds().at(&self.descriptor.path);
        (!kind.is_some_and(|kind| kind.facts.contains(&&Fact::RoughTotal))).then_some(total)
    }

    fn end(&mut self, early_because: Option<String>) -> Result<(), Error> {
        self.ahead.clear();
        let name = &self.descriptor.name;
        if let Some(total) = self.unmet_total() {
            let reason = early_because.map(|reason| format!(": {reason}")).unwrap_or_default();
            let message = format!("{name} says that it has {total} items, and gave {}{reason}", self.given);
            return Err(Error::new(ErrorKind::InPart, message));
        }
        if let Some(reason) = early_because {
            self.call.context.report(Progress::CutShort);
            self.call
                .context
                .warn(format!("{name} stopped after {} items, and there may be more: {reason}", self.given));
        }
        if let dropped @ 1.. = self.position.repeats.dropped {
            self.call.context.warn(format!("{name} changed during the walk; repeated items left out: {dropped}"));
        }
        Ok(())
    }
}
