// A grid, or a graph too large for a diagram, as a pixel for each spot under a sheet of marks.
/* exported planRaster, rasterView */

/** Browsers refuse much larger canvases, so past this several cells share a pixel. */
const LONGEST_SIDE = 4096;
const MOST_PINS = 100;
const SHADES = 64;

/**
 * @typedef {object} Raster
 * @property {Point} pixels Across and down.
 * @property {Int32Array} pixelOf Each spot's pixel.
 * @property {Point} size Of the sheet of marks. A thin grid is stretched.
 * @property {string} note What the picture leaves out.
 */

/** @returns {Raster} */
function planRaster() {
  const grid = data.scene.space.Grid;
  const pixelOf = new Int32Array(spotCount);
  const { pixels, note } = grid ? placeCells(grid, pixelOf) : placeNodes(pixelOf);
  const least = Math.max(...pixels) / 40;
  return { pixels, pixelOf, note, size: [Math.max(pixels[0], least), Math.max(pixels[1], least)] };
}

/**
 * @param {Grid} grid
 * @param {Int32Array} pixelOf
 * @returns {{pixels: Point, note: string}}
 */
function placeCells({ width }, pixelOf) {
  const height = spotCount / width;
  const [across, down] = [width, height].map((length) => Math.ceil(length / LONGEST_SIDE));
  const columns = Math.ceil(width / across);
  for (let spot = 0; spot < spotCount; spot++) {
    pixelOf[spot] = Math.floor(spot / width / down) * columns + Math.floor((spot % width) / across);
  }
  const note = across * down > 1 ? `Scaled: a dot stands for ${across}×${down} cells` : "";
  return { pixels: [columns, Math.ceil(height / down)], note };
}

/**
 * @param {Int32Array} pixelOf
 * @returns {{pixels: Point, note: string}}
 */
function placeNodes(pixelOf) {
  const columns = Math.ceil(Math.sqrt(2 * spotCount));
  flood.forEach((node, place) => (pixelOf[node] = place));
  const note = "Too large to draw with edges: each node is a square, nearest the start first";
  return { pixels: [columns, Math.ceil(spotCount / columns)], note };
}

/**
 * CSS colours, in the present theme, as canvas pixels.
 * @param {string[]} colours
 */
function toPixels(colours) {
  const probe = document.body.appendChild(html("i", ""));
  const canvas = Object.assign(html("canvas", ""), { width: colours.length, height: 1 });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  colours.forEach((colour, index) => {
    probe.style.color = colour;
    context.fillStyle = getComputedStyle(probe).color;
    context.fillRect(index, 0, 1, 1);
  });
  probe.remove();
  return new Uint32Array(context.getImageData(0, 0, colours.length, 1).data.buffer);
}

/**
 * A small text at shares of the stage's sides.
 * @param {string} className
 * @param {string} text
 * @param {(number | string)[]} place A share, or a CSS length.
 */
function placed(className, text, place) {
  const element = html("i", className, text);
  [element.style.left, element.style.top] = place.map((at) => (typeof at === "number" ? `${100 * at}%` : at));
  return element;
}

/**
 * The numbers of some columns and rows.
 * @param {Grid} grid
 */
function axes({ width }) {
  return [width, spotCount / width].flatMap((length, axis) => {
    const least = Math.max(width, spotCount / width) / (length > 99 ? 6 : 12);
    const size = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
    const interval = [1, 2, 5, 10].map((times) => times * size).find((it) => it >= least) ?? 1;
    return Array.from({ length: Math.ceil(length / interval) }, (_, index) => {
      const share = (index * interval + 0.5) / length;
      return placed("axis", String(index * interval), axis === 0 ? [share, "-9px"] : ["-12px", share]);
    });
  });
}

/**
 * Each cell's own text and its tag, with the grid's lines.
 * @param {Raster} raster
 * @param {(spot: number) => Point} middle
 * @param {Moment["tags"]} tags
 * @param {(spot: number) => boolean} isFilled
 */
function lettering({ size: [width, height], pixels }, middle, tags, isFilled) {
  const grid = data.scene.space.Grid;
  const [columns, rows] = pixels.map((length) => Array.from({ length }, (_, at) => at / length));
  const d = [...columns.map((at) => `M${at * width} 0V${height}`), ...rows.map((at) => `M0 ${at * height}H${width}`)].join("");
  const letters = [...(grid?.cells ?? "")].flatMap((cell, spot) => {
    const texts = [grid?.labels[spot] ?? cell.replace(/[.#]/, ""), tags.get(spot)?.text ?? ""].filter(Boolean);
    const [x, y] = middle(spot);
    return texts.map((text, line) => {
      const size = Math.min(0.45 / texts.length ** 0.4, 1.6 / text.length);
      const attributes = { x, y: y + 0.4 * (line - (texts.length - 1) / 2), "font-size": size };
      return svg("text", { ...attributes, class: isFilled(spot) ? "letter on-colour" : "letter" }, text);
    });
  });
  return [svg("path", { d, stroke: "#8884", "stroke-width": 0.04 }), ...letters];
}

/**
 * @param {Raster} raster
 * @param {Side} side
 * @returns {View}
 */
function rasterView(raster, { wave, replay, showsFlood }) {
  const { pixels, pixelOf, size } = raster;
  const [grid, isSmall] = [data.scene.space.Grid, spotCount <= MOST_TAGGED];
  const canvas = html("canvas", "");
  [canvas.width, canvas.height] = pixels;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const image = context.createImageData(...pixels);
  const dots = new Uint32Array(image.data.buffer);
  const sheet = svg("svg", { viewBox: `0 0 ${size.join(" ")}`, role: "img", "aria-label": data.input });
  const pins = html("div", "");
  const stage = makeStage(size, 64 * size[0], canvas, sheet, pins, ...(grid ? axes(grid) : []));
  stage.style.setProperty("--cell", `${100 / size[0]}%`);
  stage.addEventListener("pointermove", ({ clientX, clientY }) => {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    const spot = pixelOf.indexOf(Math.floor(y * pixels[1]) * pixels[0] + Math.floor(x * pixels[0]));
    stage.title = spot < 0 ? "" : spotName(spot);
  });

  /**
   * @param {number} spot
   * @param {number} inset How far into the cell.
   * @returns {Point}
   */
  const share = (spot, inset = 0.5) => [((pixelOf[spot] % pixels[0]) + inset) / pixels[0], (Math.floor(pixelOf[spot] / pixels[0]) + inset) / pixels[1]];
  /** @type {(spot: number) => Point} */
  const middle = (spot) => [share(spot)[0] * size[0], share(spot)[1] * size[1]];
  /** @type {(spots: number[], className: string, letter: string, inset: number) => HTMLElement[]} */
  const pin = (spots, className, letter, inset) =>
    spots.filter((spot) => spot < spotCount).slice(0, MOST_PINS).map((spot) => placed(className, letter, share(spot, isSmall ? inset : 0.5)));

  /** @param {Moment} moment */
  const show = ({ tags, wave: taken, front, path, blame }) => {
    const fills = [...new Set([...tags.values()].map((tag) => tag.fill))];
    const shades = Array.from({ length: SHADES }, (_, shade) => waveColour(shade / (SHADES - 1)));
    const palette = toPixels([...shades, ...["open", "wall", "flood", "repeat"].map((name) => `var(--${name})`), ...fills]);
    const [open, wall, flooded, repeat, ...filled] = palette.subarray(SHADES);
    for (let spot = 0; spot < spotCount; spot++) dots[pixelOf[spot]] = grid?.cells[spot] === "#" ? wall : open;
    for (const spot of showsFlood ? flood : []) dots[pixelOf[spot]] = flooded;
    const seen = new Uint8Array(spotCount);
    for (let index = 0; index < taken; index++) {
      const spot = wave[index];
      if (!seen[spot]) dots[pixelOf[spot]] = palette[Math.floor((SHADES * index) / wave.length)];
      else if (replay.marks_repeats) dots[pixelOf[spot]] = repeat;
      seen[spot] = 1;
    }
    for (const [spot, { fill }] of tags) dots[pixelOf[spot]] = filled[fills.indexOf(fill)];
    context.putImageData(image, 0, 0);

    // The line breaks at spots that do not exist.
    const d = path.map((spot, index) => (spot < spotCount ? `${path[index - 1] < spotCount ? "L" : "M"}${middle(spot)}` : ""));
    const letters = isSmall ? lettering(raster, middle, tags, (spot) => tags.has(spot) || seen[spot] > 0) : [];
    sheet.replaceChildren(svg("path", { class: "route", d: grid ? d.join("") : "" }), ...letters);
    const ends = [...pin(data.scene.goals, "pin", "E", 0.16), ...pin(data.scene.starts, "pin", "S", 0.16)];
    pins.replaceChildren(...pin(front === null ? [] : [front], "pin front", "", 0.5), ...ends, ...pin(blame, "pin blamed", "!", 0.84));
  };
  return { stage, show, share };
}
