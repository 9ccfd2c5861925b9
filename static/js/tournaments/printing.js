document.addEventListener("click", ({ target }) => target.closest("[data-prints]") && print());
