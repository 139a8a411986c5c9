#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formula/expression.h"
#include "core/model/exercise.h"

/// The texts and the answers' formulas of an exercise, taken apart without a look at the model.
namespace oscilla {

inline constexpr int max_questions = 26;
inline constexpr int max_seed = 2'147'483'647;

/// Its title, its text and those of its questions.
std::vector<std::string*> texts_of(Exercise& exercise);

/// Replaces each {{name}}. `in_formula` says whether it stands between dollar signs.
std::string fill_placeholders(std::string_view text,
                              const std::function<std::string(const std::string& name, bool in_formula)>& replacement);

/// A formula in which each call that asks the model, such as max(q), is one name that is spelled like the call.
struct AnswerFormula {
    struct Call {
        std::string function;
        Expression argument;

        [[nodiscard]] std::string name() const { return function + '(' + to_text(argument) + ')'; }
    };

    Expression expression;
    std::vector<Call> calls;  ///< each once; one within another comes before it

    /// Null for any other name.
    [[nodiscard]] const Call* call(const std::string& name) const;
};

/// Throws `Error`.
AnswerFormula parse_answer(std::string_view text);

/// The parameters and signals that an answer uses, within its calls too. A faulty one uses none.
std::vector<std::string> names_in_answer(std::string_view text);

/// Wherever the exercise names a parameter, an input or a signal. A formula stays as it was typed if no name changes.
void change_names(Exercise& exercise, const std::function<std::string(const std::string&)>& change);

}  // namespace oscilla
