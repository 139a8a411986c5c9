#include "core/live/session.h"

#include <algorithm>
#include <utility>

#include "core/base/language.h"
#include "core/charts/chart_csv.h"
#include "core/charts/plot_chart.h"
#include "core/live/comparisons.h"
#include "core/live/linear_view.h"
#include "core/model/lesson.h"

namespace oscilla::live {
namespace {

Run run_of_step(const SharedPlant& plant) {
    const LessonStep* step = current_step(*plant->document);
    return Run(plant, step != nullptr ? step->until : std::nullopt);
}

}  // namespace

Session::Session(Model& model, int step)
    : model_(model),
      step_(step),
      run_(run_of_step(model.plant(step, {}))),
      sliders_(*run_.plant()),
      viewport_(run_),
      can_be_pulled_(viewport_.can_be_pulled()) {
    compare(true);
}

void Session::obey(const Value& command, Reply& reply) {
    const std::string& name = command["do"].text();
    if (name == "slide" || name == "type" || name == "restore" || name == "defaults") {
        const std::string& slider = command["name"].text();
        owes_sliders_ = true;
        if (name == "slide") sliders_.slide(slider, command["position"].number());
        if (name == "type") sliders_.type(slider, command["text"].text());
        if (name == "restore") sliders_.restore(slider, command["text"].text());
        if (name == "defaults") sliders_ = Sliders(*model_.plant(step_, {}));
        has_new_values_ = true;
        return;
    }
    take_values();
    if (obey_transport(name, command) || obey_hand(name, command, reply)) return;
    if (name == "mode") {
        show_mode(static_cast<int>(command["index"].number(-1)));
    } else if (name == "pin") {
        const bool pins = command["on"].flag() && run_.plant()->problems.empty();
        pinned_ = pins ? std::optional(sliders_.values()) : std::nullopt;
        run_.set_companions("pinned",
                            pins ? std::vector<Companion>{{run_.script(), {}, "pinned"}} : std::vector<Companion>());
    } else if (name == "save") {
        reply.fields.set("text", saved_model(*run_.plant()));
    } else if (name == "csv") {
        const InEnglish for_programs;
        reply.fields.set("text", chart_csv(chart(static_cast<std::size_t>(command["index"].number()), true), false));
    } else {
        throw std::invalid_argument("unknown command: " + name);
    }
}

bool Session::obey_transport(const std::string& name, const Value& command) {
    if (name == "play" || name == "seek" || name == "reset") show_mode(-1);
    if (name == "play") {
        run_.set_playing(command["on"].flag());
    } else if (name == "seek") {
        run_.seek(command["time"].number());
    } else if (name == "speed") {
        run_.set_speed(command["value"].number(1));
    } else if (name == "span") {
        run_.set_span(command["value"].number(10));
    } else if (name == "reset") {
        run_.reset();
        viewport_.release();
        viewport_.fit();
        compare(true);
        ranges_.clear();
    } else if (name == "settle") {
        run_.settle();
        if (run_.time() == 0 && run_.plant()->problems.empty()) viewport_.fit();
    } else {
        return false;
    }
    return true;
}

bool Session::obey_hand(const std::string& name, const Value& command, Reply& reply) {
    if (name == "grab") {
        viewport_.grab(pair_in(command["at"]), command["reach"].number());
    } else if (name == "drag") {
        viewport_.drag(pair_in(command["at"]));
    } else if (name == "release") {
        viewport_.release();
    } else if (name == "push") {
        viewport_.push(pair_in(command["direction"]));
    } else if (name == "choose") {
        reply.fields.set("text", viewport_.choose_next());
    } else {
        return false;
    }
    return true;
}

/// Once for all the sliders that moved within one frame.
void Session::take_values() {
    if (!std::exchange(has_new_values_, false)) return;
    const std::optional<Problem>& failure = run_.frame().failure;
    const bool has_failed = failure && run_.time() > 0 && run_.time() >= failure->time.value_or(0);
    run_.change(model_.plant(step_, sliders_.values()));
    if (has_failed) run_.reset();  // the state at a failure is no start for other values, nor a measure for the picture
    compare(!run_.playing() || run_.time() == 0);
    if (!viewport_.shows_mode()) return;
    try {
        show_mode(mode_);
    } catch (const Error&) {  // the view of the modes says why
        show_mode(-1);
    }
}

void Session::compare(bool from_start) {
    no_ghost_.reset();
    try {
        add_comparisons(run_, from_start);
    } catch (const Error& error) {
        no_ghost_ = Problem{{}, say("No linear ghost. %1", error.first().cause)};
    }
}

void Session::show_mode(int index) {
    viewport_.show_mode(index < 0 ? std::nullopt : std::optional(mode_motion(run_.plant(), index)));
    mode_ = index;
    if (index >= 0 && run_.playing()) run_.set_playing(false);
}

Chart Session::chart(std::size_t plot, bool for_programs) const {
    const Frame& frame = run_.frame();
    Chart made = plot_chart(
        run_.plots().at(plot),
        {frame.run, for_programs ? std::span<const Track>() : std::span<const Track>(frame.companions), run_.from(),
         run_.from() + run_.tempo().span, run_.extent().extremes, run_.figure().colours, for_programs});
    if (for_programs && run_.plots()[plot].kind == PlotKind::phase && made.curves.size() > 1)
        made.curves.resize(1);  // the whole way, without the way so far
    return made;
}

Value Session::transport() const {
    Record fields{{"time", run_.time()},       {"begin", run_.frame().begin}, {"horizon", run_.horizon()},
                  {"playing", run_.playing()}, {"speed", run_.tempo().speed}, {"span", run_.tempo().span}};
    if (run_.achieved_speed()) fields.set("achieved", *run_.achieved_speed());
    return fields;
}

Value Session::problems() const {
    constexpr std::size_t most_told = 3;
    std::vector<Problem> all = run_.plant()->problems;
    for (const std::optional<Problem>& problem : {run_.frame().failure, no_ghost_}) {
        if (problem && all.empty()) all.push_back(*problem);
    }
    if (all.empty()) all = run_.frame().warnings;
    if (all.empty() && step_ >= 0) all = check_step(*run_.plant()->document, step_);
    all.resize(std::min(all.size(), most_told));
    List told;
    for (Problem& problem : all) {
        problem.place.line = problem.place.column = 0;  // the reader sees no file
        told.emplace_back(describe(problem));
    }
    return told;
}

void Session::show(const Value& view, Reply& reply) {
    take_values();
    const double elapsed = view["elapsed"].number();
    run_.advance(elapsed);
    viewport_.resize(pair_in(view["size"], viewport_.camera().size));

    std::vector<int> lit;
    for (const Value& part : view["lit"].list()) lit.push_back(static_cast<int>(part.number()));
    const int pointed = view["pointer"].empty() ? -1 : viewport_.part_at(pair_in(view["pointer"]));
    if (pointed >= 0) lit.push_back(pointed);
    const Scene scene = viewport_.compose(std::move(lit), elapsed);

    List charts;
    ranges_.resize(run_.plots().size());
    for (std::size_t k = 0; k < ranges_.size() && !view["plots"].empty(); ++k) {
        const Chart made = chart(k, false);
        ranges_[k] = ranges_[k] ? steady_ranges(made, *ranges_[k]) : fitted_ranges(made);
        charts.push_back(chart_value(reply, made, *ranges_[k], pair_in(view["plots"].item(k), {400, 200})));
    }

    Record frame{{"step", step_},
                 {"scene", scene_value(reply, scene, viewport_.camera())},
                 {"aspect", viewport_.aspect()},
                 {"magnification", plain_text(magnification_note(run_.figure(), run_.extent().extremes))},
                 {"pullable", can_be_pulled_},
                 {"pointed", pointed},
                 {"charts", std::move(charts)},
                 {"transport", transport()},
                 {"values", sliders_.values()},
                 {"mode", viewport_.shows_mode() ? mode_ : -1},
                 {"problems", problems()},
                 {"busy", run_.has_work() || viewport_.shows_mode()}};
    if (pinned_) frame.set("pinned", *pinned_);
    if (std::exchange(owes_sliders_, false)) frame.set("sliders", sliders_.described(*run_.plant()));
    reply.fields.set("frame", std::move(frame));
}

}  // namespace oscilla::live
