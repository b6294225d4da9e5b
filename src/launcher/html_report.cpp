#include <algorithm>
#include <map>

#include "automation/script.h"
#include "launcher/markup.h"
#include "launcher/report.h"
#include "support/file.h"
#include "support/text.h"

namespace hybrid::launcher {
namespace {

using script::Entry;
using script::Note;

constexpr std::size_t kLargestEmbeddedFile = 32 << 20;

// Of a long recording, the page shows the lines that have files, and these many around the last one run.
constexpr int kLinesBefore = 1000;
constexpr int kLinesAfter = 200;

constexpr const char* kHead = R"(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>SDL Hybrid test report</title>
<style>
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; --rule: #8884 }
body { max-width: 80rem; margin: 2rem auto; padding: 0 1rem }
details { border: 1px solid var(--rule); border-radius: 6px; margin: .8rem 0; padding: .6rem 1rem }
summary { cursor: pointer }
h2 { font-size: 1rem; margin: 1.2rem 0 .4rem }
.passed { color: #1f9d48 } .failed { color: #e0382f } .note, .unreached { color: #888 }
.cause { border-left: 4px solid #e0382f; background: #e0382f18; padding: .4rem .8rem; overflow-wrap: anywhere }
.run { display: flex; flex-wrap: wrap; gap: 0 2rem; align-items: start }
.steps { flex: 1 1 36rem; min-width: 0 } .side { flex: 0 1 22rem; position: sticky; top: 0 }
table { border-collapse: collapse; width: 100% } td { padding: .1rem .5rem; vertical-align: top }
td:not(:last-child) { width: 1%; white-space: nowrap; text-align: right }
tr { border-top: 1px solid var(--rule) } tr.playing { background: #fc03 }
pre { background: #8881; padding: .6rem; max-height: 24rem; overflow: auto }
pre, code { white-space: pre-wrap; overflow-wrap: anywhere; font-size: 13px }
.files { display: flex; flex-wrap: wrap; gap: .5rem } figure { margin: .3rem 0; flex: 0 1 13rem }
figure.large { flex-basis: 100% } figure img { cursor: zoom-in }
figure.large img { width: 100%; image-rendering: pixelated }
img { max-width: 100%; outline: 1px solid var(--rule);
      background: repeating-conic-gradient(#8884 0 25%, #0000 0 50%) 0 0 / 16px 16px }
.replay img { width: 100% } .controls { display: flex; gap: .5rem; align-items: center }
.controls input { flex: 1 }
</style>
)";

constexpr const char* kTail = R"(<script>
for (const image of document.querySelectorAll('figure img'))
  image.onclick = () => image.parentNode.classList.toggle('large');
for (const replay of document.querySelectorAll('.replay')) {
  const frames = replay.querySelectorAll('img'), slider = replay.querySelector('input');
  const button = replay.querySelector('button'), rows = replay.closest('details').querySelectorAll('tr');
  let timer = null;
  const show = () => {
    const now = frames[slider.value];
    for (const frame of frames) frame.hidden = frame !== now;
    for (const row of rows) row.classList.toggle('playing', row.dataset.line === now.dataset.line);
    replay.querySelector('output').value = (now.dataset.ms / 1000).toFixed(1) + ' s';
  };
  const stop = () => { clearTimeout(timer); timer = null; button.textContent = 'Play'; };
  const play = () => {
    show();
    const next = frames[+slider.value + 1];
    if (!next) return stop();
    const gap = Math.min(next.dataset.ms - frames[slider.value].dataset.ms, 1000);
    timer = setTimeout(() => { slider.stepUp(); play(); }, gap);
  };
  button.onclick = () => {
    if (timer) return stop();
    if (slider.value === slider.max) slider.value = 0;
    button.textContent = 'Pause';
    play();
  };
  slider.oninput = () => { stop(); show(); };
  show();
}
</script></html>
)";

// Empty if the file cannot be had.
std::string data_address(const std::string& path) try {
    const char* type = lower_case(path).ends_with(".wav") ? "audio/wav" : "image/png";
    return format("data:%s;base64,", type) + base64(read_file(path, kLargestEmbeddedFile));
} catch (const Error&) {
    return "";
}

std::string figure(const std::string& caption, const std::string& path) {
    const std::string address = data_address(path);
    if (address.empty()) return "";
    const std::string content = address.starts_with("data:audio")
                                    ? "<audio controls src=\"" + address + "\"></audio>"
                                    : "<img alt=\"" + caption + "\" src=\"" + address + "\">";
    return "<figure>" + content + "<figcaption class=note>" + caption + "</figcaption></figure>";
}

struct Row {
    std::optional<std::int64_t> start_ms;
    std::map<Note, std::string> files;
};

std::string figures_of(const Row& row) {
    static const std::map<Note, std::string> kCaptions{{Note::updated, "Updated"},
                                                       {Note::saved, "Saved"},
                                                       {Note::expected, "Expected"},
                                                       {Note::actual, "Actual"},
                                                       {Note::difference, "Difference"}};
    std::string html;
    for (const auto& [kind, path] : row.files)
        if (kCaptions.contains(kind) && !(kind == Note::expected && row.files.contains(Note::updated)))
            html += figure(kCaptions.at(kind), path);
    return html.empty() ? "" : "<div class=files>" + html + "</div>";
}

std::vector<std::string> lines_of_script(const std::string& path) try {
    return lines_of(read_file(path, script::kLargestScript), path);
} catch (const Error&) {
    return {};
}

std::string steps_of(const Trial& trial, const script::Journal& journal, const Outcome& outcome) {
    std::map<int, Row> rows;
    for (const Entry& entry : journal.entries()) {
        if (entry.kind == Note::step) rows[entry.line].start_ms = entry.game_ms;
        if (entry.kind >= Note::updated) rows[entry.line].files[entry.kind] = entry.text;
    }
    std::string html = "<div class=steps><h2>Steps</h2><table>\n";
    int left_out = 0;
    for (int number = 0; const std::string& line : lines_of_script(trial.script_path())) {
        const auto found = rows.find(++number);
        const Row row = found == rows.end() ? Row{} : found->second;
        const std::string figures = figures_of(row);
        const bool is_near = number >= outcome.line - kLinesBefore && number <= outcome.line + kLinesAfter;
        left_out += !is_near && figures.empty();
        if (line.empty() || (!is_near && figures.empty())) continue;
        const bool failed = number == outcome.line && !outcome.cause.empty();
        const char* mark = failed         ? "<td class=failed>\u2717"
                           : row.start_ms ? "<td class=passed>\u2713"
                                          : "<td>";
        html +=
            format("<tr data-line=%d%s>%s<td class=note>%d<td class=note>%s<td><code>", number,
                   row.start_ms ? "" : " class=unreached", mark, number,
                   row.start_ms ? format("%.2f s", static_cast<double>(*row.start_ms) / 1000).c_str() : "");
        html.append(escaped(line)).append("</code>").append(figures).append("\n");
    }
    return html + "</table>" +
           (left_out ? format("<p class=note>%d more lines are not shown.</p>", left_out) : "") + "</div>\n";
}

std::string replay_of(const script::Journal& journal) {
    std::string frames;
    int count = 0;
    for (const Entry& entry : journal.entries()) {
        if (entry.kind != Note::film_frame) continue;
        frames += format("<img alt=Replay%s data-ms=%lld data-line=%d src=\"", count++ ? " hidden" : "",
                         static_cast<long long>(entry.game_ms), entry.line);
        frames.append(data_address(entry.text)).append("\">\n");
    }
    if (count == 0) return "";
    return "<h2>Replay</h2><div class=replay>" + frames +
           format(
               "<div class=controls><button>Play</button><input type=range aria-label=Time max=%d value=%d>"
               "<output></output></div></div>\n",
               count - 1, count / 2);
}

std::string section_of(const Trial& trial, bool is_alone) {
    const Outcome outcome = trial.outcome().value_or(Outcome{});
    const script::Journal journal = trial.journal();
    const bool passed = outcome.cause.empty();
    std::string html =
        format("<details%s><summary><b class=%s</b> %s <span class=note>%.1f s</span></summary>\n",
               passed && !is_alone ? "" : " open", passed ? "passed>Passed" : "failed>Failed",
               escaped(title_of(trial)).c_str(), outcome.seconds);
    if (!passed)
        html += "<p class=cause>" + (outcome.line ? format("Line %d: ", outcome.line) : "") +
                escaped(outcome.cause) + "</p>\n";
    html += "<div class=run>" + steps_of(trial, journal, outcome) + "<div class=side>" + replay_of(journal);
    if (!trial.last_picture().empty()) html += figure("Last picture", trial.last_picture());
    const std::string output = trial.output();
    return html + "</div></div><h2>Output</h2>" +
           (output.empty() ? "<p class=note>None.</p>" : "<pre>\n" + escaped(output) + "</pre>") +
           "</details>\n";
}

}  // namespace

std::string html_report(const Trials& trials) {
    std::string failures, passes;
    std::size_t passed = 0;
    for (const Trial& trial : trials) {
        const bool has_passed = trial.outcome().value_or(Outcome{}).cause.empty();
        (has_passed ? passes : failures) += section_of(trial, trials.size() == 1);
        passed += has_passed;
    }
    return kHead + format("<h1>%zu passed, %zu failed</h1>\n", passed, trials.size() - passed) + failures +
           passes + kTail;
}

}  // namespace hybrid::launcher
