// Lays out touch controls: from a game's declared actions in play, and from the kernel's own hints elsewhere.
import { analoguePad, keyButton, keyPad } from "./pads.js";
import { byId, element, showPanel } from "./page.js";

const ARROWS = { left: "Left", right: "Right", up: "Up", down: "Down" };
const KEYS_ON_SHOW = ["Arrows", "Down", "Space", "Esc", "P"];

function tapButton(label, job, className = "") {
    return element("button", { className: `key ${className}`, onclick: job }, label);
}

// An action goes where it is on a joystick: a way of the stick on a pad, and the first button under the thumb.
function controlsFor(keyboard, actions, analogue) {
    const sticks = {};
    const buttons = [];
    for (const action of actions) {
        const [, second, part] = (action.stick || "").match(/(2?) ?(left|right|up|down|A|B)$/) || [];
        if (part in ARROWS) sticks[second ? 1 : 0] = { ...sticks[second ? 1 : 0], [part]: action };
        else if (!analogue || !Object.values(ARROWS).includes(action.usualKey))
            buttons.push(keyButton(keyboard, action.name, action.keys[0], part === "A" ? "main" : ""));
    }
    const pads = Object.values(sticks).map(ways => keyPad(keyboard, ways, true));
    if (analogue) pads[0] = analoguePad();
    return { pads, buttons };
}

function layOutGame(keyboard, { actions, analogue, duel }) {
    const bound = actions.filter(action => action.keys.length > 0);
    const basic = player => bound.filter(action => action.player === player && !action.advanced);
    const extras = bound.filter(action => action.advanced).map(({ name, keys }) => keyButton(keyboard, name, keys[0]));
    const hints = extras.length > 0 ? [tapButton("more", () => byId("extras").toggleAttribute("hidden"))] : [];
    const first = controlsFor(keyboard, basic(0), analogue);
    const second = duel ? controlsFor(keyboard, basic(1), false) : { pads: first.pads.splice(0, 1), buttons: [] };
    const [left, right] = [second, first].map(({ pads, buttons }) => [...buttons, ...pads]);
    return { "left-hand": left, "right-hand": right, hints, extras };
}

// From such as "[Space] play again   [R] replay".
function layOutCard(keyboard, remote, openMenu) {
    const hints = new Map([...remote.hints.matchAll(/(?:^| {3})\[(\w+)\] (?:[^[]*: )?(\S+(?: \S+)*)/g)]
        .map(([, key, label]) => [key === "Del" ? "Delete" : key, label]));
    const known = [...remote.keyNames.values()];
    const arrows = Object.entries(ARROWS).map(([way, key]) => [way, { name: "", keys: [key] }]);
    return {
        "left-hand": [keyPad(keyboard, Object.fromEntries(arrows), false)],
        "right-hand": [remote.screen === "prompt" ? tapButton("menu", openMenu, "main")
            : keyButton(keyboard, hints.get("Space") || "OK", "Space", "main")],
        hints: [...hints].filter(([key]) => known.includes(key) && !KEYS_ON_SHOW.includes(key))
            .map(([key, label]) => tapButton(label, () => keyboard.tap(key))),
        extras: [],
    };
}

export function addTouchControls(remote, keyboard, openMenu) {
    const pause = tapButton("pause", () => keyboard.tap("P"));
    const openPanel = () => {
        remote.pause();
        showPanel(true);
    };
    byId("system").append(tapButton("games", openPanel), tapButton("quit", () => keyboard.tap("Esc")), pause);
    const letGo = within => within.querySelectorAll("div.key, .pad").forEach(control => control.letGo());

    // A control that has not changed is left as it is, with its finger on it.
    const shown = {};
    function layOut() {
        const inGame = remote.inGame() && remote.game;
        pause.disabled = !["play", "paused"].includes(remote.screen);
        pause.textContent = remote.screen === "paused" ? "resume" : "pause";
        const layout = inGame ? layOutGame(keyboard, remote.game) : layOutCard(keyboard, remote, openMenu);
        for (const [id, controls] of Object.entries(layout)) {
            const summary = JSON.stringify([inGame, controls.map(control => control.outerHTML)]);
            if (shown[id] === summary) continue;
            shown[id] = summary;
            letGo(byId(id));
            byId(id).replaceChildren(...controls);
        }
        if (!inGame) byId("extras").hidden = true;
    }

    remote.on("change", layOut);
    addEventListener("blur", () => letGo(document));
    layOut();
}
