//! Walks that broke other clients.

use std::time::Duration;

use cordboard::{ErrorKind, Tap, users};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::support::{Answer, Platform, assert_has, call, entities, values};

async fn walk(platform: &Platform, name: &str, params: Value) -> Value {
    values(&platform.client().walk(call(name, params)).all().await.unwrap())
}

/// The items, and the message with which the walk says that they are incomplete.
async fn walk_in_part(platform: &Platform, name: &str) -> (Value, String) {
    let (mut items, mut given) = (platform.client().walk(call(name, json!({}))), Vec::new());
    loop {
        match items.try_next().await {
            Ok(item) => given.push(item.expect("the walk passed for whole")),
            Err(error) => {
                assert_eq!(error.kind(), ErrorKind::InPart, "{error}");
                return (values(&given), error.to_string());
            }
        }
    }
}

/// Two users a page.
fn numbered(pages: u64, delay: Duration) -> Platform {
    Platform::new(move |seen| {
        Answer::json(json!({"entities": entities(seen.page() * 2 - 1..=seen.page() * 2), "pageCount": pages}))
            .after(delay)
    })
}

#[tokio::test]
async fn a_chain_of_empty_pages_ends_but_one_does_not() {
    let endless =
        Platform::new(|seen| Answer::json(json!({"entities": [], "nextUri": format!("/x?after={}", seen.index)})));
    assert_has(walk_in_part(&endless, "getAssistants").await.1, "there may be more");
    assert_eq!(endless.seen().len(), 4);

    let sparse = Platform::in_turn([json!({"nextUri": "/x?after=1"}), json!({"entities": entities([1])})]);
    assert_eq!(walk(&sparse, "getAssistants", json!({})).await, entities([1]));
}

#[tokio::test]
async fn a_page_that_is_served_again_leaves_the_walk_incomplete_if_the_list_may_have_more() {
    for (name, page) in [
        ("getUsers", json!({"entities": entities(1..=2), "pageCount": 50})),
        ("getRoutingQueuesMe", json!({"entities": entities(1..=25)})),
        ("getUsersQuery", json!({"entities": entities(1..=2), "cursor": "same"})),
    ] {
        let (items, message) = walk_in_part(&Platform::always(page.clone()), name).await;
        assert_eq!(items, page["entities"]);
        assert_has(message, "twice");
    }
    for (name, page) in [
        ("getRoutingQueuesMe", json!({"entities": entities(1..=2)})),
        ("getUsers", json!({"entities": entities(1..=2), "total": 2, "pageCount": 1, "nextUri": "/x"})),
    ] {
        assert_eq!(walk(&Platform::always(page), name, json!({})).await, entities(1..=2));
    }
    let followed = [json!({"entities": entities([1]), "cursor": "c"}), json!({"entities": [], "cursor": "c"})];
    assert_eq!(walk(&Platform::in_turn(followed), "getUsersQuery", json!({})).await, entities([1]));
}

#[tokio::test]
async fn a_repeat_that_took_an_items_place_leaves_the_walk_incomplete() {
    let page = |ids: [u64; 2], total| json!({"entities": entities(ids), "pageCount": 2, "total": total});
    let (_, message) = walk_in_part(&Platform::in_turn([page([1, 2], 4), page([2, 4], 4)]), "getUsers").await;
    assert_has(message, "has 4 items, and gave 3");
    let grown = Platform::in_turn([page([1, 2], 3), page([2, 3], 4)]);
    assert_eq!(walk(&grown, "getUsers", json!({})).await, entities(1..=3));
}

/// Serves 60 items, 5 a page, in any numbered style. Before each request it deletes those that `doomed` gives.
fn shrinking(mut doomed: impl FnMut(usize) -> Vec<u64> + Send + 'static) -> Platform {
    let mut all = Vec::from_iter(1..=60);
    Platform::new(move |seen| {
        let doomed = doomed(seen.index);
        all.retain(|number| !doomed.contains(number));
        let page = seen.json()["paging"]["pageNumber"].as_u64().unwrap_or(seen.page()) as usize;
        let start = seen.query("startIndex").map_or((page - 1) * 5, |index| index.parse::<usize>().unwrap() - 1);
        let (items, total) = (entities(all.iter().copied().skip(start).take(5)), all.len());
        Answer::json(match seen.path() {
            "/api/v2/users" => json!({"entities": items, "total": total, "pageCount": total.div_ceil(5)}),
            "/api/v2/scim/users" => json!({"Resources": items, "totalResults": total}),
            _ => json!({"conversations": items, "totalHits": total}),
        })
    })
}

#[tokio::test]
async fn deletions_during_a_numbered_walk_hide_no_other_item() {
    let query = ("postAnalyticsConversationsDetailsQuery", json!({"body": {"interval": "i"}}));
    for (name, params) in [("getUsers", json!({})), ("getScimUsers", json!({})), query] {
        for (first, count, times) in (1..12).flat_map(|at| [(at, 1, 1), (at, 5, 1), (at, 17, 1), (at, 3, 9)]) {
            // From the request `first` on, the list loses its first `count` items, `times` times over.
            let platform = shrinking(move |index| match (index as u64).checked_sub(first) {
                Some(round) if round < times => Vec::from_iter(1..=count * (round + 1)),
                _ => Vec::new(),
            });
            let found = walk(&platform, name, params.clone()).await;
            let ids = found.as_array().unwrap().iter().map(|item| item["id"].as_str().unwrap()[1..].parse().unwrap());
            let mut kept: Vec<u64> = ids.filter(|number| *number > count * times).collect();
            kept.sort_unstable();
            assert_eq!(kept, Vec::from_iter(count * times + 1..=60), "{name} {first} {count} {times}");
        }
    }
}

#[tokio::test]
async fn a_list_without_ids_that_shrinks_is_incomplete() {
    let page = |numbers: [u64; 2], total| json!({"entities": numbers.map(|n| json!({"n": n})), "pageCount": 2, "total": total});
    let platform = Platform::in_turn([page([1, 2], 5), page([4, 5], 4), page([2, 3], 4)]);
    assert_has(walk_in_part(&platform, "getUsers").await.1, "shrank");
}

#[tokio::test]
async fn a_linked_cursor_is_encoded_once_and_keeps_the_filters() {
    let first = json!({"entities": entities([1]), "nextUri": "https://elsewhere.test/x?pageSize=9&after=X%3D+"});
    let platform = Platform::in_turn([first, json!({"entities": entities([2])})]);
    assert_eq!(walk(&platform, "getAssistants", json!({"name": "a b"})).await, entities(1..=2));
    assert_eq!(platform.seen()[1].line(), "GET /api/v2/assistants?after=X%3D%2B&name=a%20b");
    assert_eq!(platform.seen()[1].host, "api.test");
}

#[tokio::test]
async fn a_short_page_is_not_the_last() {
    let platform = Platform::in_turn([
        json!({"entities": entities(1..=100), "pageCount": 2}),
        json!({"entities": entities([101]), "pageCount": 2}),
    ]);
    assert_eq!(walk(&platform, "getUsers", json!({"pageSize": 200})).await, entities(1..=101));
}

#[tokio::test]
async fn a_page_count_that_is_too_low_or_grows_loses_nothing() {
    let page = |number, count, link: Option<&str>| json!({"entities": entities([number]), "pageCount": count, "nextUri": link});
    let platform = Platform::in_turn([page(1, 1, Some("/x")), page(2, 3, None), page(3, 3, None)]);
    assert_eq!(walk(&platform, "getUsers", json!({})).await, entities(1..=3));
}

#[tokio::test]
async fn a_failed_page_keeps_the_rows_before_it() {
    let platform = Platform::new(|seen| match seen.page() {
        101.. => Answer::empty(400),
        page => Answer::json(json!({"entities": entities([page]), "pageCount": 500})),
    });
    let mut items = platform.client().walk(call("getUsers", json!({"state": "inactive"})));
    for number in 1..=100 {
        assert_eq!(values(&[items.try_next().await.unwrap().unwrap()]), entities([number]));
    }
    assert_has(items.try_next().await.unwrap_err(), "page 101 of the walk failed");
    assert_eq!(items.try_next().await.unwrap(), None);
}

#[tokio::test]
async fn a_reply_that_is_no_page_is_an_error_and_not_the_end() {
    for (name, first, second) in [
        ("getUsers", json!({"entities": entities([1]), "pageCount": 2}), json!("maintenance")),
        ("getUsers", json!({"entities": entities([1]), "pageCount": 2}), json!({"entities": "none"})),
        ("getUsers", json!({"entities": entities([1]), "pageCount": 2}), json!({"users": entities([2])})),
        (
            "getAssistants",
            json!({"entities": entities([1]), "nextUri": "/x?after=1"}),
            json!({"message": "Unavailable"}),
        ),
        ("getAssistants", json!({"entities": entities([1]), "nextUri": "/x?page=2"}), json!({})),
    ] {
        let walked = Platform::in_turn([first, second.clone()]).client().walk(call(name, json!({}))).all().await;
        assert!(walked.is_err(), "{second}");
    }
}

#[tokio::test]
async fn a_numbered_walk_drops_repeats_while_the_total_moves() {
    let page = |ids: &[&str], total| json!({"conversations": Vec::from_iter(ids.iter().map(|id| json!({"conversationId": id}))), "totalHits": total});
    let platform = Platform::in_turn([page(&["c1", "c2"], 3), page(&["c2", "c3"], 4), page(&[], 4)]);
    let found = walk(&platform, "postAnalyticsConversationsDetailsQuery", json!({"body": {"interval": "i"}})).await;
    assert_eq!(found, page(&["c1", "c2", "c3"], 0)["conversations"]);
    assert_eq!(platform.seen()[1].text(), r#"{"interval":"i","paging":{"pageNumber":2,"pageSize":25}}"#);
}

#[tokio::test]
async fn what_only_looks_repeated_is_kept() {
    let numbered = |items: Value| json!({"entities": items, "pageCount": 2});
    for (name, first, second) in [
        ("getUsersQuery", json!({"entities": entities(1..=2), "cursor": "c"}), json!({"entities": entities(2..=3)})),
        ("getUsers", numbered(json!([{"n": 1}, {"n": 2}])), numbered(json!([{"n": 2}, {"n": 3}]))),
        (
            "getUsers",
            numbered(json!([{"id": "a", "version": 1}, {"id": "b"}])),
            numbered(json!([{"id": "a", "version": 2}, {"id": "c"}])),
        ),
        (
            "getUsers",
            numbered(json!([{"id": "a", "n": 1}, {"id": "a", "n": 2}])),
            numbered(json!([{"id": "a", "n": 3}, {"id": "b"}])),
        ),
    ] {
        assert_eq!(walk(&Platform::in_turn([first, second]), name, json!({})).await.as_array().unwrap().len(), 4);
    }
}

#[tokio::test(start_paused = true)]
async fn pages_are_fetched_ahead_in_order_and_at_most_eight_are_held() {
    let platform = numbered(100, Duration::from_millis(100));
    let (mut items, started) = (platform.client().walk(call("getUsers", json!({}))), Instant::now());
    let first = items.try_next().await.unwrap().unwrap();
    sleep(Duration::from_secs(1)).await;
    assert_eq!(platform.seen().len(), 8);
    assert_eq!(values(&[vec![first], items.all().await.unwrap()].concat()), entities(1..=200));
    assert_eq!(platform.seen().len(), 100);
    assert!(started.elapsed() < Duration::from_secs(3), "one at a time would take 11 s");
}

#[tokio::test(start_paused = true)]
async fn a_walk_can_start_late_stop_early_or_be_dropped() {
    let platform = numbered(100, Duration::from_millis(100));
    let middle = call("getUsers", json!({"pageNumber": 3})).tap(|call| call.limit = Some(5));
    assert_eq!(values(&platform.client().walk(middle).all().await.unwrap()), entities(5..=9));
    assert_eq!(platform.seen().len(), 3);

    let mut users = platform.client().list(users::GetUsers::new());
    assert_eq!(users.try_next().await.unwrap().unwrap().id.as_deref(), Some("u1"));
    drop(users);
    sleep(Duration::from_secs(60)).await;
    assert_eq!(platform.seen().len(), 4);
}

#[tokio::test]
async fn what_has_no_pages_is_refused() {
    let platform = Platform::always(json!({}));
    assert_has(
        platform.client().walk(call("getIntegration", json!({"integrationId": "i"}))).all().await.unwrap_err(),
        "no pages",
    );
    assert!(platform.seen().is_empty());
}

#[tokio::test]
async fn an_empty_page_before_the_page_count_hides_nothing_and_a_wrong_count_still_ends() {
    for (count, full, is_in_part) in [(4, [1, 3, 4], false), (900, [1, 2, 3], true)] {
        let platform = Platform::new(move |seen| {
            Answer::json(
                json!({"entities": entities(full.into_iter().filter(|page| *page == seen.page())), "pageCount": count}),
            )
        });
        let items = match is_in_part {
            true => walk_in_part(&platform, "getGroups").await.0,
            false => walk(&platform, "getGroups", json!({})).await,
        };
        assert_eq!(items, entities(full));
        assert!(platform.seen().len() <= 12);
    }
}
