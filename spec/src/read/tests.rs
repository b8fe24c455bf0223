use cordboard_registry::{Scheme, Style};
use serde_json::{Value, json};

use crate::api::{Security, Spec};
use crate::infer::service_paging;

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
        json!([{"name": "photo", "in": "pocket"}, {"$ref": "#/parameters/gone"}, {"name": "a", "in": "query"}]);
    let spec = read(json!({
        "paths": {"/kiosks": {"get": {}, "post": {"parameters": parameters}}},
        "definitions": {"Kiosk": {"properties": {"twin": model("Gone")}}},
    }));
    let [get, post] = spec.operations.as_slice() else { panic!("{spec:?}") };
    assert!(get.problems.is_empty() && post.has_query("a") && spec.models["Kiosk"].properties["twin"].is_opaque());
    assert_eq!(
        post.problems,
        [
            r#""photo" is in "pocket", and not in the path, query, header or body"#,
            r##""#/parameters/gone" leads nowhere"##
        ]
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

#[test]
fn choices_keep_what_they_have_in_common() {
    let pet = |kind: &str, own: &str| json!({"required": [own], "properties": {"kind": {"const": kind}, own: {"type": "integer"}}});
    let spec = read(json!({"definitions": {
        "Pet": {"oneOf": [pet("cat", "lives"), pet("dog", "tricks")]},
        "Owner": {"properties": {
            "pet": {"anyOf": [model("Pet"), {"type": "null"}]},
            "petOrId": {"oneOf": [model("Pet"), {"type": "string"}]},
            "weight": {"oneOf": [{"type": "integer"}, {"type": "number"}]},
            "self": {"oneOf": [{"$ref": "#/definitions/Owner/properties/self"}, {"type": "string"}]},
        }},
    }}));
    let (pet, owner) = (&spec.models["Pet"], &spec.models["Owner"].properties);
    assert_eq!(Vec::from_iter(pet.properties.keys()), ["kind", "lives", "tricks"]);
    assert!(pet.required.is_empty());
    assert_eq!(pet.properties["kind"].words(), ["cat", "dog"]);
    assert_eq!(owner["pet"].model(), Some("Pet"));
    assert!(owner["petOrId"].is_opaque() && owner["self"].is_opaque() && owner["weight"].is("number"));
}

#[test]
fn form_parameters_become_one_body() {
    let field = |name: &str, kind: &str| json!({"name": name, "in": "formData", "type": kind, "required": true});
    let spec = read(json!({
        "host": "kiosks.invalid", "securityDefinitions": {"key": {"type": "apiKey", "in": "query", "name": "k"}},
        "paths": {"/kiosks": {
            "post": {"parameters": [field("name", "string"), field("tags", "array")]},
            "put": {"parameters": [field("photo", "file")]},
        }},
    }));
    let [post, put] = spec.operations.as_slice() else { panic!("{spec:?}") };
    assert_eq!([&post.consumes[0], &put.consumes[0]], ["application/x-www-form-urlencoded", "multipart/form-data"]);
    assert_eq!(spec.resolve(post.body().unwrap()).required, ["name", "tags"]);
    assert_eq!(post.parameters[0].field_styles, [("tags".to_owned(), Style::Comma)]);
    assert_eq!(
        (spec.service.url.as_deref(), spec.service.scheme),
        (Some("https://kiosks.invalid"), Scheme::Query("k".into()))
    );
}

#[test]
fn a_services_paging_is_told_from_its_names() {
    let (text, number, list) = (json!({"type": "string"}), json!({"type": "integer"}), json!({"type": "array"}));
    for (key, parameter, reply, expected) in [
        ("page", &number, json!({"kiosks": list, "tags": list, "total_pages": number}), "number page kiosks 1"),
        ("page", &json!({"type": "integer", "default": 0}), json!({"content": list}), "number page content 0"),
        ("skip", &number, json!({"value": list}), "index skip value 0"),
        ("startIndex", &number, json!({"Resources": list}), "index startIndex Resources 1"),
        ("pageToken", &text, json!({"items": list, "nextPageToken": text}), "cursor pageToken items 1"),
        ("PageToken", &text, json!({"kiosks": list, "next_page_uri": text}), "link  kiosks 1"),
        ("cursor", &text, json!({"items": list}), ""),
        ("page", &number, json!({"cats": list, "dogs": list}), ""),
    ] {
        let parameters = json!([{"name": key, "in": "query", "schema": parameter}]);
        let get = json!({"parameters": parameters, "responses": {"200": {"schema": {"properties": reply}}}});
        let spec = read(json!({"paths": {"/kiosks": {"get": get}}}));
        let found = service_paging(&spec, &spec.operations[0]);
        let found = found.map(|own| format!("{} {} {} {}", own.style, own.param, own.items, u8::from(!own.from_zero)));
        assert_eq!(found.unwrap_or_default(), expected);
    }
}
