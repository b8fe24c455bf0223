use cordboard_registry::{Field, model};

#[model]
struct Kiosk {
    id: String,
    #[field(name = "id", readonly)]
    other: Field<String>,
}

#[model]
enum KioskState {
    Open,
}

fn main() {}
