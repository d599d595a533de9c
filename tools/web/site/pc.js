// The emulated PC.
import { download } from "./download.js";
import { V86 } from "./libv86.js";

const MEGABYTE = 1024 * 1024;
const VOLUME = 7;  // v86's mixer starts with the speaker at about a seventieth of full scale.
const PIT_COUNTS_PER_MILLISECOND = 1193.1816666;
const JIT_PAGES_SETTING = 1;
const LATE_MILLISECONDS_MAX = 200;  // Ticks later than this are written off.
const AT_ONCE_MILLISECONDS_MAX = 5000;  // By the PC's clock.

let skipped = 0;  // See runAtOnce.
const clock = () => performance.now() + skipped;

// When the browser is busy for longer than a tick, v86 gives one interrupt for several, and the games slow down.
// So its PIT is told the time one tick at a time.
function keepEveryTick(pit) {
    const timer = pit.timer.bind(pit);
    pit.timer = (now, silenced) => {
        const justAfterTick = pit.counter_start_time[0] + (pit.counter_start_value[0] + 2) / PIT_COUNTS_PER_MILLISECOND;
        const late = now - justAfterTick;
        if (late <= 0 || late > LATE_MILLISECONDS_MAX) return timer(now, silenced);
        return Math.max(0, timer(justAfterTick, silenced) - late);
    };
}

// Browsers keep a page silent until it is touched.
function startSound(emulator) {
    const { mixer, audio_context: audio } = emulator.speaker_adapter;
    mixer.set_volume(VOLUME);
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => audio.resume(), true);
}

// v86 has a slower build for browsers that lack some of WebAssembly.
async function compile(wasm) {
    if (WebAssembly.validate(wasm)) return WebAssembly.compile(wasm);
    const [fallback] = await download(["v86-fallback.wasm"], () => {});
    return WebAssembly.compile(fallback);
}

// Gives it ready to run. Its network card is on a hub with those of this site's other tabs.
export async function buildPc({ wasm, bios, videoBios, floppy, container }) {
    const module = await compile(wasm);
    const emulator = new V86({
        wasm_fn: async ({ env }) =>
            (await WebAssembly.instantiate(module, { env: { ...env, microtick: clock } })).exports,
        memory_size: 16 * MEGABYTE,
        vga_memory_size: 4 * MEGABYTE,  // Two pages of glow.
        bios: { buffer: bios },
        vga_bios: { buffer: videoBios },
        fda: floppy,
        screen: { container },
        net_device: { type: "ne2k", relay_url: "inbrowser" },
    });
    await new Promise(resolve => emulator.add_listener("emulator-loaded", resolve));
    emulator.v86.constructor.microtick = clock;
    emulator.keyboard_set_enabled(false);
    emulator.mouse_set_enabled(false);
    // v86 then compiles a page of code at a time, which halves the slow start of a game with glow.
    emulator.v86.cpu.set_jit_config(JIT_PAGES_SETTING, 1);
    keepEveryTick(emulator.v86.cpu.devices.pit);
    startSound(emulator);
    return emulator;
}

// From another tab. They come even while the PC is stopped.
export function onPacket(emulator, job) {
    emulator.emulator_bus.register("net0-receive", job);
}

// Runs the PC until `done` says so, without giving the browser a turn. A closing tab has no time to wait for a floppy's
// motor, so whenever the PC is idle its clock jumps to the next interrupt.
export function runAtOnce(emulator, done) {
    const deadline = clock() + AT_ONCE_MILLISECONDS_MAX;
    while (!done() && clock() < deadline) skipped += emulator.v86.cpu.main_loop();
}
