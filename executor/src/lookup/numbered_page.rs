//! Reads any one page of a kind's list, so that a view of a long list costs only the pages that are looked at.

use cordboard_registry::{Json, JsonRef, Kind, PagingStyle};

use super::reader::Reader;
use crate::{Client, Error};

impl Client {
    /// The objects on a page, counted from 1, with deleted ones in their places; the size of a page; and how many
    /// objects there are in all. `None` unless the kind has one list, with numbered pages and a total.
    #[doc(hidden)]
    pub async fn objects_on_page(
        &self,
        kind: &Kind,
        scope: &[String],
        number: u64,
    ) -> Result<Option<(Vec<Json>, u64, u64)>, Error> {
        let [listing] = kind.listings.as_slice() else { return Ok(None) };
        let paging = listing.operation.as_ref().and_then(|list| list.paging.as_ref());
        let Some(paging) = paging.filter(|paging| paging.style == PagingStyle::Number) else { return Ok(None) };
        let Some(size) = &paging.size else { return Ok(None) };
        // A walk that ends by the count of pages declares no total.
        let total = paging.total.as_deref().unwrap_or("total");
        let reader = Reader::new(self, &self.context);
        let mut call = reader.list_call(kind, listing, scope, true)?;
        call.params.set_at(&paging.param, number)?;
        let asked = call.params.at(size).and_then(JsonRef::as_u64);
        let reply = reader.client.execute(call).await?.json()?;
        let items = reply.view().at(&paging.items).and_then(JsonRef::items).unwrap_or_default();
        let size = reply.view().at("pageSize").and_then(JsonRef::as_u64).filter(|size| *size > 0).or(asked);
        let counts = size.zip(reply.view().at(total).and_then(JsonRef::as_u64));
        Ok(counts.map(|(size, total)| (items.into_iter().map(JsonRef::to_owned).collect(), size, total)))
    }
}
