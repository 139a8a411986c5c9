// What render/export/live writes into a page. Typeset lengths are thousandths of an em, with y down from the baseline.

type Colour = [number, number, number];
type Rectangle = [number, number, number, number];

interface Colours {
    ink: Colour;
    faint: Colour;
    grid: Colour;
    paper: Colour;
    fault: Colour;
    highlight: Colour;
    accents: Colour[];
    /** Even samples from cold to hot. */
    heat: Colour[];
}

interface Font {
    /** For each character its outline's key, its width, and its height above the baseline. */
    letters: Record<string, [number, number, number]>;
    outlines: Record<string, string>;
}

/** A stretch of a formula that stays on one line. */
interface Chunk {
    gap: number;
    box: Rectangle;
    /** The outline's key, x, y, size, upward stretch, and the part whose colour it takes. */
    glyphs: [number, number, number, number, number, number][];
    rules: [Rectangle, number][];
    words: [string, number, number, number][];
    /** With the parts that each comes from. One inside another comes first. */
    terms: [Rectangle, number[]][];
}

/** Text, and the indices of the formulas in it. */
type Passage = (string | number)[];
type Prose = {display: boolean, passage: Passage}[];

type Line = {sentence: Passage} | {formula: number, beside: boolean} | {figure: {scene: Scene, numbers: number[]}};

interface RouteStep {
    heading: Passage;
    lines: Line[];
    result: boolean;
    /** Whether it holds numbers that a slider would change. */
    numbers: boolean;
}

interface Route {
    name: string;
    steps: RouteStep[];
}

interface Derivation {
    notes: Passage[];
    routes: number[];
}

interface StepText {
    title: string;
    text: Prose;
    question: Prose;
    answer: Prose;
    derivation: Derivation;
}

/** The answer and its absolute tolerance are in the unit. */
interface Question {
    label: string;
    text: Prose;
    unit: string;
    answer: number;
    tolerance: number;
    solution: string;
}

/** Of the model's exercise. */
interface Variant {
    values: Values;
    text: Prose;
    given: Prose;
    advice: string;
    questions: Question[];
}

interface Layout {
    plots: boolean;
    poles: boolean;
    modes: boolean;
    bode: boolean;
    /** Empty, or "equations" and then maybe a route, a step of it and an equation of that, both from 1. */
    equations: string[];
    play: boolean;
    /** The step uses a panel that the page lacks. */
    elsewhere: boolean;
}

interface Texts {
    title: string;
    notes: string;
    words: Record<string, string>;
    steps: StepText[];
    variants: Variant[];
    /** What is wrong with the model's exercise, if anything. */
    no_exercise: string;
}

/** Lists of steps begin with the model itself. */
interface Content {
    model: unknown;
    step: number;
    language: string;
    dark: boolean;
    palettes: [Colours, Colours];
    /** The accent of each part. */
    colours: number[];
    layouts: Layout[];
    languages: Record<string, Texts>;
    routes: Route[];
    formulas: {text: string, chunks: Chunk[]}[];
    font: Font;
}

/** Each is deflated and in base 64. */
declare const oscillaEngine: {wasm: string, worker: string, german: string};

// TypeScript 4 does not know this class yet.
declare const DecompressionStream: new (format: string) => ReadableWritablePair;
