#pragma once

#include "core/opponents/odds.h"
#include "core/players/game_setup.h"
#include "ui/panels/opening_picker.h"

#include <QLabel>

namespace classmate {

/// Chooses how a game starts: as usual, from an opening or the repertoire, with odds, or from any position.
/// Only the fields of the chosen way are on show.
class StartPicker : public QWidget {
    Q_OBJECT

public:
    StartPicker();

    void show(const GameSetup& setup);
    /// Odds and the repertoire are offered only where a person meets the computer.
    void setLearner(std::optional<Color> learner);
    /// The players and the clock, with the start that is chosen. If that will not do, it says why instead.
    [[nodiscard]] std::optional<GameSetup> complete(GameSetup setup);

signals:
    /// Other fields or notes may be on show now.
    void changed();
    void editorWanted(const classmate::Setup& setup);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Way : std::uint8_t { usual, opening, repertoire, line, noKnight, noRook, noQueen, fen };

    void fill();
    void showFields();
    [[nodiscard]] Way way() const { return static_cast<Way>(box_->currentData().toInt()); }
    [[nodiscard]] Way wayWithOdds(const Position& start) const;
    /// For any way but a FEN.
    [[nodiscard]] Position startOf(Way way) const;
    [[nodiscard]] std::vector<Move> opening() const;
    [[nodiscard]] History chosenLine() const;
    [[nodiscard]] bool followsRepertoire() const;

    std::optional<Color> learner_;
    /// Opening moves that have come from elsewhere, and whether the repertoire is to follow them.
    std::vector<Move> line_;
    bool isLineOfRepertoire_ = false;

    QComboBox* box_;
    OpeningPicker* openings_ = new OpeningPicker;
    QLineEdit* fen_ = new QLineEdit;
    QLabel* note_;
    QLabel* fault_;
};

} // namespace classmate
