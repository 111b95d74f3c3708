// @ts-check
// For a script that must count with what is being typed. The rule is that of typed.rs.

/** @param {number} code */
const isDigit = (code) => /\p{Nd}/u.test(String.fromCodePoint(code));

/**
 * `typed` with the digits of any script in ASCII. Digits come in unbroken runs from 0 to 9.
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
