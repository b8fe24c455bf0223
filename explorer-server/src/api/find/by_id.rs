//! Finds the object that has a GUID. No route tells an id's kind, so the likeliest kinds are asked first.

use std::sync::Arc;

use cordboard_executor::{Call, Client, Error, ErrorKind};
use cordboard_registry::{JsonRef, Kind, Params, placeholders};
use futures_util::{StreamExt, stream};

use super::found::Finder;
use crate::api::conversation::{DETAILS, read_details};
use crate::api::objects::{name_of, plural};
use crate::name_cache::Named;

const READS_AT_ONCE: usize = 4;

/// A route may also refuse an id that is not of its own form.
fn is_absent(error: &Error) -> bool {
    error.kind() == ErrorKind::Refused
        || error.status().is_some_and(|status| matches!(status.as_u16(), 400 | 404 | 410))
}

async fn read(client: &Client, kind: Arc<Kind>, id: &str) -> (Arc<Kind>, Result<Option<Named>, Error>) {
    let named = async {
        let Some(get) = &kind.get else { return Ok(None) };
        let params = Params::new().with(placeholders(&get.path).last().unwrap_or_default(), id);
        let reply = client.execute(Call::new(&get.name, params)).await?;
        // The sandbox answers some routes with a made-up object, whatever the id.
        let object = reply.as_json().filter(|object| !reply.is_example() && !kind.is_deleted(*object));
        Ok(object.map(|object| Named {
            id: id.into(),
            name: name_of(&kind, object).unwrap_or_else(|| id.into()),
            detail: object.at("email").and_then(JsonRef::as_str).map(String::from),
        }))
    };
    let named = named.await;
    (kind, named)
}

impl Finder<'_> {
    /// Gives how many kinds were not asked, if none that was has the id.
    pub async fn by_id(&mut self, id: &str, everywhere: bool) -> usize {
        let (client, usual) = (&self.org.client, self.usual_kinds().concat());
        let mut others = self.kinds.clone();
        others.retain(|kind| kind.has_names() && usual.iter().all(|own| own.name != kind.name));
        others.retain(|kind| kind.get.is_some() && !kind.has_chosen_ids());
        others.sort_by_key(|kind| kind.create.is_none());
        if !everywhere && self.server.offered(DETAILS).is_ok() {
            match read_details(client, id).await {
                Ok(_) => {
                    self.add(
                        "conversation",
                        Named { id: id.into(), name: "Conversation".into(), detail: Some(id.into()) },
                    );
                    return 0;
                }
                Err(error) if is_absent(&error) => {}
                Err(error) => self.note("conversations", &error),
            }
        }
        let unasked = if everywhere { 0 } else { others.len() };
        let reads =
            Vec::from_iter((if everywhere { others } else { usual }).into_iter().map(|kind| read(client, kind, id)));
        let mut reads = stream::iter(reads).buffered(READS_AT_ONCE);
        while let Some((kind, named)) = reads.next().await {
            match named {
                Ok(Some(named)) => {
                    self.add(&kind.name, named);
                    return 0;
                }
                Err(error) if !is_absent(&error) => self.note(&plural(&kind.name), &error),
                _ => {}
            }
        }
        unasked
    }
}
