//! Where calls go and who they are made as: from code, the environment or a profile.

mod gc;
mod hosts;
mod profiles;
mod region;
mod select;
mod service;
mod settings;
mod text_file;

pub(crate) use self::hosts::Hosts;
pub use self::profiles::{Grant, Profile, ProfileService, Profiles};
pub use self::region::Region;
pub use self::select::Selection;
pub(crate) use self::service::Secret;
pub use self::service::{ServiceConnection, credential_variables, service_address, variable as service_variable};
pub use self::settings::Connection;
