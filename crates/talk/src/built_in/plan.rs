//! What a sentence may mean in this household, and how likely each meaning is.

use care::{Remark, Scene, Waiting};

use super::Thread;
use super::assent::yes_or_no;
use super::calls::Heard;
use super::odds::fit;
use super::reading::{self, Cast, Label, Sentence};
use crate::ToolCall;

/// How many of the network's meanings are looked at in the household's light.
const CONSIDERED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    Call(ToolCall),
    /// Made only after a yes, to a question that says how any doubtful words were taken.
    Check(ToolCall, Option<Remark>),
    Say(Remark),
}

pub(super) struct Planner<'a> {
    pub scene: &'a Scene<'a>,
    pub cast: Cast,
    pub thread: &'a Thread,
}

pub(super) struct Choice {
    pub label: &'static Label,
    pub step: Step,
    pub chance: f32,
    /// How its details were taken, if they are in doubt.
    pub doubt: Option<Remark>,
}

impl Choice {
    pub fn raises_an_alert(&self) -> bool {
        matches!(&self.step, Step::Call(call) if call.tool == "raise_urgent")
    }
}

impl<'a> Planner<'a> {
    pub fn new(scene: &'a Scene, thread: &'a Thread) -> Self {
        Self { scene, thread, cast: Cast::of(scene) }
    }

    /// The likeliest meanings, best first.
    pub fn weigh(&self, sentence: &Sentence) -> Vec<Choice> {
        let mut meanings = reading::meanings(sentence, self.cast.standing);
        meanings.iter_mut().for_each(|(label, chance)| *chance *= self.readiness(label, sentence));
        meanings.sort_by(|a, b| b.1.total_cmp(&a.1));
        let considered =
            meanings.iter().take(CONSIDERED).filter(|(_, chance)| *chance >= meanings[0].1 / 100.0).count();
        let (likely, rest) = meanings.split_at(considered);

        let mut choices: Vec<Choice> = Vec::new();
        for (label, chance) in likely {
            let heard = Heard::new(sentence, label, &self.cast, self.scene);
            let mut choice = self.choice(&heard, chance * fit(&heard));
            choice.chance *= self.permission(&choice.step);
            match choices.iter_mut().find(|earlier| earlier.step == choice.step) {
                Some(same) => same.chance += choice.chance,
                None => choices.push(choice),
            }
        }
        let all: f32 = choices.iter().map(|choice| choice.chance).chain(rest.iter().map(|(_, chance)| *chance)).sum();
        choices.iter_mut().for_each(|choice| choice.chance /= all);
        choices.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        choices
    }

    pub fn take_as(&self, name: &str, sentence: &Sentence, chance: f32) -> Choice {
        let label = Label::named(name).expect("a line of labels.txt");
        self.choice(&Heard::new(sentence, label, &self.cast, self.scene), chance)
    }

    fn choice(&self, heard: &Heard, chance: f32) -> Choice {
        let step = self.step(heard);
        let doubt = if let Step::Call(call) = &step { heard.doubt(call) } else { None };
        Choice { label: heard.label, step, chance, doubt }
    }

    fn step(&self, heard: &Heard) -> Step {
        let remark = match heard.label.name {
            "thanks" => Remark::Greeting,
            "never_mind" if !self.is_awaited(Waiting::Approval) => Remark::Dropped,
            "advice" => Remark::NoAdvice,
            "not_yet" => Remark::NotLogged,
            "none" => Remark::NotOurs,
            _ => Remark::NothingAsked,
        };
        let call = heard.call();
        let answer = yes_or_no(heard.label)
            .filter(|_| remark != Remark::Dropped)
            .and_then(|yes| self.answer(yes, call.as_ref()));
        answer.or(call).map_or(Step::Say(remark), Step::Call)
    }
}
