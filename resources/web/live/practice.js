// The exercise's card: one variant's problem, the reader's answers, and whether they are right.

import {element, find, setText} from "./dom.js";
import {prose} from "./typeset.js";

/** @typedef {{typed: string, state: "open" | "wrong" | "right" | "shown", complaint: string}} Attempt */

export class Practice {
    /**
     * @param {import("./context.js").Context} context
     * @param {import("./player.js").Player} player
     * @param {{pose: (values: Values) => void, demonstrate: (values: Values) => void, leave: () => void}} actions
     */
    constructor(context, player, actions) {
        this.context = context;
        this.player = player;
        this.actions = actions;
        const count = context.texts.variants.length;
        this.index = Math.floor(Math.random() * count);
        /** @type {Attempt[]} one for each question, and none outside the exercise */
        this.attempts = [];
        find("section", "exercise").hidden = count === 0 && !context.texts.no_exercise;
        find("button", "practise").hidden = count === 0;
        find("button", "leave").addEventListener("click", actions.leave);
        find("button", "practise").addEventListener("click", () => {
            this.index = (this.index + 1) % count;
            this.attempts = this.variant.questions.map(() => ({typed: "", state: "open", complaint: ""}));
            actions.pose(this.variant.values);
            this.show();
            find("div", "statement").querySelector("input")?.focus({preventScroll: true});
        });
    }

    get variant() {
        return this.context.texts.variants[this.index];
    }

    get isOn() {
        return this.attempts.length > 0;
    }

    /** Nothing has been answered yet. */
    get isWaiting() {
        return this.isOn && this.attempts.every(({state}) => state === "open");
    }

    get hasOpenQuestions() {
        return this.attempts.some(({state}) => state === "open" || state === "wrong");
    }

    end() {
        this.attempts = [];
        this.show();
    }

    show() {
        const {context, isOn, variant} = this;
        setText(find("button", "practise"), context.word(isOn ? "other_numbers" : "practise"));
        const fault = context.texts.no_exercise;
        setText(find("p", "practice"), context.word(fault ? "no_exercise" : "practice", fault));
        find("button", "leave").hidden = !isOn;
        find("div", "statement").replaceChildren(...!isOn ? [] : [
            ...prose(variant.text, context), ...prose(variant.given, context),
            ...variant.questions.map((question, k) => this.task(question, this.attempts[k])),
            element("p", {class: "remark"}, variant.advice)]);
    }

    /**
     * @param {Question} question
     * @param {Attempt} attempt
     */
    task({label, text, unit, answer, tolerance, solution}, attempt) {
        const {context} = this;
        const field = element("input", {type: "text", autocomplete: "off", "aria-label": context.word("your_answer", label)});
        const check = element("button", {type: "button", class: "primary check"}, context.word("check"));
        const reveal = element("button", {type: "button", class: "quiet reveal"}, context.word("reveal"));
        const verdict = element("p", {class: "verdict", role: "status"});
        const task = element("div", {class: "task"}, element("strong", {}, label), element("div", {}, ...prose(text, context)),
            element("div", {class: "bar"}, field, element("span", {class: "unit"}, unit), check, reveal), verdict);
        const update = () => {
            const {state, complaint} = attempt;
            task.dataset.state = state;
            field.readOnly = check.hidden = state === "right" || state === "shown";
            field.setAttribute("aria-invalid", String(complaint !== ""));
            reveal.hidden = state !== "wrong";
            const word = state === "shown" ? "solution" : state;
            setText(verdict, complaint || (state === "open" ? "" : context.word(word, solution)));
        };
        // A change of language may have replaced the elements while the engine was reading.
        const tell = () => task.isConnected ? update() : this.show();
        const conclude = (/** @type {Attempt["state"]} */ state) => {
            Object.assign(attempt, {state, complaint: ""});
            tell();
            this.actions.demonstrate(this.variant.values);
        };
        const judge = async () => {
            if (field.readOnly) return;
            const {number, error = ""} = await this.player.send({do: "read", text: field.value, unit});
            if (!this.attempts.includes(attempt)) return;
            if (number !== undefined) return conclude(Math.abs(number - answer) <= tolerance ? "right" : "wrong");
            attempt.complaint = error.charAt(0).toUpperCase() + error.slice(1);
            tell();
        };
        field.value = attempt.typed;
        field.addEventListener("input", () => attempt.typed = field.value);
        field.addEventListener("keydown", ({key}) => key === "Enter" && judge());
        check.addEventListener("click", judge);
        reveal.addEventListener("click", () => {
            conclude("shown");
            field.focus();
        });
        update();
        return task;
    }
}
