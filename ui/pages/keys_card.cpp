#include "ui/pages/keys_card.h"

#include "ui/theme/controls.h"

#include <QGridLayout>

namespace classmate {

QWidget* makeKeysCard() {
    const auto keys = [](const QKeySequence& sequence) {
        return sequence.toString(QKeySequence::NativeText);
    };
    const std::vector<std::pair<QString, QString>> rows{
        {QObject::tr("e4, Enter"), QObject::tr("Play a move")},
        {QObject::tr("g1, Enter"), QObject::tr("Pick the piece on that square")},
        {"← →", QObject::tr("Look back and forward")},
        {keys(Qt::Key_Escape), QObject::tr("Drop the piece, or stop self-play")},
        {keys(Qt::Key_Space), QObject::tr("Pause the scores or self-play")},
        {keys(withControl(Qt::Key_F)), QObject::tr("Flip the board")},
        {keys(withControl(Qt::Key_Z)), QObject::tr("Undo")},
        {keys(withControl(Qt::Key_Y)), QObject::tr("Redo")},
        {keys(withControl(Qt::Key_N)), QObject::tr("New game")},
        {keys(withControl(Qt::Key_R)), QObject::tr("Reset")},
        {keys(withControl(Qt::Key_I)), QObject::tr("Info")},
        {keys(withControl(Qt::Key_H)), QObject::tr("Hint")},
        {keys(withControl(Qt::Key_T)), QObject::tr("Safety signs")},
        {keys(withControl(Qt::Key_Q)), QObject::tr("Exit")},
    };
    QFrame* card = makeCard();
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(20, 18, 20, 18);
    grid->setHorizontalSpacing(16);
    grid->addWidget(makeLabel("name", QObject::tr("Keys")), 0, 0, 1, 4);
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
