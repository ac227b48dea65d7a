#pragma once

#include "ui/panels/move_flow.h"
#include "ui/panels/painted_rows.h"

namespace classmate {

/// A game as flowing text: its moves with their glyphs and comments, and its variations indented.
/// It only asks for a move. Whoever owns the game answers with `setCurrent`.
class MoveTree : public PaintedRows {
    Q_OBJECT

public:
    using Options = MoveFlow::Options;

    explicit MoveTree(const Theme& theme);

    /// Keeps a copy, and sets all of its text anew. To step through it, `setCurrent` is enough.
    void setGame(const Game& game, Options options = {});
    /// Marks the move, and scrolls to it.
    void setCurrent(NodeId node);

    [[nodiscard]] NodeId current() const { return current_; }
    [[nodiscard]] const Options& options() const { return options_; }
    /// In the viewport.
    [[nodiscard]] QRect rectOfMove(NodeId node) const;

    /// A row is a line of the text. While the keys are here, the current one speaks for the current move.
    [[nodiscard]] QString describeRow(int row) const override;
    [[nodiscard]] QString explainRow(int row) const override;

signals:
    /// By a click on a move or its comment, with either button, or by a key.
    void chosen(classmate::NodeId node);

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Run = MoveFlow::Run;

    [[nodiscard]] int widthForText() const;
    void setText();
    void showCurrent();
    [[nodiscard]] const Run* runAt(QPoint point) const;
    [[nodiscard]] std::optional<NodeId> targetOf(const QKeyEvent& key) const;
    [[nodiscard]] bool speaksForMove(int row) const;
    /// What the move does, and its score.
    [[nodiscard]] QStringList factsOf(NodeId node) const;
    /// Its glyphs and comments, in words.
    [[nodiscard]] QStringList notesOf(NodeId node) const;
    void paintBranches(QPainter& painter, const QRect& area, int row) const;
    void paintRun(QPainter& painter, const QRect& area, const Run& run, bool inVariation) const;
    [[nodiscard]] QColor inkOf(const Run& run, bool inVariation) const;

    Game game_;
    Options options_;
    MoveFlow flow_;
    int flowWidth_ = 0;
    NodeId current_ = NodeId::start;
    std::optional<NodeId> hovered_;
};

} // namespace classmate
