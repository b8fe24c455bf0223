//! Turns writes into steps, by reading what each would change. It sends no write.

mod edit;
pub mod handler;
mod org_view;
mod reply;
mod row;
mod shared_reads;
mod write;

pub use self::edit::Given;
pub use self::org_view::Planner;
pub use self::row::RowPlanner;
