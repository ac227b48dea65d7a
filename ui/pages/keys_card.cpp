#include "ui/pages/keys_card.h"

#include "ui/access/commands.h"
#include "ui/pages/keys_sheet.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {

QWidget* makeKeysCard() {
    QFrame* card = makeCard();
    QPushButton* show = makeButton("showKeys", KeysSheet::tr("Show all keys"));
    onClick(show, [card] { KeysSheet::open(*card->window()); });
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(makeLabel("name", KeysSheet::tr("Keys")));
    //: %1 is a key, such as "F2".
    words->addWidget(
        makeParagraph("note", KeysSheet::tr("Everything works without a mouse, and with a screen "
                                            "reader. %1 shows the keys on any page.")
                                  .arg(keyNameOf(Command::listKeys))));
    auto* layout = new QHBoxLayout(card);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->addLayout(words, 1);
    layout->addWidget(show);
    return card;
}

} // namespace classmate
