// Keeps the address and the kernel in step: "#asteroids&wave=5&seed=42" is the command "asteroids wave=5 seed=42".
import * as page from "./page.js";

const SEPARATORS = /(?:[&/?,+]|%20)+/;
const OPTION = /^(?!name\b)\w[\w-]*(=[\w.-]+)?$/;  // So no flag, address or player's name.
const COMMAND_LENGTH_MAX = 200;

// A second edition's name, such as "spacewar-3060", is its game and an option.
const wordsOfLink = () => location.hash.slice(1).toLowerCase().replace(/%3d/g, "=").replace(/^(\w+)-/, "$1&")
    .split(SEPARATORS).filter(Boolean);

// A link is a stranger's text. It may open a game's title card, and nothing else.
function openLink(remote) {
    const [name, ...options] = wordsOfLink();
    const names = remote.games.map(game => game.name);
    const command = [name, ...options].join(" ");
    if (!name) remote.run(page.isTouched() ? "menu" : "");
    else if (!names.includes(name)) page.showNotice(`This link names no game. The games are ${names.join(", ")}.`);
    else if (command.length > COMMAND_LENGTH_MAX || !options.every(word => OPTION.test(word)))
        page.showNotice(`This link was not opened: only options and a seed may follow, as in #${name}&seed=42.`);
    else remote.run(command);
    page.showPanel(false);
}

function setLink(name) {
    if (name !== (wordsOfLink()[0] || "")) history.pushState(null, "", name ? `#${name}` : location.pathname);
}

export const leaveLink = () => setLink("");

async function share(command) {
    const url = new URL(`#${command.replace(/ /g, "&")}`, location.href).href;
    page.showNotice(`This link opens the very same game: ${url}`);
    if (page.isTouched() && navigator.share) return navigator.share({ title: "Beat this, on Phosphor", url });
    await navigator.clipboard.writeText(url);
    page.showNotice(`Copied. This link opens the very same game: ${url}`);
}

export function followLinks(remote) {
    let command = "";
    let played = "";
    remote.on("game", detail => {
        command = detail;
        setLink(command.split(" ")[0]);
    });
    remote.on("screen", screen => {
        if (screen === "prompt") command = "";
        if (screen !== "play" || !command) return;
        played = command;
        page.offerChallenge(played.split(" ")[0]);
    });
    // Where it can be neither shared nor copied, the link is still on show.
    page.onClick("challenge", () => share(played).catch(() => {}));

    addEventListener("hashchange", () => openLink(remote));
    document.addEventListener("click", ({ target }) => {
        if (target.matches("a:not([target])") && target.hash && target.hash === location.hash) openLink(remote);
    });
    if (location.hash || page.isTouched()) openLink(remote);
}
