// No game plays on without its player, unless another player is in it, and no score leaves with the page.
import { onPacket } from "./pc.js";

const QUIET_MILLISECONDS = 3000;  // After so long without a packet, no other tab is playing.

let blurred = false;
addEventListener("blur", () => { blurred = true; });
for (const event of ["focus", "keydown", "pointerdown"]) addEventListener(event, () => { blurred = false; }, true);

export const isAway = () => document.hidden || blurred;

export function pauseWhileAway(emulator, remote) {
    let lastPacket = -Infinity;

    // A network game has no pause, so one that is still waiting for others is held by stopping the PC.
    function stopOrRun() {
        const alone = performance.now() - lastPacket > QUIET_MILLISECONDS;
        if (alone && (document.hidden || (blurred && remote.screen === "shared"))) emulator.stop();
        else emulator.run();
    }

    addEventListener("blur", () => remote.pause());
    // A page that is hidden may be ended without another word.
    addEventListener("pagehide", () => remote.pauseAtOnce());
    document.addEventListener("visibilitychange", () => {
        if (document.hidden) remote.pauseAtOnce();
        stopOrRun();
    });
    remote.on("screen", screen => {
        if (screen === "play" && isAway()) remote.pause();
    });
    onPacket(emulator, () => {
        lastPacket = performance.now();
        if (!emulator.is_running()) stopOrRun();
    });
    for (const event of ["blur", "focus"]) addEventListener(event, stopOrRun);
    setInterval(stopOrRun, QUIET_MILLISECONDS / 3);
}
