// A row for each parameter: its symbol, its slider, and a field to type a value into.

import {element, find, setAttribute, setText} from "./dom.js";
import {watchRange} from "./finger.js";
import {accentStyle} from "./palette.js";

const notches = 200;

/**
 * Marks the row that was last used once it has scrolled up under the picture. In a single column it then stays at the
 * bottom of the screen, so that the plots further down can be seen to follow it.
 */
function makeDock() {
    /** @type {HTMLElement | undefined} */
    let last;
    const mark = (/** @type {boolean} */ isDocked) => {
        if (!last || last.classList.contains("docked") === isDocked) return;
        last.style.minHeight = isDocked ? `${last.offsetHeight}px` : "";
        last.classList.toggle("docked", isDocked);
    };
    const follow = () => {
        const {bottom, width} = find("section", "picture").getBoundingClientRect();
        const isOneColumn = width > 0.6 * innerWidth;
        if (last) mark(isOneColumn && last.getBoundingClientRect().top + last.offsetHeight / 2 < Math.max(bottom, 0));
    };
    for (const type of ["scroll", "resize"]) addEventListener(type, follow);
    return (/** @type {HTMLElement} */ place) => {
        if (place !== last) mark(false);
        last = place;
    };
}

class Row {
    /**
     * @param {SliderState} state
     * @param {import("./context.js").Context} context
     * @param {import("./player.js").Player} player
     * @param {(parts: number[]) => void} light
     * @param {(place: HTMLElement) => void} dock
     */
    constructor(state, context, player, light, dock) {
        const {name, unit, parts} = state;
        this.context = context;
        this.state = state;
        /** The slider has set the value, and stays where the hand left it. */
        this.isSlid = false;
        this.slider = element("input", {type: "range", min: "0", max: String(notches), "aria-label": name});
        this.field = element("input", {type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false",
                                       enterkeyhint: "done", "aria-describedby": `unit-${name} complaint-${name}`});
        this.complaint = element("p", {class: "fault", id: `complaint-${name}`, role: "alert"});
        const symbol = element("span", {class: "symbol", "aria-hidden": "true"}, context.lettering.inline(state.symbol));
        symbol.style.color = accentStyle(state.colour);
        this.element = element("div", {class: "setting"}, symbol, this.slider, this.field,
                               element("span", {class: "unit", id: `unit-${name}`}, unit), this.complaint);
        /** Keeps the row's room while it is docked. */
        this.place = element("div", {}, this.element);

        watchRange(this.slider, () => {
            this.isSlid = true;
            this.complain("");
            dock(this.place);
            player.send({do: "slide", name, position: this.slider.valueAsNumber / notches});
        });
        this.slider.addEventListener("change", () => player.send({do: "settle"}));
        this.field.addEventListener("change", async () => {
            this.isSlid = false;
            dock(this.place);
            const typed = player.send({do: "type", name, text: this.field.value});
            player.send({do: "settle"});
            this.complain((await typed).error || "");
        });
        this.field.addEventListener("keydown", (event) => event.key === "Escape" && this.complain(""));
        for (const type of ["pointerenter", "focusin"]) this.element.addEventListener(type, () => light(parts));
        for (const type of ["pointerleave", "focusout"]) this.element.addEventListener(type, () => light([]));
    }

    /**
     * What could not be read stays in the field, to be mended.
     * @param {string} cause
     */
    complain(cause) {
        setText(this.complaint, cause && cause[0].toUpperCase() + cause.slice(1));
        setAttribute(this.field, "aria-invalid", cause !== "");
        if (!cause) this.field.value = this.text();
    }

    text() {
        return this.state.measured ? this.context.word("measured") : this.state.text;
    }

    /** @param {SliderState} state */
    show(state) {
        const isUntouched = this.field.value === this.text() || this.field.value === "";
        this.state = state;
        if (isUntouched) this.field.value = this.text();
        this.field.disabled = state.measured;
        this.slider.hidden = state.position === undefined;
        if (!this.isSlid) this.slider.valueAsNumber = notches * (state.position || 0);
        setAttribute(this.slider, "aria-valuetext", `${state.text} ${state.unit}`.trim());
        setAttribute(this.field, "aria-label", this.context.word("value_of", state.name));
    }
}

export class Sliders {
    /**
     * @param {import("./context.js").Context} context
     * @param {import("./player.js").Player} player
     * @param {(parts: number[]) => void} light
     */
    constructor(context, player, light) {
        const dock = makeDock();
        this.makeRow = (/** @type {SliderState} */ state) => new Row(state, context, player, light, dock);
        /** @type {Row[] | undefined} */
        this.rows = undefined;
        find("button", "restore").addEventListener("click", () => {
            for (const row of this.rows || []) {
                row.isSlid = false;
                row.complain("");
            }
            player.send({do: "defaults"});
            player.send({do: "reset"});
        });
    }

    /** Before the engine begins a step afresh. */
    forget() {
        this.rows = undefined;
    }

    translate() {
        for (const row of this.rows || []) row.show(row.state);
    }

    /**
     * Whether the count of a chain's masses or a rod's cells is among these.
     * @param {Values} values
     */
    changeCount(values) {
        return (this.rows || []).some(({state}) => state.counts && values[state.name] !== undefined);
    }

    /** @param {number[]} lit */
    light(lit) {
        for (const row of this.rows || []) row.element.classList.toggle("lit", row.state.parts.some((part) => lit.includes(part)));
    }

    /** @param {Frame} frame */
    show({sliders, values}) {
        setAttribute(find("button", "restore"), "aria-disabled", Object.keys(values).length === 0);
        if (!sliders) return;
        if (!this.rows) {
            this.rows = sliders.map(this.makeRow);
            find("div", "settings").replaceChildren(...this.rows.map((row) => row.place));
            find("section", "parameters").hidden = sliders.length === 0;
        }
        this.rows.forEach((row, k) => row.show(sliders[k]));
    }
}
