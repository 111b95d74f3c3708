// @ts-check
// A classic script in the head, so that the theme is set before the first paint.
{
  const root = document.documentElement;
  const moreContrast = matchMedia("(prefers-contrast: more)");
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

  const apply = () => {
    try {
      const kept = JSON.parse(localStorage.getItem("preferences") ?? "{}");
      for (const name of Object.keys(kept)) root.dataset[name] ??= kept[name];
    } catch {
      // Without storage, choices last as long as the page.
    }
    const { theme = "auto", motion } = root.dataset;
    root.dataset.look = theme === "auto" && moreContrast.matches ? "contrast" : theme;
    root.classList.toggle("moving", motion !== "reduced" && !lessMotion.matches);
  };

  apply();
  moreContrast.addEventListener("change", apply);
  lessMotion.addEventListener("change", apply);
  document.addEventListener("preferred", apply);
}
