//! Merging, reversing and the write rules, on a kind that is declared here.

// The operations are only looked up by name.
#![allow(dead_code)]

use cordboard_registry::{Field, FieldPath, Json, Map, ObjectView, Registry, WriteProfile, kinds, model, operation};
use fastrand::Rng;
use serde_json::{Value, json};

use super::body::{self, Clearing};
use super::merge3::OurChange;
use super::requests::{Draft, Request};
use super::{merge, verify};
use crate::describe;
use crate::plan::Intent;

const SEEDS: u64 = 500;

#[model]
pub struct Kiosk {
    #[field(read_only)]
    pub id: Field<String>,
    pub version: Field<i64>,
    pub name: Field<String>,
    pub note: Field<String>,
    pub state: Field<String>,
    pub serial: Field<String>,
    pub phone: Field<String>,
    pub rate: Field<f64>,
    pub tags: Field<Vec<String>>,
    pub numbers: Field<Vec<String>>,
    pub logs: Field<Vec<String>>,
    pub settings: Field<Map<Json>>,
    pub owner: Field<Json>,
}

/// Get a kiosk.
#[operation(method = GET, path = "/api/v2/kiosks/{kioskId}", output = Kiosk)]
pub struct GetKiosk {
    #[path]
    pub kiosk_id: String,
}

/// Replace a kiosk.
#[operation(method = PUT, path = "/api/v2/kiosks/{kioskId}", output = Kiosk)]
pub struct PutKiosk {
    #[path]
    pub kiosk_id: String,
    #[body]
    pub body: Kiosk,
}

/// Update a kiosk.
#[operation(method = PATCH, path = "/api/v2/kiosks/{kioskId}", output = Kiosk)]
pub struct PatchKiosk {
    #[path]
    pub kiosk_id: String,
    #[body]
    pub body: Kiosk,
}

kinds! {
    "kiosk" => [
        Route("/api/v2/kiosks"),
        Deleted { field: "state", value: "deleted" },
        Sets(&["tags"]),
        Rewritten(&["phone", "rate"]),
        Writes(&[Alone("state"), Fixed(&["serial"]), NeverSend(&["logs"]), GrowsBy { field: "numbers", most: 2 }]),
    ],
}

struct Writer(WriteProfile);

impl Writer {
    fn of(name: &str) -> Self {
        let registry = Registry::linked().unwrap();
        Self(WriteProfile::of(&registry, registry.get(name).unwrap()))
    }

    fn both() -> [Self; 2] {
        ["putKiosk", "patchKiosk"].map(Self::of)
    }

    fn view(&self) -> &ObjectView {
        self.0.view.as_ref().unwrap()
    }

    fn body(&self, current: &Value, given: &Value) -> Json {
        merge::body(&self.0.write, &current.into(), Some(&given.into()))
    }

    fn edited(&self, current: &Value, given: &Value) -> Value {
        merge::applied(&self.0.write, &current.into(), &self.body(current, given)).decode().unwrap()
    }

    fn changed(&self, before: &Value, after: &Value) -> Vec<String> {
        self.view().changed_fields(&before.into(), &after.into()).iter().map(FieldPath::to_string).collect()
    }

    fn requests(&self, current: Value, given: Value) -> Result<Vec<Value>, String> {
        let (body, current) = (self.body(&current, &given), Json::from(current));
        let draft =
            Draft { write: &self.0.write, view: self.view(), current: &current, body: &body, may_replace: false };
        let body = |request| if let Request::Update(body) = request { body.decode().unwrap() } else { unreachable!() };
        Ok(draft.requests().map_err(|error| error.to_string())?.into_iter().map(body).collect())
    }

    /// Plans the edit from `before` to `after`, stores it, and merges it into `theirs`.
    fn merged(&self, before: &Value, after: &Value, theirs: &Value) -> Result<Value, Vec<String>> {
        let (before, after) = (Json::from(before), Json::from(after));
        let fields = body::changed_fields(self.view(), &before, &after);
        let step = describe::edit(&self.0, self.view(), &Default::default(), (&before, &after), fields);
        let stored: crate::Step = Json::encode(&step).unwrap().decode().unwrap();
        assert_eq!(stored, step);
        let Intent::Edit(edit) = &stored.intent else { unreachable!() };
        let after = stored.body().unwrap().to_owned();
        let change = OurChange { before: &edit.before, after: &after, fields: &edit.fields, is_as_sent: false };
        let merged = change.onto(self.view(), &theirs.into());
        match merged.conflicts.is_empty() {
            true => Ok(merged.object.decode().unwrap()),
            false => Err(merged.conflicts.iter().map(FieldPath::to_string).collect()),
        }
    }

    /// The object once the body that takes it to `wanted` has been applied.
    fn sent(&self, now: &Value, wanted: &Value, clearing: Clearing) -> Value {
        let (now, wanted) = (Json::from(now), Json::from(wanted));
        let body = body::of(&self.0.write, &now, &wanted, &body::changed_fields(self.view(), &now, &wanted), clearing);
        merge::applied(&self.0.write, &now, &body).decode().unwrap()
    }
}

/// Some of a kiosk's fields, from few enough values that two draws often agree.
fn fields(random: &mut Rng) -> Value {
    let word = |random: &mut Rng| json!(["a", "b", "007", "é \"c\""][random.usize(..4)]);
    let settings: serde_json::Map<_, _> =
        (0..random.usize(1..3)).map(|_| (["x", "y", "a.b"][random.usize(..3)].to_owned(), word(random))).collect();
    let all = [
        ("name", word(random)),
        ("note", word(random)),
        ("rate", json!(f64::from(random.u8(..3)) / 2.0)),
        ("tags", (0..random.usize(1..3)).map(|_| word(random)).collect()),
        ("settings", settings.into()),
        ("owner", json!({"id": word(random)})),
    ];
    all.into_iter().filter(|_| random.bool()).collect()
}

fn kiosk(random: &mut Rng) -> Value {
    let mut kiosk = fields(random);
    (kiosk["id"], kiosk["version"], kiosk["unknown"]) = (json!("k1"), json!(3), json!({"kept": [1]}));
    kiosk
}

fn for_each_case(check: impl Fn(&Writer, &mut Rng, u64)) {
    for writer in Writer::both() {
        (0..SEEDS).for_each(|seed| check(&writer, &mut Rng::with_seed(seed), seed));
    }
}

#[test]
fn a_merge_sets_what_is_given_and_keeps_all_else() {
    for_each_case(|writer, random, seed| {
        let (current, given) = (kiosk(random), fields(random));
        let mut expected = current.clone();
        for (key, value) in given.as_object().unwrap() {
            match value.as_object() {
                Some(members) => members.iter().for_each(|(inner, value)| expected[key][inner] = value.clone()),
                None => expected[key] = value.clone(),
            }
        }
        assert_eq!(writer.edited(&current, &given), expected, "seed {seed}");
        assert_eq!(writer.changed(&expected, &writer.edited(&expected, &given)), [""; 0], "seed {seed}");
    });
}

#[test]
fn reversing_an_edit_gives_back_the_object() {
    for_each_case(|writer, random, seed| {
        let before = kiosk(random);
        let after = writer.edited(&before, &fields(random));
        let wanted = writer.merged(&after, &before, &after).unwrap();
        for clearing in [Clearing::Null, Clearing::Empty] {
            let undone = writer.sent(&after, &wanted, clearing);
            assert_eq!(writer.changed(&before, &undone), [""; 0], "seed {seed}: {undone}");
            assert_eq!(undone["unknown"], before["unknown"]);
        }
    });
}

/// Each value of a kiosk that can be edited by itself.
fn leaves(kiosk: &Value) -> Vec<Value> {
    let mut tags = kiosk["tags"].as_array().cloned().unwrap_or_default();
    tags.sort_by_key(Value::to_string);
    let plain = ["name", "note", "rate", "owner"].map(|key| kiosk[key].clone());
    plain.into_iter().chain(["x", "y", "a.b"].map(|key| kiosk["settings"][key].clone())).chain([tags.into()]).collect()
}

#[test]
fn a_three_way_merge_keeps_both_changes_or_names_a_conflict() {
    let conflicts = std::cell::Cell::new(0);
    for_each_case(|writer, random, seed| {
        let base = kiosk(random);
        let (ours, theirs) = (writer.edited(&base, &fields(random)), writer.edited(&base, &fields(random)));
        let sides = leaves(&base).into_iter().zip(leaves(&ours)).zip(leaves(&theirs));
        let expected: Option<Vec<Value>> = sides
            .map(
                |((base, ours), theirs)| {
                    if ours == base { Some(theirs) } else { (theirs == base || theirs == ours).then_some(ours) }
                },
            )
            .collect();
        conflicts.set(conflicts.get() + u64::from(expected.is_none()));
        assert_eq!(writer.merged(&base, &ours, &theirs).ok().map(|merged| leaves(&merged)), expected, "seed {seed}");
    });
    assert!((100..2 * SEEDS - 100).contains(&conflicts.get()), "both outcomes occur");
}

#[test]
fn items_are_matched_by_identity_and_not_by_place() {
    let item = |kind: &str, number: &str| json!({"type": kind, "address": number});
    let list = |items: &[Value]| json!({"settings": {"lines": items}});
    let (work, home, new_work) = (item("WORK", "1"), item("HOME", "2"), item("WORK", "9"));
    let (base, ours) = (list(&[work.clone(), home.clone()]), list(&[new_work.clone(), home.clone()]));
    let merged = |theirs: &[Value]| Writer::of("putKiosk").merged(&base, &ours, &list(theirs));
    assert_eq!(merged(&[home.clone(), work.clone()]), Ok(list(&[home.clone(), new_work.clone()])));
    let (new_home, mobile) = (item("HOME", "3"), item("MOBILE", "4"));
    assert_eq!(merged(&[mobile.clone(), new_home.clone(), work]), Ok(list(&[mobile, new_home, new_work])));
    assert_eq!(merged(&[home.clone(), item("WORK", "5")]), Err(vec!["settings.lines.0.address".into()]));
    assert_eq!(merged(&[home]), Err(vec!["settings.lines".into()]));
}

#[test]
fn a_reply_is_faulted_only_if_it_keeps_an_old_value() {
    for_each_case(|writer, random, seed| {
        let before = kiosk(random);
        let wanted = writer.edited(&before, &fields(random));
        let ignored =
            |reply: &Value| verify::ignored_fields(writer.view(), &(&before).into(), &(&wanted).into(), &reply.into());
        assert_eq!(ignored(&wanted), [], "seed {seed}");
        assert_eq!(ignored(&json!({"id": "k1"})), [], "seed {seed}");
        let was_renamed = before["name"].is_string() && before["name"] != wanted["name"];
        assert_eq!(ignored(&before).contains(&"name".into()), was_renamed, "seed {seed}");
    });
}

#[test]
fn what_the_platform_rewrites_is_not_taken_for_ignored() {
    let writer = Writer::of("patchKiosk");
    let before = json!({"name": "Dock", "phone": "+12025550101", "rate": 2, "settings": {"x": {"a": 1, "b": 2}}});
    let ignored = |given: Value| {
        let wanted = merge::overlay(&(&before).into(), &given.into());
        verify::ignored_fields(writer.view(), &(&before).into(), &wanted, &(&before).into()).len()
    };
    assert_eq!(
        [json!({"name": " Dock "}), json!({"phone": "(202) 555-0101"}), json!({"rate": 2.4})].map(ignored),
        [0; 3]
    );
    assert_eq!([json!({"name": "dock"}), json!({"phone": "+12025550199"}), json!({"rate": 3})].map(ignored), [1; 3]);
    assert_eq!([json!({"phone": null}), json!({"name": null})].map(ignored), [0, 1]);
}

#[test]
fn a_merge_keeps_the_text_of_numbers_and_drops_what_described_another_object() {
    let writer = Writer::of("putKiosk");
    let current =
        Json::parse(r#"{"rate":1.10,"owner":{"id":"u1","name":"Ana"},"big":12345678901234567890123}"#).unwrap();
    let body = merge::body(&writer.0.write, &current, Some(&json!({"owner": {"id": "u2"}}).into()));
    assert_eq!(body.text(), r#"{"rate":1.10,"owner":{"id":"u2"},"big":12345678901234567890123}"#);
}

#[test]
fn a_cell_of_one_item_keeps_the_rest_of_its_list() {
    let old = Json::from(json!({"list": [{"a": 1, "b": 2}, {"a": 3}, {"a": 4}]}));
    let given = Json::from(json!({"list": [{"a": 9}, null, {"a": 5}]}));
    let paths = ["body.list.0.a", "body.list.1", "body.list.7.a"].map(FieldPath::parse);
    let whole = merge::with_whole_lists(given.view(), Some(old.view()), &paths, 1);
    assert_eq!(whole, json!({"list": [{"a": 9, "b": 2}, {"a": 4}, {"a": 5}]}).into());
}

#[test]
fn a_new_name_for_a_reference_of_no_known_kind_is_noticed() {
    let current = Json::from(json!({"a": {"owner": {"id": "u1", "name": "Ana", "selfUri": "/u1"}}}));
    let renamed =
        |owner: Value| merge::renamed_reference(current.view(), Json::from(json!({"a": {"owner": owner}})).view());
    assert_eq!(renamed(json!({"name": "Bo"})), Some("a.owner".into()));
    assert_eq!(renamed(json!({"id": "u1", "name": "Bo"})), Some("a.owner".into()));
    assert_eq!([json!({"name": "Ana"}), json!({"id": "u2", "name": "Bo"})].map(renamed), [None, None]);
}

#[test]
fn a_field_that_goes_alone_is_last_unless_it_brings_the_object_back() {
    let patch = |state: &str, given| Writer::of("patchKiosk").requests(json!({"version": 1, "state": state}), given);
    let (note, state) = (json!({"note": "n", "version": 1}), |state: &str| json!({"state": state, "version": 1}));
    assert_eq!(patch("on", json!({"state": "off", "note": "n"})), Ok(vec![note.clone(), state("off")]));
    assert_eq!(patch("deleted", json!({"state": "on", "note": "n"})), Ok(vec![state("on"), note.clone()]));
    assert_eq!(patch("on", json!({"state": "on", "note": "n"})), Ok(vec![note]));
    assert_eq!(patch("on", json!({"state": "off"})), Ok(vec![state("off")]));
    assert_eq!(patch("deleted", json!({"note": "n"})), Err("it has been deleted".into()));
}

#[test]
fn rules_leave_out_refuse_and_grow() {
    let put = |given| Writer::of("putKiosk").requests(json!({"serial": "s", "logs": ["l"], "numbers": ["1"]}), given);
    assert_eq!(put(json!({"note": "n"})), Ok(vec![json!({"serial": "s", "numbers": ["1"], "note": "n"})]));
    assert_eq!(put(json!({"serial": "t"})), Err("serial cannot be changed after creation".into()));
    assert!(put(json!({"note": "[redacted]"})).unwrap_err().contains("give the real value"));
    let grown = put(json!({"numbers": ["2", "1", "3", "4", "5", "6"]})).unwrap();
    let numbers: Value = grown.iter().map(|body| body["numbers"].clone()).collect();
    assert_eq!(numbers, json!([["1", "2", "3"], ["1", "2", "3", "4", "5"], ["2", "1", "3", "4", "5", "6"]]));
}
