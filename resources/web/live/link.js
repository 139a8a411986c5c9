// The step and the values in the fragment of the page's address: #step=3&set-c2=12.5&end

/** @typedef {{step: number, values: Values}} Bookmark the step is −1 for the model itself */

/** @param {Bookmark} bookmark */
export function fragmentOf({step, values}) {
    const settings = Object.entries(values).map(([name, value]) => [`set-${name}`, String(value)]);
    return `#${new URLSearchParams([["step", String(step + 1)], ...settings])}&end`;
}

/**
 * Not set if it is damaged. A link that a mail program has cut short lacks its last word. Whether the values mean
 * something is for the engine to say.
 * @param {string} fragment
 * @param {number} steps
 * @returns {Bookmark | undefined}
 */
export function readFragment(fragment, steps) {
    const entries = [...new URLSearchParams(fragment.slice(1))];
    const [key, number] = entries.shift() || [];
    const settings = entries.slice(0, -1);
    const isWhole = key === "step" && /^\d+$/.test(number || "") && Number(number) <= steps && fragment.endsWith("&end") &&
        settings.every(([name]) => name.startsWith("set-"));
    if (!isWhole) return undefined;
    return {step: Number(number) - 1, values: Object.fromEntries(settings.map(([name, text]) => [name.slice(4), text]))};
}
