// @ts-check
// The outside services that introduce devices to each other, from the flags of `scripts/build-site`.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

import { getRelays } from "@trystero-p2p/core";
import { defaultRelayUrls } from "@trystero-p2p/nostr";

// Trystero does not export this list.
import { defaultIceServers } from "../node_modules/@trystero-p2p/core/dist/peer.mjs";

/** As many as Trystero itself uses. */
const DEFAULT_RELAY_COUNT = 5;
const FORMS = {
  relay: [/^(wss?:\/\/[\w.:[\]-]+(\/[\w./-]*)?|\/[\w.-][\w./-]*)$/, "wss://relay.example.org"],
  stun: [/^(none|stuns?:[\w.:[\]-]+)$/, "stun:example.org:3478, or none"],
  turn: [
    /^(turns?):([^:]+):(.+)@([\w.:[\]-]+(\?transport=(udp|tcp))?)$/,
    "turn:USER:PASSWORD@example.org:3478",
  ],
};

/** @param {string} address */
const hostOf = (address) => address.replace(/^\w+:(\/\/)?|(:\d+)?([/?].*)?$/g, "");

/**
 * @param {string[]} args
 * @throws if a flag is unknown, or its address is not of the right form
 */
export function servicesFrom(args) {
  const many = /** @type {const} */ ({ type: "string", multiple: true });
  const { values } = parseArgs({ args, options: { relay: many, stun: many, turn: many } });
  for (const [flag, [form, example]] of Object.entries(FORMS)) {
    const wrong = values[flag]?.find((address) => !form.test(address));
    if (wrong !== undefined) throw new Error(`--${flag} ${wrong}: write it like ${example}`);
  }
  const relays =
    values.relay ?? getRelays({ appId: "parlor" }, defaultRelayUrls, DEFAULT_RELAY_COUNT, true);
  const stun = values.stun?.filter((urls) => urls !== "none").map((urls) => ({ urls }));
  const turn = (values.turn ?? []).map((address) => {
    const [, scheme, username, credential, server] = FORMS.turn[0].exec(address);
    return { urls: `${scheme}:${server}`, username, credential };
  });
  const iceServers = [...(stun ?? defaultIceServers), ...turn];
  const hosts = [...relays, ...iceServers.map(({ urls }) => urls)].map(hostOf);
  return {
    relays,
    iceServers,
    /** The service names that pages show. A relay on the site's own host is not listed. */
    names: [...new Set(hosts)].filter(Boolean),
    /** For the content security policy. */
    origins: relays.filter((url) => !url.startsWith("/")).map((url) => new URL(url).origin),
  };
}

// Run by itself, it only checks the flags.
if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    servicesFrom(process.argv.slice(2));
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    process.exit(2);
  }
}
