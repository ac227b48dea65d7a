#include "ui/pages/games/details_card.h"

#include "core/players/player_words.h"
#include "ui/access/commands.h"
#include "ui/theme/controls.h"

#include <QGridLayout>

namespace classmate {

DetailsCard::DetailsCard(ReviewActivity& review)
    : review_(review), result_(makeComboBox("gameResult")), problem_(makeParagraph("error")),
      lockedNote_(
          makeParagraph("note", tr("This game was played here, so its players and its result stay."))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    // At the top, because a low window may hide the last rows.
    grid->addWidget(problem_, 0, 0, 1, 2);
    problem_->setObjectName("detailsProblem");
    const auto addRow = [grid](const QString& name, QWidget* field) {
        const int row = grid->rowCount();
        field->setAccessibleName(name);
        grid->addWidget(makeLabel("note", name), row, 0);
        grid->addWidget(field, row, 1);
    };
    addRow(nameOf(Color::white), makeField(Detail::white));
    addRow(nameOf(Color::black), makeField(Detail::black));
    addRow(tr("Result"), result_);
    addRow(tr("Date"), makeField(Detail::date));
    addRow(tr("Event"), makeField(Detail::event));
    addRow(tr("Title"), makeField(Detail::title));
    grid->addWidget(lockedNote_, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);
    fields_[Detail::date]->setPlaceholderText(tr("Year-month-day"));

    // In the order of `Result`.
    result_->addItems({tr("No result yet"), tr("1–0: White won"), tr("0–1: Black won"), tr("½–½: a draw")});
    connect(result_, &QComboBox::activated, this, [this](int index) {
        const auto taken = review_.editor().setResult(static_cast<Result>(index));
        showProblem(taken ? QString() : taken.error());
        showResult();
    });
    const GameEditor& editor = review_.editor();
    connect(&editor, &GameEditor::moved, this, &DetailsCard::showGame);
    connect(&editor, &GameEditor::recorded, this, &DetailsCard::showGame);
    connect(&editor, &GameEditor::noted, this, &DetailsCard::showResult);
    showGame();
}

QLineEdit* DetailsCard::makeField(Detail detail) {
    constexpr Table<Detail, const char*, allDetails.size()> names{
        {"whiteName", "blackName", "gameDate", "gameEvent", "gameTitle"}};
    auto* field = fields_[detail] = new QLineEdit;
    field->setObjectName(names[detail]);
    setRole(*field, "compact");
    connect(field, &QLineEdit::textEdited, this, [this, detail](const QString& text) {
        const auto taken = review_.editor().setDetail(detail, text);
        refusals_[detail] = taken ? QString() : taken.error();
        // Half a date is no mistake yet.
        showRefusals(detail == Detail::date ? std::optional(detail) : std::nullopt);
    });
    connect(field, &QLineEdit::editingFinished, this, [this, detail, field] {
        review_.editor().endTyping();
        showRefusals();
        if (field->isModified() && refusals_[detail].isEmpty()) {
            field->setText(detailOf(review_.game(), detail));
        }
    });
    return field;
}

void DetailsCard::showGame() {
    if (std::exchange(shownRevision_, review_.editor().revision()) == review_.editor().revision()) {
        return;
    }
    const Game& game = review_.game();
    const bool wasPlayedHere = setupOf(game).has_value();
    for (const Detail detail : allDetails) {
        const bool isLocked = wasPlayedHere && (detail == Detail::white || detail == Detail::black);
        const Color side = detail == Detail::white ? Color::white : Color::black;
        fields_[detail]->setText(isLocked ? playerName(game, side) : detailOf(game, detail));
        fields_[detail]->setCursorPosition(0);
        fields_[detail]->setEnabled(!isLocked);
    }
    result_->setEnabled(!wasPlayedHere);
    lockedNote_->setVisible(wasPlayedHere);
    setEnabled(!review_.correction().isActive());
    refusals_ = {};
    showProblem({});
    showResult();
}

void DetailsCard::showResult() {
    result_->setCurrentIndex(indexOf(review_.game().result()));
}

void DetailsCard::showRefusals(std::optional<Detail> butFor) {
    const auto refused = std::ranges::find_if(
        allDetails, [&](Detail detail) { return detail != butFor && !refusals_[detail].isEmpty(); });
    showProblem(refused == allDetails.end() ? QString() : refusals_[*refused]);
}

void DetailsCard::showProblem(const QString& problem) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    if (!problem.isEmpty()) {
        scrollIntoView(*problem_);
    }
}

void DetailsCard::keyPressEvent(QKeyEvent* event) {
    // No key that a field has left over may step through the moves, or close the game.
    if (isKeyOf(Command::cancel, *event)) {
        emit done();
    } else if (isEnter(*event) && problem_->isHidden()) {
        focusNextChild();
    }
}

} // namespace classmate
