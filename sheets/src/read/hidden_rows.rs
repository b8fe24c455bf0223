//! Finds the rows that a worksheet hides or filters out, which calamine does not tell, and does with them as asked.

use std::error::Error;
use std::io::{BufReader, Cursor};

use cordboard_registry::Remedy;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::grid::Grid;
use super::options::HiddenRows;
use super::problem::{Findings, Problem};

type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;
type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// The numbers of the hidden rows among those of `grid`, which was read from this sheet.
pub fn find(workbook: &[u8], sheet: &str, grid: &Grid) -> Outcome<Vec<u64>> {
    let mut archive = Archive::new(Cursor::new(workbook))?;
    let is_main = |link: &BytesStart<'_>| attribute(link, "Type").is_some_and(|it| it.ends_with("/officeDocument"));
    let main = linked_part(&mut archive, "", is_main).unwrap_or_else(|_| "xl/workbook.xml".into());
    let mut id = None;
    for_each(&mut archive, &main, "sheet", |element| {
        if id.is_none() && attribute(element, "name").as_deref() == Some(sheet) {
            id = attribute(element, "id");
        }
    })?;
    let part = linked_part(&mut archive, &main, |link| attribute(link, "Id") == id)?;
    let (mut hidden, mut number) = (Vec::new(), 0_u64);
    for_each(&mut archive, &part, "row", |row| {
        number = attribute(row, "r").and_then(|own| own.parse().ok()).unwrap_or(number.saturating_add(1));
        let is_hidden = attribute(row, "hidden").is_some_and(|flag| flag == "1" || flag == "true")
            || attribute(row, "ht").is_some_and(|height| height.parse() == Ok(0.0));
        if is_hidden && hidden.last() < Some(&number) && grid.line(number).is_some() {
            hidden.push(number);
        }
    })?;
    Ok(hidden)
}

/// Someone who filters a sheet may mean the rows that they see, or may have forgotten the filter. The result is how
/// many rows are skipped.
pub fn settle(grid: &mut Grid, choice: Option<HiddenRows>, findings: &mut Findings) -> usize {
    if grid.hidden.is_empty() {
        return 0;
    }
    let numbers = || grid.data_lines().map(|line| line.number);
    let hidden: Vec<u64> = numbers().filter(|number| grid.hidden.binary_search(number).is_ok()).collect();
    let Some(first) = hidden.first() else { return 0 };
    let share = format!("{} of its {} rows", hidden.len(), numbers().count());
    match choice {
        None => {
            let cause = format!("the workbook hides or filters out {share}, the first being row {first}");
            findings.refuse(Problem::new(cause).with_remedy(Remedy::ChooseHiddenRows));
        }
        Some(HiddenRows::Include) => findings.note(format!("The workbook hides {share}, which are included.")),
        Some(HiddenRows::Skip) => {
            findings.note(format!("The workbook hides {share}, which are skipped."));
            hidden.iter().for_each(|number| grid.skip(*number));
            return hidden.len();
        }
    }
    0
}

/// The path of the part that a link of the part `from` leads to.
fn linked_part(archive: &mut Archive<'_>, from: &str, is_it: impl Fn(&BytesStart<'_>) -> bool) -> Outcome<String> {
    let (folder, name) = from.split_at(from.rfind('/').map_or(0, |slash| slash + 1));
    let mut target = None;
    for_each(archive, &format!("{folder}_rels/{name}.rels"), "Relationship", |link| {
        if is_it(link) {
            target = attribute(link, "Target");
        }
    })?;
    let target = target.ok_or("a link between its parts is missing")?;
    Ok(target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from))
}

fn for_each(archive: &mut Archive<'_>, part: &str, name: &str, mut visit: impl FnMut(&BytesStart<'_>)) -> Outcome<()> {
    let is_it = |own: &[u8]| String::from_utf8_lossy(own).replace('\\', "/").eq_ignore_ascii_case(part);
    let index = archive.file_names_raw().position(is_it).ok_or_else(|| format!("it lacks {part}"))?;
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(archive.by_index(index)?)), Vec::new());
    xml.config_mut().check_end_names = false;
    loop {
        match xml.read_event_into(&mut buffer)? {
            Event::Start(element) | Event::Empty(element) if element.local_name().as_ref() == name => visit(&element),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element.attributes().with_checks(false).flatten().find(|own| own.key.local_name().as_ref() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from)
}
