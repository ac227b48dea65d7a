#include "ui/pages/settings_page.h"

#include "ui/pages/engines_card.h"
#include "ui/panels/choice_row.h"
#include "ui/theme/controls.h"

namespace classmate {

SettingsPage::SettingsPage(Settings& settings) : settings_(settings) {
    auto* content = new QVBoxLayout;
    content->setSpacing(12);
    content->addWidget(makeLabel("pageTitle", tr("Settings")));
    content->addWidget(makeChoices());
    content->addWidget(new EnginesCard(settings));
    content->addWidget(makeKeys());
    content->addStretch();
    QWidget* page = makeCenteredPage(content);
    setRole(*page, "plain");
    setWidget(page);
    setWidgetResizable(true);
}

template <typename Value>
QLayout* SettingsPage::makeChoice(const Topic& topic, Value Preferences::* member) {
    auto* row = new ChoiceRow(topic.name, topic.choices);
    row->setAccessibleName(topic.title);
    const auto refresh = [this, row, member] { row->setChoice(static_cast<int>(settings_.get().*member)); };
    refresh();
    connect(&settings_, &Settings::changed, row, refresh);
    connect(row, &ChoiceRow::chosen, this,
            [this, member](int index) { settings_.set(member, static_cast<Value>(index)); });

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
                   &Preferences::darkTheme));
    return card;
}

QWidget* SettingsPage::makeKeys() {
    const auto keys = [](const QKeySequence& sequence) {
        return sequence.toString(QKeySequence::NativeText);
    };
    const std::vector<std::pair<QString, QString>> rows{
        {tr("e4, Enter"), tr("Play a move")},
        {tr("g1, Enter"), tr("Pick the piece on that square")},
        {"← →", tr("Look back and forward")},
        {keys(Qt::Key_Escape), tr("Drop the piece, or stop self-play")},
        {keys(Qt::Key_Space), tr("Pause the scores or self-play")},
        {keys(withControl(Qt::Key_F)), tr("Flip the board")},
        {keys(withControl(Qt::Key_Z)), tr("Undo")},
        {keys(withControl(Qt::Key_Y)), tr("Redo")},
        {keys(withControl(Qt::Key_N)), tr("New game")},
        {keys(withControl(Qt::Key_R)), tr("Reset")},
        {keys(withControl(Qt::Key_I)), tr("Info")},
        {keys(withControl(Qt::Key_H)), tr("Hint")},
        {keys(withControl(Qt::Key_T)), tr("Safety signs")},
        {keys(withControl(Qt::Key_Q)), tr("Exit")},
    };
    QFrame* card = makeCard();
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(20, 18, 20, 18);
    grid->setHorizontalSpacing(16);
    grid->addWidget(makeLabel("name", tr("Keys")), 0, 0, 1, 4);
    for (int index = 0; const auto& [key, meaning] : rows) {
        const int row = 1 + (index / 2);
        const int column = 2 * (index++ % 2);
        grid->addWidget(makeLabel("caption", key), row, column);
        grid->addWidget(makeLabel("", meaning), row, column + 1);
        grid->setColumnStretch(column + 1, 1);
    }
    return card;
}

} // namespace classmate
