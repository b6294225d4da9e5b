#include "overlay/typeface.h"

#include <bit>
#include <cmath>

// Static, so that a game's own copy of stb_truetype cannot clash with ours.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

// The font's file, as read-only data that stays on the disk until a glyph is drawn.
asm(".pushsection .rodata\n"
    ".globl hybrid_menu_font\n"
    ".hidden hybrid_menu_font\n"
    "hybrid_menu_font: .incbin \"" MENU_FONT
    "\"\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const unsigned char hybrid_menu_font[];

namespace hybrid::overlay {
namespace {

constexpr std::string_view kEllipsis = "\u2026";
constexpr double kCapitalHeightEm = 0.7;

const stbtt_fontinfo* font() {
    static const stbtt_fontinfo info = [] {
        stbtt_fontinfo parsed{};
        stbtt_InitFont(&parsed, hybrid_menu_font, 0);
        return parsed;
    }();
    return &info;
}

bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

// A file's name may be any bytes. Those that are not UTF-8 give some character, or one that the font lacks.
int take_character(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text.front());
    const int length = std::countl_one(first);
    int character = first & (0x7f >> length);
    text.remove_prefix(1);
    for (int i = 1; i < std::min(length, 4) && !text.empty() && continues_character(text.front()); ++i) {
        character = character << 6 | (text.front() & 0x3f);
        text.remove_prefix(1);
    }
    return character;
}

}  // namespace

Typeface::Typeface(double em) : em_(em), scale_(stbtt_ScaleForMappingEmToPixels(font(), float(em))) {}

template <typename Visit>
double Typeface::walk(std::string_view text, Visit visit) const {
    double pen = 0;
    while (!text.empty()) {
        const int glyph = stbtt_FindGlyphIndex(font(), take_character(text));
        visit(glyph, pen);
        int advance = 0;
        stbtt_GetGlyphHMetrics(font(), glyph, &advance, nullptr);
        pen += advance * scale_;
    }
    return pen;
}

int Typeface::width_of(std::string_view text) const {
    return int(std::ceil(walk(text, [](int, double) {})));
}

std::string Typeface::fitted(std::string_view text, int width) const {
    if (width_of(text) <= width) return std::string(text);
    double room = width - width_of(kEllipsis);
    std::size_t kept = 0;
    for (std::string_view rest = text; !rest.empty(); kept = text.size() - rest.size()) {
        take_character(rest);
        room -= walk(text.substr(kept, text.size() - rest.size() - kept), [](int, double) {});
        if (room < 0) break;
    }
    return std::string(text.substr(0, kept)).append(kEllipsis);
}

std::vector<std::string> Typeface::wrapped(std::string_view text, int width, int most_lines) const {
    std::vector<std::string> lines;
    while (int(lines.size()) + 1 < most_lines && width_of(text) > width) {
        std::size_t end = text.find(' ');
        if (end == text.npos) break;
        for (std::size_t next = text.find(' ', end + 1);
             next != text.npos && width_of(text.substr(0, next)) <= width; next = text.find(' ', next + 1))
            end = next;
        lines.push_back(fitted(text.substr(0, end), width));
        text.remove_prefix(end + 1);
    }
    lines.push_back(fitted(text, width));
    return lines;
}

void Typeface::write(Canvas& canvas, Rect area, Align align, std::string_view text, Ink ink) const {
    const std::string shown = fitted(text, area.w);
    const int left = area.x + (area.w - width_of(shown)) * static_cast<int>(align) / 2;
    const int baseline = area.y + int(std::lround((area.h + kCapitalHeightEm * em_) / 2));
    std::vector<std::uint8_t> coverage;
    walk(shown, [&](int glyph, double pen) {
        const auto shift = float(pen - std::floor(pen));
        int x0 = 0, y0 = 0, x1 = 0, y1 = 0;
        stbtt_GetGlyphBitmapBoxSubpixel(font(), glyph, scale_, scale_, shift, 0, &x0, &y0, &x1, &y1);
        const Rect box = Rect::between(x0, y0, x1, y1).moved(left + int(pen), baseline);
        if (box.empty()) return;
        coverage.assign(box.size().area(), 0);
        stbtt_MakeGlyphBitmapSubpixel(font(), coverage.data(), box.w, box.h, box.w, scale_, scale_, shift, 0,
                                      glyph);
        canvas.stencil(box, coverage.data(), ink);
    });
}

}  // namespace hybrid::overlay
