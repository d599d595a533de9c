// The service worker. The server is always asked first, so a new release is played at once, and the whole of the last
// one that was seen is kept for when there is no server. `make web` fills in these two.
const RELEASE = "";
const FILES = [];

const CACHE = `${self.registration.scope} ${RELEASE}`;  // Other sites may share the origin.

async function keepRelease() {
    const cache = await caches.open(CACHE);
    await cache.addAll(FILES.map(name => new Request(name, { cache: "no-cache" })));
    await self.skipWaiting();
}

async function dropOtherReleases() {
    for (const name of await caches.keys())
        if (name.startsWith(`${self.registration.scope} `) && name !== CACHE) await caches.delete(name);
    await self.clients.claim();
}

async function answer({ url, redirect }) {
    try {
        return await fetch(url, { cache: "no-cache", redirect });
    } catch (offline) {
        const name = url.replace(/index\.html(?=$|[?#])/, "");
        return await caches.match(name, { cacheName: CACHE, ignoreSearch: true }) || Response.error();
    }
}

self.addEventListener("install", event => event.waitUntil(keepRelease()));
self.addEventListener("activate", event => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", event => event.respondWith(answer(event.request)));
