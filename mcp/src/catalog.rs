//! The two tools that read only the registry.

use std::num::NonZeroUsize;

use cordboard_executor::Error;
use cordboard_registry::{Json, JsonRef};
use serde::Deserialize;

use crate::answer::{Answer, Members, cut_json, note};
use crate::cut::Window;
use crate::schemas;
use crate::server::Server;

const USUAL_MATCHES: usize = 20;
/// No listing is smaller, so more matches than the size over this could never be shown.
const SMALLEST_LISTING: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    query: String,
    area: Option<String>,
    limit: Option<NonZeroUsize>,
    #[serde(default)]
    offset: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Describe {
    name: String,
    #[serde(default)]
    part: String,
    #[serde(default)]
    offset: usize,
}

impl Server {
    pub fn search(&self, Search { query, area, limit, offset }: Search) -> Result<Answer, Error> {
        let found = self.registry.search(&query, area.as_deref().filter(|area| !area.is_empty()))?;
        let most = limit.map_or(USUAL_MATCHES, usize::from).min(self.format.max_bytes / SMALLEST_LISTING);
        let listings: Vec<Json> = (found.iter().skip(offset).take(most))
            .filter_map(|operation| operation.listing().with_member(&["allowed"], self.writes.allows(operation).into()))
            .collect();
        Answer::within(self.format.max_bytes, |mut room| {
            let fits = |listing: &&Json| room.checked_sub(listing.text().len() + 1).map(|left| room = left).is_some();
            let shown: Vec<Json> = listings.iter().take_while(fits).cloned().collect();
            let (end, total) = (offset.saturating_add(shown.len()), found.len());
            let mut members: Members = vec![("total".into(), total.into())];
            if end < total {
                let what = format!("Trimmed: {} of the {total} matches are shown, from offset {offset}.", shown.len());
                members.push(("cut".into(), Json::array([note(what, [("offset", end.into())])])));
            }
            members.push(("operations".into(), shown.into()));
            Ok(members)
        })
    }

    pub fn describe(&self, Describe { name, part, offset }: Describe) -> Result<Answer, Error> {
        let descriptor = self.registry.get(&name)?;
        let facts = (self.describe)(&self.registry, &descriptor);
        let facts = facts.with_member(&["allowed"], self.writes.allows(&descriptor).into()).unwrap_or(facts);
        let compact = facts.view().compact();
        let whole = JsonRef::parse(&compact).unwrap_or(facts.view());
        let window = Window::at(part, offset);
        Answer::within(self.format.max_bytes, |room| {
            let (pruned, stubs) = match window.part.as_str() {
                "" => prune(whole, &["input", "output"], room),
                "/input" => prune(whole, &["input"], room),
                "/output" => prune(whole, &["output"], room),
                _ => (whole.to_owned(), Vec::new()),
            };
            let (shown, cuts) = window.show(pruned.view(), None, room)?;
            let mut notes: Vec<Json> = cuts.iter().map(|cut| cut_json(cut, &[])).collect();
            if let Some(first) = stubs.first() {
                let what =
                    format!("Trimmed: {} models are stubs, whose `x-cut` is the `part` to ask for.", stubs.len());
                notes.push(note(what, [("part", first.into())]));
            }
            let mut members: Members = (!notes.is_empty()).then(|| ("cut".into(), notes.into())).into_iter().collect();
            match shown.view().members().filter(|_| window.part.is_empty()) {
                Some(facts) => members.extend(facts.into_iter().map(|(key, fact)| (key.into(), fact.to_owned()))),
                None => members.extend([("part".into(), (&window.part).into()), ("value".into(), shown.clone())]),
            }
            Ok(members)
        })
    }
}

/// Shares the room between the schemas. The input comes first, since no call can be made without it.
fn prune(whole: JsonRef<'_>, schemas: &[&str], room: usize) -> (Json, Vec<String>) {
    let size = |key: &&str| whole.member(key).map_or(0, |schema| schema.text().len());
    let mut left = match schemas {
        [_] => room,
        _ => room.saturating_sub(whole.text().len() - schemas.iter().map(size).sum::<usize>()),
    };
    let (mut pruned, mut all_stubs) = (whole.to_owned(), Vec::new());
    for (index, key) in schemas.iter().enumerate() {
        let Some(schema) = whole.member(key) else { continue };
        let for_later = schemas[index + 1..].iter().map(size).sum::<usize>().min(left / 3);
        let (schema, stubs) = schemas::prune(schema, &format!("/{key}"), left - for_later);
        left = left.saturating_sub(schema.text().len());
        pruned = pruned.with_member(&[*key], schema).unwrap_or(pruned);
        all_stubs.extend(stubs);
    }
    (pruned, all_stubs)
}
