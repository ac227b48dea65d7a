#include "core/wording/topics.h"

#include "core/text/words.h"

namespace classmate {
namespace {

Topic checkTopic() {
    return {"check-run", Words::tr("Learn about check")};
}

Topic mateTopic() {
    return {"checkmate", Words::tr("Learn about checkmate")};
}

Topic freePieceTopic() {
    return {"free-pieces", Words::tr("Learn about unprotected pieces")};
}

Topic pinTopic() {
    return {"pin", Words::tr("Learn about pins")};
}

Topic pieceTopic(PieceType type) {
    return {PerPiece{"pawn", "knight", "bishop", "rook", "queen", "king"}.of(type),
            PerPiece{Words::tr("Learn about the pawn"), Words::tr("Learn about the knight"),
                     Words::tr("Learn about the bishop"), Words::tr("Learn about the rook"),
                     Words::tr("Learn about the queen"), Words::tr("Learn about the king")}
                .of(type)};
}

} // namespace

std::optional<Topic> topicOfTheme(std::string_view code) {
    const std::vector<std::pair<std::string_view, Topic>> topics{
        {"fork", {"fork", Words::tr("Learn about forks")}},
        {"pin", pinTopic()},
        {"relativePin", pinTopic()},
        {"skewer", {"skewer", Words::tr("Learn about skewers")}},
        {"discoveredAttack", {"discovered-attack", Words::tr("Learn about discovered attacks")}},
        {"doubleCheck", {"double-check", Words::tr("Learn about double check")}},
        {"hanging", freePieceTopic()},
        {"trappedPiece", {"trapped-piece", Words::tr("Learn about trapping pieces")}},
        {"deflection", {"deflection", Words::tr("Learn to draw a defender away")}},
        {"attraction", {"attraction", Words::tr("Learn to lure a piece")}},
        {"capturingDefender", {"capturing-defender", Words::tr("Learn to capture the defender")}},
        {"promotion", {"promotion-tricks", Words::tr("Learn about promotion tricks")}},
        {"backRankMate", {"back-rank-mate", Words::tr("Learn about back-rank mate")}},
        {"smotheredMate", {"smothered-mate", Words::tr("Learn about smothered mate")}},
        {"mateIn1", mateTopic()},
        {"mate", {"mate-in-two", Words::tr("Learn to plan a checkmate")}},
    };
    for (const auto& [prefix, topic] : topics) {
        if (code.starts_with(prefix)) {
            return topic;
        }
    }
    return std::nullopt;
}

Topic topicOf(const Motif& motif) {
    return topicOfTheme(codeOf(motif)).value();
}

Topic topicOf(Reason reason) {
    switch (reason) {
    case Reason::allowsMate: return {"threats", Words::tr("Learn to spot threats")};
    case Reason::losesMaterial: return {"rescue", Words::tr("Learn to keep pieces safe")};
    case Reason::allowsDraw: return {"avoid-stalemate", Words::tr("Learn about draws")};
    case Reason::missedMate: return mateTopic();
    case Reason::missedMaterial: return freePieceTopic();
    case Reason::positional: break;
    }
    return {"develop", Words::tr("Learn to bring pieces out")};
}

std::optional<Topic> topicOf(const Tactic& tactic) {
    if (const auto finding = tactic.mainFinding()) {
        return topicOf(finding->motif);
    }
    return std::nullopt;
}

std::optional<Topic> topicOf(const Assessment& assessment) {
    if (assessment.tactic && assessment.tactic->mainFinding()) {
        return topicOf(*assessment.tactic);
    }
    // No one lesson is sure to fit a move that was only weaker.
    if (assessment.reason && assessment.reason != Reason::positional) {
        return topicOf(*assessment.reason);
    }
    return std::nullopt;
}

std::optional<Topic> topicOf(const Comment& comment) {
    if (comment.assessment.takesBack) {
        return std::nullopt;
    }
    const bool isFault = comment.kind == Comment::Kind::fault;
    if (const auto topic = topicOf(comment.assessment);
        topic && (isFault || comment.kind == Comment::Kind::gain)) {
        return topic;
    }
    // Of a fault, only what it spoils is worth a lesson.
    if (comment.ideas.empty() || (isFault && comment.ideas.front().isServed())) {
        return std::nullopt;
    }
    return topicOf(comment.ideas.front().kind);
}

std::optional<Topic> topicOf(Idea::Kind idea) {
    using enum Idea::Kind;
    switch (idea) {
    case takesOpenFile:
    case doublesOnFile: return Topic{"open-files", Words::tr("Learn about open files")};
    case takesSeventhRank: return Topic{"seventh-rank", Words::tr("Learn about the seventh rank")};
    case takesOutpost:
    case leavesHole: return Topic{"outposts", Words::tr("Learn about outposts")};
    case damagesPawns:
    case weakensPawns: return Topic{"weak-pawns", Words::tr("Learn about weak pawns")};
    case makesPassedPawn:
    case allowsPassedPawn: return Topic{"passed-pawns", Words::tr("Learn about passed pawns")};
    case tradesWhenAhead:
    case tradesWhenBehind: return Topic{"when-to-trade", Words::tr("Learn when to trade")};
    case takesOpposition: return Topic{"opposition", Words::tr("Learn about the opposition")};
    case earlyQueen:
    case neglectsDevelopment:
    case wastesPawnMove: return topicOf(Reason::positional);
    default: return std::nullopt;
    }
}

std::optional<Topic> topicOf(const MoveError& error, const Board& board) {
    using enum Refusal::Reason;
    const auto* refusal = std::get_if<Refusal>(&error);
    switch (refusal ? refusal->reason : noPiece) {
    case noPiece:
    case notYourTurn: break;
    case castleNoRight:
    case castleBlocked:
    case castleOutOfCheck:
    case castleThroughCheck:
    case castleIntoCheck: return Topic{"castling-rules", Words::tr("Learn about castling")};
    case pawnDoubleStep:
    case wrongShape:
    case ownPiece:
    case blocked:
    case pawnNeedsCapture: return pieceTopic(board.typeOn(refusal->attempt.from));
    case enPassantUnavailable: return Topic{"en-passant", Words::tr("Learn about en passant")};
    case kingIntoCheck:
    case stillInCheck: return checkTopic();
    case pinned: return pinTopic();
    }
    return std::nullopt;
}

} // namespace classmate
