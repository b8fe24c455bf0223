//! What one cell, or one of the command's pairs, puts in a row's params.

use cordboard_registry::{FieldPath, Json, Reference, Step};

use super::target::{Naming, Target};

#[derive(Clone)]
pub struct Value<'a> {
    pub path: &'a FieldPath,
    pub naming: Naming,
    pub json: Json,
    pub reference: Option<&'a Reference>,
    /// Empty for a value that every row gets.
    pub header: &'a str,
    pub state: State,
}

/// How a cell compares with the export that its row came from.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Unedited,
    Edited,
    /// The row or the column is not an export's.
    NotExported,
}

impl<'a> Value<'a> {
    pub fn new(target: &'a Target, json: Json, header: &'a str) -> Self {
        let (path, naming, reference) = (&target.path, target.naming, target.reference.as_ref());
        Self { path, naming, json, reference, header, state: State::NotExported }
    }

    /// Whether it takes a look-up.
    pub fn is_name(&self) -> bool {
        let texts = self.json.view().items().unwrap_or_else(|| vec![self.json.view()]).into_iter();
        let mut texts = texts.filter_map(|item| item.at("id").unwrap_or(item).as_str());
        self.reference.is_some() && texts.any(|text| text.starts_with("name:") || text.starts_with("email:"))
    }
}

/// The values are sorted, share their first `depth` steps, and do not overlap. Gaps in a list close up.
pub fn nested(values: &[Value<'_>], depth: usize) -> Json {
    let groups = values.chunk_by(|left, right| left.path.steps().get(depth) == right.path.steps().get(depth));
    match values[0].path.steps().get(depth) {
        None => values[0].json.clone(),
        Some(Step::Key(_)) => Json::object(
            groups.filter_map(|group| Some((group[0].path.steps()[depth].key()?, nested(group, depth + 1)))),
        ),
        Some(_) => Json::array(groups.map(|group| nested(group, depth + 1))),
    }
}

/// The paths of a row's cells if any edits one item of a list. A body that is itself a list is the row's whole list,
/// so only the lists within an object count.
pub fn item_paths(values: &[Value<'_>]) -> Vec<FieldPath> {
    let in_body = || {
        let paths = values.iter().map(|value| value.path);
        paths.filter(|path| matches!(path.steps(), [Step::Key(param), Step::Key(_), ..] if param == "body"))
    };
    let is_itemwise = in_body().flat_map(FieldPath::steps).any(|step| matches!(step, Step::Index(_)));
    in_body().filter(|_| is_itemwise).cloned().collect()
}
