//! Refuses a file that holds two tables, or rows above its header. Some would be left out, or read under wrong headers.

use cordboard_registry::Remedy;

use super::grid::{Cell, Grid, Line};
use super::problem::Problem;
use crate::words::{is_data, is_same};

const CELLS_SEARCHED: usize = 100;

/// What is above the row that was taken for the header must be no more than a title.
pub fn above(grid: &Grid, header: Line<'_>, knows: &dyn Fn(&str) -> bool) -> Option<Problem> {
    let is_repeat = |line: &Line<'_>| texts(*line).eq(texts(header));
    let dropped = grid.lines().take_while(|line| line.number < header.number);
    let dropped: Vec<Line<'_>> = dropped.filter(|line| !is_repeat(line)).collect();
    let has_data = |line: &Line<'_>| texts(*line).any(is_data);
    let is_header = |pair: &&[Line<'_>]| {
        // `Name:` labels the value beside it, and not a column.
        let known: Vec<&str> = texts(pair[0]).filter(|text| !text.ends_with(':') && knows(text)).collect();
        let is_shared = |text: &&str| texts(header).any(|own| is_same(text, own));
        known.len() > 1 || known.iter().any(is_shared) || (!known.is_empty() && has_data(&pair[1]))
    };
    let below = grid.lines().find(|line| line.number > header.number);
    let is_row = |line: &&Line<'_>| {
        let data_columns = |line: Line<'_>| {
            Vec::from_iter(line.cells().filter(|cell| is_data(cell.text())).map(|cell| cell.column).take(1))
        };
        let is_as_wide = line.cells().len() > 2 && columns(**line).eq(columns(header));
        is_as_wide && !texts(**line).any(knows)
            || has_data(line) && below.is_none_or(|below| data_columns(below) == data_columns(**line))
    };
    let cause = match dropped.windows(2).find(is_header) {
        Some(pair) => format!(
            "it is a second header, and the rows under the first, in row {}, would be left out; give each table a \
             file of its own",
            pair[0].number
        ),
        None => format!(
            "it is the header, but row {} above it looks like a row of the table; move the header to the top",
            dropped.iter().find(is_row)?.number
        ),
    };
    let problem = Problem::new(format!("{cause}, unless all that is above is a title"));
    Some(problem.in_row(header.number).with_remedy(Remedy::ChooseHeaderRow))
}

/// A header that differs from the first would be sent as a row, and its own rows would fill the wrong fields.
pub fn below(grid: &Grid, knows: &dyn Fn(&str) -> bool) -> Option<Problem> {
    let headers: Vec<&str> = texts(grid.lines().next()?).collect();
    let is_shared = |text: &str| headers.iter().any(|own| own.eq_ignore_ascii_case(text));
    let is_header = |line: &Line<'_>| {
        // Asking what a text means is too slow for every row.
        if !texts(*line).take(2).any(is_shared) {
            return false;
        }
        let mut known: Vec<&str> = texts(*line).filter(|text| is_shared(text) || knows(text)).collect();
        known.dedup_by(|left, right| left.eq_ignore_ascii_case(right));
        (known.len() > 1 && known.len() * 2 > texts(*line).count()) || texts(*line).eq(headers.iter().copied())
    };
    let cause = "it is a second header; delete it if its columns are the same, or give each table a file of its own";
    grid.data_lines().find(is_header).map(|line| Problem::new(cause).in_row(line.number))
}

fn texts(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.cells().take(CELLS_SEARCHED).map(Cell::text)
}

fn columns(line: Line<'_>) -> impl Iterator<Item = usize> {
    line.cells().map(|cell| cell.column)
}
