// Elements are built from data and never from markup, so users' text stays text.

const SVG_TAGS = new Set(["svg", "g", "path", "rect", "circle", "text"]);

/** @typedef {Record<string, any>} Props */
/** @type {WeakMap<Node, {identity: string, props: Props}>} */
const built = new WeakMap();

/**
 * An element, as in `h("button.primary", {onclick}, "Deal")`. Props may be left out. Among them,
 * `is` switches classes, `vars` sets CSS variables, and `key` tells siblings of one kind apart.
 * @param {string} spec
 * @param {Props | Child} [first]
 * @param {Child[]} rest
 */
export function h(spec, first, ...rest) {
  const [tag, ...classes] = spec.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const hasProps = first?.constructor === Object;
  const { key = "", is = {}, vars = {}, ...props } = /** @type {Props} */ (hasProps ? first : {});
  for (const name of [...classes, ...Object.keys(is).filter((name) => is[name])]) {
    node.classList.add(name);
  }
  for (const name in vars) node.style.setProperty(`--${name}`, String(vars[name]));
  for (const [name, value] of Object.entries(props)) {
    if (isProperty(name) || value === undefined || value === null) continue;
    if (typeof value !== "boolean" || name.startsWith("aria-")) node.setAttribute(name, value);
    else node.toggleAttribute(name, value);
  }
  node.append(...nodesOf(hasProps ? rest : [/** @type {Child} */ (first), ...rest]));
  setProperties(node, `${spec} ${key}`, props);
  return node;
}

/** @param {string} name */
const isProperty = (name) => name.startsWith("on") || name === "value" || name === "checked";

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
function nodesOf(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodesOf(child);
    if (child instanceof Node) return [child];
    return child || child === 0 ? [new Text(String(child))] : [];
  });
}

/**
 * @param {Element & Props} node
 * @param {string} identity
 * @param {Props} props
 */
function setProperties(node, identity, props) {
  const before = built.get(node)?.props ?? {};
  for (const name of Object.keys({ ...before, ...props }).filter(isProperty)) {
    const isTyping = node === document.activeElement && node.matches("input, textarea");
    if (name === "value" && isTyping && before.value === props.value) continue;
    if (node[name] !== props[name]) node[name] = props[name] ?? null;
  }
  built.set(node, { identity, props });
}

/**
 * Makes `parent` hold these children, keeping the elements that it has where it can: a button that
 * was replaced would lose the focus, or a tap that had begun on it.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function show(parent, ...children) {
  const spare = [...parent.childNodes];
  const kept = nodesOf(children).map((fresh) => {
    const place = spare.findIndex((old) => identityOf(old) === identityOf(fresh));
    return place < 0 ? fresh : patched(spare.splice(place, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  kept.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Node} node */
const identityOf = (node) => built.get(node)?.identity ?? node.nodeName;

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function patched(old, fresh) {
  const made = built.get(fresh);
  if (!made) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  const [to, from] = /** @type {HTMLElement[]} */ ([old, fresh]);
  for (const name of new Set([...to.getAttributeNames(), ...from.getAttributeNames()])) {
    const value = from.getAttribute(name);
    if (name === "open" || value === to.getAttribute(name)) continue;
    // The page's policy allows no style attribute, only this way in.
    if (name === "style") to.style.cssText = from.style.cssText;
    else if (value === null) to.removeAttribute(name);
    else to.setAttribute(name, value);
  }
  show(to, ...from.childNodes);
  setProperties(to, made.identity, made.props);
  return to;
}

/** @param {string} selector */
export const find = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** @param {string} selector */
export const findAll = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} id of one of the parts of index.html */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);
