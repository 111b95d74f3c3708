// @ts-check
// `node has-vectors.js MODULE`: fails unless the solver's neural network uses vector instructions.
// The compiler generates them from plain loops, so editing a loop or the profile can lose them.
import fs from "node:fs";

/** The network adds rows of 16-bit weights, and clamps negative sums to zero. */
const INSTRUCTIONS = { "i16x8.add": [0xfd, 0x8e, 0x01], "i16x8.max_s": [0xfd, 0x98, 0x01] };
/** One row takes eight vectors. Three given bytes match by chance less than once per module. */
const MIN_COUNT = 8;

const [file] = process.argv.slice(2);
const module = fs.readFileSync(file, "latin1");
for (const [name, bytes] of Object.entries(INSTRUCTIONS)) {
  const count = module.split(String.fromCharCode(...bytes)).length - 1;
  console.log(`${name}: ${count}`);
  if (count < MIN_COUNT) {
    console.error(
      `The solver in ${file} has lost its vector code. See [profile.site] in Cargo.toml.`,
    );
    process.exit(1);
  }
}
