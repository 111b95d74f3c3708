// What must be in sight on a small screen. The functions run in the page, in any browser.

export const SCREENS = [
  { width: 360, height: 640 },
  { width: 740, height: 340 },
];

/** By game, what it takes to play. */
export const BOARDS = {
  connect4: ".c4, #say",
  memory: ".card, #say",
  "over-under": ".die, .area, .stake button, .stake input, #say",
  rps: ".hand, .throw, #say",
  odds: ".dare-card, .answer button, .answer input",
};

/** Which of these are off the screen, and whether the page scrolls sideways. */
export function outOfSight(selector) {
  const { clientWidth, scrollWidth } = document.documentElement;
  const parts = [...document.querySelectorAll(selector)];
  const faults = parts.flatMap((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const fits = left >= 0 && top >= 0 && right <= clientWidth && bottom <= innerHeight;
    return fits ? [] : [`${part.getAttribute("class")} ends at ${right}, ${bottom}`];
  });
  if (parts.length === 0) faults.push(`there is no ${selector}`);
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} wide`);
  return faults;
}

/** For each mark of the winning line, whether the result's box lies over any of it. */
export function coveredMarks() {
  const box = document.querySelector("#ending").getBoundingClientRect();
  return [...document.querySelectorAll("[data-decisive]")].map((mark) => {
    const { left, top, right, bottom } = mark.getBoundingClientRect();
    return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
  });
}
