//! What the routes alone say, to check the table against.

use std::sync::Arc;

use cordboard::Registry;
use cordboard::registry::{Descriptor, Lifecycle};
use http::Method;

pub fn at(method: Method, route: &str) -> Option<Arc<Descriptor>> {
    let operation = Registry::linked().unwrap().at_route(&method, route);
    operation.filter(|operation| matches!(operation.lifecycle, Lifecycle::Current | Lifecycle::Deprecated))
}

/// The collections with full CRUD whose objects have a name. They are counted from routes, and not by the table.
pub fn named_collections() -> Vec<String> {
    let is_full = |route: &String| {
        let item = format!("{route}/{{id}}");
        let has_name = at(Method::GET, &item).and_then(|get| get.output.as_ref()?.property("name")).is_some();
        let can_update = at(Method::PUT, &item).or_else(|| at(Method::PATCH, &item)).is_some();
        let has = |method, route| at(method, route).is_some();
        has_name && can_update && has(Method::GET, route) && has(Method::POST, route) && has(Method::DELETE, &item)
    };
    let registry = Registry::linked().unwrap();
    let gets = registry.routes().filter(|route| route.method == "GET").map(|route| route.path.to_owned());
    let mut routes: Vec<String> = gets.filter(is_full).collect();
    routes.sort();
    routes
}
