//! Reads a kind's objects under parents whose ids are known, for a caller that goes through a whole org.

use cordboard_registry::{Json, Kind};
use futures_util::{StreamExt, stream};

use super::reader::Reader;
use super::whole::gives_whole;
use crate::{Client, Error, Items};

impl Client {
    /// What a kind's lists give under these parents, deleted objects and repeats included.
    #[doc(hidden)]
    pub fn listed_in(&self, kind: &Kind, scope: &[String]) -> Items {
        let reader = Reader::new(self, &self.context);
        let calls = kind.listings.iter().map(|listing| reader.list_call(kind, listing, scope, true));
        match calls.collect::<Result<Vec<_>, _>>() {
            Ok(calls) => Items::new(stream::iter(calls).flat_map(move |call| reader.items(call).into_pages()).boxed()),
            Err(error) => Items::failed(error),
        }
    }

    /// One object, read whole, or with no id the kind's only one. `None` if the platform has none.
    #[doc(hidden)]
    pub async fn object_in(&self, kind: &Kind, scope: &[String], id: Option<&str>) -> Result<Option<Json>, Error> {
        Box::pin(Reader::new(self, &self.context).get(kind, scope, id)).await
    }

    /// Whether a kind's lists give what its get does, apart from the fields that it declares to be missing there.
    #[doc(hidden)]
    pub fn lists_whole(kind: &Kind) -> bool {
        let mut plain = kind.clone();
        plain.facts.clear();
        kind.listings.iter().all(|listing| gives_whole(&plain, listing, &kind.read_query))
    }
}
