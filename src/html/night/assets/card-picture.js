// @ts-check
// Paints a guest's card from the text in the page. The text is drawn with `fillText`, so it is
// never read as markup.
import { all, one } from "../../js/dom.js";
import { assetText } from "../../js/network.js";

const WIDTH = 1080;
const HEIGHT = 1350;
const MIDDLE = WIDTH / 2;
/** The picture looks the same in every theme. */
const COLORS = {
  felt: "#24704f",
  feltDeep: "#0e3326",
  walnut: "#38200f",
  brass: "#c9a04a",
  bright: "#ecd08a",
  ivory: "#f8f0dd",
  ink: "#2a1d14",
  claret: "#7a1f2b",
};
const CONFETTI = ["#ecd08a", "#f277b3", "#17b3b0", "#f8f0dd", "#f08322"];
/** The light and dark colors of each place's medal. */
const METALS = [
  ["#fbe7a6", "#c9a04a"],
  ["#f6f6f2", "#aeb2b5"],
  ["#f0c29a", "#bd7d45"],
];

/** @typedef {CanvasRenderingContext2D} Pen */

/** A drawing from a sprite file, in the color that it has in the page. @param {Element} svg */
async function imageOf(svg) {
  const [file, id] = (one("use", svg)?.getAttribute("href") ?? "").split("#");
  const sheet = new DOMParser().parseFromString(await assetText(file), "image/svg+xml");
  const root = sheet.documentElement;
  const use = root.appendChild(sheet.createElementNS(root.namespaceURI, "use"));
  use.setAttribute("href", `#${id}`);
  const attributes = { width: "400", height: "400", color: getComputedStyle(svg).color };
  for (const [name, value] of Object.entries(attributes)) root.setAttribute(name, value);
  const markup = new XMLSerializer().serializeToString(sheet);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @type {(pen: Pen, x: number, y: number, width: number, height: number, radius: number) => void} */
function roundedBox(pen, x, y, width, height, radius) {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.closePath();
}

/** Breaks at spaces, and after any Chinese character. @type {(pen: Pen, text: string, width: number) => string[]} */
function wrapped(pen, text, width) {
  const lines = [""];
  for (const piece of text.match(/\p{Script=Han}[，。！]?|[^ \p{Script=Han}]+| /gu) ?? []) {
    const last = lines.length - 1;
    if (lines[last] && pen.measureText((lines[last] + piece).trim()).width > width)
      lines.push(piece);
    else lines[last] += piece;
  }
  return lines.map((line) => line.trim());
}

/**
 * Writes around a point, in the largest type up to `size` that fits the box.
 * @param {Pen} pen
 * @param {string} text
 * @param {{ x?: number, y: number, width: number, height?: number, size: number, face: string, color: string }} box
 */
function write(pen, text, { x = MIDDLE, y, width, size, height = size * 1.2, face, color }) {
  let lines = [text];
  for (; size > 16; size -= 2) {
    pen.font = face.replace("SIZE", `${size}px`);
    lines = wrapped(pen, text, width);
    const fits = lines.every((line) => pen.measureText(line).width <= width);
    if (fits && lines.length * size * 1.2 <= height) break;
  }
  pen.fillStyle = color;
  lines.forEach((line, index) =>
    pen.fillText(line, x, y + (index - (lines.length - 1) / 2) * size * 1.2, width),
  );
}

/** Felt, rays and confetti, in a wooden frame. @param {Pen} pen */
function backdrop(pen) {
  const glow = pen.createRadialGradient(MIDDLE, 380, 60, MIDDLE, 480, 900);
  glow.addColorStop(0, COLORS.felt);
  glow.addColorStop(1, COLORS.feltDeep);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "rgb(255 235 170 / 0.06)";
  for (let ray = 0; ray < 16; ray++) {
    pen.beginPath();
    pen.moveTo(MIDDLE, 380);
    pen.arc(MIDDLE, 380, 1400, (ray * Math.PI) / 8, ((ray + 0.5) * Math.PI) / 8);
    pen.fill();
  }
  for (let piece = 0; piece < 36; piece++) {
    const fromEdge = 70 + ((piece * 83) % 215);
    pen.save();
    pen.translate(piece % 2 ? fromEdge : WIDTH - fromEdge, 200 + ((piece * 149) % 340));
    pen.rotate(piece * 2.4);
    pen.fillStyle = CONFETTI[piece % CONFETTI.length];
    pen.fillRect(-6, -11, 12, 22);
    pen.restore();
  }
  pen.lineWidth = 56;
  pen.strokeStyle = COLORS.walnut;
  pen.strokeRect(0, 0, WIDTH, HEIGHT);
  pen.lineWidth = 6;
  pen.strokeStyle = COLORS.brass;
  pen.strokeRect(29, 29, WIDTH - 58, HEIGHT - 58);
}

/** A medal with a crimped edge. @type {(pen: Pen, x: number, y: number, place: number) => void} */
function medal(pen, x, y, place) {
  const [light, dark] = METALS[place - 1] ?? [COLORS.ivory, "#d9c79f"];
  const shine = pen.createLinearGradient(0, y - 90, 0, y + 90);
  shine.addColorStop(0, light);
  shine.addColorStop(1, dark);
  pen.beginPath();
  for (let point = 0; point < 48; point++) {
    const angle = (point * Math.PI) / 24;
    const radius = point % 2 ? 88 : 98;
    pen.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  pen.closePath();
  pen.fillStyle = shine;
  pen.fill();
  pen.lineWidth = 3;
  pen.strokeStyle = COLORS.ink;
  pen.stroke();
  pen.beginPath();
  pen.arc(x, y, 76, 0, 2 * Math.PI);
  pen.lineWidth = 2;
  pen.stroke();
}

/**
 * @param {HTMLElement} card
 * @returns {Promise<Blob | null>} a PNG file
 */
export async function paint(card) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  const avatar = one(".avatar", card);
  if (!pen || !avatar) return null;
  const styles = getComputedStyle(card);
  const serif = `700 SIZE ${styles.getPropertyValue("--serif")}`;
  const sans = `500 SIZE ${styles.getPropertyValue("--sans")}`;
  /** A name keeps its own direction, as `bdi` does in the page. @type {(selector: string, within?: Element) => string} */
  const words = (selector, within = card) =>
    [...(one(selector, within)?.childNodes ?? [])]
      .map((node) =>
        node.nodeName === "BDI" ? `\u2068${node.textContent}\u2069` : node.textContent,
      )
      .join("");
  pen.direction = document.dir === "rtl" ? "rtl" : "ltr";
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  backdrop(pen);
  write(pen, words(".card-title"), {
    y: 108,
    width: 880,
    size: 62,
    face: serif,
    color: COLORS.bright,
  });
  pen.drawImage(await imageOf(avatar), MIDDLE - 190, 180, 380, 380);
  medal(pen, MIDDLE + 185, 480, Number(card.dataset.place));
  const onMedal = { x: MIDDLE + 185, y: 484, width: 128, size: 68 };
  write(pen, words(".card-place"), { ...onMedal, face: serif, color: COLORS.ink });
  write(pen, words(".card-name"), {
    y: 655,
    width: 920,
    size: 112,
    face: serif,
    color: COLORS.ivory,
  });
  write(pen, words(".card-points"), {
    y: 745,
    width: 880,
    size: 48,
    face: sans,
    color: COLORS.bright,
  });

  all(".card-panel", card).forEach((panel, index) => {
    const top = 805 + index * 220;
    const [paper, ink, accent] =
      index === 0
        ? [COLORS.ivory, COLORS.ink, COLORS.claret]
        : [COLORS.claret, COLORS.ivory, COLORS.bright];
    roundedBox(pen, 90, top, 900, 198, 28);
    pen.fillStyle = paper;
    pen.fill();
    pen.lineWidth = 4;
    pen.strokeStyle = COLORS.brass;
    pen.stroke();
    const [small, large] = index === 0 ? [top + 44, top + 124] : [top + 146, top + 70];
    const width = 830;
    write(pen, words("small", panel), {
      y: small,
      width,
      size: 40,
      face: sans,
      color: index ? ink : accent,
    });
    write(pen, words("b", panel), {
      y: large,
      width,
      height: 112,
      size: 62,
      face: serif,
      color: index ? accent : ink,
    });
  });
  write(pen, words(".card-foot"), {
    y: 1272,
    width: 880,
    size: 36,
    face: sans,
    color: COLORS.bright,
  });
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
