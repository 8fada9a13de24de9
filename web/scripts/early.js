// Inlined in the page and run before its first paint. Old browsers must be able to parse it, to be told so.
(function () {
  var root = document.documentElement;
  var app = document.getElementById("app");
  var dark = matchMedia("(prefers-color-scheme: dark)");
  var bivouac = (window.bivouac = { release: JSON.parse(document.getElementById("release").textContent) });
  var wantedTheme;

  function recall(key) {
    try {
      return localStorage.getItem("bivouac/" + key);
    } catch (refused) {
      return null;
    }
  }

  function stored(key) {
    try {
      return JSON.parse(recall(key)) || {};
    } catch (damaged) {
      return {};
    }
  }

  function template(name, language) {
    return document.getElementById(name + "-" + (language || root.lang));
  }

  function firstLanguage() {
    var spoken = [stored("settings").language].concat(navigator.languages || []).map(function (tag) {
      return String(tag).slice(0, 2).toLowerCase();
    });
    return spoken.filter(template.bind(null, "home"))[0] || "en";
  }

  function applyTheme() {
    var chosen = wantedTheme === "light" || wantedTheme === "dark";
    root.dataset.theme = chosen ? wantedTheme : dark.matches ? "dark" : "light";
  }

  bivouac.wear = function (game) {
    root.dataset.game = game;
    [].forEach.call(document.querySelectorAll("link[data-area]"), function (sheet) {
      sheet.media = sheet.dataset.area.split("/").pop() === game ? "all" : "not all";
    });
  };

  bivouac.dress = function (language, theme, game) {
    root.lang = language;
    bivouac.wear(game);
    wantedTheme = theme;
    applyTheme();
  };

  function show(name) {
    app.innerHTML = template(name).innerHTML;
  }

  function atHome() {
    return location.hash.length < 3;
  }

  /** As Python last noted them: see home/lanterns.py. */
  function lightLanterns() {
    var now = new Date();
    var day = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
    var signs = (stored("today")[root.lang + "/" + day] || {}).signs || {};
    Object.keys(signs).forEach(function (name) {
      var link = document.getElementById("today-" + name);
      if (!link || !link.dataset.state || !signs[name]) return;
      link.dataset.state = signs[name].state;
      link.querySelector("small").textContent = signs[name].text;
    });
  }

  /** As Python last drew it, if this release did: see home/home_page.py. */
  function showHome() {
    var kept = stored("home");
    if (kept.version === bivouac.release.version && kept[root.lang]) app.innerHTML = kept[root.lang];
    else show("home");
    lightLanterns();
  }

  function showRoute() {
    if (bivouac.failed) return;
    bivouac.wear("");
    if (atHome()) showHome();
    else show("splash");
  }

  function holdCode(event) {
    event.preventDefault();
    location.hash = "/code/typed/" + encodeURIComponent(event.target.elements.code.value);
  }

  bivouac.progress = function (share, downloading) {
    var sign = document.getElementById("starting");
    if (!sign) return;
    sign.querySelector("progress").value = share;
    sign.dataset.downloading = downloading;
  };

  bivouac.fail = function (reason, detail) {
    if (bivouac.failed || "ready" in root.dataset) return;
    bivouac.failed = true;
    root.dataset.failed = reason;
    show("failure");
    app.querySelector("[data-reason=" + reason + "]").hidden = false;
    app.querySelector("pre").textContent = detail || "";
    var retry = location.reload.bind(location);
    app.querySelector("button").onclick = function () {
      Promise.resolve(reason === "python" && bivouac.startAfresh && bivouac.startAfresh()).then(retry, retry);
    };
    if (reason === "network" || reason === "evicted") addEventListener("online", function () { retry(); });
  };

  bivouac.handOver = function () {
    removeEventListener("hashchange", showRoute);
    removeEventListener("submit", holdCode);
  };

  function modernEnough() {
    return (
      typeof WebAssembly === "object" &&
      typeof WebAssembly.Exception === "function" &&
      typeof HTMLDialogElement === "function" &&
      !!HTMLScriptElement.supports &&
      // Import maps came with Safari 16.4, as did the WebAssembly that Pyodide needs.
      HTMLScriptElement.supports("importmap")
    );
  }

  function controlled() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch (refused) {
      return false;
    }
  }

  function link(rel, href) {
    var element = document.createElement("link");
    element.rel = rel;
    element.href = href;
    document.head.appendChild(element);
  }

  function boot() {
    var release = bivouac.release;
    var script = document.createElement("script");
    link("stylesheet", release.shellArt);
    // On a first visit, boot.js fetches the largest module itself, to count it in the progress bar.
    (controlled() ? release.modules : []).concat(release.preloads).forEach(link.bind(null, "modulepreload"));
    script.type = "module";
    script.src = release.scripts + "boot.js";
    script.onerror = function () {
      bivouac.fail(controlled() ? "evicted" : "network", script.src);
    };
    document.head.appendChild(script);
  }

  /** A hidden page is never painted. */
  function oncePainted(then) {
    var timer = setTimeout(once, 200);
    function once() {
      if (timer === null) return;
      clearTimeout(timer);
      timer = null;
      then();
    }
    new PerformanceObserver(once).observe({ type: "paint" });
  }

  bivouac.dress(firstLanguage(), stored("settings").theme, "");
  if (!modernEnough()) {
    link("stylesheet", bivouac.release.shellArt);
    return bivouac.fail("old");
  }
  dark.addEventListener("change", applyTheme);
  addEventListener("hashchange", showRoute);
  addEventListener("submit", holdCode);
  showRoute();
  // Cached scripts come at once, and compiling them would take the cores from the home screen's first frame.
  if (controlled() && atHome()) oncePainted(boot);
  else boot();
  // Until boot.js takes over with a watch of its own.
  bivouac.watch = setTimeout(bivouac.fail, 90000, "slow");
})();
