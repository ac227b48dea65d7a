#include "core/storage/database.h"
#include "core/storage/database_file.h"
#include "core/storage/game_file.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace classmate::test {

class DatabaseTest : public QObject {
    Q_OBJECT

    const std::array<Migration, 3> steps_{"CREATE TABLE notes (text TEXT NOT NULL);",
                                          "ALTER TABLE notes ADD COLUMN stars INTEGER DEFAULT 3;",
                                          "DROP TABLE notes; NOT SQL;"};

    [[nodiscard]] std::span<const Migration> upTo(std::size_t version) const {
        return std::span(steps_).first(version);
    }

private slots:
    void aMigrationKeepsWhatWasStored() {
        const QTemporaryDir folder;
        const QString text = "Robert'); DROP TABLE notes; --";
        QVERIFY(Database(DatabaseFile(folder.path(), {}, upTo(1)).path())
                    .run("INSERT INTO notes VALUES (?)", {text}));
        const DatabaseFile file(folder.path(), {}, upTo(2));
        QCOMPARE(file.problem(), "");
        QCOMPARE(Database(file.path()).select("SELECT * FROM notes")->at(0), (QVariantList{text, 3}));
    }

    void aFailedMigrationChangesNothing() {
        const QTemporaryDir folder;
        const QString path = DatabaseFile(folder.path(), {}, upTo(1)).path();
        QVERIFY(Database(path).run("INSERT INTO notes VALUES (?)", {QString()}));
        QVERIFY(DatabaseFile(folder.path(), {}, upTo(3)).problem().contains("cannot be used"));
        QCOMPARE(Database(path).select("SELECT * FROM notes")->at(0), QVariantList{""});
    }

    void aNewerFileIsLeftUntouched() {
        const QTemporaryDir folder;
        const QString path = DatabaseFile(folder.path(), {}, upTo(2)).path();
        const QByteArray before = contentOfFile(path);
        const DatabaseFile file(folder.path(), folder.filePath("spare"), upTo(1));
        QVERIFY(file.problem().contains("newer"));
        QVERIFY(Database(file.path()).run("INSERT INTO notes VALUES ('for now')"));
        QCOMPARE(contentOfFile(path), before);
    }

    void aFailedTransactionLeavesNoTrace() {
        const QTemporaryDir folder;
        Database database(DatabaseFile(folder.path(), {}, upTo(1)).path());
        QVERIFY(!database.transact([&] {
            return database.run("INSERT INTO notes VALUES ('one')").and_then([&] {
                return database.run("INSERT INTO notes VALUES (NULL)");
            });
        }));
        QVERIFY(database.select("SELECT * FROM notes")->empty());
    }
};

CLASSMATE_SUITE(DatabaseTest)

} // namespace classmate::test

#include "database_test.moc"
