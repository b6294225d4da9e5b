#pragma once

#include "video/passes/cpu/filter.h"
#include "video/passes/cpu/shading.h"

namespace hybrid::passes::cpu {

// For crt and lcd.
std::unique_ptr<CpuFilter> new_display(const Job& job, const Uniforms& uniforms);

}  // namespace hybrid::passes::cpu
