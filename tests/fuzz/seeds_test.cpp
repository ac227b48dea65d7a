#include "tests/fuzz/targets.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>

namespace classmate::test {

class SeedsTest : public QObject {
    Q_OBJECT

private slots:
    void thePropertiesHold_data() {
        QTest::addColumn<int>("target");
        QTest::addColumn<QString>("path");
        for (int index = 0; const fuzz::Target& target : fuzz::targets) {
            const QString name = QString::fromUtf8(target.name);
            const QFileInfoList seeds = QDir(samplePath("fuzz/" + name)).entryInfoList(QDir::Files);
            QVERIFY2(!seeds.isEmpty(), qPrintable(name));
            for (const QFileInfo& seed : seeds) {
                QTest::newRow(qPrintable(name + '/' + seed.fileName())) << index << seed.filePath();
            }
            ++index;
        }
    }

    void thePropertiesHold() {
        QFETCH(const int, target);
        QFETCH(const QString, path);
        QFile seed(path);
        QVERIFY(seed.open(QIODevice::ReadOnly));
        QVERIFY_THROWS_NO_EXCEPTION(fuzz::targets[target].check(seed.readAll().toStdString()));
    }
};

CLASSMATE_SUITE(SeedsTest)

} // namespace classmate::test

#include "seeds_test.moc"
