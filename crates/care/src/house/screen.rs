//! What the house knows, for a page.

use super::answer::{Waiting, waiting};
use super::fact::Sensitivity;
use crate::screen::Screen;
use crate::wording::{Text, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub text: String,
    /// As the tools that change it take it.
    pub name: String,
    /// The code of the language that `text` is in, if that is known.
    pub language: Option<String>,
    pub is_private: bool,
}

/// A question to the house, or a fact that is being rechecked.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: String,
    /// As `answer_question` takes it.
    pub name: String,
}

impl Screen<'_> {
    /// Each topic's name in tools, with how many facts the reader may hear on it.
    pub fn topics(&self) -> Vec<(String, usize)> {
        let mut topics: Vec<_> = self.0.known().iter().map(|known| known.fact.topic).collect();
        topics.sort();
        topics.chunk_by(PartialEq::eq).map(|same| (name_of(same[0]), same.len())).collect()
    }

    /// Newest first.
    pub fn facts(&self, topic: &str) -> Vec<Fact> {
        let (voice, plain) = (self.0.voice(), self.0.home.plain_voice(self.0.now));
        let Ok(topic) = serde_json::from_value::<recall::Topic>(topic.into()) else { return Vec::new() };
        let known = self.0.known().into_iter().rev().filter(|known| known.fact.topic == topic);
        known
            .map(|known| Fact {
                text: voice.word(&Text::Sealed(known.fact.id)),
                name: plain.word(&Text::Sealed(known.fact.id)),
                language: known.opened.words.in_language(voice.language()).1.map(String::from),
                is_private: known.fact.sensitivity == Sensitivity::Private,
            })
            .collect()
    }

    /// Those that wait for the reader's answer.
    pub fn questions(&self) -> Vec<Question> {
        let (turn, plain) = (&self.0, self.0.home.plain_voice(self.0.now));
        let shown = |(each, _): (Waiting, _)| Question {
            text: turn.voice().speak(&match &each {
                Waiting::Question(question) => question.spoken(),
                Waiting::Recheck(fact) => say!(sent_recheck, fact = Text::Sealed(fact.id)),
            }),
            name: plain.word(&each.label(turn)),
        };
        waiting(turn).into_iter().map(shown).collect()
    }
}

fn name_of(topic: recall::Topic) -> String {
    serde_json::json!(topic).as_str().unwrap_or_default().into()
}
