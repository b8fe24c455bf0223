//! Plans a sheet, and applies it.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Path, Request, State};
use cordboard_executor::Error;
use cordboard_registry::{Descriptor, Effect, Json, JsonRef, Refusal};
use cordboard_sheets::read::Sheet;
use cordboard_sheets::{Bulk, Journals, Row, RowReport};

use super::entries::relay;
use super::order::Order;
use super::{aside, encoded, journal_folder, ticket};
use crate::api::{Shared, Target};
use crate::lines;
use crate::orgs::Org;
use crate::respond::Answer;

/// Nobody reads more, and the count is given.
const MOST_PROBLEMS: usize = 1000;
const MOST_LABEL_PARTS: usize = 3;
const LONGEST_LABEL_PART: usize = 80;

pub async fn plan(State(server): Shared, Target(org): Target, Path(name): Path<String>, request: Request) -> Answer {
    let descriptor = server.offered(&name)?;
    let (order, sheet) = Order::read(request, descriptor.clone()).await?;
    run(&org, descriptor, order, sheet, true)
}

pub async fn apply(State(server): Shared, Target(org): Target, Path(name): Path<String>, request: Request) -> Answer {
    let descriptor = server.offered(&name)?;
    let (order, sheet) = Order::read(request, descriptor.clone()).await?;
    if let Some(problem) = sheet.problems.first() {
        return Err(
            Error::refused(format!("nothing was sent, since the sheet has problems. The first: {problem}")).into()
        );
    }
    if has_writes(&descriptor, &sheet) {
        let (folder, ticket) = (journal_folder(&org)?.to_owned(), order.ticket.clone());
        aside(move || ticket::spend(&folder, &ticket)).await?;
    }
    run(&org, descriptor, order, sheet, false)
}

fn has_writes(descriptor: &Descriptor, sheet: &Sheet) -> bool {
    sheet.rows.iter().any(|row| descriptor.effect_of(&row.params) != Effect::Read)
}

fn run(org: &Org, descriptor: Arc<Descriptor>, order: Order, mut sheet: Sheet, is_plan: bool) -> Answer {
    let (journals, client) = (Journals::at(journal_folder(org)?), org.client.clone());
    Ok(lines::respond(move |lines, context| async move {
        lines.send("sheet", overview(&descriptor, &sheet)?).await;
        if !sheet.problems.is_empty() {
            return Ok(());
        }
        let labels: HashMap<u64, String> = sheet.rows.iter().map(|row| (row.number, label(&descriptor, row))).collect();
        let mut bulk = Bulk::new(&descriptor.name, std::mem::take(&mut sheet.rows));
        (bulk.start, bulk.replace, bulk.source) = (order.start(), order.replace, order.source);
        bulk.stop = context.cancellation.clone().unwrap_or_default();
        let client = client.with_context(context);
        let totals = relay(&lines, |entries| async move {
            let report = |report: RowReport| drop(entries.send(entry(&sheet, labels.get(&report.row), report)));
            if is_plan {
                bulk.plan(&client, &journals, report).await
            } else {
                bulk.apply(&client, &journals, report).await
            }
        });
        let totals = totals.await?;
        lines.send("totals", encoded(&totals)?).await;
        if is_plan {
            lines.send("ticket", ticket::issue()?.into()).await;
        }
        Ok(())
    }))
}

fn overview(descriptor: &Descriptor, sheet: &Sheet) -> Result<Json, Error> {
    let listed = &sheet.problems[..sheet.problems.len().min(MOST_PROBLEMS)];
    Ok(Json::object([
        ("columns", encoded(&sheet.columns)?),
        ("rows", sheet.rows.len().into()),
        ("hasWrites", has_writes(descriptor, sheet).into()),
        ("problems", encoded(&listed)?),
        ("problemCount", sheet.problems.len().into()),
        ("notes", encoded(&sheet.notes)?),
    ]))
}

/// The first few things that a row says, as it says them. A report has only ids where the row had names.
fn label(descriptor: &Descriptor, row: &Row) -> String {
    let params = descriptor.redact(&row.params);
    let own = params.iter().map(|(_, value)| value.view());
    let in_body = params.get("body").and_then(|body| body.view().members()).unwrap_or_default();
    let texts = own.chain(in_body.iter().map(|(_, value)| *value)).filter_map(JsonRef::as_str);
    let bare = |text: &str| -> String {
        let bare = ["name:", "email:", "id:"].iter().find_map(|prefix| text.strip_prefix(prefix));
        bare.unwrap_or(text).chars().take(LONGEST_LABEL_PART).collect()
    };
    texts.take(MOST_LABEL_PARTS).map(|text| bare(&text)).collect::<Vec<_>>().join(", ")
}

fn entry(sheet: &Sheet, label: Option<&String>, report: RowReport) -> Json {
    let message = report.error.map(|error| match error.refusal() {
        Some(Refusal::InvalidParameter { name, problem, .. }) if let Some(column) = sheet.column_of(name) => {
            format!("column \"{column}\" {problem}")
        }
        _ => error.to_string(),
    });
    let members = [
        ("row", Some(report.row.into())),
        ("label", label.map(Json::from)),
        ("outcome", Json::encode(&report.outcome).ok()),
        ("writes", Json::encode(&report.writes).ok()),
        ("message", message.map(Json::from)),
        ("body", report.body),
    ];
    Json::object(members.into_iter().filter_map(|(key, value)| Some((key, value?))))
}
