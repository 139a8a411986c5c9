#include "widgets/analysis/badge.h"

#include <QPainter>

#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// The badge works unasked, so it takes on only what is cheap.
constexpr std::chrono::seconds badge_budget{2};
constexpr int most_states_unasked = 20'000;

}  // namespace

PlausibilityBadge::PlausibilityBadge(AnalysisContext& context, QWidget* parent)
    : QToolButton(parent), context_(context) {
    setObjectName("plausibility");
    setProperty("role", "tab");
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusPolicy(Qt::TabFocus);
    delay_.setSingleShot(true);
    delay_.setInterval(350);
    watch_.setInterval(300);
    Workspace& workspace = context.workspace();
    connect(&delay_, &QTimer::timeout, this, &PlausibilityBadge::check);
    connect(&watch_, &QTimer::timeout, this, &PlausibilityBadge::watch_energy);
    connect(&context, &AnalysisContext::model_changed, this, &PlausibilityBadge::forget);
    connect(&workspace, &Workspace::theme_changed, this, &PlausibilityBadge::display);
    connect(&workspace.playback(), &Playback::transport_changed, this, [this, &workspace] {
        if (!workspace.playback().playing()) return watch_.stop();
        account_.reset();
        watch_.start();
    });
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& cause) {
        failure_ = cause;
        display();
    });
    display();
}

void PlausibilityBadge::showEvent(QShowEvent* /*event*/) {
    if (checks_.empty()) delay_.start();
}

void PlausibilityBadge::forget() {
    task_.cancel();
    checks_.clear();
    failure_.clear();
    account_.reset();
    if (watch_.isActive()) watch_.start();  // until the run has taken the change in
    if (isVisible()) delay_.start();
    display();
}

void PlausibilityBadge::check() {
    const SharedPlant plant = context_.plant();
    if (!plant->problems.empty() || plant->system->states() == 0) return;
    task_.run([this, plant, span = context_.workspace().playback().tempo().span](const Poll& poll, auto&) {
        const auto deadline = std::chrono::steady_clock::now() + badge_budget;
        const Poll within_budget = [&] {
            poll();
            if (plant->system->states() > most_states_unasked || std::chrono::steady_clock::now() > deadline)
                throw Error(say("the model is too heavy to be checked unasked. Click to check it."));
        };
        within_budget();
        return [this, checks = check_plausibility(plant, span, {.on_step = within_budget})] {
            checks_ = checks;
            display();
        };
    });
}

void PlausibilityBadge::watch_energy() {
    const Instant& instant = context_.workspace().playback().frame().run.instant;
    const System& system = *instant.plant->system;
    if (system.coordinates == 0 || system.states() > most_states_unasked || !instant.plant->problems.empty()) return;
    Dynamics<double> now(instant.plant);
    State rates(system.slots());
    now.evaluate(instant.time, instant.state.data(), rates.data());
    if (std::exchange(watched_time_, instant.time) > instant.time || !account_) account_.emplace(now);
    // The run's errors are in proportion to its largest motion, which may have died out before the account was opened.
    const Extremes& extremes = context_.workspace().playback().extent().extremes;
    for (const Plant::Body& body : instant.plant->bodies)
        account_->count_on(0.01 * body.mass * extremes.speed * extremes.speed);
    account_->count_on(std::abs(instant.state[system.dissipated_slot()]));
    account_->note(now);
    display();
}

std::optional<Verdict> PlausibilityBadge::verdict() const {
    if (account_ && account_->result().verdict == Verdict::failed) return Verdict::failed;
    if (checks_.empty()) return std::nullopt;
    return std::ranges::max(checks_, {}, &Check::verdict).verdict;
}

void PlausibilityBadge::display() {
    const std::optional<Verdict> worst = verdict();
    const bool sensitive = !checks_.empty() && checks_.back().verdict == Verdict::information;
    const QString words = !worst                      ? (failure_.isEmpty() ? tr("Plausible?") : tr("Not checked"))
                          : *worst == Verdict::failed ? tr("Doubtful")
                          : sensitive                 ? tr("Sensitive")
                                                      : tr("Plausible");
    QStringList lines;
    for (const Check& each : checks_)
        lines.append(verdict_mark(each.verdict) + ' ' + translated(each.title()) + ": " + translated(each.finding));
    if (account_)
        lines.append(verdict_mark(account_->result().verdict) + ' ' +
                     tr("The run on the canvas: %1").arg(translated(account_->result().finding)));
    if (!failure_.isEmpty()) lines.append(failure_);
    setToolTip(as_tooltip(lines.isEmpty() ? tr("Checks of the run's plausibility") : lines.join('\n')));

    const Theme& theme = context_.workspace().theme();
    const QColor colour =
        !worst ? theme.wash(theme.faint, 0.5)
               : verdict_colour(*worst == Verdict::information && !sensitive ? Verdict::passed : *worst, theme);
    if (words == text() && property("colour") == colour) return;
    setProperty("colour", colour);
    setText(words);
    QPixmap dot(64, 64);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(12, 12, 40, 40);
    painter.end();
    setIcon(dot);
    setMinimumWidth(std::max(minimumWidth(), sizeHint().width()));  // so that its neighbours do not jump
}

QString verdict_mark(Verdict verdict) {
    return verdict == Verdict::passed ? "✓" : verdict == Verdict::failed ? "✗" : "!";
}

QColor verdict_colour(Verdict verdict, const Theme& theme) {
    return verdict == Verdict::passed ? theme.accent(2) : verdict == Verdict::failed ? theme.fault : theme.accent(0);
}

}  // namespace oscilla
