// Shows a push, and opens its page. It handles no request, and caches nothing.

self.addEventListener("push", (event) => {
  const { title, body, lang, path, icon } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { body, lang, icon, tag: path, renotify: true, data: path }));
});

async function show(path) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find(({ url }) => new URL(url).pathname === path);
  return open ? open.focus() : self.clients.openWindow(path);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
