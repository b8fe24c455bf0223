//! A data table's columns and rows.

use std::collections::BTreeMap;

use cordboard_architect::{GetFlowsDatatable, GetFlowsDatatableRows};
use cordboard_registry::{Context, Failure, Json, Tap};
use serde::Deserialize;

use crate::support::api;

/// The column that names a row, whatever its title.
pub const KEY: &str = "key";

/// By column name. Values keep their text, so that a number which is not edited goes back as it came.
pub type Row = BTreeMap<String, Json>;

pub struct Table {
    pub id: String,
    /// The key first, and then as the platform shows them.
    pub columns: Vec<Column>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Column {
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub is_required: bool,
    pub title: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub default: Option<serde_json::Value>,
    pub minimum: Option<f64>,
    pub maximum: Option<f64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    display_order: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Described {
    schema: Schema,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Schema {
    properties: BTreeMap<String, Column>,
    required: Vec<String>,
}

impl Table {
    pub async fn read(context: &dyn Context, id: &str) -> Result<Self, Failure> {
        let request = GetFlowsDatatable::new(id).tap(|request| request.expand = Some("schema".into()));
        let Schema { properties, required } = api::get::<Described>(context, request).await?.schema;
        if !properties.contains_key(KEY) {
            return Err(Failure::failed("the platform gave the table without its schema"));
        }
        let column =
            |(name, column): (String, Column)| Column { is_required: required.contains(&name), name, ..column };
        let mut columns: Vec<Column> = properties.into_iter().map(column).collect();
        columns.sort_by_key(|column| (column.name != KEY, column.display_order.unwrap_or(i64::MAX)));
        Ok(Self { id: id.to_owned(), columns })
    }

    /// Adds to `rows`, so that a failure leaves those that were read.
    pub async fn read_rows(&self, context: &dyn Context, rows: &mut Vec<Row>) -> Result<(), Failure> {
        let request = GetFlowsDatatableRows::new(&self.id).tap(|request| request.showbrief = Some(false));
        let mut list = api::pages(context, request)?.typed();
        while let Some(row) = list.try_next().await? {
            rows.push(row);
            context.progress(rows.len() as u64, None);
        }
        Ok(())
    }

    /// The one column that a header names: by name, else by title, else by either without case, spaces and underscores.
    pub fn column(&self, header: &str) -> Option<&Column> {
        let loose =
            |text: &str| text.replace(|letter: char| letter.is_whitespace() || letter == '_', "").to_lowercase();
        let wanted = loose(header);
        let rules: [&dyn Fn(&&Column) -> bool; 3] =
            [&|column| column.name == header, &|column| column.title == header, &|column| {
                loose(&column.name) == wanted || loose(&column.title) == wanted
            }];
        rules.into_iter().filter(|_| !wanted.is_empty()).find_map(|rule| {
            let mut found = self.columns.iter().filter(rule);
            found.next().filter(|_| found.next().is_none())
        })
    }

    pub fn no_such_column(&self, header: &str) -> String {
        let labels: Vec<String> = self.columns.iter().map(Column::label).collect();
        format!("the table has no column \"{}\"; its columns are {}", excerpt(header), labels.join(", "))
    }
}

impl Column {
    pub fn label(&self) -> String {
        if self.title.is_empty() || self.title.eq_ignore_ascii_case(&self.name) {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.title)
        }
    }
}

pub fn key_of(row: &Row) -> String {
    row.get(KEY).and_then(|key| key.view().as_scalar()).unwrap_or_default().into_owned()
}

/// Enough of a cell to find it by.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(60).map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    if text.chars().nth(60).is_some() { start + "…" } else { start }
}
