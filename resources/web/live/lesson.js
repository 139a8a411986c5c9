// The lesson's card: a step's text, its question, and the answer once the reader has made a prediction.

import {element, find, setAttribute, setText} from "./dom.js";
import {prose} from "./typeset.js";

export class Lesson {
    /**
     * @param {import("./context.js").Context} context
     * @param {{go: (step: number) => void, reveal: () => void}} actions
     */
    constructor(context, actions) {
        this.context = context;
        this.step = -1;
        this.isWaiting = false;
        this.count = context.content.layouts.length - 1;
        this.list = find("select", "steps");
        this.prediction = find("input", "prediction");
        find("section", "lesson").hidden = this.count === 0;

        const goOn = () => this.isWaiting ? actions.reveal() : this.step + 1 < this.count && actions.go(this.step + 1);
        find("button", "go-on").addEventListener("click", goOn);
        find("button", "next").addEventListener("click", () => this.step + 1 < this.count && actions.go(this.step + 1));
        const goBack = () => this.step >= 0 && actions.go(this.step - 1);
        find("button", "previous").addEventListener("click", goBack);
        // A presenter's remote control sends these keys. A slider or a list keeps them for itself.
        addEventListener("keydown", (event) => {
            const isTaken = event.ctrlKey || (event.target instanceof Element && event.target.matches("input, select"));
            if (this.count === 0 || isTaken || !["PageDown", "PageUp"].includes(event.key)) return;
            event.preventDefault();
            (event.key === "PageDown" ? goOn : goBack)();
        });
        this.list.addEventListener("change", () => actions.go(Number(this.list.value)));
        this.prediction.addEventListener("keydown", ({key}) => key === "Enter" && this.isWaiting && actions.reveal());
    }

    /** @param {number} step */
    arrive(step) {
        this.step = step;
        this.isWaiting = this.context.texts.steps[step + 1].question.length > 0;
        this.prediction.value = "";
    }

    show() {
        const {context, step, isWaiting} = this;
        const {text, question, answer, title} = context.texts.steps[step + 1];
        this.list.replaceChildren(...context.texts.steps.map((each, k) =>
            element("option", {value: String(k - 1)}, k === 0 ? context.word("model") : `${k}. ${each.title}`)));
        this.list.value = String(step);
        setText(find("h2", "step-title"), step < 0 ? context.word("lesson") : title);
        setText(find("span", "step-count"), `${step + 1} / ${this.count}`);
        find("div", "step-text").replaceChildren(...prose(text, context));
        find("div", "question").replaceChildren(...prose(question, context));
        find("div", "answer").replaceChildren(...prose(isWaiting ? [] : answer, context));
        find("div", "asking").hidden = question.length === 0;
        find("label", "predicting").hidden = !isWaiting && this.prediction.value === "";
        this.prediction.readOnly = !isWaiting;
        find("p", "elsewhere").hidden = isWaiting || !context.content.layouts[step + 1].elsewhere;
        const goOn = find("button", "go-on");
        setText(goOn, context.word(isWaiting ? "reveal" : step < 0 ? "begin" : "next"));
        goOn.hidden = !isWaiting && step + 1 === this.count;
        setAttribute(find("button", "previous"), "aria-disabled", step < 0);
        setAttribute(find("button", "next"), "aria-disabled", step + 1 === this.count);
    }
}
