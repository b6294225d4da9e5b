#include "video/passes/cpu/filter.h"

#include "video/passes/cpu/displays.h"
#include "video/passes/cpu/smooth.h"
#include "video/passes/filters.h"

namespace hybrid::passes {
namespace {

class PlainFilter final : public CpuFilter {
public:
    PlainFilter(Filter filter, const Job& job)
        : reach_(filter == Filter::linear ? 1 : 0),
          resampler_(job.source, job.viewport, sampling_for(filter)) {}

    [[nodiscard]] int reach() const override { return reach_; }
    void update(const pixel::Picture& picture, const Region& /*changed*/) override { picture_ = picture; }
    void start(Rect area) override { resampler_.start(picture_, area); }
    void write(pixel::View target) override { resampler_.write(target); }

private:
    int reach_;
    pixel::Resampler resampler_;
    pixel::Picture picture_;
};

}  // namespace

bool CpuFilter::can_run(Filter filter, const ParameterValues& values) {
    // Only curvature leaves a filter of ours with no reach.
    return filter != Filter::custom &&
           (filter != Filter::crt || filter_preset(filter, {{1, 1}, {2, 2}}, values).reach);
}

std::unique_ptr<CpuFilter> CpuFilter::create(Filter filter, Size source, Size viewport,
                                             const ParameterValues& values) {
    const Job job{source, viewport};
    filter = filter_for(filter, job);
    if (filter == Filter::smooth) return cpu::new_smooth(job, {filter, job, values});
    if (filter == Filter::crt || filter == Filter::lcd) return cpu::new_display(job, {filter, job, values});
    return std::make_unique<PlainFilter>(filter, job);
}

}  // namespace hybrid::passes
