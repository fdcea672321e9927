// Fills the page and plays it. The controls drive one side at a time.

const MOST_IN_DIAGRAM = 300;
const PLAY_MILLISECONDS = 12_000;
const LONGEST_STEP_MILLISECONDS = 400;

const isRaster = data.scene.space.Grid !== undefined || data.omitsEdges || spotCount > MOST_IN_DIAGRAM;
const plan = isRaster ? planRaster() : planDiagram(data.scene);
const panels = sides.map((side, index) =>
  "graph" in plan
    ? makePanel(side, diagramView(plan, side), "", () => choose(index))
    : makePanel(side, rasterView(plan, side), plan.note, () => choose(index)),
);
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

let active = 0;
/** The pending animation frame, or 0 while paused. */
let animation = 0;

/** @param {number} wanted */
function showStep(wanted) {
  const side = sides[active];
  const { steps, focus } = side.replay;
  side.step = Math.min(Math.max(wanted, 0), steps.length - 1);
  panels[active].show();
  showCode(side);
  showVariables(side, (name) => {
    side.variable = name;
    showStep(side.step);
  });
  byId("slider").value = String(steps[side.step].number);
  byId("position").value = `step ${number(steps[side.step].number)} of ${number(steps[steps.length - 1].number)}`;
  byId("headline").classList.toggle("now", side.step === focus);
}

/** @param {number} wanted */
function pauseAt(wanted) {
  cancelAnimationFrame(animation);
  animation = 0;
  byId("play").textContent = "Play";
  showStep(wanted);
}

function togglePlay() {
  const side = sides[active];
  if (animation !== 0) return pauseAt(side.step);
  const { steps } = side.replay;
  const last = steps[steps.length - 1].number;
  const stepTime = Math.min(LONGEST_STEP_MILLISECONDS, PLAY_MILLISECONDS / last);
  let [place, then] = [steps[side.step].number % last, performance.now()];
  const advance = () => {
    const now = performance.now();
    [place, then] = [place + ((now - then) * Number(byId("speed").value)) / stepTime, now];
    if (place >= last) return pauseAt(steps.length);
    const due = stepNumbered(side.replay, Math.floor(place));
    if (due !== side.step) showStep(due);
    animation = requestAnimationFrame(advance);
  };
  byId("play").textContent = "Pause";
  advance();
}

/**
 * @param {string} id
 * @param {[string, string][]} rows
 * @param {(text: string) => (Node | string)[]} typeset
 */
function fillList(id, rows, typeset) {
  byId(id).replaceChildren(...rows.flatMap(([name, text]) => [html("dt", "", name), html("dd", name.toLowerCase(), ...typeset(text))]));
  byId(id).hidden = rows.length === 0;
}

/** @param {number} index */
function choose(index) {
  active = index;
  const { replay, explanation, step } = sides[index];
  const [last, focus] = [replay.steps.length - 1, replay.focus].map((at) => replay.steps[at].number);
  panels.forEach((panel, other) => panel.element.classList.toggle("active", other === index && sides.length > 1));
  byId("headline").replaceChildren(`Step ${number(focus)}: `, ...prose(replay.headline));
  fillList("findings", explanation, prose);
  byId("slider").max = String(last);
  byId("focus").style.setProperty("--at", String((focus - 1) / Math.max(last - 1, 1)));
  document.body.style.setProperty("--accent", index > 0 || data.verdict === "pass" ? "var(--good)" : "var(--bad)");
  // As wide as its longest text, so that the slider keeps its size.
  byId("position").style.width = `${9 + 2 * number(last).length}ch`;
  pauseAt(step);
}

/**
 * Returns whether the key means something.
 * @param {string} key
 */
function press(key) {
  const wanted = stepAfter(sides[active], key);
  if (wanted !== undefined) pauseAt(wanted);
  else if (key === " ") togglePlay();
  else if (key === "r") choose((active + 1) % sides.length);
  else return false;
  return true;
}

const showPanels = () => panels.forEach((panel) => panel.show());

const verdict = data.verdict.replace("_", " ");
document.title = `${data.exercise}: ${verdict}`;
byId("exercise").textContent = data.exercise;
byId("verdict").textContent = `${data.verdict === "pass" ? "✓" : "✗"} ${verdict}`;
byId("verdict").className = data.verdict;
byId("summary").replaceChildren("on ", ...prose(data.input));
byId("pictures").append(...panels.map((panel) => panel.element));
fillList("details", data.details, (text) => [text]);

for (const button of document.querySelectorAll("button")) {
  if (button.dataset.key) button.addEventListener("click", () => press(button.dataset.key ?? ""));
}
byId("slider").addEventListener("input", () => pauseAt(stepNumbered(sides[active].replay, byId("slider").valueAsNumber)));
byId("theme").addEventListener("click", () => {
  const root = document.documentElement.dataset;
  root.theme = (root.theme ? root.theme === "dark" : darkScheme.matches) ? "light" : "dark";
  showPanels();
});
byId("zoom").addEventListener("input", () => {
  byId("pictures").style.setProperty("--zoom", byId("zoom").value);
  showPanels();
});
// A control that the pointer has used gives the keys back. One that Tab has reached keeps them.
document.addEventListener("click", ({ target, detail }) => {
  if (detail > 0 && target !== byId("speed") && document.activeElement instanceof HTMLElement) document.activeElement.blur();
});
byId("speed").addEventListener("change", () => byId("speed").blur());
document.addEventListener("keydown", (event) => {
  const isSetting = event.target === byId("zoom") || event.target === byId("speed");
  const isForControl = event.key === " " ? event.target instanceof HTMLButtonElement : isSetting;
  if (!isForControl && !event.ctrlKey && !event.metaKey && !event.altKey && press(event.key)) event.preventDefault();
});
darkScheme.addEventListener("change", showPanels);
showPanels();
choose(0);
