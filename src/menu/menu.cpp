#include "menu/menu.h"

#include <cstdlib>
#include <utility>

#include "support/error.h"
#include "support/notice.h"

namespace hybrid::menu {
namespace {

using overlay::Panel;
using Part = Panel::Hit::Part;

int wrapped(int index, std::size_t count) { return (index + int(count)) % int(count); }

}  // namespace

void Menu::push(Page page) {
    const Point selected = page.first_selected;
    stack_.push_back({std::move(page), selected});
    built_revision_.reset();
}

void Menu::pop() {
    stack_.pop_back();
    press_.reset();
    built_revision_.reset();
}

void Menu::close() {
    while (is_open()) pop();
}

Item Menu::link(std::string label, std::string value, std::string help, std::function<Page(Menu&)> target) {
    return {{std::move(label), std::move(value), overlay::Cell::Mark::opens},
            std::move(help),
            [this, target = std::move(target)] { push(target(*this)); }};
}

bool Menu::offer_control(int pad_control) {
    bool taken = false;
    if (page().take_control) perform([&, take = page().take_control] { taken = take(pad_control); });
    return taken;
}

bool Menu::offer_key(const controls::Action& key) {
    if (!page().take_key) return false;
    perform([&, take = page().take_key] { take(key); });
    return true;
}

void Menu::command(Command command) {
    const Point selected = content().selected;
    const std::vector<Item>& line = lines_[selected.y];
    const int way = command == Command::up || command == Command::left ? -1 : 1;
    switch (command) {
        case Command::up:
        case Command::down: return step_line(way);
        case Command::left:
        case Command::right:
            if (line.size() > 1) return select({wrapped(selected.x + way, line.size()), selected.y});
            if (line[0].adjust) act_on_selected(way);
            return;
        case Command::accept: return act_on_selected(1);
        case Command::back: return pop();
    }
}

void Menu::press(Point place) {
    const Panel::Hit hit = Panel(content()).hit_at(place);
    press_ = {place, hit, content_.first_line, {}};
    if (hit.part == Part::outside && page().handle_at) press_->handle = page().handle_at(place);
    if (hit.part == Part::cell || hit.part == Part::lower) select(hit.cell);
}

void Menu::move(Point place) {
    const Panel panel(content());
    if (!press_) {
        if (const Panel::Hit hit = panel.hit_at(place); hit.part == Part::cell || hit.part == Part::lower)
            select(hit.cell);
        return;
    }
    const Point travel{place.x - press_->start.x, place.y - press_->start.y};
    press_->dragging |= std::max(std::abs(travel.x), std::abs(travel.y)) > panel.row_height() / 2;
    if (!press_->dragging) return;
    if (press_->handle) return perform([place, drag = press_->handle->drag] { drag(place); });
    scroll(press_->first_line - travel.y / panel.row_height() - content_.first_line);
}

void Menu::release() {
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (!press || press->dragging) return;
    press->handle ? perform(press->handle->tap) : tap(press->hit);
}

void Menu::scroll(int lines) {
    const int visible = Panel(content()).visible_lines();
    Level& level = stack_.back();
    level.first_line = std::clamp(level.first_line + lines, 0, int(lines_.size()) - visible);
    level.selected.y = std::clamp(level.selected.y, level.first_line, level.first_line + visible - 1);
}

const overlay::PanelContent& Menu::content() {
    if (built_revision_ != settings_revision()) rebuild();
    Level& level = stack_.back();
    level.selected.y = std::min(level.selected.y, int(lines_.size()) - 1);
    level.selected.x = std::min(level.selected.x, int(lines_[level.selected.y].size()) - 1);
    content_.window = host_.screen().window().viewport().window;
    content_.dock = level.page.dock;

    const int visible = Panel(content_).visible_lines();
    level.first_line = std::clamp(level.first_line, level.selected.y - visible + 1, level.selected.y);
    level.first_line = std::clamp(level.first_line, 0, int(lines_.size()) - visible);
    content_.selected = level.selected;
    content_.first_line = level.first_line;
    content_.help = lines_[level.selected.y][level.selected.x].help;
    return content_;
}

// `action` must be a copy, since it may remove the page or the item that it came from.
void Menu::perform(const std::function<void()>& action) {
    built_revision_.reset();
    try {
        action();
    } catch (const Error& error) {
        log::warn("%s", error.what());
        notify(error.what());
    }
}

void Menu::rebuild() {
    built_revision_ = settings_revision();
    lines_ = page().lines();
    content_.title = page().title;
    content_.has_back = stack_.size() > 1;
    content_.lines.clear();
    for (const std::vector<Item>& line : lines_) {
        std::vector<overlay::Cell>& cells = content_.lines.emplace_back();
        for (const Item& item : line) cells.push_back(item.cell);
    }
}

void Menu::select(Point cell) { stack_.back().selected = cell; }

// Goes to the cell that lies above or below the middle of this one.
void Menu::step_line(int way) {
    const Panel panel(content_);
    const Rect from = panel.area_of({Part::cell, content_.selected});
    Point to{0, wrapped(content_.selected.y + way, lines_.size())};
    while (to.x + 1 < int(lines_[to.y].size()) &&
           panel.area_of({Part::cell, to}).right() <= from.x + from.w / 2)
        ++to.x;
    select(to);
}

void Menu::tap(Panel::Hit hit) {
    switch (hit.part) {
        case Part::outside:
            if (page().handle_at || page().dock != overlay::PanelContent::Dock::centre) return;
            return close();
        case Part::close: return close();
        case Part::back: return pop();
        case Part::cell: return act_on_selected(1);
        case Part::lower: return act_on_selected(-1);
        case Part::frame: return;
    }
}

void Menu::act_on_selected(int way) {
    const Point selected = content().selected;
    const Item item = lines_[selected.y][selected.x];
    if (item.adjust) return perform([&] { item.adjust(way); });
    if (item.activate) perform(item.activate);
}

}  // namespace hybrid::menu
