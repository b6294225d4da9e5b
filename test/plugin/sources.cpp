// Programs that draw with a renderer or with GL, as sources of the one pipeline.
#include <SDL2/SDL_opengl.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <set>
#include <thread>
#include <vector>

#include "plugin/rig.h"

namespace {

using namespace test;

#define GL(name) reinterpret_cast<decltype(&(name))>(SDL_GL_GetProcAddress(#name))

constexpr std::array kRenderers{"opengl", "opengles2", "software"};
constexpr Size kZoomed{kGame.w * kZoom, kGame.h * kZoom};
constexpr std::uint32_t kBlack = 0xff000000;

SDL_Renderer* open_renderer(SDL_Window* window, const char* name) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, name);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, 0);
    if (!renderer) fail_msg("%s: %s", name, SDL_GetError());
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    assert_string_equal(info.name, name);
    return renderer;
}

void close_renderer(SDL_Renderer* renderer) {
    SDL_Window* window = SDL_RenderGetWindow(renderer);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
}

void set_colour(SDL_Renderer* renderer, std::uint32_t colour) {
    SDL_SetRenderDrawColor(renderer, colour >> 16, colour >> 8, colour, 255);
}

void a_renderers_picture_is_scaled_with_its_bars(void**) {
    for (const char* name : kRenderers) {
        SDL_Window* window = open_window();
        SDL_Renderer* renderer = open_renderer(window, name);
        assert_ptr_equal(SDL_GetRenderer(window), renderer);
        Size output;
        SDL_GetRendererOutputSize(renderer, &output.w, &output.h);
        assert_true(output == kGame && size_of(window) == kGame);
        assert_true(comes_to_have_real_size(window, kZoomed));

        SDL_RenderSetLogicalSize(renderer, 120, 120);
        set_colour(renderer, kBlue);
        SDL_RenderClear(renderer);
        set_colour(renderer, kGreen);
        const SDL_Rect corner{0, 0, 10, 10};
        SDL_RenderFillRect(renderer, &corner);
        SDL_RenderPresent(renderer);
        assert_true(comes_to_show(window, {80, 0}, kGreen) && comes_to_show(window, {119, 39}, kGreen));
        assert_true(comes_to_show(window, {79, 0}, kBlue) && comes_to_show(window, {120, 40}, kBlue));

        const Rect area = area_of(window);
        desktop().move_pointer({area.x + 80 + 4 * 30 + 1, area.y + 4 * 50 + 1});
        poll_for([](const SDL_Event& event) {
            return event.type == SDL_MOUSEMOTION && event.motion.x == 30 && event.motion.y == 50;
        });
        Point in_window;
        SDL_GetMouseState(&in_window.x, &in_window.y);
        assert_true((in_window == Point{100, 100}));
        desktop().move_pointer({0, 0});
        close_renderer(renderer);
    }
}

void the_first_motion_heeds_a_logical_size(void**) {
    desktop().move_pointer({kDesktop.w / 2 + 40, kDesktop.h / 2 + 20});
    SDL_Window* window = open_window();
    SDL_Renderer* renderer = open_renderer(window, "software");
    SDL_RenderSetLogicalSize(renderer, kGame.w / 2, kGame.h / 2);
    const int x = poll_for(SDL_MOUSEMOTION).motion.x;
    assert_int_equal(x, (kDesktop.w / 2 + 40 - area_of(window).x) / kZoom / 2);
    close_renderer(renderer);
}

void a_renderer_follows_its_windows_size_and_its_hidden_window_is_unseen(void**) {
    std::set<Uint32> own_ids;
    for (const char* name : kRenderers) {
        SDL_Window* window = open_window();
        own_ids.insert(SDL_GetWindowID(window));
        SDL_Renderer* renderer = open_renderer(window, name);
        SDL_SetWindowSize(window, 400, 300);
        assert_true(comes_to_have_real_size(window, {800, 600}));
        set_colour(renderer, kRed);
        SDL_RenderFillRect(renderer, nullptr);
        SDL_RenderPresent(renderer);
        assert_true(comes_to_show(window, {799, 0}, kRed) && comes_to_show(window, {0, 599}, kRed));
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.type == SDL_WINDOWEVENT) assert_true(own_ids.contains(event.window.windowID));
        close_renderer(renderer);
    }
}

void two_renderers_keep_their_own_pictures(void**) {
    SDL_Window* left = SDL_CreateWindow("left", 0, 40, 100, 100, 0);
    SDL_Window* right = SDL_CreateWindow("right", 400, 40, 100, 100, 0);
    const std::array renderers{open_renderer(left, "opengl"), open_renderer(right, "opengl")};
    for (const auto& colours : {std::array{kRed, kGreen}, std::array{kBlue, kRed}}) {
        for (const int i : {0, 1}) {
            set_colour(renderers[i], colours[i]);
            SDL_RenderFillRect(renderers[i], nullptr);
        }
        for (SDL_Renderer* renderer : renderers) SDL_RenderPresent(renderer);
        assert_true(comes_to_show(left, {199, 199}, colours[0]) && comes_to_show(right, {0, 0}, colours[1]));
    }
    for (SDL_Renderer* renderer : renderers) close_renderer(renderer);
}

// The texture is larger than the window that the program believes it has, so only its own pixels can give
// this.
void a_streaming_texture_is_the_frame_even_by_way_of_a_target(void**) {
    for (const bool by_target : {false, true}) {
        SDL_Window* window = open_window();
        SDL_Renderer* renderer = open_renderer(window, "opengl");
        const auto create = [&](int access, int times) {
            return SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, access, kZoomed.w * times,
                                     kZoomed.h * times);
        };
        SDL_Texture* frame = create(SDL_TEXTUREACCESS_STREAMING, 1);
        SDL_Texture* enlarged = create(SDL_TEXTUREACCESS_TARGET, 2);
        for (const std::uint32_t colour : {kRed, kGreen}) {
            std::vector<std::uint32_t> pixels(kZoomed.area(), kBlue);
            pixels[kZoomed.w + 1] = colour;
            SDL_UpdateTexture(frame, nullptr, pixels.data(), kZoomed.w * 4);
            SDL_RenderClear(renderer);
            if (by_target) {
                SDL_SetRenderTarget(renderer, enlarged);
                SDL_RenderCopy(renderer, frame, nullptr, nullptr);
                SDL_SetRenderTarget(renderer, nullptr);
            }
            SDL_RenderCopy(renderer, by_target ? enlarged : frame, nullptr, nullptr);
            SDL_RenderPresent(renderer);
            assert_true(comes_to_show(window, {1, 1}, colour) && comes_to_show(window, {0, 0}, kBlue));
        }
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
        assert_true(comes_to_show(window, {1, 1}, kBlack));
        close_renderer(renderer);
    }
}

// One renderer's share of a random sequence of calls.
struct Scene {
    static constexpr Size kTexture{8, 6};

    explicit Scene(SDL_Renderer* with) : renderer(with) {
        for (const int access :
             {SDL_TEXTUREACCESS_STREAMING, SDL_TEXTUREACCESS_STREAMING, SDL_TEXTUREACCESS_TARGET}) {
            const int times = access == SDL_TEXTUREACCESS_TARGET ? 2 : 1;
            textures.push_back(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888, access,
                                                 kTexture.w * times, kTexture.h * times));
        }
        SDL_RenderClear(renderer);
    }

    void call(int what, std::uint32_t bits) const {
        SDL_Texture* const stream = textures[bits % 2];
        const SDL_Rect part{int(bits % 4), int(bits % 3), 4, 3};
        const SDL_Rect box{int(bits % 3) * 80, 0, 160, 120};
        std::vector<std::uint32_t> pixels(kTexture.area());
        for (std::uint32_t& pixel : pixels) pixel = bits = bits * 69069 + 1;
        const bool on_window = !SDL_GetRenderTarget(renderer);
        switch (what) {
            case 0:
                SDL_UpdateTexture(stream, bits & 64 ? &part : nullptr, pixels.data(), kTexture.w * 4);
                break;
            case 1: SDL_RenderClear(renderer); break;
            case 2: set_colour(renderer, bits & 192 ? kBlack : bits); break;
            case 3: SDL_SetRenderTarget(renderer, on_window ? textures[2] : nullptr); break;
            case 4: SDL_RenderCopy(renderer, stream, nullptr, nullptr); break;
            case 5: SDL_RenderCopy(renderer, on_window ? textures[2] : stream, nullptr, nullptr); break;
            case 6: SDL_RenderCopy(renderer, stream, nullptr, on_window ? &box : nullptr); break;
            case 7: SDL_RenderFillRect(renderer, &part); break;
            default: SDL_SetTextureColorMod(stream, bits & 192 ? 255 : 0, 255, 255); break;
        }
    }

    [[nodiscard]] std::vector<std::uint32_t> read() const {
        SDL_SetRenderTarget(renderer, nullptr);
        std::vector<std::uint32_t> pixels(kGame.area());
        SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_ARGB8888, pixels.data(), kGame.w * 4);
        for (std::uint32_t& pixel : pixels) pixel |= kBlack;
        return pixels;
    }

    SDL_Renderer* renderer;
    std::vector<SDL_Texture*> textures;
};

// A renderer on a surface is SDL2's alone, and is the judge.
void deferred_drawing_gives_the_pixels_that_sdl2_would(void**) {
    Random random;
    SDL_Window* window = open_window();
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormat(0, kGame.w, kGame.h, 32, SDL_PIXELFORMAT_XRGB8888);
    const Scene ours(open_renderer(window, "software"));
    const Scene judge(SDL_CreateSoftwareRenderer(surface));
    for (int round = 0; round < 400; ++round) {
        for (int calls = random.between(1, 12); calls > 0; --calls) {
            const int what = random.between(0, 8);
            const std::uint32_t bits = random.bits();
            for (const Scene* scene : {&ours, &judge}) scene->call(what, bits);
        }
        const bool shown = round % 10 == 0;
        if (shown) SDL_RenderPresent(ours.renderer);
        const std::vector wanted = judge.read();
        if (ours.read() != wanted) fail_msg("round %d", round);
        // The middle of one of the target texture's pixels.
        const Point probe{random.between(0, 15) * 20 + 10, random.between(0, 11) * 20 + 10};
        if (shown)
            assert_true(comes_to_show(window, {probe.x * kZoom, probe.y * kZoom},
                                      wanted[probe.y * kGame.w + probe.x]));
    }
    SDL_DestroyRenderer(judge.renderer);
    SDL_FreeSurface(surface);
    close_renderer(ours.renderer);
}

void with_no_setting_a_renderer_is_sdl2s_own(void**) {
    unsetenv("SDL_HYBRID_WINDOW");
    SDL_Window* window = open_painted_window();
    SDL_Renderer* renderer = open_renderer(window, "opengl");
    assert_true(comes_to_have_real_size(window, kGame));
    set_colour(renderer, kGreen);
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    assert_true(comes_to_show(window, {kGame.w - 1, kGame.h - 1}, kGreen));
    close_renderer(renderer);
}

void gl_of_any_profile_is_scaled(void**) {
    SDL_Init(SDL_INIT_VIDEO);
    for (const auto& [profile, major] :
         {std::pair{0, 2}, {SDL_GL_CONTEXT_PROFILE_CORE, 3}, {SDL_GL_CONTEXT_PROFILE_ES, 2}}) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, major == 3 ? 2 : 0);
        SDL_Window* window = open_window(SDL_WINDOW_OPENGL);
        SDL_GLContext context = SDL_GL_CreateContext(window);
        assert_non_null(context);
        assert_true(comes_to_have_real_size(window, kZoomed));
        Size drawable;
        SDL_GL_GetDrawableSize(window, &drawable.w, &drawable.h);
        assert_true(drawable == kGame);

        GL(glClearColor)(0, 0, 1, 1);
        GL(glClear)(GL_COLOR_BUFFER_BIT);
        GL(glEnable)(GL_SCISSOR_TEST);
        GL(glScissor)(kGame.w - 10, kGame.h - 10, 10, 10);
        GL(glClearColor)(1, 0, 0, 1);
        GL(glClear)(GL_COLOR_BUFFER_BIT);
        SDL_GL_SwapWindow(window);
        assert_true(comes_to_show(window, {620, 19}, kRed) && comes_to_show(window, {619, 20}, kBlue));
        assert_ptr_equal(SDL_GL_GetCurrentContext(), context);
        assert_ptr_equal(SDL_GL_GetCurrentWindow(), window);
        int profile_now = -1;
        SDL_GL_GetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, &profile_now);
        assert_int_equal(profile_now, profile);
        assert_int_equal(GL(glGetError)(), GL_NO_ERROR);
        SDL_GL_DeleteContext(context);
        SDL_DestroyWindow(window);
    }
}

// A blue window with a red top left corner, drawn with a renderer or with GL.
class Card {
public:
    explicit Card(bool with_gl, Uint32 flags = 0)
        : window(open_window(flags | (with_gl ? SDL_WINDOW_OPENGL : 0))) {
        if (with_gl)
            context_ = SDL_GL_CreateContext(window);
        else
            renderer_ = open_renderer(window, "opengl");
    }
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;
    ~Card() {
        if (renderer_) SDL_DestroyRenderer(renderer_);
        if (context_) SDL_GL_DeleteContext(context_);
        SDL_DestroyWindow(window);
    }

    void draw() const {
        const Size size = size_of(window);
        fill({0, 0, size.w, size.h}, kBlue);
        fill({0, 0, 10, 10}, kRed);
        renderer_ ? SDL_RenderPresent(renderer_) : SDL_GL_SwapWindow(window);
    }

    SDL_Window* const window;

private:
    void fill(SDL_Rect area, std::uint32_t colour) const {
        if (renderer_) {
            set_colour(renderer_, colour);
            SDL_RenderFillRect(renderer_, &area);
            return;
        }
        GL(glEnable)(GL_SCISSOR_TEST);
        GL(glScissor)(area.x, size_of(window).h - area.y - area.h, area.w, area.h);
        GL(glClearColor)(colour == kRed, 0, colour == kBlue, 1);
        GL(glClear)(GL_COLOR_BUFFER_BIT);
    }

    SDL_Renderer* renderer_ = nullptr;
    SDL_GLContext context_ = nullptr;
};

void press(std::initializer_list<const char*> keys) {
    for (const bool down : {true, false})
        for (const char* key : keys) desktop().set_key(key, down);
}

void a_resizable_gl_window_is_multiplied_once(void**) {
    const Card card(true, SDL_WINDOW_RESIZABLE);
    assert_true(comes_to_have_real_size(card.window, kZoomed));
    card.draw();
    assert_true(comes_to_show(card.window, {19, 19}, kRed) && comes_to_show(card.window, {20, 20}, kBlue));
    assert_true(size_of(card.window) == kGame && area_of(card.window).size() == kZoomed);
}

// It does not pump, since that would show the front buffer of an idle program.
void each_swap_shows_a_framebuffer_with_alpha(void**) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 8);
    SDL_Window* window = open_window(SDL_WINDOW_OPENGL);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    assert_true(comes_to_have_real_size(window, kZoomed));
    const Rect area = area_of(window);
    for (const std::uint32_t colour : {kRed, kGreen, kBlue}) {
        GL(glClearColor)(colour == kRed, colour == kGreen, colour == kBlue, 1);
        GL(glClear)(GL_COLOR_BUFFER_BIT);
        SDL_GL_SwapWindow(window);
        assert_true(
            eventually([&] { return (desktop().pixel_at({area.x + 9, area.y + 9}) | kBlack) == colour; }));
    }
    SDL_GL_DeleteContext(context);
}

void a_front_buffer_with_alpha_can_be_drawn_in(void**) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 8);
    SDL_Window* window = open_window(SDL_WINDOW_OPENGL);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    GL(glDrawBuffer)(GL_FRONT);
    GL(glClearColor)(0, 1, 0, 1);
    GL(glClear)(GL_COLOR_BUFFER_BIT);
    GL(glFlush)();
    assert_true(comes_to_show(window, {620, 9}, kGreen));
    SDL_GL_DeleteContext(context);
}

void gl_has_a_back_buffer_with_no_display(void**) {
    setenv("SDL_HYBRID_BACKEND", "offscreen", 1);
    SDL_GLContext context = SDL_GL_CreateContext(open_window(SDL_WINDOW_OPENGL));
    int double_buffered = 0;
    assert_int_equal(SDL_GL_GetAttribute(SDL_GL_DOUBLEBUFFER, &double_buffered), 0);
    assert_int_equal(double_buffered, 1);
    SDL_GL_DeleteContext(context);
}

void a_gl_window_that_fills_the_desktop_is_not_multiplied(void**) {
    const Card card(true, SDL_WINDOW_FULLSCREEN_DESKTOP);
    assert_true(pumping_until([&] { return area_of(card.window).size() == size_of(card.window); }));
    assert_in_range(size_of(card.window).w, kGame.w, kDesktop.w);
}

void picture_and_pointer_are_rotated(void**) {
    setenv("SDL_HYBRID_ROTATE", "90", 1);
    for (const bool with_gl : {false, true}) {
        const Card card(with_gl);
        assert_true(comes_to_have_real_size(card.window, {kZoomed.h, kZoomed.w}));
        assert_true(size_of(card.window) == kGame);
        card.draw();
        assert_true(comes_to_show(card.window, {460, 19}, kRed) &&
                    comes_to_show(card.window, {459, 20}, kBlue));
        const Rect area = area_of(card.window);
        desktop().move_pointer({area.right() - 1 - 50 * kZoom, area.y + 30 * kZoom});
        poll_for([](const SDL_Event& event) {
            return event.type == SDL_MOUSEMOTION && event.motion.x == 30 && event.motion.y == 50;
        });
        desktop().move_pointer({0, 0});
    }
}

void the_menu_shows_over_the_program_and_silences_it(void**) {
    for (const bool with_gl : {false, true}) {
        const Card card(with_gl);
        assert_true(comes_to_have_real_size(card.window, kZoomed));
        card.draw();
        const Point middle{kZoomed.w / 2, kZoomed.h / 2};
        assert_true(comes_to_show(card.window, middle, kBlue));
        assert_true(pumping_until([&] { return SDL_GetKeyboardFocus() == card.window; }));

        std::atomic<int> buffers = 0;
        SDL_AudioSpec spec{};
        spec.freq = 44100;
        spec.format = AUDIO_S16;
        spec.channels = 1;
        spec.samples = 256;
        spec.callback = [](void* count, Uint8*, int) { ++*static_cast<std::atomic<int>*>(count); };
        spec.userdata = &buffers;
        assert_int_equal(SDL_InitSubSystem(SDL_INIT_AUDIO), 0);
        const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &spec, nullptr, 0);
        SDL_PauseAudioDevice(device, 0);
        const auto plays = [&] {
            return eventually([&, before = buffers.load()] { return buffers > before; });
        };
        assert_true(plays());

        // The menu holds the main thread.
        const Rect area = area_of(card.window);
        bool shown = false, silent = false, seems_to_play = false;
        std::atomic<bool> done = false;
        std::thread player([&] {
            press({"Control_L", "Alt_L", "s"});
            shown = eventually(
                [&] { return desktop().pixel_at({area.x + middle.x, area.y + middle.y}) != kBlue; });
            silent = eventually([&] {
                const int before = buffers;
                std::this_thread::sleep_for(std::chrono::milliseconds(150));
                return buffers == before;
            });
            seems_to_play = SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING;
            press({"Escape"});
            done = true;
        });
        pumping_until([&] { return done.load(); });
        player.join();
        assert_true(shown && silent && seems_to_play);
        assert_true(comes_to_show(card.window, middle, kBlue));
        assert_true(plays());
        SDL_CloseAudioDevice(device);
    }
}

void closing_a_renderers_window_quits(void**) {
    SDL_Window* window = open_window();
    SDL_Renderer* renderer = open_renderer(window, "software");
    assert_true(comes_to_have_real_size(window, kZoomed));
    poll_for([](const SDL_Event&) { return SDL_GetKeyboardFocus() != nullptr; });
    press({"Alt_L", "F4"});
    poll_for(SDL_QUIT);
    close_renderer(renderer);
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        PLUGIN_TEST(a_renderers_picture_is_scaled_with_its_bars),
        PLUGIN_TEST(the_first_motion_heeds_a_logical_size),
        PLUGIN_TEST(a_renderer_follows_its_windows_size_and_its_hidden_window_is_unseen),
        PLUGIN_TEST(two_renderers_keep_their_own_pictures),
        PLUGIN_TEST(a_streaming_texture_is_the_frame_even_by_way_of_a_target),
        PLUGIN_TEST(deferred_drawing_gives_the_pixels_that_sdl2_would),
        PLUGIN_TEST(with_no_setting_a_renderer_is_sdl2s_own),
        PLUGIN_TEST(gl_of_any_profile_is_scaled),
        PLUGIN_TEST(a_front_buffer_with_alpha_can_be_drawn_in),
        PLUGIN_TEST(gl_has_a_back_buffer_with_no_display),
        PLUGIN_TEST(each_swap_shows_a_framebuffer_with_alpha),
        PLUGIN_TEST(a_resizable_gl_window_is_multiplied_once),
        PLUGIN_TEST(a_gl_window_that_fills_the_desktop_is_not_multiplied),
        PLUGIN_TEST(picture_and_pointer_are_rotated),
        PLUGIN_TEST(the_menu_shows_over_the_program_and_silences_it),
        PLUGIN_TEST(closing_a_renderers_window_quits),
    };
    return run_under_plugin(tests, {"hybrid-soft", "hybrid"}, Desktop::Manager::openbox);
}
