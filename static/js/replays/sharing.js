// The address always names the position on show.

const button = document.getElementById("share");
const label = button.querySelector("span");
const usual = label.textContent;

button.addEventListener("click", async () => {
  // Neither is offered over plain HTTP, as on a home network.
  if (navigator.share) return navigator.share({ url: location.href }).catch(() => {});
  if (!navigator.clipboard) return prompt(usual, location.href);
  await navigator.clipboard.writeText(location.href);
  label.textContent = button.dataset.copied;
  setTimeout(() => (label.textContent = usual), 2000);
});
