// A card's face, drawn from its rank and suit. What the card does plays no part in it.

import { h } from "./dom.js";
import { figure, jester } from "./figures.js";
import { BLACK, BLUE, RED, hasOwnSign, pip, signOf, suitName } from "./suits.js";
import { capital } from "./words.js";

/** @typedef {import("./suits.js").Sign} Sign */

const PAPER = "#fffdf7";
const UPSIDE_DOWN = { transform: "rotate(180 50 70)" };
// For each number, the heights of its pairs of pips, and of those down the middle.
const PIPS = new Map([
  ["2", [[], [34, 106]]],
  ["3", [[], [34, 70, 106]]],
  ["4", [[34, 106], []]],
  ["5", [[34, 106], [70]]],
  ["6", [[34, 70, 106], []]],
  ["7", [[34, 70, 106], [52]]],
  [
    "8",
    [
      [34, 70, 106],
      [52, 88],
    ],
  ],
  ["9", [[28, 56, 84, 112], [70]]],
  [
    "10",
    [
      [28, 56, 84, 112],
      [42, 98],
    ],
  ],
]);
const EMBLEMS = new Map([
  ["skip", "M0-8a8 8 0 1 0 .01 0M-5.5 5.5l11-11"],
  ["reverse", "M-8-4H8L4-8M8 4H-8l4 4"],
]);

/**
 * It is squeezed, if it would be wider than `room`.
 * @type {(text: string, x: number, y: number, size: number, room: number, fill: string) => Child}
 */
const lettering = (text, x, y, size, room, fill) =>
  h(
    "text",
    {
      x,
      y: y + size * 0.36,
      fill,
      "font-size": size,
      textLength: text.length * size * 0.6 > room ? room : null,
      lengthAdjust: "spacingAndGlyphs",
    },
    text,
  );

/** @param {CardFace} face */
const nameOf = (face) => capital(face.corner.replace(/[«»„”“]/g, ""));

/**
 * A long name is cut to as few letters as tell it from the deck's other ranks.
 * @param {CardFace} face
 * @param {Book} book
 */
function indexOf(face, book) {
  const name = nameOf(face);
  const added = /^(?:draw|wild)(\d+)$/.exec(face.rank);
  if (added) return `+${added[1]}`;
  if (name.length <= 2 || /^\d+$/.test(name)) return name;
  const others = Object.values(book.cards).filter((one) => one.rank !== face.rank);
  const length = [1, 2].find(
    (n) => !others.some((one) => nameOf(one).startsWith(name.slice(0, n))),
  );
  return name.slice(0, length ?? 3);
}

/** @type {(face: CardFace, book: Book, x: number, y: number, size: number, ink: string) => Child} */
function rankMark(face, book, x, y, size, ink) {
  const d = EMBLEMS.get(face.rank);
  if (!d) return lettering(indexOf(face, book), x, y, size, size * 0.92, ink);
  const transform = `translate(${x} ${y}) scale(${size / 23})`;
  return h("path.emblem", { d, transform, stroke: ink });
}

/** @param {() => Child} half */
const bothEnds = (half) => [h("g", half()), h("g", UPSIDE_DOWN, half())];

/** @param {string} fill */
const ground = (fill) => h("rect", { x: 3, y: 3, width: 94, height: 134, rx: 6, fill });

/** @type {(face: CardFace, book: Book, sign: Sign) => Child} */
function suited(face, book, sign) {
  const corners = bothEnds(() => [
    rankMark(face, book, 16, 18, 27, sign.ink),
    pip(sign, 16, 43, 21),
  ]);
  const [pairs, middles] = PIPS.get(face.rank) ?? [];
  const suit = /** @type {string} */ (face.suit);
  const countsPips = book.ranks.every(([rank]) => !(Number(rank) > 10));
  if (figure(face.rank, sign.ink)) {
    const frame = { x: 29, y: 12, width: 42, height: 116, rx: 4, stroke: sign.ink };
    return [corners, h("rect.frame", frame), bothEnds(() => figure(face.rank, sign.ink))];
  }
  if (pairs && countsPips && hasOwnSign(suit)) {
    const places = [
      ...pairs.flatMap((y) => [39, 61].map((x) => [x, y])),
      ...middles.map((y) => [50, y]),
    ];
    const size = pairs.length ? 17 : 26;
    return [corners, places.map(([x, y]) => pip(sign, x, y, size, y > 70 ? 180 : 0))];
  }
  return [
    corners,
    pip(sign, 50, 70, 46),
    nameOf(face).length > 2 && lettering(nameOf(face), 60, 32, 12, 58, sign.ink),
    !hasOwnSign(suit) && lettering(suitName(suit, book), 40, 108, 12, 58, sign.ink),
  ];
}

/** @type {(face: CardFace, book: Book, sign: Sign) => Child} */
function coloured(face, book, sign) {
  const isLight = face.suit === "yellow";
  const [ink, middle] = isLight ? [BLACK, 78] : [PAPER, 70];
  return [
    ground(sign.ink),
    bothEnds(() => [rankMark(face, book, 18, 19, 26, ink), pip({ ...sign, ink }, 18, 42, 14)]),
    pip({ ...sign, ink: PAPER }, 50, 70, face.suit === "green" ? 52 : 58),
    rankMark(face, book, 50, middle, isLight ? 28 : 34, isLight ? BLACK : sign.ink),
  ];
}

/** @type {(face: CardFace, book: Book) => Child} */
function suitless(face, book) {
  const signs = book.suits.map(([suit]) => signOf(suit, book));
  const isDark = signs.some((sign) => sign.isColour);
  const ink = isDark ? PAPER : face.colour ? { red: RED }[face.colour] || BLACK : BLUE;
  const isNumbered = /\d/.test(face.rank);
  const star = { ...signOf("stars", book), ink };
  const corners = bothEnds(() => [
    isNumbered ? rankMark(face, book, 18, 19, 26, ink) : pip(star, 17, 19, 23),
    face.colour && lettering(face.colour === "red" ? "♥♦" : "♣♠", 17, 41, 15, 22, ink),
  ]);
  if (face.rank.includes("joker")) return [isDark && ground(BLACK), corners, jester(ink)];
  return [
    isDark && ground(BLACK),
    corners,
    signs.slice(0, 8).map((sign, place, shown) => {
      const angle = (2 * Math.PI * place) / shown.length;
      return pip(
        sign,
        50 + 23 * Math.sin(angle),
        70 - 23 * Math.cos(angle),
        108 / Math.max(shown.length, 4),
      );
    }),
    !/^wild\d*$/.test(face.rank) && lettering(nameOf(face), 60, 22, 16, 56, ink),
  ];
}

/** @type {(key: string, content: Child) => Element} */
const blank = (key, content) =>
  h(
    "svg.card",
    { key, viewBox: "0 0 100 140", "aria-hidden": true },
    h("rect", { width: 100, height: 140, rx: 8, fill: PAPER }),
    content,
  );

/**
 * @param {string} card
 * @param {Book} book
 */
export function cardFace(card, book) {
  const face = book.cards[card];
  if (!face) return blank(card, lettering(card, 50, 70, 20, 84, BLACK));
  if (!face.suit) return blank(card, suitless(face, book));
  const sign = signOf(face.suit, book);
  return blank(card, (sign.isColour ? coloured : suited)(face, book, sign));
}

const LATTICE = [22, 46, 70, 94, 118]
  .flatMap((y) => [26, 50, 74].map((x) => `M${x} ${y - 11}l11 11-11 11-11-11Z`))
  .join("");

export const cardBack = () =>
  blank("back", [
    h("rect", { x: 6, y: 6, width: 88, height: 128, rx: 4, fill: "#8f2234" }),
    h("path", { d: LATTICE, fill: "#a93246", stroke: "#e9c27a", "stroke-width": 1 }),
  ]);

/**
 * @param {string} card
 * @param {Book} book
 */
export const cardLabel = (card, book) => book.cards[card]?.label ?? card;

/**
 * Cards that are only looked at.
 * @param {string[]} cards
 * @param {Book} book
 */
export const cardRow = (cards, book) =>
  cards.length > 0 &&
  h(
    "div.card-row",
    { role: "img", "aria-label": cards.map((card) => cardLabel(card, book)).join(", ") },
    cards.map((card) => cardFace(card, book)),
  );
