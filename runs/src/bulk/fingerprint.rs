//! Tells the same rows when they come again.

use cordboard_registry::{Descriptor, FieldPath, Step};
use cordboard_sheets::Row;
use sha2::{Digest, Sha256};

/// Secrets are left out, since a hash of a short one could be reversed. Journals of version 1 have this same hash.
pub fn of(descriptor: &Descriptor, rows: &[Row]) -> String {
    let mut hash = Sha256::new();
    for row in rows {
        hash.update(row.number.to_le_bytes());
        for step in row.item_paths.iter().flat_map(FieldPath::steps) {
            if let Step::Index(index) = step {
                hash.update((*index as u64).to_le_bytes());
            }
        }
        for (key, value) in descriptor.redact(&row.params).iter() {
            [key, "\0", value.text(), "\0"].into_iter().for_each(|text| hash.update(text));
        }
    }
    hex::encode(hash.finalize())
}
