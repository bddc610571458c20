//! Details that may have been misread, and so are read back before anything is written.

use care::Remark;
use serde_json::Value;
use words::Lean;

use super::Heard;
use crate::ToolCall;
use crate::built_in::gaps::lacking;

impl Heard<'_> {
    /// How the words were taken, if that is in doubt.
    pub fn doubt(&self, call: &ToolCall) -> Option<Remark> {
        let details = || self.spans.iter().map(|(_, words)| self.sentence.spelt(words.clone())).collect::<Vec<_>>();
        let guessed = self.guess(call).map(|(said, meant)| Remark::TookAs(said, meant));
        guessed.or_else(|| self.has_a_rival(call).then(|| Remark::About(details().join(", "))))
    }

    /// Words that the call takes for something that they might not mean, and that thing.
    fn guess(&self, call: &ToolCall) -> Option<(String, String)> {
        let is_used = |meant: &str| {
            ["who", "medication", "item", "appointment", "work"]
                .iter()
                .filter_map(|name| call.text(name))
                .any(|it| words::has_phrase(it, meant))
        };
        let misheard = self.sentence.words.iter().filter(|word| word.is_guessed).find_map(|word| {
            let meant =
                word.person.and_then(|_| self.name(word)).or(word.meant.clone()).filter(|meant| is_used(meant))?;
            Some((self.sentence.text[word.place.clone()].into(), meant))
        });
        let loose = self
            .found
            .get()
            .and_then(Option::as_ref)
            .filter(|found| !found.is_sure && call.text("work") == Some(&found.words));
        misheard.or_else(|| Some((self.said("what").unwrap_or(self.sentence.text.into()), loose?.words.clone())))
    }

    /// Whether another way of marking the details, nearly as likely, would write something else.
    fn has_a_rival(&self, call: &ToolCall) -> bool {
        let writes = call.declared().is_some_and(|tool| !tool.read_only) && lacking(call).is_none();
        let rival = self.rival.clone().filter(|_| writes && !self.spans.is_empty()).and_then(|spans| {
            Heard { spans, ..Heard::spanning("", self.sentence, self.label, self.cast, self.scene) }.call()
        });
        // One that would only end in a question is no rival.
        let is_viable = |rival: &ToolCall| lacking(rival).is_none() && (self.is_known(rival) || !self.is_known(call));
        rival.filter(is_viable).is_some_and(|rival| {
            let mut names = call.arguments.keys().chain(rival.arguments.keys());
            names.any(|name| !self.are_alike(name, [call, &rival].map(|each| each.arguments.get(name))))
        })
    }

    /// Whether it names a medicine, a job or a supply that the household has.
    fn is_known(&self, call: &ToolCall) -> bool {
        call.text("medication").or(call.text("item")).is_some_and(|said| !self.medicines_named(said).is_empty())
            || call.text("work").is_some_and(|said| !self.scene.jobs_named(said).is_empty())
            || call.text("item").is_some_and(|said| self.scene.supplies().iter().any(|supply| supply == said))
    }

    fn are_alike(&self, name: &str, both: [Option<&Value>; 2]) -> bool {
        fn agree<T: PartialEq>([one, other]: [Vec<T>; 2]) -> bool {
            !one.is_empty() && one == other
        }
        let when = |said| words::when(said, &self.scene.now(), Lean::Future).ok();
        match (name, both.map(|value| value?.as_str())) {
            _ if both[0] == both[1] => true,
            ("medication", [Some(one), Some(other)]) => {
                let is_a_handful = |said: &str| self.medicines_named(said).len() > 1 && !said.contains(" and ");
                agree([one, other].map(|said| self.medicines_named(said))) || is_a_handful(one) && is_a_handful(other)
            }
            ("work", [Some(one), Some(other)]) => agree([one, other].map(|said| self.scene.jobs_named(said))),
            (_, [Some(one), Some(other)]) => {
                agree([one, other].map(|said| when(said).iter().map(|when| (when.first, when.at)).collect()))
            }
            // "Morning" is the same dose, whether it goes with the time or with the tablets.
            ("at", [Some(only), None] | [None, Some(only)]) => {
                when(only).is_some_and(|when| when.part_of_day.is_some())
            }
            // "Three boxes" are three, with their unit or without.
            ("unit", _) => true,
            _ => false,
        }
    }
}
