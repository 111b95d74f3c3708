// Never run. It makes `tsc` fail if the site's network.js lacks an export of the program's.
import * as program from "../../src/html/js/network.js";
import * as site from "./network.js";

site satisfies Record<keyof typeof program, unknown>;
