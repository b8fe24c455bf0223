//! The API and login addresses, checked once, and the rule for which addresses may be called at all.

use cordboard_registry::Remedy;
use http::Uri;
use http::uri::InvalidUri;
use url::{Host, Url};

use crate::exchange::bad_link;
use crate::{Error, Region};

#[derive(Debug)]
pub(crate) struct Hosts {
    /// With any gateway prefix, and no final slash.
    pub api: String,
    api_uri: Uri,
    login: Option<String>,
    allow_http: bool,
}

impl Hosts {
    pub fn new(
        region: Region,
        api_url: Option<&str>,
        login_url: Option<&str>,
        allow_http: bool,
    ) -> Result<Self, Error> {
        let base = |role: &str, given: Option<&str>, label: &str| {
            let text = given.map_or_else(|| format!("https://{label}.{}", region.domain()), str::to_owned);
            checked_base(&text, allow_http, |problem| Error::refused(format!("the {role} URL {problem}")))
        };
        let api = base("API", api_url, "api")?;
        let is_half_replaced = api_url.is_some() && login_url.is_none();
        let unusable =
            |cause: InvalidUri| Error::refused(format!("the API URL is unusable: {cause}")).with_source(cause);
        Ok(Self {
            api_uri: api.parse().map_err(unusable)?,
            api,
            login: if is_half_replaced { None } else { Some(base("login", login_url, "login")?) },
            allow_http,
        })
    }

    /// The hosts of another service, whose `login` is the whole address of its tokens.
    pub fn of_service(name: &str, url: &str, login: Option<&str>, allow_http: bool) -> Result<Self, Error> {
        let refuse = |role: &str, problem: &str| Error::refused(format!("the {role} of the service {name} {problem}"));
        let api = checked_base(url, allow_http, |problem| refuse("URL", problem))?;
        let login = login.map(|login| {
            let whole = Url::parse(&format!("{api}/")).and_then(|api| api.join(login));
            let whole = whole.map_err(|cause| refuse("login URL", &format!("is not a URL ({cause})")))?;
            check_scheme(&whole, allow_http, |problem| refuse("login URL", problem)).map(|()| whole.into())
        });
        let api_uri = api.parse().map_err(|cause| refuse("URL", &format!("is unusable: {cause}")))?;
        Ok(Self { login: login.transpose()?, api, api_uri, allow_http })
    }

    /// A real org's token would otherwise be fetched, and then sent to the stand-in.
    pub fn login(&self) -> Result<&str, Error> {
        self.login.as_deref().ok_or_else(|| {
            Error::refused(
                "the API host is replaced but the login host is not, so signing in is refused; set CORDBOARD_LOGIN_URL \
                 as well as CORDBOARD_API_URL",
            )
        })
    }

    /// Whether a token may go there.
    pub fn is_api(&self, uri: &Uri) -> bool {
        uri.scheme() == self.api_uri.scheme() && uri.authority() == self.api_uri.authority()
    }

    /// Where a link in a reply leads. One that starts with `/` is on the API host, behind any gateway prefix.
    pub fn link(&self, link: &str) -> Result<Uri, Error> {
        let is_on_api = link.starts_with('/') && !link.starts_with("//");
        self.follow(&self.api, &if is_on_api { format!("{}{link}", self.api) } else { link.to_owned() })
    }

    pub fn follow(&self, from: &str, link: &str) -> Result<Uri, Error> {
        let mut url = Url::parse(from).and_then(|from| from.join(link)).map_err(bad_link)?;
        url.set_fragment(None);
        let uri = url.as_str().parse().map_err(bad_link)?;
        if !self.is_api(&uri) {
            check_scheme(&url, self.allow_http, |problem| bad_link(format!("it {problem}")))?;
        }
        Ok(uri)
    }
}

/// The URL is never quoted, since it may hold a password.
fn checked_base(text: &str, allow_http: bool, refuse: impl Fn(&str) -> Error) -> Result<String, Error> {
    let url = Url::parse(text.trim()).map_err(|cause| {
        refuse(&format!("is not a URL ({cause}); write it like https://host/prefix")).with_source(cause)
    })?;
    check_scheme(&url, allow_http, &refuse)?;
    if !url.username().is_empty() || url.password().is_some() || url.query().is_some() || url.fragment().is_some() {
        return Err(refuse("may have a host, port and path, but no user, query or fragment"));
    }
    Ok(url.as_str().trim_end_matches('/').to_owned())
}

fn check_scheme(url: &Url, allow_http: bool, refuse: impl Fn(&str) -> Error) -> Result<(), Error> {
    let is_loopback = match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    match url.scheme() {
        "https" => Ok(()),
        "http" if is_loopback || allow_http => Ok(()),
        "http" => {
            Err(refuse("uses plain http beyond this machine, where it should use https").with_remedy(Remedy::AllowHttp))
        }
        _ => Err(refuse("must start with https:// or, on loopback, http://")),
    }
}
