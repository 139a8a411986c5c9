// The plots of the run.

import {download, find} from "./dom.js";
import {Plot} from "./plot.js";

export class Plots {
    /**
     * @param {import("./context.js").Context} context
     * @param {import("./player.js").Player} player
     */
    constructor(context, player) {
        this.context = context;
        this.player = player;
        this.section = find("section", "plots");
        /** @type {Plot[]} */
        this.plots = [];
    }

    /** Not set while they are hidden. */
    sizes() {
        return this.section.hidden ? undefined : this.plots.map((plot) => plot.surface.size);
    }

    /** @param {number} index */
    makePlot(index) {
        const {context, player} = this;
        return new Plot(context, {
            resized: () => player.refresh(),
            save: async () => download(context.fileName(`-${index + 1}.csv`), "text/csv", (await player.send({do: "csv", index})).text),
            seek: (time) => {
                if (player.frame?.transport.playing) player.send({do: "play", on: false});
                player.send({do: "seek", time});
            },
        });
    }

    /**
     * @param {Frame} frame
     * @param {Float64Array} numbers
     */
    show({charts}, numbers) {
        while (this.plots.length > charts.length) this.plots.pop()?.element.remove();
        while (this.plots.length < charts.length) {
            const plot = this.makePlot(this.plots.length);
            this.plots.push(plot);
            find("div", "charts").append(plot.element);
        }
        charts.forEach((chart, k) => this.plots[k].show(chart, numbers));
    }
}
