//! A button was pressed. The answer is the same page again, with what Kinward said.

use axum::body::Bytes;
use axum::response::Response;
use care::{Call, Outcome};
use jiff::Timestamp;

use super::account::{self, Done};
use super::answer::Answer;
use super::pages::Page;
use super::viewer::Viewer;
use super::{Trouble, Visitor, arguments};
use crate::app::{FORM_RETRY_WINDOW, Fault};
use crate::http::Fields;

pub async fn press(page: &'static Page, visitor: Visitor, body: Bytes) -> Result<Response, Trouble> {
    let mut form = Fields::parse(&body);
    let of_the_button = Fields::parse(form.get("_button").unwrap_or_default());
    form.0.retain(|(name, _)| name != "_button");
    form.0.extend(of_the_button.0);
    let before = Viewer::posting(&visitor, &form).await?;
    let done = match form.get("_tool") {
        Some(tool) => Done::Said(call(&before, tool, &form).await?),
        None => once(&before, &visitor, &form).await?,
    };
    let mut answer = match done {
        Done::Said(answer) => answer,
        Done::Sent(response) => return Ok(response),
    };
    let mut after = Viewer::of(&visitor).await?;
    answer.undo = after.screen().undoable().filter(|last| before.screen().undoable().as_ref() != Some(last));
    answer.undo.take_if(|_| form.get("_tool") == Some("undo") || !answer.links.is_empty());
    if matches!(answer.outcome, Outcome::Question | Outcome::Refused) {
        after.typed = form.clone();
    }
    answer.posted = form;
    page.respond(&after, &visitor, Some(answer)).await
}

async fn call(v: &Viewer, name: &str, form: &Fields) -> Result<Answer, Trouble> {
    let tool = care::tools().iter().find(|tool| tool.name == name).ok_or(Trouble::FORGED)?;
    let arguments = arguments::read(form, &tool.input_schema).ok_or(Trouble::FORGED)?;
    let retry_key = serde_json::json!([form.get("_token"), name, arguments]).to_string();
    let reply = v.call(Call::tool(name, arguments).ok_or(Fault::Bug)?, Some(retry_key.as_bytes())).await?;
    Ok(Answer::of(reply))
}

/// A sentence or a deed has no stored result, but a reload must not do it again. It is noted only once it has worked, so
/// that a call for help can always be retried.
async fn once(v: &Viewer, visitor: &Visitor, form: &Fields) -> Result<Done, Trouble> {
    let (record, now) = (v.app.record(), Timestamp::now());
    let ticket = record.ticket("form", &serde_json::to_string(&form.0)?);
    if record.inspect(&ticket, now).await?.is_some() {
        return Ok(Done::Said(Answer::done(v.t.already_sent())));
    }
    let done = match form.get("_deed") {
        Some(deed) => account::act(deed, form, v, visitor).await?,
        None => Done::Said(say(v, form.get("_say").unwrap_or_default()).await?),
    };
    if matches!(&done, Done::Said(answer) if answer.outcome == Outcome::Done) {
        record.issue(ticket, "", now + FORM_RETRY_WINDOW).await?;
    }
    Ok(done)
}

async fn say(v: &Viewer, text: &str) -> Result<Answer, Trouble> {
    match v.app.respond(&v.pass, text, false).await {
        Ok(response) => {
            let links = response.invite_url.into_iter().chain(response.more_invite_urls).collect();
            Ok(Answer { links, ..Answer::done(response.said.speech) })
        }
        Err(Fault::Refused(_)) => Ok(Answer::refused(v.t.say_something())),
        Err(fault) => Err(fault.into()),
    }
}
