// The one line in which a page says that something did not work, and why.

const LASTS = 6000;
const line = document.getElementById("trouble");
const home = line.parentElement;

let fading;

export const reasons = line.dataset;

export function explain(reason) {
  // Nothing outside an open dialog can be seen or heard.
  const place = document.querySelector("dialog[open]") ?? home;
  if (line.parentElement !== place) place.append(line);
  line.textContent = reason;
  clearTimeout(fading);
  fading = setTimeout(dismiss, LASTS);
}

export function dismiss() {
  line.replaceChildren();
  if (line.parentElement !== home) home.append(line);
}

// A disabled control's title says why. It gets no click of its own, so it is found by its place.
addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  const under = (each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left < x && x < right && top < y && y < bottom;
  };
  const control =
    target.closest("[aria-disabled=true]:not([data-guarded])") ?? [...target.querySelectorAll("button:disabled")].find(under);
  if (control?.title && control.title !== control.getAttribute("aria-label")) explain(control.title);
});
