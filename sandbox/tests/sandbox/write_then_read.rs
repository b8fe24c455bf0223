//! Proves each operation that `is_stateful` claims, by writing and reading back.

use std::collections::{BTreeSet, HashMap};

use cordboard_registry::{Descriptor, PagingStyle, Shape, ShapeKind};
use http::Method;
use serde_json::{Value, json};

use crate::api::{Api, Reply, at, docs, registry};
use crate::{analytics, people, records, rules, sign_in};

type Proof = Result<Vec<String>, String>;

/// Fields that the platform sets, or that must name something.
const UNFREE: [&str; 9] =
    ["id", "version", "selfUri", "createdBy", "modifiedBy", "metadata", "division", "manager", "email"];

#[tokio::test]
async fn every_stateful_operation_reads_back_what_was_written() {
    let mut proven = BTreeSet::new();
    macro_rules! run {
        ($($scenario:path),*) => {$(
            let api = Api::new();
            $scenario(&api).await;
            proven.extend(api.called.take());
        )*};
    }
    run!(people::states, people::search, people::presence, people::abilities, people::queue_members);
    run!(people::queue_members_by_group);
    run!(people::wrapup_codes, people::groups, people::grants, people::divisions, people::scim);
    run!(records::rows, records::row_files, records::conversations, records::recordings, records::audits);
    run!(analytics::aggregates, analytics::presences, analytics::observations, analytics::inventory);
    run!(records::usage, records::channels, sign_in::clients);
    proven.extend([rules::common::all().await, rules::people::all().await, rules::routing::all().await].concat());
    proven
        .extend([rules::architect::all().await, rules::telephony::all().await, rules::outbound::all().await].concat());
    proven.extend([rules::integrations::all().await, rules::content::all().await].concat());
    proven.extend(rules::transfers::all().await);
    let by_scenario = proven.len();

    let (api, mut all) = (Api::new(), registry().all());
    all.retain(|operation| operation.path.starts_with("/api/"));
    let stateful: Vec<_> = all.iter().filter(|operation| api.sandbox.is_stateful(&operation.name)).collect();
    let mut failures = Vec::new();
    for operation in &stateful {
        let proof = match operation.method.clone().unwrap_or_default() {
            Method::POST => prove_create(&api, operation).await,
            Method::PUT | Method::PATCH => prove_update(&api, operation).await,
            _ => continue,
        };
        match proof {
            Ok(names) => proven.extend(names),
            Err(why) => failures.push((operation.name.clone(), why)),
        }
    }
    failures.retain(|(name, _)| !proven.contains(name));
    let unproven: Vec<_> =
        stateful.iter().map(|operation| &operation.name).filter(|name| !proven.contains(*name)).collect();
    assert!(unproven.is_empty(), "{failures:#?}\nunproven: {unproven:?}");
    println!("{} of {} operations are stateful; scenarios call {by_scenario}", stateful.len(), all.len());
    let docs = docs().replace(',', "");
    for (label, count) in [("Stateful", stateful.len()), ("Example", all.len() - stateful.len())] {
        assert!(docs.contains(&format!("| {label} | {count} |")), "docs/sandbox.md should count {count} as {label}");
    }
}

#[test]
fn every_collection_and_every_settings_object_is_stateful_or_listed_in_the_docs() {
    let (api, docs) = (Api::new(), docs());
    let all = registry().all();
    let key = |method: &str, path: &str| {
        let segments: Vec<_> =
            path.split('/').map(|segment| if segment.starts_with('{') { "{}" } else { segment }).collect();
        format!("{method} {}", segments.join("/"))
    };
    let names: HashMap<_, _> = all
        .iter()
        .map(|found| (key(found.method.as_ref().map_or("", |method| method.as_str()), &found.path), &found.name))
        .collect();
    let mut expected = BTreeSet::new();
    for path in all.iter().filter(|found| found.method == Some(Method::GET)).map(|found| &found.path) {
        let item = format!("{path}/{{}}");
        let find = |method, path| names.get(&key(method, path)).copied();
        if find("POST", path).and(find("GET", &item)).is_some() {
            expected.extend([find("GET", path), find("POST", path), find("GET", &item), find("DELETE", &item)]);
        }
        if find("PUT", path).or(find("PATCH", path)).is_some() {
            expected.extend(["GET", "PUT", "PATCH"].map(|method| find(method, path)));
        }
    }
    println!("{} operations are in a collection or are settings", expected.iter().flatten().count());
    let is_missing = |name: &&String| !api.sandbox.is_stateful(name) && !docs.contains(&format!("`{name}`"));
    assert_eq!(expected.into_iter().flatten().filter(is_missing).collect::<Vec<_>>(), [""; 0]);
}

fn expect(holds: bool, step: &str, reply: &Reply) -> Result<(), String> {
    let text: String = reply.body.to_string().chars().take(300).collect();
    holds.then_some(()).ok_or_else(|| format!("{step}: {} {text}", reply.status))
}

/// A field that the write and the read share, with a value that no example has.
fn marker(written: &Shape, read: &Shape, depth: u8) -> Option<(String, Value)> {
    let free = written.properties().iter().filter(|property| !property.read_only && !property.secret);
    let mut free = free.filter(|property| !UNFREE.contains(&&*property.name) && !property.name.ends_with("Id"));
    free.find_map(|property| {
        let (shape, other) = (&property.shape, &read.property(&property.name)?.shape);
        if std::mem::discriminant(&shape.kind) != std::mem::discriminant(&other.kind) {
            return None;
        }
        let is_plain = |shape: &Shape| shape.rules.is_empty() && shape.format.is_none() && shape.values.is_empty();
        let value = match &shape.kind {
            ShapeKind::Boolean => json!(true),
            ShapeKind::Text if is_plain(shape) && is_plain(other) => json!(format!("marker {}", fastrand::u32(..))),
            ShapeKind::Integer | ShapeKind::Number if is_plain(shape) && is_plain(other) => json!(2),
            ShapeKind::Object(_) if depth > 0 => {
                let (path, value) = marker(shape, other, depth - 1)?;
                return Some((format!("{}.{path}", property.name), value));
            }
            _ => return None,
        };
        Some((property.name.clone(), value))
    })
}

/// Puts a marker in the body. With no plain field in common, an undeclared one must survive instead.
fn mark(params: &mut Value, writer: &Descriptor, read: &Shape) -> Option<(String, Value)> {
    let written = &writer.body()?.shape;
    if matches!(written.item().kind, ShapeKind::Text) {
        params["body"].as_array()?;
        params["body"] = json!([format!("marker {}", fastrand::u32(..))]);
        return Some((String::new(), params["body"][0].clone()));
    }
    let undeclared = || match &written.item().kind {
        ShapeKind::Map(value) if matches!(value.kind, ShapeKind::Object(_) | ShapeKind::Map(_)) => {
            ("marker".into(), json!({}))
        }
        _ => ("marker".into(), json!("undeclared")),
    };
    let (path, value) = marker(written.item(), read, 2).unwrap_or_else(undeclared);
    let body = if params["body"].is_array() { &mut params["body"][0] } else { &mut params["body"] };
    *path.split('.').fold(body, |object, key| &mut object[key]) = value.clone();
    Some((path, value))
}

fn items(list: &Descriptor, reply: &Value) -> Vec<Value> {
    let path = list.paging.as_ref().map(|paging| at(reply, &paging.items));
    let only_array = || reply.as_object()?.values().find(|member| member.is_array());
    let found = path.or(reply.is_array().then_some(reply)).or(reply.get("entities")).or_else(only_array);
    found.and_then(Value::as_array).cloned().unwrap_or_default()
}

/// The reader's params for the same path, with its required query.
async fn params_at(api: &Api, reader: &Descriptor, path: &str) -> Result<Value, String> {
    let needs_query =
        reader.params.iter().any(|param| param.required && !reader.path.contains(&format!("{{{}}}", param.key)));
    let mut params = if needs_query { api.sample(&reader.name).await? } else { json!({}) };
    for (segment, value) in reader.path.split('/').zip(path.split('/')) {
        if let Some(name) = segment.strip_prefix('{') {
            params[name.trim_end_matches('}')] = percent_encoding::percent_decode_str(value).decode_utf8_lossy().into();
        }
    }
    Ok(params)
}

/// Every item of a list, one to a page.
async fn walk(api: &Api, list: &Descriptor, mut params: Value) -> Result<Vec<Value>, String> {
    let Some(paging) = &list.paging else { return Ok(items(list, &api.call(&list.name, params).await.body)) };
    paging.size.iter().for_each(|size| params[size] = json!(1));
    let mut all = Vec::new();
    loop {
        let reply = api.call(&list.name, params.clone()).await;
        let page = items(list, &reply.body);
        expect(reply.status < 300 && (paging.size.is_none() || page.len() <= 1), "page", &reply)?;
        let is_past_end = page.is_empty();
        all.extend(page);
        let link = paging.next_uri.as_ref().and_then(|path| at(&reply.body, path).as_str()?.split_once('?'));
        let in_link =
            link.and_then(|(_, query)| form_urlencoded::parse(query.as_bytes()).find(|(key, _)| *key == paging.param));
        let cursor = paging.cursors.iter().find_map(|path| at(&reply.body, path).as_str());
        params[&paging.param] = match (paging.style, cursor.or(in_link.as_ref().map(|(_, value)| &**value))) {
            (PagingStyle::Cursor, Some(cursor)) => cursor.into(),
            (PagingStyle::Cursor, None) => return Ok(all),
            _ if is_past_end => return Ok(all),
            (PagingStyle::Number, _) => json!(params[&paging.param].as_u64().unwrap_or(1) + 1),
            _ => json!(all.len() + 1),
        };
    }
}

async fn prove_create(api: &Api, create: &Descriptor) -> Proof {
    let item_route = format!("{}/{{}}", create.path);
    let reader = registry().at_route(&Method::GET, &item_route).ok_or("no reader")?;
    let mut params = api.sample(&create.name).await?;
    let marker = mark(&mut params, create, reader.output.as_ref().unwrap_or(&Shape::any()));
    let created = api.call(&create.name, params.clone()).await;
    let location = created.header("location");
    expect(created.status < 300 && !location.is_empty(), "create", &created)?;
    let item = params_at(api, &reader, location).await?;
    let read = api.call(&reader.name, item.clone()).await;
    let is_kept = |object: &Value| match &marker {
        Some((path, value)) if object.is_object() => at(object, if path.is_empty() { "name" } else { path }) == value,
        _ => true,
    };
    let is_in_list = reader.path.ends_with("Ids}") && items(&reader, &read.body).iter().any(is_kept);
    expect(read.status < 300 && (is_in_list || is_kept(&read.body)), "read", &read)?;
    let mut proven = vec![create.name.clone(), reader.name.clone()];

    let stateful_at =
        |method, path| registry().at_route(&method, path).filter(|found| api.sandbox.is_stateful(&found.name));
    if let Some(list) = stateful_at(Method::GET, &create.path) {
        let mut list_params = params_at(api, &list, location).await?;
        if list.param("divisionId").is_some_and(|param| param.required) {
            list_params["divisionId"] = json!("*");
        }
        let before = walk(api, &list, list_params.clone()).await?;
        let mut second = api.sample(&create.name).await?;
        params
            .as_object()
            .unwrap()
            .iter()
            .filter(|(key, _)| *key != "body")
            .for_each(|(key, value)| second[key] = value.clone());
        let second = api.call(&create.name, second).await;
        expect(second.status < 300, "second create", &second)?;
        let after = walk(api, &list, list_params.clone()).await?;
        let id = item[reader.path.rsplit('{').next().unwrap().trim_end_matches('}')].as_str().unwrap();
        let is_id = |value: &Value| *value == id || value.as_u64().is_some_and(|number| id.parse() == Ok(number));
        let is_listed = |items: &[Value]| items.iter().filter(|item| is_id(&item["id"]) || is_id(item)).count() == 1;
        expect(after.len() > before.len() && is_listed(&after), "list", &read)?;
        for key in ["id", "name"]
            .into_iter()
            .filter(|key| list.param(key).is_some() && (*key == "id" || params["body"][key].is_string()))
        {
            let mut filtered = list_params.clone();
            let wanted = if key == "id" { json!(id) } else { params["body"][key].clone() };
            filtered[key] = wanted.clone();
            let found = walk(api, &list, filtered).await?;
            expect(is_listed(&found) && found.iter().all(|item| item[key] == wanted), "filter", &read)?;
        }
        proven.push(list.name.clone());
    }
    if let Some(delete) = stateful_at(Method::DELETE, &item_route) {
        let deleted = api.call(&delete.name, params_at(api, &delete, location).await?).await;
        let gone = api.call(&reader.name, item).await;
        let is_gone = matches!(gone.status, 404 | 410) || gone.body["state"] == "deleted";
        expect(deleted.status < 300 && is_gone, "delete", &deleted)?;
        proven.push(delete.name.clone());
    }
    Ok(proven)
}

async fn prove_update(api: &Api, update: &Descriptor) -> Proof {
    let reader = registry().at_route(&Method::GET, &update.path).ok_or("no reader")?;
    let mut params = api.sample(&update.name).await?;
    let fill = |segment: &str| {
        segment.strip_prefix('{').map_or(segment.to_owned(), |name| {
            let value = &params[name.trim_end_matches('}')];
            value.as_str().map_or(value.to_string(), str::to_owned)
        })
    };
    let path = update.path.split('/').map(fill).collect::<Vec<_>>().join("/");
    let item = params_at(api, &reader, &path).await?;
    let before = api.call(&reader.name, item.clone()).await;
    let shape = reader.output.clone().unwrap_or_else(Shape::any);
    let written = &update.body().ok_or("no body")?.shape;
    let is_one_item = shape.property("entities").is_some()
        && matches!(written.properties(), [_, ..])
        && written.property("entities").is_none();
    let is_list = params["body"].is_array() || is_one_item;
    let shape = if is_list { shape.member("entities").unwrap_or(&shape).item().clone() } else { shape };
    let (field, mut value) = mark(&mut params, update, &shape).ok_or("no body")?;
    if !is_list && *at(&before.body, &field) == value {
        value = value.as_bool().map_or(if value.is_number() { json!(3) } else { json!("again") }, |flag| json!(!flag));
        *field.split('.').fold(&mut params["body"], |object, key| &mut object[key]) = value.clone();
    }
    for version in ["/version", "/metadata/version"] {
        if let Some((given, held)) = params["body"].pointer_mut(version).zip(before.body.pointer(version)) {
            *given = if given.is_string() { held.to_string().trim_matches('"').into() } else { held.clone() };
        }
    }
    let written = api.call(&update.name, params).await;
    expect(written.status < 300, "write", &written)?;
    let holds_marker = |reply: &Reply| match is_list {
        true => items(&reader, &reply.body).iter().any(|item| *at(item, &field) == value || item["id"] == value),
        false => *at(&reply.body, &field) == value,
    };
    let after = api.call(&reader.name, item.clone()).await;
    expect(holds_marker(&after), &format!("read {field}"), &after)?;
    let mut proven = vec![update.name.clone(), reader.name.clone()];
    if let Some(delete) = registry().at_route(&Method::DELETE, &update.path) {
        api.call(&delete.name, params_at(api, &delete, &path).await?).await;
        let reset = api.call(&reader.name, item).await;
        proven.extend((reset.status == 404 || reset.body != after.body).then(|| delete.name.clone()));
    }
    Ok(proven)
}
