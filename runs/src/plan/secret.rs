//! The secrets of a step. They are held in memory beside its redacted params, and only their names are stored.

use std::fmt;

use cordboard_registry::{FieldPath, Json, JsonRef, Params, REDACTED, Shape, Step, count_redacted};
use serde::{Deserialize, Serialize};

use crate::calls;

/// One redacted value, in the order in which the params have them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Secret {
    /// `None` for one that the object has already, and keeps.
    pub name: Option<String>,
    #[serde(skip)]
    pub value: Option<Json>,
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(formatter)
    }
}

/// `value`, with each redacted value that `real` knows in its place.
fn replace(value: JsonRef<'_>, path: &FieldPath, real: &mut dyn FnMut(&FieldPath) -> Option<Json>) -> Json {
    if !value.text().contains(REDACTED) {
        return value.to_owned();
    }
    if let Some(members) = value.members() {
        let members = members.into_iter().map(|(key, member)| {
            let member = replace(member, &path.join(Step::Key(key.to_string())), real);
            (key, member)
        });
        return Json::object(members);
    }
    if let Some(items) = value.items() {
        let items = items.into_iter().enumerate();
        return Json::array(items.map(|(index, item)| replace(item, &path.join(Step::Index(index)), real)));
    }
    (count_redacted(value.text()) > 0).then(|| real(path)).flatten().unwrap_or_else(|| value.to_owned())
}

/// What `redacted` hides of `given`, each named by its path. What equals its value in `held` needs no name.
pub fn hidden(redacted: &Json, given: &Json, held: Option<&Json>) -> Vec<Secret> {
    let mut secrets = Vec::new();
    replace(redacted.view(), &FieldPath::default(), &mut |path| {
        let is_held = |value: &Json| held.and_then(|held| path.pick(held.view())).as_ref() == Some(value);
        let value = path.pick(given.view()).filter(|value| !is_held(value) && count_redacted(value.text()) == 0);
        secrets.push(Secret { name: value.as_ref().map(|_| path.to_string()), value });
        None
    });
    secrets
}

/// The same for a call's params, which seldom have any.
pub fn hidden_of(redacted: &Json, given: &Params) -> Vec<Secret> {
    if redacted.text().contains(REDACTED) { hidden(redacted, &calls::to_json(given), None) } else { Vec::new() }
}

pub fn reveal(redacted: &Json, secrets: &[Secret]) -> Json {
    let mut secrets = secrets.iter();
    replace(redacted.view(), &FieldPath::default(), &mut |_| secrets.next()?.value.clone())
}

/// `redacted`, with the values that `object` has in the same places.
pub fn reveal_from(redacted: &Json, object: &Json) -> Json {
    replace(redacted.view(), &FieldPath::default(), &mut |path| {
        let (hidden, real) = (path.pick(redacted.view())?, path.pick(object.view())?);
        // An address that differs in more than its key has been edited, which a merge must see.
        let is_the_same = || Shape::any().redact(real.view()).view().as_str() == hidden.view().as_str();
        (hidden == REDACTED.into() || is_the_same()).then_some(real)
    })
}
