#include "core/annotation/review_output.h"

#include "core/coach/accuracy.h"
#include "core/coach/proof.h"
#include "core/engine/table_search.h"
#include "core/notation/move_writing.h"
#include "core/text/plain_text.h"
#include "core/wording/comments.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace classmate {
namespace {

QJsonArray uciArray(std::span<const Move> moves) {
    QJsonArray array;
    for (const Move move : moves) {
        array.append(QString::fromStdString(toUci(move)));
    }
    return array;
}

QJsonArray motifArray(const std::optional<Tactic>& tactic) {
    QJsonArray array;
    for (const Finding& finding : tactic ? tactic->findings : std::vector<Finding>()) {
        if (const QString code = QString::fromStdString(codeOf(finding.motif)); !array.contains(code)) {
            array.append(code);
        }
    }
    return array;
}

QJsonObject ideaObject(std::string_view kind, Bitboard squares) {
    QJsonArray names;
    for (const Square square : squares) {
        names.append(nameOf(square));
    }
    return {{"kind", QString::fromUtf8(kind)}, {"squares", names}};
}

/// The coach counts a far mate as a large lead, and a move that a rule draws as level.
Score exactScoreOf(const Assessment& assessment) {
    const Score score = assessment.played.score;
    if (score == Score() || assessment.isPass()) {
        return score;
    }
    const History after(assessment.before.after(assessment.move()));
    return provenResult(after) ? tableScoreOf(assessment.before, assessment.move()).value_or(score) : score;
}

QJsonObject moveObject(const Assessment& assessment, int rating) {
    constexpr int mateCentipawns = 10'000;
    const Score score = assessment.forWhite(exactScoreOf(assessment));
    const auto comment = commentOn(assessment, rating);
    // That a move was simply good is in its grade already.
    const bool hasText = comment && comment->kind != Comment::Kind::sound;
    QJsonObject object{{"move", QString::fromStdString(toUci(assessment.move()))},
                       {"cp", std::clamp(score.value(), -mateCentipawns, mateCentipawns)},
                       {"grade", QString::fromUtf8(codeOf(assessment.grade))},
                       {"best", QString::fromStdString(toUci(assessment.bestMove()))},
                       {"motifs", QJsonArray()},
                       {"line", QJsonArray()},
                       {"ideas", comment ? toJson(*comment) : QJsonArray()},
                       {"text", hasText ? explainComment(*comment).text() : QString()}};
    if (assessment.isPass()) {
        object["grade"] = QJsonValue();
        object["best"] = QJsonValue();
    }
    if (isFault(assessment.grade)) {
        object["reason"] = QString::fromUtf8(codeOf(assessment.reason.value_or(Reason::positional)));
        object["bestIdeas"] = toJson(comment->bestIdeas);
        object["motifs"] = motifArray(assessment.reason ? assessment.tactic : std::nullopt);
        object["line"] = uciArray(assessment.reason && assessment.proof ? assessment.proof->line.moves()
                                                                        : assessment.played.moves);
    }
    return object;
}

void addBetterLine(Game& game, NodeId before, const Assessment& assessment) {
    constexpr std::size_t shownPlies = 4;
    const std::span<const Move> best = assessment.best.moves;
    const bool proven = assessment.proof && assessment.reason && isMiss(*assessment.reason);
    for (const Move move :
         proven ? assessment.proof->line.moves() : best.first(std::min(shownPlies, best.size()))) {
        const auto known = game.child(before, move);
        before = known ? *known : game.add(before, move);
    }
}

void addVerdict(Notes& notes, const Assessment& assessment, int rating) {
    // Glyphs 1 to 6 judge the move, and one that a person chose stands.
    if (std::ranges::none_of(notes.glyphs, [](std::uint8_t glyph) { return glyph >= 1 && glyph <= 6; })) {
        notes.glyphs.push_back(*glyphOf(assessment.grade));
    }
    const std::string text = explainComment(*commentOn(assessment, rating)).text().toStdString();
    if (notes.comment.find(text) == std::string::npos) {
        notes.comment += (notes.comment.empty() ? "" : " ") + text;
    }
}

} // namespace

Ratings ratingsOf(const Game& game) {
    const auto rating = [&game](const char* tag) {
        const auto number = parseInteger(game.tags().find(tag).value_or(""));
        return number > 0 ? *number : usualRating;
    };
    return {{rating("WhiteElo"), rating("BlackElo")}};
}

QJsonArray toJson(std::span<const Idea> ideas) {
    QJsonArray array;
    for (const Idea& idea : ideas) {
        QJsonObject object = ideaObject(codeOf(idea.kind), idea.squares);
        if (idea.other) {
            object["move"] = QString::fromStdString(toUci(*idea.other));
        }
        array.append(object);
    }
    return array;
}

QJsonArray toJson(const Comment& comment) {
    const Assessment& move = comment.assessment;
    QJsonArray ideas = toJson(comment.ideas);
    if (move.reason && move.proof) {
        ideas.prepend(ideaObject(codeOf(*move.reason), pivotOf(*move.proof)));
    }
    return ideas;
}

std::string toReviewJson(std::span<const Assessment> review, Ratings ratings) {
    const auto accuracy = [review](Color side) {
        const auto percent = accuracyOf(review, side);
        return percent ? QJsonValue(std::round(*percent * 10) / 10) : QJsonValue();
    };
    QJsonArray moves;
    for (const Assessment& assessment : review) {
        moves.append(moveObject(assessment, ratings[assessment.before.sideToMove()]));
    }
    const QJsonObject root{
        {"accuracy", QJsonObject{{"white", accuracy(Color::white)}, {"black", accuracy(Color::black)}}},
        {"moves", moves}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact).toStdString();
}

Game withReview(Game game, std::span<const Assessment> review, std::optional<Ratings> given) {
    const Ratings ratings = given.value_or(ratingsOf(game));
    const std::vector<NodeId> nodes = game.mainLine();
    for (std::size_t ply = 0; ply < review.size(); ++ply) {
        const Assessment& assessment = review[ply];
        const Score score = assessment.scoreAfter();
        game.notes(nodes[ply]).scoreDepth.reset();
        game.notes(nodes[ply]).score =
            score.matePlies() == 0 ? std::nullopt : std::optional(assessment.forWhite(score));
        if (isFault(assessment.grade)) {
            addVerdict(game.notes(nodes[ply]), assessment, ratings[assessment.before.sideToMove()]);
            addBetterLine(game, *game.parent(nodes[ply]), assessment);
        }
    }
    return game;
}

} // namespace classmate
