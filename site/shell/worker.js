// @ts-check
// Answers the page's requests with the program's own Router, off the page's thread.
/* global Replica, readers */

/** The smallest module that uses a vector instruction. */
const VECTORS = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26,
  11,
];
const ENGINE = WebAssembly.validate(new Uint8Array(VECTORS)) ? "fast" : "plain";
const SEE_OTHER = 303;

importScripts(`${ENGINE}.js`, "storage.js", "replica.js");

/** @param {Site.Report} report */
const sendReport = (report) => self.postMessage(report);

/** @param {string} file */
async function bytesOf(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {(addresses: Site.Addresses | undefined) => void} */
let takeAddresses;
/** @type {Promise<Site.Addresses | undefined>} */
const addresses = new Promise((resolve) => (takeAddresses = resolve));

// Fetched as bytes, since not every file host serves WebAssembly with the right content type.
const ready = bytesOf(`${ENGINE}_bg.wasm`).then(async (module) => {
  await wasm_bindgen({ module_or_path: module });
  const site = await addresses;
  if (site) wasm_bindgen.allow_hosting(site.linkStart, site.codePage, site.services);
  const replica = new Replica((isSaving) => sendReport({ isSaving }));
  replica.events.addEventListener("replaced", () => feeds.forEach((wake) => wake()));
  return replica;
});

/** The files that speed up the solver, most useful first. Without them it is correct but slow. */
const SOLVER_FILES = [
  "ordering-7x6.bin",
  "book.bin",
  "ordering-8x7.bin",
  "ordering-9x6.bin",
  "deep-book.bin",
];
const missingSolverFiles = [...SOLVER_FILES];
let isFetching = false;

/** If a file cannot be fetched, the next request tries again. */
async function fetchSolverFiles() {
  if (isFetching) return;
  isFetching = true;
  try {
    for (; missingSolverFiles.length > 0; missingSolverFiles.shift()) {
      const [file] = missingSolverFiles;
      const size = /^ordering-(.+)\.bin$/.exec(file)?.[1];
      if (size) wasm_bindgen.load_network(size, await bytesOf(file));
      else wasm_bindgen.load_book(await bytesOf(file));
    }
  } catch {
    // The file stays in the list for the next try.
  }
  isFetching = false;
}

/**
 * The catalogs being fetched, by language tag.
 * @type {Map<string, Promise<unknown>>}
 */
const catalogLoads = new Map();

/**
 * Fetches the catalog for these languages, the first time. Without it, the answer is in English.
 * @param {string} languages
 */
async function loadLanguage(languages) {
  const tag = wasm_bindgen.missing_language(languages);
  if (!tag) return;
  const load = () =>
    bytesOf(`locales/${tag}.ftl`).then(
      (catalog) => wasm_bindgen.load_language(tag, new TextDecoder().decode(catalog)),
      () => catalogLoads.delete(tag),
    );
  if (!catalogLoads.has(tag)) catalogLoads.set(tag, load());
  await catalogLoads.get(tag);
}

/** @type {Promise<void> | undefined} */
let readersLoaded;

async function loadReaders() {
  const module = await WebAssembly.compile(await bytesOf("readers_bg.wasm"));
  if (typeof readers === "undefined") importScripts("readers.js");
  readers.initSync({ module });
  wasm_bindgen.load_readers(readers.read);
}

/** Loads the file readers on the first upload. If that fails, the upload fails too. */
async function prepareForFiles() {
  readersLoaded ??= loadReaders();
  readersLoaded.catch(() => (readersLoaded = undefined));
  await readersLoaded;
}

/**
 * The Router's answer, once its changes are saved. There is none if the request was canceled.
 * @param {Site.Question} question
 * @param {Promise<void>} stop
 */
async function ask({ method, address, accept, languages, type, following, bytes, guest }, stop) {
  const replica = await ready;
  await loadLanguage(languages);
  if (type.startsWith("multipart/") && !guest) await prepareForFiles();
  for (;;) {
    const instance = await replica.catchUp();
    const answer = await instance.ask(
      method,
      address,
      [accept, languages, type, following],
      bytes,
      stop,
      guest && [guest.link, guest.device],
    );
    if ((await replica.save(instance)) || !answer) return { answer, instance };
    answer.free();
  }
}

/**
 * @param {Site.Question & { id: number }} question
 * @param {Promise<void>} stop
 */
async function reply(question, stop) {
  const { id, address } = question;
  const { answer } = await ask(question, stop);
  if (!answer) return;
  const status = answer.status;
  const list = answer.headers();
  const body = answer.body();
  answer.free();
  const headers = Object.fromEntries(
    list.flatMap((name, at) => (at % 2 ? [] : [[name, list[at + 1]]])),
  );
  if (status === SEE_OTHER)
    return reply(
      {
        ...question,
        method: "GET",
        address: headers.location,
        bytes: new Uint8Array(),
        isRedirect: true,
      },
      stop,
    );
  const isFile = "content-disposition" in headers || headers["content-type"]?.startsWith("image/");
  const text = isFile ? "" : new TextDecoder().decode(body);
  const redirected = Boolean(question.isRedirect);
  sendReport({
    id,
    reply: { status, headers, address, redirected, text },
    bytes: isFile ? body : undefined,
  });
}

/**
 * @param {number} id
 * @param {string[]} pages
 */
async function listLinks(id, pages) {
  const instance = await (await ready).catchUp();
  sendReport({ id, links: pages.flatMap((page) => JSON.parse(instance.links_of(page))) });
}

/**
 * By request ID, a function that wakes each open feed, optionally with a check from its page.
 * @type {Map<number, (check?: number) => void>}
 */
const feeds = new Map();

/**
 * Sends each update of a live address, until `stop`.
 * @param {Site.Question & { id: number }} question
 * @param {Promise<void>} stop
 */
async function follow(question, stop) {
  const { id } = question;
  let isStopped = false;
  /** @type {number | undefined} */
  let unanswered;
  let wake = () => {};
  feeds.set(id, (check) => ((unanswered = check ?? unanswered), wake()));
  void stop.then(() => ((isStopped = true), wake()));
  const replica = await ready;

  while (!isStopped) {
    const { answer, instance } = await ask(question, stop);
    for (let isFirst = true; answer && !isStopped && instance === replica.instance;) {
      /** @type {Promise<void>} */
      const woken = new Promise((resolve) => (wake = resolve));
      const check = unanswered;
      const text = answer.update(check);
      if (!(await replica.save(instance))) break;
      if (text === undefined) {
        sendReport({ id });
        return answer.free();
      }
      if (text) sendReport({ id, update: JSON.parse(text), isFirst });
      isFirst = false;
      if (unanswered === check) unanswered = undefined;
      if (await answer.changed(woken)) continue;
      // A tab that was asleep may have missed another tab's save.
      await replica.catchUp();
      if (unanswered === undefined) sendReport({ id, isHeartbeat: true });
    }
    answer?.free();
  }
}

/** @type {Map<number, () => void>} */
const stops = new Map();

self.onmessage = async (
  /** @type {MessageEvent<Site.Command | Site.Start>} */ { data: command },
) => {
  if ("addresses" in command) return takeAddresses(command.addresses);
  if ("stop" in command) return stops.get(command.stop)?.();
  if ("check" in command) return feeds.get(command.feed)?.(command.check);
  /** @type {Promise<void>} */
  const stop = new Promise((resolve) => stops.set(command.id, resolve));
  try {
    if ("linksOf" in command) await listLinks(command.id, command.linksOf);
    else await (command.isLive ? follow : reply)(command, stop);
    void fetchSolverFiles();
  } catch (error) {
    sendReport({ id: command.id, failure: String(error) });
  } finally {
    stops.delete(command.id);
    feeds.delete(command.id);
  }
};
