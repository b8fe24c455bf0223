//! The generator as a plugin author runs it. `tests/plugin`, at the top, compiles and runs what it writes.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const LOCKERS: &str = include_str!("lockers.json");
const ROOT: &str = "//! Lockers.\n";

struct Crate(TempDir);

impl Crate {
    fn new() -> Self {
        let made = Self(TempDir::new().unwrap());
        made.write("Cargo.toml", "[package]\nname = \"parcel-depot\"\n");
        made.write("src/lib.rs", ROOT);
        made
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// What the generator said, as an error if it failed.
    fn generate(&self, description: impl AsRef<[u8]>, flags: &[&str]) -> Result<String, String> {
        self.write("api.json", description);
        let mut generator = Command::new(env!("CARGO_BIN_EXE_cordboard-generator"));
        let output = generator.args(["api.json", "--into", "."]).args(flags).current_dir(&self.0).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        if output.status.success() { Ok(said) } else { Err(said) }
    }

    /// Every source file, with white space folded.
    fn code(&self) -> String {
        fn below(path: &Path) -> Vec<String> {
            let Ok(entries) = fs::read_dir(path) else { return vec![fs::read_to_string(path).unwrap()] };
            entries.flat_map(|entry| below(&entry.unwrap().path())).collect()
        }
        let mut files = below(&self.0.path().join("src"));
        files.sort();
        files.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn with_paths(paths: Value) -> String {
    json!({"swagger": "2.0", "paths": paths}).to_string()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected `{part}` in: {text}");
}

#[test]
fn reads_a_description_as_people_write_them() {
    let plugin = Crate::new();
    let said = plugin.generate(LOCKERS, &[]).unwrap();
    assert_has(&said, "the name deleteUser is taken, so yours is parcelDepotDeleteUser");
    assert_has(&said, "not to https://lockers.example.com");
    let code = plugin.code();
    for part in [
        "//! Lockers. pub mod generated;",
        "/// Find lockers, even in Zürich.",
        r#"path = "/api/v2/depot/lockers", output = models::PageLocker, aliases = ["list-lockers"], paging("#,
        "pub struct ListLockers { #[query(default = 1, minimum = 1)] pub page_number: Option<i64>, \
         /// (Separate the values with commas.) #[query] pub sizes: Option<String>, \
         #[query] pub site: Option<Vec<String>>, }",
        "pub struct GetLockersByLockerId {",
        "pub locker_id: String,",
        "pub x_depot: String, #[body] pub body: Option<Payload<models::LockersRenameBody>>,",
        r#"path = "/api/v2/depot/", output = models::Counted, auth = none)]"#,
        r#"lifecycle = deprecated, scopes = ["couriers"])]"#,
        "pub struct Locker { #[field(read_only)] pub id: Field<String>,",
        "pub address: Field<Box<models::NamedAddress>>,",
        "/// The next one. pub neighbour: Field<Box<models::Locker>>,",
        "pub struct LockerDoorsItem { #[field(required)] pub open: Field<bool>, }",
        r#"pub enum LockerOrder { Name = "name", MinusName = "-name", V = "", }"#,
        "#[field(minimum = -0.5, maximum = 2)] pub depth: Field<Decimal>,",
        "pub labels: Field<Map<String>>,",
        "pub nest: Field<Vec<Json>>,",
    ] {
        assert_has(&code, part);
    }
    assert_eq!(code.matches("auth = ").count(), 1, "the others take the platform's token");
    plugin.generate(LOCKERS, &["--check"]).unwrap();
}

#[test]
fn reads_the_file_however_it_was_saved() {
    let plugin = Crate::new();
    plugin.generate(LOCKERS, &[]).unwrap();
    let marked = format!("\u{feff}{}", LOCKERS.replace('\n', "\r\n"));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [marked.into_bytes(), utf16] {
        plugin.generate(saved, &["--check"]).unwrap();
    }
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_the_cause_and_changes_nothing() {
    let taking = |parameter: Value| with_paths(json!({"/a": {"post": {"parameters": [parameter]}}}));
    let circle = json!({"swagger": "2.0", "paths": {"/a": {"$ref": "#/paths/~1a"}}});
    let plugin = Crate::new();
    for (description, cause) in [
        (String::new(), "it is empty"),
        ("swagger: '1.2'\n".into(), "not Swagger 2.0 or OpenAPI 3"),
        ("{\n\"swagger\": ".into(), "line 2"),
        (r#"{"openapi": "3.1.0"}"#.into(), "no operation"),
        (circle.to_string(), "in a circle"),
        (taking(json!({"$ref": "common.json#/page"})), r#"POST /a: "common.json#/page" is in another file"#),
        (with_paths(json!({"/a/{id": {"get": {}}})), "braces"),
    ] {
        assert_has(&plugin.generate(description, &[]).unwrap_err(), cause);
        assert_eq!(plugin.code(), ROOT.trim());
    }
}

#[test]
fn what_cannot_be_declared_is_named_and_left_out() {
    let plugin = Crate::new();
    let broken = json!({"parameters": [{"$ref": "#/parameters/gone"}]});
    let description = with_paths(json!({"/photos": {"post": broken, "get": {}}}));
    assert_has(&plugin.generate(&description, &[]).unwrap(), "left out POST /photos");
    assert_has(&plugin.generate(&description, &["--skip-unsupported"]).unwrap(), "left out 1 of the operations");
    assert_has(&plugin.code(), "pub struct GetPhotos {}");
    assert!(!plugin.code().contains("PostPhotos"));
}

#[test]
fn a_service_is_declared_and_stays_one_without_the_flag() {
    let (plugin, description) = (Crate::new(), include_str!("../../tests/suite/services/desk.yaml"));
    plugin.write("src/lib.rs", "area!(\"desk\", \"Desk\");\n");
    plugin.generate(description, &["--service"]).unwrap();
    for part in [
        r#"area!("desk", "Desk", generated::service());"#,
        r#".with_url("https://acme.desk.invalid"); service.base_path = "/api/v2".into();"#,
        r#"path = "/tickets/{ticket_id}.json""#,
        r#"paging(item = models::Ticket, items = ".", style = link)"#,
        "#[query(style = comma)] pub tags: Option<Vec<String>>,",
    ] {
        assert_has(&plugin.code(), part);
    }
    plugin.generate(description, &["--check"]).unwrap();
}

#[test]
fn the_authors_own_file_is_never_overwritten() {
    let plugin = Crate::new();
    plugin.write("src/generated/mod.rs", "// Mine.");
    assert_has(&plugin.generate(LOCKERS, &[]).unwrap_err(), "the generator did not write it");
    assert_eq!(plugin.code(), "// Mine. //! Lockers.");
}

#[test]
fn overrides_say_what_the_description_cannot() {
    let plugin = Crate::new();
    let search = json!({"post": {"parameters": [{"name": "pageNumber", "in": "query", "type": "integer"}]}});
    let description = with_paths(json!({"/finds": search}));
    assert_has(&plugin.generate(&description, &[]).unwrap(), "left as a plain call: postFinds takes `pageNumber`");
    let paging = r#"postFinds = { style = "number", param = "pageNumber", items = "hits" }"#;
    plugin.write("overrides.toml", format!("[effects]\nqueries = [\"postFinds\"]\n[paging]\n{paging}"));
    plugin.generate(&description, &[]).unwrap();
    assert_has(&plugin.code(), r#"effect = read, resend_safe = true, paging(items = "hits""#);
}

#[test]
fn the_code_does_not_depend_on_what_was_generated_before() {
    let later = with_paths(json!({"/lockers": {"get": {"operationId": "list-lockers"}}}));
    let (regenerated, fresh) = (Crate::new(), Crate::new());
    regenerated.generate(LOCKERS, &[]).unwrap();
    assert_has(&regenerated.generate(&later, &["--check"]).unwrap_err(), "generated files are stale");
    regenerated.generate(&later, &[]).unwrap();
    fresh.generate(&later, &[]).unwrap();
    assert_has(&fresh.code(), "pub struct ListLockers {}");
    assert_eq!(regenerated.code(), fresh.code());
}
