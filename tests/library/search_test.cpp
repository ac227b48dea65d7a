#include "core/text/language.h"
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
        QCOMPARE(rig_.whites({.search = "eva MULLER"}), "Müller, Eva");
        QCOMPARE(rig_.whites({.search = " eva "}), "O'Hara | Müller, Eva");
        QCOMPARE(rig_.whites({.search = "'"}), "O'Hara");
        QCOMPARE(rig_.whites({.search = "%"}), "100%");
        QCOMPARE(rig_.whites({.search = "_"}), "");
    }

    void eventsTitlesAndCommentsAreFound() {
        LibraryRig rig;
        rig.add("[Event \"Zürich Open\"] [White \"A\"] 1. h3 *\n"
                "[ChapterName \"Rook lifts\"] [White \"B\"] 1. h4 *\n"
                "[White \"C\"] 1. g3 (1. g4 {It’s a wild pawn [%cal Gg4g5]}) *");
        QCOMPARE(rig.whites({.search = "zurich"}), "A");
        QCOMPARE(rig.whites({.search = "LIFTS"}), "B");
        QCOMPARE(rig.whites({.search = "it's wild"}), "C");
        QCOMPARE(rig.whites({.search = "gg4g5"}), "");
        QCOMPARE(rig.whites({.search = "wild') OR 1=1 --"}), "");
        QVERIFY(LibraryRig::comment(*rig.open(rig.ids({.search = "zurich"}).at(0)), "Too wild"));
        QCOMPARE(rig.whites({.search = "wild"}), "A | C");
    }

    void anOpeningIsFoundInEnglishAndInTheLanguageInUse() {
        QCOMPARE(rig_.whites({.search = "italian"}), "Müller, Eva | bo");
        QCOMPARE(rig_.whites({.search = "queens gambit max"}), "100%");
        QCOMPARE(rig_.whites({.search = "Sicilian Defense"}), "O'Hara");
        QCOMPARE(rig_.whites({.search = "ian"}), "");
        QCOMPARE(rig_.whites({.search = "sizilianisch"}), "");
        const auto toEnglish = qScopeGuard([] { useLanguage("en"); });
        QVERIFY(useLanguage("de"));
        QCOMPARE(rig_.whites({.search = "sizilianisch"}), "O'Hara");
        QCOMPARE(rig_.whites({.search = "sicilian"}), "O'Hara");
    }

    void aFenFindsTheGamesThatHaveThePosition() {
        const QString fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq e6 0 2";
        QCOMPARE(rig_.whites({.search = fen}), "Müller, Eva | bo");
        QCOMPARE(rig_.whites({.search = "[FEN \"" + fen + "\"]"}), "Müller, Eva | bo");
        QCOMPARE(rig_.whites({.search = fen, .verdict = GameFilter::Verdict::unfinished}), "bo");
        QCOMPARE(rig_.whites({.shelf = GameFilter::Shelf::bin, .search = fen}), "");
        QCOMPARE(rig_.whites({.search = fen.mid(1)}), "");
        QVERIFY(!positionSought(fen.mid(1)).value().has_value());
        QVERIFY(!positionSought("1/2-1/2"));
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
