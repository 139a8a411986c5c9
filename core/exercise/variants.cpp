#include "core/exercise/variants.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/exercise/grid.h"

namespace oscilla {
namespace {

/// The typical size of an answer is taken from this many variants, however few are asked for.
constexpr int pilot_variants = 15;
constexpr int least_tries = 200;
constexpr int most_tries_for_one = 10;
constexpr int largest_batch = 200;

std::string question_field(std::size_t index) { return "exercise.questions." + std::to_string(index + 1); }

struct Candidate {
    ExerciseVariant variant;
    std::optional<Problem> failure{};
    int question = -1;  ///< that has no answer; −1 if the model itself is faulty
};

std::vector<PosedQuestion> posed_questions(const Plant& plant) {
    std::vector<PosedQuestion> posed;
    for (const Exercise::Question& question : plant.document->exercise->questions) {
        try {
            posed.push_back(pose_question(plant, question));
        } catch (const Error& error) {
            throw Error(Problem{{.field = question_field(posed.size()) + '.' + error.first().place.field},
                                error.first().cause});
        }
    }
    return posed;
}

void check_varied_names(Document document) {
    for (const Exercise::Grid& grid : document.exercise->vary) {
        try {
            set_value(document, grid.parameter, grid.from);
        } catch (const Error& error) {
            throw Error(Problem{{.field = "exercise.vary." + grid.parameter}, error.first().cause});
        }
    }
}

void find_answers(const Variants& all, Candidate& candidate, const Poll& poll) {
    try {
        AnswerFinder finder(runnable(all.plant_of(candidate.variant)), poll);
        for (const PosedQuestion& question : all.questions) {
            ++candidate.question;
            candidate.variant.answers.push_back(finder.answer(question));
        }
    } catch (const Error& error) {
        candidate.failure = error.first();
        candidate.failure->place.line = 0;
    }
}

/// The variants that were passed over, by the question that is the cause.
class Rejections {
public:
    void add(const Candidate& candidate) {
        ++causes_.try_emplace(candidate.question, 0, candidate).first->second.first;
    }

    [[nodiscard]] int count() const {
        int sum = 0;
        for (const auto& cause : causes_) sum += cause.second.first;
        return sum;
    }

    /// About the most frequent cause.
    [[nodiscard]] Problem main_cause(const Exercise& exercise) const {
        const auto most = std::ranges::max_element(causes_, {}, [](const auto& cause) { return cause.second.first; });
        const auto& [times, first] = most->second;
        std::vector<std::string> values;
        for (std::size_t k = 0; k < exercise.vary.size(); ++k)
            values.push_back(exercise.vary[k].parameter + " = " + rounded_text(first.variant.values[k], 6));
        const std::string example = (values.empty() ? "" : join(values, ", ") + ": ") + describe(*first.failure);
        const std::string count = std::to_string(times);
        if (first.question < 0)
            return {{.field = "exercise.vary"},
                    {say("Variants in which the model is faulty: %1. The first: %2").id, {count, example}}};
        return {
            {.field = question_field(first.question)},
            {say("Variants without an answer to question %1, %2: %3. The first: %4").id,
             {question_label(first.question), as_argument(exercise.questions[first.question].answer), count, example}}};
    }

private:
    std::map<int, std::pair<int, Candidate>> causes_;
};

/// Candidates are answered in batches and then taken in the order of drawing, so no result depends on a thread's pace.
void collect_variants(Variants& all, const VariantRequest& request, const std::function<void(double)>& progress) {
    const int wanted = std::max(request.count, pilot_variants);
    const auto found = [&] { return static_cast<int>(all.list.size()); };
    GridDraw draw(all.exercise().vary, all.seed);
    Rejections rejections;
    Rejections within_count;
    const auto are_rare = [&] { return most_tries_for_one * found() < found() + rejections.count(); };
    const auto goes_on = [&] {
        return found() < wanted && !(found() + rejections.count() >= least_tries && are_rare());
    };
    while (goes_on()) {
        std::vector<Candidate> batch;
        while (std::ssize(batch) < std::min(wanted - found(), largest_batch)) {
            std::optional<std::vector<double>> values = draw.next();
            if (!values) break;
            batch.push_back({{std::move(*values)}});
        }
        if (batch.empty()) break;
        for_each_task(
            batch.size(), request.threads, [&](std::size_t k, const Poll& poll) { find_answers(all, batch[k], poll); },
            [&](int done) {
                if (progress) progress(static_cast<double>(found() + done) / wanted);
            });
        for (std::size_t k = 0; k < batch.size() && goes_on(); ++k) {
            if (batch[k].failure && found() < request.count) within_count.add(batch[k]);
            if (batch[k].failure) rejections.add(batch[k]);
            if (!batch[k].failure) all.list.push_back(std::move(batch[k].variant));
        }
    }
    all.redrawn = within_count.count();
    if (all.redrawn == 0) return;
    Problem cause = within_count.main_cause(all.exercise());
    if (found() < request.count && are_rare()) {
        cause.cause = say("too few variants remain: %1 of the %2 that were tried. %3", found(), found() + all.redrawn,
                          cause.cause);
        throw Error(std::move(cause));
    }
    all.notes.push_back(say("Variants that were drawn again: %1. %2", all.redrawn, cause.cause));
}

/// Near 0 a share of the answer is no tolerance. A twentieth of the typical answer then stands in for it.
void set_tolerances(Variants& all, std::size_t index) {
    constexpr double safety = 1e5;  // at 1 %, a ten-thousandth of the range of a run's signal
    const PosedQuestion& posed = all.questions[index];
    const double share = posed.question.tolerance;
    std::vector<double> sizes;
    for (std::size_t k = 0; k < std::min<std::size_t>(all.list.size(), pilot_variants); ++k) {
        if (const double value = all.list[k].answers[index].value; value != 0) sizes.push_back(std::abs(value));
    }
    std::ranges::sort(sizes);
    const double least_size = sizes.empty() ? 0.1 / posed.unit.factor : sizes[sizes.size() / 2] / 20;
    for (ExerciseVariant& variant : all.list) {
        const Answer& answer = variant.answers[index];
        const double least = share * std::max(least_size, safety * answer.noise);
        variant.tolerances.push_back(
            std::max(share * std::abs(answer.value), posed.question.absolute_tolerance.value_or(least)));
    }
}

/// The names of the given values that equal a question's answer in all the first variants.
std::vector<std::string> telltales(const Variants& all, std::size_t index) {
    std::vector<std::string> names;
    for (std::size_t k = 0; k < std::min<std::size_t>(all.list.size(), pilot_variants) && (k == 0 || !names.empty());
         ++k) {
        const SharedPlant plant = all.plant_of(all.list[k]);
        std::vector<Given> givens = all.givens.listed(*plant);
        std::ranges::copy(all.givens.in_texts(*plant), std::back_inserter(givens));
        const double answer = std::abs(all.list[k].answers[index].value);
        std::vector<std::string> equal;
        for (const Given& given : givens) {
            if (std::abs(std::abs(given.number) - answer) < 1e-6 * answer &&
                (k == 0 || std::ranges::count(names, given.name) > 0))
                equal.push_back(given.name);
        }
        names = std::move(equal);
    }
    return names;
}

void note_doubts(Variants& all, std::size_t index) {
    std::vector<Message> doubts;
    if (!all.questions[index].doubt.empty()) doubts.push_back(all.questions[index].doubt);
    if (const std::vector<std::string> names = telltales(all, index); !names.empty())
        doubts.push_back(say("the given value of %1 is its answer. Hide that value, or ask something else.", names[0]));
    for (const ExerciseVariant& variant : all.list) {
        for (const Message& note : variant.answers[index].notes) {
            if (std::ranges::count(doubts, note.id, &Message::id) == 0) doubts.push_back(note);
        }
    }
    for (const Message& doubt : doubts) all.notes.push_back(say("Question %1: %2", question_label(index), doubt));
}

void note_untold_values(Variants& all) {
    const std::vector<Given> in_texts = all.givens.in_texts(*all.plant);
    for (const Exercise::Grid& grid : all.exercise().vary) {
        if (std::ranges::count(all.exercise().hide, grid.parameter) > 0 &&
            std::ranges::count(in_texts, grid.parameter, &Given::name) == 0)
            all.notes.push_back(
                say("%1 varies but is hidden. Check that the students can work it out from what is given.",
                    grid.parameter));
    }
}

}  // namespace

std::string question_label(std::size_t index) { return {static_cast<char>('a' + index), ')'}; }

SharedPlant Variants::plant_of(const ExerciseVariant& variant) const {
    Document document = *plant->document;
    for (std::size_t k = 0; k < variant.values.size(); ++k)
        set_value(document, exercise().vary[k].parameter, variant.values[k]);
    return assemble(std::move(document), plant);
}

Variants draw_variants(const SharedPlant& plant, const VariantRequest& request,
                       const std::function<void(double)>& progress) {
    const Document& document = *runnable(plant)->document;
    if (!document.exercise)
        throw Error(say("the model has no exercise. In the studio, Teach ▸ Make an exercise adds one."));
    if (request.count < 1 || request.count > max_variants)
        throw Error(say("the count of variants must be from 1 to %1.", max_variants));
    check_varied_names(document);
    std::vector<PosedQuestion> questions = posed_questions(*plant);
    GivenValues givens(*plant);
    Variants all{plant, request.seed.value_or(document.exercise->seed), std::move(questions), std::move(givens)};
    collect_variants(all, request, progress);
    for (std::size_t k = 0; k < all.questions.size(); ++k) {
        set_tolerances(all, k);
        note_doubts(all, k);
    }
    note_untold_values(all);
    const std::size_t different = all.list.size();
    const auto count = static_cast<std::size_t>(request.count);
    if (different < count)
        all.notes.push_back(
            say("Some students get the same numbers, since the count of different variants is only %1. "
                "Vary more parameters, or in finer steps.",
                static_cast<double>(different)));
    all.list.resize(count);
    for (std::size_t k = different; k < count; ++k) all.list[k] = all.list[k - different];
    return all;
}

}  // namespace oscilla
