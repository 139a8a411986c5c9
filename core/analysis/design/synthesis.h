#pragma once

#include "core/analysis/design/controllers.h"
#include "core/analysis/design/placement.h"

/// From the choices that are saved with a model to the model under its new controller.
namespace oscilla {

/// The choices that are not saved, since the controller holds them once it is applied. What is not set is chosen.
struct ControllerSettings {
    std::optional<double> limit{};
    std::optional<double> set_point{};
    std::optional<PidGains> gains{};

    bool operator==(const ControllerSettings&) const = default;
};

struct ControllerDesign {
    LinearModel open;  ///< without the input's present controller, and with the measured output
    SharedPlant closed{};
    StateFeedback feedback{};  ///< for a PID it has no gain
    PidLoop loop{};
    PoleList placed{};  ///< the poles that were asked for, or chosen

    /// The open loop's equilibrium, as a state of `closed`.
    [[nodiscard]] State near() const;
};

/// `choices` must name the input and the output. Without a method it is an LQR. `near` is a state of `plant`.
ControllerDesign design_controller(const SharedPlant& plant, const State& near, const DesignChoices& choices,
                                   const ControllerSettings& settings = {}, const Poll& poll = {});

/// For a state feedback on this input. Empty unless its present controller is sampled.
Message sample_time_note(const Document& document, const std::string& input);

/// The diagonal of Q. `notes` is told of each weight whose state the system lacks.
std::vector<double> listed_weights(const Record& named, const System& system, std::vector<Message>& notes);
/// The reverse, without the weights of 1.
Record named_weights(const std::vector<double>& weights, const System& system);

/// For a controller: the saved poles, or else some that suit the model.
PoleList poles_to_place(const PoleList& saved, const LinearModel& open, const Poll& poll = {});

/// The plant itself, unless its open loop cannot rest under the input's own constant value, as a motor or a hoist
/// cannot. Then that value is the one that holds it at rest, and a note says so.
SharedPlant able_to_rest(const SharedPlant& plant, const State& near, const std::string& input,
                         std::vector<Message>& notes, const Poll& poll = {});

}  // namespace oscilla
