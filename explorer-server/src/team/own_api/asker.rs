//! Who is asking one of the team's own routes.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;

use crate::respond::Failure;
use crate::team::active_sessions::ActiveSession;
use crate::team::site::Site;

#[derive(Clone)]
pub struct Asker {
    pub site: Arc<Site>,
    pub active: Arc<ActiveSession>,
}

/// An asker whom the policy makes an admin of their organisation.
pub struct Admin(pub Asker);

impl FromRequestParts<Asker> for Admin {
    type Rejection = Failure;

    async fn from_request_parts(_: &mut Parts, asker: &Asker) -> Result<Self, Failure> {
        let refused = || Failure::refused(StatusCode::FORBIDDEN, "this is for the admins that the team's policy names");
        asker.active.member.grant().is_admin().then(|| Self(asker.clone())).ok_or_else(refused)
    }
}
