//! What a declaration turns into.

use cordboard_registry::{Effect, Field, Json, Open, Operation, Params, Registry, area, model, operation};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

area!("kiosks", "Kiosks");

#[model]
pub enum KioskState {
    Open = "open",
    ShutDown = "shut-down",
}

#[model]
pub struct Kiosk {
    #[field(read_only)]
    pub id: Field<String>,
    /// Shown above the screen.
    #[field(name = "display.name", required, max_length = 5)]
    pub name: Field<String>,
    #[field(secret)]
    pub door_code: Field<String>,
    pub state: Field<Open<KioskState>>,
    pub spare: Field<Box<Kiosk>>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Visit {
    minutes: u32,
    next: Option<Box<Visit>>,
    kiosk: Option<Kiosk>,
}

/// Log a visit.
///
/// It is kept for a year.
#[operation(method = POST, path = "/kiosks/{kioskId}/visits", output = Kiosk, any_permission = ["kiosk:visit:add"])]
pub struct PostKioskVisits {
    #[path]
    pub kiosk_id: String,
    #[query(name = "dry.run", aliases = ["dryRun"], default = false)]
    pub dry_run: Option<bool>,
    #[header(name = "X-Door", secret)]
    pub door: Option<String>,
    #[body(name = "visit")]
    pub body: Visit,
}

fn described() -> Value {
    let registry = Registry::linked().unwrap();
    registry.describe(&registry.get("postKioskVisits").unwrap()).decode().unwrap()
}

#[test]
fn a_declaration_gives_its_descriptor() {
    let descriptor = Registry::linked().unwrap().get(PostKioskVisits::NAME).unwrap();
    assert_eq!(
        (descriptor.summary.as_str(), descriptor.description.as_deref()),
        ("Log a visit", Some("It is kept for a year."))
    );
    assert_eq!((descriptor.effect, descriptor.resend_safe), (Effect::Write, false));
    assert_eq!(
        (descriptor.areas.as_slice(), descriptor.origin.as_str()),
        (&["kiosks".to_owned()][..], "cordboard-registry")
    );
    assert_eq!(described()["input"]["required"], json!(["kioskId", "body"]));
    let missing = descriptor.check(Params::new().with("kioskId", "k")).unwrap_err();
    assert_eq!(missing.to_string(), r#"Missing the required parameter "visit" when calling postKioskVisits"#);
}

#[test]
fn a_typed_request_binds_each_field_to_its_place() {
    let mut request = PostKioskVisits::new("k 1", Visit { minutes: 3, next: None, kiosk: None });
    (request.dry_run, request.door) = (Some(false), Some("1234".into()));
    let params = request.to_params().unwrap();
    let bound = Registry::linked().unwrap().get(PostKioskVisits::NAME).unwrap().bind(&params).unwrap();
    assert_eq!(bound.uri(), "/kiosks/k%201/visits?dry.run=false");
    assert_eq!(bound.headers()["x-door"], "1234");
    assert_eq!(bound.body().unwrap().text(), r#"{"minutes":3,"next":null,"kiosk":null}"#);
    assert!(!format!("{request:?}").contains("1234"));
}

#[test]
fn a_models_schema_has_its_rules_and_its_cycle_as_a_reference() {
    let expected = json!({
        "title": "Kiosk", "type": "object", "required": ["display.name"],
        "properties": {
            "id": {"type": "string", "readOnly": true},
            "display.name": {"type": "string", "maxLength": 5, "description": "Shown above the screen."},
            "doorCode": {"type": "string", "x-secret": true},
            "state": {"type": "string", "enum": ["open", "shut-down"]},
            "spare": {"$ref": "#/definitions/Kiosk"},
        },
    });
    assert_eq!(described()["output"]["definitions"]["Kiosk"], expected);
    assert_eq!(
        described()["input"]["definitions"]["Kiosk"]["properties"],
        expected["properties"],
        "through schemars too"
    );
}

#[test]
fn a_type_that_derives_schemars_is_read_like_a_model() {
    assert_eq!(
        described()["input"]["definitions"]["Visit"]["properties"]["next"],
        json!({"$ref": "#/definitions/Visit"})
    );
    let descriptor = Registry::linked().unwrap().get("postKioskVisits").unwrap();
    let pairs = [("kioskId", "007"), ("body.next.minutes", "4"), ("body.kiosk.display.name", "123456")];
    let params = descriptor.assign(Params::new(), &pairs.map(|(name, text)| (name.into(), text.into()))).unwrap();
    assert_eq!(params.get("body").unwrap().text(), r#"{"next":{"minutes":4},"kiosk":{"display.name":"123456"}}"#);
    let violations: Vec<String> =
        descriptor.check(params).unwrap().violations.iter().map(ToString::to_string).collect();
    assert_eq!(violations, ["body.minutes is required", "body.kiosk.display.name must have at most 5 characters"]);
}

#[test]
fn absent_null_and_empty_stay_distinct_and_secrets_stay_out_of_debug() {
    let text = r#"{"display.name":"","doorCode":"1234","state":null}"#;
    let kiosk: Kiosk = serde_json::from_str(text).unwrap();
    assert_eq!((&kiosk.id, &kiosk.state, kiosk.name.as_deref()), (&Field::Absent, &Field::Null, Some("")));
    assert_eq!(serde_json::to_string(&kiosk).unwrap(), text);
    assert_eq!(format!("{kiosk:?}"), r#"Kiosk {"display.name":"","doorCode":"[redacted]","state":null}"#);
}

#[test]
fn a_model_works_inside_a_users_flattened_struct_and_from_a_value() {
    #[derive(Deserialize)]
    struct Row {
        price: f64,
        #[serde(flatten)]
        kiosk: Kiosk,
    }
    let row: Row = serde_json::from_str(r#"{"price":1.5,"state":"shut-down","novel":{"a":[1]}}"#).unwrap();
    assert!(row.price == 1.5 && row.kiosk.state == KioskState::ShutDown);
    assert_eq!(row.kiosk.unknown_fields.get("novel").map(Json::text), Some(r#"{"a":[1]}"#));
    assert_eq!(serde_json::from_value::<Kiosk>(serde_json::to_value(&row.kiosk).unwrap()).unwrap(), row.kiosk);
}
