use jiff::{SignedDuration, Timestamp};
use record::{Commit, Error, NewCredential, NewInvitation, Purpose, Record, StoredResult};

use crate::place::Place;
use crate::*;

on_both_databases!(
    a_token_works_until_it_is_revoked,
    a_session_belongs_to_its_credential_and_expires,
    a_credential_keeps_only_so_many_sessions,
    mail_is_taken_once_by_its_own_credential,
    an_invitation_is_spent_once,
    a_result_is_kept_for_its_credential_until_it_expires,
    pruning_takes_only_what_has_expired,
);

async fn credential(record: &Record) -> NewCredential {
    let credential = NewCredential::new("actor".into());
    record.commit(Commit { credentials: vec![credential.clone()], ..next(record, "h").await }).await.unwrap();
    credential
}

async fn invitation(record: &Record, invitee: &str, expires: Timestamp) -> String {
    let invitation = NewInvitation::new(invitee.into(), None, expires);
    let secret = invitation.secret.clone();
    record.commit(Commit { invitations: vec![invitation], ..next(record, "h").await }).await.unwrap();
    secret
}

async fn session(record: &Record, of: &NewCredential, id: &str, now: Timestamp) -> Option<String> {
    record.bearer(Purpose::Bearer, &of.token.secret, Some(id), now).await.unwrap().unwrap().session
}

async fn a_token_works_until_it_is_revoked(place: Place) {
    let (record, other_process) = (place.open().await.unwrap(), place.open().await.unwrap());
    let (first, second) = (credential(&record).await, credential(&record).await);
    let bearer = record.bearer(Purpose::Bearer, &first.token.secret, None, minute(0)).await.unwrap().unwrap();
    assert_eq!(
        (&*bearer.credential, &*bearer.household, &*bearer.actor, bearer.version),
        (&*first.id, "h", "actor", 2)
    );
    assert!(record.bearer(Purpose::Bearer, &first.id, None, minute(0)).await.unwrap().is_none());

    assert!(other_process.revoke(&first.id).await.unwrap());
    assert!(record.bearer(Purpose::Bearer, &first.token.secret, None, minute(0)).await.unwrap().is_none());
    assert!(!record.revoke(&first.id).await.unwrap());
    let left: Vec<_> = record.credentials("h").await.unwrap().into_iter().map(|credential| credential.id).collect();
    assert_eq!(left, [second.id]);
}

async fn a_session_belongs_to_its_credential_and_expires(place: Place) {
    let record = place.open().await.unwrap();
    let (mine, theirs) = (credential(&record).await, credential(&record).await);
    record.put_session(&mine.id, "s", "old", minute(1)).await.unwrap();
    record.put_session(&mine.id, "s", "new", minute(5)).await.unwrap();
    record.end_session(&theirs.id, "s").await.unwrap();
    assert_eq!(session(&record, &mine, "s", minute(4)).await.as_deref(), Some("new"));
    assert_eq!(session(&record, &mine, "s", minute(5)).await, None);
    assert_eq!(session(&record, &theirs, "s", minute(4)).await, None);
    record.end_session(&mine.id, "s").await.unwrap();
    assert_eq!(session(&record, &mine, "s", minute(4)).await, None);
}

async fn a_credential_keeps_only_so_many_sessions(place: Place) {
    let record = place.open().await.unwrap();
    let (busy, quiet) = (credential(&record).await, credential(&record).await);
    record.put_session(&quiet.id, "0", "", minute(1)).await.unwrap();
    for n in 1..=70 {
        record.put_session(&busy.id, &n.to_string(), "", minute(n)).await.unwrap();
    }
    assert_eq!(place.count("sessions").await, 64 + 1);
    assert!(session(&record, &busy, "6", minute(0)).await.is_none());
    assert!(session(&record, &busy, "70", minute(0)).await.is_some());
}

async fn mail_is_taken_once_by_its_own_credential(place: Place) {
    let record = place.open().await.unwrap();
    let (mine, theirs) = (credential(&record).await, credential(&record).await);
    record.post_mail(&mine.id, "form\0", "yes", in_an_hour()).await.unwrap();
    record.post_mail(&mine.id, "form\0", "no", in_an_hour()).await.unwrap();
    record.post_mail(&mine.id, "stale", "yes", Timestamp::now()).await.unwrap();
    assert_eq!(record.take_mail(&theirs.id, "form\0").await.unwrap(), None);
    assert_eq!(record.take_mail(&mine.id, "form\0").await.unwrap().as_deref(), Some("yes"));
    assert_eq!(record.take_mail(&mine.id, "form\0").await.unwrap(), None);
    assert_eq!(record.take_mail(&mine.id, "stale").await.unwrap(), None);
}

async fn an_invitation_is_spent_once(place: Place) {
    let record = place.open().await.unwrap();
    let replaced = invitation(&record, "cleo", in_an_hour()).await;
    let link = invitation(&record, "cleo", in_an_hour()).await;
    assert!(record.invitation(&replaced, Timestamp::now()).await.unwrap().is_none());
    let devs = invitation(&record, "dev", in_an_hour()).await;
    let expired = invitation(&record, "eli", Timestamp::now()).await;
    assert_eq!(record.invitation(&link, Timestamp::now()).await.unwrap().unwrap().invitee, "cleo");

    let spend = async |secret: &String| {
        record.commit(Commit { spent_invitation: Some(secret.clone()), ..next(&record, "h").await }).await
    };
    spend(&link).await.unwrap();
    for secret in [&link, &replaced, &expired] {
        assert!(record.invitation(secret, Timestamp::now()).await.unwrap().is_none());
        assert_eq!(spend(secret).await, Err(Error::Conflict));
    }
    spend(&devs).await.unwrap();
}

async fn a_result_is_kept_for_its_credential_until_it_expires(place: Place) {
    let record = place.open().await.unwrap();
    let key = record.retry_key("mine", b"request");
    for (body, expires) in [("old", minute(0)), ("new", minute(2))] {
        let result = Some(StoredResult { key: key.clone(), body: body.into(), expires });
        record.commit(Commit { result, ..next(&record, "h").await }).await.unwrap();
    }
    assert_eq!(record.result("h", &key, minute(1)).await.unwrap().as_deref(), Some("new"));
    assert_eq!(record.result("h", &key, minute(2)).await.unwrap(), None);
    assert_eq!(record.result("h", &record.retry_key("theirs", b"request"), minute(1)).await.unwrap(), None);
}

async fn pruning_takes_only_what_has_expired(place: Place) {
    let record = place.open().await.unwrap();
    let owner = credential(&record).await;
    for (name, expires) in [("stale", minute(0)), ("fresh", minute(2))] {
        invitation(&record, name, expires).await;
        record.put_session(&owner.id, name, "", expires).await.unwrap();
        record.post_mail(&owner.id, name, "", expires).await.unwrap();
        let result = Some(StoredResult { key: record.retry_key(name, b""), body: String::new(), expires });
        record.commit(Commit { result, ..next(&record, "h").await }).await.unwrap();
    }
    record.prune(minute(2) - SignedDuration::from_secs(1)).await.unwrap();
    for table in ["invitations", "sessions", "mailbox", "results"] {
        assert_eq!(place.count(table).await, 1, "{table}");
    }
}

#[tokio::test]
async fn secrets_never_reach_the_disk() {
    let place = Place::sqlite();
    let record = place.open().await.unwrap();
    let (credential, link) = (credential(&record).await, invitation(&record, "cleo", in_an_hour()).await);
    assert!(place.dump().await.holds(&credential.id));
    assert!(!place.dump().await.holds(&credential.token.secret) && !place.dump().await.holds(&link));
}
