#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

/// Loops over four doubles at a time. Only .cpp files of the engine include this.
namespace oscilla {

struct Dual;

// GCC's `flatten` inlines to any depth but stops at an `always_inline` function, and Clang's goes only one call deep.
#if defined(__clang__)
#define OSCILLA_INLINE [[gnu::always_inline]] inline
#else
#define OSCILLA_INLINE inline
#endif

using Lanes [[gnu::vector_size(32)]] = double;
using LaneBits [[gnu::vector_size(32)]] = std::uint64_t;

inline constexpr std::size_t lane_count = sizeof(Lanes) / sizeof(double);

/// Whether the processor has AVX2 and FMA, and the environment has no OSCILLA_NO_AVX2.
extern const bool has_avx2;

// Under the sanitizers, so much inlining would take minutes to compile.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)
template <class Work>
[[gnu::target("avx2,fma"), gnu::flatten, gnu::noinline]] auto with_avx2(Work work) {
    return work();
}
template <class Work>
[[gnu::flatten, gnu::noinline]] auto without_avx2(Work work) {
    return work();
}
/// Runs `work` with all that it inlines in the widest instructions at hand. It is compiled once for each kind, but only
/// if the numbers `S` that it works on are doubles.
template <class S = double, class Work>
OSCILLA_INLINE auto at_full_width(Work work) {
    if constexpr (std::is_same_v<S, double>) {
        return has_avx2 ? with_avx2(work) : without_avx2(work);
    } else if constexpr (std::is_same_v<S, Dual>) {
        return without_avx2(work);
    } else {
        return work();
    }
}
#else
template <class S = double, class Work>
auto at_full_width(Work work) {
    return work();
}
#endif

/// `T` is `Lanes` or the entries' own type.
template <class T, class S>
OSCILLA_INLINE T load(const S* from) {
    if constexpr (std::is_same_v<T, Lanes>) {
        T value;
        std::memcpy(&value, from, sizeof value);
        return value;
    } else {
        return *from;
    }
}

template <class T, class S>
OSCILLA_INLINE void store(S* to, const T& value) {
    if constexpr (std::is_same_v<T, Lanes>) {
        std::memcpy(to, &value, sizeof value);
    } else {
        *to = value;
    }
}

/// From `value(0)`, `value(1)` and so on.
template <class Value>
OSCILLA_INLINE Lanes gather(Value value) {
    return Lanes{value(0), value(1), value(2), value(3)};
}

/// Calls `visit(k, T{})` to cover `begin` … `end` − 1: with `Lanes` as far as they fit if `S` is double, else with `S`.
template <class S = double, class Visit>
OSCILLA_INLINE void for_lanes(std::size_t begin, std::size_t end, Visit visit) {
    std::size_t k = begin;
    if constexpr (std::is_same_v<S, double>) {
        for (; k + lane_count <= end; k += lane_count) visit(k, Lanes{});
    }
    for (; k < end; ++k) visit(k, S{});
}

/// The same over a state. A short one has just been written number by number, and reading it back in lanes would
/// stall the processor.
template <class Visit>
OSCILLA_INLINE void for_slots(std::size_t count, Visit visit) {
    std::size_t k = 0;
    for (const std::size_t wide = count < 12 ? 0 : count; k + lane_count <= wide; k += lane_count) visit(k, Lanes{});
    for (; k < count; ++k) visit(k, 0.0);
}

template <class T>
OSCILLA_INLINE T larger(T a, T b) {
    return a > b ? a : b;
}
/// It may be −0.
template <class T>
OSCILLA_INLINE T magnitude(T a) {
    return larger(a, -a);
}

/// A sum or maximum that `for_lanes` builds up: `of(T{})` is the share of the type `T`.
template <class S = double>
struct Running {
    Lanes wide{};
    S narrow{};

    template <class T>
    OSCILLA_INLINE T& of(T /*kind*/) {
        if constexpr (std::is_same_v<T, S>) {
            return narrow;
        } else {
            return wide;
        }
    }
    template <class Combine>
    [[nodiscard]] OSCILLA_INLINE S combined(Combine combine) const {
        double each[lane_count];
        std::memcpy(each, &wide, sizeof wide);
        S result = narrow;
        for (const double value : each) result = combine(result, S(value));
        return result;
    }
    [[nodiscard]] OSCILLA_INLINE S sum() const {
        return combined([](S a, S b) { return a + b; });
    }
    [[nodiscard]] OSCILLA_INLINE S largest() const {
        return combined([](S a, S b) { return larger(a, b); });
    }
};

/// While one exists, this thread takes numbers below 10⁻³⁰⁸ for 0. Ahead of a wave or a heat front there are many
/// of them, and a processor needs up to a hundred times as long for each.
class FlushedDenormals {
public:
    FlushedDenormals();
    FlushedDenormals(const FlushedDenormals&) = delete;
    FlushedDenormals& operator=(const FlushedDenormals&) = delete;
    ~FlushedDenormals();

private:
    [[maybe_unused]] unsigned before_ = 0;
};

}  // namespace oscilla
