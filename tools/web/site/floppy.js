export const SECTOR_BYTES = 512;
const ENTRY_BYTES = 32;
const FIRST_CLUSTER = 2;
const RECORD_SLOTS_BYTES = 8192;  // A save takes effect when this first part of SAVE.DAT is written.

// Where each sector of a FAT12 disk's SAVE.DAT is, in order. Null if the image is no such disk, or has no such file.
export function findSaveFile(image) {
    if (image.length < SECTOR_BYTES) return null;
    const word = offset => image[offset] | image[offset + 1] << 8;
    const [sectorBytes, clusterSectors, reservedSectors, fats, rootEntries, fatSectors] =
        [word(11), image[13], word(14), image[16], word(17), word(22)];
    const fat = reservedSectors * SECTOR_BYTES;
    const root = fat + fats * fatSectors * SECTOR_BYTES;
    const data = root + rootEntries * ENTRY_BYTES;
    if (sectorBytes !== SECTOR_BYTES || clusterSectors === 0) return null;

    let entry = root;
    while (entry < data && String.fromCharCode(...image.subarray(entry, entry + 11)) !== "SAVE    DAT")
        entry += ENTRY_BYTES;
    const size = word(entry + 28) + word(entry + 30) * 0x10000;
    if (entry === data || size > image.length) return null;

    const offsets = [];
    for (let cluster = word(entry + 26); offsets.length * SECTOR_BYTES < size;) {
        const within = offsets.length % clusterSectors;
        const offset = data + ((cluster - FIRST_CLUSTER) * clusterSectors + within) * SECTOR_BYTES;
        if (cluster < FIRST_CLUSTER || offset + SECTOR_BYTES > image.length) return null;
        offsets.push(offset);
        // Two clusters share three bytes of the FAT.
        if (within === clusterSectors - 1) cluster = word(fat + (cluster * 3 >> 1)) >> (cluster % 2 * 4) & 0xFFF;
    }
    return offsets;
}

export function readSectors(image, offsets) {
    const file = new Uint8Array(offsets.length * SECTOR_BYTES);
    offsets.forEach((offset, index) => file.set(image.subarray(offset, offset + SECTOR_BYTES), index * SECTOR_BYTES));
    return file;
}

// A disk as v86 wants one, which also tells when the kernel has saved.
export class Floppy {
    constructor(buffer) {
        Object.assign(this, { buffer, byteLength: buffer.byteLength, image: new Uint8Array(buffer) });
        this.saveOffsets = findSaveFile(this.image);
        if (!this.saveOffsets) throw new Error("phosphor.img is not a Phosphor floppy.");
        this.onSave = () => {};
    }

    // A copy.
    get saveFile() {
        return readSectors(this.image, this.saveOffsets);
    }

    // A shorter one is filled out with zeros.
    set saveFile(file) {
        this.saveOffsets.forEach((offset, index) => {
            this.image.fill(0, offset, offset + SECTOR_BYTES);
            this.image.set(file.subarray(index * SECTOR_BYTES, (index + 1) * SECTOR_BYTES), offset);
        });
    }

    load() {
        this.onload();
    }

    get(offset, size, done) {
        done(this.image.subarray(offset, offset + size));
    }

    set(offset, bytes, done) {
        this.image.set(bytes, offset);
        const records = this.saveOffsets.slice(0, RECORD_SLOTS_BYTES / SECTOR_BYTES);
        if (records.some(sector => sector >= offset && sector < offset + bytes.length)) this.onSave();
        done();
    }
}
