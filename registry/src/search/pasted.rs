//! Text that names operations exactly: a name in any SDK's spelling, a permission, a route or a URL.

use super::document::{Document, segments};

const METHODS: [&str; 6] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD"];

/// How exactly the text names each document. Lower is better, and `None` is not at all.
pub fn exactness(text: &str) -> impl Fn(&Document) -> Option<(usize, usize)> {
    let text = text.trim();
    let letters = |name: &str| name.replace(['_', '-'], "").to_lowercase();
    // As in `usersApi.getUsers(…)`.
    let called = letters(text.split('(').next().and_then(|call| call.rsplit('.').next()).unwrap_or(text));
    let words = || text.split(|letter: char| letter.is_whitespace() || matches!(letter, '"' | '\''));
    let method = words().find_map(|word| METHODS.into_iter().find(|method| method.eq_ignore_ascii_case(word)));
    let route = words().find_map(route_in);
    move |document| {
        let is_called = |name: &String| name.len() == called.len() && name.eq_ignore_ascii_case(&called);
        if document.names.iter().any(|name| name == text) {
            return Some((0, 0));
        }
        if document.names.iter().any(is_called) {
            return Some((1, 0));
        }
        if document.permissions.iter().any(|permission| permission.eq_ignore_ascii_case(text)) {
            return Some((2, 0));
        }
        let (given, own) = (route.as_ref()?, document.route());
        let fits = |(given, own): (&&str, &&str)| *own == "*" || own.eq_ignore_ascii_case(given);
        if own.len() < given.len() || !given.iter().zip(&own).all(fits) {
            return None;
        }
        // `/users/me` is its own route before it is a user's id.
        let ids = own.iter().take(given.len()).filter(|segment| **segment == "*").count();
        let is_other_method = method.is_some_and(|method| method != document.method);
        let distance = 2 * (own.len() - given.len()) + usize::from(is_other_method);
        Some((3 + distance, 2 * ids + usize::from(document.method != "GET")))
    }
}

fn route_in(word: &str) -> Option<Vec<&str>> {
    let word = word.split(['?', '#']).next()?;
    let path = match word.split_once("://") {
        Some((_, rest)) => &rest[rest.find('/')?..],
        None if word.contains("api/v2/") || word.starts_with('/') => word,
        None => return None,
    };
    let path = path.split_once("api/v2/").map_or(path, |(_, rest)| rest);
    Some(Vec::from_iter(segments(path))).filter(|route| !route.is_empty())
}
