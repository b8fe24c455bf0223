//! Applies a kind's write rules to a delete.

use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_registry::{Comparison, Descriptor, Json, Params, Role, WriteProfile, WriteRule};

use crate::calls;
use crate::edit::requests::with;

/// A delete as the platform takes it.
pub struct Deletion {
    /// An edit that must come first: its operation, and its params with only the field to change.
    pub first: Option<(Arc<Descriptor>, Params)>,
    pub params: Params,
}

/// `current` is the object, if it could be read.
pub fn prepare(profile: &WriteProfile, params: &Params, current: Option<&Json>) -> Result<Deletion, Error> {
    let mut deletion = Deletion { first: None, params: params.clone() };
    if profile.view.as_ref().zip(current).is_some_and(|(view, current)| view.is_deleted(current)) {
        return Err(Error::refused("it has been deleted already"));
    }
    let Some(kind) = profile.kind_as(Role::Delete) else { return Ok(deletion) };
    if current.is_some_and(|current| kind.built_in(current.view()).is_some()) {
        return Err(Error::refused(format!("this {} is built in, and cannot be deleted", kind.name)));
    }
    for rule in kind.write_rules() {
        match *rule {
            WriteRule::DeleteWith(query) => {
                let mut pairs = calls::query_pairs(query);
                pairs.retain(|(key, _)| params.get(key).is_none());
                deletion.params = profile.write.assign(deletion.params, &pairs)?;
            }
            WriteRule::BeforeDelete { field, value }
                if let (Some(update), Ok(value)) = (&kind.update, Json::parse(value)) =>
            {
                let now = current.and_then(|current| current.view().at(field));
                if now.is_some() && !Comparison::default().same(now, Some(value.view())) {
                    let ids = calls::ids_for(update, &profile.write.path, |name| params.get(name).cloned());
                    deletion.first = Some((update.clone(), ids.with("body", with(&Json::null(), field, &value))));
                }
            }
            _ => {}
        }
    }
    Ok(deletion)
}
