//! One module a command: its flags, and its work.

pub mod batch;
pub mod call;
pub mod describe;
pub mod explore;
pub mod list;
pub mod listen;
pub mod login;
pub mod logout;
pub mod profile;
pub mod sandbox;
pub mod upload;
