// As much of GLSL as the files in passes/maths use, so that they compile as C++ too. A `real` is one float
// for each of a vector's pixels. Highway includes this once for each target, hence the toggling guard.
#if defined(HYBRID_PASSES_GLSL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HYBRID_PASSES_GLSL_INL_H
#undef HYBRID_PASSES_GLSL_INL_H
#else
#define HYBRID_PASSES_GLSL_INL_H
#endif

#include <algorithm>

#include "video/pixel/simd_config.h"

#include <hwy/highway.h>

// Each file of maths is included in a class, whose members stand for the uniforms, varyings and textures.
#define HYBRID_VERTEX(...) __VA_ARGS__
#define HYBRID_FRAGMENT(...) __VA_ARGS__

HWY_BEFORE_NAMESPACE();
namespace hybrid::passes::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> kFloats;

struct real {
    HWY_INLINE real(hn::Vec<decltype(kFloats)> floats) : lanes(floats) {}
    HWY_INLINE real(double number) : lanes(hn::Set(kFloats, static_cast<float>(number))) {}

    hn::Vec<decltype(kFloats)> lanes;
};

struct vec2 {
    HWY_INLINE vec2(real first, real second) : x(first), y(second) {}
    HWY_INLINE explicit vec2(real all = 0.0) : x(all), y(all) {}

    real x, y;
};

struct vec3 {
    HWY_INLINE vec3(real first, real second, real third) : x(first), y(second), z(third) {}
    HWY_INLINE explicit vec3(real all = 0.0) : x(all), y(all), z(all) {}

    real x, y, z;
};

struct vec4 {
    HWY_INLINE vec4(real first, real second, real third, real fourth)
        : x(first), y(second), z(third), w(fourth) {}
    HWY_INLINE vec4(vec2 first, vec2 second) : x(first.x), y(first.y), z(second.x), w(second.y) {}
    HWY_INLINE explicit vec4(real all) : x(all), y(all), z(all), w(all) {}

    real x, y, z, w;
};

template <typename Value>
constexpr int kComponents = std::max<int>(sizeof(Value) / sizeof(real), 1) * std::is_class_v<Value>;

// A number stands for a vector that has it in every component.
template <int kIndex, typename Value>
HWY_INLINE real component(const Value& value) {
    if constexpr (kComponents<Value> <= 1)
        return value;
    else if constexpr (kIndex == 0)
        return value.x;
    else if constexpr (kIndex == 1)
        return value.y;
    else if constexpr (kIndex == 2)
        return value.z;
    else
        return value.w;
}

template <typename Function, typename... Values>
HWY_INLINE auto for_components(Function function, const Values&... values) {
    constexpr int kCount = std::max({kComponents<Values>...});
    const vec2 front(function(component<0>(values)...), function(component<1>(values)...));
    if constexpr (kCount == 2)
        return front;
    else if constexpr (kCount == 3)
        return vec3(front.x, front.y, function(component<2>(values)...));
    else
        return vec4(front, vec2(function(component<2>(values)...), function(component<3>(values)...)));
}

template <typename... Values>
concept SomeVector = ((kComponents<Values> > 1) || ...);

#define HYBRID_OPERATOR(sign)                                                          \
    HWY_INLINE real operator sign(real a, real b) { return a.lanes sign b.lanes; }     \
    template <typename A, typename B>                                                  \
        requires SomeVector<A, B>                                                      \
    HWY_INLINE auto operator sign(const A& a, const B& b) {                            \
        return for_components([](real p, real q) HWY_ATTR { return p sign q; }, a, b); \
    }
HYBRID_OPERATOR(+)
HYBRID_OPERATOR(-)
HYBRID_OPERATOR(*)
HYBRID_OPERATOR(/)
#undef HYBRID_OPERATOR

HWY_INLINE real abs(real x) { return hn::Abs(x.lanes); }
HWY_INLINE real floor(real x) { return hn::Floor(x.lanes); }
HWY_INLINE real fract(real x) { return x - floor(x); }
HWY_INLINE real sqrt(real x) { return hn::Sqrt(x.lanes); }
HWY_INLINE real min(real a, real b) { return hn::Min(a.lanes, b.lanes); }
HWY_INLINE real max(real a, real b) { return hn::Max(a.lanes, b.lanes); }
HWY_INLINE real clamp(real x, real least, real most) { return min(max(x, least), most); }
HWY_INLINE real mix(real a, real b, real share) { return a + (b - a) * share; }
HWY_INLINE real step(real edge, real x) { return hn::IfThenElseZero(x.lanes >= edge.lanes, real(1.0).lanes); }

HWY_INLINE real smoothstep(double start, double end, real x) {
    const real share = clamp((x - start) * (1 / (end - start)), 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}

#define HYBRID_FOR_VECTORS(name)                                                                 \
    template <typename... Values>                                                                \
        requires SomeVector<Values...>                                                           \
    HWY_INLINE auto name(const Values&... values) {                                              \
        return for_components([](auto... parts) HWY_ATTR { return name(parts...); }, values...); \
    }
HYBRID_FOR_VECTORS(abs)
HYBRID_FOR_VECTORS(floor)
HYBRID_FOR_VECTORS(fract)
HYBRID_FOR_VECTORS(sqrt)
HYBRID_FOR_VECTORS(min)
HYBRID_FOR_VECTORS(max)
HYBRID_FOR_VECTORS(clamp)
HYBRID_FOR_VECTORS(mix)
HYBRID_FOR_VECTORS(step)
#undef HYBRID_FOR_VECTORS

HWY_INLINE real dot(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE real dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
HWY_INLINE real dot(vec4 a, vec4 b) { return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w); }

}  // namespace hybrid::passes::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // HYBRID_PASSES_GLSL_INL_H
