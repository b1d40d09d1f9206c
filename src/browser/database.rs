//! IndexedDB: texts by key, with two indexes by time. `docs/formats.md` has the layout.

use js_sys::{Array, JSON, Object, Promise, Reflect};
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DomException, Event, IdbCursorDirection, IdbCursorWithValue, IdbDatabase, IdbKeyRange,
    IdbObjectStore, IdbObjectStoreParameters, IdbRequest, IdbTransaction,
};

const NAME: &str = "tenpin";
const STORE: &str = "series";
const OPENING_LIMIT_MS: i32 = 3000;

/// Every entry, by when it changed.
pub const CHANGED: &str = "changed";
/// The same, for unfinished entries alone.
pub const UNFINISHED: &str = "unfinished";

#[wasm_bindgen]
extern "C" {
    /// A database, with the option that web-sys keeps behind an unstable flag.
    type WithDurability;

    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &WithDurability,
        store: &str,
        mode: &str,
        options: &Object,
    ) -> Result<IdbTransaction, JsValue>;
}

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

/// Why storage does not work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Blocked,
    Full,
    /// A later release has upgraded the database.
    Newer,
    /// It does not answer, or the connection is lost.
    Unreachable,
}

impl From<JsValue> for Failure {
    fn from(error: JsValue) -> Self {
        match error.dyn_ref().map(DomException::name).as_deref() {
            Some("SecurityError") => Self::Blocked,
            Some("QuotaExceededError") => Self::Full,
            Some("VersionError") => Self::Newer,
            _ => Self::Unreachable,
        }
    }
}

/// A key and its text.
pub type Stored = (String, String);

/// Something to write.
pub struct Entry {
    pub key: String,
    pub text: String,
    pub changed: u64,
    pub is_unfinished: bool,
}

pub enum Outcome {
    Written,
    /// Nothing was written, because this text may not be replaced.
    Refused(String),
}

pub async fn get(key: &str) -> Result<Option<String>, Failure> {
    let value = result_of(&begin("readonly").await?.get(&key.into())?).await?;
    Ok((!value.is_undefined()).then(|| stored(&value).1))
}

pub async fn count() -> Result<usize, Failure> {
    Ok(result_of(&begin("readonly").await?.count()?).await?.as_f64().unwrap_or(0.0) as usize)
}

/// The next entries in the order of their keys, from `after`, which it moves on.
pub async fn next_page(after: &mut JsValue, most: u32) -> Result<Vec<Stored>, Failure> {
    let range = if after.is_undefined() {
        JsValue::NULL
    } else {
        IdbKeyRange::lower_bound_with_open(after, true)?.into()
    };
    let values: Array =
        result_of(&begin("readonly").await?.get_all_with_key_and_limit(&range, most)?)
            .await?
            .unchecked_into();
    *after = field(&values.at(-1), "id");
    Ok(values.iter().map(|value| stored(&value)).collect())
}

/// The last entries of an index, latest first.
pub async fn latest(index: &str, most: usize) -> Result<Vec<Stored>, Failure> {
    let index = begin("readonly").await?.index(index)?;
    let request =
        index.open_cursor_with_range_and_direction(&JsValue::NULL, IdbCursorDirection::Prev)?;
    let mut found = Vec::new();
    while let Ok(cursor) = result_of(&request).await?.dyn_into::<IdbCursorWithValue>() {
        found.push(stored(&cursor.value()?));
        if found.len() == most {
            break;
        }
        cursor.continue_()?;
    }
    Ok(found)
}

/// Writes all or nothing, and returns once it is on disk. `replacing` may overwrite what
/// `may_replace` allows, asked inside the transaction by place and stored text. `adding` must be new.
pub async fn write(
    replacing: &[Entry],
    may_replace: &dyn Fn(usize, &str) -> bool,
    adding: &[Entry],
) -> Result<Outcome, Failure> {
    let store = begin("readwrite").await?;
    let mut writing = Writing::on(&store);
    for (place, entry) in replacing.iter().enumerate() {
        let old = result_of(&store.get(&entry.key.as_str().into())?).await?;
        if let Some((_, text)) = (!old.is_undefined())
            .then(|| stored(&old))
            .filter(|(_, text)| !may_replace(place, text))
        {
            return Ok(Outcome::Refused(text));
        }
        store.put(&value(entry))?;
    }
    for (place, entry) in adding.iter().enumerate() {
        let request = store.add(&value(entry))?;
        // Waiting on a request gives the page a turn, and unlike a timer keeps the transaction open.
        if place % 500 == 499 {
            result_of(&request).await?;
        }
    }
    writing.finish().await.map(|()| Outcome::Written)
}

pub async fn delete(key: &str) -> Result<(), Failure> {
    let store = begin("readwrite").await?;
    let mut writing = Writing::on(&store);
    store.delete(&key.into())?;
    writing.finish().await
}

/// Aborts a transaction that is left early, so that half a write is never kept.
struct Writing {
    transaction: IdbTransaction,
    end: Promise,
}

impl Writing {
    fn on(store: &IdbObjectStore) -> Self {
        let transaction = store.transaction();
        let end = Promise::new(&mut |resolve, _| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&resolve));
        });
        Self { transaction, end }
    }

    async fn finish(&mut self) -> Result<(), Failure> {
        match JsFuture::from(self.end.clone()).await?.unchecked_into::<Event>().type_().as_str() {
            "complete" => Ok(()),
            _ => Err(failed(self.transaction.error())),
        }
    }
}

impl Drop for Writing {
    fn drop(&mut self) {
        // This fails harmlessly on a transaction that has ended.
        let _ = self.transaction.abort();
    }
}

/// A connection that was lost, as iOS does to a tab in the background, is opened anew.
async fn begin(mode: &str) -> Result<IdbObjectStore, Failure> {
    let options = Object::new();
    set(&options, "durability", &"strict".into());
    let start = |database: &IdbDatabase| {
        database
            .unchecked_ref::<WithDurability>()
            .transaction(STORE, mode, &options)?
            .object_store(STORE)
    };
    if let Some(Ok(store)) = CONNECTION.with_borrow(|database| database.as_ref().map(start)) {
        return Ok(store);
    }
    let database = open().await?;
    if let Some(old) = CONNECTION.replace(Some(database.clone())) {
        old.close();
    }
    Ok(start(&database)?)
}

async fn open() -> Result<IdbDatabase, Failure> {
    let factory = window().indexed_db().ok().flatten().ok_or(Failure::Blocked)?;
    let request = factory.open_with_u32(NAME, 1).map_err(|_| Failure::Blocked)?;
    super::page::listen(&request, "upgradeneeded", |event| {
        drop(create_store(&field(&field(&event, "target"), "result")))
    });
    // An old tab that keeps its connection would block a later release's upgrade.
    super::page::listen(&request, "success", |event| {
        let database: IdbDatabase = field(&field(&event, "target"), "result").unchecked_into();
        super::page::listen(&database.clone(), "versionchange", move |_| database.close());
    });
    let limit = super::clock::timer(OPENING_LIMIT_MS);
    JsFuture::from(Promise::race(&Array::of2(&answer(&request), &limit))).await?;
    Ok(outcome(&request)?.unchecked_into())
}

fn create_store(database: &JsValue) -> Result<(), JsValue> {
    let parameters = IdbObjectStoreParameters::new();
    parameters.set_key_path(&"id".into());
    let store = database
        .unchecked_ref::<IdbDatabase>()
        .create_object_store_with_optional_parameters(STORE, &parameters)?;
    [CHANGED, UNFINISHED]
        .iter()
        .try_for_each(|index| store.create_index_with_str(index, index).map(drop))
}

fn answer(request: &IdbRequest) -> Promise {
    Promise::new(&mut |resolve, _| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&resolve));
    })
}

fn outcome(request: &IdbRequest) -> Result<JsValue, Failure> {
    match request.error()? {
        None => Ok(request.result()?),
        error => Err(failed(error)),
    }
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, Failure> {
    JsFuture::from(answer(request)).await?;
    outcome(request)
}

/// Drops the connection too, so that the next try starts from a new one.
fn failed(error: Option<DomException>) -> Failure {
    if let Some(database) = CONNECTION.take() {
        database.close();
    }
    JsValue::from(error).into()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn set(object: &Object, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

fn value(entry: &Entry) -> Object {
    let (object, changed) = (Object::new(), JsValue::from(entry.changed as f64));
    set(&object, "id", &entry.key.as_str().into());
    set(&object, "text", &entry.text.as_str().into());
    set(&object, CHANGED, &changed);
    if entry.is_unfinished {
        set(&object, UNFINISHED, &changed);
    }
    object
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
