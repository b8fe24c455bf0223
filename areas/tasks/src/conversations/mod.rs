//! Tasks on conversations and their recordings.

mod details;
mod disconnect;
mod find;
mod recordings;
mod waiting;

pub use self::details::ConversationRow;
pub use self::disconnect::{DisconnectConversations, DisconnectRow};
pub use self::find::{FindConversations, FindStuckConversations};
pub use self::recordings::{DownloadRecordings, RecordingRow};
pub use self::waiting::WaitingMedium;
