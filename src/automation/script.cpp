#include "automation/script.h"

#include <algorithm>
#include <utility>

#include "automation/hands.h"
#include "automation/keys.h"
#include "automation/line_reader.h"
#include "support/file.h"
#include "support/text.h"
#include "support/words.h"

namespace hybrid::script {
namespace {

constexpr std::size_t kMostSteps = 1'000'000;
constexpr int kDayMs = 86'400'000;

// Of a 16-bit sample: 60 dB below the loudest.
constexpr int kSilentLevel = 32;

// Turns one line after another into steps.
class Parser : LineReader {
public:
    explicit Parser(std::string path) : path_(std::move(path)) {}

    void read(std::string_view line, int number);

    std::vector<Step> take_steps() {
        if (steps_.empty() && !ended_) throw Error(path_ + " has no commands");
        return std::move(steps_);
    }

private:
    template <typename Action>
    void add(Action action) {
        if (steps_.size() == kMostSteps) throw Error("the script has more than a million steps");
        Step& step = steps_.emplace_back();
        step.line = line_;
        step.action.emplace<Action>(std::move(action));
    }

    void add(const std::vector<SDL_Event>& events) {
        for (const SDL_Event& event : events) add(event);
    }

    int take_button() {
        for (std::size_t i = 0; i < kButtonNames.size(); ++i)
            if (accept(kButtonNames[i])) return SDL_BUTTON_LEFT + static_cast<int>(i);
        if (!rest_.empty() && !next_is("tolerance") && !next_is("pixels"))
            refuse("left, middle, right, x1 or x2", rest_);
        return SDL_BUTTON_LEFT;
    }

    static SDL_Keysym key_for(std::string_view name) {
        if (const auto key = key_named(unquoted(trimmed(name)))) return *key;
        refuse("a key such as a, 1, f1, space, enter, esc, up, shift or keypad5", name);
    }

    std::string take_file(std::string_view ending) {
        const std::string_view name = unquoted(take_word(rest_));
        if (!lower_case(name).ends_with(ending))
            refuse("a name ending in " + std::string(ending) + " (quote one with spaces)", name);
        return path_beside(path_, std::string(name));
    }

    std::optional<Part> take_part() {
        if (!accept("at")) return {};
        const int x = take_number("an x", 0, kFarthest);
        Part part{{x, take_number("a y", 0, kFarthest)}, {}};
        if (!accept("size")) return part;
        const int width = take_number("a width", 1, kFarthest);
        part.size = {width, take_number("a height", 1, kFarthest)};
        return part;
    }

    void take_tolerances(Expect& expect) {
        for (;;) {
            if (accept("tolerance"))
                expect.tolerance = take_number("a tolerance", 0, 255);
            else if (accept("pixels"))
                expect.spare_pixels = take_number("a number of pixels", 0, 1 << 26);
            else
                return;
        }
    }

    void wait() {
        if (accept("exit")) {
            ended_ = true;
            return add(WaitExit{});
        }
        const std::string given = lower_case(std::exchange(rest_, {}));
        const std::size_t digits = std::min(given.find_first_not_of("0123456789"), given.size());
        const std::string_view unit = trimmed(std::string_view(given).substr(digits));
        const auto count = number_in(given.substr(0, digits), 0, unit == "s" ? kDayMs / 1000 : kDayMs);
        if (count && (unit.empty() || unit == "ms")) return add(WaitTime{*count});
        if (count && unit == "s") return add(WaitTime{*count * 1000});
        if (count && (unit == "frames" || unit == "frame")) return add(WaitFrames{*count});
        refuse("a wait of up to a day, such as 500, 500ms, 2s, 10 frames or exit", given);
    }

    void strike(const std::vector<SDL_Keysym>& chord, const std::optional<std::string>& text = {}) {
        for (const SDL_Keysym& key : chord)
            add(hands_.press(key, &key == &chord.back() ? text : std::nullopt));
        add(kStroke);
        for (auto key = chord.rbegin(); key != chord.rend(); ++key) add(hands_.release(*key));
        add(kStroke);
    }

    void key() {
        std::vector<SDL_Keysym> chord;
        for (std::size_t plus = 0; (plus = rest_.find('+', 1)) < rest_.size() - 1;
             rest_.remove_prefix(plus + 1))
            chord.push_back(key_for(rest_.substr(0, plus)));
        chord.push_back(key_for(std::exchange(rest_, {})));
        strike(chord);
    }

    void key_down() {
        const std::size_t quote = std::min(rest_.find('"', 1), rest_.size());
        const SDL_Keysym key = key_for(rest_.substr(0, quote));
        const std::string_view text = std::exchange(rest_, {}).substr(quote);
        add(hands_.press(key, text.empty() ? std::nullopt : std::optional<std::string>(unquoted(text))));
    }

    void key_up() { add(hands_.release(key_for(std::exchange(rest_, {})))); }

    void type() {
        std::string_view text = unquoted(std::exchange(rest_, {}));
        if (text.empty()) refuse("some text", text);
        while (!text.empty()) {
            std::size_t length = 1;
            while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
            const std::string character(text.substr(0, length));
            text.remove_prefix(length);
            const SDL_Keysym key = key_typing(character);
            strike(key.mod ? std::vector{key_for("shift"), key} : std::vector{key}, character);
        }
    }

    void text() {
        const std::string_view typed = unquoted(std::exchange(rest_, {}));
        if (typed.empty() || typed.size() >= SDL_TEXTINPUTEVENT_TEXT_SIZE)
            refuse("up to 31 bytes of text", typed);
        add(Hands::enter_text(std::string(typed)));
    }

    // Reads a place, and with `button` a button too, and adds the step that takes the pointer there.
    void aim(int* button) {
        std::optional<Expect> sought;
        if (next_ends_with(".png")) {
            sought = {.path = take_file(".png"), .part = {}, .patient = true, .anywhere = true, .aims = true};
            take_tolerances(*sought);
        } else if (next_ends_with("%")) {
            const int x = take_percent();
            add(MoveInPercent{{x, take_percent()}});
        } else {
            const Point to = take_point();
            add(hands_.move(to, !button && accept("by") ? std::optional(take_point()) : std::nullopt));
        }
        if (button) *button = take_button();
        if (!sought) return;
        take_tolerances(*sought);
        add(std::move(*sought));
    }

    void move() { aim(nullptr); }

    void click() {
        int button = 0;
        aim(&button);
        for (const bool down : {true, false}) {
            add(kStroke);
            add(hands_.set_button(button, down));
        }
        add(kStroke);
    }

    void mouse_down() { add(hands_.set_button(take_button(), true)); }
    void mouse_up() { add(hands_.set_button(take_button(), false)); }

    void wheel() {
        if (accept("up")) return add(Hands::turn_wheel({0, 1}));
        if (accept("down")) return add(Hands::turn_wheel({0, -1}));
        refuse("up or down", rest_);
    }

    void close() { add(SDL_Event{SDL_QUIT}); }
    void listen() { add(Listen{}); }

    void save() {
        if (next_ends_with(".wav")) return add(SaveSound{take_file(".wav")});
        std::string path = take_file(".png");
        add(Save{std::move(path), take_part()});
    }

    void compare(bool patient) {
        Expect expect{.path = take_file(".png"), .part = {}, .patient = patient};
        take_tolerances(expect);
        expect.part = take_part();
        expect.anywhere = !expect.part && accept("anywhere");
        take_tolerances(expect);
        if (!rest_.empty()) refuse("at X Y, anywhere, tolerance N or pixels N", rest_);
        add(std::move(expect));
    }

    void expect_sound(ExpectSound expect) {
        if (accept("tolerance")) expect.tolerance = take_number("a tolerance", 0, UINT16_MAX);
        add(std::move(expect));
    }

    void expect() {
        using Kind = ExpectSound::Kind;
        if (accept("sound")) return expect_sound({Kind::sound, "", kSilentLevel});
        if (accept("silence")) return expect_sound({Kind::silence, "", kSilentLevel});
        if (next_ends_with(".wav")) return expect_sound({Kind::match, take_file(".wav"), 0});
        compare(false);
    }

    void await() { compare(true); }
    void quit() { ended_ = true; }

    std::string path_;
    std::vector<Step> steps_;
    Hands hands_;
    bool ended_ = false;
    int line_ = 0;
};

void Parser::read(std::string_view line, int number) {
    static constexpr auto kCommands = std::to_array<std::pair<const char*, void (Parser::*)()>>({
        {"wait", &Parser::wait},
        {"key", &Parser::key},
        {"keydown", &Parser::key_down},
        {"keyup", &Parser::key_up},
        {"type", &Parser::type},
        {"text", &Parser::text},
        {"move", &Parser::move},
        {"click", &Parser::click},
        {"mousedown", &Parser::mouse_down},
        {"mouseup", &Parser::mouse_up},
        {"wheel", &Parser::wheel},
        {"close", &Parser::close},
        {"save", &Parser::save},
        {"expect", &Parser::expect},
        {"await", &Parser::await},
        {"listen", &Parser::listen},
        {"quit", &Parser::quit},
    });
    line_ = number;
    rest_ = without_comment(line);
    if (rest_.empty()) return;
    if (ended_) throw Error("this would never run, since the script has ended above");
    std::string names;
    for (const auto& [name, command] : kCommands) {
        names += format(" %s", name);
        if (!accept(name)) continue;
        (this->*command)();
        if (!rest_.empty()) refuse("the end of the line", rest_);
        return;
    }
    refuse("one of" + names, take_word(rest_));
}

}  // namespace

std::vector<Step> parse(std::string_view text, const std::string& path) {
    Parser parser(path);
    int number = 0;
    for (const std::string& line : lines_of(text, path)) {
        try {
            parser.read(line, ++number);
        } catch (const Error& error) {
            throw Error(format("%s:%d: %s", path.c_str(), number, error.what()));
        }
    }
    return parser.take_steps();
}

}  // namespace hybrid::script
