// Copying and sharing a link. On plain http a browser offers neither its clipboard nor its share sheet.

const toast = document.getElementById("copied");
let fading;

document.documentElement.classList.toggle("shares", "share" in navigator);

function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("input"), { value: text, readOnly: true, className: "copying" });
  toast.after(field);
  field.focus({ preventScroll: true });
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

async function copy(link) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    copied = copyBySelecting(link);
  }
  toast.textContent = copied ? toast.dataset.done : link;
  clearTimeout(fading);
  fading = setTimeout(() => toast.replaceChildren(), copied ? 2500 : 15000);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-selects]")) target.select();
  const { copies, shares, text } = target.closest("[data-copies], [data-shares]")?.dataset ?? {};
  if (shares && navigator.share) {
    navigator.share({ url: shares, text }).catch(({ name }) => name === "AbortError" || copy(shares));
  } else if (copies || shares) copy(copies || shares);
});
