// Brings a page up to date in place, so that the focus, open folds and whatever is being typed all stay as they are.

/** What the reader or a script has set, which the server knows nothing of. */
const OURS = ["open", "hidden", "aria-pressed", "aria-busy"];

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (OURS.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = [...old.childNodes];
  const children = [...fresh.childNodes].map((child) => {
    const place = spare.findIndex((other) => key(other) === key(child));
    if (place < 0) return child;
    const [kept] = spare.splice(place, 1);
    if (kept instanceof Element && child instanceof Element) morph(kept, child);
    else if (kept.nodeValue !== child.nodeValue) kept.nodeValue = child.nodeValue;
    return kept;
  });
  spare.forEach((gone) => gone.remove());
  // Text gives way to elements, since moving an element would take the focus from it.
  children.forEach((child, place) => {
    while (child instanceof Element && child.parentNode === old && old.childNodes[place] instanceof Text) {
      old.append(old.childNodes[place]);
    }
    if (old.childNodes[place] !== child) old.insertBefore(child, old.childNodes[place] ?? null);
  });
}

/**
 * Something with no id of its own goes by that of its first form, so that what is typed stays with its row.
 * @param {Node} node
 * @returns {string}
 */
function key(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const inner = node.matches("li, section, details") ? node.querySelector("form")?.getAttribute("id") : null;
  return `${node.nodeName} ${node.getAttribute("id") ?? inner ?? ""} ${node.getAttribute("name") ?? ""}`;
}
