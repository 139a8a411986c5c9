// The link, the model's file, the language and the colours.

import {download, find, setText} from "./dom.js";
import {fragmentOf} from "./link.js";

/**
 * A course system's frame may forbid the clipboard and the address bar. The link then shows, ready to be copied.
 * @param {import("./context.js").Context} context
 * @param {import("./player.js").Player} player
 */
async function copyLink(context, player) {
    const field = find("input", "link");
    field.value = location.href.split("#")[0] + fragmentOf(await player.caughtUp());
    try {
        history.replaceState(null, "", field.value);
        await navigator.clipboard.writeText(field.value);
        setText(find("p", "copied"), context.word("copied"));
        setTimeout(() => setText(find("p", "copied"), ""), 4000);
    } catch {
        find("label", "linking").hidden = false;
        field.focus();
        field.select();
    }
}

/**
 * @param {import("./context.js").Context} context
 * @param {import("./player.js").Player} player
 * @param {{translate: () => void, repaint: () => void}} page
 */
export function connectToolbar(context, player, page) {
    find("button", "copy").addEventListener("click", () => copyLink(context, player));
    find("input", "link").addEventListener("blur", () => find("label", "linking").hidden = true);
    find("button", "save").addEventListener("click", async () =>
        download(context.fileName(".oscilla"), "application/octet-stream", (await player.send({do: "save"})).text));

    const language = find("select", "language");
    language.value = context.language;
    language.addEventListener("change", () => {
        context.language = language.value;
        page.translate();
    });

    const button = find("button", "dark");
    const setDark = (/** @type {boolean} */ dark) => {
        context.dark = dark;
        document.documentElement.setAttribute("data-scheme", dark ? "dark" : "light");
        button.setAttribute("aria-pressed", String(dark));
        page.repaint();
    };
    button.addEventListener("click", () => setDark(!context.dark));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({matches}) => setDark(matches));
    setDark(context.dark);
}
