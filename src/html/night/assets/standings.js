// @ts-check
// The standings start as they were before the round. The points count up, and then everyone moves.
import { all, one, whenPatched } from "../../js/dom.js";
import { isMoving } from "../../js/preferences.js";

const COUNTING = { delay: 700, duration: 1300 };
const MOVING = { delay: 2100, duration: 1100 };
const shown = new WeakSet();

/** @param {HTMLElement} rung */
function countUp(rung) {
  const points = Number(rung.dataset.points);
  const gained = Number(rung.dataset.gained);
  const growing = one(".reach rect", rung)?.animate(
    { transform: [`scaleX(${1 - gained / (points || 1)})`, "none"] },
    { ...COUNTING, fill: "both" },
  );
  const write = () => {
    const progress = growing?.effect?.getComputedTiming().progress ?? 1;
    one("b", rung)?.replaceChildren(`${Math.round(points - gained * (1 - progress))}`);
    if (progress < 1 && rung.isConnected) requestAnimationFrame(write);
  };
  write();
}

whenPatched(() => {
  const ladder = one(".ladder");
  if (!ladder || shown.has(ladder)) return;
  shown.add(ladder);
  if (!isMoving() || document.hidden) return;
  const rungs = all("li", ladder);
  const places = rungs.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]);
  const key = (/** @type {HTMLElement} */ rung) => `${rung.dataset.before} ${rung.id}`;
  const before = [...rungs].sort((a, b) => key(a).localeCompare(key(b), "en", { numeric: true }));
  rungs.forEach((rung, index) => {
    const [x, y] = places[index];
    const [oldX, oldY] = places[before.indexOf(rung)];
    rung.animate(
      { transform: [`translate(${oldX - x}px, ${oldY - y}px)`, "none"] },
      { ...MOVING, fill: "backwards", easing: "cubic-bezier(0.6, 0, 0.2, 1)" },
    );
    countUp(rung);
  });
});
