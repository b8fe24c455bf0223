//! The flags that say how to read a sheet.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cordboard_sheets::read::{DateOrder, DecimalMark, HiddenRows, Options};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Reading the file")]
pub struct SheetOptions {
    /// Say what a column fills, such as "Agent=User Email" or "Role=body.title"
    #[arg(long, value_name = "HEADER=PLACE", value_parser = pair)]
    map: Vec<(String, String)>,
    /// Pass over a column
    #[arg(long, value_name = "HEADER")]
    ignore: Vec<String>,
    /// The workbook's sheet [default: the one with known headers]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The row that holds the headers [default: found]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    header_row: Option<u64>,
    /// What separates the cells: one character, or "tab" [default: found]
    #[arg(long, value_name = "CHARACTER", value_parser = delimiter)]
    delimiter: Option<char>,
    /// How to read 03/04/2026
    #[arg(long, value_name = "ORDER", value_parser = PossibleValuesParser::new(["dmy", "mdy", "ymd"]).map(date_order))]
    date_order: Option<DateOrder>,
    /// What comes before a number's fraction
    #[arg(long, value_name = "MARK", value_parser = PossibleValuesParser::new(["point", "comma"]).map(decimal))]
    decimal: Option<DecimalMark>,
    #[command(flatten)]
    pub hidden: HiddenRowsOption,
}

#[derive(Args, Clone, Debug)]
pub struct HiddenRowsOption {
    /// What to do with the rows that a workbook hides or filters out [default: refuse the file]
    #[arg(long, value_name = "CHOICE", value_parser = PossibleValuesParser::new(["skip", "include"]).map(hidden_rows))]
    pub hidden_rows: Option<HiddenRows>,
}

impl From<SheetOptions> for Options {
    fn from(flags: SheetOptions) -> Self {
        let mut options = Self::default();
        (options.map, options.ignore, options.sheet) = (flags.map, flags.ignore, flags.sheet);
        (options.header_row, options.delimiter) = (flags.header_row, flags.delimiter);
        (options.date_order, options.decimal) = (flags.date_order, flags.decimal);
        options.hidden_rows = flags.hidden.hidden_rows;
        options
    }
}

/// A header may hold `=`, and a place does not.
fn pair(text: &str) -> Result<(String, String), &'static str> {
    let (header, place) = text.rsplit_once('=').ok_or("write it like \"Agent=User Email\"")?;
    Ok((header.trim().into(), place.trim().into()))
}

fn delimiter(text: &str) -> Result<char, &'static str> {
    if matches!(text, "tab" | "\\t") { Ok('\t') } else { text.parse().map_err(|_| "give one character, or \"tab\"") }
}

fn date_order(word: String) -> DateOrder {
    match word.as_str() {
        "dmy" => DateOrder::Dmy,
        "mdy" => DateOrder::Mdy,
        _ => DateOrder::Ymd,
    }
}

fn decimal(word: String) -> DecimalMark {
    if word == "comma" { DecimalMark::Comma } else { DecimalMark::Point }
}

fn hidden_rows(word: String) -> HiddenRows {
    if word == "skip" { HiddenRows::Skip } else { HiddenRows::Include }
}
