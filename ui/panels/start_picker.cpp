#include "ui/panels/start_picker.h"

#include "core/activities/openings/opening_notices.h"
#include "core/notation/move_lists.h"
#include "core/text/position_errors.h"
#include "ui/theme/controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QTimer>

namespace classmate {

StartPicker::StartPicker()
    : box_(makeComboBox("startChoice")), note_(makeParagraph("note")), fault_(makeParagraph("error")) {
    box_->setAccessibleName(tr("First position"));
    fen_->setObjectName("fen");
    fen_->setPlaceholderText(tr("Paste the position’s FEN here"));
    fen_->setAccessibleName(fen_->placeholderText());
    note_->setObjectName("startNote");
    fault_->setObjectName("fenFault");
    connect(fen_, &QLineEdit::textEdited, fault_, &QLabel::hide);
    connect(openings_, &OpeningPicker::changed, this, &StartPicker::showFields);
    connect(box_, &QComboBox::currentIndexChanged, this, [this] {
        if (way() == Way::opening && !openings_->opening()) {
            // The opening that the course teaches first.
            openings_->show(readMoveList("e4 e5 Nf3 Nc6 Bc4"));
        }
        showFields();
    });
    box_->installEventFilter(this);
    box_->view()->installEventFilter(this);

    QPushButton* edit = makeButton("setUpPosition", tr("Set up the pieces…"), "link");
    onClick(edit, [this] {
        emit editorWanted(way() == Way::fen
                              ? parseSetup(fen_->text().toStdString()).value_or(Setup::initial())
                              : chosenLine().current().setup());
    });
    auto* heading = new WrappingRow;
    heading->addWidget(makeLabel("caption", box_->accessibleName()), 1);
    heading->addWidget(edit);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(5);
    layout->addLayout(heading);
    for (QWidget* field : std::initializer_list<QWidget*>{box_, openings_, fen_, note_, fault_}) {
        layout->addWidget(field);
    }
}

/// The search takes the typing once its way is confirmed. Qt's `activated` will not do, as it also comes
/// while the arrow keys pass through the closed list.
bool StartPicker::eventFilter(QObject* watched, QEvent* event) {
    if (watched != box_ && event->type() == QEvent::Hide) {
        // The list closes before its choice is taken.
        QTimer::singleShot(0, this, [this] {
            if (way() == Way::opening && box_->hasFocus()) {
                openings_->setFocus();
            }
        });
    } else if (watched == box_ && event->type() == QEvent::KeyPress && way() == Way::opening) {
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            key == Qt::Key_Return || key == Qt::Key_Enter) {
            openings_->setFocus();
            return true;
        }
    }
    return false;
}

void StartPicker::show(const GameSetup& setup) {
    learner_ = setup.learner();
    isLineOfRepertoire_ = setup.followsRepertoire;
    line_.clear();
    Way chosen = wayWithOdds(setup.start);
    if (chosen == Way::usual && setup.opening.empty()) {
        chosen = setup.followsRepertoire && learner_ ? Way::repertoire : Way::usual;
    } else if (chosen == Way::usual && !setup.followsRepertoire && openings_->show(setup.opening)) {
        chosen = Way::opening;
    } else if (chosen == Way::usual) {
        line_ = setup.opening;
        chosen = Way::line;
    }
    fen_->setText(chosen == Way::fen ? QString::fromStdString(toFen(setup.start)) : QString());
    fill();
    box_->setCurrentIndex(box_->findData(indexOf(chosen)));
}

void StartPicker::setLearner(std::optional<Color> learner) {
    learner_ = learner;
    fill();
}

void StartPicker::fill() {
    const QVariant chosen = box_->currentData();
    const auto add = [this](Way way, const QString& text) { box_->addItem(text, indexOf(way)); };
    box_->clear();
    add(Way::usual, tr("The usual position"));
    add(Way::opening, tr("An opening that you choose"));
    if (!line_.empty()) {
        add(Way::line, tr("After the moves below"));
    }
    if (learner_) {
        add(Way::repertoire, tr("Your repertoire"));
        add(Way::noKnight, tr("The computer starts without a knight"));
        add(Way::noRook, tr("The computer starts without a rook"));
        add(Way::noQueen, tr("The computer starts without its queen"));
    }
    add(Way::fen, tr("Any position, written as a FEN"));
    box_->setCurrentIndex(std::max(0, box_->findData(chosen)));
}

void StartPicker::showFields() {
    openings_->setVisible(way() == Way::opening);
    fen_->setVisible(way() == Way::fen);
    QStringList notes{nameOfLine(chosenLine())};
    if (followsRepertoire()) {
        notes << tr("The computer plays the replies in your repertoire, and then goes on by itself.");
    }
    notes.removeAll(QString());
    note_->setText(notes.join('\n'));
    note_->setVisible(!notes.isEmpty());
    box_->setAccessibleDescription(note_->text());
    const bool findsNone = way() == Way::opening && !openings_->opening();
    fault_->setText(findsNone ? tr("No opening has that name. Try a part of the name.") : QString());
    fault_->setVisible(findsNone);
    emit changed();
}

Position StartPicker::startOf(Way way) const {
    const Color giver = opposite(learner_.value_or(Color::white));
    switch (way) {
    case Way::noKnight: return oddsPosition(giver, Odds::knight);
    case Way::noRook: return oddsPosition(giver, Odds::rook);
    case Way::noQueen: return oddsPosition(giver, Odds::queen);
    default: return Position::initial();
    }
}

StartPicker::Way StartPicker::wayWithOdds(const Position& start) const {
    for (const Way way : {Way::usual, Way::noKnight, Way::noRook, Way::noQueen}) {
        if (startOf(way) == start && (learner_ || way == Way::usual)) {
            return way;
        }
    }
    return Way::fen;
}

std::vector<Move> StartPicker::opening() const {
    if (way() == Way::opening && openings_->opening()) {
        return readMoveList(openings_->opening()->moves);
    }
    return way() == Way::line ? line_ : std::vector<Move>();
}

History StartPicker::chosenLine() const {
    History line(startOf(way()));
    for (const Move move : opening()) {
        line.play(move);
    }
    return line;
}

bool StartPicker::followsRepertoire() const {
    return learner_ && (way() == Way::repertoire || (way() == Way::line && isLineOfRepertoire_));
}

std::optional<GameSetup> StartPicker::complete(GameSetup setup) {
    if (way() == Way::opening && !openings_->opening()) {
        openings_->setFocus();
        return std::nullopt;
    }
    const auto start = way() == Way::fen ? parseFen(fen_->text().toStdString()) : startOf(way());
    if (!start) {
        fault_->setText(describe(start.error()));
        fault_->show();
        fen_->setFocus();
        return std::nullopt;
    }
    setup.start = *start;
    setup.opening = opening();
    setup.followsRepertoire = followsRepertoire();
    return setup;
}

} // namespace classmate
