//! TLS settings: the system's roots, any custom CA, and any client certificate.

use std::path::Path;
use std::sync::{Arc, Once, OnceLock};

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, SignatureScheme};
use rustls_platform_verifier::Verifier;
use tower::BoxError;

use crate::{Connection, Error};

pub(super) fn config(connection: &Connection) -> Result<(ClientConfig, Arc<LazyVerifier>), Error> {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, which we give up for its build time")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let extra_roots = connection.ca_file.as_deref().map(certificates).transpose()?.unwrap_or_default();
    let verifier = Arc::new(LazyVerifier {
        provider: provider.clone(),
        extra_roots,
        loading: Once::new(),
        verifier: OnceLock::new(),
    });
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions")
        .dangerous()
        .with_custom_certificate_verifier(verifier.clone());
    let Some(certificate_file) = &connection.client_certificate_file else {
        return Ok((builder.with_no_client_auth(), verifier));
    };
    let key_file = connection.client_key_file.as_ref().unwrap_or(certificate_file);
    let key = PrivateKeyDer::from_pem_file(key_file).map_err(|cause| unusable(key_file, "private key", cause))?;
    let config = builder.with_client_auth_cert(certificates(certificate_file)?, key);
    Ok((config.map_err(|cause| unusable(key_file, "private key", cause))?, verifier))
}

fn certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>, Error> {
    match CertificateDer::pem_file_iter(path).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(found) if found.is_empty() => Err(unusable(path, "certificate", "there is none in it")),
        found => found.map_err(|cause| unusable(path, "certificate", cause)),
    }
}

fn unusable(path: &Path, what: &str, cause: impl Into<BoxError>) -> Error {
    let cause: BoxError = cause.into();
    Error::refused(format!("cannot use {} as a PEM {what}: {cause}", path.display())).with_source(cause)
}

/// The platform's verifier, built for the first handshake. Loading the system's roots takes longer than all the
/// rest of start-up, and a dry run or a call to loopback never needs them.
#[derive(Debug)]
pub(super) struct LazyVerifier {
    provider: Arc<CryptoProvider>,
    extra_roots: Vec<CertificateDer<'static>>,
    loading: Once,
    verifier: OnceLock<Result<Verifier, rustls::Error>>,
}

impl LazyVerifier {
    /// Loads the roots while the host is looked up and connected to. Without a thread, the handshake loads them.
    pub fn start_loading(self: &Arc<Self>) {
        self.loading.call_once(|| {
            let own = self.clone();
            let _ = std::thread::Builder::new().spawn(move || own.get().is_ok());
        });
    }

    fn get(&self) -> Result<&Verifier, rustls::Error> {
        let build = || Verifier::new_with_extra_roots(self.extra_roots.clone(), self.provider.clone());
        self.verifier.get_or_init(build).as_ref().map_err(Clone::clone)
    }
}

impl ServerCertVerifier for LazyVerifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        self.get()?.verify_server_cert(certificate, intermediates, name, ocsp, now)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.get()?.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.get()?.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.provider.signature_verification_algorithms.supported_schemes()
    }
}
