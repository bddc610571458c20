//! One member: their details, their hours, their care and their devices, as far as the reader may change them.

use askama::Template;
use care::screen::{Known, Spell, Weekly};
use care::{Labels, Role};
use serde_json::json;

use super::Body;
use super::charts::READINGS;
use super::circle::{JOBS, ROLES};
use crate::app::Held;
use crate::web::Trouble;
use crate::web::form::{Form, options, or_none, weekdays};
use crate::web::results::{Card, Care, Overview, Sheet};
use crate::web::viewer::Viewer;

#[derive(Template)]
#[template(path = "pages/person.html")]
struct Person<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    person: &'a Known,
    card: Card,
    sheet: Option<Sheet>,
    hours: (Vec<Spell>, Vec<Weekly>),
    devices: Vec<Held>,
}

pub async fn draw(v: &Viewer) -> Body {
    let person = if v.query.has("who") { v.chosen("who") } else { v.me() };
    let Some(person) = person else { return super::circle::draw(v).await };
    let card = v.read::<Overview>("get_started", json!({})).await?.take_card(&person.name).ok_or(Trouble::NOWHERE)?;
    let about = json!({ "about": person.id.to_string() });
    let sheet = if card.care.is_some() { Some(v.read("get_emergency_sheet", about).await?) } else { None };
    let mut devices = if v.is_primary() { v.app.held(v.pass.household_id()).await? } else { Vec::new() };
    devices.retain(|held| held.is_of(person.id));
    Ok(Person { v, t: &v.t, person, card, sheet, hours: v.screen().hours(person.id), devices }.to_string())
}

pub fn sharing<'a>(v: &'a Viewer, who: impl std::fmt::Display, care: &Care) -> Form<'a> {
    let (t, form) = (&v.t, v.tool("change_member").with("who", who));
    let choose = |form: Form<'a>, (kind, now): (&String, &String)| {
        let choices = options("tell ask_first", |choice| t.sharing_choice(choice));
        form.pick("select", &format!("sharing.{kind}"), t.sharing_kind(kind), choices).was(now)
    };
    care.sharing.iter().fold(form, choose).button(t.save()).folded(t.change_what_is_shared())
}

impl<'a> Person<'a> {
    fn is_theirs_to_change(&self) -> bool {
        self.person.is_reader || self.v.is_primary()
    }

    fn keeps_their_health(&self) -> bool {
        self.person.is_reader || self.v.is_family()
    }

    fn change(&self) -> Form<'a> {
        self.v.tool("change_member").with("who", self.person.id)
    }

    fn details(&self) -> Form<'a> {
        let (t, card, now) = (self.t, &self.card, |text: &Option<String>| text.clone().unwrap_or_default());
        let form = self.change().field("tel", "phone", t.phone()).was(now(&card.phone));
        let form = form.field("email", "email", t.email()).was(now(&card.email));
        let form = form
            .pick("select", "language", t.language(), Labels::languages())
            .was(card.language.as_deref().unwrap_or("en"));
        let form = form.text("timezone", t.their_zone()).hint(t.zone_hint()).was(&card.timezone);
        let form = form.when(self.person.can_work, |form| {
            let form = form.field("checkbox", "far_away", t.lives_far_away()).was(card.far_away);
            form.field("checkbox", "drives", t.drives()).was(card.drives.unwrap_or_default())
        });
        let form = form.when(card.role.ends_with("caregiver"), |form| {
            form.field("checkbox", "evening_update", t.evening_update()).was(card.evening_update.unwrap_or_default())
        });
        let needs = card.needs.as_ref().filter(|_| card.care.is_some()).map(|needs| needs.join("\n"));
        let form = form.when(needs.is_some(), |form| {
            form.field("textarea", "needs", t.needs()).hint(t.one_a_line()).was(now(&needs))
        });
        form.button(t.save())
    }

    fn quiet_hours(&self) -> Form<'a> {
        let (t, [from, to]) = (self.t, self.card.quiet_hours.clone().unwrap_or_default());
        let form = self.change().field("time", "quiet_hours.from", t.from()).value(from).needed();
        form.field("time", "quiet_hours.to", t.until()).value(to).needed().button(t.save()).folded(t.quiet_hours())
    }

    fn place(&self) -> Form<'a> {
        let (t, card) = (self.t, &self.card);
        let form = self.change().only_if(self.v.is_primary()).text("name", t.their_name()).was(&card.name).needed();
        let form = form
            .field("textarea", "also_called", t.also_called())
            .hint(t.one_a_line())
            .was(card.also_called.join("\n"));
        let form = form.pick("select", "role", t.who_are_they(), options(ROLES, |role| t.role(role))).was(&card.role);
        let form = form.when(matches!(self.person.role, Role::Helper | Role::Guest), |form| {
            let jobs = or_none(t.not_said(), options(JOBS, |job| t.job(job)));
            let form = form.pick("select", "job", t.job_label(), jobs).was(card.job.as_deref().unwrap_or_default());
            form.field("date", "access_until", t.last_day_of_access())
        });
        form.button(t.save()).folded(t.name_and_role())
    }

    fn away(&self) -> Form<'a> {
        let (t, form) = (self.t, self.v.tool("set_availability").with("who", self.person.id));
        let form = form.field("date", "from", t.from()).needed().field("date", "to", t.until()).needed();
        form.button(t.away()).quiet(t.free_after_all()).sending("available", true).folded(t.add_time_away())
    }

    fn shifts(&self) -> Form<'a> {
        let (t, form) = (self.t, self.v.tool("set_availability").with("who", self.person.id));
        let form = form.pick("checkboxes", "days", t.on_which_days(), weekdays(self.v));
        let form = form.field("time", "from", t.from()).needed().field("time", "to", t.until()).needed();
        form.button(t.on_shift()).sending("available", true).quiet(t.busy()).folded(t.add_weekly_hours())
    }

    fn health(&self, care: &Care) -> [Form<'a>; 4] {
        let t = self.t;
        let sheet = self.change().field("textarea", "allergies", t.allergies()).hint(t.one_a_line());
        let sheet = sheet.field("textarea", "conditions", t.conditions()).hint(t.one_a_line());
        let contact = self.change().text("contacts.name", t.their_name()).needed();
        let contact = contact.text("contacts.relation", t.who_are_they()).hint(t.relation_hint());
        let usual = self
            .change()
            .field("textarea", "usual", t.usual_symptoms())
            .hint(t.usual_hint())
            .was(care.usual.join("\n"));
        let limit = self.change().pick(
            "select",
            "limits.kind",
            t.what_was_measured(),
            options(READINGS, |kind| t.reading_kind(kind)),
        );
        let limit = limit.text("limits.low", t.lowest()).text("limits.high", t.highest()).text("limits.unit", t.unit());
        [
            sheet.button(t.add()).folded(t.add_allergies()),
            contact.field("tel", "contacts.phone", t.phone()).button(t.add()).folded(t.add_a_contact()),
            usual.button(t.save()).folded(t.usual_symptoms()),
            limit.button(t.save()).folded(t.limits_for_readings()),
        ]
    }

    fn situation(&self, care: &Care) -> Form<'a> {
        let (t, places) = (self.t, options("home hospital care_home died", |status| self.t.whereabouts(status)));
        let form = self
            .change()
            .only_if(self.v.is_primary())
            .pick("select", "status", t.where_are_they(), places)
            .was(&care.status);
        let form = form.field("checkbox", "supported", t.supported()).hint(t.supported_hint()).was(care.supported);
        form.button(t.save()).folded(t.if_life_changes())
    }

    /// What can be taken off the emergency sheet, each with what it is.
    fn entries<'s>(&self, sheet: &'s Sheet) -> Vec<(String, &'s String)> {
        let allergies = sheet.allergies.iter().filter(|entry| !sheet.taught_allergies.contains(entry));
        let allergies = allergies.map(|entry| (self.t.allergies(), entry));
        let conditions = sheet.conditions.iter().map(|entry| (self.t.conditions(), entry));
        let outsiders = sheet.doctor.iter().chain(&sheet.contacts);
        let outsiders = outsiders.filter(|contact| self.v.people.iter().all(|person| person.name != contact.name));
        allergies.chain(conditions).chain(outsiders.map(|contact| (self.t.whom_to_call(), &contact.name))).collect()
    }
}
