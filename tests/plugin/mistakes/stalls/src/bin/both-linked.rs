use booths as _;

fn main() {
    stalls::find();
}
