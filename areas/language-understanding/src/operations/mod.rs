// Generated: change the generator or its overrides, never this file.

//! The requests.

mod languageunderstanding_domains;
mod languageunderstanding_ignorephrases;
mod languageunderstanding_ignoretopics;
mod languageunderstanding_miners;
mod languageunderstanding_settings;

pub use self::languageunderstanding_domains::*;
pub use self::languageunderstanding_ignorephrases::*;
pub use self::languageunderstanding_ignoretopics::*;
pub use self::languageunderstanding_miners::*;
pub use self::languageunderstanding_settings::*;
