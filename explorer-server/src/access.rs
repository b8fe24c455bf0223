//! What a team's server tells the API about the person who is asking.

use std::path::PathBuf;
use std::sync::Arc;

use axum::http::Method;
use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::{Descriptor, FieldPath, Json, JsonRef};
use cordboard_runs::{Plan, Start};
use futures_util::future::BoxFuture;

/// How each refusal by the team's policy begins.
pub const POLICY_REFUSAL: &str = "the team's policy does not allow";

/// A signed-in person, and what the policy lets them do at present. It decides what the page shows, and which
/// plans may start. The executor refuses the calls.
pub trait Access: Send + Sync {
    /// `{name, email}`.
    fn person(&self) -> Json;

    /// `{isAdmin, meetsApprovals}`.
    fn standing(&self) -> Json;

    /// Whether an edit may change this field, or a part of it, of an object in this division if that is known.
    fn may_change(&self, edit: &Descriptor, field: &FieldPath, division: Option<&str>) -> bool;

    /// For an admin, the folder of journals that has this run, whoever's it is.
    fn journals_of_another(&self, run: &str) -> Option<PathBuf>;

    /// Refuses a plan that the policy does not allow, and says why if it needs approval.
    fn review<'a>(&'a self, plan: &'a Plan, start: Start) -> BoxFuture<'a, Result<Option<String>, Error>>;

    /// The client that may carry out the plan which is held under this id, unless it lacks an approval.
    fn clear<'a>(self: Arc<Self>, id: &'a str, plan: &'a Plan, start: Start) -> BoxFuture<'a, Result<Client, Error>>;

    /// Says that the plan which is held under this id has become a run.
    fn note_run(&self, id: &str, run: &str);

    /// Their permissions on the platform, if it has told them.
    fn permissions(&self) -> Option<Json>;

    /// Whether any rule of the policy holds for them.
    fn has_a_rule(&self) -> bool;

    /// Whether they can run it themselves, with some params.
    fn offers(&self, descriptor: &Descriptor) -> bool;

    /// As [`Self::offers`], with the reason if they cannot.
    fn require(&self, descriptor: &Descriptor) -> Result<(), Error>;

    /// Whether this person may read the list or search at a route.
    fn may_look_up(&self, method: &Method, route: &str) -> bool;

    /// A description without the look-ups that would be refused, so that those fields take a plain id.
    fn without_forbidden_lookups(&self, described: JsonRef<'_>) -> Json;
}

/// A look-up or a task may have put its own words in front.
pub fn is_policy_refusal(error: &Error) -> bool {
    error.kind() == ErrorKind::Refused && error.message().contains(POLICY_REFUSAL)
}
