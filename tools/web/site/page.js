// Everything that the page shows beside the PC's picture.

export const byId = id => document.getElementById(id);
export const monitor = byId("monitor");

export function element(tag, properties, ...contents) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...contents);
    return made;
}

export function onClick(id, job) {
    byId(id).addEventListener("click", job);
    byId(id).disabled = false;
}

export const isTouched = () => document.body.classList.contains("touched");
export const screenAndControls = () => isTouched() ? document.documentElement : monitor;

// A screen that is touched gets controls, until a real keyboard is used.
export function prepare() {
    const setTouched = touched => document.body.classList.toggle("touched", touched);
    setTouched(matchMedia("(pointer: coarse)").matches);
    monitor.addEventListener("touchend", () => setTouched(true));
    document.addEventListener("keydown", event => {
        if (/^(Key|Arrow|Space)/.test(event.code) && !event.target.matches("input")) setTouched(false);
    });
    onClick("dismiss", () => { byId("notice").hidden = true; });
    byId("stuck").hidden = true;
}

export function showProgress(fraction) {
    if (fraction === undefined) byId("progress").removeAttribute("value");
    else byId("progress").value = fraction;
}

export function showScreen() {
    byId("loading").hidden = true;
    monitor.focus();
}

// With touch controls, the panel lies over them when it is wanted.
export function showPanel(shown) {
    byId("panel").classList.toggle("shown", shown);
}

export function showNotice(text, retry) {
    byId("notice").querySelector("p").textContent = text;
    byId("notice").hidden = false;
    byId("retry").hidden = !retry;
    byId("retry").onclick = () => {
        byId("notice").hidden = true;
        retry();
    };
}

export function showGames(games) {
    byId("games").append(...games.map(({ name, about }) => element("a", { href: `#${name}`, title: about }, name)));
}

export function showKeys(game) {
    const actions = game ? game.actions : [];
    const twoPlayers = actions.some(action => action.player > 0);
    byId("keys").querySelector("h2").textContent = game ? `Keys for ${game.name}` : "Keys";
    byId("game-keys").replaceChildren(...actions.map(({ name, player, advanced, keys, mouse }) =>
        element("div", { className: advanced ? "advanced" : "" },
            element("dt", {}, twoPlayers ? `${name} (P${player + 1})` : name),
            element("dd", {}, ...[...keys, mouse].filter(Boolean).map(key => element("kbd", {}, key))))));
}

export function offerChallenge(game) {
    Object.assign(byId("challenge"), { hidden: false, textContent: `Challenge a friend to this game of ${game}` });
}
