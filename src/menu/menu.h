#pragma once

#include "menu/page.h"
#include "video/hybrid/screen.h"

namespace hybrid::menu {

enum class Command { up, down, left, right, accept, back };

// What the pages need from the rest of the library.
class Host {
public:
    virtual Screen& screen() = 0;
    [[nodiscard]] virtual bool paused() const = 0;
    virtual void set_paused(bool paused) = 0;
    virtual void type(const controls::Actions& keys) = 0;  // Presses them together, and releases them.
    virtual void save_screenshot() = 0;
    virtual void quit() = 0;

protected:
    ~Host() = default;
};

// A stack of pages, worked by commands and by a pointer. Places are in window pixels.
class Menu {
public:
    explicit Menu(Host& host) : host_(host) {}

    Host& host() { return host_; }
    [[nodiscard]] bool is_open() const { return !stack_.empty(); }
    [[nodiscard]] const Page& page() const { return stack_.back().page; }

    void push(Page page);
    void pop();
    void close();
    void set_dock(overlay::PanelContent::Dock dock) { stack_.back().page.dock = dock; }

    // A row that leads to another page.
    Item link(std::string label, std::string value, std::string help, std::function<Page(Menu&)> target);

    // The rest are for an open menu. These two return whether the page had a use of its own for the input.
    bool offer_control(int pad_control);
    bool offer_key(const controls::Action& key);

    void command(Command command);
    void press(Point place);
    void move(Point place);
    void release();
    void scroll(int lines);
    void set_for_fingers(bool for_fingers) { content_.for_fingers = for_fingers; }

    // Follows the window and the settings.
    const overlay::PanelContent& content();

private:
    struct Level {
        Page page;
        Point selected;
        int first_line = 0;
    };

    struct Press {
        Point start;
        overlay::Panel::Hit hit;
        int first_line;
        std::optional<Handle> handle;
        bool dragging = false;
    };

    void perform(const std::function<void()>& action);
    void rebuild();
    void select(Point cell);
    void step_line(int way);
    void tap(overlay::Panel::Hit hit);
    void act_on_selected(int way);

    Host& host_;
    std::vector<Level> stack_;
    Lines lines_;
    std::optional<unsigned> built_revision_;  // Of the settings. None if the lines must be made again.
    overlay::PanelContent content_;
    std::optional<Press> press_;
};

}  // namespace hybrid::menu
