//! One test program, since linking every area takes longer than running the tests.

mod catalogue;
mod cli;
mod executor;
mod fleet;
mod kinds;
mod layout;
mod manual;
mod runs;
mod sheets;
mod spec;
mod support;
mod tasks;
mod team;
mod tools;
