// What the page is given. The scripts are joined into one module, in the order that page.rs lists.
/* exported data, sides, flood, spotName, spotCount */

/**
 * @typedef {{labels: string[], edges: [number, number, number | null][], directed: boolean}} Graph
 * @typedef {{labels: string[], children: (number | null)[][]}} Tree
 * @typedef {{width: number, cells: string, labels: string[]}} Grid
 * @typedef {{space: {Graph?: Graph, Tree?: Tree, Grid?: Grid}, starts: number[], goals: number[]}} Scene
 * @typedef {{path: number[], groups: [string, number[]][], blame: number[]}} Marks
 * @typedef {[number, number]} Point
 *
 * These three mirror `kata_report::Replay`, which explains them.
 * @typedef {{number: number, file: number, line: number, call: number, outcome: string, values: number[],
 *   changed: number[], drawn: number[], is_turn: boolean, spot: number | null, wave: number}} Step
 * @typedef {{name: string, text: string, fresh: {start: number, end: number},
 *   layer: {Table?: [number, string][], List?: number[]} | null}} Value
 * @typedef {{files: {name: string, text: string}[], steps: Step[], values: Value[], focus: number, headline: string,
 *   calls: {text: string, caller: number | null, depth: number}[], wave: string, marks_repeats: boolean}} Replay
 *
 * @typedef {{title: string, explanation: [string, string][], marks: Marks, showsFlood: boolean}} Told
 * @typedef {Told & {replay: Replay, wave: number[], step: number, variable: string | undefined}} Side
 *   One run, and where its playhead is.
 * @typedef {{exercise: string, input: string, verdict: string, details: [string, string][], scene: Scene,
 *   omitsEdges: boolean, flood: string, sides: Told[]}} Data
 *
 * @typedef {object} Moment What to draw of one step.
 * @property {Map<number, {text: string, fill: string}>} tags
 * @property {number} wave How much of the wave shows.
 * @property {number | null} front
 * @property {number[]} path
 * @property {number[]} blame
 *
 * @typedef {object} View A drawing of one side.
 * @property {HTMLElement} stage
 * @property {(moment: Moment) => void} show
 * @property {(spot: number) => Point} share Where a spot is, as shares of the stage's sides.
 */

const given = [...document.querySelectorAll("script[type='application/json']")].map((script) => JSON.parse(script.textContent));

/** @type {Data} */
const data = given[0];
const labels = (data.scene.space.Graph ?? data.scene.space.Tree)?.labels ?? [];
const spotCount = data.scene.space.Grid?.cells.length ?? labels.length;
const flood = readSpots(data.flood);

/** @type {Side[]} */
const sides = data.sides.map((told, index) => {
  /** @type {Replay} */
  const replay = given[index + 1];
  const variable = replay.values[replay.steps[replay.focus].changed[0]]?.name;
  return { ...told, replay, wave: readSpots(replay.wave), step: replay.focus, variable };
});

/** @param {number} spot */
function spotName(spot) {
  const grid = data.scene.space.Grid;
  return grid ? `(${spot % grid.width},${Math.floor(spot / grid.width)})` : labels[spot];
}

/**
 * Reads the format of `kata_report::Spots`.
 * @param {string} text
 */
function readSpots(text) {
  const [smallA, capitalA] = [97, 65];
  const spots = [];
  let [spot, place] = [0, 1];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= smallA) {
      [spot, place] = [spot + (code - smallA) * place, place * 26];
    } else {
      spots.push(spot + (code - capitalA) * place);
      [spot, place] = [0, 1];
    }
  }
  return spots;
}
