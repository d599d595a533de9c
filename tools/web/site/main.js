// Boots the floppy, and joins the page to the PC.
import { isAway, pauseWhileAway } from "./away.js";
import { download } from "./download.js";
import { Floppy } from "./floppy.js";
import { addGameport } from "./gameport.js";
import { watchPadButtons } from "./gamepads.js";
import { shareKeyboard, shareMouse } from "./input.js";
import { Keyboard } from "./keyboard.js";
import { followLinks, leaveLink } from "./links.js";
import { keepPace } from "./pace.js";
import * as page from "./page.js";
import { buildPc } from "./pc.js";
import { Remote } from "./remote.js";
import { Saves } from "./saves.js";
import { fitScreen, goFullScreen } from "./screen.js";
import { addTouchControls } from "./touch.js";
import { offerTransfers } from "./transfer.js";
import { offerTyping } from "./typing.js";

const FILES = ["v86.wasm", "bios.bin", "vgabios-stdvga.bin", "phosphor.img"];

function connectControls({ emulator, remote, keyboard }) {
    const run = command => () => {
        leaveLink();
        remote.run(command);
        page.showPanel(false);
    };
    page.showGames(remote.games);
    for (const command of ["menu", "party", "scores"]) page.onClick(command, run(command));
    page.onClick("close-panel", () => page.showPanel(false));
    if (document.fullscreenEnabled) page.onClick("full-screen", () => goFullScreen(page.screenAndControls()));
    remote.on("change", () => page.showKeys(remote.game));

    const start = () => remote.screen === "prompt" ? run("menu")() : keyboard.tap(remote.inGame() ? "P" : "Enter");
    watchPadButtons({ start, back: () => keyboard.tap("Esc") });
    shareKeyboard(emulator, remote, keyboard);
    shareMouse(emulator, remote);
    addTouchControls(remote, keyboard, run("menu"));
    offerTyping(remote);
}

function watchForFaults({ emulator, remote }) {
    const restart = () => location.reload();
    remote.on("panic", line => page.showNotice(`The PC has stopped. ${line}`, restart));
    emulator.add_listener("cpu-event-halt", () => page.showNotice("The PC is off.", restart));
    addEventListener("error", event => page.showNotice(`The page has failed: ${event.message}`, restart));
}

// Only pages from HTTPS or this computer may have a service worker.
function keepForOffline() {
    navigator.serviceWorker.register("offline.js").catch(error =>
        page.showNotice(`Phosphor cannot be kept for playing offline: ${error.message}`, keepForOffline));
}

export async function boot() {
    page.prepare();
    const [wasm, bios, videoBios, image] = await download(FILES, page.showProgress);
    const floppy = new Floppy(image);
    const emulator = await buildPc({ wasm, bios, videoBios, floppy, container: page.byId("tube") });
    const remote = new Remote(emulator);
    const saves = new Saves(floppy, remote, page.showNotice);
    const machine = { emulator, remote, keyboard: new Keyboard(emulator, remote) };
    window.machine = machine;  // For the browser's console, and the tests.
    addGameport(emulator);
    fitScreen(page.monitor, page.byId("tube").querySelector("canvas"), page.byId("enlarged"));
    watchForFaults(machine);

    emulator.run();
    await remote.next("screen");
    await saves.catchUp();
    for (const event of ["storage", "focus"]) addEventListener(event, () => saves.catchUp(!isAway()));
    connectControls(machine);
    offerTransfers(floppy, saves, remote);
    pauseWhileAway(emulator, remote);
    keepPace(remote);
    followLinks(remote);
    page.showScreen();
    if (navigator.serviceWorker) keepForOffline();
}
