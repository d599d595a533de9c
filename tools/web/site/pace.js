// Has the kernel give up glow, and then digital sound, if this browser cannot hold 33 frames a second with them.
// The kernel sees only how long its own drawing takes, and not what the browser spends on the picture and the sound.

const SPELL_MILLISECONDS = 3000;  // A hundred frames.
const SKIPPED_MAX = 5;
const BAD_SPELLS_MAX = 3;  // In a row. A game's first seconds are slow, while v86 compiles its code.

export function keepPace(remote) {
    let remedy = "plain";
    let skipped = 0;
    let badSpells = 0;
    remote.on("skipped", () => { ++skipped; });
    setInterval(() => {
        badSpells = skipped > SKIPPED_MAX && !document.hidden ? badSpells + 1 : 0;
        skipped = 0;
        if (badSpells < BAD_SPELLS_MAX) return;
        badSpells = 0;
        remote.send(remedy);
        remedy = "speaker";
    }, SPELL_MILLISECONDS);
}
