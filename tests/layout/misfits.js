// Lists the text and controls on a page that are cut short, broken inside a word, or covered.
async (withDialogs) => {
  const UNSEEN = ".visually-hidden, .sprite, .skip, option, textarea, noscript, .bubble *";
  // Paper lies on the cloth on purpose. It may cover words and the piles, but no other control.
  const PAPER = ".ask, .news, .tip, .study-verdict";
  const found = new Set();
  const range = new Range();
  const style = getComputedStyle;
  const seen = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const name = (element) => {
    const words = element.textContent.trim().replace(/\s+/g, " ").slice(0, 24);
    return `<${element.id ? `#${element.id}` : element.getAttribute("class") || element.localName}> ${words}`;
  };
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const filled = (element) => style(element).backgroundImage !== "none" || !/^rgba.*, 0\)$/.test(style(element).backgroundColor);

  function linesOf(text, start = 0, end = text.length) {
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter((box) => box.width > 1);
  }

  function cut(text) {
    const element = text.parentElement;
    for (const frame of ancestors(element)) {
      const { overflowX, overflowY, position } = style(frame);
      if (/auto|scroll/.test(overflowX) && frame.scrollWidth > frame.clientWidth && !frame.matches("dialog, .ask, .scroll")) return;
      const bounds = frame.getBoundingClientRect();
      if (bounds.width <= 1 && overflowX !== "visible") return;
      if (overflowX === "visible" && !frame.matches(".btn, .tool.worded, .badge, .panel, .paper, html")) continue;
      for (const { left, right, top, bottom } of linesOf(text)) {
        const middle = (top + bottom) / 2;
        const beyond = /hidden|clip/.test(overflowY) && (middle < bounds.top || middle > bounds.bottom);
        if (left < bounds.left - 1 || right > bounds.right + 1 || beyond) return found.add(`${name(element)} is cut short`);
      }
      if (/auto|scroll/.test(overflowY) || position === "fixed") return;
    }
  }

  function broken(text) {
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{M}\u200d]+/gu)) {
      const lines = linesOf(text, index, index + word.length);
      if (lines.some((line) => line.top >= lines[0].bottom - line.height / 2)) found.add(`${word} is broken in ${name(text.parentElement)}`);
    }
  }

  function covered(element, points, excused) {
    const over = ([x, y]) => {
      const uppermost = document.elementFromPoint(x, y);
      if (element.contains(uppermost)) return null;
      const stack = document.elementsFromPoint(x, y);
      if (!stack.includes(element)) return undefined;
      const hides = (each) => !element.contains(each) && !each.contains(element) && seen(each) && filled(each) && !excused(each);
      return stack.slice(0, stack.indexOf(element)).find(hides) ?? null;
    };
    if (points().every((point) => over(point) === null)) return;
    element.scrollIntoView({ block: "center", inline: "nearest" });
    const cover = points().map(over).find(Boolean);
    if (cover) found.add(`${name(cover)} covers ${name(element)}`);
  }

  function overlapping(texts) {
    // A line's box is taller than its letters.
    const lines = texts.flatMap((text) => linesOf(text).map((box) => ({ box, margin: box.height * 0.3, element: text.parentElement })));
    const layer = (element) => ancestors(element).find((each) => each.matches(PAPER) || /auto|scroll/.test(style(each).overflowY) || /sticky|fixed/.test(style(each).position));
    lines.forEach((a, at) => {
      for (const b of lines.slice(at + 1)) {
        const across = a.box.left + 1 < b.box.right && b.box.left + 1 < a.box.right;
        const down = a.box.top + a.margin < b.box.bottom - b.margin && b.box.top + b.margin < a.box.bottom - a.margin;
        if (across && down && a.element !== b.element && layer(a.element) === layer(b.element)) found.add(`${name(a.element)} overlaps ${name(b.element)}`);
      }
    });
  }

  function look(root) {
    const texts = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      const hidden = () => ancestors(element).some((each) => style(each).clipPath === "inset(50%)");
      if (walker.currentNode.data.trim() && seen(element) && !element.closest(UNSEEN) && !hidden()) texts.push(walker.currentNode);
    }
    texts.forEach(cut);
    texts.forEach(broken);
    overlapping(texts);
    for (const text of texts) {
      const points = () => linesOf(text).slice(0, 1).flatMap(({ left, width, top, height }) => [2, width / 2, width - 2].map((along) => [left + along, top + height / 2]));
      covered(text.parentElement, points, (each) => each.closest(`${PAPER}, .card, .card ~ *`) && !text.parentElement.closest(PAPER));
    }
    for (const control of root.querySelectorAll("button, a.btn, a.tool, input:not([type=hidden], [type=radio], [type=checkbox], [type=file]), select")) {
      if (!seen(control) || control.closest(UNSEEN)) continue;
      const points = () => {
        const { left, top, width, height } = control.getBoundingClientRect();
        return [0.3, 0.5, 0.7].map((part) => [left + width / 2, top + height * part]);
      };
      covered(control, points, (each) => each.closest("#hand") || (each.closest(PAPER) && control.matches(".pile, .name")));
    }
    for (const each of root.querySelectorAll("#ask")) {
      if (each.scrollHeight > each.clientHeight + 3) found.add(`${name(each)} must be scrolled`);
    }
  }

  document.body.getBoundingClientRect();
  await document.fonts.ready;
  window.resized?.();
  for (const each of document.querySelectorAll("details")) each.open = true;
  for (const each of document.getAnimations()) if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  const opened = [...document.querySelectorAll("dialog[open]")];
  opened.forEach((dialog) => dialog.close());
  if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");
  look(document.body);
  for (const dialog of withDialogs ? document.querySelectorAll("dialog") : opened) {
    dialog.showModal();
    look(dialog);
    dialog.close();
  }
  for (const each of document.querySelectorAll("*")) if (each.scrollTop || each.scrollLeft) each.scrollTo(0, 0);
  return [...found];
}
