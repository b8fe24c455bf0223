//! One test program, since linking every area takes longer than running the tests.

mod catalogue;
mod cli;
mod executor;
mod faults;
mod fleet;
mod http;
mod kinds;
mod layout;
mod manual;
mod nightly;
mod runs;
mod safe;
mod search;
mod services;
mod sheets;
mod simulation;
mod snapshots;
mod spec;
mod support;
mod tasks;
mod team;
mod tools;
mod writes;
