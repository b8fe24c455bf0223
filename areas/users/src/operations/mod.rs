// Generated: change the generator or its overrides, never this file.

//! The requests.

mod profiles;
mod users;
mod users_adjacents;
mod users_bulk;
mod users_callforwarding;
mod users_chats;
mod users_customattributes;
mod users_development;
mod users_directreports;
mod users_externalid;
mod users_favorites;
mod users_invite;
mod users_me;
mod users_outofoffice;
mod users_password;
mod users_profile;
mod users_profileskills;
mod users_query;
mod users_routingstatus;
mod users_state;
mod users_station;
mod users_stations;
mod users_superiors;
mod users_trustors;
mod users_verifiers;

pub use self::profiles::*;
pub use self::users::*;
pub use self::users_adjacents::*;
pub use self::users_bulk::*;
pub use self::users_callforwarding::*;
pub use self::users_chats::*;
pub use self::users_customattributes::*;
pub use self::users_development::*;
pub use self::users_directreports::*;
pub use self::users_externalid::*;
pub use self::users_favorites::*;
pub use self::users_invite::*;
pub use self::users_me::*;
pub use self::users_outofoffice::*;
pub use self::users_password::*;
pub use self::users_profile::*;
pub use self::users_profileskills::*;
pub use self::users_query::*;
pub use self::users_routingstatus::*;
pub use self::users_state::*;
pub use self::users_station::*;
pub use self::users_stations::*;
pub use self::users_superiors::*;
pub use self::users_trustors::*;
pub use self::users_verifiers::*;
