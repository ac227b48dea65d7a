#include "core/storage/game_file.h"
#include "core/storage/settings.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace classmate::test {

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void everyPreferenceComesBack() {
        const QTemporaryDir folder;
        const QString engine = "@Odd, \"name\" / [1]";
        const Preferences chosen{.info = InfoMode::scores,
                                 .coach = CoachMode::quiet,
                                 .safety = true,
                                 .sound = false,
                                 .computerResigns = true,
                                 .coordinates = false,
                                 .appearance = {Look::highContrast, BoardStyle::grey, PieceSet::goldAndSilver,
                                                TextSize::largest, true},
                                 .language = "de",
                                 .pieceNames = PieceNames::figurines,
                                 .setup = {{{OpponentSpec::outside(engine.toStdString()), std::nullopt}},
                                           TimeControl::parse("300+3")},
                                 .engines = {{engine, "C:\\Chess\\odd.exe"}},
                                 .analysisEngine = engine,
                                 .currentGame = "game.pgn",
                                 .recentResults = {{3, LevelResult::Kind::won}, {4, LevelResult::Kind::lost}},
                                 .windowGeometry = QByteArray("\0\1", 2)};
        Settings(folder.filePath("s.ini")).change([&chosen](Preferences& preferences) {
            preferences = chosen;
        });
        QCOMPARE(Settings(folder.filePath("s.ini")).get(), chosen);
    }

    void nonsenseGivesTheDefaults() {
        const QTemporaryDir folder;
        QVERIFY(writeAtomically(folder.filePath("s.ini"),
                                "[play]\ninfo=7\nsound=maybe\n[game]\nblack=level:x\nclock=soon\n\xff\xfe="));
        QCOMPARE(Settings(folder.filePath("s.ini")).get(), Preferences());
    }
};

CLASSMATE_SUITE(SettingsTest)

} // namespace classmate::test

#include "settings_test.moc"
