#include "tests/window/access/keyboard_rig.h"

#include "ui/access/announcer.h"

#include <QTest>

namespace classmate::test {

KeyboardRig::KeyboardRig() {
    QObject::connect(window().findChild<Announcer*>(), &Announcer::said, &listener_,
                     [this](const QString& message) { heard_ << message; });
}

void KeyboardRig::steerTo(Square square) {
    const BoardGeometry squares = board().squares();
    const QPointF way =
        (squares.centerOf(square) - squares.centerOf(board().cursorSquare().value())) / squares.squareSize();
    for (int step = 0; step < qRound(std::abs(way.x())); ++step) {
        key(way.x() < 0 ? Qt::Key_Left : Qt::Key_Right);
    }
    for (int step = 0; step < qRound(std::abs(way.y())); ++step) {
        key(way.y() < 0 ? Qt::Key_Up : Qt::Key_Down);
    }
}

void KeyboardRig::touch(Square square) {
    steerTo(square);
    key(Qt::Key_Return);
}

void KeyboardRig::move(Attempt attempt) {
    if (attempt.from != attempt.to) {
        touch(attempt.from);
    }
    touch(attempt.to);
    if (board().isChoosingPromotion()) {
        const Color side = board().scene().board.pieceOn(attempt.from).color;
        const auto place = std::ranges::find(promotionTypes, attempt.promotion.value_or(PieceType::queen)) -
                           promotionTypes.begin();
        touch(attempt.to.offset(-pawnStep(side) * static_cast<int>(place)));
    }
}

void KeyboardRig::tabTo(const QString& name) {
    for (int presses = 0; window().focusWidget()->objectName() != name; ++presses) {
        if (presses == 100) {
            qFatal("Tab does not lead to \"%s\".", qPrintable(name));
        }
        key(Qt::Key_Tab);
    }
}

void KeyboardRig::activate(const QString& button) {
    tabTo(button);
    key(Qt::Key_Return);
}

QString KeyboardRig::hear(const QString& part) {
    if (!QTest::qWaitFor([&] { return !heard_.filter(part).isEmpty(); }, 15'000)) {
        qWarning("Only this was said: %s", qPrintable(heard_.join(" | ")));
        return {};
    }
    QString message = heard_.filter(part).first();
    heard_.remove(0, heard_.indexOf(message) + 1);
    return message;
}

} // namespace classmate::test
