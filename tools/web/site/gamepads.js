// Reads the browser's gamepads, by the standard mapping.

const BUTTON = { a: 0, b: 1, x: 2, y: 3, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
const NO_PAD = { axes: [], buttons: [] };

// Only pages from HTTPS or this computer are offered them.
const pads = () => navigator.getGamepads ? navigator.getGamepads().filter(Boolean) : [];
const isDown = (pad, name) => BUTTON[name] < pad.buttons.length && pad.buttons[BUTTON[name]].pressed;

// The analogue pad on a touch screen, which moves the first stick.
export const touchStick = { axes: [0, 0] };

// A gamepad as a PC's joystick: two axes from -1 to 1, and two buttons.
export function readStick(number) {
    const pad = pads()[number] || NO_PAD;
    const axis = (index, less, more) =>
        (number === 0 && touchStick.axes[index]) || isDown(pad, more) - isDown(pad, less) || pad.axes[index] || 0;
    return {
        axes: [axis(0, "left", "right"), axis(1, "up", "down")],
        buttons: [isDown(pad, "a") || isDown(pad, "y"), isDown(pad, "b") || isDown(pad, "x")],
    };
}

// Calls `jobs[name]` when any pad's button of that name goes down.
export function watchPadButtons(jobs) {
    let before = [];
    (function poll() {
        const down = Object.keys(jobs).filter(name => pads().some(pad => isDown(pad, name)));
        for (const name of down) if (!before.includes(name)) jobs[name]();
        before = down;
        requestAnimationFrame(poll);
    })();
}
