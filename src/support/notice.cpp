#include "support/notice.h"

#include <atomic>
#include <memory>
#include <utility>

namespace hybrid {
namespace {

constinit std::atomic<std::string*> waiting = nullptr;

}  // namespace

void notify(std::string text) { delete waiting.exchange(new std::string(std::move(text))); }

std::optional<std::string> take_notice() {
    if (!waiting) return {};
    const std::unique_ptr<std::string> text(waiting.exchange(nullptr));
    return text ? std::optional(std::move(*text)) : std::nullopt;
}

}  // namespace hybrid
