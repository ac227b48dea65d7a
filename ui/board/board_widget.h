#pragma once

#include "ui/board/board_scene.h"
#include "ui/board/piece_motion.h"
#include "ui/board/promotion_chooser.h"
#include "ui/board/sketch.h"

#include <QVariantAnimation>
#include <QWidget>

namespace classmate {

/// Draws a scene and reports the moves that are tried on it, legal or not.
/// The keyboard works it with a cursor, which is up from its first key until Escape or a click.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(const Theme& theme, QWidget* parent = nullptr);

    /// The pieces glide to their new places.
    void setScene(BoardScene scene);
    void setBottom(Color color);
    void setShowsCoordinates(bool shown);
    /// A new placement does this by itself, but another game may start from the same one.
    void clearSketch();
    /// Arrows and rings that belong to the position: no click wipes them, and more are `drawn` in four
    /// colours. With nothing, what is drawn is fleeting again.
    void showDrawing(const std::optional<Marks>& drawing);

    [[nodiscard]] const BoardScene& scene() const { return scene_; }
    [[nodiscard]] std::optional<Square> selected() const { return selected_; }
    [[nodiscard]] bool isChoosingPromotion() const { return chooser_.has_value(); }
    [[nodiscard]] const PieceMotion& motion() const { return motion_; }
    [[nodiscard]] const Sketch& sketch() const { return sketch_; }
    [[nodiscard]] BoardGeometry squares() const { return {size(), devicePixelRatio(), bottom_}; }

    void select(Square square);
    void tryMove(Attempt attempt);
    /// Offers the four pieces, and tries the move again with the one that is chosen.
    void askPromotion(Attempt attempt);
    /// Drops the selection, a drag or the promotion chooser. False if there was none.
    bool cancelGesture();

    /// While the cursor is up, or a promotion is being chosen.
    [[nodiscard]] std::optional<Square> cursorSquare() const;
    /// Whether the key is the board's, whatever use the page has for it.
    [[nodiscard]] bool claims(const QKeyEvent& key) const;
    /// Takes the focus too.
    void placeCursor(Square square);
    /// Lowers it, and lets it start afresh from its usual square.
    void forgetCursor();
    /// As a click does.
    virtual void touch(Square square);

    /// The piece that the promotion chooser offers there.
    [[nodiscard]] std::optional<Piece> promotionOn(Square square) const;
    [[nodiscard]] BoardScene sceneWithSketch() const;

signals:
    /// If the placement is the same afterwards, the move counts as refused and the piece slides back.
    /// Touching a piece that cannot be picked up tries a move to its own square.
    void moveTried(classmate::Attempt attempt);
    void pieceSelected(classmate::Square square);
    /// The whole drawing, after a stroke.
    void drawn(const classmate::Marks& drawing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

    void lowerCursor();

private:
    struct Press {
        Square square;
        QPointF start;
        bool wasSelected;
        /// Where the pointer is, once it has moved far enough to count as a drag.
        std::optional<QPointF> dragged;
    };

    void pressSquare(Square square, QPointF point);
    void carryTo(QPointF point);
    void submit(Attempt attempt, std::optional<QPointF> dropped);
    void slideBack(Square home, QPointF from);
    void animate(PieceMotion motion);
    [[nodiscard]] bool isCarrying() const {
        return press_ && press_->dragged && selected_ && !scene_.options.areImagined;
    }

    void raiseCursor();
    void cancelByKey();
    void choosePromotionByKey(const QKeyEvent& key);
    void putBack();
    void finishStroke();
    void drawByKey();
    bool chooseToneByKey(const QKeyEvent& key);
    void readPosition();
    void say(const QStringList& sentences) const;
    /// To the eye, and to a screen reader.
    void showChange();

    const Theme& theme_;
    BoardScene scene_;
    Color bottom_ = Color::white;
    bool showsCoordinates_ = true;
    std::optional<Square> selected_;
    /// It keeps its place while it is down.
    std::optional<Square> cursor_;
    bool isCursorUp_ = false;
    std::optional<Press> press_;
    std::optional<PromotionChooser> chooser_;
    Sketch sketch_;
    PieceMotion motion_;
    QVariantAnimation animation_;
};

} // namespace classmate
