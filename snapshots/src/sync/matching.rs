//! Finds each row's object by the sync's key.

use std::collections::{HashMap, HashSet};

use cordboard_executor::Error;
use cordboard_registry::{FieldPath, JsonRef};
use cordboard_sheets::read::Sheet;

use super::sheet::ID;
use crate::index::Entry;
use crate::layout::Layout;
use crate::object::Object;

const MOST_PROBLEMS: usize = 20;

pub type Held = (Entry, Object);

/// The field by which rows are matched, if that is not the natural key.
pub struct Key(Option<FieldPath>);

/// The places of the org's objects that a row may mean, and why it cannot be written, if it cannot.
#[derive(Default)]
pub struct Match {
    pub places: Vec<usize>,
    pub refusal: Option<String>,
}

impl Key {
    /// `given` is a column's header, or its field, or the end of that.
    pub fn of(layout: &Layout, sheet: &Sheet, given: Option<&str>) -> Result<Self, Error> {
        let Some(given) = given.map(|given| given.trim().trim_start_matches("body.").to_lowercase()) else {
            return Ok(Self(None));
        };
        let columns = sheet.columns.iter().filter_map(|column| {
            let place = column.place.as_deref()?.split(':').next()?;
            Some((column.header.to_lowercase(), place.strip_prefix("body.")?))
        });
        let exact = columns.clone().find(|(header, field)| *header == given || field.eq_ignore_ascii_case(&given));
        let ending = columns.filter(|(_, field)| field.to_lowercase().ends_with(&format!(".{given}")));
        match (exact, Vec::from_iter(ending).as_slice()) {
            (Some((_, field)), _) | (None, &[(_, field)]) => {
                let path = FieldPath::parse(field);
                Ok(Self(Some(path).filter(|path| layout.kind.key != std::slice::from_ref(path))))
            }
            _ => Err(Error::refused(format!("the key is {given}, and no column of the sheet is that field"))),
        }
    }

    pub fn is_natural(&self) -> bool {
        self.0.is_none()
    }

    /// `None` if it is blank.
    pub fn value(&self, layout: &Layout, id: Option<&str>, object: &Object) -> Option<String> {
        let text = match (&self.0, id) {
            (None, _) if layout.kind.has_chosen_ids() => {
                return Some(object.name.clone()).filter(|own| !own.is_empty());
            }
            (None, _) => object.name.as_str().into(),
            (Some(path), Some(id)) if *path == ID.into() => id.into(),
            (Some(path), _) => path.get(object.fields.view()).and_then(JsonRef::as_scalar)?,
        };
        Some(text.trim().to_lowercase()).filter(|text| !text.is_empty())
    }

    /// Refuses the whole sheet for a key that is blank or repeated, since its object would pass for one that is missing.
    pub fn check(&self, layout: &Layout, rows: &[Object]) -> Result<(), Error> {
        let mut problems = Vec::new();
        for key in [Some(self), self.0.as_ref().map(|_| &Self(None))].into_iter().flatten() {
            let natural = || Vec::from_iter(layout.naming.iter().map(FieldPath::to_string)).join(" and ");
            let (name, mut first) = (key.0.as_ref().map_or_else(natural, FieldPath::to_string), HashMap::new());
            for row in rows {
                let origin = row.origin.as_deref().unwrap_or_default();
                match key.value(layout, None, row).map(|value| *first.entry(value).or_insert(origin)) {
                    None if key.0 == self.0 => problems.push(format!("{origin} has no {name}")),
                    Some(first) if first != origin => problems.push(format!("{origin} has the same {name} as {first}")),
                    _ => {}
                }
            }
        }
        let more = problems.split_off(problems.len().min(MOST_PROBLEMS)).len();
        problems.extend((more > 0).then(|| format!("and {more} more")));
        match problems.is_empty() {
            true => Ok(()),
            false => Err(Error::refused(format!("each row needs a key of its own: {}", problems.join("; ")))),
        }
    }

    pub fn matches(&self, layout: &Layout, rows: &[Object], held: &[Held]) -> Vec<Match> {
        let key_of = |(entry, object): &Held| self.value(layout, Some(&entry.id), object);
        let (mut by_key, mut by_name) = (HashMap::<_, Vec<usize>>::new(), HashMap::new());
        for (place, own) in held.iter().enumerate() {
            key_of(own).into_iter().for_each(|key| by_key.entry(key).or_default().push(place));
            by_name.extend(Self(None).value(layout, None, &own.1).map(|name| (name, place)));
        }
        let of_row = |row: &Object| {
            let places = self.value(layout, None, row).and_then(|key| by_key.get(&key)).cloned().unwrap_or_default();
            // Someone who came back may have an old account too.
            let named = Vec::from_iter(places.iter().copied().filter(|own| held[*own].1.name == row.name));
            Match { places: if named.len() == 1 { named } else { places }, refusal: None }
        };
        let mut matches = Vec::from_iter(rows.iter().map(of_row));
        let taken = HashSet::<usize>::from_iter(matches.iter().flat_map(|own| own.places.iter().copied()));
        let Some(path) = &self.0 else { return matches };
        for (row, own) in rows.iter().zip(&mut matches) {
            let namesake = Self(None).value(layout, None, row).and_then(|name| by_name.get(&name).copied());
            own.refusal = match (own.places.as_slice(), namesake) {
                ([_, _, ..], _) => Some(format!("this org has more than one with this {path}")),
                (places, Some(other)) if places.contains(&other) => None,
                // It has had no such key so far.
                ([], Some(other)) if key_of(&held[other]).is_none() => {
                    own.places.push(other);
                    None
                }
                (_, Some(other)) => {
                    // It may be this row's own, with a mistyped key, so it is not missing.
                    own.places.extend((!taken.contains(&other)).then_some(other));
                    Some(format!("another has this name now, whose {path} is not this row's"))
                }
                ([], None) if *path == ID.into() => Some("nothing in this org has this id".into()),
                ([], None) => layout.name_parts(row.fields.view()).err().map(|error| error.message().to_owned()),
                _ => None,
            };
        }
        matches
    }
}
