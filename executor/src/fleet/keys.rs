//! The names of a fleet's Redis keys and the key that seals its token, all derived from the client's secret.

use ring::aead::{AES_256_GCM, Aad, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::hkdf::{HKDF_SHA256, Salt};

/// With the version of everything that is kept in Redis.
const PREFIX: &str = "cordboard:fleet:1";

pub(super) struct Keys {
    fleet: String,
    sealing: LessSafeKey,
}

impl Keys {
    pub fn derive(secret: &str, scope: &[&str]) -> Self {
        let (root, scope) = (Salt::new(HKDF_SHA256, PREFIX.as_bytes()).extract(secret.as_bytes()), scope.join("\0"));
        let expand = |purpose: &[u8]| {
            let mut bytes = [0; 32];
            let filled = root.expand(&[purpose, scope.as_bytes()], HKDF_SHA256).and_then(|key| key.fill(&mut bytes));
            filled.map(|()| bytes).expect("SHA-256 gives 32 bytes")
        };
        Self {
            fleet: hex::encode(&expand(b"name\0")[..16]),
            sealing: LessSafeKey::new(UnboundKey::new(&AES_256_GCM, &expand(b"seal\0")).expect("the key has 32 bytes")),
        }
    }

    /// The braces keep a fleet's keys on one shard, as a script needs.
    pub fn name(&self, part: &str) -> String {
        format!("{PREFIX}:{{{}}}:{part}", self.fleet)
    }

    /// The sealed bytes, and then their nonce.
    pub fn seal(&self, mut bytes: Vec<u8>) -> Option<Vec<u8>> {
        let mut nonce = [0; NONCE_LEN];
        getrandom::fill(&mut nonce).ok()?;
        self.sealing.seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut bytes).ok()?;
        bytes.extend(nonce);
        Some(bytes)
    }

    pub fn open<'a>(&self, bytes: &'a mut [u8]) -> Option<&'a [u8]> {
        let (sealed, nonce) = bytes.split_last_chunk_mut::<NONCE_LEN>()?;
        Some(self.sealing.open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), sealed).ok()?)
    }
}
