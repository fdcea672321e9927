// One side's card: the input, with the variables of a step drawn on it.
/* exported makePanel */

/** Past this many spots, only the wave is drawn. */
const MOST_TAGGED = 900;

/**
 * What to draw, and a swatch and a text for each thing in it.
 * @param {Side} side
 */
function momentOf(side) {
  const { replay, marks } = side;
  const [step, isLast] = [replay.steps[side.step], side.step === replay.steps.length - 1];
  /** @type {Moment["tags"]} */
  const tags = new Map();
  /** @type {Map<string, string>} */
  const key = new Map();
  /**
   * @param {number} spot
   * @param {string} text
   * @param {string} fill
   * @param {string} meaning
   */
  const tag = (spot, text, fill, meaning) => {
    tags.set(spot, { text: `${tags.get(spot)?.text ?? ""} ${text}`.trim(), fill });
    key.set(meaning, fill);
  };
  const isSmall = spotCount <= MOST_TAGGED;
  const [table, list] = isSmall ? [drawn(side, "Table"), drawn(side, "List")] : [];
  const hasArrows = table?.layer?.Table?.some(([, text]) => /[←↑→↓]/.test(text));
  for (const [spot, text] of table?.layer?.Table ?? []) {
    tag(spot, text, "var(--early)", `${table?.name}${hasArrows ? " and distance" : ""}`);
  }
  // A path that is drawn needs no numbers.
  (isLast && marks.path.length > 0 ? [] : list?.layer?.List)?.forEach((spot, index, all) => {
    if (all.indexOf(spot) === index) tag(spot, `[${index}]`, "var(--listed)", `[i] index in ${list?.name}`);
  });
  if (isSmall && replay.marks_repeats) {
    for (const [spot, { length }] of Map.groupBy(side.wave.slice(0, step.wave), (spot) => spot)) {
      if (length > 1) tag(spot, `×${length}`, "var(--repeat)", "× times taken");
    }
  }
  (isSmall && isLast && !table ? marks.groups : []).forEach(([name, members], index) => {
    for (const spot of members) tag(spot, groupLetter(index), groupColour(index), index < 4 ? `${groupLetter(index)}: ${name}` : "and so on");
  });
  /** @type {Moment} */
  const moment = { tags, wave: table ? 0 : step.wave, front: step.spot, path: isLast ? marks.path : [], blame: side.step >= replay.focus ? marks.blame : [] };
  if (moment.wave > 0) key.set("worked on, early to late", "linear-gradient(90deg, var(--early), var(--late))");
  if (moment.wave > 0 && replay.marks_repeats && !isSmall) key.set("more than once", "var(--repeat)");
  if (side.showsFlood) key.set("BFS takes these too", "var(--flood)");
  if (moment.path.length > 1) key.set(`path of length ${number(moment.path.length - 1)}`, "var(--path)");
  if (moment.blame.length > 0) key.set("! goes wrong here", "");
  return { moment, key };
}

/**
 * @param {Side} side
 * @param {View} view
 * @param {string} note What the picture leaves out.
 * @param {() => void} choose
 */
function makePanel(side, view, note, choose) {
  const [place, keyList] = [html("small", ""), html("ul", "key")];
  const title = html("button", "", side.title, place);
  title.title = "Step through this run (r)";
  const viewport = html("div", "viewport", view.stage);
  const element = html("section", "panel", title, viewport, keyList);
  element.addEventListener("click", choose);

  /** Keeps the search in the middle of a zoomed picture. */
  const follow = () => {
    const step = side.replay.steps[side.step];
    const spot = step.spot ?? side.wave[step.wave - 1] ?? data.scene.starts[0];
    if (spot === undefined) return;
    const [[x, y], { offsetLeft, offsetTop, offsetWidth, offsetHeight }] = [view.share(spot), view.stage];
    viewport.scrollTo(offsetLeft + x * offsetWidth - viewport.clientWidth / 2, offsetTop + y * offsetHeight - viewport.clientHeight / 2);
  };

  const show = () => {
    const { moment, key } = momentOf(side);
    view.show(moment);
    const { steps } = side.replay;
    place.textContent = side.step === steps.length - 1 ? " at the end" : ` at step ${number(steps[side.step].number)}`;
    if (note) key.set(note, "");
    keyList.replaceChildren(
      ...[...key].map(([meaning, background]) => {
        const swatch = html("i", "");
        [swatch.style.background, swatch.hidden] = [background, !background];
        return html("li", "", swatch, meaning);
      }),
    );
    follow();
  };
  return { element, show };
}
