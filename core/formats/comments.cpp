#include "core/formats/comments.h"

#include "core/formats/comment_text.h"
#include "core/text/plain_text.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <QRegularExpression>

#include <cmath>

namespace classmate {
namespace {

constexpr char commentSeparator = '\x1e';

/// In the order of `Mark::Tone`.
constexpr std::string_view toneLetters = "RGBY";

/// A number without an exponent that is small enough for any of our uses.
std::optional<double> parseDecimal(std::string_view text) {
    bool valid = false;
    const double number = QByteArrayView(text).toDouble(&valid);
    return valid && std::abs(number) < 1e6 ? std::optional(number) : std::nullopt;
}

/// Such as "0.31" or "#-3".
std::optional<Score> parseScore(std::string_view text, int centipawnsEach, Color sideToMove) {
    if (!takePrefix(text, '#')) {
        const auto amount = parseDecimal(text);
        return amount && std::abs(*amount * centipawnsEach) <= Score::maxCentipawns
                   ? std::optional(Score::centipawns(qRound(*amount * centipawnsEach)))
                   : std::nullopt;
    }
    const auto moves = parseInteger(text);
    if (!moves || *moves > Score::maxMatePlies || *moves < -Score::maxMatePlies) {
        return std::nullopt;
    }
    const Color bySign = *moves > 0 ? Color::white : Color::black;
    return mateScore(*moves == 0 ? opposite(sideToMove) : bySign, std::abs(*moves), sideToMove);
}

/// A score, perhaps with a depth as in "0.31,20". ChessBase writes that as "31,20", in centipawns.
bool readEval(Notes& notes, std::string_view text, Color sideToMove) {
    const std::string_view score = trimmed(takeWhile(text, [](char each) { return each != ','; }));
    const auto depth = takePrefix(text, ',') ? parseInteger(trimmed(text)) : std::nullopt;
    if (depth || text.empty()) {
        notes.score = parseScore(score, depth && parseInteger(score) ? 1 : 100, sideToMove);
        notes.scoreDepth = notes.score ? depth : std::nullopt;
    }
    return notes.score.has_value();
}

/// Such as "0:09:58.1".
std::optional<std::chrono::milliseconds> parseClock(std::string_view text) {
    const auto hours = parseInteger(takeWhile(text, isDigit));
    const auto minutes = takePrefix(text, ':') ? parseInteger(takeWhile(text, isDigit)) : std::nullopt;
    const double seconds = takePrefix(text, ':') ? parseDecimal(text).value_or(-1) : -1;
    if (!hours || !minutes || seconds < 0) {
        return std::nullopt;
    }
    return std::chrono::hours(*hours) + std::chrono::milliseconds(std::llround(seconds * 1000)) +
           std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::minutes(*minutes));
}

/// Where a command has been cut out, leaves one space between the words on either side.
void closeGap(std::string& before, std::string_view& after) {
    const bool isSpaced = after.empty() || spaceLength(after) > 0;
    if (before.empty()) {
        dropSpaces(after);
    } else if (before.ends_with('\n') && after.starts_with(' ')) {
        after.remove_prefix(1);
    } else if (before.ends_with(' ') || before.ends_with('\n')) {
        before.resize(before.size() - (isSpaced ? 1 : 0));
    } else if (!isSpaced) {
        before += ' ';
    }
}

/// Cuts the first "[%name value]" out of the text, if `read` takes its value.
void extractCommand(std::string& text, std::string_view opening, auto read) {
    const std::size_t start = text.find(opening);
    const std::size_t end = text.find(']', start);
    if (end == std::string::npos) {
        return;
    }
    const std::string_view value = std::string_view(text).substr(0, end).substr(start + opening.size());
    if (spaceLength(value) > 0 && read(trimmed(value))) {
        std::string before = text.substr(0, start);
        std::string_view after = std::string_view(text).substr(end + 1);
        closeGap(before, after);
        text = trimmed(before.append(after));
    }
}

enum class Commands : std::uint8_t { prevented, restored };

/// In words, a joiner stands between "[" and "%", so that they start no command. One that was typed there
/// gets another, so that taking one out again restores any text.
std::string withJoiners(std::string_view words, Commands commands) {
    std::string text;
    while (!words.empty()) {
        text += takeWhile(words, [](char each) { return each != '['; });
        if (takePrefix(words, '[')) {
            text += '[';
            std::string_view rest = words;
            while (takePrefix(rest, wordJoiner)) {
            }
            if (rest.starts_with('%') && commands == Commands::prevented) {
                text += wordJoiner;
            } else if (rest.starts_with('%')) {
                takePrefix(words, wordJoiner);
            }
        }
    }
    return text;
}

std::string evalText(Score score) {
    const auto moves = score.mateMoves();
    return moves ? '#' + std::to_string(*moves)
                 : QString::number(score.value() / 100.0, 'f', 2).toStdString();
}

std::string clockText(std::chrono::milliseconds time) {
    const long long total = std::max<long long>(time.count(), 0);
    std::string text = QString::asprintf("%lld:%02lld:%02lld.%03lld", total / 3'600'000, total / 60'000 % 60,
                                         total / 1000 % 60, total % 1000)
                           .toStdString();
    text.erase(text.find_last_not_of('0') + 1);
    text.erase(text.find_last_not_of('.') + 1);
    return text;
}

CommentParts partsOfOne(std::string_view comment) {
    CommentParts parts;
    for (;;) {
        const std::size_t start = comment.find("[%");
        const std::size_t end = comment.find(']', start);
        if (end == std::string_view::npos) {
            parts.words = withJoiners(parts.words.append(comment), Commands::restored);
            return parts;
        }
        parts.words += comment.substr(0, start);
        appendWords(parts.commands, comment.substr(start, end + 1 - start));
        comment.remove_prefix(end + 1);
        closeGap(parts.words, comment);
    }
}

/// If the words begin with a comment's own, and more follow, takes those off.
bool takeFirstComment(std::string_view& words, std::string_view comment) {
    const std::string own = partsOfOne(comment).words;
    return !own.empty() && words.size() > own.size() + 1 && takePrefix(words, own + '\n');
}

bool takeLastComment(std::string_view& words, std::string_view comment) {
    const std::string own = partsOfOne(comment).words;
    const bool isThere = words.size() > own.size() + 1 && words.ends_with('\n' + own);
    words.remove_suffix(isThere && !own.empty() ? own.size() + 1 : 0);
    return isThere || own.empty();
}

/// Such as "[%cal Ge2e4,Rd1h5]". Empty if there is no mark of that shape.
std::string commandFor(std::string_view opening, const Marks& marks, Mark::Shape shape) {
    std::string list;
    for (const Mark& mark : marks) {
        if (mark.shape == shape) {
            list += list.empty() ? ' ' : ',';
            list += toneLetters[indexOf(mark.tone)] + nameOf(mark.from).toStdString();
            list += shape == Mark::Shape::arrow ? nameOf(mark.to).toStdString() : "";
        }
    }
    return list.empty() ? list : std::string(opening) + list + ']';
}

} // namespace

std::vector<std::string_view> eachCommentIn(std::string_view comments) {
    std::vector<std::string_view> each;
    while (!comments.empty()) {
        if (!takePrefix(comments, commentSeparator)) {
            each.push_back(takeWhile(comments, [](char letter) { return letter != commentSeparator; }));
        }
    }
    return each;
}

void appendComment(std::string& comments, std::string_view comment) {
    if (!comments.empty() && !comment.empty()) {
        comments += commentSeparator;
    }
    comments += comment;
}

void appendWords(std::string& comment, std::string_view words) {
    comment += comment.empty() || words.empty() ? "" : " ";
    comment += words;
}

void addComment(Notes& notes, std::string_view comment, Color sideToMove) {
    std::string text(trimmed(comment));
    extractCommand(text, "[%eval", [&](std::string_view value) {
        return !notes.score && readEval(notes, value, sideToMove);
    });
    extractCommand(text, "[%clk", [&notes](std::string_view value) {
        return !notes.clock && (notes.clock = parseClock(value)).has_value();
    });
    appendComment(notes.comment, unescapeComment(text));
}

std::vector<std::string> commentsFor(const Notes& notes) {
    std::string text;
    if (notes.score) {
        const std::string depth = notes.scoreDepth ? ',' + std::to_string(*notes.scoreDepth) : "";
        appendWords(text, "[%eval " + evalText(*notes.score) + depth + ']');
    }
    if (notes.clock) {
        appendWords(text, "[%clk " + clockText(*notes.clock) + ']');
    }
    std::vector<std::string> texts;
    for (const std::string_view comment : eachCommentIn(notes.comment)) {
        appendWords(text, escapeComment(comment));
        texts.push_back(std::exchange(text, {}));
    }
    return text.empty() ? texts : std::vector{text};
}

CommentParts partsOf(std::string_view comment) {
    CommentParts parts;
    for (const std::string_view each : eachCommentIn(comment)) {
        const CommentParts one = partsOfOne(each);
        parts.words += parts.words.empty() || one.words.empty() ? "" : "\n";
        parts.words += one.words;
        appendWords(parts.commands, one.commands);
    }
    return parts;
}

std::string withWords(std::string_view comment, std::string_view words) {
    const std::vector<std::string_view> before = eachCommentIn(comment);
    std::size_t first = 0;
    std::size_t end = before.size();
    while (first + 1 < end && takeLastComment(words, before[end - 1])) {
        --end;
    }
    std::string text;
    while (first + 1 < end && takeFirstComment(words, before[first])) {
        appendComment(text, before[first++]);
    }
    std::string edited = withJoiners(printable(words, "\t\n"), Commands::prevented);
    for (; first < end; ++first) {
        appendWords(edited, partsOfOne(before[first]).commands);
    }
    appendComment(text, edited);
    for (; end < before.size(); ++end) {
        appendComment(text, before[end]);
    }
    return text;
}

Marks marksIn(std::string_view comment) {
    static const QRegularExpression command(R"(\[%c[as]l\s([^\]]*)\])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression item(R"(([RGYB])([a-h][1-8])([a-h][1-8])?)");
    Marks marks;
    for (const auto& list : command.globalMatch(QString::fromUtf8(comment))) {
        for (const auto& mark : item.globalMatch(list.captured(1))) {
            const auto squareAt = [&mark](int part) {
                return *Square::parse(mark.captured(part).toStdString());
            };
            const Square to = squareAt(mark.lastCapturedIndex());
            const auto tone = static_cast<Mark::Tone>(toneLetters.find(mark.captured(1).front().toLatin1()));
            marks.add({squareAt(2) == to ? Mark::Shape::ring : Mark::Shape::arrow, tone, squareAt(2), to});
        }
    }
    return marks;
}

std::string withMarks(std::string_view comment, const Marks& marks) {
    std::string text;
    for (const std::string_view each : eachCommentIn(comment)) {
        std::string rest(each);
        for (std::size_t size = 0; std::exchange(size, rest.size()) != rest.size();) {
            for (const std::string_view opening : {"[%csl", "[%cal"}) {
                extractCommand(rest, opening, [](std::string_view /*list*/) { return true; });
            }
        }
        appendComment(text, rest);
    }
    // In a comment of their own, as Lichess has them.
    appendComment(text, commandFor("[%csl", marks, Mark::Shape::ring) +
                            commandFor("[%cal", marks, Mark::Shape::arrow));
    return text;
}

Score mateScore(Color winner, int moves, Color sideToMove) {
    const Score score = Score::mateInPlies(std::max(0, (2 * moves) - (winner == sideToMove ? 1 : 0)));
    return winner == Color::white ? score : -score;
}

} // namespace classmate
