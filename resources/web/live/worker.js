// Runs the engine on a thread of its own. The first message is its WebAssembly, and each later one a list of commands.

/** @type {ReturnType<typeof createEngine> | undefined} */
let starting;

/**
 * @param {Awaited<ReturnType<typeof createEngine>>} engine
 * @param {Command[]} commands
 * @returns {Reply}
 */
function answer(engine, commands) {
    const request = new TextEncoder().encode(JSON.stringify(commands));
    // Any call may grow the memory, so its views are read only afterwards.
    const room = engine._request_room(request.length);
    engine.HEAPU8.set(request, room);
    const text = engine._answer();
    const {results, count} = JSON.parse(
        new TextDecoder().decode(engine.HEAPU8.subarray(text, engine.HEAPU8.indexOf(0, text))));
    const first = engine._answer_numbers() / Float64Array.BYTES_PER_ELEMENT;
    return {results, numbers: engine.HEAPF64.slice(first, first + count)};
}

onmessage = async ({data}) => {
    if (!starting) {
        starting = createEngine({wasmBinary: data, locateFile: (name) => name});
        return;
    }
    try {
        const reply = answer(await starting, data);
        postMessage(reply, {transfer: [reply.numbers.buffer]});
    } catch (failure) {
        postMessage(String(failure));
    }
};
