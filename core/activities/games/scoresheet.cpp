#include "core/activities/games/scoresheet.h"

#include "core/activities/games/move_replacement.h"
#include "core/formats/pgn_words.h"
#include "core/text/refusals.h"
#include "core/wording/endings.h"

#include <QRegularExpression>

namespace classmate {

/// One move of a line, such as "12... Nf6".
struct Scoresheet::Entry {
    /// The line must be simplified, and not empty.
    static Entry firstIn(const QString& line) {
        static const QRegularExpression shape(R"(\A(?:([1-9]\d{0,4})(?![-:/\d])([.… ]*))?(\S*))");
        const QRegularExpressionMatch match = shape.match(line);
        const QString dots = match.captured(2);
        return {.number = match.captured(1).toInt(),
                .isBlacks = dots.count('.') > 1 || dots.contains(u'…'),
                .move = match.captured(match.capturedLength(3) > 0 ? 3 : 0).toStdString(),
                .text = match.captured()};
    }

    /// 0 without one.
    int number;
    bool isBlacks;
    std::string move;
    QString text;
};

Scoresheet::Scoresheet(ReviewActivity& review) : review_(review), editor_(review.editor()) {
    connect(&editor_, &GameEditor::replaced, this, &Scoresheet::tellOfReplacement);
}

std::optional<Scoresheet::Leftover> Scoresheet::read(const QString& line) {
    QString rest = line.simplified();
    const bool isLoneMove =
        !rest.contains(' ') && Entry::firstIn(rest).number == 0 && !parseResult(rest.toStdString());
    if (review_.retry() || review_.correction().isActive() || editor_.game().diagram() ||
        (isLoneMove && !editor_.isTranscribing())) {
        return std::nullopt;
    }
    hasReplaced_ = false;
    if (stop_ && stop_->revision != editor_.revision()) {
        stop_.reset();
    }
    for (NodeId place = editor_.node(); !rest.isEmpty();) {
        if (const auto result = parseResult(rest.toStdString())) {
            return finish(*result) ? Leftover() : Leftover{rest, {}};
        }
        const Entry entry = Entry::firstIn(rest);
        QString unread = rest.sliced(entry.text.size());
        if (!isOrnament(entry.move)) {
            if (hasReplaced_ && !placeOf(entry, place) && !waitingMovesOf(editor_.game()).empty()) {
                // The move that does not fit comes first, and is typed in front of these.
                editor_.goTo(editor_.game().last());
                refuse(waitingNotice());
                return Leftover{{}, ' ' + rest};
            }
            unread = resumeAfter(entry, place, unread);
            const auto next = play(entry, place);
            if (!next) {
                stopAt(entry, place, unread);
                return Leftover{entry.text, unread};
            }
            place = *next;
        }
        rest = unread.trimmed();
    }
    if (hasReplaced_ && editor_.node() != editor_.game().last()) {
        editor_.goTo(editor_.game().last());
    }
    return Leftover();
}

void Scoresheet::stopAt(const Entry& entry, NodeId from, const QString& unread) {
    // A correction with a mistyped number must not make the sheet forget where it stopped.
    if (!editor_.isTranscribing() || (stop_ && stop_->unread == unread)) {
        return;
    }
    const auto place = placeOf(entry, from);
    const Position& position = editor_.game().position(place.value_or(from));
    const QString numbered = QString::number(position.moveNumber()) +
                             (position.sideToMove() == Color::white ? ". " : "... ") +
                             QString::fromStdString(entry.move);
    stop_ = Stop{place ? numbered : entry.text, unread, editor_.game().pathTo(place.value_or(from)).size(),
                 editor_.revision()};
}

QString Scoresheet::resumeAfter(const Entry& entry, NodeId from, const QString& unread) {
    const auto place = stop_ && stop_->unread == unread ? placeOf(entry, from) : std::nullopt;
    if (!place) {
        return unread;
    }
    const Stop stop = *std::exchange(stop_, std::nullopt);
    const bool isEarlier = editor_.isTranscribing() && editor_.game().pathTo(*place).size() < stop.ply;
    return isEarlier ? QString(' ' + stop.move + unread) : unread;
}

std::optional<NodeId> Scoresheet::placeOf(const Entry& entry, NodeId from) const {
    const Game& game = editor_.game();
    if (entry.number == 0) {
        return from;
    }
    // On a sheet, one number stands for both moves of its row. The place that is on show comes first.
    std::vector<NodeId> places;
    for (const auto step : {&Game::parent, &Game::next}) {
        for (std::optional node = from; node; node = (game.*step)(*node)) {
            const Position& position = game.position(*node);
            if (position.moveNumber() == entry.number &&
                (!entry.isBlacks || position.sideToMove() == Color::black)) {
                places.push_back(*node);
            }
        }
    }
    if (!places.empty() && places.front() != from) {
        std::ranges::sort(places, {}, [&game](NodeId node) { return game.position(node).sideToMove(); });
    }
    const auto fitting = std::ranges::find_if(
        places, [&](NodeId node) { return readPersonsMove(game.position(node), entry.move).has_value(); });
    if (fitting != places.end()) {
        return *fitting;
    }
    return places.empty() ? std::nullopt : std::optional(places.front());
}

std::optional<NodeId> Scoresheet::play(const Entry& entry, NodeId from) {
    const auto place = placeOf(entry, from);
    if (!place) {
        const Position& here = editor_.game().position(from);
        refuse({Notice::Kind::problem,
                {tr("That number does not fit"),
                 forColor(here.sideToMove(), tr("White’s move %1 comes next. Has a move been left out?"),
                          tr("Black’s move %1 comes next. Has a move been left out?"))
                     .arg(here.moveNumber())}});
        return std::nullopt;
    }
    if (*place != editor_.node()) {
        editor_.goTo(*place);
    }
    const History history = editor_.game().historyAt(*place);
    const auto move = readPersonsMove(history.current(), entry.move);
    if (!move) {
        const bool mayBeEarlier = editor_.isTranscribing() && *place != NodeId::start;
        refuse({Notice::Kind::refusal, explainMoveError(history, entry.move, move.error()),
                mayBeEarlier
                    ? tr("If an earlier move is wrong, type the right one with its number. The moves "
                         "after it are kept.")
                    : QString()});
        return std::nullopt;
    }
    review_.input().cue(cueFor(history.current(), *move));
    editor_.play(*move);
    // A correction has gone on to the end of the game.
    const bool isOnMove = editor_.game().pathTo(editor_.node()).size() == history.moves().size() + 1;
    return isOnMove ? editor_.node() : editor_.game().next(*place);
}

bool Scoresheet::finish(Result result) {
    if (editor_.isTranscribing() && !waitingMovesOf(editor_.game()).empty()) {
        editor_.goTo(editor_.game().last());
        refuse(waitingNotice());
        return false;
    }
    if (const auto taken = editor_.setResult(result); !taken) {
        refuse({Notice::Kind::problem, {tr("That cannot be the result"), taken.error()}});
        return false;
    }
    editor_.setTranscribing(false);
    review_.interject({Notice::Kind::coach,
                       {tr("The result is written down"),
                        //: %1 is such as "1–0".
                        tr("The result is now: %1.").arg(nameOf(result))}});
    return true;
}

void Scoresheet::refuse(Notice notice) {
    review_.input().cue(Cue::refusal);
    review_.interject(std::move(notice));
}

void Scoresheet::tellOfReplacement(const QString& before, const QString& after) {
    hasReplaced_ = true;
    //: Both are moves, such as "12. Rfd1".
    const QString change = tr("%1 has taken the place of %2.").arg(after, before);
    if (waitingMovesOf(editor_.game()).empty()) {
        review_.interject(
            {Notice::Kind::coach, {tr("The move is corrected"), change}, tr("No move is left over.")});
        return;
    }
    Notice notice = waitingNotice();
    notice.aside = change;
    review_.interject(std::move(notice));
}

Notice Scoresheet::waitingNotice() const {
    const Game& game = editor_.game();
    const History history = game.historyAt(game.last());
    const std::string san = waitingMovesOf(game).front();
    const auto move = readMove(history.current(), san);
    Explanation why =
        move ? Explanation{{}, prompt()} : explainMoveError(history, withLocalLetters(san), move.error());
    why.sentence = move ? why.sentence : why.text();
    why.title = tr("Now %1 does not fit").arg(firstWaitingMoveOf(game));
    return {
        .kind = Notice::Kind::problem,
        .explanation = why,
        .offers = {{"dropWaiting", tr("End the game before it"), [this] { editor_.dropWaitingMoves(); }}}};
}

QString Scoresheet::prompt() const {
    const Game& game = editor_.game();
    const Position& here = game.position(editor_.node());
    if (editor_.variationStart()) {
        return tr("This is a variation. Moves here do not change the game.");
    }
    if (const auto next = game.next(editor_.node())) {
        return tr("A move that you type now takes the place of %1.")
            .arg(numberedNameOfMove(here, game.move(*next)));
    }
    if (const auto waiting = waitingMovesOf(game); !waiting.empty()) {
        if (waiting.size() == 1) {
            return tr("Type the right move for %1.").arg(firstWaitingMoveOf(game));
        }
        return tr("Type the right move for %1. Moves that wait behind it: %2.")
            .arg(firstWaitingMoveOf(game))
            .arg(waiting.size() - 1);
    }
    if (const auto outcome = forcedOutcomeOf(game)) {
        return tr("The game is over. Type %1 to finish.").arg(QString::fromUtf8(codeOf(outcome->result)));
    }
    return forColor(here.sideToMove(), tr("Type White’s move %1 and Enter, or the result."),
                    tr("Type Black’s move %1 and Enter, or the result."))
        .arg(here.moveNumber());
}

} // namespace classmate
