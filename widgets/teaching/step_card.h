#pragma once

#include <QWidget>

#include "render/typeset/prose_layout.h"
#include "widgets/workspace/workspace.h"

namespace oscilla {

/// A step's title, text, question and answer, typeset. Its height follows from its width.
class StepCard : public QWidget {
    Q_OBJECT

public:
    explicit StepCard(Workspace& workspace, QWidget* parent = nullptr);

    /// While `waiting`, without the answer. `complaint` comes last.
    void show_step(const LessonStep& step, bool waiting, const QString& complaint = {});
    /// The document's present step with what is wrong with it, or at the model itself its title.
    void show_present_step(bool waiting);
    /// For an audience, who can mend nothing.
    void leave_out_complaints() { complains_ = false; }
    /// In pixels. The type is made smaller where the card would be taller than `tallest`.
    void set_type(double em, int tallest = QWIDGETSIZE_MAX);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Kind : std::uint8_t { title, text, question, answer, complaint };
    struct Passage {
        Kind kind;
        Prose prose;
    };
    struct Setting {
        int width = -1;
        double em = 0;
        std::vector<std::pair<typeset::Box, double>> boxes{};  ///< of the passages, with their tops in ems
        int height = 0;
    };

    [[nodiscard]] Setting set_in(int width, double em) const;
    [[nodiscard]] const Setting& setting_for(int width) const;
    void set_anew();

    Workspace& workspace_;
    std::vector<Passage> passages_;
    bool complains_ = true;
    double em_ = 17;
    int tallest_ = QWIDGETSIZE_MAX;
    mutable typeset::MathMetrics metrics_;
    mutable Setting setting_;
};

}  // namespace oscilla
