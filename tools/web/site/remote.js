// The kernel, from the far end of COM1. The page has no list of games or keys of its own: it is told them.
// docs/formats.md lists the messages, and cabinet/remote.cpp is their other end.
import { runAtOnce } from "./pc.js";

const MESSAGE_START = "\x1b_";
const MESSAGE_END = "\x1b\\";
const BANNER_END = "Type a game's name";
const TEXT_MAX = 4096;

// Its events are the kernel's messages, "panic", and "change" after any that changes a field here.
export class Remote extends EventTarget {
    constructor(emulator) {
        super();
        this.emulator = emulator;
        this.games = [];
        this.keyNames = new Map();  // By scancode.
        this.screen = null;
        this.hints = "";
        this.game = null;  // The one whose keys are wanted.
        this.text = "";
        this.message = null;  // While one is arriving.
        this.diskJob = null;
        emulator.add_listener("serial0-output-byte", byte => this.hear(String.fromCharCode(byte)));
    }

    on(name, job) {
        this.addEventListener(name, event => job(event.detail));
    }

    next(name) {
        return new Promise(resolve => this.addEventListener(name, event => resolve(event.detail), { once: true }));
    }

    inGame() {
        return ["play", "paused", "shared"].includes(this.screen);
    }

    // Leaves whatever is running as Esc would, so that a score is entered.
    run(command) {
        this.send(`run ${command}`);
    }

    // "kept" follows, once the score so far is on the floppy.
    pause() {
        this.send("pause");
    }

    // The same, but it is done when this returns.
    pauseAtOnce() {
        let kept = false;
        this.addEventListener("kept", () => { kept = true; }, { once: true });
        this.pause();
        runAtOnce(this.emulator, () => kept);
    }

    // Has the kernel "load" or "merge" a disk, when it next can. The PC stands still while `before` and `after` run.
    readDisk(how, before, after) {
        return new Promise(resolve => {
            this.diskJob = { how, before, after: error => resolve(after(error)) };
            this.send(how);
        });
    }

    type(text) {
        this.emulator.serial0_send(text);
    }

    send(message) {
        this.type(MESSAGE_START + message + MESSAGE_END);
    }

    hear(character) {
        if (this.message === null) return this.hearText(character);
        this.message += character;
        if (!this.message.endsWith(MESSAGE_END)) return;
        const [, name, detail] = this.message.slice(0, -MESSAGE_END.length).match(/^(\S*) ?(.*)$/s);
        this.message = null;
        this.take(name, detail);
        this.tell(name, detail);
        if (["screen", "hints", "action", "game"].includes(name)) this.tell("change");
    }

    hearText(character) {
        this.text = this.text.slice(-TEXT_MAX) + character;
        if (this.text.endsWith(MESSAGE_START)) [this.text, this.message] = [this.text.slice(0, -2), ""];
        if (this.text.endsWith(BANNER_END)) this.connect();
        const panic = character === "\n" && this.text.match(/\n(PANIC: .*)\r\n$/);
        if (panic) this.tell("panic", panic[1]);
    }

    // At every boot.
    connect() {
        if (this.games.length === 0)
            this.games = [...this.text.matchAll(/^([a-z]\w*) +(.+)$/gm)].map(([, name, about]) => ({ name, about }));
        this.send("connect");
        if (this.diskJob) this.send(this.diskJob.how);
    }

    take(name, detail) {
        const words = detail.split(" ");
        if (name === "key") this.keyNames.set(Number(words[0]), words.slice(1).join(" "));
        if (name === "screen") [this.screen, this.hints] = [detail, ""];
        if (name === "hints") this.hints = detail;
        if (name === "keys") this.game = { name: words[0], analogue: words[1] > 0, duel: words[2] > 0, actions: [] };
        if (name === "action") this.game.actions.push(this.actionFrom(words));
        if ((name === "game" && !detail) || (name === "screen" && detail === "prompt")) this.game = null;
        if (name === "disk") this.diskJob.before();
        if (name === "read") {
            this.diskJob.after(detail);
            this.diskJob = null;
        }
    }

    actionFrom([player, advanced, ...rest]) {
        const [usualKey, stick, mainKey, otherKey, mouse] = rest.splice(0, 5).map(code => this.keyNames.get(+code));
        const keys = [mainKey, otherKey].filter(Boolean);
        return { name: rest.join(" "), player: Number(player), advanced: advanced > 0, usualKey, stick, keys, mouse };
    }

    tell(name, detail) {
        this.dispatchEvent(new CustomEvent(name, { detail }));
    }
}
