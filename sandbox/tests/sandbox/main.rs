//! One binary, since linking every area is slow.

use cordboard as _;

mod analytics;
mod api;
mod every_operation;
mod faults;
mod lag;
mod org;
mod people;
mod records;
mod refusals;
mod rest;
mod rules;
mod sign_in;
mod write_then_read;
