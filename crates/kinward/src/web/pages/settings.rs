//! The reader's language, passkeys, devices and assistants, and the home's country.

use askama::Template;
use care::{Actor, Labels};
use record::Passkey;
use serde_json::json;

use super::Body;
use crate::app::{Held, Kind};
use crate::web::account::may_end;
use crate::web::entry::setup::countries;
use crate::web::form::{Form, or_none};
use crate::web::results::Overview;
use crate::web::viewer::Viewer;

#[derive(Template)]
#[template(path = "pages/settings.html")]
struct Settings<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    zone: String,
    devices: Vec<Held>,
    passkeys: Vec<Passkey>,
    has_key_copy: bool,
}

pub async fn draw(v: &Viewer) -> Body {
    let (household, me) = (v.pass.household_id(), v.pass.member());
    let Overview { timezone: zone, .. } = v.read("get_started", json!({})).await?;
    let mut devices = v.app.held(household).await?;
    let is_anothers = |held: &Held| matches!(held.actor, Actor::Member(member) if Some(member) != me);
    devices.retain(|held| may_end(v, held) && !is_anothers(held));
    let passkeys = v.app.record().passkeys(household, &me.map(|me| me.to_string()).unwrap_or_default()).await?;
    let has_key_copy = v.app.key_copy(&v.pass).await?.is_some();
    Ok(Settings { v, t: &v.t, zone, devices, passkeys, has_key_copy }.to_string())
}

pub fn name_of(v: &Viewer, held: &Held) -> String {
    match (&held.actor, &held.device) {
        (Actor::Shared(name) | Actor::Sensor(name), Some(device)) => v.t.with_unit(name, &device.label),
        (Actor::Shared(name) | Actor::Sensor(name), None) => name.clone(),
        (_, Some(device)) => device.label.clone(),
        (_, None) => v.t.made_at_the_server(),
    }
}

pub fn kind_of(held: &Held) -> &'static str {
    match (&held.actor, held.device.as_ref().map(|device| &device.kind)) {
        (Actor::Sensor(_), _) => "sensor",
        (Actor::Shared(_), _) => "shared",
        (_, Some(Kind::Browser)) => "browser",
        _ => "assistant",
    }
}

pub fn choosing_a_language(v: &Viewer) -> Form<'_> {
    let form = v.tool("change_member").with("who", "me").with("_silent", "");
    form.pick("select", "language", v.t.language(), Labels::languages()).value(v.t.code()).quiet(v.t.save())
}

impl<'a> Settings<'a> {
    fn pairing(&self) -> Form<'a> {
        self.v.deed("pair").text("code", self.t.the_code()).hint(self.t.code_hint()).needed()
    }

    fn pairing_a_shared_one(&self) -> Form<'a> {
        let (t, form) = (self.t, self.pairing().only_if(self.v.is_family()));
        let form = form.text("shared", t.shared_device_name()).hint(t.anyone_in_the_room_hint()).needed();
        form.button(t.connect()).folded(t.add_a_shared_device())
    }

    fn placing(&self) -> Form<'a> {
        let (t, form) = (self.t, self.v.tool("change_household"));
        let form = form.pick("select", "country", t.country(), or_none(t.not_said(), countries()));
        form.field("tel", "emergency_number", t.or_the_number()).button(t.save()).folded(t.change())
    }
}
