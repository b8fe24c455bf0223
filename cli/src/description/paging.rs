//! How a newer operation's pages are walked, where its parameters and reply plainly fit a usual style.

use serde_json::{Value, json};

use super::operation::Operation;
use super::schema::{Models, model_of};

const ITEMS: [&str; 3] = ["entities", "Resources", "results"];
const SIZES: [&str; 3] = ["pageSize", "limit", "count"];
const CURSOR_PARAMS: [&str; 3] = ["cursor", "after", "nextPage"];
const CURSOR_FIELDS: [&str; 3] = ["cursor", "cursors.after", "after"];

/// Only for a GET: anything else may be a write, which a walk would repeat.
pub fn guess(operation: &Operation, models: &Models) -> Option<Value> {
    let reply = operation.reply.as_ref().filter(|_| operation.method == "GET")?;
    let field = |path: &str| {
        path.split('.').try_fold(reply, |schema, key| {
            model_of(schema).and_then(|name| models.get(name)).unwrap_or(schema)["properties"].get(key)
        })
    };
    let has = |path: &'static str| field(path).map(|_| path);
    let takes = |name: &&str| operation.parameters.iter().any(|parameter| parameter.name == *name);
    let items = ITEMS.into_iter().find(|name| field(name).is_some_and(|items| items["type"] == "array"))?;
    let mut paging = if takes(&"startIndex") {
        json!({"style": "index", "param": "startIndex", "total": has("totalResults")?})
    } else if takes(&"pageNumber") {
        json!({"style": "number", "param": "pageNumber", "page_count": has("pageCount")})
    } else {
        let cursors: Vec<&str> = CURSOR_FIELDS.into_iter().filter_map(has).collect();
        cursors.first().copied().or(has("nextUri"))?;
        json!({"style": "cursor", "param": CURSOR_PARAMS.into_iter().find(takes)?, "cursors": cursors})
    };
    paging["items"] = items.into();
    paging["size"] = SIZES.into_iter().find(takes).into();
    paging["next_uri"] = has("nextUri").into();
    Some(paging)
}
