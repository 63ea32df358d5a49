// Says so when the bundle can't start. This is ES5, to run in any browser, and has one name in every release.
(function () {
  var KEY = "peleja.v1.rescues";
  var MAX_TRIES = 5;
  var root = document.documentElement;

  // Between them, these came with the oldest versions in .browserslistrc: `inset` with Chrome 87, and
  // the dialog with Safari 15.4 and Firefox 98.
  if (!window.HTMLDialogElement || !("inset" in root.style)) {
    root.setAttribute("data-too-old", "");
    document.getElementById("app").hidden = true;
    document.getElementById("too-old").hidden = false;
    return;
  }

  try {
    if (localStorage.getItem("peleja.v1.language") === '"en"') {
      var loading = document.querySelector(".arriving");
      root.lang = "en";
      loading.firstChild.textContent = "Putting up the line\u2026 ";
      loading.lastChild.textContent = "If this takes long, reload.";
    }
  } catch (_) {
    // With no storage there is no chosen language, and the page starts in Portuguese.
  }

  // In a rollout, the page can come from one release and its bundle be asked of the other, which lacks it.
  addEventListener("load", function () {
    var styled = getComputedStyle(root).getPropertyValue("--ink") !== "";
    try {
      if (root.hasAttribute("data-started") && styled) return sessionStorage.removeItem(KEY);
      var tries = Number(sessionStorage.getItem(KEY));
      sessionStorage.setItem(KEY, String(tries + 1));
      if (tries < MAX_TRIES) setTimeout(location.reload.bind(location), 300 * Math.pow(2, tries));
    } catch (_) {
      // With nowhere to count the tries, the page's own link is the way out.
    }
  });
})();
