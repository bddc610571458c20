#![allow(clippy::unwrap_used)]

mod calls;
mod cli;
mod crate_graph;
mod demo;
mod devices;
mod doctor;
mod durability;
mod eval;
mod guard;
mod join;
mod key;
mod loading;
mod models;
mod oauth;
mod pages;
mod refusals;
mod routes;
mod say;
mod setup;
#[path = "../../../connect/tests/providers/stand_in.rs"]
mod stand_in;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod timers;
mod vault;

use support::place;
