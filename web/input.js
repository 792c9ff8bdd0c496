// Passes on keys, typing, the mouse and touch. `act`, in page.js, gives an event to the app.

const pad = document.getElementById("pad");
const actions = document.getElementById("actions");
const typing = document.getElementById("typing");

// A tablet's keyboard may report Backspace only if there is something to delete.
const TYPING_PADDING = " ".repeat(64);
const DOUBLE_TAP_MS = 500;
const WHEEL_PIXELS_PER_KEY = 50;

let typedSoFar = "";
let isTyping = false;
let shownButtons = "";
let buttonsChangedAt = 0;

function press(name, hasShift = false, isRepeat = false) {
  return act((arcade) => arcade.key(name, hasShift, isRepeat));
}

// AltGr, and Option on a Mac, type characters. Any other use of these keys is left to the browser.
function isShortcut(event) {
  if (event.getModifierState("AltGraph")) return false;
  const isMacCharacter = event.altKey && /Mac|iP/.test(navigator.platform) && event.key.length === 1;
  return event.ctrlKey || event.metaKey || (event.altKey && !isMacCharacter);
}

function onKeyDown(event) {
  if (isShortcut(event) || event.isComposing || shareDialog.open) return;
  const isForAButton = event.target instanceof HTMLButtonElement && ["Enter", " ", "Tab"].includes(event.key);
  if (!isForAButton && press(event.key, event.shiftKey, event.repeat)) event.preventDefault();
}

// A tablet's keyboard, and any that composes characters, changes the hidden field instead of sending keys.
function onTyping() {
  const before = [...typedSoFar];
  const after = [...typing.value];
  typedSoFar = typing.value;
  let kept = 0;
  while (kept < before.length && before[kept] === after[kept]) kept += 1;
  for (const _ of before.slice(kept)) if (isTyping) press("Backspace");
  for (const character of after.slice(kept)) if (isTyping) press(character);
}

function beginTyping() {
  typing.value = TYPING_PADDING;
  typedSoFar = TYPING_PADDING;
  // A keyboard that has been put away comes back only for a new focus.
  typing.blur();
  typing.focus({ preventScroll: true });
  typing.setSelectionRange(TYPING_PADDING.length, TYPING_PADDING.length);
}

// Brings the hidden field and the buttons into line with what the app takes at the moment.
function updateInput(report) {
  if (report.isTyping !== isTyping) {
    isTyping = report.isTyping;
    if (isTyping) beginTyping();
    else typing.blur();
  }
  const wanted = JSON.stringify([isTyping, report.buttons]);
  if (pad.hidden || wanted === shownButtons) return;
  shownButtons = wanted;
  const buttons = report.buttons.map(([name, label]) => newButton(label, () => pressButton(name)));
  if (isTyping) buttons.unshift(newButton("type", beginTyping), newButton("rub out", () => press("Backspace")));
  actions.replaceChildren(...buttons);
  buttonsChangedAt = performance.now();
  actions.classList.toggle("has-more", actions.scrollWidth > actions.clientWidth);
}

function pressButton(name) {
  // The second tap of a double tap must not confirm what the first has asked about.
  if (name === "confirm" && performance.now() - buttonsChangedAt < DOUBLE_TAP_MS) return;
  act((arcade) => arcade.button(name));
}

function newButton(label, onClick) {
  const button = document.createElement("button");
  button.textContent = label;
  button.addEventListener("click", onClick);
  return button;
}

function listenToMouse() {
  let lastCell = "";
  screenElement.addEventListener("pointermove", (event) => {
    const cell = cellAt(event);
    if (event.pointerType === "touch" || !cell || String(cell) === lastCell) return;
    lastCell = String(cell);
    screenElement.classList.toggle("can-click", act((arcade) => arcade.hover(...cell)) === true);
  });
  // A second click would select a word. Dragging still selects text, and then is no click.
  screenElement.addEventListener("mousedown", (event) => event.detail > 1 && event.preventDefault());
  screenElement.addEventListener("click", (event) => {
    const cell = cellAt(event);
    if (!cell || getSelection().toString().length > 3) return;
    act((arcade) => arcade.click(...cell));
    if (isTyping) beginTyping();
  });

  let turned = 0;
  screenElement.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    turned += event.deltaY;
    if (Math.abs(turned) < WHEEL_PIXELS_PER_KEY) return;
    press(turned > 0 ? "ArrowDown" : "ArrowUp");
    turned = 0;
  }, { passive: true });
}

function listenToTouch() {
  pad.hidden = navigator.maxTouchPoints === 0 && !matchMedia("(any-pointer: coarse)").matches;
  // The buttons leave the focus where it is, so that a keyboard stays up.
  pad.addEventListener("mousedown", (event) => event.preventDefault());
  for (const button of pad.querySelectorAll("[data-key]")) {
    button.addEventListener("click", () => press(button.dataset.key));
  }

  // A swipe scrolls, unless the player has zoomed in and is moving about the page.
  let lastY = 0;
  screenElement.addEventListener("touchstart", (event) => { lastY = event.touches[0].clientY; }, { passive: true });
  screenElement.addEventListener("touchmove", (event) => {
    if (event.touches.length > 1 || visualViewport.scale > 1) return;
    event.preventDefault();
    const moved = event.touches[0].clientY - lastY;
    if (Math.abs(moved) < 2 * grid.cellHeight) return;
    lastY += moved;
    press(moved < 0 ? "ArrowDown" : "ArrowUp");
  }, { passive: false });
}

function listenToInput() {
  addEventListener("keydown", onKeyDown);
  typing.addEventListener("input", onTyping);
  addEventListener("paste", (event) => {
    event.preventDefault();
    act((arcade) => arcade.paste(event.clipboardData.getData("text")));
  });
  listenToMouse();
  listenToTouch();
}
