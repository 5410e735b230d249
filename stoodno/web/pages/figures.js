// The people on the court cards, and the jester. A card is 100 wide and 140 high.

import { h } from "./dom.js";
import { BLACK, BLUE, GOLD, RED, disc } from "./suits.js";

const SKIN = "#f7d9b8";
const HAIR = "#7a4a21";
const PAGE_HAIR = "M39 34h22l2 16H37Z";

/** @type {(parts: string[][]) => Child} */
const drawn = (parts) =>
  h(
    "g",
    { stroke: BLACK, "stroke-width": 0.7, "stroke-linejoin": "round" },
    parts.map(([d, fill]) => h("path", { d, fill })),
  );

/** @type {(ink: string) => Record<string, {hair: string[], over: string[][]}>} */
const looks = (ink) => ({
  K: {
    hair: ["M39 33h22l3 18H36Z", "#d8d8dc"],
    over: [
      ["M41 44q5 4 9 1 4 3 9-1c0 9-4 13-9 16-5-3-9-7-9-16Z", "#d8d8dc"],
      ["M39 35 36 20l8 7 6-10 6 10 8-7-3 15Z", GOLD],
      [disc(50, 30, 2), ink],
    ],
  },
  Q: {
    hair: ["M50 29c-15 0-11 16-16 28h32c-5-12-1-28-16-28Z", HAIR],
    over: [
      ["M41 34l-2-10 6 4 5-7 5 7 6-4-2 10q-9-3-18 0Z", GOLD],
      [disc(50, 20, 2), ink],
    ],
  },
  J: {
    hair: [PAGE_HAIR, GOLD],
    over: [
      ["M55 28q2-11 13-10-2 9-13 10Z", "#fff"],
      ["M36 33c0-11 27-12 28-1l-4 4H40Z", ink],
    ],
  },
  ober: {
    hair: [PAGE_HAIR, HAIR],
    over: [
      ["M42 33l1-14h14l1 14Z", ink],
      ["M33 36q17-9 34 0Z", GOLD],
    ],
  },
  unter: { hair: [PAGE_HAIR, GOLD], over: [["M40 36c-1-14 14-17 26-10l-6 3v7Z", ink]] },
});

/**
 * The upper half of a court card, or nothing if this rank has no figure.
 * @param {string} rank
 * @param {string} ink
 */
export function figure(rank, ink) {
  const look = new Map(Object.entries(looks(ink))).get(rank);
  if (!look) return null;
  return drawn([
    look.hair,
    ["M29 70c0-12 8-17 21-18 13 1 21 6 21 18Z", ink],
    ["M41 53l5 17h8l5-17-9-2Z", ink === BLACK ? BLUE : GOLD],
    ["M41 34h18v8a9 10 0 0 1-18 0Z", SKIN],
    [disc(46, 40, 0.7) + disc(54, 40, 0.7), BLACK],
    ["M47.5 47q2.5 1.5 5 0Z", RED],
    ...look.over,
  ]);
}

/** @param {string} ink */
export const jester = (ink) =>
  drawn([
    ["M24 112l12-20h28l12 20-16-6-10 14-10-14Z", ink],
    ["M35 68h30v12a15 17 0 0 1-30 0Z", SKIN],
    ["M41 68c-3-18 1-30 11-38 7 10 9 22 7 38Z", GOLD],
    ["M34 70c0-12-8-16-17-8 3-22 30-20 33 8Z", ink],
    ["M66 70c0-12 8-16 17-8-3-22-30-20-33 8Z", ink],
    [disc(17, 65, 4) + disc(83, 65, 4) + disc(52, 28, 4), GOLD],
    [disc(44, 78, 1.3) + disc(56, 78, 1.3), BLACK],
    ["M42 85q8 10 16 0-8 3-16 0Z", RED],
  ]);
