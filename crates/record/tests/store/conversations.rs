use record::{Bearer, Key, NewCredential, Purpose};

use crate::place::Place;
use crate::*;

on_both_databases!(
    a_conversation_is_private_to_its_credential,
    it_goes_to_one_taker,
    it_expires_by_the_households_clock,
    erasing_takes_it_and_keeps_it_from_coming_back,
    it_ends_with_its_credential_household_or_key,
);

async fn talking(record: &Record, household: &str, clock: Option<Timestamp>) -> Bearer {
    let credential = NewCredential::new("someone".into());
    let commit = Commit { credentials: vec![credential.clone()], clock, ..next(record, household).await };
    record.commit(commit).await.unwrap();
    let bearer = record.bearer(Purpose::Bearer, &credential.token.secret, None, minute(0)).await.unwrap().unwrap();
    record.keep_conversation(&bearer, "the code is 4821", minute(15)).await.unwrap();
    bearer
}

async fn a_conversation_is_private_to_its_credential(place: Place) {
    let record = place.open().await.unwrap();
    let (mine, theirs) = (talking(&record, "h", None).await, talking(&record, "h", None).await);
    assert!(!place.dump().await.holds("the code"));
    let body = format!("SELECT body FROM conversations WHERE credential = '{}'", mine.credential);
    place.execute(&format!("UPDATE conversations SET body = ({body})")).await;
    assert_eq!(record.conversation(&mine, minute(0)).await.unwrap().unwrap(), "the code is 4821");
    assert_eq!(record.conversation(&theirs, minute(0)).await, Ok(None));
}

async fn it_goes_to_one_taker(place: Place) {
    let (one, other) = (place.open().await.unwrap(), place.open().await.unwrap());
    let bearer = talking(&one, "h", None).await;
    let taken = tokio::join!(one.take_conversation(&bearer, minute(0)), other.take_conversation(&bearer, minute(0)));
    assert_eq!(taken.0.unwrap().xor(taken.1.unwrap()).unwrap(), "the code is 4821");
}

async fn it_expires_by_the_households_clock(place: Place) {
    let record = place.open().await.unwrap();
    let real = talking(&record, "real", None).await;
    talking(&record, "behind", Some(minute(0))).await;
    talking(&record, "ahead", Some(minute(15))).await;
    assert_eq!(record.take_conversation(&real, minute(15)).await, Ok(None));
    record.prune(minute(14)).await.unwrap();
    assert_eq!(place.count("conversations").await, 2);
    record.prune(minute(99)).await.unwrap();
    assert_eq!(
        (place.count("conversations").await, place.count("conversations WHERE household = 'behind'").await),
        (1, 1)
    );
}

async fn erasing_takes_it_and_keeps_it_from_coming_back(place: Place) {
    let record = place.open().await.unwrap();
    let (before, elsewhere) = (talking(&record, "h", None).await, talking(&record, "other", None).await);
    let ciphertext = place.blobs("SELECT body FROM conversations WHERE household = 'h'").await;
    record.commit(Commit { erased: vec!["1".into()], ..next(&record, "h").await }).await.unwrap();
    assert_eq!(place.dump().await.traces_of(&ciphertext), 0);

    record.keep_conversation(&before, "the code was 4821", minute(15)).await.unwrap();
    assert_eq!(record.conversation(&before, minute(0)).await, Ok(None));
    for bearer in [elsewhere, talking(&record, "h", None).await] {
        assert!(record.conversation(&bearer, minute(0)).await.unwrap().is_some());
    }
}

async fn it_ends_with_its_credential_household_or_key(place: Place) {
    let record = place.open().await.unwrap();
    let (revoked, kept) = (talking(&record, "h", None).await, talking(&record, "h", None).await);
    talking(&record, "leaving", None).await;
    record.revoke(&revoked.credential).await.unwrap();
    record.keep_conversation(&revoked, "too late", minute(15)).await.unwrap();
    record.delete("leaving").await.unwrap();
    assert_eq!((place.count("conversations").await, record.version_for(&revoked.credential).await), (1, Ok(None)));

    place.locked().await.unwrap().reset(Key::random()).await.unwrap();
    record.keep_conversation(&kept, "with the old key", minute(15)).await.unwrap();
    assert_eq!(place.count("conversations").await, 0);
}
