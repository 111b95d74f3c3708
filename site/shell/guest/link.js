// @ts-check
// The link that opened this page: `join/?HOST#/room/TOKEN`, where HOST is a hash of the host's key.
import { here } from "../network.js";

/**
 * The room, big screen, invitation or short code that an address belongs to.
 * @param {string} address
 */
export const linkOf = (address) => /^\/(room|watch|invite|code)\/\w+/.exec(address)?.[0];

// A link that is copied from a sentence often brings the punctuation after it.
history.replaceState(history.state, "", location.href.replace(/(#.*\w)[.,;:!?)\]'"]+$/, "$1"));

export const LINK = linkOf(here().pathname);
export const IS_CODE = Boolean(LINK?.startsWith("/code/"));
/** A chat app may have added its own parameters. */
export const HOST = /^\?(\w+)(?:=?&|=?$)/.exec(location.search)?.[1];
/** HOST and every token except a short code have the same length, so a mismatch means a cut link. */
export const IS_CUT_SHORT =
  !IS_CODE && Boolean(HOST || LINK) && !(HOST && LINK?.split("/")[2].length === HOST.length);
