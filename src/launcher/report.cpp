#include "launcher/report.h"

#include <array>
#include <ctime>
#include <filesystem>

#include "launcher/markup.h"
#include "support/file.h"
#include "support/log.h"
#include "support/text.h"

namespace hybrid::launcher {
namespace {

std::string attribute(const char* name, const std::string& value) {
    return format(" %s=\"%s\"", name, escaped(value).c_str());
}

std::string timestamp_of(std::chrono::system_clock::time_point time) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    std::tm fields{};
    std::array<char, 32> text{};
    std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%S", gmtime_r(&seconds, &fields));
    return text.data();
}

// Each script is a suite of one case, since Ant's schema has room for output only in a suite.
std::string junit_suite(const Trial& trial, int id) {
    const Outcome outcome = trial.outcome().value_or(Outcome{});
    const int status = outcome.ending.status;
    const bool is_error = status == script::kUnusable && outcome.line == 0;
    const bool is_failure = status != 0 && !is_error;
    const std::string name = attribute("name", title_of(trial));
    const std::string time = attribute("time", format("%.3f", outcome.seconds));

    std::string xml =
        "<testsuite" + name + attribute("package", "sdl-hybrid") +
        format(R"( id="%d" tests="1" failures="%d" errors="%d" skipped="0")", id, is_failure, is_error) +
        attribute("timestamp", timestamp_of(outcome.start)) + attribute("hostname", "localhost") + time +
        ">\n<properties/>\n<testcase" + name + attribute("classname", "sdl-hybrid") + time + ">";
    if (status != 0) {
        const std::string element = is_error ? "error" : "failure";
        const char* type = outcome.ending.signal         ? "crash"
                           : status == script::kTimedOut ? "timeout"
                                                         : "script";
        xml += "<" + element + attribute("type", type) + attribute("message", outcome.cause) + ">" +
               escaped(format("%s:%d: %s", title_of(trial).c_str(), outcome.line, outcome.cause.c_str())) +
               "</" + element + ">";
    }
    return xml + "</testcase>\n<system-out>" + escaped(trial.output()) +
           "</system-out>\n<system-err/>\n</testsuite>\n";
}

}  // namespace

std::string title_of(const Trial& trial) {
    const std::string relative =
        std::filesystem::path(trial.script_path()).lexically_proximate(absolute_path(""));
    return relative.starts_with("..") ? trial.script_path() : relative;
}

void write_report(const Trials& trials, const std::string& folder) {
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
    for (int id = 0; const Trial& trial : trials) xml += junit_suite(trial, id++);
    std::filesystem::create_directories(folder);
    replace_file(folder + "/junit.xml", xml + "</testsuites>\n");
    replace_file(folder + "/index.html", html_report(trials));
    log::warn("the report is in %s/index.html", folder.c_str());
}

}  // namespace hybrid::launcher
