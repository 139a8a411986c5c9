// Making and finding elements. Text only ever becomes text nodes and attribute values, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svgElement(tag, attributes, ...children) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    made.append(...children);
    return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} id
 */
export function find(tag, id) {
    return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(`${tag}#${id}`));
}

/**
 * Leaves an element alone that has this text, so that a frame costs no layout and nothing is read out twice.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
    if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {Element} target
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(target, name, value) {
    if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string | undefined} text
 */
export function download(name, type, text) {
    if (text === undefined) return;
    const address = URL.createObjectURL(new Blob([text], {type}));
    element("a", {href: address, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(address), 60000);
}

/**
 * @param {number} number
 * @param {number} digits
 */
export function numberText(number, digits) {
    return String(Number(number.toPrecision(digits))).replace(/-/g, "−");
}
