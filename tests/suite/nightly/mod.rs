//! Jobs that run with nobody watching.

mod batch;
mod extract;
mod killed;
mod listen;
mod sync;
