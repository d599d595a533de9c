"""The network card and the commands `net` and `ping`."""

import re
import socket
import struct

import pytest

from system.bochs import start_bochs
from system.lan import Lan, address_of, user_network
from system.pc import ISA_486, PCI_486, wait_until

GUEST = "10.0.0.1"
STRANGER = "10.0.0.99"
EVERYONE = b"\xff" * 6
STRANGER_MAC = bytes.fromhex("020000000099")


@pytest.fixture
def lan():
    with Lan() as hub:
        yield hub


def ethernet(kind, body):
    return (EVERYONE + STRANGER_MAC + struct.pack(">H", kind) + body).ljust(60, b"\0")


def checksum(data):
    return struct.pack(">H", -int.from_bytes(data + b"\0" * (len(data) % 2), "big") % 0xFFFF)


def ip_packet(protocol, body):
    start = struct.pack(">BxH4xBB", 0x45, 20 + len(body), 64, protocol)
    addresses = socket.inet_aton(STRANGER) + socket.inet_aton(GUEST)
    return ethernet(0x0800, start + checksum(start + addresses) + addresses + body)


def ping(payload):
    rest = b"\0\1\0\1" + payload
    return ip_packet(1, b"\x08\0" + checksum(b"\x08\0" + rest) + rest)


def who_has(address):
    start = struct.pack(">HHBBH", 1, 0x0800, 6, 4, 1)
    return ethernet(0x0806, start + STRANGER_MAC + socket.inet_aton(STRANGER) + bytes(6) + socket.inet_aton(address))


def await_ping_reply(lan, payload):
    """Asks until it is answered, since a full card drops frames."""
    def answered():
        lan.send(ping(payload))
        return any(frame[42:].startswith(payload) for frame in lan.frames)

    wait_until(answered, "a reply to ping")


def reaches(pc, address):
    """A ping gets a second, which a loaded host may not allow it every time."""
    return wait_until(lambda: f"reply from {address} in" in pc.run(f"ping {address} 1"), f"a reply from {address}")


@pytest.mark.parametrize("slot, machine", [("ISA", ISA_486), ("PCI", PCI_486)], ids=["ISA", "PCI"])
def test_a_lease_and_a_ping_from_qemu(boot, slot, machine):
    pc = boot(machine=machine, flags=user_network(f"ne2k_{slot.lower()}"))
    shown = pc.run("net")
    assert f"NE2000 at {slot}" in shown and "52:54:00:12:34:56" in shown
    assert re.search(r"address +10\.0\.2\.15/24, from DHCP\ngateway +10\.0\.2\.2\n", shown)
    assert pc.run("ping 10.0.2.2 2").endswith("ping: 2 sent, 2 answered\n")

    pc.start("ping 10.0.2.2 1000")
    pc.expect("reply from")
    pc.tap("esc")
    assert re.search(r"ping: \d{1,3} sent", pc.wait_for_prompt())


def test_a_lease_and_a_ping_in_bochs(tmp_path):
    """Its card is a second reading of the datasheet, and its `vnet` is a server inside the emulator."""
    card = f"ne2k: type=isa, ioaddr=0x280, irq=3, mac=b0:c4:20:00:00:01, ethmod=vnet, ethdev={tmp_path}"
    with start_bochs(tmp_path, card) as pc:
        pc.wait_for_prompt()
        assert re.search(r"(?s)ISA port 280h.*192\.168\.10\.\d+/24, from DHCP", pc.run("net"))
        assert reaches(pc, "192.168.10.1")


def test_twins_with_one_mac_address_find_each_other(boot, lan):
    pcs = [boot(flags=lan.card(mac="52:54:00:12:34:56")) for _ in range(2)]
    for pc in pcs:
        pc.start("net")
    for pc in pcs:
        assert re.search(r"address +169\.254\.\d+\.\d+/16, link-local", pc.wait_for_prompt())
    left, right = map(address_of, pcs)
    assert left != right
    assert reaches(pcs[0], right) and reaches(pcs[1], left)


def test_the_card_is_quiet_until_it_is_used_and_then_answers_only_arp_and_ping(boot, lan, floppy):
    with Lan() as elsewhere:
        first_life = boot(floppy, in_place=True, flags=elsewhere.card())
        assert f"{GUEST}/8, set by hand" in first_life.run(f"net {GUEST} 255.0.0.0 10.0.0.254")
        first_life.cut_power()

    pc = boot(floppy, flags=lan.card())
    assert "quiet until it is used" in pc.run("sysinfo")
    lan.send(who_has(GUEST), ping(b"too early"))
    pc.run("help net")
    assert lan.frames == []

    assert re.search(rf"{GUEST}/8, set by hand\ngateway +10\.0\.0\.254", pc.run("net"))
    closed_udp_port = ip_packet(17, struct.pack(">4H", 1234, 7, 8, 0))
    tcp_syn = ip_packet(6, struct.pack(">HH8xBBH4x", 1234, 80, 0x50, 2, 1024))
    lan.send(closed_udp_port, tcp_syn, who_has("10.0.0.2"), who_has(GUEST))
    await_ping_reply(lan, b"in time")
    answers = [frame for frame in lan.frames if frame[:6] != EVERYONE]
    assert answers[0][12:14] + answers[0][20:22] == b"\x08\x06\0\2"
    assert all(frame[42:].startswith(b"in time") for frame in answers[1:])


def test_the_machine_works_through_a_flood_and_a_disk_write(boot, lan):
    pc = boot(flags=lan.card())
    pc.run(f"net {GUEST}")
    flood = [ping(bytes(1472)), who_has(GUEST), ethernet(0x0800, bytes(range(256))), ping(bytes(20_000))] * 50

    pc.start("keymap uk")  # Saves to the floppy.
    wait_until(lambda: lan.send(*flood) or pc.serial().endswith("phosphor> "), "the prompt")
    assert pc.wait_for_prompt() == "keymap: uk\n"
    await_ping_reply(lan, bytes(range(1, 256)) * 5)


def test_a_card_at_an_odd_port_is_set_by_hand_and_remembered(boot, floppy):
    flags = user_network("ne2k_isa,iobase=0x2c0,irq=5", restrict=True)
    pc = boot(floppy, in_place=True, flags=flags)
    for command in ("net", "ping 10.0.2.2", "net 10.0.0.1", "dstar-robot 10.0.2.2"):
        assert re.fullmatch(r"\S+: no network card found; .*\n", pc.run(command))
    assert pc.run("net card 280") == "net: no NE2000 card at port 280h\n"
    assert "from DHCP" in pc.run("net card 2c0")
    pc.cut_power()
    assert "NE2000 at ISA port 2C0h" in boot(floppy, flags=flags).run("sysinfo")


def test_each_mistake_gets_one_line_and_changes_nothing(boot, lan):
    pc = boot(flags=lan.card())
    settled = pc.run(f"net {GUEST}")
    for line, complaint in [
        ("net 10.0.0", "'10.0.0' is not an address"),
        ("net 10.0.0.255", "cannot have the address"),
        ("net 127.0.0.1", "cannot have the address"),
        ("net 10.0.0.2/33", "from 1 to 30"),
        ("net 10.0.0.2 10.9.9.9", "not another machine on the same subnet"),
        ("net 10.0.0.2 255.0.255.0 10.0.0.3", "not a netmask"),
        ("net card 3f0", "200, 220"),
        ("net card", "200, 220"),
        ("net atuo", "did you mean 'auto'"),
        ("dstar-robot -atuo", "did you mean 'auto'"),
        ("dstar-robot 10.0.0", "not an address"),
        ("ping", "say whom"),
        ("ping example.org", "not an address"),
        ("ping 10.0.0.2 0", "from 1 to 1000"),
        ("ping 10.0.0.1", "is this machine"),
        ("ping 10.0.0.255", "not one machine's"),
        ("ping 10.9.9.9", "no gateway"),
    ]:
        answer = pc.run(line)
        assert complaint in answer and answer.count("\n") == 1, line
    assert pc.run("net") == settled
