// Builds elements. Text only ever enters the page as text.
/* exported byId, html, svg, makeStage, groupColour, groupLetter, waveColour, arrowhead, number, prose */

/** Okabe and Ito's colours, lightened to carry dark text. A lone group must not look like the wave. */
const GROUP_COLOURS = ["#f2b33d", "#7cc4ee", "#5cc9a7", "#dfa0c3", "#f5ec7a", "#b9bfc9"];

/** @param {number} index */
const groupColour = (index) => GROUP_COLOURS[index % GROUP_COLOURS.length];

/** @param {number} index */
const groupLetter = (index) => String.fromCharCode(97 + (index % 26));

/** @param {number} share How far through the trace, from 0 to 1. */
const waveColour = (share) => `color-mix(in srgb, var(--late) ${100 * share}%, var(--early))`;

/** @param {number} value */
const number = (value) => value.toLocaleString("en-GB");

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Text in which backticks mark code.
 * @param {string} text
 */
const prose = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? html("code", "", part) : part));

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A box of a drawing's shape, which is never wider than `natural` pixels until it is zoomed.
 * @param {Point} size
 * @param {number} natural
 * @param {Element[]} sheets
 */
function makeStage([width, height], natural, ...sheets) {
  const stage = html("div", "stage", ...sheets);
  stage.style.setProperty("--ratio", String(width / height));
  stage.style.setProperty("--natural", `${natural}px`);
  return stage;
}

/**
 * The corners of an arrowhead at `tip` that points away from `from`.
 * @param {Point} from
 * @param {Point} tip
 * @param {number} length
 */
function arrowhead(from, tip, length) {
  const angle = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
  const barbs = [angle - 0.42, angle + 0.42];
  return [tip, ...barbs.map((turn) => [tip[0] + length * Math.cos(turn), tip[1] + length * Math.sin(turn)])].join(" ");
}
