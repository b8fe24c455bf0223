//! What the platform's routes do not show about its kinds of object, declared as a plugin would declare its own.
//!
//! The facts come from the API description and from how the vendor's Terraform provider reads and writes each kind.
//! They were not checked against a live organisation. No generated crate depends on this one, so editing it is cheap.

mod architect;
mod digital;
mod outbound;
mod pages;
mod people;
mod quality;
mod routing;
mod settings;
mod telephony;
mod workforce;
mod write_rules;

cordboard_registry::search_words!(include_str!("synonyms.txt"));
cordboard_registry::search_words!(include_str!("keywords.txt"));
