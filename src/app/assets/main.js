// @ts-check
// The server draws every page. These modules add motion, sound, keys and live updates.
import "../../html/js/copy.js";
import "../../html/js/ending.js";
import "../../html/js/keys.js";
import "../../html/js/language.js";
import "../../html/js/live.js";
import "../../html/night/assets/scoreboard.js";
import "../../html/js/requests.js";
import "../../html/js/tips.js";
import "./setup.js";
