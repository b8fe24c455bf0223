//! One test program, since linking every area takes longer than running the tests.

mod catalogue;
mod cli;
mod executor;
mod support;
