// Keeps one whole release on the device, and answers from it. scripts/finish-dist fills in the
// release's hash and its files.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
const PAGE = "index.html";
// Static hosts share one origin between projects, and between copies of this one.
const PREFIX = `tenpin ${worker.registration.scope} `;

/** Stores every file or fails, so that a half-published release never takes over. */
async function install() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE)) throw new Error("The page is from another release.");
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll(FILES);
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  // An open page has all of its files already, so it goes on undisturbed.
  await worker.skipWaiting();
}

/** The release before this one stays, for a page that is half-way through loading it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function answer(request, file) {
  const own = await caches.match(file, { cacheName: PREFIX + RELEASE, ignoreVary: true });
  const older = file === PAGE ? undefined : (own ?? (await caches.match(file, { ignoreVary: true })));
  return own ?? older ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method === "GET" && address.startsWith(scope)) {
    event.respondWith(answer(event.request, address === scope || address === scope + PAGE ? PAGE : address));
  }
});
