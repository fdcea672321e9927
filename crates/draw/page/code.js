// The source, the calls and the variables of a step.
/* exported showCode, showVariables */

const MOST_CALLS = 8;
/** Of a variable's text, around what is new. */
const MOST_LETTERS = 240;

/** @type {string | undefined} */
let shownSource;

/** @param {Side} side */
function showCode({ replay: { files, steps, calls, focus }, step: now }) {
  const [step, list] = [steps[now], byId("source")];
  const file = files.at(step.file);
  const text = file?.text ?? "The source is hidden until you pass.\nTo see it now, add --reference to the command.";
  if (text !== shownSource) list.replaceChildren(...text.trimEnd().split(/\r?\n/).map((line) => html("li", "", line || " ")));
  shownSource = text;
  for (const line of list.querySelectorAll(".now, .focus")) line.className = "";
  const line = /** @type {HTMLElement | undefined} */ (file && list.children[step.line - 1]);
  if (line) {
    if (steps[focus].file === step.file) list.children[steps[focus].line - 1].classList.add("focus");
    line.classList.add("now");
    line.dataset.outcome = step.outcome && `  ◂ ${step.outcome.slice(0, MOST_LETTERS)}`;
    const below = line.offsetTop - list.scrollTop;
    if (below < 0 || below > list.clientHeight - 3 * line.offsetHeight) list.scrollTop = line.offsetTop - list.clientHeight / 2;
  }

  const stack = [calls[step.call]];
  for (let caller = stack[0].caller; caller !== null && stack.length < MOST_CALLS; caller = calls[caller].caller) stack.push(calls[caller]);
  const hidden = stack[stack.length - 1].depth - 1;
  const texts = [...stack.map((call) => call.text), ...(hidden > 0 ? [`${number(hidden)} more`] : [])];
  byId("calls").textContent = (files.length > 1 ? `${file?.name.split("/").at(-1)}: ` : "") + texts.join(" ‹ ");
}

/**
 * @param {Side} side
 * @param {(name: string) => void} follow
 */
function showVariables({ replay: { steps, values }, step: now, variable }, follow) {
  const rows = steps[now].values.map((index) => {
    const [{ name, text, fresh }, isChanged] = [values[index], steps[now].changed.includes(index)];
    const letters = [...text];
    const first = isChanged ? Math.max(0, Math.min(fresh.start - MOST_LETTERS / 2, letters.length - MOST_LETTERS)) : 0;
    const last = first + MOST_LETTERS;
    const cuts = [first, Math.min(fresh.start, last), Math.min(fresh.end, last), last];
    const [before, middle, after] = [0, 1, 2].map((part) => letters.slice(cuts[part], cuts[part + 1]).join(""));
    const parts = [first > 0 ? "…" : "", before, isChanged ? html("mark", "", middle) : middle, after, last < letters.length ? "…" : ""];
    const row = html("button", isChanged ? "changed" : "", html("b", "", name), html("span", "", ...parts));
    row.setAttribute("aria-pressed", String(name === variable));
    row.addEventListener("click", () => follow(name));
    return row;
  });
  const list = byId("variables");
  list.replaceChildren(...rows);
  const changed = rows.findLast((row) => row.className);
  if (changed) list.scrollTop = changed.offsetTop - list.offsetTop + changed.offsetHeight + 8 - list.clientHeight;
}
