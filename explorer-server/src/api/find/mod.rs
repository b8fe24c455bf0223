//! The objects that text in the search box may mean.

mod by_id;
mod by_name;
mod by_phone;
mod found;
mod typed;

use axum::extract::State;
use cordboard_registry::Json;
use serde::Deserialize;

use self::found::Finder;
use self::typed::Typed;
use super::query::Query;
use super::state::{Shared, Target};
use crate::respond::{Answer, ok};

#[derive(Deserialize)]
pub struct Wanted {
    q: String,
    /// Look for an id in every kind, at a call for each.
    #[serde(default)]
    everywhere: bool,
    /// Look only in these, by name.
    kinds: Option<String>,
}

/// Gives `{objects, problems, otherKinds}`, the last being how many kinds `everywhere` would look in.
pub async fn objects(State(server): Shared, Target(org): Target, Query(wanted): Query<Wanted>) -> Answer {
    let mut finder = Finder::new(&server, &org);
    let mut other_kinds = 0;
    match Typed::of(&wanted.q) {
        _ if wanted.kinds.is_some() => {
            finder.kinds.retain(|kind| wanted.kinds.iter().flat_map(|all| all.split(',')).any(|own| own == kind.name));
            finder.by_name(wanted.q.trim()).await;
        }
        Typed::Id(id) => other_kinds = finder.by_id(&id, wanted.everywhere).await,
        Typed::Phone { digits } => finder.by_phone(wanted.q.trim(), &digits).await,
        Typed::Name(name) => finder.by_name(name).await,
        Typed::Other => {}
    }
    ok(&Json::object([
        ("objects", finder.objects.into()),
        ("problems", finder.problems.into()),
        ("otherKinds", other_kinds.into()),
    ]))
}
