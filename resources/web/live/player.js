// The loop of frames. It keeps one request on its way at a time, and does nothing while the picture stands still.

/** Of these only the last in a row matters. */
const continuous = ["slide", "drag", "seek"];

export class Player {
    /**
     * @param {import("./engine.js").Engine} engine
     * @param {{view: () => View, show: (frame: Frame, numbers: Float64Array) => void, fail: (failure: Error) => Error}} page
     */
    constructor(engine, page) {
        this.engine = engine;
        this.page = page;
        /** @type {{command: Command, resolve: (result: Result) => void}[]} */
        this.queue = [];
        /** @type {Frame | undefined} */
        this.frame = undefined;
        /** @type {Error | undefined} why there is no frame */
        this.failure = undefined;
        this.isWanted = false;
        this.isScheduled = false;
        this.isAsking = false;
        this.lastTime = 0;
        /** @type {(() => void)[]} */
        this.listeners = [];
    }

    /**
     * Resolves once the frame after the command is drawn.
     * @param {Command} command
     * @returns {Promise<Result>}
     */
    send(command) {
        const last = this.queue[this.queue.length - 1];
        const subject = (/** @type {Command} */ one) => one.do + ("name" in one ? one.name : "");
        if (last && continuous.includes(command.do) && subject(last.command) === subject(command)) {
            this.queue.pop();
            last.resolve({});
        }
        this.refresh();
        return new Promise((resolve) => this.queue.push({command, resolve}));
    }

    /** Asks for a frame: at once if the run is paused, and else in step with the screen. */
    refresh() {
        this.isWanted = true;
        if (this.frame?.transport.playing && !document.hidden) this.schedule();
        else queueMicrotask(() => this.ask(performance.now()));
    }

    /**
     * Resolves with the frame in which all that was sent so far has happened.
     * @returns {Promise<Frame>}
     */
    async caughtUp() {
        if (!this.frame || this.isAsking || this.queue.length > 0) {
            await new Promise((resolve) => {
                this.listeners.push(() => resolve(undefined));
                this.refresh();
            });
        }
        if (!this.frame) throw this.failure;
        return this.frame;
    }

    schedule() {
        if (this.isScheduled) return;
        this.isScheduled = true;
        requestAnimationFrame((now) => {
            this.isScheduled = false;
            if (this.isAsking) this.schedule();
            else this.ask(now);
        });
    }

    /** @param {number} now in milliseconds */
    async ask(now) {
        if (this.isAsking || !this.isWanted) return;
        this.isAsking = true;
        this.isWanted = false;
        const [sent, listeners] = [this.queue.splice(0), this.listeners.splice(0)];
        const elapsed = this.frame?.busy ? Math.max(now - this.lastTime, 0) / 1000 : 0;
        this.lastTime = now;
        /** @type {Reply} */
        let reply = {results: [], numbers: new Float64Array()};
        try {
            reply = await this.engine.ask([...sent.map(({command}) => command), {do: "show", elapsed, ...this.page.view()}]);
            const {frame, error} = reply.results[sent.length];
            if (!frame) throw new Error(error);
            this.frame = frame;
        } catch (failure) {
            this.engine.stop("");
            this.failure = this.page.fail(/** @type {Error} */ (failure));
            this.frame = undefined;
        }
        this.isAsking = false;
        if (this.frame) this.page.show(this.frame, reply.numbers);
        sent.forEach(({resolve}, k) => resolve(reply.results[k] || {}));
        for (const listener of listeners) listener();
        const isRecording = this.frame?.busy && !this.frame.transport.playing && this.frame.mode < 0;
        if (this.isWanted || isRecording) {
            this.refresh();
        } else if (this.frame?.busy) {
            this.isWanted = true;
            this.schedule();
        }
    }
}
