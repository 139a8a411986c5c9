#pragma once

#include <cstdint>
#include <vector>

#include "core/dynamics/bodies/measure.h"
#include "core/scene/part_look.h"

namespace oscilla {

// clang-format off
enum class Look : std::uint8_t {
    wall, mount, bearing,       // anchors
    block, cart, storey, ball,  // masses
    bar, bob, wheel, disc,      // links; a wheel is seen face on, a disc sits on a shaft
    row, beam, string,          // chains
    rod,
};
// clang-format on

/// How a model is laid out, whatever its state: the look of each part follows from how it is connected.
/// The lists lie parallel to the plant's.
struct Figure {
    struct Body {
        Look look = Look::mount;
        Vec2 half{};          ///< of a mass: along and across its track
        Vec2 facing{0, -1};   ///< from an anchor toward what it holds
        bool hemmed = false;  ///< springs or dampers take up the faces of this block
        bool traced = false;
        bool carries = false;  ///< a link is hinged on this mass
        bool rough = false;    ///< a mass with friction, which lies on its track
    };
    /// Of a part whose elements act between two points.
    struct Span {
        double lane = 0;     ///< how far it lies to the left of the line through its ends, beside others
        bool shear = false;  ///< it works across that line, like the columns of a storey
    };
    struct Row {
        Look look;
        Vec2 at;  ///< its left end
        double size;
    };

    SharedPlant plant;
    double unit = 1;     ///< the length that symbols are sized by, m
    bool linear = true;  ///< the bodies' motion may be drawn magnified without making it wrong
    int freedoms = -1;   ///< of a sound model with loops
    std::vector<int> colours;
    std::vector<bool> faulty;  ///< of each part
    std::vector<Body> bodies;
    std::vector<Span> spans;  ///< of each part
    std::vector<Row> chains, rods;
    std::vector<Vec2> controllers;
    std::vector<std::pair<int, PartLook>> looks;  ///< each part that can be drawn, in the order of drawing

    /// Whether a torsion spring or damper between these is drawn as a shaft, not at a hinge.
    [[nodiscard]] bool is_shaft(const Plant::Measure& twist) const;
    /// Between the masses of a chain.
    [[nodiscard]] double spacing(int chain) const;
    /// Where a mass of a chain is drawn when it is displaced by `shift`.
    [[nodiscard]] Vec2 chain_place(int chain, int cell, double shift) const;
};

Figure lay_out(const SharedPlant& plant);

/// What a part's first element or constraint acts along; null if it has none.
const Plant::Measure* measure_of_part(const Plant& plant, int part);

/// For each part the index of its accent colour on the canvas, in plots and in equations; −1 for the ink.
/// What moves or warms has a colour of its own, and a load has that of the body it acts on.
std::vector<int> part_colours(const Document& document);

/// The bodies where they are drawn. The figure must outlive the result.
Mechanics<double> drawn_pose(const Figure& figure, const State& state, double magnification, double time = 0);

/// The index among the system's bodies, chains or the like of a part; −1 if it is not there.
template <class Item>
int index_of_part(const std::vector<Item>& items, int part) {
    for (int k = 0; k < std::ssize(items); ++k) {
        if (part >= 0 && items[k].part == part) return k;
    }
    return -1;
}

/// −1 if there is none.
int part_index(const Document& document, std::string_view id);

}  // namespace oscilla
