// Real proxies on loopback, each set up from the recipe in the docs. Only the names, ports and
// certificates are changed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
// eslint-disable-next-line no-restricted-imports -- nginx gives no sign that it is ready.
import { setTimeout as sleep } from "node:timers/promises";
import tls from "node:tls";
import { fileURLToPath } from "node:url";

import { freePort } from "./free-port.js";
import { GUEST_HOST, serve } from "./harness.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FOLDERS = [
  ...process.env.PATH.split(path.delimiter),
  "/usr/sbin",
  path.join(ROOT, "target/traefik/bin"),
];
const read = (file) => fs.readFileSync(path.join(ROOT, file), "utf8");

export const findProgram = (name) =>
  FOLDERS.map((folder) => path.join(folder, name)).find(fs.existsSync);

function edited(text, changes) {
  for (const [before, after] of Object.entries(changes)) {
    assert.ok(text.includes(before), `the recipe has no ${before}`);
    text = text.replaceAll(before, () => after);
  }
  return text;
}

const recipe = (language) =>
  read("docs/operators.md").split(`\`\`\`${language}\n`)[1].split("```")[0];

function runCaddy(caddyfile, { write }) {
  const options = "admin off\nskip_install_trust\nauto_https disable_redirects";
  write("Caddyfile", caddyfile.replace("{", `{\n${options}`));
  return ["caddy", "run"];
}

const caddySite = ({ origin }) => `${origin} {\nbind 127.0.0.1\ntls internal`;

// Each of these writes a proxy's files, and gives the command that starts it.

export function caddy(site, more = {}) {
  const changes = { "games.example.org {": caddySite(site), 7447: site.target, ...more };
  return runCaddy(edited(recipe("caddyfile"), changes), site);
}

export function caddyOfCompose(site) {
  const changes = { "{$$ADDRESS} {": caddySite(site), "parlor:7447": `127.0.0.1:${site.target}` };
  return runCaddy(edited(read("compose.yaml").split("content: |\n")[1], changes), site);
}

/** Caddy sets the same `X-Forwarded-` headers as Tailscale does, and also keeps the Host. */
export const funnel = (site) =>
  caddy(site, { "transport http": "header_up Tailscale-Funnel-Request ?1\ntransport http" });

export function nginx({ port, target, folder, write }) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${GUEST_HOST}`;
  const files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"];
  execFileSync("openssl", [...request.split(" "), ...files], { cwd: folder, stdio: "ignore" });
  const server = edited(recipe("nginx"), {
    "listen 443": `listen 127.0.0.1:${port}`,
    ":7447": `:${target}`,
    "/etc/letsencrypt/live/games.example.org": folder,
    "games.example.org": GUEST_HOST,
  });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join("\n");
  const main = "daemon off; master_process off; pid nginx.pid; events {}";
  write("nginx.conf", `${main}\nhttp {\naccess_log off;\n${temporary}\n${server}}`);
  return ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"];
}

export function traefik({ port, target, write }) {
  const changes = {
    ":7447": `:${target}`,
    "games.example.org": GUEST_HOST,
    "tls:\n        certResolver: letsencrypt": "tls: {}",
  };
  write("parlor.yaml", edited(recipe("yaml"), changes));
  return [
    "traefik",
    `--entryPoints.websecure.address=127.0.0.1:${port}`,
    "--providers.file.filename=parlor.yaml",
    "--global.checkNewVersion=false",
    "--accessLog=true",
  ];
}

/** How to reach a proxy as a browser would, whatever its certificate. */
export const reach = (port) => ({
  host: "127.0.0.1",
  port,
  servername: GUEST_HOST,
  rejectUnauthorized: false,
});

async function isPassingOn(port) {
  const socket = tls.connect(reach(port));
  socket.write(`GET /healthz HTTP/1.1\r\nHost: ${GUEST_HOST}:${port}\r\n\r\n`);
  const answer = await once(socket, "data").catch(() => "");
  socket.destroy();
  return String(answer).startsWith("HTTP/1.1 200");
}

/** A server behind `proxy`, whose address it is given with `flag`: `--public` or `--url`. */
export async function serveBehind(t, proxy, flag, ...flags) {
  const port = await freePort();
  const origin = `https://${GUEST_HOST}:${port}`;
  const server = await serve(t, flag, origin, ...flags);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "parlor-proxy-"));
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
  const [name, ...args] = proxy({ origin, port, target: server.port, folder, write });
  assert.ok(findProgram(name), `${name} is not on PATH; scripts/test installs it`);
  const child = spawn(findProgram(name), args, { cwd: folder, env: { HOME: folder } });
  t.after(async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
    fs.rmSync(folder, { recursive: true });
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  for (let tries = 0; !(await isPassingOn(port)); tries++) {
    assert.ok(tries < 300 && child.exitCode === null, `${name} did not start:\n${log}`);
    await sleep(100);
  }
  return { server, origin, port, log: () => log, errors: child.stderr };
}
