#include "core/library/game_facts.h"

#include "core/formats/comments.h"
#include "core/formats/pgn_tags.h"
#include "core/openings/openings.h"
#include "core/players/game_setup.h"
#include "core/players/player_words.h"
#include "core/storage/game_file.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

namespace classmate {
namespace {

/// PGN's "2026.03.??", and what people write in its place: "2026-03-14", "14.03.2026" or "2026".
int dateNumberIn(const Game& game) {
    static const QRegularExpression yearFirst(R"(^(?<y>\d{4})(?:[-./](?<m>\d\d?)(?:[-./](?<d>\d\d?))?)?)");
    static const QRegularExpression yearLast(
        R"(^(?:(?<d>\d\d?)\.(?<m>\d\d?)\.|\d\d?[-/]\d\d?[-/])(?<y>\d{4})$)");
    for (const QString& text : {tagOf(game, "Date"), tagOf(game, "UTCDate")}) {
        for (const auto& match : {yearFirst.match(text.trimmed()), yearLast.match(text.trimmed())}) {
            if (match.hasMatch()) {
                return (match.captured("y").toInt() * 10'000) + (match.captured("m").toInt() * 100) +
                       match.captured("d").toInt();
            }
        }
    }
    return 0;
}

/// A game that was typed in up to mate may never have been given its result.
Result resultOf(const Game& game, const History& history) {
    const auto outcome = game.result() == Result::unfinished ? automaticOutcome(history) : std::nullopt;
    return outcome ? outcome->result : game.result();
}

/// A tag that is missing is written as "?", so the two must count as the same.
qint64 identityOf(const Game& game, const History& history, int date, Result result) {
    std::string text = startFenOf(game).value_or("") + '\n' + std::to_string(date) + '\n';
    text += codeOf(result);
    for (const char* name : {"White", "Black", "Round"}) {
        text += '\n' + foldedForSearch(tagOf(game, name).remove('?').remove('-')).toStdString();
    }
    for (const Move move : history.moves()) {
        text += {static_cast<char>(move.bits() >> 8), static_cast<char>(move.bits() & 0xff)};
    }
    return digestOf(text);
}

qint64 occasionOf(const Game& game, const QString& title, const QString& time) {
    QString text = title + time + tagOf(game, "Board");
    for (const char* name : {"Site", "Link"}) {
        const QString place = tagOf(game, name);
        text += place.contains("://") ? place : QString();
    }
    return text.isEmpty() ? 0 : digestOf(text.toUtf8());
}

QVariant levelIn(const std::optional<GameSetup>& setup) {
    if (!setup || !setup->learner()) {
        return {};
    }
    const OpponentSpec& opponent = *setup->players[opposite(*setup->learner())];
    return opponent.kind() == OpponentSpec::Kind::level ? QVariant(opponent.number()) : QVariant();
}

/// Such a game says nothing of how an opening goes for the learner, whatever moves it was set up with.
bool endedBeforeOwnMove(const Game& game, const History& history) {
    const auto setup = setupOf(game);
    if (!setup || !setup->learner() || game.result() == Result::unfinished) {
        return false;
    }
    const std::vector<Move> opening = givenMovesOf(game);
    const auto given = std::ranges::mismatch(opening, history.moves()).in1 - opening.begin();
    const bool movesFirst = history.positions()[given].sideToMove() == *setup->learner();
    return std::ssize(history.moves()) <= given + (movesFirst ? 0 : 1);
}

/// The event, the opening as the file names it, and the comments of every line.
QString searchableWordsOf(const Game& game) {
    std::string words;
    for (const char* name : {"Event", "Site", "StudyName", "ChapterName", "Opening", "Variation", "ECO"}) {
        if (const std::string_view value = game.tags().find(name).value_or("?");
            value != "?" && !value.starts_with("http")) {
            appendWords(words, value);
        }
    }
    for (std::vector waiting{NodeId::start}; !waiting.empty();) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        const Notes& notes = game.notes(node);
        for (const std::string* comment : {&notes.commentBefore, &notes.comment, &notes.commentAfter}) {
            if (!comment->empty()) {
                appendWords(words, partsOf(*comment).words);
            }
        }
        for (auto next = game.next(node); next; next = game.alternative(*next)) {
            waiting.push_back(*next);
        }
    }
    return foldedWords(QString::fromStdString(words));
}

} // namespace

GameFacts::GameFacts(const Game& game) {
    const History history = game.historyAt(game.last());
    const auto setup = setupOf(game);
    const int date = dateNumberIn(game);
    const Result result = resultOf(game, history);
    const QString title = titleOf(game);
    const QString time =
        QTime::fromString(tagOf(game, game.tags().find("Time") ? "Time" : "UTCTime"), Qt::ISODate)
            .toString(Qt::ISODate);
    const ByColor<QString> sides{{"white", "black"}};
    identity = identityOf(game, history, date, result);
    occasion = occasionOf(game, title, time);
    values = {identity,
              occasion,
              tagOf(game, "White"),
              tagOf(game, "Black"),
              tagOf(game, "WhitePlayedBy"),
              tagOf(game, "BlackPlayedBy"),
              title,
              foldedForSearch(tagOf(game, "White")) + '\n' + foldedForSearch(tagOf(game, "Black")) + '\n' +
                  foldedForSearch(title),
              profileOf(game),
              levelIn(setup),
              setup && setup->learner() ? QVariant(sides[*setup->learner()]) : QVariant(),
              date,
              time,
              QString::fromUtf8(result == Result::unfinished
                                    ? game.tags().find(writtenResultTag).value_or(codeOf(result))
                                    : codeOf(result)),
              static_cast<int>(history.moves().size()),
              endedBeforeOwnMove(game, history) ? QString("") : QString::fromUtf8(openingKeyOf(history)),
              searchableWordsOf(game)};
    const Seats seats = setup.value_or(GameSetup()).seats;
    for (const auto& seat : seats.values) {
        values << (seat ? QVariant(seat->profile) : QVariant());
    }
    label = {.players = {{digestOfName(tagOf(game, "White")), digestOfName(tagOf(game, "Black"))}},
             .profile = digestOf(profileOf(game).toUtf8()),
             .date = date,
             .result = result};
    if (setup && setup->learner()) {
        label.isLearner[*setup->learner()] = true;
    }
    if (seats != Seats()) {
        for (const Color side : bothColors) {
            label.isLearner[side] = true;
            label.players[side] = seats[side] ? digestOf(seats[side]->profile.toUtf8()) : 0;
        }
    }
    line = game.diagram() ? std::string() : packLine(history);
}

qint64 digestOf(QByteArrayView text) {
    return qFromLittleEndian<qint64>(QCryptographicHash::hash(text, QCryptographicHash::Md5).constData());
}

QString foldedForSearch(const QString& text) {
    QString folded = text.normalized(QString::NormalizationForm_KD).toCaseFolded().simplified();
    folded.removeIf([](QChar letter) { return letter.isMark(); });
    return folded;
}

QString foldedWords(const QString& text) {
    QString words = foldedForSearch(text).remove(u'’').remove(u'\'');
    std::ranges::replace_if(words, [](QChar sign) { return !sign.isLetterOrNumber(); }, QChar(' '));
    return ' ' + words.simplified();
}

qint64 digestOfName(const QString& player) {
    return digestOf(foldedForSearch(player).toUtf8());
}

int dateNumberOf(QDate date) {
    return (date.year() * 10'000) + (date.month() * 100) + date.day();
}

} // namespace classmate
