//! Tests that a newer description breaks no caller of the code generated from an older one.

use std::path::Path;

use serde_json::{Value, json};

use crate::lock::Lock;
use crate::overrides::Overrides;
use crate::spec::Spec;

fn get(name: &str, tag: &str, parameters: Value) -> Value {
    let reply = json!({"200": {"schema": {"$ref": "#/definitions/Kiosk"}}});
    json!({"get": {"operationId": name, "tags": [tag], "parameters": parameters, "responses": reply}})
}

fn query(name: &str, required: bool) -> Value {
    json!({"name": name, "in": "query", "type": "string", "required": required})
}

/// Every generated file, each after its path, with white space folded.
fn generate(paths: Value, lock: &mut Lock) -> anyhow::Result<String> {
    let folder = tempfile::tempdir()?;
    let description = json!({"definitions": {"Kiosk": {"type": "object"}}}).to_string();
    let mut packed = flate2::read::GzEncoder::new(description.as_bytes(), flate2::Compression::fast());
    std::io::copy(&mut packed, &mut std::fs::File::create(folder.path().join("swagger.json.gz"))?)?;
    std::fs::write(folder.path().join("supplement.json"), json!({"paths": paths}).to_string())?;

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let overrides = Overrides::read(&root.join("generator/overrides.toml"))?;
    let files = crate::emit::workspace(&Spec::read(folder.path())?, &overrides, lock, &root)?;
    let text: String = files.iter().map(|(path, text)| format!("{} {text} ", path.display())).collect();
    Ok(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
fn a_constructor_keeps_its_arguments_when_what_is_required_changes() {
    let mut lock = Lock::default();
    generate(json!({"/kiosks": get("getKiosks", "Kiosks", json!([query("site", true)]))}), &mut lock).unwrap();
    let changed = json!([query("floor", true), query("site", false)]);
    let code = generate(json!({"/kiosks": get("getKiosks", "Booths", changed)}), &mut lock).unwrap();
    assert!(code.contains("{ #[query(optional)] pub site: String, #[query(required)] pub floor: Option<String>, }"));
    assert_eq!(lock.operations["getKiosks"].0, "kiosks", "and its crate, though its tag has changed");
}

#[test]
fn a_model_moves_to_the_shared_crate_and_never_back() {
    let mut lock = Lock::default();
    let kiosks = get("getKiosks", "Kiosks", json!([]));
    generate(json!({"/kiosks": kiosks}), &mut lock).unwrap();
    assert_eq!(lock.models["Kiosk"], "kiosks");
    let code = generate(json!({"/kiosks": kiosks, "/booths": get("getBooths", "Booths", json!([]))}), &mut lock);
    assert!(code.unwrap().contains("pub use cordboard_models::models::*;"));
    let without_model = json!({"get": {"operationId": "getBooths", "tags": ["Booths"]}});
    generate(json!({"/kiosks": kiosks, "/booths": without_model}), &mut lock).unwrap();
    assert_eq!(lock.models["Kiosk"], "models");
}

#[test]
fn losing_an_operation_or_an_argument_stops_the_generator() {
    let mut lock = Lock::default();
    generate(json!({"/kiosks": get("getKiosks", "Kiosks", json!([query("site", true)]))}), &mut lock).unwrap();
    for (name, cause) in [("getBooths", "has dropped them"), ("getKiosks", "has lost `site`")] {
        let error = generate(json!({"/kiosks": get(name, "Kiosks", json!([]))}), &mut lock).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
