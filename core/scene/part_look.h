#pragma once

#include <cstdint>

namespace oscilla {

struct SolidBuilder;
struct Stage;

/// Later layers cover earlier ones.
enum class Layer : std::uint8_t { spans, bodies, hinges, constraints, loads, rows, sensors };

/// How a type of part is shown. Each function gets the part's index in the document, and must cope with a faulty part.
struct PartLook {
    Layer layer = Layer::bodies;
    void (*draw)(const Stage&, int part) = nullptr;
    void (*add_solids)(SolidBuilder&, int part) = nullptr;  ///< null if it is not shown in space
    void (*draw_behind)(const Stage&, int part) = nullptr;  ///< beneath all layers and the traces; may be null
};

}  // namespace oscilla
