//! Turns each line of cells into checked params.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crate::error::Error;
use cordboard_registry::{
    Descriptor, FieldPath, Json, Param, Params, Reference, Refusal, Remedy, Shape, ShapeKind, Step, ViolationKind,
    is_secret_name,
};
use http::Method;
use jiff::tz::TimeZone;

use super::cell::CellParser;
use super::dates::{self, Calendar};
use super::grid::{Cell, Grid, Line, Stored};
use super::header::Resolver;
use super::mapping::{Header, Mapping, overlap};
use super::problem::{Findings, Problem};
use super::target::{Naming, param_of};

use super::numbers;
use super::options::{DateOrder, DecimalMark, Options};
use crate::guard::CLEAR;
use crate::row::{NameHint, Row};
use crate::words::shortened;

const MOST_VIOLATIONS: usize = 20;

struct Value<'a> {
    path: &'a FieldPath,
    naming: Naming,
    json: Json,
    reference: Option<&'a Reference>,
    /// Empty for a value that every row gets.
    header: &'a str,
}

struct Reader<'a> {
    descriptor: &'a Descriptor,
    /// The places of the fields that an edit sets after the creation.
    later_fields: Vec<String>,
    mapping: &'a Mapping,
    /// Each column's header and spelling, by its index.
    columns: Vec<(&'a str, CellParser<'a>)>,
    /// Whether the body is to be merged into an object that exists.
    is_edit: bool,
    /// Each departure from the schema, with the first row that has it and how many do.
    violations: BTreeMap<String, (u64, usize)>,
    /// Shared, since an export repeats a few of them in every row.
    name_hints: HashSet<Arc<NameHint>>,
}

pub fn read(
    grid: &Grid,
    headers: &[Header],
    mapping: &Mapping,
    resolver: &Resolver<'_>,
    options: &Options,
    findings: &mut Findings,
) -> Result<Vec<Row>, Error> {
    let zone = options.time_zone.as_deref().map_or(Ok(TimeZone::UTC), TimeZone::get);
    let zone = zone.map_err(|cause| {
        Error::new("the time zone is not known").with_remedy(Remedy::ChooseTimeZone).with_source(cause)
    })?;
    let mut names = vec![""; grid.width];
    headers.iter().for_each(|(index, header)| names[*index] = header);
    let columns = names.iter().copied().zip(parsers(grid, &names, mapping, options, &zone, findings)).collect();
    let (descriptor, later_fields) =
        (resolver.descriptor, resolver.later_fields.iter().map(|(_, field)| field.place()).collect());
    let is_edit = matches!(descriptor.method, Some(Method::PUT | Method::PATCH));
    let mut reader = Reader {
        descriptor,
        later_fields,
        mapping,
        columns,
        is_edit,
        violations: BTreeMap::new(),
        name_hints: HashSet::new(),
    };
    let mut rows = Vec::with_capacity(grid.height());
    let is_used = |line: &Line<'_>| line.cells().any(|cell| !mapping.is_ignored(cell.column));
    rows.extend(grid.data_lines().filter(is_used).filter_map(|line| reader.row(line, findings)));
    if grid.height() == 1 {
        findings.note("The file has headers and no rows.");
    }
    if options.time_zone.is_none() && reader.columns.iter().any(|(_, parser)| parser.has_assumed_zone) {
        findings.assume("Times with no offset are taken as UTC.", Remedy::ChooseTimeZone);
    }
    for (text, (first, count)) in reader.violations {
        let others = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
        findings.note(format!("Row {first}{others}: {text}."));
    }
    Ok(rows)
}

/// What cannot be misread settles what could be, if it all agrees: by column for dates, and by file for numbers.
fn parsers<'a>(
    grid: &Grid,
    names: &[&str],
    mapping: &Mapping,
    options: &Options,
    zone: &'a TimeZone,
    findings: &mut Findings,
) -> Vec<CellParser<'a>> {
    fn only<T: PartialEq + Copy>(seen: &[T]) -> Option<T> {
        if let [only] = seen { Some(*only) } else { None }
    }
    let (mut marks, mut orders) = (Vec::new(), vec![Vec::new(); grid.width]);
    let is_spelt = |cell: &Cell<'_>| matches!(cell.stored, Stored::Typed | Stored::Verbatim);
    for cell in grid.lines().skip(1).flat_map(Line::cells).filter(is_spelt) {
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
            findings
                .note(format!("Column \"{}\" has dates with the {first} first, so all are read so.", shortened(name)));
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

impl<'a> Reader<'a> {
    fn row(&mut self, line: Line<'_>, findings: &mut Findings) -> Option<Row> {
        let before = findings.count();
        let mut refuse = |problem: Problem| findings.refuse(problem.in_row(line.number));
        let mut values = self.values(line, &mut refuse);
        values.sort_by_key(|value| (value.path, value.naming));
        let mut name_hints = Vec::new();
        values.dedup_by(|later, first| {
            match name_hints_of(first, later) {
                Ok(hints) => name_hints.extend(hints),
                Err(problem) => refuse(problem),
            }
            if later.path != first.path && overlap(later.path, first.path) && !first.header.is_empty() {
                let cause = format!("it is a part of column \"{}\"; leave one of them blank", shortened(first.header));
                refuse(Problem::new(cause).in_column(later.header));
            } else if first.header.is_empty()
                && param_of(later.path) != "body"
                && later.naming == Naming::AsTyped
                && later.path == first.path
                && later.json != first.json
            {
                let problem = Problem::new("it differs from the value given for every row");
                refuse(problem.in_column(later.header).with_remedy(Remedy::IgnoreColumn(shortened(later.header))));
            }
            overlap(later.path, first.path)
        });
        let mut params = Params::new();
        for group in values.chunk_by(|left, right| param_of(left.path) == param_of(right.path)) {
            params.set(param_of(group[0].path), nested(group, 1));
        }
        let is_object = |shape: &Shape| matches!(shape.kind, ShapeKind::Object(_) | ShapeKind::Map(_));
        if self.is_edit
            && params.get("body").is_none()
            && self.descriptor.body().is_some_and(|body| is_object(&body.shape))
        {
            params.set("body", Json::object::<&str>([]));
        }
        if self.mapping.lacks_a_param {
            return None;
        }
        let checked = match self.descriptor.check(params) {
            Ok(checked) => checked,
            Err(refusal) => {
                self.explain(line, &refusal).into_iter().for_each(refuse);
                if findings.count() == before {
                    findings.refuse(Problem::new(refusal.to_string()).in_row(line.number));
                }
                return None;
            }
        };
        let is_supplied_later = |kind, path: &str| {
            (kind == ViolationKind::Missing && (self.is_edit || path == "body.version"))
                || self.later_fields.iter().any(|own| own == path)
        };
        for violation in
            checked.violations.iter().filter(|violation| !is_supplied_later(violation.kind, &violation.path))
        {
            let text = violation.to_string();
            if self.violations.len() < MOST_VIOLATIONS || self.violations.contains_key(&text) {
                self.violations.entry(text).or_insert((line.number, 0)).1 += 1;
            }
        }
        let name_hints = name_hints.into_iter().map(|name_hint| self.shared(name_hint)).collect();
        let item_paths = if self.is_edit { item_paths(&values) } else { Vec::new() };
        (findings.count() == before).then(|| Row { item_paths, name_hints, ..Row::new(line.number, checked.params) })
    }

    fn shared(&mut self, name_hint: NameHint) -> Arc<NameHint> {
        let shared = self.name_hints.get(&name_hint).cloned().unwrap_or_else(|| name_hint.into());
        self.name_hints.insert(shared.clone());
        shared
    }

    fn values(&mut self, line: Line<'_>, refuse: &mut impl FnMut(Problem)) -> Vec<Value<'a>> {
        let mapping = self.mapping;
        let fixed = |(path, json): &'a (FieldPath, Json)| Value {
            path,
            naming: Naming::AsTyped,
            json: json.clone(),
            reference: None,
            header: "",
        };
        let mut values: Vec<Value<'a>> = mapping.fixed.iter().map(fixed).collect();
        for cell in line.cells() {
            let (header, parser) = &mut self.columns[cell.column];
            for target in mapping.targets(cell.column) {
                match parser.value(cell, target) {
                    Ok(json) => values.push(Value {
                        path: &target.path,
                        naming: target.naming,
                        json,
                        reference: target.reference.as_ref(),
                        header,
                    }),
                    Err(mut problem) => {
                        let is_secret = target.is_secret || is_secret_name(header);
                        let subject = if is_secret { "it".into() } else { format!("\"{}\"", shortened(cell.text())) };
                        problem.message = format!("{subject} {}", problem.message);
                        refuse(problem.in_column(header));
                        break;
                    }
                }
            }
        }
        values
    }

    /// The check stops at its first refusal, and knows nothing of columns.
    fn explain(&self, line: Line<'_>, refusal: &Refusal) -> Vec<Problem> {
        let (descriptor, mapping) = (self.descriptor, self.mapping);
        let fills = |column: usize, key: &str| mapping.targets(column).iter().any(|target| target.param() == key);
        let placed = |key: &str, problem: Problem| match (0..self.columns.len()).find(|column| fills(*column, key)) {
            Some(column) => problem.in_column(self.columns[column].0),
            None => problem,
        };
        let key = |name: &str| descriptor.params.iter().find(|param| param.name == name).map_or("", |param| &param.key);
        match refusal {
            Refusal::MissingParameter { name, .. } => {
                let is_fixed = |key: &str| mapping.fixed.iter().any(|(path, _)| param_of(path) == key);
                let is_cleared = |cell: Cell<'_>| cell.raw.trim().eq_ignore_ascii_case(CLEAR);
                // A cell that is there and wrong has its own problem.
                let has_cell = |key: &str| line.cells().any(|cell| fills(cell.column, key) && !is_cleared(cell));
                let required = descriptor.params.iter().filter(|param| param.required);
                let blank =
                    required.filter(|param| !has_cell(&param.key) && (param.name == *name || !is_fixed(&param.key)));
                let blank = blank.filter(|param| param.name == *name || param.key != "body" || !self.is_edit);
                let problem = |param: &Param| {
                    let words =
                        format!("Missing the required parameter \"{}\" when calling {}", param.name, descriptor.name);
                    placed(&param.key, Problem::new(words))
                };
                blank.map(problem).collect()
            }
            Refusal::InvalidParameter { name, .. } => vec![placed(key(name), Problem::new(refusal.to_string()))],
            _ => vec![Problem::new(refusal.to_string())],
        }
    }
}

/// The names that a cell gives for the ids in another, of one place.
fn name_hints_of(ids: &Value<'_>, names: &Value<'_>) -> Result<Vec<NameHint>, Problem> {
    let Some(reference) = names.reference.filter(|_| ids.path == names.path && !ids.header.is_empty()) else {
        return Ok(Vec::new());
    };
    let texts = |value: &Value<'_>| -> Vec<String> {
        let items = value.json.view().items().unwrap_or_else(|| vec![value.json.view()]).into_iter();
        items.filter_map(|item| item.at("id").unwrap_or(item).as_str()).map(String::from).collect()
    };
    let (own_ids, own_names) = (texts(ids), texts(names));
    if own_ids.len() != own_names.len() {
        let cause =
            format!("it disagrees with column \"{}\"; blank the cell that you do not mean", shortened(ids.header));
        return Err(Problem::new(cause).in_column(names.header));
    }
    let is_named = |text: &str| text.starts_with("name:") || text.starts_with("email:");
    let pairs = own_ids.into_iter().zip(own_names).filter(|(id, name)| !is_named(id) && is_named(name));
    let hint = |(id, text): (String, String)| NameHint {
        id: id.trim_start_matches("id:").to_owned(),
        id_header: ids.header.into(),
        text,
        header: names.header.into(),
        routes: reference.targets.iter().map(|target| target.kind.route.clone()).collect(),
    };
    Ok(pairs.map(hint).collect())
}

/// A body that is itself a list is the row's whole list, so only the lists within an object count.
fn item_paths(values: &[Value<'_>]) -> Vec<FieldPath> {
    let in_body = || {
        let paths = values.iter().map(|value| value.path);
        paths.filter(|path| matches!(path.steps(), [Step::Key(param), Step::Key(_), ..] if param == "body"))
    };
    let is_itemwise = in_body().flat_map(FieldPath::steps).any(|step| matches!(step, Step::Index(_)));
    in_body().filter(|_| is_itemwise).cloned().collect()
}

/// The values are sorted, share their first `depth` steps, and do not overlap. Gaps in a list close up.
fn nested(values: &[Value<'_>], depth: usize) -> Json {
    let groups = values.chunk_by(|left, right| left.path.steps().get(depth) == right.path.steps().get(depth));
    match values[0].path.steps().get(depth) {
        None => values[0].json.clone(),
        Some(Step::Key(_)) => Json::object(
            groups.filter_map(|group| Some((group[0].path.steps()[depth].key()?, nested(group, depth + 1)))),
        ),
        Some(_) => Json::array(groups.map(|group| nested(group, depth + 1))),
    }
}
