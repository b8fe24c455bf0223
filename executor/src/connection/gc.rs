//! The official CLI's profiles, `~/.gc/config.toml`, which are read and never written.

use std::path::Path;
use std::time::Duration;

use cordboard_registry::{JsonRef, percent_encode};
use toml::{Table, Value};

use super::text_file::read_toml;
use crate::auth::{Source, Token};
use crate::{Connection, Credentials, Error, OAuthClient};

#[derive(Default)]
pub(super) struct GcProfiles(Table);

impl GcProfiles {
    pub fn open(user_home: Option<&Path>) -> Result<Self, Error> {
        let table = user_home.map(|home| read_toml(&home.join(".gc/config.toml"))).transpose()?;
        Ok(Self(table.flatten().unwrap_or_default()))
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.iter().filter(|(_, value)| value.is_table()).map(|(name, _)| name)
    }

    pub fn connection(&self, name: &str) -> Result<Option<Connection>, Error> {
        let Some(profile) = entry(&self.0, name).and_then(Value::as_table).map(GcProfile) else { return Ok(None) };
        let mut connection = Connection {
            profile: Some(name.to_lowercase()),
            credentials: profile.credentials(),
            redirect_uri: profile.text("redirect_uri"),
            proxy: profile.address("proxy", "http", &profile.proxy_user()).map(Into::into),
            ..Connection::default()
        };
        match profile.text("environment") {
            Some(local) if local.starts_with("localhost:") => connection.api_url = Some(format!("http://{local}")),
            Some(region) => {
                connection.region =
                    region.parse().map_err(|error: Error| error.during(format!("gc profile `{name}`")))?
            }
            None => {}
        }
        if let Some(gateway) = profile.address("gateway", "https", "") {
            connection.api_url = Some(format!("{gateway}/{}", profile.gateway_prefix("api")));
            connection.login_url = Some(format!("{gateway}/{}", profile.gateway_prefix("login")));
        }
        let unused = ["gateway_username", "proxy_pathparams"].into_iter().filter(|key| profile.text(key).is_some());
        connection.notes.extend(unused.map(|key| format!("the gc profile's `{key}` is not used")));
        Ok(Some(connection))
    }
}

/// `gc` ignores case in names and keys.
fn entry<'a>(table: &'a Table, key: &str) -> Option<&'a Value> {
    table.get(key).or_else(|| table.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value))
}

struct GcProfile<'a>(&'a Table);

impl GcProfile<'_> {
    fn text(&self, key: &str) -> Option<String> {
        let text = entry(self.0, key).map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))?;
        Some(text.trim().to_owned()).filter(|text| !text.is_empty() && text != "{}")
    }

    fn credentials(&self) -> Credentials {
        if let Some(token) = self.text("access_token") {
            return Credentials::access_token(&token);
        }
        // Despite its name, this key holds the client id.
        let Some(id) = self.text("client_credentials") else { return Credentials::default() };
        let client = OAuthClient { id, secret: self.text("client_secret").map(Into::into) };
        let is_person = matches!(self.text("grant_type").as_deref(), Some("2" | "3")) || client.secret.is_none();
        Credentials {
            source: if is_person { Source::Person(client) } else { Source::Client(client) },
            token: self.saved_token(),
        }
    }

    fn saved_token(&self) -> Option<Token> {
        let text = self.text("oauth_token_data")?;
        let json = JsonRef::parse(&text).ok()?;
        let field = |name: &str| json.at(name)?.as_str();
        let ends: jiff::Timestamp = field("oauth_token_expiry")?.parse().ok()?;
        let left = Duration::try_from(ends.duration_since(jiff::Timestamp::now())).unwrap_or_default();
        Some(Token::expiring(&field("access_token")?, field("refresh_token").as_deref(), Some(left), left))
    }

    fn address(&self, role: &str, usual_protocol: &str, user: &str) -> Option<String> {
        let host = self.text(&format!("{role}_host"))?;
        let protocol = self.text(&format!("{role}_protocol")).unwrap_or_else(|| usual_protocol.into());
        let port = self.text(&format!("{role}_port")).map(|port| format!(":{port}")).unwrap_or_default();
        Some(format!("{protocol}://{user}{host}{port}"))
    }

    fn proxy_user(&self) -> String {
        let password = self.text("proxy_password").unwrap_or_default();
        let user = self.text("proxy_username");
        user.map(|user| format!("{}:{}@", percent_encode(&user), percent_encode(&password))).unwrap_or_default()
    }

    /// The prefixes are one string, such as `{login: a, api: b}`.
    fn gateway_prefix(&self, role: &str) -> String {
        let text = self.text("gateway_pathparams").unwrap_or_default();
        let tidy = |part: &str| {
            part.trim_matches(|letter: char| letter.is_whitespace() || "{}\"'/".contains(letter)).to_owned()
        };
        let mut pairs = text.split(',').filter_map(|pair| pair.split_once([':', '=']));
        pairs.find(|(key, _)| tidy(key) == role).map(|(_, prefix)| tidy(prefix)).unwrap_or_default()
    }
}
