//! Who is speaking, and the names that they might use.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use care::{Scene, Someone, Standing};

use super::hearing::sound;
use super::{Class, plain_words};
use crate::built_in::lists;

#[derive(Default)]
pub struct Cast {
    pub standing: Option<Standing>,
    pub people: Vec<Someone>,
    /// The words of jobs, appointments, supplies and suppliers.
    pub(super) things: HashSet<String>,
    pub(super) sounds: Vec<Name>,
    /// By each word that says it.
    names: HashMap<String, Name>,
    /// What `medicines_named` has found so far, because each meaning of a sentence asks the same.
    searched: RefCell<HashMap<String, Vec<String>>>,
}

/// One word of a name.
#[derive(Clone)]
pub(super) struct Name {
    pub word: String,
    pub sound: String,
    pub class: Class,
    /// Its place in `people`.
    pub person: Option<usize>,
}

impl Cast {
    pub fn of(scene: &Scene) -> Self {
        let mut cast = Self { standing: Some(scene.standing()), ..Self::naming(scene.people(), &scene.medicines()) };
        let appointments: Vec<String> = scene.appointments().into_iter().map(|(what, _)| what).collect();
        cast.sounds = cast.names.values().cloned().collect();
        cast.sounds.extend(
            appointments.iter().flat_map(|what| plain_words(what)).map(|word| Name::new(word, Class::Plain, None)),
        );
        cast.sounds.sort_by(|a, b| a.word.cmp(&b.word));
        for (brand, listed) in scene.brands() {
            cast.names.entry(brand).or_insert(Name::new(listed, Class::Medicine, None));
        }
        let things = scene
            .jobs()
            .into_iter()
            .map(|job| job.what)
            .chain(appointments)
            .chain(scene.supplies())
            .chain(scene.suppliers());
        cast.things = things.flat_map(|thing| plain_words(&thing)).collect();
        cast
    }

    pub fn naming(people: Vec<Someone>, medicines: &[String]) -> Self {
        let is_a_drug = |word: &String| {
            word.chars().count() > 3 && !lists::is("general_medicine", word) && !lists::is("description", word)
        };
        let drugs = medicines.iter().flat_map(|name| plain_words(name)).filter(is_a_drug);
        let mut names: Vec<Name> = drugs.map(|word| Name::new(word, Class::Medicine, None)).collect();
        for (at, person) in people.iter().enumerate() {
            let class = if person.is_cared_for { Class::CaredFor } else { Class::Member };
            for name in person.names.iter().map(|name| plain_words(name)) {
                // In "Aunty Rose" it is "Rose" that names her.
                let is_telling =
                    |word: &&String| name.len() == 1 || !lists::is("title", word) && !lists::is("kin", word);
                names.extend(name.iter().filter(is_telling).map(|word| Name::new(word.clone(), class, Some(at))));
            }
        }
        Self { people, names: names.into_iter().map(|name| (name.word.clone(), name)).collect(), ..Self::default() }
    }

    pub fn medicines_named(&self, said: &str, scene: &Scene) -> Vec<String> {
        self.searched.borrow_mut().entry(said.into()).or_insert_with(|| scene.medicines_named(said)).clone()
    }

    pub(super) fn name(&self, word: &str, may_be_a_name: bool) -> Option<Name> {
        let named = self.names.get(word).filter(|_| may_be_a_name || !lists::is("also_a_word", word));
        named.cloned().or_else(|| lists::is("kin", word).then(|| Name::new(word.into(), Class::CaredFor, None)))
    }
}

impl Name {
    fn new(word: String, class: Class, person: Option<usize>) -> Self {
        Self { sound: sound(&word), word, class, person }
    }
}
