//! Sheets to download, and what the page needs to take one in.

use std::io;

use axum::body::Bytes;
use axum::extract::{Path, Query, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use cordboard_executor::internal::{for_columns, hiding_defaults, names_a_page, takes_every_page};
use cordboard_executor::{Call, Error, ErrorKind};
use cordboard_registry::{Json, JsonRef, MAX_INPUT_BYTES, Params};
use cordboard_sheets::read::{Options, as_csv};
use cordboard_sheets::write::{Export, Format, parent_param, reads_editable};
use serde::Deserialize;

use super::request::SheetRequest;
use crate::api::request::{MOST_UPLOAD_BYTES, read, read_body, read_line_and_file, read_params};
use crate::api::state::{Shared, Target};
use crate::blocking;
use crate::respond::{Answer, Failure, encoded, ok};

#[derive(Deserialize)]
pub struct Wanted {
    format: Format,
    #[serde(default)]
    columns: Vec<String>,
}

/// What an export's rows are the reply of.
#[derive(Deserialize)]
struct Source {
    operation: Option<String>,
    params: Option<Json>,
}

pub async fn places(State(server): Shared, Path(name): Path<String>) -> Answer {
    ok(&encoded(&cordboard_sheets::read::places(server.registry(), &*server.offered(&name)?))?)
}

pub async fn template(State(server): Shared, Path(name): Path<String>, Query(wanted): Query<Wanted>) -> Answer {
    let (registry, descriptor) = (server.registry().clone(), server.offered(&name)?);
    attachment(wanted.format, move |out| cordboard_sheets::write::template(&registry, &descriptor, wanted.format, out))
        .await
}

pub async fn failures(State(server): Shared, Path(name): Path<String>, request: Request) -> Answer {
    let (asked, sheet) = SheetRequest::read(request, &server.settings.client, server.offered(&name)?, None).await?;
    let format = asked.format.unwrap_or(Format::Csv);
    attachment(format, move |out| sheet.write_failures(&asked.failures, format, out)).await
}

/// Takes a read's params, and says how a sheet of it is read: `{params, asksForMore, everyPage, namesAPage, notes}`.
pub async fn read_for_sheet(State(server): Shared, Path(name): Path<String>, body: Bytes) -> Answer {
    let (descriptor, given) = (server.offered(&name)?, read_params(&body)?);
    let given = descriptor.assign(given, &[]).map_err(Error::from)?;
    let call = Call::new(name, for_columns(server.registry(), &descriptor, given.clone(), &[]));
    ok(&Json::object([
        ("params", encoded(&call.params)?),
        ("asksForMore", (call.params.iter().count() > given.iter().count()).into()),
        ("everyPage", takes_every_page(&descriptor, &call).into()),
        ("namesAPage", names_a_page(&descriptor, &call).into()),
        ("notes", hiding_defaults(server.registry(), &descriptor, &call.params).into()),
    ]))
}

/// The body is `{format, columns, operation, params}` on one line, and then an item a line. If the operation reads
/// objects that can be edited, the sheet records each row as it is exported.
pub async fn export(State(server): Shared, org: Result<Target, Failure>, request: Request) -> Answer {
    let limit = MOST_UPLOAD_BYTES >> 20;
    let too_large = format!("the rows are over the limit of {limit} MiB; export them with `cordboard call`");
    let (line, items) = read_line_and_file(request, too_large).await?;
    let expected = "{format, columns, operation, params} on one line, and then an item a line";
    let (Wanted { format, columns }, Source { operation, params }) = (read(&line, expected)?, read(&line, expected)?);
    let mut export = Export::new(format, columns);
    let source = operation.map(|name| server.offered(&name)).transpose()?;
    if let Some(source) = source.filter(|source| reads_editable(server.registry(), source)) {
        let mut parent = None;
        if let Some((param, params)) = parent_param(&source).zip(params) {
            let params = Params::from_json(params.view()).map_err(Error::from)?;
            let resolved = org?.0.client.resolve(&source.name, params).await?;
            parent = resolved.at(&param.key).and_then(JsonRef::as_str).map(String::from);
        }
        export.keep_originals(parent);
    }
    attachment(format, move |out| {
        let invalid = || io::Error::new(io::ErrorKind::InvalidData, "each item must be JSON, on a line of its own");
        for item in std::str::from_utf8(&items).map_err(|_| invalid())?.lines() {
            export.push(JsonRef::parse(item).map_err(|_| invalid())?)?;
        }
        export.finish(out)
    })
    .await
}

/// Gives `{text}` for a sheet in any format, to fill a parameter that takes CSV.
pub async fn text(Query(options): Query<Options>, request: Request) -> Answer {
    let too_large = format!("the file is over the limit of {} MiB; split it", MAX_INPUT_BYTES >> 20);
    let file = read_body(request, too_large).await?;
    ok(&Json::object([(
        "text",
        blocking::spawn(move || as_csv(&file, &options).map_err(cordboard_runs::sheet_refusal)).await?.into(),
    )]))
}

async fn attachment(format: Format, write: impl FnOnce(&mut Vec<u8>) -> io::Result<()> + Send + 'static) -> Answer {
    let written = blocking::spawn(|| {
        let mut bytes = Vec::new();
        write(&mut bytes).map(|()| bytes).map_err(|cause| match cause.kind() {
            io::ErrorKind::InvalidData => Error::refused(cause.to_string()).with_source(cause),
            _ => Error::new(ErrorKind::File, format!("cannot write the sheet: {cause}")).with_source(cause),
        })
    });
    let headers =
        [(CONTENT_TYPE, format.media_type()), (CONTENT_DISPOSITION, "attachment"), (CACHE_CONTROL, "no-store")];
    Ok((headers, written.await?).into_response())
}
