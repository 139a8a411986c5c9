#pragma once

#include <optional>

#include "core/dynamics/bodies/measure.h"
#include "core/editing/naming.h"
#include "core/scene/extremes.h"

namespace oscilla {

/// A point that something can be attached to.
struct Site {
    Value point;  ///< as a field names it
    int body = 0;
    Vec2 place;  ///< where it is drawn
    Vec2 rest;   ///< where it is when all coordinates are 0
};

/// The model as the user sees it, which is what a gesture refers to.
class EditContext {
public:
    EditContext(Figure figure, const State& state, double magnification, bool snaps, double time = 0);

    [[nodiscard]] const Figure& figure() const { return figure_; }
    [[nodiscard]] const Plant& plant() const { return *figure_.plant; }
    [[nodiscard]] const System& system() const { return *plant().system; }
    [[nodiscard]] const Document& document() const { return *plant().document; }
    [[nodiscard]] double unit() const { return figure_.unit; }
    [[nodiscard]] double magnification() const { return magnification_; }
    [[nodiscard]] bool snaps() const { return snaps_; }
    [[nodiscard]] const Mechanics<double>& pose() const { return pose_; }

    [[nodiscard]] const Part& part_of(int body) const { return document().parts[system().bodies[body].part]; }
    [[nodiscard]] System::BodyKind kind(int body) const { return plant().bodies[body].kind; }

    /// Where a link's hinge, or the centre of any other body, is drawn.
    [[nodiscard]] Vec2 centre(int body) const { return pose_.position({body, {}}); }
    /// Of a wheel, a pulley, a flywheel or a free disc; 0 for a body that is not round.
    [[nodiscard]] double radius(int body) const;
    /// Whether it is a round link: a pulley, a drum, a flywheel or a gear wheel.
    [[nodiscard]] bool is_pulley(int body) const { return plant().bodies[body].is_link() && radius(body) > 0; }
    /// The round body whose rim is nearest to `point`, within `reach` outside it; else −1.
    [[nodiscard]] int round_near(Vec2 point, double reach, const std::function<bool(int body)>& accepts = {}) const;
    /// Whether nothing but its own fields and pulleys on it depends on the direction of this level track.
    [[nodiscard]] bool is_loose(int body) const;

    /// The anchors, the links' tips and the centres of all other bodies. The places on beams are not among them.
    [[nodiscard]] const std::vector<Site>& sites() const { return sites_; }
    /// Throws `std::out_of_range` for a body that has none.
    [[nodiscard]] const Site& site_of(int body) const { return sites_.at(site_indices_.at(body)); }
    /// Where the point z of a beam is drawn.
    [[nodiscard]] Vec2 beam_point(int beam, double z) const;
    /// The site within `reach` of its body's outline, or else the place on a link, wheel or free body that `point` is
    /// on.
    [[nodiscard]] std::optional<Site> site_near(Vec2 point, double reach,
                                                const std::function<bool(int body)>& accepts = {}) const;

    /// The place on a link that is nearest to `point`. It snaps to the tip, to simple fractions of the length and to
    /// places in use, and is otherwise a plain number.
    [[nodiscard]] Site site_on_link(int link, Vec2 point) const;

    /// The place on a wheel or a free body that is nearest to `point`. It snaps to the centre, the axes and the
    /// outline.
    [[nodiscard]] Site site_on_body(int body, Vec2 point) const;

    /// The distance between the lines that things snap to, m.
    [[nodiscard]] double grid() const;
    [[nodiscard]] double snapped(double length) const;
    [[nodiscard]] Vec2 snapped(Vec2 point) const { return {snapped(point.x), snapped(point.y)}; }
    [[nodiscard]] double snapped_angle(double angle) const;

    /// A copy of the document to be changed. Its symbols keep their size, whatever is then added or moved.
    [[nodiscard]] Document draft() const;

private:
    Figure figure_;
    double magnification_;
    bool snaps_;
    Mechanics<double> pose_;
    std::vector<Site> sites_;
    std::vector<int> site_indices_;                ///< of each body
    std::vector<std::vector<double>> amplitudes_;  ///< of each beam, as drawn
};

/// How far a site on a link lies from its hinge, as a field has it.
Value distance_along(const EditContext& canvas, const Site& site);

/// Returns its id.
std::string add_anchor(Document& document, Vec2 at);

/// Where a field is a parameter's name alone, the parameter takes the number; else the field does.
void set_number(Document& document, const std::string& part, const std::string& field, double number);

/// Without the dust that sums of decimal fractions leave.
double tidy(double number);
inline Vec2 tidy(Vec2 point) { return {tidy(point.x), tidy(point.y)}; }

}  // namespace oscilla
