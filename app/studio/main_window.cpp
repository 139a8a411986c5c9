#include "app/studio/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

#include "app/studio/appearance.h"
#include "app/studio/edit_actions.h"
#include "app/studio/export_actions.h"
#include "app/studio/help_actions.h"
#include "app/studio/language_switch.h"
#include "app/studio/teaching_controller.h"
#include "app/studio/view_actions.h"
#include "core/base/numbers.h"
#include "widgets/measurements/measurements_panel.h"
#include "widgets/panels/gallery.h"
#include "widgets/panels/transport.h"

namespace oscilla {
namespace {

Workspace* styled_workspace() {
    auto* workspace = new Workspace;
    workspace->set_dark(QSettings().value("dark").toBool());
    apply_appearance(workspace->theme());
    QObject::connect(workspace, &Workspace::theme_changed, workspace,
                     [workspace] { apply_appearance(workspace->theme()); });
    return workspace;
}

}  // namespace

MainWindow::MainWindow(Workspace* adopted)
    : workspace_(adopted != nullptr ? adopted : styled_workspace()),
      pages_(new QStackedWidget),
      gallery_(new Gallery(*workspace_)),
      dock_layout_(new DockLayout(*workspace_)),
      files_(new FileController(
          *workspace_,
          [this](View& view) {
              dock_layout_->canvas().store_camera(view);
              workspace_->playback().store_choices(view);
              if (view.panel.substr(0, view.panel.find('/')) != dock_layout_->drawer().current().toStdString())
                  view.panel = dock_layout_->drawer().current().toStdString();
          },
          this)) {
    setWindowIcon(QIcon(":/oscilla.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    pages_->addWidget(gallery_);
    pages_->addWidget(dock_layout_);
    setCentralWidget(files_->notices().above(pages_));
    QToolBar* tools = addToolBar(tr("Tools"));
    tools->setMovable(false);
    add_file_menu(*tools);
    add_model_menus(*tools);
    new HelpActions(*workspace_, *this, *menuBar()->addMenu(tr("&Help")));
    add_status_bar();

    connect(gallery_, &Gallery::chosen, files_, &FileController::open);
    connect(files_, &FileController::opened, this, [this] { show_gallery(false); });
    connect(files_, &FileController::failed, this, [this](const QString& text) {
        if (!text.isEmpty()) show_gallery(false);
        dock_layout_->banner().report(text);
    });
    show_gallery(true);
    const QSize room = screen()->availableSize();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(QSize(1280, 720).expandedTo(0.8 * room).boundedTo(room));
        if (height() > room.height() - 40) setWindowState(Qt::WindowMaximized);  // there is no room for a title bar
    }
    // Adopted last, so that it outlives all the views that refer to it.
    workspace_->setParent(this);
}

MainWindow::~MainWindow() {
    workspace_->blockSignals(true);
    workspace_->playback().blockSignals(true);
    workspace_->history().blockSignals(true);
}

void MainWindow::add_file_menu(QToolBar& tools) {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    examples_ = menu->addAction(tr("&Examples"), Qt::CTRL | Qt::Key_G, this, &MainWindow::show_gallery);
    examples_->setCheckable(true);
    tools.addAction(examples_);
    tools.addAction(menu->addAction(tr("&New"), QKeySequence::New, files_, [this] { files_->open({}); }));
    tools.addAction(menu->addAction(tr("&Open…"), QKeySequence::Open, files_, &FileController::choose_and_open));
    refilled(menu->addMenu(tr("Open &recent")), [this](QMenu& recent) { files_->fill_recent_menu(recent); });
    model_actions_.append(menu->addAction(tr("Open &measurements…"), this, [this] {
        if (MeasurementsPanel::choose_file(dock_layout_->data_link(), this))
            dock_layout_->drawer().open("measurements");
    }));
    menu->addSeparator();
    model_actions_.append(menu->addAction(tr("&Save"), QKeySequence::Save, files_, &FileController::save));
    tools.addAction(model_actions_.back());
    model_actions_.append(
        menu->addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, files_, &FileController::choose_and_save));
    exports_ = new ExportActions(*workspace_, *dock_layout_, *files_, this);
    model_actions_.append(exports_->action());
    menu->addAction(model_actions_.back());
    tools.addAction(model_actions_.back());
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    for (QAction* action : tools.actions()) action->setIconText(action->iconText().remove("…"));
    tools.addSeparator();
}

void MainWindow::add_model_menus(QToolBar& tools) {
    Canvas& canvas = dock_layout_->canvas();
    QMenu* edit_menu = menuBar()->addMenu(tr("&Edit"));
    QMenu* view_menu = menuBar()->addMenu(tr("&View"));
    QMenu* run_menu = menuBar()->addMenu(tr("&Run"));
    QMenu* plot_menu = refilled(menuBar()->addMenu(tr("&Plot")), [this](QMenu& menu) {
        dock_layout_->plots().fill_add_menu(menu);
        menu.addSeparator();
        dock_layout_->plots().fill_span_menu(*menu.addMenu(tr("Time &span")));
    });
    const auto* editing = new EditActions(*workspace_, canvas, *edit_menu);
    const auto* viewing = new ViewActions(*workspace_, canvas, *view_menu);
    view_menu->addActions(dock_layout_->panel_actions());
    view_menu->addAction(tr("Reset &layout"), dock_layout_, &DockLayout::reset_layout);
    fill_language_menu(*view_menu->addMenu(tr("Lan&guage")), [this] { Q_EMIT language_chosen(); });
    auto* transport = new Transport(*workspace_);
    run_menu->addActions(transport->actions());
    model_actions_ << edit_menu->menuAction() << run_menu->menuAction() << plot_menu->menuAction()
                   << tools.addWidget(transport) << viewing->fit();
    tools.addSeparator();
    tools.addAction(viewing->fit());
    teaching_ = new TeachingController(*workspace_, *files_, *dock_layout_, *pages_, *this,
                                       {menuBar(), &tools, &files_->notices(), statusBar()});
    tools.addAction(teaching_->present_action());
    model_actions_ << teaching_->menu().menuAction() << teaching_->present_action();

    connect(&canvas, &Canvas::menu_requested, this, [this, editing, viewing](QPoint global) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (workspace_->selection().size() == 1) {
            dock_layout_->plots().fill_part_menu(*menu, workspace_->selection().front());
            if (!menu->isEmpty()) menu->insertAction(menu->actions().front(), new QAction(tr("Add a plot:"), menu));
            if (!menu->isEmpty()) menu->actions().front()->setEnabled(false);
            menu->addSeparator();
            menu->addAction(tr("Show its fields"), dock_layout_, &DockLayout::show_inspector);
        }
        menu->addActions(editing->clipboard_actions());
        menu->addSeparator();
        if (workspace_->selection().empty()) menu->addActions(viewing->canvas_actions());
        menu->popup(global);
    });
}

void MainWindow::add_status_bar() {
    QLabel* hint = plain_label({}, "unit");
    QLabel* speed_note = plain_label({}, "unit");
    QLabel* renderer = plain_label({}, "unit");
    renderer->setObjectName("renderer");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(6);
    statusBar()->setContentsMargins(0, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(speed_note);
    statusBar()->addPermanentWidget(renderer);
    connect(workspace_, &Workspace::hinted, hint, &QLabel::setText);
    connect(&dock_layout_->canvas(), &Canvas::fell_back, renderer,
            [renderer] { renderer->setText(tr("No OpenGL 3.3: drawing with QPainter")); });
    connect(&workspace_->playback(), &Playback::frame_changed, speed_note, [this, speed_note] {
        const Playback& playback = workspace_->playback();
        const std::optional<double> speed = playback.achieved_speed();
        const Frame& frame = playback.frame();
        const double done = frame.run.recording.times.empty()
                                ? 0
                                : (frame.run.recording.times.back() - playback.from()) / playback.tempo().span;
        QString text =
            speed ? tr("This model reaches only %1×").arg(QString::fromStdString(rounded_text(*speed, 2))) : QString();
        if (!frame.complete && !playback.playing()) text = tr("Computing… %1 %").arg(qRound(100 * done));
        speed_note->setText(text);
    });
}

void MainWindow::show_gallery(bool shown) {
    docks_were_shown_ = docks_were_shown_ || !shown;
    if (shown) workspace_->playback().set_playing(false);
    pages_->setCurrentIndex(shown ? 0 : 1);
    examples_->setChecked(shown);
    for (QAction* action : model_actions_) action->setEnabled(!shown);
    (shown ? static_cast<QWidget*>(gallery_) : &dock_layout_->canvas())->setFocus();
    Q_EMIT workspace_->hinted(shown ? tr("Choose an example, or start with a blank canvas.") : QString());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(exports_->may_abandon() && files_->may_discard());
    if (event->isAccepted()) remember_layout();
}

std::unique_ptr<MainWindow> MainWindow::successor(const QString& example) {
    Playback& playback = workspace_->playback();
    const double time = playback.time();
    const Tempo tempo = playback.tempo();
    const bool was_playing = playback.playing();
    const QString panel = teaching_->open_panel();
    remember_layout();
    auto next = std::make_unique<MainWindow>(workspace_);
    next->files_->take_over(*files_);
    if (example.isEmpty()) {
        workspace_->present_afresh();
    } else {
        const int step = workspace_->document().lesson.current;
        next->files_->open(example);
        if (step >= 0) workspace_->go_to_step(step);
    }
    if (!next->teaching_->lesson_controller().is_waiting()) next->dock_layout_->drawer().open(panel);
    if (tempo.speed != playback.tempo().speed) playback.set_speed(tempo.speed);
    if (tempo.span != playback.tempo().span) playback.set_span(tempo.span);
    playback.seek(time);
    next->show_gallery(examples_->isChecked());
    playback.set_playing(was_playing);
    next->show();
    next->exports_->take_over(*exports_);
    return next;
}

void MainWindow::remember_layout() {
    dock_layout_->show_all_panels();
    teaching_->restore_layout();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    if (docks_were_shown_) settings.setValue("docks", dock_layout_->saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question about unsaved work does not hold up the program that the file came from.
    QTimer::singleShot(0, files_, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        if (!holds_measurements(path)) return static_cast<void>(files_->open(path));
        show_gallery(false);
        dock_layout_->drawer().open("measurements");
        dock_layout_->data_link().open(path);
    });
    event->acceptProposedAction();
}

}  // namespace oscilla
