// The page of a phone. It only shows what the host sends, and sends what is tapped.
"use strict";

/**
 * An answer or a card.
 * @typedef {{id: string, text: string, state: string, enabled: boolean, label?: string,
 *   figure?: string, picture?: string, outline?: number[][], colour?: number[], ink?: number[]}} Piece
 */
/**
 * @typedef {{name: string, avatar: string, status: string, due: number, step?: string,
 *   points?: number, game?: string, mood?: string, ready?: boolean, circle?: string,
 *   coming?: {circle: string, status: string}, answers?: Piece[], cards?: Piece[],
 *   columns?: number, wanted?: Piece}} PhoneScreen
 */

// The first pings come quickly, so that the clocks agree before the first green.
const QUICK_PINGS = 60, QUICK_PING_MS = 80, PING_MS = 500, SILENCE_MS = 4000, RETRY_MS = 1000;
const SVG = "http://www.w3.org/2000/svg";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const stage = byId("stage"), form = /** @type {HTMLFormElement} */ (byId("form"));
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const codeField = /** @type {HTMLInputElement} */ (byId("code"));

/** @type {WebSocket | null} */
let socket = null;
/** @type {Record<string, string>} */
let words = {};
let pong = { sent: 0, came: 0, offset: 0 };
let step = "", heardAt = 0, pingTimer = 0, comingTimer = 0;

// The connection

function connect() {
  const own = (socket = new WebSocket(`ws://${location.host}/socket`));
  pong = { sent: 0, came: 0, offset: 0 };
  heardAt = performance.now();
  own.onopen = () => {
    const languages = navigator.languages.slice(0, 10).join(",");
    send({ type: "hello", languages, secret: kept("sessionStorage"), spare: kept("localStorage") });
  };
  own.onmessage = (event) => receive(JSON.parse(event.data));
  own.onclose = retry;
  ping(0);
}

function hangUp() {
  clearTimeout(pingTimer);
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = null;
}

function retry() {
  hangUp();
  showOnly(words.gone ?? "");
  setTimeout(connect, RETRY_MS);
}

function ping(/** @type {number} */ count) {
  if (performance.now() - heardAt > SILENCE_MS) return retry();
  send({ type: "ping", at: performance.now(), pong_sent: pong.sent, pong_came: pong.came });
  pingTimer = setTimeout(ping, count < QUICK_PINGS ? QUICK_PING_MS : PING_MS, count + 1);
}

function send(/** @type {object} */ message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function tap(/** @type {string} */ what, /** @type {Event} */ event) {
  send({ type: "tap", what, step, at: event.timeStamp });
}

/** Reads the seat's secret, after keeping a new one if given. A private tab may have no storage. */
function kept(/** @type {"sessionStorage" | "localStorage"} */ storage, secret = "") {
  try {
    if (secret) window[storage].setItem("secret", secret);
    return window[storage].getItem("secret") ?? "";
  } catch {
    return (secrets[storage] = secret || secrets[storage]);
  }
}
const secrets = { sessionStorage: "", localStorage: "" };

function receive(/** @type {any} */ message) {
  heardAt = performance.now();
  switch (message.type) {
    case "pong":
      pong = { sent: message.sent, came: heardAt, offset: message.offset };
      break;
    case "welcome":
      return welcome(message.language, message.words, message.avatars);
    case "form":
      return showForm(message.problem, message.asks_code);
    case "seated":
      kept("sessionStorage", message.secret);
      kept("localStorage", message.secret);
      break;
    case "goodbye":
      hangUp();
      return showOnly(message.status);
    case "closed":
      words.gone = message.status;
      return retry();
    case "screen":
      return show(message);
  }
}

// Joining

/** @param {string} language @param {typeof words} theirs @param {typeof words} avatars */
function welcome(language, theirs, avatars) {
  document.documentElement.lang = language;
  words = theirs;
  for (const id of ["who", "join"]) byId(id).textContent = words[id];
  byId("points-label").textContent = words.points;
  nameField.placeholder = nameField.ariaLabel = words.name;
  codeField.placeholder = codeField.ariaLabel = words.code;
  if (byId("avatars").childElementCount) return;
  const names = Object.keys(avatars), first = names[Math.floor(Math.random() * names.length)];
  for (const value of names) {
    const label = byId("avatars").appendChild(document.createElement("label"));
    const radio = { type: "radio", name: "avatar", value, checked: value === first };
    label.append(Object.assign(document.createElement("input"), radio));
    label.append(Object.assign(new Image(), { src: `/phone/${value}.webp`, alt: avatars[value] }));
  }
  showPortrait();
}

const chosenAvatar = () => String(new FormData(form).get("avatar"));

function showPortrait() {
  byId("portrait").setAttribute("src", `/phone/${chosenAvatar()}.webp`);
}

function showForm(/** @type {string} */ problem, asksCode = false) {
  showOnly(problem);
  form.hidden = false;
  byId("mascot").hidden = byId("player").hidden = true;
  if (asksCode) nameField.before(codeField);
}

// Playing

function setText(/** @type {string} */ id, /** @type {string} */ text) {
  // A screen reader would say it again, though it is the same.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** The mascot with a few words, and nothing to tap. */
function showOnly(/** @type {string} */ status) {
  clearTimeout(comingTimer);
  setText("status", status);
  setStage("", []);
  document.getElementById("wanted")?.remove();
  form.hidden = true;
  byId("mascot").hidden = false;
  document.body.dataset.mood = "sorry";
}

/** Gives the stage a button for each id. They stay while the ids do, and so does the focus. */
function setStage(/** @type {string} */ kind, /** @type {string[]} */ ids) {
  stage.className = kind;
  if ([...stage.children].map((child) => child.id).join() === ids.join()) return;
  stage.replaceChildren(...ids.map((id) => Object.assign(document.createElement("button"), { id })));
}

function show(/** @type {PhoneScreen} */ screen) {
  clearTimeout(comingTimer);
  step = screen.step ?? "";
  Object.assign(document.body.dataset, { game: screen.game ?? "", mood: screen.mood ?? "" });
  form.hidden = true;
  byId("player").hidden = false;
  byId("avatar").setAttribute("src", `/phone/${screen.avatar}.webp`);
  setText("player-name", screen.name);
  setText("status", screen.status);
  if (screen.points !== undefined) setText("points", String(screen.points));

  const pieces = screen.answers ?? screen.cards;
  byId("mascot").hidden = Boolean(pieces || screen.circle);
  showWanted(screen.wanted);
  if (pieces) {
    setStage(screen.answers ? "answers" : "cards", pieces.map((piece) => piece.id));
    stage.style.setProperty("--columns", String(screen.columns));
    pieces.forEach(showPiece);
  } else if (screen.circle) {
    showCircle({ circle: screen.circle, status: screen.status });
    const wait = screen.due - pong.offset - performance.now();
    if (screen.coming) comingTimer = setTimeout(showCircle, wait, screen.coming);
  } else if (screen.ready === undefined) {
    setStage("", []);
  } else {
    setStage("", ["ready"]);
    Object.assign(byId("ready"), { className: "main", textContent: words.ready });
    byId("ready").ariaPressed = String(screen.ready);
    byId("ready").dataset.state = screen.ready ? "chosen" : "";
  }
}

function showCircle(/** @type {{circle: string, status: string}} */ { circle, status }) {
  setStage("circle", ["circle"]);
  const button = byId("circle");
  if (!button.firstChild) button.append(byId("mascot").children[0].cloneNode(true));
  button.dataset.state = circle;
  button.ariaLabel = status;
  setText("status", status);
}

function showWanted(/** @type {Piece | undefined} */ piece) {
  document.getElementById("wanted")?.remove();
  if (!piece) return;
  stage.before(Object.assign(document.createElement("button"), { id: piece.id, ariaHidden: "true" }));
  showPiece(piece);
}

function showPiece(/** @type {Piece} */ piece) {
  const button = /** @type {HTMLButtonElement} */ (byId(piece.id));
  button.disabled = !piece.enabled;
  button.dataset.state = piece.state;
  button.ariaLabel = piece.label ?? `${piece.text} ${piece.figure}`;
  button.style.background = piece.colour ? `rgb(${piece.colour})` : "";
  button.style.color = piece.ink ? `rgb(${piece.ink})` : "";
  button.replaceChildren(Object.assign(document.createElement("span"), { textContent: piece.text, dir: "auto" }));
  if (piece.picture) button.prepend(Object.assign(new Image(), { src: piece.picture, alt: "" }));
  if (piece.outline) button.prepend(outlineOf(piece.outline));
  if (piece.figure) button.append(Object.assign(document.createElement("small"), { textContent: piece.figure }));
}

function outlineOf(/** @type {number[][]} */ polygons) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 1000 1000");
  const path = picture.appendChild(document.createElementNS(SVG, "path"));
  path.setAttribute("d", polygons.map((points) => `M${points.join(" ")}Z`).join(""));
  return picture;
}

// The circle counts as the finger lands. Its click comes later, unless a screen reader made it.
let landedAt = -Infinity;
stage.addEventListener("pointerdown", (event) => {
  if (stage.className !== "circle") return;
  landedAt = event.timeStamp;
  tap("circle", event);
});
stage.addEventListener("click", (event) => {
  const id = /** @type {Element} */ (event.target).closest("button")?.id;
  if (id && (id !== "circle" || event.timeStamp - landedAt > 2000)) tap(id, event);
});
stage.addEventListener("contextmenu", (event) => event.preventDefault());
form.addEventListener("change", showPortrait);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send({ type: "join", code: codeField.value, name: nameField.value, avatar: chosenAvatar() });
});

codeField.value = (new URLSearchParams(location.search).get("code") ?? "").slice(0, 4);
if (codeField.value) codeField.remove();
connect();
