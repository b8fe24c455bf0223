//! What a team's server tells the API about the person who is asking.

use axum::http::Method;
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Descriptor, Json, JsonRef};

/// How each refusal by the team's policy begins.
pub const POLICY_REFUSAL: &str = "the team's policy does not allow";

/// A signed-in person, and what the policy lets them do at present. It decides only what the page shows: the
/// executor refuses the calls.
pub trait Access: Send + Sync {
    /// `{name, email}`.
    fn person(&self) -> Json;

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
