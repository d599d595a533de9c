// Presses the PC's keys by the kernel's names for them, for touches and gamepads.

const EXTENDED = 0x80;  // In the kernel's codes. On the wire, such a key follows a prefix.
const EXTENDED_PREFIX = 0xE0;
const RELEASED = 0x80;
const REPEAT_DELAY_MILLISECONDS = 400;
const REPEAT_MILLISECONDS = 90;

export class Keyboard {
    constructor(emulator, remote) {
        this.emulator = emulator;
        this.remote = remote;
        this.held = new Set();
        this.repeater = null;
    }

    hold(name, down) {
        if (down === this.held.has(name)) return;
        clearTimeout(this.repeater);
        if (down) {
            this.held.add(name);
            this.repeat(name, REPEAT_DELAY_MILLISECONDS);
        } else {
            this.held.delete(name);
            this.send(name, RELEASED);
        }
    }

    tap(name) {
        this.hold(name, true);
        this.hold(name, false);
    }

    repeat(name, wait) {
        this.send(name, 0);
        this.repeater = setTimeout(() => this.repeat(name, REPEAT_MILLISECONDS), wait);
    }

    send(name, released) {
        const [code] = [...this.remote.keyNames].find(([, other]) => other === name);
        const byte = code & ~EXTENDED | released;
        this.emulator.keyboard_send_scancodes(code & EXTENDED ? [EXTENDED_PREFIX, byte] : [byte]);
    }
}
