mod compare;
mod object_view;
mod write_profile;

pub use self::compare::{Comparison, Difference};
pub use self::object_view::ObjectView;
pub use self::write_profile::{Created, Reversal, WriteProfile};
