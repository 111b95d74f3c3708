// @ts-check
// Typed shortcuts for finding elements and listening to them.

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function one(selector, within = document) {
  return /** @type {HTMLElement | null} */ (within.querySelector(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Listens on the document, so that the handler outlives any change to the page.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[Type]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/**
 * Runs now, and after every change that the server makes to the page.
 * @param {() => void} run
 */
export function whenPatched(run) {
  document.addEventListener("patched", run);
  run();
}

/**
 * One of the frame's sentences, in the page's language.
 * @param {string} name
 */
export function word(name) {
  const words = /** @type {HTMLTemplateElement} */ (one("#words"));
  return one(`[data-word=${name}]`, words.content)?.textContent ?? "";
}

/**
 * Sends a form that the scripts handle, as `requestSubmit` does in newer browsers.
 * @param {HTMLFormElement | null | undefined} form
 * @param {HTMLElement | null} [submitter]
 */
export function submit(form, submitter) {
  form?.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter }));
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
