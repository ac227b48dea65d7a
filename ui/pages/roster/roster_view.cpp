#include "ui/pages/roster/roster_view.h"

#include "ui/pages/layouts.h"
#include "ui/pages/roster/members_card.h"
#include "ui/pages/roster/newcomers_card.h"
#include "ui/panels/choice_row.h"
#include "ui/theme/controls.h"

#include <QLineEdit>

namespace classmate {

RosterView::RosterView(const PageContext& context)
    : class_(context.session.profiles()), name_(new QLineEdit),
      asksWho_(new ChoiceRow("asksWho", {tr("Off"), tr("On")})) {
    auto* members = new MembersCard(context);
    auto* newcomers = new NewcomersCard(context.session.roster());
    // The two keep their widths, whatever they hold.
    for (QWidget* card : std::initializer_list<QWidget*>{members, newcomers}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    setFocusProxy(newcomers);
    QLayout* cards = lineUp<QHBoxLayout>({{members, 3}, {newcomers, 2}}, 12);
    setLayout(lineUp<QVBoxLayout>({{makeHeading()}, {cards, 1}, {makeStartChoice()}}, 10));
    layout()->setContentsMargins(24, 0, 24, 12);
    connect(&context.session.profiles(), &Profiles::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

QLayout* RosterView::makeHeading() {
    name_->setObjectName("className");
    name_->setAccessibleName(tr("Name of the class"));
    name_->setMaxLength(Profiles::longestName);
    whenScaled(*name_, [this](Scale scale) { name_->setFixedWidth(scale.text(240)); });
    // Each letter is saved, and a field that is left empty shows the last name again.
    connect(name_, &QLineEdit::textEdited, this,
            [this](const QString& name) { std::ignore = class_.rename(name); });
    connect(name_, &QLineEdit::editingFinished, this, [this] { name_->setText(class_.name()); });
    return lineUp<QHBoxLayout>({{makeLabel("pageTitle", tr("Learners")), 1},
                                {makeLabel("caption", name_->accessibleName())},
                                {name_}},
                               10);
}

QLayout* RosterView::makeStartChoice() {
    asksWho_->setAccessibleName(tr("Learners pick their picture at the start"));
    connect(asksWho_, &ChoiceRow::chosen, this,
            [this](int choice) { class_.setAsksWhoAtStart(choice == 1); });
    return lineUp<QHBoxLayout>({{makeLabel("name", asksWho_->accessibleName())}, {asksWho_}, {nullptr, 1}},
                               12);
}

void RosterView::refresh() {
    if (!name_->hasFocus()) {
        name_->setText(class_.name());
    }
    asksWho_->setChoice(class_.asksWhoAtStart() ? 1 : 0);
}

void RosterView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

} // namespace classmate
