// A graph or a tree as nodes and edges.
/* exported planDiagram, diagramView */

const RADIUS = 17;
const LONGEST_LABEL = 12;

/** @typedef {{graph: Graph, points: Point[], size: Point, texts: string[], halves: number[]}} Diagram */

/**
 * @param {Scene} scene
 * @returns {Diagram}
 */
function planDiagram({ space, starts }) {
  const branches = space.Tree?.children.flatMap((pair, node) =>
    pair.flatMap((child) => /** @type {Graph["edges"]} */ (child === null ? [] : [[node, child, null]])),
  );
  const graph = space.Graph ?? { labels: space.Tree?.labels ?? [], edges: branches ?? [], directed: false };
  const texts = graph.labels.map((label) => (label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label));
  const halves = texts.map((text) => (text.length <= 2 ? RADIUS : 5.8 * text.length + 7));
  const widest = Math.max(RADIUS, ...halves);
  const isWeighted = graph.edges.some((edge) => edge[2] !== null);
  const unit = (isWeighted ? 86 : 62) + 1.7 * widest;
  const raw = space.Tree ? layOutTree(space.Tree) : layOutGraph(graph, starts[0] ?? 0);
  const margin = [widest + 50, RADIUS + 26];
  const low = [0, 1].map((axis) => Math.min(...raw.map((point) => point[axis])));
  const points = raw.map((point) => /** @type {Point} */ (point.map((at, axis) => (at - low[axis]) * unit + margin[axis])));
  const size = /** @type {Point} */ (margin.map((edge, axis) => Math.max(edge, ...points.map((point) => point[axis])) + edge));
  return { graph, points, size, texts, halves };
}

/**
 * Where a line from a node's middle towards `target` leaves its outline.
 * @param {Diagram} diagram
 * @param {number} node
 * @param {Point} target
 * @returns {Point}
 */
function rim({ points, halves }, node, target) {
  const [x, y] = points[node];
  const [dx, dy] = [target[0] - x, target[1] - y];
  const share = 1 / Math.hypot(dx / (halves[node] + 3), dy / (RADIUS + 3));
  return [x + dx * share, y + dy * share];
}

/**
 * Edges between the same two nodes bow apart, and self-loops nest.
 * @param {Diagram} diagram
 */
function drawEdges(diagram) {
  const { graph, points } = diagram;
  const bundles = Map.groupBy(graph.edges, ([from, to]) => `${Math.min(from, to)} ${Math.max(from, to)}`);
  return [...bundles.values()].flatMap((bundle) =>
    bundle.map(([from, to, weight], index) => {
      const [[x, y], [endX, endY]] = [points[from], points[to]];
      const spacing = Math.min(weight === null ? 20 : 40, 120 / bundle.length);
      const bow = ((from < to ? 1 : -1) * (index - (bundle.length - 1) / 2) * spacing) / Math.hypot(endX - x, endY - y);
      const loop = 50 + (20 * index) / bundle.length;
      /** @type {Point} */
      const bend = [(x + endX) / 2 + bow * (endY - y), (y + endY) / 2 - bow * (endX - x)];
      /** @type {Point[]} */
      const [out, back] = from === to ? [[x - loop, y - loop / 2], [x - loop / 4, y - loop * 1.1]] : [bend, bend];
      const [tail, tip] = [rim(diagram, from, out), rim(diagram, to, back)];
      const d = from === to ? `M${tail}C${out} ${back} ${tip}` : `M${tail}Q${bend} ${tip}`;
      const element = svg("g", { class: "edge" }, svg("path", { d }));
      if (graph.directed) element.append(svg("polygon", { points: arrowhead(back, tip, 11) }));
      if (weight !== null) {
        const [atX, atY] = [0, 1].map((axis) => (tail[axis] + out[axis] + back[axis] + tip[axis]) / 4);
        element.append(svg("text", { x: atX, y: atY }, String(weight)));
      }
      return { from, to, element };
    }),
  );
}

/**
 * @param {Diagram} diagram
 * @param {number} node
 */
function drawNode({ points, texts, halves }, node) {
  const { starts, goals } = data.scene;
  const roles = [starts.includes(node) && "start", goals.includes(node) && "goal"].filter(Boolean).join(", ");
  const badge = svg("text", { class: "badge", x: halves[node] - 6, y: -RADIUS - 6 });
  const element = svg(
    "g",
    { class: "node", transform: `translate(${points[node]})` },
    svg("title", {}, spotName(node)),
    svg("rect", { x: -halves[node], y: -RADIUS, width: 2 * halves[node], height: 2 * RADIUS, rx: RADIUS }),
    svg("text", { class: "label" }, texts[node]),
    svg("text", { class: "badge role", y: RADIUS + 12 }, roles),
    badge,
  );
  return { element, badge };
}

/**
 * @param {Diagram} diagram
 * @param {Side} side
 * @returns {View}
 */
function diagramView(diagram, { wave }) {
  const edges = drawEdges(diagram);
  const nodes = diagram.points.map((_, node) => drawNode(diagram, node));
  const parts = [...edges, ...nodes].map((part) => part.element);
  const picture = svg("svg", { viewBox: `0 0 ${diagram.size.join(" ")}`, role: "img", "aria-label": data.input }, ...parts);
  const firstTaken = new Map(wave.map((spot, index) => /** @type {Point} */ ([spot, index])).reverse());

  /** @param {Moment} moment */
  const show = ({ tags, wave: taken, front, path, blame }) => {
    nodes.forEach(({ element, badge }, node) => {
      const [tag, when] = [tags.get(node), firstTaken.get(node) ?? taken];
      const fill = tag?.fill ?? (when < taken ? waveColour(when / wave.length) : null);
      element.style.setProperty("--fill", fill);
      element.classList.toggle("filled", fill !== null);
      element.classList.toggle("front", node === front);
      element.classList.toggle("walked", path.includes(node));
      element.classList.toggle("blamed", blame.includes(node));
      badge.textContent = `${tag?.text ?? ""}${blame.includes(node) ? " !" : ""}`;
    });
    const walked = new Set(path.slice(1).map((to, index) => `${path[index]} ${to}`));
    for (const { from, to, element } of edges) {
      const ways = diagram.graph.directed ? [[from, to]] : [[from, to], [to, from]];
      element.classList.toggle("walked", ways.some((way) => walked.has(way.join(" "))));
      element.classList.toggle("leaving", ways.some((way) => way[0] === front));
    }
  };
  /** @type {View["share"]} */
  const share = (node) => [diagram.points[node][0] / diagram.size[0], diagram.points[node][1] / diagram.size[1]];
  return { stage: makeStage(diagram.size, 1.3 * diagram.size[0], picture), show, share };
}
