//! `exportDatatable`.

use cordboard_registry::{Context, Failure, Handler, Json, async_trait, operation};

use super::table::{Row, Table};
use crate::support::keep_rows;

/// Export a data table's rows.
///
/// Every row has every column, in the table's order, in a form that `importDatatable` takes back.
#[operation(
    handler,
    effect = read,
    output = Vec<Json>,
    all_permissions = ["architect:datatable:view"],
    scopes = ["architect:readonly"]
)]
#[derive(Clone)]
pub struct ExportDatatable {
    /// The table.
    #[input(lookup(filter = "name", route = "/api/v2/flows/datatables"))]
    pub datatable_id: String,
}

#[async_trait]
impl Handler for ExportDatatable {
    async fn run(self, context: &dyn Context) -> Result<Vec<Json>, Failure> {
        let (table, mut rows) = (Table::read(context, &self.datatable_id).await?, Vec::new());
        let read = table.read_rows(context, &mut rows).await;
        let in_order = |mut row: Row| {
            Json::object(table.columns.iter().map(|column| (&column.name, row.remove(&column.name).into())))
        };
        Ok(keep_rows(context, rows, read)?.into_iter().map(in_order).collect())
    }
}
