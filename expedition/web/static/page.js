// Puts what the server draws on the page, and sends back what is pressed. It knows no rule.

import { Line } from "./line.js";

const $ = (selector) => document.querySelector(selector);
const [story, desk, composer, words] = ["#story", "#desk", "#composer", "#words"].map($);
const SLIP = 350; // milliseconds in which a second tap is taken for part of the first
const REPORT_EVERY = 500;

// What the browser keeps for this address: the ticket, and words that have not been sent.

const KEY = `expedition ${location.pathname}`;
let kept = {};

function recall() {
  try {
    kept = JSON.parse(localStorage.getItem(KEY)) ?? kept;
  } catch {} // with storage forbidden, it lasts as long as the page
}

function keep(changes) {
  Object.assign(kept, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {}
}

// Talking to the server

let link = "";
let report = null;

const line = new Line({
  opened() {
    recall();
    link = location.hash.slice(1) || link;
    history.replaceState(null, "", location.pathname);
    send({ do: "hello", ticket: kept.ticket ?? "", words: link });
  },
  heard: show,
  dropped(reason) {
    if (reason || !$("#line").textContent) $("#line").textContent = `${reason || "The line is down."} Trying again…`;
    clock.rate = 0;
  },
});

function send(message) {
  const sees = seesTheChoices() && !document.hidden && !$("dialog[open]");
  line.send({ ...message, sees, writing: !composer.hidden }, message.do !== "here");
}

function touched() {
  report ??= setTimeout(() => {
    report = null;
    send({ do: "here" });
  }, REPORT_EVERY);
}

// Drawing a frame

const drawn = {};
let told = [];
let askedAt = 0;
let following = true; // the reader has got to the end, so the page may move on

function show(frame) {
  if (frame.elsewhere) {
    line.close();
    return $("#elsewhere").showModal();
  }
  if (!frame.regions) return;
  link = $("#line").textContent = "";
  if ("say" in frame) $("#said").textContent = frame.say;
  if ("ticket" in frame) {
    keep({ ticket: frame.ticket, draft: null });
    $("#notes").close();
    $("#notes > div").replaceChildren();
    following = true;
  }
  if (frame.heard && kept.draft?.sent) keep({ draft: null });
  following ||= seesTheChoices();
  const isReturn = !told.length && !drawn.desk;
  const firstNew = tell(frame.from, frame.story);
  const changed = Object.keys(frame.regions).filter((id) => fill(id, frame.regions[id]));
  if (changed.includes("desk") || !kept.draft) mindTheWords();
  if (changed.includes("desk")) ask();
  if (following && (firstNew || changed.includes("desk"))) moveOn(isReturn ? null : firstNew);
  if (frame.notes) openNotes(frame.notes);
  if (frame.paper) download(frame.paper);
  setClock(frame);
  mindTheView();
}

// Keeps what is already there, so that nothing is read out twice. Returns the first that is new.
function tell(from, paragraphs) {
  const whole = [...told.slice(0, from), ...paragraphs];
  let same = 0;
  while (same < told.length && told[same] === whole[same]) same++;
  while (story.children.length > same) story.lastElementChild.remove();
  story.insertAdjacentHTML("beforeend", whole.slice(same).join(""));
  told = whole;
  return story.children[same];
}

function fill(id, html) {
  if (drawn[id] === html) return false;
  drawn[id] = html;
  $(`#${id}`).innerHTML = html.trim();
  return true;
}

function ask() {
  askedAt = performance.now();
  if (composer.hidden && !$("dialog[open]")) usual()?.focus({ preventScroll: true });
}

const usual = () => $("#desk [data-default]");

function moveOn(firstNew) {
  following = false;
  if (!told.length) return scrollTo({ top: 0, behavior: "instant" });
  if (firstNew) firstNew.scrollIntoView();
  else desk.scrollIntoView({ block: "nearest", behavior: "instant" });
}

const isReached = (element) => element.getBoundingClientRect().top < innerHeight - 30;
const seesTheChoices = () => isReached(composer.hidden ? ($(".choices") ?? usual() ?? $("#company")) : composer);

let saw = false;

function mindTheView() {
  const sees = seesTheChoices();
  $("#read-on").hidden = sees || !told.length;
  if (sees !== saw) touched();
  saw = sees;
}

const readOn = () => scrollBy({ top: innerHeight * 0.7 });

function openNotes(html) {
  $("#notes > div").innerHTML = html;
  if (!$("#notes").open) $("#notes").showModal();
  $("#notes [aria-pressed=true]")?.focus();
  touched();
}

function download(html) {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: "expedition.html" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

// The player's own words. They stay here, whatever becomes of the line, until they are heard.

const asked = () => desk.querySelector("[data-id]")?.dataset ?? {};

function compose(pen) {
  const { write: pick, asks, opening, ready, lead } = pen.dataset;
  const begun = kept.draft?.text || asked().draft || (opening && `${opening} `);
  keep({ draft: { id: asked().id, pick, text: kept.draft?.text ?? "" } });
  composer.querySelector("label").textContent = lead ? `${asks} ${lead}…` : asks;
  Object.assign(words, { value: begun, placeholder: ready });
  setWriting(true);
  words.focus();
  words.setSelectionRange(begun.length, begun.length);
}

function setWriting(writing) {
  if (composer.hidden === writing) touched();
  composer.hidden = !writing;
  $("#cancel").hidden = "writing" in asked();
  desk.classList.toggle("writing", writing);
}

function mindTheWords() {
  const draft = kept.draft;
  const stands = draft && draft.id === asked().id;
  // The line may have dropped after they were heard, and before the server could say so.
  if (draft?.sent && !stands && story.textContent.includes(draft.text.trim())) keep({ draft: null });
  if (stands && !composer.hidden) return;
  const pick = stands ? draft.pick : "writing" in asked() ? 0 : null;
  const pen = desk.querySelector(`[data-write="${pick}"]`);
  if (pen) return compose(pen);
  setWriting(false);
  words.value = "";
}

function stopWriting() {
  const pen = desk.querySelector(`[data-write="${kept.draft.pick}"]`);
  keep({ draft: { ...kept.draft, id: null, sent: false } });
  setWriting(false);
  pen.focus();
}

words.oninput = () => keep({ draft: { ...kept.draft, text: words.value, sent: false } });
$("#cancel").onclick = stopWriting;
words.onkeydown = (event) => {
  if (event.isComposing) return;
  if (event.key === "Escape" && !$("#cancel").hidden) stopWriting();
  if (event.key === "Enter") {
    event.preventDefault();
    if (!event.repeat) composer.requestSubmit();
  }
};
composer.onsubmit = (event) => {
  event.preventDefault();
  const { id, pick, text } = kept.draft;
  keep({ draft: { ...kept.draft, sent: true } });
  act({ do: "answer", id, pick, words: text || asked().draft || "" });
};

// Time, counted down between frames. Only the server acts on it.

let clock = {};

function setClock({ sand, rate, chance, clears }) {
  clock = { sand, rate, chance, clears, at: performance.now() };
  if (clears == null) $("#still").close();
  else if (!$("#still").open) $("#still").showModal();
  tick();
}

function tick() {
  const passed = (performance.now() - clock.at) / 1000;
  const [glass, chance] = [$(".hourglass"), $(".chance")];
  if (glass) {
    const left = Math.max(0, (clock.sand ?? glass.dataset.sand) - passed * (clock.rate ?? 0));
    glass.style.setProperty("--left", left / glass.dataset.full);
    glass.classList.toggle("running", clock.rate > 0);
    glass.querySelector("span").textContent = `${Math.ceil(left)}s`;
  }
  if (chance && !(chance.hidden = clock.chance == null)) {
    chance.textContent = `The tale goes on in ${Math.max(0, Math.ceil(clock.chance - passed))}s`;
  }
  if (clock.clears != null) $("#still span").textContent = Math.max(0, Math.ceil(clock.clears - passed));
}

// What the player does

function act(message) {
  $("#said").textContent = "";
  following = true;
  send(message);
}

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button || (desk.contains(button) && performance.now() - askedAt < SLIP)) return;
  if (button.dataset.write) compose(button);
  else if (button.dataset.do) act({ ...button.dataset, id: asked().id });
});
addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.do) return;
  event.preventDefault();
  act({ do: form.dataset.do, words: form.elements.words.value });
});
desk.addEventListener("change", ({ target }) => {
  if (target.name !== "die") return;
  for (const ways of desk.querySelectorAll("[data-face]")) ways.hidden = ways.dataset.face !== target.value;
  usual().removeAttribute("data-default");
  $("[data-face]:not([hidden]) button").toggleAttribute("data-default");
  if (!composer.hidden) stopWriting();
});
desk.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  // Neither a held key nor a choice that is still out of sight may answer.
  if (event.repeat || !isReached(event.target)) event.preventDefault();
  if (!isReached(event.target)) readOn();
  else if (event.key === "Enter" && event.target.name === "die") usual()?.click();
});
$("#read-on").onclick = readOn;
$("#notes").onclose = () => {
  touched();
  if (document.activeElement === document.body) usual()?.focus({ preventScroll: true });
};
$("#elsewhere").onclose = () => line.open();
for (const kind of ["pointerdown", "keydown", "input", "wheel"]) addEventListener(kind, touched, { passive: true });
for (const kind of ["scroll", "resize"]) addEventListener(kind, mindTheView);
addEventListener("hashchange", () => line.open());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) send({ do: "here" });
  else if (!$("#elsewhere").open) line.open();
});

setInterval(tick, 250);
line.open();
