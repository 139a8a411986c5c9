#include "widgets/analysis/equilibrium_button.h"

#include <numbers>

#include "core/formula/notation.h"
#include "widgets/analysis/page.h"

namespace oscilla {
namespace {

bool is_of_beam(const System& system, int coordinate) {
    return system.primitives[system.signal(system.state_name(coordinate)).part].beam >= 0;
}

/// The first coordinates that are not 0, with angles in degrees. A beam's are amplitudes that no figure shows.
QStringList coordinates_off_zero(const System& system, const State& state) {
    constexpr int most_named = 3;
    QStringList values;
    for (int k = 0; k < system.coordinates && values.size() <= most_named; ++k) {
        if (std::abs(state[k]) < 1e-12) continue;
        if (is_of_beam(system, k)) {
            const QString bent = EquilibriumButton::tr("the bending line");
            if (!values.contains(bent)) values.append(bent);
            continue;
        }
        const std::string name = system.state_name(k);
        const std::string unit = system.unit_of(system.signal(name));
        const QString value = unit == "rad" ? figure_text(state[k] * 180 / std::numbers::pi, 3) + "°"
                                            : figure_text(state[k], 3) + ' ' + QString::fromStdString(unit);
        values.append(values.size() == most_named
                          ? "…"
                          : QString::fromStdString(plain_text(name_notation(name))) + " = " + value);
    }
    return values;
}

}  // namespace

EquilibriumButton::EquilibriumButton(Workspace& workspace) : workspace_(workspace) {
    setObjectName("equilibrium");
    setCheckable(true);
    hide();
    setFocusPolicy(Qt::TabFocus);
    setStyleSheet("QToolButton { padding: 0 6px; font-weight: bold; }");
    setToolTip(tr("The equilibrium that these results are about. Click to see it on the canvas."));
    setAccessibleDescription(toolTip());
    connect(this, &QToolButton::clicked, this, &EquilibriumButton::pose_canvas);

    const Playback& playback = workspace.playback();
    connect(&playback, &Playback::frame_changed, this, [this, &playback] {
        if (isChecked() && (!playback.posed() || playback.instant().state != state_)) setChecked(false);
    });
    connect(&workspace, &Workspace::loaded, this, [this] { take(nullptr, {}); });
}

void EquilibriumButton::hideEvent(QHideEvent* /*event*/) {
    if (isChecked()) pose_canvas(false);
}

void EquilibriumButton::take(SharedPlant plant, State state) {
    plant_ = std::move(plant);
    state_ = std::move(state);
    setVisible(plant_ != nullptr);
    if (isChecked()) pose_canvas(plant_ != nullptr);
    if (!plant_) return;
    const QStringList values = coordinates_off_zero(*plant_->system, state_);
    setText(plant_->system->coordinates == 0 ? tr("About the steady state")
            : values.isEmpty()               ? tr("About the zero pose")
                                             : tr("About %1").arg(values.join(", ")));
}

void EquilibriumButton::pose_canvas(bool shown) {
    Playback& playback = workspace_.playback();
    if (shown && playback.playing()) playback.set_playing(false);
    playback.set_pose(shown ? std::optional(observe(plant_, 0, state_)) : std::nullopt);
    setChecked(shown);
}

}  // namespace oscilla
