//! Tells when one reply is not the whole list.

use cordboard_registry::{Descriptor, JsonRef, Paging, PagingStyle};

use crate::{Error, ErrorKind};

/// What to tell someone who has only this page. `all` is how they would ask for every page.
pub fn one_page_warning(descriptor: &Descriptor, reply: JsonRef<'_>, all: &str) -> Option<String> {
    let Some(paging) = &descriptor.paging else {
        let warning = "This is one page of a longer list, which cannot be walked; narrow the request.";
        return says_there_is_more(reply, &usual_paging()).then(|| warning.into());
    };
    let never_says = paging.style != PagingStyle::Link
        && paging.cursors.is_empty()
        && [&paging.next_uri, &paging.page_count, &paging.total].iter().all(|it| it.is_none());
    if says_there_is_more(reply, paging) {
        Some(format!("This is one page of a longer list; {all} walks every page."))
    } else {
        (never_says && listed(reply, paging) > Some(0)).then(|| {
            format!("This is one page, and the platform does not say if there are more; {all} walks every page.")
        })
    }
}

/// The error of a list that has no known way to its next page, if its reply says that there is one.
pub fn unwalkable_rest(descriptor: &Descriptor, reply: JsonRef<'_>) -> Option<Error> {
    (descriptor.paging.is_none() && says_there_is_more(reply, &usual_paging())).then(|| {
        let message = format!("{} gave one page of a longer list, which cannot be walked", descriptor.name);
        Error::new(ErrorKind::InPart, message)
    })
}

fn usual_paging() -> Paging {
    let mut paging = Paging::default();
    paging.items = "entities".into();
    (paging.next_uri, paging.page_count) = (Some("nextUri".into()), Some("pageCount".into()));
    paging
}

fn listed(page: JsonRef<'_>, paging: &Paging) -> Option<u64> {
    page.at(&paging.items).and_then(JsonRef::items).map(|items| items.len() as u64)
}

fn says_there_is_more(page: JsonRef<'_>, paging: &Paging) -> bool {
    let number = |path: &Option<String>| page.at(path.as_ref()?)?.as_u64();
    let mut links = paging.cursors.iter().chain(&paging.next_uri).filter_map(|path| page.at(path)?.as_scalar());
    links.any(|link| !link.is_empty())
        || number(&paging.page_count) > Some(1)
        || number(&paging.total) > Some(listed(page, paging).unwrap_or(0))
}
