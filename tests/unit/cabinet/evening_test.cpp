// Random evenings at the simulated PC, from boot to power cut, checked against a model.
#include "tests/unit/cabinet/evening_model.h"
#include "tests/unit/machine/machine.h"

namespace {

using Request = model::Pc::Request;
constexpr int no_disk = model::Pc::no_disk;
const GameSpec* const specs[] = {&toy_spec, &lan_spec};

// Each thing that the player does is added to the script, and done to the model at once.
class Evening : Machine {
public:
    explicit Evening(uint32_t seed) : random_(seed) {
        constexpr size_t serial_number_offset = 39;
        for (size_t index = 0; index < disks_.size(); ++index) disks_[index].put(serial_number_offset, index, 4);
    }

    void from_boot_to_power_cut() {
        model_.in_drive = random_.between(no_disk, disks_.size() - 1);
        model_.write_protected = off_ = false;
        fit_drive(model_.in_drive, false);
        model_.boot();
        while (!off_) {
            do_something();
            if (!off_) check_later();
            cut_power_one_time_in(12);
        }
        boot();
        presses.clear();
        terminal.clear();
        for (TestDisk& each : disks_) each.cut_at_write = -1;
        // A save that the power cut interrupted may or may not have taken effect, but not by halves.
        if (before_cut_save_ && !disks_match(model_)) model_.disks = before_cut_save_->disks;
        before_cut_save_.reset();
        REQUIRE(disks_match(model_));
    }

    int scores_on_disks() const {
        int count = 0;
        for (const model::Saves& saves : model_.disks)
            count += saves.tables[0].games.size() + saves.tables[1].games.size();
        return count;
    }

private:
    void do_something() {
        const size_t table = random_.below(2);
        const int choice = random_.below(20);
        if (choice < 10) play(table);
        else if (choice < 13) change_disk();
        else if (choice < 16) save(random_.chance(1, 2) ? Request::save : Request::merge);
        else if (choice < 18) watch_replay(table);
        else if (choice < 19) erase(table);
        else leave_by_command();
    }

    void command(const std::string& line) { type(line + "\r"); }
    static std::string name_of(size_t table) { return specs[table]->name.data(); }

    bool cut_power_one_time_in(int times) { return off_ = off_ || random_.chance(1, times); }

    // The next save may be the one that the power fails in.
    bool cut_power_in_next_save() {
        if (model_.in_drive == no_disk || !cut_power_one_time_in(25)) return false;
        before_cut_save_ = model_;
        then([&disk = disks_[model_.in_drive], sector = random_.below(3), tear = random_.below(4)] {
            disk.cut_at_write = static_cast<int>(disk.sectors_written.size()) + sector;
            disk.tear = static_cast<TestDisk::Tear>(tear);
            disk.tear_bytes = 9;
        });
        return true;
    }

    void play(size_t table) {
        const model::Game game{++last_seed_, 10U * random_.below(7)};
        const bool by_autopilot = table == 1 && random_.chance(1, 8);
        command(name_of(table) + " --seed " + std::to_string(game.seed));
        tap(random_.chance(1, 2) ? Key::space : Key::enter).tap(Key::f1, by_autopilot).tap(Key::space, game.score / 10);
        if (random_.chance(1, 6)) tap(Key::p, 2);
        if (cut_power_one_time_in(40)) return;

        enum { lose, quit, restart } const ending = random_.chance(1, 2) ? lose : random_.chance(7, 8) ? quit : restart;
        cut_power_in_next_save();
        ending == restart ? then([&] { ctrl_alt_del = true; }) : tap(ending == lose ? Key::x : Key::escape);
        const bool ranks = !by_autopilot && model_.finish(table, game);
        if (ending == restart) restart_by_keys();
        if (cut_power_one_time_in(20)) return;
        check_later();
        if (ending == lose) random_.chance(1, 2) ? wait(2.5) : tap(Key::space, 40).wait(1.1);
        const bool stayed = !ranks || sign_or_not(table, game.seed);
        if (ending == lose && stayed && !cut_power_one_time_in(20)) tap(Key::escape);
    }

    // False if the player left the game altogether.
    bool sign_or_not(size_t table, uint32_t seed) {
        const char* const names[] = {"ADA", "BOB", "R2D"};
        const std::string initials = names[random_.below(3)];
        type(initials);
        if (cut_power_one_time_in(15)) return false;
        if (random_.chance(1, 4)) change_disk();
        const int choice = random_.below(8);
        if (choice == 0) {
            tap(Key::escape);
        } else if (choice == 1) {
            wait(31);
        } else {
            cut_power_in_next_save();
            tap(Key::enter);
            model_.sign(table, seed, initials);
        }
        return choice != 0;
    }

    void restart_by_keys() {
        model_.save_any_changes();
        off_ = true;
    }

    void leave_by_command() {
        command(random_.chance(1, 2) ? "poweroff" : "reboot");
        wait(6);
        restart_by_keys();
    }

    void fit_drive(int index, bool write_protected) {
        disk.ejected = true;
        drive = index == no_disk ? &disk : &disks_[index];
        if (index != no_disk) disks_[index].write_status = write_protected ? disk_error::write_protected : no_error;
    }

    void change_disk() {
        model_.in_drive = random_.between(no_disk, disks_.size() - 1);
        model_.write_protected = model_.in_drive == model_.home && random_.chance(1, 3);
        then([this, index = model_.in_drive, locked = model_.write_protected] { fit_drive(index, locked); });
    }

    void save(Request request) {
        cut_power_in_next_save();
        command(request == Request::save ? "save" : "save merge");
        model_.save(request);
    }

    void erase(size_t table) {
        const size_t count = model_.memory.tables[table].games.size();
        if (count == 0) return;
        const size_t place = random_.below(min(count, size_t{3}));
        const bool all = random_.chance(1, 5);
        const bool confirmed = random_.chance(3, 4);
        command(all ? "scores clear " + name_of(table)
                    : "scores delete " + name_of(table) + " " + std::to_string(place + 1));
        command(confirmed ? "y" : "n");
        if (!confirmed) return;
        all ? model_.clear(table) : model_.erase(table, place);
        model_.save_any_changes();
    }

    void watch_replay(size_t table) {
        const model::Table& ours = model_.memory.tables[table];
        const std::string score = std::to_string(ours.replay.score);
        std::string expected = "cannot replay";
        if (const auto place = ours.place_of(ours.replay.seed)) {
            expected = *place == 0 ? "the best game, " : "rank " + std::to_string(*place + 1) + ", ";
            expected = "replaying " + expected + score + " by " + ours.games[*place].initials;
        } else if (ours.replay.score > 0) {
            expected = "replaying a game of " + score;
        }
        then([&] { printed.clear(); });
        command("replay " + name_of(table));
        wait(4).then([this, expected, seed = ours.replay.seed] {
            REQUIRE_MESSAGE(printed.find(expected) != std::string::npos, printed, " should have ", expected);
            if (seed != 0) REQUIRE((setup.seed == seed && printed.find("replayed to state") != std::string::npos));
        });
    }

    void check_later() {
        then([this, expected = model_] {
            for (size_t index = 0; index < std::size(specs); ++index)
                REQUIRE(table(*specs[index]) == expected.memory.tables[index].text());
            REQUIRE(disks_match(expected));
        });
    }

    bool disks_match(const model::Pc& expected) {
        for (size_t index = 0; index < disks_.size(); ++index) {
            for (size_t game = 0; game < std::size(specs); ++game) {
                const model::Table& wanted = expected.disks[index].tables[game];
                if (table_on(disks_[index], *specs[game]) != wanted.text() ||
                    recording_on(disks_[index], *specs[game]).setup.seed != wanted.replay.seed)
                    return false;
            }
        }
        return true;
    }

    Random random_;
    std::array<TestDisk, 3> disks_{disk, disk, disk};
    model::Pc model_;
    std::optional<model::Pc> before_cut_save_;
    uint32_t last_seed_ = 0;
    bool off_ = false;  // The script has reached its end.
};

}  // namespace

SOAK_CASE("through any evening, every score is on the right disk, under the right name, with the right replay") {
    const int evenings = quick_or_soak(6, 300);
    int scores = 0;
    for (int seed = 0; seed < evenings; ++seed) {
        CAPTURE(seed);
        Evening evening(seed);
        for (int boot = 0; boot < 20; ++boot) evening.from_boot_to_power_cut();
        scores += evening.scores_on_disks();
    }
    CHECK(scores > 10 * evenings);
}
