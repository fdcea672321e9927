// The ways to move through a replay, as src/trace/playhead.rs has them.
/* exported stepAfter, stepNumbered, drawn */

/**
 * The first step that was kept with at least this number.
 * @param {Replay} replay
 * @param {number} wanted
 */
function stepNumbered({ steps }, wanted) {
  return steps.findLastIndex((step) => step.number < wanted) + 1;
}

/**
 * Where a key leads, if it is one that moves.
 * @param {Side} side
 * @param {string} key
 */
function stepAfter({ replay, step: now, variable }, key) {
  const { steps, values, focus } = replay;
  /** @param {Step} step */
  const changes = (step) => step.changed.some((value) => variable === undefined || values[value].name === variable);
  /**
   * @param {(step: Step) => boolean} fits
   * @param {number} way
   */
  const seek = (fits, way) => {
    for (let at = now + way; steps[at]; at += way) if (fits(steps[at])) return at;
  };
  const leap = Math.ceil(steps[steps.length - 1].number / 20);
  /** @type {Record<string, (() => number) | undefined>} */
  const moves = {
    ArrowLeft: () => now - 1,
    ArrowRight: () => now + 1,
    ArrowUp: () => seek((step) => step.is_turn, -1) ?? 0,
    ArrowDown: () => seek((step) => step.is_turn, 1) ?? steps.length,
    PageUp: () => stepNumbered(replay, steps[now].number - leap + 1) - 1,
    PageDown: () => stepNumbered(replay, steps[now].number + leap),
    p: () => seek(changes, -1) ?? now,
    n: () => seek(changes, 1) ?? now,
    Home: () => 0,
    End: () => steps.length,
    f: () => focus,
  };
  return moves[key]?.();
}

/**
 * The table or the list to draw: the followed variable if it is one.
 * @param {Side} side
 * @param {"Table" | "List"} kind
 */
function drawn({ replay: { steps, values }, step, variable }, kind) {
  const followed = steps[step].values.filter((value) => values[value].name === variable);
  return [...followed, ...steps[step].drawn].map((value) => values[value]).find((value) => value.layer?.[kind]);
}
