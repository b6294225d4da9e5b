#include "sdl2/takeover.h"

#include <algorithm>

#include "automation/automation.h"
#include "sdl2/events.h"
#include "sdl2/session.h"
#include "settings/choices.h"
#include "support/log.h"

namespace hybrid::plugin {

bool user_has_chosen_a_setting() {
    const Choices choices = current_choices();
    return std::any_of(setting_table().begin(), setting_table().end(), [&](const Setting& setting) {
        return choices.has(setting) && &setting != find_setting("log") && &setting != find_setting("backend");
    });
}

void warn_of_unseen_window(const std::string& cause) {
    log::warn("No setting applies to this window's picture: %s", cause.c_str());
    if (Automation* automation = Automation::of_process(settings())) automation->note_unseen_window(cause);
}

bool take_over(SDL_Window* handle, Source source) {
    {
        const Locked window = known_window(handle);
        if (!window || window->left_alone) return false;
        if (window->source() == source) return true;
        if (sdl2().GetRenderer(handle) || (sdl2().GetWindowFlags(handle) & SDL_WINDOW_VULKAN)) return false;
        // As ours it would draw only one pixel for each point.
        if (source == Source::gl && window->is_dense() && !user_has_chosen_a_setting()) {
            window->left_alone = true;
            return false;
        }
        session()->start_routing();
    }
    bool taken = false;
    holding_events([&](Session& current) {
        GameWindow& window = current.windows.at(handle);
        try {
            if (window.screen()) current.hand_back(window);
            current.take_over(window, source);
            lose_pointer(window);
            taken = true;
        } catch (const Error& error) {
            warn_of_unseen_window(error.what());
            window.left_alone = true;
        }
    });
    return taken;
}

void hand_back(SDL_Window* handle) {
    if (!scaled_window(handle)) return;
    holding_events([&](Session& current) {
        if (GameWindow* window = current.scaled(handle)) current.hand_back(*window);
    });
}

}  // namespace hybrid::plugin
