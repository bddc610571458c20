//! The answer to a question, put into the call that asked it.

use care::Want;
use words::Fit;

use super::{Reply, SUBJECTS, TIMES};
use crate::ToolCall;
use crate::built_in::calls::{Heard, times};
use crate::built_in::lists;
use crate::built_in::reading::Label;

impl Reply<'_> {
    /// One of the choices that were offered: by its place, by its words, or by a yes if there was only one.
    pub fn option(&self) -> Option<String> {
        let options = &self.planner.thread.options;
        let by_place = lists::value("choice", &self.sentence.words)
            .and_then(|place| options.get(place.parse().unwrap_or(options.len().checked_sub(1)?)));
        let mut fitting = options.iter().filter(|option| words::phrase_fit(self.words(), option) > Some(Fit::Near));
        let by_words = fitting.next().filter(|_| fitting.next().is_none());
        if self.has("not") {
            let is_excluded = |option: &&String| {
                self.sentence
                    .words
                    .iter()
                    .filter_map(|word| word.person)
                    .any(|at| self.planner.cast.people[at].names.contains(option))
            };
            let mut rest = options.iter().filter(|option| !is_excluded(option));
            return rest.next().filter(|_| options.len() == 2 && rest.next().is_none()).cloned();
        }
        by_words.or(by_place).or(options.first().filter(|_| options.len() == 1 && self.yes == Some(true))).cloned()
    }

    pub fn wanted(&self, want: Want) -> Option<ToolCall> {
        let (call, own_words) = (self.last.clone(), || {
            Some(self.words().to_owned()).filter(|said| self.yes.is_none() && !words::is_vague(said))
        });
        let agreed = |name| (self.yes == Some(true)).then(|| self.last.clone().set(name, true));
        match want {
            Want::Subject => self.subject(self.option().or_else(own_words)?),
            Want::Whom => Some(call.set("about", self.option().or_else(own_words)?)),
            Want::Supplier => Some(call.set("supplier", self.option().or_else(own_words)?)),
            Want::When if call.tool == "find_available_slots" => Some(
                ToolCall::of("book_delivery")
                    .with("item", call.text("item"))
                    .set("slot", self.option().or_else(|| self.time())?),
            ),
            Want::When => Some(call.set(self.first_taken(&TIMES)?, self.option().or_else(|| self.time())?)),
            Want::TimeOfDay => self.time_of_day(),
            Want::Schedule => self.schedule(),
            Want::Amount => Some(call.set(
                self.first_taken(&["amount", "add", "count"])?,
                times::first_figure(self.sentence, self.said.clone())?.0,
            )),
            Want::Unit => {
                let mut call = call;
                let unit = self.option().or_else(own_words)?;
                match call.arguments.get_mut("readings").and_then(|readings| readings.as_array_mut()) {
                    Some(readings) => {
                        readings.iter_mut().find(|one| one["kind"] != "blood_pressure" && one["unit"].is_null())?["unit"] =
                            unit.into()
                    }
                    None => call = call.set("unit", unit),
                }
                Some(call)
            }
            Want::Dose if self.has("both") || self.planner.thread.options.is_empty() && self.yes == Some(true) => {
                Some(call.set("again", true))
            }
            Want::Dose => Some(call.set("dose", self.option().or_else(|| self.time())?)),
            Want::Clock => Some(call.set("doses_follow", lists::value("clock", &self.sentence.words)?)),
            Want::Answer => Some(ToolCall::of("answer_question").set("answer", own_words()?)),
            Want::Sure => agreed("sure"),
            Want::Again => agreed("again").or_else(|| self.has("both").then(|| call.set("again", true))),
            Want::Separate if self.has("both") => Some(call.set("separate", true)),
            Want::Separate if self.has("replace") => {
                let mut change = ToolCall { tool: "change_medication".into(), ..call };
                let name = change.arguments.remove("name");
                Some(change.with("medication", name))
            }
            Want::Replaces if self.has("both") => Some(call.set("keep_both", true)),
            Want::Replaces if self.has("replace") || self.yes == Some(true) => {
                Some(call.with("replaces", self.planner.thread.options.first().cloned()))
            }
            Want::Resume => agreed("resume"),
            Want::Held => agreed("held"),
            Want::Review => (self.yes == Some(true)).then(|| ToolCall::of("review_medications")),
            Want::AskAround => (self.yes == Some(true)).then(|| {
                ToolCall::of("request_owner").set("work", self.planner.thread.id.as_deref().unwrap_or("that"))
            }),
            Want::Separate | Want::Replaces | Want::Guess => None,
        }
    }

    /// A member's name answers "who", and anything else whatever the call is about.
    fn subject(&self, said: String) -> Option<ToolCall> {
        let is_a_member = self
            .planner
            .cast
            .people
            .iter()
            .any(|person| person.names.iter().any(|name| words::name_fit(&said, name) > Some(Fit::Near)));
        let person = self
            .first_taken(&["who", "on_behalf_of"])
            .filter(|name| is_a_member && self.last.arguments.contains_key(*name));
        let name = person.or(self.first_taken(&SUBJECTS)).or(self.last.takes("id").then_some("id"))?;
        Some(self.last.clone().set(name, said))
    }

    /// What the planner itself asked for.
    pub fn detail(&self, name: &str) -> Option<ToolCall> {
        let call = self.last.clone();
        Some(match name {
            "role" => call
                .set("role", lists::value("role", &self.sentence.words)?)
                .with("job", lists::value("job", &self.sentence.words)),
            "from" => {
                let label = Label::named(&format!("set_availability available={}", call.arguments.get("available")?))?;
                let heard = Heard::spanning("when", self.sentence, label, &self.planner.cast, self.planner.scene);
                heard.call()?.with("who", call.text("who"))
            }
            "times" => return self.schedule(),
            "message" => call.set(name, self.sentence.text),
            _ if TIMES.contains(&name) => call.set(name, self.time()?),
            _ => call.set(name, Some(self.words()).filter(|said| !said.is_empty())?),
        })
    }
}
