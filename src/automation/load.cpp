#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <set>

#include "automation/script.h"
#include "sound/wav.h"
#include "support/file.h"
#include "support/text.h"
#include "video/pixel/png.h"

namespace hybrid::script {
namespace {

// Finds the mistakes that would otherwise show only when a step is reached.
class FileCheck {
public:
    explicit FileCheck(bool update) : update_(update) {}

    void operator()(const Save& save) { will_write(save.path); }
    void operator()(const SaveSound& save) { will_write(save.path); }

    void operator()(const Expect& expect) {
        if (will_read(expect.path, !expect.patient && !expect.anywhere)) load_png(expect.path);
    }

    void operator()(const ExpectSound& expect) {
        if (!expect.path.empty() && will_read(expect.path, true)) sound::load_wav(expect.path);
    }

    template <typename Other>
    void operator()(const Other& /*action*/) {}

private:
    void will_write(const std::string& path) {
        if (!update_ && access(path_beside(path, ".").c_str(), W_OK) != 0)
            throw Error(format("cannot write %s: %s", path.c_str(), std::strerror(errno)));
        known_.insert(path);
    }

    // Returns whether the file must be sound already.
    bool will_read(const std::string& path, bool can_be_made) {
        if (!known_.insert(path).second || (update_ && can_be_made)) return false;
        if (access(path.c_str(), F_OK) == 0 || errno != ENOENT) return true;
        throw Error("there is no " + path +
                    (can_be_made ? "; run with --update to make it" : "; make it with a save step"));
    }

    bool update_;
    std::set<std::string> known_;
};

}  // namespace

std::vector<Step> load(const std::string& path, bool update) {
    std::vector<Step> steps = parse(read_file(path, kLargestScript), path);
    FileCheck check(update);
    for (const Step& step : steps) {
        try {
            std::visit(check, step.action);
        } catch (const Error& error) {
            throw Error(format("%s:%d: %s", path.c_str(), step.line, error.what()));
        }
    }
    return steps;
}

}  // namespace hybrid::script
