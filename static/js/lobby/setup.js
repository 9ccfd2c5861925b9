// The form of rules: a preset fills in its house rules, and a listed table keeps its clock.

const presetOf = (form) => JSON.parse(form.dataset.presets)[form.elements.preset.value] ?? {};
const property = (field) => (field.type === "checkbox" ? "checked" : "value");

function fill(form, values) {
  for (const [name, value] of Object.entries(values)) {
    form.elements[name][property(form.elements[name])] = value;
  }
}

function review(form) {
  const { listed, turn_clock: clock } = form.elements;
  const off = clock?.querySelector("[value='0']");
  if (off && listed) {
    off.disabled = listed.checked;
    if (listed.checked && clock.value === "0") clock.value = "30";
  }
  form.dataset.players = form.elements.players?.value;
  form.classList.toggle("small-game", form.dataset.players !== "4");
  for (const choice of form.querySelectorAll(".choices [aria-describedby]")) {
    document.getElementById(choice.getAttribute("aria-describedby")).classList.toggle("chosen", choice.checked);
  }
  const same = ([name, value]) => `${form.elements[name][property(form.elements[name])]}` === `${value}`;
  form.querySelector("[data-changed]").hidden = Object.entries(presetOf(form)).every(same);
}

document.addEventListener("change", ({ target }) => {
  if (!target.form?.dataset.presets) return;
  if (target.name === "preset") fill(target.form, presetOf(target.form));
  review(target.form);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-fills]");
  if (!button) return;
  fill(button.form, JSON.parse(button.dataset.fills));
  review(button.form);
});

const reviewAll = () => document.querySelectorAll("[data-presets]").forEach(review);
document.addEventListener("htmx:afterSwap", reviewAll);
// On a slow line, a preset may be chosen before this script arrives.
const chosenEarly = document.querySelector("[name=preset]:checked:not([checked])");
if (chosenEarly) fill(chosenEarly.form, presetOf(chosenEarly.form));
reviewAll();
