//! The ways to get a token.

use secrecy::SecretString;

use super::Token;

/// An OAuth client, as registered in the organisation.
#[derive(Clone, Debug)]
pub struct OAuthClient {
    pub(crate) id: String,
    pub(crate) secret: Option<SecretString>,
}

impl OAuthClient {
    /// A client that has a secret.
    pub fn new(id: impl Into<String>, secret: impl Into<String>) -> Self {
        Self { id: id.into(), secret: Some(secret.into().into()) }
    }

    /// A client without a secret, for PKCE or the implicit grant.
    pub fn public(id: impl Into<String>) -> Self {
        Self { id: id.into(), secret: None }
    }
}

/// How to get a token. The default is no credentials, with which only operations that need none work.
#[derive(Clone, Debug, Default)]
pub struct Credentials {
    pub(crate) source: Source,
    /// A token to start with.
    pub(crate) token: Option<Token>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Source {
    /// There is no way to get a further token.
    #[default]
    Nothing,
    Client(OAuthClient),
    /// Someone signed in with a browser, and the token is in the cache or can be refreshed.
    Person(OAuthClient),
    /// Someone has just signed in by the implicit grant, which hands over the token itself.
    Implicit(OAuthClient),
    Code {
        client: OAuthClient,
        code: SecretString,
        redirect_uri: String,
        verifier: Option<SecretString>,
    },
    Saml {
        client: OAuthClient,
        org_name: String,
        assertion: SecretString,
    },
}

impl Credentials {
    /// A token that you already have. It is never renewed.
    pub fn access_token(token: &str) -> Self {
        Self { source: Source::Nothing, token: Some(Token::given(token)) }
    }

    /// The client credentials grant.
    pub fn client(id: impl Into<String>, secret: impl Into<String>) -> Self {
        Source::Client(OAuthClient::new(id, secret)).into()
    }

    /// A refresh token from an earlier sign-in.
    pub fn refresh_token(client: OAuthClient, refresh_token: &str) -> Self {
        let spent = Token::expiring("", Some(refresh_token), Some(Default::default()), Default::default());
        Self { source: Source::Person(client), token: Some(spent) }
    }

    /// A person who signed in earlier, whose token is in a [`TokenStore`](crate::TokenStore) or the token cache.
    pub fn signed_in(client: OAuthClient) -> Self {
        Source::Person(client).into()
    }

    /// An authorization code that you obtained yourself, with its PKCE verifier if it had one.
    pub fn authorization_code(client: OAuthClient, code: &str, redirect_uri: &str, verifier: Option<&str>) -> Self {
        Source::Code {
            client,
            code: code.into(),
            redirect_uri: redirect_uri.into(),
            verifier: verifier.map(Into::into),
        }
        .into()
    }

    /// The SAML2 bearer grant, with the assertion in base64.
    pub fn saml2_bearer(client: OAuthClient, org_name: &str, assertion: &str) -> Self {
        Source::Saml { client, org_name: org_name.into(), assertion: assertion.into() }.into()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.token.is_none() && self.oauth_client().is_none()
    }

    /// Whether these sign in as the OAuth client itself, and not as a person.
    pub fn is_client_credentials(&self) -> bool {
        matches!(self.source, Source::Client(_))
    }

    pub(crate) fn is_new_sign_in(&self) -> bool {
        matches!(self.source, Source::Code { .. } | Source::Saml { .. } | Source::Implicit(_))
    }

    /// The OAuth client, unless these are a bare token or nothing.
    pub fn oauth_client(&self) -> Option<&OAuthClient> {
        match &self.source {
            Source::Nothing => None,
            Source::Client(client)
            | Source::Person(client)
            | Source::Implicit(client)
            | Source::Code { client, .. }
            | Source::Saml { client, .. } => Some(client),
        }
    }
}

impl From<Source> for Credentials {
    fn from(source: Source) -> Self {
        Self { source, token: None }
    }
}
