//! Turns what a sheet calls an object into what a snapshot would.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, JsonRef};

use crate::layout::Layout;
use crate::object::Object;
use crate::org::Org;
use crate::references::{Found, name_in, text_for};

/// The kind and the name, where a reference gives the name of someone who is known by their email.
pub fn personal_name(found: &Found<'_>) -> Option<(String, String)> {
    let kind = &found.targets().next().filter(|_| found.targets().count() == 1)?.kind;
    let name = found.text.strip_prefix("name:").filter(|name| kind.has_emails() && !name.contains('@'))?;
    Some((kind.name.clone(), name.to_lowercase()))
}

/// Gives each such reference an email or an id. `held` has the org's objects of the rows' own kind, by the names that
/// they will have. The result says, by a row's place, why one of its references has none.
pub async fn settle_people(
    org: &Org,
    layout: &Layout,
    rows: &mut [Object],
    held: &[(String, &Json)],
) -> Result<HashMap<usize, String>, Error> {
    let mut wanted = BTreeSet::new();
    rows.iter()
        .for_each(|row| org.layouts.each_reference(layout, &row.fields, |own| wanted.extend(personal_name(own))));
    let mut namesakes: HashMap<String, BTreeSet<String>> = HashMap::new();
    for (email, fields) in held.iter().cloned().chain(rows.iter().map(|row| (row.name.clone(), &row.fields))) {
        if let Some(name) = fields.view().at("name").and_then(JsonRef::as_str).filter(|_| !wanted.is_empty()) {
            namesakes.entry(name.to_lowercase()).or_default().insert(email.to_lowercase());
        }
    }
    let mut known = BTreeMap::new();
    for (kind, name) in wanted {
        let meaning = match Vec::from_iter(namesakes.get(&name).into_iter().flatten()).as_slice() {
            _ if kind != layout.kind.name => match org.client.find(&kind, &name, false).await {
                Err(error) if error.kind() != ErrorKind::Refused => return Err(error),
                found => found.map(|found| found.id).map_err(|error| error.message().to_owned()),
            },
            [email] => Ok(text_for(&layout.kind, email)),
            [] => Err(format!("no {kind} has that name")),
            several => Err(format!("{} have that name, so give the email", several.len())),
        };
        known.insert((kind, name), meaning);
    }
    let mut causes = HashMap::new();
    for (place, row) in rows.iter_mut().enumerate().filter(|_| !known.is_empty()) {
        row.fields = org.layouts.replace(layout, &row.fields, &mut |found| {
            let meaning = known.get(&personal_name(found)?)?.clone();
            meaning.map_err(|cause| causes.insert(place, format!("{} {}: {cause}", found.path, found.text))).ok()
        });
    }
    Ok(causes)
}

/// The reference to a parent as the org spells its name, since that is a part of its objects' names.
pub async fn parent(org: &Org, layout: &Layout, depth: usize, given: &str) -> Result<Json, Error> {
    let (kind, name) = (&layout.parents[depth], name_in(given).unwrap_or(given));
    let is_known_by_name = depth == 0 && kind.key == ["name".into()];
    let found = if is_known_by_name { org.client.object(&kind.name, name, &[]).await? } else { Json::null() };
    let name = found.view().at("name").and_then(JsonRef::as_str).unwrap_or(name.into());
    Ok(text_for(kind, &name).into())
}
