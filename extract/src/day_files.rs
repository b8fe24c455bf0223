//! The files of the days that one job or query fills, and what is noticed on the way.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use cordboard_executor::Error;
use jiff::Timestamp;
use jiff::civil::Date;

use crate::record::Cell;
use crate::table_file::{Format, TableFile};
use crate::tables::{NAMES, Table};

pub struct Day {
    files: Vec<TableFile>,
    /// The rows of its first table.
    pub count: u64,
    pub has_open: bool,
}

pub struct DayFiles {
    pub days: BTreeMap<Date, Day>,
    /// Other days whose conversations showed up, each with the latest of their ends.
    pub earlier: BTreeMap<Date, Timestamp>,
    /// The ids that the rows name, as JSON, for each of [`NAMES`].
    pub named: [HashSet<String>; 3],
    /// Hashes of what has been written for one day. Results come in order of time, so memory stays flat.
    seen: (Date, HashSet<u128>),
    /// For each table, its columns that hold ids, with their places in [`NAMES`].
    id_columns: Vec<Vec<(usize, usize)>>,
}

impl DayFiles {
    pub fn create(folder: &Path, format: Format, tables: &[Table], days: &[Date]) -> Result<Self, Error> {
        let day = |date: &Date| {
            let files = tables.iter().map(|table| TableFile::create(format.path(folder, table, date), table, format));
            Ok((*date, Day { files: files.collect::<Result<_, Error>>()?, count: 0, has_open: false }))
        };
        let id_columns = |table: &Table| {
            let named = |name| NAMES.iter().position(|names| names.named_by.contains(&name));
            table.columns.iter().enumerate().filter_map(|(place, (name, _))| Some((place, named(name)?))).collect()
        };
        Ok(Self {
            days: days.iter().map(day).collect::<Result<_, Error>>()?,
            earlier: BTreeMap::new(),
            named: Default::default(),
            seen: (Date::MIN, HashSet::new()),
            id_columns: tables.iter().map(id_columns).collect(),
        })
    }

    /// Numbered pages repeat an item when one is added before it.
    pub fn is_new(&mut self, day: Date, key: impl std::hash::Hash) -> bool {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        if self.seen.0 != day {
            self.seen = (day, HashSet::new());
        }
        let half = |salt: u8| u128::from(BuildHasherDefault::<DefaultHasher>::new().hash_one((salt, &key)));
        self.seen.1.insert(half(0) << 64 | half(1))
    }

    pub fn write(&mut self, day: Date, table: usize, parents: &[Cell<'_>], cells: &[Cell<'_>]) -> Result<(), Error> {
        let Some(day) = self.days.get_mut(&day) else { return Ok(()) };
        for (column, names) in &self.id_columns[table] {
            let new = cells[*column].filter(|id| !self.named[*names].contains(*id));
            self.named[*names].extend(new.map(String::from));
        }
        day.count += u64::from(table == 0);
        day.files[table].write(parents.iter().chain(cells).copied())
    }
}

impl Day {
    /// The first table comes last, so that a reader who finds a new day there finds the rest of it too.
    pub fn finish(self) -> Result<(), Error> {
        self.files.into_iter().rev().try_for_each(TableFile::finish)
    }
}
