//! What was sent to the reader, and what became of what they sent.

use askama::Template;
use care::Labels;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;

use super::Body;
use super::week::after;
use crate::web::Trouble;
use crate::web::form::{Form, or_none};
use crate::web::results::{Inbox, Message};
use crate::web::viewer::{Paged, Viewer};

const DAYS_BACK: i64 = 14;
const ROWS: usize = 25;
/// As many as `get_messages` marks as heard at once.
const MOST_UNREAD: usize = 10;

#[derive(Template)]
#[template(path = "pages/messages.html")]
struct Messages<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    unread: Vec<Message>,
    list: Paged<Message>,
    receipts: Vec<Receipt>,
}

#[derive(Deserialize)]
struct Receipts {
    receipts: Vec<Receipt>,
}

#[derive(Deserialize)]
struct Receipt {
    to: Option<String>,
    text: String,
    status: String,
    at: Timestamp,
}

pub async fn draw(v: &Viewer) -> Body {
    let Inbox { messages } = v.read("get_messages", json!({ "since": after(v.today(), -DAYS_BACK) })).await?;
    let Receipts { mut receipts } = v.read("get_receipts", json!({})).await?;
    let unread = unread(v)?;
    let earlier = messages.into_iter().rev().filter(|message| !unread.contains(message)).collect();
    receipts.truncate(ROWS);
    Ok(Messages { v, t: &v.t, unread, list: v.paged(earlier, ROWS), receipts }.to_string())
}

/// The very ones that the button beneath them will mark.
fn unread(v: &Viewer) -> Result<Vec<Message>, Trouble> {
    let Inbox { mut messages } = v.resource("kinward://alerts")?;
    messages.sort_by_key(|message| (message.kind != "urgent", message.kind != "alert"));
    messages.truncate(MOST_UNREAD);
    Ok(messages)
}

/// Those that a page does not show in another way, with their buttons.
pub fn news(v: &Viewer) -> Result<Vec<Message>, Trouble> {
    let has_a_card = |message: &Message| ["ask", "still_on", "urgent", "question"].contains(&&*message.kind);
    let is_news = |message: &Message| !has_a_card(message) || (v.is_cared_for() && message.kind == "question");
    Ok(unread(v)?.into_iter().filter(is_news).collect())
}

pub fn has_a_reminder(messages: &[Message]) -> bool {
    messages.iter().any(|message| message.kind == "reminder")
}

impl Messages<'_> {
    fn writing(&self) -> Form<'_> {
        let (t, others) = (self.t, self.v.people.iter().filter(|person| !person.is_reader));
        let mut others: Vec<_> = others.map(|person| (person.id.to_string(), person.name.clone())).collect();
        others.extend((others.len() > 1).then(|| ("everyone".into(), t.everyone())));
        let form = self
            .v
            .tool("notify_member")
            .only_if(!others.is_empty())
            .pick("select", "who", t.to(), or_none(String::new(), others))
            .needed();
        form.field("textarea", "message", t.your_message()).needed().button(t.send())
    }
}
