//! Checks who a browser has signed in as.

use crate::platform_error::one_line;
use crate::{Client, Error, ErrorKind};

/// The email of whoever signed in. The browser may have been signed in as someone other than the profile's person,
/// whose name every later call would then go under.
pub async fn check_person(client: &Client) -> Result<Option<String>, Error> {
    // The client's scopes may not reach this far.
    let me = client.call("getUsersMe", ()).await.and_then(|reply| reply.json()).ok();
    let email = me.and_then(|me| me.view().at("email")?.as_str().map(String::from));
    if let (Some(expected), Some(email)) = (&client.connection().user, &email)
        && !expected.eq_ignore_ascii_case(email)
    {
        client.sign_out().await?;
        let message =
            format!("the browser signed in as {email}, but the profile is for {expected}; sign out there first");
        return Err(Error::new(ErrorKind::NotSignedIn, one_line(&message, 1000)));
    }
    Ok(email)
}
