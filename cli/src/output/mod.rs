//! Writes one value, or a stream of items, in the chosen format.

mod destination;
mod jq;
mod table;
mod yaml;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use cordboard::{Json, JsonRef};

pub use self::destination::Destination;
use self::jq::Jq;
pub use self::table::align;

#[derive(Args)]
pub struct OutputOptions {
    /// How to print the reply [default: json]
    #[arg(short = 'o', long = "output", value_name = "FORMAT")]
    format: Option<Format>,
    /// Filter the reply with a jq expression. With --all or --wait it is applied to each item
    #[arg(long, value_name = "EXPR")]
    jq: Option<String>,
    /// Write to a file, which appears only once it is whole. With no -o or --jq, the reply is saved as it comes
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Indented JSON; the items of a walk are one array
    Json,
    /// One JSON value a line
    Jsonl,
    /// Aligned columns, for reading
    Table,
    Yaml,
}

pub struct Printer {
    format: Format,
    jq: Option<Jq>,
    pub destination: Destination,
    /// A table is measured before it is drawn, so its rows wait here.
    rows: table::Rows,
    printed: u64,
}

impl OutputOptions {
    pub fn is_shaped(&self) -> bool {
        self.format.is_some() || self.jq.is_some()
    }

    /// Made before the call, so that a bad filter or folder is refused with nothing sent.
    pub fn printer(&self) -> Result<Printer> {
        Ok(Printer {
            format: self.format.unwrap_or(Format::Json),
            jq: self.jq.as_deref().map(Jq::compile).transpose()?,
            destination: Destination::open(self.out.as_deref())?,
            rows: table::Rows::default(),
            printed: 0,
        })
    }
}

impl Printer {
    /// Prints a whole reply. `items` is where a list keeps its rows, which is what a table shows.
    pub fn value(&mut self, value: JsonRef<'_>, items: Option<&str>) -> Result<()> {
        let Some(jq) = &self.jq else {
            let rows = items.filter(|_| self.format == Format::Table).and_then(|items| value.at(items));
            return self.documents(&[rows.unwrap_or(value)]);
        };
        let results = jq.run(value)?;
        self.documents(&results.iter().map(Json::view).collect::<Vec<_>>())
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
        match (self.format, self.printed) {
            (Format::Json | Format::Yaml, 0) => writeln!(out, "[]")?,
            (Format::Json, _) => writeln!(out, "\n]")?,
            (Format::Table, _) => self.rows.draw(out)?,
            _ => {}
        }
        Ok(())
    }

    fn filtered_item(&mut self, item: JsonRef<'_>) -> Result<()> {
        let out = &mut self.destination;
        match self.format {
            Format::Json => write!(out, "{}\n  {}", if self.printed == 0 { "[" } else { "," }, item.pretty(1))?,
            Format::Jsonl => writeln!(out, "{}", item.compact())?,
            Format::Yaml => out.write_all(yaml::list_item(item).as_bytes())?,
            Format::Table => self.rows.push(item, out)?,
        }
        self.printed += 1;
        Ok(())
    }

    fn documents(&mut self, values: &[JsonRef<'_>]) -> Result<()> {
        let out = &mut self.destination;
        for (index, value) in values.iter().enumerate() {
            match (self.format, value.items()) {
                (Format::Json, _) => writeln!(out, "{}", value.pretty(0))?,
                (Format::Jsonl, _) => writeln!(out, "{}", value.compact())?,
                (Format::Yaml, _) => {
                    write!(out, "{}{}", if index == 0 { "" } else { "---\n" }, yaml::document(*value))?
                }
                (Format::Table, None) if values.len() == 1 => table::draw_record(*value, out)?,
                (Format::Table, rows) => {
                    rows.unwrap_or_else(|| vec![*value]).into_iter().try_for_each(|row| self.rows.push(row, out))?;
                }
            }
        }
        Ok(self.rows.draw(out)?)
    }
}
