//! Outside services, one module each, on one HTTP client with one retry policy. Nothing here knows a care rule.

pub mod aws;
pub mod chat;
mod failure;
pub mod http;
mod retry;
mod secret;
pub mod supplied;

pub use failure::Failure;
pub use secret::Secret;
