// Starts the live page, or leaves its still picture and says why. It also gives other scripts their way in.

import {App} from "./app.js";
import {Context} from "./context.js";
import {find} from "./dom.js";
import {Engine, unpack, unpackEngine} from "./engine.js";

/**
 * The frame holds these sentences, as the content may be what cannot be read.
 * @param {"old-browser" | "no-webassembly" | "no-engine"} reason
 */
function showStill(reason, detail = "") {
    const note = find("p", "why");
    note.textContent = (note.getAttribute(`data-${reason}`) || "").replace("%1", () => detail);
    document.documentElement.setAttribute("data-state", "still");
    return new Error(note.textContent);
}

async function start() {
    if (typeof WebAssembly === "undefined") throw showStill("no-webassembly");
    if (!("Tag" in WebAssembly) || typeof DecompressionStream === "undefined") throw showStill("old-browser");
    try {
        const [content, parts] = await Promise.all([unpack(find("script", "content").text).json(), unpackEngine()]);
        const context = new Context(content);
        return {app: new App(context, parts, (failure) => showStill("no-engine", failure.message)), scripts: new Engine(parts, context)};
    } catch (failure) {
        throw showStill("no-engine", /** @type {Error} */ (failure).message);
    }
}

const started = start();
started.catch(() => undefined);  // the page says why, and so does each call below

/**
 * Asks an engine of the scripts' own about the model with the sliders as they stand, and `set` on top.
 * @param {Values | undefined} set
 * @param {(step: number, values: Values) => Command} question
 */
async function query(set, question) {
    const {app, scripts} = await started;
    const {step, values} = await app.player.caughtUp();
    // JSON has no word for a number that is not finite, but a formula has.
    const given = Object.entries(set || {}).map(([name, value]) =>
        [name, typeof value === "string" || Number.isFinite(value) ? value : `${Math.sign(value) || 0}/0`]);
    const {results: [result], numbers} = await scripts.ask([question(step, {...values, ...Object.fromEntries(given)})]);
    if (result.error) throw new Error(result.error);
    return {result, numbers};
}

Object.assign(window, {oscilla: {
    /** @param {TableRequest & {set?: Values}} request */
    async simulate({duration, interval, signals, set}) {
        const {result: {columns = 1}, numbers} = await query(
            set, (step, values) => ({do: "table", step, values, duration, interval, signals}));
        return Array.from({length: numbers.length / columns}, (_, row) => [...numbers.subarray(row * columns, (row + 1) * columns)]);
    },

    /** @param {{set?: Values}} request */
    async poles({set} = {}) {
        return (await query(set, (step, values) => ({do: "linear", step, values, sizes: {poles: [400, 200]}}))).result.poles;
    },

    async state() {
        const {step, values, transport: {time, playing}, busy} = await (await started).app.player.caughtUp();
        return {step: step + 1, values, time, playing, busy};
    },
}});
