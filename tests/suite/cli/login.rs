//! `login` and `logout`.

use tokio::io::AsyncWriteExt;

use crate::support::{Answer, Platform, Run, Shell};

/// Asks for a loopback address as a browser would, and gives the status line.
async fn visit(url: &str) -> String {
    let uri: http::Uri = url.parse().unwrap();
    let mut socket = tokio::net::TcpStream::connect(("127.0.0.1", uri.port_u16().unwrap())).await.unwrap();
    socket
        .write_all(format!("GET {} HTTP/1.1\r\nHost: localhost\r\n\r\n", uri.path_and_query().unwrap()).as_bytes())
        .await
        .unwrap();
    Shell::line(&mut socket).await
}

#[tokio::test]
async fn login_checks_state_keeps_the_token_and_logout_ends_it() {
    for (grant, has_verifier) in [("pkce", true), ("code", false)] {
        let platform = Platform::new(|_| Answer::token("person-token", 3600));
        let (url, shell) = (platform.serve().await, Shell::new());
        for (name, user) in [("me", "ana@example.com"), ("other", "bo@example.com")] {
            let add = format!(
                "profile add {name} --client-id id --grant browser --secret-stdin --user {user} --api-url {url} --login-url {url}"
            );
            shell.pipe("s3cret", &add).await.exits(0);
        }
        shell.run("call getUsers").await.exits(3).says("cordboard login");

        let mut login = shell.start(&format!("login --no-open --grant {grant}"));
        let address = Shell::line(login.stdout.as_mut().unwrap()).await;
        let query: std::collections::HashMap<_, _> =
            form_urlencoded::parse(address.split_once('?').unwrap().1.as_bytes()).collect();
        assert_eq!(
            visit(&format!("{}?code=forged&state=guess", query["redirect_uri"])).await,
            "HTTP/1.1 400 Bad Request"
        );
        assert_eq!(
            visit(&format!("{}?code=real&state={}", query["redirect_uri"], query["state"])).await,
            "HTTP/1.1 200 OK"
        );
        Run::of(login).await.exits(0).says("Signed in");
        let [exchange] = &platform.logins()[..] else { panic!("{:?}", platform.lines()) };
        assert_eq!(
            (exchange.form("code").unwrap().as_str(), exchange.form("code_verifier").is_some()),
            ("real", has_verifier)
        );

        shell.run("call getUsers").await.exits(0);
        shell.run("call getUsers --profile other").await.exits(3);
        shell.run("logout").await.exits(0);
        shell.run("call getUsers").await.exits(3);
        assert_eq!(platform.lines()[3..], ["GET /api/v2/users", "DELETE /api/v2/tokens/me"]);
    }
}

#[tokio::test]
async fn the_implicit_and_saml_grants_read_stdin_and_keep_the_token() {
    let platform = Platform::new(|_| Answer::token("from-saml", 3600));
    let (url, shell) = (platform.serve().await, Shell::new());
    shell.run(&format!("profile add me --client-id id --api-url {url} --login-url {url}")).await.exits(0);
    shell.run("login --no-open --org acme").await.exits(2).says("opts.provider must be set if opts.org is set");
    shell.run("login --no-open --redirect-uri http://gateway.test/cb").await.exits(2).says("loopback");

    let token_in_use = async || {
        shell.run("call getUsers").await.exits(0);
        platform.seen().pop().unwrap().header("authorization").unwrap().to_owned()
    };
    shell.pipe("QQ==\n", "login --grant saml2 --org acme").await.exits(0);
    assert_eq!(token_in_use().await, "Bearer from-saml");

    let mut login = shell.start("login --no-open --grant implicit");
    let address = Shell::line(login.stdout.as_mut().unwrap()).await;
    let state = address.split('&').find(|pair| pair.starts_with("state=")).unwrap();
    let returned = format!("http://localhost/callback#access_token=pasted&expires_in=600&{state}\n");
    login.stdin.as_mut().unwrap().write_all(returned.as_bytes()).await.unwrap();
    Run::of(login).await.exits(0);
    assert_eq!(platform.seen().pop().unwrap().header("authorization"), Some("Bearer pasted"));
    assert_eq!(token_in_use().await, "Bearer pasted");
}

#[tokio::test]
async fn someone_other_than_the_profiles_person_is_signed_out_again() {
    let platform =
        Platform::always(serde_json::json!({"access_token": "t", "expires_in": 600, "email": "zola@example.com"}));
    let (url, shell) = (platform.serve().await, Shell::new());
    shell
        .run(&format!("profile add me --client-id id --user ana@example.com --api-url {url} --login-url {url}"))
        .await
        .exits(0);
    shell.pipe("QQ==", "login --grant saml2 --org acme").await.exits(3).says("signed in as zola@example.com");
    assert_eq!(platform.lines().pop().unwrap(), "DELETE /api/v2/tokens/me");
    shell.run("call getUsers").await.exits(3);
}
