#pragma once

#include "core/analysis/linearization/linear_model.h"
#include "core/analysis/poles/dense_poles.h"
#include "core/model/exercise_text.h"
#include "core/model/quantity.h"

/// The answers to an exercise's questions, for one set of numbers.
namespace oscilla {

/// A question whose formula suits the model.
struct PosedQuestion {
    Exercise::Question question;
    AnswerFormula formula;
    ShownUnit unit;   ///< the question's, or else that of the signal or frequency that it asks for
    Message doubt{};  ///< about that unit
};

/// Throws `Error`, whose field is "answer", "duration" or one of the tolerances.
PosedQuestion pose_question(const Plant& plant, const Exercise::Question& question);

/// Whether it is a measure of a run, as against a property of the equilibrium and the small motion about it.
bool needs_run(const AnswerFormula::Call& call);
/// SI; empty where it is not known.
std::string unit_of_call(const Plant& plant, const AnswerFormula::Call& call);

struct Answer {
    double value = 0;             ///< SI. It is exactly 0 where it cannot be told from 0.
    double noise = 0;             ///< a generous estimate of what rounding and the solver may have added
    std::vector<double> calls{};  ///< the values of the formula's calls
    std::vector<Message> notes{};
};

/// Answers questions about one plant, and finds its linear model only once.
class AnswerFinder {
public:
    AnswerFinder(SharedPlant plant, Poll poll) : plant_(std::move(plant)), poll_(std::move(poll)) {}

    /// Throws `Error` where there is none: the equilibrium is missing or unstable, a run fails, or the like.
    Answer answer(const PosedQuestion& posed);

private:
    struct Operand {
        double value;
        double noise;
    };

    const LinearModel& stable_model();
    Operand of_small_motion(const std::string& function, int number);
    double damping_ratio_of(int number, int rigid_modes, int modes);
    Operand at_equilibrium(const std::string& signal, std::vector<Message>& notes);
    Operand of_run(const std::string& measure, double duration, std::vector<Message>& notes);

    SharedPlant plant_;
    Poll poll_;
    std::optional<LinearModel> model_;
    Poles poles_;
};

/// A call's argument as a formula of signals, with the `values` of the formula's calls in place of those within it.
std::string argument_text(const AnswerFormula& formula, std::size_t call, const std::vector<double>& values);

}  // namespace oscilla
