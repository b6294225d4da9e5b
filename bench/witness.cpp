#include "witness.h"

#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "x_framebuffer.h"

namespace bench {
namespace {

// RGB565 loses up to 7 levels of a channel.
constexpr int kChannelSlack = 10;
constexpr int kStarkChange = 64;

int distance(std::uint32_t first, std::uint32_t second) {
    const auto at = [&](int shift) {
        return std::abs(int(first >> shift & 0xff) - int(second >> shift & 0xff));
    };
    return std::max({at(0), at(8), at(16)});
}

class ScreenWitness final : public Witness {
public:
    ScreenWitness(const char* framebuffer, bool knows_colours)
        : display_(framebuffer), knows_colours_(knows_colours) {}

    bool has_started(const Scene& scene) override {
        return std::all_of(scene.changes().begin(), scene.changes().end(), [&](const Scene::Spot& spot) {
            const std::uint32_t shown = at(place_of(spot, scene));
            if (knows_colours_) return distance(shown, spot.colour) <= kChannelSlack;
            return shown != 0 || distance(spot.colour, 0) < kStarkChange;
        });
    }

    void expect(const Scene& scene) override {
        awaited_.clear();
        for (const Scene::Spot& spot : scene.changes()) {
            const Point place = place_of(spot, scene);
            if (knows_colours_ || distance(spot.colour, spot.earlier_colour) >= kStarkChange)
                awaited_.push_back({place, knows_colours_ ? spot.colour : at(place)});
        }
    }

    bool has_seen() override {
        while (!awaited_.empty()) {
            const auto [place, colour] = awaited_.back();
            if (knows_colours_ ? distance(at(place), colour) > kChannelSlack : at(place) == colour)
                return false;
            awaited_.pop_back();
        }
        return true;
    }

private:
    [[nodiscard]] std::uint32_t at(Point place) const { return display_.at(place.x, place.y); }

    [[nodiscard]] Point place_of(const Scene::Spot& spot, const Scene& scene) const {
        const Size display = display_.size();
        const Size game = scene.size();
        const double factor = std::min(double(display.w) / game.w, double(display.h) / game.h);
        return {int((display.w + (2 * spot.position.x - game.w) * factor) / 2),
                int((display.h + (2 * spot.position.y - game.h) * factor) / 2)};
    }

    XFramebuffer display_;
    bool knows_colours_;
    std::vector<std::pair<Point, std::uint32_t>> awaited_;  // The colour to come, or else the one to go.
};

class SwapWitness final : public Witness {
public:
    // The window has had time to settle.
    bool has_started(const Scene& /*scene*/) override { return swaps() > 0 && ++looks_ > 10; }
    void expect(const Scene& /*scene*/) override { before_ = swaps(); }
    bool has_seen() override { return swaps() > before_; }

private:
    unsigned swaps() {
        if (!count_) {
            const char* counter = std::getenv("SDL_OPENGL_LIBRARY");
            void* library = counter ? dlopen(counter, RTLD_NOW | RTLD_NOLOAD) : nullptr;
            if (!library) throw std::runtime_error("SDL2 has not loaded the swap counter");
            count_ = reinterpret_cast<decltype(count_)>(dlsym(library, "counted_swaps"));
        }
        return count_();
    }

    unsigned (*count_)() = nullptr;
    unsigned before_ = 0;
    int looks_ = 0;
};

}  // namespace

std::unique_ptr<Witness> Witness::create(const std::string& kind, const char* framebuffer) {
    if (kind == "swaps") return std::make_unique<SwapWitness>();
    if (kind != "colours" && kind != "change") throw std::runtime_error("There is no witness " + kind);
    return std::make_unique<ScreenWitness>(framebuffer, kind == "colours");
}

}  // namespace bench
