// Paints a chart. The engine has chosen its ranges, ticks and colours, and thinned its curves.

import {Polyline} from "./polyline.js";

const [dashed, dotted, dots, crosses] = [1, 2, 3, 4];
const paleness = 0.4;

/**
 * @param {Float64Array} numbers
 * @param {Run} run
 */
export function numbersOf(numbers, [first, count]) {
    return numbers.subarray(first, first + count);
}

/**
 * From 0 at the low end to 1 at the high end.
 * @param {Axis} axis
 * @param {number} value
 */
function shareOf({low, high, logarithmic}, value) {
    return ((logarithmic ? Math.log10(value) : value) - low) / (high - low);
}

/**
 * From values to pixels.
 * @param {Chart} chart
 */
export function projection({area: [left, top, width, height], x, y}) {
    const bounded = (/** @type {number} */ share) => Math.min(Math.max(share, -1e3), 1e3);
    return {across: (/** @type {number} */ value) => left + width * bounded(shareOf(x, value)),
            down: (/** @type {number} */ value) => top + height * (1 - bounded(shareOf(y, value)))};
}

export class ChartPainter {
    /**
     * @param {CanvasRenderingContext2D} canvas
     * @param {Chart} chart
     * @param {Float64Array} numbers
     * @param {import("./context.js").Context} context
     */
    constructor(canvas, chart, numbers, {palette, lettering}) {
        this.canvas = canvas;
        this.chart = chart;
        this.numbers = numbers;
        this.palette = palette;
        this.lettering = lettering;
        this.to = projection(chart);
        this.pixel = 1 / canvas.getTransform().a;
    }

    /** @param {{curve: Curve, at: Pair}} [read] a sample to ring */
    paint(read) {
        const {canvas, chart, palette: {colours}} = this;
        const [left, top, width, height] = chart.area;
        canvas.font = `${chart.em}px Inter, system-ui, sans-serif`;
        this.grid();
        this.numbersBelow();
        this.numbersBeside(chart.y, left - 0.4 * chart.em, "right");
        if (chart.map) this.colourBar(chart.map);
        canvas.save();
        canvas.beginPath();
        canvas.rect(left, top, width, height);
        canvas.clip();
        if (chart.map) this.colourMap(chart.map);
        const depth = (/** @type {Curve} */ curve) => Number(curve.emphasised) - Number(curve.pale);
        for (const curve of [...chart.curves].sort((a, b) => depth(a) - depth(b))) this.curve(curve);
        canvas.restore();
        for (const x of [left, left + width]) this.hairline(x, top, 0, height, colours.faint);
        for (const y of [top, top + height]) this.hairline(left, y, width, 0, colours.faint);
        const cursor = this.to.across(chart.cursor ?? NaN);
        if (cursor >= left && cursor <= left + width + 0.5) this.hairline(cursor, top, 0, height, colours.ink);
        for (const curve of chart.curves) if (curve.marker) this.marker(curve.marker, curve, false);
        if (read) this.marker(read.at, read.curve, true);
    }

    /**
     * Upright or level, and on whole pixels.
     * @param {number} x
     * @param {number} y
     * @param {number} width
     * @param {number} height
     * @param {Colour} colour
     */
    hairline(x, y, width, height, colour, strength = 1) {
        const snapped = (/** @type {number} */ length) => this.pixel * Math.round(length / this.pixel);
        const thickness = Math.max(snapped(0.8), this.pixel);
        this.canvas.fillStyle = this.palette.style(colour, strength);
        this.canvas.fillRect(snapped(x - thickness / 2), snapped(y - thickness / 2),
                             snapped(width) + thickness, snapped(height) + thickness);
    }

    grid() {
        const [left, top, width, height] = this.chart.area;
        const {grid, faint} = this.palette.colours;
        for (const axis of [this.chart.x, this.chart.y]) {
            for (const [value, label] of axis.ticks) {
                const [colour, strength] = label && value === 0 ? [faint, 0.55] : [grid, label ? 1 : 0.55];
                if (axis === this.chart.x) this.hairline(this.to.across(value), top, 0, height, colour, strength);
                else this.hairline(left, this.to.down(value), width, 0, colour, strength);
            }
        }
    }

    /** The axis's title stands at its end, and a number that would touch it or its neighbour is left out. */
    numbersBelow() {
        const {canvas, chart: {area: [left, top, width, height], em, x}} = this;
        const baseline = top + height + 1.25 * em;
        canvas.fillStyle = this.palette.style(this.palette.colours.ink, 0.88);
        this.lettering.draw(canvas, x.title, [left + width + 0.4 * em, baseline], 1.2 * em, 1);
        const limit = left + width + 0.5 * em - (x.title.length > 0 ? 0.6 + 1.2 * this.lettering.set(x.title).width / 1000 : 0) * em;
        canvas.textAlign = "center";
        let taken = 0;
        for (const [value, label] of x.ticks) {
            const [middle, half] = [this.to.across(value), canvas.measureText(label).width / 2];
            if (!label || middle - half < taken || middle + half > limit) continue;
            canvas.fillText(label, middle, baseline);
            taken = middle + half + 0.4 * em;
        }
    }

    /**
     * @param {Axis} axis
     * @param {number} edge
     * @param {CanvasTextAlign} alignment
     */
    numbersBeside(axis, edge, alignment) {
        const {canvas, chart: {area: [, top, , height], em}} = this;
        canvas.fillStyle = this.palette.style(this.palette.colours.ink, 0.88);
        canvas.textAlign = alignment;
        let taken = Infinity;
        for (const [value, label] of axis.ticks) {
            const middle = top + height * (1 - shareOf(axis, value));
            if (!label || middle > taken - em) continue;
            canvas.fillText(label, edge, middle + 0.36 * em, 3.2 * em);
            taken = middle;
        }
    }

    /** @param {Curve} curve */
    curveStyle(curve) {
        return this.palette.style(this.palette.accent(curve.colour), curve.pale ? paleness : 1);
    }

    /** @param {Curve} curve */
    curve(curve) {
        const {canvas, chart: {em}} = this;
        const [xs, ys] = [numbersOf(this.numbers, curve.x), numbersOf(this.numbers, curve.y)];
        const weight = (curve.emphasised ? 0.22 : 0.135) * em;
        const radius = curve.style === dots ? 1.5 * weight : 0.34 * em;
        canvas.fillStyle = canvas.strokeStyle = this.curveStyle(curve);
        canvas.lineWidth = weight;
        canvas.lineJoin = "bevel";
        canvas.lineCap = "square";
        canvas.setLineDash((curve.style === dashed ? [2.5, 3] : curve.style === dotted ? [0.1, 2.2] : []).map((length) => length * weight));
        canvas.beginPath();
        const line = new Polyline(canvas, 0.15 * this.pixel);
        for (let k = 0; k < xs.length; ++k) {
            const [x, y] = [this.to.across(xs[k]), this.to.down(ys[k])];
            if (Number.isNaN(x + y)) {
                line.lift();
            } else if (curve.style < dots) {
                line.add(x, y);
            } else if (curve.style === crosses) {
                for (const slope of [-0.9, 0.9]) {
                    canvas.moveTo(x - 0.9 * radius, y - slope * radius);
                    canvas.lineTo(x + 0.9 * radius, y + slope * radius);
                }
            } else {
                canvas.moveTo(x + radius, y);
                canvas.arc(x, y, radius, 0, 2 * Math.PI);
            }
        }
        line.lift();
        canvas[curve.style === dots ? "fill" : "stroke"]();
    }

    /**
     * @param {Pair} at
     * @param {Curve} curve
     * @param {boolean} isHollow
     */
    marker([x, y], curve, isHollow) {
        const {canvas} = this;
        const styles = [this.curveStyle(curve), this.palette.style(this.palette.colours.paper)];
        [canvas.fillStyle, canvas.strokeStyle] = isHollow ? styles.reverse() : styles;
        canvas.lineWidth = 0.12 * this.chart.em;
        canvas.beginPath();
        canvas.arc(this.to.across(x), this.to.down(y), 0.33 * this.chart.em, 0, 2 * Math.PI);
        canvas.fill();
        canvas.stroke();
    }

    /**
     * Fills a rectangle with equal cells, counted from its lower left corner.
     * @param {ColourMap} map
     * @param {Pair} cells
     * @param {(index: number) => number} levelOf from 0 to 1, or NaN for a blank
     * @param {Rectangle} box
     */
    shade(map, [columns, rows], levelOf, box) {
        const shades = Array.from({length: 256}, (_, k) => [...this.palette[map.heat ? "heat" : "signed"](k / 255), 255]);
        const words = new Uint32Array(Uint8Array.from(shades.flat()).buffer);
        const image = new ImageData(columns, rows);
        const pixels = new Uint32Array(image.data.buffer);
        for (let row = 0; row < rows; ++row) {
            for (let column = 0; column < columns; ++column) {
                const shade = Math.min(Math.max(Math.floor(256 * levelOf(row * columns + column)), 0), 255);
                if (shade >= 0) pixels[(rows - 1 - row) * columns + column] = words[shade];
            }
        }
        const picture = Object.assign(document.createElement("canvas"), {width: columns, height: rows});
        picture.getContext("2d")?.putImageData(image, 0, 0);
        this.canvas.imageSmoothingEnabled = false;
        this.canvas.drawImage(picture, ...box);
    }

    /** @param {ColourMap} map */
    colourMap(map) {
        const values = numbersOf(this.numbers, map.values);
        const [left, bottom, right, top] = map.corners.map((value, k) => this.to[k % 2 === 0 ? "across" : "down"](value));
        this.shade(map, [map.columns, map.rows], (k) => shareOf(map.bar, values[k]), [left, top, right - left, bottom - top]);
    }

    /** @param {ColourMap} map */
    colourBar(map) {
        const {area: [left, top, width, height], em} = this.chart;
        this.shade(map, [1, 96], (k) => (k + 0.5) / 96, [left + width + 0.6 * em, top, 0.8 * em, height]);
        this.numbersBeside(map.bar, left + width + 1.7 * em, "left");
    }
}
