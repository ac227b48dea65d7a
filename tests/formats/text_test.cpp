#include "core/formats/facts.h"
#include "core/formats/move_log.h"
#include "core/formats/pgn.h"
#include "tests/formats/reading.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QBuffer>

#include <unicode/ucnv.h>

namespace classmate::test {

class TextTest : public QObject {
    Q_OBJECT

    static QByteArray encoded(const QString& text, const char* encoding) {
        QByteArray bytes(4 * text.size(), '\0');
        UErrorCode status = U_ZERO_ERROR;
        return bytes.left(ucnv_convert(encoding, "UTF-8", bytes.data(), static_cast<int>(bytes.size()),
                                       text.toUtf8().constData(), -1, &status));
    }

    static QByteArray assumedFor(QByteArray file, const QByteArray& encoding = {}) {
        QBuffer buffer(&file);
        buffer.open(QIODevice::ReadOnly);
        GameReader reader(buffer, encoding);
        while (reader.next()) {
        }
        return reader.assumedEncoding();
    }

private slots:
    void ourOwnFilesReadHoweverTheyAreSaved() {
        Game game(historyOf("e4 d5 exd5"));
        game.tags().set("White", "Zoë");
        game.setResult(Result::whiteWins);
        for (const std::string& text : {toPgn(game), toMoveLog(game), toFacts(game, {})}) {
            for (const QByteArray& copy : resavedCopiesOf(QString::fromStdString(text + text))) {
                QCOMPARE(outlineOf(copy), "e4 d5 exd5 1-0 | e4 d5 exd5 1-0");
                QCOMPARE(gamesIn(copy).at(1).tags().find("White"), "Zoë");
            }
        }
    }

    void theEncodingIsAssumedFromTheText_data() {
        QTest::addColumn<QString>("words");
        for (const auto& [encoding, words] :
             {std::pair("windows-1252", "Šebrle, Zoë – D’Avrême ½–½"),
              {"windows-1252", "è"},
              {"windows-1252", "Kovács, Peña, Ståhlberg, Conceição, Žižek"},
              {"windows-1251", "Белые занимают центр и готовят атаку на короля."},
              {"KOI8-R", "Белые занимают центр и готовят атаку на короля."},
              {"ISO-8859-7", "Ο λευκός καταλαμβάνει το κέντρο και ετοιμάζει την επίθεση."},
              {"Shift_JIS", "白は中央を支配して、キングへの攻撃を準備しています。"},
              {"GB18030", "白方占领中心并准备对王的进攻，这是一个好的计划。"}}) {
            QTest::addRow("%s %zu", encoding, std::strlen(words)) << words;
        }
    }

    void theEncodingIsAssumedFromTheText() {
        QFETCH(const QString, words);
        const QByteArray encoding = QByteArray(QTest::currentDataTag()).split(' ').first();
        const QByteArray file = encoded("1. e4 {" + words + "} *\n", encoding);
        QCOMPARE(gamesIn(file).at(0).notes(NodeId{1}).comment, words.toStdString());
        QCOMPARE(assumedFor(file), encoding);
        QCOMPARE(assumedFor(file, encoding), "");
        QCOMPARE(assumedFor(("1. e4 {" + words + "} *\n").toUtf8()), "");
    }

    void aChosenEncodingIsForWhatIsNotUnicode() {
        const QString game = "[White \"Wałęsa\"]\n*\n";
        for (const QByteArray& file :
             {encoded(game, "cp1250") + game.toUtf8(), encoded(game + game, "UTF-16")}) {
            const auto games = readingsOf(file, "cp1250");
            QCOMPARE(games.at(0)->tags().find("White"), "Wałęsa");
            QCOMPARE(games.at(1)->tags().find("White"), "Wałęsa");
        }
    }

    void aChoiceThatCannotBeRightIsRefused() {
        QCOMPARE(readingsOf("1. e4 *\n[White \"Zo\xEB\"]\n*", "UTF-8").back().error().in("f"),
                 "f:2: wrong encoding: this is not UTF-8");
        QCOMPARE(readingsOf("1. e4 *", "klingon").at(0).error().cause, "unknown encoding: klingon");
        QVERIFY(!isKnownEncoding("") && !isKnownEncoding("klingon"));
        for (const EncodingChoice& choice : encodingChoices()) {
            QVERIFY2(readingsOf("1. e4 *", choice.name).at(0).has_value(), choice.name);
        }
    }

    void aZeroMayEndALine() {
        QCOMPARE(outlineOf(QByteArray("1. e4 e5@\r\n2. d4 *@\n@").replace('@', '\0')), "e4 e5 d4 *");
        QCOMPARE(outlineOf(QByteArray("1. e4 {Go@d} *").replace('@', '\0')), "1: not a text file");
    }

    void nothingIsTornWhereAChunkEnds() {
        for (int padding = 65'515; padding < 65'540; ++padding) {
            const QByteArray file = QByteArray(padding, ' ') + "[White \"Łucja ♞\"]\r\n\r1. e4 *\r\n1. e5 *";
            QCOMPARE(outlineOf(file), "e4 * | 4: illegal move");
            QCOMPARE(gamesIn(file.chopped(7)).at(0).tags().find("White"), "Łucja ♞");
        }
    }

    void joinedFilesMayDifferInEncoding() {
        const auto games = gamesIn("[White \"Zo\xEB\"]\n*\n\xEF\xBB\xBF[White \"Zoë\"]\n*\n");
        QCOMPARE(games.at(0).tags().find("White"), "Zoë");
        QCOMPARE(games.at(1).tags().find("White"), "Zoë");
    }

    void damageIsReportedAfterTheGamesBeforeIt() {
        QCOMPARE(outlineOf("1. e4 1-0\n1. d4 d5" + QByteArray(9, '\0')), "e4 1-0 | 2: not a text file");
        QCOMPARE(outlineOf("1. e4 1-0\n" + QByteArray(9, '\0')), "e4 1-0 | 2: not a text file");
        QCOMPARE(outlineOf(QByteArray(4'096, '\0') + "1. e4 1-0\n"), "1: not a text file");
        QCOMPARE(outlineOf("PK\x03\x04"), "1: damaged archive");
    }
};

CLASSMATE_SUITE(TextTest)

} // namespace classmate::test

#include "text_test.moc"
