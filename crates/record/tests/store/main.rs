#![allow(clippy::unwrap_used)]

mod access;
mod commits;
mod conversations;
mod opening;
mod outages;
mod place;
mod signing_in;
mod vault;
mod wakeups;

use jiff::{SignedDuration, Timestamp};
use record::{Commit, Event, Head, Record};

fn minute(minutes: i64) -> Timestamp {
    Timestamp::constant(1_800_000_000, 0) + SignedDuration::from_mins(minutes)
}

fn in_an_hour() -> Timestamp {
    Timestamp::now() + SignedDuration::from_hours(1)
}

fn event(topic: &'static str, occurred: i64, body: &str) -> Event {
    Event { version: 1, topic, subject: None, occurred: minute(occurred), entered: minute(0), body: body.into() }
}

fn on(household: &str, base: Head) -> Commit {
    Commit { household: household.into(), base, ..Commit::default() }
}

/// A commit on top of whatever the household has.
async fn next(record: &Record, household: &str) -> Commit {
    on(household, record.head(household).await.unwrap().unwrap_or_default())
}
