// Puts what the export has typeset into the page. The browser fills the lines with words and stretches of formulas.

import {element, svgElement} from "./dom.js";
import {inlinePicture} from "./lettering.js";
import {accentStyle} from "./palette.js";

/**
 * A term lies under its letters, which let the pointer through. The innermost is on top.
 * @param {Chunk} chunk
 * @param {import("./context.js").Context} context
 */
function chunkPicture({box, glyphs, rules, words, terms}, {content, lettering}) {
    const fill = (/** @type {number} */ part) => `fill: ${accentStyle(content.colours[part] ?? -1)}`;
    return inlinePicture(box, [
        ...[...terms].reverse().map(([[x, y, width, height], parts]) => svgElement("rect", {
            class: "term", "data-parts": parts.join(" "), x: x - 120, y: y - 100, width: width + 240, height: height + 200, rx: 200})),
        ...rules.map(([[x, y, width, height], part]) => svgElement("rect", {x, y, width, height, style: fill(part)})),
        ...glyphs.map(([outline, x, y, size, stretch, part]) => svgElement("path", {
            d: content.font.outlines[outline], style: fill(part),
            transform: `matrix(${size / 1e3} 0 0 ${size * stretch / 1e6} ${x} ${y})`})),
        ...words.map(([text, x, y, size]) => svgElement(
            "g", {transform: `matrix(${size / 1e3} 0 0 ${size / 1e3} ${x} ${y})`}, ...lettering.shapes([[text, false, 0, 0]]).shapes)),
    ]);
}

/**
 * @param {number} index
 * @param {import("./context.js").Context} context
 */
export function formula(index, context) {
    const {text, chunks} = context.content.formulas[index];
    return element("span", {class: "formula", role: "img", "aria-label": text}, ...chunks.map((chunk) => {
        const picture = chunkPicture(chunk, context);
        picture.style.marginLeft = `${chunk.gap / 1000}em`;
        return picture;
    }));
}

/**
 * A browser may break a line on either side of a picture, so a short formula is tied to the signs that touch it.
 * @param {Passage} items
 * @param {import("./context.js").Context} context
 */
export function passage(items, context) {
    /** @type {(Node | string)[]} */
    const nodes = [];
    let tied = element("span", {class: "tied"});
    for (const item of items) {
        if (typeof item === "number") {
            if (context.content.formulas[item].chunks.length > 1) tied.className = "";
            tied.append(formula(item, context));
            continue;
        }
        const [, head, middle, tail] = item.match(/^(\S{0,12})([^]*?)(\S{0,3})$/) || [];
        tied.append(head);
        if (!middle) {
            tied.append(tail);
            continue;
        }
        const hasBreak = /\s$/.test(middle);
        nodes.push(tied, hasBreak ? middle : middle + tail);
        tied = element("span", {class: "tied"}, hasBreak ? tail : "");
    }
    return [...nodes, tied];
}

/**
 * @param {Prose} paragraphs
 * @param {import("./context.js").Context} context
 */
export function prose(paragraphs, context) {
    return paragraphs.map(({display, passage: items}) => element("p", display ? {class: "display"} : {}, ...passage(items, context)));
}
