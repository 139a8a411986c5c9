#pragma once

#include <array>
#include <utility>

#include "core/dynamics/simd/lanes.h"

namespace oscilla {

/// Eight numbers that go through a computation side by side.
struct alignas(32) Batch {
    static constexpr std::size_t size = 8;
    static constexpr std::size_t parts = size / lane_count;
    std::array<Lanes, parts> part{};

    Batch() = default;
    OSCILLA_INLINE Batch(double each) {  // NOLINT(google-explicit-constructor): constants mix in freely
        fill([&](std::size_t) { return each - Lanes{}; });
    }
    // GCC would copy it in halves of a lane, which cannot be passed on to the next load without a stall.
    OSCILLA_INLINE Batch(const Batch& other) { *this = other; }
    OSCILLA_INLINE Batch& operator=(const Batch& other) {  // NOLINT(bugprone-unhandled-self-assignment)
        fill([&](std::size_t k) { return other.part[k]; });
        return *this;
    }
    ~Batch() = default;

    /// With `make(k)` for each part.
    template <class Make>
    OSCILLA_INLINE void fill(Make make) {
        [&]<std::size_t... K>(std::index_sequence<K...>) {
            ((part[K] = make(K)), ...);
        }(std::make_index_sequence<parts>());
    }
    template <class Make>
    OSCILLA_INLINE static Batch from(Make make) {
        Batch batch;
        batch.fill(make);
        return batch;
    }

    [[nodiscard]] OSCILLA_INLINE double operator[](std::size_t k) const {
        double value = 0;
        std::memcpy(&value, reinterpret_cast<const char*>(this) + k * sizeof value, sizeof value);
        return value;
    }
    OSCILLA_INLINE void set(std::size_t k, double value) {
        std::memcpy(reinterpret_cast<char*>(this) + k * sizeof value, &value, sizeof value);
    }
    [[nodiscard]] OSCILLA_INLINE double sum() const {
        Running total;
        for (const Lanes& lanes : part) total.wide += lanes;
        return total.sum();
    }

    OSCILLA_INLINE Batch& operator+=(const Batch& b) { return *this = *this + b; }
    OSCILLA_INLINE Batch& operator-=(const Batch& b) { return *this = *this - b; }
    OSCILLA_INLINE friend Batch operator-(const Batch& a) {
        return from([&](std::size_t k) { return -a.part[k]; });
    }
    OSCILLA_INLINE friend Batch operator+(const Batch& a, const Batch& b) {
        return from([&](std::size_t k) { return a.part[k] + b.part[k]; });
    }
    OSCILLA_INLINE friend Batch operator-(const Batch& a, const Batch& b) {
        return from([&](std::size_t k) { return a.part[k] - b.part[k]; });
    }
    OSCILLA_INLINE friend Batch operator*(const Batch& a, const Batch& b) {
        return from([&](std::size_t k) { return a.part[k] * b.part[k]; });
    }
    OSCILLA_INLINE friend Batch operator/(const Batch& a, const Batch& b) {
        return from([&](std::size_t k) { return a.part[k] / b.part[k]; });
    }
};

}  // namespace oscilla
