#pragma once

#include <QDBusConnection>
#include <QDBusMessage>

#include <optional>

namespace classmate::test {

/// As much of a screen reader as the test needs, speaking AT-SPI over D-Bus.
class Listener : public QObject {
    Q_OBJECT

public:
    struct Node {
        QString service;
        QString path;
    };

    explicit Listener(QDBusConnection bus);

    [[nodiscard]] bool isListening() const { return isListening_; }
    /// The first on show with that role, in any program.
    [[nodiscard]] std::optional<Node> find(const QString& role) const;

    [[nodiscard]] QVariant call(const Node& node, const QString& interface, const QString& method,
                                const QVariantList& arguments = {}) const;
    [[nodiscard]] QVariant read(const Node& node, const QString& interface, const QString& property) const;
    [[nodiscard]] QString nameOf(const Node& node) const {
        return read(node, "Accessible", "Name").toString();
    }
    [[nodiscard]] QString roleOf(const Node& node) const {
        return call(node, "Accessible", "GetRoleName").toString();
    }
    [[nodiscard]] Node cellOf(const Node& table, int row, int column) const;

    /// Through the X server, by its name for the key.
    void pressKey(int keySymbol) const;

    /// The name of what last took the focus.
    [[nodiscard]] QString focus() const { return focus_; }
    [[nodiscard]] QString announcements() const { return announcements_.join('\n'); }
    /// The names that have been reported as new.
    [[nodiscard]] QStringList renamings() const { return renamings_; }

private slots:
    void receive(const QDBusMessage& event);

private:
    [[nodiscard]] std::optional<Node> findBelow(const Node& node, const QString& role) const;
    [[nodiscard]] bool isShowing(const Node& node) const;

    QDBusConnection bus_;
    bool isListening_ = false;
    QString focus_;
    QStringList announcements_;
    QStringList renamings_;
};

} // namespace classmate::test
