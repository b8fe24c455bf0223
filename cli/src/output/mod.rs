//! Writes one value, or a stream of items, in the chosen format.

mod destination;
mod format;
pub mod items;
mod jq;
mod jq_limits;
pub mod originals;
pub mod overwriting;
mod sheet_options;
mod sink;
mod table;
mod terminal;

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use cordboard::{Json, JsonRef};
use cordboard_sheets::write::Export;
use cordboard_snapshots::yaml;

pub use self::destination::Destination;
pub use self::format::{Ending, Format};
pub use self::jq::Jq;
pub use self::sheet_options::{HiddenRowsOption, SheetOptions};
pub use self::sink::Sink;
pub use self::table::align;
use crate::console::warn;
use crate::exit::refused;

#[derive(Args, Clone, Default)]
pub struct OutputOptions {
    /// How to print the reply [default: json]
    #[arg(short = 'o', long = "output", value_name = "FORMAT")]
    format: Option<Format>,
    /// The columns of a table, CSV or xlsx, such as id,name,division.name
    #[arg(long, value_name = "A,B.C", value_delimiter = ',')]
    columns: Vec<String>,
    /// Leave out the sheet's last column, by which feeding it back sends only the cells that were edited
    #[arg(long)]
    no_original: bool,
    /// Filter the reply with a jq expression. With --all or --wait it is applied to each item
    #[arg(long, value_name = "EXPR")]
    jq: Option<String>,
    /// Write to a file, which appears only once it is whole. With no -o, its ending chooses the format: .json,
    /// .jsonl, .yaml, .csv or .xlsx. A file that the platform gives is saved as it comes
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Whether a new file is to be its owner's alone.
    #[arg(skip)]
    pub is_private: bool,
    #[arg(skip)]
    has_new_secrets: bool,
    /// Takes the items, in place of any destination.
    #[arg(skip)]
    sink: Option<Sink>,
}

pub struct Printer {
    format: Format,
    jq: Option<Jq>,
    pub destination: Destination,
    /// A table is measured before it is drawn, so its rows wait here.
    rows: table::Rows,
    /// A sheet's columns are known only at its end.
    export: Option<Export>,
    may_keep_originals: bool,
    printed: u64,
    sink: Option<Sink>,
}

impl OutputOptions {
    /// The one output of a command that runs on several orgs, unless each is to print its own words.
    pub fn of_several_orgs(&self, is_always_data: bool) -> Option<Self> {
        let mut all = Self { is_private: true, ..self.clone() };
        if !all.columns.is_empty() && !all.columns().iter().any(|column| column == "profile") {
            all.columns.insert(0, "profile".into());
        }
        all.format = all.format.or((!all.wants_data() && self.ending() == Ending::Plain).then_some(Format::Json));
        (is_always_data || self.wants_data() || self.out.is_some()).then_some(all)
    }

    /// Makes it one org's part of that output. The format and the columns stay, since they decide what is read.
    pub fn send_to(&mut self, sink: Sink) {
        let usual = if self.columns.is_empty() { Format::Json } else { Format::Table };
        self.format = Some(self.ending().format().unwrap_or(usual));
        self.columns.retain(|column| column.trim() != "profile");
        (self.out, self.jq, self.sink) = (None, None, Some(sink));
    }

    pub fn is_shaped(&self) -> bool {
        self.format.is_some() || self.jq.is_some() || !self.columns.is_empty()
    }

    /// Whether each item is a line of JSON, with nothing left out.
    pub fn is_whole_lines(&self) -> bool {
        self.ending().format() == Some(Format::Jsonl) && self.jq.is_none()
    }

    /// Whether this field of a reply is neither left out by the columns nor cut by a table.
    pub fn shows_whole(&self, field: &str) -> bool {
        let has_column = self.columns.is_empty() || self.is_sheet() && self.columns().iter().any(|own| own == field);
        has_column && self.format != Some(Format::Table)
    }

    /// Has the file written as it goes. It must be a new one, since an old one may hold secrets too, or be shared.
    pub fn keep_new_secrets(&mut self) -> Result<()> {
        if self.sink.is_some() {
            return Err(refused(
                "this shows a new secret only once, so nothing was sent; run it on one profile at a time",
            ));
        }
        self.has_new_secrets = true;
        match self.out.as_deref().filter(|path| path.is_file()) {
            Some(path) => Err(refused(format!(
                "{} exists, and a secret that is shown only once goes to a new file, so nothing was sent; choose \
                 another name for --out",
                path.display()
            ))),
            None => Ok(()),
        }
    }

    /// Whether data is asked for, by a flag or by the file's name, where the default is words.
    pub fn wants_data(&self) -> bool {
        self.is_shaped() || self.ending().format().is_some()
    }

    /// Whether a file that the platform gives could be what is asked for.
    pub fn takes_a_file(&self) -> bool {
        let is_whole = self.jq.is_none() && self.columns.is_empty();
        self.out.is_some() && is_whole && self.format.is_none_or(|format| format.of_sheet().is_some())
    }

    pub fn is_sheet(&self) -> bool {
        self.ending().format().and_then(Format::of_sheet).is_some()
    }

    pub fn columns(&self) -> Vec<String> {
        self.columns.iter().map(|name| name.trim().to_owned()).collect()
    }

    /// What the file is to be: `-o`, or else what its name says.
    pub fn ending(&self) -> Ending {
        self.format.map(Ending::Of).or(self.out.as_deref().map(Ending::of)).unwrap_or(Ending::Plain)
    }

    /// The same options, for another file.
    pub fn to(&self, out: PathBuf) -> Self {
        Self { out: Some(out), ..self.clone() }
    }

    /// Refuses a file whose name promises a format that is not written here.
    pub fn check_ending(&self) -> Result<()> {
        match (&self.out, self.ending()) {
            (Some(out), Ending::OtherRows | Ending::Unknown) => Err(refused(format!(
                "--out {} names a format that cannot be written; end it in .json, .jsonl, .yaml, .csv or .xlsx, \
                 or choose one of those with -o",
                out.display()
            ))),
            _ => Ok(()),
        }
    }

    /// Made before the call, so that a bad filter, name or folder is refused with nothing sent.
    pub fn printer(&self) -> Result<Printer> {
        self.check_ending()?;
        self.printer_for_any_name()
    }

    /// For a call that may answer with a file, which can have any name.
    pub fn printer_for_any_name(&self) -> Result<Printer> {
        let columns = self.columns();
        let file = self.out.as_deref().filter(|path| *path != Path::new("-"));
        let format = self.ending().format().unwrap_or(if columns.is_empty() { Format::Json } else { Format::Table });
        let sheet = format.of_sheet();
        if columns.iter().any(String::is_empty) {
            return Err(refused("--columns has an empty name; write it like id,name,division.name"));
        } else if !columns.is_empty() && sheet.is_none() && format != Format::Table {
            return Err(refused("--columns needs -o table, csv or xlsx; use --jq to choose fields of JSON"));
        } else if format == Format::Xlsx && file.is_none() && self.sink.is_none() && std::io::stdout().is_terminal() {
            return Err(refused("an xlsx workbook cannot be shown in a terminal; add --out FILE.xlsx"));
        }
        let jq = self.jq.as_deref().map(Jq::compile).transpose()?;
        let mut destination = match file.filter(|path| self.has_new_secrets && !path.exists()) {
            Some(path) => Destination::growing(path)?,
            None => Destination::open(self.out.as_deref())?,
        };
        if self.is_private {
            destination.make_private();
        }
        Ok(Printer {
            format,
            jq,
            destination,
            export: sheet.filter(|_| self.sink.is_none()).map(|sheet| Export::new(sheet, columns.clone())),
            rows: table::Rows::new(columns),
            // A filter may itself edit the rows, which would then pass for unedited.
            may_keep_originals: !self.no_original && self.jq.is_none(),
            printed: 0,
            sink: self.sink.clone(),
        })
    }
}

impl Printer {
    /// Prints a whole reply. `items` is where a list keeps its rows, which is what a table or sheet shows.
    pub fn value(&mut self, value: JsonRef<'_>, items: Option<&str>) -> Result<()> {
        let Some(jq) = &self.jq else {
            return match items.filter(|_| self.shows_rows()).map(|items| value.at(items)) {
                Some(Some(rows)) => self.documents(&[rows]),
                Some(None) if is_empty_page(value) && (self.format != Format::Table || self.sink.is_some()) => {
                    self.documents(&[])
                }
                _ => self.documents(&[value]),
            };
        };
        let results = jq.run(value)?;
        self.documents(&results.iter().map(Json::view).collect::<Vec<_>>())
    }

    /// Prints a task's result, whose list is a line for each row as JSON lines.
    pub fn rows(&mut self, value: JsonRef<'_>) -> Result<()> {
        match value.items().filter(|_| self.format == Format::Jsonl && self.jq.is_none()) {
            Some(rows) => self.documents(&rows),
            None => self.value(value, None),
        }
    }

    pub fn shows_rows(&self) -> bool {
        self.format.has_rows() || self.sink.is_some()
    }

    pub fn is_filtered(&self) -> bool {
        self.jq.is_some()
    }

    pub fn writes_a_sheet(&self) -> bool {
        self.export.is_some() || (self.sink.is_some() && self.format.of_sheet().is_some())
    }

    fn export_with_originals(&mut self) -> Option<&mut Export> {
        self.export.as_mut().filter(|_| self.may_keep_originals)
    }

    /// Prints one item of a stream, which [`Self::end_items`] closes.
    pub fn item(&mut self, item: JsonRef<'_>) -> Result<()> {
        match &self.jq {
            Some(jq) => jq.run(item)?.iter().try_for_each(|result| self.filtered_item(result.view())),
            None => self.filtered_item(item),
        }
    }

    pub fn end_items(&mut self) -> Result<()> {
        let out = &mut self.destination;
        if let Some(export) = self.export.take() {
            export.warnings().iter().for_each(|warning| warn(warning));
            return Ok(export.finish(out)?);
        }
        match (self.format, self.printed) {
            _ if self.sink.is_some() => {}
            (Format::Json | Format::Yaml, 0) => writeln!(out, "[]")?,
            (Format::Json, _) => writeln!(out, "\n]")?,
            (Format::Table, _) => self.rows.finish(out)?,
            _ => {}
        }
        Ok(())
    }

    fn filtered_item(&mut self, item: JsonRef<'_>) -> Result<()> {
        let out = &mut self.destination;
        match self.format {
            _ if let Some(sink) = &self.sink => sink.take(item.to_owned()),
            _ if let Some(export) = &mut self.export => export.push(item)?,
            Format::Csv | Format::Xlsx => {}
            Format::Json => write!(out, "{}\n  {}", if self.printed == 0 { "[" } else { "," }, item.pretty(1))?,
            Format::Jsonl => writeln!(out, "{}", item.compact())?,
            Format::Yaml => out.write_all(yaml::list_item(item).as_bytes())?,
            Format::Table => self.rows.push(item, out)?,
        }
        self.printed += 1;
        Ok(())
    }

    fn documents(&mut self, values: &[JsonRef<'_>]) -> Result<()> {
        let is_record = self.format == Format::Table
            && !self.rows.has_columns()
            && matches!(values, [only] if only.items().is_none());
        if (self.format.has_rows() && !is_record) || self.sink.is_some() {
            let rows = values.iter().filter(|value| !value.is_null());
            rows.flat_map(|value| value.items().unwrap_or(vec![*value])).try_for_each(|row| self.filtered_item(row))?;
            return self.end_items();
        }
        let out = &mut self.destination;
        for (index, value) in values.iter().enumerate() {
            match self.format {
                Format::Json => writeln!(out, "{}", value.pretty(0))?,
                Format::Jsonl => writeln!(out, "{}", value.compact())?,
                Format::Yaml => write!(out, "{}{}", if index == 0 { "" } else { "---\n" }, yaml::document(*value))?,
                Format::Table | Format::Csv | Format::Xlsx => table::draw_record(*value, out)?,
            }
        }
        Ok(())
    }
}

/// The platform leaves the list out of some pages that have no items.
fn is_empty_page(reply: JsonRef<'_>) -> bool {
    let is_about_paging =
        |key: &str| key.starts_with("page") || key.starts_with("total") || key.ends_with("Uri") || key == "cursor";
    reply.members().is_some_and(|members| members.iter().all(|(key, _)| is_about_paging(key)))
}
