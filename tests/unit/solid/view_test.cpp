// Random scenes are drawn by the library, and compared with rays traced in double precision.
#include <vector>

#include "tests/unit/solid/reference.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_screen.h"

using namespace solid;

namespace {

constexpr Vec3 half_base[] = {{4, -2, -5}, {4, -2, 5}, {4, 0, -5}, {4, 0, 5}};
constexpr Vec3 half_roof[] = {{2, 0, -3}, {2, 0, 1}, {0, 3, -1}};
constexpr Vec3 mast[] = {{0, 3, -1}, {0, 5, -1}, {2, 5, 3}};
constexpr Part house_parts[] = {symmetric<half_base>, symmetric<half_roof>, wire<mast>};
constexpr Model house{house_parts};
constexpr Model block{house_parts[0]};

constexpr Rect whole_canvas = Canvas::area;
constexpr Rect mirror{520, 20, 256, 128};

struct ExactPoint {
    double x, y;
};

struct Camera {
    Rect viewport;
    int focal_bits;
    Pose pose;
    ExactPose exact_pose{pose};

    Lens lens() const { return {viewport, focal_bits}; }
    Vec3 sees(const Vec3& at) const { return pose.to_local(at); }

    ExactPoint project(Exact seen) const {
        const double scale = (1 << focal_bits) / seen.z;
        return {viewport.centre().x + seen.x * scale, viewport.centre().y - seen.y * scale};
    }

    bool frames(ExactPoint at, double margin) const {
        return at.x >= viewport.x + margin && at.x <= viewport.right() - 1 - margin && at.y >= viewport.y + margin &&
               at.y <= viewport.bottom() - 1 - margin;
    }
};

Camera random_camera(Random& random, const Orientation& orientation) {
    const bool small = random.chance(1, 4);
    const int focal_bits = small ? 8 : random.between(9, 10);
    const Vec3 position = random_vector(random, 8000);
    return {small ? mirror : whole_canvas, focal_bits, {position, orientation}};
}

Camera random_camera(Random& random) { return random_camera(random, random_orientation(random)); }

// Whether the ray from the eye to a point, both in the part's space, passes through it on the way.
bool blocks(const Part& part, Exact eye, Exact target, double swell) {
    double enters = 0;
    double leaves = 1 - 0.02 / (target - eye).length();
    for (const Face& face : part.faces) {
        const Exact normal = Exact{1.0 * face.x, 1.0 * face.y, 1.0 * face.z} * (1.0 / (1 << Face::normal_bits));
        const double start = normal.dot(eye) - face.offset / 65536.0 - swell;
        const double end = normal.dot(target) - face.offset / 65536.0 - swell;
        if (start > 0 && end > 0) return false;
        if (start > 0) enters = max(enters, start / (start - end));
        if (end > 0) leaves = min(leaves, start / (start - end));
    }
    return !part.faces.empty() && enters < leaves;
}

// What a picture must and may hold, marked pixel by pixel.
class Expected {
public:
    explicit Expected(const Camera& camera) : camera_(camera), allowed_(Canvas::width * Canvas::height) {}

    // `hidden(point, doubt)` must lean towards true as doubt, a distance, grows, and false as it goes negative.
    template <class Hidden>
    void line(Exact from, Exact to, Hidden hidden) {
        const double focal = 1 << camera_.focal_bits;
        const double length = (to - from).length();
        for (double along = 0; along <= length;) {
            const Exact at = from + (to - from) * (along / length);
            const Exact seen = camera_.exact_pose.to_local(at);
            const double pixel = max(seen.z, 0.2) / focal;
            const ExactPoint point = camera_.project(seen);
            const bool framed = seen.z > 0.24 && camera_.frames(point, -30);
            along += framed ? pixel / 3 : 8 * max(seen.length(), 0.2) / focal;
            if (!framed || !camera_.frames(point, -1)) continue;
            if (!hidden(at, -2 * pixel)) allow(point);
            if (seen.z > 0.26 && camera_.frames(point, 1) && !hidden(at, 2 * pixel)) required_.push_back(point);
        }
    }

    // Returns how many points had to be there.
    size_t check(TestScreen& screen) const {
        const uint8_t* pixels = screen.memory().data();
        int missing = 0;
        for (const ExactPoint point : required_) {
            bool found = false;
            around(point, [&](int index) { found = found || pixels[index] != 0; });
            missing += found ? 0 : 1;
        }
        int stray = 0;
        const uint8_t* allowed = allowed_.data();
        for (int index = 0; index < Canvas::width * Canvas::height; ++index)
            if (pixels[index] != 0 && allowed[index] == 0) ++stray;
        REQUIRE(missing == 0);
        REQUIRE(stray == 0);
        return required_.size();
    }

private:
    // The pixels within one of the pixel that a point falls in.
    template <class Visit>
    void around(ExactPoint point, Visit visit) const {
        for (int y = lround(point.y) - 1; y <= lround(point.y) + 1; ++y)
            for (int x = lround(point.x) - 1; x <= lround(point.x) + 1; ++x)
                if (camera_.viewport.contains({x, y})) visit(y * Canvas::width + x);
    }

    void allow(ExactPoint point) {
        around(point, [&](int index) { allowed_[index] = 1; });
    }

    const Camera& camera_;
    std::vector<uint8_t> allowed_;
    std::vector<ExactPoint> required_;
};

struct Standing {
    const Model& model;
    Pose pose;
    ExactPose exact_pose{pose};

    bool hides(Exact eye, Exact target, double doubt, const Part* own) const {
        return find_if(model.parts(), [&](const Part& part) {
                   // A part's own visible edges lie on it, so it is never swollen.
                   const double swell = &part == own ? min(doubt, 0.0) / 8 - 1e-3 : doubt;
                   return blocks(part, exact_pose.to_local(eye), exact_pose.to_local(target), swell);
               }) != nullptr;
    }
};

}  // namespace

TEST_CASE("the compiler finds a solid's faces and edges") {
    CHECK(house_parts[0].faces.size() == 6);
    CHECK(house_parts[0].edges.size() == 12);
    CHECK(house_parts[1].faces.size() == 5);
    CHECK(house_parts[1].edges.size() == 8);
    CHECK(house_parts[2].edges.size() == 2);
    CHECK(loop<mast>.edges.size() == 3);
    CHECK(exact(house.radius()) == doctest::Approx(sqrt(45)).epsilon(0.04));
}

TEST_CASE("points land within a pixel of the reference at every distance") {
    Random random(4);
    int landed = 0;
    for (int trial = 0; trial < 40000; ++trial) {
        const Camera camera = random_camera(random);
        const Vec3 at = camera.pose.position + random_vector(random, Fixed(15999) / (1 << trial % 15));
        const Exact seen = camera.exact_pose.to_local(exact(at));
        const ExactPoint wanted = camera.project(seen);
        Subpixel got{};
        if (!camera.lens().project(camera.sees(at), got) || !camera.lens().window().contains(got)) {
            REQUIRE_FALSE((seen.z > 0.26 && camera.frames(wanted, 1)));
            continue;
        }
        ++landed;
        REQUIRE(seen.z > 0);
        REQUIRE(hypot(got.point().x - wanted.x, got.point().y - wanted.y) < 1);
        REQUIRE(camera.lens().may_see(camera.sees(at), 0));
    }
    CHECK(landed > 1000);
}

SOAK_CASE("lines behind, beside and far from the camera are cut to within a pixel") {
    TestDisplay display;
    Random random(5);
    size_t checked = 0;
    for (int trial = 0; trial < quick_or_soak(30, 1500); ++trial) {
        const Camera camera = random_camera(random);
        View view(display.canvas, camera.lens());
        Expected expected(camera);
        for (int line = 0; line < 8; ++line) {
            const Vec3 from = camera.pose.position + random_vector(random, Fixed(15999) / (1 << trial % 15));
            const Vec3 to = camera.pose.position + random_vector(random, Fixed(15999) / (1 << trial % 15));
            view.line(camera.sees(from), camera.sees(to), Colour::white);
            expected.line(exact(from), exact(to), [](Exact, double) { return false; });
        }
        display.present();
        checked += expected.check(display.screen);
    }
    CHECK(checked > 5000);
}

SOAK_CASE("models show just the edges that a ray can reach") {
    TestDisplay display;
    Random random(6);
    size_t checked = 0;
    for (int trial = 0; trial < quick_or_soak(30, 1000); ++trial) {
        INFO("trial ", trial);
        // Things that are turned only by yaw take a quicker path.
        const bool level = trial % 3 == 0;
        const auto orientation = [&] {
            return level ? Orientation::turned(random.angle()) : random_orientation(random);
        };
        const Camera camera = random_camera(random, orientation());
        const Vec3 near = Vec3{0, 0, 8 << trial % 5} + random_vector(random, 1);
        const Vec3 aside = Vec3{0, 0, near.z + 18} + random_vector(random, 3);
        const Standing scene[] = {{house, {camera.pose.to_world(near), orientation()}},
                                  {block, {camera.pose.to_world(aside), orientation()}}};
        View view(display.canvas, camera.lens());
        Expected expected(camera);
        for (const Standing& thing : scene) {
            view.model(thing.model, camera.pose.to_local(thing.pose), Colour::white);
            for (const Part& part : thing.model.parts()) {
                const auto hidden = [&](Exact at, double doubt) {
                    return find_if(Span(scene, 2), [&](const Standing& other) {
                               return other.hides(camera.exact_pose.position, at, doubt,
                                                  &other == &thing ? &part : nullptr);
                           }) != nullptr;
                };
                for (const Edge edge : part.edges)
                    expected.line(thing.exact_pose.to_world(exact(part.corner(edge.from))),
                                  thing.exact_pose.to_world(exact(part.corner(edge.to))), hidden);
            }
        }
        display.present();
        checked += expected.check(display.screen);
    }
    CHECK(checked > 20000);
}

SOAK_CASE("an arc keeps within a pixel of its circle") {
    TestDisplay display;
    Random random(9);
    size_t checked = 0;
    for (int trial = 0; trial < quick_or_soak(60, 500); ++trial) {
        const Camera camera{whole_canvas, 9, {}};
        const Orientation plane = random_orientation(random);
        const Circle circle{Vec3{0, 0, 400} + random_vector(random, 100), plane.right() * 150, plane.up() * 150};
        const Angle start = random.angle();
        const int sweep = trial % 2 == 0 ? View::whole_turn : random.angle();
        View(display.canvas, camera.lens()).arc(circle, start, sweep, 96, Colour::white);
        const auto at = [&](int step) {
            const double radians = (start + sweep * step / 200.0) * M_PI / half_turn;
            return exact(circle.centre) + exact(circle.across) * cos(radians) + exact(circle.along) * sin(radians);
        };
        Expected expected(camera);
        for (int step = 0; step < 200; ++step)
            expected.line(at(step), at(step + 1), [](Exact, double) { return false; });
        display.present();
        checked += expected.check(display.screen);
    }
    CHECK(checked > 5000);
}

SOAK_CASE("a sphere hides the stars behind it, from far off down to its surface") {
    TestDisplay display;
    Random random(7);
    int hidden = 0;
    int shown = 0;
    for (int trial = 0; trial < quick_or_soak(60, 3000); ++trial) {
        const Camera camera = random_camera(random);
        const Vec3 towards = camera.pose.orientation.to_world(random_vector(random, 1) + Vec3{0, 0, 0.8}).unit();
        const Vec3 offset = towards * (100 + (1 << trial % 10));
        View view(display.canvas, camera.lens());
        view.sphere({camera.sees(camera.pose.position + offset), 100}, Colour::grey);
        std::vector<Point> stars;
        for (int y = camera.viewport.y + 5; y < camera.viewport.bottom(); y += 40)
            for (int x = camera.viewport.x + 5; x < camera.viewport.right(); x += 40) stars.push_back({x, y});
        for (const Point star : stars) view.backdrop_dot(star, Colour::white);
        display.present();

        const double distance = exact(offset).length();
        for (const Point star : stars) {
            const Point across = star - camera.viewport.centre();
            const ExactPose& eye = camera.exact_pose;
            const Exact ray = eye.right * across.x - eye.up * across.y + eye.forward * (1 << camera.focal_bits);
            const double outside = acos(ray.dot(exact(offset)) / ray.length() / distance) - asin(100 / distance);
            if (fabs(outside) * (1 << camera.focal_bits) < 1.5) continue;
            INFO("trial ", trial, ", pixels outside ", outside * (1 << camera.focal_bits));
            REQUIRE((display.screen.at(star) == Colour::white) == (outside > 0));
            ++(outside > 0 ? shown : hidden);
        }
    }
    CHECK(min(hidden, shown) > 1000);
}

TEST_CASE("a line that only grazes the corner of the field is dropped") {
    const Lens lens(whole_canvas, 10);
    Segment segment{};
    CHECK(lens.project({1, 2.9, 1}, {2.9, 1, 1}, segment));
    CHECK_FALSE(lens.project({1, 2.999, 1}, {2.999, 1, 1}, segment));
}

TEST_CASE("a wall that fills the view hides everything") {
    TestDisplay display;
    for (const Fixed wall : {Fixed(5.5), Fixed(-5.5)}) {
        View view(display.canvas, {whole_canvas, 10});
        view.model(block, {{0, 1, wall}}, Colour::green);
        view.dot({0, 0, 900}, Colour::white);
        display.present();
        CHECK(display.screen.count_lit(whole_canvas) == (wall > 0 ? 0 : 1));
    }
}

TEST_CASE("a plate hides what is behind it from either side, and nothing beside it") {
    static constexpr Vec3 corners[] = {{-4, -4, 0}, {4, -4, 1}, {4, 4, 1}, {-4, 4, 0}};
    static constexpr Model sheet{plate<corners>};
    TestDisplay display;
    for (const Angle yaw : {Angle(0), half_turn}) {
        View view(display.canvas, {whole_canvas, 9});
        view.model(sheet, {{0, 0, 40}, Orientation::turned(yaw)}, Colour::green);
        view.dot({0, 0, 80}, Colour::white);
        view.dot({20, 0, 80}, Colour::red);
        display.present();
        CHECK(display.screen.count(Colour::green, whole_canvas) > 380);
        CHECK(display.screen.count(Colour::white, whole_canvas) == 0);
        CHECK(display.screen.count(Colour::red, whole_canvas) == 1);
    }
}

TEST_CASE("in a crowd, every solid still hides what is behind it") {
    TestDisplay display;
    View view(display.canvas, {whole_canvas, 9});
    const auto place = [](int index) { return Vec3{index % 10 * 20 - 90, index / 10 * 20 - 50, 200}; };
    for (int index = 0; index < 50; ++index) view.model(house, {place(index)}, Colour::green);
    for (int index = 0; index < 50; ++index) {
        const Vec3 behind = (place(index) - Vec3{0, 1, 0}) * 2;
        view.dot(behind, Colour::white);
        view.line(behind - Vec3{2, 0, 0}, behind + Vec3{2, 0, 0}, Colour::white);
    }
    view.dot({0, 200, 400}, Colour::red);
    display.present();
    CHECK(display.renderer->limit_passed().empty());
    CHECK(display.screen.count(Colour::white, whole_canvas) == 0);
    CHECK(display.screen.count(Colour::red, whole_canvas) == 1);
}

TEST_CASE("nothing is drawn in a covered rectangle") {
    constexpr Rect covered{300, 200, 200, 200};
    TestDisplay display;
    View view(display.canvas, {whole_canvas, 9});
    view.cover(covered);
    view.backdrop_line({0, 300}, {799, 300}, Colour::white);
    display.present();
    CHECK(display.screen.count_lit({covered.x + 1, covered.y, covered.width - 1, covered.height}) == 0);
    CHECK(display.screen.count_lit(whole_canvas) >= Canvas::width - covered.width);
}

TEST_CASE("nothing overflows, wherever things are and however many") {
    TestDisplay display;
    Random random(8);
    const auto anywhere = [&] { return random_vector(random, 16383) * 2; };
    for (int trial = 0; trial < 200; ++trial) {
        View view(display.canvas, {mirror, 6 + trial % 6});
        for (int thing = 0; thing < 60; ++thing) {
            const Vec3 at = trial % 2 == 0 ? anywhere() : random_vector(random, 1 << trial % 13);
            view.model(house, {at, random_orientation(random)}, Colour::white);
            view.sphere({at, Fixed(4000) / (1 << thing % 16)}, Colour::white);
            view.line(at, anywhere(), Colour::white);
            view.dot(at, Colour::white);
        }
        display.present();
        if (trial % 20 == 1) REQUIRE(display.screen.count_lit(whole_canvas) == display.screen.count_lit(mirror));
    }
}
