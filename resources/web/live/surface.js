// A canvas that follows its size on the page. Its pixels grow with the page's text, as on a projector.

export class Surface {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {() => void} resized
     */
    constructor(canvas, resized) {
        this.canvas = canvas;
        this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        /** @type {Pair} */
        this.size = [400, 200];
        this.enlargement = 1;
        new ResizeObserver(([{contentRect}]) => {
            if (contentRect.width === 0 || contentRect.height === 0) return;
            this.enlargement = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
            this.size = [contentRect.width / this.enlargement, contentRect.height / this.enlargement];
            resized();
        }).observe(canvas);
    }

    /**
     * Clears it for a picture of that size.
     * @param {Pair} size
     */
    begin(size) {
        const {canvas, context} = this;
        const [width, height] = size.map((length) => Math.max(Math.round(length * this.enlargement * devicePixelRatio), 1));
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
        context.setTransform(width / size[0], 0, 0, height / size[1], 0, 0);
        context.clearRect(0, 0, ...size);
        return context;
    }

    /**
     * @param {{clientX: number, clientY: number}} pointer
     * @returns {Pair}
     */
    place({clientX, clientY}) {
        const {left, top} = this.canvas.getBoundingClientRect();
        return [(clientX - left) / this.enlargement, (clientY - top) / this.enlargement];
    }
}
