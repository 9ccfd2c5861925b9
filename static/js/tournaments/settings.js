// Shows only the settings that belong to the chosen format, and to online play if it is chosen.

import "../lobby/setup.js";

const form = document.getElementById("tournament");

function show() {
  const chosen = [form.elements.format.value, form.elements.cards.value];
  for (const part of form.querySelectorAll("[data-for]")) {
    const wanted = part.dataset.for.split(" ").some((each) => chosen.includes(each));
    part.hidden = !wanted && !part.querySelector(".errorlist");
  }
}

form.addEventListener("change", show);
show();
