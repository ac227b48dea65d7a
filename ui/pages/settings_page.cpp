#include "ui/pages/settings_page.h"

#include "ui/pages/engines_card.h"
#include "ui/pages/keys_card.h"
#include "ui/panels/choice_row.h"
#include "ui/theme/controls.h"

namespace classmate {
namespace {

template <typename Value>
auto& valueIn(auto& preferences, Value Preferences::* member) {
    return preferences.*member;
}

template <typename Value>
auto& valueIn(auto& preferences, Value Appearance::* member) {
    return preferences.appearance.*member;
}

} // namespace

SettingsPage::SettingsPage(Settings& settings) : settings_(settings) {
    auto* content = new QVBoxLayout;
    content->setSpacing(12);
    content->addWidget(makeLabel("pageTitle", tr("Settings")));
    content->addWidget(makeChoices());
    content->addWidget(new EnginesCard(settings));
    content->addWidget(makeKeysCard());
    content->addStretch();
    QWidget* page = makeCenteredPage(content);
    setRole(*page, "plain");
    setWidget(page);
    setWidgetResizable(true);
}

template <typename Value, typename Owner>
QLayout* SettingsPage::makeChoice(const Topic& topic, Value Owner::* member) {
    auto* row = new ChoiceRow(topic.name, topic.choices);
    row->setAccessibleName(topic.title);
    const auto refresh = [this, row, member] {
        row->setChoice(static_cast<int>(valueIn(settings_.get(), member)));
    };
    refresh();
    connect(&settings_, &Settings::changed, row, refresh);
    connect(row, &ChoiceRow::chosen, this, [this, member](int index) {
        settings_.change(
            [&](Preferences& preferences) { valueIn(preferences, member) = static_cast<Value>(index); });
    });

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(makeLabel("name", topic.title));
    words->addWidget(makeParagraph("note", topic.meaning));
    auto* layout = new QHBoxLayout;
    layout->addLayout(words, 1);
    layout->addWidget(row);
    return layout;
}

QWidget* SettingsPage::makeChoices() {
    const QStringList offOrOn{tr("Off"), tr("On")};
    QFrame* card = makeCard();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setSpacing(18);
    layout->addLayout(makeChoice({"coach",
                                  tr("Coach"),
                                  tr("When it comments. Rules are always explained."),
                                  {tr("Quiet"), tr("Mistakes only"), tr("Every move")}},
                                 &Preferences::coach));
    layout->addLayout(makeChoice({"info",
                                  tr("Info"),
                                  tr("What the board shows when you pick a piece."),
                                  {tr("Off"), tr("Legal squares"), tr("Scores")}},
                                 &Preferences::info));
    layout->addLayout(
        makeChoice({"sound", tr("Sound"), tr("A short sound for each move, capture and check."), offOrOn},
                   &Preferences::sound));
    layout->addLayout(makeChoice({"resigns", tr("The computer gives up lost games"),
                                  tr("Leave this off to practise giving checkmate."), offOrOn},
                                 &Preferences::computerResigns));
    layout->addLayout(makeChoice(
        {"coordinates", tr("Square names"), tr("Letters and numbers along the edge of the board."), offOrOn},
        &Preferences::coordinates));
    layout->addLayout(
        makeChoice({"theme", tr("Look"), tr("The colours around the board."), {tr("Light"), tr("Dark")}},
                   &Appearance::look));
    return card;
}

} // namespace classmate
