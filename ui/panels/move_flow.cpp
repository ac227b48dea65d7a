#include "ui/panels/move_flow.h"

#include "core/formats/comments.h"
#include "core/formats/glyphs.h"
#include "core/text/move_names.h"
#include "core/wording/endings.h"
#include "ui/theme/theme.h"

#include <QHash>
#include <QTextLayout>
#include <QtMath>

namespace classmate {
namespace {

/// Such as "?! ±". The coach's verdict comes first, and an author's other one follows it in brackets.
QString signsAfterMove(const Notes& notes, Grade grade) {
    const auto coachs = glyphOf(grade);
    QString verdict = coachs ? glyphText(*coachs) : QString();
    QString others;
    for (const std::uint8_t glyph : notes.glyphs) {
        if (!judgesMove(glyph)) {
            others += glyph == 0 ? QString() : ' ' + glyphText(glyph);
        } else if (glyph != coachs) {
            verdict += verdict.isEmpty() ? glyphText(glyph) : " (" + glyphText(glyph) + ')';
        }
    }
    return verdict + others;
}

Grade gradeByGlyphs(const Notes& notes) {
    for (const Grade grade : {Grade::blunder, Grade::mistake, Grade::inaccuracy}) {
        if (std::ranges::count(notes.glyphs, *glyphOf(grade)) > 0) {
            return grade;
        }
    }
    return Grade::good;
}

} // namespace

/// Walks the tree in the order of PGN, and fills the lines.
class MoveFlow::Setter {
public:
    Setter(MoveFlow& flow, const Game& game, const Options& options)
        : flow_(flow), game_(game), options_(options) {}

    void setGame() {
        addComment(NodeId::start, game_.notes(NodeId::start).comment);
        addMovesFrom(game_.next(NodeId::start));
        if (game_.result() != Result::unfinished && game_.next(NodeId::start)) {
            addTogether({measured(Run::Kind::result, game_.last(), nameOf(game_.result()))});
        }
    }

private:
    void addMovesFrom(std::optional<NodeId> node) {
        for (; node; node = game_.next(*node)) {
            addMove(*node);
            for (auto other = game_.alternative(*node); other && options_.showsNotes;
                 other = game_.alternative(*other)) {
                addVariation(*other);
            }
            addComment(*node, game_.notes(*node).commentAfter);
        }
    }

    void addVariation(NodeId first) {
        ++depth_;
        isLineOpen_ = false;
        startsVariation_ = true;
        addMove(first);
        addComment(first, game_.notes(first).commentAfter);
        addMovesFrom(game_.next(first));
        isLineOpen_ = false;
        --depth_;
    }

    void addMove(NodeId node) {
        const Notes& notes = game_.notes(node);
        addComment(node, notes.commentBefore);
        std::vector<Run> runs = runsOfMove(node);
        const Position& before = game_.position(*game_.parent(node));
        const bool isWhites = before.sideToMove() == Color::white;
        if (isWhites || !hasRoomFor(runs)) {
            runs.insert(runs.begin(),
                        measured(Run::Kind::number, node,
                                 QString::number(before.moveNumber()) + (isWhites ? "." : "...")));
        }
        addTogether(std::move(runs));
        flow_.lineOfMove_.emplace(node, static_cast<int>(flow_.lines_.size()) - 1);
        addComment(node, notes.comment);
    }

    std::vector<Run> runsOfMove(NodeId node) {
        const auto name = options_.pieceNames == PieceNames::figurines ? figurineNameOfMove : nameOfMove;
        const QString move = name(game_.position(*game_.parent(node)), game_.move(node));
        if (!options_.showsNotes) {
            return {measured(Run::Kind::move, node, move)};
        }
        const Notes& notes = game_.notes(node);
        const auto known = options_.verdicts.find(node);
        const Verdict verdict = known == options_.verdicts.end() ? Verdict() : known->second;
        std::vector runs{measured(Run::Kind::move, node, move + signsAfterMove(notes, verdict.grade))};
        runs.front().grade = isFault(verdict.grade) ? verdict.grade : gradeByGlyphs(notes);
        // A score after every move would bury the moves.
        if (verdict.score && isFault(verdict.grade)) {
            runs.push_back(measured(Run::Kind::score, node, scoreText(*verdict.score)));
        }
        return runs;
    }

    void addComment(NodeId node, const std::string& comment) {
        if (comment.empty() || !options_.showsNotes) {
            return;
        }
        bool isFirst = true;
        for (const QString& paragraph : QString::fromStdString(partsOf(comment).words).split('\n')) {
            if (const QString words = paragraph.simplified(); !words.isEmpty()) {
                addParagraph(node, words, std::exchange(isFirst, false));
            }
        }
    }

    void addParagraph(NodeId node, const QString& words, bool opensComment) {
        constexpr int leastRoom = 130;
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QTextLayout layout(words, fontOf(Run::Kind::comment));
        layout.setTextOption(wrapping);
        layout.beginLayout();
        for (QTextLine text = layout.createLine(); text.isValid(); text = layout.createLine()) {
            if (!isLineOpen_ || flow_.width_ - end_ < leastRoom) {
                openLine();
            }
            const int left = end_ + movePadding + (opensComment ? bubbleWidth : 0);
            text.setLineWidth(flow_.width_ - left - movePadding);
            flow_.lines_.back().runs.push_back(
                {.kind = Run::Kind::comment,
                 .node = node,
                 .text = words.mid(text.textStart(), text.textLength()).trimmed(),
                 .left = left,
                 .width = qCeil(text.naturalTextWidth()) + movePadding,
                 .opensComment = std::exchange(opensComment, false)});
            isLineOpen_ = false;
        }
        layout.endLayout();
    }

    Run measured(Run::Kind kind, NodeId node, const QString& text) {
        // A big tree has the same few hundred texts over and over, and measuring is most of the work.
        int& width = widths_[kind][text];
        if (width == 0) {
            const int padding = kind == Run::Kind::number ? movePadding + 2 : 2 * movePadding;
            width = QFontMetrics(fontOf(kind)).horizontalAdvance(text) + padding;
        }
        return {.kind = kind, .node = node, .text = text, .width = width};
    }

    [[nodiscard]] bool hasRoomFor(const std::vector<Run>& runs) const {
        int end = end_;
        for (const Run& run : runs) {
            end += run.width;
        }
        return isLineOpen_ && end <= flow_.width_;
    }

    void addTogether(std::vector<Run> runs) {
        if (!hasRoomFor(runs)) {
            openLine();
        }
        for (Run& run : runs) {
            run.left = std::exchange(end_, end_ + run.width);
            flow_.lines_.back().runs.push_back(std::move(run));
        }
    }

    void openLine() {
        flow_.lines_.push_back({depth_, std::exchange(startsVariation_, false), {}});
        end_ = flow_.stepsOf(depth_) * indentStep;
        isLineOpen_ = true;
    }

    MoveFlow& flow_;
    const Game& game_;
    const Options& options_;
    Table<Run::Kind, QHash<QString, int>, 5> widths_;
    int depth_ = 0;
    /// Where the last line's text ends.
    int end_ = 0;
    bool isLineOpen_ = false;
    /// About the next line.
    bool startsVariation_ = false;
};

MoveFlow::MoveFlow(const Game& game, const Options& options, int width) : width_(width) {
    Setter(*this, game, options).setGame();
}

QFont MoveFlow::fontOf(Run::Kind kind) {
    const bool isStrong = kind == Run::Kind::move || kind == Run::Kind::result;
    return Theme::font(kind == Run::Kind::score ? 12 : 14, isStrong ? QFont::DemiBold : QFont::Normal);
}

int MoveFlow::lineOf(NodeId node) const {
    const auto found = lineOfMove_.find(node);
    return found == lineOfMove_.end() ? 0 : found->second;
}

const MoveFlow::Run* MoveFlow::runOf(NodeId node) const {
    if (!lineOfMove_.contains(node)) {
        return nullptr;
    }
    return &*std::ranges::find_if(lines_[lineOf(node)].runs, [node](const Run& run) {
        return run.kind == Run::Kind::move && run.node == node;
    });
}

std::optional<NodeId> MoveFlow::neighbourOf(NodeId node, int step) const {
    const Run* from = runOf(node);
    const auto distanceOf = [left = from ? from->left : 0](const Run& run) {
        return run.kind == Run::Kind::move ? std::abs(run.left - left) : std::numeric_limits<int>::max();
    };
    for (int line = (from ? lineOf(node) : -1) + step; line >= 0 && line < std::ssize(lines_); line += step) {
        if (const auto nearest = std::ranges::min_element(lines_[line].runs, {}, distanceOf);
            nearest->kind == Run::Kind::move) {
            return nearest->node;
        }
    }
    return std::nullopt;
}

} // namespace classmate
