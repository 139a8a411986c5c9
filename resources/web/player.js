// Leafs through frames that Oscilla has drawn. It knows no model and computes nothing.

/**
 * @typedef {object} Film
 * @property {number} rate frames a second
 * @property {string[]} clocks each frame's time, as text
 * @property {string[]} elements every SVG element that occurs, once
 * @property {number[][][]} frames for each frame and each moving picture, its elements from back to front
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function only(tag) {
    return document.getElementsByTagName(tag)[0];
}

/** @returns {Promise<Film>} */
function unpack() {
    const bytes = Uint8Array.from(atob(only("template").innerHTML), (letter) => letter.charCodeAt(0));
    // @ts-ignore: TypeScript 4 does not know this class yet
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @param {Film} film */
function play(film) {
    const [button, slider, clock] = [only("button"), only("input"), only("output")];
    const pictures = [...document.querySelectorAll("svg.moving")];
    /** @type {number[][]} */
    let shown = [];
    let position = 0;
    let playing = false;
    let before = performance.now();

    /** @param {number} frame */
    function show(frame) {
        pictures.forEach((picture, index) => {
            const wanted = film.frames[frame][index];
            const present = shown[index] || [];
            if (present.length === 0) picture.replaceChildren();
            while (picture.childElementCount > wanted.length) picture.children[wanted.length].remove();
            wanted.forEach((element, slot) => {
                if (slot === picture.childElementCount) picture.insertAdjacentHTML("beforeend", "<g></g>");
                if (present[slot] !== element) picture.children[slot].innerHTML = film.elements[element];
            });
        });
        shown = film.frames[frame];
        slider.valueAsNumber = frame;
        clock.value = film.clocks[frame];
        slider.setAttribute("aria-valuetext", clock.value);
    }

    /** @param {boolean} on */
    function setPlaying(on) {
        playing = on;
        button.textContent = button.getAttribute(on ? "data-pause" : "data-play");
    }

    /** @param {number} now in milliseconds */
    function tick(now) {
        if (playing) {
            position = (position + Math.max(0, now - before) * film.rate / 1000) % film.frames.length;
            if (Math.floor(position) !== slider.valueAsNumber) show(Math.floor(position));
        }
        before = now;
        requestAnimationFrame(tick);
    }

    button.addEventListener("click", () => setPlaying(!playing));
    slider.addEventListener("input", () => {
        setPlaying(false);
        position = slider.valueAsNumber;
        show(position);
    });
    show(0);
    setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    requestAnimationFrame(tick);
}

unpack().then(play);
