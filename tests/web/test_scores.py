"""Nothing earned is lost to a reload, a closed tab or a second tab, and scores travel on floppies."""

import gzip
from pathlib import Path

import pytest

from system.disks import assert_sound, formatted, get_file, put_file
from system.pc import FLOPPY, Pc, wait_until
from system.save_format import put_save, scores, slot
from web.scoring import best_replay_of, earn_a_score, hit_invaders, leave_unsigned, scores_of, start

SAVE_OF_1_0_0 = Path(__file__).parents[1] / "system/saves/1.0.0.dat.gz"


def stored_copies(tab):
    return tab.script("return Object.values(localStorage)")


def merge(tab, file):
    tab.find("#chosen-file").send_keys(str(file))
    tab.await_notice(file.name)
    return tab.find("#notice p").text


@pytest.mark.parametrize("moment", [pytest.param("play", marks=pytest.mark.quick), "paused", "letters"])
def test_a_reload_keeps_the_score_and_its_replay(tab, moment):
    start(tab, "invaders")
    hit_invaders(tab)
    if moment != "play":
        tab.tap("p" if moment == "paused" else "esc")
    tab.await_screen(moment)
    tab.reload().await_screen("card", "invaders")
    tab.tap("esc")
    tab.wait_for_prompt()
    assert scores_of(tab) == [best_replay_of(tab)]


def test_closing_the_tab_in_play_keeps_the_score(tab, new_tab):
    start(tab, "invaders")
    hit_invaders(tab)
    tab.close()
    other = new_tab().load()
    assert scores_of(other) == [best_replay_of(other)]


def test_a_game_that_was_saved_on_looking_away_is_one_score(tab, new_tab):
    start(tab, "invaders")
    hit_invaders(tab)
    other = new_tab().load()
    [so_far] = wait_until(lambda: scores_of(other), "the hidden tab's score")
    others = earn_a_score(other)
    tab.await_screen("paused")
    tab.tap("p")
    tab.await_screen("play")
    hit_invaders(tab, 2)
    final = leave_unsigned(tab)
    assert final > so_far and scores_of(tab.reload()) == sorted([final, others], reverse=True)


def test_a_score_outlives_a_new_image(tab, site):
    score = earn_a_score(tab)
    image = site / "phosphor.img"
    save_file = get_file(image, "SAVE.DAT")
    put_file(image, "SAVE.DAT", b"")
    put_file(image, "NEWS.TXT", b"A release in which SAVE.DAT has moved")
    put_file(image, "SAVE.DAT", save_file)
    assert scores_of(tab.load()) == [score]
    assert "has moved" in tab.run("cat news.txt")


@pytest.mark.parametrize("in_touch", [True, False], ids=["in touch", "at the same moment"])
def test_two_tabs_keep_every_score_and_the_best_replay(tab, new_tab, in_touch):
    other = new_tab().load()
    if not in_touch:
        for each in tab, other:
            each.script("remote.readDisk = () => new Promise(() => {})")
    best = earn_a_score(tab, 5)
    lesser = earn_a_score(other)
    assert lesser < best
    tab.close()
    other.close()
    later = new_tab().load()
    assert scores_of(later) == [best, lesser] and best_replay_of(later) == best
    assert len(stored_copies(later)) == 1


@pytest.mark.quick
def test_scores_erased_in_one_tab_stay_erased_in_another(tab, new_tab):
    earn_a_score(tab, 3)
    other = new_tab().load()
    other.start("save reset")
    other.expect("y/n")
    other.run("y")
    other.run("display plain")
    wait_until(lambda: scores_of(tab) == [], "the first tab to hear of it")
    score = earn_a_score(tab)
    assert scores_of(other.reload()) == [score] and best_replay_of(other) == score


def test_copies_that_cannot_be_read_are_kept_and_cost_nothing(tab):
    tab.run("keymap de")
    unreadable = {"phosphor/save/0": '{"4096": "anVuaw=="}', "phosphor/save/8": "junk",
                  "phosphor/save/9": '{"4096": "bW9yZQ=="}'}
    tab.script("Object.assign(localStorage, arguments[0])", unreadable)
    assert "keymap: de" in tab.load().run("keymap")
    tab.await_notice("damaged")
    assert "not saved" not in tab.run("keymap fr")
    assert set(unreadable.values()) < set(stored_copies(tab))
    assert "keymap: fr" in tab.load().run("keymap")


def test_full_storage_is_reported_and_can_be_tried_again(tab):
    tab.script("""
        for (let size = 1 << 22; size >= 1; size >>= 1)
            try { localStorage[size] = "x".repeat(size); } catch (full) {}
    """)
    tab.run("keymap fr")
    tab.await_notice("Scores cannot be kept")
    tab.script("for (let size = 1 << 22; size >= 1; size >>= 1) delete localStorage[size]")
    tab.find("#retry").click()
    assert "keymap: fr" in tab.load().run("keymap")


def test_my_floppy_boots_on_a_486_with_even_the_game_in_play_and_comes_back(tab, downloads):
    start(tab, "invaders")
    hit_invaders(tab)
    tab.find("#export").click()
    image = downloads / "my-phosphor.img"
    wait_until(lambda: image.exists() and image.stat().st_size == FLOPPY.stat().st_size, "the download")
    assert_sound(image)
    with Pc(image) as pc:
        pc.wait_for_prompt()
        [score] = scores_of(pc)
        assert best_replay_of(pc) == score

    tab.await_screen("paused")
    assert leave_unsigned(tab) == score
    tab.start("save reset")
    tab.expect("y/n")
    tab.run("y")
    assert "merged in" in merge(tab, image)
    assert scores_of(tab.reload()) == [score] and best_replay_of(tab) == score


def test_a_scattered_save_on_a_small_floppy_is_merged_and_the_browsers_settings_stay(tab, tmp_path):
    tab.run("keymap de")
    image = formatted(tmp_path / "small.img", 720)
    for name in "ABC":
        put_file(image, name, b"x" * 2000)
    put_file(image, "A", b"")
    put_file(image, "SAVE.DAT", 2 * slot({b"scores.invaders": scores((b"ADA", 70)), b"keymap": b"fr"}) +
             bytes(262144))
    assert "merged in" in merge(tab, image)
    assert scores_of(tab.reload()) == [70] and "keymap: de" in tab.run("keymap")


def test_a_dropped_save_of_1_0_0_is_merged_even_in_attract_mode(tab):
    tab.start("attract")
    tab.await_screen("show")
    tab.script("""
        const dataTransfer = new DataTransfer();
        const packed = await new Response(new Blob([new Uint8Array(arguments[0])]).stream()
            .pipeThrough(new DecompressionStream("gzip"))).blob();
        dataTransfer.items.add(new File([packed], "save.dat"));
        document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
    """, list(SAVE_OF_1_0_0.read_bytes()))
    tab.await_notice("merged in")
    assert scores_of(tab.reload())[0] == best_replay_of(tab)


def test_any_other_file_is_refused_in_words_and_changes_nothing(tab, tmp_path):
    score = earn_a_score(tab)
    before = stored_copies(tab)
    real = gzip.decompress(SAVE_OF_1_0_0.read_bytes())
    newer = tmp_path / "newer.img"
    newer.write_bytes(FLOPPY.read_bytes())
    put_save(newer, slot({}, version=9))
    files = {"<b>notes.txt": (b"hello", "neither"), "empty": (b"", "neither"), "big.iso": (bytes(1 << 24), "neither"),
             "new.img": (FLOPPY.read_bytes(), "no scores"), "cut.img": (newer.read_bytes()[:400_000], "neither"),
             "dos.img": (formatted(tmp_path / "dos.img", 1440).read_bytes(), "neither"),
             "torn.dat": (real[:30] + b"?" * 8162 + real[8192:], "damaged"), "newer.img": (newer.read_bytes(), "newer")}
    for name, (contents, reason) in files.items():
        (tmp_path / name).write_bytes(contents)
        assert reason in merge(tab, tmp_path / name).partition(f"{name} was not merged: ")[2]
        assert stored_copies(tab) == before
    assert scores_of(tab) == [score] and "are saved" in tab.run("save")
