// One chart on the page, with its legend, its readings and its numbers to download.

import {ChartPainter, numbersOf, projection} from "./chart.js";
import {element, numberText, setAttribute, setText} from "./dom.js";
import {plainText} from "./lettering.js";
import {goesSideways} from "./finger.js";
import {accentStyle} from "./palette.js";
import {Surface} from "./surface.js";

export class Plot {
    /**
     * @param {import("./context.js").Context} context
     * @param {{resized: () => void, save: () => void, seek?: (time: number) => void, choose?: (curve: number) => void}} actions
     * @param {string} [heading] the key of its word, for a chart that its curves' names do not describe
     */
    constructor(context, actions, heading) {
        this.heading = heading;
        this.context = context;
        this.actions = actions;
        this.canvas = element("canvas", {role: "img"});
        this.surface = new Surface(this.canvas, actions.resized);
        this.legend = element("div", {class: "legend"});
        this.readout = element("div", {class: "readout"});
        this.save = element("button", {type: "button", class: "quiet small"}, "CSV");
        this.element = element("figure", {class: "plot"}, element("figcaption", {}, this.legend, this.save), this.canvas, this.readout);
        if (heading) this.element.prepend(element("h3", {"data-word": heading}));
        /** @type {{chart: Chart, numbers: Float64Array} | undefined} */
        this.shown = undefined;
        /** What the legend was made for. */
        this.legendKey = "";
        /** @type {Map<number, HTMLElement>} by the curve's index */
        this.entries = new Map();
        /** @type {Pair | undefined} */
        this.pointer = undefined;
        /** @type {PointerEvent | undefined} where a finger has landed that may yet scroll */
        this.landing = undefined;

        this.save.addEventListener("click", actions.save);
        for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
            this.canvas.addEventListener(type, (event) => this.point(event));
        }
        this.canvas.addEventListener("pointerleave", () => {
            this.pointer = undefined;
            this.paint();
        });
    }

    /**
     * Dragging in a plot over time moves its cursor. A finger does so only once it moves sideways, as it may be scrolling.
     * @param {PointerEvent} event
     */
    point(event) {
        this.pointer = this.surface.place(event);
        const chart = this.shown?.chart;
        if (event.type === "pointerdown") this.landing = event.pointerType === "mouse" ? undefined : event;
        if (this.landing && goesSideways(this.landing, event)) this.landing = undefined;
        if (event.buttons === 1 && !this.landing && chart?.cursor !== undefined) {
            const share = Math.min(Math.max((this.pointer[0] - chart.area[0]) / chart.area[2], 0), 1);
            this.actions.seek?.(chart.x.low + share * (chart.x.high - chart.x.low));
        }
        this.paint();
    }

    /**
     * @param {Chart} chart
     * @param {Float64Array} numbers
     */
    show(chart, numbers) {
        this.shown = {chart, numbers};
        const named = chart.curves.map(({name, colour, style, pale}) => name.length > 0 ? [name, colour, style, pale] : []);
        const key = JSON.stringify([this.context.language, chart.title, chart.y.title, chart.map?.bar.title, named]);
        if (key !== this.legendKey) this.makeLegend(chart);
        this.legendKey = key;
        for (const [index, entry] of this.entries) {
            setText(/** @type {Element} */ (entry.lastElementChild), chart.curves[index].reading || "");
        }
        this.paint();
    }

    /** @param {Chart} chart */
    makeLegend(chart) {
        const {lettering} = this.context;
        const focused = [...this.entries].find(([, entry]) => entry === document.activeElement);
        this.entries.clear();
        chart.curves.forEach((curve, index) => {
            if (curve.name.length === 0) return;
            const sample = element("span", {class: "sample"});
            Object.assign(sample.style, {color: accentStyle(curve.colour), opacity: curve.pale ? 0.45 : 1,
                                         borderTopStyle: curve.style === 0 ? "solid" : "dashed"});
            const explainsStyle = curve.x[1] === 0 && curve.colour < 0;
            const parts = [sample, lettering.inline(curve.name), element("span", explainsStyle ? {} : {class: "reading"})];
            const {choose} = this.actions;
            const title = this.context.word("show_mode");
            const entry = choose ? element("button", {type: "button", class: "entry small", title}, ...parts) :
                element("span", {class: "entry"}, ...parts);
            entry.addEventListener("click", () => choose?.(index));
            this.entries.set(index, entry);
        });
        const titles = [chart.y.title, chart.map?.bar.title || []].filter((title) => title.length > 0);
        this.legend.replaceChildren(...titles.map((title) => element("span", {class: "axis"}, lettering.inline(title))),
                                    ...chart.title ? [element("span", {}, chart.title)] : [], ...this.entries.values());
        if (focused) this.entries.get(focused[0])?.focus();
        const names = chart.curves.map(({name}) => plainText(name)).filter(Boolean).join(", ") ||
            plainText(titles[titles.length - 1] || []);
        const description = this.context.word(this.heading ?? "plot_of", names, plainText(chart.x.title));
        setAttribute(this.canvas, "aria-label", description);
        setAttribute(this.save, "aria-label", `${this.context.word("csv")}: ${description}`);
        setAttribute(this.save, "title", this.context.word("csv"));
    }

    /** The sample that is nearest to the pointer, which counts across more than up and down. */
    read() {
        if (!this.shown || !this.pointer) return undefined;
        const [{chart, numbers}, [pointerX, pointerY]] = [this.shown, this.pointer];
        const {across, down} = projection(chart);
        let least = Infinity;
        let found;
        for (const curve of chart.curves) {
            const [xs, ys] = [numbersOf(numbers, curve.x), numbersOf(numbers, curve.y)];
            for (let k = 0; k < xs.length; ++k) {
                const distance = Math.hypot(across(xs[k]) - pointerX, 0.3 * (down(ys[k]) - pointerY));
                if (distance < least) [least, found] = [distance, {curve, at: /** @type {Pair} */ ([xs[k], ys[k]])}];
            }
        }
        return found;
    }

    paint() {
        if (!this.shown) return;
        const {chart, numbers} = this.shown;
        const read = this.read();
        new ChartPainter(this.surface.begin(chart.size), chart, numbers, this.context).paint(read);
        const texts = read ? [chart.x, chart.y].map(({unit}, k) => `${numberText(read.at[k], 4)} ${unit}`.trim()) : [];
        setText(this.readout, texts.join(",  "));
    }
}
