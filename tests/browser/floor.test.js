// The linter that holds styles and scripts to the oldest browsers finds what they lack.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const LINTER = fileURLToPath(new URL("../../scripts/floor.js", import.meta.url));

/** Lines of each kind of file. Those that must be refused say so. */
const SAMPLES = {
  "sample.css": [
    "a { aspect-ratio: 1; inset: 0; text-wrap: balance }",
    "@supports selector(:has(*)) { a:has(b) { color: red } }",
    "a:has(b) { color: red } /* too new */",
    "a { --ink: light-dark(#000, #fff) } /* too new */",
    "a { & b { color: red } } /* too new */",
    "a { b { color: red } } /* too new */",
    "a { height: calc(100svh - 2px) } /* too new */",
    "a { overflow: clip } /* too new */",
    "@container (max-width: 9rem) { a { color: red } } /* too new */",
    "@media (width < 9rem) { a { color: red } } /* too new */",
  ],
  "sample.js": [
    "document.forms[0].reset(); [1].at(-1); new AbortController();",
    "document.forms[0].requestSubmit(); // too new",
    "new FormData(document.forms[0], document.body); // too new",
    "[1].toSorted(); // too new",
    "AbortSignal.timeout(1); // too new",
    "Promise.withResolvers(); // too new",
    "document.body.showPopover(); // too new",
    "new CompressionStream('gzip'); // too new",
    "/(?<=a)b/; // too new",
  ],
};

test("the floor's linter refuses just the lines that are too new", (t) => {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "parlor-"));
  t.after(() => fs.rmSync(cwd, { recursive: true }));
  const expected = Object.entries(SAMPLES).flatMap(([file, lines]) => {
    fs.writeFileSync(path.join(cwd, file), lines.join("\n"));
    return lines.flatMap((line, index) => (line.includes("too new") ? `${file}:${index + 1}` : []));
  });
  const { status, stderr } = spawnSync(process.execPath, [LINTER, ...Object.keys(SAMPLES)], {
    cwd,
  });
  assert.deepEqual([...new Set(String(stderr).match(/^\S+:\d+/gm))], expected);
  assert.equal(status, 1);
});
