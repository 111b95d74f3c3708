// @ts-check
// How a guest verifies the host. Every guest has the link's secret, so any of them could pose as
// the host. The link therefore also holds a hash of the host's public key, and the host signs each
// connection with that key.

const KIND = { name: "ECDSA", namedCurve: "P-256" };
const SIGNING = { name: "ECDSA", hash: "SHA-256" };
/** The letters of the program's own tokens. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH = 20;

/** @typedef {{ x?: string, y?: string, signature: number[] }} Proof */

/** @param {Uint8Array} bytes */
const letters = (bytes) =>
  Array.from(bytes.slice(0, LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join("");

export const freshSecret = () => letters(crypto.getRandomValues(new Uint8Array(LENGTH)));

/** @param {string} text */
const encoded = (text) => new TextEncoder().encode(text);

/**
 * The hash by which a link identifies a key.
 * @param {{ x?: string, y?: string }} key
 */
export const nameOf = async ({ x, y }) =>
  letters(new Uint8Array(await crypto.subtle.digest("SHA-256", encoded(`${x} ${y}`))));

/**
 * The value stored under `name`, made on first use. Without storage, it lasts as long as the page.
 * @param {string} name
 * @param {() => Promise<string> | string} make
 */
export async function kept(name, make) {
  const fresh = await make();
  try {
    const value = localStorage.getItem(name) ?? fresh;
    localStorage.setItem(name, value);
    return value;
  } catch {
    return fresh;
  }
}

/**
 * This browser's key as the host of the site at `folder`.
 * @param {string} folder
 * @returns {Promise<JsonWebKey>}
 */
export async function ownKey(folder) {
  const make = async () => {
    const { privateKey } = await crypto.subtle.generateKey(KIND, true, ["sign"]);
    return JSON.stringify(await crypto.subtle.exportKey("jwk", privateKey));
  };
  return JSON.parse(await kept(`host key ${folder}`, make));
}

/**
 * The certificates at both ends of a connection. A man in the middle would have different ones.
 * @param {(RTCSessionDescription | null)[]} ends the host's, and then the guest's
 */
function certificates(...ends) {
  const of = (/** @type {RTCSessionDescription | null} */ end) =>
    [...new Set(end?.sdp.toLowerCase().match(/a=fingerprint:.*\S/g))].sort();
  return encoded(JSON.stringify(ends.map(of)));
}

/**
 * @param {JsonWebKey} key
 * @param {RTCPeerConnection} connection
 * @returns {Promise<Proof>}
 */
export async function prove(key, { localDescription, remoteDescription }) {
  const signer = await crypto.subtle.importKey("jwk", key, KIND, false, ["sign"]);
  const signed = certificates(localDescription, remoteDescription);
  const signature = new Uint8Array(await crypto.subtle.sign(SIGNING, signer, signed));
  return { x: key.x, y: key.y, signature: [...signature] };
}

/**
 * The name of the key that the other end of `connection` holds, if `proof` shows that it does.
 * @param {Proof} proof
 * @param {RTCPeerConnection} connection
 */
export async function provenName(proof, { localDescription, remoteDescription }) {
  try {
    const { x, y, signature } = proof;
    const described = { kty: "EC", crv: KIND.namedCurve, x, y };
    const key = await crypto.subtle.importKey("jwk", described, KIND, false, ["verify"]);
    const signed = certificates(remoteDescription, localDescription);
    const isRight = await crypto.subtle.verify(SIGNING, key, new Uint8Array(signature), signed);
    return isRight ? await nameOf(proof) : undefined;
  } catch {
    return undefined;
  }
}
