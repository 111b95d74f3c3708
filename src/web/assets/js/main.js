// @ts-check
// The server draws every page. These modules add motion, sound, keys and live updates.
import "./bets.js";
import "./copy.js";
import "./keys.js";
import "./live.js";
import "./party.js";
import "./requests.js";
import "./setup.js";
