//! The half of the sandbox that knows no operation by name, and so serves a plugin's operations too.

pub mod check;
pub mod documents;
pub mod edit;
pub mod example;
pub mod files;
pub mod fit;
pub mod jobs;
pub mod objects;
pub mod page;
