// The player's enemies: the fleet, its bombs and the mystery ship.
#pragma once

#include "games/invaders/rules/layout.h"
#include "games/lib/digest.h"
#include "games/lib/frame_time.h"
#include "games/lib/random.h"
#include "kernel/base/fixed_vector.h"

namespace invaders {

// A place in the fleet. Row 0 is the top.
struct Slot {
    int column = 0;
    int row = 0;
};

// The invaders share one position and move as one.
class Fleet {
public:
    static constexpr int columns = 11;
    static constexpr int rows = 5;
    static constexpr int full_size = columns * rows;
    static constexpr Point invader_size{11 * pixel, 8 * pixel};
    static constexpr Point spacing{48, 36};
    static constexpr int drop = 24;

    static constexpr int species_in(int row) { return (row + 1) / 2; }
    static constexpr int points_for(int row) { return 30 - 10 * species_in(row); }

    // Later waves start lower and march faster.
    explicit Fleet(int wave);

    // One frame. True if the fleet took a step.
    bool advance();
    // How far it will have moved after `frames` calls of advance, if nobody dies.
    Point travel_in(int frames) const;
    void kill(Slot slot);

    int size() const { return size_; }
    int frames_per_step() const { return frames_per_step_; }
    int stride() const { return abs(march_.velocity); }
    int steps_taken() const { return steps_taken_; }
    bool has_dropped() const { return has_dropped_; }
    bool alive(Slot slot) const { return (living_[slot.column] >> slot.row & 1) != 0; }
    Rect rect_of(Slot slot) const {
        return {bounds().x + (slot.column - first_.column) * spacing.x,
                bounds().y + (slot.row - first_.row) * spacing.y, invader_size.x, invader_size.y};
    }
    // Round the living, of whom there must be one.
    const Rect& bounds() const { return march_.bounds; }
    Optional<Slot> lowest_in(int column) const;
    // The lowest invader that touches `rect`.
    Optional<Slot> touching(const Rect& rect) const;
    void add_to(Digest& digest) const;

    template <class Function>
    void for_each(Function function) const {
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                if (alive({column, row})) function(Slot{column, row});
    }

private:
    struct March {
        // Sideways, or else down and about. True if it went down.
        bool step();

        Rect bounds;
        int velocity = 1;  // Its size is the stride.
    };

    void update_bounds_and_speed();

    Array<uint8_t, columns> living_{};  // A bit for each row.
    int size_ = full_size;
    Slot first_;  // The top left of the smallest block that holds the living.
    March march_;
    int delay_;  // Frames added to each step of a full fleet.
    int frames_per_step_ = 0;
    int frames_waited_ = 0;
    int steps_taken_ = 0;
    bool has_dropped_ = false;
};

enum class BombKind : uint8_t {
    dart,  // From the column nearest the cannon.
    mine,  // From any column, but never from the last invader.
    bolt,  // From any column, but not while the mystery ship flies. May survive a bullet.
};

constexpr int bomb_kinds = 3;

struct Bomb {
    static constexpr int height = 6 * pixel;

    constexpr Rect rect() const { return rect_around(centre, 3 * pixel, height); }

    BombKind kind = BombKind::dart;
    Point centre;
};

using Bombs = FixedVector<Bomb, bomb_kinds>;  // One of each kind at most.

// In units a frame. Later waves, and the last few invaders of any, throw harder.
int bomb_speed(const Fleet& fleet, int wave);
// The least time between two bombs, which shrinks as the game goes on.
int frames_between_bombs(uint32_t score, int wave);
// A bomb just under the lowest invader of the column that its kind favours.
Bomb launch_bomb(BombKind kind, const Fleet& fleet, int cannon_x, Random& random);

// Crosses the top of the screen now and then. Its side and its value follow the player's count of shots.
struct MysteryShip {
    static constexpr int width = 19 * pixel;
    static constexpr int height = 9 * pixel;
    static constexpr int speed = 4;
    static constexpr int frames_between = frames_in(25.6);
    static constexpr int fleet_size_min = 8;  // It stays away from a smaller fleet.

    // Shots are numbered from 1 in each wave.
    static int points_for(int shot_number);

    void step(const Fleet& fleet, int wave, int shots_fired);
    bool flying() const { return velocity != 0; }
    Rect rect() const { return rect_around({x, mystery_y}, width, height); }

    int x = 0;
    int velocity = 0;
    int frames_to_wait = frames_between;
};

}  // namespace invaders
