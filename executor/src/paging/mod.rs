//! Walks every page of a list, fetching ahead while the caller works on this one.

mod link;
mod page;
mod position;
mod repeats;

use std::collections::VecDeque;
use std::sync::Arc;

use cordboard_registry::{Descriptor, Fact, FieldPath, Json, Paged, Paging, PagingStyle};
use futures_util::StreamExt;
use tokio_util::task::AbortOnDropHandle;

use self::page::Page;
use self::position::{Next, Position, Stall};
use crate::{Call, Client, Error, ErrorKind, Items, Progress, Reply};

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
            client.walk_on(&call, descriptor, paging, &reply)
        })
    }

    /// The items of a list's first reply, and of the pages after it.
    pub(crate) fn walk_on(
        self,
        call: &Call,
        descriptor: Arc<Descriptor>,
        paging: Paging,
        reply: &Reply,
    ) -> Result<Items, Error> {
        let first = Page::read(reply, &paging)?;
        let call = call.follow_up(reply.sent_or(&call.params));
        let sent = |path: &str| call.params.at(path)?.as_scalar().map(String::from);
        let start = sent(&paging.param);
        let size = paging.size.as_deref().and_then(sent).and_then(|size| size.parse().ok());
        let walk = Walk {
            is_from_start: start.as_deref().is_none_or(|start| start == if paging.from_zero { "0" } else { "1" }),
            total: None,
            least_total: u64::MAX,
            previous: None,
            position: Position::new(paging.clone(), start, size.unwrap_or(u64::MAX).min(USUAL_PAGE_SIZE)),
            call,
            ahead: VecDeque::from([AbortOnDropHandle::new(tokio::spawn(async { Ok(first) }))]),
            client: self,
            descriptor,
            paging,
            last_asked: 0,
            doubtful_is_counted: None,
            has_shrunk: false,
            may_have_missed: false,
            given: 0,
            pages: 0,
            failure: None,
        };
        let step = |mut walk: Walk| async { Ok(walk.next_page().await?.map(|items| (items, walk))) };
        Ok(Items::new(futures_util::stream::try_unfold(walk, step).boxed()))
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
    /// Where the next page may not exist: whether the page count promises it, and not only a link.
    doubtful_is_counted: Option<bool>,
    has_shrunk: bool,
    /// The list shrank, and its items have no ids by which to find those that moved.
    may_have_missed: bool,
    is_from_start: bool,
    /// What the latest page with items said the list holds. An empty page past the end may say anything.
    total: Option<u64>,
    least_total: u64,
    /// The list's count and the page's size, on the latest page with items.
    previous: Option<(u64, u64)>,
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
                if self.doubtful_is_counted.is_some()
                    && error.status().is_some_and(|status| matches!(status.as_u16(), 400 | 404)) =>
            {
                return self.end((self.doubtful_is_counted == Some(true)).then_some(Stall::Refused)).map(|()| None);
            }
            Err(error) => return Err(error.during(format!("page {} of the walk failed", self.pages))),
        };
        let size = page.items.len() as u64;
        if size > 0 || self.pages == 1 {
            self.total = page.stated_total;
            self.least_total = self.least_total.min(self.total.unwrap_or(u64::MAX));
        }
        let moved = self.moved_behind(&page).await;
        let moved = moved.map_err(|error| error.during("the list shrank during the walk, and reading back failed"))?;
        let next = self.position.advance(&mut page);
        page.items.splice(..0, moved);
        let wanted = self.call.limit.map_or(u64::MAX, |limit| limit - self.given);
        page.items.truncate(usize::try_from(wanted).unwrap_or(usize::MAX));
        self.given += page.items.len() as u64;
        let total = page.total.or(page.stated_total).map(|total| total.min(self.call.limit.unwrap_or(total)));
        self.call.context.report(Progress::Items { done: self.given, total });

        let still_wanted = wanted - page.items.len() as u64;
        self.doubtful_is_counted = if let Next::Doubtful { is_counted, .. } = next { Some(is_counted) } else { None };
        if let Err(error) = self.go_on(next, still_wanted, size) {
            self.ahead.clear();
            self.failure =
                Some(if error.kind() == ErrorKind::InPart { error } else { error.with_kind(ErrorKind::Decode) });
        }
        Ok(Some(page.items))
    }

    /// The items that deletions have moved from this page onto those already read.
    ///
    /// It reads backwards to an item that it knows. Deletions move items the same way, so further ones hide none.
    async fn moved_behind(&mut self, page: &Page) -> Result<Vec<Json>, Error> {
        let previous = self.previous.filter(|_| matches!(self.paging.style, PagingStyle::Number | PagingStyle::Index));
        if !page.items.is_empty() {
            self.previous = page.count().map(|count| (count, page.items.len() as u64));
        }
        let Some((_, size)) = previous.filter(|(before, _)| page.count().is_some_and(|now| now < *before)) else {
            return Ok(Vec::new());
        };
        // Pages that were fetched ahead are older than those read now, and would look like a list that repeats itself.
        self.ahead.clear();
        (self.last_asked, self.has_shrunk) = (0, true);
        let mut pages = Vec::new();
        for picker in self.position.pages_behind(size) {
            let items = self.request(self.picker(picker))?.await?.items;
            let Some(is_known) = self.position.repeats.knows_any(&items, &self.paging.items) else {
                self.may_have_missed = true;
                return Ok(Vec::new());
            };
            pages.push(items);
            if is_known {
                break;
            }
        }
        // What is read twice on purpose is no repeat of the platform's.
        let (repeats, mut moved) = (&mut self.position.repeats, Vec::new());
        let dropped = repeats.dropped;
        for mut items in pages.into_iter().rev() {
            repeats.drop_from(&mut items, &self.paging.items);
            moved.append(&mut items);
        }
        repeats.dropped = dropped;
        if !moved.is_empty() {
            self.position.idle_pages = 0;
        }
        Ok(moved)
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
            Next::Doubtful { number, .. } => self.fetch_numbers(number, number)?,
            Next::Cursor(cursor) => self.fetch(cursor)?,
            Next::End => self.end(None)?,
            Next::Abandon(stall) => self.end(Some(stall))?,
            Next::Fail(error) => return Err(error),
        }
        Ok(())
    }

    fn fetch_numbers(&mut self, first: u64, last: u64) -> Result<(), Error> {
        for number in (first.max(self.last_asked.saturating_add(1))..=last).take(MOST_AHEAD - self.ahead.len()) {
            self.last_asked = number;
            self.fetch(self.picker(number))?;
        }
        Ok(())
    }

    fn picker(&self, number: u64) -> String {
        number.saturating_sub(self.paging.from_zero.into()).to_string()
    }

    fn fetch(&mut self, picker: String) -> Result<(), Error> {
        self.ahead.push_back(AbortOnDropHandle::new(tokio::spawn(self.request(picker)?)));
        Ok(())
    }

    /// Asks for a page with the first request's params, and only the picker changed.
    fn request(&self, picker: String) -> Result<impl Future<Output = Result<Page, Error>> + Send + use<>, Error> {
        let mut call = self.call.clone();
        match self.paging.style {
            PagingStyle::Link => link::follow(&self.descriptor, &mut call, &picker)?,
            // Typed by the schema, since some cursors are numbers.
            _ => call.params = self.descriptor.assign(call.params, &[(self.paging.param.clone(), picker)])?,
        }
        if let Some(size) =
            self.paging.size.as_ref().filter(|size| self.is_required(size) && call.params.at(size).is_none())
        {
            call.params.set_at(size, USUAL_PAGE_SIZE)?;
        }
        let (client, paging) = (self.client.clone(), self.paging.clone());
        Ok(async move { Page::read(&client.execute(call).await?, &paging) })
    }

    fn is_required(&self, body_field: &str) -> bool {
        let find = || {
            let path = FieldPath::parse(body_field).strip_prefix(&"body".into())?;
            let (last, outer) = path.steps().split_last()?;
            FieldPath::from_iter(outer.to_vec()).shape(&self.descriptor.body()?.shape)?.property(last.key()?)
        };
        find().is_some_and(|property| property.required)
    }

    fn has_rough_counts(&self) -> bool {
        let kind = self.client.registry().kinds().at(&self.descriptor.path);
        kind.is_some_and(|kind| kind.facts.contains(&&Fact::RoughTotal))
    }

    /// Why the items given are not the whole list, if they may not be.
    fn shortfall(&self, stall: Option<Stall>) -> Option<String> {
        let (name, given) = (&self.descriptor.name, self.given);
        // An item that is added behind the walk repeats one. Any other repeat has taken the place of an item.
        let added = |total: u64| self.position.repeats.dropped.min(total.saturating_sub(self.least_total));
        // Items that were given and then deleted would make up for those that a stall left unread.
        let total = self.total.filter(|_| self.is_from_start && !(self.has_shrunk && stall.is_some()));
        let is_met = total.map(|total| given + added(total) >= total);
        if is_met != Some(false) && stall.is_none() && !self.may_have_missed {
            return None;
        }
        match (total.zip(is_met).filter(|_| !self.has_rough_counts()), stall) {
            _ if self.may_have_missed => {
                Some(format!("{name} shrank during the walk, and its items have no ids by which to find any it missed"))
            }
            (Some((_, true)), _) | (None, None) => None,
            (Some((total, false)), stall) => {
                let reason = stall.map(|stall| format!(": {stall}")).unwrap_or_default();
                Some(format!("{name} says that it has {total} items, and gave {given}{reason}"))
            }
            (None, Some(Stall::NothingNew)) if self.has_rough_counts() => None,
            (None, Some(stall)) => Some(format!("{name} stopped after {given} items, and there may be more: {stall}")),
        }
    }

    fn end(&mut self, stall: Option<Stall>) -> Result<(), Error> {
        self.ahead.clear();
        if let dropped @ 1.. = self.position.repeats.dropped {
            let name = &self.descriptor.name;
            self.call.context.warn(format!("{name} changed during the walk; repeated items left out: {dropped}"));
        }
        self.shortfall(stall).map_or(Ok(()), |shortfall| Err(Error::new(ErrorKind::InPart, shortfall)))
    }
}
