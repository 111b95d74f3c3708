// Types for the messages to and from the Router, the exports of `site/src`, and the build's constants.

declare namespace Site {
  interface Question {
    method: string;
    address: string;
    accept: string;
    languages: string;
    type: string;
    following: string;
    bytes: Uint8Array;
    isLive?: boolean;
    isRedirect?: boolean;
    /** Without it, the host is asking. */
    guest?: Guest;
  }
  interface Guest {
    link: string;
    device: string;
  }
  /** Asks which links lead to these pages of the host. */
  interface LinksQuestion {
    linksOf: string[];
  }
  interface Link {
    page: string;
    path: string;
    isUnfinished: boolean;
  }
  type Command =
    | ((Question | LinksQuestion) & { id: number })
    | { stop: number }
    | { feed: number; check: number };
  /** The worker waits for this. It has no addresses if the site cannot host. */
  interface Start {
    addresses: Addresses | undefined;
  }
  interface Addresses {
    linkStart: string;
    codePage: string;
    services: string[];
  }
  type Update = import("../../src/html/js/regions.js").Update;
  interface Reply {
    status: number;
    headers: Record<string, string>;
    address: string;
    redirected: boolean;
    text: string;
  }
  /** Any report other than an update or a heartbeat ends its request. */
  interface Report {
    id?: number;
    reply?: Reply;
    /** The reply's body, if that is a file. */
    bytes?: Uint8Array<ArrayBuffer>;
    update?: Update;
    isFirst?: boolean;
    isHeartbeat?: boolean;
    links?: Link[];
    failure?: string;
    /** The channel was lost. The Router may or may not have received the request. */
    isCut?: boolean;
    /** The request exceeded a guest's limits. */
    isRefused?: boolean;
    isSaving?: boolean;
  }
  type Listener = (report: Report) => void;
  interface Exchange {
    stop(): void;
    check(number: number): void;
  }
  interface Channel {
    ask(question: Question | LinksQuestion, listener: Listener): Exchange;
  }
  /** What a page has in place of a server. */
  interface Server {
    /** Resolves once there is a channel to it. */
    channel(): Promise<Channel>;
    read(markup: string): ParentNode;
    readPage(markup: string): Promise<Document>;
    /** Whether it is on another device. */
    isRemote?: boolean;
  }
}

declare namespace Engine {
  /** By number. `null` means that the database ends before that block. */
  type Blocks = Map<number, Uint8Array | null>;
  interface Answer {
    status: number;
    headers(): string[];
    body(): Uint8Array<ArrayBuffer>;
    update(check?: number): string | undefined;
    changed(stop: Promise<void>): Promise<boolean>;
    free(): void;
  }
  interface Instance {
    ask(
      method: string,
      address: string,
      headers: [accept: string, languages: string, type: string, following: string],
      body: Uint8Array,
      stop: Promise<void>,
      guest?: [link: string, device: string],
    ): Promise<Answer | undefined>;
    links_of(page: string): string;
    changes(): Blocks;
    saved(): void;
    updated(changes: Blocks): Instance;
    free(): void;
  }
}

declare const wasm_bindgen: {
  (source: { module_or_path: Uint8Array }): Promise<void>;
  Instance: new () => Engine.Instance;
  allow_hosting(linkStart: string, codePage: string, services: string[]): void;
  load_book(bytes: Uint8Array): void;
  load_network(size: string, bytes: Uint8Array): void;
  missing_language(header: string): string | undefined;
  load_language(tag: string, catalog: string): void;
  load_readers(read: typeof readers.read): void;
};
declare const readers: {
  initSync(source: { module: WebAssembly.Module }): void;
  read(name: string, settings: string, file: Uint8Array): string | undefined;
};
declare const VERSION: string;
declare const FILES: string[];
declare const RELAYS: string[];
declare const ICE_SERVERS: { urls: string; username?: string; credential?: string }[];
declare const SERVICES: string[];
