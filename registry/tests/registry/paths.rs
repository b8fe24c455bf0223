//! The notation for a field's path.

use cordboard_registry::{FieldPath, Json, Step};

fn json(text: &str) -> Json {
    Json::parse(text).unwrap()
}

#[test]
fn every_spelling_reads_back() {
    for (given, spelled) in
        [("a.b", "a.b"), ("a[0].b", "a.0.b"), ("[].id", "[].id"), ("a[][]", "a[][]"), ("", "."), ("a[x]", "a[x]")]
    {
        assert_eq!(FieldPath::parse(given).to_string(), spelled);
        assert_eq!(FieldPath::parse(spelled), FieldPath::parse(given));
    }
    assert_eq!(FieldPath::parse("007.7").steps(), [Step::Key("007".into()), Step::Index(7)]);
    assert!(FieldPath::parse("a[].b").covers(&"a.3.b.c".into()) && !FieldPath::parse("a.0").covers(&"a.1".into()));
}

#[test]
fn values_are_found_by_key_index_and_each() {
    let value = json(r#"{"a":[{"b":1},{"b":null},{"b":3}],"0":{"c":1.50}}"#);
    assert_eq!(value.view().at("a.2.b").unwrap().text(), "3");
    assert_eq!(value.view().at("0.c").unwrap().text(), "1.50");
    assert!(value.view().at("a.1.b").is_none() && value.view().at("a[].b").is_none());
    assert_eq!(FieldPath::parse("a[].b").find(value.view()).len(), 2);
    assert_eq!(FieldPath::parse("a[].b").pick(value.view()), None);
}

#[test]
fn edits_keep_the_order_and_text_of_all_else() {
    let value = json(r#"{"z":1.50,"a":[{"b":1,"c":2},{"b":3}]}"#);
    let set = |path| FieldPath::parse(path).set(value.view(), &true.into()).map(|json| json.to_string());
    assert_eq!(set("a.1.d.e").unwrap(), r#"{"z":1.50,"a":[{"b":1,"c":2},{"b":3,"d":{"e":true}}]}"#);
    assert_eq!(set("a.2").unwrap(), r#"{"z":1.50,"a":[{"b":1,"c":2},{"b":3},true]}"#);
    assert_eq!((set("a.3"), set("z.y")), (None, None));
    let remove = |path| FieldPath::parse(path).remove(value.view()).to_string();
    assert_eq!(remove("a[].b"), r#"{"z":1.50,"a":[{"c":2},{}]}"#);
    assert_eq!(remove("a.0"), r#"{"z":1.50,"a":[{"b":3}]}"#);
    assert_eq!(remove("z.y"), value.to_string());
}
