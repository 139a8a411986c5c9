// The moving picture, and pulling at it with a mouse, a finger or the keys.

import {find, setText} from "./dom.js";
import {isNearBody, paintScene} from "./scene.js";
import {Surface} from "./surface.js";

const [mouseReach, fingerReach] = [8, 24];
/** @type {Record<string, Pair>} */
const directions = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]};

export class Stage {
    /**
     * @param {import("./context.js").Context} context
     * @param {import("./player.js").Player} player
     */
    constructor(context, player) {
        this.context = context;
        this.player = player;
        this.canvas = find("canvas", "stage");
        this.surface = new Surface(this.canvas, () => player.refresh());
        this.corner = find("div", "magnification");
        this.hint = find("div", "hint");
        this.hasPulled = false;
        /** @type {Pair | undefined} */
        this.pointer = undefined;
        /** @type {Float64Array} */
        this.numbers = new Float64Array();
        /** @type {number | undefined} the step whose picture has set the height */
        this.shapedFor = undefined;
        this.watchPointer();
        this.watchKeys();
    }

    /**
     * @param {Pair} place
     * @param {number} reach
     */
    isNearBody(place, reach) {
        return this.player.frame !== undefined && isNearBody(this.player.frame.scene, this.numbers, place, reach);
    }

    watchPointer() {
        const {canvas, player, surface} = this;
        canvas.addEventListener("touchstart", (event) => {
            if (this.isNearBody(surface.place(event.changedTouches[0]), fingerReach)) event.preventDefault();
        }, {passive: false});
        canvas.addEventListener("pointerdown", (event) => {
            const at = surface.place(event);
            const reach = event.pointerType === "mouse" ? mouseReach : fingerReach;
            if (!event.isPrimary || event.button !== 0 || !this.isNearBody(at, reach)) return;
            canvas.setPointerCapture(event.pointerId);
            canvas.style.cursor = "grabbing";
            this.pointer = undefined;
            this.hasPulled = true;
            player.send({do: "grab", at, reach});
        });
        canvas.addEventListener("pointermove", (event) => {
            const at = surface.place(event);
            if (canvas.hasPointerCapture(event.pointerId)) {
                player.send({do: "drag", at});
            } else if (event.pointerType === "mouse") {
                canvas.style.cursor = this.isNearBody(at, mouseReach) ? "grab" : "";
                this.pointer = at;
                player.refresh();
            }
        });
        for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
            canvas.addEventListener(type, (event) => {
                canvas.style.cursor = "";
                if (event.isPrimary) player.send({do: "release"});
            });
        }
        canvas.addEventListener("pointerleave", () => {
            this.pointer = undefined;
            player.refresh();
        });
    }

    watchKeys() {
        const {canvas, player} = this;
        canvas.addEventListener("keydown", async (event) => {
            const direction = directions[event.key];
            if (event.altKey || event.ctrlKey || event.metaKey || !(direction || ["Enter", " "].includes(event.key))) return;
            event.preventDefault();
            if (event.repeat) return;
            if (direction) player.send({do: "push", direction});
            if (event.key === " ") player.send({do: "play", on: !player.frame?.transport.playing});
            if (event.key === "Enter") setText(find("span", "chosen"), (await player.send({do: "choose"})).text || "");
        });
        canvas.addEventListener("keyup", (event) => directions[event.key] && player.send({do: "release"}));
        canvas.addEventListener("blur", () => player.send({do: "release"}));
    }

    /**
     * @param {Frame} frame
     * @param {Float64Array} numbers
     */
    show(frame, numbers) {
        this.numbers = numbers;
        if (this.shapedFor !== frame.step) {
            this.shapedFor = frame.step;
            this.canvas.style.aspectRatio = String(1 / Math.min(Math.max(1.1 * frame.aspect, 0.4), 1));
        }
        paintScene(this.surface.begin(frame.scene.size), frame.scene, numbers, this.context);
        this.hint.hidden = this.hasPulled || !frame.pullable || frame.transport.time > 0;
        setText(this.corner, frame.magnification && this.context.word("drawn", frame.magnification));
    }
}
