//! The pages that are meant to be printed. Their dates are given in full.

use askama::Template;
use care::Labels;
use care::screen::Known;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;

use super::Body;
use crate::web::Trouble;
use crate::web::results::{Counts, Dated, HouseCard, Medicine, Overview, Reading, Sheet, Told};
use crate::web::viewer::Viewer;

const SPANS: [usize; 3] = [7, 30, 90];
/// Of each list in the brief, the newest. A doctor reads no more.
const MOST_LISTED: usize = 60;

#[derive(Template)]
#[template(path = "paper/brief.html")]
struct BriefPage<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    about: &'a Known,
    span: usize,
    brief: Brief,
}

#[derive(Deserialize)]
struct Brief {
    from: Timestamp,
    medications: Vec<MedicineRecord>,
    changes: Vec<Dated>,
    readings: Vec<Reading>,
    symptoms: Vec<Quoted>,
    notes: Vec<Quoted>,
    questions: Vec<Quoted>,
    mood: Option<Trend>,
    sleep_hours: Option<Trend>,
    alerts: Vec<Dated>,
    allergies: Vec<String>,
    conditions: Vec<String>,
}

#[derive(Deserialize)]
struct MedicineRecord {
    name: String,
    schedule: Option<String>,
    #[serde(flatten)]
    counts: Counts,
    unscheduled: usize,
}

#[derive(Deserialize)]
struct Quoted {
    at: Timestamp,
    who: String,
    words: String,
}

#[derive(Deserialize)]
struct Trend {
    average: f64,
    count: usize,
}

/// A titled list of dated lines, and how many older ones were left out.
struct Log {
    title: String,
    lines: Vec<(String, String)>,
    left_out: usize,
}

#[derive(Template)]
#[template(path = "paper/medicines.html")]
struct MedicinesPage<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    about: &'a Known,
    medicines: Vec<Medicine>,
    allergies: Vec<String>,
}

#[derive(Template)]
#[template(path = "paper/emergency.html")]
struct EmergencyPage<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    about: &'a Known,
    sheet: Sheet,
}

#[derive(Template)]
#[template(path = "paper/welcome.html")]
struct WelcomePage<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    /// In the language of whoever it is for.
    theirs: Labels,
    card: HouseCard,
}

pub async fn brief(v: &Viewer) -> Body {
    let about = v.about().ok_or(Trouble::NOWHERE)?;
    let span = SPANS.into_iter().find(|span| Some(&*span.to_string()) == v.query.get("days")).unwrap_or(SPANS[1]);
    let brief = v.read("prepare_doctor_visit", json!({ "about": about.id.to_string(), "days": span })).await?;
    Ok(BriefPage { v, t: &v.t, about, span, brief }.to_string())
}

pub async fn medicines(v: &Viewer) -> Body {
    let (about, Sheet { medications: medicines, allergies, .. }) = sheet(v).await?;
    Ok(MedicinesPage { v, t: &v.t, about, medicines, allergies }.to_string())
}

pub async fn emergency(v: &Viewer) -> Body {
    let (about, sheet) = sheet(v).await?;
    Ok(EmergencyPage { v, t: &v.t, about, sheet }.to_string())
}

async fn sheet(v: &Viewer) -> Result<(&Known, Sheet), Trouble> {
    let about = v.about().ok_or(Trouble::NOWHERE)?;
    Ok((about, v.read("get_emergency_sheet", json!({ "about": about.id.to_string() })).await?))
}

pub async fn welcome(v: &Viewer) -> Body {
    let person = v.chosen("who").or(v.me()).ok_or(Trouble::NOWHERE)?;
    let card = v.read("get_house_card", json!({ "who": person.id.to_string() })).await?;
    let language =
        v.read::<Overview>("get_started", json!({})).await?.take_card(&person.name).and_then(|card| card.language);
    let theirs = Labels::for_stranger(language.as_deref().into_iter(), v.pass.now());
    Ok(WelcomePage { v, t: &v.t, theirs, card }.to_string())
}

impl WelcomePage<'_> {
    fn topics(&self) -> Vec<&[Told]> {
        self.card.facts.chunk_by(|one, next| one.topic == next.topic).collect()
    }
}

impl BriefPage<'_> {
    fn logs(&self) -> Vec<Log> {
        let (t, brief) = (self.t, &self.brief);
        let quoted = |all: &[Quoted]| all.iter().map(|one| (one.at, t.quote(&one.words, &one.who))).collect();
        let dated = |all: &[Dated]| all.iter().map(|one| (one.at, one.text.clone())).collect();
        let readings =
            brief.readings.iter().map(|one| (one.at, format!("{}: {}", t.reading_kind(&one.kind), one.figure())));
        let logs: [(String, Vec<(Timestamp, String)>); 6] = [
            (t.questions_for_the_doctor(), quoted(&brief.questions)),
            (t.changes_to_medicines(), dated(&brief.changes)),
            (t.symptoms(), quoted(&brief.symptoms)),
            (t.readings(), readings.collect()),
            (t.alerts_sent(), dated(&brief.alerts)),
            (t.notes(), quoted(&brief.notes)),
        ];
        let log = |(title, all): (String, Vec<(Timestamp, String)>)| {
            let left_out = all.len().saturating_sub(MOST_LISTED);
            Log {
                title,
                lines: all.into_iter().skip(left_out).map(|(at, text)| (self.v.dated(&at), text)).collect(),
                left_out,
            }
        };
        logs.into_iter().filter(|(_, all)| !all.is_empty()).map(log).collect()
    }
}
