// Colours by their meaning, in the studio's light or dark theme.

/**
 * @param {Colour} from
 * @param {Colour} to
 * @param {number} share
 */
function blend(from, to, share) {
    return /** @type {Colour} */ (from.map((channel, k) => Math.round(channel + share * (to[k] - channel))));
}

/**
 * For an element of the page, which then follows the theme by itself.
 * @param {number} index negative for the colour of the text
 */
export function accentStyle(index) {
    return index < 0 ? "currentColor" : `var(--accent${index % 8})`;
}

export class Palette {
    /** @param {Colours} colours */
    constructor(colours) {
        this.colours = colours;
    }

    /** @param {number} index negative for the ink */
    accent(index) {
        return index < 0 ? this.colours.ink : this.colours.accents[index % this.colours.accents.length];
    }

    /** @param {number} level from 0 to 1 */
    heat(level) {
        const shades = this.colours.heat;
        const place = (Math.min(Math.max(level, 0), 1) || 0) * (shades.length - 1);
        return blend(shades[Math.floor(place)], shades[Math.ceil(place)], place % 1);
    }

    /** @param {number} level from 0 to 1, with the paper at 0.5 */
    signed(level) {
        return blend(this.colours.paper, this.accent(level < 0.5 ? 0 : 1), Math.abs(2 * level - 1));
    }

    /**
     * @param {Colour} colour
     * @param {number} strength below 1 it is thinned with the paper
     */
    style(colour, strength = 1) {
        return `rgb(${blend(this.colours.paper, colour, strength).join()})`;
    }

    /**
     * A scene's `Paint`.
     * @param {number} tone
     * @param {number} level
     * @param {number} strength
     */
    paint(tone, level, strength) {
        const {ink, faint, grid, paper, fault, highlight} = this.colours;
        const tones = [ink, faint, grid, paper, this.accent(Math.trunc(level)), fault, highlight];
        return this.style(tones[tone] || this.heat(level), strength);
    }
}
