// @ts-check
// A classic script in the head, so that the theme is set before the first paint.
{
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const moreContrast = matchMedia("(prefers-contrast: more)");
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

  const apply = () => {
    const { theme = "auto", motion } = root.dataset;
    const usual = moreContrast.matches ? "contrast" : dark.matches ? "dark" : "light";
    root.dataset.look = theme === "auto" ? usual : theme;
    root.classList.toggle("moving", motion !== "reduced" && !lessMotion.matches);
  };

  const recall = () => {
    try {
      Object.assign(root.dataset, JSON.parse(localStorage.getItem("preferences") ?? "{}"));
    } catch {
      // Without storage, choices last as long as the page.
    }
    document.dispatchEvent(new Event("preferred"));
  };

  for (const query of [dark, moreContrast, lessMotion]) query.addEventListener("change", apply);
  document.addEventListener("preferred", apply);
  addEventListener("storage", recall);
  addEventListener("pageshow", recall);
  recall();
}
