// Keeps SAVE.DAT in localStorage, apart from the image, so that it outlives a new release.
//
// Each save is stored under a new key, so that no tab ever overwrites another's, and a copy is removed only when one
// that includes it has been stored. So a tab whose copy has gone loads the newer one, erasures and all, and a tab
// whose copy is still there has the kernel merge the two.
import { SECTOR_BYTES } from "./floppy.js";

const PREFIX = "phosphor/save/";

const storedKeys = () => Object.keys(localStorage).filter(key => key.startsWith(PREFIX)).sort();

// Most of the file is blank, so only the other sectors are stored, by offset.
function pack(file) {
    const sectors = {};
    for (let offset = 0; offset < file.length; offset += SECTOR_BYTES) {
        const sector = file.subarray(offset, offset + SECTOR_BYTES);
        if (sector.some(Boolean)) sectors[offset] = btoa(String.fromCharCode(...sector));
    }
    return JSON.stringify(sectors);
}

function unpack(text, size) {
    const file = new Uint8Array(size);
    for (const [offset, sector] of Object.entries(JSON.parse(text)))
        file.set(Uint8Array.from(atob(sector), character => character.charCodeAt(0)), Number(offset));
    return file;
}

export class Saves {
    constructor(floppy, remote, onProblem) {
        Object.assign(this, { floppy, remote, onProblem });
        this.good = floppy.saveFile;  // The last file that the kernel took or wrote.
        this.included = [];  // The keys of the copies that the floppy has taken in.
        this.refused = [];
        this.unstored = false;
        this.jobs = Promise.resolve();
        floppy.onSave = () => this.store();
        try {
            floppy.saveFile = this.copy(storedKeys().pop());  // For the settings that are read at boot.
        } catch (none) {
            // catchUp will tell of a fault.
        }
    }

    // Takes in what other tabs have stored. Only the tab in use may merge, or two would answer each other for ever.
    catchUp(mayMerge = true) {
        return this.inTurn(async () => {
            for (let key; (key = this.nextStranger()) && (mayMerge || !this.hasOwn());) await this.takeIn(key);
        }).catch(error => this.onProblem(`Stored scores cannot be read: ${error.message}`, () => this.catchUp()));
    }

    // Joins a SAVE.DAT from elsewhere, and gives the kernel's reason if it will not. The browser's settings stay.
    bringIn(file) {
        return this.inTurn(async () => {
            let own;
            const error = await this.show("merge", () => {
                own = this.good;
                return file;
            }, () => this.store());
            return error || this.show("merge", () => own, () => this.store());
        });
    }

    inTurn(job) {
        const done = this.jobs.then(job);
        this.jobs = done.catch(() => {});
        return done;
    }

    copy(key) {
        return unpack(localStorage.getItem(key), this.good.length);
    }

    nextStranger() {
        return storedKeys().find(key => !this.included.includes(key) && !this.refused.includes(key));
    }

    hasOwn() {
        return this.unstored || this.included.some(key => key in localStorage);
    }

    async takeIn(key) {
        const merges = this.hasOwn();
        let error;
        try {
            const file = this.copy(key);
            // The kernel may not come to it until after a game, and by then things may have changed.
            const stillRight = () => merges === this.hasOwn() && key in localStorage;
            error = await this.show(merges ? "merge" : "load", () => stillRight() && file, () => {
                this.included = [...this.included.filter(old => old in localStorage), key];
                if (merges || this.included.length > 1) this.store();
            });
        } catch (unreadable) {
            error = unreadable.message;
        }
        if (!error) return;
        this.refused.push(key);
        this.onProblem(`Some stored scores are damaged or too new, and were left alone (${error}).`);
        if (!merges) await this.show("load", () => this.good, () => {});
    }

    // Puts the file that `choose` gives on the floppy, just as the kernel turns to read it. Gives the kernel's error.
    show(how, choose, onTaken) {
        let file;
        return this.remote.readDisk(how, () => {
            file = choose();
            if (file) this.floppy.saveFile = file;
        }, error => {
            const taken = file && (!error || error.includes("its twin was loaded"));
            if (taken) this.good = this.floppy.saveFile;
            else this.floppy.saveFile = this.good;
            if (taken) onTaken();
            return file && !taken ? error : "";
        });
    }

    store() {
        this.good = this.floppy.saveFile;
        this.unstored = true;
        try {
            const key = `${PREFIX}${new Date().toISOString()}/${Math.random()}`;
            localStorage.setItem(key, pack(this.good));
            for (const old of this.included) localStorage.removeItem(old);
            [this.included, this.unstored] = [[key], false];
        } catch (error) {
            this.onProblem(`Scores cannot be kept in this browser, but you can download your floppy. ${error.message}`,
                () => this.store());
        }
    }
}
