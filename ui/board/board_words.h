#pragma once

#include "ui/board/board_scene.h"

#include <QCoreApplication>
#include <QStringList>

namespace classmate {

/// What the board shows, for someone who cannot see it.
class BoardWords {
    Q_DECLARE_TR_FUNCTIONS(BoardWords)

public:
    /// Such as "white knight".
    [[nodiscard]] static QString piece(Piece piece);
    [[nodiscard]] static QString color(Mark::Tone tone);
    /// Such as "e4, white knight".
    [[nodiscard]] static QString square(const Board& board, Square square);
    /// All else that is drawn on the square, such as "can move here, star".
    [[nodiscard]] static QString signsOn(const BoardScene& scene, std::optional<Square> selected,
                                         Square square);

    // These give whole sentences.
    [[nodiscard]] static QStringList position(const BoardScene& scene);
    [[nodiscard]] static QStringList marks(const Marks& marks);
    /// With their colours, which mean what the person who drew them wants.
    [[nodiscard]] static QStringList drawing(const Marks& marks);
    [[nodiscard]] static QStringList picked(const BoardScene& scene, Square square);
    /// The move, if one leads from one to the other.
    [[nodiscard]] static QStringList change(const BoardScene& before, const BoardScene& after);

private:
    static QStringList moveSigns(const BoardScene& scene, Square selected, Square square);
    static QString markSign(const Mark& mark, Square square);
    static QStringList army(const Board& board, Color color);
    static QStringList move(const Board& before, Move move);
};

} // namespace classmate
