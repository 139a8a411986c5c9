// What the page and the engine in core/live tell each other. Lengths are the pixels of a picture.

type Pair = [number, number];
/** A run of the reply's numbers: its first index and its length. */
type Run = Pair;
/** A label in stretches: the text, whether it is italic, −1 for a subscript or 1 for a power, and the dots above it. */
type Notation = [string, boolean, number, number][];
/** Of parameters and inputs: numbers in SI, or formulas. */
type Values = Record<string, number | string>;

interface Scene {
    size: Pair;
    /** For each shape its form, tone, level, strength, whether it is a body, its size, and its count of points. These follow. */
    shapes: Run;
    labels: Notation[];
}

interface Axis {
    /** On a logarithmic axis the ends are decimal logarithms. */
    low: number;
    high: number;
    logarithmic: boolean;
    ticks: [number, string][];
    title: Notation;
    unit: string;
}

interface Curve {
    name: Notation;
    colour: number;
    /** As `CurveStyle`: solid, dashed, dotted, dots, crosses, rings. */
    style: number;
    pale: boolean;
    emphasised: boolean;
    x: Run;
    y: Run;
    marker?: Pair;
    /** Its value at the cursor. */
    reading?: string;
}

interface ColourMap {
    columns: number;
    rows: number;
    values: Run;
    corners: [number, number, number, number];
    bar: Axis;
    heat: boolean;
}

interface Chart {
    size: Pair;
    em: number;
    area: [number, number, number, number];
    title: string;
    x: Axis;
    y: Axis;
    curves: Curve[];
    cursor?: number;
    map?: ColourMap;
}

interface SliderState {
    name: string;
    symbol: Notation;
    colour: number;
    parts: number[];
    unit: string;
    text: string;
    /** From 0 to 1. A value that changes with time has none. */
    position?: number;
    measured: boolean;
    counts: boolean;
}

interface TransportState {
    time: number;
    begin: number;
    horizon: number;
    playing: boolean;
    speed: number;
    span: number;
    achieved?: number;
}

interface Frame {
    /** Of the lesson, from 0, or −1 for the model itself. */
    step: number;
    scene: Scene;
    aspect: number;
    magnification: string;
    pullable: boolean;
    /** The part under the pointer, or −1. */
    pointed: number;
    charts: Chart[];
    transport: TransportState;
    /** Those that differ from the step's own. */
    values: Values;
    pinned?: Values;
    mode: number;
    problems: string[];
    /** Whether the next frame will differ even if nothing is touched. */
    busy: boolean;
    /** Only when they have changed. */
    sliders?: SliderState[];
}

interface View {
    size: Pair;
    plots?: Pair[];
    pointer?: Pair;
    lit: number[];
}

interface TableRequest {
    duration: number;
    interval: number;
    signals?: string[];
}

type LinearKind = "poles" | "modes" | "magnitude" | "phase";

type Command =
    | {do: "open", model: unknown}
    | {do: "language", catalogue: [string, string][]}
    | {do: "step" | "mode" | "csv", index: number}
    | {do: "show", elapsed: number} & View
    | {do: "slide", name: string, position: number}
    | {do: "type" | "restore", name: string, text: string}
    | {do: "read", text: string, unit: string}
    | {do: "play" | "pin", on: boolean}
    | {do: "seek", time: number}
    | {do: "speed" | "span", value: number}
    | {do: "grab", at: Pair, reach: number}
    | {do: "drag", at: Pair}
    | {do: "push", direction: Pair}
    | {do: "defaults" | "reset" | "settle" | "release" | "choose" | "save"}
    | {do: "table", step: number, values: Values} & TableRequest
    | {do: "linear", step: number, values: Values, pinned?: Values, sizes: Partial<Record<LinearKind, Pair>>, csv?: LinearKind};

interface Result {
    error?: string;
    text?: string;
    /** What was read, in the unit that was asked for. */
    number?: number;
    frame?: Frame;
    /** Of a table, whose rows are all of the reply's numbers. */
    columns?: number;
    charts?: Partial<Record<LinearKind, Chart>>;
    notes?: string[];
    poles?: Pair[];
}

interface Reply {
    /** One for each command. */
    results: Result[];
    numbers: Float64Array;
}

/** What Emscripten's script gives the worker. */
declare function createEngine(settings: {wasmBinary: ArrayBuffer, locateFile: (name: string) => string}): Promise<{
    HEAPU8: Uint8Array,
    HEAPF64: Float64Array,
    _request_room(size: number): number,
    _answer(): number,
    _answer_numbers(): number,
}>;
