#include "app/devtools/network/labelling.h"
#include "app/devtools/network/playouts.h"
#include "app/devtools/network/sample.h"
#include "app/devtools/network/training.h"
#include "core/engine/evaluation.h"
#include "core/rules/material.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTemporaryDir>

#include <sstream>

namespace classmate::test {

class NetworkTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString samplesFile_ = folder_.filePath("samples");
    const QString weightsFile_ = folder_.filePath("weights");

    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void writeSamples(const QByteArray& bytes) const {
        QFile file(samplesFile_);
        QVERIFY(file.open(QIODevice::WriteOnly));
        QCOMPARE(file.write(bytes), bytes.size());
    }

    static Score materialScore(const Position& position) {
        return Score::centipawns(50 * materialLead(position.board(), position.sideToMove()));
    }

private slots:
    void theEngineScoresAsTheTrainerWasTaught() {
        devtools::Playouts playouts(1);
        std::vector<Position> positions;
        QByteArray bytes;
        for (int count = 0; count < 2'000; ++count) {
            const Position& position = positions.emplace_back(playouts.next());
            const devtools::Sample sample(position, materialScore(position));
            bytes.append(reinterpret_cast<const char*>(&sample), sizeof sample);
        }
        writeSamples(bytes);
        std::ostringstream log;
        QVERIFY(devtools::trainNetwork({samplesFile_, weightsFile_, 25, 1, 128}, log));

        const std::string weights = contentsOf(weightsFile_).toStdString();
        const std::string_view piece = weights;
        const auto network = engine::Network::read({&piece, 1});
        QVERIFY(network);
        engine::Evaluator evaluator(*network);
        int error = 0;
        int errorOfNoGuess = 0;
        for (const Position& position : positions) {
            // The engine has rules of its own for endings and for great leads.
            if (position.board().occupied().count() > 12 &&
                std::abs(materialScore(position).value()) <= 400) {
                error += std::abs(evaluator.evaluate({&position, 1}) - materialScore(position));
                errorOfNoGuess += std::abs(materialScore(position).value());
            }
        }
        QVERIFY2(error < errorOfNoGuess / 5, log.str().c_str());
    }

    void labelsBelongToTheirPositions() {
        const QString stockfish = peerProgram("stockfish");
        if (stockfish.isEmpty()) {
            QSKIP("stockfish is not installed");
        }
        QVERIFY(devtools::labelPositions({stockfish, samplesFile_, 1'500, 1}));
        const QByteArray bytes = contentsOf(samplesFile_);
        const std::span samples(reinterpret_cast<const devtools::Sample*>(bytes.data()),
                                bytes.size() / sizeof(devtools::Sample));
        QVERIFY(samples.size() >= 1'500);
        int agreeing = 0;
        int opposed = 0;
        for (const devtools::Sample& sample : samples) {
            const int lead = materialLead(sample.board(), Color::white);
            if (std::abs(lead) >= 3) {
                ++(lead * sample.score().value() > 0 ? agreeing : opposed);
            }
        }
        QVERIFY(agreeing > 5 * opposed);
    }

    void aFaultIsNamed() {
        std::ostringstream log;
        writeSamples(QByteArray(400'000, 'x'));
        QVERIFY(devtools::trainNetwork({samplesFile_, weightsFile_, 1, 1}, log)
                    .error()
                    .contains("not a file of samples"));
        const QString missing = folder_.filePath("missing");
        QVERIFY(devtools::labelPositions({missing, samplesFile_, 1, 1}).error().startsWith(missing));
    }
};

CLASSMATE_SUITE(NetworkTest)

} // namespace classmate::test

#include "network_test.moc"
