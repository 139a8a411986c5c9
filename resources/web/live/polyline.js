// Stroking a curve costs by its corners, and most of its samples make none that could be seen.

/** Passes a line on to a path, without the points that lie within a tolerance of a straight stretch. */
export class Polyline {
    /**
     * @param {CanvasPath} path
     * @param {number} tolerance
     */
    constructor(path, tolerance) {
        this.path = path;
        this.tolerance = tolerance;
        // The stretch begins at (x0, y0), sets off along (dx, dy), and has got to (x, y), which is `reach` along.
        this.x0 = this.y0 = this.x = this.y = this.dx = this.dy = NaN;
        this.reach = 0;
        // The slopes against that direction of the lines that pass all of its points closely enough.
        this.low = this.high = NaN;
    }

    /**
     * @param {number} x
     * @param {number} y
     */
    add(x, y) {
        if (Number.isNaN(this.x)) this.path.moveTo(x, y);
        else if ((x !== this.x || y !== this.y) && !this.extend(x, y)) this.turn(x, y);
        this.x = x;
        this.y = y;
    }

    /** Ends the line. The next point begins another. */
    lift() {
        if (this.reach > 0) this.path.lineTo(this.x, this.y);
        this.x = NaN;
        this.reach = 0;
    }

    /**
     * @param {number} x
     * @param {number} y
     * @returns {boolean} whether the stretch can go on to there
     */
    extend(x, y) {
        const along = (x - this.x0) * this.dx + (y - this.y0) * this.dy;
        const slope = ((y - this.y0) * this.dx - (x - this.x0) * this.dy) / along;
        if (!(this.reach > 0 && along >= this.reach && slope >= this.low && slope <= this.high)) return false;
        this.reach = along;
        this.low = Math.max(this.low, slope - this.tolerance / along);
        this.high = Math.min(this.high, slope + this.tolerance / along);
        return true;
    }

    /**
     * @param {number} x
     * @param {number} y
     */
    turn(x, y) {
        if (this.reach > 0) this.path.lineTo(this.x, this.y);
        this.x0 = this.x;
        this.y0 = this.y;
        this.reach = Math.hypot(x - this.x, y - this.y);
        this.dx = (x - this.x) / this.reach;
        this.dy = (y - this.y) / this.reach;
        this.high = this.tolerance / this.reach;
        this.low = -this.high;
    }
}
