// The page of a phone. It only shows what the host sends, and sends what is tapped.
"use strict";

/**
 * An answer or a card.
 * @typedef {{id: string, text: string, state: string, enabled: boolean, label?: string,
 *   figure?: string, unit?: string, picture?: string, outline?: number[][], colour?: number[], ink?: number[]}} Piece
 */
/**
 * @typedef {{name: string, avatar: string, status: string, due: number, step?: string,
 *   points?: number, game?: string, mood?: string, ready?: boolean, circle?: string,
 *   coming?: {circle: string, status: string}, answers?: Piece[], cards?: Piece[],
 *   columns?: number, wanted?: Piece, detail?: string, portrait?: string, has_crown?: boolean}} PhoneScreen
 */

// The first pings come quickly, so that the clocks agree before the first green.
const QUICK_PINGS = 60, QUICK_PING_MS = 80, PING_MS = 500, SILENCE_MS = 4000, RETRY_MS = 1000;
const ARRIVAL_MS = 1500, SMALLEST_PX = 11;
const SVG = "http://www.w3.org/2000/svg";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const stage = byId("stage"), form = /** @type {HTMLFormElement} */ (byId("form"));
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const codeField = /** @type {HTMLInputElement} */ (byId("code"));

/** @type {{words: Record<string, string>, avatars: Record<string, string>}} */
const { words, avatars } = JSON.parse(byId("words").textContent ?? "");

/** @type {WebSocket | null} */
let socket = null;
let pong = { sent: 0, came: 0, offset: 0 };
let step = "", heardAt = 0, pingTimer = 0, comingTimer = 0, arrivalTimer = 0;
// What to say while there is no connection.
let whileGone = { status: words.unreached, detail: "" };

// The connection

function connect() {
  // A tab in the background must not take the seat from the one in use.
  if (document.hidden) return void setTimeout(connect, RETRY_MS);
  const own = (socket = new WebSocket(`ws://${location.host}/socket`));
  pong = { sent: 0, came: 0, offset: 0 };
  heardAt = performance.now();
  own.onopen = () => send({ type: "hello", language: words.language, secret: secret(), code: codeField.value });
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
  showOnly({ ...whileGone, mood: "asleep" });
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
  byId("unsent").hidden = true;
  arrivalTimer ||= setTimeout(() => noteArrival(false), ARRIVAL_MS);
}

function noteArrival(/** @type {boolean} */ hasArrived) {
  clearTimeout(arrivalTimer);
  arrivalTimer = 0;
  byId("unsent").hidden = hasArrived;
}

// All tabs share the seat's secret. A private tab may have no storage, and then keeps it here.
let ownSecret = "";

function secret() {
  try {
    return localStorage.getItem("secret") ?? ownSecret;
  } catch {
    return ownSecret;
  }
}

function keepSecret(/** @type {string} */ text) {
  ownSecret = text;
  try {
    localStorage.setItem("secret", text);
  } catch {
    // The seat can still be had again by asking the host.
  }
}

function receive(/** @type {any} */ message) {
  heardAt = performance.now();
  switch (message.type) {
    case "pong":
      pong = { sent: message.sent, came: heardAt, offset: message.offset };
      break;
    case "arrived":
      return noteArrival(true);
    case "form":
      whileGone = { status: words.unreached, detail: "" };
      return showForm(message.problem, message.asks_code);
    case "asking":
      return showOnly({ ...message, detail: words.asking }, ["other", words.other]);
    case "seated":
      return keepSecret(message.secret);
    case "removed":
      keepSecret("");
      hangUp();
      return showOnly(message, ["again", words.join]);
    case "replaced":
      hangUp();
      return showOnly(message, ["again", words.here]);
    case "closed":
      whileGone = { status: message.status, detail: "" };
      byId("player").hidden = true;
      return retry();
    case "screen":
      whileGone = { status: words.away, detail: words.kept };
      return show(message);
  }
}

// Joining

function fillForm() {
  document.documentElement.lang = words.language;
  for (const id of ["who", "join", "unsent"]) byId(id).textContent = words[id];
  byId("points-label").textContent = words.points;
  nameField.placeholder = nameField.ariaLabel = words.name;
  codeField.placeholder = codeField.ariaLabel = words.code;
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
  showOnly({ status: problem });
  form.hidden = false;
  byId("mascot").hidden = byId("player").hidden = true;
  if (asksCode) {
    codeField.value = "";
    nameField.before(codeField);
  }
}

// Playing

function setText(/** @type {string} */ id, /** @type {string} */ text) {
  // A screen reader would say it again, though it is the same.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** The words, and over them the mascot or somebody's animal, unless the stage needs the room. */
function showNews(/** @type {Partial<PhoneScreen>} */ news, hasPicture = true) {
  clearTimeout(comingTimer);
  setText("status", news.status ?? "");
  setText("detail", news.detail ?? "");
  form.hidden = true;
  byId("mascot").hidden = !hasPicture || Boolean(news.portrait);
  byId("figure").hidden = !news.portrait;
  byId("crown").hidden = !news.has_crown;
  if (news.portrait) byId("face").setAttribute("src", `/phone/${news.portrait}.webp`);
  showWanted(news.wanted);
}

/** News with nothing to play. `button` has the id and the words of a way on. */
function showOnly(/** @type {Partial<PhoneScreen>} */ news, /** @type {string[]} */ button = []) {
  showNews(news);
  document.body.dataset.mood = news.mood ?? "sorry";
  setStage("", button.slice(0, 1));
  if (button.length) Object.assign(byId(button[0]), { className: "main", textContent: button[1] });
}

/** Gives the stage a button for each id. They stay while the ids do, and so does the focus. */
function setStage(/** @type {string} */ kind, /** @type {string[]} */ ids) {
  stage.className = kind;
  if ([...stage.children].map((child) => child.id).join() === ids.join()) return;
  stage.replaceChildren(...ids.map((id) => Object.assign(document.createElement("button"), { id })));
}

function show(/** @type {PhoneScreen} */ screen) {
  if (step !== (screen.step ?? "")) noteArrival(true);
  step = screen.step ?? "";
  const pieces = screen.answers ?? screen.cards, hadFocus = stage.contains(document.activeElement);
  showNews(screen, !(pieces || screen.circle));
  Object.assign(document.body.dataset, { game: screen.game ?? "", mood: screen.mood ?? "" });
  byId("player").hidden = false;
  byId("avatar").setAttribute("src", `/phone/${screen.avatar}.webp`);
  setText("player-name", screen.name);
  byId("points").hidden = byId("points-label").hidden = screen.points === undefined;
  setText("points", String(screen.points ?? 0));

  if (pieces) {
    setStage(screen.answers ? "answers" : "cards", pieces.map((piece) => piece.id));
    stage.style.setProperty("--columns", String(screen.columns));
    pieces.forEach(showPiece);
    fitWords();
    // A button that is disabled would drop the focus to the top of the page.
    if (hadFocus && !stage.querySelector(":enabled:focus")) stage.focus({ preventScroll: true });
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
  button.ariaLabel = piece.label ?? `${piece.text} ${piece.figure} ${piece.unit}`;
  button.style.background = piece.colour ? `rgb(${piece.colour})` : "";
  button.style.color = piece.ink ? `rgb(${piece.ink})` : "";
  button.replaceChildren(Object.assign(document.createElement("span"), { textContent: piece.text, dir: "auto" }));
  if (piece.picture) button.prepend(Object.assign(new Image(), { src: piece.picture, alt: "" }));
  if (piece.outline) button.prepend(outlineOf(piece.outline));
  const figure = piece.figure === "?" ? "?" : `${piece.figure} ${piece.unit}`;
  if (piece.figure) button.append(Object.assign(document.createElement("small"), { textContent: figure, dir: "auto" }));
}

/** Shrinks a name until it fits. If it never does, it may break anywhere, and the page scrolls. */
function fitWords() {
  const main = /** @type {HTMLElement} */ (stage.parentElement);
  const spans = [...main.querySelectorAll("button span")].map((each) => /** @type {HTMLElement} */ (each));
  const isTooWide = (/** @type {HTMLElement} */ span) => span.scrollWidth > span.clientWidth;
  for (const span of spans) span.style.fontSize = span.style.overflowWrap = "";
  for (let size = 24; size >= SMALLEST_PX; size--) {
    const isTooHigh = main.scrollHeight > main.clientHeight + 1;
    const large = spans.filter((span) => parseFloat(getComputedStyle(span).fontSize) > size);
    for (const span of large.filter((each) => isTooHigh || isTooWide(each))) span.style.fontSize = `${size}px`;
  }
  for (const span of spans.filter(isTooWide)) span.style.overflowWrap = "anywhere";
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
  if (id === "again" && !socket) connect();
  else if (id === "other") {
    hangUp();
    connect();
  } else if (id && (id !== "circle" || event.timeStamp - landedAt > 2000)) tap(id, event);
});
stage.addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("resize", fitWords);
form.addEventListener("change", showPortrait);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send({ type: "join", code: codeField.value, name: nameField.value, avatar: chosenAvatar() });
});

codeField.value = (new URLSearchParams(location.search).get("code") ?? "").slice(0, 4);
if (codeField.value) codeField.remove();
fillForm();
connect();
