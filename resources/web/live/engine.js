// The page's end of the line to an engine.

/** @param {string} packed deflated, in base 64 */
export function unpack(packed) {
    const letters = atob(packed);
    const bytes = new Uint8Array(letters.length);
    for (let k = 0; k < bytes.length; ++k) bytes[k] = letters.charCodeAt(k);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

/** @typedef {{wasm: ArrayBuffer, address: string, german: [string, string][]}} Parts */

/** @returns {Promise<Parts>} */
export async function unpackEngine() {
    const [wasm, worker, german] = await Promise.all([
        unpack(oscillaEngine.wasm).arrayBuffer(), unpack(oscillaEngine.worker).text(), unpack(oscillaEngine.german).json()]);
    return {wasm, german, address: URL.createObjectURL(new Blob([worker], {type: "text/javascript"}))};
}

/** One worker with the page's model. It starts when it is first asked, and again after it has broken down. */
export class Engine {
    /**
     * @param {Parts} parts
     * @param {import("./context.js").Context} context
     */
    constructor(parts, context) {
        this.parts = parts;
        this.context = context;
        /** @type {Worker | undefined} */
        this.worker = undefined;
        this.language = "";
        /** @type {{resolve: (reply: Reply) => void, reject: (failure: Error) => void}[]} */
        this.waiting = [];
    }

    /**
     * Rejects only if the engine breaks down, whose state is then lost.
     * @param {Command[]} commands
     * @returns {Promise<Reply>}
     */
    async ask(commands) {
        /** @type {Command[]} */
        const before = [];
        if (this.language !== this.context.language) {
            this.language = this.context.language;
            before.push({do: "language", catalogue: this.language === "de" ? this.parts.german : []});
        }
        if (!this.worker) before.push({do: "open", model: this.context.content.model});
        const worker = this.worker || this.start();
        worker.postMessage([...before, ...commands]);
        /** @type {Reply} */
        const reply = await new Promise((resolve, reject) => this.waiting.push({resolve, reject}));
        const refusal = reply.results.length <= before.length ? reply.results[0] :
            reply.results.splice(0, before.length).find((result) => result.error);
        if (refusal) throw new Error(refusal.error);
        return reply;
    }

    start() {
        const worker = this.worker = new Worker(this.parts.address);
        worker.onmessage = ({data}) => typeof data === "string" ? this.stop(data) : this.waiting.shift()?.resolve(data);
        worker.onerror = (event) => this.stop(event.message || "Web Worker");
        worker.postMessage(this.parts.wasm);
        return worker;
    }

    /** @param {string} cause */
    stop(cause) {
        this.worker?.terminate();
        this.worker = undefined;
        this.language = "";
        for (const {reject} of this.waiting.splice(0)) reject(new Error(cause));
    }
}
