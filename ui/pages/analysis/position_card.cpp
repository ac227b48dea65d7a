#include "ui/pages/analysis/position_card.h"

#include "core/formats/causes.h"
#include "core/notation/fen.h"
#include "core/openings/openings.h"
#include "ui/access/live_text.h"
#include "ui/editor/position_prompt.h"
#include "ui/pages/for_teachers.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

#include <QClipboard>
#include <QGuiApplication>

namespace classmate {

PositionCard::PositionCard(QWidget& page, const PageContext& context)
    : session_(context.session), opening_(makeParagraph("name")), aims_(makeParagraph("note")),
      message_(makeParagraph("note")) {
    opening_->setObjectName("openingName");
    message_->setObjectName("positionMessage");
    makeLive(*message_);
    field_->setObjectName("analysisFen");
    field_->setAccessibleName(tr("This position as text (FEN)"));
    field_->setMaxLength(1'000);
    setRole(*field_, "compact");
    QPushButton* copy = makeButton("copyFen", tr("Copy"));
    QPushButton* paste = makeButton("pasteAnalysis", tr("Paste"));
    QPushButton* setUp = makeButton("setUpAnalysis", tr("Set up a position"));
    QPushButton* exercise = makeButton("exerciseFromPosition", tr("Make this an exercise"));
    onClick(exercise, [this] { emit exerciseWanted(); });
    setLayout(lineUp<QVBoxLayout>({{opening_},
                                   {aims_},
                                   {makeParagraph("caption", field_->accessibleName())},
                                   {field_},
                                   {message_},
                                   {lineUp<WrappingRow>({{copy, 1}, {paste, 1}, {setUp, 2}, {exercise, 2}})},
                                   {nullptr, 1}},
                                  8));
    layout()->setContentsMargins(15, 12, 15, 12);
    keepFromPupils(*exercise, session_.profiles());

    connect(field_, &QLineEdit::returnPressed, this, &PositionCard::takeTypedFen);
    onClick(copy, [this] {
        QGuiApplication::clipboard()->setText(fen_);
        say(tr("The position has been copied"), "status");
    });
    onClick(paste, [this, context] {
        session_.go(Page::analyse);
        context.take(QGuiApplication::clipboard()->mimeData());
    });
    onClick(setUp, [this, &page, &theme = context.theme] {
        PositionPrompt::open(page, theme, setup_,
                             [this](const Position& start) { session_.go(ToAnalysis{start}); });
    });
}

void PositionCard::show(const Game& game, NodeId node) {
    const QString opening = game.diagram() ? "" : openingKeyOf(game.historyAt(node));
    opening_->setText(opening.isEmpty() ? QString() : nameOfOpening(opening));
    aims_->setText(aimsOfOpening(opening));
    for (QLabel* label : {opening_, aims_}) {
        label->setVisible(!label->text().isEmpty());
    }
    setup_ = game.diagram().value_or(game.position(node).setup());
    // What the person is typing stays, until the position changes.
    if (const QString fen = QString::fromStdString(toFen(setup_)); std::exchange(fen_, fen) != fen) {
        field_->setText(fen);
        field_->setCursorPosition(0);
        say({}, "note");
    }
}

void PositionCard::takeTypedFen() {
    const QString typed = field_->text().trimmed();
    if (const auto position = readStart(typed.toStdString()); !position) {
        say(position.error(), "error");
    } else if (typed != fen_) {
        session_.go(ToAnalysis{*position});
    }
}

void PositionCard::say(const QString& text, const char* role) {
    setRole(*message_, role);
    message_->setText(text);
    message_->setVisible(!text.isEmpty());
}

} // namespace classmate
