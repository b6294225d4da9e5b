// The driver's arithmetic: placement, damage and scaling.
#include "driver/model.h"
#include "video/passes/cpu/filter.h"
#include "video/source/frame.h"

namespace {

using namespace hybrid;
using test::Image;
using test::on_every_simd_target;

void the_picture_is_fitted_and_centred(void**) {
    assert_true(
        (place_picture({640, 480}, {1920, 1080}, Scale::fit, {}).picture == Rect{240, 0, 1440, 1080}));
    assert_true((place_picture({640, 480}, {1080, 1920}, Scale::fit, {}).picture == Rect{0, 555, 1080, 810}));
    assert_true(
        (place_picture({640, 480}, {1920, 1080}, Scale::stretch, {}).picture == Rect{0, 0, 1920, 1080}));
    assert_true((place_picture({320, 200}, {1920, 1200}, Scale::fit, Size{4, 3}).picture ==
                 Rect{160, 0, 1600, 1200}));
    assert_true((place_picture({9000, 1}, {100, 100}, Scale::fit, {}).picture == Rect{0, 49, 100, 1}));
}

void integer_scale_uses_whole_factors_if_any_fit(void**) {
    assert_true(
        (place_picture({320, 200}, {1366, 768}, Scale::integer, {}).picture == Rect{203, 84, 960, 600}));
    assert_true((place_picture({320, 200}, {1366, 768}, Scale::integer, Size{4, 3}).picture ==
                 Rect{203, 84, 960, 600}));
    assert_true((place_picture({320, 200}, {1920, 1200}, Scale::integer, Size{4, 3}).picture ==
                 Rect{160, 0, 1600, 1200}));
    assert_true((place_picture({800, 600}, {400, 400}, Scale::integer, {}).picture == Rect{0, 50, 400, 300}));
}

void a_window_opens_at_the_largest_multiple_that_fits(void**) {
    assert_true((window_size_for({320, 240}, {1920, 1080}, {}, {}) == Size{1280, 960}));
    assert_true((window_size_for({320, 200}, {1920, 1080}, {}, Size{4, 3}) == Size{1280, 960}));
    assert_true((window_size_for({4000, 2000}, {1920, 1080}, {}, {}) == Size{1920, 960}));
    assert_true((window_size_for({320, 240}, {800, 600}, {WindowSetting::Kind::multiple, 3, {}}, {}) ==
                 Size{960, 720}));
}

void every_game_pixel_survives_the_way_to_the_window_and_back(void**) {
    test::Random random;
    for (int round = 0; round < 300; ++round) {
        const Size game{random.between(1, 900), random.between(1, 700)};
        const Size window{game.w + random.between(0, 3000), game.h + random.between(0, 2000)};
        const Viewport viewport = place_picture(
            game, window, random.pick(std::array{Scale::fit, Scale::integer, Scale::stretch}), {});
        for (int i = 0; i < std::max(game.w, game.h); ++i) {
            const Point point{i % game.w, i % game.h};
            assert_true(viewport.to_game(viewport.to_window(point)) == point);
        }
        assert_true((viewport.to_game({-5, -5}) == Point{0, 0}));
        assert_true((viewport.to_game({window.w, window.h}) == Point{game.w - 1, game.h - 1}));
    }
}

void damage_covers_each_change_and_nothing_when_there_is_none(void**) {
    test::Random random;
    on_every_simd_target([&] {
        for (int round = 0; round < 60; ++round) {
            test::GameScreen screen({random.between(1, 400), random.between(1, 300)},
                                    pixel::ScreenFormat(random.between(0, 4)), random);
            test::GameScreen copy = screen;
            const int bytes = bytes_per_pixel(screen.format);
            const pixel::View target{copy.bytes.data(), copy.pitch_bytes, copy.size};
            Damage damage(screen.size);
            assert_false(damage.copy_changes(screen.view(), target, Rect::of(screen.size), bytes));
            assert_true(damage.take().empty());

            std::vector<Point> changes(random.between(1, 200));
            for (Point& point : changes) {
                point = {random.between(0, screen.size.w - 1), random.between(0, screen.size.h - 1)};
                const int at = point.y * screen.pitch_bytes + point.x * bytes + random.between(0, bytes - 1);
                screen.bytes[at] = copy.bytes[at] ^ 1;
            }
            for (const Rect area : {test::random_rect(screen.size, random), Rect::of(screen.size)})
                damage.copy_changes(screen.view().part(area, bytes), target, area, bytes);
            assert_true(copy.bytes == screen.bytes);
            const Region region = damage.take();
            for (const Point point : changes)
                assert_true(std::any_of(region.begin(), region.end(),
                                        [&](Rect area) { return area.contains(point); }));
        }
    });
}

void a_picture_on_loan_stays_as_it_is(void**) {
    test::Random random;
    test::GameScreen screen({40, 30}, pixel::ScreenFormat::xrgb8888, random);
    const Rect whole = Rect::of(screen.size);
    Frame frame;
    frame.reset(screen.size, screen.format);
    frame.update(screen.view(), {&whole, 1});
    for (int round = 0; round < 3; ++round) {
        const test::GameScreen before = screen;
        const Frame::Reader loan(frame);
        screen.scribble(whole, random);
        assert_true(frame.update(screen.view(), {&whole, 1}));
        for (int y = 0; y < whole.h; ++y)
            assert_memory_equal(loan.picture.view.row(y), before.view().row(y), whole.w * 4);
    }
}

void a_new_palette_damages_just_the_tiles_that_use_its_new_colours(void**) {
    test::Random random;
    for (int round = 0; round < 50; ++round) {
        test::GameScreen screen({random.between(1, 100), random.between(1, 60)},
                                pixel::ScreenFormat::indexed8, random);
        Frame frame;
        frame.reset(screen.size, screen.format);
        frame.set_palette(screen.palette);
        frame.update(screen.view(), std::array{Rect::of(screen.size)});
        assert_false(Frame::Reader(frame).changed.empty());
        const Image before = screen.colours();
        for (int left = random.pick(std::array{1, 3, 200}); left > 0; --left) {
            screen.palette[random.between(0, 255)] = random.bits() | 0xff000000;
            frame.set_palette(screen.palette);
        }
        const Image after = screen.colours();
        const Frame::Reader reader(frame);
        assert_true(*reader.picture.palette == screen.palette);
        assert_true(reader.changed.empty() == (before.pixels == after.pixels));
        for (int y = 0; y < after.size.h; ++y)
            for (int x = 0; x < after.size.w; ++x)
                assert_true(before.at(x, y) == after.at(x, y) ||
                            std::any_of(reader.changed.begin(), reader.changed.end(),
                                        [&](Rect area) { return area.contains({x, y}); }));
    }
}

void distant_changes_stay_small(void**) {
    Damage damage({640, 480});
    damage.add({3, 3, 2, 2});
    damage.add({600, 400, 20, 20});
    assert_true((damage.take() == Region{{0, 0, 16, 8}, {592, 400, 32, 24}}));
}

void the_scaler_agrees_with_the_model_on_every_simd_target(void**) {
    test::Random random;
    for (int round = 0; round < 150; ++round) {
        const Image source = test::GameScreen({random.between(1, 90), random.between(1, 40)},
                                              pixel::ScreenFormat::xrgb8888, random)
                                 .colours();
        Image padded = source;
        padded.pixels.resize(source.pixels.size() + pixel::Resampler::kOverreadBytes / 4);
        const Size size{random.between(1, 200), random.between(1, 90)};
        const Filter filter = random.pick(std::array{Filter::sharp, Filter::nearest, Filter::linear});
        const Rect part = test::random_rect(size, random);

        std::optional<Image> first;
        on_every_simd_target([&] {
            Image scaled(size);
            pixel::Resampler resampler(source.size, size, passes::sampling_for(filter));
            for (const Rect area : {Rect::of(size), part}) {
                resampler.start(padded.view(), area);
                resampler.write(scaled.view().part(area, 4));
            }
            if (!first) first = scaled;
            assert_true(scaled.pixels == first->pixels);
        });
        // Weights have 8 bits, and the error grows with their number.
        const bool shrinks = size.w < source.size.w || size.h < source.size.h;
        assert_in_range(test::difference(*first, test::modelled(source, size, Rect::of(size), filter)), 0,
                        shrinks ? 4 : 2);
    }
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_is_fitted_and_centred),
        cmocka_unit_test(integer_scale_uses_whole_factors_if_any_fit),
        cmocka_unit_test(a_window_opens_at_the_largest_multiple_that_fits),
        cmocka_unit_test(every_game_pixel_survives_the_way_to_the_window_and_back),
        cmocka_unit_test(damage_covers_each_change_and_nothing_when_there_is_none),
        cmocka_unit_test(a_picture_on_loan_stays_as_it_is),
        cmocka_unit_test(a_new_palette_damages_just_the_tiles_that_use_its_new_colours),
        cmocka_unit_test(distant_changes_stay_small),
        cmocka_unit_test(the_scaler_agrees_with_the_model_on_every_simd_target),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
