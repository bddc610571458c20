//! A dose's row, wherever it is shown.

use jiff::{SignedDuration, Timestamp};

use crate::web::form::Form;
use crate::web::results::Item;
use crate::web::viewer::Viewer;

/// A dose has no buttons until this long before it is due, so that a slip cannot fill tonight's.
const EARLIEST: SignedDuration = SignedDuration::from_hours(2);
/// After this, "taken" does not say when.
const ON_TIME: SignedDuration = SignedDuration::from_hours(1);
/// After this, a dose that is taken now is unlikely to be that one.
const LATEST: SignedDuration = SignedDuration::from_hours(8);
/// Older doses can no longer be logged.
const OLDEST: SignedDuration = SignedDuration::from_hours(7 * 24);

pub fn state_of<'a>(v: &Viewer, item: &'a Item) -> &'a str {
    match &*item.state {
        _ if item.unconfirmed.is_some() => "said",
        // "Due" could be read as "now".
        "upcoming" if item.at.is_some_and(|at| v.pass.now() < at) => "later",
        state => state,
    }
}

pub fn buttons<'a>(v: &'a Viewer, item: &Item) -> Option<Form<'a>> {
    let (t, id, due) = (&v.t, item.id.as_ref()?, item.at.as_ref()?);
    let correcting = || about(v, id, &item.what, due).with("dose", due).only_if(!v.is_cared_for()).folded(t.change());
    match state_of(v, item) {
        "said" if v.is_cared_for() || v.me().is_none() => None,
        // It confirms their word, at the time that they gave.
        "said" => Some(
            about(v, id, &item.what, due).with("dose", due).with("at", item.taken_at.unwrap_or(*due)).button(t.taken()),
        ),
        "upcoming" | "later" | "no_record" => Some(logging(v, id, &item.what, due)),
        "skipped" => Some(correcting().with("at", due).quiet(t.taken_on_time())),
        "taken" if v.query.has("correcting") => Some(correcting().with("skipped", true).quiet(t.skipped())),
        _ => None,
    }
}

/// For a dose with no record. One that is taken now is not named, so that the tool asks if it could be another.
pub fn logging<'a>(v: &'a Viewer, id: &str, name: &str, due: &Timestamp) -> Form<'a> {
    let (t, late, form) = (&v.t, v.pass.now().duration_since(*due), about(v, id, name, due));
    let form = match late <= ON_TIME {
        true => form.button(t.taken()),
        false => {
            form.button(t.taken_on_time()).sending("at", due).when(late < LATEST, |form| form.quiet(t.taken_just_now()))
        }
    };
    form.styled("link", t.skipped()).sending("skipped", true).sending("dose", due)
}

fn about<'a>(v: &'a Viewer, id: &str, name: &str, due: &Timestamp) -> Form<'a> {
    let is_in_reach = (-EARLIEST..OLDEST).contains(&v.pass.now().duration_since(*due));
    v.tool("log_medication").only_if(is_in_reach).with("medication", id).about(v.t.date_and_time(name, v.clock(due)))
}
