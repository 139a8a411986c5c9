#include "render/export/exercise/statement.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/derivation/math/values.h"
#include "core/formula/parser.h"
#include "core/scene/drawing.h"

namespace oscilla {
namespace {

/// So many that rounding to them stays within the tolerance: three for 1 %.
int digits_for(const Exercise::Question& question) {
    return std::clamp(static_cast<int>(std::ceil(1 - std::log10(std::max(question.tolerance, 1e-5)) - 1e-9)), 2, 6);
}

Prose given_prose(const std::vector<Given>& givens) {
    if (givens.empty()) return {};
    std::vector<Math> pieces{math::word(spell(say("Given:")) + "\u2002 ")};
    for (const Given& given : givens) {
        Math symbol = math::name(given.name);
        if (given.kind != Given::Kind::constant)
            symbol =
                math::row({symbol, math::fence(given.kind == Given::Kind::start ? math::word("0") : math::name("t"))});
        const std::string comma = &given == &givens.back() ? "" : ",\u2002 ";
        const bool is_formula =
            !given.formula.empty() && (given.kind == Given::Kind::of_time || !names_used(given.formula).empty());
        if (is_formula) {
            pieces.push_back(math::equation({symbol, as_typed(parse_formula(given.formula))}));
            // In a formula of t alone, the numbers carry the unit.
            const bool needs_unit = !given.unit.empty() && names_used(given.formula) == std::vector<std::string>{"t"};
            pieces.push_back(math::word((needs_unit ? "\u00a0" + given.unit : "") + comma));
        } else {
            pieces.push_back(math::row({symbol}));
            pieces.push_back(math::word("\u00a0=\u00a0" + given_text(given.number, given.unit) + comma));
        }
    }
    return {{{std::move(pieces)}}, {}};
}

}  // namespace

Statement statement_of(const Variants& variants, const Plant& plant,
                       const std::function<std::string(const std::string&)>& translated) {
    const Exercise& exercise = variants.exercise();
    const auto own = [&](const std::string& text) { return translated ? translated(text) : text; };
    const auto filled = [&](const std::string& text) { return variants.givens.filled(own(text), plant); };
    Statement statement;
    // The title is that of all variants, so it names a parameter and does not give its value.
    statement.title = fill_placeholders(own(trimmed(exercise.title).empty() ? plant.document->title : exercise.title),
                                        [](const std::string& name, bool /*in_formula*/) { return name; });
    if (trimmed(statement.title).empty()) statement.title = spell(say("Exercise"));
    statement.text = read_prose(filled(exercise.text));
    statement.given = given_prose(variants.givens.listed(plant));
    int digits = 0;
    for (const Exercise::Question& question : exercise.questions) {
        Prose& prose = statement.questions.emplace_back(read_prose(filled(question.text)));
        if (prose.paragraphs.empty()) prose.paragraphs.push_back({{math::word("…")}});
        digits = std::max(digits, digits_for(question));
    }
    if (digits > 0)
        statement.advice = spell(say("Give each answer in the unit shown, to at least %1 significant digits.", digits));
    return statement;
}

Sketch sketch_of(const SharedPlant& plant, Vec2 room, double text_size) {
    constexpr double label_pixels = 14;  // see `DrawingOptions::pixel`
    constexpr double largest_unit = 11;  // in ems, so that a lone block does not fill the page
    const Figure figure = lay_out(plant);
    const Instant start = observe(plant, 0, plant->start);
    DrawingOptions options;
    options.readings = false;
    options.extremes.widen(figure, start);
    Sketch sketch;
    // The labels' size follows from the scale, and they need room in turn.
    for (int round = 0; round < 3; ++round) {
        if (round > 0)
            options.pixel = std::min(1.2 * text_size / sketch.camera.zoom, 0.26 * figure.unit) / label_pixels;
        sketch.scene = draw(figure, start, options);
        sketch.camera = Camera::fitted(bounds(sketch.scene), room);
        sketch.camera.zoom = std::min(sketch.camera.zoom, largest_unit * text_size / figure.unit);
    }
    const Box box = bounds(sketch.scene);
    sketch.camera.size.y = box.empty() ? text_size : std::min(room.y, box.size().y * sketch.camera.zoom + text_size);
    return sketch;
}

std::string answer_text(const PosedQuestion& question, double si_value, bool with_unit) {
    return number_with_unit(si_value * question.unit.factor, with_unit ? question.unit.name : "",
                            std::max(4, digits_for(question.question) + 1));
}

}  // namespace oscilla
