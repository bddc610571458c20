use crate::turn::Turn;
use crate::wording::{Text, say};

/// What a planner says for itself, when no tool speaks.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    NotOurs,
    Unsure,
    /// A yes or a no, with no question before it.
    NothingAsked,
    Dropped,
    Greeting,
    NoAdvice,
    /// A dose that is only planned, or doubted.
    NotLogged,
    /// A tool needs this argument, and the sentence lacks it.
    Lacking(String),
    /// The sentence probably means this tool, or this argument of one, and a yes will call it.
    Probably(String),
    /// These words were taken for this name.
    TookAs(String, String),
    /// Whom or what a doubtful call names.
    About(String),
    /// No job has this name, and a yes will add one.
    NewJob(String),
    /// A dose that changes over time, in words that were not understood.
    UnreadCourse,
}

impl Remark {
    pub(super) fn text(self, turn: &Turn) -> Text {
        match self {
            Self::NotOurs => say!(not_ours),
            Self::Unsure => say!(unsure, number = turn.home.number_to_call()),
            Self::NothingAsked => say!(nothing_was_asked),
            Self::Dropped => say!(dropped),
            Self::Greeting => say!(greeting),
            Self::NoAdvice => say!(no_advice),
            Self::NotLogged => say!(not_logged),
            Self::Lacking(detail) => say!(lacking, detail),
            Self::Probably(tool) => say!(probably, tool),
            Self::TookAs(said, meant) => say!(took_as, said, meant),
            Self::About(things) => say!(that_is_about, things),
            Self::UnreadCourse => say!(unread_course),
            Self::NewJob(what) => say!(new_job, what),
        }
    }
}
