// The one script that blocks. It keeps to ES5, so that a browser too old for the rest can run it.
(function () {
  var FLOOR = [
    [/(?:iPhone|CPU) OS (\d+)_/, 15],
    [/Chrome\/(\d+)/, 90],
    [/Firefox\/(\d+)/, 115],
    [/Version\/(\d+).*Safari/, 15],
  ];
  var named = FLOOR.filter(function (browser) {
    return browser[0].test(navigator.userAgent);
  })[0];
  var able = window.WebSocket && window.CSS && CSS.supports("aspect-ratio", "1") && document.replaceChildren;
  if (!able || (named && named[0].exec(navigator.userAgent)[1] < named[1])) {
    document.documentElement.className += " outdated";
  }

  // On a slow line a page shows before its scripts have come, and a button would then do nothing,
  // or send its form as a page load. That press is kept until they have.
  var pressed;
  function hold(event) {
    var button = event.target.closest("button");
    if (!button || (button.form && !button.form.matches("[ws-send]"))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    pressed = button;
  }
  addEventListener("click", hold, true);
  addEventListener("DOMContentLoaded", function () {
    removeEventListener("click", hold, true);
    if (pressed) pressed.click();
  });
})();
