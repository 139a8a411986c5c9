#include "widgets/panels/banner.h"

#include <QGuiApplication>
#include <QVBoxLayout>

#include "widgets/panels/controls.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// The run's warnings show where nothing worse does.
std::vector<Problem> listed_problems(Workspace& workspace) {
    std::vector<Problem> problems = workspace.problems();
    return problems.empty() ? workspace.playback().frame().warnings : problems;
}

}  // namespace

Banner::Banner(Workspace& workspace, QWidget* parent)
    : QFrame(parent), workspace_(workspace), heading_(plain_label({}, "heading")), body_(plain_label()) {
    setProperty("role", "banner");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 7, 12, 5);
    layout->setSpacing(1);
    layout->addWidget(heading_);
    layout->addWidget(body_, 1);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    body_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body_->setWordWrap(true);
    body_->setAlignment(Qt::AlignTop);
    connect(&workspace, &Workspace::document_changed, this, [this] { report({}); });
    connect(&workspace, &Workspace::settled, this, &Banner::fit_size);
    connect(&workspace.playback(), &Playback::frame_changed, this, &Banner::refresh);
    refresh();
}

void Banner::report(const QString& text) {
    report_ = text;
    refresh();
}

void Banner::refresh() {
    constexpr std::size_t most_listed = 12;
    const Document& document = workspace_.document();
    std::vector<Problem> problems = listed_problems(workspace_);
    for (Problem& problem : problems) {
        if (!workspace_.history().isClean()) problem.place.line = 0;  // the file no longer says what is wrong
    }
    QString heading = document.title.empty() ? tr("Untitled model") : QString::fromStdString(document.title);
    QString body = QString::fromStdString(document.notes);
    if (body.isEmpty())
        body =
            tr("Drag parts onto the canvas; drag a body to deflect it. Space plays and pauses, and the sliders act at "
               "once.");
    if (!report_.isEmpty()) {
        heading = tr("That did not work");
        body = report_;
    } else if (!problems.empty()) {
        heading = problems.size() == 1 ? tr("The model cannot run yet")
                                       : tr("The model cannot run yet: %1 problems").arg(problems.size());
        if (problems.front().time)
            heading =
                workspace_.problems().empty() ? tr("A real mechanism would move otherwise") : tr("The run ends early");
        QStringList lines;
        for (std::size_t k = 0; k < std::min(problems.size(), most_listed); ++k) lines.append(translated(problems[k]));
        body = lines.join('\n');
    }
    if (heading == heading_->text() && body == body_->text()) return;
    heading_->setText(heading);
    body_->setText(body);
    setToolTip(as_tooltip(body));
    setAccessibleName(text());
    const bool faulty = !report_.isEmpty() || !problems.empty();
    set_style_flag(*this, "faulty", faulty);
    setCursor(faulty ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (upright_ && QGuiApplication::mouseButtons() == Qt::NoButton) fit_size();
}

void Banner::stand_upright(bool upright) {
    if (std::exchange(upright_, upright) == upright) return;
    set_style_flag(*this, "upright", upright);
    heading_->setWordWrap(upright);
    setMinimumSize(0, 0);
    setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    fit_size();
}

void Banner::fit_size() {
    const QFontMetrics metrics = body_->fontMetrics();
    const bool has_news = !workspace_.document().notes.empty() || property("faulty").toBool();
    if (upright_) {
        const QString notes = QString::fromStdString(workspace_.document().notes);
        const int room = height() - heading_->sizeHint().height() - 2 * metrics.height();
        int lines = 15;  // its width, in heights of a line; long notes get more
        while (lines < 21 &&
               metrics.boundingRect(0, 0, lines * metrics.height() - 24, 0, Qt::TextWordWrap, notes).height() > room)
            lines += 2;
        return setFixedWidth(has_news ? lines * metrics.height() : 0);
    }
    const int needed =
        metrics
            .boundingRect(0, 0, width() - 24, 0, Qt::TextWordWrap, QString::fromStdString(workspace_.document().notes))
            .height();
    setFixedHeight(heading_->sizeHint().height() +
                   std::clamp(needed, 2 * metrics.lineSpacing(), 5 * metrics.lineSpacing()) + 16);
}

void Banner::resizeEvent(QResizeEvent* /*event*/) { fit_size(); }

void Banner::mousePressEvent(QMouseEvent* /*event*/) {
    if (!report_.isEmpty()) return report({});
    const std::vector<Problem> problems = listed_problems(workspace_);
    if (problems.empty()) return;
    const Place& place = problems.front().place;
    workspace_.select(place.section == Section::part && workspace_.document().part(place.name) != nullptr
                          ? Selection{place.name}
                          : Selection{});
    Q_EMIT followed(place.section);
}

}  // namespace oscilla
