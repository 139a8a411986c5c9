#pragma once

#include "core/dynamics/plant.h"
#include "core/identification/data_table.h"

/// What the columns of a table mean to a model.
namespace oscilla {

/// SI = factor · value + offset.
struct Conversion {
    std::string unit;
    double factor = 1;
    double offset = 0;
};

/// Not set if `unit` measures something else than `si_unit`.
std::optional<Conversion> conversion(const std::string& unit, const std::string& si_unit);

/// The usual units for the quantity, with the SI unit first. Where `si_unit` is not known, the column's `unit` tells
/// the quantity.
std::vector<Conversion> offered_conversions(const std::string& unit, const std::string& si_unit);

/// Of `t`, a signal or an input; empty where it is not known.
std::string channel_unit(const Plant& plant, const std::string& name);

/// A signal that can stand for an angle which counts whole turns.
struct AngleSignal {
    double turn;   ///< what one turn of a link adds to it; 0 for the travel of a mass, which may model a rotor
    double start;  ///< its value in the model's start
};
/// A coordinate, or an output that is linear in one. Not set for others, such as an output that wraps by itself.
std::optional<AngleSignal> as_angle(const SharedPlant& plant, const std::string& name);

/// The column of times for the column `beside`: of runs that lie side by side, that of its own. −1 if none ascends.
int guess_time_column(const DataTable& table, int beside = 0);

/// `name` from a column, converted from the unit in the column's header where that fits.
Measurements::Channel channel_from(const Plant& plant, const std::string& name, const DataTable::Column& column);

/// By the columns' names and units. The time comes first, if there is one.
std::vector<Measurements::Channel> guess_channels(const Plant& plant, const DataTable& table);

/// The names that a column can be mapped to, without `t`.
std::vector<std::string> mappable_names(const System& system);

}  // namespace oscilla
