// Paints a scene: strokes, polygons, discs and labels. It knows no part, so every part that core can draw shows here.

const [stroke, polygon, disc] = [0, 1, 2];
const headLength = 7;

/**
 * @param {Scene} scene
 * @param {ArrayLike<number>} numbers
 */
function* shapesOf(scene, numbers) {
    const [first, count] = scene.shapes;
    for (let at = first; at < first + count; at += headLength + 2 * numbers[at + 6]) {
        yield {form: numbers[at], tone: numbers[at + 1], level: numbers[at + 2], strength: numbers[at + 3],
               isBody: numbers[at + 4] === 1, size: numbers[at + 5],
               begin: at + headLength, end: at + headLength + 2 * numbers[at + 6]};
    }
}

/**
 * @param {CanvasRenderingContext2D} canvas
 * @param {Scene} scene
 * @param {ArrayLike<number>} numbers
 * @param {import("./context.js").Context} context
 */
export function paintScene(canvas, scene, numbers, {palette, lettering}) {
    canvas.lineCap = canvas.lineJoin = "round";
    let label = 0;
    for (const {form, tone, level, strength, size, begin, end} of shapesOf(scene, numbers)) {
        canvas[form === stroke ? "strokeStyle" : "fillStyle"] = palette.paint(tone, level, strength);
        canvas.beginPath();
        if (form === stroke || form === polygon) {
            for (let at = begin; at < end; at += 2) canvas.lineTo(numbers[at], numbers[at + 1]);
            canvas.lineWidth = Math.max(size, 1);
            canvas[form === stroke ? "stroke" : "fill"]();
        } else if (form === disc) {
            canvas.arc(numbers[begin], numbers[begin + 1], Math.max(size, 0.5), 0, 2 * Math.PI);
            canvas.fill();
        } else {
            lettering.draw(canvas, scene.labels[label++], [numbers[begin], numbers[begin + 1] + 0.25 * size], size, 0.5);
        }
    }
}

/**
 * Whether a place is within reach of the box around a body's shape. The engine then tells more exactly, but a touch
 * must be kept from scrolling the page before it can answer.
 * @param {Scene} scene
 * @param {ArrayLike<number>} numbers
 * @param {Pair} place
 * @param {number} reach
 */
export function isNearBody(scene, numbers, place, reach) {
    for (const {isBody, size, begin, end} of shapesOf(scene, numbers)) {
        const isNear = (/** @type {number} */ wanted, /** @type {number} */ axis) => {
            let [low, high] = [Infinity, -Infinity];
            for (let at = begin + axis; at < end; at += 2) [low, high] = [Math.min(low, numbers[at]), Math.max(high, numbers[at])];
            return wanted > low - size - reach && wanted < high + size + reach;
        };
        if (isBody && place.every(isNear)) return true;
    }
    return false;
}
