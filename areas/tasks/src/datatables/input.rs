//! Matches the cells of an import to the table's columns.

use cordboard_registry::{Field, Json, Map};
use cordboard_sheets::read::{OriginalRow, Table as Sheet};

use super::cells::Cell;
use super::table::{Column, KEY, Table, excerpt};

/// One row of the input.
pub struct InputRow<'a> {
    pub row: u64,
    pub cells: Vec<(&'a Column, Cell<'a>)>,
    pub origin: Origin<'a>,
}

/// What a sheet records of where a row came from.
pub enum Origin<'a> {
    /// Nothing, or that it came from another table. Every cell counts.
    Unknown,
    /// It was exported from this table with another key.
    Copied,
    /// It was exported from this table, as this.
    Exported(OriginalRow<'a>),
}

impl InputRow<'_> {
    pub fn is_unedited(&self, cell: &Cell<'_>) -> bool {
        matches!((&self.origin, cell), (Origin::Exported(original), Cell::Sheet(cell)) if original.is_unedited(*cell))
    }

    /// What the cell held when it was exported.
    pub fn was(&self, cell: &Cell<'_>) -> Option<Json> {
        match (&self.origin, cell) {
            (Origin::Exported(original), Cell::Sheet(cell)) => original.value(*cell),
            _ => None,
        }
    }
}

pub fn from_objects<'a>(objects: &[Map<Json>], table: &'a Table) -> Result<Vec<InputRow<'a>>, String> {
    let input_row = |(row, object): (u64, &Map<Json>)| {
        let cell = |(name, value): (&String, &Field<Json>)| {
            let column = table.column(name).ok_or_else(|| format!("row {row}: {}", table.no_such_column(name)))?;
            Ok((column, Cell::Json(value.get().cloned().into())))
        };
        Ok(InputRow { row, cells: object.iter().map(cell).collect::<Result<_, String>>()?, origin: Origin::Unknown })
    };
    (1..).zip(objects).map(input_row).collect()
}

pub fn from_sheet<'a>(sheet: &'a Sheet, table: &'a Table) -> Result<Vec<InputRow<'a>>, String> {
    let columns = columns(sheet, table)?;
    let mut rows = Vec::new();
    for (row, given) in sheet.rows() {
        let (mut cells, mut key) = (Vec::new(), None);
        for cell in given {
            let no_header =
                || format!("row {row} has \"{}\" under no header; does a cell need quotes?", excerpt(cell.raw()));
            let column = columns[cell.column()].ok_or_else(no_header)?;
            key = key.or((column.name == KEY).then_some(cell));
            cells.push((column, Cell::Sheet(cell)));
        }
        let original = sheet.original(row).map_err(|problem| problem.to_string())?;
        let origin = match original.filter(|original| !original.is_from_another(&table.id)).zip(key) {
            // A key whose column was given another header has no record, and is taken to be the same.
            Some((original, key)) if original.is_unedited(key) || original.value(key).is_none() => {
                Origin::Exported(original)
            }
            Some(_) => Origin::Copied,
            None => Origin::Unknown,
        };
        rows.push(InputRow { row, cells, origin });
    }
    Ok(rows)
}

/// `None` is a column with no header, which must be empty.
fn columns<'a>(sheet: &Sheet, table: &'a Table) -> Result<Vec<Option<&'a Column>>, String> {
    let names_the_key = |header: &String| table.column(header).is_some_and(|column| column.name == KEY);
    if !sheet.headers().iter().flatten().any(names_the_key) {
        let key = table.columns[0].label();
        return Err(format!("no header row names the column {key}, which says which row is which"));
    }
    let mut columns: Vec<Option<&Column>> = Vec::new();
    for header in sheet.headers() {
        let find = |header: &String| table.column(header).ok_or_else(|| table.no_such_column(header));
        let found = header.as_ref().map(find).transpose()?;
        if let Some(found) = found.filter(|found| columns.iter().flatten().any(|earlier| earlier.name == found.name)) {
            return Err(format!("two columns are both {}; keep one", found.label()));
        }
        columns.push(found);
    }
    Ok(columns)
}
