#!/bin/sh
# Plays Phosphor in QEMU. Scores are kept on phosphor.img, beside this script. Any arguments go to QEMU.
set -eu
cd "$(dirname "$0")"

if ! command -v qemu-system-i386 >/dev/null; then
    echo "Phosphor needs QEMU, and qemu-system-i386 is not on the PATH. README.txt says how to get it." >&2
    exit 1
fi

# QEMU may carry on without sound, so each driver is tried, with the CPU stopped, until one does not complain.
for audio in @AUDIO_DRIVERS@ none; do
    trial=$(echo quit | qemu-system-i386 -nodefaults -S -monitor stdio -display none @SOUND_CARD@ 2>&1) || continue
    echo "$trial" | grep -Eq 'audio: (Could not|Failed)' || break
done
[ "$audio" != none ] || echo "No audio device works, so there will be no sound."

# QEMU locks the image for as long as it runs. This only puts its refusal plainly.
floppy=if=floppy,format=raw,file=phosphor.img,file.locking=on
if echo quit | qemu-system-i386 -nodefaults -S -monitor stdio -display none -drive "$floppy" 2>&1 |
    grep -Eq 'Failed to (get .* )?lock'; then
    echo "Another Phosphor is using phosphor.img. Quit that one first, or play from a copy of this folder." >&2
    exit 1
fi

if [ "$(uname)" != Darwin ] && [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    echo "There is no display, so the screen is served by VNC at 127.0.0.1:5900, or the next free port."
    set -- -display none -vnc 127.0.0.1:0,to=99 "$@"
fi

echo "@HOW_TO_QUIT@"
exec qemu-system-i386 @MACHINE@ \
    @SOUND_CARD@ \
    @COM1_ON_TERMINAL@ \
    -drive "$floppy" -boot a "$@"
