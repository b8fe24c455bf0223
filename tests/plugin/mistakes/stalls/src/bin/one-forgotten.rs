//! `booths` is a dependency, but nothing names it.

fn main() {
    stalls::find();
}
