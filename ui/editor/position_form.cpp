#include "ui/editor/position_form.h"

#include "core/problems/stated_position.h"
#include "core/text/position_errors.h"
#include "core/text/words.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {
namespace {

bool isAtHome(const Board& board, Castling castling) {
    return board.at(castling.kingFrom()) == Piece{castling.color, PieceType::king} &&
           board.at(castling.rookFrom()) == Piece{castling.color, PieceType::rook};
}

/// The squares that a pawn may just have stepped over, with another beside it to take it there.
Bitboard passableSquares(const Setup& setup) {
    const Board& board = setup.board;
    const Color waiting = opposite(setup.sideToMove);
    const int step = pawnStep(waiting);
    const Bitboard empty = ~board.occupied();
    return Bitboard::of(relativeRank(waiting, Rank::third)) & empty & empty.shifted(step) &
           board.pieces(waiting, PieceType::pawn).shifted(-step) &
           pawnSetAttacks(setup.sideToMove, board.pieces(setup.sideToMove, PieceType::pawn));
}

} // namespace

PositionForm::PositionForm(Scrutiny scrutiny)
    : scrutiny_(scrutiny), side_(new ChoiceRow("sideToMove", {tr("White to move"), tr("Black to move")})),
      enPassant_(makeComboBox("enPassant")),
      fenNote_(makeParagraph("note", tr("The position as text, called a FEN. You can paste one here."))),
      fault_(makeParagraph("error")),
      tip_(makeParagraph(
          "note", tr("Click a spare piece to put it on many squares. A right click takes a piece off."))) {
    setRole(*this, "card");
    enPassant_->setAccessibleName(tr("En passant"));
    fen_->setObjectName("editorFen");
    fen_->setPlaceholderText(tr("Paste a FEN here"));
    fen_->setAccessibleName(tr("The position as a FEN"));
    fen_->setMaxLength(1000);
    setRole(*fen_, "compact");
    fault_->setObjectName("positionFault");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(15, 11, 15, 11);
    layout->setSpacing(7);
    layout->addLayout(makeHeading());
    layout->addWidget(side_);
    layout->addLayout(makeCastlingRow());
    layout->addWidget(enPassant_);
    layout->addWidget(fenNote_);
    layout->addWidget(fen_);
    layout->addWidget(fault_);
    layout->addStretch();
    layout->addWidget(tip_);

    connect(side_, &ChoiceRow::chosen, this, [this](int index) {
        setup_.sideToMove = bothColors[index];
        setSetup(setup_);
    });
    connect(enPassant_, &QComboBox::activated, this, [this] {
        setup_.passedSquare = Square::parse(enPassant_->currentData().toString().toStdString());
        setSetup(setup_);
    });
    connect(fen_, &QLineEdit::textEdited, this, &PositionForm::readFen);
    setSetup(Setup::initial());
}

QLayout* PositionForm::makeHeading() {
    QPushButton* clear = makeButton("clearBoard", tr("Empty board"), "link");
    QPushButton* usual = makeButton("usualPosition", tr("Usual start"), "link");
    onClick(clear, [this] { setSetup({}); });
    onClick(usual, [this] { setSetup(Setup::initial()); });
    auto* row = new WrappingRow;
    row->setSpacing(16);
    row->addWidget(makeLabel("title", tr("Position")), 1);
    row->addWidget(clear);
    row->addWidget(usual);
    return row;
}

QLayout* PositionForm::makeCastlingRow() {
    const std::array names{tr("White may castle short"), tr("White may castle long"),
                           tr("Black may castle short"), tr("Black may castle long")};
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    for (int index = 0; index < std::ssize(allCastlings); ++index) {
        QPushButton* button = makeWrappingButton(qPrintable("castling" + QString::number(index)), "right");
        button->setText(names[index]);
        button->setCheckable(true);
        button->setAccessibleName(names[index]);
        connect(button, &QPushButton::toggled, this,
                [button](bool isOn) { button->setText((isOn ? "✓ " : "") + button->accessibleName()); });
        connect(button, &QPushButton::clicked, this, [this, castling = allCastlings[index]](bool isOn) {
            isOn ? setup_.castling.grant(castling) : setup_.castling.revoke(castling);
            setSetup(setup_);
        });
        castlings_[index] = button;
        grid->addWidget(button, index % 2, index / 2);
    }
    return grid;
}

std::optional<Position> PositionForm::position() const {
    const auto position = Position::from(setup_, scrutiny_);
    if (!position || !fenFault_.isEmpty()) {
        return std::nullopt;
    }
    return *position;
}

Bitboard PositionForm::faultySquares() const {
    const auto fault = findFault(setup_, scrutiny_);
    return fault ? fault->squares : Bitboard();
}

void PositionForm::setSetup(const Setup& setup) {
    fenFault_.clear();
    adopt(setup);
    fen_->setText(QString::fromStdString(toEpdFields(setup_)));
    fen_->setCursorPosition(0);
}

void PositionForm::setBoard(const Board& board) {
    setup_.board = board;
    setSetup(setup_);
}

void PositionForm::paste(const QString& text) {
    fen_->setText(text.simplified());
    readFen(fen_->text());
}

void PositionForm::hideFen() {
    fenNote_->hide();
    fen_->hide();
}

void PositionForm::readFen(const QString& text) {
    const std::string typed = text.toStdString();
    std::string_view rest = typed;
    const auto setup = takeFen(rest);
    // A right that cannot be is named, and not just dropped.
    const auto stated = setup.and_then(positionAsStated);
    fenFault_ = stated ? QString() : stated.error();
    adopt(setup.value_or(setup_));
}

void PositionForm::adopt(const Setup& setup) {
    setup_ = setup;
    for (const Castling castling : allCastlings) {
        if (!isAtHome(setup_.board, castling)) {
            setup_.castling.revoke(castling);
        }
    }
    if (setup_.passedSquare && !passableSquares(setup_).contains(*setup_.passedSquare)) {
        setup_.passedSquare.reset();
    }
    const auto fault = findFault(setup_, scrutiny_);
    fault_->setText(fault && fenFault_.isEmpty() ? describe(*fault) : fenFault_);
    fault_->setVisible(!fault_->text().isEmpty());
    tip_->setVisible(fault_->text().isEmpty());
    side_->setChoice(indexOf(setup_.sideToMove));
    showRights();
    emit changed();
}

void PositionForm::showRights() {
    for (std::size_t index = 0; index < allCastlings.size(); ++index) {
        castlings_[index]->setEnabled(isAtHome(setup_.board, allCastlings[index]));
        castlings_[index]->setChecked(setup_.castling.has(allCastlings[index]));
    }
    enPassant_->clear();
    enPassant_->addItem(tr("No pawn can be taken en passant"));
    for (const Square passed : passableSquares(setup_)) {
        const Square pawn = passed.offset(-pawnStep(setup_.sideToMove));
        enPassant_->addItem(tr("The pawn on %1 can be taken en passant").arg(nameOf(pawn)), nameOf(passed));
        if (passed == setup_.passedSquare) {
            enPassant_->setCurrentIndex(enPassant_->count() - 1);
        }
    }
    enPassant_->setEnabled(enPassant_->count() > 1);
}

} // namespace classmate
