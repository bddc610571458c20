//! What the other crates' vocabularies make of a text. Each is slow enough to be asked only once.

use words::Sign;

#[derive(Clone, Debug)]
pub struct Gist {
    pub kinds: Vec<String>,
    pub is_emergency: bool,
    pub red_flags: Vec<Sign>,
}

impl Gist {
    pub fn of(text: &str) -> Self {
        Self { kinds: recall::kinds(text), is_emergency: recall::is_emergency(text), red_flags: words::red_flags(text) }
    }
}
