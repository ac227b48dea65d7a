#include "core/activities/games/library_activity.h"
#include "core/activities/play/play_activity.h"
#include "core/text/language.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "ui/pages/games/games_page.h"
#include "ui/window/window_keeper.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileOpenEvent>
#include <QLabel>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTextEdit>
#include <QWindow>

namespace classmate::test {

class LanguageTest : public QObject {
    Q_OBJECT

private:
    std::optional<QTemporaryDir> folder_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<WindowKeeper> keeper_;

    [[nodiscard]] Session& session() const { return *session_; }

    [[nodiscard]] MainWindow& window() const { return keeper_->window(); }
    [[nodiscard]] QAbstractButton& button(const QString& name) const {
        return *window().findChild<QAbstractButton*>(name);
    }

    [[nodiscard]] bool start(const QString& language = {}) {
        keeper_.reset();
        session_.reset();
        useLanguage("en_US");
        session_ =
            std::make_unique<Session>(folder_->path(), Environment{.pauses = false, .reviewsUnasked = false});
        session_->sitting().begin(language);
        keeper_ = std::make_unique<WindowKeeper>(*session_);
        window().show();
        return QTest::qWaitForWindowActive(&window());
    }

    void press(const QString& name) const { QTest::mouseClick(&button(name), Qt::LeftButton); }

    void type(const QString& moves) const {
        for (const char key : QString(moves + ' ').replace(' ', '\r').toLatin1()) {
            QTest::keyClick(window().windowHandle(), key);
        }
    }

    static QString buttonFor(const QString& code) {
        const std::vector<Language> all = languages();
        return "language" + QString::number(1 + std::ranges::find(all, code, &Language::code) - all.begin());
    }

    [[nodiscard]] bool choose(const QString& code) const {
        QSignalSpy replaced(keeper_.get(), &WindowKeeper::replaced);
        press("settingsPage");
        button(buttonFor(code)).setFocus();
        QTest::keyClick(window().windowHandle(), Qt::Key_Space);
        return (!replaced.isEmpty() || replaced.wait(60'000)) && QTest::qWaitForWindowActive(&window());
    }

    [[nodiscard]] bool shows(const QString& text) const {
        return std::ranges::any_of(window().findChildren<QLabel*>(), [&text](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

private slots:
    void init() {
        folder_.emplace();
        QVERIFY(start());
    }

    void cleanup() {
        keeper_.reset();
        session_.reset();
        useLanguage("en_US");
    }

    void theGameGoesOnInTheNewLanguage() {
        session().play().game().start({.players = {}});
        press("playPage");
        type("e4 e5 Nf3");
        QVERIFY(choose("de"));
        QCOMPARE(button("settingsPage").text(), "Optionen");
        QVERIFY(button(buttonFor("de")).hasFocus());

        press("playPage");
        type("Sc6 Lb5");
        QCOMPARE(session().play().record().history().moves().size(), 5);
        QVERIFY(choose("es"));
        press("playPage");
        type("Cf6 Re3");
        QVERIFY(shows("rey"));
        QCOMPARE(session().play().record().history().moves().size(), 6);

        const QDir games(folder_->filePath("games"));
        QFile file(games.filePath(games.entryList({"*.pgn"}).value(0)));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString saved = QString::fromUtf8(file.readAll());
        QVERIFY2(saved.contains(" Nc6") && saved.contains(" Bb5") && saved.contains(" Nf6"),
                 qPrintable(saved));
    }

    void theChoiceIsRememberedAndTheCommandLineOutranksIt() {
        QVERIFY(choose("es"));
        QVERIFY(start());
        QCOMPARE(currentLanguage(), "es");
        QVERIFY(start("de"));
        QCOMPARE(currentLanguage(), "de");
        QVERIFY(choose("en"));
        QCOMPARE(button("settingsPage").text(), "Settings");
    }

    void aPositionThatIsSetUpButNotPlayedIsKept() {
        const Position start = positionOf("4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
        session().play().game().start({.players = {}, .start = start});
        QVERIFY(choose("de"));
        QVERIFY(session().play().record().history().current() == start);
    }

    void anImportGoesOn() {
        QFile file(folder_->filePath("club.pgn"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        for (int round = 1; round <= 3000; ++round) {
            file.write("[Round \"" + QByteArray::number(round) + "\"]\n\n1. e4 e5 2. Nf3 Nc6 *\n\n");
        }
        file.close();
        session().go(ToFile{file.fileName()});
        QVERIFY(session().library().isBusy() && choose("de"));
        QVERIFY(QTest::qWaitFor([&] { return session().library().games().size() == 3000U; }, 60'000));
    }

    void theNewWindowOpensWhatTheSystemAsksFor() {
        QVERIFY(choose("de"));
        QFile file(folder_->filePath("club.pgn"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("[White \"Anna\"]\n\n1. e4 e5 *\n") > 0);
        file.close();
        QFileOpenEvent event(file.fileName());
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        QVERIFY(QTest::qWaitFor([this] { return shows("Anna"); }));
    }

    void f1OpensTheLearnersPage() {
        for (const auto& [code, word] : {std::pair("en", "Classmate teaches"), std::pair("de", "Schach")}) {
            QVERIFY(start(code));
            QTest::keyClick(window().windowHandle(), Qt::Key_F1);
            const auto* page = window().findChild<QTextEdit*>("helpText");
            QVERIFY(page->isVisible() && page->hasFocus());
            QVERIFY(page->toPlainText().contains(word));
        }
    }
};

CLASSMATE_SUITE(LanguageTest)

} // namespace classmate::test

#include "language_test.moc"
