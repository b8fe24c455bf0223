//! Finds the lines round a table that are not rows of it: a code fence, a rule, a count of rows, totals, and a
//! last row that was cut off.

use super::grid::{Cell, Grid, Line};
use super::numbers;
use super::options::DecimalMark;
use super::problem::{Findings, Problem};
use crate::words::plain;

const TOTALS: [&str; 9] =
    ["total", "totals", "grandtotal", "subtotal", "sum", "summe", "gesamt", "gesamtergebnis", "totalgénéral"];

/// Drops those that can be nothing else, and refuses those that might be a row. The first line is the header.
pub fn trim(grid: &mut Grid, findings: &mut Findings) {
    let rule = grid.lines().nth(1).filter(|line| line.cells().all(is_rule)).map(|line| line.number);
    if let Some(rule) = rule {
        grid.skip(rule);
    }
    let width = grid.headers().len();
    let is_end = |line: &Line<'_>| only_cell(*line).is_some_and(|text| is_fence(text) || is_count(text));
    let ends: Vec<u64> = grid.data_lines().filter(is_end).map(|line| line.number).collect();
    ends.iter().for_each(|number| grid.skip(*number));
    let last = grid.data_lines().last();
    if let Some((end, _)) = ends.first().zip(last).filter(|(end, last)| **end < last.number) {
        let cause = "it ends the table, but more follows; delete it, and whatever else is not a row";
        findings.refuse(Problem::new(cause).in_row(*end));
    } else if let Some((row, cells)) = grid.unended.filter(|(row, _)| last.is_some_and(|last| last.number == *row))
        && let Some(wanted) = grid.lines().take(1).flat_map(Line::cells).last().map(|cell| cell.column + 1)
        && cells < wanted
    {
        let cause = format!(
            "the file seems cut off, since its last row has {cells} of {wanted} cells and no line end; get the whole \
             file, or if this is all of it, end the row with a line break"
        );
        findings.refuse(Problem::new(cause).in_row(row));
    } else if let Some(last) = last.filter(|last| grid.data_lines().nth(1).is_some() && is_totals(grid, *last, width)) {
        let cause = "it looks like a row of totals; delete it, or move it above the last row to have it sent";
        findings.refuse(Problem::new(cause).in_row(last.number));
    }
}

/// The last line of a CSV text that was made without a workbook's hidden rows. It is a count, and so no row.
pub const HIDDEN_ROWS_SKIPPED: &str = " rows hidden in the workbook are left out)";

pub fn lacks_hidden_rows(grid: &Grid) -> bool {
    grid.hidden.iter().any(|row| grid.is_skipped(*row))
        || grid.lines().filter_map(only_cell).any(|text| is_count(text) && text.ends_with(HIDDEN_ROWS_SKIPPED))
}

fn only_cell(line: Line<'_>) -> Option<&str> {
    let mut cells = line.cells();
    cells.next().filter(|_| cells.next().is_none()).map(|cell| cell.raw.trim())
}

/// Such as the `---` under a header in Markdown.
fn is_rule(cell: Cell<'_>) -> bool {
    let dashes = cell.raw.trim().trim_matches(':');
    dashes.len() >= 3 && dashes.bytes().all(|byte| byte == b'-')
}

fn is_fence(text: &str) -> bool {
    text.len() >= 3 && b"`~".iter().any(|mark| text.bytes().all(|byte| byte == *mark))
}

/// Such as `(12 rows affected)`, from a database's client.
fn is_count(text: &str) -> bool {
    let words = text.strip_prefix('(').filter(|_| text.ends_with(')')).and_then(|rest| rest.split_once(' '));
    words.is_some_and(|(count, rest)| count.parse::<u64>().is_ok() && rest.starts_with("row"))
}

/// A word and then only numbers: `Total,,42` by its blanks, and `Total (3 stores),42` by its sum.
fn is_totals(grid: &Grid, last: Line<'_>, width: usize) -> bool {
    let number = |cell: Cell<'_>| -> Option<f64> {
        numbers::number(cell.text(), false, None, Some(DecimalMark::Point)).ok()?.parse().ok()
    };
    let is_total = |text: &str| TOTALS.contains(&plain(text).as_str());
    let Some(label) = last.cells().next().map(Cell::text) else { return false };
    let Some(sums) = last.cells().skip(1).map(|cell| Some((cell.column, number(cell)?))).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let adds_up = |(column, sum): &(usize, f64)| {
        let above = grid.data_lines().filter(|line| line.number < last.number).flat_map(Line::cells);
        let above: f64 = above.filter(|cell| cell.column == *column).filter_map(number).sum();
        *sum != 0.0 && (above - sum).abs() < 0.01
    };
    (is_total(label) && last.cells().len() < width) || (label.split(' ').any(is_total) && sums.iter().any(adds_up))
}
