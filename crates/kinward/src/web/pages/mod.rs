//! The pages behind the sign-in. To add one, give it a module, a template and a line in `ALL`.

mod activity;
mod board;
mod calm;
mod charts;
mod circle;
mod doses;
mod frame;
mod house;
mod medicines;
mod messages;
mod paper;
mod person;
mod plain;
mod plot;
mod settings;
mod start;
mod supplies;
mod today;
mod week;

use care::Labels;
use futures_util::future::BoxFuture;

use super::Trouble;
use super::viewer::Viewer;

/// What goes inside the frame.
type Body = Result<String, Trouble>;

pub struct Page {
    pub path: &'static str,
    title: fn(&Labels) -> String,
    allows: fn(&Viewer) -> bool,
    draw: fn(&Viewer) -> BoxFuture<'_, Body>,
    /// An SVG path, if it is in the menu.
    icon: Option<&'static str>,
}

macro_rules! page {
    ($path:literal, $title:ident, $draw:path, $allows:expr $(, $icon:literal)?) => {
        Page { path: $path, title: Labels::$title, allows: $allows, draw: |v| Box::pin($draw(v)), icon: [$(Some($icon),)? None][0] }
    };
}

#[rustfmt::skip]
pub static ALL: &[Page] = &[
    page!("/", today, today::draw, |_| true, "M4 11l8-7 8 7v9h-5v-6H9v6H4z"),
    page!("/board", board, board::draw, |v| v.can("get_care_gaps"), "M4 7l2 2 3-4M4 16l2 2 3-4M13 7h7M13 16h7"),
    page!("/week", week, week::draw, |_| true, "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5"),
    page!("/medicines", medicines, medicines::draw, |v| v.can("log_medication") && v.about().is_some(), "M5 13l8-8a4.2 4.2 0 0 1 6 6l-8 8a4.2 4.2 0 0 1-6-6zM9 9l6 6"),
    page!("/messages", messages, messages::draw, |v| v.can("get_messages"), "M4 5h16v11H10l-4 4v-4H4z"),
    page!("/house", house, house::draw, |_| true, "M8 11a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM11 12l8-8M16 7l3 3"),
    page!("/promises", promises, board::promises, |v| v.can("get_promises"), "M12 20l-7-7a4.5 4.5 0 0 1 7-6 4.5 4.5 0 0 1 7 6z"),
    page!("/charts", charts, charts::draw, |v| v.can("get_medications") && v.about().is_some(), "M4 4v16h16M8 15l4-5 3 3 5-6"),
    page!("/supplies", supplies, supplies::draw, |v| v.can("check_inventory"), "M4 8l8-4 8 4v8l-8 4-8-4zM4 8l8 4 8-4M12 12v8"),
    page!("/circle", circle, circle::draw, |_| true, "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19a6 5 0 0 1 12 0M16 5.5a3 3 0 0 1 0 5.5M18 14.5a6 5 0 0 1 3 4.5"),
    page!("/activity", activity, activity::draw, |v| v.me().is_some(), "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2"),
    page!("/settings", settings, settings::draw, |_| true, "M4 7h16M4 17h16M9 4v6M15 14v6"),
    page!("/more", more, plain::more, |_| true, "M4 7h16M4 12h16M4 17h16"),
    page!("/help", get_help, plain::help, |_| true),
    page!("/item", how_it_is_known, board::item, |v| v.can("get_provenance")),
    page!("/person", circle, person::draw, |v| v.me().is_some()),
    page!("/welcome", welcome, start::welcome, |v| v.me().is_some()),
    page!("/start", welcome, start::draw, Viewer::is_primary),
    page!("/print/brief", visit_brief, paper::brief, |v| v.can("prepare_doctor_visit")),
    page!("/print/medicines", medicine_list, paper::medicines, |v| v.can("get_medications")),
    page!("/print/emergency", emergency_sheet, paper::emergency, |v| v.can("get_emergency_sheet")),
    page!("/print/welcome", welcome_card, paper::welcome, |v| v.me().is_some()),
];
