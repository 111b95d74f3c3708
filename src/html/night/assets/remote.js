// @ts-check
// Tells whoever has the remote that a dare is waiting for their approval.
import { toast } from "../../js/announce.js";
import { all, one, whenPatched } from "../../js/dom.js";

let waiting = Infinity;

whenPatched(() => {
  const { waitingCount, news = "" } = one(".remote-button")?.dataset ?? {};
  const count = Number(waitingCount ?? 0);
  if (count > waiting && !one("#remote[open]")) toast(news);
  waiting = count;
});

// Collapse the guests' text again, so that it is hidden the next time the remote opens.
document.addEventListener(
  "close",
  () => all("#remote details[data-private]").forEach((fold) => fold.removeAttribute("open")),
  true,
);
