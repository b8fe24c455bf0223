//! Makes a plan, and sends no write.

use axum::extract::{Request, State};
use axum::http::StatusCode;
use cordboard_executor::{CancellationToken, Error};
use cordboard_registry::{Json, JsonError};
use cordboard_runs::{RowOutcome, RowReport, Start, Step};

use super::held;
use super::request::{Change, PlanRequest};
use crate::advice::error_json;
use crate::api::notices::Notices;
use crate::api::request::read_body;
use crate::api::rows::{relay, row_json};
use crate::api::state::{Server, Shared, Target};
use crate::lines;
use crate::respond::{Answer, Failure, extended, json, status_of};

async fn read(server: &Server, request: Request) -> Result<(PlanRequest, Start), Failure> {
    let body = read_body(request, format!("the request {}", JsonError::TooLarge)).await?;
    let asked = PlanRequest::read(&body, server.registry())?;
    let start = if asked.resumes() { Start::Resume } else { Start::Afresh };
    Ok((asked, start))
}

pub async fn make(State(server): Shared, Target(org): Target, request: Request) -> Answer {
    let (asked, start) = read(&server, request).await?;
    let (is_call, notices) = (matches!(asked.change, Change::Call(_)), Notices::default());
    let (mut rows, mut writes, mut obstacle) = (Vec::new(), Vec::new(), None);
    let report = |row: RowReport| {
        obstacle = obstacle.take().or_else(|| obstacle_in(&row, is_call));
        rows.push(row_json(&row));
        if start != Start::Resume || row.outcome == RowOutcome::Planned {
            writes.extend(row.steps.iter().map(Step::to_json));
        }
    };
    let journals = server.with_run(&org, asked.undoes()).journals()?;
    let plan = asked.plan(&notices.observe(&org.client), &journals, CancellationToken::new(), report).await?;
    let details = [("rows", rows.into()), ("warnings", notices.warnings().into())];
    if let Some(error) = obstacle {
        return Ok(json(status_of(&error), &Json::object([("error", error_json(&error))].into_iter().chain(details))));
    }
    let held = held::hold(&server, &org, &plan, start, notices.warnings()).await?;
    Ok(json(StatusCode::OK, &extended(&held, [("writes", writes.into())].into_iter().chain(details))))
}

/// What makes the whole plan useless: a refused row holds back all the others, and one call has no others.
fn obstacle_in(row: &RowReport, is_call: bool) -> Option<Error> {
    match row.outcome {
        RowOutcome::Refused | RowOutcome::Failed if is_call => row.error.clone(),
        RowOutcome::Refused => Some(row.error.clone()?.during(format!("row {}", row.row))),
        _ => None,
    }
}

/// For the page, which shows a long plan's progress: lines of `rows`, and then the `plan`.
pub async fn make_in_lines(State(server): Shared, Target(org): Target, request: Request) -> Answer {
    let (asked, start) = read(&server, request).await?;
    let journals = server.with_run(&org, asked.undoes()).journals()?;
    Ok(lines::respond(move |lines, context| async move {
        let (stop, client) = (context.cancellation.clone().unwrap_or_default(), org.client.with_context(context));
        let plan = relay(&lines, |rows| async move {
            asked.plan(&client, &journals, stop, |row| drop(rows.send(row_json(&row)))).await
        });
        let held = held::hold(&server, &org, &plan.await?, start, Vec::new()).await?;
        lines.send("plan", held).await;
        Ok(())
    }))
}
