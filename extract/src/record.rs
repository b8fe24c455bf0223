//! Splits a conversation into the cells of its tables in one pass, and copies none of its text.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::tables::{OF_CONVERSATIONS, Table};

/// A cell is JSON text, or `None` for null.
pub type Cell<'a> = Option<&'a str>;

pub struct Record<'a> {
    /// Its place in [`OF_CONVERSATIONS`].
    pub table: usize,
    pub cells: Vec<Cell<'a>>,
    pub children: Vec<Record<'a>>,
}

impl<'a> Record<'a> {
    pub fn of_conversation(text: &'a str) -> Result<Self, serde_json::Error> {
        let mut record = Self::new(0);
        Fields(&mut record).deserialize(&mut serde_json::Deserializer::from_str(text))?;
        Ok(record)
    }

    fn new(table: usize) -> Self {
        Self { table, cells: vec![None; OF_CONVERSATIONS[table].columns.len()], children: Vec::new() }
    }

    /// A cell that holds an id or a time, neither of which has escapes.
    pub fn text(&self, column: &str) -> Option<&'a str> {
        let place = OF_CONVERSATIONS[self.table].columns.iter().position(|(name, _)| *name == column)?;
        self.cells[place]?.strip_prefix('"')?.strip_suffix('"')
    }
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

/// Reads an object into a record.
struct Fields<'r, 'a>(&'r mut Record<'a>);

/// Reads a list of objects into records of a table.
struct Rows<'r, 'a>(usize, &'r mut Vec<Record<'a>>);

impl<'a> DeserializeSeed<'a> for Fields<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Fields<'_, 'a> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut fields: A) -> Result<(), A::Error> {
        let Table { columns, children, merged, .. } = &OF_CONVERSATIONS[self.0.table];
        while let Some(Key(key)) = fields.next_key()? {
            if let Some(place) = columns.iter().position(|(name, _)| *name == key) {
                self.0.cells[place] = fields.next_value::<Option<&RawValue>>()?.map(RawValue::get);
            } else if let Some((_, table)) = children.iter().find(|(name, _)| *name == key) {
                fields.next_value_seed(Rows(*table, &mut self.0.children))?;
            } else if *merged == key {
                fields.next_value_seed(Fields(self.0))?;
            } else {
                fields.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }
}

impl<'a> DeserializeSeed<'a> for Rows<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Rows<'_, 'a> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a list of {}", OF_CONVERSATIONS[self.0].name)
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
        loop {
            let mut record = Record::new(self.0);
            if items.next_element_seed(Fields(&mut record))?.is_none() {
                return Ok(());
            }
            self.1.push(record);
        }
    }
}
