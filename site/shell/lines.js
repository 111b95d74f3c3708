// @ts-check
// The two ends of a channel to the Router. It works over anything that delivers messages in order:
// to a worker, another tab or another device.

/**
 * The end that sends requests.
 * @implements {Site.Channel}
 */
export class Asker {
  /** @type {Map<number, Site.Listener>} */
  #listeners = new Map();
  #lastId = 0;
  #send;

  /** @param {(command: Site.Command) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @type {Site.Channel["ask"]} */
  ask(question, listener) {
    const id = ++this.#lastId;
    this.#listeners.set(id, listener);
    this.#send({ ...question, id });
    return {
      stop: () => void (this.#listeners.delete(id) && this.#send({ stop: id })),
      check: (number) => this.#send({ feed: id, check: number }),
    };
  }

  /** @param {Site.Report} report */
  hear(report) {
    const id = report.id ?? 0;
    const listener = this.#listeners.get(id);
    if (isLast(report)) this.#listeners.delete(id);
    listener?.(report);
  }

  /**
   * Ends every open request with this report.
   * @param {Site.Report} report
   */
  endAll(report) {
    for (const id of [...this.#listeners.keys()]) {
      this.#send({ stop: id });
      this.hear({ ...report, id });
    }
  }
}

/** The end that receives requests and forwards them to another channel. */
export class Answerer {
  /** @type {Map<number, Site.Exchange>} */
  open = new Map();
  #channel;
  #send;

  /**
   * @param {Site.Channel} channel
   * @param {(report: Site.Report) => void} send
   */
  constructor(channel, send) {
    this.#channel = channel;
    this.#send = send;
  }

  /** @param {Site.Command} command */
  hear(command) {
    if ("stop" in command) return this.#stop(command.stop);
    if ("check" in command) return this.open.get(command.feed)?.check(command.check);
    const { id } = command;
    this.#stop(id);
    const exchange = this.#channel.ask(command, (report) => {
      if (isLast(report)) this.open.delete(id);
      this.#send({ ...report, id });
    });
    this.open.set(id, exchange);
  }

  close() {
    for (const id of this.open.keys()) this.#stop(id);
  }

  /** @param {number} id */
  #stop(id) {
    this.open.get(id)?.stop();
    this.open.delete(id);
  }
}

/** @param {Site.Report} report */
const isLast = (report) => !report.update && !report.isHeartbeat;
