mod spans;
mod stores;
mod workers;
