//! The keys that `#[operation]` and its field tags accept.

use crate::keys::{Table, Takes};

const EFFECTS: Takes = Takes::OneOf(&["read", "write", "delete"]);

pub const OPERATION: Table = &[
    ("name", Takes::Text),
    ("aliases", Takes::Texts),
    ("method", Takes::OneOf(&["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"])),
    ("path", Takes::Text),
    ("output", Takes::Type),
    ("status", Takes::Literal),
    ("areas", Takes::Texts),
    ("lifecycle", Takes::OneOf(&["current", "preview", "deprecated", "retired"])),
    ("effect", EFFECTS),
    ("effect_when", Takes::Group(&[("param", Takes::Text), ("effect", EFFECTS)], &["param", "effect"])),
    ("resend_safe", Takes::Literal),
    ("auth", Takes::OneOf(&["oauth", "guest", "none"])),
    ("any_permission", Takes::Texts),
    ("all_permissions", Takes::Texts),
    ("scopes", Takes::Texts),
    ("consumes", Takes::Texts),
    ("produces", Takes::Texts),
    ("paging", Takes::Group(PAGING, &["style", "items"])),
    ("job", Takes::Group(JOB, &["poll"])),
    ("upload", Takes::Group(UPLOAD, &["url"])),
    ("read_before", Takes::Group(READ_BEFORE, &[])),
    ("inverse", Takes::Group(INVERSE, &[])),
    ("handler", Takes::Nothing),
];

const READ_BEFORE: Table = &[("route", Takes::Text), ("query", Takes::Texts), ("fields", Takes::Texts)];

const INVERSE: Table = &[
    ("none", Takes::Text),
    ("delete", Takes::Text),
    ("members", Takes::Group(MEMBERS, &["noun", "list", "key", "named", "remove"])),
];

const MEMBERS: Table = &[
    ("noun", Takes::Text),
    ("list", Takes::Text),
    ("items", Takes::Text),
    ("own", Takes::Text),
    ("key", Takes::Texts),
    ("values", Takes::Texts),
    ("change", Takes::OneOf(&["add", "set", "remove", "replace"])),
    ("named", Takes::Texts),
    ("add", Takes::Text),
    ("set", Takes::Texts),
    ("remove", Takes::Text),
];

const PAGING: Table = &[
    ("style", Takes::OneOf(&["number", "index", "cursor", "link"])),
    ("from_zero", Takes::Nothing),
    ("param", Takes::Text),
    ("size", Takes::Text),
    ("items", Takes::Text),
    ("item", Takes::Type),
    ("page_count", Takes::Text),
    ("total", Takes::Text),
    ("cursors", Takes::Texts),
    ("next_uri", Takes::Text),
];

const JOB: Table = &[
    ("poll", Takes::Text),
    ("id", Takes::Texts),
    ("state", Takes::Texts),
    ("success", Takes::Texts),
    ("failure", Takes::Texts),
    ("resting", Takes::Texts),
    ("unattended", Takes::Text),
    ("pending_statuses", Takes::Texts),
    ("percent", Takes::Text),
    ("results", Takes::Text),
    ("items", Takes::Text),
    ("item", Takes::Type),
    ("download", Takes::Text),
];

const UPLOAD: Table = &[("url", Takes::Text), ("headers", Takes::Text), ("part", Takes::Text)];

pub const PARAMETER: Table = &[
    ("name", Takes::Text),
    ("aliases", Takes::Texts),
    ("required", Takes::Nothing),
    ("optional", Takes::Nothing),
    ("secret", Takes::Nothing),
    ("style", Takes::OneOf(&["repeated", "comma", "space", "tab", "pipe", "deep", "json", "cookie"])),
    ("default", Takes::Literal),
];
