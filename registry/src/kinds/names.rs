//! What names say: a kind's name from its route, and what a field refers to from its own name.

use heck::ToKebabCase;

use crate::Shape;
use crate::route::{placeholder, split_service, without_format};

/// Whether the text has the form of the platform's own ids.
#[doc(hidden)]
pub fn is_guid(text: &str) -> bool {
    let fits =
        |(at, byte): (usize, u8)| if matches!(at, 8 | 13 | 18 | 23) { byte == b'-' } else { byte.is_ascii_hexdigit() };
    text.len() == 36 && text.bytes().enumerate().all(fits)
}

/// Whether a body's field holds the ids of this one of a reply: `ownerIds` of `owners`, and `divisionId` of `division`.
#[doc(hidden)]
pub fn holds_ids_of(in_body: &str, in_reply: &str) -> bool {
    in_body.strip_suffix("Id") == Some(in_reply)
        || in_body.strip_suffix("Ids").is_some_and(|stem| in_reply.strip_suffix('s') == Some(stem))
}

/// Named like ids, but their text is the user's own.
const USERS_TEXT: [&str; 3] = ["externalId", "externalIds", "employeeId"];

/// Whether a field or parameter of this name holds ids of the platform's objects.
pub fn is_id_field(name: &str) -> bool {
    (matches!(name, "id" | "ids") || without_id(name).is_some()) && !USERS_TEXT.contains(&name)
}

/// `queue` for `queueId`, `queueIds` and `queue.id`.
pub(super) fn without_id(name: &str) -> Option<&str> {
    let endings = ["Id", "Ids", "ID", "IDs", ".id", ".ids", "_id", "_ids"];
    let stem = endings.iter().find_map(|ending| name.strip_suffix(ending))?;
    stem.rsplit('.').next().filter(|stem| !stem.is_empty())
}

pub(super) fn singular(word: &str) -> String {
    if let Some(stem) = word.strip_suffix("ies") {
        format!("{stem}y")
    } else if ["sses", "tuses", "ches", "shes", "xes", "aliases"].iter().any(|ending| word.ends_with(ending)) {
        word[..word.len() - 2].to_owned()
    } else if ["ss", "us", "sis", "ytics"].iter().any(|ending| word.ends_with(ending)) {
        word.to_owned()
    } else {
        word.strip_suffix('s').unwrap_or(word).to_owned()
    }
}

/// `outbound-rule-set` for `/api/v2/outbound/rulesets/{ruleSetId}`. It depends on no other route, so a kind has
/// the same name whichever areas are linked. Another service's starts with that service's name.
pub(super) fn kind_name(item_route: &str) -> String {
    let (service, path) = split_service(item_route);
    let path = path.strip_prefix("/api/v2").unwrap_or(path);
    let segments = path.split('/').filter(|segment| !segment.is_empty()).map(without_format);
    let segments = Vec::from_iter(segments.skip_while(|segment| service.is_some() && is_preamble(segment)));
    let word = |(index, segment): (usize, &&str)| {
        let Some(id) = segments.get(index + 1).and_then(|next| placeholder(next)) else {
            return segment.to_kebab_case();
        };
        // Only the placeholder shows where the words of `rulesets` begin.
        let one = singular(segment);
        without_id(id).filter(|noun| noun.eq_ignore_ascii_case(&one)).unwrap_or(&one).to_kebab_case()
    };
    let words = segments.iter().enumerate().filter(|(_, segment)| placeholder(segment).is_none()).map(word);
    service.map(str::to_owned).into_iter().chain(words).collect::<Vec<_>>().join("-")
}

/// Such as `api`, `v2` or `2010-04-01`.
fn is_preamble(segment: &str) -> bool {
    let version = segment.strip_prefix(['v', 'V']).unwrap_or(segment);
    matches!(segment, "api" | "rest") || version.starts_with(|first: char| first.is_ascii_digit())
}

/// The field of a service's object that fills this placeholder: `sid` for `Sid`, and `number` for `issue_number`.
/// Nothing else is guessed, since another field's value may be another object's id.
pub(super) fn id_field_for(placeholder: &str, object: &Shape) -> Option<String> {
    let whole = placeholder.to_kebab_case();
    let last_word = whole.rsplit('-').next().unwrap_or_default();
    let named = |words: &str| object.properties().iter().find(|property| property.name.to_kebab_case() == words);
    match named(&whole).or_else(|| named(last_word)) {
        Some(property) => Some(property.name.clone()),
        None => (last_word == "id" && object.properties().is_empty()).then(|| "id".to_owned()),
    }
}

/// The entries of `Fact::Fields` that could match a noun, the most exact first: for `backupQueues`, these include
/// `backupQueues`, `backupQueue` and `*Queue`.
pub(super) fn noun_entries(noun: &str) -> Vec<String> {
    let mut letters = noun.chars();
    let noun: String = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
    let forms = [singular(&noun), noun];
    let endings = forms.iter().flat_map(|form| {
        form.match_indices(|letter: char| letter.is_ascii_uppercase()).map(|(start, _)| format!("*{}", &form[start..]))
    });
    forms.iter().cloned().chain(endings).collect()
}
