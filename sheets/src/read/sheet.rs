//! A sheet as the params of one call a row.

use std::fmt;

use cordboard_registry::{Descriptor, FieldPath, REDACTED, Registry, ShapeKind, Step};
use serde::Serialize;

use super::dates::Zone;
use super::grid::Grid;
use super::header::Resolver;
use super::mapping::Mapping;
use super::options::{DecimalMark, Options};
use super::problem::{Findings, Note, Problem};
use super::target::Target;
use super::{margins, rows, source};
use crate::error::Error;
use crate::row::Row;
use crate::secrets::{is_secret_header, mentions_a_secret};
use crate::words;

/// A CSV or xlsx file, read for one operation.
#[non_exhaustive]
pub struct Sheet {
    /// Its columns, from left to right.
    pub columns: Vec<Column>,
    /// The rows that have no problem of their own. Send none while [`Self::problems`] has any.
    pub rows: Vec<Row>,
    /// Everything that must be put right: first what concerns the whole file, then each row's.
    pub problems: Vec<Problem>,
    /// What was assumed or passed over.
    pub notes: Vec<Note>,
    /// The departures from the schema that the notes tell of, as a call would warn of them.
    #[doc(hidden)]
    pub violations: Vec<String>,
    /// Each place that is filled, with the header of the column that fills it.
    filled: Vec<(FieldPath, String)>,
    /// Its first line is the header.
    pub(super) grid: Grid,
    /// Whether each column holds secrets, by its index.
    pub(super) secret_columns: Vec<bool>,
    pub(super) decimal: Option<DecimalMark>,
}

/// One column of a [`Sheet`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Column {
    /// Its header, or a name such as `(column C)` if it has none.
    pub header: String,
    /// What it fills: `body.title`, or `userId:email` for a look-up.
    pub place: Option<String>,
    /// Its first cell that is not blank, shortened, and redacted if it is a secret.
    pub sample: Option<String>,
}

impl Sheet {
    /// Reads and checks every row. It fails only if the file as a whole is unreadable or past a limit, or an option
    /// is invalid.
    pub fn read(bytes: &[u8], descriptor: &Descriptor, options: &Options) -> Result<Self, Error> {
        let registry = options.registry.clone().map_or_else(Registry::linked, Ok).map_err(Error::from_source)?;
        let (resolver, mut findings) =
            (Resolver::new(&registry, descriptor).for_objects(options.objects.as_ref()), Findings::default());
        let grid = source::load(bytes, &|header| resolver.knows(header), options, &mut findings)?;
        let headers = grid.headers();
        let zone = Zone::of(descriptor, options)?;
        let mapping = Mapping::new(&headers, &resolver, options, &zone, &mut findings)?;
        let (rows, violations) = rows::read(&grid, &headers, &mapping, &resolver, options, &zone, &mut findings);
        let (samples, mut secret_columns) = (grid.samples(), vec![false; grid.width]);
        headers
            .iter()
            .for_each(|(index, header)| secret_columns[*index] = holds_secrets(header, mapping.targets(*index)));
        let column = |(index, header): &(usize, String)| {
            let targets = mapping.targets(*index);
            let is_secret = |text: &str| secret_columns[*index] || mentions_a_secret(text);
            let sample =
                samples[*index].map(|text| if is_secret(text) { REDACTED.into() } else { words::shortened(text) });
            Column { header: header.clone(), place: targets.first().map(|target| target.choice()), sample }
        };
        let columns = headers.iter().map(column).collect();
        let filled = mapping.filled(&headers);
        let (problems, notes) = findings.finish();
        Ok(Self { columns, rows, problems, notes, violations, filled, grid, secret_columns, decimal: options.decimal })
    }

    /// Whether rows were left out for being hidden, here or when the file was made from a workbook.
    pub fn lacks_hidden_rows(&self) -> bool {
        margins::lacks_hidden_rows(&self.grid)
    }

    /// The header of the column that fills a place such as `userId` or `body.division.id`, or a part of it.
    pub fn column_of(&self, place: &str) -> Option<&str> {
        // The executor may name a place in a list without its position, and an object for its id.
        let keys = |path: &FieldPath| {
            FieldPath::parse(&path.to_string())
                .steps()
                .iter()
                .filter_map(Step::key)
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let wanted = FieldPath::parse(place);
        let exact = self.filled.iter().find(|(own, _)| *own == wanted);
        let overlaps =
            |(own, _): &&(FieldPath, String)| keys(own).iter().zip(keys(&wanted)).all(|(left, right)| *left == right);
        exact.or_else(|| self.filled.iter().find(overlaps)).map(|(_, header)| header.as_str())
    }
}

/// A column that fills nothing has only its header to go by, such as `Password (temporary)`.
fn holds_secrets(header: &str, targets: &[Target]) -> bool {
    let is_secret = |target: &Target| {
        (target.is_secret || is_secret_header(header)) && !matches!(target.shape.kind, ShapeKind::Boolean)
    };
    let is_like_one =
        || ["passw", "kennwort", "motdepasse", "contraseña"].iter().any(|word| words::plain(header).contains(word));
    if targets.is_empty() { is_secret_header(header) || is_like_one() } else { targets.iter().any(is_secret) }
}

/// Cells may hold secrets, so they are left out.
impl fmt::Debug for Sheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Sheet");
        fields.field("columns", &self.columns).field("rows", &self.rows.len());
        fields.field("problems", &self.problems).field("notes", &self.notes).finish_non_exhaustive()
    }
}
