//! The parts of the tools' results that more than one page shows. `docs/tools.md` says what each field means.

use jiff::Timestamp;
use serde::Deserialize;

#[derive(Default, Deserialize)]
pub struct Gaps {
    pub gaps: Vec<Gap>,
    pub proposals: Vec<Proposal>,
}

#[derive(Deserialize)]
pub struct Gap {
    pub id: String,
    pub kind: String,
    pub what: String,
    pub due: Option<Timestamp>,
    #[serde(default)]
    pub day_only: bool,
    pub severity: String,
    pub score: f64,
    pub factors: Factors,
    pub provenance: String,
    pub asked: Option<String>,
    pub owner: Option<String>,
}

#[derive(Deserialize)]
pub struct Factors {
    pub cost: f64,
    pub p_dropped: f64,
    pub confidence: f64,
}

#[derive(Deserialize)]
pub struct Proposal {
    pub id: String,
    pub what: String,
    pub due: Option<Timestamp>,
    pub because: String,
}

#[derive(Default, Deserialize)]
pub struct Promises {
    pub promises: Vec<Promise>,
}

#[derive(Deserialize)]
pub struct Promise {
    pub id: String,
    pub what: String,
    pub who: String,
    pub due: Option<Timestamp>,
    #[serde(default)]
    pub day_only: bool,
    pub stage: String,
    pub relayed_by: Option<String>,
}

#[derive(Default, Deserialize)]
pub struct Schedule {
    pub items: Vec<Item>,
}

#[derive(Deserialize)]
pub struct Item {
    pub id: Option<String>,
    pub kind: String,
    pub what: String,
    pub at: Option<Timestamp>,
    #[serde(default)]
    pub day_only: bool,
    pub state: String,
    pub about: Option<String>,
    pub owner: Option<String>,
    pub amount: Option<f64>,
    pub by: Option<String>,
    pub taken_at: Option<Timestamp>,
    pub unconfirmed: Option<String>,
    #[serde(rename = "where")]
    pub place: Option<String>,
}

#[derive(Default, Deserialize)]
pub struct Inbox {
    pub messages: Vec<Message>,
}

#[derive(PartialEq, Deserialize)]
pub struct Message {
    pub kind: String,
    pub text: String,
    pub at: Timestamp,
}

#[derive(Default, Deserialize)]
pub struct Medicines {
    pub medications: Vec<Medicine>,
}

#[derive(Deserialize)]
pub struct Medicine {
    pub id: String,
    pub name: String,
    pub strength: Option<String>,
    pub purpose: Option<String>,
    pub schedule: String,
    pub instructions: Option<String>,
    pub paused: bool,
    pub last_taken: Option<Timestamp>,
    pub next_due: Option<Timestamp>,
    pub label_allows_from: Option<Timestamp>,
}

#[derive(Deserialize)]
pub struct Summary {
    pub speech: String,
    pub status: String,
    pub evidence: Vec<Dated>,
    pub alerts: Vec<Dated>,
    pub daily: Vec<Day>,
}

#[derive(Deserialize)]
pub struct Dated {
    pub at: Timestamp,
    pub text: String,
}

#[derive(Deserialize)]
pub struct Day {
    pub date: jiff::civil::Date,
    pub doses: Counts,
    pub mood: Option<f64>,
    pub sleep_hours: Option<f64>,
    pub readings: Vec<Reading>,
}

#[derive(Deserialize)]
pub struct Counts {
    pub taken: usize,
    pub skipped: usize,
    pub no_record: usize,
}

#[derive(Deserialize)]
pub struct Reading {
    pub at: Timestamp,
    pub kind: String,
    pub values: Vec<f64>,
    pub unit: String,
}

#[derive(Default, Deserialize)]
pub struct Overview {
    pub timezone: String,
    pub circle: Vec<Card>,
}

#[derive(Deserialize)]
pub struct Card {
    pub name: String,
    pub role: String,
    pub job: Option<String>,
    pub also_called: Vec<String>,
    pub far_away: bool,
    pub timezone: String,
    pub language: Option<String>,
    pub joined: bool,
    pub drives: Option<bool>,
    pub phone: Option<String>,
    pub email: Option<String>,
    pub access_until: Option<Timestamp>,
    pub quiet_hours: Option<[String; 2]>,
    pub evening_update: Option<bool>,
    pub needs: Option<Vec<String>>,
    pub care: Option<Care>,
}

#[derive(Deserialize)]
pub struct Care {
    pub status: String,
    pub supported: bool,
    pub sharing: std::collections::BTreeMap<String, String>,
    pub usual: Vec<String>,
}

#[derive(Deserialize)]
pub struct Sheet {
    pub name: String,
    pub emergency_number: Option<String>,
    pub medications: Vec<Medicine>,
    pub allergies: Vec<String>,
    pub taught_allergies: Vec<String>,
    pub conditions: Vec<String>,
    pub needs: Vec<String>,
    pub doctor: Option<Contact>,
    pub contacts: Vec<Contact>,
}

#[derive(Deserialize)]
pub struct Contact {
    pub name: String,
    pub relation: Option<String>,
    pub phone: Option<String>,
}

#[derive(Deserialize)]
pub struct HouseCard {
    pub title: String,
    pub facts: Vec<Told>,
    pub contacts: Vec<String>,
    pub emergency_number: Option<String>,
    pub access_until: Option<Timestamp>,
    pub here_today: Vec<String>,
    pub questions: Vec<Asked>,
}

#[derive(Deserialize)]
pub struct Told {
    pub text: String,
    pub topic: String,
    pub language: Option<String>,
}

#[derive(Deserialize)]
pub struct Asked {
    pub who: String,
    pub question: String,
    pub at: Timestamp,
}

impl Gap {
    /// Two doses of one medicine have the same id.
    pub fn key(&self) -> String {
        format!("{}-{}", self.id, self.due.unwrap_or_default().as_second())
    }
}

impl Summary {
    /// Its first sentences, where the most pressing comes, and the rest.
    pub fn in_two(&self) -> (&str, &str) {
        const ENOUGH: usize = 120;
        let ends = self.speech.char_indices().skip(ENOUGH).filter(|(_, letter)| ['.', '।'].contains(letter));
        let end = ends.map(|(at, letter)| at + letter.len_utf8()).find(|end| self.speech[*end..].starts_with(' '));
        self.speech.split_at(end.filter(|_| self.status != "concern").unwrap_or(self.speech.len()))
    }

    /// An alert that is over is still worth a look today.
    pub fn badge(&self) -> &str {
        if self.status == "ok" && !self.alerts.is_empty() { "attention" } else { &self.status }
    }
}

impl Reading {
    pub fn figure(&self) -> String {
        let values: Vec<_> = self.values.iter().map(f64::to_string).collect();
        format!("{} {}", values.join("/"), self.unit)
    }
}

impl Overview {
    pub fn take_card(self, name: &str) -> Option<Card> {
        self.circle.into_iter().find(|card| card.name == name)
    }
}
