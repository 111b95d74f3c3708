// Each recipe for a proxy, with what such recipes get wrong: sockets, uploads, addresses and logs.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import https from "node:https";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import {
  caddy,
  caddyOfCompose,
  findProgram,
  nginx,
  reach,
  serveBehind,
  traefik,
} from "./proxies.js";

/** A visitor at a loopback address of their own, who keeps their cookie. */
function visitor({ origin, port }, localAddress) {
  const own = { host: new URL(origin).host, origin };
  const start = (path, headers, body) => {
    const method = body === undefined ? "GET" : "POST";
    const request = { path, method, headers: { ...own, ...headers }, localAddress, agent: false };
    return https.request({ ...reach(port), ...request }).end(body);
  };
  const send = async (path, headers, body) => {
    const [answer] = await once(start(path, headers, body), "response");
    own.cookie ??= answer.headers["set-cookie"]?.[0].split(";")[0] ?? "";
    return { status: answer.statusCode, to: answer.headers.location, text: await text(answer) };
  };
  return {
    get: (path) => send(path),
    form: (path, fields, headers) =>
      send(path, { "content-type": "application/x-www-form-urlencoded", ...headers }, fields),
    upload: (path, file) =>
      send(
        path,
        { "content-type": "multipart/form-data; boundary=cut" },
        `--cut\r\nContent-Disposition: form-data; name="file"\r\n\r\n${file}\r\n--cut--\r\n`,
      ),
    /** Gives a function that waits until the socket has sent some words. */
    async watch(path) {
      const request = start(path, {
        connection: "Upgrade",
        upgrade: "websocket",
        "sec-websocket-version": "13",
        "sec-websocket-key": randomBytes(16).toString("base64"),
      });
      request.on("response", ({ statusCode }) => request.destroy(new Error(`got ${statusCode}`)));
      const [, socket, first] = await once(request, "upgrade");
      let heard = String(first);
      socket.on("data", (bytes) => (heard += bytes)).on("error", () => {});
      return async (words) => {
        while (!heard.includes(words)) await once(socket, "data");
      };
    },
  };
}

for (const proxy of [caddy, caddyOfCompose, nginx, traefik]) {
  const skip = proxy === traefik && !findProgram("traefik") && "put traefik on PATH to run this";
  test(`the recipe for ${proxy.name} works`, { skip, timeout: 60_000 }, async (t) => {
    // The visitors are on loopback too, and must not pass for proxies.
    const site = await serveBehind(t, proxy, "--public", "--proxy", "none,127.0.0.1");
    const [ada, bo] = ["127.0.0.2", "127.0.0.3"].map((address) => visitor(site, address));
    await Promise.all([ada.get("/"), bo.get("/")]);

    const link = (await ada.form("/new/connect4", "with=link&name1=Ada")).to;
    const hears = await ada.watch(`${link}/live`);
    await bo.form(`${link}/sit`, "name=Zanzibar");
    await hears("Zanzibar");

    const large = (await bo.get("/you/download")).text.replace("{", `{${" ".repeat(3 << 20)}`);
    const loaded = await bo.upload("/you/load", large);
    assert.equal(loaded.status, 303, loaded.text);

    const guess = (who, lie) =>
      who.form("/join", "code=0", { "x-forwarded-for": `192.0.2.${lie}` });
    for (let guesses = 1; (await guess(ada, guesses)).status !== 429; guesses++)
      assert.ok(guesses < 100, "a made-up address was believed");
    assert.equal((await guess(bo, 1)).status, 422);

    await site.server.kill();
    assert.equal((await ada.get(link)).status, 502);
    await ada.get("/");
    assert.ok(!site.log().includes(link), site.log());
  });
}
