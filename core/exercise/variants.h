#pragma once

#include "core/exercise/answers.h"
#include "core/exercise/givens.h"

namespace oscilla {

inline constexpr int max_variants = 10'000;

/// One student's numbers.
struct ExerciseVariant {
    std::vector<double> values;  ///< of the parameters that vary, SI
    std::vector<Answer> answers{};
    std::vector<double> tolerances{};  ///< absolute, SI
};

struct Variants {
    SharedPlant plant;  ///< with the model's own values
    std::uint32_t seed;
    std::vector<PosedQuestion> questions;
    GivenValues givens;
    std::vector<ExerciseVariant> list{};
    int redrawn = 0;               ///< how many were passed over, since an answer does not exist
    std::vector<Message> notes{};  ///< what the lecturer should know

    [[nodiscard]] const Exercise& exercise() const { return *plant->document->exercise; }
    [[nodiscard]] SharedPlant plant_of(const ExerciseVariant& variant) const;
};

struct VariantRequest {
    int count = 1;
    std::optional<std::uint32_t> seed{};  ///< in place of the exercise's
    int threads = 0;                      ///< 0: one for each core
};

/// The first variants of a seed, with their answers and tolerances, are the same for any count and on any number of
/// threads. They differ while the grids have room, and then repeat. `progress` gets the share that is done, on the
/// calling thread and many times a second; what it throws cancels the work.
///
/// Throws `Error` if the model has no exercise or a faulty one, or if fewer than one in ten variants have their
/// answers. The place of a question's fault has a field that begins with "exercise.questions.N", counted from 1.
Variants draw_variants(const SharedPlant& plant, const VariantRequest& request,
                       const std::function<void(double)>& progress = {});

/// "a)" for the first.
std::string question_label(std::size_t index);

}  // namespace oscilla
