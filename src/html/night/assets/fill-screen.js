// @ts-check
// A page that fills the screen: hides the site's frame, and keeps the display awake.
import { announce } from "../../js/announce.js";
import { one, whenPatched } from "../../js/dom.js";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let spoken = "";

const fillsScreen = () => Boolean(one(".big-screen, .phone"));

/** Only a secure context may request a wake lock, and the browser releases it whenever the page is
 * hidden. */
function keepAwake() {
  if (fillsScreen() && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    void lock?.then((held) => held?.release());
    lock = undefined;
  }
}

whenPatched(() => {
  document.documentElement.classList.toggle("fills-screen", fillsScreen());
  keepAwake();
  // What a scene is about, such as its dare, is read out once.
  const words = one("[data-spoken]")?.dataset.spoken ?? "";
  if (words && words !== spoken) announce(words);
  spoken = words;
});
document.addEventListener("visibilitychange", keepAwake);
