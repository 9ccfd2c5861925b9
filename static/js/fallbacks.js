// What Safari 15 lacks, as far as this site uses it. dialogs.css has the rest.

HTMLFormElement.prototype.requestSubmit ??= function (submitter) {
  const button = submitter ?? this.appendChild(Object.assign(document.createElement("button"), { hidden: true }));
  button.click();
  if (!submitter) button.remove();
};

if (!window.HTMLDialogElement) {
  document.documentElement.classList.add("no-dialogs");
  Object.assign(HTMLUnknownElement.prototype, {
    showModal() {
      this.openedFrom = document.activeElement;
      this.setAttribute("role", "dialog");
      this.setAttribute("aria-modal", "true");
      this.setAttribute("open", "");
      (this.querySelector("[autofocus]") ?? this.querySelector("button, input, a"))?.focus();
    },
    close() {
      if (!this.hasAttribute("open")) return;
      this.removeAttribute("open");
      this.openedFrom?.focus();
      this.dispatchEvent(new Event("close"));
    },
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && document.querySelector("dialog[open]")?.close());
}
