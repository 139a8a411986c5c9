#pragma once

#include <set>

#include "core/dynamics/plant.h"

namespace oscilla {

/// Works out the numbers of a plant's formulas from its settings. It never throws: a number that is out of range is
/// noted in the plant's problems, once for each field, and a harmless one stands in.
class Binder {
public:
    /// Checks the parameters, whose mistakes hide those that follow from them.
    explicit Binder(Plant& plant);

    [[nodiscard]] Plant& plant() const { return plant_; }
    [[nodiscard]] const System& system() const { return *plant_.system; }

    void report(const Place& place, Message cause);
    double number(const Quantity& quantity);
    /// Entry k has i = `first` + k, and lies at z = (k + `first`/2)·`width`: a cell's centre, or a face for `first` 0.
    std::vector<double> numbers(const Profile& profile, int count, double width = 0, int first = 1);
    /// Its body must have been bound.
    Plant::Point point(const System::Point& given) {
        const Plant::Point at{given.body, plant_.bodies[given.body].arm({number(given.at[0]), number(given.at[1])})};
        if (at.arm != Vec2{}) plant_.bodies[at.body].swings = true;
        return at;
    }
    Plant::Measure measure(const System::Measure& given);
    std::vector<Plant::Term> terms(const std::vector<System::Term>& given);

private:
    double refuse(double number, const Place& place, Range range);

    Plant& plant_;
    std::set<std::pair<std::string, std::string>> faulty_;
    bool parameter_is_faulty_ = false;
};

// What a run may also find:
Message has_cusp(const std::string& coordinate, double value);
Message lacks_inertia(const Plant::Body& body);

/// Reports a z that lies off a beam of this length, and gives the nearest that does not.
double place_along_beam(Binder& binder, const Quantity& given, double length);

// The stages, in their order. Each fills in the plant's lists and its share of the start.
void bind_beams(Binder& binder);
void bind_bodies(Binder& binder);
void bind_elements(Binder& binder);
void bind_constraints(Binder& binder);
void bind_contacts(Binder& binder);
void bind_rows(Binder& binder);

// For a plant without problems so far:
void check_paths(Binder& binder);
void check_wraps(Binder& binder);
void complete_inertias(Binder& binder);
void scale_couplings(Binder& binder);
void preload_springs(Binder& binder);
void preload_beams(Binder& binder);
void face_surfaces(Binder& binder);
void close_start(Binder& binder);
void check_directions(Binder& binder);
void check_freedoms(Binder& binder);

}  // namespace oscilla
