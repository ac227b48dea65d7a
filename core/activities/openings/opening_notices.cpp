#include "core/activities/openings/opening_notices.h"

#include "core/activities/openings/soundness.h"
#include "core/formats/comments.h"
#include "core/text/move_names.h"
#include "core/wording/comments.h"
#include "core/wording/events.h"

namespace classmate {

namespace {

int percentOf(double share) {
    return qRound(100 * share);
}

QString titleOfRepertoire(Color side) {
    return forColor(side, Words::tr("Your openings with White"), Words::tr("Your openings with Black"));
}

Notice emptyRepertoireNotice(OpeningsActivity& openings) {
    RepertoireExchange& exchange = openings.exchange();
    return {
        .kind = Notice::Kind::coach,
        .explanation = {titleOfRepertoire(openings.editor().side()),
                        Words::tr("A repertoire is the first moves that you mean to play. Make them on the "
                                  "board, for both sides, and I will help you to remember them.")},
        .offers = {
            {"useStarter", Words::tr("Give me a start"), [&exchange] { exchange.importStarter(); }, true},
            {"useOwnGames", Words::tr("Take them from my games"),
             [&exchange] { exchange.importOwnGames(); }}}};
}

Notice repertoireStartNotice(OpeningsActivity& openings) {
    const RepertoireEditor& editor = openings.editor();
    const OpeningsActivity::Cards& cards = openings.cards();
    QString standing = Words::tr("Make a move on the board to add it.");
    if (cards.due > 0) {
        standing = Words::tr("%n position(s) to practise today.", nullptr, cards.due);
    } else if (cards.next.isValid()) {
        standing = Words::tr("Nothing is due today. The next practice is on %1.")
                       .arg(QLocale().toString(cards.next, QLocale::LongFormat));
    }
    Notice notice{Notice::Kind::coach,
                  {titleOfRepertoire(editor.side()), standing},
                  shortNoteAt(*editor.repertoire(), NodeId::start)};
    if (const auto& faults = openings.check().faults(); !faults.empty()) {
        const History& line = faults.front().line;
        notice.aside = Words::tr("I think that %1 is a mistake.").arg(nameOfLastMove(line));
        notice.offers.push_back(
            {"showMe", Words::tr("Show me"), [&openings, line] { openings.editor().goTo(line); }});
    }
    return notice;
}

/// The coach's words, with the marks that fit the board after the move.
Explanation explainOpeningMove(const Comment& comment, Color side) {
    const Assessment& move = comment.assessment;
    Explanation explanation =
        explainComment(comment, move.before.sideToMove() == side ? Voice::played : Voice::opponent);
    if (!move.reason || isMiss(*move.reason)) {
        explanation.marks = {};
    }
    //: %1 is a move, such as "5. Nxf7", and %2 is a heading about it.
    explanation.title =
        Words::tr("%1 · %2").arg(numberedNameOfMove(move.before, move.move()), explanation.title);
    return explanation;
}

Notice unsoundMoveNotice(RepertoireEditor& editor, const Comment& comment) {
    const Assessment& move = comment.assessment;
    const auto replace = [&editor, better = move.bestMove()] {
        editor.canRemove() ? editor.removeMove() : editor.back();
        editor.play(better);
    };
    Notice notice = objectionNotice(comment);
    notice.offers.push_back(
        {"replaceMove", Words::tr("Play %1 instead").arg(nameOfMove(move.before, move.bestMove())), replace});
    return notice;
}

/// What else there is to know of the line's last move, and of what follows.
QString asideOnLine(OpeningsActivity& openings) {
    const RepertoireEditor& editor = openings.editor();
    const Repertoire& repertoire = *editor.repertoire();
    const Position& position = editor.line().current();
    const auto node = editor.node();
    QStringList sentences;
    if (const auto& verdict = openings.check().verdict(); verdict && repertoire.isOwnTurn(position)) {
        sentences << (percentOf(verdict->chance) == 0
                          ? Words::tr("Hardly anyone at your level plays it.")
                          : Words::tr("About %1% of players at your level play it.")
                                .arg(percentOf(verdict->chance)));
    }
    if (node && repertoire.isWarning(*node)) {
        sentences << Words::tr("It is marked as a mistake, so you are not asked for it.");
    } else if (node && repertoire.homeOf(position) != node) {
        sentences << Words::tr("Another order of moves leads here too. You learn the position only once.");
    } else if (repertoire.isOwnTurn(position) && !editor.nextMove()) {
        sentences << Words::tr("You have no answer yet. Make one on the board.");
    } else if (!node) {
        sentences << Words::tr("This line is not in your repertoire yet.");
    }
    return sentences.join(' ');
}

Notice lastMoveOfLineNotice(OpeningsActivity& openings) {
    RepertoireEditor& editor = openings.editor();
    const Repertoire& repertoire = *editor.repertoire();
    const History& line = editor.line();
    const auto node = editor.node();
    const auto& verdict = openings.check().verdict();
    const bool isOwnMove = !repertoire.isOwnTurn(line.current());
    if (verdict && isOwnMove && isUnsound(verdict->comment) && !(node && repertoire.isWarning(*node))) {
        return unsoundMoveNotice(editor, verdict->comment);
    }
    Notice notice{
        Notice::Kind::coach,
        {nameOfLastMove(line), describeMove(line.positions()[line.moves().size() - 1], *line.lastMove())},
        asideOnLine(openings)};
    if (node && !editor.note().isEmpty()) {
        notice.explanation.sentence = shortNoteAt(repertoire, *node);
    } else if (verdict) {
        notice.explanation = explainOpeningMove(verdict->comment, editor.side());
    }
    if (!node && isOwnMove) {
        notice.offers.push_back(
            {"keepLine", Words::tr("Add this line"), [&editor] { editor.keepLine(); }, true});
    }
    return notice;
}

/// The first moves that the repertoire goes on with, unless the learner has drawn on the board.
Marks marksOfLine(const RepertoireEditor& editor) {
    constexpr std::size_t mostArrows = 3;
    const Repertoire& repertoire = *editor.repertoire();
    Marks marks;
    if (editor.drawing().value_or(Marks()).empty()) {
        const Position& position = editor.line().current();
        const std::vector<Move> moves = repertoire.movesFrom(position);
        for (const Move move : std::span(moves).first(std::min(moves.size(), mostArrows))) {
            marks.addArrows(move.from(), move.to(),
                            repertoire.isOwnTurn(position) ? Mark::Tone::help : Mark::Tone::own);
        }
    }
    return marks;
}

Notice unmarkedLineNotice(OpeningsActivity& openings) {
    if (openings.news()) {
        return *openings.news();
    }
    if (openings.editor().line().lastMove()) {
        return lastMoveOfLineNotice(openings);
    }
    return openings.editor().repertoire()->isEmpty() ? emptyRepertoireNotice(openings)
                                                     : repertoireStartNotice(openings);
}

} // namespace

Notice lineNotice(OpeningsActivity& openings) {
    if (const auto remark = openings.input().remark()) {
        return *remark;
    }
    Notice notice = unmarkedLineNotice(openings);
    if (notice.explanation.marks.empty()) {
        notice.explanation.marks = marksOfLine(openings.editor());
    }
    return notice;
}

Notice objectionNotice(const Comment& objection) {
    const Assessment& move = objection.assessment;
    return {move.grade == Grade::blunder ? Notice::Kind::blunder : Notice::Kind::mistake,
            explainOpeningMove(objection, move.before.sideToMove())};
}

Notice departureNotice(const Departure& departure) {
    return {Notice::Kind::coach,
            {Words::tr("Here the game left your repertoire"), describe(departure)},
            departure.kind == Departure::Kind::byLearner
                ? QString()
                : Words::tr("You have no answer yet. Make one on the board.")};
}

QString describe(const Departure& departure) {
    const Position& position = departure.before.current();
    const QString move = numberedNameOfMove(position, departure.move);
    switch (departure.kind) {
    case Departure::Kind::byLearner:
        return Words::tr("You left your repertoire with %1. It plays %2 there.")
            .arg(move, nameOfMove(position, *departure.expected));
    case Departure::Kind::byOpponent:
        return Words::tr("Your opponent left your repertoire with %1.").arg(move);
    case Departure::Kind::ranOut: break;
    }
    return Words::tr("Both sides followed your repertoire until its line ended, before %1.").arg(move);
}

QString describe(const GameDeparture& game) {
    //: %1 is a name, and %2 is one or two whole sentences.
    return Words::tr("Your game against %1: %2").arg(game.opponent, describe(game.departure));
}

QString describe(const Gap& gap) {
    constexpr double oftenFrom = 0.095;
    // The model does not tell one game in 49 from one in 50.
    const int step = gap.share > 0.025 ? 5 : 10;
    return gap.share >= oftenFrom
               ? Words::tr("You would meet it in about %1% of your games.").arg(percentOf(gap.share))
               : Words::tr("You would meet it about once in %1 games.")
                     .arg(step * qRound(1 / gap.share / step));
}

QString nameOfLastMove(const History& line) {
    return numberedNameOfMove(line.positions()[line.moves().size() - 1], *line.lastMove());
}

QString nameOfLine(const History& line) {
    QStringList names;
    for (std::size_t ply = 0; ply < line.moves().size(); ++ply) {
        const Position& position = line.positions()[ply];
        const bool isNumbered = ply == 0 || position.sideToMove() == Color::white;
        QString name = (isNumbered ? numberedNameOfMove : nameOfMove)(position, line.moves()[ply]);
        names << name.replace(' ', QChar::Nbsp);
    }
    return names.join(' ');
}

QString shortNoteAt(const Repertoire& repertoire, NodeId node) {
    constexpr qsizetype longest = 400;
    QString note = noteAt(repertoire, node).simplified();
    if (note.size() <= longest) {
        return note;
    }
    const qsizetype space = note.lastIndexOf(' ', longest);
    return note.left(space > 0 ? space : longest) + "…";
}

} // namespace classmate
