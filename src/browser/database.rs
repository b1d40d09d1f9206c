//! IndexedDB: texts by key, with two indexes by time. `docs/formats.md` has the layout.

use super::storage::Note;
use super::{clock, page};
use crate::store::{self, Entry, Failure, Index, Outcome, Stored};
use futures_util::future::{Either, select};
use indexed_db_futures::cursor::CursorDirection;
use indexed_db_futures::database::Database;
use indexed_db_futures::error::{Error, OpenDbError};
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{
    Transaction, TransactionDurability, TransactionMode, TransactionOptions,
};
use indexed_db_futures::{KeyPath, KeyRange};
use js_sys::{JSON, Object, Reflect};
use leptos::task::spawn_local;
use std::cell::RefCell;
use std::pin::pin;
use wasm_bindgen::JsValue;

const NAME: &str = "tenpin";
const STORE: &str = "series";
const CHANGED: &str = "changed";
const UNFINISHED: &str = "unfinished";
const OPENING_LIMIT_MS: u32 = 3000;
const ENTRIES_A_TURN: usize = 500;
const STASH: Note = Note::OfTab("unsaved");

/// This tab, as the store sees it.
#[derive(Default)]
pub struct BrowserTab {
    connection: RefCell<Option<Database>>,
}

impl store::Tab for BrowserTab {
    async fn sleep(&self, milliseconds: u32) {
        clock::sleep(milliseconds).await;
    }

    fn random(&self) -> u64 {
        page::random()
    }

    fn stash(&self, text: &str) -> bool {
        STASH.set(text)
    }

    fn stashed(&self) -> String {
        STASH.get().unwrap_or_default()
    }
}

impl store::Database for BrowserTab {
    type Bookmark = JsValue;

    async fn get(&self, key: &str) -> Result<Option<String>, Failure> {
        let database = self.connect().await?;
        self.checked(async { get(&begin(&database, TransactionMode::Readonly)?, key).await }.await)
    }

    async fn with_prefix(&self, prefix: &str) -> Result<Vec<Stored>, Failure> {
        let (from, to) = (prefix.into(), format!("{prefix}\u{ffff}").into());
        let database = self.connect().await?;
        let values = async {
            let transaction = begin(&database, TransactionMode::Readonly)?;
            let store = transaction.object_store(STORE)?;
            let range =
                store.get_all().with_query::<JsValue, _>(KeyRange::Bound(from, false, to, false));
            range.await?.collect::<Result<Vec<JsValue>, _>>()
        };
        Ok(self.checked(values.await)?.iter().map(stored).collect())
    }

    async fn count(&self) -> Result<usize, Failure> {
        let database = self.connect().await?;
        let count = async {
            begin(&database, TransactionMode::Readonly)?.object_store(STORE)?.count().await
        };
        self.checked(count.await).map(|count| count as usize)
    }

    async fn page(
        &self,
        after: Option<JsValue>,
    ) -> Result<(Vec<Stored>, Option<JsValue>), Failure> {
        // No key is lower.
        let (from, is_read) = after.map_or((f64::NEG_INFINITY.into(), false), |key| (key, true));
        let database = self.connect().await?;
        let values = async {
            let transaction = begin(&database, TransactionMode::Readonly)?;
            let store = transaction.object_store(STORE)?;
            let rest =
                store.get_all().with_query::<JsValue, _>(KeyRange::LowerBound(from, is_read));
            rest.with_limit(ENTRIES_A_TURN as u32).await?.collect::<Result<Vec<JsValue>, _>>()
        };
        let values = self.checked(values.await)?;
        Ok((values.iter().map(stored).collect(), values.last().map(|last| field(last, "id"))))
    }

    async fn latest(&self, index: Index, most: usize) -> Result<Vec<Stored>, Failure> {
        let database = self.connect().await?;
        let found = async {
            let transaction = begin(&database, TransactionMode::Readonly)?;
            let store = transaction.object_store(STORE)?;
            let index = store.index(match index {
                Index::Changed => CHANGED,
                Index::Unfinished => UNFINISHED,
            })?;
            let mut found = Vec::new();
            if let Some(mut cursor) =
                index.open_cursor().with_direction(CursorDirection::Prev).await?
            {
                while found.len() < most
                    && let Some(value) = cursor.next_record().await?
                {
                    found.push(stored(&value));
                }
            }
            Ok(found)
        };
        self.checked(found.await)
    }

    async fn write(
        &self,
        replacing: &[Entry],
        may_replace: &dyn Fn(usize, &str) -> bool,
        adding: &[Entry],
    ) -> Result<Outcome, Failure> {
        let database = self.connect().await?;
        let outcome = async {
            // A transaction that is left early is rolled back, so half a write is never kept.
            let transaction = begin(&database, TransactionMode::Readwrite)?;
            let store = transaction.object_store(STORE)?;
            for (place, entry) in replacing.iter().enumerate() {
                let old = get(&transaction, &entry.key).await?;
                if let Some(old) = old.filter(|old| !may_replace(place, old)) {
                    return Ok(Outcome::Refused(old));
                }
                store.put(value(entry)).primitive()?;
            }
            for (place, entry) in adding.iter().enumerate() {
                let request = store.add(value(entry)).primitive()?;
                // Waiting on a request gives the page a turn, and unlike a timer keeps the transaction open.
                if place % ENTRIES_A_TURN == ENTRIES_A_TURN - 1 {
                    request.await.map_err(|error| transaction.error().unwrap_or(error))?;
                }
            }
            finish(&transaction).await.map(|()| Outcome::Written)
        };
        self.checked(outcome.await)
    }

    async fn delete(&self, key: &str) -> Result<(), Failure> {
        let database = self.connect().await?;
        let deleted = async {
            let transaction = begin(&database, TransactionMode::Readwrite)?;
            transaction.object_store(STORE)?.delete(key).primitive()?;
            finish(&transaction).await
        };
        self.checked(deleted.await)
    }
}

impl BrowserTab {
    /// A connection that was lost, as iOS does to a tab in the background, is opened anew.
    async fn connect(&self) -> Result<Database, Failure> {
        let is_open = |database: &Database| begin(database, TransactionMode::Readonly).is_ok();
        if let Some(database) = self.connection.borrow().clone().filter(is_open) {
            return Ok(database);
        }
        let database = match select(pin!(open()), pin!(clock::sleep(OPENING_LIMIT_MS))).await {
            Either::Left((opened, _)) => opened?,
            Either::Right(_) => return Err(Failure::Unreachable),
        };
        Ok(self.connection.borrow_mut().insert(database).clone())
    }

    /// Drops the connection after an error, so that the next try starts from a new one.
    fn checked<V>(&self, result: Result<V, Error>) -> Result<V, Failure> {
        result.map_err(|error| {
            self.connection.take().into_iter().for_each(Database::close);
            failure(&error)
        })
    }
}

async fn open() -> Result<Database, Failure> {
    let opening = Database::open(NAME).with_version(1u8).with_on_upgrade_needed(|_, database| {
        let store =
            database.create_object_store(STORE).with_key_path(KeyPath::from("id")).build()?;
        for index in [CHANGED, UNFINISHED] {
            store.create_index(index, KeyPath::from(index)).build()?;
        }
        Ok(())
    });
    let database = opening.await.map_err(|error| match error {
        OpenDbError::Base(error) => failure(&error),
        _ => Failure::Blocked,
    })?;
    // An old tab that keeps its connection would block a later release's upgrade.
    let mut upgrades = database.version_changes().map_err(|error| failure(&error))?;
    spawn_local(async move {
        std::future::poll_fn(|context| upgrades.poll_recv(context)).await;
        upgrades.db().clone().close();
    });
    Ok(database)
}

/// Strict durability asks that a write be on disk by the time that it completes.
fn begin(database: &Database, mode: TransactionMode) -> Result<Transaction<'_>, Error> {
    let mut options = TransactionOptions::new();
    options.set_durability(TransactionDurability::Strict);
    database.transaction(STORE).with_mode(mode).with_options(options).build()
}

/// Not `commit`, which does not tell why a transaction was aborted, as it is on a full disk.
async fn finish(transaction: &Transaction<'_>) -> Result<(), Error> {
    transaction.on_done()?.await.into_result().map_err(|error| transaction.error().unwrap_or(error))
}

async fn get(transaction: &Transaction<'_>, key: &str) -> Result<Option<String>, Error> {
    let value: Option<JsValue> = transaction.object_store(STORE)?.get(key).await?;
    Ok(value.map(|value| stored(&value).1))
}

fn failure(error: &Error) -> Failure {
    let Error::DomException(exception) = error else { return Failure::Unreachable };
    match field(exception.as_ref(), "name").as_string().as_deref() {
        Some("SecurityError") => Failure::Blocked,
        Some("QuotaExceededError") => Failure::Full,
        Some("VersionError") => Failure::Newer,
        _ => Failure::Unreachable,
    }
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn value(entry: &Entry) -> JsValue {
    let (object, changed) = (Object::new(), JsValue::from(entry.changed as f64));
    let set = |name: &str, value: &JsValue| _ = Reflect::set(&object, &name.into(), value);
    set("id", &entry.key.as_str().into());
    set("text", &entry.text.as_str().into());
    set(CHANGED, &changed);
    if entry.is_unfinished {
        set(UNFINISHED, &changed);
    }
    object.into()
}

/// Whatever a damaged entry holds is passed on as JSON, so that a backup keeps it.
fn stored(value: &JsValue) -> Stored {
    let as_json = |value: &JsValue| {
        JSON::stringify(value).ok().and_then(|json| json.as_string()).unwrap_or_default()
    };
    let (key, text) = (field(value, "id"), field(value, "text"));
    (
        key.as_string().unwrap_or_else(|| as_json(&key)),
        text.as_string().unwrap_or_else(|| as_json(value)),
    )
}
