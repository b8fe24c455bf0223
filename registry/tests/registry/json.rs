//! JSON that stays text.

use cordboard_registry::{Json, JsonError, JsonRef, MAX_INPUT_DEPTH, Shape};
use fastrand::Rng;
use serde_json::Value;

#[test]
fn layout_changes_only_the_white_space_between_tokens() {
    let json = Json::parse(" {\"a \\\" [\" : [ 1.10 , { } ,\r\n[ ] ] , \"b\\\\\" : \"x , y\" } ").unwrap();
    assert_eq!(json.view().compact(), r#"{"a \" [":[1.10,{},[]],"b\\":"x , y"}"#);
    assert_eq!(
        json.view().pretty(0),
        "{\n  \"a \\\" [\": [\n    1.10,\n    {},\n    []\n  ],\n  \"b\\\\\": \"x , y\"\n}"
    );
}

#[test]
fn only_a_space_outside_strings_is_taken_out() {
    for (given, compact) in [
        (r#"{"a b":" c "}"#, r#"{"a b":" c "}"#),
        (r#"{"a b": " c "}"#, r#"{"a b":" c "}"#),
        (r#"["\"", 1]"#, r#"["\"",1]"#),
    ] {
        assert_eq!(JsonRef::parse(given).unwrap().compact(), compact);
    }
}

#[test]
fn setting_a_member_leaves_the_others_as_they_were() {
    let json = Json::parse(r#"{"z":1.0,"a":{"y":2e3},"n":5}"#).unwrap();
    assert_eq!(json.with_member(&["a", "x"], true.into()).unwrap().text(), r#"{"z":1.0,"a":{"y":2e3,"x":true},"n":5}"#);
    assert_eq!(json.with_member(&["n", "x"], true.into()), None);
}

#[test]
fn the_depth_limit_counts_brackets_outside_strings_only() {
    let nested = |depth: usize| format!("{}\"[[[\"{}", "[".repeat(depth), "]".repeat(depth));
    assert!(Json::parse(&nested(MAX_INPUT_DEPTH)).is_ok());
    assert!(matches!(Json::parse(&nested(MAX_INPUT_DEPTH + 1)), Err(JsonError::TooDeep)));
    for broken in ["", "\"\\", "\"open", "]]", "{\"a\":1,}"] {
        assert!(matches!(Json::parse(broken), Err(JsonError::Malformed(_))), "{broken}");
    }
}

#[test]
fn redaction_goes_by_name_and_hides_what_it_cannot_read() {
    let redact = |text: &str| Shape::any().redact(JsonRef::parse(text).unwrap()).to_string();
    assert_eq!(
        redact(r#"[{"auth-token":"a","credentialFields":{"k":"b"},"changePassword":true,"tokenId":"c"}]"#),
        r#"[{"auth-token":"[redacted]","credentialFields":"[redacted]","changePassword":true,"tokenId":"c"}]"#
    );
    assert_eq!(redact(r#"{"\ud800":1,"password":"a"}"#), r#""[redacted]""#);
}

#[test]
fn a_member_is_found_by_its_key_however_that_is_escaped() {
    let id_of = |text| JsonRef::parse(text).unwrap().member("id").map(JsonRef::text);
    assert_eq!(id_of(r#"{"id":1}"#), Some("1"));
    assert_eq!(id_of(r#"{"\u0069d":2}"#), Some("2"));
    assert_eq!(id_of(r#"{"name":"id","division":{"id":3}}"#), None);
    assert_eq!(id_of(r#"{"name":"Ana"}"#), None);
}

fn awkward_text(random: &mut Rng) -> String {
    let letters = ['"', '\\', '{', '}', '[', ']', ',', ':', ' ', '\n', '\u{1}', '\u{7f}', '/', 'a', 'é', '😀'];
    (0..random.usize(..40)).map(|_| random.choice(letters).unwrap()).collect()
}

fn any_value(random: &mut Rng, depth: u8) -> Value {
    match random.u8(..if depth == 0 { 5 } else { 9 }) {
        0 => Value::Null,
        1 => random.bool().into(),
        2 => random.i64(..).into(),
        3 => random.choice([-1.5e300, 0.25]).into(),
        4 => awkward_text(random).into(),
        5 | 6 => (0..random.u8(..4)).map(|_| any_value(random, depth - 1)).collect(),
        _ => (0..random.u8(..4)).map(|_| (awkward_text(random), any_value(random, depth - 1))).collect(),
    }
}

fn rebuilt(json: JsonRef<'_>) -> Json {
    if let Some(members) = json.members() {
        assert!(members.iter().all(|(key, value)| json.member(key).map(JsonRef::text) == Some(value.text())));
        return Json::object(members.into_iter().map(|(key, value)| (key, rebuilt(value))));
    }
    let of_text = || json.as_str().map_or_else(|| json.to_owned(), |text| Json::from(&*text));
    json.items().map_or_else(of_text, |items| Json::array(items.into_iter().map(rebuilt)))
}

#[test]
fn any_value_is_taken_apart_and_put_together_as_serde_json_writes_it() {
    let mut random = Rng::with_seed(1);
    for value in (0..3_000).map(|_| any_value(&mut random, 4)) {
        for text in [value.to_string(), format!("\t{value:#}\r\n").replace(",\n", "\r\n\t,")] {
            let (json, expected) = (JsonRef::parse(&text).unwrap(), serde_json::from_str::<Value>(&text).unwrap());
            assert_eq!(rebuilt(json).text(), expected.to_string());
            assert_eq!(serde_json::to_string(&[json]).unwrap(), format!("[{}]", text.trim()));
            assert_eq!(serde_json::to_value(json).unwrap(), expected);
        }
    }
}

#[test]
fn a_text_ends_at_its_own_quote_whatever_its_length() {
    for length in 0..80 {
        for awkward in ["", "\"", "\\", "\\\"", "#]!", "é"] {
            let text = "a".repeat(length) + awkward;
            let value = serde_json::json!([{ &text: [&text] }, &text, 1]).to_string();
            assert_eq!(rebuilt(JsonRef::parse(&value).unwrap()).text(), value);
        }
    }
}
