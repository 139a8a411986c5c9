#pragma once

#include <cmath>
#include <numbers>

#include "render/export/export.h"
#include "tests/support/models.h"

namespace oscilla::test {

inline constexpr const char* awkward_title = "<b>50% & $x_1$ \"{{film}}\" </script>";

/// One mass on a spring, drawn to scale, whose centre is at `swinger_x`.
inline ExportRequest swinger_request(ExportFormat format) {
    Document document = document_from(R"json(
        "parameters": {"m": 1, "c": "(2*pi)^2"}, "inputs": {"F": 0}, "view": {"magnification": 1},
        "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
                  {"id": "block", "type": "mass", "at": [1.5, 0], "mass": "m", "coordinate": "q", "start": 0.5},
                  {"id": "coil", "type": "spring", "from": "wall", "to": "block", "stiffness": "c"},
                  {"id": "push", "type": "force", "on": "block", "value": "F"}])json");
    document.title = awkward_title;
    ExportRequest request = plain_request(plant_from(std::move(document)));
    request.format = format;
    request.sheet = Sheet::of_size({480, 270});
    request.to = 1;
    request.rate = 10;
    return request;
}

inline double swinger_x(double time) { return 1.5 + 0.5 * std::cos(2 * std::numbers::pi * time); }

}  // namespace oscilla::test
