//! What a write's reply says that it left.

use cordboard_executor::internal::Caller;
use cordboard_registry::{Json, JsonRef, ObjectView, Params, Reversal, WriteProfile};

use crate::edit::merge;
use crate::journal::Taken;
use crate::{read, recent};

fn redacted(profile: &WriteProfile, view: &ObjectView, left: &Json) -> Json {
    let clean = view.redact(left);
    profile.write.output.as_ref().map_or_else(|| clean.clone(), |reply| reply.item().redact(clean.view()))
}

/// `shown` is the object in the reply. What it leaves out, such as what a read must ask for, is as it was `wanted`.
pub fn of_edit(profile: &WriteProfile, view: &ObjectView, wanted: &Json, shown: Option<&Json>) -> Taken {
    let wanted = recent::unconfirmed(view, wanted);
    let left = shown.map_or_else(|| wanted.clone(), |shown| merge::overlay(&wanted, shown));
    Taken { left: Some(redacted(profile, view, &left)), ..Taken::default() }
}

/// Of a creation, or of a write of which only the id in its reply matters.
pub fn of_reply(profile: &WriteProfile, params: &Params, reply: Option<JsonRef<'_>>) -> Taken {
    let id = reply.and_then(|reply| profile.id_in(reply).or(reply.as_scalar().map(|_| reply)));
    let mut taken = Taken { id: id.and_then(JsonRef::as_scalar).map(String::from), ..Taken::default() };
    if let (Reversal::Delete(created), Some(reply), Some(id)) = (&profile.reversal, reply, id) {
        let left = read::from_reply(&created.view, &reply.to_owned(), params.get("body"));
        taken.left = Some(redacted(profile, &created.view, &left));
        taken.object = Some(created.view.address(&created.params(params, id.to_owned())));
    }
    taken
}

/// A reset has no reply, and undo must tell the defaults from someone's later change. So that is read.
pub async fn of_delete(caller: &dyn Caller, profile: &WriteProfile, params: &Params) -> Taken {
    let Some(view) = profile.view.as_ref().filter(|_| matches!(profile.reversal, Reversal::Rewrite(_))) else {
        return Taken::default();
    };
    Taken { left: read::object(caller, view, params).await.ok().map(|object| view.redact(&object)), ..Taken::default() }
}
