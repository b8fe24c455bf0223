//! Keeps the writes to one object in the order of their lines, while those to others overlap.

use std::sync::{Arc, OnceLock};

use cordboard::registry::{Descriptor, Role, WriteProfile, placeholders};
use cordboard::{CancellationToken, Client, Params};
use http::Method;

/// What a line writes.
enum Target {
    /// The object with these ids, outermost first, and all that is in it. With none, it may be any object.
    Object(Vec<String>),
    /// Nothing that another line can name yet, as when it sends a message.
    New,
}

#[derive(Default)]
struct Write {
    target: OnceLock<Target>,
    is_known: CancellationToken,
    has_ended: CancellationToken,
}

/// The writes that have not ended.
#[derive(Default)]
pub struct Order(Vec<Arc<Write>>);

/// One write's place. Dropping it lets later writes to its object go.
pub struct Turn {
    own: Arc<Write>,
    earlier: Vec<Arc<Write>>,
}

impl Order {
    pub fn next_turn(&mut self) -> Turn {
        self.0.retain(|write| !write.has_ended.is_cancelled());
        let turn = Turn { own: Arc::default(), earlier: self.0.clone() };
        self.0.push(turn.own.clone());
        turn
    }
}

impl Turn {
    /// Ends when every earlier write to the same object has.
    pub async fn wait(&mut self, client: &Client, write: &Arc<Descriptor>, params: &Params) {
        // A name that is not found may be one that an earlier line gives.
        let target = target_of(client, write, params).await.unwrap_or(Target::Object(Vec::new()));
        let target = self.own.target.get_or_init(|| target);
        self.own.is_known.cancel();
        for earlier in std::mem::take(&mut self.earlier) {
            earlier.is_known.cancelled().await;
            if earlier.target.get().is_some_and(|theirs| overlaps(target, theirs)) {
                earlier.has_ended.cancelled().await;
            }
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.own.is_known.cancel();
        self.own.has_ended.cancel();
    }
}

fn overlaps(ours: &Target, theirs: &Target) -> bool {
    match (ours, theirs) {
        (Target::Object(ours), Target::Object(theirs)) => ours.iter().zip(theirs).all(|(ours, theirs)| ours == theirs),
        (Target::Object(ids), Target::New) | (Target::New, Target::Object(ids)) => ids.is_empty(),
        (Target::New, Target::New) => false,
    }
}

/// `None` where it cannot be told, as for a task. The line's own call finds these look-ups in the cache.
async fn target_of(client: &Client, write: &Arc<Descriptor>, params: &Params) -> Option<Target> {
    client.permits(write, write.effect_of(params)).ok().filter(|()| !write.has_logic())?;
    let ids_in = |params: &Params| -> Option<Vec<String>> {
        placeholders(&write.path).map(|name| Some(params.get(name)?.view().as_scalar()?.to_lowercase())).collect()
    };
    let params = write.normalize(params.clone()).ok()?;
    let mut ids = ids_in(&params)?;
    if ids.iter().any(|id| id.contains(':')) {
        ids = ids_in(&client.resolve(&write.name, params.clone()).await.ok()?)?;
    }
    if write.method != Some(Method::POST) {
        return Some(Target::Object(ids));
    }
    let profile = WriteProfile::of(client.registry(), write.clone());
    let key =
        params.at("body").and_then(|body| profile.key_in(body)).filter(|_| profile.kind_as(Role::Create).is_some());
    ids.extend(key.map(|key| key.to_lowercase()));
    // A bulk route names its objects in its body.
    Some(if ids.is_empty() && !write.path.contains("/bulk") { Target::New } else { Target::Object(ids) })
}
