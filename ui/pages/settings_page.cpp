#include "ui/pages/settings_page.h"

#include "core/text/language.h"
#include "ui/pages/board_preview.h"
#include "ui/pages/engines_card.h"
#include "ui/pages/keys_sheet.h"
#include "ui/pages/setting_rows.h"
#include "ui/pages/syzygy_card.h"
#include "ui/theme/controls.h"

#include <QPainter>

namespace classmate {
namespace {

QVBoxLayout* makeSettingsColumn() {
    auto* column = new QVBoxLayout;
    column->setSpacing(18);
    return column;
}

QWidget* settingsCardOf(QLayout* content) {
    QFrame* card = makeCard();
    content->setContentsMargins(20, 18, 20, 18);
    card->setLayout(content);
    return card;
}

QIcon swatchOf(BoardStyle style) {
    constexpr int half = 64;
    const BoardColors colors = BoardColors::of(style);
    QPixmap picture(5 * half / 2, 2 * half);
    // The empty part keeps it off the button's text.
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.fillRect(0, 0, 2 * half, 2 * half, colors.lightSquare);
    painter.fillRect(half, 0, half, half, colors.darkSquare);
    painter.fillRect(0, half, half, half, colors.darkSquare);
    painter.end();
    return picture;
}

} // namespace

SettingsPage::SettingsPage(const PageContext& context) : settings_(context.settings) {
    auto* content = new QVBoxLayout;
    content->setSpacing(12);
    content->addWidget(makeLabel("pageTitle", tr("Settings")));
    content->addWidget(makeWindowCard());
    content->addWidget(makeLearningCard());
    content->addWidget(makeBoardCard(context.theme));
    content->addWidget(makePlayCard());
    content->addWidget(new EnginesCard(context.session));
    content->addWidget(new SyzygyCard(settings_));
    content->addWidget(makeKeysCard());
    content->addStretch();
    QWidget* page = makeCenteredPage(content);
    setRole(*page, "plain");
    setWidget(page);
    setWidgetResizable(true);
}

void SettingsPage::addLanguages(SettingRows& rows) {
    QStringList codes{QString()};
    //: A choice of language: the one that the computer is set to.
    QStringList names{tr("System’s")};
    for (const Language& language : languages()) {
        codes << language.code;
        names << language.name;
    }
    rows.add(
        {"language", tr("Language"), tr("For the buttons, the coach and the lessons."), names},
        [codes](const Preferences& all) {
            return std::max(0, static_cast<int>(codes.indexOf(all.language)));
        },
        [codes](Preferences& all, int index) { all.language = codes[index]; });
}

QWidget* SettingsPage::makeWindowCard() {
    QVBoxLayout* column = makeSettingsColumn();
    SettingRows rows(settings_, *column);
    addLanguages(rows);
    rows.add({"theme",
              tr("Look"),
              tr("The colours around the board."),
              {tr("Light"), tr("Dark"), tr("High contrast")}},
             &Appearance::look);
    rows.add({"plain", tr("Plain look"), tr("No owl, no animals and no confetti."), {tr("Off"), tr("On")}},
             &Appearance::isPlain);
    rows.add({"textSize",
              tr("Text size"),
              tr("How big all the words are."),
              {tr("Normal"), tr("Large"), tr("Largest")}},
             &Appearance::textSize);
    rows.add({"reducedMotion",
              tr("Less motion"),
              tr("Pieces jump to their squares, and nothing slides."),
              {tr("Off"), tr("On")}},
             &Appearance::reducedMotion);
    rows.add({"pieceNames",
              tr("Pieces in moves"),
              tr("How a written move names its piece."),
              {tr("Letters"), tr("Figurines")}},
             &Preferences::pieceNames);
    return settingsCardOf(column);
}

QWidget* SettingsPage::makeLearningCard() {
    QVBoxLayout* column = makeSettingsColumn();
    SettingRows rows(settings_, *column);
    rows.addNumbers({"planMinutes", tr("Minutes a day"), tr("About how long the plan on Today is.")},
                    &Preferences::planMinutes, {5, 10, 20});
    rows.addNumbers({"weeklyGoal", tr("Days a week"), tr("On how many days you would like to practise.")},
                    &Preferences::weeklyGoal, {1, 2, 3, 4, 5, 6, 7});
    rows.add({"readsAloud",
              tr("Read aloud"),
              tr("When a voice reads the cards, for someone who cannot read yet."),
              {tr("When I ask"), tr("Always")}},
             &Preferences::readsAloud);
    rows.add({"extraTime",
              tr("Extra time"),
              tr("Twice the time in exercises and puzzles against the clock."),
              {tr("Off"), tr("On")}},
             &Preferences::extraTime);
    return settingsCardOf(column);
}

QWidget* SettingsPage::makeBoardCard(const Theme& theme) {
    QVBoxLayout* column = makeSettingsColumn();
    SettingRows rows(settings_, *column, SettingRows::Choices::below);
    const QStringList colours{tr("Green"), tr("Brown"), tr("Blue"), tr("Purple"), tr("Grey")};
    ChoiceRow* boards =
        rows.add({"board", tr("Board"), tr("The colours of the squares."), colours}, &Appearance::board);
    for (int index = 0; index < colours.size(); ++index) {
        boards->setPicture(index, swatchOf(static_cast<BoardStyle>(index)));
    }
    rows.add({"pieces",
              tr("Pieces"),
              tr("Silver plays as White, and gold as Black."),
              {tr("White and black"), tr("Gold and silver")}},
             &Appearance::pieces);
    rows.add({"coordinates",
              tr("Square names"),
              tr("Letters and numbers along the edge of the board."),
              {tr("Off"), tr("On")}},
             &Preferences::coordinates);
    auto* both = new QHBoxLayout;
    both->setSpacing(28);
    both->addLayout(column, 1);
    both->addWidget(new BoardPreview(theme, settings_), 0, Qt::AlignTop);
    return settingsCardOf(both);
}

QWidget* SettingsPage::makePlayCard() {
    const QStringList offOrOn{tr("Off"), tr("On")};
    QVBoxLayout* column = makeSettingsColumn();
    SettingRows rows(settings_, *column);
    rows.add({"coach",
              tr("Coach"),
              tr("When it comments. Rules are always explained."),
              {tr("Quiet"), tr("Mistakes only"), tr("Every move")}},
             &Preferences::coach);
    rows.add({"blunderPause",
              tr("Ask “Are you sure?”"),
              tr("The computer waits, so that you can take a blunder back."),
              {tr("Up to level 4"), tr("Always"), tr("Never")}},
             &Preferences::blunderPause);
    rows.add({"twoPeople", tr("Coach for two people"),
              tr("Whether it comments when two people play each other."), offOrOn},
             &Preferences::coachesTwoPeople);
    rows.add({"info",
              tr("Info"),
              tr("What the board shows when you pick a piece."),
              {tr("Off"), tr("Legal squares"), tr("Scores")}},
             &Preferences::info);
    rows.add({"sound", tr("Sound"), tr("A short sound for each move, capture and check."), offOrOn},
             &Preferences::sound);
    rows.add({"resigns", tr("The computer gives up lost games"),
              tr("Leave this off to practise giving checkmate."), offOrOn},
             &Preferences::computerResigns);
    return settingsCardOf(column);
}

} // namespace classmate
