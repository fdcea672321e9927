import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach, before, describe, test } from "node:test";

import puppeteer from "puppeteer-core";

import { copyWorkspace, source, trace } from "./workspace.js";

const MARKUP = "</script><h1>big</h1><img src=x onerror=alert(1)><!--<script>&amp;";
const MARKS_ON_PUSH = `pub fn dfs(graph: &kata_graph::Graph, start: usize) -> Vec<usize> {
    let mut seen = vec![false; graph.node_count()];
    let (mut order, mut stack) = (Vec::new(), vec![start]);
    seen[start] = true;
    while let Some(node) = stack.pop() {
        order.push(node);
        for &next in graph[node].iter().rev() {
            if !seen[next] {
                seen[next] = true;
                stack.push(next);
            }
        }
    }
    order
}`;

/** @param {string} body */
const bfs = (body) => `pub fn bfs(graph: &kata_graph::Graph, start: usize) -> Vec<usize> { ${body} }`;

/** @type {(exercise: string, name: string, input: unknown) => string} */
const traceRightly = (exercise, name, input) =>
  trace(name, exercise, source(exercise, "src/reference.rs"), typeof input === "string" ? input : `neighbours = ${JSON.stringify(input)}`, 0);

copyWorkspace();
const rows = Array.from({ length: 512 }, (_, y) => (y === 256 ? "#".repeat(511) + "." : ".".repeat(512)));
const pages = {
  wrong: trace("wrong", "dfs", MARKS_ON_PUSH, "graph = [[1,2,3],[3],[],[]], start = 0", 1),
  markup: trace("markup", "bfs", bfs(`let text = "${MARKUP}"; println!("{text}"); panic!("{text}")`), "[[]]", 1),
  thirty: traceRightly("bfs", "thirty", Array.from({ length: 30 }, (_, node) => [(node + 1) % 30, (node * 7 + 3) % 30])),
  thousands: traceRightly("bfs", "thousands", Array.from({ length: 5000 }, (_, node) => [(2 * node + 1) % 5000, (2 * node) % 5000])),
  maze: traceRightly("grid_path", "maze", `S${rows.join("\n").slice(1, -1)}E`),
  corridor: traceRightly("grid_path", "corridor", `S${".".repeat(100_000)}E`),
  guided: traceRightly("a_star", "guided", "lesson"),
};

for (const [name, program] of /** @type {const} */ ([["chrome", "chromium"], ["firefox", "firefox-esr"]])) {
  describe(program, () => {
    /** @type {import("puppeteer-core").Browser} */
    let browser;
    /** @type {import("puppeteer-core").Page} */
    let page;
    /** @type {string[]} */
    let errors;

    before(async () => {
      const executablePath = execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
      // Chromium's sandbox refuses to run as root, which a container's user often is.
      browser = await puppeteer.launch({ browser: name, executablePath, args: name === "chrome" ? ["--no-sandbox"] : [] });
    });
    after(() => browser.close());
    afterEach(async () => {
      await page.close();
      assert.deepEqual(errors, []);
    });

    /** @param {string} address */
    async function open(address, width = 1200, height = 800) {
      [errors, page] = [[], await browser.newPage()];
      page.on("pageerror", (error) => errors.push(String(error)));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await page.setViewport({ width, height });
      await page.goto(address);
    }

    /** @param {string} selector */
    const texts = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent?.trim()));
    /** @param {string} selector */
    const boxes = (selector) => page.$$eval(selector, (all) => all.map((element) => element.getBoundingClientRect().toJSON()));
    /** @param {import("puppeteer-core").KeyInput[]} keys */
    async function press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    }
    /** @type {(x: number, y: number) => Promise<string | undefined>} The colour of a cell of the first panel. */
    const cell = (x, y) => page.evaluate((x, y) => document.querySelector("canvas")?.getContext("2d")?.getImageData(x, y, 1, 1).data.join(), x, y);

    test("it opens at the wrong step, and says what should have happened", async () => {
      await open(pages.wrong);
      assert.deepEqual(await texts("#source .now, #variables mark"), ["order.push(node);", "2"]);
      assert.deepEqual(await texts("#headline code, .node.blamed .label"), ["order", "2"]);
      assert.deepEqual(await texts("dd.yours"), ["[0, 1, 2, 3]"]);
      assert.equal((await texts("dd.right")).length, 1);
    });

    test("keys go by steps, turns and changes, and playing reaches the end", async () => {
      await open(pages.wrong);
      await press("p");
      assert.deepEqual(await texts("#variables .changed span"), ["[0, 1]"]);
      await press("ArrowUp");
      assert.deepEqual(await texts(".active .node.front .label, #source .now"), ["1", "while let Some(node) = stack.pop() {"]);
      await press("Home", "ArrowRight");
      assert.deepEqual(await texts("#variables .changed b"), ["seen"]);
      await page.select("#speed", "4");
      await press(" ");
      await page.waitForFunction(() => document.querySelector("#source .now")?.textContent?.trim() === "order");
    });

    test("the reference can be stepped through, but not read before a pass", async () => {
      await open(pages.wrong);
      await press("r", "Home", "ArrowDown");
      assert.match((await texts("#source")).join(), /hidden until you pass/);
      assert.deepEqual(await texts(".active .node.front .label"), ["0"]);
      assert.ok(!(await page.content()).includes("Mark on pop"));
    });

    test("a narrow window shows both searches and the controls, and the slider keeps its size", async () => {
      await open(pages.wrong, 640, 720);
      for (const box of await boxes(".panel .stage, nav")) assert.ok(box.bottom <= 720 && box.right <= 640);
      const slider = await boxes("#slider");
      await press("Home");
      assert.deepEqual(await boxes("#slider"), slider);
    });

    test("what a solution holds, prints or panics with stays text", async () => {
      await open(pages.markup);
      assert.deepEqual(await texts("dd.problem, dd.printed"), [`It panicked: ${MARKUP}`, MARKUP]);
      assert.ok((await texts("#variables span")).includes(`"${MARKUP}"`));
      assert.deepEqual(await texts("h1, img"), ["bfs"]);
    });

    test("thirty nodes do not overlap", async () => {
      await open(pages.thirty);
      const nodes = await boxes(".active .node rect");
      assert.equal(nodes.length, 30);
      for (const [index, box] of nodes.entries()) {
        assert.ok(nodes.slice(0, index).every((other) => Math.hypot(box.x - other.x, box.y - other.y) > box.width));
      }
    });

    test("a graph of thousands says what it leaves out", async () => {
      await open(pages.thousands);
      assert.match((await texts(".key")).join(), /Too large to draw with edges/);
    });

    test("a wave spreads over a large maze, in either theme", async () => {
      await open(pages.maze);
      assert.match((await texts("dd.yours")).join(), /^1,022 moves/);
      await press("Home");
      const [free, wall] = [await cell(5, 5), await cell(5, 256)];
      assert.notEqual(free, wall);
      await press("PageDown");
      assert.notEqual(await cell(5, 5), free);
      assert.deepEqual([await cell(500, 500), await cell(5, 256)], [free, wall]);
      await page.click("#theme");
      assert.notEqual(await cell(500, 500), free);
    });

    test("a zoomed picture follows the search, keeps its pins small, and leaves the keys alone", async () => {
      await open(pages.maze);
      const [pin] = await boxes(".active .pin");
      await page.click("#zoom");
      await page.click("#theme");
      await press("Home", "PageDown", "PageDown");
      const [[viewport], [stage], [zoomed]] = [await boxes(".active .viewport"), await boxes(".active .stage"), await boxes(".active .pin:not(.front)")];
      assert.ok(stage.width > 4 * viewport.width && (stage.left < viewport.left - 100 || stage.top < viewport.top - 100));
      assert.equal(Math.round(zoomed.width), Math.round(pin.width));
    });

    test("a corridor longer than any canvas is scaled", async () => {
      await open(pages.corridor);
      assert.match((await texts(".key")).join(), /Scaled/);
      assert.notEqual(await cell(100, 0), "0,0,0,0");
    });

    test("a guided search shows what it saved beside a flood", async () => {
      await open(pages.guided);
      assert.match((await texts("dd.saved, .active .key")).join(), /where BFS takes \d+.*BFS takes these too/s);
    });
  });
}
