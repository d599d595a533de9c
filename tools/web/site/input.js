// Decides when the keyboard and mouse are the PC's, and when the browser's.
import { byId, monitor } from "./page.js";

const BROWSER_KEYS = ["F5", "F11", "F12"];
const BROWSER_KEYS_WITH_CONTROL = ["r", "+", "=", "-", "0"];
const BUTTON_KEYS = ["Tab", "Shift", "Enter", " "];

function isForBrowser(event) {
    return event.metaKey || BROWSER_KEYS.includes(event.key) || event.target.matches("input") ||
        (event.ctrlKey && !event.altKey && BROWSER_KEYS_WITH_CONTROL.includes(event.key)) ||
        (event.target.matches("a, button") && BUTTON_KEYS.includes(event.key));
}

// v86 listens on the window and takes every key, so those that are not for it are stopped on the way there.
export function shareKeyboard(emulator, remote, keyboard) {
    const held = new Map();
    let escapeWaits = false;

    // For when the browser is about to keep the releases to itself.
    function releaseAll() {
        for (const [code, key] of held) monitor.dispatchEvent(new KeyboardEvent("keyup", { code, key, bubbles: true }));
    }

    function takeKeyDown(event) {
        if (event.key === "Meta") releaseAll();
        if (event.shiftKey && event.key === "Tab" && !event.target.matches("a, button")) {
            event.preventDefault();
            remote.pause();
            byId("games").firstChild.focus();
            return false;
        }
        if (isForBrowser(event)) return false;
        monitor.focus();
        if (event.key !== "Escape") return true;
        // In full screen, only its release tells whether it is meant for the game or is held for the browser.
        escapeWaits = Boolean(document.fullscreenElement) && !event.repeat;
        if (escapeWaits) remote.pause();
        return !escapeWaits && !event.repeat;
    }

    emulator.keyboard_set_enabled(true);
    document.addEventListener("keydown", event => {
        if (takeKeyDown(event)) held.set(event.code, event.key);
        else event.stopPropagation();
    });
    document.addEventListener("keyup", event => {
        if (event.key === "Escape" && escapeWaits) keyboard.tap("Esc");
        if (event.key === "Escape") escapeWaits = false;
        if (!held.delete(event.code)) event.stopPropagation();
    });
    document.addEventListener("fullscreenchange", () => {
        escapeWaits = false;
        if (!document.fullscreenElement) remote.pause();
    });
    document.addEventListener("focusin", event => {
        if (event.target.matches("input")) releaseAll();
    });
    document.addEventListener("click", event => {
        if (event.target.closest("a, button")) monitor.focus();
    });
    document.addEventListener("contextmenu", event => {
        if (event.target.closest("#monitor, .hand, .chips")) return event.preventDefault();
        releaseAll();
        remote.pause();
    });
}

// The PC has the mouse only while it is captured: on its way to a button, it would steer.
export function shareMouse(emulator, remote) {
    monitor.addEventListener("pointerup", event => {
        if (event.pointerType === "mouse" && remote.game && !document.pointerLockElement) monitor.requestPointerLock();
    });
    document.addEventListener("pointerlockchange", () => {
        emulator.mouse_set_enabled(document.pointerLockElement === monitor);
        if (!document.pointerLockElement) remote.pause();
    });
    remote.on("change", () => {
        if (!remote.game && document.pointerLockElement) document.exitPointerLock();
    });
}
