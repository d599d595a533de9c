// A field that raises a phone's keyboard. What is typed there is typed on the PC.
import { byId } from "./page.js";

export function offerTyping(remote) {
    const form = byId("typing");
    const field = form.querySelector("input");
    let sent = "";

    function startAfresh() {
        field.value = sent = "";
    }

    // Phones rewrite whole words, so only the text can be trusted, and not the keys.
    field.addEventListener("input", () => {
        const ascii = field.value.replace(/[^ -~]/g, "?");
        const text = remote.screen === "letters" ? ascii.toUpperCase() : ascii;  // A small q would quit.
        let same = 0;
        while (same < sent.length && sent[same] === text[same]) ++same;
        remote.type("\b".repeat(sent.length - same) + text.slice(same));
        sent = text;
    });
    form.addEventListener("submit", event => {
        event.preventDefault();
        remote.type("\r");
        startAfresh();
    });
    remote.on("screen", screen => {
        form.hidden = !["prompt", "letters"].includes(screen);
        if (form.hidden) field.blur();
        startAfresh();
    });
    form.hidden = false;
}
