#include "ui/pages/presenting/present_page.h"

#include "ui/access/roles.h"
#include "ui/pages/presenting/present_stage.h"

#include <QPainter>

namespace classmate {
namespace {

/// A click or one of the presentation's keys lifts it, and does nothing else.
class Curtain : public QWidget {
public:
    explicit Curtain(Presenter& presenter) : presenter_(presenter) {
        setObjectName("curtain");
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::BlankCursor);
        setAccessibleRole(*this, QAccessible::Graphic);
        //: %1 is a key.
        setAccessibleName(
            PresentPage::tr("The screen is dark. Press %1 to bring it back.").arg(keyNameOf(Command::blank)));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), Qt::black); }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { presenter_.setBlank(false); }
    void mousePressEvent(QMouseEvent* event) override { event->accept(); }

    void keyPressEvent(QKeyEvent* event) override {
        using enum Command;
        if (!event->isAutoRepeat() &&
            std::ranges::any_of(std::array{blank, cancel, reveal, nextStep, previousStep, moveCursor},
                                [event](Command command) { return isKeyOf(command, *event); })) {
            presenter_.setBlank(false);
        }
    }

private:
    Presenter& presenter_;
};

} // namespace

PresentPage::PresentPage(const PageContext& context)
    : presenter_(context.session.presenter()), stage_(new PresentStage(presenter_, context)),
      curtain_(new Curtain(presenter_)) {
    addWidget(stage_);
    addWidget(curtain_);
    setFocusProxy(stage_);
    connect(&presenter_, &Presenter::changed, this, &PresentPage::followPresenter);
}

void PresentPage::followPresenter() {
    if (QWidget* wanted = presenter_.isBlank() ? curtain_ : stage_; wanted != currentWidget()) {
        setFocusProxy(wanted);
        // Before the other is hidden, or Qt would pass the focus on as Tab does and so raise the board's
        // cursor.
        wanted->setFocus();
        setCurrentWidget(wanted);
    }
}

} // namespace classmate
