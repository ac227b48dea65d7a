#include "core/starters/starters.h"

#include "core/notation/move_reading.h"
#include "core/text/language.h"
#include "core/text/words.h"

#include <QFile>
#include <QTextStream>

namespace classmate {
namespace {

NodeId addLineTo(Game& game, const QString& moves) {
    NodeId node = NodeId::start;
    for (const QString& word : moves.split(' ')) {
        const Move move = readMove(game.position(node), word.toStdString()).value();
        const auto known = game.child(node, move);
        node = known ? *known : game.add(node, move);
    }
    return node;
}

} // namespace

Game starterRepertoire(Color side) {
    QFile file(side == Color::white ? ":/repertoires/white.txt" : ":/repertoires/black.txt");
    std::ignore = file.open(QIODevice::ReadOnly);
    const QString wanted = currentLanguage();
    Game game;
    game.tags().set("Event", forColor(side, Words::tr("A first repertoire for White"),
                                      Words::tr("A first repertoire for Black"))
                                 .toStdString());
    NodeId node = NodeId::start;
    QTextStream text(&file);
    for (QString line; text.readLineInto(&line);) {
        if (line.startsWith(' ')) {
            // English comes first, and so stands in for a language that is missing.
            if (const QString language = line.section(':', 0, 0).trimmed();
                language == "en" || language == wanted) {
                game.notes(node).comment = line.section(':', 1).trimmed().toStdString();
            }
        } else if (!line.isEmpty() && !line.startsWith('#')) {
            node = addLineTo(game, line);
        }
    }
    return game;
}

} // namespace classmate
