#include "ui/pages/roster/reception_page.h"

#include "core/activities/roster/reception.h"
#include "ui/access/live_text.h"
#include "ui/pages/layouts.h"
#include "ui/pages/roster/learner_grid.h"
#include "ui/theme/art.h"
#include "ui/theme/controls.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace classmate {

ReceptionPage::ReceptionPage(const PageContext& context)
    : reception_(context.session.reception()), profiles_(context.session.profiles()), search_(new QLineEdit),
      nobody_(makeLabel("task", tr("Nobody here has that name."))),
      grid_(new LearnerGrid(context.theme, {.smallest = 112, .largest = 260, .isCentered = true})) {
    QLabel* title = makeLabel("pageTitle", tr("Who is learning?"));
    search_->setObjectName("findLearner");
    search_->setAccessibleName(tr("Type your name"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setMaxLength(Profiles::longestName);
    whenScaled(*search_, [this](Scale scale) { search_->setFixedWidth(scale.text(220)); });
    grid_->setObjectName("reception");
    grid_->setAccessibleName(title->text());
    grid_->installEventFilter(this);
    makeLive(*nobody_);
    setFocusProxy(grid_);

    QLayout* words = lineUp<QVBoxLayout>({{title}, {makeLabel("aside", tr("Pick your picture."))}}, 0);
    QLayout* heading = lineUp<QHBoxLayout>({{new OwlPicture(64, Mood::pleased)}, {words, 1}, {search_}}, 16);
    setLayout(lineUp<QVBoxLayout>({{heading}, {nobody_}, {grid_, 1}}, 14));
    layout()->setContentsMargins(28, 20, 28, 16);

    connect(grid_, &LearnerGrid::picked, this,
            [this](const Profile& learner) { reception_.admit(learner.id); });
    connect(search_, &QLineEdit::textChanged, this, [this] {
        refresh();
        grid_->setCurrentRow(0);
    });
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (const auto learner = grid_->chosen()) {
            reception_.admit(learner->id);
        }
    });
    connect(&profiles_, &Profiles::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

void ReceptionPage::refresh() {
    constexpr std::size_t mostAtAGlance = 12;
    grid_->setLearners(reception_.choices(search_->text()));
    search_->setVisible(profiles_.all().size() > mostAtAGlance);
    nobody_->setVisible(grid_->count() == 0);
}

void ReceptionPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        search_->clear();
        refresh();
        grid_->setCurrentRow(0);
    }
}

/// The arrow keys stay with the pictures while a name is typed.
bool ReceptionPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || search_->isHidden()) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isLetter = !key->text().isEmpty() && key->text().front().isPrint() &&
                          (key->key() != Qt::Key_Space || !search_->text().isEmpty());
    if (isLetter) {
        search_->insert(key->text());
    } else if (key->key() == Qt::Key_Backspace) {
        search_->backspace();
    } else if (key->key() == Qt::Key_Escape) {
        search_->clear();
    }
    return isLetter;
}

} // namespace classmate
