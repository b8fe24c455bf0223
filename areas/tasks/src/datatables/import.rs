//! `importDatatable`.

use cordboard_architect::{DeleteFlowsDatatableRow, PostFlowsDatatableRows, PutFlowsDatatableRow};
use cordboard_registry::{
    Context, Failure, Field, Handler, Json, Map, Open, Payload, Tap, async_trait, model, operation,
};
use cordboard_sheets::read::{DecimalMark, Options, Table as Sheet};

use super::cells::with_advice;
use super::input;
use super::plan::{self, Action, Step};
use super::table::{Table, excerpt};
use crate::support::writes::{Outcome, RowStatus, Writes};
use crate::support::{api, cell, given};

const MOST_PROBLEMS_SHOWN: usize = 10;

/// Import rows into a data table.
///
/// Rows are matched by key, and created or updated one by one. Every row is checked before the first write, and one
/// that would change nothing is not sent. A blank cell leaves its field alone, and so does one that was not edited
/// since it was exported from this table.
#[operation(
    handler,
    effect = write,
    effect_when(param = "deleteMissing", effect = delete),
    output = Vec<ImportRow>,
    all_permissions = [
        "architect:datatable:view", "architect:datatableRow:add", "architect:datatableRow:delete",
        "architect:datatableRow:edit"
    ],
    scopes = ["architect"]
)]
#[derive(Clone)]
pub struct ImportDatatable {
    /// The table.
    #[input(lookup(filter = "name", route = "/api/v2/flows/datatables"))]
    pub datatable_id: String,
    /// A CSV file, whose headers are the columns' names or titles. Give this or rows.
    #[input(format = "csv")]
    pub csv: Option<String>,
    /// The rows as objects, as `exportDatatable` gives them.
    pub rows: Option<Vec<Map<Json>>>,
    /// Also delete the table's rows whose keys are not listed. Deleting over a tenth of them must be allowed.
    #[input(default = false)]
    pub delete_missing: Option<bool>,
    /// What comes before a number's fraction in the file, where a number such as `30.000` could be read either way.
    #[input(values = ["point", "comma"])]
    pub decimal: Option<String>,
    /// The number of the file's row that holds the headers, where that is in doubt.
    #[input(minimum = 1)]
    pub header_row: Option<u32>,
}

/// One row of the input, or one of the table's that is deleted.
#[model]
pub struct ImportRow {
    /// Its number in the file, as a spreadsheet shows it, or its place in `rows`.
    pub row: Field<i64>,
    /// Its key.
    pub key: Field<String>,
    /// `create`, `update` or `delete`.
    pub action: Field<String>,
    /// Each field that changes, before and after.
    pub changes: Field<String>,
    /// What became of it.
    pub outcome: Field<Open<Outcome>>,
    /// Why, where it was not done.
    pub note: Field<String>,
}

#[async_trait]
impl Handler for ImportDatatable {
    async fn run(self, context: &dyn Context) -> Result<Vec<ImportRow>, Failure> {
        let (table, deletes) = (Table::read(context, &self.datatable_id).await?, self.delete_missing == Some(true));
        // Not trimmed, since blank lines at the top count as rows.
        let csv = self.csv.as_ref().filter(|_| given(&self.csv).is_some());
        let sheet = csv.map(|text| self.sheet(text, &table)).transpose()?;
        let given = match (&sheet, &self.rows) {
            (Some(sheet), None) => input::from_sheet(sheet, &table),
            (None, Some(rows)) => input::from_objects(rows, &table),
            (None, None) => Err("give csv, with a header row, or rows".into()),
            (Some(_), Some(_)) => Err("give csv or rows, and not both".into()),
        };
        let given = given.map_err(|problem| refusal(vec![problem]))?;
        if given.is_empty() && deletes {
            return Err(Failure::refused("there are no rows, so deleteMissing would empty the table"));
        }
        let mut held = Vec::new();
        table.read_rows(context, &mut held).await?;
        let steps = plan::steps(&table, &held, &given, deletes).map_err(refusal)?;
        let is_unreachable = |step: &&Step| step.action != Action::Keep && [".", ".."].contains(&step.key.as_str());
        if let Some(step) = steps.iter().find(is_unreachable) {
            return Err(refusal(vec![format!("no route can name a row whose key is \"{}\"", step.key)]));
        }

        let removals = steps.iter().filter(|step| step.action == Action::Delete).count();
        context.check_scope("rows of the table", held.len() as u64, removals as u64)?;

        let mut writes = Writes::new(context, steps.len());
        let mut rows = Vec::new();
        for step in steps {
            let RowStatus { outcome, note } = match step.action {
                Action::Keep => writes.unchanged(&step.note),
                Action::Conflict => writes.conflict(&format!("key {}", excerpt(&step.key)), &step.note),
                _ => writes.attempt(&format!("key {}", excerpt(&step.key)), write(context, &table.id, &step)).await?,
            };
            rows.push(ImportRow {
                row: step.row.map_or(Field::Null, |row| Field::Value(row as i64)),
                key: cell(step.key),
                action: cell(match step.action {
                    Action::Create => "create",
                    Action::Update | Action::Conflict => "update",
                    Action::Delete => "delete",
                    Action::Keep => "",
                }),
                changes: cell(step.changes.join("; ")),
                outcome,
                note,
                ..ImportRow::default()
            });
        }
        writes.finish(rows)
    }
}

impl ImportDatatable {
    fn sheet(&self, text: &str, table: &Table) -> Result<Sheet, Failure> {
        let mut options = Options::default();
        options.header_row = self.header_row.map(u64::from);
        options.decimal = match given(&self.decimal) {
            None => None,
            Some("point") => Some(DecimalMark::Point),
            Some("comma") => Some(DecimalMark::Comma),
            Some(_) => return Err(Failure::refused("decimal must be point or comma")),
        };
        let sheet = Sheet::read_with(text.as_bytes(), &|header| table.column(header).is_some(), &options)
            .map_err(|error| refusal(vec![with_advice(&error.to_string(), error.remedy())]))?;
        if sheet.lacks_hidden_rows() && self.delete_missing == Some(true) {
            let cause = "the workbook's hidden rows were skipped, so deleteMissing would delete theirs from the table";
            return Err(refusal(vec![format!("{cause}; include them, or delete them in the workbook")]));
        }
        Ok(sheet)
    }
}

async fn write(context: &dyn Context, table_id: &str, step: &Step) -> Result<Json, Failure> {
    let body = Payload::raw(Json::object(step.body.clone()));
    match step.action {
        Action::Create => api::send(context, PostFlowsDatatableRows::new(table_id, body)).await,
        Action::Delete => api::send(context, DeleteFlowsDatatableRow::new(table_id, &step.key)).await,
        _ => api::send(context, PutFlowsDatatableRow::new(table_id, &step.key).tap(|put| put.body = Some(body))).await,
    }
}

fn refusal(mut problems: Vec<String>) -> Failure {
    if let more @ 1.. = problems.len().saturating_sub(MOST_PROBLEMS_SHOWN) {
        problems.truncate(MOST_PROBLEMS_SHOWN);
        problems.push(format!("and {more} more"));
    }
    Failure::refused(format!("nothing was imported: {}", problems.join("; ")))
}
