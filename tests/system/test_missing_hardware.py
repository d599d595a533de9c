"""PCs with no VGA, no keyboard controller or no BIOS, and devices that need special care."""

import re
import subprocess
from pathlib import Path

import pytest

from system.linked_kernel import patched_kernel
from system.ovmf import FIRMWARE
from system.pc import FLOPPY, ISA_486, KERNEL, PCI_486, Pc, wait_until
from system.pixels import GREEN, WHITE, bounds
from system.playing import lit, play_invaders, steer_left_and_quit

NO_VGA = ("-M", "q35", "-vga", "none")
NO_8042 = ("-M", "pc,i8042=off")
UHCI_KEYBOARD = ("-usb", "-device", "usb-kbd")
XHCI_KEYBOARD = ("-device", "qemu-xhci", "-device", "usb-kbd")


def odd_device(folder, quirk):
    """QEMU's flags for odd_devices.asm."""
    rom = folder / "device.rom"
    source = Path(__file__).with_name("odd_devices.asm")
    subprocess.run(["nasm", "-Werror", f"-D{quirk}", source, "-o", rom], check=True)
    code = rom.read_bytes()[:-1]
    rom.write_bytes(code + bytes([-sum(code) % 256]))
    return ["-option-rom", rom]


def traced(pc, log, action):
    """The ports and device addresses that are read or written during an action, in order. Needs `-D log`."""
    pc.monitor("trace-event memory_region_ops_* on")
    action()
    pc.monitor("trace-event memory_region_ops_* off")
    return [int(address, 16) for address in re.findall(r"addr (0x\w+) value", log.read_text())]


class Framebuffer(Pc):
    def screenshot(self):
        """The 800 by 600 pixels in the middle."""
        whole = super().screenshot()
        left, top = (whole.width - 800) // 2, (whole.height - 600) // 2
        return whole.crop((left, top, left + 800, top + 600))


@pytest.mark.parametrize("device, size", [("ramfb", "1024x768"), ("bochs-display", "1280x800")])
def test_a_true_colour_framebuffer_shows_the_shell_and_a_game(device, size):
    with Framebuffer(KERNEL, [*NO_VGA, "-device", device]) as pc:
        pc.wait_for_prompt()
        assert f"no VGA; 800x600 in a {size} true-colour" in pc.run("sysinfo")
        pc.wait_for_screen(lambda image: bounds(image, GREEN, (0, 400, 8, 600)), "the prompt, at the left edge")
        play_invaders(pc)


def test_a_panic_is_shown_in_a_true_colour_framebuffer(power_on, tmp_path):
    pc = power_on(patched_kernel(tmp_path, "shell::run(StringView)", "ud2"), [*NO_VGA, "-device", "ramfb"])
    pc.expect("(?s)PANIC: .*restart")
    pc.wait_for_screen(lambda image: lit(image) > 2000 and image.getextrema()[1][1] < 128, "the report, in red")


def test_a_framebuffer_that_cannot_be_used_shows_a_message(boot):
    pc = boot(KERNEL, [*NO_VGA, "-device", "bochs-display,xres=640,yres=480"])
    assert "needs a VGA card" in pc.banner
    assert "no VGA card" in pc.run("sysinfo")
    pc.wait_for_screen(lambda image: image.getbbox()[2] > 55 * 8, "a line as long as the message")


def test_a_missing_vga_and_keyboard_controller_are_left_alone(boot, tmp_path):
    def use():
        pc.start("demo invaders")
        pc.expect("wave 1")
        pc.send("q")
        pc.wait_for_prompt()

    pc = boot(KERNEL, [*NO_8042, "-vga", "none"], ["-D", tmp_path / "log"])
    assert "needs a VGA card" in pc.banner and "No keyboard controller" in pc.banner
    video_memory = pc.memory(0xA0000, 0x10000)
    touched = set(traced(pc, tmp_path / "log", use))
    assert 0x3F8 in touched
    assert not touched & {0x60, 0x64, *range(0x3B0, 0x3E0)}
    assert pc.memory(0xA0000, 0x10000) == video_memory


def type_slowly(pc, text):
    """QEMU's USB keyboard drops what does not fit its short queue."""
    for character in text:
        pc.type(character)
        pc.expect(re.escape(character))


@pytest.mark.parametrize("machine, keyboard", [
    (NO_8042, UHCI_KEYBOARD), (NO_8042, XHCI_KEYBOARD), (("-M", "pc"), UHCI_KEYBOARD),
], ids=["UHCI", "xHCI", "beside an 8042"])
def test_a_usb_keyboard_types_and_holds_keys_through_the_bios(boot, machine, keyboard):
    pc = boot(FLOPPY, machine, keyboard)
    assert ("No keyboard controller" in pc.banner) == (machine == NO_8042)
    assert re.search("Keyboard .*USB", pc.run("sysinfo"))
    type_slowly(pc, "Invaders\n")
    wait_until(lambda: pc.send("\r") or "invaders: wave 1" in pc.serial(), "the game to start")
    steer_left_and_quit(pc)


def test_a_bios_that_gives_only_keystrokes_still_types(boot, tmp_path):
    pc = boot(FLOPPY, NO_8042, [*UHCI_KEYBOARD, *odd_device(tmp_path, "KEYSTROKES_ONLY")])
    type_slowly(pc, "version\n")
    pc.expect(r"Phosphor \d")


def test_under_uefi_the_screen_and_com1_say_that_a_bios_is_needed(tmp_path):
    (tmp_path / "grub.cfg").write_text("insmod efi_gop\nmultiboot /phosphor.elf\nboot\n")
    subprocess.run(["grub-mkstandalone", "-O", "x86_64-efi", "-o", "grub.efi", "--fonts=", "--locales=", "--themes=",
                    "--install-modules=normal multiboot efi_gop", "boot/grub/grub.cfg=grub.cfg",
                    f"phosphor.elf={KERNEL}"], cwd=tmp_path, check=True)
    flags = [*FIRMWARE, "-kernel", tmp_path / "grub.efi"]
    with Pc(None, ["-M", "q35"], flags, program="qemu-system-x86_64") as pc:
        pc.expect(r"Phosphor needs a PC BIOS(?s:.*)phosphor\.iso")
        image = pc.screenshot()
    left, _, right, _ = bounds(image, WHITE)
    assert right - left > 0.75 * image.width
    assert 0.01 < lit(image) / (image.width * image.height) < 0.1


@pytest.mark.parametrize("quirk, prompt_colour", [
    ("CARD_UNLIKE_VGA", GREEN[::-1]), ("MODE_UNLIKE_VGA", GREEN[::-1]), ("LIKE_VGA", GREEN),
], ids=["card", "mode", "neither"])
def test_the_bios_loads_the_palette_if_the_card_or_mode_is_unlike_a_vga(boot, tmp_path, quirk, prompt_colour):
    """This BIOS exchanges red and blue."""
    pc = boot(KERNEL, PCI_486, odd_device(tmp_path, quirk))
    pc.wait_for_screen(lambda image: bounds(image, prompt_colour), "the prompt's colour")


@pytest.mark.parametrize("machine, card", [(ISA_486, "ne2k_isa"), (PCI_486, "ne2k_pci")], ids=["ISA", "PCI"])
def test_only_an_isa_network_card_gets_a_pause_after_each_register(boot, tmp_path, machine, card):
    pc = boot(KERNEL, machine, ["-netdev", "hubport,id=lan,hubid=0", "-device", f"{card},netdev=lan",
                                "-D", tmp_path / "log"])
    pc.run("net 10.0.0.1")
    touched = traced(pc, tmp_path / "log", lambda: pc.run("ping 10.0.0.2 1"))
    registers = range(0x300, 0x310) if card == "ne2k_isa" else range(0xC000, 0xC010)
    kept = [port for port in touched if port in registers or port == 0x80]
    paused = [after == 0x80 for port, after in zip(kept, kept[1:]) if port in registers]
    assert len(paused) > 20
    assert all(paused) if card == "ne2k_isa" else not any(paused)
