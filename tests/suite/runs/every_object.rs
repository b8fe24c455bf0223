//! Creates, edits and undoes an object of every top-level collection that the sandbox keeps.

use cordboard::registry::{Descriptor, Effect, Property, ShapeKind};
use cordboard::{Call, Client, Connection, Credentials, Params, Registry};
use cordboard_runs::{Bulk, Journals, RowOutcome, Undo, UndoOutcome};
use cordboard_sandbox::{Options, Sandbox};
use cordboard_sheets::Row;
use http::Method;
use http_body_util::BodyExt;
use serde_json::{Value, json};
use tower::ServiceExt;

use super::substance;

async fn sample(sandbox: &Sandbox, operation: &str) -> Params {
    let request = http::Request::post(format!("/sandbox/samples/{operation}"))
        .header("authorization", "Bearer sandbox")
        .body(axum::body::Body::from("{}"))
        .unwrap();
    let bytes = sandbox.router().oneshot(request).await.unwrap().into_body().collect().await.unwrap().to_bytes();
    Params::encode(&serde_json::from_slice::<Value>(&bytes).unwrap()["params"]).unwrap()
}

async fn undo(client: &Client, journals: &Journals, run: Option<String>) -> Result<(), String> {
    let mut reports = Vec::new();
    Undo::of(run.as_deref()).apply(client, journals, |report| reports.push(report)).await.unwrap();
    reports
        .iter()
        .find(|report| report.outcome != UndoOutcome::Undone)
        .map_or(Ok(()), |report| Err(format!("{report:?}")))
}

/// `None` if the edit has no text field to try, needs `--replace`, or requires a field that the object lacks.
async fn edit_and_undo(
    client: &Client,
    journals: &Journals,
    edit: &Descriptor,
    reader: &Descriptor,
    id: &Value,
) -> Option<Result<(), String>> {
    let is_text = |name: &&str| {
        [&edit.body().unwrap().shape, reader.output.as_ref().unwrap()]
            .iter()
            .all(|shape| shape.property(name).is_some_and(|field| matches!(field.shape.kind, ShapeKind::Text)))
            && !edit.body().unwrap().shape.property(name).unwrap().read_only
    };
    let field = edit.body().and(["description", "name"].into_iter().find(is_text))?;
    let of = |operation: &Descriptor| Params::new().with(&operation.params[0].key, id);
    let read = async || substance(client.call(&reader.name, of(reader)).await.unwrap().decode().unwrap());
    let before = read().await;
    let is_lacking = |field: &&Property| field.required && !field.read_only && before.get(&field.name).is_none();
    if edit.body()?.shape.properties().iter().filter(is_lacking).any(|lacking| lacking.name != "version") {
        return None;
    }
    let bulk = Bulk::new(&edit.name, vec![Row::new(2, of(edit).with("body", json!({field: "Edited"})))]);
    let mut rows = Vec::new();
    let totals = bulk.apply(client, journals, |row| rows.push(row)).await.ok()?;
    let mut expected = before.clone();
    expected[field] = "Edited".into();
    Some(
        async {
            let after = read().await;
            if rows[0].outcome != RowOutcome::Applied || after != expected {
                return Err(format!("{:?} left {after}, not {expected}", rows[0].error));
            }
            undo(client, journals, totals.run).await?;
            let after = read().await;
            if after == before { Ok(()) } else { Err(format!("undoing left {after}, not {before}")) }
        }
        .await,
    )
}

#[tokio::test]
#[ignore = "write rules"]
async fn a_one_cell_edit_changes_one_field_and_undoing_leaves_nothing() {
    let registry = Registry::linked().unwrap();
    let sandbox = Sandbox::new(registry.clone(), Options::default()).unwrap();
    let connection = Connection::at("http://localhost", Credentials::access_token("sandbox"));
    let client = Client::builder(connection).with_transport(sandbox.service()).build().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let journals = Journals::at(folder.path());
    let (mut creations, mut edits, mut faults) = (0, 0, Vec::new());
    let is_creation = |create: &&std::sync::Arc<Descriptor>| {
        create.method == Some(Method::POST)
            && !create.path.contains('{')
            && create.effect == Effect::Write
            && sandbox.is_stateful(&create.name)
    };
    for create in registry.all().iter().filter(is_creation) {
        let at = |method: Method| {
            registry
                .at_route(&method, &format!("{}/{{id}}", create.path))
                .filter(|found| sandbox.is_stateful(&found.name))
        };
        let params = sample(&sandbox, &create.name).await;
        let plan = cordboard_runs::preview(&client, Call::new(&create.name, params.clone())).await.unwrap();
        let made = journals.execute(&client, Call::new(&create.name, params)).await;
        let (Some(reader), Ok(reply)) = (at(Method::GET), made.outcome) else { continue };
        let id = reply.decode::<Value>().unwrap()["id"].take();
        for edit in [Method::PUT, Method::PATCH].into_iter().filter_map(at).filter(|_| id.is_string()) {
            let Some(outcome) = edit_and_undo(&client, &journals, &edit, &reader, &id).await else { continue };
            edits += 1;
            faults.extend(outcome.err().map(|fault| format!("{}: {fault}", edit.name)));
        }
        if plan.writes[0].irreversible.is_none() && at(Method::DELETE).is_some() {
            creations += 1;
            faults.extend(
                undo(&client, &journals, made.run).await.err().map(|fault| format!("{}: {fault}", create.name)),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(creations > 100 && edits > 100, "{creations} creations and {edits} edits");
    println!("{creations} creations and {edits} edits");
}
