// Joins the parts of the page, and leads them from step to step and from frame to frame.

import {find, setAttribute, setText} from "./dom.js";
import {Engine} from "./engine.js";
import {Equations} from "./equations.js";
import {Lesson} from "./lesson.js";
import {LinearViews} from "./linear.js";
import {readFragment} from "./link.js";
import {Player} from "./player.js";
import {Plots} from "./plots.js";
import {Practice} from "./practice.js";
import {Sliders} from "./sliders.js";
import {Stage} from "./stage.js";
import {connectToolbar} from "./toolbar.js";
import {Transport} from "./transport.js";

const keepsStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class App {
    /**
     * @param {import("./context.js").Context} context
     * @param {import("./engine.js").Parts} parts
     * @param {(failure: Error) => Error} giveUp
     */
    constructor(context, parts, giveUp) {
        this.context = context;
        this.giveUp = giveUp;
        /** @type {number[]} the parts of the slider or term that is pointed at */
        this.lit = [];
        this.litKey = "";
        const light = (/** @type {number[]} */ lit) => {
            this.lit = lit;
            this.player.refresh();
        };
        /** @type {Player} */
        this.player = new Player(new Engine(parts, context), this);
        this.stage = new Stage(context, this.player);
        this.transport = new Transport(context, this.player);
        this.sliders = new Sliders(context, this.player, light);
        this.plots = new Plots(context, this.player);
        this.linear = new LinearViews(context, this.player, new Engine(parts, context));
        this.equations = new Equations(context, light);
        this.lesson = new Lesson(context, {go: (step) => this.turnTo(step), reveal: () => this.reveal(true)});
        this.practice = new Practice(context, this.player, {
            pose: (values) => this.pose(values, false), demonstrate: (values) => this.pose(values, true), leave: () => this.go(-1)});
        connectToolbar(context, this.player, this);
        addEventListener("hashchange", () => this.followLink());
        this.translate();
        this.followLink();
    }

    async followLink() {
        const own = this.context.content.step;
        const bookmark = location.hash.length > 1 ? readFragment(location.hash, this.lesson.count) : {step: own, values: {}};
        const results = await this.go(bookmark?.step ?? own, bookmark?.values);
        const refusal = results.find((result) => result.error);
        if (bookmark && !refusal) return;
        this.go(own);
        this.notify(this.context.word("damaged"));
    }

    /**
     * Starts the run afresh, with the step's own values or others.
     * @param {number} step
     * @param {Values} values
     */
    begin(step, values = {}) {
        const {player} = this;
        this.sliders.forget();
        this.transport.offeredFor = undefined;
        player.send({do: "step", index: step});
        const settings = Object.entries(values).map(([name, value]) => player.send({do: "restore", name, text: String(value)}));
        if (settings.length > 0) player.send({do: "reset"});
        return Promise.all(settings);
    }

    /**
     * @param {number} step
     * @param {Values} [values]
     */
    go(step, values) {
        this.notify("");
        this.practice.end();
        this.lesson.arrive(step);
        const begun = this.begin(step, values);
        if (this.lesson.isWaiting) this.arrange();
        else this.reveal(true);
        return begun;
    }

    /**
     * Shows the model itself with the numbers of a variant of its exercise.
     * @param {Values} values
     * @param {boolean} plays
     */
    pose(values, plays) {
        this.notify("");
        this.lesson.arrive(-1);
        this.begin(-1, values);
        this.arrange();
        if (plays && !keepsStill()) this.player.send({do: "play", on: true});
    }

    /** @param {number} step */
    turnTo(step) {
        this.go(step);
        find("section", "lesson").scrollIntoView({block: "nearest"});
    }

    /** @param {boolean} plays if the step does */
    reveal(plays) {
        this.lesson.isWaiting = false;
        this.arrange();
        if (plays && !keepsStill() && this.context.content.layouts[this.lesson.step + 1].play) this.player.send({do: "play", on: true});
    }

    /** A question holds back all that would give its answer away. */
    arrange() {
        const {step, isWaiting} = this.lesson;
        const layout = this.context.content.layouts[step + 1];
        this.lesson.show();
        const {practice} = this;
        const holdsBack = isWaiting || practice.hasOpenQuestions;
        document.body.classList.toggle("practising", practice.hasOpenQuestions);
        find("p", "notes").hidden = step >= 0 || practice.isOn;
        this.plots.section.hidden = isWaiting || practice.isWaiting || !layout.plots;
        this.linear.arrange(holdsBack ? undefined : layout);
        this.equations.section.hidden = holdsBack;
        this.equations.show(this.context.texts.steps[step + 1].derivation, layout.equations);
        // What a step is about comes first.
        const isAboutEquations = step >= 0 && layout.equations.length > 0;
        if (isAboutEquations) this.plots.section.before(this.equations.section);
        else this.linear.section.after(this.equations.section);
        this.player.refresh();
    }

    translate() {
        const {title, notes} = this.context.texts;
        this.context.translate();
        if (title) document.title = find("h1", "title").textContent = title;
        setText(find("p", "notes"), notes);
        this.sliders.translate();
        this.practice.show();
        this.arrange();
    }

    repaint() {
        this.linear.paint();
        this.equations.paint();
        this.player.refresh();
    }

    /** @param {string} text */
    notify(text) {
        setText(find("p", "notice"), text);
    }

    /** @returns {View} */
    view() {
        return {size: this.stage.surface.size, plots: this.plots.sizes(), pointer: this.stage.pointer, lit: this.lit};
    }

    /**
     * @param {Frame} frame
     * @param {Float64Array} numbers
     */
    show(frame, numbers) {
        if (this.player.queue.some(({command}) => command.do === "step")) return;  // it is of the step before
        setAttribute(document.documentElement, "data-state", "running");
        if (frame.transport.playing && this.lesson.isWaiting) this.reveal(false);
        this.stage.show(frame, numbers);
        this.transport.show(frame);
        this.sliders.show(frame);
        this.plots.show(frame, numbers);
        this.linear.follow();
        this.equations.compare(Object.keys(frame.values).length > 0, this.sliders.changeCount(frame.values));
        setText(find("p", "problems"), frame.problems.map((text) => text[0].toUpperCase() + text.slice(1)).join("\n"));
        const lit = [...this.lit, frame.pointed];
        if (lit.join() !== this.litKey) {
            this.litKey = lit.join();
            this.sliders.light(lit);
            this.equations.light(lit);
        }
    }

    /**
     * The engine has broken down. If it ever ran, a new one starts from the step's own values.
     * @param {Error} failure
     * @returns {Error} what scripts are told
     */
    fail(failure) {
        if (!this.player.frame) return this.giveUp(failure);
        this.begin(this.lesson.step);
        this.notify(this.context.word("restarted", failure.message));
        return failure;
    }
}
