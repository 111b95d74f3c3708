// @ts-check
// `node assemble.js PARTS DIR [FLAGS]`: writes the site's files into DIR. The list of assets comes
// from the built Router, so the site has the same ones as the program. Everything except the two
// front pages, the manifest and the service worker goes in a folder named by a hash of its content,
// so files from two versions are never mixed.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import vm from "node:vm";

import { NETWORK, bundle } from "./bundle.js";
import { servicesFrom } from "./services.js";

const [parts, out, ...flags] = process.argv.slice(2);
const ROOT = fileURLToPath(new URL("..", import.meta.url));
const AT_THE_ROOT = ["index.html", "join", "manifest.webmanifest", "service-worker.js", "versions"];
/** The scripts that are not modules, and so are not bundled. */
const CLASSIC = ["first.js", "worker.js", "storage.js", "replica.js"];
/** The pages that can be shown before a Router is running: file name, then address. */
const PRERENDERED = { home: "/", join: "/join" };
const MAIN = /<main.*<\/main>/s;

/** @type {(folder: string, names: string[]) => string} */
const joined = (folder, names) =>
  names.map((name) => fs.readFileSync(path.join(ROOT, folder, name), "utf8")).join("\n");
/** @param {string} name */
const source = (name) => joined("site/shell", [name]);

const otherFiles = (fs.existsSync(out) ? fs.readdirSync(out) : []).filter(
  (name) => !name.startsWith(".") && !AT_THE_ROOT.includes(name),
);
if (otherFiles.length > 0) {
  console.error(
    `${out} holds other files, such as ${otherFiles[0]}. Name an empty folder, or an earlier build.`,
  );
  process.exit(1);
}

const services = servicesFrom(flags);
const engine = vm.runInThisContext(
  `${fs.readFileSync(path.join(parts, "plain.js"))}; wasm_bindgen`,
);
await engine({ module_or_path: fs.readFileSync(path.join(parts, "plain_bg.wasm")) });
engine.allow_hosting("", "", []);
const router = new engine.Instance();

/** @type {Map<string, string | Uint8Array>} */
const files = new Map();
for (const name of fs.readdirSync(parts).sort())
  files.set(name, fs.readFileSync(path.join(parts, name)));

let assets = "";
for (const [address, sources] of engine.assets()) {
  files.set(address.slice(1), joined("src", sources));
  if (address.endsWith(NETWORK)) assets = address.slice(1, -NETWORK.length);
}
files.set(assets + NETWORK, source("network.js"));
for (const name of CLASSIC) files.set(name, source(name));
for (const [name, content] of await bundle(assets, services)) files.set(name, content);

for (const entry of fs.readdirSync(path.join(ROOT, "locales"), { withFileTypes: true })) {
  if (!entry.isDirectory()) continue;
  const tag = entry.name;
  const folder = `locales/${entry.name}`;
  if (engine.missing_language(tag)) {
    const names = fs.readdirSync(path.join(ROOT, folder)).filter((name) => name.endsWith(".ftl"));
    const catalog = joined(folder, names.sort());
    engine.load_language(tag, catalog);
    files.set(`${folder}.ftl`, catalog);
  }
  for (const [name, address] of Object.entries(PRERENDERED)) {
    const never = new Promise(() => {});
    const answer = await router.ask("GET", address, ["text/html", tag], new Uint8Array(), never);
    if (answer.status !== 200) throw new Error(`${address} was answered with ${answer.status}`);
    files.set(`pages/${tag}/${name}.html`, new TextDecoder().decode(answer.body()));
  }
}

const digest = createHash("sha256").update(source("service-worker.js"));
digest.update(engine.front_page("", services.origins));
files.forEach((content, name) => digest.update(name).update(content));
const version = digest.digest("hex").slice(0, 12);
const folder = `versions/${version}`;

/**
 * The modules that `name` imports, directly or not. Without preloading, a browser would discover
 * them one level at a time.
 * @param {string} name
 * @param {Set<string>} found
 */
function imports(name, found = new Set()) {
  for (const [, file] of String(files.get(name)).matchAll(/(?:from|import) ?"(\.[^"]+\.js)"/g)) {
    const imported = path.posix.join(path.posix.dirname(name), file);
    if (!found.has(imported)) imports(imported, found.add(imported));
  }
  return found;
}

/**
 * Puts a prerendered `main` into a front page, and rewrites its addresses to point into the site.
 * @param {string} page
 * @param {{ shell: string, main: string, script: string, home: string }} parts
 */
function filled(page, { shell, main, script, home }) {
  const preload = (/** @type {string} */ name) =>
    `<link rel="modulepreload" href="${shell}/${name}">`;
  return page
    .replace(MAIN, () => MAIN.exec(String(files.get(`pages/en/${main}.html`)))?.[0] ?? "")
    .replace("</body>", `${[...imports(script)].map(preload).join("")}</body>`)
    .replaceAll('="/assets/', `="${shell}/assets/`)
    .replaceAll('href="/join"', 'href="join/"')
    .replaceAll('href="/', `href="${home}#/`);
}

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function write(name, content) {
  fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
  fs.writeFileSync(path.join(out, name), content);
}

fs.rmSync(path.join(out, "versions"), { recursive: true, force: true });
files.forEach((content, name) => write(`${folder}/${name}`, content));
const front = engine.front_page(folder, services.origins);
write("index.html", filled(front, { shell: folder, main: "home", script: "main.js", home: "" }));
const shell = `../${folder}`;
const guests = engine.guest_page(shell, services.origins, services.names);
write("join/index.html", filled(guests, { shell, main: "join", script: "guest.js", home: "../" }));
write("manifest.webmanifest", engine.manifest(folder));
const list = JSON.stringify([...files.keys()].map((name) => `${folder}/${name}`));
write(
  "service-worker.js",
  `const VERSION = "${version}";\nconst FILES = ${list};\n${source("service-worker.js")}`,
);
console.log(`The site is in ${out}.`);
