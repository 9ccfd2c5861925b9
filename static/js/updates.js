// Word of each change that the server makes to the page, by socket or by request.

const listenTo = (...names) => (listener) => {
  for (const name of names) document.addEventListener(name, listener);
};

export const beforeUpdate = listenTo("htmx:wsBeforeMessage", "htmx:beforeSwap");
export const afterUpdate = listenTo("htmx:wsAfterMessage", "htmx:afterSwap");
