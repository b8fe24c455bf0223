//! One row that is typed in, and not read from a file: fields of an object, or an operation's parameters.

use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::{Descriptor, Params, Registry, Remedy, ShapeKind, placeholders};
use cordboard_sheets::Row;
use cordboard_sheets::read::{Note, Options, Problem, Sheet};
use futures_util::future::BoxFuture;

use crate::bulk::Bulk;
use crate::calls::escape_ids;
use crate::context::RunContext;
use crate::journal::Journals;
use crate::org::Org;
use crate::plan::Step;
use crate::recent::Recent;
use crate::sheet_error::sheet_refusal;

impl Bulk {
    /// The one row that gives these fields these values, and what was assumed in reading them.
    ///
    /// `name` and `parents` are as for [`Client::object`]. Each field is read as a sheet's header and each value as
    /// its cell, so that the row is the one that a sheet would give.
    pub fn of_fields<'a>(
        client: &'a Client,
        journals: &'a Journals,
        kind: &'a str,
        name: &'a str,
        parents: &'a [&'a str],
        fields: &'a [(String, String)],
    ) -> BoxFuture<'a, Result<(Self, Vec<Note>), Error>> {
        Box::pin(async move {
            let registry = client.registry();
            let kind = registry.kinds().get(kind)?;
            let update = kind.update.as_ref().filter(|update| update.body().is_some()).ok_or_else(|| {
                Error::refused(format!("no operation edits the kind {}", kind.name)).with_remedy(Remedy::ListKinds)
            })?;
            check(fields)?;
            let may_restore = kind.deleted_marker().is_some_and(|(marker, _)| {
                fields.iter().any(|(field, _)| field.trim_start_matches("body.").eq_ignore_ascii_case(marker))
            });
            let ids = match client.locate(&kind, name, parents, may_restore).await {
                // Reads may trail a run that has just given it this name.
                Err(miss) if miss.kind() == ErrorKind::Refused => {
                    let (context, reader) =
                        RunContext::start(client, true, Recent::of(journals, &Org::of(client).await?));
                    let has_waited = context.catch_up(&reader, Step::gives_a_name).await?;
                    if has_waited { reader.locate(&kind, name, parents, may_restore).await? } else { return Err(miss) }
                }
                found => found?,
            };
            let fixed = placeholders(&update.path).map(String::from).zip(ids).collect();
            let (mut row, notes) = read_row(registry, update, fixed, fields, client.context().time_zone.clone())?;
            row.params = escape_ids(registry, update, &row.params);
            Ok((Self::new(&update.name, vec![row]), notes))
        })
    }

    /// The one row that these `NAME=VALUE` pairs give. As in a sheet, and unlike in a call, a pair may be a field of
    /// one item of a list: `body.addresses.0.address`, or `body.id` where the body is a list.
    pub fn of_pairs(
        registry: &Registry,
        operation: &Descriptor,
        pairs: Vec<(String, String)>,
        time_zone: Option<String>,
    ) -> Result<Self, Error> {
        let is_list = operation.body().is_some_and(|body| matches!(body.shape.kind, ShapeKind::List(_)));
        let is_of_an_item = |pair: &(String, String)| {
            pair.0.starts_with("body.")
                && (is_list || pair.0.split('.').any(|step| step.parse::<usize>().is_ok()))
                && operation.assign(Params::new(), std::slice::from_ref(pair)).is_err()
        };
        let (cells, fixed): (Vec<_>, Vec<_>) = pairs.into_iter().partition(is_of_an_item);
        if cells.is_empty() {
            return Ok(Self::of(&operation.name, operation.assign(Params::new(), &fixed)?));
        }
        check(&cells)?;
        Ok(Self::new(&operation.name, vec![read_row(registry, operation, fixed, &cells, time_zone)?.0]))
    }
}

fn read_row(
    registry: &Registry,
    operation: &Descriptor,
    fixed: Vec<(String, String)>,
    cells: &[(String, String)],
    time_zone: Option<String>,
) -> Result<(Row, Vec<Note>), Error> {
    let mut options = Options::default();
    (options.header_row, options.delimiter) = (Some(1), Some(','));
    (options.fixed, options.registry) = (fixed, Some(registry.clone()));
    options.time_zone = time_zone;
    let mut sheet = Sheet::read(as_csv(cells).as_bytes(), operation, &options).map_err(sheet_refusal)?;
    let unsettable = sheet.columns.iter().filter(|column| column.place.is_none());
    let problems: Vec<String> = match sheet.problems.as_slice() {
        // A sheet passes over such a column, since exports have them. Here it was asked for by name.
        [] => unsettable.map(|column| format!("{}: {} cannot set it", column.header, operation.name)).collect(),
        problems => problems.iter().map(in_terms_of_fields).collect(),
    };
    let lacks_a_zone = sheet.problems.iter().any(|problem| problem.remedy == Some(Remedy::ChooseTimeZone));
    let remedy = if lacks_a_zone { Remedy::ChooseTimeZone } else { Remedy::DescribeOperation(operation.name.clone()) };
    let mut row = sheet.rows.pop().filter(|_| problems.is_empty()).ok_or_else(|| refusal(&problems, remedy))?;
    row.number = 1;
    Ok((row, sheet.notes))
}

/// A blank cell leaves its field alone, but an unset variable in a script must not pass for a change that was made.
fn check(fields: &[(String, String)]) -> Result<(), Error> {
    let problem = |(index, (field, value)): (usize, &(String, String))| {
        if field.trim().is_empty() {
            Some(format!("field {} has no name", index + 1))
        } else if value.trim().is_empty() {
            Some(format!("{field} has no value; write <clear> to clear it, or <empty> for empty text or an empty list"))
        } else if fields[..index].iter().any(|(earlier, _)| earlier == field) {
            Some(format!("{field} is given twice; write a list as `a; b`"))
        } else {
            None
        }
    };
    let problem = fields.iter().enumerate().find_map(problem);
    let problem = problem.or_else(|| fields.is_empty().then(|| "no field is given".into()));
    problem.map_or(Ok(()), |problem| Err(Error::refused(problem)))
}

/// A sheet of one row, with these headers and cells.
#[doc(hidden)]
pub fn fields_as_csv(fields: &[(String, String)]) -> Result<String, Error> {
    check(fields).map(|()| as_csv(fields))
}

fn as_csv(fields: &[(String, String)]) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    let (headers, cells): (Vec<_>, Vec<_>) = fields.iter().map(|(field, value)| (quoted(field), quoted(value))).unzip();
    format!("{}\n{}\n", headers.join(","), cells.join(","))
}

fn in_terms_of_fields(problem: &Problem) -> String {
    match (&problem.column, &problem.remedy) {
        (Some(field), Some(Remedy::MapOrIgnoreColumn(_))) => {
            format!("{field}: {}", problem.message.replacen("column", "field", 1))
        }
        (Some(field), Some(Remedy::ChooseDateOrder)) => {
            format!("{field}: {}; write it like 2026-04-03", problem.message)
        }
        (Some(field), Some(Remedy::ChooseDecimalMark)) => {
            format!("{field}: {}; write it like 1234.5, with no mark between thousands", problem.message)
        }
        (Some(field), _) => format!("{field}: {}", problem.message),
        (None, _) => problem.message.clone(),
    }
}

fn refusal(problems: &[String], remedy: Remedy) -> Error {
    let cause = if problems.is_empty() { "the values give nothing to set".into() } else { problems.join(". ") };
    Error::refused(cause).with_remedy(remedy)
}
