//! Finding people by what they are called, and deciding who may hear about whom.

use jiff::Timestamp;
use words::Fit;

use super::{Member, Role};
use crate::caller::{Standing, Who};
use crate::find::{Found, which};
use crate::household::Household;
use crate::id::MemberId;
use crate::reply::{Result, refuse};
use crate::time::hours;
use crate::turn::Turn;
use crate::wording::{Text, say};

impl Household {
    /// "Ada", or "you" to Ada.
    pub(crate) fn you(&self, id: impl Into<Option<MemberId>>) -> Text {
        id.into().and_then(|id| self.circle.get(id)).map(|member| Text::You(member.person())).into()
    }

    /// "Ada's", or "your" to Ada.
    pub(crate) fn whose(&self, id: impl Into<Option<MemberId>>) -> Text {
        id.into().and_then(|id| self.circle.get(id)).map_or_else(|| say!(the), |member| Text::Whose(member.person()))
    }

    /// A few of these people, each once.
    pub(crate) fn names(&self, mut ids: Vec<MemberId>) -> Text {
        ids.sort();
        ids.dedup();
        Text::few(ids.into_iter().map(|id| self.you(id)))
    }

    pub(crate) fn name_of(&self, id: impl Into<Option<MemberId>>) -> Option<String> {
        Some(self.circle.get(id.into()?)?.name.clone())
    }
}

impl Turn<'_> {
    /// A guest is shown only themselves and whoever is in charge.
    pub fn knows_of(&self, member: &Member) -> bool {
        self.standing != Standing::Guest || member.role == Role::PrimaryCaregiver || self.me() == Some(member.id)
    }

    /// Someone cared for hears only about their own care, and a guest about nobody's.
    pub fn hears_about(&self, about: impl Into<Option<MemberId>>) -> bool {
        match self.standing {
            Standing::CaredFor => about.into() == self.me(),
            standing => standing.is(Who::AT_HOME),
        }
    }

    /// Whether the speaker may hear this person's needs and medicine list.
    pub fn knows_health_of(&self, about: MemberId) -> bool {
        self.hears_about(about) && self.standing.is(Who::ARRANGERS_AND_CARERS)
    }

    /// The stretch of someone's care that the speaker may hear of: a carer from 48 hours ago, other helpers and shared
    /// devices only today.
    pub fn window(&self) -> (Timestamp, Timestamp) {
        match self.standing {
            standing if standing.is(Who::ARRANGERS) => (Timestamp::MIN, Timestamp::MAX),
            Standing::Carer => (self.now - hours(48), Timestamp::MAX),
            _ => (self.home.zone.start_of(self.today()), self.home.zone.end_of(self.today())),
        }
    }

    /// Whether `said` is one of the comma-separated words in a catalogue message.
    pub fn is_one_of(&self, said: &str, words: Text) -> bool {
        let said = words::fold(said);
        self.voices().iter().any(|voice| voice.word(&words).split(", ").any(|word| words::fold(word) == said))
    }

    /// Whether `text` has any of them in it.
    pub fn mentions(&self, text: &str, words: Text) -> bool {
        self.voices().iter().any(|voice| voice.word(&words).split(", ").any(|phrase| words::has_phrase(text, phrase)))
    }

    pub fn named_or_me(&self, said: Option<&str>) -> Result<&Member> {
        said.map_or_else(|| Ok(self.member()), |said| self.named(said))
    }

    pub fn named(&self, said: &str) -> Result<&Member> {
        if self.me().is_some() && self.is_one_of(said, say!(words_for_me)) {
            return Ok(self.member());
        }
        let known = || self.home.members().filter(|member| self.knows_of(member));
        let found = Found::among(known(), |member| self.fit(said, member));
        match found.one(|member| member.name.as_str().into())? {
            Some(member) => Ok(member),
            None => which(known().map(|member| (&member.name).into()), |choices| say!(unknown_person, said, choices)),
        }
    }

    fn fit(&self, said: &str, member: &Member) -> Option<Fit> {
        if said.parse().is_ok_and(|id: MemberId| id == member.id) {
            return Some(Fit::Whole);
        }
        let by_name = member.names().filter_map(|name| words::name_fit(said, name)).max();
        let by_job = || {
            self.voices()
                .iter()
                .filter_map(|voice| words::phrase_fit(said, &voice.word(&member.job?.into())))
                .max()
                .map(|fit| fit.min(Fit::Part))
        };
        by_name.max(by_job())
    }

    /// Whom some care is for: whoever was named, else the speaker if they are cared for, else the one person whom
    /// `what` mentions, or the only one that there is. `None` is the household itself.
    pub fn about(&self, said: Option<&str>, what: &str) -> Result<Option<MemberId>> {
        let cared_for = || self.home.circle.cared_for().filter(|member| self.hears_about(member.id));
        let names = || cared_for().map(|member| Text::from(&member.name));
        match said {
            Some(said) if self.is_one_of(said, say!(words_for_the_house)) => {
                Ok(self.me().filter(|_| self.standing == Standing::CaredFor))
            }
            Some(said) => match self.named(said)? {
                member if member.role == Role::CareRecipient && self.hears_about(member.id) => Ok(Some(member.id)),
                _ if self.standing == Standing::CaredFor => refuse(say!(only_your_own_care)),
                member if cared_for().next().is_none() => refuse(say!(not_cared_for, who = &member.name)),
                member => {
                    which(names(), |choices| say!(not_cared_for, who = &member.name).then(say!(for_whom, choices)))
                }
            },
            None => {
                let mentioned = |member: &&Member| member.is_mentioned_in(what);
                match Found::among(cared_for().filter(|member| member.is_living()), |_| Some(Fit::Whole))
                    .preferring(mentioned)
                    .best
                    .as_slice()
                {
                    [] => Ok(None),
                    [only] => Ok(Some(only.id)),
                    several => {
                        which(several.iter().map(|member| (&member.name).into()), |choices| say!(for_whom, choices))
                    }
                }
            }
        }
    }

    /// The words that [`Self::about`] reads as this person, or as the household itself.
    pub fn as_argument(&self, about: Option<MemberId>) -> String {
        about.map_or_else(|| self.home.plain_voice(self.now).word(&say!(the_house)), |id| id.to_string())
    }

    /// As [`Self::about`], for what can only concern a person. The record of someone who has died can still be read.
    pub fn about_someone(&self, said: Option<&str>) -> Result<MemberId> {
        let last =
            || self.home.circle.cared_for().map(|member| member.id).find(|id| said.is_none() && self.hears_about(*id));
        self.about(said, "")?.or_else(last).map_or_else(|| refuse(say!(nobody_cared_for)), Ok)
    }

    pub fn about_someone_living(&self, said: Option<&str>, what: &str) -> Result<MemberId> {
        let about = self.about(said, what)?.map_or_else(|| self.about_someone(said), Ok)?;
        if self.home.circle.get(about).is_some_and(Member::is_living) {
            Ok(about)
        } else {
            refuse(say!(has_died, who = self.home.you(about)))
        }
    }
}
