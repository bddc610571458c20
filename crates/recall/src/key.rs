//! A text prepared for search.

use learn::dot;

use crate::{
    reading::read,
    term::{Credit, Mark, Term, marks_of},
    vocabulary::Role,
};

/// A fact or a question, prepared once so that it can be compared many times. It is not a stored format.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub(crate) wordings: Vec<Vec<Term>>,
    /// Of every wording, sorted.
    marks: Vec<Mark>,
    /// Two words for one person or pet, as in "Bruno the dog".
    pub(crate) aliases: Vec<[Term; 2]>,
    meanings: Vec<Vec<f32>>,
}

impl Key {
    /// One thing in several wordings: a fact and its translations, or a question and its English.
    pub fn of<'a>(wordings: impl IntoIterator<Item = &'a str>) -> Key {
        let terms = |text| read(text).into_iter().map(Term::of).collect::<Vec<_>>();
        let wordings: Vec<_> = wordings.into_iter().map(terms).filter(|terms| !terms.is_empty()).collect();
        let mut marks: Vec<Mark> = wordings.iter().flatten().flat_map(|term| &term.marks).copied().collect();
        marks.sort_unstable();
        marks.dedup();
        let aliases = wordings.iter().flat_map(|terms| aliases(terms)).collect();
        Key { wordings, marks, aliases, meanings: Vec::new() }
    }

    /// Adds sentence embeddings of unit length, one a wording.
    #[must_use]
    pub fn with_meanings(self, meanings: Vec<Vec<f32>>) -> Key {
        Key { meanings, ..self }
    }

    pub(crate) fn terms(&self) -> impl Iterator<Item = &Term> {
        self.wordings.iter().flatten()
    }

    pub(crate) fn has(&self, kind: &str) -> bool {
        marks_of(kind).iter().any(|mark| self.marks.binary_search(mark).is_ok())
    }

    /// How well the best word here stands for `term`.
    pub(crate) fn credit(&self, term: &Term) -> Credit {
        term.credit(|mark| self.marks.binary_search(&mark).is_ok())
    }

    /// The mean cosine between the meanings, if both sides have any of one size.
    pub(crate) fn likeness(&self, other: &Key) -> Option<f32> {
        let cosines = cosines(&self.meanings, &other.meanings);
        let (sum, count) = cosines.fold((0.0, 0.0), |(sum, count), cosine| (sum + cosine, count + 1.0));
        (count > 0.0).then(|| sum / count)
    }

    /// Of the closest two wordings, since one that the model reads badly drags the mean down.
    pub(crate) fn best_likeness(&self, other: &Key) -> Option<f32> {
        cosines(&self.meanings, &other.meanings).reduce(f32::max)
    }

    /// Of a question's last wording, which is its English if it has any, to a fact as it was taught.
    pub(crate) fn plain_likeness(&self, fact: &Key) -> Option<f32> {
        cosine(self.meanings.last()?, fact.meanings.first()?)
    }
}

fn cosines(ours: &[Vec<f32>], theirs: &[Vec<f32>]) -> impl Iterator<Item = f32> {
    ours.iter().flat_map(|a| theirs.iter().filter_map(|b| cosine(a, b)))
}

fn cosine(a: &[f32], b: &[f32]) -> Option<f32> {
    (a.len() == b.len() && !a.is_empty()).then(|| dot(a, b)).filter(|cosine| cosine.is_finite())
}

fn aliases(terms: &[Term]) -> Vec<[Term; 2]> {
    let is_who = |term: &Term| term.role != Role::Name && (term.is_someone() || term.is("cook"));
    let terms: Vec<&Term> = terms.iter().filter(|term| !term.is("filler") && !term.is("be")).collect();
    let pairs = terms.array_windows().flat_map(|&[a, b]| [[a, b], [b, a]].map(|pair| (a.is_possessive, pair)));
    let named = pairs.filter(|(owns, [name, who])| !owns && name.role == Role::Name && is_who(who));
    named.map(|(_, pair)| pair.map(Term::clone)).collect()
}
