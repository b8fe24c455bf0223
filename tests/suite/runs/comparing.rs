//! The one comparison of JSON values.

use cordboard::Registry;
use cordboard::registry::{Comparison, FieldPath, Json, Shape};
use fastrand::Rng;
use serde_json::{Value, json};

fn same(comparison: &Comparison<'_>, left: impl Into<Json>, right: impl Into<Json>) -> bool {
    comparison.same(Some(left.into().view()), Some(right.into().view()))
}

fn body_of(operation: &str) -> Shape {
    Registry::linked().unwrap().get(operation).unwrap().body().unwrap().shape.clone()
}

/// From few enough parts that two draws often agree.
fn value(random: &mut Rng, depth: usize) -> Value {
    match random.usize(..if depth == 0 { 5 } else { 8 }) {
        0 => Value::Null,
        1 => random.bool().into(),
        2 => random.u8(..2).into(),
        3 => (f64::from(random.u8(..3)) / 2.0).into(),
        4 => ["", "a", "1"][random.usize(..3)].into(),
        5 => (0..random.usize(..3)).map(|_| value(random, depth - 1)).collect(),
        _ => (0..random.usize(..3)).map(|_| (["a", "b"][random.usize(..2)], value(random, depth - 1))).collect(),
    }
}

#[test]
fn spellings_of_one_value_are_the_same_and_others_are_not() {
    let (any, text) = (Comparison::default(), |text: &str| Json::parse(text).unwrap());
    for (left, right) in [("null", "[]"), ("\"\"", "{}"), ("1.50", "15e-1"), ("2", "2.0"), ("\"\\u00e9\"", "\"é\"")] {
        assert!(same(&any, text(left), text(right)), "{left} {right}");
    }
    assert!(same(&any, json!({"id": "a", "name": "Old", "selfUri": "/a"}), json!({"id": "a"})));
    let big = ("12345678901234567890", "12345678901234567891");
    for (left, right) in [("0", "null"), ("false", "null"), ("\"1\"", "1"), ("[1,2]", "[2,1]"), ("\"a\"", "\"A\""), big]
    {
        assert!(!same(&any, text(left), text(right)), "{left} {right}");
    }
}

#[test]
fn only_a_date_time_field_is_compared_as_an_instant() {
    let shape = body_of("putRoutingQueue");
    let of = |field: &str| {
        same(
            &Comparison::new(&shape, &[]),
            json!({field: "2026-01-01T00:00:00Z"}),
            json!({field: "2026-01-01T01:00:00+01:00"}),
        )
    };
    assert_eq!([of("dateCreated"), of("description")], [true, false]);
}

#[test]
fn the_version_that_a_deployment_chooses_counts() {
    let shape = body_of("putWebdeploymentsDeployment");
    let with = |version: &str| json!({"configuration": {"id": "c1", "version": version}});
    assert!(!same(&Comparison::new(&shape, &[]), with("1"), with("2")));
}

#[test]
fn a_set_is_the_same_in_any_order_and_not_with_another_item() {
    let (shape, sets) = (Shape::any(), [FieldPath::parse("rings[].groups")]);
    let comparison = Comparison::new(&shape, &sets);
    for seed in 0..500 {
        let random = &mut Rng::with_seed(seed);
        let mut items: Vec<Value> = (0..random.usize(1..6)).map(|_| value(random, 1)).collect();
        let before = json!({"rings": [{"groups": items}]});
        random.shuffle(&mut items);
        assert!(same(&comparison, &before, json!({"rings": [{"groups": items}]})), "seed {seed}");
        items[0] = "other".into();
        assert!(!same(&comparison, &before, json!({"rings": [{"groups": items}]})), "seed {seed}");
    }
}

#[test]
fn sameness_is_an_equivalence_and_the_differences_are_exactly_what_breaks_it() {
    let (any, mut agreed) = (Comparison::default(), 0);
    for seed in 0..5000 {
        let random = &mut Rng::with_seed(seed);
        let [a, b, c] = [(); 3].map(|()| Json::from(value(random, 2)));
        let is = |left: &Json, right: &Json| same(&any, left.clone(), right.clone());
        assert!(is(&a, &a) && is(&a, &b) == is(&b, &a), "seed {seed}");
        assert!(!(is(&a, &b) && is(&b, &c)) || is(&a, &c), "seed {seed}");
        assert!(!is(&a, &b) || any.contains(Some(a.view()), Some(b.view())), "seed {seed}");
        let differences = any.differences(Some(a.view()), Some(b.view()));
        assert_eq!(differences.is_empty(), is(&a, &b), "seed {seed}");
        agreed += usize::from(differences.is_empty());
        let patched = differences.iter().fold(a.clone(), |whole, difference| {
            difference.path.set(whole.view(), &difference.after.map(|after| after.to_owned()).into()).unwrap()
        });
        assert!(is(&patched, &b), "seed {seed}: {patched} {b}");
    }
    assert!((200..4000).contains(&agreed), "{agreed}");
}
