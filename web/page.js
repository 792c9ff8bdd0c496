// Starts the app, and draws after each event. Nothing runs between events unless the app has asked to be woken.

const CRASHED = "Something went wrong, and the arcade has stopped. Reload the page to go on from what was last saved.";

let runningArcade = null;
let startedAt = 0;
let wakeTimer = 0;
let isJobDue = false;

// Calls `deliver` with the app, shows the result, and returns what `deliver` did.
function act(deliver) {
  const arcade = runningArcade;
  if (!arcade) return undefined;
  let result;
  let report;
  try {
    arcade.setTime(performance.now() - startedAt);
    result = deliver(arcade);
    report = JSON.parse(arcade.draw());
  } catch (error) {
    stop(error);
    return undefined;
  }
  follow(report);
  return result;
}

// After a panic, the app's memory cannot be trusted.
function stop(error) {
  runningArcade = null;
  console.error(error);
  showFailure(CRASHED);
}

function follow(report) {
  clearTimeout(wakeTimer);
  if (report.wakeIn !== null) wakeTimer = setTimeout(() => act((arcade) => arcade.tick()), Math.ceil(report.wakeIn));
  if (report.hasJob && !isJobDue) {
    isJobDue = true;
    // The job waits until this frame is on screen.
    requestAnimationFrame(() => setTimeout(runJob));
  }
  document.documentElement.style.background = report.background;
  updateInput(report);
  updateAddress(report.arguments);
  report.errands.forEach(runErrand);
}

function runJob() {
  isJobDue = false;
  act((arcade) => arcade.runJob());
}

function resize() {
  fitScreen();
  act((arcade) => arcade.resize());
}

async function unpackModule() {
  const text = atob(document.getElementById("module").textContent);
  const compressed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) compressed[index] = text.charCodeAt(index);
  const stream = new Blob([compressed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

// Resolves once no other tab has the lock on the saved data. This tab then keeps it until it closes.
// A page on a plain http host is given no locks, and there every tab writes for itself.
function takeLock() {
  const forEver = new Promise(() => {});
  return new Promise((resolve) => {
    const keep = () => {
      resolve();
      return forEver;
    };
    if (navigator.locks) navigator.locks.request("arcade", keep).catch(resolve);
    else resolve();
  });
}

async function start() {
  const lock = takeLock();
  try {
    await wasm_bindgen({ module_or_path: await unpackModule() });
  } catch (error) {
    console.error(error);
    showFailure(TOO_OLD);
    return;
  }
  lock.then(wasm_bindgen.grantLock);
  startedAt = performance.now();
  runningArcade = new wasm_bindgen.Arcade(argumentsShown);
  document.body.className = "started";
  listenToInput();
  listenForErrands();
  resize();

  // ratzilla blanks its screen at every resize of the window, so a new one is made even if the size is the same.
  addEventListener("resize", resize);
  visualViewport.addEventListener("resize", () => visualViewport.scale === 1 && resize());
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("visibilitychange", () => document.hidden && act((arcade) => arcade.hide()));
}

start().catch(stop);
