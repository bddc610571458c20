//! The few facts that might answer one wording of a question, each with its clues.

use learn::Clues;

use crate::{
    Key,
    comparison::Comparison,
    term::{BROADER, Term},
    vocabulary::Role,
};

const LONGEST: usize = 8;
/// A few facts are all far apart in meaning, which must not make a poor one stand out.
const USUAL_LIKENESS: f32 = 0.4;

pub(crate) struct Shortlist {
    pub candidates: Vec<Candidate>,
    /// For there being no answer.
    pub none: Clues,
}

pub(crate) struct Candidate {
    pub at: usize,
    pub clues: Clues,
    pub is_complete: bool,
}

/// One for each wording.
pub(crate) fn shortlists(question: &Key, facts: &[&Key]) -> Vec<Shortlist> {
    let likenesses: Vec<Option<f32>> = facts.iter().map(|fact| question.likeness(fact)).collect();
    let wordings = with_household_names(question, facts);
    (0..wordings.len()).map(|own| shortlist(question, &wordings, own, facts, &likenesses)).collect()
}

fn shortlist(
    question: &Key,
    wordings: &[Vec<Term>],
    own: usize,
    facts: &[&Key],
    likenesses: &[Option<f32>],
) -> Shortlist {
    let terms = &wordings[own];
    let (mut holders, mut overlaps) = (vec![0; terms.len()], vec![0.0; facts.len()]);
    for (term, holders) in terms.iter().zip(&mut holders).filter(|(term, _)| term.is_content()) {
        let credits: Vec<f32> = facts.iter().map(|fact| fact.credit(term)).collect();
        *holders = credits.iter().filter(|credit| **credit > BROADER).count();
        let worth = 0.5 + 1.0 / (1.0 + *holders as f32).sqrt();
        overlaps.iter_mut().zip(credits).for_each(|(overlap, credit)| *overlap += credit * worth);
    }
    let likeness = |at: usize| likenesses[at].unwrap_or(0.0);
    let promise = |at: usize| overlaps[at] + 3.0 * likeness(at);
    let mut order: Vec<usize> =
        (0..facts.len()).filter(|at| overlaps[*at] > 0.0 || likeness(*at) > USUAL_LIKENESS).collect();
    order.sort_by(|a, b| promise(*b).total_cmp(&promise(*a)));
    let compared = order.into_iter().filter_map(|at| Some((at, Comparison::of(terms, facts[at])?)));
    let compared: Vec<_> = compared.take(LONGEST).collect();

    let candidate = |(at, comparison): &(usize, Comparison)| {
        let mut clues = comparison.clues(&holders);
        for other in wordings[..own].iter().chain(&wordings[own + 1..]) {
            match Comparison::of(other, facts[*at]) {
                Some(comparison) => comparison.second_opinion(&mut clues),
                None => clues.note(&["elsewhere", "vetoed"]),
            }
        }
        let others = || compared.iter().map(|(other, _)| *other).filter(|other| other != at);
        let best_other = others().map(|other| overlaps[other]).fold(0.0, f32::max);
        clues.weigh(&["overlap ahead"], (overlaps[*at] - best_other).clamp(0.0, 2.0));
        clues.weigh(&["overlap behind"], (best_other - overlaps[*at]).clamp(0.0, 2.0));
        let (best, plain) = (question.best_likeness(facts[*at]), question.plain_likeness(facts[*at]));
        for (name, likeness) in [("likeness", likenesses[*at]), ("best likeness", best), ("plain likeness", plain)] {
            likeness.inspect(|likeness| clues.weigh(&[name], 6.0 * (likeness - USUAL_LIKENESS)));
        }
        if let Some(mean) = likenesses[*at] {
            let lead = mean - others().map(likeness).fold(USUAL_LIKENESS, f32::max);
            clues.note(&["with meanings"]);
            clues.weigh(&["likeness ahead"], 6.0 * lead.max(0.0));
            clues.weigh(&["likeness behind"], 6.0 * (-lead).max(0.0));
        }
        Candidate { at: *at, clues, is_complete: comparison.is_complete() }
    };
    // The size of the house is no clue: a loose match is no better for having few rivals.
    let mut none = Clues::default();
    none.note(&["none"]);
    none.note_if(likenesses.iter().any(Option::is_some), &["none", "with meanings"]);
    Shortlist { candidates: compared.iter().map(candidate).collect(), none }
}

/// The facts show which unknown words are names, and that "the dog" is Bruno.
fn with_household_names(question: &Key, facts: &[&Key]) -> Vec<Vec<Term>> {
    let mut wordings = question.wordings.clone();
    for term in
        wordings.iter_mut().flatten().filter(|term| term.role == Role::Unknown || term.is_someone() || term.is("cook"))
    {
        let said = term.clone();
        for fact in facts.iter().filter(|fact| fact.credit(&said) > 0.0) {
            if said.role == Role::Unknown && fact.terms().any(|other| other.role == Role::Name && said.is_same(other)) {
                term.role = Role::Name;
            }
            for [one, other] in fact.aliases.iter().flat_map(|[name, who]| [[name, who], [who, name]]) {
                if said.is_same(one) {
                    term.also(other);
                }
            }
        }
    }
    wordings
}
