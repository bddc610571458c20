//! The buttons that are about signing in, and not about care. They are not tools, so no assistant can press them.

use axum::response::{IntoResponse, Redirect, Response};
use care::{Actor, Call, MemberId};

use super::answer::Answer;
use super::entry::pairing;
use super::viewer::Viewer;
use super::visitor::{ASIDE, SIGNED_IN};
use super::{Trouble, Visitor};
use crate::app::{Device, Held, Kind, device_name};
use crate::client_setup;
use crate::http::Fields;

pub enum Done {
    Said(Answer),
    Sent(Response),
}

pub async fn act(deed: &str, form: &Fields, v: &Viewer, visitor: &Visitor) -> Result<Done, Trouble> {
    let id = form.get("id").unwrap_or_default();
    Ok(match (deed, v.pass.member()) {
        ("sign_out", _) => {
            v.app.record().revoke(v.pass.credential()).await?;
            Done::Sent((visitor.set_cookie(SIGNED_IN, ""), Redirect::to("/sign-in")).into_response())
        }
        ("put_aside", _) => {
            let rounds: Vec<_> = v.screen().emergencies().into_iter().map(|alert| alert.round).collect();
            Done::Sent(
                (visitor.set_cookie(ASIDE, &rounds.join("_")), Redirect::to(&visitor.uri.to_string())).into_response(),
            )
        }
        ("end_device", Some(_)) => Done::Said(end_device(v, id).await?),
        ("remove_passkey", Some(me)) => Done::Said(remove_passkey(v, me, id).await?),
        ("new_link", Some(_)) => Done::Said(new_link(v, id, form.has("lost")).await?),
        ("sign_out_elsewhere", Some(me)) => Done::Said(sign_out_elsewhere(v, me).await?),
        ("make_token", Some(me)) => Done::Said(make_token(v, me, form.get("name").unwrap_or_default()).await?),
        ("pair", Some(me)) => {
            visitor.count_attempt().await?;
            Done::Said(pairing::approve(v, me, form).await?)
        }
        _ => return Err(Trouble::NOT_YOURS),
    })
}

/// Their own, and for the family any shared one. The primary caregiver may end anyone's.
pub fn may_end(v: &Viewer, held: &Held) -> bool {
    let is_shared = !matches!(held.actor, Actor::Member(_));
    v.is_primary() || v.pass.member().is_some_and(|me| held.is_of(me)) || (is_shared && v.is_family())
}

async fn end_device(v: &Viewer, id: &str) -> Result<Answer, Trouble> {
    let all = v.app.held(v.pass.household_id()).await?;
    if let Some(held) = all.iter().find(|held| held.id == id && may_end(v, held)) {
        v.app.record().revoke(&held.id).await?;
        return Ok(Answer::done(v.t.device_ended()));
    }
    Ok(Answer::refused(v.t.no_such_device()))
}

async fn remove_passkey(v: &Viewer, me: MemberId, id: &str) -> Result<Answer, Trouble> {
    let theirs = v.app.record().passkeys(v.pass.household_id(), &me.to_string()).await?;
    if theirs.iter().any(|passkey| passkey.id == id) && v.app.record().remove_passkey(id).await? {
        return Ok(Answer::done(v.t.passkey_removed()));
    }
    Ok(Answer::refused(v.t.no_such_device()))
}

async fn new_link(v: &Viewer, member: &str, is_lost: bool) -> Result<Answer, Trouble> {
    let member = member.parse().ok().filter(|_| v.is_primary()).ok_or(Trouble::NOT_YOURS)?;
    if is_lost {
        sign_out_elsewhere(v, member).await?;
    }
    let answer = Answer::of(v.call(Call::invite(member), None).await?);
    Ok(if is_lost { Answer { speech: v.t.also_signed_out(&answer.speech), ..answer } } else { answer })
}

async fn sign_out_elsewhere(v: &Viewer, member: MemberId) -> Result<Answer, Trouble> {
    v.app.sign_out_everywhere(v.pass.household_id(), member, Some(v.pass.credential())).await?;
    Ok(Answer::done(v.t.signed_out_elsewhere()))
}

async fn make_token(v: &Viewer, me: MemberId, name: &str) -> Result<Answer, Trouble> {
    let Some(label) = device_name(name) else { return Ok(Answer::refused(v.t.name_the_device())) };
    let device = Device { kind: Kind::Token, label, owner: me };
    let made = v.app.admit(v.pass.household_id(), v.pass.actor(), Some(&device)).await?.ok_or(Trouble::SignedOut)?;
    let snippets = client_setup::snippets(&v.app.settings().public_url, &made.token.secret, "kinward").into();
    Ok(Answer { snippets, ..Answer::done(v.t.token_made()) })
}
