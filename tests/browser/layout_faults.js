// What does not fit on a page as it is without scripts, with every fold open. The page is put back.
// biome-ignore lint/correctness/noUnusedVariables: called by test_site.py
function layoutFaults() {
  const root = document.documentElement;
  const folds = document.querySelectorAll("details:not([open])");
  const widgets = [...document.querySelectorAll("[data-widget][data-state=ready]")];
  const strip = (isStripped) => {
    root.classList.replace(...(isStripped ? ["js", "no-js"] : ["no-js", "js"]));
    for (const fold of folds) fold.open = isStripped;
    for (const widget of widgets) widget.dataset.state = isStripped ? "" : "ready";
  };
  strip(true);
  const faults = [...hiddenStandIns(), ...figureFaults(), ...overflows()];
  strip(false);
  return faults;
}

function hiddenStandIns() {
  const shows = (figure) =>
    [...figure.querySelectorAll(".nl-panels svg")].some((svg) => svg.checkVisibility());
  const figures = [...document.querySelectorAll("[data-widget]")];
  return figures.filter((figure) => !shows(figure)).map(({ id }) => `${id}: no stand-in shows`);
}

function overflows() {
  return [...document.querySelectorAll("html, .katex-display, .nl-table")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.scrollWidth} px: ${box.textContent.trim().slice(0, 60)}`);
}

// Labels that overlap, stick out or are too small to read.
function figureFaults() {
  const faults = [];
  for (const svg of document.querySelectorAll("svg.nl-svg")) {
    const frame = svg.getBoundingClientRect();
    if (frame.width === 0) continue;
    const scale = frame.width / svg.viewBox.baseVal.width;
    const name = svg.closest("[id]").id;
    const labels = [...svg.querySelectorAll("text")].map((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      const size = Number.parseFloat(getComputedStyle(text).fontSize) * scale;
      const { b, c } = text.getCTM();
      // A line's box is taller than its letters.
      const [dx, dy] = b === 0 ? [0.5, 0.32 * size] : [0.32 * size, 0.5];
      const isSlanted = b !== 0 && Math.abs(Math.abs(c) - scale) > 0.01;
      const box = { left: left + dx, right: right - dx, top: top + dy, bottom: bottom - dy };
      return { words: text.textContent, size, isSlanted, ...box };
    });
    labels.forEach((a, index) => {
      if (a.size < 9.5) faults.push(`${name}: "${a.words}" is tiny`);
      if (a.left < frame.left || a.right > frame.right) faults.push(`${name}: "${a.words}" is cut`);
      if (a.top < frame.top || a.bottom > frame.bottom) faults.push(`${name}: "${a.words}" is cut`);
      for (const b of labels.slice(0, index)) {
        const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        if (meet && !a.isSlanted && !b.isSlanted) {
          faults.push(`${name}: "${a.words}" overlaps "${b.words}"`);
        }
      }
    });
  }
  return faults;
}
