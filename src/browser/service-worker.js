// Keeps whole releases on the device, and answers from them. The build fills in the hash and the files.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "@RELEASE@";
/** Each file's name and hash. */
const FILES = "@FILES@".split(" ").map((file) => file.split(","));
const PAGE = "index.html";
// Static hosts share one origin between projects, and between copies of this one.
const PREFIX = `tenpin ${worker.registration.scope} `;
const IS_LOCAL = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);
const LOCAL_ANSWER_MS = 1000;

/** Stores every file as it was built or fails, so that a half-published release never takes over. */
async function store() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE)) throw new Error("The page is from another release.");
  const cache = await caches.open(PREFIX + RELEASE);
  /** @param {RequestCache} mode */
  const addAll = (mode) =>
    cache.addAll(FILES.map(([file, integrity]) => new Request(file, { integrity, cache: mode, priority: "low" })));
  // The browser's own cache may have kept a wrong answer.
  await addAll("default").catch(() => addAll("reload"));
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** The browser, or another project on this origin, may have wiped the cache. */
async function refill() {
  const cache = await caches.open(PREFIX + RELEASE);
  if ((await cache.keys()).length <= FILES.length) await store();
}

/**
 * An open page holds a lock named like its release's cache, since it may still need parts from there.
 * The release before this one stays too, for a page that has only begun to load.
 */
async function prune() {
  const open = ((await navigator.locks.query()).held ?? []).map((lock) => lock.name);
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  const unused = others.slice(0, -1).filter((name) => !open.includes(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** Whether a server answers at this address, and has no Tenpin there. */
async function isReplaced() {
  const response = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(LOCAL_ANSWER_MS) });
  // Every release's worker has this much of PREFIX.
  return response.status < 500 && !(await response.text()).includes("`tenpin ${");
}

/** The games stay, and are there again when Tenpin is next served here. */
async function withdraw() {
  const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all([worker.registration.unregister(), ...own.map((name) => caches.delete(name))]);
}

/**
 * @param {Request} request
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function answer(request, file) {
  // A local port serves one project after another. On a real host Tenpin stays even if the site has gone,
  // since people still need it to get their games out.
  if (IS_LOCAL && request.mode === "navigate" && (await isReplaced().catch(() => false))) await withdraw();
  const own = await caches.match(file, { cacheName: PREFIX + RELEASE, ignoreVary: true });
  const older = file === PAGE ? undefined : (own ?? (await caches.match(file, { ignoreVary: true })));
  return own ?? older ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(prune().then(() => worker.clients.claim())));
// Each page reports once it runs. Offline there is nothing to refill from, and the next visit tries again.
worker.addEventListener("message", (event) => event.waitUntil(Promise.allSettled([prune(), refill()])));
worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method === "GET" && address.startsWith(scope)) {
    event.respondWith(answer(event.request, address === scope || address === scope + PAGE ? PAGE : address));
  }
});
