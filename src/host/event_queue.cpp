#include "host/event_queue.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "host/backend.h"
#include "support/lasting.h"
#include "support/shared_library.h"

namespace hybrid {
namespace {

// SDL3's SDL_TextEditingEvent, whose start is its SDL_TextInputEvent, within its SDL_Event.
union Sdl3Event {
    std::array<Uint8, 128> bytes;
    struct {
        Uint32 type;
        Uint32 reserved;
        Uint64 timestamp_ns;
        Uint32 window_id;
        const char* text;
        Sint32 start;
        Sint32 length;
    } edit;
};

// SDL3's queue holds only a pointer, and nothing tells us when it has been read. So each text is kept, once.
const char* lasting_copy(const char* text) {
    static constinit std::mutex mutex;
    static Lasting<std::set<std::string>> texts;
    const std::lock_guard lock(mutex);
    return texts.object.emplace(text).first->c_str();
}

int push_text_to_sdl3(Uint32 type, const SDL_TextEditingEvent& edit, const char* text) {
    static const auto push =
        reinterpret_cast<bool (*)(Sdl3Event*)>(SharedLibrary("libSDL3.so.0").address_of("SDL_PushEvent"));
    Sdl3Event event{};
    event.edit = {
        type,       0,          edit.timestamp * Uint64{1'000'000}, edit.windowID, lasting_copy(text),
        edit.start, edit.length};
    return push(&event);
}

}  // namespace

int push_any_event(SDL_Event* event) {
    if (!sdl2_library().has_sdl3_events) return sdl2().PushEvent(event);
    switch (event->type) {
        case SDL_TEXTINPUT: return push_text_to_sdl3(SDL_TEXTINPUT, event->edit, event->text.text);
        case SDL_TEXTEDITING: return push_text_to_sdl3(SDL_TEXTEDITING, event->edit, event->edit.text);
        default: return sdl2().PushEvent(event);
    }
}

bool is_sdl3_event(const SDL_Event& event) {
    return (event.type > SDL_DISPLAYEVENT && event.type < SDL_WINDOWEVENT) ||
           (event.type > SDL_SYSWMEVENT && event.type < SDL_KEYDOWN);
}

void replace_event_filter(SDL_EventFilter filter, void* data) {
    if (!sdl2_library().new_filter_empties_queue) return sdl2().SetEventFilter(filter, data);
    const auto peek = [](SDL_Event* events, std::size_t most) {
        return sdl2().PeepEvents(events, static_cast<int>(most), SDL_PEEKEVENT, SDL_FIRSTEVENT,
                                 SDL_LASTEVENT);
    };
    std::vector<SDL_Event> queued(std::max(peek(nullptr, 0), 0));
    const int count = peek(queued.data(), queued.size());
    sdl2().SetEventFilter(filter, data);
    if (count > 0) sdl2().PeepEvents(queued.data(), count, SDL_ADDEVENT, 0, 0);
}

}  // namespace hybrid
