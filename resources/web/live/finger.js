// Telling a finger that works a control from one that only scrolls the page.

/** How far a finger moves before its direction counts, in pixels. */
const slop = 6;

/**
 * @param {PointerEvent} down
 * @param {PointerEvent} now
 */
export function goesSideways(down, now) {
    return Math.abs(now.screenX - down.screenX) > Math.max(slop, Math.abs(now.screenY - down.screenY));
}

/**
 * A browser moves the knob to wherever a finger lands. That counts only once the finger goes sideways or lifts.
 * @param {HTMLInputElement} range
 * @param {() => void} moved
 */
export function watchRange(range, moved) {
    /** @type {{down: PointerEvent, before: string, scrolls: boolean} | undefined} not set once it slides */
    let finger;
    const slide = () => {
        const hasMoved = finger && !finger.scrolls && finger.before !== range.value;
        finger = undefined;
        if (hasMoved) moved();
    };
    const scroll = () => {
        if (!finger) return;
        finger.scrolls = true;
        range.value = finger.before;
    };
    range.addEventListener("pointerdown", (down) => {
        finger = down.pointerType === "mouse" ? undefined : {down, before: range.value, scrolls: false};
    });
    range.addEventListener("pointermove", (event) => finger && goesSideways(finger.down, event) && slide());
    range.addEventListener("pointerup", slide);
    range.addEventListener("pointercancel", scroll);
    range.addEventListener("touchend", () => finger = undefined);
    range.addEventListener("input", () => !finger ? moved() : finger.scrolls && scroll());
}
