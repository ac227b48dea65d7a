#include "core/activities/games/game_details.h"

#include "core/formats/pgn_tags.h"
#include "core/players/game_setup.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <QLocale>
#include <QRegularExpression>

namespace classmate {
namespace {

constexpr Table<Detail, std::string_view, 5> detailTags{{"White", "Black", "Date", "Event", "ChapterName"}};

/// A game's month or day may be unknown.
struct PartialDate {
    int year;
    std::optional<int> month;
    std::optional<int> day;
};

std::optional<PartialDate> readDate(const QString& text) {
    static const QRegularExpression yearFirst(
        R"(\A(?<y>\d{4})(?:[-./](?:(?<m>\d\d?)|\?\?)(?:[-./](?:(?<d>\d\d?)|\?\?))?)?\z)");
    static const QRegularExpression yearLast(R"(\A(?:(?<d>\d\d?)[-./] ?)?(?<m>\d\d?)[-./] ?(?<y>\d{4})\z)");
    const auto match = yearFirst.match(text).hasMatch() ? yearFirst.match(text) : yearLast.match(text);
    if (match.hasMatch()) {
        const auto part = [&match](const char* name) {
            return match.captured(name).isEmpty() ? std::nullopt
                                                  : std::optional(match.captured(name).toInt());
        };
        PartialDate date{*part("y"), part("m"), part("m") ? part("d") : std::nullopt};
        const bool putsMonthFirst = text.contains('/') && match.capturedStart("y") > 0 && date.day &&
                                    QLocale().dateFormat(QLocale::ShortFormat).startsWith('M');
        if (putsMonthFirst && date.day <= 12) {
            std::swap(date.month, date.day);
        }
        return date;
    }
    for (const QString& format :
         {QString("d MMMM yyyy"), Words::tr("d MMMM yyyy"), QString("MMMM d, yyyy")}) {
        if (const QDate day = QLocale().toDate(text, format); day.isValid()) {
            return PartialDate{day.year(), day.month(), day.day()};
        }
    }
    return std::nullopt;
}

std::optional<QString> faultOf(const PartialDate& date) {
    const QDate month(date.year, date.month.value_or(1), 1);
    if (date.year < 1000) {
        return Words::tr("Write the year in full, such as 2026.");
    }
    if (!month.isValid()) {
        return Words::tr("There is no month %1. The months go from 1 to 12.").arg(*date.month);
    }
    if (date.day && !QDate::isValid(date.year, month.month(), *date.day)) {
        //: %1 is such as "February 2026".
        return Words::tr("There is no day %2 in %1. Its days go from 1 to %3.")
            .arg(QLocale().toString(month, Words::tr("MMMM yyyy")))
            .arg(*date.day)
            .arg(month.daysInMonth());
    }
    return std::nullopt;
}

/// Such as "2026.03.??".
QString tagFor(const PartialDate& date) {
    const auto twoDigits = [](std::optional<int> part) {
        return part ? QString::asprintf(".%02d", *part) : QString(".??");
    };
    return QString::number(date.year) + twoDigits(date.month) + twoDigits(date.day);
}

tl::expected<QString, QString> dateTagFor(const QString& text) {
    const auto date = readDate(text);
    if (!date) {
        return tl::make_unexpected(
            Words::tr("That is not a date. Write the year, the month and the day, like this: 2026-03-14."));
    }
    if (const auto fault = faultOf(*date)) {
        return tl::make_unexpected(*fault);
    }
    return tagFor(*date);
}

QString knownTagOf(const Game& game, std::string_view name) {
    const QString text = tagOf(game, name).trimmed();
    return text == "?" || text.startsWith("????") ? QString() : text;
}

/// Lichess names a chapter's event after its study and its title.
void retitleEvent(Game& game, const QString& title) {
    const QString study = tagOf(game, "StudyName") + ": ";
    if (!title.isEmpty() && tagOf(game, "Event") == study + tagOf(game, "ChapterName")) {
        game.tags().set("Event", (study + title).toStdString());
    }
}

} // namespace

QString detailOf(const Game& game, Detail detail) {
    QString text = knownTagOf(game, detailTags[detail]);
    if (detail != Detail::date) {
        return text;
    }
    text = text.isEmpty() ? knownTagOf(game, "UTCDate") : text;
    const auto date = readDate(text);
    return date && !faultOf(*date) ? tagFor(*date).remove(".??").replace('.', '-') : text;
}

tl::expected<Game, QString> withDetail(Game game, Detail detail, const QString& text) {
    // The most that PGN allows.
    constexpr qsizetype longest = 255;
    const QString line = printableLine(text);
    if (line == detailOf(game, detail)) {
        return game;
    }
    if (line.size() > longest) {
        return tl::make_unexpected(Words::tr("That is too long. It may have %1 characters.").arg(longest));
    }
    const auto value = detail == Detail::date && !line.isEmpty() ? dateTagFor(line) : line;
    if (!value) {
        return tl::make_unexpected(value.error());
    }
    if (detail == Detail::title) {
        retitleEvent(game, line);
    }
    game.tags().remove(detailTags[detail]);
    if (!line.isEmpty()) {
        game.tags().set(detailTags[detail], value->toStdString());
    } else if (detail == Detail::date) {
        game.tags().remove("UTCDate");
    }
    return game;
}

tl::expected<Game, QString> withResult(Game game, Result result) {
    const auto forced = forcedOutcomeOf(game);
    if (forced && forced->result != result) {
        switch (forced->result) {
        case Result::whiteWins:
            return tl::make_unexpected(Words::tr("White’s last move is checkmate, so White has won: 1–0."));
        case Result::blackWins:
            return tl::make_unexpected(Words::tr("Black’s last move is checkmate, so Black has won: 0–1."));
        default: return tl::make_unexpected(Words::tr("The game ends in stalemate, so it is a draw: ½–½."));
        }
    }
    if (result != game.result()) {
        // These told how the other result came about.
        setOutcome(game, std::nullopt);
        game.tags().remove(writtenResultTag);
        game.setResult(result);
    }
    return game;
}

std::optional<Outcome> forcedOutcomeOf(const Game& game) {
    const auto outcome = automaticOutcome(History(game.position(game.last())));
    const bool isForced =
        outcome && (outcome->ending == Ending::checkmate || outcome->ending == Ending::stalemate);
    return isForced ? outcome : std::nullopt;
}

} // namespace classmate
