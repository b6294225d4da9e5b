#pragma once

#include <string>
#include <vector>

#include "video/present/decal.h"

namespace hybrid::overlay {

// A row of a list if it is alone on its line, or else a key.
struct Cell {
    enum class Mark { none, adjustable, opens, chosen };

    std::string label{};
    std::string value{};
    Mark mark = Mark::none;
    double width = 1;  // Against the others on its line.

    friend bool operator==(const Cell&, const Cell&) = default;
};

// All that a page of the menu shows.
struct PanelContent {
    enum class Dock { centre, top, bottom };

    Size window;
    bool for_fingers = false;  // Rows are then taller.
    Dock dock = Dock::centre;  // At an edge, the panel has no title and no help.
    std::string title;
    bool has_back = false;
    std::vector<std::vector<Cell>> lines;
    Point selected;  // The cell, and its line.
    int first_line = 0;
    std::string help;

    friend bool operator==(const PanelContent&, const PanelContent&) = default;
};

// Where the parts of a page lie in the window, and how they look. The content must outlive it.
class Panel {
public:
    struct Hit {
        enum class Part { outside, frame, back, close, cell, lower };

        Part part = Part::outside;
        Point cell{};

        friend bool operator==(const Hit&, const Hit&) = default;
    };

    explicit Panel(const PanelContent& content);

    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] int row_height() const { return row_; }
    [[nodiscard]] int visible_lines() const { return visible_lines_; }

    // In window pixels.
    [[nodiscard]] Rect area_of(Hit hit) const;
    [[nodiscard]] Hit hit_at(Point place) const;

    [[nodiscard]] Decal draw() const;

private:
    class Painter;

    [[nodiscard]] Rect cell_area(Point cell) const;

    const PanelContent& content_;
    int row_;
    int padding_;
    int title_height_ = 0;
    int help_height_ = 0;
    int visible_lines_;
    Rect area_;
};

}  // namespace hybrid::overlay
