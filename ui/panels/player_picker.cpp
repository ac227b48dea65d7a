#include "ui/panels/player_picker.h"

#include "core/players/player_words.h"
#include "core/text/words.h"
#include "ui/access/announcer.h"
#include "ui/theme/art.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {
namespace {

std::vector<Player> allPlayers(const QStringList& engineNames) {
    std::vector<Player> players{std::nullopt};
    for (int level = lowestLevel; level <= highestLevel; ++level) {
        players.emplace_back(OpponentSpec::level(level));
    }
    players.emplace_back(OpponentSpec::greedy());
    for (int depth = 1; depth <= OpponentSpec::maxClassicDepth; ++depth) {
        players.emplace_back(OpponentSpec::classic(depth));
    }
    for (const QString& name : engineNames) {
        players.emplace_back(OpponentSpec::outside(name.toStdString()));
    }
    return players;
}

QIcon pictureOf(const Player& player) {
    if (player && player->kind() == OpponentSpec::Kind::level) {
        return Art::opponent(player->number()).toIcon();
    }
    return PieceArt::icon({Color::white, player ? PieceType::knight : PieceType::pawn});
}

} // namespace

PlayerPicker::PlayerPicker(Color color)
    : box_(makeComboBox(color == Color::white ? "whitePlayer" : "blackPlayer")),
      who_(makeComboBox(color == Color::white ? "whiteLearner" : "blackLearner")),
      expectation_(makeParagraph("note")) {
    box_->setAccessibleName(nameOf(color));
    setFocusProxy(box_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(5);
    layout->addWidget(makeLabel("caption", nameOf(color)));
    layout->addWidget(box_);
    layout->addWidget(who_);
    layout->addWidget(expectation_);
    who_->setAccessibleName(forColor(color, tr("Who plays White?"), tr("Who plays Black?")));
    who_->hide();
    connect(who_, &QComboBox::activated, this, &PlayerPicker::seatChosen);
    connect(box_, &QComboBox::currentIndexChanged, this, [this] {
        expectation_->setText(player() ? whatToExpect(*player())
                                       : tr("Someone at this computer moves these pieces."));
        box_->setAccessibleDescription(joinSentences({box_->accessibleName(), expectation_->text()}));
        emit changed();
    });
}

void PlayerPicker::show(const Player& player, const QStringList& engineNames) {
    box_->clear();
    for (const Player& each : allPlayers(engineNames)) {
        box_->addItem(Theme::of(*this).isPlain() ? QIcon() : pictureOf(each), labelOf(each),
                      QString::fromStdString(textOf(each)));
        if (each == player) {
            box_->setCurrentIndex(box_->count() - 1);
        }
    }
}

Player PlayerPicker::player() const {
    return parsePlayer(box_->currentData().toString().toStdString()).value_or(std::nullopt);
}

void PlayerPicker::setLearners(const std::vector<Profile>& learners) {
    const bool isPlain = Theme::of(*this).isPlain();
    who_->clear();
    who_->addItem(isPlain ? QIcon() : pictureOf(std::nullopt), tr("A guest"));
    for (const Profile& learner : learners) {
        who_->addItem(isPlain ? QIcon() : Art::learner(learner.picture).toIcon(), learner.name, learner.id);
    }
}

void PlayerPicker::setAsksWho(bool asks) {
    const bool isAsked = asks && who_->count() > 1;
    who_->setVisible(isAsked);
    expectation_->setVisible(!isAsked);
}

void PlayerPicker::setSeat(const std::optional<Seat>& seat) {
    int place = who_->count() - 1;
    while (place > 0 && !(seat && who_->itemData(place).toString() == seat->profile)) {
        --place;
    }
    who_->setCurrentIndex(place);
}

std::optional<Seat> PlayerPicker::seat() const {
    return who_->isHidden() || who_->currentIndex() <= 0
               ? std::nullopt
               : std::optional(Seat{who_->currentData().toString(), who_->currentText()});
}

QString PlayerPicker::labelOf(const Player& player) const {
    if (!player) {
        return tr("A person");
    }
    if (player->kind() != OpponentSpec::Kind::level) {
        return nameOf(*player);
    }
    const int level = player->number();
    //: Such as "Level 3: Rabbit, about 600".
    return tr("%1: %2, %3")
        .arg(tr("Level %1").arg(level),
             Theme::of(*this).isPlain() ? titleOfLevel(level) : opponentName(level),
             ratingTextOfLevel(level));
}

} // namespace classmate
