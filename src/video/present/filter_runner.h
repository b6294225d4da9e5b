#pragma once

#include <memory>
#include <optional>

#include "support/error.h"
#include "video/passes/chain.h"
#include "video/present/painter.h"

namespace hybrid::gl {

// A failure that another filter might not have, unlike that of a swap.
class FilterError : public Error {
public:
    using Error::Error;
};

template <typename Work>
void as_filters_fault(const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        throw FilterError(error.what());
    }
}

// Runs the chosen filter on a texture, and sharp in its place once it has failed.
class FilterRunner {
public:
    explicit FilterRunner(passes::Compiler& compiler) : compiler_(compiler) {}

    // A file is read when it is chosen, and not again for a new size or parameter.
    void choose(const Layout& layout, const Settings& settings);

    // Warns, and uses sharp until another filter is chosen. False if the filter is sharp already.
    bool give_up(const char* cause);

    // `changed` is in the texture's pixels. Returns the part of the window that must be drawn again. Throws
    // FilterError.
    Region run(const Texture& source, const Region& changed);

    // `window_area` lies within the picture's place.
    void draw(const Painter::Target& target, Rect window_area, bool source_is_top_first = true) const;

    [[nodiscard]] Filter filter() const { return failed_ ? Filter::sharp : layout_.filter; }
    [[nodiscard]] bool animated() const { return chain_ && !stale_ && chain_->animated(); }
    [[nodiscard]] bool has_memory() const { return chain_ && !stale_ && chain_->has_memory(); }

private:
    void build_chain(Size source);
    [[nodiscard]] std::int64_t next_frame() const;

    passes::Compiler& compiler_;
    Layout layout_;
    std::string path_;
    ParameterValues values_;
    std::optional<passes::Preset> users_preset_;
    bool failed_ = false;

    std::unique_ptr<passes::Chain> chain_;
    bool stale_ = true;  // The chain is kept until its successor has taken over its programs.
    Size source_size_;
    std::int64_t frame_ = -1;
};

}  // namespace hybrid::gl
