#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "tests/window/looks/sight.h"
#include "ui/board/board_painter.h"
#include "ui/pages/games/chances_graph.h"

namespace classmate::test {

class ColorsTest : public QObject {
    Q_OBJECT

    static QByteArray pairText(const QColor& one, const QColor& other, double measure) {
        return QString("%1 and %2: %3").arg(one.name(), other.name()).arg(measure).toLatin1();
    }

    static void verifyContrast(const QColor& ink, const QList<QColor>& grounds, double least) {
        for (const QColor& ground : grounds) {
            QVERIFY2(contrastOf(ink, ground) >= least, pairText(ink, ground, contrastOf(ink, ground)));
        }
    }

    static void verifyApart(const QColor& one, const QColor& other, double least) {
        for (const Vision vision : allVisions) {
            const double difference = differenceOf(one, other, vision);
            QVERIFY2(difference >= least, pairText(one, other, difference));
        }
    }

    static void addBoards() {
        QTest::addColumn<BoardStyle>("style");
        for (int style = 0; style <= indexOf(BoardStyle::grey); ++style) {
            QTest::addRow("%d", style) << static_cast<BoardStyle>(style);
        }
    }

    /// With every ink the same, so that only the shape is left.
    static QImage shapeOf(const Mark& mark) {
        const BoardColors inks{
            .help = Qt::black, .danger = Qt::black, .own = Qt::black, .highlight = Qt::black};
        QImage picture(400, 400, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        for (const MarkLayer layer : {MarkLayer::underPieces, MarkLayer::overPieces}) {
            paintMarks(painter, {picture.size(), 1, Color::white}, inks, Marks().add(mark), layer);
        }
        return picture;
    }

    /// Of the pixels that either covers, the share in which they plainly differ.
    static double unlikenessOf(const QImage& one, const QImage& other) {
        int covered = 0;
        int unlike = 0;
        for (int index = 0; index < one.width() * one.height(); ++index) {
            const QPoint point(index % one.width(), index / one.width());
            const int first = qGray(one.pixel(point));
            const int second = qGray(other.pixel(point));
            covered += std::min(first, second) < 255 ? 1 : 0;
            unlike += std::abs(first - second) > 48 ? 1 : 0;
        }
        return static_cast<double>(unlike) / covered;
    }

    /// Its body's, because the outline is the lesser part.
    static QColor medianColorOf(const QPixmap& piece) {
        const QImage image = piece.toImage();
        std::vector<QRgb> pixels;
        pixels.reserve(image.sizeInBytes() / sizeof(QRgb));
        for (int index = 0; index < image.width() * image.height(); ++index) {
            pixels.push_back(image.pixel(index % image.width(), index / image.width()));
        }
        std::erase_if(pixels, [](QRgb pixel) { return qAlpha(pixel) < 255; });
        std::ranges::sort(pixels, {}, [](QRgb pixel) { return qGray(pixel); });
        return pixels[pixels.size() / 2];
    }

private slots:
    void theMeasuresGiveKnownValues() {
        QCOMPARE(qRound(contrastOf(Qt::black, Qt::white) * 100), 2100);
        QCOMPARE(qRound(contrastOf(0x767676, Qt::white) * 100), 454);
        QVERIFY(differenceOf(0xb5532e, 0x5f8a2b, Vision::full) > 60);
        QVERIFY(differenceOf(0xb5532e, 0x5f8a2b, Vision::deuteranopia) < 10);
    }

    void everyInkReadsOnEachGroundThatItIsUsedOn() {
        for (const Look look : {Look::light, Look::dark, Look::highContrast}) {
            const Colors colors = Colors::of(look);
            const double least = look == Look::highContrast ? 7 : 4.5;
            for (const QColor& ink :
                 {colors.text, colors.muted, colors.accent, colors.danger, colors.warning}) {
                verifyContrast(ink, {colors.background, colors.card, colors.accentSoft}, least);
            }
            for (const QColor& ink : {colors.text, colors.muted, colors.accent, colors.danger}) {
                verifyContrast(ink, {colors.dangerSoft}, least);
            }
            for (const QColor& ink : {colors.text, colors.muted, colors.accent}) {
                verifyContrast(
                    ink, {colors.cream, colors.sun, colors.leaf, colors.sky, colors.peach, colors.lilac},
                    least);
            }
            verifyContrast(colors.warning, {colors.warningSoft}, least);
            verifyContrast(colors.onAccent, {colors.accent}, least);
        }
    }

    void squareNamesAndScoresReadOnEveryBoard_data() { addBoards(); }

    void squareNamesAndScoresReadOnEveryBoard() {
        QFETCH(const BoardStyle, style);
        const BoardColors colors = BoardColors::of(style);
        for (const QColor& square : {colors.lightSquare, colors.darkSquare}) {
            verifyContrast(colors.squareName,
                           {square, over(colors.lastMove, square), over(colors.selected, square)}, 4.5);
            verifyContrast(Qt::white, {over(colors.label, square)}, 4.5);
        }
    }

    void colourBlindPeopleSeeEachMarkOnEveryBoard_data() { addBoards(); }

    void colourBlindPeopleSeeEachMarkOnEveryBoard() {
        QFETCH(const BoardStyle, style);
        const BoardColors colors = BoardColors::of(style);
        verifyApart(colors.lightSquare, colors.darkSquare, 20);
        for (const QColor& square : {colors.lightSquare, colors.darkSquare}) {
            verifyApart(over(colors.lastMove, square), square, 10);
            for (const QColor& ink : {colors.help, colors.danger, colors.own, colors.highlight}) {
                verifyApart(ink, over(colors.halo, square), 35);
            }
        }
    }

    void colourBlindPeopleTellTheInksApart() {
        const BoardColors colors;
        verifyApart(colors.help, colors.danger, 25);
        verifyApart(colors.help, colors.own, 25);
        verifyApart(colors.danger, colors.own, 25);
        for (const QColor& ink : {colors.help, colors.danger, colors.own}) {
            verifyApart(ink, colors.highlight, 25);
        }
        verifyContrast(whiteShare, {blackShare}, 7);
    }

    void theTonesOfAMarkDifferInShape() {
        using enum Mark::Tone;
        using enum Mark::Shape;
        const auto unlikeness = [](Mark::Shape shape, Mark::Tone one, Mark::Tone other) {
            const Square to = shape == arrow ? "d5"_sq : "d2"_sq;
            return unlikenessOf(shapeOf({shape, one, "d2"_sq, to}), shapeOf({shape, other, "d2"_sq, to}));
        };
        QCOMPARE(unlikeness(arrow, help, help), 0);
        for (const Mark::Shape shape : {arrow, ring, dot}) {
            QVERIFY(unlikeness(shape, help, danger) > 0.15);
            QVERIFY(unlikeness(shape, help, own) > 0.15);
            QVERIFY(unlikeness(shape, danger, own) > 0.15);
            for (const Mark::Tone other : {help, danger, own}) {
                QVERIFY(unlikeness(shape, highlight, other) > 0.15);
            }
        }
        QVERIFY(unlikeness(fill, help, danger) > 0.15);
    }

    void theSidesDifferInLightnessInEachSet() {
        for (const PieceSet set : {PieceSet::classic, PieceSet::goldAndSilver}) {
            PieceArt art;
            art.use(set);
            for (const PieceType type : allPieceTypes) {
                const QColor white = medianColorOf(art.pixmap({Color::white, type}, 64));
                const QColor black = medianColorOf(art.pixmap({Color::black, type}, 64));
                verifyContrast(white, {black}, 3);
            }
        }
    }
};

CLASSMATE_SUITE(ColorsTest)

} // namespace classmate::test

#include "colors_test.moc"
