// What all parts of the page share: its content, and the reader's language and colours.

import {Lettering} from "./lettering.js";
import {Palette} from "./palette.js";

export class Context {
    /** @param {Content} content */
    constructor(content) {
        this.content = content;
        this.language = content.language;
        this.palettes = content.palettes.map((colours) => new Palette(colours));
        this.dark = content.dark || matchMedia("(prefers-color-scheme: dark)").matches;
        this.lettering = new Lettering(content.font);
    }

    get palette() {
        return this.palettes[this.dark ? 1 : 0];
    }

    get texts() {
        return this.content.languages[this.language];
    }

    /**
     * @param {string} key
     * @param {string[]} values for %1 and %2
     */
    word(key, ...values) {
        return this.texts.words[key].replace(/%(\d)/g, (_, number) => values[number - 1]);
    }

    /** @param {string} ending */
    fileName(ending) {
        return (this.texts.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) || ["model"]).join("-").slice(0, 60) + ending;
    }

    /** Puts the present language into all that the page's frame marks for it. */
    translate() {
        document.documentElement.lang = this.language;
        for (const marked of document.querySelectorAll("[data-word]")) {
            marked.textContent = this.word(marked.getAttribute("data-word") || "");
        }
        for (const name of ["aria-label", "title"]) {
            for (const marked of document.querySelectorAll(`[data-${name}]`)) {
                marked.setAttribute(name, this.word(marked.getAttribute(`data-${name}`) || ""));
            }
        }
    }
}
