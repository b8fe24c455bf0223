//! The defaults that keep a write from doing more than was meant, on each surface.

mod batch;
mod calls;
mod limits;
mod mcp;
mod signals;
mod undoing;
