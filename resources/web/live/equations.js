// The derivation, route by route and step by step, with terms that light up their parts.

import {element, find} from "./dom.js";
import {paintScene} from "./scene.js";
import {Surface} from "./surface.js";
import {formula, passage} from "./typeset.js";

/** @param {Element} term */
function partsOf(term) {
    return (term.getAttribute("data-parts") || "").split(" ").filter(Boolean).map(Number);
}

export class Equations {
    /**
     * @param {import("./context.js").Context} context
     * @param {(parts: number[]) => void} light
     */
    constructor(context, light) {
        this.context = context;
        this.section = find("section", "equations");
        this.body = find("div", "derivation");
        /** @type {(() => void)[]} */
        this.figures = [];
        /** @type {Derivation} */
        this.derivation = {notes: [], routes: []};
        /** @type {string[]} */
        this.place = [];

        const lightTerm = (/** @type {EventTarget | null} */ target) => light(target instanceof Element ? partsOf(target) : []);
        this.body.addEventListener("pointerover", ({target}) => lightTerm(target));
        this.body.addEventListener("pointerleave", ({pointerType}) => pointerType === "mouse" && light([]));
        this.body.addEventListener("focusout", () => light([]));
        // With the keys, an equation takes the focus and the arrows go through its terms.
        let current = -1;
        this.body.addEventListener("focusin", () => current = -1);
        this.body.addEventListener("keydown", (event) => {
            const move = ["ArrowLeft", "", "ArrowRight"].indexOf(event.key) - 1;
            const terms = [.../** @type {Element} */ (event.target).querySelectorAll(".term")];
            if (Math.abs(move) !== 1 || terms.length === 0) return;
            terms.sort((a, b) => a.parentNode === b.parentNode ? Number(a.getAttribute("x")) - Number(b.getAttribute("x")) : 0);
            current = Math.min(Math.max(current + move, 0), terms.length - 1);
            lightTerm(terms[current]);
        });
    }

    /**
     * @param {Derivation} derivation
     * @param {string[]} place as a layout's
     */
    show(derivation, place) {
        this.derivation = derivation;
        this.place = place;
        this.showRoute(place[1]);
    }

    /** @param {string | undefined} name */
    showRoute(name) {
        const {context} = this;
        const routes = this.derivation.routes.map((index) => context.content.routes[index]);
        const route = routes.find((one) => one.name === name) || routes[0];
        const tabs = routes.map((one) => {
            const tab = element("button", {type: "button", class: "small", "aria-pressed": String(one === route)}, context.word(one.name));
            tab.addEventListener("click", () => {
                this.showRoute(one.name);
                /** @type {HTMLElement} */ (find("div", "routes").children[routes.indexOf(one)]).focus();
            });
            return tab;
        });
        find("div", "routes").replaceChildren(...tabs.length > 1 ? tabs : []);
        const [chosen, first] = route?.name === this.place[1] ? this.place.slice(2).map(Number) : [];
        const steps = route?.steps || [];
        const hasResult = steps.some((step) => step.result);
        this.figures = [];
        this.body.replaceChildren(
            ...this.derivation.notes.map((note) => element("p", {class: "remark"}, ...passage(note, context))),
            ...steps.map((step, k) => {
                const isChosen = k + 1 === Math.min(chosen, steps.length);
                return this.fold(step, k + 1, chosen ? isChosen : hasResult ? step.result : k === 0, isChosen ? first : 0);
            }));
    }

    /**
     * Its lines are made only when it opens.
     * @param {RouteStep} step
     * @param {number} number
     * @param {boolean} isOpen
     * @param {number} first the equation to begin with, from 1
     */
    fold(step, number, isOpen, first) {
        const fold = element("details", {}, element("summary", {}, `${number}. `, ...passage(step.heading, this.context)));
        const fill = () => {
            if (!fold.open || fold.childElementCount > 1) return;
            fold.append(element("p", {class: step.numbers ? "remark fixed numbers" : "remark fixed"}, this.context.word("fixed")));
            const equations = step.lines.flatMap((line, k) => "formula" in line ? [k] : []);
            let begin = first > 1 ? equations[first - 1] || 0 : 0;
            while (begin > 0 && "sentence" in step.lines[begin - 1]) --begin;
            if (begin > 0) {
                const more = element("button", {type: "button", class: "quiet small"}, this.context.word("earlier"));
                more.addEventListener("click", () => {
                    more.replaceWith(...this.rows(step.lines.slice(0, begin)));
                    fold.querySelector("summary")?.focus();
                });
                fold.append(more);
            }
            fold.append(...this.rows(step.lines.slice(begin)));
        };
        fold.open = isOpen;
        fold.addEventListener("toggle", fill);
        fill();
        return fold;
    }

    /** @param {Line[]} lines */
    rows(lines) {
        /** @type {HTMLElement[]} */
        const rows = [];
        for (const line of lines) {
            if ("sentence" in line) {
                rows.push(element("p", {}, ...passage(line.sentence, this.context)));
            } else if ("figure" in line) {
                rows.push(this.figure(line.figure.scene, line.figure.numbers));
            } else {
                if (!line.beside || !rows[rows.length - 1]?.matches(".equations")) rows.push(element("div", {class: "equations"}));
                const equation = formula(line.formula, this.context);
                if (equation.querySelector(".term")) equation.tabIndex = 0;
                rows[rows.length - 1].append(equation);
            }
        }
        return rows;
    }

    /**
     * @param {Scene} scene
     * @param {number[]} numbers
     */
    figure(scene, numbers) {
        const canvas = element("canvas", {role: "img", "aria-label": this.context.word("free_bodies")});
        Object.assign(canvas.style, {width: `${scene.size[0] / 16}rem`, aspectRatio: scene.size.join(" / ")});
        const paint = () => paintScene(surface.begin(scene.size), scene, numbers, this.context);
        const surface = new Surface(canvas, paint);
        this.figures.push(paint);
        return canvas;
    }

    paint() {
        for (const paint of this.figures) paint();
    }

    /** @param {number[]} lit */
    light(lit) {
        for (const term of this.body.querySelectorAll(".term")) {
            term.classList.toggle("lit", partsOf(term).some((part) => lit.includes(part)));
        }
    }

    /**
     * Says which steps no longer hold the page's numbers.
     * @param {boolean} hasOtherValues
     * @param {boolean} hasOtherCount
     */
    compare(hasOtherValues, hasOtherCount) {
        this.section.classList.toggle("other-values", hasOtherValues);
        this.section.classList.toggle("other-count", hasOtherCount);
    }
}
