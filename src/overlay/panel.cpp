#include "overlay/panel.h"

#include "overlay/theme.h"
#include "overlay/typeface.h"

namespace hybrid::overlay {
namespace {

using Part = Panel::Hit::Part;
using Align = Typeface::Align;

// Lengths are in rows.
constexpr int kListWidth = 11;
constexpr int kKeyboardWidth = 17;
constexpr double kHelpLeading = 0.58;
constexpr double kRowsAcrossForFingers = 10.5;

constexpr int kMostLines = 10;
constexpr int kHelpLines = 2;
constexpr double kSmallPrint = 0.8;
constexpr double kValueShare = 0.54;  // Of a row's width.

int row_height_for(const PanelContent& content) {
    const int usual = theme::row_height(content.window);
    const int for_fingers = int(std::min(content.window.w, content.window.h) / kRowsAcrossForFingers);
    return content.for_fingers ? std::max(usual, for_fingers) : usual;
}

Rect inset(Rect area, int across, int down) {
    return {area.x + across, area.y + down, area.w - 2 * across, area.h - 2 * down};
}

Spot centre_of(Rect area) { return {area.x + area.w / 2.0, area.y + area.h / 2.0}; }

}  // namespace

// Draws in the panel's own coordinates.
class Panel::Painter {
public:
    explicit Painter(const Panel& panel)
        : panel_(panel),
          content_(panel.content_),
          row_(panel.row_),
          canvas_(panel.area_.size()),
          face_(row_ * theme::kEmPerRow),
          small_(row_ * theme::kEmPerRow * kSmallPrint) {}

    Decal paint() {
        canvas_.rounded(Rect::of(panel_.area_.size()), row_ / 3, theme::kGround);
        if (panel_.title_height_ > 0) title();
        if (panel_.help_height_ > 0) help();
        for (int y = content_.first_line; y < content_.first_line + panel_.visible_lines_; ++y) {
            const std::vector<Cell>& line = content_.lines[y];
            for (int x = 0; x < int(line.size()); ++x)
                line.size() == 1 ? list_row(line[x], {x, y}) : key(line[x], {x, y});
        }
        if (panel_.visible_lines_ < int(content_.lines.size())) scroll_bar();
        return {{panel_.area_.x, panel_.area_.y}, canvas_.finish()};
    }

private:
    [[nodiscard]] Rect place(Hit hit) const {
        return panel_.area_of(hit).moved(-panel_.area_.x, -panel_.area_.y);
    }
    [[nodiscard]] double stroke() const { return std::max(row_ / 16.0, 1.3); }

    // `way` is -1 for left and 1 for right.
    void chevron(Rect area, int way, Ink ink) {
        const Spot centre = centre_of(area);
        const double reach = way * row_ * 0.14;
        canvas_.chevron({centre.x + reach / 2, centre.y}, {reach, 0}, stroke(), ink);
    }

    void title() {
        const Rect back = place({Part::back});
        const Rect close = place({Part::close});
        if (content_.has_back) chevron(back, -1, theme::kQuietText);
        face_.write(canvas_, Rect::between(back.right(), back.y, close.x, back.bottom()), Align::centre,
                    content_.title, theme::kAccent);
        const auto [x, y] = centre_of(close);
        const double reach = row_ * 0.13;
        for (const double slope : {-reach, reach})
            canvas_.line({x - reach, y - slope}, {x + reach, y + slope}, stroke(), theme::kQuietText);
    }

    void help() {
        const int margin = panel_.padding_ + row_ / 3;
        const int top = panel_.area_.h - panel_.help_height_;
        Rect area{margin, top, panel_.area_.w - 2 * margin, std::max(row_ / 40, 1)};
        canvas_.fill(area, theme::kKey);
        area = {area.x, top + panel_.padding_, area.w, int(row_ * kHelpLeading)};
        for (const std::string& line : small_.wrapped(content_.help, area.w, kHelpLines)) {
            small_.write(canvas_, area, Align::left, line, theme::kQuietText);
            area.y += area.h;
        }
    }

    void list_row(const Cell& cell, Point where) {
        const Rect area = place({Part::cell, where});
        const bool selected = where == content_.selected;
        const Ink quiet = selected ? theme::kText : theme::kQuietText;
        if (selected) canvas_.rounded(area, row_ / 5, theme::kSelection);
        const Rect last{area.right() - row_ * 4 / 5, area.y, row_ * 4 / 5, row_};
        Rect label = inset(area, row_ / 3, 0);
        if (cell.mark == Cell::Mark::adjustable) {
            const Rect first{place({Part::lower, where}).x, area.y, last.w, row_};
            chevron(first, -1, quiet);
            chevron(last, 1, quiet);
            const Rect between = Rect::between(first.right(), area.y, last.x, area.bottom());
            fitting(cell.value, between.w).write(canvas_, between, Align::centre, cell.value, theme::kText);
            label.w = first.x - label.x;
        } else {
            if (cell.mark == Cell::Mark::opens) chevron(last, 1, quiet);
            if (cell.mark == Cell::Mark::chosen) canvas_.disc(centre_of(last), row_ / 8.0, theme::kAccent);
            if (cell.mark != Cell::Mark::none) label.w = last.x - label.x;
            const int width = std::min(face_.width_of(cell.value), int(area.w * kValueShare));
            face_.write(canvas_, {label.right() - width, area.y, width, row_}, Align::right, cell.value,
                        quiet);
            label.w -= width;
        }
        fitting(cell.label, label.w).write(canvas_, label, Align::left, cell.label, theme::kText);
    }

    void key(const Cell& cell, Point where) {
        const int gap = std::max(row_ / 20, 1);
        const Rect area = inset(place({Part::cell, where}), gap, gap);
        canvas_.rounded(area, row_ / 7, where == content_.selected ? theme::kSelection : theme::kKey);
        const Ink ink = cell.mark == Cell::Mark::chosen ? theme::kAccent : theme::kText;
        const double squeeze = (area.w - 3.0 * gap) / std::max(face_.width_of(cell.label), 1);
        Typeface(row_ * theme::kEmPerRow * std::clamp(squeeze, 0.6, 1.0))
            .write(canvas_, area, Align::centre, cell.label, ink);
    }

    void scroll_bar() {
        const int count = int(content_.lines.size());
        const int track = panel_.visible_lines_ * row_;
        const int width = std::max(panel_.padding_ / 2, 2);
        const int length = std::max(track * panel_.visible_lines_ / count, row_ / 2);
        const int top = place({Part::cell, {0, content_.first_line}}).y +
                        (track - length) * content_.first_line / (count - panel_.visible_lines_);
        canvas_.rounded({panel_.area_.w - (panel_.padding_ + width) / 2, top, width, length}, width,
                        theme::kQuietText);
    }

    [[nodiscard]] const Typeface& fitting(std::string_view text, int width) const {
        return face_.width_of(text) <= width ? face_ : small_;
    }

    const Panel& panel_;
    const PanelContent& content_;
    const int row_;
    Canvas canvas_;
    const Typeface face_;
    const Typeface small_;
};

Panel::Panel(const PanelContent& content)
    : content_(content), row_(row_height_for(content)), padding_(std::max(row_ / 5, 3)) {
    const Size window = content.window;
    const bool has_keys = std::any_of(content.lines.begin(), content.lines.end(),
                                      [](const std::vector<Cell>& line) { return line.size() > 1; });
    if (content.dock == PanelContent::Dock::centre) {
        title_height_ = row_;
        if (!has_keys) help_height_ = int(row_ * kHelpLeading) * kHelpLines + 2 * padding_;
    }
    const int frame = title_height_ + help_height_ + 2 * padding_;
    const int room = std::clamp((window.h - frame - 2 * padding_) / row_, 1, kMostLines);
    visible_lines_ = std::min(int(content.lines.size()), room);

    const int width = std::max(
        std::min((has_keys ? kKeyboardWidth : kListWidth) * row_, window.w - 2 * padding_), 4 * row_);
    const int height = frame + visible_lines_ * row_;
    const int top = content.dock == PanelContent::Dock::top      ? padding_
                    : content.dock == PanelContent::Dock::bottom ? window.h - height - padding_
                                                                 : (window.h - height) / 2;
    area_ = {(window.w - width) / 2, top, width, height};
}

Rect Panel::cell_area(Point cell) const {
    const std::vector<Cell>& line = content_.lines[cell.y];
    double before = 0;
    double total = 0;
    for (int x = 0; x < int(line.size()); ++x) {
        if (x == cell.x) before = total;
        total += line[x].width;
    }
    const auto edge = [&](double share) {
        return area_.x + padding_ + int((area_.w - 2 * padding_) * share / total);
    };
    const int top = area_.y + padding_ + title_height_ + (cell.y - content_.first_line) * row_;
    return Rect::between(edge(before), top, edge(before + line[cell.x].width), top + row_);
}

Rect Panel::area_of(Hit hit) const {
    const int corner = title_height_ == 0 ? 0 : title_height_ + padding_;
    switch (hit.part) {
        case Part::back: return {area_.x, area_.y, corner, corner};
        case Part::close: return {area_.right() - corner, area_.y, corner, corner};
        case Part::cell: return cell_area(hit.cell);
        case Part::lower: {
            const Rect row = cell_area(hit.cell);
            const int value_width = int(row.w * kValueShare);
            return {row.right() - value_width, row.y, value_width / 3, row.h};
        }
        default: return area_;
    }
}

Panel::Hit Panel::hit_at(Point place) const {
    const auto holds = [&](Hit hit) { return area_of(hit).contains(place); };
    if (!area_.contains(place)) return {Part::outside};
    if (content_.has_back && holds({Part::back})) return {Part::back};
    if (holds({Part::close})) return {Part::close};
    for (int y = content_.first_line; y < content_.first_line + visible_lines_; ++y) {
        for (int x = 0; x < int(content_.lines[y].size()); ++x) {
            if (content_.lines[y][x].mark == Cell::Mark::adjustable && holds({Part::lower, {x, y}}))
                return {Part::lower, {x, y}};
            if (holds({Part::cell, {x, y}})) return {Part::cell, {x, y}};
        }
    }
    return {Part::frame};
}

Decal Panel::draw() const { return Painter(*this).paint(); }

}  // namespace hybrid::overlay
