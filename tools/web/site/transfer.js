// Scores leave the browser on a floppy image, and come back on one or as a SAVE.DAT.
import { findSaveFile, readSectors } from "./floppy.js";
import * as page from "./page.js";

const FLOPPY_BYTES_MAX = 2880 * 1024;
const SAVE_MARK = "PHOSSAVE";
const RECORD_SLOTS = [0, 4096];

const hasScores = file => RECORD_SLOTS.some(slot =>
    String.fromCharCode(...file.subarray(slot, slot + SAVE_MARK.length)) === SAVE_MARK);

async function saveFileIn(file) {
    const bytes = new Uint8Array(file.size <= FLOPPY_BYTES_MAX ? await file.arrayBuffer() : 0);
    if (hasScores(bytes)) return bytes;
    const offsets = findSaveFile(bytes);
    const saveFile = offsets ? readSectors(bytes, offsets) : bytes;
    if (hasScores(saveFile)) return saveFile;
    const isUnused = (offsets || /^save\.dat$/i.test(file.name)) && !saveFile.some(Boolean);
    throw new Error(isUnused ? "it has no scores on it" : "it is neither a Phosphor floppy image nor its SAVE.DAT");
}

async function merge(files, saves, remote) {
    const outcomes = [];
    for (const file of files) {
        try {
            const saveFile = await saveFileIn(file);
            // The kernel leaves its disk alone while anything is playing.
            if (["show", "shared"].includes(remote.screen)) remote.run("");
            remote.pause();
            const error = await saves.bringIn(saveFile);
            if (error) throw new Error(error.replace(/^not saved: |;.*/g, ""));
            outcomes.push(`The scores and replays of ${file.name} are merged in.`);
        } catch (error) {
            outcomes.push(`${file.name} was not merged: ${error.message.replace(/\.$/, "")}.`);
        }
        page.showNotice(outcomes.join(" "));
    }
}

function download(floppy) {
    const href = URL.createObjectURL(new Blob([floppy.image]));
    page.element("a", { href, download: "my-phosphor.img" }).click();
}

export function offerTransfers(floppy, saves, remote) {
    const chooser = page.byId("chosen-file");
    page.onClick("export", () => {
        remote.pauseAtOnce();
        download(floppy);
    });
    page.onClick("import", () => chooser.click());
    chooser.addEventListener("change", () => {
        merge([...chooser.files], saves, remote);
        chooser.value = "";
    });
    document.addEventListener("dragover", event => event.preventDefault());
    document.addEventListener("drop", event => {
        event.preventDefault();
        merge([...event.dataTransfer.files], saves, remote);
    });
}
