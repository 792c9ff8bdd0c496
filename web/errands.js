// What the app cannot do by itself: showing an address, downloading a file, and reading one.

const shareDialog = document.getElementById("share");
const sharedText = document.getElementById("shared-text");
const copyButton = document.getElementById("copy");
const fileInput = document.getElementById("file");

// This is more than any file may have, so the app can still say that a file is too large.
const MOST_BYTES_READ = 2 * 1024 * 1024;

let argumentsShown = argumentsInAddress();

function runErrand(errand) {
  if (errand.kind === "share") share(errand);
  if (errand.kind === "download") download(errand);
  if (errand.kind === "openFile") fileInput.click();
}

// What would follow `arcade` in a terminal. Text that is not validly encoded is left for the app to refuse.
function argumentsInAddress() {
  const encoded = location.hash.slice(1);
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}

function addressOf(args) {
  // Commas are left readable. A quote or a bracket is encoded, because a chat program would end the address there.
  const encoded = encodeURIComponent(args).replaceAll("%2C", ",")
    .replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  const page = location.href.split("#")[0];
  return args ? `${page}#${encoded}` : page;
}

function updateAddress(args) {
  if (args === argumentsShown) return;
  argumentsShown = args;
  history.replaceState(null, "", addressOf(args));
}

function share(link) {
  const address = addressOf(link.arguments);
  sharedText.textContent = link.text ? `${link.text}\n${address}` : address;
  copyButton.textContent = "Copy";
  shareDialog.showModal();
  copyButton.focus();
}

async function copySharedText() {
  getSelection().selectAllChildren(sharedText);
  try {
    await navigator.clipboard.writeText(sharedText.textContent);
    copyButton.textContent = "Copied";
  } catch {
    copyButton.textContent = "Selected: now copy it";
  }
}

function download({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
}

async function openFile(file) {
  if (!file) return;
  // A folder cannot be read. It is passed on as an empty file, which the app refuses by name.
  const bytes = await file.slice(0, MOST_BYTES_READ).arrayBuffer().catch(() => []);
  act((arcade) => arcade.openFile(file.name, new Uint8Array(bytes)));
}

function listenForErrands() {
  copyButton.addEventListener("click", copySharedText);
  shareDialog.addEventListener("close", () => getSelection().removeAllRanges());
  fileInput.addEventListener("change", () => {
    openFile(fileInput.files[0]);
    // Otherwise the same file could not be chosen twice.
    fileInput.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer.files[0]);
  });
}
