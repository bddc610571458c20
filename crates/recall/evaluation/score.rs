//! Counts of right and wrong facts, and the rates that they give.

use std::{fmt, iter::Sum, ops::Add};

/// Only the fact that is given first counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// Questions with an answer that were given it.
    pub right: Share,
    /// Questions with an answer that were given another fact.
    pub mistaken: Share,
    /// Questions with no answer that were given a fact.
    pub baseless: Share,
    /// Questions with no answer in the whole household that were given a fact by any house cut from it.
    pub misled: Share,
}

impl Score {
    pub fn of(given: Option<usize>, answer: Option<usize>) -> Self {
        let (is_right, none) = (given == answer, Self::default());
        match answer {
            Some(_) => Self { right: Share::of(is_right), mistaken: Share::of(given.is_some() && !is_right), ..none },
            None => Self { baseless: Share::of(!is_right), ..none },
        }
    }

    pub fn wrong(self) -> Share {
        self.mistaken + self.baseless
    }

    /// The percentage of wrong facts if a third of the questions had no answer.
    pub fn wrong_in_mix(self) -> f64 {
        (2.0 * self.mistaken.percent() + self.baseless.percent()) / 3.0
    }

    /// The same, if each of that third met the house most apt to mislead it. A small house has nothing to do with
    /// most questions, which flatters the other rates.
    pub fn wrong_at_worst(self) -> f64 {
        Self { baseless: self.misled, ..self }.wrong_in_mix()
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            right: self.right + other.right,
            mistaken: self.mistaken + other.mistaken,
            baseless: self.baseless + other.baseless,
            misled: self.misled + other.misled,
        }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), Self::add)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mix, worst) = (self.wrong_in_mix(), self.wrong_at_worst());
        write!(f, "right {}, wrong {}, in the mix {mix:.2}%, at worst {worst:.2}%", self.right, self.wrong())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub part: usize,
    pub whole: usize,
}

impl Share {
    pub fn of(is_so: bool) -> Self {
        Self { part: is_so.into(), whole: 1 }
    }

    pub fn percent(self) -> f64 {
        100.0 * self.part as f64 / self.whole as f64
    }
}

impl Add for Share {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { part: self.part + other.part, whole: self.whole + other.whole }
    }
}

impl Sum for Share {
    fn sum<I: Iterator<Item = Self>>(shares: I) -> Self {
        shares.fold(Self::default(), Self::add)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{} ({:.2}%)", self.part, self.whole, self.percent())
    }
}
