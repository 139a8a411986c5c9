// Poles, modes and the Bode plot. An engine of their own works them out, so they never hold up the run.

import {download, element, find, setAttribute} from "./dom.js";
import {Plot} from "./plot.js";

/** @type {[LinearKind, "poles" | "modes" | "bode"][]} */
const kinds = [["poles", "poles"], ["modes", "modes"], ["magnitude", "bode"], ["phase", "bode"]];

export class LinearViews {
    /**
     * @param {import("./context.js").Context} context
     * @param {import("./player.js").Player} player
     * @param {import("./engine.js").Engine} engine
     */
    constructor(context, player, engine) {
        this.context = context;
        this.player = player;
        this.engine = engine;
        this.section = find("section", "linear");
        /** @type {Layout | undefined} not set while they are hidden */
        this.layout = undefined;
        /** The question that is shown, or on its way. */
        this.asked = "";
        this.isAsking = false;
        const toggleMode = (/** @type {number} */ index) => player.send({do: "mode", index: player.frame?.mode === index ? -1 : index});
        this.plots = kinds.map(([kind]) => {
            const plot = new Plot(context, {
                resized: () => this.follow(),
                save: () => this.save(kind),
                choose: kind === "modes" ? toggleMode : undefined,
            }, kind);
            plot.element.id = kind;
            return plot;
        });
        find("div", "linear-charts").append(...this.plots.map((plot) => plot.element));
    }

    /** @param {Layout | undefined} layout */
    arrange(layout) {
        this.layout = layout;
        this.asked = "";
        kinds.forEach(([, choice], k) => this.plots[k].element.hidden = !layout?.[choice]);
        this.section.hidden = this.plots.every((plot) => plot.element.hidden);
    }

    /** @param {Frame} frame */
    question({step, values, pinned}) {
        const wanted = kinds.flatMap(([kind, choice], k) => this.layout?.[choice] ? [[kind, this.plots[k].surface.size]] : []);
        return {do: /** @type {const} */ ("linear"), step, values, pinned, sizes: Object.fromEntries(wanted)};
    }

    /** @param {LinearKind} kind */
    async save(kind) {
        const {results} = await this.engine.ask([{...this.question(await this.player.caughtUp()), csv: kind}]);
        download(this.context.fileName(`-${kind}.csv`), "text/csv", results[0].text);
    }

    paint() {
        for (const plot of this.plots) plot.paint();
    }

    /** Asks anew if the values have changed. Those that came and went meanwhile are skipped. */
    async follow() {
        const {frame} = this.player;
        if (!frame || this.section.hidden) return;
        for (const [index, entry] of this.plots[1].entries) setAttribute(entry, "aria-pressed", index === frame.mode);
        const question = this.question(frame);
        const key = JSON.stringify([question, this.context.language]);
        if (this.isAsking || key === this.asked) return;
        [this.asked, this.isAsking] = [key, true];
        this.section.setAttribute("aria-busy", "true");
        const {results: [{charts, notes, error}], numbers} = await this.engine.ask([question]).catch(
            (failure) => /** @type {Reply} */ ({results: [{error: failure.message}], numbers: new Float64Array()}));
        this.isAsking = false;
        this.section.setAttribute("aria-busy", "false");
        this.section.classList.toggle("outdated", !charts);
        kinds.forEach(([kind, choice], k) => {
            const chart = charts?.[kind];
            this.plots[k].element.hidden = !this.layout?.[choice] || (!chart && (charts !== undefined || !this.plots[k].shown));
            if (chart) this.plots[k].show(chart, numbers);
        });
        const sentences = (error ? [error] : notes || []).map((text) => text[0].toUpperCase() + text.slice(1));
        find("div", "linear-notes").replaceChildren(...sentences.map((text) => element("p", {class: error ? "fault" : "remark"}, text)));
        this.follow();
    }
}
