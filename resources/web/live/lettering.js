// Labels in the studio's mathematical font, from the outlines that the page brings along.

import {svgElement} from "./dom.js";

/** For the letters that the font's outlines lack. */
const otherFont = "900px 'Latin Modern Math', 'Cambria Math', 'STIX Two Math', serif";
const scriptScale = 0.72;
const dotRadius = 55;

/**
 * Unicode keeps the italics of mathematics as letters of their own.
 * @param {string} letter
 */
function italic(letter) {
    if (letter === "h") return "ℎ";
    for (const [first, last, code] of /** @type {const} */ ([["a", "z", 0x1D44E], ["A", "Z", 0x1D434], ["α", "ω", 0x1D6FC]])) {
        if (letter >= first && letter <= last) return String.fromCodePoint(code + letter.charCodeAt(0) - first.charCodeAt(0));
    }
    return letter;
}

/** @param {Notation} notation */
export function plainText(notation) {
    return notation.map(([text, , , dots]) => text + ["", "\u0307", "\u0308"][Math.min(dots, 2)]).join("");
}

/** @typedef {{letter: string, outline?: number, x: number, y: number, scale: number}} PlacedLetter */

export class Lettering {
    /** @param {Font} font */
    constructor(font) {
        this.font = font;
        /** @type {Map<number, Path2D>} */
        this.paths = new Map();
        this.ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
        this.ruler.font = otherFont;
    }

    /**
     * In thousandths of an em, from the left end of the baseline.
     * @param {Notation} notation
     */
    set(notation) {
        /** @type {PlacedLetter[]} */
        const letters = [];
        /** @type {Pair[]} */
        const dots = [];
        let x = 0;
        for (const [text, isItalic, level, count] of notation) {
            const scale = level === 0 ? 1 : scriptScale;
            const y = level < 0 ? 170 : -380 * level;
            const left = x;
            let top = 0;
            for (const letter of text) {
                const known = this.font.letters[isItalic ? italic(letter) : letter];
                letters.push({letter, outline: known?.[0], x, y, scale});
                x += scale * (known ? known[1] : this.ruler.measureText(letter).width);
                top = Math.max(top, known ? known[2] : 700);
            }
            for (let k = 0; k < count; ++k) {
                dots.push([(left + x) / 2 + scale * (60 + 200 * (k - (count - 1) / 2)), y - scale * (top + 160)]);
            }
            x += 20;
        }
        return {letters, dots, width: Math.max(x - 20, 0)};
    }

    /**
     * In the context's fill.
     * @param {CanvasRenderingContext2D} context
     * @param {Notation} notation
     * @param {Pair} place on the baseline
     * @param {number} size
     * @param {number} anchor the share of its width that lies left of that place
     */
    draw(context, notation, [x, y], size, anchor) {
        const {letters, dots, width} = this.set(notation);
        context.save();
        context.transform(size / 1000, 0, 0, size / 1000, x - anchor * width * size / 1000, y);
        for (const placed of letters) {
            context.save();
            context.transform(placed.scale, 0, 0, placed.scale, placed.x, placed.y);
            if (placed.outline === undefined) {
                context.font = otherFont;
                context.textAlign = "left";
                context.fillText(placed.letter, 0, 0);
            } else {
                context.fill(this.path(placed.outline));
            }
            context.restore();
        }
        for (const [dotX, dotY] of dots) {
            context.beginPath();
            context.arc(dotX, dotY, dotRadius, 0, 2 * Math.PI);
            context.fill();
        }
        context.restore();
    }

    /** @param {number} outline */
    path(outline) {
        const path = this.paths.get(outline) || new Path2D(this.font.outlines[outline]);
        this.paths.set(outline, path);
        return path;
    }

    /**
     * As SVG elements, in thousandths of an em.
     * @param {Notation} notation
     */
    shapes(notation) {
        const {letters, dots, width} = this.set(notation);
        const shapes = letters.map(({letter, outline, x, y, scale}) => {
            const transform = `matrix(${scale} 0 0 ${scale} ${x} ${y})`;
            return outline === undefined ? svgElement("text", {transform, style: `font: ${otherFont}`}, letter) :
                svgElement("path", {transform, d: this.font.outlines[outline]});
        });
        return {shapes: [...shapes, ...dots.map(([cx, cy]) => svgElement("circle", {cx, cy, r: dotRadius}))], width};
    }

    /**
     * To stand in a line of text.
     * @param {Notation} notation
     */
    inline(notation) {
        const {shapes, width} = this.shapes(notation);
        const made = inlinePicture([0, -800, width, 1100], shapes);
        made.setAttribute("role", "img");
        made.setAttribute("aria-label", plainText(notation));
        return made;
    }
}

/**
 * On the baseline of the text around it.
 * @param {Rectangle} box
 * @param {Element[]} shapes
 */
export function inlinePicture(box, shapes) {
    const [, top, width, height] = box.map((length) => length / 1000);
    const style = `width: ${width}em; height: ${height}em; vertical-align: ${-top - height}em`;
    return svgElement("svg", {class: "set", viewBox: box.join(" "), style}, ...shapes);
}
