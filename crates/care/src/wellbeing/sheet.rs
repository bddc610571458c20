use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::circle::Contact;
use crate::medicines::{self, Course, Listed};
use crate::reply::{Done, Result, answer};
use crate::turn::Turn;
use crate::wording::{Text, say};

/// What a paramedic or a hospital needs to know: medicines, allergies, conditions, the doctor and whom to call. Read it
/// out in full. To alert the family, use raise_urgent; to add to it, change_member.
#[derive(Deserialize, JsonSchema)]
pub(super) struct GetEmergencySheet {
    /// Whose it is, if several people are cared for.
    about: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Sheet {
    name: String,
    emergency_number: Option<String>,
    medications: Vec<Listed>,
    /// Empty means that none has been recorded, not that there are none.
    allergies: Vec<String>,
    /// Those of the allergies that are facts of the house, which `forget_fact` takes off.
    taught_allergies: Vec<String>,
    conditions: Vec<String>,
    needs: Vec<String>,
    doctor: Option<Contact>,
    /// The family, then everyone else on record.
    contacts: Vec<Contact>,
}

impl Handler for GetEmergencySheet {
    const NAME: &str = "get_emergency_sheet";
    const TITLE: &str = "The emergency sheet";
    const WHO: Who = Who::ARRANGERS_AND_CARERS;
    const EFFECT: Effect = Effect::Reads;
    type Answer = Sheet;

    fn run(self, turn: &mut Turn) -> Result<Done<Sheet>> {
        let (about, voice) = (turn.about_someone(self.about.as_deref())?, turn.voice());
        let person = turn.home.circle.get(about).expect("just found");
        let is_doctor = |contact: &&Contact| {
            [contact.relation.as_ref(), Some(&contact.name)]
                .into_iter()
                .flatten()
                .any(|said| turn.mentions(said, say!(words_for_a_doctor)))
        };
        let doctor = person.care.contacts.iter().find(is_doctor).cloned();
        let mut family: Vec<_> = turn.home.members().filter(|member| member.is_family()).collect();
        family.sort_by_key(|member| (member.far_away, member.role != crate::Role::PrimaryCaregiver));
        let family = family.into_iter().map(|member| Contact {
            name: member.name.clone(),
            relation: Some(voice.word(&member.role.into())),
            phone: member.phone.clone(),
        });
        let contacts: Vec<_> = family
            .chain(person.care.contacts.iter().filter(|contact| doctor.as_ref() != Some(contact)).cloned())
            .collect();

        let spoken = |contact: &Contact| say!(with_details, main = &contact.name, details = contact.phone.as_ref());
        // What was stopped in the last few days may still be in them.
        let is_relevant = |course: &&Arc<Course>| {
            course.medicine.about == about
                && (course.is_listed(turn.now, &turn.home.zone) || course.last_taken().is_some())
        };
        let spoken_with_last = |course: &Arc<Course>| {
            let last = course.last_taken().map(|record| say!(last_logged, when = Text::On(record.at)));
            last.map_or_else(|| course.spoken(turn), |last| say!(first_next, first = course.spoken(turn), next = last))
        };
        let medicines = Text::and(turn.home.medicines.all().filter(is_relevant).map(spoken_with_last));
        let allergies = crate::house::allergies_of(turn, person);
        let speech = vec![
            say!(sheet_of, who = &person.name),
            (!person.is_living()).then(|| say!(down_as_died, who = &person.name)).into(),
            say!(sheet, allergies = Text::and(&allergies), conditions = Text::and(&person.care.conditions)),
            say!(sheet_medicines, medicines),
            say!(
                sheet_contacts,
                doctor = doctor.as_ref().map(spoken),
                family = Text::few(contacts.iter().map(spoken)),
                number = turn.home.number_to_call()
            ),
        ];
        let sheet = Sheet {
            name: person.name.clone(),
            emergency_number: turn.home.emergency_number().map(String::from),
            medications: medicines::list(turn, about).unwrap_or_default(),
            taught_allergies: allergies.iter().filter(|it| !person.care.allergies.contains(it)).cloned().collect(),
            allergies,
            conditions: person.care.conditions.clone(),
            needs: person.needs.clone(),
            doctor,
            contacts,
        };
        answer(speech, sheet)
    }
}
