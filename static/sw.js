// Keeps the site for offline use. `maze build` puts RELEASE and FILES above this line.
//
// Every file but the page has its content's hash in its path, and the page names the files of
// its own release only. So old and new cannot mix, and only the page need be asked for afresh.
const PREFIX = `maze-lab:${registration.scope}:`;
const CACHE = PREFIX + RELEASE;
const PATIENCE = 2000; // milliseconds to wait for the network's page

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    FILES.map(async (file) => {
      const kept = await caches.match(file);
      await (kept ? cache.put(file, kept) : cache.add(file));
    }),
  );
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("A release is under way.");
  await cache.put("./", page);
  await skipWaiting();
}

// The release before stays, for tabs that are still open on it.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function page(request) {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((answer) => (answer.ok ? answer : kept), () => kept), late]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(page(request));
  } else if (/^(app|runtime|examples)-[0-9a-f]+\//.test(path)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
