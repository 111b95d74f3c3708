// @ts-check
// For scripts that calculate with typed numbers. It follows the same rule as typed.rs.

/** @param {number} code */
const isDigit = (code) => /\p{Nd}/u.test(String.fromCodePoint(code));

/**
 * `typed` with the digits of any script converted to ASCII. Unicode puts digits in runs from 0 to 9.
 * @param {string} typed
 */
export function asciiDigits(typed) {
  return typed.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (isDigit(code - before - 1)) before++;
    return String(before % 10);
  });
}
