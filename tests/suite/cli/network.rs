//! Proxies, TLS and timeouts, over real sockets on loopback.

use std::sync::Arc;
use std::time::Duration;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use rustls::pki_types::PrivateKeyDer;
use rustls::server::WebPkiClientVerifier;
use serde_json::json;
use tokio::net::TcpListener;

use crate::support::{Answer, Platform, Shell};

/// Serves TLS that demands a client certificate, and leaves `ca.pem` and `client.pem` in the shell's folder.
#[allow(deprecated, reason = "the test takes whichever provider is built in")]
async fn serve_mutual_tls(platform: Platform, shell: &Shell) -> String {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(rcgen::DnType::CommonName, "Test CA");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let issue = |name: &str| {
        let key = KeyPair::generate().unwrap();
        (CertificateParams::new([name.to_owned()]).unwrap().signed_by(&key, &authority).unwrap(), key)
    };
    let ((server, server_key), (client, client_key)) = (issue("127.0.0.1"), issue("client"));
    shell.write("ca.pem", authority.pem());
    shell.write("client.pem", client.pem() + &client_key.serialize_pem());

    let mut roots = rustls::RootCertStore::empty();
    roots.add(authority.der().clone()).unwrap();
    let config = rustls::ServerConfig::builder()
        .with_client_cert_verifier(WebPkiClientVerifier::builder(roots.into()).build().unwrap())
        .with_single_cert(vec![server.der().clone()], PrivateKeyDer::Pkcs8(server_key.serialize_der().into()));
    let acceptor = tokio_rustls::TlsAcceptor::from(Arc::new(config.unwrap()));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        loop {
            if let Ok(socket) = acceptor.accept(listener.accept().await.unwrap().0).await {
                tokio::spawn(platform.clone().serve_connection(socket));
            }
        }
    });
    url
}

#[tokio::test]
async fn a_custom_ca_and_a_client_certificate_are_both_needed_and_enough() {
    let (platform, shell) = (Platform::always(json!({})), Shell::new());
    let url = serve_mutual_tls(platform.clone(), &shell).await;
    let shell = shell.set("CORDBOARD_API_URL", url).set("GENESYSCLOUD_ACCESS_TOKEN", "t");
    shell.run("call deleteUser userId=u").await.exits(1).says("invalid peer certificate");
    let shell = shell.set("CORDBOARD_CA_FILE", "ca.pem");
    shell.run("call deleteUser userId=u").await.exits(1);
    let shell = shell.set("CORDBOARD_CLIENT_CERTIFICATE_FILE", "client.pem");
    shell.run("call deleteUser userId=u").await.exits(0);
    assert_eq!(platform.only().line(), "DELETE /api/v2/users/u");
    shell.set("CORDBOARD_CA_FILE", "none.pem").run("call getUsers").await.exits(2).says("none.pem");
}

#[tokio::test]
async fn the_proxy_variables_are_honoured() {
    let (api, proxy) = (Platform::always(json!({})), Platform::always(json!({})));
    let shell = Shell::at(&api).await.set("HTTP_PROXY", proxy.serve().await.replace("//", "//user:pass@"));
    shell.run("call getUsers").await.exits(0);
    assert_eq!((proxy.only().header("proxy-authorization"), api.seen().len()), (Some("Basic dXNlcjpwYXNz"), 0));
    shell.set("NO_PROXY", "127.0.0.1").run("call getUsers").await.exits(0);
    assert_eq!((proxy.seen().len(), api.seen().len()), (1, 1));
}

#[tokio::test]
async fn https_is_tunnelled_through_the_proxy() {
    let proxy = Platform::new(|_| Answer::empty(403));
    let api = Platform::always(json!({})).serve().await.replace("http", "https");
    let shell = Shell::new()
        .set("CORDBOARD_API_URL", &api)
        .set("GENESYSCLOUD_ACCESS_TOKEN", "t")
        .set("HTTPS_PROXY", proxy.serve().await);
    shell.run("call deleteUser userId=u").await.exits(1).says("cannot connect");
    let tunnel = &proxy.seen()[0];
    assert_eq!(
        (tunnel.method.as_str(), format!("https://{}", tunnel.host), tunnel.header("authorization")),
        ("CONNECT", api, None)
    );
}

#[tokio::test]
async fn a_write_is_sent_once_over_a_real_socket_whatever_goes_wrong() {
    for fault in [Answer::dropped, || Answer::empty(200).after(Duration::from_secs(600))] {
        let platform = Platform::new(move |_| fault());
        Shell::at(&platform)
            .await
            .run("call deleteUser userId=u --timeout 1000")
            .await
            .exits(1)
            .says("outcome is unknown");
        assert_eq!(platform.seen().len(), 1);
    }
}
