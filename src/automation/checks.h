#pragma once

#include <optional>
#include <set>
#include <string>

#include "automation/evidence.h"
#include "automation/script.h"

namespace hybrid::script {

// The steps that save or check the picture and the sound. A check that fails leaves its evidence, and throws
// an Error with the cause.
class Checks {
public:
    Checks(std::string script_path, bool update, const Evidence& evidence);

    // Call it before each step.
    void begin(int line);

    void save(const Save& save, Screen& screen);

    // The middle of the picture, in game pixels, if it is there. Otherwise a patient step gets none, unless
    // this is its last look.
    std::optional<Point> expect(const Expect& expect, Screen& screen, bool last_look);

    void hear(const sound::Samples& samples);
    void listen();
    void save(const SaveSound& save);
    void expect(const ExpectSound& expect);

private:
    // Whether `update` applies. A file that one step has settled must match at the next.
    bool may_write(const std::string& path);
    void prepare_to_write(const std::string& path, Note kind);
    void update(const Expect& expect, pixel::Image actual);
    [[noreturn]] void fail(const Expect& expect, const pixel::Image& actual) const;
    const sound::Samples& stretch();

    std::string script_path_;
    bool update_;
    const Evidence& evidence_;
    std::set<std::string> settled_;
    int line_ = 0;
    std::optional<pixel::Image> expected_;

    sound::Samples heard_;
    bool heard_too_much_ = false;
    bool stretch_is_used_ = false;
};

}  // namespace hybrid::script
