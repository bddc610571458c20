use jiff::{SignedDuration, Timestamp};
use record::{Commit, Error, NewCredential, NewToken, Passkey, Purpose, Record};
use tokio::task::JoinSet;

use crate::place::Place;
use crate::*;

on_both_databases!(
    a_token_is_good_for_one_purpose_until_it_expires,
    of_simultaneous_exchanges_one_succeeds,
    a_ticket_is_redeemed_once,
    spending_a_ticket_in_a_commit_spends_its_whole_kind,
    attempts_are_counted_across_processes_and_start_afresh,
    a_passkey_cannot_be_replaced,
    a_client_is_pruned_unless_it_is_kept,
);

async fn holding(record: &Record, purpose: Purpose, expires: Timestamp) -> NewCredential {
    let credential = NewCredential { token: NewToken::new(purpose, expires), ..NewCredential::new("actor".into()) };
    record.commit(Commit { credentials: vec![credential.clone()], ..next(record, "h").await }).await.unwrap();
    credential
}

async fn a_token_is_good_for_one_purpose_until_it_expires(place: Place) {
    let record = place.open().await.unwrap();
    let code = holding(&record, Purpose::Code, minute(5)).await.token.secret;
    let works = async |purpose, now| record.bearer(purpose, &code, None, minute(now)).await.unwrap().is_some();
    assert_eq!(
        [works(Purpose::Code, 4).await, works(Purpose::Code, 5).await, works(Purpose::Bearer, 4).await],
        [true, false, false]
    );
    holding(&record, Purpose::Cookie, Timestamp::MAX).await;
    record.prune(minute(5)).await.unwrap();
    assert_eq!((place.count("tokens").await, place.count("credentials").await), (1, 1));
}

async fn of_simultaneous_exchanges_one_succeeds(place: Place) {
    let records = [place.open().await.unwrap(), place.open().await.unwrap()];
    let credential = holding(&records[0], Purpose::Refresh, minute(5)).await;
    let mut tries = JoinSet::new();
    for attempt in 0..6 {
        let record = records[attempt % 2].clone();
        let (id, spent, new) =
            (credential.id.clone(), credential.token.secret.clone(), NewToken::new(Purpose::Refresh, minute(9)));
        tries.spawn(async move { record.exchange(&id, &spent, &[&new], minute(0)).await.unwrap() });
    }
    assert_eq!(tries.join_all().await.into_iter().filter(|won| *won).count(), 1);
    assert_eq!(place.count("tokens").await, 2);
}

async fn a_ticket_is_redeemed_once(place: Place) {
    let record = place.open().await.unwrap();
    let ticket = record.ticket("kind", "secret");
    for body in ["first", "second"] {
        record.issue(ticket.clone(), body, minute(5)).await.unwrap();
    }
    assert_eq!(record.redeem(record.ticket("other kind", "secret"), minute(0)).await.unwrap(), None);
    assert_eq!(record.redeem(ticket.clone(), minute(5)).await.unwrap(), None);
    assert_eq!(record.redeem(ticket.clone(), minute(4)).await.unwrap().as_deref(), Some("first"));
    assert_eq!(record.redeem(ticket, minute(4)).await.unwrap(), None);
}

async fn spending_a_ticket_in_a_commit_spends_its_whole_kind(place: Place) {
    let record = place.open().await.unwrap();
    for (kind, secret) in [("setup", "a"), ("setup", "b"), ("other", "a")] {
        record.issue(record.ticket(kind, secret), "", in_an_hour()).await.unwrap();
    }
    let found = async |household, secret| {
        record
            .commit(Commit { spent_ticket: Some(record.ticket("setup", secret)), ..on(household, Head::default()) })
            .await
            .map(drop)
    };
    assert_eq!(
        [found("x", "c").await, found("y", "a").await, found("z", "b").await],
        [Err(Error::Conflict), Ok(()), Err(Error::Conflict)]
    );
    assert_eq!((place.count("tickets").await, place.count("households").await), (1, 1));
}

async fn attempts_are_counted_across_processes_and_start_afresh(place: Place) {
    let records = [place.open().await.unwrap(), place.open().await.unwrap()];
    let mut allowed = Vec::new();
    for (record, (whom, now)) in
        records.iter().cycle().zip([("a", 0), ("a", 1), ("a", 2), ("b", 2), ("a", 4), ("a", 5)])
    {
        allowed.push(record.attempt(whom, 2, SignedDuration::from_mins(5), minute(now)).await.unwrap());
    }
    assert_eq!(allowed, [true, true, false, true, false, true]);
}

async fn a_passkey_cannot_be_replaced(place: Place) {
    let record = place.open().await.unwrap();
    record.commit(next(&record, "h").await).await.unwrap();
    let [id, household, member, label, body] = ["id", "h", "cleo", "phone", "key"].map(String::from);
    let hers = Passkey { id, household, member, label, body, created: minute(0) };
    assert!(record.add_passkey(hers.clone()).await.unwrap());
    assert!(!record.add_passkey(Passkey { member: "dev".into(), ..hers.clone() }).await.unwrap());
    assert_eq!(record.passkeys("h", "cleo").await.unwrap(), [hers]);
    record.delete("h").await.unwrap();
    assert_eq!(record.passkey("id").await.unwrap(), None);
}

async fn a_client_is_pruned_unless_it_is_kept(place: Place) {
    let record = place.open().await.unwrap();
    record.add_client("used", Some("secret"), "", minute(1)).await.unwrap();
    record.add_client("unused", None, "", minute(1)).await.unwrap();
    record.keep_client("used").await.unwrap();
    record.prune(minute(1)).await.unwrap();
    assert!(record.client("unused").await.unwrap().is_none());
    let used = record.client("used").await.unwrap().unwrap();
    assert_eq!([Some("secret"), Some("other"), None].map(|secret| used.is_proved_by(secret)), [true, false, false]);
}
