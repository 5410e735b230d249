// The link to a table. It holds no seat: whoever opens it may sit down or watch.

import { fieldOf, find, h } from "./dom.js";
import { ask } from "./link.js";
import { notify } from "./notices.js";
import { greeting, t } from "./words.js";

/** @typedef {import("./visit.js").Visit} Visit */

const MARGIN = 3;
/** @type {WeakSet<Visit>} */
const coded = new WeakSet();

/** @param {Visit} visit */
export function invitation(visit) {
  const isLocal = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  const link = new URL(`#/t/${visit.name}`, (isLocal && greeting.url) || location.href).href;
  const isUseless = isLocal && !greeting.url;
  if (!isUseless && !coded.has(visit)) {
    coded.add(visit);
    ask("qr", { link }).then(
      ({ rows }) => ((visit.code = rows), visit.draw()),
      () => {}, // the link does without it
    );
  }
  return h(
    "section.invitation",
    h(
      "div",
      h("h2", t("lobby.invite")),
      h("input.link", {
        value: link,
        readonly: true,
        "aria-label": t("lobby.link"),
        onfocus: (/** @type {Event} */ event) => fieldOf(event).select(),
      }),
      h(
        "div.row",
        h("button", { onclick: () => copy(link) }, t("lobby.copy")),
        "share" in navigator &&
          h(
            "button",
            { onclick: () => navigator.share({ url: link }).catch(() => {}) },
            t("lobby.share"),
          ),
      ),
      isUseless &&
        h("p.aside", t("lobby.only_here"), " ", h("code", "stoodno serve --host 0.0.0.0")),
    ),
    visit.code.length > 0 && qrCode(visit.code),
  );
}

/** @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // Without HTTPS, as on a home network, there is only the old way.
    find(".invitation .link")?.focus();
    if (!document.execCommand("copy")) return;
  }
  notify(t("lobby.copied"));
}

/** @param {string[]} rows */
function qrCode(rows) {
  const d = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}Z`),
  );
  const size = rows.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${size} ${size}`;
  return h(
    "svg.qr",
    { viewBox, role: "img", "aria-label": t("lobby.qr") },
    h("path", { d: d.join("") }),
  );
}
