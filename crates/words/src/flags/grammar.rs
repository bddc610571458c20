//! Named classes of phrases, and where they occur among some words. `languages/README.md` gives the notation.
//!
//! A set of places between words is one integer, so a phrase is tried from every place at once, with no backtracking.

use std::{cell::RefCell, collections::HashMap};

/// Bit `n` is the place before word `n`.
pub(super) type Places = u128;

/// The most words that `Places` can describe, leaving a place after the last.
pub(super) const WIDTH: usize = Places::BITS as usize - 1;

/// In letters, before the `*`.
const LONGEST_STEM: usize = 12;

fn each(mut places: Places) -> impl Iterator<Item = Places> {
    std::iter::from_fn(move || {
        let first = places & places.wrapping_neg();
        places ^= first;
        (first != 0).then_some(first)
    })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Class(usize);

/// Any one of some words and phrases.
#[derive(Default)]
struct Choice {
    words: Vec<String>,
    phrases: Vec<Vec<Step>>,
}

#[derive(Clone, Copy)]
enum Step {
    One(Class),
    UpTo(u8, Class),
    /// Takes no words, and asks that the class come next, or that it not.
    Next(bool, Class),
}

/// The classes that a word is a member of, and those that it can begin.
#[derive(Default)]
struct Uses {
    is: Vec<Class>,
    begins: Vec<Class>,
}

#[derive(Default)]
pub(super) struct Grammar {
    choices: Vec<Choice>,
    classes: HashMap<String, Class>,
    uses: HashMap<String, Uses>,
}

impl Grammar {
    /// From pairs of a class's name and one of its phrases. No class may contain itself.
    pub(super) fn new(entries: impl Iterator<Item = (&'static str, String)>) -> Self {
        let mut grammar = Self::default();
        for (name, phrase) in entries {
            let class = grammar.choice(&format!("@{name}"));
            grammar.add(class, &phrase.replace('\'', ""), ' ');
        }
        for (name, class) in &grammar.classes {
            let Choice { words, phrases } = &grammar.choices[class.0];
            assert!(words.len() + phrases.len() > 0, "{name} is used but has no phrases");
        }
        // For each class, the classes that can begin with one of its words.
        let mut leads = vec![Vec::new(); grammar.choices.len()];
        for class in (0..leads.len()).map(Class) {
            grammar.note_leads(class, class, &mut leads);
        }
        let mut uses = HashMap::<String, Uses>::new();
        for (at, choice) in grammar.choices.iter_mut().enumerate() {
            for word in std::mem::take(&mut choice.words) {
                let uses = uses.entry(word).or_default();
                uses.is.push(Class(at));
                uses.begins.extend_from_slice(&leads[at]);
            }
        }
        for Uses { begins, .. } in uses.values_mut() {
            begins.sort_unstable();
            begins.dedup();
            begins.shrink_to_fit();
        }
        Self { uses, ..grammar }
    }

    /// The class written as `@name` or `one/another`.
    fn choice(&mut self, written: &str) -> Class {
        if let Some(&class) = self.classes.get(written) {
            return class;
        }
        let class = Class(self.choices.len());
        self.choices.push(Choice::default());
        self.classes.insert(written.into(), class);
        if !written.starts_with('@') || written.contains(['/', '+']) {
            written.split('/').for_each(|option| self.add(class, option, '+'));
        }
        class
    }

    fn add(&mut self, class: Class, phrase: &str, divider: char) {
        if phrase.contains([divider, '@', '/', '+']) {
            let steps = phrase.split(divider).map(|step| self.step(step)).collect();
            self.choices[class.0].phrases.push(steps);
        } else {
            self.choices[class.0].words.push(phrase.into());
        }
    }

    fn step(&mut self, written: &str) -> Step {
        if written == ".." {
            Step::UpTo(3, self.choice("@gap"))
        } else if let Some(choice) = written.strip_prefix(['&', '!']) {
            Step::Next(written.starts_with('&'), self.choice(choice))
        } else if let Some(choice) = written.strip_suffix('?') {
            Step::UpTo(1, self.choice(choice))
        } else if let Some((choice, most)) = written.split_once('~') {
            Step::UpTo(most.parse().expect("a count after ~"), self.choice(choice))
        } else {
            Step::One(self.choice(written))
        }
    }

    /// Notes that `whole` can begin with `part`, and so with whatever `part` can begin with.
    fn note_leads(&self, whole: Class, part: Class, leads: &mut [Vec<Class>]) {
        if leads[part.0].last() == Some(&whole) {
            return;
        }
        leads[part.0].push(whole);
        for phrase in &self.choices[part.0].phrases {
            for &step in phrase {
                if let Step::One(class) | Step::UpTo(_, class) = step {
                    self.note_leads(whole, class, leads);
                }
                if let Step::One(_) = step {
                    break;
                }
            }
        }
    }

    pub(super) fn class(&self, name: &str) -> Class {
        *self.classes.get(&format!("@{name}")).unwrap_or_else(|| panic!("no class called {name}"))
    }

    pub(super) fn knows(&self, word: &str) -> bool {
        self.uses.contains_key(word)
    }

    /// Prepares to search the first `WIDTH` of some words.
    pub(super) fn read(&self, words: &[String]) -> Reading<'_> {
        let (mut is, mut begins) = (vec![0; self.choices.len()], vec![0; self.choices.len()]);
        let mut mark = |word: &str, places: Places| {
            if let Some(uses) = self.uses.get(word) {
                uses.is.iter().for_each(|class| is[class.0] |= places);
                uses.begins.iter().for_each(|class| begins[class.0] |= places);
            }
        };
        let words = &words[..words.len().min(WIDTH)];
        mark("_", (1 << words.len()) - 1);
        let mut stem = String::new();
        for (at, word) in words.iter().enumerate() {
            mark(word, 1 << at);
            stem.clear();
            for letter in word.chars().take(LONGEST_STEM) {
                stem.extend([letter, '*']);
                mark(&stem, 1 << at);
                stem.pop();
            }
        }
        Reading { choices: &self.choices, is, begins, searched: RefCell::default() }
    }
}

pub(super) struct Reading<'a> {
    choices: &'a [Choice],
    is: Vec<Places>,
    begins: Vec<Places>,
    searched: RefCell<Vec<(Class, Places)>>,
}

impl Reading<'_> {
    /// Where the class's phrases end, if they begin at any of `from`.
    #[inline]
    pub(super) fn ends(&self, class: Class, from: Places) -> Places {
        match from & self.begins[class.0] {
            0 => 0,
            from => self.choices[class.0]
                .phrases
                .iter()
                .fold((from & self.is[class.0]) << 1, |ends, phrase| ends | self.follow(phrase, from)),
        }
    }

    /// Where the class's phrases end, wherever they begin. Kept, because every mention asks the same.
    pub(super) fn all_ends(&self, class: Class) -> Places {
        let mut searched = self.searched.borrow_mut();
        searched.iter().find(|known| known.0 == class).map(|known| known.1).unwrap_or_else(|| {
            let ends = self.ends(class, Places::MAX);
            searched.push((class, ends));
            ends
        })
    }

    /// The start and end of the longest phrase of the class from each place that has one, in order.
    pub(super) fn spans(&self, class: Class) -> impl Iterator<Item = (Places, Places)> {
        // Few of a class's phrases occur at all, and only those are tried from each place in turn.
        let (begins, words) = (self.begins[class.0], self.is[class.0]);
        let phrases = self.choices[class.0].phrases.iter();
        let present: Vec<_> = phrases.filter(|phrase| self.follow(phrase, begins) != 0).collect();
        each(if present.is_empty() { words } else { begins }).filter_map(move |start| {
            let ends = present.iter().fold((start & words) << 1, |ends, phrase| ends | self.follow(phrase, start));
            Some((start, 1 << ends.checked_ilog2()?))
        })
    }

    fn follow(&self, phrase: &[Step], mut at: Places) -> Places {
        for &step in phrase {
            match step {
                Step::One(class) => at = self.ends(class, at),
                Step::UpTo(most, class) => {
                    let mut newest = at;
                    for _ in 0..most {
                        newest = self.ends(class, newest) & !at;
                        at |= newest;
                    }
                }
                Step::Next(wanted, class) => {
                    let next = each(at & self.begins[class.0]).filter(|&place| self.ends(class, place) != 0).sum();
                    at = if wanted { next } else { at ^ next };
                }
            }
            if at == 0 {
                break;
            }
        }
        at
    }
}
