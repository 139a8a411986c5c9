#pragma once

#include <cmath>
#include <string>

#include "core/analysis/linearization/equilibrium.h"
#include "core/simulation/stepper.h"

namespace oscilla {

/// δẋ = A·δx + B·δu and δy = C·δx + D·δu, in the deviations from an equilibrium. The controllers are part of it.
struct LinearModel {
    SharedPlant plant;
    Equilibrium equilibrium;
    std::vector<double> input_values;  ///< u₀, without what controllers add
    std::vector<std::string> outputs;
    std::vector<double> output_values;  ///< y₀
    SparseMatrix a, b, c, d;
    std::vector<Message> notes;  ///< what the user should know before trusting it

    /// Where constraints leave fewer coordinates than the plant has.
    struct Loops {
        std::shared_ptr<const System> system;  ///< names the states; it cannot be run
        std::vector<int> independent;          ///< among the plant's coordinates
        State rest;                            ///< the equilibrium as a state of the plant
        DenseMatrix spread;                    ///< takes a deviation of the states to one of the plant's
    };
    std::shared_ptr<const Loops> loops{};
    bool has_shifted_states = false;  ///< by a share of an anchor's motion, as the notes say

    /// What the matrices and `equilibrium` refer to.
    [[nodiscard]] const System& system() const { return loops ? *loops->system : *plant->system; }
    [[nodiscard]] const State& plant_state() const { return loops ? loops->rest : equilibrium.state; }
    [[nodiscard]] int states() const { return a.rows(); }
    [[nodiscard]] std::vector<std::string> inputs() const;
};

/// The model's own outputs, or else its coordinates, its temperatures and its `state` parts. A beam's probes stand in
/// for its coordinates.
std::vector<std::string> default_outputs(const System& system);

/// About the equilibrium found from `near`. The outputs are signals or formulas of them; none means the default.
/// Throws `Error` where there is no equilibrium, or an output is unknown or has no slope.
LinearModel linearise(const SharedPlant& plant, State near = {}, std::vector<std::string> outputs = {},
                      const Poll& poll = {});

/// Makes a run of the model's plant follow the linear model instead, under the same inputs. The run fails once a
/// coordinate or temperature is further than `reach` from the equilibrium.
Formulation linear_formulation(const LinearModel& model, double reach = HUGE_VAL);

/// One input and one output of a linear model, which must outlive it.
struct Channel {
    Channel(const LinearModel& whole, int input, int output)
        : model(&whole), b(whole.b.dense_column(input)), c(whole.c.dense_row(output)), d(whole.d.at(output, input)) {}

    const LinearModel* model;
    std::vector<double> b;
    std::vector<double> c;
    double d;
};

}  // namespace oscilla
