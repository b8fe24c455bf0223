//! Cargo's `links` key needs a build script, though there is nothing to build.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}
