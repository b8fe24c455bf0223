//! A file of JSON records by key, of which any one is found with two small reads.
//!
//! It is a line that names the format, the number of slots, a hash table of that many slots, and the records. A slot
//! is the CRC-32 of a key, and the offset, length and CRC-32 of a record, which is its key, a zero byte and its JSON.
//! Every number takes four bytes, the lowest first.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use cordboard_files::{PendingFile, create_private_folder};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::FileError;

const FORMAT: &[u8] = b"cordboard description 1\n";
const TABLE: usize = FORMAT.len() + 4;
const SLOT: usize = 16;

fn crc(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// The slots where a key may be, in order.
fn probes(hash: u32, slots: usize) -> impl Iterator<Item = usize> {
    (0..slots).map(move |step| (hash as usize % slots + step) % slots)
}

#[derive(Default)]
pub struct Writer {
    records: Vec<(u32, Vec<u8>)>,
}

impl Writer {
    pub fn add(&mut self, key: &str, value: &impl Serialize) -> io::Result<()> {
        let mut record = [key.as_bytes(), b"\0"].concat();
        serde_json::to_writer(&mut record, value)?;
        self.records.push((crc(key.as_bytes()), record));
        Ok(())
    }

    /// Replaces the file at `path` in one step.
    pub fn save(self, path: &Path) -> io::Result<()> {
        let bytes = self.finish()?;
        // Tokens may come to be stored in the same folder.
        path.parent().map(create_private_folder).transpose()?;
        let mut file = PendingFile::create(path)?;
        file.write_all(&bytes)?;
        file.finish()
    }

    fn finish(self) -> io::Result<Vec<u8>> {
        let number = |count: usize| u32::try_from(count).map_err(io::Error::other);
        let mut slots = vec![[0; 4]; self.records.len() * 2];
        let mut offset = TABLE + slots.len() * SLOT;
        for (hash, record) in &self.records {
            let free = probes(*hash, slots.len()).find(|index| slots[*index] == [0; 4]).expect("half are free");
            slots[free] = [*hash, number(offset)?, number(record.len())?, crc(record)];
            offset += record.len();
        }
        let mut bytes = [FORMAT, &number(slots.len())?.to_le_bytes()].concat();
        bytes.extend(slots.into_iter().flatten().flat_map(u32::to_le_bytes));
        self.records.iter().for_each(|(_, record)| bytes.extend(record));
        Ok(bytes)
    }
}

/// It holds the file open, so a later sync does not change what a running command sees.
#[derive(Debug)]
pub struct Reader {
    file: Mutex<File>,
    length: u64,
    slots: usize,
}

impl Reader {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let mut file = File::open(path)?;
        let (mut format, mut slots) = ([0; FORMAT.len()], [0; 4]);
        file.read_exact(&mut format).and_then(|()| file.read_exact(&mut slots)).map_err(|_| FileError::CutShort)?;
        if format != FORMAT {
            return Err(FileError::UnknownFormat);
        }
        Ok(Self { length: file.metadata()?.len(), slots: u32::from_le_bytes(slots) as usize, file: file.into() })
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, FileError> {
        let wanted = crc(key.as_bytes());
        for index in probes(wanted, self.slots) {
            let slot = self.read(TABLE as u64 + index as u64 * SLOT as u64, SLOT as u32)?;
            let [hash, offset, length, sum] = std::array::from_fn(|at| u32::from_le_bytes(slot.as_chunks().0[at]));
            if length == 0 {
                return Ok(None);
            }
            if hash == wanted {
                let record = self.read(offset.into(), length)?;
                if crc(&record) != sum {
                    return Err(FileError::Damaged);
                }
                if let Some(json) = record.strip_prefix(key.as_bytes()).and_then(|rest| rest.strip_prefix(b"\0")) {
                    return serde_json::from_slice(json).map(Some).map_err(FileError::Record);
                }
            }
        }
        Err(FileError::Damaged)
    }

    fn read(&self, offset: u64, length: u32) -> Result<Vec<u8>, FileError> {
        if offset + u64::from(length) > self.length {
            return Err(FileError::CutShort);
        }
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = vec![0; length as usize];
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}
