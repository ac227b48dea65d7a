#include "core/library/copies.h"

#include "core/formats/comments.h"
#include "core/formats/pgn_tags.h"

#include <QRegularExpression>

namespace classmate {

namespace {

/// Whatever the lines' lengths were.
bool hasWordsOf(const std::string& comment, const std::string& other) {
    const auto wordsOf = [](const std::string& text) {
        return QString::fromStdString(partsOf(text).words).simplified();
    };
    const Marks marks = marksIn(comment);
    return other.empty() || (wordsOf(comment).contains(wordsOf(other)) &&
                             std::ranges::all_of(marksIn(other), [&marks](const Mark& mark) {
                                 return std::ranges::count(marks, mark) > 0;
                             }));
}

bool hasNotesOf(const Notes& notes, const Notes& other) {
    return hasWordsOf(notes.comment, other.comment) && hasWordsOf(notes.commentBefore, other.commentBefore) &&
           hasWordsOf(notes.commentAfter, other.commentAfter) &&
           std::ranges::all_of(other.glyphs, [&notes](std::uint8_t glyph) {
               return std::ranges::count(notes.glyphs, glyph) > 0;
           });
}

/// Databases disagree about the usual facts of a game, and one version of those is enough. Any other tag may
/// be something that a person wrote.
bool holdsWords(const std::string& tag) {
    static const QRegularExpression usual(
        R"(\A(?:Event.*|Site|Link|Round|White.*|Black.*|Result|ECO|Opening|.*Variation|.*Date|.*Time.*|Termination|Ending|PlyCount|Source.*|.*Id|Profile)\z)");
    return !usual.match(QString::fromStdString(tag)).hasMatch();
}

/// Two variations may start with the same move, so each is matched with the one of the same rank.
std::optional<NodeId> counterpartOf(const Game& other, NodeId node, const Game& copy, NodeId parent) {
    int rank = 0;
    for (NodeId each = *other.next(*other.parent(node)); each != node; each = *other.alternative(each)) {
        rank += other.move(each) == other.move(node) ? 1 : 0;
    }
    auto found = copy.next(parent);
    while (found && (copy.move(*found) != other.move(node) || rank-- > 0)) {
        found = copy.alternative(*found);
    }
    return found;
}

} // namespace

tl::expected<std::vector<LibraryCopy>, QString> copiesOf(Library& library, const GameFacts& facts,
                                                         const QString& profile) {
    // A record that names no occasion may be a copy of any. The limit keeps a file of look-alikes quick.
    static const QString sql =
        "SELECT games.id, digest, name FROM games LEFT JOIN collections ON collections.id = collection "
        "WHERE identity = ? AND %1 AND NOT deleted AND " +
        seenByLearnerSql() + " LIMIT 50";
    static const QString onOccasion = sql.arg("occasion IN (0, ?)");
    static const QString onAny = sql.arg("? = 0");
    return library.index()
        .select(facts.occasion == 0 ? onAny : onOccasion, {facts.identity, facts.occasion, profile})
        .map([](const auto& rows) {
            std::vector<LibraryCopy> copies;
            copies.reserve(rows.size());
            for (const Database::Row& row : rows) {
                copies.push_back({gameIdOf(row[0]), row[1].toLongLong(),
                                  row[2].isNull() ? std::nullopt : std::optional(row[2].toString())});
            }
            return copies;
        });
}

bool hasAllNotesOf(const Game& copy, const Game& other) {
    if (chapterKeyOf(copy.tags()) != chapterKeyOf(other.tags())) {
        return false;
    }
    for (std::vector pairs{std::pair(NodeId::start, NodeId::start)}; !pairs.empty();) {
        const auto [ours, theirs] = pairs.back();
        pairs.pop_back();
        if (!hasNotesOf(copy.notes(ours), other.notes(theirs))) {
            return false;
        }
        for (auto next = other.next(theirs); next; next = other.alternative(*next)) {
            const auto same = counterpartOf(other, *next, copy, ours);
            if (!same) {
                return false;
            }
            pairs.emplace_back(*same, *next);
        }
    }
    return true;
}

bool addMeasuresOf(Game& copy, const Game& other) {
    const QByteArray before = pgnOf(copy);
    const std::vector<NodeId> ours = copy.mainLine();
    const std::vector<NodeId> theirs = other.mainLine();
    for (std::size_t ply = 0; ply < std::min(ours.size(), theirs.size()); ++ply) {
        Notes& notes = copy.notes(ours[ply]);
        const Notes& more = other.notes(theirs[ply]);
        notes.clock = notes.clock ? notes.clock : more.clock;
        notes.scoreDepth = notes.score ? notes.scoreDepth : more.scoreDepth;
        notes.score = notes.score ? notes.score : more.score;
    }
    const Tags had = copy.tags();
    for (const auto& [name, value] : other.tags()) {
        if (had.find(name) == "?") {
            copy.tags().set(name, value);
        } else if (!had.find(name) ||
                   (holdsWords(name) && std::ranges::count(had, Tags::Tag{name, value}) == 0)) {
            copy.tags().add({name, value});
        }
    }
    return pgnOf(copy) != before;
}

} // namespace classmate
