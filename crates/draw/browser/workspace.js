// A scratch copy of the workspace, in which the real command writes pages.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const checkout = path.resolve(import.meta.dirname, "../../..");
const scratch = path.join(checkout, "target/browser");
const root = path.join(scratch, "workspace");

/** Keeps modification times, so that the build is reused. No solution of the learner's is read. */
export function copyWorkspace() {
  fs.rmSync(root, { recursive: true, force: true });
  /** @param {string} file */
  const filter = (file) => !["node_modules", "solution.rs"].includes(path.basename(file));
  for (const part of [".cargo", "Cargo.toml", "Cargo.lock", "crates", "problems", "xtask"]) {
    fs.cpSync(path.join(checkout, part), path.join(root, part), { recursive: true, preserveTimestamps: true, filter });
  }
  for (const entry of fs.readdirSync(path.join(root, "problems"), { withFileTypes: true })) {
    if (fs.existsSync(path.join(entry.parentPath, entry.name, "skeleton.rs"))) solve(entry.name, source(entry.name, "skeleton.rs"));
  }
}

/**
 * @param {string} exercise
 * @param {string} file
 */
export function source(exercise, file) {
  return fs.readFileSync(path.join(root, "problems", exercise, file), "utf8");
}

/**
 * @param {string} exercise
 * @param {string} code
 */
function solve(exercise, code) {
  fs.writeFileSync(path.join(root, "problems", exercise, "src/solution.rs"), code);
}

/**
 * Runs `trace --html`, checks its exit status, and returns the page's address.
 * @param {string} name Of the page.
 * @param {string} exercise
 * @param {string} code
 * @param {string} input
 * @param {number} status
 */
export function trace(name, exercise, code, input, status) {
  solve(exercise, code);
  const page = path.join(root, `${name}.html`);
  const env = { ...process.env, CARGO_TARGET_DIR: path.join(scratch, "target") };
  const ran = spawnSync("cargo", ["xtask", "trace", exercise, "-", "--html", page], { cwd: root, env, input, encoding: "utf8" });
  assert.equal(ran.status, status, ran.stdout + ran.stderr);
  return pathToFileURL(page).href;
}
