#include <cstdlib>
#include <new>

#include <gtest/gtest.h>

#include "core/model/examples.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace {

std::size_t& allocations() {
    thread_local std::size_t count = 0;
    return count;
}

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations();
    return std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace oscilla::test {

/// The first steps may make a stepper and size its arrays.
TEST(Allocation, StepsNeedNoMemoryOnceARunIsUnderWay) {
    std::vector<SharedPlant> plants{plant_from(random_tree(2)), plant_from(R"~("parts": [{"id": "r", "type": "rod",
        "cells": 50, "capacity": 1, "conductance": 1e6, "left": {"temperature": "sin(t)"}, "right": {"heat_flow": 0}}])~")};
    for (const char* name : {"double-pendulum", "resonance", "wave", "four-bar", "kapitza"})
        plants.push_back(plant_from(load_model(std::string("example:") + name)));
    for (const std::uint32_t seed : {1, 4})
        plants.push_back(plant_from(random_tree(seed, {.carriers = true, .couplings = true})));
    for (const SharedPlant& plant : plants) {
        Integrator integrator(plant, {.tolerance = plant->system->has_couplings() ? 1e-13 : default_tolerance});
        State state;
        const auto run = [&](int steps) {
            for (int k = 0; k < steps; ++k) {
                integrator.step();
                integrator.interpolate((integrator.begin() + integrator.end()) / 2, state);
            }
        };
        run(100);
        const std::size_t before = allocations();
        run(100);
        EXPECT_EQ(allocations(), before) << plant->document->title;
    }
}

}  // namespace oscilla::test
