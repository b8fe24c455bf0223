//! Decides what each column fills, with all the headers in view.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::error::Error;
use cordboard_registry::{
    Descriptor, FieldPath, Json, JsonRef, Params, Place, Registry, Remedy, Shape, ShapeKind, placeholders,
};

use super::cell;
use super::dates::Zone;
use super::grid::stand_in_header;
use super::header::{ERROR_HEADER, Meaning, Resolver};
use super::options::Options;
use super::places::places;
use super::problem::{Findings, Problem};
use super::target::{Naming, Target};
use super::unsettable::{self, Rule, Unsettable};
use crate::original::ORIGINAL_HEADER;
use crate::words::{is_same, nearest, plain, shortened};

/// Near names cost more than the rest, and a file with this many unknown columns is the wrong file.
const MOST_HINTS: usize = 50;
const MOST_LISTED: usize = 12;
/// Fewer headers than this may be those of a task by chance.
const FEWEST_OF_AN_EXPORT: usize = 5;

pub type Header = (usize, String);

pub struct Mapping {
    /// What each column fills, by its index. An `id` or `key` may fill two places.
    by_column: Vec<Vec<Target>>,
    /// Whether each column is ignored, by its index.
    ignored: Vec<bool>,
    /// Whether each column was told to fill another place than its header means.
    moved: Vec<bool>,
    /// The values that every row gets.
    pub fixed: Vec<(FieldPath, Json)>,
    /// Whether no row can be whole, so that checking each would only say so again.
    pub lacks_a_param: bool,
    /// The columns that the operation cannot set, by their indexes.
    pub unsettable: BTreeMap<usize, Unsettable>,
}

impl Mapping {
    pub fn new(
        headers: &[Header],
        resolver: &Resolver<'_>,
        options: &Options,
        zone: &Zone,
        findings: &mut Findings,
    ) -> Result<Self, Error> {
        let width = headers.last().map_or(0, |(index, _)| index + 1);
        let fixed = fixed_values(resolver, &options.fixed, zone)?;
        let (by_column, flags) = (vec![Vec::new(); width], vec![false; width]);
        let mut mapping = Self {
            by_column,
            ignored: flags.clone(),
            moved: flags,
            fixed,
            lacks_a_param: false,
            unsettable: BTreeMap::new(),
        };
        let is_known = |(_, header): &Header| resolver.knows(header) || is_same(header, ORIGINAL_HEADER);
        // The row may be the first of the data, so its cells are not quoted.
        if options.map.is_empty()
            && resolver.takes_a_secret()
            && !resolver.has_free_body()
            && !headers.iter().any(is_known)
        {
            let cause = format!(
                "no header is one that {} knows; if the file has no row of headers, add one",
                resolver.descriptor.name
            );
            findings.refuse(Problem::new(cause).with_remedy(Remedy::MapColumn("HEADER".into())));
            return Ok(Self { lacks_a_param: true, ..mapping });
        }
        refuse_absent_headers(headers, options, findings);
        let mut open: Vec<(&Header, Meaning)> = Vec::new();
        for column @ (index, header) in headers {
            let is_ours = is_same(header, ERROR_HEADER) || is_same(header, ORIGINAL_HEADER);
            if is_ours || options.ignore.iter().any(|own| is_header(own, header)) {
                mapping.ignored[*index] = true;
                continue;
            }
            match options.map.iter().rfind(|(own, _)| is_header(own, header)) {
                Some((_, place)) => mapping.map(column, place, resolver, findings),
                None if *header == stand_in_header(*index) => open.push((column, Meaning::Unknown)),
                None => match resolver.meaning(header) {
                    Meaning::One(target) => {
                        mapping.by_column[*index].push((*target).clone());
                        open.push((column, Meaning::One(target)));
                    }
                    other => open.push((column, other)),
                },
            }
        }
        mapping.identify(&open, resolver, findings);
        open.retain(|((index, _), _)| mapping.by_column[*index].is_empty());
        mapping.unsettable = report_unused(&open, headers, resolver, findings);
        mapping.refuse_duplicates(headers, findings);
        mapping.add_implied_type();
        mapping.refuse_missing_params(resolver, findings);
        Ok(mapping)
    }

    pub fn targets(&self, column: usize) -> &[Target] {
        self.by_column.get(column).map_or(&[], Vec::as_slice)
    }

    pub fn is_ignored(&self, column: usize) -> bool {
        self.ignored.get(column) == Some(&true)
    }

    pub fn is_moved(&self, column: usize) -> bool {
        self.moved.get(column) == Some(&true)
    }

    pub fn filled(&self, headers: &[Header]) -> Vec<(FieldPath, String)> {
        let of_column = |(index, header): &Header| {
            self.targets(*index).iter().map(|target| (target.path.clone(), header.clone())).collect::<Vec<_>>()
        };
        headers.iter().flat_map(of_column).collect()
    }

    pub fn fills(&self, param: &str) -> bool {
        self.fills_path(&FieldPath::default().join(param))
    }

    fn fills_path(&self, path: &FieldPath) -> bool {
        let columns = self.by_column.iter().flatten().map(|target| &target.path);
        columns.chain(self.fixed.iter().map(|(own, _)| own)).any(|own| overlap(own, path))
    }

    fn map(&mut self, (index, header): &Header, place: &str, resolver: &Resolver<'_>, findings: &mut Findings) {
        let cause = match resolver.meaning(place) {
            Meaning::One(target) => {
                self.moved[*index] = match resolver.meaning(header) {
                    Meaning::One(own) => own.path != target.path,
                    meaning => matches!(meaning, Meaning::ReplyOnly),
                };
                return self.by_column[*index].push(*target);
            }
            Meaning::Several(targets) => format!("which could be {}", either(&targets)),
            Meaning::ReplyOnly => format!("which {} cannot set", resolver.descriptor.name),
            Meaning::Unknown => format!("which is unknown{}", hint(place, resolver)),
        };
        let problem = Problem::new(format!("it is mapped to `{}`, {cause}", shortened(place)));
        findings.refuse(problem.in_column(header).with_remedy(Remedy::CorrectColumnMap));
    }

    /// Lets `id`, `key`, `User Name`, `Email` or `Name` say which object a row is about, where nothing else does.
    fn identify(&mut self, open: &[(&Header, Meaning)], resolver: &Resolver<'_>, findings: &mut Findings) {
        let descriptor = resolver.descriptor;
        let column = |name: &str| open.iter().find(|((_, header), _)| is_same(header, name)).map(|(column, _)| *column);
        if let Some(last) = placeholders(&descriptor.path).last().and_then(|name| resolver.param(name)) {
            let (target, is_the_object) = (last.clone(), descriptor.path.ends_with('}'));
            let is_given = self.fixed.iter().any(|(path, _)| *path == target.path)
                || self.by_column.iter().flatten().any(|own| own.path == target.path && own.naming == Naming::AsTyped);
            let key = column("key").filter(|_| is_the_object && (last.reference.is_none() || resolver.has_free_body()));
            let is_spare = |(index, _): &&Header| is_the_object || self.by_column[*index].is_empty();
            let id = column("id").filter(is_spare);
            let own = if resolver.has_free_body() { key.or(id) } else { id.or(key) };
            if let Some((index, _)) = own.filter(|_| !is_given) {
                self.by_column[*index].insert(0, target);
            }
        }
        let is_needed = |target: &Target| descriptor.param(target.param()).is_some_and(|param| param.required);
        for ((index, header), meaning) in open {
            let targets = if let Meaning::Several(targets) = meaning { targets } else { &resolver.by_noun(header) };
            let mut needed = targets.iter().filter(|own| own.param() != "body" && is_needed(own));
            if let (Some(only), None) = (needed.next(), needed.next())
                && !self.fills_path(&only.path)
            {
                self.by_column[*index] = vec![only.clone()];
            }
        }
        for (name, naming) in [("email", Naming::Email), ("name", Naming::Name)] {
            let Some((index, header)) = column(name).filter(|_| !resolver.has_free_body()) else { continue };
            let is_taken = !self.by_column[*index].is_empty();
            let subjects =
                resolver.subjects().into_iter().filter(|own| is_needed(own) && !(is_taken && own.param() == "body"));
            let mut unfilled =
                subjects.filter_map(|own| own.named_by(naming)).filter(|own| !self.fills_path(&own.path));
            // The name in a row for a new member is the member's, and not that of the list's owner.
            let is_about_it = |only: &Target| !is_taken || descriptor.path.ends_with(&format!("{{{}}}", only.param()));
            if let (Some(only), None) = (unfilled.next(), unfilled.next())
                && is_about_it(&only)
            {
                findings.note(format!("Column \"{}\" is used to look up {}.", shortened(header), only.place()));
                self.by_column[*index] = vec![only];
            }
        }
    }

    /// Keeps `Group Name` from finding a user of that name. Columns that imply different types leave it open.
    fn add_implied_type(&mut self) {
        let named = self
            .by_column
            .iter()
            .flatten()
            .filter(|target| target.reference.as_ref().is_some_and(|own| own.type_field.is_some()));
        let mut implied: Vec<_> = named.map(|target| target.implies).collect();
        implied.dedup();
        if let [Some((param, value))] = implied[..]
            && !self.fills(param)
        {
            self.fixed.push((FieldPath::default().join(param), value.into()));
        }
    }

    fn refuse_duplicates(&self, headers: &[Header], findings: &mut Findings) {
        let mut seen: BTreeMap<&FieldPath, Vec<(Naming, &str)>> = BTreeMap::new();
        for (index, header) in headers {
            for target in self.targets(*index) {
                // An export may repeat its parent's id in every row, and each is then compared with the pair.
                let is_parent = |own: &Target| own.path == target.path && own.naming == Naming::AsTyped;
                let clashes = |path: &FieldPath| {
                    overlap(path, &target.path)
                        && (target.param() == "body" || !self.by_column.iter().flatten().any(is_parent))
                };
                let earlier = seen.entry(&target.path).or_default();
                let duplicate = match earlier.iter().find(|(naming, _)| *naming == target.naming) {
                    Some((_, other)) => Some(format!("column \"{}\"", shortened(other))),
                    None => {
                        self.fixed.iter().find(|(path, _)| clashes(path)).map(|_| "a value given for every row".into())
                    }
                };
                if let Some(duplicate) = duplicate {
                    let cause = format!("it fills {}, and so does {duplicate}", target.place());
                    findings.refuse(
                        Problem::new(cause).in_column(header).with_remedy(Remedy::IgnoreColumn(shortened(header))),
                    );
                } else if let Some(first) = earlier.first() {
                    let own = (target.naming, header.as_str());
                    let (wins, loses) = (shortened(own.min(*first).1), shortened(own.max(*first).1));
                    findings.note(format!("Column \"{loses}\" is used only in rows where \"{wins}\" is blank."));
                }
                earlier.push((target.naming, header));
            }
        }
    }

    fn refuse_missing_params(&mut self, resolver: &Resolver<'_>, findings: &mut Findings) {
        let descriptor = resolver.descriptor;
        let has_unread_columns = findings.count() > 0;
        // Its rows then say better why they cannot be applied, and by what they could.
        let asks_for_the_unsettable = self.unsettable.values().any(|column| column.rule == Rule::Compare);
        for param in descriptor.params.iter().filter(|param| param.required) {
            if self.fills(&param.key) || param.place == Place::Body && asks_for_the_unsettable {
                continue;
            }
            self.lacks_a_param = true;
            if param.place == Place::Body && has_unread_columns {
                continue;
            }
            let is_its = |place: &str| place.split(['.', ':']).next() == Some(&param.key) || place == param.key;
            let labels =
                places(resolver.registry, descriptor).into_iter().filter(|choice| is_its(&choice.place)).take(3);
            let labels: Vec<String> = labels.map(|choice| format!("\"{}\"", choice.label)).collect();
            let example = if labels.is_empty() { String::new() } else { format!(" such as {}", labels.join(" or ")) };
            let pair = if param.place == Place::Body { "body.FIELD" } else { &param.key };
            let problem = Problem::new(format!(
                "Missing the required parameter \"{}\" when calling {}; add a column{example}",
                param.name, descriptor.name
            ));
            findings.refuse(problem.with_remedy(Remedy::FillParameter(pair.into())));
        }
    }
}

/// Whether one is the other, or lies within it.
pub fn overlap(left: &FieldPath, right: &FieldPath) -> bool {
    left.covers(right) || right.covers(left)
}

fn is_header(given: &str, header: &str) -> bool {
    given == header || is_same(header, given)
}

fn either(targets: &[Target]) -> String {
    targets.iter().map(|target| format!("`{}`", target.choice())).collect::<Vec<_>>().join(" or ")
}

fn hint(header: &str, resolver: &Resolver<'_>) -> String {
    let choices = places(resolver.registry, resolver.descriptor);
    let near = nearest(header, choices.iter().map(|choice| choice.label.as_str()));
    near.map(|near| format!(" (did you mean {near}?)")).unwrap_or_default()
}

/// A misspelt header in the map would otherwise leave its column to mean something else.
fn refuse_absent_headers(headers: &[Header], options: &Options, findings: &mut Findings) {
    for (given, _) in options.map.iter().filter(|(given, _)| !headers.iter().any(|(_, own)| is_header(given, own))) {
        let near =
            nearest(given, headers.iter().map(|(_, own)| own.as_str())).map(|near| format!("; did you mean {near}?"));
        let cause = format!("it is mapped, but the file has no such column{}", near.unwrap_or_default());
        findings.refuse(Problem::new(cause).in_column(given).with_remedy(Remedy::CorrectColumnMap));
    }
}

/// The task whose export this is, and its rows: it has most of their fields, spelt to the letter.
fn exporting_task(registry: &Registry, headers: &[Header]) -> Option<(Shape, Arc<Descriptor>)> {
    let tasks = registry.all().into_iter().filter(|task| task.has_logic());
    let rows = tasks.filter_map(|task| Some((task.output.as_ref()?.item().clone(), task)));
    let shared = |row: &Shape| headers.iter().filter(|(_, header)| row.property(header).is_some()).count();
    let rows = rows.filter(|(row, _)| shared(row) >= FEWEST_OF_AN_EXPORT && shared(row) * 2 > row.properties().len());
    rows.max_by_key(|(row, _)| shared(row))
}

fn report_unused(
    unused: &[(&Header, Meaning)],
    headers: &[Header],
    resolver: &Resolver<'_>,
    findings: &mut Findings,
) -> BTreeMap<usize, Unsettable> {
    let (name, mut passed, mut columns) = (&resolver.descriptor.name, Vec::new(), BTreeMap::new());
    let is_export = headers.iter().any(|(_, header)| header == "selfUri" || is_same(header, ORIGINAL_HEADER));
    let has_unknown = unused.iter().any(|(_, meaning)| matches!(meaning, Meaning::Unknown));
    let exported = has_unknown.then(|| exporting_task(resolver.registry, headers)).flatten();
    let task_with = |header: &str| exported.as_ref().filter(|(row, _)| row.property(header).is_some()).map(|it| &*it.1);
    for ((index, header), meaning) in unused {
        let shown = shortened(header);
        let (cause, remedy): (String, fn(String) -> Remedy) = match meaning {
            Meaning::Several(targets) => (format!("it could be {}", either(targets)), Remedy::MapColumn),
            Meaning::Unknown if *header == stand_in_header(*index) => (
                "it has cells but no header; give it one, or put quotes round cells that hold the delimiter".into(),
                Remedy::IgnoreColumn,
            ),
            Meaning::Unknown if plain(header) != "id" && task_with(header).is_none() => {
                let hint = if findings.count() < MOST_HINTS { hint(header, resolver) } else { String::new() };
                (format!("unknown column for {name}{hint}"), Remedy::MapOrIgnoreColumn)
            }
            _ => {
                let column = unsettable::of(header, task_with(header), is_export, resolver);
                passed.extend((column.rule != Rule::Refuse).then_some(shown));
                columns.insert(*index, column);
                continue;
            }
        };
        findings.refuse(Problem::new(cause).in_column(header).with_remedy(remedy(shown)));
    }
    if !passed.is_empty() {
        let more = if passed.len() > MOST_LISTED {
            format!(" and {} more", passed.len() - MOST_LISTED)
        } else {
            String::new()
        };
        passed.truncate(MOST_LISTED);
        let is_compared = columns.values().any(|column| column.rule == Rule::Compare);
        let proviso = if is_compared { " A cell of theirs that asks for a change is refused." } else { "" };
        findings.note(format!("Passed over, since {name} cannot set them: {}{more}.{proviso}", passed.join(", ")));
    }
    columns
}

/// The command's pairs, taken apart so that a row's fields can join them in one body.
fn fixed_values(
    resolver: &Resolver<'_>,
    pairs: &[(String, String)],
    zone: &Zone,
) -> Result<Vec<(FieldPath, Json)>, Error> {
    fn split(path: FieldPath, value: JsonRef<'_>, values: &mut Vec<(FieldPath, Json)>) {
        match value.members().filter(|members| !members.is_empty()) {
            Some(members) => members.into_iter().for_each(|(key, member)| {
                split(path.join(&*key), member, values);
            }),
            None => values.push((path, value.to_owned())),
        }
    }
    let body_is_list = resolver.body().is_some_and(|body| matches!(body.shape.kind, ShapeKind::List(_)));
    let (mut values, mut as_for_call) = (Vec::new(), Vec::new());
    for pair @ (name, text) in pairs {
        // `call` has no spelling for a field of the one item that a row gives.
        match resolver.meaning(name) {
            Meaning::One(target) if body_is_list && name.starts_with("body.") => {
                let value = cell::fixed(text, &target, zone)
                    .map_err(|problem| Problem { message: format!("{name}: {}", problem.message), ..problem })?;
                values.push((target.path, value));
            }
            _ => as_for_call.push(pair.clone()),
        }
    }
    for (key, value) in resolver.descriptor.assign(Params::new(), &as_for_call)?.iter() {
        split(FieldPath::default().join(key), value.view(), &mut values);
    }
    Ok(values)
}
