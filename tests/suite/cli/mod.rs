mod batch;
mod call;
mod catalogue;
mod connection;
mod login;
mod network;
mod on_sandbox;
mod streams;
