#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "core/dynamics/bodies/measure.h"
#include "core/scene/part_look.h"

namespace oscilla {

// clang-format off
enum class Look : std::uint8_t {
    wall, mount, bearing, surface,     // anchors; the last has only the walls and circles of its contacts
    block, cart, storey, ball, wedge,  // masses
    bar, bob, wheel, disc,             // links; a disc sits on a shaft, and a wheel is any round body seen face on
    box,                               // free bodies
    row, beam, string,                 // chains
    rod, heat_mass,
};
// clang-format on

enum class WheelLook : std::uint8_t { disc, hoop, sphere };

enum class TrackLook : std::uint8_t {
    none,     ///< what hangs from a rope, and a storey
    floor,    ///< the mass runs over it on small wheels
    surface,  ///< the body slides or rolls on it
    slot,     ///< a line on either side
    wire,     ///< a line through its centre
};

enum class GearLook : std::uint8_t { symbol, teeth, belt, rack };

/// Of a coordinate.
struct Travel {
    double low = 0, high = 0;

    void include(double value) { *this = {std::min(low, value), std::max(high, value)}; }
};

/// How a model is laid out, whatever its state: the look of each part follows from how it is connected.
/// The lists lie parallel to the plant's. Vectors are those of the zero pose, and an arm counts from its body's origin.
struct Figure {
    struct Track {
        TrackLook look = TrackLook::none;
        double side = 1;  ///< +1 if the body lies to the left of what it rests on, seen along its coordinate
        double sole = 0;  ///< from its centre to what it rests on
        Travel shown{};   ///< however little the body moves
        Travel room{-HUGE_VAL, HUGE_VAL};  ///< up to a wall or pulley
        double period = 0;                 ///< of a closed curve
        bool is_face = false;              ///< the carrier's own outline shows it
        bool shows_slope = false;
        int lane = 0;  ///< how many bodies before it start from the same place on the same track, as in a race
    };
    /// The symbol of an anchor at one of its places.
    struct Fixture {
        Vec2 arm;
        Look look;
        Vec2 facing;
        double size;               ///< half the length of a wall, or the height of a mount
        bool is_in_front = false;  ///< of the gear that it holds
    };
    /// A circle on a body that a rope, spring or belt lies on.
    struct Drum {
        double radius;
        Expression formula{};
    };
    struct Body {
        Look look = Look::mount;
        Vec2 half{};          ///< of a mass or wheel: along and across its track; of a free body: in x and y
        Vec2 facing{0, -1};   ///< from an anchor toward what it holds
        bool hemmed = false;  ///< springs, dampers or ropes take up the faces of this block
        bool traced = false;
        bool carries = false;  ///< a link is hinged on this mass
        bool rough = false;    ///< a mass with friction, which lies on its track
        double radius = 0;     ///< of a round outline
        WheelLook wheel = WheelLook::disc;
        std::vector<Vec2> corners{};  ///< the arms of any other outline, convex and anticlockwise; none for a plain bar
        Vec2 middle{};                ///< the arm of the place for its name
        std::vector<Vec2> brackets{};  ///< the arms of places outside the outline at which something is attached
        std::vector<Drum> drums{};     ///< the largest first
        std::vector<int> gears{};      ///< the same
        Track track{};
        std::vector<Fixture> fixtures{};
    };
    /// A circle of teeth.
    struct Gear {
        int body;  ///< that it turns with; for an idler, that it is turned by
        Plant::Point centre;
        double radius;  ///< of the pitch circle
        bool is_internal = false;
        double idler_ratio = 0;  ///< of a planet that is no body of the model: its turn over `body`'s, on the carrier
        int teeth = 0;
        int partner = -1;  ///< the gear into whose gaps its teeth are put
        int plane = 0;     ///< the gears of one body lie in different ones

        [[nodiscard]] double module() const { return 2 * radius / teeth; }
    };
    /// How a part of the type gear is shown.
    struct Transmission {
        GearLook look = GearLook::symbol;
        std::vector<std::pair<int, int>> meshes{};  ///< pairs of gears
        Plant::Measure belt{};                      ///< one of its two spans
        int pinion = -1;                            ///< the gear on a rack
        int slider = -1;                            ///< whose coordinate the rack follows
        Plant::Point rack{};                        ///< where it touches the pinion
    };
    /// Of a part whose elements act between two points.
    struct Span {
        double lane = 0;     ///< how far it lies to the left of the line through its ends, beside others
        bool shear = false;  ///< it works across that line, like the columns of a storey
    };
    /// A straight wall or a circle on a body, which any number of contacts share.
    struct Surface {
        Plant::Point at;                   ///< a circle's centre, or a point of a wall's face
        double radius = 0;                 ///< of a circle
        Vec2 facing{};                     ///< of a wall; 0 for a circle
        std::vector<int> contacts{};       ///< their gaps; the part of the first draws it
        Travel shown{};                    ///< of a wall, from `at` along ⊥`facing`, however little moves
        Travel room{-HUGE_VAL, HUGE_VAL};  ///< up to the neighbouring walls
        bool is_outline = false;           ///< the body's own look shows it
        bool is_dome = false;              ///< only its upper half is drawn

        [[nodiscard]] bool is_wall() const { return facing != Vec2{}; }
    };
    struct Row {
        Look look;
        Vec2 at;  ///< its left end; the centre of a heat mass
        double size;
        Vec2 label_side{0, 1}, heater_side{0, -1};  ///< of a heat mass: those that its conductors leave free
    };
    struct Beam {
        double room;        ///< for its deflection, to either side
        double axis;        ///< the y of the axis z, beneath all that hangs from it; its diagrams follow
        double bottom;      ///< the y beneath those
        bool is_magnified;  ///< it is not, where it holds something that is drawn to scale
        bool shows_moment, shows_shear;
    };
    /// Where heat enters a heat mass, a rod or a given temperature: a box, or a point of a face.
    struct ThermalPort {
        Vec2 centre;
        double half = 0;
    };
    struct Conductor {
        std::array<ThermalPort, 2> ends;
        double lane = 0;  ///< as that of a span
    };
    /// The armature circuit of a motor.
    struct Circuit {
        int part;
        Vec2 machine;  ///< the centre of its symbol, from the hinge
        double way;    ///< +1 if the circuit lies to the right of that, else −1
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
    std::vector<Beam> beams;
    std::vector<Conductor> conductors;
    std::vector<Circuit> circuits;
    std::optional<Vec2> colour_bar;  ///< its middle, where there are heat masses and no rod to show it
    std::map<int, Vec2> blocks;      ///< the centres of controllers and states, by their parts
    std::vector<Gear> gears;
    std::vector<Surface> surfaces;
    std::vector<std::pair<int, int>> touching;    ///< of each contact that is a gap: its two surfaces
    int gaps = 0;                                 ///< how many of those there are
    std::vector<Transmission> transmissions;      ///< of each constraint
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

/// What a body's coordinate number `axis` is drawn as.
double drawn_coordinate(const Figure& figure, const Plant::Body& body, int axis, double value, double magnification);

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

/// A beam is no body, though the places at which it is held are.
int index_of_part(const std::vector<System::Body>& bodies, int part);

/// −1 if there is none.
int part_index(const Document& document, std::string_view id);

}  // namespace oscilla
