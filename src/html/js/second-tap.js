// @ts-check
// Ignores the second half of a double tap whose first half loaded this page. presses.js does the
// same within a page. This is a classic script in the head, because a page can be tapped before its
// modules have run.
try {
  /** @type {{ x: number, y: number, within: number, until: number } | null} */
  let tap = JSON.parse(sessionStorage.getItem("tap") ?? "null");
  /** @param {MouseEvent} event */
  const filterClick = (event) => {
    if (!tap || Date.now() >= tap.until) return;
    const isNear = Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < tap.within;
    // Once anything else has been pressed, the double tap is over.
    if (!isNear) return void (tap = null);
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  addEventListener("click", filterClick, true);
  addEventListener("keydown", () => (tap = null), true);
} catch {
  // Without storage, the previous page saved no tap.
}
