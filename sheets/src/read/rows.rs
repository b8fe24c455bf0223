//! Turns each line of cells into checked params.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use cordboard_registry::{
    Descriptor, FieldPath, Json, Param, Params, Refusal, Remedy, Shape, ShapeKind, ViolationKind,
};
use http::Method;

use super::cell::CellParser;
use super::dates::{ZONE_PARAM, Zone};
use super::edits::Edits;
use super::grid::{Cell, Grid, Line};
use super::header::Resolver;
use super::mapping::{Header, Mapping, overlap};
use super::options::Options;
use super::originals::{Originals, is_unedited};
use super::problem::{Findings, Problem};
use super::spelling::parsers;
use super::target::{Naming, param_of};
use super::unsettable::Rule;
use super::value::{State, Value, item_paths, nested};
use crate::guard::{CLEAR, EMPTY};
use crate::original::{ColumnKey, Exported, ORIGINAL_HEADER, Record};
use crate::output;
use crate::row::{NameHint, Numeral, Row, UnsettableColumn};
use crate::secrets::{is_secret_header, mentions_a_secret};
use crate::words::{is_same, original_param, shortened};

const MOST_VIOLATIONS: usize = 20;

struct Reader<'a> {
    descriptor: &'a Descriptor,
    resolver: &'a Resolver<'a>,
    /// The column that records an export's rows, and how the operation takes their edits.
    export: Option<(Originals, Edits)>,
    /// How the operation takes edits, whether or not the sheet is an export.
    edits: Option<Edits>,
    /// The headers of the columns that an exported row has a cell in, and its record does not.
    added_columns: BTreeSet<&'a str>,
    /// How many rows were left out for having no edit.
    unedited_rows: usize,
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
    /// The zone for a task that takes it as a parameter.
    task_zone: Option<&'a str>,
    /// Those of the row that is being read.
    numerals: Vec<Numeral>,
}

/// Gives the rows, and each way in which any departs from the schema.
pub fn read(
    grid: &Grid,
    headers: &[Header],
    mapping: &Mapping,
    resolver: &Resolver<'_>,
    options: &Options,
    zone: &Zone,
    findings: &mut Findings,
) -> (Vec<Row>, Vec<String>) {
    let mut names = vec![""; grid.width];
    headers.iter().for_each(|(index, header)| names[*index] = header);
    let columns = names.iter().copied().zip(parsers(grid, &names, mapping, options, zone, findings)).collect();
    let (descriptor, later_fields) =
        (resolver.descriptor, resolver.later_fields.iter().map(|(_, field)| field.place()).collect());
    let is_edit = matches!(descriptor.method, Some(Method::PUT | Method::PATCH));
    let originals = Originals::find(grid).filter(|own| !options.ignore.iter().any(|it| is_same(names[own.column], it)));
    let edits = Edits::of(resolver.registry, descriptor).filter(|_| !resolver.is_for_objects);
    let export = originals.zip(edits.or(resolver.is_for_objects.then_some(Edits::Patched)));
    if export.is_some() {
        let note =
            format!("Only the cells that were edited since the export are sent, as \"{ORIGINAL_HEADER}\" tells them.");
        findings.assume(note, Remedy::IgnoreColumn(ORIGINAL_HEADER.into()));
    }
    let mut reader = Reader {
        descriptor,
        resolver,
        export,
        edits,
        added_columns: BTreeSet::new(),
        unedited_rows: 0,
        later_fields,
        mapping,
        columns,
        is_edit,
        violations: BTreeMap::new(),
        name_hints: HashSet::new(),
        task_zone: options.time_zone.as_deref().filter(|_| matches!(zone, Zone::LeftToTask)),
        numerals: Vec::new(),
    };
    refuse_lost_columns(grid, mapping, descriptor, findings);
    let mut rows = Vec::with_capacity(grid.height());
    let is_used = |line: &Line<'_>| line.cells().any(|cell| !mapping.is_ignored(cell.column));
    rows.extend(grid.data_lines().filter(is_used).filter_map(|line| reader.row(line, findings)));
    if grid.height() == 1 {
        findings.note("The file has headers and no rows.");
    }
    for header in &reader.added_columns {
        let header = shortened(header);
        findings
            .note(format!("The export has no record of column \"{header}\", so each of its cells counts as edited."));
    }
    if reader.unedited_rows > 0 {
        findings.note(format!("Rows left out, since they were not edited: {}.", reader.unedited_rows));
    }
    if let Zone::Known(zone) = zone
        && reader.columns.iter().any(|(_, parser)| parser.has_assumed_zone)
    {
        findings.note(format!(
            "Times with no offset are taken as in {}.",
            zone.iana_name().unwrap_or("this machine's zone")
        ));
    }
    for (text, &(first, count)) in &reader.violations {
        let others = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
        findings.note(format!("Row {first}{others}: {text}."));
    }
    (rows, reader.violations.into_keys().collect())
}

/// Of an id and a name for one place, keeps the one that was edited. Gives the body's fields that have no edit.
fn prefer_edits(values: &mut Vec<Value<'_>>) -> Vec<String> {
    let edited = Vec::from_iter(values.iter().filter(|own| own.state != State::Unedited).map(|own| own.path));
    values.retain(|own| own.state != State::Unedited || !edited.contains(&own.path));
    let field = |path: &FieldPath| path.steps().get(1)?.key().map(String::from);
    let fields = values.iter().filter_map(|own| field(own.path));
    fields.filter(|own| !edited.iter().any(|path| field(path).as_ref() == Some(own))).collect()
}

/// Refuses each column of a creation that says something which the new object would lack.
fn refuse_lost_columns(grid: &Grid, mapping: &Mapping, descriptor: &Descriptor, findings: &mut Findings) {
    for (index, own) in mapping.unsettable.iter().filter(|(_, own)| own.rule == Rule::Refuse) {
        let says_something =
            |cell: Cell<'_>| cell.column == *index && !["[]", "{}", CLEAR, EMPTY].contains(&cell.text());
        if grid.data_lines().flat_map(Line::cells).any(says_something) {
            let problem = Problem::new(format!("{} cannot set it, so what it creates would lack it", descriptor.name));
            let header = &own.column.header;
            findings.refuse(problem.in_column(header).with_remedy(Remedy::IgnoreColumn(shortened(header))));
        }
    }
}

impl<'a> Reader<'a> {
    fn row(&mut self, line: Line<'_>, findings: &mut Findings) -> Option<Row> {
        let before = findings.count();
        let mut refuse = |problem: Problem| findings.refuse(problem.in_row(line.number));
        let record = self.export.as_ref().map_or(Ok(None), |(originals, _)| originals.record(line));
        let record = record.map_err(&mut refuse).ok()?;
        let edits = self.export.as_ref().map(|(_, edits)| *edits).filter(|_| record.is_some());
        let unsettable = self.unsettable(line, record.as_ref(), &mut refuse);
        let mut values = self.values(line, record.as_ref(), &mut refuse);
        values.sort_by_key(|value| (value.path, value.naming));
        let unedited = edits.filter(|_| self.resolver.is_for_objects).map(|_| prefer_edits(&mut values));
        if let Some(edits) = edits.filter(|_| unedited.is_none()) {
            let has_edits = edits.keep(self.descriptor, &mut values).map_err(&mut refuse).ok()?;
            // A run cannot tell that such a row changes nothing, and would send it.
            if !has_edits && matches!(edits, Edits::Patched | Edits::Replaced) {
                self.unedited_rows += 1;
                return None;
            }
        }
        let mut name_hints = Vec::new();
        values.dedup_by(|later, first| {
            match name_hints_of(first, later) {
                Ok(hints) => name_hints.extend(hints),
                Err(problem) => refuse(problem),
            }
            let overlaps = overlap(later.path, first.path);
            if overlaps && later.path != first.path && !first.header.is_empty() {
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
            overlaps
        });
        let mut params = Params::new();
        for group in values.chunk_by(|left, right| param_of(left.path) == param_of(right.path)) {
            params.set(param_of(group[0].path), nested(group, 1));
        }
        if let Some(record) = record.as_ref().filter(|_| edits == Some(Edits::Task)) {
            self.add_original_params(record, &mut params);
        }
        if let Some(zone) = self.task_zone.filter(|_| params.get(ZONE_PARAM).is_none()) {
            params.set(ZONE_PARAM, zone);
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
        let resolver = self.resolver;
        let is_supplied_later = |kind, path: &str| {
            let is_copied = || path == "body.version" || resolver.is_filled_from_the_path(&FieldPath::parse(path));
            (kind == ViolationKind::Missing && (self.is_edit || is_copied()))
                || self.later_fields.iter().any(|own| own == path)
                || resolver.is_for_objects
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
        let numerals = std::mem::take(&mut self.numerals);
        let mut row =
            Row { item_paths, unedited, name_hints, unsettable, numerals, ..Row::new(line.number, checked.params) };
        if let Some(record) = record.filter(|_| edits == Some(Edits::Merged) && row.item_paths.is_empty()) {
            let (original, not_exported) = self.original(&record, &values);
            (row.original, row.not_exported) = (Some(original), not_exported);
        }
        (findings.count() == before).then_some(row)
    }

    /// The cells that may ask for what the operation cannot do. Where no run can compare one, an edit is refused here.
    fn unsettable(
        &self,
        line: Line<'_>,
        record: Option<&Record>,
        refuse: &mut impl FnMut(Problem),
    ) -> Vec<(Arc<UnsettableColumn>, String)> {
        let mut cells = Vec::new();
        for (index, own) in &self.mapping.unsettable {
            if matches!(own.rule, Rule::PassOver | Rule::Refuse) {
                continue;
            }
            let cell = line.cells().find(|cell| cell.column == *index);
            let is_edited = match (cell, record.and_then(|record| self.exported(record, *index))) {
                (None, None | Some(Exported::Blank)) => continue,
                (Some(cell), Some(exported)) if is_unedited(cell, exported) => continue,
                (_, exported) => exported.is_some(),
            };
            let can_compare =
                self.edits == Some(Edits::Merged) || (self.edits == Some(Edits::Task) && own.column.export.is_some());
            if can_compare && (is_edited || own.rule == Rule::Compare) {
                cells.push((own.column.clone(), cell.map_or("", Cell::text).to_owned()));
            } else if is_edited {
                let (header, name) = (&own.column.header, &self.descriptor.name);
                let problem = Problem::new(format!("it was edited, but {name} cannot set it")).in_column(header);
                refuse(problem.with_remedy(Remedy::IgnoreColumn(shortened(header))));
            }
        }
        cells
    }

    fn shared(&mut self, name_hint: NameHint) -> Arc<NameHint> {
        let shared = self.name_hints.get(&name_hint).cloned().unwrap_or_else(|| name_hint.into());
        self.name_hints.insert(shared.clone());
        shared
    }

    /// What the export had in a column, unless the column now fills another place.
    fn exported<'r>(&self, record: &'r Record, column: usize) -> Option<&'r Exported> {
        self.export.as_ref().filter(|_| !self.mapping.is_moved(column))?.0.exported(record, column)
    }

    fn values(&mut self, line: Line<'_>, record: Option<&Record>, refuse: &mut impl FnMut(Problem)) -> Vec<Value<'a>> {
        let mapping = self.mapping;
        self.numerals.clear();
        let fixed = |(path, json): &'a (FieldPath, Json)| Value {
            path,
            naming: Naming::AsTyped,
            json: json.clone(),
            reference: None,
            header: "",
            state: State::NotExported,
        };
        let mut values = Vec::with_capacity(mapping.fixed.len() + line.cells().len());
        values.extend(mapping.fixed.iter().map(fixed));
        for cell in line.cells().filter(|cell| !mapping.targets(cell.column).is_empty()) {
            let exported = record.and_then(|record| self.exported(record, cell.column));
            let state = match exported {
                Some(exported) if is_unedited(cell, exported) => State::Unedited,
                Some(_) => State::Edited,
                None => State::NotExported,
            };
            for target in mapping.targets(cell.column) {
                let is_always_taken =
                    self.export.as_ref().is_some_and(|(_, edits)| edits.always_takes(self.descriptor, &target.path));
                let may_be_left = self.export.as_ref().is_some_and(|(_, edits)| *edits != Edits::Replaced);
                let (header, parser) = &mut self.columns[cell.column];
                if record.is_some() && state == State::NotExported && !is_always_taken {
                    self.added_columns.insert(*header);
                }
                // Saving may have rounded or garbled a cell that nobody edited.
                let json = match exported {
                    Some(Exported::Cell(was)) if state == State::Unedited => parser.exported(was, target),
                    _ => parser.value(cell, target),
                };
                self.numerals.extend(parser.numeral(cell, target).filter(|_| state != State::Unedited));
                match json {
                    Ok(json) => values.push(Value { state, ..Value::new(target, json, header) }),
                    Err(_) if state == State::Unedited && may_be_left && !is_always_taken => {}
                    Err(mut problem) => {
                        let is_secret = target.is_secret || is_secret_header(header) || mentions_a_secret(cell.text());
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

    /// What a place held when the row was exported: null if its cell was blank, and an id where it was a reference.
    fn was(&mut self, record: &Record, path: &FieldPath) -> Option<Json> {
        let mapping = self.mapping;
        let of_column = |column| mapping.targets(column).iter().map(move |target| (column, target));
        let mut targets: Vec<_> =
            (0..self.columns.len()).flat_map(of_column).filter(|(_, own)| own.path == *path).collect();
        targets.sort_by_key(|(_, target)| target.naming);
        let (column, target) = *targets.first()?;
        let json = match self.exported(record, column)? {
            Exported::Blank => return Some(Json::null()),
            Exported::Cell(was) => self.columns[column].1.exported(was, target).ok()?,
            Exported::Digest(_) => return None,
        };
        let value = Value::new(target, json, "");
        if !value.is_name() {
            return Some(value.json);
        }
        // The record still has the id, if its column was exported and has been deleted.
        let field = target.place().replacen("body.", "", 1);
        [format!("{field}.id"), field].iter().find_map(|header| match record.get(ColumnKey::of(header))? {
            Exported::Cell(output::Cell::Text(id)) if matches!(target.shape.kind, ShapeKind::Text) => Some(id.into()),
            _ => None,
        })
    }

    /// The body's values as they were exported, and the fields of which that is not known.
    fn original(&mut self, record: &Record, values: &[Value<'a>]) -> (Json, Vec<FieldPath>) {
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for value in values.iter().filter(|value| param_of(value.path) == "body") {
            let was = match value.state {
                State::Unedited => Some(value.json.clone()),
                _ => self.was(record, value.path),
            };
            match was {
                Some(json) if json.view().is_null() => {}
                Some(json) => known.push(Value { json, ..value.clone() }),
                None => unknown.push(value.path.steps()[1..].iter().cloned().collect()),
            }
        }
        (if known.is_empty() { Json::object::<&str>([]) } else { nested(&known, 1) }, unknown)
    }

    /// A task can tell a conflict only if it is told what a cell was.
    fn add_original_params(&mut self, record: &Record, params: &mut Params) {
        let descriptor = self.descriptor;
        for param in &descriptor.params {
            let key = original_param(&param.key);
            let Some(original) = descriptor.param(&key).filter(|_| params.get(&key).is_none()) else { continue };
            match self.was(record, &FieldPath::default().join(&*param.key)) {
                Some(was) if was.view().is_null() && matches!(original.shape.kind, ShapeKind::Text) => {
                    params.set(key, "")
                }
                Some(was) => params.set(key, was),
                None => {}
            }
        }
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
