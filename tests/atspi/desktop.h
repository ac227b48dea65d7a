#pragma once

#include <QDBusConnection>
#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace classmate::test {

/// A display, a session bus and an accessibility bus of the test's own. It ends all that it has started.
class Desktop {
public:
    /// Whether the programs that it needs are installed.
    [[nodiscard]] static bool isPossible();

    Desktop();
    ~Desktop();
    Q_DISABLE_COPY_MOVE(Desktop)

    QProcess& start(const QString& program, const QStringList& arguments);

    [[nodiscard]] QString folder() const { return folder_.path(); }
    [[nodiscard]] QDBusConnection accessibilityBus() const;

private:
    QString startAndReadLine(const QString& program, const QStringList& arguments);

    QTemporaryDir folder_;
    QProcessEnvironment environment_;
    std::vector<std::unique_ptr<QProcess>> processes_;
    QString accessibilityAddress_;
};

/// Long enough for a slow machine. Nothing waits this long unless the test fails.
inline constexpr int patience = 60'000;

} // namespace classmate::test
