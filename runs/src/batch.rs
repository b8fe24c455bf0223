//! Routes that take many items at once: their limits, and the items that a successful reply lists as failed.

use cordboard_registry::{Descriptor, Fact, FieldPath, Json, JsonRef, Params, Registry};

/// The params of each request that a write takes, where its list is longer than its route allows.
pub fn split(registry: &Registry, write: &Descriptor, params: &Params) -> Vec<Params> {
    let Some(&Fact::Bulk { items: place, most, .. }) = registry.kinds().bulk(write) else {
        return vec![params.clone()];
    };
    let given = params.at(place);
    // Some lists of ids travel as one text with commas.
    let lists: Vec<Json> = match given.and_then(JsonRef::as_str) {
        Some(text) => text.split(',').collect::<Vec<_>>().chunks(most).map(|ids| ids.join(",").into()).collect(),
        None => {
            let items = given.and_then(JsonRef::items).unwrap_or_default();
            items.chunks(most).map(|items| Json::array(items.iter().map(|item| (*item).to_owned()))).collect()
        }
    };
    let with_list = |list| {
        let mut own = params.clone();
        own.set_at(place, list).map(|()| own).ok()
    };
    let batches: Option<Vec<Params>> = lists.into_iter().map(with_list).collect();
    batches.filter(|batches| batches.len() > 1).unwrap_or_else(|| vec![params.clone()])
}

/// The items that the platform did not take, though it answered with success.
pub struct Failures {
    pub ids: Vec<String>,
    count: u64,
    /// Whether it is known to have taken none.
    pub is_total: bool,
    reason: Option<String>,
}

/// Reads them where the kind says, or else from the `failures` or `errorCount` that many bulk replies have.
pub fn failures(registry: &Registry, write: &Descriptor, reply: JsonRef<'_>) -> Option<Failures> {
    let declared = match registry.kinds().bulk(write) {
        Some(Fact::Bulk { failures: Some(path), .. }) => FieldPath::parse(path).find(reply),
        _ => Vec::new(),
    };
    let ids: Vec<String> = declared.into_iter().filter_map(JsonRef::as_scalar).map(String::from).collect();
    let described = |field: &str| write.output.as_ref()?.property(field).and(reply.at(field));
    let listed = described("failures").and_then(JsonRef::items).map_or(0, |items| items.len());
    let count = described("errorCount").and_then(JsonRef::as_u64).unwrap_or(0).max(listed.max(ids.len()) as u64);
    if count == 0 {
        return None;
    }
    let is_total = reply.at("results").and_then(JsonRef::items).is_some_and(|results| results.len() as u64 == count);
    let reasons = ["failures[].reason", "results[].error.message"].map(|path| FieldPath::parse(path).find(reply));
    Some(Failures {
        ids,
        count,
        is_total,
        reason: reasons.into_iter().flatten().find_map(JsonRef::as_str).map(String::from),
    })
}

impl Failures {
    /// `which` names the items, if the reply does.
    pub fn in_words(&self, which: &[String]) -> String {
        let which = if which.is_empty() { format!("{} of its items", self.count) } else { which.join(", ") };
        let reason = self.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        format!("the platform did not take {which}{reason}")
    }
}

/// How many items a route takes at once, if it is declared to take many.
pub fn most(registry: &Registry, write: &Descriptor) -> Option<usize> {
    if let Some(&Fact::Bulk { most, .. }) = registry.kinds().bulk(write) { Some(most) } else { None }
}
