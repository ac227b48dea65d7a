#include "core/activities/presenting/slides.h"
#include "core/formats/comments.h"
#include "core/formats/glyphs.h"
#include "core/players/game_setup.h"

namespace classmate {
namespace {

QString wordsIn(const Notes& notes) {
    QStringList paragraphs;
    for (const std::string& comment : {notes.commentBefore, notes.comment, notes.commentAfter}) {
        paragraphs << QString::fromStdString(partsOf(comment).words).trimmed();
    }
    paragraphs.removeAll(QString());
    return paragraphs.join('\n');
}

class GameSlide final : public Slide {
public:
    GameSlide(Game game, NodeId node, Color bottom, std::function<void(NodeId)> onLeave)
        : game_(std::move(game)), node_(node), bottom_(bottom), onLeave_(std::move(onLeave)) {}

    [[nodiscard]] Still still() const override {
        Still still = game_.diagram() ? Still{.view = {.board = game_.diagram()->board}}
                                      : Still::of(game_.historyAt(node_));
        const Notes& notes = game_.notes(node_);
        still.caption = variationStart() ? Words::tr("A variation") : tagOf(game_, "ChapterName");
        still.text = wordsIn(notes);
        still.view.marks = marksIn(notes.comment);
        if (const auto glyph = std::ranges::find_if(notes.glyphs, judgesMove);
            glyph != notes.glyphs.end() && node_ != NodeId::start) {
            still.title += glyphText(*glyph);
        }
        return still;
    }

    [[nodiscard]] Color bottom() const override { return bottom_; }
    [[nodiscard]] bool canStep(Way way) const override { return neighbour(way).has_value(); }
    void step(Way way) override { node_ = neighbour(way).value_or(node_); }
    void rewind() override { node_ = NodeId::start; }

    void leave() const override {
        if (onLeave_) {
            onLeave_(node_);
        }
    }

    [[nodiscard]] bool hasVariations() const override { return siblings().size() > 1; }

    void turnToVariation(Way way) override {
        const std::vector<NodeId> moves = siblings();
        const auto place = std::ranges::find(moves, node_) - moves.begin();
        node_ = moves[(place + std::ssize(moves) + static_cast<int>(way)) % std::ssize(moves)];
    }

    bool follow(Move move) override {
        const auto child = game_.child(node_, move);
        node_ = child.value_or(node_);
        return child.has_value();
    }

    [[nodiscard]] QString result() const override {
        switch (node_ == game_.last() ? game_.result() : Result::unfinished) {
        case Result::whiteWins: return Words::tr("The game ended here, and White won.");
        case Result::blackWins: return Words::tr("The game ended here, and Black won.");
        case Result::draw: return Words::tr("The game ended here in a draw.");
        case Result::unfinished: break;
        }
        return {};
    }

private:
    /// After the end of a variation comes the move that it stood in for, so a clicker is never stuck.
    [[nodiscard]] std::optional<NodeId> neighbour(Way way) const {
        if (way == Way::back) {
            return game_.parent(node_);
        }
        const auto start = variationStart();
        return game_.next(node_) || !start ? game_.next(node_) : game_.next(*game_.parent(*start));
    }

    /// The first move of the innermost variation that the place is in.
    [[nodiscard]] std::optional<NodeId> variationStart() const {
        for (NodeId each = node_; each != NodeId::start; each = *game_.parent(each)) {
            if (game_.next(*game_.parent(each)) != each) {
                return each;
            }
        }
        return std::nullopt;
    }

    /// With the place itself.
    [[nodiscard]] std::vector<NodeId> siblings() const {
        const auto parent = game_.parent(node_);
        std::vector<NodeId> moves;
        for (auto each = parent ? game_.next(*parent) : node_; each; each = game_.alternative(*each)) {
            moves.push_back(*each);
        }
        return moves;
    }

    Game game_;
    NodeId node_;
    Color bottom_;
    std::function<void(NodeId)> onLeave_;
};

} // namespace

Slides slidesOf(const Game& game, NodeId from, Color bottom, std::function<void(NodeId)> onLeave) {
    Slides slides;
    slides.all.push_back(std::make_unique<GameSlide>(game, from, bottom, std::move(onLeave)));
    return slides;
}

} // namespace classmate
