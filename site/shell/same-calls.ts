// Never run: it has `tsc` refuse a call that the program's network.js has and the site's lacks.
import * as program from "../../src/html/js/network.js";
import * as site from "./network.js";

site satisfies Record<keyof typeof program, unknown>;
