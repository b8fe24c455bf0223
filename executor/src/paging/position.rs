//! Where a walk stands, and what follows each page, in each style.

use std::collections::VecDeque;
use std::fmt;

use cordboard_registry::{Paging, PagingStyle};

use super::page::Page;
use super::repeats::Repeats;
use crate::{Error, ErrorKind};

/// An empty page does not end a cursor walk, but some chains of them never end.
const MOST_IDLE_PAGES: u32 = 4;
const CURSORS_REMEMBERED: usize = 100;

/// What comes after a page.
pub(super) enum Next {
    /// Pages or positions from the first to the last of these, which can all be fetched at once.
    Numbers {
        first: u64,
        last: u64,
    },
    /// One more page, about which the reply contradicts itself: a link past the page count, or an empty page before it.
    Doubtful {
        number: u64,
        is_counted: bool,
    },
    Cursor(String),
    End,
    /// The end, though the platform offers more.
    Abandon(Stall),
    Fail(Error),
}

/// Why a walk cannot go on.
pub(super) enum Stall {
    SamePage,
    SameCursor,
    NothingNew,
    EmptyAt(u64),
    Refused,
}

impl fmt::Display for Stall {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SamePage => formatter.write_str("the platform served the same page twice"),
            Self::SameCursor => formatter.write_str("the platform gave the same cursor twice"),
            Self::NothingNew => write!(formatter, "{MOST_IDLE_PAGES} pages in a row had nothing new"),
            Self::EmptyAt(item) => write!(formatter, "the page at item {item} was empty"),
            Self::Refused => formatter.write_str("the platform promised another page, and refused it"),
        }
    }
}

pub(super) struct Position {
    paging: Paging,
    /// The number of the page being read, or the position of its first item.
    at: u64,
    start: u64,
    /// The size that was asked for, or else the usual one.
    page_size: u64,
    kept: u64,
    last_fingerprint: Option<u64>,
    cursors: VecDeque<String>,
    pub idle_pages: u32,
    pub repeats: Repeats,
}

impl Position {
    pub fn new(paging: Paging, start: Option<String>, page_size: u64) -> Self {
        // Counted from 1 here, whatever the list counts from.
        let given = start.as_ref().and_then(|start| start.parse::<u64>().ok());
        let at = given.map_or(1, |given| given.saturating_add(paging.from_zero.into())).max(1);
        let cursors = start.into_iter().collect();
        let repeats = Repeats::default();
        Self { paging, at, start: at, page_size, kept: 0, last_fingerprint: None, idle_pages: 0, cursors, repeats }
    }

    /// The pickers of the pages that have been read, latest first. `size` is how many items a page holds.
    pub fn pages_behind(&self, size: u64) -> impl Iterator<Item = u64> + use<> {
        let (step, start) = (if self.paging.style == PagingStyle::Index { size.max(1) } else { 1 }, self.start);
        let before = move |at: &u64| (*at > start).then(|| at.saturating_sub(step).max(start));
        std::iter::successors(Some(self.at), before).skip(1)
    }

    /// Takes repeats out of `page`, and says what follows it.
    pub fn advance(&mut self, page: &mut Page) -> Next {
        let is_copy =
            self.last_fingerprint.replace(page.fingerprint) == Some(page.fingerprint) && !page.items.is_empty();
        match self.paging.style {
            PagingStyle::Cursor | PagingStyle::Link => self.after_cursor(page, is_copy),
            _ if is_copy => {
                let may_have_more = self.may_have_more(page);
                page.items.clear();
                if may_have_more { Next::Abandon(Stall::SamePage) } else { Next::End }
            }
            PagingStyle::Index => self.after_index(page),
            _ => self.after_number(page),
        }
    }

    /// Of a page that was served again. A list that counts nothing, and did not fill it, has only that one.
    fn may_have_more(&self, page: &Page) -> bool {
        match (page.page_count, page.count()) {
            _ if page.next_uri.is_some() => true,
            (Some(count), _) => count >= self.at,
            (None, Some(total)) => total > self.kept,
            (None, None) => page.items.len() as u64 >= self.page_size,
        }
    }

    fn after_number(&mut self, page: &mut Page) -> Next {
        let (number, size) = (self.at, page.items.len() as u64);
        self.repeats.drop_from(&mut page.items, &self.paging.items);
        self.kept += page.items.len() as u64;
        self.idle_pages = if page.items.is_empty() { self.idle_pages + 1 } else { 0 };
        self.at = number.saturating_add(1);
        let promises_more = page.page_count.is_some_and(|count| count > number);
        let until = |last: u64| Next::Numbers { first: self.at, last: last.max(self.at) };
        let goes_by_link = self.paging.page_count.is_none() && (self.paging.next_uri.is_some() || page.has_links);
        // A short page ends nothing, since the platform caps page sizes silently.
        match (page.page_count, page.total, &page.next_uri) {
            _ if size == 0 && !promises_more => Next::End,
            _ if self.idle_pages == MOST_IDLE_PAGES => Next::Abandon(Stall::NothingNew),
            _ if size == 0 => Next::Doubtful { number: self.at, is_counted: true },
            (Some(count), ..) if number < count => until(count),
            (Some(_), _, Some(_)) => Next::Doubtful { number: self.at, is_counted: false },
            (Some(_), _, None) => Next::End,
            (None, Some(total), _) if self.kept >= total => Next::End,
            (None, Some(total), _) => until(total.div_ceil(size)),
            (None, None, None) if goes_by_link => Next::End,
            (None, None, _) => until(self.at),
        }
    }

    fn after_index(&mut self, page: &mut Page) -> Next {
        let size = page.items.len() as u64;
        self.repeats.drop_from(&mut page.items, &self.paging.items);
        self.kept += page.items.len() as u64;
        self.at = self.at.saturating_add(size);
        match page.total {
            Some(total) if self.at > total => Next::End,
            Some(_) if size == 0 => Next::Abandon(Stall::EmptyAt(self.at)),
            None if size == 0 => Next::End,
            _ => Next::Numbers { first: self.at, last: self.at },
        }
    }

    fn after_cursor(&mut self, page: &mut Page, is_copy: bool) -> Next {
        let param = self.paging.param.trim_start_matches("body.");
        let is_last_by_count = page.number.zip(page.page_count).is_some_and(|(number, count)| number >= count);
        // A listing's plain `after` is there on its last page too; its link is what says that there is more.
        let needs_link =
            self.paging.cursors == ["after"] && self.paging.next_uri.is_some() && param == self.paging.param;
        let stated = page.cursor.clone().filter(|_| !needs_link || page.next_uri.is_some());
        let linked = || match self.paging.style {
            PagingStyle::Link => page.linked_query().map(str::to_owned),
            _ => page.linked(param),
        };
        let cursor = match stated.or_else(linked) {
            _ if is_last_by_count => return Next::End,
            Some(cursor) => cursor,
            None if page.next_uri.is_none() || page.items.is_empty() => return Next::End,
            None => {
                let lack = if self.paging.style == PagingStyle::Link { "query".into() } else { format!("`{param}`") };
                return Next::Fail(Error::new(ErrorKind::Decode, format!("the link to the next page has no {lack}")));
            }
        };
        // A list that can be followed as it grows gives its last cursor back, with nothing after it.
        if page.items.is_empty() && self.cursors.front() == Some(&cursor) {
            return Next::End;
        }
        if self.cursors.contains(&cursor) {
            if is_copy {
                page.items.clear();
            }
            return Next::Abandon(Stall::SameCursor);
        }
        self.idle_pages = if page.items.is_empty() || is_copy { self.idle_pages + 1 } else { 0 };
        if self.idle_pages == MOST_IDLE_PAGES {
            return Next::Abandon(Stall::NothingNew);
        }
        self.cursors.truncate(CURSORS_REMEMBERED);
        self.cursors.push_front(cursor.clone());
        Next::Cursor(cursor)
    }
}
