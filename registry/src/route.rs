//! Routes as text: `/api/v2/users/{userId}`.

/// The names of a route's `{placeholders}`, in order.
pub fn placeholders(route: &str) -> impl Iterator<Item = &str> {
    route.split('/').filter_map(placeholder)
}

pub(crate) fn placeholder(segment: &str) -> Option<&str> {
    segment.strip_prefix('{')?.strip_suffix('}')
}

/// The route without its query or its placeholders' names, which differ between operations at one place.
pub fn route_pattern(route: &str) -> String {
    let path = route.split_once('?').map_or(route, |(path, _)| path);
    let mut pattern = String::with_capacity(path.len());
    for segment in path.split('/').skip(1) {
        pattern.extend(["/", if segment.starts_with('{') { "{}" } else { segment }]);
    }
    pattern
}

/// The collection and the placeholder of a route that ends in one.
pub(crate) fn split_item(route: &str) -> Option<(&str, &str)> {
    let (collection, last) = route.rsplit_once('/')?;
    Some((collection, placeholder(last)?))
}
