//! The Kinward server and its command line.

mod alexa;
pub mod app;
pub mod cli;
mod client;
mod client_setup;
pub mod demo;
mod doctor;
mod http;
mod https;
mod key;
mod lanes;
mod mcp;
mod models;
mod oauth;
mod planner;
pub mod server;
pub mod settings;
mod web;
mod worker;
