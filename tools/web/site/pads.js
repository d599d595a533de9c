// The things that fingers hold: buttons and pads. Each follows its own finger, and lets go when it is taken away.
import { touchStick } from "./gamepads.js";
import { element } from "./page.js";

const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const REACH = 0.8;  // Of the pad's radius, at which it is fully over.
const LEAN_MIN = 0.25;  // Of that.
const DIAGONAL_MIN = 0.55;  // The lesser lean counts too from this share of the greater.

// Calls `job` with the finger's place, from -1 to 1 across and down, and with null when it lifts.
function followFinger(control, job) {
    let finger = null;
    const lean = (at, start, size) => Math.max(-1, Math.min(1, ((at - start) / size * 2 - 1) / REACH));
    const move = event => {
        const { left, top, width, height } = control.getBoundingClientRect();
        if (event.pointerId === finger) job([lean(event.clientX, left, width), lean(event.clientY, top, height)]);
    };
    control.letGo = () => {
        if (finger !== null) job(null);
        finger = null;
        control.classList.remove("held");
    };
    control.addEventListener("pointerdown", event => {
        finger = event.pointerId;
        control.setPointerCapture(finger);
        control.classList.add("held");
        move(event);
    });
    control.addEventListener("pointermove", move);
    control.addEventListener("lostpointercapture", event => event.pointerId === finger && control.letGo());
    return control;
}

export function keyButton(keyboard, label, key, className = "") {
    return followFinger(element("div", { className: `key ${className}`, role: "button" }, label),
        place => keyboard.hold(key, place !== null));
}

function pad(labels, className, job) {
    const arrows = Object.entries(labels).map(([way, label]) => element("span", { className: way }, label));
    const control = element("div", { className: `pad ${className}` }, ...arrows, element("i"));
    return followFinger(control, place => {
        const [x, y] = place || [0, 0];
        control.style.setProperty("--x", x);
        control.style.setProperty("--y", y);
        job([x, y]);
    });
}

// `actions` has an action for each way that the pad goes.
export function keyPad(keyboard, actions, hasDiagonals) {
    const ways = Object.keys(actions);
    const labels = Object.fromEntries(ways.map(way => [way, actions[way].name]));
    return pad(labels, "", ([x, y]) => {
        const leans = ways.map(way => WAYS[way][0] * x + WAYS[way][1] * y);
        const enough = Math.max(LEAN_MIN, Math.max(...leans) * (hasDiagonals ? DIAGONAL_MIN : 1));
        ways.forEach((way, index) => keyboard.hold(actions[way].keys[0], leans[index] >= enough));
    });
}

export function analoguePad() {
    return pad({}, "analogue", axes => { touchStick.axes = axes; });
}
