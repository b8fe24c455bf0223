mod areas; pub use areas::*;
