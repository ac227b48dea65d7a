#include "ui/pages/learn/welcome_view.h"

#include "ui/theme/controls.h"
#include "ui/theme/piece_art.h"

#include <QBoxLayout>

namespace classmate {
namespace {

QPushButton* makeBigChoice(const char* name, PieceType piece, const QString& title, const QString& sentence) {
    QPushButton* button = makeButton(name, {}, "bigChoice");
    button->setAccessibleName(title);
    button->setAccessibleDescription(sentence);
    QLabel* picture = makeLabel("plain");
    picture->setPixmap(PieceArt::icon({Color::white, piece}).pixmap({96, 96}, button->devicePixelRatio()));
    auto* layout = new QVBoxLayout(button);
    layout->setContentsMargins(18, 26, 18, 18);
    layout->setSpacing(10);
    for (QLabel* label : {picture, makeParagraph("title", title), makeParagraph("aside", sentence)}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        layout->addWidget(label);
    }
    layout->addStretch();
    return button;
}

} // namespace

WelcomeView::WelcomeView() {
    const std::array buttons{
        makeBigChoice("newToChess", PieceType::pawn, tr("I am new to chess"),
                      tr("Start with the board, and learn how each piece moves.")),
        makeBigChoice("knowsMoves", PieceType::knight, tr("I know the moves"),
                      tr("Learn to give checkmate, and go on to the tricks that win pieces.")),
        makeBigChoice("hasPlayed", PieceType::queen, tr("I have played before"),
                      tr("Play a game now, with a coach who tells you why."))};
    auto* choices = new QHBoxLayout;
    choices->setSpacing(16);
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        onClick(buttons[index], [this, index] { emit chosen(static_cast<Experience>(index)); });
        choices->addWidget(buttons[index], 1);
    }
    auto* content = new QVBoxLayout;
    content->setSpacing(8);
    content->addStretch(2);
    content->addWidget(makeLabel("welcome", tr("Welcome to Classmate")), 0, Qt::AlignHCenter);
    content->addWidget(makeLabel("task", tr("How much chess do you know?")), 0, Qt::AlignHCenter);
    content->addSpacing(24);
    content->addLayout(choices);
    content->addSpacing(16);
    content->addWidget(makeLabel("note", tr("This only picks where you start. Every lesson is open to you.")),
                       0, Qt::AlignHCenter);
    content->addStretch(3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(makeCenteredPage(content));
    setFocusProxy(buttons.front());
}

} // namespace classmate
