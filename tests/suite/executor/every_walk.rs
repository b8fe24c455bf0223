//! Walks every pageable operation. The pages are made from the operation's parameters and its reply's schema, by
//! the fact sheet's rules, and not from the paging metadata that is under test.

use cordboard::registry::{Descriptor, Shape, ShapeKind};
use cordboard::{Call, Json, Params, Registry};
use serde_json::{Value, json};

use crate::support::{Answer, Platform, Seen, entities, values};

const TOTAL: u64 = 7;
const SIZE: u64 = 3;

pub fn required_params(descriptor: &Descriptor) -> Params {
    let value = |shape: &Shape| match shape.item().kind {
        ShapeKind::Integer | ShapeKind::Number => Json::from(1),
        ShapeKind::Boolean => true.into(),
        ShapeKind::Text => "x".into(),
        _ => json!({}).into(),
    };
    let required = descriptor.params.iter().filter(|param| param.required);
    required.fold(Params::new(), |params, param| params.with(&param.key, value(&param.shape)))
}

/// The offset that a request asks for, by any of the platform's means.
fn offset(seen: &Seen) -> u64 {
    let body = seen.json();
    let given = |name: &str| {
        let in_body = [&body[name], &body["paging"][name]].into_iter().find(|value| !value.is_null());
        seen.query(name).or(in_body.map(|value| value.to_string().replace('"', "")))
    };
    let number = |name: &str| given(name).map(|text| text.parse::<u64>().unwrap() - 1);
    let position = |cursor: String| cursor.trim_start_matches("at/").trim_end_matches('=').parse().ok();
    let cursor = ["cursor", "after", "nextPage", "q64"].into_iter().find_map(|name| position(given(name)?));
    cursor.or(number("startIndex")).or(number("pageNumber").map(|pages| pages * SIZE)).unwrap_or(0)
}

fn page(descriptor: &Descriptor, shape: &Shape, offset: u64) -> Value {
    let is_opaque = matches!(shape.kind, ShapeKind::Any);
    let takes = |name: &str| {
        descriptor.param(name).is_some() || descriptor.body().is_some_and(|body| body.shape.property(name).is_some())
    };
    let is_list = |name: &&str| shape.member(name).is_some_and(|member| matches!(member.kind, ShapeKind::List(_)));
    let items = ["entities", "Resources", "conversations", "userDetails", "results"].into_iter().find(is_list);
    let Some(items) = items.or(is_opaque.then_some("entities")) else {
        return json!({"results": page(descriptor, shape.member("results").unwrap(), offset)});
    };
    let token = ["q64", "cursor", "after", "nextPage"].into_iter().find(|name| takes(name)).unwrap_or("pageNumber");
    let is_number = descriptor.param(token).is_some_and(|param| matches!(param.shape.kind, ShapeKind::Integer));
    let next = Some(offset + SIZE)
        .filter(|next| *next < TOTAL)
        .map(|next| if is_number { next.to_string() } else { format!("at/{next}=") });
    let link = next
        .as_ref()
        .map(|next| format!("{}?{token}={}", descriptor.path, next.replace('/', "%2F").replace('=', "%3D")));
    let offered = json!({
        "pageNumber": offset / SIZE + 1, "pageCount": TOTAL.div_ceil(SIZE), "totalHits": TOTAL, "totalResults": TOTAL,
        "cursor": next, "after": next, "cursors": {"after": next}, "nextUri": link, "nextPage": link,
    });
    let usual = if takes("pageNumber") {
        "pageCount"
    } else if takes("cursor") {
        "cursor"
    } else {
        "nextUri"
    };
    let mut reply = offered.as_object().unwrap().clone();
    reply.retain(|name, value| !value.is_null() && (shape.property(name).is_some() || (is_opaque && name == usual)));
    reply.insert(items.into(), entities(offset + 1..=TOTAL.min(offset + SIZE)));
    reply.into()
}

#[tokio::test]
async fn every_pageable_operation_gives_every_item_once() {
    let pageable: Vec<_> =
        Registry::linked().unwrap().all().into_iter().filter(|operation| operation.paging.is_some()).collect();
    assert_eq!(pageable.len(), 496);
    for descriptor in pageable {
        let served = descriptor.clone();
        let platform =
            Platform::new(move |seen| Answer::json(page(&served, served.output.as_ref().unwrap(), offset(seen))));
        let connection = cordboard::Connection::at("https://api.test", cordboard::Credentials::access_token("t"));
        let client = platform.builder(connection.with_guest_token("g")).build().unwrap();
        let walked = client.walk(Call::new(&descriptor.name, required_params(&descriptor))).all().await;
        let name = &descriptor.name;
        assert_eq!(values(&walked.unwrap_or_else(|error| panic!("{name}: {error}"))), entities(1..=TOTAL), "{name}");
        assert!(
            platform.seen().len() <= 4 && !platform.warnings.text().contains("may be more"),
            "{name}: {:?}",
            platform.lines()
        );
    }
}
