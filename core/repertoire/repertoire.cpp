#include "core/repertoire/repertoire.h"

#include "core/coach/grade.h"
#include "core/formats/comments.h"

#include <deque>
#include <unordered_set>

namespace classmate {

namespace {

/// A comment between moves would lose its place when the lines are rearranged, so it joins the move's own.
void mergeNotes(Notes& kept, const Notes& added) {
    for (const std::string* comments : {&added.commentBefore, &added.comment, &added.commentAfter}) {
        for (const std::string_view comment : eachCommentIn(*comments)) {
            if (kept.comment.find(comment) == std::string::npos) {
                appendComment(kept.comment, comment);
            }
        }
    }
    if (kept.glyphs.empty()) {
        kept.glyphs = added.glyphs;
    }
}

} // namespace

Repertoire::Repertoire(Color side) : side_(side), homes_{{Position::initial().hash(), NodeId::start}} {
    tree_.tags().set("Event", side == Color::white ? "White repertoire" : "Black repertoire");
    tree_.tags().set("Orientation", side == Color::white ? "white" : "black");
}

std::optional<NodeId> Repertoire::homeOf(const Position& position) const {
    const auto home = homes_.find(position.hash());
    return home == homes_.end() ? std::nullopt : std::optional(home->second);
}

std::optional<NodeId> Repertoire::nodeOf(const Position& before, Move move) const {
    const auto home = homeOf(before);
    return home ? tree_.child(*home, move) : std::nullopt;
}

std::optional<NodeId> Repertoire::nodeOf(const History& line) const {
    const auto move = line.lastMove();
    return move ? nodeOf(line.positions()[line.moves().size() - 1], *move) : homeOf(line.current());
}

bool Repertoire::isWarning(NodeId node) const {
    const auto isBad = [](std::uint8_t glyph) {
        return glyph == glyphOf(Grade::mistake) || glyph == glyphOf(Grade::blunder);
    };
    return !isOwnTurn(tree_.position(node)) && std::ranges::any_of(tree_.notes(node).glyphs, isBad);
}

std::vector<Move> Repertoire::movesFrom(const Position& position) const {
    std::vector<Move> moves;
    const auto home = homeOf(position);
    for (auto node = home ? tree_.next(*home) : std::nullopt; node; node = tree_.alternative(*node)) {
        if (!isWarning(*node)) {
            moves.push_back(tree_.move(*node));
        }
    }
    return moves;
}

std::vector<NodeId> Repertoire::stops() const {
    std::vector<NodeId> found{NodeId::start};
    std::unordered_set<NodeId> seen{NodeId::start};
    for (std::size_t index = 0; index < found.size(); ++index) {
        for (auto node = tree_.next(found[index]); node; node = tree_.alternative(*node)) {
            if (const NodeId home = *homeOf(tree_.position(*node));
                !isWarning(*node) && seen.insert(home).second) {
                found.push_back(home);
            }
        }
    }
    return found;
}

Repertoire::Merge Repertoire::merge(std::span<const Game> games) {
    Merge merge;
    std::vector<const Game*> waiting;
    for (const Game& game : games) {
        if (!game.diagram()) {
            waiting.push_back(&game);
        }
    }
    // A later chapter may bring the moves that lead to an earlier one.
    const auto joins = [&](const Game* game) {
        const bool isReached = homeOf(game->position(NodeId::start)).has_value();
        if (isReached) {
            graft(*game, merge);
        }
        return isReached;
    };
    while (std::erase_if(waiting, joins) > 0) {
    }
    merge.unconnected = static_cast<int>(waiting.size());
    regrow();
    return merge;
}

void Repertoire::graft(const Game& game, Merge& merge) {
    const NodeId root = *homeOf(game.position(NodeId::start));
    mergeNotes(tree_.notes(root), game.notes(NodeId::start));
    // Each is a node of the game, and the length of the line to it.
    std::deque<std::pair<NodeId, std::size_t>> open{{NodeId::start, tree_.pathTo(root).size()}};
    for (; !open.empty(); open.pop_front()) {
        const auto [from, length] = open.front();
        const NodeId home = *homeOf(game.position(from));
        for (auto node = game.next(from); node; node = game.alternative(*node)) {
            if (game.move(*node).isNull() || length == longestLine) {
                merge.isCut = true;
                continue;
            }
            auto known = tree_.child(home, game.move(*node));
            if (!known) {
                known = tree_.add(home, game.move(*node));
                homes_.emplace(tree_.position(*known).hash(), *known);
                ++merge.added;
            }
            mergeNotes(tree_.notes(*known), game.notes(*node));
            open.emplace_back(*node, length + 1);
        }
    }
}

void Repertoire::remove(NodeId node) {
    // What follows the move stays readable, so a position that another line reaches keeps its moves.
    tree_.remove(node);
    regrow();
}

void Repertoire::regrow() {
    Repertoire grown(side_);
    grown.tree_.reserve(homes_.size());
    grown.tree_.notes(NodeId::start) = tree_.notes(NodeId::start);
    for (std::deque open{NodeId::start}; !open.empty(); open.pop_front()) {
        const NodeId oldHome = *homeOf(grown.tree_.position(open.front()));
        for (auto old = tree_.next(oldHome); old; old = tree_.alternative(*old)) {
            const NodeId node = grown.tree_.add(open.front(), tree_.move(*old));
            grown.tree_.notes(node) = std::move(tree_.notes(*old));
            ++grown.size_;
            if (grown.homes_.emplace(grown.tree_.position(node).hash(), node).second) {
                open.push_back(node);
            }
        }
    }
    *this = std::move(grown);
}

} // namespace classmate
