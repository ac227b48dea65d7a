#include "tests/library/library_rig.h"
#include "tests/support/suite.h"

namespace classmate::test {

class SearchTest : public QObject {
    Q_OBJECT

    LibraryRig rig_;

private slots:
    void initTestCase() {
        rig_.add("[White \"Müller, Eva\"] [Black \"Zoe\"] [Date \"2024.05.01\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 "
                 "Bc5 1-0\n"
                 "[White \"O'Hara\"] [Black \"Eva\"] [Date \"14.03.2025\"] 1. e4 c5 0-1\n"
                 "[White \"100%\"] [Black \"Max\"] 1. d4 d5 2. c4 1/2-1/2\n"
                 "[White \"bo\"] [Black \"Ann\"] [Date \"2024.??.??\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 *");
        QCOMPARE(rig_.ids().size(), 4U);
    }

    void aPlayerIsFoundHoweverTheNameIsTyped() {
        QCOMPARE(rig_.whites({.player = "eva MULLER"}), "Müller, Eva");
        QCOMPARE(rig_.whites({.player = " eva "}), "O'Hara | Müller, Eva");
        QCOMPARE(rig_.whites({.player = "'"}), "O'Hara");
        QCOMPARE(rig_.whites({.player = "%"}), "100%");
        QCOMPARE(rig_.whites({.player = "_"}), "");
    }

    void filtersNarrowTheList() {
        QCOMPARE(rig_.whites({.verdict = GameFilter::Verdict::blackWins}), "O'Hara");
        QCOMPARE(rig_.whites({.verdict = GameFilter::Verdict::won}), "");
        QCOMPARE(rig_.whites({.opening = "Italian Game"}), "Müller, Eva | bo");
        QCOMPARE(rig_.whites({.dates = {{20250314, 20250314}}}), "O'Hara");
        QCOMPARE(rig_.whites({.shelf = GameFilter::Shelf::own}), "");
    }

    void eachOrderHolds() {
        using enum GameFilter::Order;
        QCOMPARE(rig_.whites({.order = newest}), "O'Hara | Müller, Eva | bo | 100%");
        QCOMPARE(rig_.whites({.order = oldest}), "bo | Müller, Eva | O'Hara | 100%");
        QCOMPARE(rig_.whites({.order = lastAdded}), "bo | 100% | O'Hara | Müller, Eva");
        QCOMPARE(rig_.whites({.order = white}), "100% | bo | Müller, Eva | O'Hara");
        QCOMPARE(rig_.whites({.order = black}), "bo | O'Hara | 100% | Müller, Eva");
        QCOMPARE(rig_.whites({.order = longest}), "Müller, Eva | bo | 100% | O'Hara");
        QCOMPARE(rig_.whites({.order = shortest}), "O'Hara | 100% | bo | Müller, Eva");
    }

    void theChoicesAreThoseOfTheGames() {
        const FilterChoices choices = filterChoicesOf(rig_.library);
        QCOMPARE(choices.years, (std::vector{2025, 2024}));
        QCOMPARE(choices.openings.size(), 3);
        QCOMPARE(choices.collections.at(0).second, "sample.pgn");
    }
};

CLASSMATE_SUITE(SearchTest)

} // namespace classmate::test

#include "search_test.moc"
