//! Plans a sheet.

use std::collections::HashMap;

use axum::extract::{Path, Request, State};
use cordboard_executor::Error;
use cordboard_registry::{Descriptor, Effect, Json, JsonRef};
use cordboard_runs::{Bulk, RowOutcome, RowReport};
use cordboard_sheets::Row;
use cordboard_sheets::read::Sheet;

use super::request::SheetRequest;
use crate::api::plans::held;
use crate::api::rows::{relay, row_json};
use crate::api::state::{Shared, Target};
use crate::respond::{Answer, encoded, extended};
use crate::{advice, lines};

/// Nobody reads more, and the count is given.
const MOST_PROBLEMS: usize = 1000;
const MOST_LABEL_PARTS: usize = 3;
const LONGEST_LABEL_PART: usize = 80;

/// Gives lines: the `sheet` as it was read, and unless that has problems its `rows`, and then the `plan`.
pub async fn plan(State(server): Shared, Target(org): Target, Path(name): Path<String>, request: Request) -> Answer {
    let (descriptor, journals) = (server.offered(&name)?, org.journals()?);
    let (asked, mut sheet) = SheetRequest::read(request, &org.client, descriptor.clone(), None).await?;
    Ok(lines::respond(move |lines, mut context| async move {
        lines.send("sheet", overview(&descriptor, &sheet)?).await;
        if !sheet.problems.is_empty() {
            return Ok(());
        }
        let labels: HashMap<u64, String> = sheet.rows.iter().map(|row| (row.number, label(&descriptor, row))).collect();
        let (mut bulk, start) = (Bulk::new(&descriptor.name, std::mem::take(&mut sheet.rows)), asked.start());
        (bulk.start, bulk.replace, bulk.source) = (start, asked.replace, asked.source);
        bulk.allow_unknown_keys = asked.allow_unknown_keys;
        bulk.stop = context.cancellation.clone().unwrap_or_default();
        context.max_changes = asked.max_changes;
        let client = org.client.with_context(context);
        let plan = relay(&lines, |rows| async move {
            let report = |report: RowReport| drop(rows.send(row(&sheet, labels.get(&report.row), &report)));
            bulk.plan(&client, &journals, report).await
        });
        let held = held::hold(&server, &org, &plan.await?, start, Vec::new()).await?;
        lines.send("plan", held).await;
        Ok(())
    }))
}

fn has_writes(descriptor: &Descriptor, sheet: &Sheet) -> bool {
    sheet.rows.iter().any(|row| descriptor.effect_of(&row.params) != Effect::Read)
}

pub fn overview(descriptor: &Descriptor, sheet: &Sheet) -> Result<Json, Error> {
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

fn row(sheet: &Sheet, label: Option<&String>, report: &RowReport) -> Json {
    extended(&row_json(report), [("label", label.into()), ("message", in_words(sheet, report).into())])
}
