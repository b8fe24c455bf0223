//! Works out how each column spells its dates and numbers.

use cordboard_registry::ShapeKind;

use super::cell::CellParser;
use super::dates::{self, Calendar, Zone};
use super::grid::{Cell, Grid, Line, Stored};
use super::mapping::Mapping;
use super::numbers;
use super::options::{DateOrder, DecimalMark, Options};
use super::problem::Findings;
use crate::words::shortened;

/// What cannot be misread settles what could be, if it all agrees: by column for dates, and by file for numbers.
pub fn parsers<'a>(
    grid: &Grid,
    names: &[&str],
    mapping: &Mapping,
    options: &Options,
    zone: &'a Zone,
    findings: &mut Findings,
) -> Vec<CellParser<'a>> {
    fn only<T: PartialEq + Copy>(seen: &[T]) -> Option<T> {
        if let [only] = seen { Some(*only) } else { None }
    }
    let (mut marks, mut orders) = (Vec::new(), vec![Vec::new(); grid.width]);
    let is_spelt = |cell: &Cell<'_>| matches!(cell.stored, Stored::Typed | Stored::Verbatim);
    for cell in grid.data_lines().flat_map(Line::cells).filter(is_spelt) {
        let Some(shape) = mapping.targets(cell.column).first().map(|target| &target.shape) else { continue };
        if matches!(shape.kind, ShapeKind::Integer | ShapeKind::Number) && cell.raw.contains(['.', ',']) {
            marks.extend(numbers::evidence(cell.text()).filter(|mark| !marks.contains(mark)));
        } else if shape.format.as_deref().is_some_and(|format| dates::FORMATS.contains(&format)) {
            let seen = &mut orders[cell.column];
            seen.extend(dates::evidence(cell.text()).filter(|order| !seen.contains(order)));
        }
    }
    let parser = |(name, seen): (&&str, Vec<DateOrder>)| {
        if let Some(order) = only(&seen).filter(|_| options.date_order.is_none()) {
            let first = if order == DateOrder::Dmy { "day" } else { "month" };
            let name = shortened(name);
            findings.note(format!(
                "Column \"{name}\" has dates with the {first} first, so that column's dates are read so."
            ));
        }
        let order = options.date_order.or(only(&seen));
        let calendar = Calendar { order, zone, counts_from_1904: grid.counts_from_1904 };
        CellParser { calendar, given_mark: options.decimal, likely_mark: only(&marks), has_assumed_zone: false }
    };
    let mut parsers: Vec<CellParser<'_>> = names.iter().zip(orders).map(parser).collect();
    // Where commas part the cells, 1.234 is what an export writes. A quoted 1,234 stays in doubt.
    if grid.delimiter == Some(b',') && marks.is_empty() {
        let mut has_commas = vec![false; grid.width];
        grid.lines().skip(1).flat_map(Line::cells).for_each(|cell| has_commas[cell.column] |= cell.raw.contains(','));
        for (parser, _) in parsers.iter_mut().zip(has_commas).filter(|(_, has_commas)| !has_commas) {
            parser.likely_mark = Some(DecimalMark::Point);
        }
    }
    parsers
}
