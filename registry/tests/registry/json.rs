//! JSON that stays text.

use cordboard_registry::{Json, JsonError, JsonRef, MAX_INPUT_DEPTH, Shape};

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
