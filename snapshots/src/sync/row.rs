//! Makes a row say only what is to be true of the object that it has found.

use cordboard_registry::{FieldPath, Json};
use cordboard_runs::with_whole_lists;

use super::sheet::ID;
use crate::layout::{Layout, first_key};
use crate::object::Object;

/// As in a sheet's [`Row`](cordboard_sheets::Row).
pub struct Cells {
    pub item_paths: Vec<FieldPath>,
    pub unedited: Option<Vec<String>>,
}

impl Cells {
    pub fn is_renamed(&self, layout: &Layout) -> bool {
        let is_edited = |unedited: &Vec<String>| {
            layout.kind.key.iter().any(|key| !unedited.iter().any(|own| own == first_key(key)))
        };
        self.unedited.as_ref().is_some_and(is_edited)
    }
}

pub fn with(object: &Json, field: &str, value: Json) -> Json {
    object.with_member(&[field], value).unwrap_or_else(|| object.clone())
}

/// Gives a row the rest of each list of which it edits one item, and its object's natural key. An export's cells that
/// nobody edited go, since they would take back what has changed since.
pub fn complete(layout: &Layout, row: &mut Object, actual: &Json, cells: &Cells, is_by_name: bool) {
    let whole = with_whole_lists(row.fields.view(), Some(actual.view()), &cells.item_paths, 1);
    let is_edited = |key: &str| cells.unedited.iter().flatten().all(|own| own != key);
    let edited = whole.view().members().unwrap_or_default().into_iter().filter(|(key, _)| is_edited(key));
    row.fields = Json::object(edited.map(|(key, own)| (key, own.to_owned())));
    for field in layout.naming.iter().map(first_key) {
        let keeps = is_by_name || row.fields.view().member(field).is_none();
        if let Some(own) = actual.view().member(field).filter(|_| keeps) {
            row.fields = with(&row.fields, field, own.to_owned());
        }
    }
    row.name = layout.lenient_name_parts(row.fields.view()).join("/");
}

pub fn without_id(layout: &Layout, fields: &Json) -> Json {
    match layout.field(ID).is_some() || layout.has_free_keys() {
        true => fields.clone(),
        false => FieldPath::parse(ID).remove(fields.view()),
    }
}
