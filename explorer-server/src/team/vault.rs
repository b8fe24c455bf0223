//! Encrypts whatever is stored, and turns session ids into names that cannot be used as cookies.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use cordboard_executor::Error;
use ring::aead::{AES_256_GCM, Aad, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::{hkdf, hmac};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The first byte of all that is sealed. The nonce follows, and then the ciphertext with its tag.
const VERSION: u8 = 1;

pub struct Vault {
    sealing: LessSafeKey,
    naming: hmac::Key,
}

impl Vault {
    pub fn new(key: &str) -> Self {
        let root = hkdf::Salt::new(hkdf::HKDF_SHA256, b"cordboard team").extract(key.as_bytes());
        let fits = "a key of 32 bytes is within HKDF's limit";
        Self {
            sealing: LessSafeKey::new(UnboundKey::from(root.expand(&[b"seal"], &AES_256_GCM).expect(fits))),
            naming: root.expand(&[b"name"], hmac::HMAC_SHA256).expect(fits).into(),
        }
    }

    pub fn name(&self, secret: &str) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(hmac::sign(&self.naming, secret.as_bytes()))
    }

    /// It opens only for the same `place`, so one person's record cannot be copied over another's.
    pub fn seal(&self, place: &str, parts: &[&[u8]]) -> Result<Vec<u8>, Error> {
        let mut nonce = [0; NONCE_LEN];
        getrandom::fill(&mut nonce)
            .map_err(|cause| Error::refused(format!("the system gave no random bytes: {cause}")))?;
        let mut sealed = [&[&[VERSION][..], &nonce], parts].concat().concat();
        let (nonce, plain) = (Nonce::assume_unique_for_key(nonce), &mut sealed[1 + NONCE_LEN..]);
        let tag = self.sealing.seal_in_place_separate_tag(nonce, Aad::from(place), plain);
        sealed.extend(tag.map_err(|_| Error::refused("it is too large to encrypt"))?.as_ref());
        Ok(sealed)
    }

    /// `None` if it was changed, or is of another key, place or version.
    pub fn open(&self, place: &str, mut sealed: Vec<u8>) -> Option<Vec<u8>> {
        let nonce = Nonce::try_assume_unique_for_key(sealed.strip_prefix(&[VERSION])?.get(..NONCE_LEN)?).ok()?;
        let length = self.sealing.open_within(nonce, Aad::from(place), &mut sealed, 1 + NONCE_LEN..).ok()?.len();
        sealed.truncate(length);
        Some(sealed)
    }

    pub fn seal_json(&self, place: &str, value: &impl Serialize) -> Result<Vec<u8>, Error> {
        self.seal(
            place,
            &[&serde_json::to_vec(value).map_err(|cause| Error::refused(cause.to_string()).with_source(cause))?],
        )
    }

    pub fn open_json<T: DeserializeOwned>(&self, place: &str, sealed: Vec<u8>) -> Option<T> {
        serde_json::from_slice(&self.open(place, sealed)?).ok()
    }
}
