#pragma once

#include <QColor>
#include <array>

namespace oscilla {

/// The colours of everything that Oscilla draws. The accents stay apart for colour-blind viewers.
struct Theme {
    bool dark = false;
    QColor paper;
    QColor ink;
    QColor faint;  ///< secondary lines and text
    QColor grid;
    QColor highlight;  ///< selection and drop targets
    QColor fault;
    std::array<QColor, 8> accents;

    /// The accents repeat. A negative index gives the ink.
    [[nodiscard]] QColor accent(int index) const { return index < 0 ? ink : accents[index % accents.size()]; }
    /// `colour` thinned with the paper: 1 is the colour itself.
    [[nodiscard]] QColor wash(const QColor& colour, double strength) const;
};

const Theme& light_theme();
const Theme& dark_theme();

/// A perceptually uniform scale from cold and dark (0) to hot and bright (1).
QColor heat_colour(double level);

/// A scale for signed values: blue (0) through the paper (0.5) to orange (1).
QColor signed_colour(double level, const Theme& theme);

}  // namespace oscilla
