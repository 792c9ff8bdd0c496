// Chooses the size of a cell, and so how many columns and rows the window has.

const WANTED_GRID = { columns: 80, rows: 24 };
const LEAST_GRID = { columns: 40, rows: 12 };
// These are widths of a cell in CSS pixels. A cell is twice as tall as it is wide.
const NARROWEST_READABLE_CELL = 7;
const CELL_ON_A_PHONE = 8;
const WIDEST_CELL = 16;
// The usual width of a letter in a monospaced font, as a share of the font's size.
const LETTER_WIDTH = 0.602;

const stage = document.getElementById("stage");
const screenElement = document.getElementById("screen");
const grid = { columns: 0, rows: 0, cellWidth: 1, cellHeight: 1 };

// How far the player has zoomed since the page opened. Without this, fitting the screen would undo their zoom.
let zoom = 1;
let lastView = { ratio: devicePixelRatio, width: innerWidth };

// A zoom changes the pixel ratio but not the width in real pixels. A move to another monitor changes both.
function followZoom() {
  const change = devicePixelRatio / lastView.ratio;
  if (Math.abs(innerWidth * change / lastView.width - 1) < 0.02) zoom *= change;
  lastView = { ratio: devicePixelRatio, width: innerWidth };
}

function fitScreen() {
  followZoom();
  // On an iPad the keyboard covers the page instead of shrinking it.
  const isCovered = visualViewport.scale === 1 && visualViewport.height < innerHeight - 1;
  document.body.style.height = isCovered ? `${visualViewport.height}px` : "";

  const room = stage.getBoundingClientRect();
  const widthFor = ({ columns, rows }) => Math.min(room.width / columns, room.height / rows / 2);
  const fitting = widthFor(WANTED_GRID) * zoom;
  // A window that cannot have all the columns is better off with fewer and larger ones.
  const isNarrow = room.width < WANTED_GRID.columns * NARROWEST_READABLE_CELL;
  const narrowest = isNarrow ? CELL_ON_A_PHONE : NARROWEST_READABLE_CELL;
  const wanted = Math.min(Math.max(fitting, narrowest), WIDEST_CELL, widthFor(LEAST_GRID));
  // Every edge falls between two of the device's own pixels, so that there are no seams.
  const inWholePixels = (length) => Math.floor(length * devicePixelRatio + 0.001) / devicePixelRatio;
  // A multiple of four CSS pixels is also a whole number of the device's, at all the usual ratios.
  const margin = (spare) => inWholePixels(4 * Math.floor(Math.max(spare, 0) / 8));
  const pixel = 1 / devicePixelRatio;
  const width = Math.max(Number.isInteger(devicePixelRatio) ? Math.floor(wanted) : inWholePixels(wanted), pixel);
  const height = 2 * width;
  const line = Math.max(inWholePixels(width / 8), pixel);

  grid.cellWidth = width;
  grid.cellHeight = height;
  grid.columns = Math.floor(room.width / width + 0.001);
  grid.rows = Math.floor(room.height / height + 0.001);
  const lengths = {
    "--width": width,
    "--height": height,
    "--line": line,
    "--middle-x": inWholePixels((width - line) / 2),
    "--middle-y": inWholePixels((height - line) / 2),
    "font-size": width / LETTER_WIDTH,
    left: margin(room.width - grid.columns * width),
    top: margin(room.height - grid.rows * height),
    // ratzilla divides these by the size of a cell. The extra half keeps rounding from losing a column or a row.
    width: (grid.columns + 0.5) * width,
    height: (grid.rows + 0.5) * height,
  };
  for (const [name, length] of Object.entries(lengths)) screenElement.style.setProperty(name, `${length}px`);
}

// The column and the row under a pointer, or null if it is outside the screen.
function cellAt({ clientX, clientY }) {
  const { left, top } = screenElement.getBoundingClientRect();
  const column = Math.floor((clientX - left) / grid.cellWidth);
  const row = Math.floor((clientY - top) / grid.cellHeight);
  return column >= 0 && column < grid.columns && row >= 0 && row < grid.rows ? [column, row] : null;
}
