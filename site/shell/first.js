// @ts-check
// A classic script in the head. The front page contains the English home page. If the reader wants
// another page or language, this hides it before the first paint.
{
  let language = navigator.language;
  try {
    language = localStorage.getItem("language") || language;
  } catch {
    // Without storage there is no saved choice.
  }
  const isWanted = location.hash.length <= "#/".length && language.startsWith("en");
  document.documentElement.classList.toggle("site-waits", !isWanted);
}
