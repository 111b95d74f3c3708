// @ts-check
// Bundles the shell's modules with their libraries. The program's own scripts are left out of the
// bundle, because pages load some of them by name and must all share one copy of each.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const NETWORK = "html/js/network.js";

/** @param {string} assets the folder of the program's scripts, from that of the shell */
const externalProgramScripts = (assets) => ({
  name: "the program's scripts",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.[./]*\/(src\/.*|network\.js)$/ }, ({ path: file, importer }) =>
      importer.includes("node_modules")
        ? undefined
        : { path: `./${assets}${file.split("/src/")[1] ?? NETWORK}`, external: true },
    );
  },
});

/** Empties Trystero's default lists, so that a build contains only the services it was given. */
const withoutDefaultServices = {
  name: "Trystero's own lists",
  setup(bundler) {
    bundler.onLoad({ filter: /@trystero-p2p/ }, ({ path: file }) => ({
      contents: fs
        .readFileSync(file, "utf8")
        .replace(/(const default(?:RelayUrls|IceServers) = )[^;]+/, "$1[]"),
    }));
  },
};

/** @param {string[]} inputs */
function licenses(inputs) {
  const folders = inputs.flatMap((file) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const textOf = (/** @type {string} */ folder) =>
    `${folder.replace("node_modules/", "")}\n\n${fs.readFileSync(path.join(ROOT, folder, "LICENSE"))}`;
  return [...new Set(folders)].sort().map(textOf).join("\n\n");
}

/**
 * The files, by name.
 * @param {string} assets
 * @param {ReturnType<typeof import("./services.js").servicesFrom>} services
 */
export async function bundle(assets, { relays, iceServers, names }) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { main: "site/shell/host/main.js", guest: "site/shell/guest/main.js" },
    outdir: "shell",
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["safari15.4", "chrome98", "firefox98"],
    define: {
      RELAYS: JSON.stringify(relays),
      ICE_SERVERS: JSON.stringify(iceServers),
      SERVICES: JSON.stringify(names),
    },
    plugins: [externalProgramScripts(assets), withoutDefaultServices],
  });
  const files = new Map(outputFiles.map((file) => [path.basename(file.path), file.text]));
  return files.set("licenses.txt", licenses(Object.keys(metafile.inputs)));
}
