//! Calls by route, as the platform's rules are stated. A route leaves out `/api/v2/`, and `E/` is the edges' prefix.

use serde_json::{Value, json};

use crate::api::{Api, Reply, column, registry};

pub const NONE: [Value; 0] = [];

/// An object as its create answered, and its route.
pub struct Created {
    pub id: Value,
    pub route: String,
    pub body: Value,
}

impl Created {
    pub fn reference(&self) -> Value {
        json!({ "id": self.id })
    }

    /// The route with this after it.
    pub fn at(&self, rest: &str) -> String {
        format!("{}{rest}", self.route)
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not text: {value}"))
}

/// The object with these members added or replaced.
pub fn with(object: &Value, changes: Value) -> Value {
    let mut object = object.clone();
    object.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    object
}

fn uri(route: &str) -> String {
    format!(
        "/api/v2/{}",
        route.strip_prefix("E/").map_or(route.into(), |rest| format!("telephony/providers/edges/{rest}"))
    )
}

impl Api {
    /// Sends the request, and checks a successful reply against its operation's shape.
    pub async fn request(&self, method: &str, route: &str, body: Value) -> Reply {
        let uri = uri(route);
        let reply = self.send(method, &uri, &if body.is_null() { String::new() } else { body.to_string() }).await;
        let (registry, segments) = (registry(), uri.split('?').next().unwrap().split('/'));
        let fits = |path: &str| {
            path.split('/').count() == segments.clone().count()
                && path.split('/').zip(segments.clone()).all(|(key, segment)| key == segment || key.starts_with('{'))
        };
        let found = registry.routes().filter(|route| route.method == method && fits(route.path));
        if let Some(route) =
            found.min_by_key(|route| route.path.split('/').map(|key| key.starts_with('{')).collect::<Vec<_>>())
        {
            self.record(&registry.get(route.name).unwrap(), &reply);
        }
        reply
    }

    pub async fn accepts(&self, method: &str, route: &str, body: Value) -> Value {
        let reply = self.request(method, route, body).await;
        assert!(reply.status < 300, "{method} {route}: {} {}", reply.status, reply.body);
        reply.body
    }

    /// `expected` is a status and a code, such as `409 general.conflict`. Returns the message.
    pub async fn refuses(&self, method: &str, route: &str, body: Value, expected: &str) -> String {
        let reply = self.request(method, route, body).await;
        let found = format!("{} {}", reply.status, reply.body["code"].as_str().unwrap_or_default());
        assert_eq!(found, expected, "{method} {route}: {}", reply.body);
        text(&reply.body["message"]).to_owned()
    }

    pub async fn get(&self, route: &str) -> Value {
        self.accepts("GET", route, Value::Null).await
    }

    /// One field of each entity of a list.
    pub async fn list(&self, route: &str, field: &str) -> Vec<Value> {
        column(&self.get(route).await["entities"], field)
    }

    pub async fn create(&self, route: &str, body: Value) -> Created {
        let body = self.accepts("POST", route, body).await;
        Created { id: body["id"].clone(), route: format!("{route}/{}", text(&body["id"])), body }
    }

    pub async fn named(&self, route: &str, name: &str) -> Created {
        self.create(route, json!({ "name": name })).await
    }

    /// The object of this name that a list has.
    pub async fn existing(&self, route: &str, name: &str) -> Created {
        let list = self.get(route).await;
        let body = list["entities"].as_array().unwrap().iter().find(|object| object["name"] == name);
        let body = body.unwrap_or_else(|| panic!("{route} lacks {name}")).clone();
        Created {
            id: body["id"].clone(),
            route: format!("{}/{}", route.split('?').next().unwrap(), text(&body["id"])),
            body,
        }
    }

    /// Reads the object, PUTs it back with these changes, and reads it again.
    pub async fn edit(&self, route: &str, changes: Value) -> Value {
        self.accepts("PUT", route, with(&self.get(route).await, changes)).await;
        self.get(route).await
    }

    pub async fn refuses_edit(&self, route: &str, changes: Value, expected: &str) -> String {
        self.refuses("PUT", route, with(&self.get(route).await, changes), expected).await
    }

    pub async fn delete(&self, route: &str) {
        self.accepts("DELETE", route, Value::Null).await;
    }

    pub async fn refuses_delete(&self, route: &str, expected: &str) -> String {
        self.refuses("DELETE", route, Value::Null, expected).await
    }

    /// Creates an object from the sample of the route's POST, with these changes.
    pub async fn sampled(&self, route: &str, changes: Value) -> Created {
        self.create(route, with(&self.sample_body(route).await, changes)).await
    }

    pub async fn sample_body(&self, route: &str) -> Value {
        let create = registry().at_route(&http::Method::POST, &uri(route)).unwrap();
        self.sample(&create.name).await.unwrap()["body"].take()
    }

    pub async fn person(&self, name: &str) -> Created {
        self.create("users", json!({ "name": name, "email": format!("{name}@example.com") })).await
    }

    pub async fn flow(&self, name: &str, kind: &str) -> Created {
        self.create("flows", json!({ "name": name, "type": kind })).await
    }
}
