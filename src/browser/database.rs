//! IndexedDB: texts by key, with two indexes by time. `docs/formats.md` has the layout.

use super::storage::Note;
use super::{clock, page};
use crate::format::Pace;
use crate::store::{self, Batch, Failure, Index, Item, Stored, WriteOutcome};
use futures_channel::oneshot;
use futures_util::future::{Either, select};
use gloo_events::EventListener;
use indexed_db_futures::cursor::CursorDirection;
use indexed_db_futures::database::Database;
use indexed_db_futures::error::{Error, OpenDbError};
use indexed_db_futures::internals::SystemRepr;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{
    Transaction, TransactionDurability, TransactionMode, TransactionOptions,
};
use indexed_db_futures::{KeyPath, KeyRange};
use js_sys::{JSON, Object, Promise, Reflect};
use std::cell::{Cell, RefCell};
use std::pin::pin;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

const NAME: &str = "tenpin";
const STORE: &str = "series";
const CHANGED: &str = "changed";
const UNFINISHED: &str = "unfinished";
const OPENING_LIMIT_MS: u32 = 3000;
const ITEMS_A_TURN: usize = 500;
const STASH: Note = Note::OfTab("unsaved");
const REMOVED: Note = Note::Lasting("removed");

/// This tab, as the store sees it.
pub struct BrowserTab {
    connection: Rc<RefCell<Option<Database>>>,
    has_opened: Rc<Cell<bool>>,
    on_closed: Rc<dyn Fn()>,
}

impl store::Tab for BrowserTab {
    async fn sleep(&self, milliseconds: u32) {
        clock::sleep(milliseconds).await;
    }

    fn now(&self) -> u64 {
        clock::now()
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

    fn note_removed(&self, keys: &str) {
        REMOVED.set(keys);
    }

    fn removed(&self) -> String {
        REMOVED.get().unwrap_or_default()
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
            rest.with_limit(ITEMS_A_TURN as u32).await?.collect::<Result<Vec<JsValue>, _>>()
        };
        let values = self.checked(values.await)?;
        Ok((values.iter().map(stored).collect(), values.last().map(|last| field(last, "id"))))
    }

    async fn latest(&self, index: Index, until: u64, most: usize) -> Result<Vec<Stored>, Failure> {
        let database = self.connect().await?;
        let found = async {
            let transaction = begin(&database, TransactionMode::Readonly)?;
            let store = transaction.object_store(STORE)?;
            let index = store.index(match index {
                Index::Changed => CHANGED,
                Index::Unfinished => UNFINISHED,
            })?;
            let mut found = Vec::new();
            let range = KeyRange::UpperBound(JsValue::from(until as f64), false);
            let cursor = index.open_cursor().with_query::<JsValue, _>(range);
            if let Some(mut cursor) = cursor.with_direction(CursorDirection::Prev).await? {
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

    async fn put(
        &self,
        item: &Item,
        may_replace: &dyn Fn(Option<&str>) -> bool,
    ) -> Result<WriteOutcome, Failure> {
        self.change(async |transaction| {
            let old = get(transaction, &item.key).await?;
            if !may_replace(old.as_deref()) {
                return Ok(WriteOutcome::Refused(old));
            }
            transaction.object_store(STORE)?.put(value(item)).primitive()?;
            Ok(WriteOutcome::Written)
        })
        .await
    }

    async fn write(
        &self,
        Batch { replacing, removing, adding }: &Batch,
        may_change: &dyn Fn(&str, Option<&str>) -> bool,
        pace: &Pace,
    ) -> Result<WriteOutcome, Failure> {
        let count = replacing.len() + removing.len() + adding.len();
        let changes = replacing.iter().map(|item| (&item.key, Some(item)));
        let changes = changes.chain(removing.iter().map(|key| (key, None)));
        self.change(async |transaction| {
            let store = transaction.object_store(STORE)?;
            for (place, (key, item)) in changes.enumerate() {
                pace.tell(place, count);
                let old = get(transaction, key).await?;
                match item {
                    _ if !may_change(key, old.as_deref()) => return Ok(WriteOutcome::Refused(old)),
                    Some(item) => drop(store.put(value(item)).primitive()?),
                    None => drop(store.delete(key.as_str()).primitive()?),
                }
            }
            for (place, item) in (count - adding.len()..).zip(adding) {
                pace.tell(place, count);
                let request = store.add(value(item)).primitive()?;
                // Waiting on a request gives the page a turn, and unlike a timer keeps the transaction open.
                if place % ITEMS_A_TURN == ITEMS_A_TURN - 1 {
                    request.await?;
                }
            }
            Ok(WriteOutcome::Written)
        })
        .await
    }
}

impl BrowserTab {
    /// `on_closed` is called when the browser takes the connection away, as it does when the site's
    /// storage is cleared.
    pub fn new(on_closed: impl Fn() + 'static) -> Self {
        Self { connection: Rc::default(), has_opened: Rc::default(), on_closed: Rc::new(on_closed) }
    }

    /// Runs one transaction. Unless it is written it is rolled back, so half a write is never kept.
    async fn change(
        &self,
        work: impl AsyncFnOnce(&Transaction<'_>) -> Result<WriteOutcome, Error>,
    ) -> Result<WriteOutcome, Failure> {
        let database = self.connect().await?;
        let transaction = self.checked(begin(&database, TransactionMode::Readwrite))?;
        let end = JsFuture::from(Promise::new(&mut |ended, _| {
            transaction.as_sys().set_oncomplete(Some(&ended));
            transaction.as_sys().set_onabort(Some(&ended));
        }));
        let outcome = async {
            let outcome = work(&transaction).await?;
            if outcome == WriteOutcome::Written && field(&end.await?, "type") != "complete" {
                return Err(js_sys::Error::new("The transaction was aborted.").into());
            }
            Ok(outcome)
        };
        // A full disk aborts the transaction, and only the transaction's own error says why.
        match outcome.await.map_err(|error| transaction.error().unwrap_or(error)) {
            Err(error) if name(&error) == "ConstraintError" => Ok(WriteOutcome::Refused(None)),
            outcome => self.checked(outcome),
        }
    }

    /// A connection that was lost, as iOS does to a tab in the background, is opened anew.
    async fn connect(&self) -> Result<Database, Failure> {
        let is_open = |database: &Database| begin(database, TransactionMode::Readonly).is_ok();
        if let Some(database) = self.connection.borrow().clone().filter(is_open) {
            return Ok(database);
        }
        // An opening cannot be called off, and without its handlers it would make a database with no
        // store. So it runs to its end in a task of its own, and a late connection serves the next try.
        let (tell, opened) = oneshot::channel();
        let (connection, on_closed) = (self.connection.clone(), self.on_closed.clone());
        let has_opened = self.has_opened.clone();
        spawn_local(async move {
            let opened = open().await.map_err(opening_failure);
            if let Ok(database) = &opened {
                close_when_asked(database, &on_closed);
                has_opened.set(true);
                connection.replace(Some(database.clone()));
            }
            _ = tell.send(opened);
        });
        let opened = match select(opened, pin!(clock::sleep(OPENING_LIMIT_MS))).await {
            Either::Left((Ok(opened), _)) => opened,
            _ => Err(Failure::Unreachable),
        };
        match opened {
            // Blocked means that nothing was ever stored, which is no longer so.
            Err(Failure::Blocked) if self.has_opened.get() => Err(Failure::Unreachable),
            opened => opened,
        }
    }

    /// Drops the connection after an error, so that the next try starts from a new one.
    fn checked<V>(&self, result: Result<V, Error>) -> Result<V, Failure> {
        result.map_err(|error| {
            self.connection.take().into_iter().for_each(Database::close);
            failure(&error)
        })
    }
}

/// A database with no store, as an upgrade without a handler leaves, holds nothing and is made anew.
async fn open() -> Result<Database, OpenDbError> {
    let database = open_or_create().await?;
    if database.object_store_names().next().is_some() {
        return Ok(database);
    }
    database.delete()?.await?;
    open_or_create().await
}

async fn open_or_create() -> Result<Database, OpenDbError> {
    let opening = Database::open(NAME).with_version(1u8).with_on_upgrade_needed(|_, database| {
        let store =
            database.create_object_store(STORE).with_key_path(KeyPath::from("id")).build()?;
        for index in [CHANGED, UNFINISHED] {
            store.create_index(index, KeyPath::from(index)).build()?;
        }
        Ok(())
    });
    opening.await
}

/// An old tab that kept its connection would block a later release's upgrade.
fn close_when_asked(database: &Database, on_closed: &Rc<dyn Fn()>) {
    for event in ["versionchange", "close"] {
        let (connection, on_closed) = (database.clone(), on_closed.clone());
        let close = move |_: &_| {
            connection.clone().close();
            on_closed();
        };
        EventListener::new(database.as_sys(), event, close).forget();
    }
}

fn opening_failure(error: OpenDbError) -> Failure {
    match error {
        OpenDbError::Base(error) if name(&error) != "SecurityError" => failure(&error),
        _ => Failure::Blocked,
    }
}

/// Strict durability asks that a write be on disk by the time that it completes.
fn begin(database: &Database, mode: TransactionMode) -> Result<Transaction<'_>, Error> {
    let mut options = TransactionOptions::new();
    options.set_durability(TransactionDurability::Strict);
    let transaction = database.transaction(STORE).with_mode(mode).with_options(options).build()?;
    // The library's handler throws when it is called twice, and an abort fails every waiting request.
    transaction.as_sys().set_onerror(None);
    Ok(transaction)
}

async fn get(transaction: &Transaction<'_>, key: &str) -> Result<Option<String>, Error> {
    let value: Option<JsValue> = transaction.object_store(STORE)?.get(key).await?;
    Ok(value.map(|value| stored(&value).1))
}

fn failure(error: &Error) -> Failure {
    match name(error).as_str() {
        "QuotaExceededError" => Failure::Full,
        "VersionError" => Failure::Newer,
        _ => Failure::Unreachable,
    }
}

fn name(error: &Error) -> String {
    let Error::DomException(exception) = error else { return String::new() };
    field(exception.as_ref(), "name").as_string().unwrap_or_default()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn value(item: &Item) -> JsValue {
    let (object, changed) = (Object::new(), JsValue::from(item.changed as f64));
    let set = |name: &str, value: &JsValue| _ = Reflect::set(&object, &name.into(), value);
    set("id", &item.key.as_str().into());
    set("text", &item.text.as_str().into());
    set(CHANGED, &changed);
    if item.is_unfinished {
        set(UNFINISHED, &changed);
    }
    object.into()
}

/// Whatever a damaged item holds is passed on as JSON, so that a backup keeps it.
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
