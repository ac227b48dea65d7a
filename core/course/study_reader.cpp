#include "core/course/study_reader.h"

#include "core/course/lesson_writer.h"
#include "core/formats/comments.h"
#include "core/formats/correction.h"
#include "core/formats/glyphs.h"
#include "core/formats/pgn_reader.h"
#include "core/notation/fen.h"
#include "core/rules/status.h"
#include "core/text/words.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace classmate::course {

namespace {

constexpr int mostChapters = 300;
constexpr std::size_t mostChapterPlies = 120;
constexpr std::size_t mostChapterFields = 300;
constexpr std::size_t longestSequel = 8;

QString knownTag(const Game& game, std::string_view name) {
    const QString value = QString::fromUtf8(game.tags().find(name).value_or("")).simplified();
    return value == "?" ? QString() : value;
}

QString withinLimit(const QString& value) {
    if (value.size() <= longestValue) {
        return value;
    }
    const QString start = value.left(longestValue - 1);
    return (start.back().isHighSurrogate() ? start.chopped(1) : start) + "…";
}

QString paragraphs(QStringList parts) {
    parts.removeAll(QString());
    return parts.join('\n');
}

struct ChapterNames {
    QString study;
    QString chapter;
};

/// Lichess has tags for both, and in older exports only an Event of "Study: Chapter".
ChapterNames namesOf(const Game& game) {
    const QString event = knownTag(game, "Event");
    ChapterNames names{knownTag(game, "StudyName"), knownTag(game, "ChapterName")};
    if (names.study.isEmpty() && event.contains(": ")) {
        const bool endsInChapter = !names.chapter.isEmpty() && event.endsWith(": " + names.chapter);
        names.study = endsInChapter ? event.chopped(names.chapter.size() + 2) : event.section(": ", 0, 0);
    }
    if (names.chapter.isEmpty() && event.startsWith(names.study + ": ")) {
        names.chapter = event.mid(names.study.size() + 2);
    }
    if (names.chapter.isEmpty()) {
        const QStringList players{knownTag(game, "White"), knownTag(game, "Black")};
        names.chapter = players.contains(QString()) ? players.join("") : players.join(" – ");
    }
    if (names.chapter.isEmpty()) {
        names.chapter = event;
    }
    return names;
}

QString labelOfChapter(int number, const QString& name) {
    return name.isEmpty() ? Words::tr("chapter %1").arg(number)
                          : Words::tr("chapter %1, “%2”").arg(QString::number(number), quoted(name));
}

/// Turns one game into the fields of an exercise.
class ChapterReader {
public:
    ChapterReader(const Game& game, Section& section) : game_(game), section_(section) {}

    void read() {
        if (const auto first = nextOf(NodeId::start); first && isOpponents(*first) && nextOf(*first)) {
            start_ = *first;
        }
        const Position& position = game_.position(start_);
        const QString task =
            paragraphs({wordsAt(NodeId::start), start_ == NodeId::start ? QString() : wordsAt(start_)});
        add("say", task.isEmpty() ? plainTaskFor(position.sideToMove()) : task);
        addBoard();
        add("goal", "exact");
        if (nextOf(start_) && !endsGame(statusOf(game_.historyAt(start_)))) {
            addLine(start_, {}, true);
        } else {
            add("draft", "yes");
        }
    }

private:
    [[nodiscard]] bool hasGlyph(NodeId node, std::initializer_list<int> glyphs) const {
        const auto& all = game_.notes(node).glyphs;
        return std::ranges::find_first_of(all, glyphs) != all.end();
    }

    /// The learner sits at the bottom of the board. Where the file does not say, nobody is asked to blunder.
    [[nodiscard]] bool isOpponents(NodeId first) const {
        const QString bottom = knownTag(game_, "Orientation").toLower();
        const bool isWhites = game_.position(NodeId::start).sideToMove() == Color::white;
        return bottom.isEmpty() ? hasGlyph(first, {*parseGlyph("?"), *parseGlyph("??")})
                                : bottom == (isWhites ? "black" : "white");
    }

    /// A line ends at a pass, which no learner can play.
    [[nodiscard]] std::optional<NodeId> nextOf(NodeId node) const {
        const auto next = game_.next(node);
        return next && !game_.move(*next).isNull() ? next : std::nullopt;
    }

    [[nodiscard]] QString wordsAt(NodeId node) const {
        const Notes& notes = game_.notes(node);
        QStringList parts;
        for (const std::string* comment : {&notes.commentBefore, &notes.comment, &notes.commentAfter}) {
            parts << QString::fromStdString(partsOf(*comment).words).trimmed();
        }
        return paragraphs(parts);
    }

    void add(const char* key, const QString& value) {
        if (!value.isEmpty()) {
            section_.fields.push_back({section_.head.line, key, withinLimit(value)});
        }
    }

    void addBoard() {
        const Position& first = game_.position(NodeId::start);
        add("fen", QString::fromStdString(game_.diagram() ? toFen(*game_.diagram()) : toFen(first)));
        if (start_ != NodeId::start) {
            add("after", writeMoves(first, std::array{game_.move(start_)}));
        }
        const Marks marks = marksIn(game_.notes(start_).comment);
        add("marks", writeMarks(marks.empty() ? marksIn(game_.notes(NodeId::start).comment) : marks));
    }

    /// Follows a right line on from `node`, which `moves` lead to, and then its variations.
    void addLine(NodeId node, std::vector<Move> moves, bool isSolution) {
        const Position& start = game_.position(start_);
        const std::size_t given = moves.size();
        std::vector<NodeId> nodes;
        for (auto next = nextOf(node); next && moves.size() < mostChapterPlies; next = nextOf(*next)) {
            nodes.push_back(*next);
            moves.push_back(game_.move(*next));
        }
        if (isSolution) {
            add("solution", writeMoves(start, moves));
            addNotes(nodes, moves);
        } else {
            QStringList words{wordsAt(node)};
            std::ranges::transform(nodes, std::back_inserter(words),
                                   [this](NodeId each) { return wordsAt(each); });
            add("accept", joinWithBar(writeMoves(start, moves), paragraphs(words)));
        }
        // Variations on the opponent's moves are never reached.
        for (std::size_t ply = given + (given % 2); ply < moves.size(); ply += 2) {
            addVariations(nodes[ply - given], std::span(moves).first(ply));
        }
    }

    /// The learner reads the words on their move once the reply is on the board, so those on both go
    /// together.
    void addNotes(const std::vector<NodeId>& nodes, std::span<const Move> moves) {
        for (std::size_t ply = 0; ply < nodes.size(); ply += 2) {
            const QString words = paragraphs(
                {wordsAt(nodes[ply]), ply + 1 < nodes.size() ? wordsAt(nodes[ply + 1]) : QString()});
            if (ply + 2 >= nodes.size()) {
                add("done", words);
            } else if (!words.isEmpty()) {
                add("note", joinWithBar(writeNotedMove(game_.position(start_), moves.first(ply + 1)), words));
            }
        }
    }

    void addVariations(NodeId right, std::span<const Move> lead) {
        std::vector seen{game_.move(right), Move::null()};
        for (auto other = game_.alternative(right); other && section_.fields.size() <= mostChapterFields;
             other = game_.alternative(*other)) {
            if (std::ranges::count(seen, game_.move(*other)) > 0) {
                continue;
            }
            seen.push_back(game_.move(*other));
            std::vector moves(lead.begin(), lead.end());
            moves.push_back(game_.move(*other));
            hasGlyph(*other, {*parseGlyph("!"), *parseGlyph("!!")}) ? addLine(*other, moves, false)
                                                                    : addMistake(*other, moves);
        }
    }

    /// With no words, it is left to Classmate to say what is wrong.
    void addMistake(NodeId node, std::vector<Move> moves) {
        Exercise::Branch mistake{std::move(moves)};
        QStringList words{wordsAt(node)};
        for (auto next = nextOf(node); next; next = nextOf(*next)) {
            words << wordsAt(*next);
            if (mistake.sequel.size() < longestSequel) {
                mistake.sequel.push_back(game_.move(*next));
            }
        }
        if (const QString why = paragraphs(words); !why.isEmpty()) {
            add("mistake", joinWithBar(writeMistake(game_.position(start_), mistake), why));
        }
    }

    const Game& game_;
    Section& section_;
    /// Where the learner takes over.
    NodeId start_ = NodeId::start;
};

/// Puts the chapters into lessons: one for each study, and another whenever that is full.
class StudyBuilder {
public:
    explicit StudyBuilder(QString fallbackTitle) : fallbackTitle_(std::move(fallbackTitle)) {}

    Parsed<void> add(const Game& game, int number, std::size_t line) {
        const ChapterNames names = namesOf(game);
        Section exercise{{line, "exercise", idOf(game, number)}, {}, labelOfChapter(number, names.chapter)};
        if (!names.chapter.isEmpty()) {
            exercise.fields.push_back({line, "heading", withinLimit(names.chapter)});
        }
        ChapterReader(game, exercise).read();
        if (exercise.fields.size() > mostChapterFields) {
            return faultAt(exercise.head,
                           exercise.chapter + ": " + Words::tr("too long: it has too many variations"));
        }
        // Only the tag is sure to name a study. An Event with a colon may be each game's own.
        const QString study = knownTag(game, "StudyName");
        if (const bool isAnother = std::exchange(study_, study) != study;
            sections_.empty() || isAnother || inLesson_ == mostExercises) {
            part_ = isAnother ? 1 : part_ + 1;
            startLesson(names.study.isEmpty() ? fallbackTitle_ : names.study, line);
        }
        ++inLesson_;
        sections_.push_back(std::move(exercise));
        return {};
    }

    Sections finish() { return std::move(sections_); }

private:
    void startLesson(const QString& study, std::size_t line) {
        if (sections_.empty()) {
            sections_.push_back({{line, "unit", "study"}, {{line, "title", withinLimit(study)}}});
        }
        const QString title =
            part_ == 1 ? study : Words::tr("%1, part %2").arg(study, QString::number(part_));
        sections_.push_back({{line, "lesson", "study-" + QString::number(++lessons_)},
                             {{line, "title", withinLimit(title)}}});
        inLesson_ = 0;
    }

    /// Lichess's own, so that stars stay with a chapter when others are added.
    QString idOf(const Game& game, int number) {
        static const QRegularExpression address(R"(/study/\w{8}/(\w{8})\b)");
        const QString own =
            address.match(knownTag(game, "ChapterURL") + ' ' + knownTag(game, "Site")).captured(1);
        const QString id = own.isEmpty() || ids_.contains(own) ? QString::number(number) : own;
        ids_.insert(id);
        return id;
    }

    QString fallbackTitle_;
    Sections sections_;
    QSet<QString> ids_;
    QString study_;
    int lessons_ = 0;
    int part_ = 0;
    std::size_t inLesson_ = 0;
};

/// The line on which the next text stands.
std::size_t nextLineOf(TextSource& source) {
    const std::string_view ahead = source.ahead(1'000);
    return source.line() + std::ranges::count(ahead.substr(0, ahead.find_first_not_of(" \t\n")), '\n');
}

} // namespace

bool isStudy(TextSource& source, const QString& fileName) {
    constexpr std::size_t searched = 8'000;
    static const QRegularExpression telling(R"(^[ \t]*(?:(\[\w+ +")|unit ?:))",
                                            QRegularExpression::MultilineOption |
                                                QRegularExpression::CaseInsensitiveOption);
    const auto first = telling.match(QString::fromUtf8(source.ahead(searched).substr(0, searched)));
    return first.hasMatch() ? first.hasCaptured(1) : fileName.endsWith(".pgn", Qt::CaseInsensitive);
}

tl::expected<Sections, std::vector<ReadError>> readStudy(TextSource& source, const QString& fileName) {
    const QString stem = QFileInfo(fileName).baseName().simplified();
    StudyBuilder builder(stem.isEmpty() || stem == "-" ? Words::tr("A study") : stem);
    PgnReader reader(source);
    std::vector<ReadError> faults;
    for (int number = 1;; ++number) {
        const std::size_t line = nextLineOf(source);
        const auto game = reader.next();
        if (const auto fault = source.faultReached()) {
            return tl::unexpected(std::vector{*fault});
        }
        if (!game) {
            break;
        }
        if (number > mostChapters) {
            return tl::unexpected(std::vector{
                ReadError{line, Words::tr("too long: a study may have %1 chapters").arg(mostChapters)}});
        }
        if (*game) {
            builder.add(**game, number, line).or_else([&](const ReadError& error) {
                faults.push_back(error);
            });
        } else {
            const ReadError& error = game->error();
            const QString name = error.partial ? namesOf(error.partial->game).chapter : QString();
            faults.push_back({error.line, labelOfChapter(number, name) + ": " + error.cause});
        }
    }
    if (!faults.empty()) {
        return tl::unexpected(faults);
    }
    return builder.finish();
}

QString plainTaskFor(Color learner) {
    return forColor(learner, Words::tr("You play White. Find the move."),
                    Words::tr("You play Black. Find the move."));
}

} // namespace classmate::course
