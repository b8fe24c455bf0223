//! Routes as text: `/api/v2/users/{userId}`.
//!
//! A route of another service starts with that service's name: `/@helpdesk/tickets/{id}`. So whatever finds
//! operations, kinds or objects by route tells two hosts' equal paths apart.

const SERVICE_MARK: &str = "/@";
/// Some services end a path so, whether it is a collection's or an item's.
const FORMAT_SUFFIX: &str = ".json";

/// The route of a service's path.
pub fn service_route(service: &str, path: &str) -> String {
    format!("{SERVICE_MARK}{service}{path}")
}

/// A route's service, unless that is the platform, and its path there.
pub fn split_service(route: &str) -> (Option<&str>, &str) {
    let Some(rest) = route.strip_prefix(SERVICE_MARK) else { return (None, route) };
    let (service, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    (Some(service), path)
}

/// The names of a route's `{placeholders}`, in order. One may be part of a segment, as in `{id}.json`.
pub fn placeholders(route: &str) -> impl Iterator<Item = &str> {
    pieces(route.split_once('?').map_or(route, |(path, _)| path)).filter_map(|(_, name)| name)
}

/// Each run of fixed text, with the placeholder that follows it.
pub(crate) fn pieces(route: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    route.split_inclusive('}').map(|piece| match piece.strip_suffix('}').and_then(|piece| piece.split_once('{')) {
        Some((text, name)) => (text, Some(name)),
        None => (piece, None),
    })
}

/// The placeholder that is a whole segment, but for any format.
pub(crate) fn placeholder(segment: &str) -> Option<&str> {
    without_format(segment).strip_prefix('{')?.strip_suffix('}').filter(|name| !name.contains('{'))
}

pub(crate) fn without_format(segment: &str) -> &str {
    segment.strip_suffix(FORMAT_SUFFIX).unwrap_or(segment)
}

/// The route without its placeholders' names, which differ between operations at one place. The platform's loses its
/// query too. A service's keeps that, since it may pick the operation, and loses `.json` and a final slash.
pub fn route_pattern(route: &str) -> String {
    let is_of_service = route.starts_with(SERVICE_MARK);
    let path = route.split_once('?').filter(|_| !is_of_service).map_or(route, |(path, _)| path);
    let mut pattern = String::with_capacity(path.len());
    for segment in path.split('/').skip(1).filter(|segment| !is_of_service || !segment.is_empty()) {
        let segment = if is_of_service { without_format(segment) } else { segment };
        pattern.push('/');
        match segment.contains('{') {
            true => pieces(segment).for_each(|(text, name)| pattern.extend([text, name.map_or("", |_| "{}")])),
            false => pattern.push_str(segment),
        }
    }
    pattern
}

/// The collection and the placeholder of a route that ends in one.
pub(crate) fn split_item(route: &str) -> Option<(&str, &str)> {
    let (collection, last) = route.trim_end_matches('/').rsplit_once('/')?;
    Some((collection, placeholder(last)?))
}
