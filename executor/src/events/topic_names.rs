//! Puts ids in the place of names in topics: `v2.users.email:ana@example.com.presence`.

use cordboard_registry::{FieldPath, JsonRef, Params};
use http::Method;

use crate::lookup::LookupCache;
use crate::{Call, CallContext, Client, Error, ErrorKind};

const PREFIXES: [&str; 3] = [".name:", ".email:", ".id:"];
/// As in `v2.routing.queues.{id}.conversations.calls.summaries`.
const MOST_SEGMENTS_AFTER: usize = 3;

/// The topic up to its name, and from the name's prefix on.
fn split(topic: &str) -> Option<(&str, &str)> {
    let start = PREFIXES.iter().filter_map(|prefix| topic.find(prefix)).min()?;
    Some((&topic[..start], &topic[start + 1..]))
}

/// Each once, in order.
pub async fn resolve(client: &Client, topics: &[String]) -> Result<Vec<String>, Error> {
    let context = CallContext { lookups: Some(LookupCache::default()), ..CallContext::default() };
    let (client, mut resolved) = (client.with_context(context), Vec::new());
    let templates =
        if topics.iter().any(|topic| split(topic).is_some()) { templates(&client).await } else { Vec::new() };
    for topic in topics {
        let with_id =
            with_id(&client, topic, &templates).await.map_err(|error| error.during(format!("the topic {topic}")))?;
        resolved.extend((!resolved.contains(&with_id)).then_some(with_id));
    }
    Ok(resolved)
}

/// They only spare look-ups, so a failure is passed over.
async fn templates(client: &Client) -> Vec<String> {
    let Some(list) = client.registry().at_route(&Method::GET, "/api/v2/notifications/availabletopics") else {
        return Vec::new();
    };
    let Ok(reply) = client.execute(Call::new(&list.name, Params::new())).await else { return Vec::new() };
    let ids = reply.as_json().map(|json| FieldPath::parse("entities[].id").find(json)).unwrap_or_default();
    ids.into_iter().filter_map(JsonRef::as_str).map(String::from).collect()
}

async fn with_id(client: &Client, topic: &str, templates: &[String]) -> Result<String, Error> {
    let Some((collection, rest)) = split(topic) else { return Ok(topic.to_owned()) };
    if let Some(escaped) = rest.strip_prefix("id:") {
        return Ok(format!("{collection}.{escaped}"));
    }
    // Topics are named after routes.
    let kind = client.registry().kinds().at(&format!("/api/{}", collection.replace('.', "/")));
    let kind = kind.filter(|kind| kind.has_names() && kind.scope.is_empty());
    let kind = kind.ok_or_else(|| Error::refused(format!("no names are known after {collection}; give the id")))?;
    // A name may have dots of its own. An ending that the platform lists comes first, and then the longest name.
    let is_listed = |end: usize| templates.contains(&format!("{collection}.{{id}}{}", &rest[end..]));
    let marks = rest.rmatch_indices(['.', '?']).map(|(end, _)| end).take(MOST_SEGMENTS_AFTER + 1);
    let mut ends = Vec::from_iter([rest.len()].into_iter().chain(marks));
    ends.sort_by_key(|end| !(*end < rest.len() && (is_listed(*end) || rest[*end..].starts_with('?'))));
    let mut first_miss = None;
    for end in ends {
        match client.find(&kind.name, &rest[..end], false).await {
            Ok(found) => return Ok(format!("{collection}.{}{}", found.id, &rest[end..])),
            Err(miss) if miss.kind() == ErrorKind::Refused && !(end < rest.len() && is_listed(end)) => {
                first_miss.get_or_insert(miss);
            }
            Err(error) => return Err(error),
        }
    }
    Err(first_miss.unwrap_or_else(|| Error::refused("nothing matches")))
}
