//! Plans a sheet, and applies it.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Path, Request, State};
use cordboard_executor::Error;
use cordboard_registry::{Descriptor, Effect, Json, JsonRef};
use cordboard_runs::{Bulk, Journals, RowOutcome, RowReport, Step};
use cordboard_sheets::Row;
use cordboard_sheets::read::Sheet;

use super::entries::relay;
use super::request::SheetRequest;
use super::ticket;
use crate::api::state::{Shared, Target};
use crate::orgs::Org;
use crate::respond::{Answer, encoded};
use crate::{advice, blocking, lines};

/// Nobody reads more, and the count is given.
const MOST_PROBLEMS: usize = 1000;
const MOST_LABEL_PARTS: usize = 3;
const LONGEST_LABEL_PART: usize = 80;

pub async fn plan(State(server): Shared, Target(org): Target, Path(name): Path<String>, request: Request) -> Answer {
    let descriptor = server.offered(&name)?;
    let (asked, sheet) = SheetRequest::read(request, server.registry(), descriptor.clone()).await?;
    run(&org, descriptor, asked, sheet, true)
}

pub async fn apply(State(server): Shared, Target(org): Target, Path(name): Path<String>, request: Request) -> Answer {
    let descriptor = server.offered(&name)?;
    let (asked, sheet) = SheetRequest::read(request, server.registry(), descriptor.clone()).await?;
    if let Some(problem) = sheet.problems.first() {
        return Err(
            Error::refused(format!("nothing was sent, since the sheet has problems. The first: {problem}")).into()
        );
    }
    if has_writes(&descriptor, &sheet) {
        let (folder, ticket) = (org.journal_folder()?.to_owned(), asked.ticket.clone());
        blocking::spawn(move || ticket::spend(&folder, &ticket)).await?;
    }
    run(&org, descriptor, asked, sheet, false)
}

fn has_writes(descriptor: &Descriptor, sheet: &Sheet) -> bool {
    sheet.rows.iter().any(|row| descriptor.effect_of(&row.params) != Effect::Read)
}

fn run(org: &Org, descriptor: Arc<Descriptor>, asked: SheetRequest, mut sheet: Sheet, is_plan: bool) -> Answer {
    let (journals, client) = (Journals::at(org.journal_folder()?), org.client.clone());
    Ok(lines::respond(move |lines, context| async move {
        lines.send("sheet", overview(&descriptor, &sheet)?).await;
        if !sheet.problems.is_empty() {
            return Ok(());
        }
        let labels: HashMap<u64, String> = sheet.rows.iter().map(|row| (row.number, label(&descriptor, row))).collect();
        let mut bulk = Bulk::new(&descriptor.name, std::mem::take(&mut sheet.rows));
        (bulk.start, bulk.replace, bulk.source) = (asked.start(), asked.replace, asked.source);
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
    let listed: Vec<_> = sheet.problems.iter().take(MOST_PROBLEMS).cloned().map(advice::for_problem).collect();
    Ok(Json::object([
        ("columns", encoded(&sheet.columns)?),
        ("rows", sheet.rows.len().into()),
        ("hasWrites", has_writes(descriptor, sheet).into()),
        ("problems", encoded(&listed)?),
        ("problemCount", sheet.problems.len().into()),
        ("notes", Json::array(sheet.notes.iter().map(|note| &note.message))),
    ]))
}

/// The first few things that a row says, as it says them. A report has only ids where the row had names.
fn label(descriptor: &Descriptor, row: &Row) -> String {
    fn gather(value: JsonRef<'_>, texts: &mut Vec<String>) {
        texts.extend(value.as_str().map(|text| bare(&text).chars().take(LONGEST_LABEL_PART).collect()));
        let members = value.members().unwrap_or_default().into_iter().map(|(_, member)| member);
        for inner in members.chain(value.items().unwrap_or_default()) {
            if texts.len() < MOST_LABEL_PARTS {
                gather(inner, texts);
            }
        }
    }
    let mut texts = Vec::new();
    let params = descriptor.redact(&row.params);
    // In the operation's order, which has the object before the body.
    let given = descriptor.params.iter().filter_map(|param| params.get(&param.key));
    given.for_each(|value| gather(value.view(), &mut texts));
    texts.truncate(MOST_LABEL_PARTS);
    texts.join(", ")
}

fn bare(text: &str) -> &str {
    ["name:", "email:", "id:"].iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text)
}

/// A look-up's refusal starts with the place that it was for, which the user knows by its header.
fn in_words(sheet: &Sheet, report: &RowReport) -> Option<String> {
    let message = report.error.clone()?.with_advice(advice::for_remedy).to_string();
    let of_column = message
        .split_once('=')
        .filter(|_| report.outcome == RowOutcome::Refused)
        .and_then(|(place, rest)| Some(format!("column \"{}\", {}", sheet.column_of(place)?, bare(rest))));
    Some(of_column.unwrap_or(message))
}

fn entry(sheet: &Sheet, label: Option<&String>, report: RowReport) -> Json {
    let message = in_words(sheet, &report);
    let members = [
        ("row", Some(report.row.into())),
        ("label", label.map(Json::from)),
        ("outcome", Json::encode(&report.outcome).ok()),
        ("writes", Some(Json::array(report.steps.iter().map(Step::to_json)))),
        ("message", message.map(Json::from)),
        ("body", report.body),
    ];
    Json::object(members.into_iter().filter_map(|(key, value)| Some((key, value?))))
}
