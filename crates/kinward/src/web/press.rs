//! A button was pressed. The answer is the same page again, with what Kinward said.

use axum::body::Bytes;
use axum::response::Response;
use care::{Call, Outcome};

use super::account::{self, Done};
use super::answer::Answer;
use super::pages::Page;
use super::viewer::Viewer;
use super::{Trouble, Visitor, arguments};
use crate::app::Fault;
use crate::http::Fields;

pub async fn press(page: &'static Page, visitor: Visitor, body: Bytes) -> Result<Response, Trouble> {
    let form = Fields::parse(&body);
    let before = Viewer::posting(&visitor, &form).await?;
    let mut answer = match (form.get("_tool"), form.get("_deed")) {
        (Some(tool), _) => call(&before, tool, &form).await?,
        (None, Some(deed)) => match account::act(deed, &form, &before, &visitor).await? {
            Done::Said(answer) => answer,
            Done::Sent(response) => return Ok(response),
        },
        (None, None) => say(&before, form.get("_say").unwrap_or_default()).await?,
    };
    let mut after = Viewer::of(&visitor).await?;
    answer.undo = after.screen().undoable().filter(|last| before.screen().undoable().as_ref() != Some(last));
    answer.undo.take_if(|_| form.get("_tool") == Some("undo"));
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
