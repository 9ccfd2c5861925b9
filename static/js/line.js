// Asks whether the server can be reached at all.

const { href: smallFile } = document.querySelector("link[rel=icon]");

export async function reachable(patience) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), patience);
  try {
    // The query takes it past any cache on the way.
    const { status } = await fetch(`${smallFile}?${Date.now()}`, { method: "HEAD", cache: "no-store", signal: asking.signal });
    return status < 500;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
