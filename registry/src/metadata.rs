//! How to walk an operation's pages, wait for its job, upload its file and look up its ids.
//!
//! Other operations are named by route, since their area may not be linked. Fields of params and replies are
//! named by [`FieldPath`](crate::FieldPath).

use serde::{Deserialize, Serialize};

/// How to get every page of a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all(serialize = "camelCase"))]
#[non_exhaustive]
pub struct Paging {
    /// What [`Self::param`] holds.
    pub style: PagingStyle,
    /// The parameter that picks the page, such as `pageNumber` or `body.paging.pageNumber`. A link needs none.
    #[serde(default)]
    pub param: String,
    /// Whether numbers or positions count from 0, as an offset does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_zero: bool,
    /// The parameter that sets the page size.
    pub size: Option<String>,
    /// The reply's array of items. `.` is the whole reply.
    pub items: String,
    /// The reply's count of pages.
    pub page_count: Option<String>,
    /// The reply's count of items, where that is what ends the walk.
    pub total: Option<String>,
    /// Where the reply may hold the next cursor, in order of preference.
    #[serde(default)]
    pub cursors: Vec<String>,
    /// The reply's link to the next page. A cursor that is in no field is taken from its query.
    pub next_uri: Option<String>,
}

/// How a page is picked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PagingStyle {
    /// By page number, from 1.
    #[default]
    Number,
    /// By the position of its first item, from 1.
    Index,
    /// By a token from the page before.
    Cursor,
    /// By the query of the link to the next page, which is at [`Paging::next_uri`] or else in the `Link` header.
    Link,
}

/// How to wait for the job that an operation starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all(serialize = "camelCase"))]
#[non_exhaustive]
pub struct Job {
    /// The GET route to poll. A placeholder named like a parameter of the start takes its value, and any
    /// other takes the job's id.
    pub poll: String,
    /// Where the start's reply may hold the job's id.
    pub id: Vec<String>,
    /// Where a poll's reply may hold the state: `.` is the whole reply, and `results[].status` is a state for
    /// each item. With none, the job is done when the poll stops being pending.
    pub state: Vec<String>,
    /// States that mean done.
    pub success: Vec<String>,
    /// States that mean failed.
    pub failure: Vec<String>,
    /// States in which the job waits for someone to approve it.
    pub resting: Vec<String>,
    /// A boolean parameter of the start with which the job passes those states by itself.
    pub unattended: Option<String>,
    /// HTTP statuses of a poll that mean "not yet".
    pub pending_statuses: Vec<String>,
    /// A percentage that means done when it is 100 and there is no state.
    pub percent: Option<String>,
    /// The GET route of the results, filled like [`Self::poll`].
    pub results: Option<String>,
    /// The array of results, in the reply of [`Self::results`] or else in the last poll.
    pub items: Option<String>,
    /// The link, or list of links, to the job's file in the last poll.
    pub download: Option<String>,
}

/// Where an operation's reply says that a file should go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Upload {
    /// The reply's link.
    pub url: String,
    /// The reply's map of headers to send with the file.
    pub headers: Option<String>,
    /// The name of the file's part, where the link takes a multipart POST and not a presigned PUT.
    pub part: Option<String>,
}

/// The key `lookup(…)`: the list in which a parameter's or field's ids are found by name. It is an input to the
/// table of [`Kinds`](crate::Kinds), for what the table cannot infer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Lookup {
    /// The list's route. Its placeholders take the values of the operation's own parameters.
    pub route: String,
    /// The list's query parameter that narrows it by name.
    pub filter: Option<String>,
    /// Whether the route is one of the platform's POST searches, which also match emails.
    pub search: bool,
    /// The states that a search must ask for, or it would see active objects only.
    pub states: Vec<String>,
}
