use serde_json::{Value, json};

use crate::api::{Security, Spec};

fn read(mut document: Value) -> Spec {
    document["swagger"] = "2.0".into();
    Spec::read(document.to_string().as_bytes()).unwrap()
}

fn model(name: &str) -> Value {
    json!({"$ref": format!("#/definitions/{name}")})
}

#[test]
fn an_operation_inherits_from_its_path_and_the_document() {
    let spec = read(json!({
        "basePath": "/v1/", "produces": ["text/csv"], "security": [{"oauth": ["kiosks"]}],
        "parameters": {"site": {"name": "site", "in": "query", "type": "string"}},
        "paths": {"/kiosks": {
            "parameters": [{"$ref": "#/parameters/site"}, {"name": "Authorization", "in": "header"}],
            "get": {},
            "put": {"security": [], "parameters": [{"name": "site", "in": "query", "required": true}]},
        }},
    }));
    let [get, put] = spec.operations.as_slice() else { panic!("{spec:?}") };
    assert_eq!([&get.name, &get.path, &get.produces[0]], ["getKiosks", "/v1/kiosks", "text/csv"]);
    assert_eq!(get.security.scopes(), ["kiosks"]);
    assert_eq!(put.security, Security::Public);
    let required = [get, put].map(|one| one.parameters.iter().map(|site| site.required).collect::<Vec<_>>());
    assert_eq!(required, [[false], [true]]);
}

#[test]
fn every_object_becomes_a_flat_model_with_a_name_of_its_own() {
    let spec = read(json!({"definitions": {
        "-kiosk": {"type": "object"},
        "Named": {"properties": {"name": {"type": "string"}}},
        "Kiosk": {"allOf": [model("Named"), {"properties": {"size": model("Size"), "screen": {"properties": {"inches": {}}}}}]},
        "Size": {"enum": ["small"]},
    }}));
    assert_eq!(Vec::from_iter(spec.models.keys()), ["Kiosk", "Kiosk2", "KioskScreen", "Named"]);
    let kiosk = &spec.models["Kiosk"];
    assert!(spec.field(kiosk, "name").is_some() && spec.field(kiosk, "screen.inches").is_some());
    assert_eq!(kiosk.properties["size"].words(), ["small"]);
    assert_eq!((kiosk.is_free_form, spec.models["Kiosk2"].is_free_form), (false, true));
}

#[test]
fn a_part_that_cannot_be_read_is_named_and_the_rest_is_kept() {
    let parameters =
        json!([{"name": "photo", "in": "formData"}, {"$ref": "#/parameters/gone"}, {"name": "a", "in": "query"}]);
    let spec = read(json!({
        "paths": {"/kiosks": {"get": {}, "post": {"parameters": parameters}}},
        "definitions": {"Kiosk": {"properties": {"twin": model("Gone")}}},
    }));
    let [get, post] = spec.operations.as_slice() else { panic!("{spec:?}") };
    assert!(get.problems.is_empty() && post.has_query("a") && spec.models["Kiosk"].properties["twin"].is_opaque());
    assert_eq!(
        post.problems,
        [r#""photo" is formData, and only a JSON body can be sent"#, r##""#/parameters/gone" leads nowhere"##]
    );
    assert_eq!(spec.problems, [r##"in Kiosk.twin: "#/definitions/Gone" leads nowhere"##]);
}

#[test]
fn no_prose_is_left_once_it_is_removed() {
    let text = json!({"type": "string", "description": "Prose."});
    let list = json!({"type": "array", "description": "Prose.", "items": text});
    let mut spec = read(json!({
        "paths": {"/kiosks": {"get": {
            "summary": "Prose.", "description": "Prose.", "responses": {"200": {"schema": list}},
            "parameters": [{"name": "a", "in": "query", "description": "Prose."}],
        }}},
        "definitions": {"Kiosk": {"description": "Prose.", "properties": {"tags": {"additionalProperties": list}}}},
    }));
    assert_eq!(format!("{spec:?}").matches("Prose.").count(), 8);
    spec.remove_prose();
    assert!(!format!("{spec:?}").contains("Prose."));
}

#[test]
fn a_supplement_adds_operations_parameters_and_former_names() {
    let query = |name: &str| json!([{"name": name, "in": "query"}]);
    let mut spec =
        read(json!({"paths": {"/kiosks": {"get": {"operationId": "getKiosks", "parameters": query("site")}}}}));
    let supplement = json!({
        "paths": {"/booths": {"get": {"operationId": "getBooths", "x-lifecycle": "retired"}}},
        "x-operation-aliases": {"getKiosks0": "getKiosks"},
        "x-newer-parameters": {"getKiosks": query("floor")},
        "x-changed-since-2021": {"getKiosks": {"formerParameters": query("sort"), "parameterAliases": {"place": "site"}}},
    });
    spec.add_supplement(supplement.to_string().as_bytes()).unwrap();
    let [booths, kiosks] = spec.operations.as_slice() else { panic!("{spec:?}") };
    assert_eq!(booths.lifecycle.as_deref(), Some("retired"));
    assert_eq!(kiosks.aliases, ["getKiosks0"]);
    assert_eq!(Vec::from_iter(kiosks.parameters.iter().map(|parameter| parameter.key())), ["site", "floor", "sort"]);
    assert_eq!(kiosks.parameters[0].former_names, ["place"]);
}
