// Play, the timeline, the speed and the plotted span.

import {element, find, numberText, setAttribute, setText} from "./dom.js";
import {watchRange} from "./finger.js";

/**
 * The numbers 1, 2, 5, 10, … between two others, and those that are wanted besides.
 * @param {number} low
 * @param {number} high
 * @param {number[]} besides
 */
function series(low, high, ...besides) {
    const all = new Set(besides);
    for (let decade = Math.floor(Math.log10(low)); 10 ** decade <= high; ++decade) {
        for (const digit of [1, 2, 5]) all.add(Number(`${digit}e${decade}`));
    }
    return [...all].filter((number) => number >= low && number <= high).sort((a, b) => a - b);
}

/**
 * @param {HTMLSelectElement} list
 * @param {number[]} numbers
 * @param {string} unit
 */
function offer(list, numbers, unit) {
    list.replaceChildren(...numbers.map((number) => element("option", {value: String(number)}, numberText(number, 4) + unit)));
}

export class Transport {
    /**
     * @param {import("./context.js").Context} context
     * @param {import("./player.js").Player} player
     */
    constructor(context, player) {
        this.context = context;
        this.play = find("button", "play");
        this.timeline = find("input", "timeline");
        this.clock = find("span", "clock");
        this.speed = find("select", "speed");
        this.span = find("select", "span");
        this.pin = find("button", "pin");
        this.remark = find("p", "slow");
        /** @type {number | undefined} the step whose speeds and spans are on offer */
        this.offeredFor = undefined;
        /** How many moves of the timeline the engine has yet to follow. */
        this.seeking = 0;

        this.play.addEventListener("click", () => player.send({do: "play", on: !player.frame?.transport.playing}));
        find("button", "reset").addEventListener("click", () => player.send({do: "reset"}));
        this.speed.addEventListener("change", () => player.send({do: "speed", value: Number(this.speed.value)}));
        this.span.addEventListener("change", () => player.send({do: "span", value: Number(this.span.value)}));
        this.pin.addEventListener("click", () => player.send({do: "pin", on: !player.frame?.pinned}));
        watchRange(this.timeline, async () => {
            if (!player.frame) return;
            const {begin, horizon, playing} = player.frame.transport;
            if (playing) player.send({do: "play", on: false});
            ++this.seeking;
            await player.send({do: "seek", time: begin + (horizon - begin) * this.timeline.valueAsNumber / Number(this.timeline.max)});
            --this.seeking;
        });
    }

    /** @param {Frame} frame */
    show(frame) {
        const {time, begin, horizon, playing, speed, span, achieved} = frame.transport;
        if (this.offeredFor !== frame.step) {
            this.offeredFor = frame.step;
            offer(this.speed, series(0.01, 1000, speed), "×");
            offer(this.span, series(span / 20, 20 * span, span, 30, 60), " s");
        }
        for (const [list, number] of /** @type {const} */ ([[this.speed, speed], [this.span, span]])) {
            if (Number(list.value) !== number && document.activeElement !== list) list.value = String(number);
        }
        const clock = time.toFixed(Math.min(Math.max(3 - Math.floor(Math.log10(span)), 0), 9)) + " s";
        setText(this.clock, clock);
        if (this.seeking === 0 && (playing || !frame.busy)) {
            this.timeline.valueAsNumber = Number(this.timeline.max) * (time - begin) / (horizon - begin);
        }
        // A screen reader would read out every frame.
        if (!playing) setAttribute(this.timeline, "aria-valuetext", clock);
        setAttribute(this.play, "data-playing", playing);
        for (const name of ["aria-label", "title"]) setAttribute(this.play, name, this.context.word(playing ? "pause" : "play"));
        setAttribute(this.pin, "aria-pressed", frame.pinned !== undefined);
        setText(this.remark, achieved === undefined ? "" : this.context.word("slow", numberText(achieved, 2)));
    }
}
