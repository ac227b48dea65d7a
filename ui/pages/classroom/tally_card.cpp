#include "ui/pages/classroom/tally_card.h"

#include "core/activities/homework/homework_desk.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

#include <QPainter>

namespace classmate {

/// The words beside it say the same.
class TallyCard::Ring : public QWidget {
public:
    Ring() {
        whenScaled(*this, [this](Scale scale) { setFixedSize(scale.space(side), scale.space(side)); });
    }

    void setShare(int part, int whole) {
        part_ = part;
        whole_ = whole;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int fullTurn = 360 * 16;
        constexpr qreal thickness = 10;
        const Colors& colors = Theme::of(*this).colors();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(1.0 * width() / side, 1.0 * width() / side);
        const QRectF circle(thickness / 2, thickness / 2, side - thickness, side - thickness);
        painter.setPen(QPen(colors.track, thickness));
        painter.drawEllipse(circle);
        painter.setPen(QPen(colors.accent, thickness, Qt::SolidLine, Qt::RoundCap));
        if (part_ > 0) {
            painter.drawArc(circle, fullTurn / 4, -fullTurn * part_ / whole_);
        }
        const QString share = QString("%1/%2").arg(part_).arg(whole_);
        painter.setPen(colors.text);
        painter.setFont(Theme::font(std::min(20, 92 / static_cast<int>(share.size())), QFont::Bold));
        painter.drawText(circle, Qt::AlignCenter, share);
    }

private:
    static constexpr int side = 84;

    int part_ = 0;
    int whole_ = 0;
};

TallyCard::TallyCard(const PageContext& context)
    : activity_(context.session.classroom()), ring_(new Ring), due_(makeLabel("warningBadge")),
      title_(makeParagraph("name")), counts_(makeParagraph("note")),
      results_(makeButton("seeResults", tr("Results"), "link")) {
    setRole(*this, "card");
    title_->setObjectName("homeworkTitle");
    counts_->setObjectName("homeworkTally");
    auto* layout = lineUp<QVBoxLayout>(
        {{lineUp<WrappingRow>({{makeLabel("title", tr("Homework")), 1}, {due_}}, 8)},
         {lineUp<QHBoxLayout>(
              {{ring_}, {lineUp<QVBoxLayout>({{}, {title_}, {counts_}, {results_}, {}}, 4), 1}}, 16),
          1}},
        8);
    layout->setContentsMargins(18, 14, 18, 14);
    setLayout(layout);
    onClick(results_, [&session = context.session] {
        session.homeworkDesk().show({});
        session.go(ClassView::homework);
    });
    connect(&activity_, &ClassActivity::changed, this, &TallyCard::refresh);
}

void TallyCard::refresh() {
    const std::optional<HomeworkTally>& tally = activity_.table().homework;
    ring_->setVisible(tally.has_value());
    due_->setVisible(tally.has_value());
    results_->setVisible(tally.has_value());
    title_->setText(tally ? tally->title : tr("None has been set"));
    counts_->setText(tally ? describe(*tally, "\n")
                           : tr("Set some, and you will see here who has finished it."));
    if (tally) {
        ring_->setShare(tally->finished, tally->learners());
        due_->setText(dueWordsFor(tally->due, activity_.table().today));
    }
}

} // namespace classmate
