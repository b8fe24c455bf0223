//! Plans to keep a kind's objects in line with a sheet.

use axum::extract::{Path, Request, State};
use cordboard_registry::{Json, JsonRef};
use cordboard_runs::{RowReport, Start};
use cordboard_snapshots::{Sync, sheet_operation};

use super::plan::overview;
use super::request::SheetRequest;
use crate::api::plans::held;
use crate::api::rows::{relay, row_json};
use crate::api::state::{Shared, Target};
use crate::lines;
use crate::respond::{Answer, encoded, extended, ok};

/// Gives the same lines as an operation's sheet does.
pub async fn sync(State(server): Shared, Target(org): Target, Path(kind): Path<String>, request: Request) -> Answer {
    let (operation, journals) = (sheet_operation(server.registry(), &kind)?, org.journals()?);
    let (asked, sheet) = SheetRequest::read(request, &org.client, operation.clone().into(), Some(&kind)).await?;
    Ok(lines::respond(move |lines, mut context| async move {
        lines.send("sheet", overview(&operation, &sheet)?).await;
        if !sheet.problems.is_empty() {
            return Ok(());
        }
        let mut sync = Sync::of(&kind, sheet);
        (sync.key, sync.missing, sync.within) = (asked.key, asked.missing, asked.within);
        context.max_changes = asked.max_changes;
        let client = org.client.with_context(context);
        let synced =
            relay(
                &lines,
                |rows| async move { sync.plan(&client, &journals, |report| drop(rows.send(row(&report)))).await },
            );
        let held = held::hold(&server, &org, &synced.await?.plan, Start::Afresh, Vec::new()).await?;
        lines.send("plan", held).await;
        Ok(())
    }))
}

fn row(report: &RowReport) -> Json {
    let row = row_json(report);
    extended(&row, [("label", row.view().at("params.name").map(JsonRef::to_owned).into())])
}

pub async fn sync_places(State(server): Shared, Path(kind): Path<String>) -> Answer {
    ok(&encoded(&cordboard_sheets::read::places(server.registry(), &sheet_operation(server.registry(), &kind)?))?)
}
