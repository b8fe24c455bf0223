//! Tests that a newer description breaks no caller of the code generated from an older one.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::memory::Memory;
use crate::output::{self, Files};
use crate::overrides::Overrides;
use crate::run::Run;
use crate::spec::Spec;

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Files, each after its path, with white space folded.
fn folded(files: &Files) -> String {
    let text: String = files.iter().map(|(path, text)| format!("{} {text} ", path.display())).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

struct Workspace {
    root: TempDir,
    notes: Vec<String>,
}

impl Workspace {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        fs::create_dir(root.path().join("sdk")).unwrap();
        for file in ["rustfmt.toml", "sdk/Cargo.toml"] {
            fs::copy(repository().join(file), root.path().join(file)).unwrap();
        }
        Self { root, notes: Vec::new() }
    }

    fn plan(&self, paths: &Value, definitions: &Value) -> anyhow::Result<Run> {
        let folder = TempDir::new()?;
        let description = json!({"paths": paths, "definitions": definitions}).to_string();
        let mut packed = flate2::read::GzEncoder::new(description.as_bytes(), flate2::Compression::fast());
        std::io::copy(&mut packed, &mut fs::File::create(folder.path().join("swagger.json.gz"))?)?;
        fs::write(folder.path().join("supplement.json"), "{}")?;
        Run::new(Spec::read(folder.path())?, Overrides::default(), self.root.path())
    }

    /// The code after a run, which a second run must leave as it is.
    fn generate(&mut self, paths: Value, definitions: Value) -> String {
        let run = self.plan(&paths, &definitions).unwrap();
        output::apply(self.root.path(), &run.changes).unwrap();
        self.notes = run.notes;
        assert_eq!(self.plan(&paths, &definitions).unwrap().changes, output::Changes::new());
        folded(&output::generated(self.root.path(), "").unwrap())
    }
}

fn get(name: &str, tag: &str, parameters: Value) -> Value {
    let reply = json!({"200": {"schema": {"$ref": "#/definitions/Kiosk"}}});
    json!({"get": {"operationId": name, "tags": [tag], "parameters": parameters, "responses": reply}})
}

fn parameter(place: &str, name: &str, required: bool) -> Value {
    json!({"name": name, "in": place, "type": "string", "required": required})
}

fn kiosks(parameters: Value) -> Value {
    json!({"/kiosks": get("getKiosks", "Kiosks", parameters)})
}

fn kiosk(properties: Value) -> Value {
    json!({"Kiosk": {"type": "object", "properties": properties}})
}

#[track_caller]
fn assert_has(code: &str, part: &str) {
    assert!(code.contains(part), "expected `{part}` in: {code}");
}

#[test]
fn a_constructor_keeps_its_arguments_and_its_module_when_what_is_required_and_the_tag_change() {
    let mut workspace = Workspace::new();
    workspace.generate(kiosks(json!([parameter("query", "site", true)])), kiosk(json!({})));
    let changed = json!([parameter("query", "floor", true), parameter("query", "site", false)]);
    let code = workspace.generate(json!({"/kiosks": get("getKiosks", "Booths", changed)}), kiosk(json!({})));
    assert_has(&code, "{ #[query(optional)] pub site: String, #[query(required)] pub floor: Option<String>, }");
    assert_has(&code, "pub mod kiosks { pub use cordboard_kiosks::*;");
    assert_has(&code, "pub mod booths { pub use cordboard_kiosks::GetKiosks;");
}

#[test]
fn a_model_moves_to_the_shared_crate_and_never_back() {
    let mut workspace = Workspace::new();
    let mut paths = kiosks(json!([]));
    assert_has(&workspace.generate(paths.clone(), kiosk(json!({}))), "areas/kiosks/src/models/kiosks.rs");
    paths["/booths"] = get("getBooths", "Booths", json!([]));
    assert_has(&workspace.generate(paths.clone(), kiosk(json!({}))), "areas/models/src/models/");
    paths["/booths"]["get"]["responses"] = json!({});
    assert!(!workspace.generate(paths, kiosk(json!({}))).contains("areas/kiosks/src/models/kiosks.rs"));
    assert_eq!(
        workspace.notes,
        ["the reply of getBooths was `models::Kiosk` and is now `()`, which breaks typed callers"]
    );
}

#[test]
fn a_dropped_operation_is_retired_with_its_models_until_it_comes_back() {
    let mut workspace = Workspace::new();
    let (paths, models) = (kiosks(json!([parameter("query", "site", true)])), kiosk(json!({"id": {"type": "string"}})));
    let before = workspace.generate(paths.clone(), models.clone());
    let items_before = items(&output::generated(workspace.root.path(), "areas").unwrap());
    let after = workspace.generate(json!({}), json!({}));
    assert_eq!(workspace.notes, ["getKiosks is no longer described, and is kept as retired"]);
    assert_has(&after, "lifecycle = retired, ");
    assert_eq!(items(&output::generated(workspace.root.path(), "areas").unwrap()), items_before);
    assert_eq!(workspace.generate(paths, models), before);
}

#[test]
fn dropped_fields_parameters_and_words_stay_and_are_no_longer_required() {
    let mut workspace = Workspace::new();
    let words = |words: &[&str]| json!({"type": "string", "enum": words});
    let sort = |words: &[&str]| json!({"name": "sort", "in": "query", "type": "string", "enum": words});
    let mut models = kiosk(json!({
        "state": words(&["open", "shut"]), "size": words(&["small"]), "note": {"type": "string"},
        "screen": {"$ref": "#/definitions/Screen"},
    }));
    models["Kiosk"]["required"] = json!(["screen"]);
    models["Screen"] = json!({"properties": {"inches": {"type": "integer"}}});
    workspace.generate(kiosks(json!([parameter("query", "site", true), sort(&["age", "name"])])), models);

    let fewer =
        kiosk(json!({"state": words(&["OPEN", "busy"]), "size": {"type": "string"}, "note": words(&["hello"])}));
    let code = workspace.generate(kiosks(json!([sort(&["name"])])), fewer);
    assert_has(&code, "no longer has it. #[query(optional)] pub site: String,");
    assert_has(&code, r#"#[query(values = ["name", "age"])]"#);
    assert_has(&code, "no longer has it. pub screen: Field<Box<models::Screen>>,");
    assert_has(&code, "pub struct Screen { pub inches: Field<i64>, }");
    assert_has(&code, r#"pub enum KioskState { Open = "OPEN", Busy = "busy", Shut = "shut", }"#);
    assert_has(&code, r#"pub enum KioskSize { Small = "small", }"#);
    assert_has(&code, r#"#[field(values = ["hello"])] pub note: Field<String>,"#);
    assert_eq!(workspace.notes, [""; 0]);
}

#[test]
fn a_renamed_placeholder_keeps_its_field_and_a_lost_one_keeps_its_route() {
    let mut workspace = Workspace::new();
    let at = |name: &str| json!({format!("/kiosks/{{{name}}}"): get("getKiosk", "Kiosks", json!([parameter("path", name, true)]))});
    workspace.generate(at("kioskId"), kiosk(json!({})));
    let code = workspace.generate(at("id"), kiosk(json!({})));
    assert_has(&code, r#"#[path(name = "id", aliases = ["kioskId"])] pub kiosk_id: String,"#);

    let code = workspace.generate(json!({"/kiosks": get("getKiosk", "Kiosks", json!([]))}), kiosk(json!({})));
    assert_has(&code, r#"path = "/kiosks/{id}", output = models::Kiosk, areas = ["kiosks"], lifecycle = retired,"#);
    assert_has(&code, "pub struct GetKiosk2 {}");
}

#[test]
fn pages_are_picked_by_a_dropped_parameter_only_when_there_is_no_other() {
    let mut workspace = Workspace::new();
    let page = kiosk(json!({"entities": {"type": "array", "items": {"type": "string"}}, "cursor": {"type": "string"}}));
    workspace.generate(kiosks(json!([parameter("query", "pageNumber", false)])), page.clone());
    assert_has(&workspace.generate(kiosks(json!([])), page.clone()), r#"param = "pageNumber", style = number"#);
    let code = workspace.generate(kiosks(json!([parameter("query", "cursor", false)])), page);
    assert_has(&code, r#"param = "cursor", style = cursor"#);
}

#[test]
fn losing_the_code_of_a_dropped_operation_stops_the_generator() {
    let mut workspace = Workspace::new();
    workspace.generate(kiosks(json!([])), kiosk(json!({})));
    fs::remove_dir_all(workspace.root.path().join("areas")).unwrap();
    let error = workspace.plan(&json!({"/booths": get("getBooths", "Booths", json!([]))}), &kiosk(json!({})));
    assert_has(&error.unwrap_err().to_string(), r#"restore the code: ["getKiosks"]"#);
}

/// This fails when the generator writes something that it cannot read back.
#[test]
fn the_committed_areas_survive_a_description_that_drops_everything() {
    let root = repository();
    let mut overrides = Overrides::read(&root.join("generator/overrides.toml")).unwrap();
    let mut lock = crate::lock::Lock::read(&root.join(crate::lock::PATH)).unwrap();
    let before = output::generated(root, "areas").unwrap();
    let merged = Memory::of(&before).unwrap().merge(Spec::default(), &mut overrides.renames, &mut Vec::new());
    let after = crate::emit::workspace(&merged, &overrides, &mut lock, root).unwrap();
    assert_eq!(folded(&after).matches("lifecycle = retired").count(), lock.operations.len());

    let (before, after) = (items(&before), items(&after));
    assert!(before.len() > lock.operations.len() + lock.models.len());
    assert_eq!(before.symmetric_difference(&after).take(4).collect::<Vec<_>>(), [""; 0]);
}

/// Each item after its folder, without its layout or lifecycle. Its file is private, and may change.
fn items(files: &Files) -> BTreeSet<String> {
    let ignored =
        [" ", "\n", ",", "cordboard_registry::", "lifecycle=retired", "lifecycle=preview", "lifecycle=deprecated"];
    let mut items = BTreeSet::new();
    for (path, text) in files {
        for item in text.split("\n\n").filter(|item| item.contains("pub struct") || item.contains("pub enum")) {
            let bare = ignored.iter().fold(item.to_owned(), |item, part| item.replace(part, ""));
            items.insert(format!("{} {bare}", path.parent().unwrap().display()));
        }
    }
    items
}
