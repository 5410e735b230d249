// The signs of the suits, each in a box of 100 by 100. No two differ in colour alone.

import { h } from "./dom.js";

/** @typedef {{ink: string, shape: string, over?: [string, string][], isColour?: boolean}} Sign */

export const RED = "#c62433";
export const BLACK = "#1d2230";
export const GOLD = "#eab020";
export const BLUE = "#1c5fb8";
const GREEN = "#1f7a3f";
const BROWN = "#8a4a16";
const PURPLE = "#7436a8";
const OCHRE = "#9a6700";
const TEAL = "#0b7580";

/** @type {(x: number, y: number, r: number) => string} */
export const disc = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;

/** @type {(count: number, radius: (n: number) => number) => [number, number][]} */
const around = (count, radius) =>
  Array.from({ length: count }, (_, n) => {
    const angle = (2 * Math.PI * n) / count;
    const [x, y] = [50 + radius(n) * Math.sin(angle), 50 - radius(n) * Math.cos(angle)];
    return [Math.round(x), Math.round(y)];
  });

const HEART =
  "M50 94C20 68 4 51 4 31 4 16 15 7 28 7c10 0 18 6 22 15C54 13 62 7 72 7c13 0 24 9 24 24 0 20-16 37-46 63Z";
const CIRCLE = disc(50, 50, 46);
const TRIANGLE = "M50 2 100 90H0Z";
const SQUARE = "M9 9h82v82H9Z";
const RHOMBUS = "M50-2 102 50 50 102-2 50Z";
const CROSS = "M32 4h36v28h28v36H68v28H32V68H4V32h28Z";
const STAR = `M${around(10, (n) => (n % 2 ? 25 : 53)).join(" ")}Z`;
const HEXAGON = `M${around(6, () => 50).join(" ")}Z`;
const DROP = "M50 0C66 26 86 42 86 63a36 36 0 0 1-72 0C14 42 34 26 50 0Z";
const MOON = "M72 6a47 47 0 1 0 22 66A38 38 0 0 1 72 6Z";
const BOLT = "M62 0 14 58h28l-6 42 50-60H56Z";
const TOWER = "M16 6h16v14h10V6h16v14h10V6h16v34l-10 8v48H26V48l-10-8Z";
const HOURGLASS = "M14 4h72L60 50l26 46H14l26-46Z";
const ARCH = "M10 94V46a40 40 0 0 1 80 0v48H64V56H36v38Z";

/** @type {Map<string, Sign>} */
const SIGNS = new Map(
  Object.entries({
    H: { ink: RED, shape: HEART },
    D: { ink: RED, shape: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0Z" },
    S: {
      ink: BLACK,
      shape:
        "M50 2C66 26 94 40 94 61c0 12-9 20-20 20-8 0-15-4-20-11 1 12 4 20 11 28H35c7-8 10-16 11-28-5 7-12 11-20 11C15 81 6 73 6 61 6 40 34 26 50 2Z",
    },
    C: {
      ink: BLACK,
      shape: `${disc(50, 24, 22)}${disc(23, 60, 22)}${disc(77, 60, 22)}${disc(50, 52, 12)}M45 40h10c-3 30 0 46 11 58H34c11-12 14-28 11-58Z`,
    },
    hearts: { ink: RED, shape: HEART },
    bells: {
      ink: OCHRE,
      shape: disc(50, 46, 42) + disc(50, 90, 10),
      over: [
        ["M13 40a37.5 37.5 0 0 1 74 0Z", GOLD],
        ["M8 42h84l-2 16H10Z", RED],
        ["M14 61h72a39 39 0 0 1-72 0Z", GREEN],
      ],
    },
    acorns: {
      ink: BROWN,
      shape: "M50 0c16 10 24 26 24 54H26C26 26 34 10 50 0Z",
      over: [
        ["M50 8c11 9 17 22 18 44H50Z", GOLD],
        ["M17 52h66c0 19-12 29-28 31v17H45V83C29 81 17 71 17 52Z", GREEN],
      ],
    },
    leaves: {
      ink: GREEN,
      shape: "M50 0c8 20 44 30 44 58 0 21-25 29-41 17v25h-6V75C31 87 6 79 6 58 6 30 42 20 50 0Z",
      over: [["M52 16c12 14 36 23 36 42 0 16-22 22-36 9Z", "#8cc152"]],
    },
    roses: {
      ink: "#b8470b",
      shape: around(6, () => 30)
        .map(([x, y]) => disc(x, y, 19))
        .join(""),
      over: [
        [disc(50, 50, 22), GOLD],
        [disc(50, 50, 9), RED],
      ],
    },
    shields: {
      ink: BLACK,
      shape: "M12 6h76v44c0 25-17 39-38 48C29 89 12 75 12 50Z",
      over: [["M50 13h31v35H19c0 23 13 34 31 42Z", GOLD]],
    },
    cups: {
      ink: RED,
      shape: "M14 6h72c0 32-11 47-30 51v25l20 8v6H24v-6l20-8V57C25 53 14 38 14 6Z",
      over: [["M15 18h70l-2 11H17Z", GOLD]],
    },
    coins: {
      ink: OCHRE,
      shape: CIRCLE,
      over: [
        [disc(50, 50, 37), GOLD],
        ["M39 39h22v22H39Z", OCHRE],
      ],
    },
    swords: { ink: BLUE, shape: "M50 0l11 14v52h19v10H56v24H44V76H20V66h19V14Z" },
    circles: { ink: RED, shape: CIRCLE },
    triangles: { ink: GREEN, shape: TRIANGLE },
    crosses: { ink: PURPLE, shape: CROSS },
    squares: { ink: BLUE, shape: SQUARE },
    stars: { ink: OCHRE, shape: STAR },
    red: { ink: RED, shape: CIRCLE, isColour: true },
    yellow: { ink: GOLD, shape: TRIANGLE, isColour: true },
    green: { ink: GREEN, shape: SQUARE, isColour: true },
    blue: { ink: BLUE, shape: RHOMBUS, isColour: true },
    purple: { ink: PURPLE, shape: HEXAGON, isColour: true },
    orange: { ink: "#cf5a0a", shape: CROSS, isColour: true },
    pink: { ink: "#c92a7e", shape: HEART, isColour: true },
    teal: { ink: TEAL, shape: DROP, isColour: true },
  }),
);
const SPARE_SHAPES = [HEXAGON, MOON, DROP, BOLT, TOWER, HOURGLASS, ARCH, STAR, CROSS];
const SPARE_INKS = [PURPLE, TEAL, BROWN, BLUE, RED, GREEN, BLACK];

/**
 * A suit that has no sign here takes a spare one, by its place in the deck.
 * @param {string} suit
 * @param {Book} book
 * @returns {Sign}
 */
export function signOf(suit, book) {
  const place = book.suits.filter(([one]) => !SIGNS.has(one)).findIndex(([one]) => one === suit);
  return (
    SIGNS.get(suit) ?? {
      ink: SPARE_INKS[place % SPARE_INKS.length],
      shape: SPARE_SHAPES[place % SPARE_SHAPES.length],
    }
  );
}

/** @param {string} suit */
export const hasOwnSign = (suit) => SIGNS.has(suit);

/**
 * @param {Sign} sign
 * @param {number} x of its middle
 * @param {number} y
 * @param {number} size
 * @param {number} [turn] in degrees
 */
export const pip = (sign, x, y, size, turn = 0) =>
  h(
    "g",
    { transform: `translate(${x} ${y}) rotate(${turn}) scale(${size / 100}) translate(-50 -50)` },
    [[sign.shape, sign.ink], ...(sign.over ?? [])].map(([d, fill]) => h("path", { d, fill })),
  );

/**
 * @param {string} suit
 * @param {Book} book
 */
export const suitIcon = (suit, book) =>
  h(
    "svg.suit",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    pip(signOf(suit, book), 50, 50, 96),
  );

/**
 * Without the sign that some names end in, for a place where the icon stands beside it.
 * @param {string} suit
 * @param {Book} book
 */
export const suitName = (suit, book) =>
  (book.suits.find(([one]) => one === suit)?.[1] ?? suit).replace(/ ?[♣♦♥♠]/, "");
